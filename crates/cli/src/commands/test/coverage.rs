//! Lists the states and transitions that no scenario has exercised.

use gambol_compiler::source::Span;
use gambol_format::{Id, Mode, State, Transition, Trigger, Verdict};
use gambol_runtime::{StateId, TransitionId};
use gambol_scenario::Coverage;
use indexmap::IndexMap;

use crate::console::{Console, STRONG};
use crate::load::Graph;
use crate::table;

/// One transition as it is written, however many states have it.
struct Written {
    taken: bool,
    sources: Vec<Id<State>>,
    first: Id<Transition>,
    span: Option<Span>,
}

pub fn print(console: &mut Console, loaded: &Graph, coverage: &Coverage) {
    let graph = &loaded.program.pack().graph;
    let layer = |state| &graph.layers[graph.layer_of(state)];
    let span_of = |id| loaded.origins.as_ref().and_then(|origins| origins.transition(id));
    let is_taken = |id: Id<Transition>| coverage.has_taken(TransitionId::from_index(id.index()));
    let place = |span: Option<Span>| {
        let at = span.map(|span| loaded.sources.locate(loaded.sources.use_site(span)));
        at.map(|at| format!("{}:{}", at.path.display(), at.line)).unwrap_or_default()
    };

    let states: Vec<_> = graph.written_states().collect();
    let mut transitions = IndexMap::new();
    // The links between sections are the compiler's, not the designer's.
    for &(id, state) in states.iter().filter(|(id, _)| layer(*id).mode != Mode::Slot) {
        let lists = &graph.transition_lists;
        for &first in lists[state.named].iter().chain(&lists[state.automatic]) {
            let span = span_of(first);
            let written = transitions.entry(span.ok_or(first.index()));
            let written =
                written.or_insert(Written { taken: false, sources: Vec::new(), first, span });
            written.taken |= is_taken(first);
            if written.sources.last() != Some(&id) {
                written.sources.push(id);
            }
        }
    }
    let mut rules = IndexMap::new();
    let verdicts = graph.rows.iter().map(|row| row.otherwise);
    for verdict in verdicts.chain(graph.cells.iter().map(|cell| cell.verdict)) {
        if let Verdict::Take(id) = verdict
            && let Some(span) = span_of(id)
        {
            *rules.entry(span).or_insert(false) |= is_taken(id);
        }
    }

    let unseen =
        states.iter().filter(|(id, _)| !coverage.has_entered(StateId::from_index(id.index())));
    let unseen = unseen.map(|&(id, state)| {
        let span = loaded.origins.as_ref().and_then(|origins| Some(origins.state(id)?.span));
        let layer = if graph.layer_of(id).index() == 0 { "" } else { &layer(id).name };
        [state.name.clone(), layer.to_owned(), place(span)]
    });
    let unseen: Vec<_> = unseen.collect();
    let untaken = transitions.values().filter(|written| !written.taken).map(|written| {
        let transition = &graph.transitions[written.first];
        let from = match written.sources[..] {
            [only] => graph.states[only].name.clone(),
            ref many => format!("any of {} states", many.len()),
        };
        let to = transition.to.map_or("", |to| &graph.states[to].name);
        let how = match (transition.name, transition.trigger) {
            (Some(name), _) => format!("request \"{}\"", graph.requests[name].name),
            (None, Trigger::When(_)) => "by its condition".to_owned(),
            (None, _) => "at the end".to_owned(),
        };
        [format!("{from} → {to}"), how, place(written.span)]
    });
    let untaken: Vec<_> = untaken.collect();

    let title = console.palette.paint(STRONG, "Coverage:");
    let (entered, taken) = (states.len() - unseen.len(), transitions.len() - untaken.len());
    writeln!(
        console,
        "\n{title} {entered} of {} states, {taken} of {} transitions",
        states.len(),
        transitions.len()
    );
    table::print(console, "States never entered", ["", "", ""], unseen);
    table::print(console, "Transitions never taken", ["", "", ""], untaken);
    let unused = rules.iter().filter(|&(_, taken)| !taken).map(|(&span, _)| {
        let words: Vec<_> = loaded.sources.text(span).split_whitespace().collect();
        [words.join(" "), place(Some(span))]
    });
    table::print(console, "Rules that no goto took", ["", ""], unused);
    super::takes::print(console, &loaded.program, coverage);
}
