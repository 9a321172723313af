//! Lists and counts in English.

/// `a`, `a or b`, `a, b or c`, with "or" as the `conjunction`.
pub fn list(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// `1 place`, `2 places`.
pub fn counted(count: impl ToString, noun: &str) -> String {
    let count = count.to_string();
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}
