//! Running programs in turn, timing them and checking their answers.

use std::ffi::OsStr;
use std::io::{Read, Seek};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

use crate::Outcome;

/// Rounds go on for this long, but there are at least so many of them unless they are slow.
const USUAL_TIME: Duration = Duration::from_secs(1);
const MIN_ROUNDS: usize = 5;
const LONGEST_TIME: Duration = Duration::from_secs(10);

/// The cost of one run.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub time: Duration,
    /// The peak of resident memory, in bytes, if it was measured.
    pub memory: Option<u64>,
}

impl Cost {
    /// A figure that was measured elsewhere.
    pub fn stated(seconds: f64) -> Self {
        Self {
            time: Duration::from_secs_f64(seconds),
            memory: None,
        }
    }

    /// The share of one among so many puzzles.
    pub fn each(self, count: usize) -> Self {
        Self {
            time: self.time / count as u32,
            ..self
        }
    }
}

/// Reads an answer from what a program printed, in a form that is the same for every program in a race.
pub type Reader = fn(&str) -> Option<String>;

/// A command line, and how to read its answer.
pub struct Program {
    command: Command,
    success: i32,
    reader: Reader,
}

impl Program {
    pub fn new(name: impl AsRef<OsStr>) -> Self {
        let mut command = Command::new(name);
        command.stdin(Stdio::null()).stdout(Stdio::piped());
        Self {
            command,
            success: 0,
            reader: |_| Some(String::new()),
        }
    }

    pub fn arg(mut self, arg: impl AsRef<OsStr>) -> Self {
        self.command.arg(arg);
        self
    }

    /// Adds arguments that are parted by spaces.
    pub fn words(self, words: &str) -> Self {
        words.split_whitespace().fold(self, Self::arg)
    }

    pub fn succeeding_with(self, success: i32) -> Self {
        Self { success, ..self }
    }

    pub fn read_by(self, reader: Reader) -> Self {
        Self { reader, ..self }
    }

    /// Runs it once, and gives its answer.
    pub fn run(&mut self) -> Outcome<(Cost, String)> {
        let (mut errors, mut output) = (tempfile::tempfile()?, String::new());
        self.command.stderr(errors.try_clone()?);
        let start = Instant::now();
        let mut child = self
            .command
            .spawn()
            .map_err(|error| format!("{:?}: {error}", self.command))?;
        child
            .stdout
            .take()
            .ok_or("there is no pipe")?
            .read_to_string(&mut output)?;
        let ended = child.wait4()?;
        let cost = Cost {
            time: start.elapsed(),
            memory: Some(ended.rusage.maxrss),
        };
        if let Some(answer) =
            (self.reader)(&output).filter(|_| ended.status.code() == Some(self.success))
        {
            return Ok((cost, answer));
        }
        errors.rewind()?;
        errors.read_to_string(&mut output)?;
        Err(format!(
            "{:?} gave no answer ({}):\n{output:.2000}",
            self.command, ended.status
        )
        .into())
    }
}

/// Runs puzzlec and those of its peers that are there, one after another, round after round. Gives the median time and
/// the greatest memory of each, and puzzlec's answer, which every peer that gives one must share.
pub fn race<const N: usize>(
    ours: Program,
    peers: [Option<Program>; N],
) -> Outcome<(Cost, [Option<Cost>; N], String)> {
    let mut entrants: Vec<_> = [Some(ours)]
        .into_iter()
        .chain(peers)
        .map(|program| (program, Vec::new()))
        .collect();
    let (start, mut rounds, mut agreed) = (Instant::now(), 0, None);
    while start.elapsed()
        < if rounds < MIN_ROUNDS {
            LONGEST_TIME
        } else {
            USUAL_TIME
        }
    {
        for (program, costs) in &mut entrants {
            let Some(program) = program else { continue };
            let (cost, answer) = program.run()?;
            let agreed = agreed.get_or_insert_with(|| answer.clone());
            if !answer.is_empty() && answer != *agreed {
                return Err(format!(
                    "{:?} answers {answer}, but puzzlec {agreed}",
                    program.command
                )
                .into());
            }
            costs.push(cost);
        }
        rounds += 1;
    }
    let mut typical = entrants.into_iter().map(|(_, mut costs)| {
        costs.sort_by_key(|cost| cost.time);
        Some(Cost {
            time: costs.get(costs.len() / 2)?.time,
            memory: costs.iter().map(|cost| cost.memory).max()?,
        })
    });
    let ours = typical.next().flatten().ok_or("no round was run")?;
    Ok((
        ours,
        std::array::from_fn(|_| typical.next().flatten()),
        agreed.unwrap_or_default(),
    ))
}

/// The cost of puzzlec alone, which must give this answer.
pub fn alone(ours: Program, expected: &str) -> Outcome<Cost> {
    match race(ours, [])? {
        (cost, [], answer) if answer == expected => Ok(cost),
        (.., answer) => Err(format!("puzzlec answers {answer}, where {expected} is right").into()),
    }
}
