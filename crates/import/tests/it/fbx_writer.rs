//! Small FBX files in the text form, in centimetres, made on the spot.

use std::fmt::Write;

use gambol_import::Asset;

const SECOND: f64 = 46_186_158_000.0;
const LINEAR: u32 = 4;
const STEPPED: u32 = 2;

/// An FBX file under construction, with one take.
#[derive(Clone, Default)]
pub struct Fbx {
    objects: String,
    links: String,
    names: Vec<String>,
    pub take: &'static str,
    pub span: Option<[f64; 2]>,
    /// What the curves that are added next do before and after their keys, as FBX's letter.
    pub beyond: Option<char>,
    pub stepped: bool,
}

impl Fbx {
    fn add(&mut self, kind: &str, name: &str, class: &str, body: &str) -> usize {
        self.names.push(name.to_owned());
        let id = self.names.len();
        writeln!(self.objects, "{kind}: {id}, \"{kind}::{name}\", \"{class}\" {{\n{body}\n}}")
            .unwrap();
        id
    }

    /// The scene for an empty name.
    fn id(&self, name: &str) -> usize {
        self.names.iter().position(|it| it == name && !it.is_empty()).map_or(0, |at| at + 1)
    }

    fn link(&mut self, from: usize, to: usize, property: &str) {
        match property {
            "" => writeln!(self.links, "C: \"OO\",{from},{to}").unwrap(),
            _ => writeln!(self.links, "C: \"OP\",{from},{to}, \"{property}\"").unwrap(),
        }
    }

    /// `class` is `LimbNode` or `Null`. A node that is `compensated` ignores its parent's scale.
    pub fn node(&mut self, class: &str, name: &str, parent: &str, at: [f64; 3], compensated: bool) {
        let ([x, y, z], inherit) = (at, 1 + u8::from(compensated));
        let body = format!(
            "Properties70: {{\nP: \"InheritType\", \"enum\", \"\", \"\",{inherit}\n\
             P: \"Lcl Translation\", \"Lcl Translation\", \"\", \"A\",{x},{y},{z}\n}}"
        );
        let node = self.add("Model", name, class, &body);
        self.link(node, self.id(parent), "");
        let attribute = self.add("NodeAttribute", "", class, "");
        self.link(attribute, node, "");
    }

    /// Gives one bone a triangle to carry.
    pub fn weigh(&mut self, bone: &str) {
        let triangle = array("Vertices", &[0, 0, 0, 1, 0, 0, 0, 1, 0])
            + &array("PolygonVertexIndex", &[0, 1, -3]);
        let identity = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
        let cluster = [
            ("Indexes", &[0][..]),
            ("Weights", &[1]),
            ("Transform", &identity),
            ("TransformLink", &identity),
        ];
        let chain = [
            0,
            self.add("Model", "body", "Mesh", ""),
            self.add("Geometry", "", "Mesh", &triangle),
            self.add("Deformer", "", "Skin", ""),
            self.add(
                "Deformer",
                "",
                "Cluster",
                &cluster.map(|(name, it)| array(name, it)).concat(),
            ),
            self.id(bone),
        ];
        chain.windows(2).for_each(|pair| self.link(pair[1], pair[0], ""));
    }

    /// `property` is `Translation`, `Rotation` or `Scaling`, and each key starts with its seconds.
    pub fn keys(&mut self, node: &str, property: &str, keys: &[(f64, [f64; 3])]) -> &mut Self {
        let value = self.add("AnimationCurveNode", "", "", "");
        self.link(value, 9001, "");
        self.link(value, self.id(node), &format!("Lcl {property}"));
        let ticks: Vec<i64> = keys.iter().map(|key| (key.0 * SECOND).round() as i64).collect();
        for (axis, letter) in "XYZ".chars().enumerate() {
            let values: Vec<f64> = keys.iter().map(|key| key.1[axis]).collect();
            let mut body = array("KeyTime", &ticks)
                + &array("KeyValueFloat", &values)
                + &array("KeyAttrFlags", &[if self.stepped { STEPPED } else { LINEAR }])
                + &array("KeyAttrDataFloat", &[0; 4])
                + &array("KeyAttrRefCount", &[keys.len()]);
            for (side, kind) in
                ["Pre", "Post"].into_iter().filter_map(|it| Some((it, self.beyond?)))
            {
                writeln!(body, "{side}-Extrapolation: {{\nType: {kind}\nRepetition: -1\n}}")
                    .unwrap();
            }
            let curve = self.add("AnimationCurve", "", "", &body);
            self.link(curve, value, &format!("d|{letter}"));
        }
        self
    }

    pub fn text(&self) -> String {
        // Like the FBX SDK, this leaves out a start of 0.
        let span = ["Start", "Stop"].into_iter().zip(self.span.into_iter().flatten());
        let span = span.filter(|&(_, seconds)| seconds != 0.0).map(|(end, seconds)| {
            format!("P: \"Local{end}\", \"KTime\", \"Time\", \"\",{}\n", (seconds * SECOND).round())
        });
        format!(
            "; FBX 7.4.0 project file\nFBXHeaderExtension: {{\nFBXVersion: 7400\n}}\n\
             GlobalSettings: {{\nProperties70: {{\nP: \"TimeMode\", \"enum\", \"\", \"\",6\n\
             P: \"UnitScaleFactor\", \"double\", \"Number\", \"\",1\n}}\n}}\n\
             Objects: {{\n{}AnimationStack: 9000, \"AnimStack::{}\", \"\" {{\nProperties70: {{\n{}}}\n}}\n\
             AnimationLayer: 9001, \"AnimLayer::\", \"\" {{\n}}\n}}\n\
             Connections: {{\n{}C: \"OO\",9001,9000\n}}\n",
            self.objects,
            self.take,
            span.collect::<String>(),
            self.links,
        )
    }

    pub fn open(&self) -> Asset {
        crate::support::open(self.text()).unwrap()
    }
}

fn array<T: ToString>(name: &str, values: &[T]) -> String {
    let listed: Vec<String> = values.iter().map(T::to_string).collect();
    format!("{name}: *{} {{\na: {}\n}}\n", values.len(), listed.join(","))
}
