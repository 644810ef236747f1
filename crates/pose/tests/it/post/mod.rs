//! Steps after blending. Every pose is computed by both backends, which must agree.

mod aim;
mod feet;
mod spring;
mod supplied;
mod two_bone;

use gambol_pose::glam::{Quat, Vec3};
use gambol_pose::*;

const TOP: JointIndex = JointIndex(0);
const PELVIS: JointIndex = JointIndex(1);
const CHEST: JointIndex = JointIndex(2);
const HEAD: JointIndex = JointIndex(3);
/// Straight along X, 0.3 and 0.3 long, with a joint that only twists in each bone.
const ARM: [JointIndex; 3] = [JointIndex(4), JointIndex(6), JointIndex(8)];
/// Slightly bent, with the ankles at height 0.1.
const LEGS: [[JointIndex; 3]; 2] = [
    [JointIndex(9), JointIndex(10), JointIndex(11)],
    [JointIndex(12), JointIndex(13), JointIndex(14)],
];
/// Straight back, 0.2 a joint.
const TAIL: [JointIndex; 3] = [JointIndex(15), JointIndex(16), JointIndex(17)];

fn joints() -> Vec<Joint> {
    let mut joints = vec![Joint::new("top", None, Transform::IDENTITY)];
    let mut chain = |name: &str, mut parent: JointIndex, offsets: &[[f32; 3]]| {
        for (nth, &offset) in offsets.iter().enumerate() {
            let rest = Transform { translation: offset.into(), ..Transform::IDENTITY };
            joints.push(Joint::new(format!("{name}{nth}"), Some(parent), rest));
            parent = JointIndex(joints.len() as u16 - 1);
        }
    };
    chain("spine", TOP, &[[0.0, 1.0, 0.0], [0.0, 0.4, 0.0], [0.0, 0.3, 0.0]]);
    chain("arm", CHEST, &[0.2, 0.1, 0.2, 0.2, 0.1].map(|x| [x, 0.0, 0.0]));
    for (name, x) in [("left", 0.1), ("right", -0.1)] {
        chain(name, PELVIS, &[[x, 0.0, 0.0], [0.0, -0.45, 0.05], [0.0, -0.45, -0.05]]);
    }
    chain("tail", PELVIS, &[[0.0, 0.0, -0.2]; 3]);
    joints
}

/// Transforms for the top joint: none, centimetres with Z up, uneven, and mirrored.
fn ancestors() -> [Transform; 4] {
    let turned = Quat::from_rotation_x(-1.5) * Quat::from_rotation_y(0.7);
    let top =
        |rotation, scale| Transform { translation: Vec3::new(0.3, 0.1, 0.2), rotation, scale };
    [
        Transform::IDENTITY,
        Transform { translation: Vec3::ZERO, ..top(turned, Vec3::splat(0.01)) },
        top(turned, Vec3::new(0.7, 1.4, 1.1)),
        top(Quat::IDENTITY, Vec3::new(-1.0, 1.0, 1.0)),
    ]
}

fn try_rig(joints: Vec<Joint>, steps: &[Step]) -> Result<Rig, RigError> {
    let mut parts = RigParts::new(Skeleton::new(joints, vec![])?);
    parts.masks.push(Mask::from_subtrees(&parts.skeleton, &[(ARM[0], 1.0)])?);
    parts.steps = steps.to_vec();
    Rig::new(parts)
}

/// One character, at rest but for its steps.
struct Figure {
    rig: Rig,
    history: History,
    pose: Pose,
    serial: u32,
}

impl Figure {
    fn new(step: Step) -> Self {
        Self::with(step, |_| {})
    }

    fn under(top: Transform, step: Step) -> Self {
        Self::with(step, |joints| joints[0].rest = top)
    }

    fn with(step: Step, change: impl FnOnce(&mut [Joint])) -> Self {
        let mut joints = joints();
        change(&mut joints);
        let rig = try_rig(joints, &[step]).unwrap();
        Self { history: History::new(&rig), pose: Pose::new(&rig), rig, serial: 0 }
    }

    fn plan(&self, inputs: &[f32], weight: f32, dt: f32) -> Plan {
        let ops = vec![Op::Rest { weight: 1.0 }, Op::Post { step: 0, inputs: 0, weight }];
        Plan { ops, inputs: inputs.to_vec(), dt, serial: self.serial, ..Plan::default() }
    }

    fn run(&mut self, inputs: &[f32], weight: f32) {
        self.advance(inputs, weight, 0.0);
    }

    fn advance(&mut self, inputs: &[f32], weight: f32, dt: f32) {
        self.serial += 1;
        let (plan, rig) = (self.plan(inputs, weight, dt), &self.rig);
        let [mut vector, mut reference] = crate::backends(rig);
        let (mut history, mut pose) = (self.history.clone(), self.pose.clone());
        reference.evaluate(rig, &plan, &mut history, &mut pose, Output::Model).unwrap();
        vector.evaluate(rig, &plan, &mut self.history, &mut self.pose, Output::Model).unwrap();
        for joint in rig.skeleton().joints() {
            near(pose.position(joint), self.at(joint), 2e-3 * rig.skeleton().size());
        }
        // The model pose is what the local pose gives.
        let mut again = self.pose.clone();
        again.set_local(TOP, again.local(TOP));
        again.refresh_model(rig.skeleton());
        for (again, model) in again.model().iter().zip(self.pose.model()) {
            assert!(again.abs_diff_eq(*model, 1e-5), "{again} is not {model}");
        }
    }

    fn at(&self, joint: JointIndex) -> Vec3 {
        self.pose.position(joint)
    }

    fn at_rest(&self, joint: JointIndex) -> Vec3 {
        self.rig.skeleton().rest_model()[joint.index()].w_axis.truncate()
    }

    /// Where one of a joint's own axes points.
    fn facing(&self, joint: JointIndex, axis: Vec3) -> Vec3 {
        self.pose.model()[joint.index()].transform_vector3(axis).normalize()
    }

    /// From the top joint's space.
    fn point(&self, point: [f32; 3]) -> Vec3 {
        self.rig.skeleton().rest_model()[0].transform_point3(point.into())
    }

    fn is_at_rest(&self) -> bool {
        let model = self.pose.model().iter().zip(self.rig.skeleton().rest_model());
        model.into_iter().all(|(now, rest)| now.abs_diff_eq(*rest, 1e-5))
    }
}

#[track_caller]
fn near(got: Vec3, want: impl Into<Vec3>, within: f32) {
    let want = want.into();
    assert!(got.distance(want) <= within, "{got} is not within {within} of {want}");
}

fn degrees(a: Vec3, b: Vec3) -> f32 {
    a.cross(b).length().atan2(a.dot(b)).to_degrees()
}

fn reach(has_pole: bool) -> Step {
    Step::TwoBoneIk { joints: ARM, has_pole, anchor: None, has_rotation: false }
}

fn look(limit_degrees: f32) -> Step {
    let joints = vec![(CHEST, 0.25), (HEAD, 1.0)];
    Step::Aim {
        joints,
        axis: [0.0, 0.0, 1.0],
        limit_radians: limit_degrees.to_radians(),
        anchor: None,
    }
}

fn plant() -> Step {
    Step::PlantFeet { pelvis: PELVIS, legs: LEGS.to_vec(), max_drop: 0.3 }
}

fn tail(frequency: f32, damping: f32, gravity: f32, limit_degrees: f32) -> Step {
    let bones = TAIL[..2].iter().map(|&joint| (joint, [0.0, 0.0, -0.2])).collect();
    let (gravity, limit_radians) = ([0.0, -gravity, 0.0], limit_degrees.to_radians());
    Step::Spring {
        bones,
        frequency,
        damping,
        gravity,
        limit_radians,
        radius: 0.0,
        colliders: vec![],
    }
}

fn chain(joints: &[JointIndex], anchor: Option<Anchor>) -> Step {
    Step::ChainIk {
        joints: joints.to_vec(),
        anchor,
        has_rotation: anchor.is_none(),
        limit_radians: 4.0,
    }
}

fn every_solver() -> [Step; 8] {
    let mut colliding = tail(2.0, 0.5, 9.8, 180.0);
    if let Step::Spring { colliders, .. } = &mut colliding {
        colliders.push(Collider { ends: [(LEGS[0][0], [0.0; 3]), (HEAD, [0.0; 3])], radius: 0.3 });
    }
    let anchor = Anchor { joint: HEAD, offset: Transform::IDENTITY };
    let chains = [chain(&[CHEST, ARM[0], ARM[1], ARM[2]], None), chain(&TAIL, Some(anchor))];
    let [pointed, anchored] = chains;
    [
        reach(true),
        reach(false),
        look(180.0),
        plant(),
        tail(2.0, 0.5, 9.8, 180.0),
        colliding,
        pointed,
        anchored,
    ]
}

#[test]
fn a_step_of_no_weight_does_nothing() {
    for step in every_solver() {
        let mut figure = Figure::new(step);
        figure.run(&[0.3; 8], 0.0);
        assert!(figure.is_at_rest());
    }
}

#[test]
fn flattened_joints_and_wild_inputs_leave_a_finite_pose() {
    let wild = [0.0, 1e-30, 1.0, -1e30, f32::MAX];
    let mut rng = fastrand::Rng::with_seed(6);
    for step in every_solver() {
        for flat in [None, Some(TOP), Some(PELVIS), Some(HEAD), Some(ARM[0]), Some(LEGS[0][1])] {
            let flatten = |joints: &mut [Joint]| {
                flat.into_iter().for_each(|joint| joints[joint.index()].rest.scale = Vec3::ZERO);
            };
            let Figure { rig, mut history, mut pose, .. } = Figure::with(step.clone(), flatten);
            let mut backend = VectorBackend::new(&rig);
            for serial in 0..50 {
                let inputs = (0..8).map(|_| wild[rng.usize(..wild.len())]).collect();
                let ops = vec![Op::Post { step: 0, inputs: 0, weight: 1.0 }];
                let plan = Plan {
                    ops,
                    inputs,
                    dt: wild[rng.usize(..wild.len())].abs(),
                    serial,
                    ..Plan::default()
                };
                backend.evaluate(&rig, &plan, &mut history, &mut pose, Output::Model).unwrap();
                assert!(pose.model().iter().all(|matrix| matrix.is_finite()), "{step:?} {plan:?}");
            }
        }
    }
}

#[test]
fn steps_allocate_nothing() {
    let name = || "mine".to_owned();
    let supplied = [Step::External { name: name(), mask: None }, Step::Hook { name: name() }];
    for step in every_solver().into_iter().chain(supplied) {
        let mut figure = Figure::new(step);
        let plan = figure.plan(&[0.3; 8], 0.5, 0.1);
        let Figure { rig, history, pose, .. } = &mut figure;
        pose.set_hook(rig, "mine", |_, pose, _| pose.set_local(HEAD, Transform::IDENTITY));
        pose.external_mut(rig, "mine");
        for mut backend in crate::backends(rig) {
            let counted = allocation_counter::measure(|| {
                pose.set_placement(glam::Mat4::IDENTITY);
                if let Some(external) = pose.external_mut(rig, "mine") {
                    external.set_model(HEAD, Vec3::ONE, Quat::IDENTITY);
                }
                backend.evaluate(rig, &plan, history, pose, Output::Palette).unwrap();
            });
            assert_eq!(counted.count_total, 0);
            assert_ne!(*pose, Pose::new(rig));
        }
    }
}

#[test]
fn a_joint_set_gets_what_the_full_pose_does() {
    let inputs = [0.1, 0.0, 1.0, 0.0, -0.2, 0.3, 1.0, 0.0];
    for step in every_solver() {
        let mut full = Figure::new(step.clone());
        full.run(&inputs, 1.0);
        for joint in full.rig.skeleton().joints() {
            let Figure { rig, mut history, mut pose, .. } = Figure::new(step.clone());
            pose.set_joint_set(Some(JointSet::only(&rig, [joint]).unwrap()));
            let (plan, mut backend) = (full.plan(&inputs, 1.0, 0.0), VectorBackend::new(&rig));
            backend.evaluate(&rig, &plan, &mut history, &mut pose, Output::Model).unwrap();
            assert_eq!(pose.model()[joint.index()], full.pose.model()[joint.index()], "{step:?}");
        }
    }
}

#[test]
fn a_plan_with_missing_or_broken_inputs_is_refused() {
    let mut figure = Figure::new(reach(true));
    let mut unknown = figure.plan(&[0.0; 6], 1.0, 0.0);
    unknown.ops[1] = Op::Post { step: 1, inputs: 0, weight: 1.0 };
    for (plan, error) in [
        (figure.plan(&[0.0; 5], 1.0, 0.0), PoseError::BadNumber { op: 1 }),
        (figure.plan(&[f32::NAN; 6], 1.0, 0.0), PoseError::BadNumber { op: 1 }),
        (unknown, PoseError::Unknown { op: 1, what: "step" }),
    ] {
        for mut backend in crate::backends(&figure.rig) {
            let Figure { rig, history, pose, .. } = &mut figure;
            assert_eq!(
                backend.evaluate(rig, &plan, history, pose, Output::Model),
                Err(error.clone())
            );
        }
    }
}

#[test]
fn a_rig_refuses_steps_that_do_not_fit_it() {
    for step in [
        Step::TwoBoneIk {
            joints: [ARM[0], ARM[1], JointIndex(99)],
            has_pole: false,
            anchor: None,
            has_rotation: false,
        },
        Step::TwoBoneIk {
            joints: [ARM[0], ARM[1], HEAD],
            has_pole: false,
            anchor: None,
            has_rotation: false,
        },
        chain(&[HEAD], None),
        chain(&TAIL, Some(Anchor { joint: JointIndex(99), offset: Transform::IDENTITY })),
        Step::Aim {
            joints: vec![(HEAD, 1.0), (CHEST, 1.0)],
            axis: [1.0; 3],
            limit_radians: 1.0,
            anchor: None,
        },
        Step::PlantFeet { pelvis: CHEST, legs: LEGS.to_vec(), max_drop: 1.0 },
        Step::External { name: "ragdoll".into(), mask: Some(MaskIndex(1)) },
        look(f32::NAN),
        tail(0.0, 1.0, 0.0, 90.0),
    ] {
        assert!(try_rig(joints(), std::slice::from_ref(&step)).is_err(), "{step:?}");
    }
    let rig = try_rig(joints(), &every_solver()).unwrap();
    assert_eq!(borsh::from_slice::<Rig>(&borsh::to_vec(&rig).unwrap()).unwrap(), rig);
}

#[test]
fn a_rotation_in_model_space_gives_the_axes_under_any_signs_of_scale() {
    let mut rng = fastrand::Rng::with_seed(5);
    for _ in 0..50 {
        let figure = Figure::with(look(180.0), |joints| {
            for joint in &mut joints[..HEAD.index()] {
                joint.rest.rotation = crate::random::turn(&mut rng, 3.0);
                joint.rest.scale = crate::random::vector(&mut rng, 1.0).signum();
            }
        });
        let rotation = figure.pose.rotation(figure.rig.skeleton(), HEAD);
        for axis in [Vec3::Y, Vec3::Z] {
            near(rotation * axis, figure.facing(HEAD, axis), 1e-5);
        }
    }
}

#[test]
fn a_scale_that_is_zero_but_for_rounding_mirrors_nothing() {
    let mut figure = Figure::new(look(180.0));
    let scale = Vec3::new(1e-4, -1e-4, 0.0);
    figure.pose.set_local(CHEST, Transform { scale, ..figure.pose.local(CHEST) });
    assert_eq!(figure.pose.rotation(figure.rig.skeleton(), HEAD), Quat::IDENTITY);
}
