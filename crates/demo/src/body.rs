//! The character's shape, in the rest pose.

use glam::DVec3;

use crate::math::v;
use crate::mesh::Paint::*;
use crate::mesh::{BOX, Bind, CHAMFERED, DIAMOND, Mesh, ROUND, SOFT_BOX, rigid};
use crate::skeleton::*;

const ALONG_X: [DVec3; 2] = [DVec3::Y, DVec3::Z];
const ALONG_Y: [DVec3; 2] = [DVec3::X, DVec3::Z];
const ALONG_Z: [DVec3; 2] = [DVec3::X, DVec3::Y];

/// The depth of the flat front of the head.
pub const FACE_Z: f64 = 0.15;

/// The middle of the sword's grip. The blade runs along +Z from there.
pub const GRIP: DVec3 = v(-0.762, 1.272, 0.0);
pub const BLADE_LENGTH: f64 = 0.76;

pub fn build() -> Mesh {
    let mut mesh = Mesh::default();
    torso(&mut mesh);
    head(&mut mesh);
    hair(&mut mesh);
    scarf(&mut mesh);
    sword(&mut mesh);
    for side in [L, R] {
        arm(&mut mesh, side);
        leg(&mut mesh, side);
    }
    mesh
}

fn torso(mesh: &mut Mesh) {
    let at = |y| v(0.0, y, 0.0);
    let (hips, waist) = (rigid(HIPS), Bind(HIPS, SPINE, 0.3));
    let rings = [
        (at(0.765), [0.192, 0.13], hips, Linen),
        (at(0.795), [0.188, 0.128], hips, Tunic),
        (at(0.915), [0.152, 0.11], hips, Leather),
        (at(0.917), [0.162, 0.12], hips, Leather),
        (at(0.975), [0.156, 0.117], waist, Leather),
        (at(0.977), [0.143, 0.106], waist, Tunic),
        (at(1.08), [0.158, 0.116], Bind(SPINE, CHEST, 0.3), Tunic),
        (at(1.2), [0.186, 0.13], rigid(CHEST), Tunic),
        (at(1.3), [0.19, 0.116], rigid(CHEST), Tunic),
        (at(1.355), [0.12, 0.08], rigid(CHEST), Tunic),
    ];
    mesh.loft(SOFT_BOX, ALONG_Y, &rings);
    // The hem follows the thighs, so that they do not cut through it.
    for vertex in mesh.polygons.iter_mut().flat_map(|polygon| &mut polygon.vertices) {
        if vertex.position.y < 0.8 {
            vertex.bind = Bind(HIPS, THIGH[usize::from(vertex.position.x < 0.0)], 0.7);
        }
    }
    let buckle = |z, size| (v(0.0, 0.946, z), size, hips, Brass);
    mesh.loft(BOX, ALONG_Z, &[buckle(0.11, [0.042, 0.038]), buckle(0.134, [0.034, 0.03])]);
    let pouch = |y, size| (v(0.165, y, -0.04), size, hips, Leather);
    let rings =
        [pouch(0.85, [0.03, 0.04]), pouch(0.88, [0.04, 0.052]), pouch(0.96, [0.026, 0.046])];
    mesh.loft(BOX, ALONG_Y, &rings);
}

fn head(mesh: &mut Mesh) {
    let skin = |centre, size| (centre, size, rigid(HEAD), Skin);
    let rings = [
        skin(v(0.0, 1.405, 0.035), [0.075, 0.075]),
        skin(v(0.0, 1.445, 0.018), [0.128, FACE_Z - 0.018]),
        skin(v(0.0, 1.52, 0.005), [0.155, FACE_Z - 0.005]),
        skin(v(0.0, 1.68, 0.005), [0.155, FACE_Z - 0.005]),
    ];
    mesh.loft(SOFT_BOX, ALONG_Y, &rings);
    let nose =
        [skin(v(0.0, 1.533, 0.145), [0.02, 0.024]), skin(v(0.0, 1.522, 0.175), [0.011, 0.009])];
    mesh.loft(BOX, ALONG_Z, &nose);
    for sign in SIGN {
        let ear = |x: f64, size| skin(v(sign * x, 1.55, 0.015), size);
        mesh.loft(ROUND, ALONG_X, &[ear(0.15, [0.036, 0.028]), ear(0.183, [0.028, 0.016])]);
    }
}

fn hair(mesh: &mut Mesh) {
    let hair = |centre, size| (centre, size, rigid(HEAD), Hair);
    let cap = [
        hair(v(0.0, 1.655, 0.0), [0.172, 0.168]),
        hair(v(0.0, 1.71, -0.002), [0.166, 0.166]),
        hair(v(0.0, 1.762, -0.008), [0.125, 0.128]),
        hair(v(0.0, 1.782, -0.012), [0.055, 0.06]),
    ];
    mesh.loft(SOFT_BOX, ALONG_Y, &cap);
    let back = [
        hair(v(0.0, 1.455, -0.075), [0.11, 0.06]),
        hair(v(0.0, 1.53, -0.08), [0.162, 0.085]),
        hair(v(0.0, 1.66, -0.05), [0.175, 0.122]),
    ];
    mesh.loft(SOFT_BOX, ALONG_Y, &back);
    let tufts = [
        (v(0.075, 1.7, 0.135), v(0.125, 1.612, 0.165), 0.06),
        (v(0.0, 1.71, 0.14), v(0.04, 1.625, 0.185), 0.065),
        (v(-0.075, 1.7, 0.135), v(-0.05, 1.632, 0.18), 0.06),
        (v(0.145, 1.67, 0.075), v(0.158, 1.545, 0.07), 0.03),
        (v(-0.145, 1.67, 0.075), v(-0.158, 1.545, 0.07), 0.03),
        (v(0.0, 1.54, -0.125), v(0.0, 1.44, -0.175), 0.07),
        (v(0.095, 1.55, -0.11), v(0.125, 1.45, -0.15), 0.06),
        (v(-0.095, 1.55, -0.11), v(-0.125, 1.45, -0.15), 0.06),
    ];
    for (base, tip, width) in tufts {
        mesh.loft(DIAMOND, ALONG_Y, &[hair(base, [width, 0.045]), hair(tip, [0.0, 0.0])]);
    }
    let swept_back = [
        (v(0.0, 1.735, 0.05), v(0.01, 1.815, -0.13)),
        (v(0.075, 1.705, -0.02), v(0.11, 1.755, -0.21)),
        (v(-0.075, 1.705, -0.02), v(-0.105, 1.765, -0.2)),
        (v(0.0, 1.67, -0.1), v(0.0, 1.68, -0.25)),
    ];
    for (base, tip) in swept_back {
        mesh.loft(DIAMOND, ALONG_Z, &[hair(base, [0.085, 0.058]), hair(tip, [0.0, 0.0])]);
    }
}

fn scarf(mesh: &mut Mesh) {
    let collar = [
        (v(0.0, 1.3, 0.02), [0.1, 0.105], rigid(CHEST), Scarf),
        (v(0.0, 1.355, 0.0), [0.142, 0.142], rigid(CHEST), Scarf),
        (v(0.0, 1.4, -0.008), [0.13, 0.128], Bind(CHEST, NECK, 0.6), Scarf),
        (v(0.0, 1.44, -0.012), [0.085, 0.085], rigid(NECK), Scarf),
    ];
    mesh.loft(ROUND, ALONG_Y, &collar);
    let link = |i: usize, width| {
        (rest(SCARF[i]), [width, 0.009], Bind(SCARF[i - 1], SCARF[i], 0.5), Scarf)
    };
    let end = |along: f64, width, paint| {
        (rest(SCARF[3]) + offset(SCARF[3]) * along, [width, 0.008], rigid(SCARF[3]), paint)
    };
    let tail = [
        (rest(SCARF[0]) + v(0.0, 0.02, 0.012), [0.04, 0.016], rigid(SCARF[0]), Scarf),
        link(1, 0.06),
        link(2, 0.068),
        link(3, 0.072),
        end(0.5, 0.074, Brass),
        end(0.7, 0.074, Scarf),
        end(1.0, 0.07, Scarf),
    ];
    mesh.loft(BOX, ALONG_Y, &tail);
}

fn arm(mesh: &mut Mesh, side: usize) {
    let at = |x: f64, y: f64, z| v(SIGN[side] * x, 1.28 + y, z);
    let (upper, fore, hand) = (rigid(UPPERARM[side]), rigid(FOREARM[side]), rigid(HAND[side]));
    let elbow = Bind(UPPERARM[side], FOREARM[side], 0.5);
    let sleeve = [
        (at(0.2, 0.0, 0.0), [0.058, 0.062], upper, Linen),
        (at(0.41, 0.0, -0.008), [0.053, 0.056], upper, Linen),
        (at(0.465, 0.0, -0.01), [0.048, 0.054], elbow, Linen),
        (at(0.53, 0.0, -0.008), [0.046, 0.048], fore, Leather),
        (at(0.532, 0.0, -0.008), [0.06, 0.062], fore, Leather),
        (at(0.685, 0.0, 0.0), [0.043, 0.046], fore, Leather),
    ];
    mesh.loft(ROUND, ALONG_X, &sleeve);
    let pauldron = [
        (at(0.145, 0.005, 0.0), [0.035, 0.045], upper, Steel),
        (at(0.18, 0.008, 0.0), [0.068, 0.078], upper, Steel),
        (at(0.24, 0.012, 0.0), [0.08, 0.09], upper, Steel),
        (at(0.305, 0.012, 0.0), [0.076, 0.084], upper, Brass),
        (at(0.325, 0.012, 0.0), [0.074, 0.082], upper, Steel),
    ];
    mesh.loft(ROUND, ALONG_X, &pauldron);
    let fist = [
        (at(0.67, 0.0, 0.0), [0.028, 0.032], hand, Skin),
        (at(0.725, -0.002, 0.0), [0.04, 0.053], hand, Skin),
        (at(0.785, -0.008, 0.0), [0.043, 0.055], hand, Skin),
        (at(0.812, -0.012, 0.0), [0.028, 0.046], hand, Skin),
    ];
    let open = [
        fist[0],
        (at(0.725, 0.0, 0.0), [0.03, 0.053], hand, Skin),
        (at(0.79, -0.004, 0.0), [0.023, 0.056], hand, Skin),
        (at(0.845, -0.022, 0.002), [0.014, 0.042], hand, Skin),
    ];
    mesh.loft(CHAMFERED, ALONG_X, if side == R { &fist } else { &open });
    let thumb_tip = if side == R { at(0.775, -0.035, 0.058) } else { at(0.765, -0.016, 0.088) };
    let thumb = [
        (at(0.712, -0.015, 0.04), [0.02, 0.02], hand, Skin),
        (thumb_tip, [0.015, 0.014], hand, Skin),
    ];
    mesh.loft(BOX, ALONG_X, &thumb);
}

fn leg(mesh: &mut Mesh, side: usize) {
    let at = |y, z| v(rest(THIGH[side]).x, y, z);
    let (thigh, shin) = (rigid(THIGH[side]), rigid(SHIN[side]));
    let rings = [
        (at(0.87, 0.0), [0.06, 0.075], Bind(HIPS, THIGH[side], 0.5), Trousers),
        (at(0.76, 0.002), [0.076, 0.088], thigh, Trousers),
        (at(0.54, 0.013), [0.07, 0.077], thigh, Trousers),
        (at(0.47, 0.017), [0.064, 0.074], Bind(THIGH[side], SHIN[side], 0.5), Trousers),
        (at(0.392, 0.012), [0.06, 0.064], shin, Leather),
        (at(0.39, 0.012), [0.08, 0.085], shin, Leather),
        (at(0.315, 0.008), [0.075, 0.08], shin, Leather),
        (at(0.313, 0.008), [0.064, 0.068], shin, Leather),
        (at(0.15, 0.0), [0.053, 0.057], shin, Leather),
        (at(0.08, 0.0), [0.053, 0.06], rigid(FOOT[side]), Leather),
    ];
    mesh.loft(ROUND, ALONG_Y, &rings);
    let section = |z, width, height: f64, bind| (at(height, z), [width, height], bind, Leather);
    let boot = [
        section(-0.07, 0.046, 0.05, rigid(FOOT[side])),
        section(-0.03, 0.06, 0.068, rigid(FOOT[side])),
        section(0.045, 0.062, 0.064, rigid(FOOT[side])),
        section(0.12, 0.068, 0.043, Bind(FOOT[side], TOE[side], 0.5)),
        section(0.18, 0.06, 0.038, rigid(TOE[side])),
        section(0.208, 0.038, 0.024, rigid(TOE[side])),
    ];
    mesh.loft(CHAMFERED, ALONG_Z, &boot);
}

fn sword(mesh: &mut Mesh) {
    let ring = |z, size, paint| (GRIP.with_z(z), size, rigid(HAND[R]), paint);
    let hilt = [
        ring(-0.125, [0.014, 0.014], Brass),
        ring(-0.102, [0.032, 0.028], Brass),
        ring(-0.08, [0.018, 0.018], Leather),
        ring(0.08, [0.018, 0.018], Leather),
    ];
    mesh.loft(DIAMOND, ALONG_Z, &hilt);
    let guard = [ring(0.075, [0.08, 0.024], Brass), ring(0.108, [0.105, 0.027], Brass)];
    mesh.loft(CHAMFERED, ALONG_Z, &guard);
    let blade = [
        ring(0.108, [0.04, 0.019], Steel),
        ring(0.64, [0.047, 0.019], Steel),
        ring(BLADE_LENGTH, [0.0, 0.0], Steel),
    ];
    mesh.loft(DIAMOND, ALONG_Z, &blade);
}
