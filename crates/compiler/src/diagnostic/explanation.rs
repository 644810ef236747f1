//! What each code means, read from `warnings.md` and `errors.md` beside this file.

use std::sync::LazyLock;

const TEXT: [&str; 2] = [include_str!("warnings.md"), include_str!("errors.md")];

static ALL: LazyLock<Vec<Explanation>> = LazyLock::new(|| {
    TEXT.iter().flat_map(|text| text.split("\n### ").skip(1)).filter_map(parse).collect()
});

/// The reason for a diagnostic's code, and an example of the mistake and its cure.
///
/// ```
/// use gambol_compiler::diagnostic::Explanation;
///
/// let explanation = Explanation::of("E_UNKNOWN_STATE").unwrap();
/// assert!(explanation.broken().contains("wlak") && !explanation.fixed().contains("wlak"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// Such as `E_UNKNOWN_STATE`.
    pub code: &'static str,
    /// What it means, in Markdown. The first sentence can stand alone.
    pub reason: &'static str,
    /// A whole graph in Scheme, as a diff: a line starts with `-` if only the broken graph has it,
    /// with `+` if only the fixed one does, and else with a space.
    pub example: &'static str,
}

fn parse(section: &'static str) -> Option<Explanation> {
    let (code, rest) = section.split_once('\n')?;
    let (reason, rest) = rest.split_once("```diff")?;
    let example = rest.split_once("```")?.0.trim_start_matches(['\r', '\n']);
    Some(Explanation { code: code.trim(), reason: reason.trim(), example })
}

impl Explanation {
    /// Every code: the warnings and notes, then the errors.
    pub fn all() -> &'static [Self] {
        &ALL
    }

    /// Looks a code up.
    pub fn of(code: &str) -> Option<&'static Self> {
        ALL.iter().find(|known| known.code == code)
    }

    /// The first sentence of the reason.
    pub fn summary(&self) -> String {
        let reason = self.reason.lines().collect::<Vec<_>>().join(" ");
        reason.split_inclusive(". ").next().unwrap_or_default().trim().to_owned()
    }

    /// A graph that gets the code.
    pub fn broken(&self) -> String {
        self.without('+')
    }

    /// The same graph, put right.
    pub fn fixed(&self) -> String {
        self.without('-')
    }

    fn without(&self, mark: char) -> String {
        let kept = self.example.lines().filter(|line| !line.starts_with(mark));
        kept.flat_map(|line| [line.get(1..).unwrap_or_default(), "\n"]).collect()
    }
}
