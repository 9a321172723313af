//! Groups of flags that several commands share. Add one to a command with `#[command(flatten)]`.

use std::time::Duration;

use clap::{Args, ValueEnum};

use crate::compile::Changes;
use crate::diagnostic::{Code, Problem};
use crate::limits;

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
    pub set: Vec<(String, i64)>,
    /// Leave out the clue with this number
    #[arg(long, value_name = "CLUE", value_delimiter = ',')]
    pub without: Vec<u64>,
}

impl ChangeFlags {
    pub fn changes(&self) -> Changes {
        Changes {
            set: self.set.clone(),
            without: self.without.clone(),
            ..Changes::default()
        }
    }
}

// What a `Job` may use.
#[derive(Args)]
pub struct LimitFlags {
    /// Stop after this long, and report what is known so far
    #[arg(long, value_name = "SECONDS", value_parser = seconds, display_order = 800)]
    pub timeout: Option<Duration>,
    /// The most possible worlds to list in memory
    #[arg(long, value_name = "NUMBER", default_value_t = limits::DEFAULT_MAX_WORLDS, display_order = 801)]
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
    /// Adds an error, if warnings are denied and they are all that there is.
    pub fn apply(&self, diagnostics: &mut Vec<Problem>) {
        if self.deny_warnings
            && !diagnostics.is_empty()
            && !diagnostics.iter().any(Problem::is_error)
        {
            let error = Problem::new(Code::DeniedWarnings, "`--deny-warnings` allows no warning");
            diagnostics.push(error.help("mend what each warning points at, or leave out the flag"));
        }
    }
}

fn setting(text: &str) -> Result<(String, i64), &'static str> {
    let (name, number) = text
        .rsplit_once('=')
        .ok_or("write a name, `=` and a whole number, as in n=20")?;
    Ok((
        name.trim().to_owned(),
        number
            .trim()
            .parse()
            .map_err(|_| "what follows `=` must be a whole number")?,
    ))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds
        .filter(|seconds| !seconds.is_zero())
        .ok_or("write a number of seconds above zero, such as 10 or 0.5")
}
