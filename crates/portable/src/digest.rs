//! A running hash that does not depend on the width of a pointer or the order of bytes.

use std::fmt;

/// 64-bit FNV-1a.
#[derive(Clone, Copy)]
pub struct Digest(u64);

impl Default for Digest {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Digest {
    pub fn bytes(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }

    /// Takes in the bits, so that 0 and −0 differ.
    pub fn floats(&mut self, numbers: &[f32]) {
        numbers.iter().for_each(|number| self.bytes(&number.to_le_bytes()));
    }

    /// Takes in a value's `Debug` text, in which no two finite floats look alike.
    pub fn value(&mut self, value: impl fmt::Debug) {
        self.bytes(format!("{value:?}").as_bytes());
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
