//! Numbers, lists and capitals, as they are written in a sentence.

use std::fmt::Display;

/// A whole number with its thousands marked: `24,883,200,000`.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        let starts_group = (digits.len() - index).is_multiple_of(3);
        if index > 0 && starts_group {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A number of things: `1 world`, `2,500 worlds`.
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    let plural = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

/// The English plural of a noun. One that looks plural already is left as it is.
pub fn plural(noun: &str) -> String {
    const IRREGULAR: [(&str, &str); 8] = [
        ("child", "children"),
        ("person", "people"),
        ("man", "men"),
        ("woman", "women"),
        ("wife", "wives"),
        ("thief", "thieves"),
        ("shelf", "shelves"),
        ("die", "dice"),
    ];
    let ends = |endings: &[&str]| endings.iter().any(|ending| noun.ends_with(ending));
    match IRREGULAR
        .iter()
        .find(|(one, many)| [one, many].contains(&&noun))
    {
        Some(&(_, many)) => many.to_owned(),
        None if ends(&["ss", "us", "x", "z", "ch", "sh"]) => format!("{noun}es"),
        None if ends(&["s"]) => noun.to_owned(),
        None if ends(&["y"]) && !ends(&["ay", "ey", "oy", "uy"]) => {
            format!("{}ies", &noun[..noun.len() - 1])
        }
        None => format!("{noun}s"),
    }
}

/// The endings of plurals, each with an ending that the singular may have.
const PLURAL_ENDINGS: [(&str, &str); 10] = [
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("ves", "f"),
    ("ves", "fe"),
    ("hildren", "hild"),
    ("eople", "erson"),
    ("men", "man"),
    ("Men", "Man"),
    ("zzes", "z"),
];

/// The words of which this one could be the plural.
pub fn singulars(word: &str) -> impl Iterator<Item = String> {
    PLURAL_ENDINGS.iter().filter_map(|(plural, singular)| {
        let stem = word.strip_suffix(plural)?;
        Some(format!("{stem}{singular}"))
    })
}

/// Whether two words are one noun, whatever their case and number.
pub fn same_noun(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(str::to_lowercase);
    let is_plural_of = |plural: &str, noun: &str| singulars(plural).any(|it| it == noun);
    one == other || is_plural_of(&one, &other) || is_plural_of(&other, &one)
}

/// Items with a conjunction before the last: `a, b or c`.
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [] | [_] => items.concat(),
        [rest @ .., last] => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}

/// Items with the same separator between all of them: `a, b, c`.
pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}

/// Text with a capital at its start.
pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    match characters.next() {
        Some(first) => first.to_uppercase().chain(characters).collect(),
        None => String::new(),
    }
}

/// A clause with a capital and a full stop.
pub fn sentence(clause: &str) -> String {
    capitalised(clause) + "."
}

/// Someone else's words, with a full stop unless they end as a sentence does.
pub fn full_stop(words: &str) -> String {
    let last = words.trim_end_matches(['"', '\'', '”', '’', ')']);
    let stop = if last.ends_with(['.', '!', '?', '…', '。']) {
        ""
    } else {
        "."
    };
    format!("{words}{stop}")
}

/// Someone else's words in double quotation marks, with single ones for any inside.
pub fn quoted(words: &str) -> String {
    let words = words.replace('"', "'").replace('“', "‘").replace('”', "’");
    format!("“{words}”")
}

/// The first `most` characters of a text, and then `…` if it has more.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_conjunction_comes_only_before_the_last_of_several() {
        let letters = ["a", "b", "c"];
        let lists = [0, 1, 2, 3].map(|count| list(&letters[..count], "or"));
        assert_eq!(lists, ["", "a", "a or b", "a, b or c"]);
    }

    #[test]
    fn text_is_cut_between_characters_and_only_if_it_is_too_long() {
        assert_eq!(shortened("café", 4), "café");
        assert_eq!(shortened("cafés", 4), "café…");
    }
}
