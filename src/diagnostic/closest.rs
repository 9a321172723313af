//! "Did you mean …?"

/// The candidate that `word` is most likely a slip for, if any is near enough. Of equals, the first
/// in sorted order.
pub fn closest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let length = word.chars().count();
    let scored = |candidate: &'a str| {
        let folded = candidate.to_lowercase();
        let other = folded.chars().count();
        // One slip in three letters, so that `x` is not taken for `y`.
        let allowed = (length.max(other) / 3).min(MOST_SLIPS);
        if length.abs_diff(other) > allowed || length > LONGEST_WORD {
            return None;
        }
        Some((strsim::osa_distance(&word, &folded), candidate))
            .filter(|&(slips, _)| slips <= allowed)
    };
    candidates
        .into_iter()
        .filter_map(scored)
        .min()
        .map(|(_, candidate)| candidate)
}

const MOST_SLIPS: usize = 3;
/// Comparing two words takes time in proportion to the product of their lengths.
const LONGEST_WORD: usize = 100;

#[cfg(test)]
mod tests {
    use super::closest;

    #[test]
    fn finds_slips_of_each_kind() {
        for slip in ["gren", "greeen", "grean", "geren", "GREEN"] {
            assert_eq!(
                closest(slip, ["red", "green", "white"]),
                Some("green"),
                "{slip}"
            );
        }
    }

    #[test]
    fn offers_nothing_far_fetched() {
        assert_eq!(closest("x", ["y", "xs"]), None);
        assert_eq!(closest("cow", ["cat", "dog"]), None);
    }

    #[test]
    fn ties_do_not_depend_on_order() {
        assert_eq!(closest("bat", ["rat", "cat"]), Some("cat"));
        assert_eq!(closest("bat", ["cat", "rat"]), Some("cat"));
    }
}
