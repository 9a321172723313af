//! What clap prints in place of a command: the help, the version, or what is wrong with the call.
//!
//! Left to itself, clap would not heed `--color`, notice a failed write, or hide an escape byte.

use std::env;
use std::ffi::OsString;

use clap::{ColorChoice, Parser, ValueEnum};
use puzzlec::words::printable;

use crate::Cli;
use crate::console::Console;
use crate::exit::{Failure, Finished};

pub struct Usage {
    pub color: ColorChoice,
    reply: clap::Error,
}

impl Usage {
    /// Reads the arguments again, since clap stopped at `--help` or at the first mistake.
    pub fn new(reply: clap::Error) -> Self {
        let shown = |arg: OsString| printable(&arg.to_string_lossy()).into_owned();
        let mut args: Vec<String> = env::args_os().map(shown).collect();
        let mut color = ColorChoice::Auto;
        while let Some(choice) = take_color(&mut args) {
            color = choice;
        }
        let reply = Cli::try_parse_from(args).err().unwrap_or(reply);
        Self { color, reply }
    }

    pub fn show(&self, console: &Console) -> Finished {
        if self.reply.use_stderr() {
            console.note_styled(&self.reply.render());
            Err(Failure::Mistake)
        } else {
            console.print_styled(&self.reply.render());
            Ok(())
        }
    }
}

/// Removes the first `--color WHEN` or `--color=WHEN`, unless it is a mistake.
fn take_color(args: &mut Vec<String>) -> Option<ColorChoice> {
    let mut flags = args.iter().take_while(|arg| *arg != "--");
    let at = flags.position(|arg| arg.split('=').next() == Some("--color"))?;
    let (when, last) = match args[at].split_once('=') {
        Some((_, when)) => (when, at),
        None => (args.get(at + 1)?.as_str(), at + 1),
    };
    let choice = ColorChoice::from_str(when, false).ok()?;
    args.drain(at..=last);
    Some(choice)
}
