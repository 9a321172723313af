//! Running a program, timing it and reading its answer.

use std::ffi::OsStr;
use std::io::{Read, Seek};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use wait4::Wait4;

use crate::Outcome;

/// Whether every time is CPU time, and not wall time.
pub static USES_CPU_TIME: AtomicBool = AtomicBool::new(false);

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

    /// How many times as fast this is as another.
    pub fn speedup_over(self, other: Self) -> f64 {
        other.time.div_duration_f64(self.time)
    }

    /// With the greatest memory of any.
    pub fn geometric_mean(costs: &[Self]) -> Self {
        let logarithms = costs.iter().map(|cost| cost.time.as_secs_f64().ln());
        let mean = logarithms.sum::<f64>() / costs.len() as f64;
        Self {
            memory: costs.iter().filter_map(|cost| cost.memory).max(),
            ..Self::stated(mean.exp())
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

/// Reads an answer from what a program printed, in a form that is the same for all its peers.
pub type AnswerReader = fn(&str) -> Option<String>;

/// A command line, and how to read its answer.
pub struct Program {
    pub command: Command,
    successes: &'static [i32],
    reader: AnswerReader,
}

impl Program {
    pub fn new(name: impl AsRef<OsStr>) -> Self {
        let mut command = Command::new(name);
        command.stdin(Stdio::null()).stdout(Stdio::piped());
        Self {
            command,
            successes: &[0],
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

    pub fn succeeding_with(self, successes: &'static [i32]) -> Self {
        Self { successes, ..self }
    }

    pub fn read_by(self, reader: AnswerReader) -> Self {
        Self { reader, ..self }
    }

    /// Runs it once, and gives its answer.
    pub fn run(&mut self) -> Outcome<(Cost, String)> {
        let mut errors = tempfile::tempfile()?;
        self.command.stderr(errors.try_clone()?);

        let start = Instant::now();
        let spawned = self.command.spawn();
        let mut child = spawned.map_err(|error| format!("{:?}: {error}", self.command))?;
        let stdout = child.stdout.take().ok_or("there is no pipe")?;
        let mut output = std::io::read_to_string(stdout)?;
        let ended = child.wait4()?;
        let cost = Cost {
            time: if USES_CPU_TIME.load(Ordering::Relaxed) {
                ended.rusage.utime + ended.rusage.stime
            } else {
                start.elapsed()
            },
            memory: Some(ended.rusage.maxrss),
        };

        let status = ended.status;
        if status
            .code()
            .is_some_and(|code| self.successes.contains(&code))
            && let Some(answer) = (self.reader)(&output)
        {
            return Ok((cost, answer));
        }

        errors.rewind()?;
        errors.read_to_string(&mut output)?;
        let command = &self.command;
        Err(format!("{command:?} gave no answer ({status}):\n{output:.2000}").into())
    }
}
