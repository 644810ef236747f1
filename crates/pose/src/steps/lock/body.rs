//! Reads a body's contacts from what was measured on its rig.

use super::contact::{Contact, Reader};
use crate::bodies::Fit;
use crate::{Op, Step};

impl Reader<'_> {
    /// The rig's contact, with its lengths scaled.
    #[inline(never)]
    pub fn contact_of_body(&self, fit: &Fit, ops: &[Op], leg: usize) -> Option<Contact> {
        let rig = &*fit.source;
        let mut contact = rig.steps().iter().find_map(|step| match step {
            Step::LockFeet { legs, clips } => {
                Some(Reader { rig, legs, clips, ..*self }.contact(ops, leg))
            }
            _ => None,
        })?;
        let (scale, [theirs, ours]) = (f64::from(fit.scale), fit.heights.get(leg)?);
        contact.velocity *= scale;
        contact.speed *= scale;
        for (at, height) in contact.heights.iter_mut().enumerate() {
            *height = f64::from(ours[at]) + (*height - f64::from(theirs[at])) * scale;
        }
        Some(contact)
    }
}
