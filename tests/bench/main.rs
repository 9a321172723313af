//! The benchmark: puzzlec beside each peer that is installed, as whole processes, with the answers
//! checked. `docs/performance.md` tells how to run it and how it measures.

mod answers;
mod difficulty;
mod facts;
mod folders;
mod knowledge;
mod liars;
mod natural;
mod process;
mod programs;
mod race;
mod recreations;
mod setting;
mod stories;
mod table;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::Ordering;

use clap::{Parser, ValueEnum};

use crate::folders::Folders;
use crate::programs::Programs;
use crate::table::Tables;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// Time puzzlec beside its peers, and print Markdown tables
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench peers --")]
struct Args {
    /// More puzzles: grids, if each has a clingo program of the same name beside it, and otherwise
    /// a corpus
    folders: Vec<PathBuf>,
    /// Run only these groups of rows, parted by commas
    #[arg(long, value_enum, value_delimiter = ',')]
    only: Vec<Group>,
    /// The binary to measure
    #[arg(long, default_value = env!("CARGO_BIN_EXE_puzzlec"))]
    binary: PathBuf,
    /// Report CPU time, user and system, which a busy machine disturbs less than wall time
    #[arg(long)]
    cpu_time: bool,
    /// Given by `cargo bench`. Under `cargo test` there is nothing to do.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Group {
    Classics,
    Grids,
    Natural,
    Corpus,
    Liars,
    Queens,
    Recreations,
    Sums,
    Stories,
    Knowledge,
    Symbolic,
    Explain,
    Difficulty,
    Generate,
}

fn main() -> Outcome<ExitCode> {
    if !std::env::args().any(|arg| arg == "--bench") {
        return Ok(ExitCode::SUCCESS);
    }
    let args = Args::parse();
    process::USES_CPU_TIME.store(args.cpu_time, Ordering::Relaxed);
    let programs = Programs::new(args.binary)?;
    let folders = Folders::classify(args.folders)?;

    let mut tables = Tables::default();
    let mut status = ExitCode::SUCCESS;
    for &group in Group::value_variants() {
        if !args.only.is_empty() && !args.only.contains(&group) {
            continue;
        }
        eprintln!("{group:?}…");
        if let Err(error) = measure(group, &folders, &programs, &mut tables) {
            eprintln!("error: {error}");
            status = ExitCode::FAILURE;
        }
    }

    print!("{tables}");
    Ok(status)
}

fn measure(group: Group, folders: &Folders, programs: &Programs, tables: &mut Tables) -> Outcome {
    match group {
        Group::Classics => {
            facts::einstein(programs, tables)?;
            stories::cheryl(programs, tables)?;
        }
        Group::Grids => {
            for folder in &folders.grids {
                facts::grids(folder, programs, tables)?;
            }
        }
        Group::Corpus => {
            for folder in &folders.corpora {
                facts::corpus(folder, programs, tables)?;
            }
        }
        Group::Natural => natural::natural(programs, tables)?,
        Group::Liars => liars::liars(programs, tables)?,
        Group::Queens => facts::queens(programs, tables)?,
        Group::Recreations => recreations::recreations(programs, tables)?,
        Group::Sums => stories::sums(programs, tables)?,
        Group::Stories => stories::two_million(programs, tables)?,
        Group::Knowledge => knowledge::samples(programs, tables)?,
        Group::Symbolic => stories::symbolic(programs, tables)?,
        Group::Explain => {
            setting::explain_einstein(programs, tables)?;
            setting::explain_grids(programs, tables)?;
            setting::large_but_easy(programs, tables)?;
            for folder in &folders.corpora {
                setting::explain_corpus(folder, programs, tables)?;
            }
        }
        Group::Difficulty => {
            for folder in &folders.corpora {
                difficulty::correlate(folder, programs)?;
            }
        }
        Group::Generate => setting::generate(programs, tables)?,
    }
    Ok(())
}
