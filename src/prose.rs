//! Numbers and lists as they are written in a sentence.

use std::fmt::Display;

/// A whole number with its thousands marked: `24,883,200,000`.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        text.extend((index > 0 && (digits.len() - index).is_multiple_of(3)).then_some(','));
        text.push(digit);
    }
    text
}

/// A number of things: `1 world`, `2,500 worlds`.
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// Items with a conjunction before the last: `a, b or c`.
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [rest @ .., last] if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// Text with a capital at its start.
pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(characters)
        .collect()
}
