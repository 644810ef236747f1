//! A rig's legs, and what they do in each clip.

use gambol_runtime::pose::{Footfalls, JointIndex, Legs, Skeleton};
use serde::Serialize;

use crate::console::Console;
use crate::table;
use crate::words::fixed;

/// The most contacts of one foot that are printed.
const CONTACTS_SHOWN: usize = 3;

#[derive(Serialize)]
pub struct LegRow<'a> {
    thigh: &'a str,
    shin: &'a str,
    foot: &'a str,
    toe: Option<&'a str>,
}

/// Both are null for a clip that was not measured.
#[derive(Serialize)]
pub struct FeetRow {
    ground_velocity: Option<[f32; 3]>,
    /// For each leg, from and to, in seconds.
    contacts: Option<Vec<Vec<[f32; 2]>>>,
}

pub fn leg_rows<'a>(skeleton: &'a Skeleton, legs: Option<&Legs>) -> Vec<LegRow<'a>> {
    let name = |joint: JointIndex| &*skeleton.names()[joint.index()];
    let rows = legs.into_iter().flat_map(|legs| &legs.legs).map(|leg| {
        let [thigh, shin, foot] = leg.joints.map(name);
        LegRow { thigh, shin, foot, toe: (leg.toe != leg.joints[2]).then(|| name(leg.toe)) }
    });
    rows.collect()
}

impl FeetRow {
    pub fn new(footfalls: Option<&Footfalls>) -> Self {
        let footfalls = footfalls.filter(|it| !it.feet.is_empty());
        Self {
            ground_velocity: footfalls.map(|it| it.ground_velocity).map(|[x, z]| [x, 0.0, z]),
            contacts: footfalls.map(|it| it.feet.iter().map(|foot| foot.spans.clone()).collect()),
        }
    }

    fn cells(&self, name: &str) -> Option<[String; 4]> {
        let ([x, _, z], contacts) = (self.ground_velocity?, self.contacts.as_ref()?);
        let feet = contacts.iter().map(|spans| {
            let shown =
                spans.iter().take(CONTACTS_SHOWN).map(|[from, to]| format!("{from:.2}-{to:.2}"));
            let more = (spans.len() > CONTACTS_SHOWN).then(|| "...".to_owned());
            let never = spans.is_empty().then(|| "never".to_owned());
            shown.chain(more).chain(never).collect::<Vec<_>>().join(" ")
        });
        let (speed, degrees) = (x.hypot(z), x.atan2(z).to_degrees().round() as i32);
        let toward = if speed > 0.0 {
            format!("{}°", if degrees == -180 { 180 } else { degrees })
        } else {
            String::new()
        };
        Some([name.to_owned(), fixed(speed), toward, feet.collect::<Vec<_>>().join(" | ")])
    }
}

pub fn print_feet<'a>(
    console: &mut Console,
    legs: &[LegRow<'_>],
    clips: impl Iterator<Item = (&'a str, &'a FeetRow)>,
) {
    let legs =
        legs.iter().map(|it| [it.thigh, it.shin, it.foot, it.toe.unwrap_or("")].map(str::to_owned));
    table::print(console, "Legs", ["thigh", "shin", "foot", "toe"], legs);
    let headings = ["clip", ">speed", ">toward", "seconds in which each foot is down"];
    table::print(
        console,
        "On the ground",
        headings,
        clips.filter_map(|(name, row)| row.cells(name)),
    );
}
