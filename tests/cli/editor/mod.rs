//! `fmt`, `lsp`, `run --watch`, `completions` and `man`.

mod client;
mod fmt;
mod lsp;
mod process;
mod protocol;
mod shell;
mod watch;

/// A puzzle that no back end finishes within a test, since it must count the solutions one by one.
pub const ENDLESS: &str = "\
unknown x[1..40] in 1..40
distinct(x), distinct(x[i] + i for i in 1..40), distinct(x[i] - i for i in 1..40)
expect 1000000000000000000 solutions
";
