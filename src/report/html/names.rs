//! Labels for a place that has little room.

use rustc_hash::FxHashSet;
use unicode_width::UnicodeWidthStr;

use crate::prose::shortened;

/// The most characters in a label, unless more are needed to tell it from another.
const LONGEST: usize = 20;
/// The width of a letter in a wide typeface, in ems.
const LETTER: f64 = 0.62;

/// A label for each of some names, no two of them alike unless the names are.
pub fn labels(names: &[String]) -> Vec<String> {
    let fits = |name: &String| name.chars().count() <= LONGEST;
    if names.iter().all(fits) {
        return names.to_vec();
    }
    let by_start = |name: &String| shortened(name, LONGEST);
    let ways = [
        names.iter().map(by_start).collect(),
        without_shared_words(names).iter().map(by_start).collect(),
        names.iter().map(|name| by_ends(name)).collect(),
        without_shared_words(names),
    ];
    let all_differ = |labels: &Vec<String>| FxHashSet::from_iter(labels).len() == labels.len();
    ways.into_iter()
        .find(all_differ)
        .unwrap_or_else(|| names.to_vec())
}

/// About how many ems the widest of some labels takes.
pub fn widest(labels: impl IntoIterator<Item = impl AsRef<str>>) -> f64 {
    let widths = labels.into_iter().map(|label| label.as_ref().width());
    widths.max().unwrap_or(0) as f64 * LETTER
}

/// With "…" for the middle of a name that is too long.
fn by_ends(name: &str) -> String {
    let letters: Vec<char> = name.chars().collect();
    if letters.len() <= LONGEST {
        return name.to_owned();
    }
    let start = String::from_iter(&letters[..LONGEST / 2]);
    let end = String::from_iter(&letters[letters.len() - LONGEST / 2..]);
    format!("{start}…{end}")
}

/// With "…" for the words that all of them start with.
fn without_shared_words(names: &[String]) -> Vec<String> {
    let is_shared = |&end: &usize| names.iter().all(|name| name.starts_with(&names[0][..end]));
    let word_ends = names[0].match_indices(' ').map(|(at, _)| at + 1);
    match word_ends.take_while(is_shared).last() {
        Some(end) => names.iter().map(|it| format!("…{}", &it[end..])).collect(),
        None => names.to_vec(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labelled(names: [&str; 2]) -> Vec<String> {
        labels(&names.map(String::from))
    }

    #[test]
    fn long_names_are_never_shortened_until_they_are_alike() {
        let starts = ["Bartholomew Higginson the Younger", "Bo"];
        assert_eq!(labelled(starts), ["Bartholomew Higginso…", "Bo"]);
        let ends = [
            "The Royal Society of Painters",
            "The Royal Society of Potters",
        ];
        assert_eq!(labelled(ends), ["…Painters", "…Potters"]);
        let one_word = [
            "Donaudampfschifffahrtskapitän",
            "Donaudampfschifffahrtsmatrose",
        ];
        assert_eq!(
            labelled(one_word),
            ["Donaudampf…rtskapitän", "Donaudampf…rtsmatrose"]
        );
    }
}
