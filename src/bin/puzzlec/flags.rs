//! Groups of flags that several commands share. Add one to a command with `#[command(flatten)]`.

use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use puzzlec::{Control, Puzzle};

/// The two forms of output that most commands have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
}

// The groups have plain comments, since clap would take a doc comment for the help of the command.

// Changes to a puzzle's numbers and clues that leave its file as it is.
#[derive(Args)]
pub struct ChangeFlags {
    /// Give a new value to a `let` that is a plain number
    #[arg(long, value_name = "NAME=NUMBER", value_parser = setting)]
    set: Vec<(String, i64)>,
    /// Leave out the clue with this number
    #[arg(long, value_name = "CLUE", value_delimiter = ',')]
    without: Vec<u64>,
}

impl ChangeFlags {
    pub fn apply(&self, mut puzzle: Puzzle) -> Puzzle {
        for (name, value) in &self.set {
            puzzle = puzzle.set(name, *value);
        }
        self.without.iter().copied().fold(puzzle, Puzzle::without)
    }
}

// What a `Job` may use.
#[derive(Args)]
pub struct LimitFlags {
    /// Stop after this long, and report what is known so far
    #[arg(long, value_name = "SECONDS", value_parser = seconds, display_order = 800)]
    pub timeout: Option<Duration>,
    /// The most possible worlds to list in memory
    #[arg(long, value_name = "NUMBER", default_value_t = Control::DEFAULT_MAX_WORLDS)]
    #[arg(display_order = 801)]
    pub max_worlds: usize,
}

// Whether warnings are let pass.
#[derive(Args)]
pub struct WarningFlags {
    /// Treat any warning as an error
    #[arg(long, display_order = 700)]
    deny_warnings: bool,
}

impl WarningFlags {
    pub fn apply(&self, puzzle: Puzzle) -> Puzzle {
        if self.deny_warnings {
            puzzle.deny_warnings("--deny-warnings")
        } else {
            puzzle
        }
    }
}

/// Reads one of a library's values by its name.
pub fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    choice(all, move |value| PossibleValue::new(name(value)))
}

/// The same, with a description of each value in the help.
pub fn described<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
    description: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    choice(all, move |value| {
        PossibleValue::new(name(value)).help(description(value))
    })
}

fn choice<T: Copy + Send + Sync>(
    all: &'static [T],
    offer: impl Fn(T) -> PossibleValue + Clone + Send + Sync + 'static,
) -> impl TypedValueParser<Value = T> {
    let parser = PossibleValuesParser::new(all.iter().copied().map(offer.clone()));
    parser.map(move |name| {
        let chosen = all.iter().find(|&&value| offer(value).get_name() == name);
        *chosen.expect("clap accepts only the names that it was given")
    })
}

fn setting(text: &str) -> Result<(String, i64), &'static str> {
    let Some((name, number)) = text.rsplit_once('=') else {
        return Err("write a name, `=` and a whole number, as in n=20");
    };
    let Ok(number) = number.trim().parse() else {
        return Err("what follows `=` must be a whole number");
    };
    Ok((name.trim().to_owned(), number))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse().map(Duration::try_from_secs_f64) {
        Ok(Ok(seconds)) if !seconds.is_zero() => Ok(seconds),
        _ => Err("write a number of seconds above zero, such as 10 or 0.5"),
    }
}
