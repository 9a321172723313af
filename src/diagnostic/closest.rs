//! "Did you mean …?"

use std::collections::BTreeSet;

use crate::prose::list;

/// The candidates that some text is most likely a slip for.
#[derive(Debug, PartialEq, Eq)]
pub struct NearMiss<'a> {
    /// In sorted order, and at least one.
    pub meant: Vec<&'a str>,
    /// Whether the first is so surely meant that it can be offered as a fix.
    pub is_sure: bool,
    slips: usize,
}

impl<'a> NearMiss<'a> {
    /// Among the names of a file.
    pub fn of_name(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let name = name.to_lowercase();
        let scored = |candidate: &'a str| Some((slips(&name, candidate)?, candidate));
        let near: BTreeSet<_> = candidates.into_iter().filter_map(scored).collect();

        let &(slips, first) = near.first()?;
        let nearest = near.iter().take_while(|&&(others, _)| others == slips);
        let meant: Vec<&str> = nearest.take(MOST_NAMED).map(|&(_, meant)| meant).collect();

        // `July 14` is no slip for `July 16`, nor `Tom` for `Tim`.
        let digits = |text: &str| String::from_iter(text.chars().filter(char::is_ascii_digit));
        let is_short = name.len() == first.len() && first.len() <= SHORT_WORD;
        let is_another =
            digits(&name) != digits(first) || (is_short && !same_letters(&name, first));
        let is_sure = meant.len() == 1 && slips <= 1 && !is_another;
        Some(Self {
            meant,
            is_sure,
            slips,
        })
    }

    /// Among the words of the language, which many other words are near: `pays` is no slip for
    /// `says`, nor `lives` for `lies`.
    pub fn of_word(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let mut near = Self::of_name(word, candidates).filter(|near| near.slips <= 1)?;
        let word = word.to_lowercase();
        near.meant.retain(|meant| {
            let starts_alike = meant.chars().next() == word.chars().next();
            same_letters(&word, meant) || (starts_alike && meant.len() > SHORT_WORD)
        });
        (!near.meant.is_empty()).then_some(near)
    }

    pub fn question(&self) -> String {
        let names = self.meant.iter().map(|meant| format!("`{meant}`"));
        format!("did you mean {}?", list(names, "or"))
    }
}

/// The candidate that `word` is most likely a slip for, if any is near enough. Of equals, the first
/// in sorted order.
pub fn closest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    NearMiss::of_name(word, candidates).map(|near| near.meant[0])
}

/// How many slips make a candidate into a word in lower case, if that is few enough.
fn slips(word: &str, candidate: &str) -> Option<usize> {
    let candidate = candidate.to_lowercase();
    let [length, other] = [word, &candidate].map(|text| text.chars().count());
    // One slip in three letters, so that `x` is not taken for `y`.
    let allowed = (length.max(other) / 3).min(MOST_SLIPS);
    if length.abs_diff(other) > allowed || length > LONGEST_WORD {
        return None;
    }
    Some(strsim::osa_distance(word, &candidate)).filter(|&slips| slips <= allowed)
}

/// Whether they differ only in the order of their letters, and in which are doubled.
fn same_letters(one: &str, other: &str) -> bool {
    let letters = |text: &str| {
        let mut letters = Vec::from_iter(text.to_lowercase().chars());
        letters.dedup();
        letters.sort_unstable();
        letters
    };
    letters(one) == letters(other)
}

/// The most candidates that a question names.
const MOST_NAMED: usize = 3;
/// With one letter changed, a word this short is often another word.
const SHORT_WORD: usize = 4;
const MOST_SLIPS: usize = 3;
/// Comparing two words takes time in proportion to the product of their lengths.
const LONGEST_WORD: usize = 100;

#[cfg(test)]
mod tests {
    use super::{NearMiss, closest};

    #[test]
    fn only_one_slip_from_only_one_name_is_sure() {
        let names = ["Sunday", "Tim", "green", "cart", "coat", "July 16"];
        let is_sure = |name| NearMiss::of_name(name, names).unwrap().is_sure;
        assert_eq!(["gren", "Tmi", "Sundy"].map(is_sure), [true; 3]);
        assert_eq!(["Monday", "Tom", "cat", "July 14"].map(is_sure), [false; 4]);
    }

    #[test]
    fn an_english_word_is_no_slip_for_a_keyword() {
        let near = |word| NearMiss::of_word(word, ["says", "lies", "after", "could"]).is_some();
        assert_eq!(["syas", "aftr"].map(near), [true; 2]);
        assert_eq!(["pays", "lives", "latter", "would"].map(near), [false; 4]);
    }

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
