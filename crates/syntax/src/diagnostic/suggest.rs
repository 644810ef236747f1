//! Finds the name that a misspelling was meant to be.

/// The candidate most like `written`, if one is near enough to be a slip of the hand.
/// Case and the choice of `-`, `_` or a space count least. The first of equals wins.
pub fn nearest<S: AsRef<str>>(written: &str, candidates: impl IntoIterator<Item = S>) -> Option<S> {
    const LONGEST: usize = 128;
    let fold = |name: &str| name.to_lowercase().replace(['_', ' '], "-");
    if written.len() > LONGEST {
        return None;
    }
    let folded = fold(written);
    let length = folded.chars().count();
    let reach = (length / 3).clamp(1, 4);
    let score = |candidate: &str| {
        if candidate == written || candidate.len() > LONGEST {
            return None;
        }
        let other = fold(candidate);
        let other_length = other.chars().count();
        if length.abs_diff(other_length) <= reach {
            let distance = strsim::osa_distance(&folded, &other);
            if distance <= reach && distance < length.max(other_length) {
                return Some(distance);
            }
        }
        // "walk" for "Walking_A", or "hips" for "mixamorig:Hips".
        let part = length >= 3 && (other.starts_with(&folded) || other.ends_with(&folded));
        part.then(|| reach + other_length - length)
    };
    let scored = candidates.into_iter().filter_map(|c| Some((score(c.as_ref())?, c)));
    scored.min_by_key(|(score, _)| *score).map(|(_, candidate)| candidate)
}

/// `did you mean "walk"?`, for the [`nearest`] candidate.
pub fn did_you_mean<S: AsRef<str>>(
    written: &str,
    candidates: impl IntoIterator<Item = S>,
) -> Option<String> {
    nearest(written, candidates).map(|name| format!("did you mean \"{}\"?", name.as_ref()))
}
