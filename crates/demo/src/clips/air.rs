//! Leaving the ground and coming back. The hips make a short hop; a game adds the rest of the height.

use super::cycle;
use crate::keys::Keys;
use crate::math::{crest, wave};
use crate::skeleton::{L, R};
use crate::stance::Stance;

fn falling(phase: f64) -> Stance {
    let (a, b) = (wave(phase), crest(phase));
    Stance::ready()
        .hips(0.0, 1.12 + 0.008 * a, 0.0)
        .pelvis(4.0, -6.0 + 3.0 * a, 0.0)
        .torso(5.0 + 1.5 * b, 3.0 - 4.0 * a, 0.0)
        .head(9.0, 3.0 + a, 0.0)
        .foot(L, [0.15, 0.37 + 0.035 * b, 0.12 + 0.05 * a], 22.0, 8.0)
        .foot(R, [-0.15, 0.31 - 0.03 * b, -0.17 - 0.05 * a], 48.0, -18.0)
        .arm(L, [8.0 - 14.0 * a, 68.0 + 8.0 * b, 0.0], [-15.0, 36.0], [10.0, 0.0])
        .arm(R, [4.0 + 10.0 * a, 60.0 - 6.0 * b, 0.0], [-25.0, 34.0], [0.0, 30.0])
        .rising(-2.6)
}

pub fn fall() -> Vec<Stance> {
    cycle(24, falling)
}

pub fn jump() -> Vec<Stance> {
    Keys::new(Stance::ready())
        .at(4, |s| {
            s.hips(0.0, 0.66, -0.06)
                .pelvis(24.0, -8.0, 0.0)
                .torso(14.0, 3.0, 0.0)
                .head(-20.0, 5.0, 0.0)
                .arm(L, [-48.0, 16.0, 0.0], [10.0, 24.0], [10.0, 5.0])
                .arm(R, [-36.0, 22.0, 0.0], [0.0, 50.0], [0.0, 15.0])
        })
        .at(7, |s| {
            s.hips(0.0, 0.91, 0.02)
                .pelvis(5.0, -8.0, 0.0)
                .torso(-4.0, 3.0, 0.0)
                .head(-10.0, 5.0, 0.0)
                .heel(L, 42.0)
                .heel(R, 48.0)
                .arm(L, [70.0, 22.0, 0.0], [10.0, 60.0], [10.0, 5.0])
                .arm(R, [20.0, 32.0, 0.0], [-10.0, 45.0], [0.0, 35.0])
                .rising(1.0)
        })
        .at(10, |s| {
            s.hips(0.0, 1.14, 0.02)
                .pelvis(0.0, -12.0, 0.0)
                .torso(-7.0, 0.0, 0.0)
                .foot(L, [0.13, 0.36, 0.1], 45.0, 8.0)
                .foot(R, [-0.13, 0.24, -0.16], 65.0, -18.0)
                .arm(L, [100.0, 30.0, 0.0], [0.0, 55.0], [10.0, 5.0])
                .arm(R, [5.0, 44.0, 0.0], [-18.0, 38.0], [0.0, 35.0])
        })
        .at(14, |s| {
            s.hips(0.0, 1.23, 0.01)
                .pelvis(2.0, -9.0, 0.0)
                .torso(7.0, 2.0, 0.0)
                .head(-2.0, 4.0, 0.0)
                .foot(L, [0.14, 0.66, 0.17], 25.0, 8.0)
                .foot(R, [-0.14, 0.52, -0.2], 68.0, -18.0)
                .arm(L, [55.0, 58.0, 0.0], [-10.0, 48.0], [10.0, 0.0])
                .arm(R, [0.0, 52.0, 0.0], [-22.0, 35.0], [0.0, 32.0])
                .rising(0.0)
        })
        .at(20, |_| falling(0.0))
        .frames()
}

pub fn land() -> Vec<Stance> {
    let ready = Stance::ready();
    Keys::new(falling(0.0))
        .at(3, |s| {
            Stance { legs: ready.legs, ..s }
                .hips(0.0, 0.86, -0.01)
                .heel(L, 18.0)
                .heel(R, 26.0)
                .rising(-1.0)
        })
        .at(5, |s| {
            Stance { legs: ready.legs, ..s }
                .hips(0.0, 0.66, -0.05)
                .pelvis(20.0, -8.0, 0.0)
                .torso(12.0, 3.0, 0.0)
                .arm(L, [25.0, 42.0, 0.0], [5.0, 36.0], [10.0, 5.0])
                .arm(R, [18.0, 42.0, 0.0], [-12.0, 38.0], [0.0, 25.0])
                .face(0.0, 0.7, 0.0)
                .rising(0.0)
        })
        .at(8, |s| {
            s.hips(0.0, 0.62, -0.07)
                .pelvis(25.0, -8.0, 0.0)
                .torso(20.0, 3.0, 0.0)
                .head(-14.0, 5.0, 0.0)
                .arm(L, [32.0, 22.0, 0.0], [12.0, 40.0], [10.0, 5.0])
                .arm(R, [22.0, 28.0, 0.0], [-4.0, 44.0], [0.0, 22.0])
                .face(0.0, 0.0, 0.0)
        })
        .at(20, |_| ready)
        .frames()
}
