//! Leaves written in Rust.

use gambol_pose::*;

#[derive(Clone, Default)]
struct Fall {
    speed: f32,
    depth: f32,
}

impl Simulation for Fall {
    fn reset(&mut self) {
        *self = Self::default();
    }

    fn step(&mut self, seconds: f32) {
        self.speed += 10.0 * seconds;
        self.depth += self.speed * seconds;
    }

    fn pose(&self, _: &Skeleton, pose: &mut [Transform]) {
        pose[0].translation.x = self.depth;
    }
}

#[test]
fn a_leaf_is_a_function_of_its_time_in_any_order() {
    let joint = Joint::new("ball", None, Transform::IDENTITY);
    let mut parts = RigParts::new(Skeleton::new(vec![joint], vec![]).unwrap());
    parts.leaves = ["slide", "fall", "broken", "unknown"]
        .map(|name| CustomLeaf { name: name.into(), duration: 2.0 })
        .into();
    let rig = Rig::new(parts).unwrap();
    let mut leaves = Leaves::new();
    leaves
        .pure("slide", |progress, _, pose| pose[0].translation.x = progress)
        .simulation("fall", 0.1, Fall { speed: 99.0, depth: 99.0 })
        .pure("broken", |_, _, pose| pose[0].translation.x = f32::NAN);
    assert_eq!(leaves.missing(&rig), ["unknown"]);

    for mut backend in crate::backends(&rig) {
        let mut pose = Pose::new(&rig);
        pose.set_leaves(&rig, &leaves);
        let cases = [
            (0, 0.5, 0.25),
            (0, 9.0, 1.0),
            (1, 1.0, 5.5),
            (1, 0.3, 0.6),
            (1, 0.39, 0.6),
            (1, 9.0, 21.0),
            (1, 0.0, 0.0),
            (2, 1.0, 0.0),
        ];
        for (leaf, seconds, x) in cases {
            let plan =
                Plan { ops: vec![Op::Custom { leaf, seconds, weight: 1.0 }], ..Plan::default() };
            backend
                .evaluate(&rig, &plan, &mut History::default(), &mut pose, Output::Model)
                .unwrap();
            assert!((pose.position(JointIndex(0)).x - x).abs() < 1e-4, "leaf {leaf} at {seconds}");
        }
        let ops = vec![Op::Custom { leaf: 3, seconds: 1.0, weight: 1.0 }];
        let (plan, history) = (Plan { ops, ..Plan::default() }, &mut History::default());
        let refused = backend.evaluate(&rig, &plan, history, &mut pose, Output::Model);
        assert_eq!(
            refused.unwrap_err().to_string(),
            "the custom leaf \"unknown\" is not registered"
        );
        pose.set_leaves(&rig, &Leaves::at_rest(&rig));
        backend.evaluate(&rig, &plan, history, &mut pose, Output::Model).unwrap();
        assert_eq!(pose, Pose::new(&rig));
    }
}
