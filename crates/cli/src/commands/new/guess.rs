//! Guesses from their names what a rig's clips are.

use gambol_import::{Asset, ClipInfo, guess_legs};

/// Words that mark a variant, which is never a role's plain clip.
const VARIANTS: &[&str] = &[
    "back",
    "backward",
    "backwards",
    "left",
    "right",
    "strafe",
    "pose",
    "tpose",
    "rm",
    "crouch",
    "sit",
    "sitting",
    "lie",
    "swim",
    "to",
    "enter",
    "exit",
    "block",
];

/// The clips that a starter graph has a use for.
pub struct Cast<'a> {
    pub idle: Option<&'a ClipInfo>,
    pub walk: Option<&'a ClipInfo>,
    pub run: Option<&'a ClipInfo>,
    /// Take-off, flight and landing.
    pub jump: Option<[&'a ClipInfo; 3]>,
    /// Clips that play once, each with the name of its state and request.
    pub actions: Vec<(String, &'a ClipInfo)>,
    pub death: Option<&'a ClipInfo>,
    /// The ground velocities of the walk and the run, as far as there are those, if feet show them.
    pub velocities: Option<Vec<[f32; 2]>>,
}

impl<'a> Cast<'a> {
    pub fn guess(asset: &'a Asset) -> Self {
        let mut free: Vec<_> = asset.clips().iter().map(|clip| (words(&clip.name), clip)).collect();
        // Each pattern is words that a name must all have. The first that matches wins, and of its
        // matches the shortest name.
        let mut take = |patterns: &[&str], not: &[&str]| {
            let place = patterns.iter().find_map(|pattern| {
                let fits = |name: &[String]| {
                    let has = |word: &&str| name.iter().any(|own| own == word);
                    pattern.split(' ').all(|word| has(&word))
                        && !VARIANTS.iter().chain(not).any(has)
                };
                let places = (0..free.len()).filter(|&place| fits(&free[place].0));
                places.min_by_key(|&place| free[place].0.len())
            });
            place.map(|place| free.remove(place).1)
        };
        let airborne = ["jump", "fall", "falling", "air"];
        let idle = take(&["idle", "stand", "standing", "breathing", "survey"], &airborne);
        let walk = take(&["walk", "walking"], &airborne);
        let run = take(&["run", "running", "jog", "jogging", "sprint"], &airborne);
        let flight = take(&["jump idle", "jump loop", "fall", "falling"], &["death", "land"]);
        let landing = take(&["jump land", "land", "landing"], &[]);
        let whole = if flight.and(landing).is_some() { "jump start" } else { "jump full" };
        let take_off = take(&[whole, "jump", "jumping"], &[]);
        let jump = take_off.zip(flight).zip(landing).map(|((a, b), c)| [a, b, c]);
        let actions = [
            ("jump", take_off.filter(|_| jump.is_none())),
            ("attack", take(&["attack", "slash", "punch", "kick"], &[])),
            ("hit", take(&["hit", "hurt"], &[])),
        ];
        let death = take(&["death", "die", "dying"], &[]);
        let actions = actions.into_iter().filter_map(|(name, clip)| Some((name.to_owned(), clip?)));
        let mut actions: Vec<_> = actions.collect();

        // Names that say nothing still give something to look at.
        let mut others =
            free.into_iter().filter(|(name, _)| !name.iter().any(|word| word.ends_with("pose")));
        let idle = idle.or_else(|| walk.or(run).is_none().then(|| Some(others.next()?.1))?);
        if actions.is_empty() && jump.is_none() {
            let others = others.take(2).enumerate();
            actions.extend(others.map(|(nth, (_, clip))| (format!("action-{}", nth + 1), clip)));
        }
        let velocities = velocities(asset, walk.into_iter().chain(run));
        Self { idle, walk, run, jump, actions, death, velocities }
    }
}

fn velocities<'a>(
    asset: &Asset,
    gaits: impl Iterator<Item = &'a ClipInfo>,
) -> Option<Vec<[f32; 2]>> {
    let legs = guess_legs(asset.skeleton())?;
    let measure = |info: &ClipInfo| {
        let cycle = asset.clip(asset.find_clip(&info.name)?).ok()?.closed();
        Some(cycle.footfalls(asset.skeleton(), &legs, true).ground_velocity)
    };
    gaits.map(measure).collect()
}

/// The runs of letters in a name, in lower case: `LeftFoot_01` is `left` and `foot`.
fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut after_lower) = (String::new(), false);
    for c in name.chars() {
        if !c.is_alphabetic() || (after_lower && c.is_uppercase()) {
            spaced.push(' ');
        }
        spaced.extend(c.to_lowercase().filter(|c| c.is_alphabetic()));
        after_lower = c.is_lowercase();
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}
