//! Writes a first graph, with a scenario that it passes.

use std::collections::HashSet;

use gambol_compiler::diagnostic::Diagnostic;
use gambol_compiler::words::literal;
use gambol_import::ClipInfo;

use super::guess::Cast;
use crate::words::number;

/// A wait that outlasts a clip and the fade after it.
fn outlast(clip: &ClipInfo) -> String {
    format!("(wait {})", number(((clip.duration + 0.3) * 10.0).ceil() / 10.0))
}

/// What checking earlier drafts has shown of the clips, by their names.
#[derive(Default)]
pub struct Remedies {
    /// Those that get root motion.
    travelling: HashSet<String>,
    /// Those that do not loop, even with it.
    open: HashSet<String>,
}

impl Remedies {
    /// Returns whether there is something new to try.
    pub fn learn(&mut self, clips: &[ClipInfo], found: &[Diagnostic]) -> bool {
        let mut learnt = false;
        for name in clips.iter().map(|clip| &clip.name) {
            let gets = |code, opening: String| {
                found.iter().any(|it| it.code == code && it.message.starts_with(&opening))
            };
            if gets("W_LOOP_OPEN", format!("the loop \"{name}\" ")) {
                learnt |= self.travelling.insert(name.clone())
                    || (self.open.insert(name.clone()) && self.travelling.remove(name));
            } else if gets("W_ROOT_MOTION_MISSING", format!("\"{name}\" ")) {
                learnt |= self.travelling.insert(name.clone());
            }
        }
        learnt
    }
}

/// The parts of the file, each a list of lines.
struct Starter<'a> {
    remedies: &'a Remedies,
    /// More to say of the first state.
    remark: &'static str,
    params: Vec<String>,
    clips: Vec<String>,
    offers: Vec<String>,
    states: Vec<String>,
    rules: Vec<String>,
    steps: Vec<String>,
}

/// The graph in Scheme. `file` is its own name, and `rig` the path from it to the rig.
pub fn write(cast: &Cast<'_>, remedies: &Remedies, file: &str, rig: &str) -> String {
    let (params, clips, offers, states, rules, steps) = Default::default();
    let mut parts = Starter { remedies, remark: "", params, clips, offers, states, rules, steps };
    let (home, tree) = parts.locomotion(cast);
    cast.jump.into_iter().for_each(|clips| parts.jump(clips, home));
    cast.actions.iter().for_each(|(name, clip)| parts.action(name, clip, home));
    parts
        .rules
        .push(r#"(trans :from "*" :to "*" :type smooth :duration 0.2 :curve ease-in-out)"#.into());
    cast.death.into_iter().for_each(|clip| parts.death(clip));

    let offers = match parts.offers.is_empty() {
        true => String::new(),
        false => format!("\n  :transitions ({})", parts.offers.join("\n                ")),
    };
    let head = format!(
        ";; A first graph, guessed from the names of the rig's clips.\n\
         ;;\n\
         ;;   gambol run {file}      plays the scenario at the end\n\
         ;;   gambol test {file}     plays every scenario\n\
         ;;   gambol inspect {file}  lists joints, clips and states\n\
         \n(define-rig {})",
        literal(rig)
    );
    let under = |comment: &str, lines: &[String]| match lines {
        [] => String::new(),
        _ => format!(";; {comment}\n{}", lines.join("\n")),
    };
    let sections = [
        head,
        under("What the game sets.", &parts.params),
        under("A clip that plays once needs no definition.", &parts.clips),
        format!(
            ";; The first state is the initial one.{}\n(define-state complex :name \"{home}\"\n  :tree {tree}{offers})",
            parts.remark
        ),
        parts.states.join("\n\n"),
        format!(
            ";; How one state fades into another. The narrowest rule for the pair wins.\n(define-transitions\n  {})",
            parts.rules.join("\n  ")
        ),
        format!("(define-scenario \"tour\"\n  {})", parts.steps.join("\n  ")),
    ];
    let sections: Vec<_> = sections.into_iter().filter(|section| !section.is_empty()).collect();
    sections.join("\n\n") + "\n"
}

impl Starter<'_> {
    /// Defines a clip, if it needs any option.
    fn clip(&mut self, clip: &ClipInfo, looping: Option<bool>) {
        let looping = looping.map_or("", |loops| if loops { " :loop #t" } else { " :loop #f" });
        let travels = self.remedies.travelling.contains(&clip.name);
        let options = [looping, if travels { " :root-motion #t" } else { "" }].concat();
        if !options.is_empty() {
            self.clips.push(format!("(define-clip {}{options})", literal(&clip.name)));
        }
    }

    fn closes(&self, clip: &ClipInfo) -> bool {
        !self.remedies.open.contains(&clip.name)
    }

    /// Returns the name and the tree of the state that all others come back to.
    fn locomotion(&mut self, cast: &Cast<'_>) -> (&'static str, String) {
        let gaits = [("0", cast.idle), ("1.4", cast.walk), ("4", cast.run)];
        let gaits: Vec<_> = gaits.into_iter().filter_map(|(at, clip)| Some((at, clip?))).collect();
        if let Some(velocities) = cast.velocities.as_ref().filter(|_| gaits.len() > 1) {
            return ("move", self.measured(cast, velocities));
        }
        let loops = gaits.iter().all(|(_, clip)| self.closes(clip));
        gaits.iter().for_each(|(_, clip)| self.clip(clip, Some(loops)));
        let home = if cast.walk.or(cast.run).is_some() { "move" } else { "idle" };
        if !loops {
            self.remark =
                " Its motion ends in another pose than it starts in,\n;; so it fades into itself.";
            self.offers.push(format!("(transition-end \"{home}\")"));
        }
        let gaits: Vec<_> = gaits.iter().map(|(at, clip)| (at, literal(&clip.name))).collect();
        self.steps.push(format!("(wait 1) (expect-state \"{home}\")"));
        let tree = match &gaits[..] {
            [] => "(rest)".to_owned(),
            [(_, only)] => only.clone(),
            [_, faster @ ..] => {
                self.params.push("(define-param speed :float 0 :range (0 4) :smooth 0.1)".into());
                let steps = faster.iter().map(|(speed, clip)| {
                    format!("(set speed {speed}) (wait 1.5) (expect-weight {clip} 1)")
                });
                self.steps.extend(steps.chain(["(set speed 0) (wait 0.5)".to_owned()]));
                let inputs: Vec<_> =
                    gaits.iter().map(|(speed, clip)| format!("({speed} {clip})")).collect();
                format!("(blend-1d speed {})", inputs.join(" "))
            }
        };
        (home, tree)
    }

    /// The tree of gaits whose speeds are known from their feet.
    fn measured(&mut self, cast: &Cast<'_>, velocities: &[[f32; 2]]) -> String {
        self.remark = " It follows the character's placement, which\n;; the game sets, and keeps its feet planted at any speed and in any direction.";
        self.steps.push("(wait 1) (expect-state \"move\")".to_owned());
        for (clip, velocity) in cast.walk.into_iter().chain(cast.run).zip(velocities) {
            let [x, z] = velocity.map(|part| number((part * 100.0).round() / 100.0 + 0.0));
            let clip = literal(&clip.name);
            self.steps.push(format!("(move ({x} 0 {z})) (wait 1.5) (expect-weight {clip} 1)"));
        }
        self.steps.push("(move (0 0 0)) (wait 0.5)".to_owned());
        let clips = [cast.idle, cast.walk, cast.run].into_iter().flatten();
        let clips: Vec<_> = clips.map(|clip| literal(&clip.name)).collect();
        format!("(locomotion {})", clips.join(" "))
    }

    fn state(&mut self, name: &str, clip: &ClipInfo, transition: &str) {
        let clip = literal(&clip.name);
        self.states.push(format!(
            "(define-state simple :name \"{name}\" :clip {clip}\n  :transitions ({transition}))"
        ));
    }

    fn jump(&mut self, [take_off, flight, landing]: [&ClipInfo; 3], home: &str) {
        self.params.push("(define-param grounded :bool #t)".into());
        self.clip(take_off, None);
        self.clip(flight, Some(self.closes(flight)));
        self.clip(landing, None);
        self.offers.push(r#"(transition "jump" "jump" :fade-time 0.1)"#.into());
        self.offers.push(r#"(auto "fall" :when (not grounded))"#.into());
        self.state("jump", take_off, r#"(transition-end "fall")"#);
        self.state("fall", flight, r#"(auto "land" :when grounded :fade-time 0.1)"#);
        self.state("land", landing, &format!("(transition-end \"{home}\")"));
        self.steps.push(format!(
            "(request \"jump\") (set grounded #f) {} (expect-state \"fall\")",
            outlast(take_off)
        ));
        self.steps
            .push(format!("(set grounded #t) {} (expect-state \"{home}\")", outlast(landing)));
    }

    fn action(&mut self, name: &str, clip: &ClipInfo, home: &str) {
        self.offers.push(format!("(transition \"{name}\" \"{name}\" :fade-time 0.1)"));
        self.clip(clip, None);
        self.state(name, clip, &format!("(transition-end \"{home}\")"));
        self.steps.push(format!(
            "(request \"{name}\") (expect-state \"{name}\") {} (expect-state \"{home}\")",
            outlast(clip)
        ));
    }

    fn death(&mut self, clip: &ClipInfo) {
        self.states
            .push(format!("(define-state simple :name \"dead\" :clip {})", literal(&clip.name)));
        self.rules.push(r#"(trans :from "*" :to "dead" :name "die")"#.into());
        self.rules.push(r#"(trans :from "dead" :to "*" :type forbidden)"#.into());
        self.steps.push(format!("(request \"die\") {} (expect-state \"dead\")", outlast(clip)));
    }
}
