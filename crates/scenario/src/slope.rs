//! Ground that is not level, and what a game does on it: it keeps the character on a ramp, and
//! tells `plant-feet` what a ray finds under each foot.

use gambol_format::Value;
use gambol_runtime::pose::glam::{DVec3, Vec3};
use gambol_runtime::pose::{JointIndex, Pose, Step};
use gambol_runtime::{Instance, ParamId, Program};

/// The most treads that [`Slope::profile`] gives on either side.
const MAX_TREADS: f64 = 64.0;

/// On stairs a ray is also cast where the toe will be in this many seconds, so that it clears the edge.
const FORESIGHT: f64 = 0.06;

/// A foot, and the parameters that say what is under it.
#[derive(Clone, Debug)]
struct Ray {
    /// The ankle and the toe.
    joints: [JointIndex; 2],
    height: ParamId,
    normal: Option<ParamId>,
    /// The z of the toe before the last update, and when that was.
    last: Option<(f64, f64)>,
}

/// Ground that rises toward +Z.
#[derive(Clone, Debug)]
pub struct Slope {
    /// A point of the ramp.
    origin: DVec3,
    /// For each unit along Z.
    rise: f64,
    /// The height of a step, if it has them. The ramp passes through the middle of each tread.
    riser: Option<f64>,
    rays: Vec<Ray>,
}

impl Slope {
    /// Nothing unless there is a `plant-feet`, with a parameter for each leg's height.
    pub(crate) fn new(program: &Program, degrees: f64, riser: Option<f64>) -> Option<Self> {
        let (rig, graph) = (program.rig()?, &program.pack().graph);
        let param = |value: Value| {
            let place = graph.params.iter().position(|it| value == Value::Global(it.register));
            place.map(ParamId::from_index)
        };
        let mut rays = Vec::new();
        for (step, call) in rig.steps().iter().zip(graph.post.iter()) {
            let Step::PlantFeet { legs, .. } = step else { continue };
            for (&[.., ankle], inputs) in legs.iter().zip(graph.values[call.inputs].chunks_exact(4))
            {
                let mut joints = rig.skeleton().joints().zip(rig.skeleton().parents());
                let toe =
                    joints.find(|(_, parent)| **parent == Some(ankle)).map_or(ankle, |it| it.0);
                let (height, normal) = (param(inputs[0])?, param(inputs[1]));
                rays.push(Ray { joints: [ankle, toe], height, normal, last: None });
            }
        }
        let rise = libm::tan(degrees.to_radians());
        (!rays.is_empty()).then_some(Self { origin: DVec3::ZERO, rise, riser, rays })
    }

    pub(crate) fn through(self, origin: DVec3) -> Self {
        Self { origin, ..self }
    }

    /// The height of the ramp that the character goes on.
    pub fn ramp(&self, z: f64) -> f64 {
        self.origin.y + (z - self.origin.z) * self.rise
    }

    /// The height of the ground that its feet stand on.
    pub fn height(&self, z: f64) -> f64 {
        let risen = (z - self.origin.z) * self.rise;
        self.origin.y + self.riser.map_or(risen, |riser| (risen / riser).round() * riser)
    }

    fn tread(&self) -> Option<f64> {
        self.riser.map(|riser| riser / self.rise.abs()).filter(|tread| tread.is_finite())
    }

    /// The corners of the ground along Z, as far as `reach` on either side of a point.
    pub fn profile(&self, around: DVec3, reach: f64) -> Vec<Vec3> {
        let corner = |z: f64, on: f64| DVec3::new(around.x, self.height(on), z).as_vec3();
        let Some(tread) = self.tread() else {
            let along = [-1.0, -0.5, 0.0, 0.5, 1.0].map(|share| around.z + share * reach);
            return along.map(|z| corner(z, z)).into();
        };
        let (nearest, count) =
            (((around.z - self.origin.z) / tread).round(), (reach / tread).min(MAX_TREADS) as i32);
        let middles =
            (-count..=count).map(|nth| self.origin.z + (nearest + f64::from(nth)) * tread);
        middles.flat_map(|z| [corner(z - 0.5 * tread, z), corner(z + 0.5 * tread, z)]).collect()
    }

    /// The game's part before an update, given the last pose. What is not finite is refused, and
    /// changes nothing.
    pub(crate) fn bear(&mut self, instance: &mut Instance, pose: &Pose) {
        let placed = instance.placement();
        let position = placed.position.with_y(self.ramp(placed.position.z)).as_vec3();
        if position != placed.position.as_vec3() {
            let _ = instance.set_placement(position, placed.rotation.as_quat());
        }
        let up = DVec3::new(0.0, 1.0, if self.riser.is_some() { 0.0 } else { -self.rise });
        let mut rays = std::mem::take(&mut self.rays);
        for Ray { joints, height, normal, last } in &mut rays {
            let [heel, toe] = joints.map(|joint| {
                placed.position.z + (placed.rotation * pose.position(joint).as_dvec3()).z
            });
            let mut ground = self.height(heel);
            if let Some(tread) = self.tread() {
                let before =
                    last.replace((toe, instance.time())).filter(|it| it.1 < instance.time());
                let speed = before.map_or(0.0, |(z, time)| (toe - z) / (instance.time() - time));
                let ahead = toe + (speed * FORESIGHT).clamp(-tread, tread);
                ground = ground.max(self.height(toe)).max(self.height(ahead));
            }
            let _ = instance.set(*height, ground as f32 - position.y);
            if let Some(normal) = *normal {
                let _ =
                    instance.set(normal, (placed.rotation.conjugate() * up.normalize()).as_vec3());
            }
        }
        self.rays = rays;
    }
}
