//! The benchmark: puzzlec beside each peer that is installed, as whole processes, with the answers checked.
//! `docs/performance.md` tells how to run it and how it measures.

mod answers;
mod facts;
mod process;
mod setting;
mod stories;
mod table;
mod tools;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};

use crate::table::Tables;
use crate::tools::Tools;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// Time puzzlec beside its peers, and print Markdown tables
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench peers --")]
struct Args {
    /// More puzzles: grids, if each has a clingo program of the same name beside it, and otherwise a corpus
    folders: Vec<PathBuf>,
    /// Run only these groups of rows, parted by commas
    #[arg(long, value_enum, value_delimiter = ',')]
    only: Vec<Group>,
    /// The binary to measure
    #[arg(long, default_value = env!("CARGO_BIN_EXE_puzzlec"))]
    binary: PathBuf,
    /// Given by `cargo bench`. Under `cargo test` there is nothing to do.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Group {
    Classics,
    Grids,
    Corpus,
    Queens,
    Sums,
    Stories,
    Symbolic,
    Explain,
    Generate,
}

fn main() -> Outcome<ExitCode> {
    if !std::env::args().any(|arg| arg == "--bench") {
        return Ok(ExitCode::SUCCESS);
    }
    let args = Args::parse();
    let (tools, mut tables, mut status) = (
        Tools::new(args.binary)?,
        Tables::default(),
        ExitCode::SUCCESS,
    );
    let (grids, corpora) = facts::sort_folders(&args.folders)?;
    for group in Group::value_variants()
        .iter()
        .filter(|group| args.only.is_empty() || args.only.contains(group))
    {
        eprintln!("{group:?}…");
        let measured = match group {
            Group::Classics => facts::einstein(&tools, &mut tables)
                .and_then(|()| stories::cheryl(&tools, &mut tables)),
            Group::Grids => grids
                .iter()
                .try_for_each(|folder| facts::grids(folder, &tools, &mut tables)),
            Group::Corpus => corpora
                .iter()
                .try_for_each(|folder| facts::corpus(folder, &tools, &mut tables)),
            Group::Queens => facts::queens(&tools, &mut tables),
            Group::Sums => stories::sums(&tools, &mut tables),
            Group::Stories => stories::two_million(&tools, &mut tables),
            Group::Symbolic => stories::symbolic(&tools, &mut tables),
            Group::Explain => setting::explain(&corpora, &tools, &mut tables),
            Group::Generate => setting::generate(&tools, &mut tables),
        };
        if let Err(error) = measured {
            eprintln!("error: {error}");
            status = ExitCode::FAILURE;
        }
    }
    print!("{tables}");
    Ok(status)
}
