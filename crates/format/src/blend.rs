//! What the weight instructions compute, for the interpreter and for constant folding alike.
//!
//! Each function fills `out`, one weight an input, summing to 1. It may panic on operands that
//! the verifier would refuse.

use core::f32::consts::{PI, TAU};

/// The number, or else +0. `max(0.0)` would keep −0 on some targets and not on others.
#[inline]
pub fn positive(number: f32) -> f32 {
    if number > 0.0 { number } else { 0.0 }
}

/// See [`crate::Instr::Normalise`].
#[inline]
pub fn normalise(out: &mut [f32]) {
    let sum: f64 = out.iter().map(|&weight| f64::from(positive(weight))).sum();
    if sum > 0.0 {
        out.iter_mut().for_each(|weight| *weight = (f64::from(positive(*weight)) / sum) as f32);
    } else {
        only(out, 0);
    }
}

#[inline]
fn only(out: &mut [f32], chosen: usize) {
    out.iter_mut().enumerate().for_each(|(at, weight)| *weight = f32::from(at == chosen));
}

/// Unlike the others, leaves the winner's weight as it is.
#[inline]
pub fn keep_heaviest(out: &mut [f32]) {
    let best = (0..out.len()).fold(0, |best, at| if out[at] > out[best] { at } else { best });
    let weight = out[best];
    out.fill(0.0);
    out[best] = weight;
}

/// See [`crate::Instr::Blend1d`].
#[inline]
pub fn linear(out: &mut [f32], points: &[f32], x: f32) {
    let above = points.iter().take_while(|&&point| point <= x).count();
    only(out, above.saturating_sub(1));
    if above > 0 && above < points.len() {
        let (low, high) = (f64::from(points[above - 1]), f64::from(points[above]));
        out[above] = ((f64::from(x) - low) / (high - low)) as f32;
        out[above - 1] = 1.0 - out[above];
    }
}

/// See [`crate::Instr::Triangles`].
pub fn triangulated(out: &mut [f32], points: &[[f32; 2]], mesh: &[[u16; 3]], at: [f32; 2]) {
    // Corners as seen from `at`.
    let corner = |index: usize| [0, 1].map(|i| f64::from(points[index][i]) - f64::from(at[i]));
    let cross = |a: [f64; 2], b: [f64; 2]| a[0] * b[1] - a[1] * b[0];
    out.fill(0.0);
    for triangle in mesh {
        let indices = triangle.map(usize::from);
        let [a, b, c] = indices.map(corner);
        let areas = [cross(b, c), cross(c, a), cross(a, b)];
        let whole = areas[0] + areas[1] + areas[2];
        if whole != 0.0 && areas.iter().all(|area| area * whole >= 0.0) {
            return indices
                .into_iter()
                .zip(areas)
                .for_each(|(i, area)| out[i] += (area / whole) as f32);
        }
    }
    let mut nearest = (f64::INFINITY, 0, 0, 0.0);
    for &[i, j, k] in mesh {
        for [from, to] in [[i, j], [j, k], [k, i]].map(|edge| edge.map(usize::from)) {
            let a = corner(from);
            let edge = [0, 1].map(|i| f64::from(points[to][i]) - f64::from(points[from][i]));
            let along =
                -(a[0] * edge[0] + a[1] * edge[1]) / (edge[0] * edge[0] + edge[1] * edge[1]);
            let along = if along > 0.0 { along.min(1.0) } else { 0.0 };
            let [x, y] = [a[0] + along * edge[0], a[1] + along * edge[1]];
            if x * x + y * y < nearest.0 {
                nearest = (x * x + y * y, from, to, along as f32);
            }
        }
    }
    let (_, from, to, along) = nearest;
    out[from] += 1.0 - along;
    out[to] += along;
}

/// A point's distance from the origin, and its angle.
pub fn polar([x, y]: [f32; 2]) -> [f32; 2] {
    [crate::Binary::Hypot.apply(x, y), libm::atan2f(y, x)]
}

/// Gradient bands in polar space, after Rune Skovbo Johansen's thesis. `points` are [`polar`].
///
/// Each point also stands one full turn away. Otherwise the weights would jump behind a set of
/// points that does not surround the origin.
///
/// A point at the origin has no band, which would give it weight between directions even at full
/// speed. It takes the share that slows the others' blend to the speed asked for.
pub fn directional(out: &mut [f32], points: &[[f32; 2]], at: [f32; 2]) {
    let at = polar(at);
    for (weight, &own) in out.iter_mut().zip(points) {
        let (angle, band) = (turn(own, at), |angle| influence(points, own, at, angle));
        *weight = match angle {
            _ if own[0] == 0.0 => 0.0,
            0.0 => band(angle),
            _ => band(angle).max(band(the_long_way(angle))),
        };
    }
    normalise(out);
    let speed: f32 = out.iter().zip(points).map(|(weight, point)| weight * point[0]).sum();
    if let Some(origin) = points.iter().position(|point| point[0] == 0.0).filter(|_| at[0] < speed)
    {
        let moving = at[0] / speed;
        out.iter_mut().for_each(|weight| *weight *= moving);
        out[origin] += 1.0 - moving;
    }
    level_at_centre(out, points, at[0]);
}

/// The centre lies in every direction. So where no point stands there, the blend turns into an even
/// one of the innermost points on its way in, and comes out on the other side without a jump.
fn level_at_centre(out: &mut [f32], points: &[[f32; 2]], distance: f32) {
    /// That happens within this share of the innermost point's distance.
    const CORE: f32 = 0.2;
    /// Points count as innermost up to this many times that distance: a square's corners do.
    const RING: f32 = 1.5;
    let nearest = points.iter().fold(f32::MAX, |least, point| least.min(point[0]));
    if distance < CORE * nearest {
        let is_inner = |point: &[f32; 2]| point[0] <= RING * nearest;
        let kept = distance / (CORE * nearest);
        let share = (1.0 - kept) / points.iter().filter(|point| is_inner(point)).count() as f32;
        for (weight, point) in out.iter_mut().zip(points) {
            *weight = *weight * kept + if is_inner(point) { share } else { 0.0 };
        }
    }
}

/// The shorter angle between two directions; the origin lies in every direction.
fn turn(from: [f32; 2], to: [f32; 2]) -> f32 {
    let angle = if from[0] == 0.0 || to[0] == 0.0 { 0.0 } else { to[1] - from[1] };
    if angle.abs() > PI { the_long_way(angle) } else { angle }
}

fn the_long_way(angle: f32) -> f32 {
    angle - TAU.copysign(angle)
}

/// The lowest of the bands that fall from 1 at `own` to 0 at each other point.
fn influence(points: &[[f32; 2]], own: [f32; 2], at: [f32; 2], angle: f32) -> f32 {
    /// How much more a difference in direction counts than one in speed.
    const TURN: f32 = 2.0;
    let mut lowest = 1.0f32;
    for &other in points.iter().filter(|&&other| other != own && other[0] != 0.0) {
        let mean = 0.5 * (own[0] + other[0]);
        let (to_other, to_at) = ((other[0] - own[0]) / mean, (at[0] - own[0]) / mean);
        let band = |apart: f32, angle: f32| {
            let (apart, angle) = (TURN * apart, TURN * angle);
            1.0 - (to_at * to_other + angle * apart) / (to_other * to_other + apart * apart)
        };
        let apart = turn(own, other);
        lowest = lowest.min(if apart == 0.0 {
            band(0.0, angle)
        } else {
            band(apart, angle).min(band(the_long_way(apart), angle))
        });
        if lowest <= 0.0 {
            return 0.0;
        }
    }
    lowest
}

/// See [`crate::Instr::Lookup`].
pub fn look_up(points: &[[f32; 2]], x: f32, repeats: bool) -> f32 {
    let (Some(first), Some(last)) = (points.first(), points.last()) else { return 0.0 };
    let ([width, height], x) = (last.map(f64::from), f64::from(x));
    let laps = if repeats { libm::floor(x / width) } else { 0.0 };
    let x = x - laps * width;
    let after = points.partition_point(|point| f64::from(point[0]) <= x);
    let y = match (after.checked_sub(1).map(|at| points[at]), points.get(after)) {
        _ if x <= first[0].into() => first[1].into(),
        (Some(from), Some(to)) => {
            let ([x0, y0], [x1, y1]) = (from.map(f64::from), to.map(f64::from));
            y0 + (y1 - y0) * (x - x0) / (x1 - x0)
        }
        _ => height,
    };
    (laps * height + y) as f32
}

/// Moves a `select` on by `dt` seconds. See [`crate::Instr::Select`] for the registers.
pub fn select(registers: &mut [f32], choice: f32, fade_seconds: f32, dt: f32) {
    let [chosen, restart, left, weights @ ..] = registers else { return };
    let choice = (choice as usize).min(weights.len() - 1);
    *restart = -1.0;
    if weights.iter().all(|&weight| weight == 0.0) {
        *chosen = choice as f32;
        return only(weights, choice);
    }
    // The time just taken belongs to the fade that was running, not to one that starts now.
    if dt > 0.0 && *left > 0.0 {
        let kept = if *left - dt > 1e-6 { (*left - dt) / *left } else { 0.0 };
        *left *= kept;
        for (at, weight) in weights.iter_mut().enumerate() {
            *weight = *weight * kept + f32::from(at as f32 == *chosen) * (1.0 - kept);
        }
    }
    if choice as f32 != *chosen {
        if weights[choice] == 0.0 || fade_seconds <= 0.0 {
            *restart = choice as f32;
        }
        (*chosen, *left) = (choice as f32, fade_seconds);
        if fade_seconds <= 0.0 {
            only(weights, choice);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const COMPASS: [[f32; 2]; 5] = [[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [0.0, -1.0], [-1.0, 0.0]];

    fn by_direction<const N: usize>(points: [[f32; 2]; N], at: [f32; 2]) -> [f32; N] {
        let mut out = [0.0; N];
        directional(&mut out, &points.map(polar), at);
        out
    }

    #[test]
    fn a_direction_on_a_point_takes_it_alone() {
        for (index, point) in COMPASS.into_iter().enumerate() {
            assert!((by_direction(COMPASS, point)[index] - 1.0).abs() < 1e-6, "{point:?}");
        }
    }

    #[test]
    fn a_diagonal_at_full_speed_shares_its_two_neighbours() {
        let weights = by_direction(COMPASS, [0.5f32.sqrt(); 2]);
        assert!((weights[1] - 0.5).abs() < 1e-5 && (weights[2] - 0.5).abs() < 1e-5, "{weights:?}");
    }

    #[test]
    fn the_origin_takes_what_the_speed_lacks_in_any_direction() {
        for at in [[0.0, 0.25], [-0.15, 0.2], [0.2, -0.15]] {
            assert!((by_direction(COMPASS, at)[0] - 0.75).abs() < 1e-6, "{at:?}");
        }
        let [_, slow, fast] = by_direction([[0.0, 0.0], [0.0, 1.0], [0.0, -4.0]], [0.0, -2.0]);
        assert!((slow + 4.0 * fast - 2.0).abs() < 1e-5 && slow < 0.02, "{slow} {fast}");
    }

    #[test]
    fn weights_do_not_jump_behind_points_on_one_side() {
        let points = [[0.0, 1.0], [1.0, 0.0], [0.0, 3.0]];
        let at = |step: i32| {
            let angle = step as f32 * TAU / 2000.0;
            by_direction(points, [1.5 * angle.cos(), 1.5 * angle.sin()])
        };
        for step in 0..2000 {
            let jump = at(step).iter().zip(at(step + 1)).map(|(a, b)| (a - b).abs()).sum::<f32>();
            assert!(jump < 0.02, "{jump} at step {step}");
        }
    }

    #[test]
    fn without_a_centre_point_the_centre_is_even_and_nothing_jumps_there() {
        let ring = [[0.0, 1.0], [1.0, 0.0], [0.0, -1.0], [-1.0, 0.0], [0.0, 4.0]];
        assert_eq!(by_direction(ring, [0.0, 0.0]), [0.25, 0.25, 0.25, 0.25, 0.0]);
        for step in -300..300 {
            let [a, b] = [step, step + 1].map(|x| by_direction(ring, [x as f32 / 1000.0, 0.0]));
            assert!(a.iter().zip(b).all(|(a, b)| (a - b).abs() < 0.006), "at step {step}");
        }
    }

    #[test]
    fn outside_the_hull_the_nearest_edge_decides() {
        let mut out = [0.0; 3];
        triangulated(&mut out, &[[0.0, 0.0], [1.0, 0.0], [0.0, 1.0]], &[[0, 1, 2]], [2.0, 2.0]);
        assert_eq!(out, [0.0, 0.5, 0.5]);
    }
}
