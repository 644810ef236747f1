//! Tells from its names whether a state is one in which a character is meant to stay.

use gambol_format::{Clip, Graph, Id, Leaf, State};

const WORDS: [&str; 14] = [
    "dead",
    "death",
    "die",
    "dies",
    "died",
    "dying",
    "killed",
    "corpse",
    "ragdoll",
    "defeat",
    "defeated",
    "destroyed",
    "final",
    "terminal",
];

/// Whether a state's name, a flag of it or one of its clips has a word such as `dead` or `final`.
///
/// Such a state needs no way out.
pub fn is_named_as_ending(graph: &Graph, state: Id<State>) -> bool {
    is_ending(graph, state, |clip| Some(&graph.clips[clip].name))
}

/// The same, for a graph whose clips have no rows yet.
pub(super) fn is_ending<'g>(
    graph: &'g Graph,
    state: Id<State>,
    name_of: impl Fn(Id<Clip>) -> Option<&'g String>,
) -> bool {
    let state = &graph.states[state];
    let flags = graph.flag_lists[state.flags].iter().map(|&flag| &graph.flags[flag].name);
    let clips = graph.players[state.players].iter().filter_map(|player| match player.leaf {
        Leaf::Clip(clip) => name_of(clip),
        Leaf::Custom(_) | Leaf::Match(_) => None,
    });
    flags.chain(clips).chain([&state.name]).any(|name| has_such_a_word(name))
}

fn has_such_a_word(name: &str) -> bool {
    let spaced = name.chars().scan(false, |after_lower, c| {
        let starts_word = std::mem::replace(after_lower, c.is_lowercase()) && c.is_uppercase();
        Some(starts_word.then_some(' ').into_iter().chain(c.to_lowercase()))
    });
    let spaced: String = spaced.flatten().collect();
    spaced.split(|c: char| !c.is_alphabetic()).any(|word| WORDS.contains(&word))
}
