//! State machines.

use anyhow::Result;

use super::leaves::{Scope, joined};
use super::scene::Item;
use super::spelling::{number, quoted};
use super::text::Value;
use super::{Writer, condition};

const START: &str = "Start";
const END: &str = "End";

/// A transition.
struct Arrow {
    from: String,
    to: String,
    settings: Item,
}

impl Arrow {
    fn number(&self, property: &str, default: f64) -> f64 {
        self.settings.get(property).number_or(default)
    }

    fn is_automatic(&self) -> bool {
        self.number("advance_mode", 1.0) == 2.0
    }

    fn is_at_end(&self) -> bool {
        self.number("switch_mode", 0.0) == 2.0
    }

    fn has_condition(&self) -> bool {
        let written =
            ["advance_condition", "advance_expression"].map(|it| self.settings.get(it).text());
        self.is_automatic() && written.iter().any(|it| !it.trim().is_empty())
    }
}

/// Those that are not disabled, in the order in which they win: by priority, and then the latest.
fn arrows(machine: &Item) -> Result<Vec<Arrow>> {
    let mut arrows = Vec::new();
    for row in machine.get("transitions").list().chunks_exact(3).rev() {
        let [from, to] = [0, 1].map(|it| row[it].text().to_owned());
        arrows.extend(machine.resource(&row[2])?.map(|settings| Arrow { from, to, settings }));
    }
    arrows.retain(|it| it.number("advance_mode", 1.0) != 0.0);
    arrows.sort_by_key(|it| it.number("priority", 1.0) as i64);
    Ok(arrows)
}

fn states_of(machine: &Item) -> Result<Vec<(String, Item)>> {
    let mut states = Vec::new();
    for (name, link) in machine.members("states/", "/node") {
        let node = machine.resource(link)?.filter(|_| name != START && name != END);
        states.extend(node.map(|node| (name, node)));
    }
    Ok(states)
}

fn state(name: &str, tree: &str, more: &str) -> String {
    let name = quoted(name);
    match tree.strip_prefix("(clip ").and_then(|it| it.strip_suffix(')')) {
        None if !tree.starts_with('"') => {
            format!("(define-state complex :name {name}\n:tree {tree}{more})")
        }
        options => {
            format!("(define-state simple :name {name} :clip {}{more})", options.unwrap_or(tree))
        }
    }
}

impl Writer {
    /// The states of the base layer.
    pub fn root(&mut self, root: &Item) -> Result<String> {
        match root.class() {
            "AnimationNodeStateMachine" => self.states(root, &Scope::default()),
            _ => Ok(state(
                "main",
                &self.node(root, &Scope { states: "main/".into(), ..Scope::default() })?,
                "",
            )),
        }
    }

    pub fn states(&mut self, machine: &Item, scope: &Scope) -> Result<String> {
        let (mut arrows, states) = (arrows(machine)?, states_of(machine)?);
        if machine.get("state_machine_type").number_or(0.0) == 2.0 {
            self.lose(
                scope,
                "it is a nested machine and not a group, so it is entered at its start",
            );
        }
        for arrow in arrows.iter().filter(|it| it.to == END) {
            if scope.path.is_empty() || !arrow.is_at_end() || arrow.has_condition() {
                self.lose(
                    scope,
                    format_args!("{} holds its pose, and does not go to End", arrow.from),
                );
            }
        }
        let is_state = |name: &str| states.iter().any(|it| it.0 == name);
        arrows.retain(|it| is_state(&it.to) && (it.from == START || is_state(&it.from)));
        if arrows.iter().any(|it| !it.is_automatic()) {
            let loss =
                "`travel` finds no path. A request of a state's name takes one transition to it.";
            self.losses.insert(loss.into());
        }
        if !scope.rates.is_empty() && arrows.iter().any(|it| it.number("xfade_time", 0.0) > 0.0) {
            self.lose(scope, "the time scale above it does not change the length of its fades");
        }

        let starts: Vec<_> = arrows.iter().filter(|it| it.from == START).collect();
        let initial = starts
            .first()
            .filter(|it| !it.has_condition() && (it.is_automatic() || starts.len() == 1));
        let mut written = Vec::new();
        if initial.is_none() && (!starts.is_empty() || states.is_empty()) {
            written.push(state(START, "(rest)", &self.transitions(START, None, &arrows, scope)?));
        } else if initial.is_none() {
            self.lose(
                scope,
                format_args!("nothing leads from Start, so it starts in {}", states[0].0),
            );
        }
        for (name, node) in &states {
            let inner = Scope { states: format!("{}{name}/", scope.states), ..scope.child(name) };
            let (tree, more) =
                (self.node(node, &inner)?, self.transitions(name, Some(node), &arrows, scope)?);
            let is_initial = initial.is_some_and(|it| it.to == *name);
            written.push(state(
                name,
                &tree,
                &if is_initial { format!(" :initial #t{more}") } else { more },
            ));
        }
        Ok(written.join("\n\n"))
    }

    /// The `:transitions` of the state `from`, which plays `node`.
    fn transitions(
        &mut self,
        from: &str,
        node: Option<&Item>,
        all: &[Arrow],
        scope: &Scope,
    ) -> Result<String> {
        let mut written = Vec::new();
        for arrow in all.iter().filter(|it| it.from == from) {
            let place = scope.child(&format!("{from} -> {}", arrow.to));
            let (to, fade) = (quoted(&arrow.to), arrow.number("xfade_time", 0.0));
            let mut conditions = self.conditions(arrow, scope, &place);
            let is_at_end = arrow.is_at_end() && node.is_some();
            if let Some(node) = node.filter(|_| is_at_end) {
                conditions.extend(last_states(node, &format!("{}{from}/", scope.states))?);
            }
            let clip =
                node.and_then(|it| self.clips.animations.get(it.get("animation").text())).cloned();
            let breaks_loop = arrow.settings.get("break_loop_at_end").truth_or(false);
            if is_at_end && !breaks_loop && clip.as_ref().is_some_and(|it| it.loop_mode != 0) {
                self.lose(&place, "it is taken at the end of a cycle, where Godot waits for ever");
            }
            let condition = joined("and", &conditions);
            let option =
                |key| condition.as_ref().map(|it| format!(" {key} {it}")).unwrap_or_default();
            let mut text = match (arrow.is_automatic(), is_at_end, clip) {
                (true, true, _) => {
                    format!(
                        "(transition-end {to}{}{}",
                        option(":if"),
                        if fade > 0.0 { " :early #t" } else { "" }
                    )
                }
                (true, false, _) if condition.is_none() => format!("(auto {to} :when #t"),
                (true, false, _) => format!("(transition {to} {to}{}", option(":when")),
                (false, true, Some(clip)) => {
                    let opens = number((clip.seconds - fade - 1e-4).max(0.0));
                    format!("(transition {to} {to} (range {opens} -) :buffer {opens}")
                }
                (false, is_at_end, _) => {
                    if is_at_end {
                        self.lose(
                            &place,
                            "a request takes it at once, and does not wait for the end",
                        );
                    }
                    format!("(transition {to} {to}")
                }
            };
            text += &format!(" :fade-time {}", number(if node.is_some() { fade } else { 0.0 }));
            if arrow.number("switch_mode", 0.0) == 1.0 {
                text += " :start (state-phase)";
                self.lose(
                    &place,
                    "it goes on at the same phase, where Godot goes on at the same second",
                );
            } else if !arrow.settings.get("reset").truth_or(true) {
                self.lose(&place, format_args!("{} starts from its beginning", arrow.to));
            }
            if let Some(curve) = arrow.settings.resource(arrow.settings.get("xfade_curve"))? {
                match bezier(&curve) {
                    Some(bezier) => text += &bezier,
                    None => self.lose(
                        &place,
                        "its fade is linear. Only a curve of two points carries over",
                    ),
                }
            }
            // Godot takes no transition during a fade. One that is asked for is better taken than refused.
            let goes_on = |it: &Arrow| it.from == arrow.to && it.is_automatic() && !it.is_at_end();
            if fade > 0.0 && node.is_some() && all.iter().any(goes_on) {
                text += " :interruptible #f";
            }
            written.push(text + ")");
        }
        Ok(if written.is_empty() {
            String::new()
        } else {
            format!("\n:transitions ({})", written.join("\n"))
        })
    }

    fn conditions(&mut self, arrow: &Arrow, scope: &Scope, place: &Scope) -> Vec<String> {
        let mut conditions = Vec::new();
        let [name, expression] = ["advance_condition", "advance_expression"]
            .map(|it| if arrow.is_automatic() { arrow.settings.get(it).text().trim() } else { "" });
        if !name.is_empty() {
            let origin = scope.property(&format!("conditions/{name}"));
            let value = if *self.tree.get(&origin) == Value::Bool(true) { "#t" } else { "#f" };
            conditions.push(self.param(name, &origin, format!(":bool {value}")));
        }
        let mut read = |what: &str, is_truth| {
            let declared = if is_truth { ":bool #f" } else { ":float 0" };
            self.param(what, &format!("Set this to {what}"), declared.into())
        };
        if let Some(term) = condition::parse(expression) {
            conditions.push(term.write(true, &mut read));
            self.losses.insert("Expressions do not read the game. Set the parameters that stand for what they read.".into());
        } else if !expression.is_empty() {
            let param = read(expression, true);
            self.lose(
                place,
                format_args!("the game must work out `{expression}`, and set {param}"),
            );
            conditions.push(param);
        }
        conditions
    }
}

/// In Gambol a machine ends with each of its states. This says that it is in one with which Godot's ends.
fn last_states(node: &Item, prefix: &str) -> Result<Option<String>> {
    let (arrows, is_nested) = (arrows(node)?, node.get("state_machine_type").number_or(0.0) == 1.0);
    let is_last = |name: &str| {
        let mut exits = arrows.iter().filter(|it| it.from == name).peekable();
        is_nested && exits.peek().is_none() || exits.any(|it| it.to == END)
    };
    let states = states_of(node)?;
    let last = states.iter().filter(|it| is_last(&it.0));
    let last: Vec<_> =
        last.map(|it| format!("(in-state {})", quoted(&format!("{prefix}{}", it.0)))).collect();
    Ok(joined("or", &last).or_else(|| (!states.is_empty()).then(|| "#f".into())))
}

/// A `Curve` from (0, 0) to (1, 1), as a `:curve`. A point is its position, two slopes and two modes.
fn bezier(curve: &Item) -> Option<String> {
    let [start, _, leaving, _, _, end, arriving, _, _, _] = curve.get("_data").list() else {
        return None;
    };
    let [low, high] =
        [leaving.number_or(0.0) / 3.0, 1.0 - arriving.number_or(0.0) / 3.0].map(number);
    let is_whole = [start.part(0), start.part(1), end.part(0), end.part(1)] == [0.0, 0.0, 1.0, 1.0];
    is_whole.then(|| format!(" :curve (bezier 0.33333 {low} 0.66667 {high})"))
}
