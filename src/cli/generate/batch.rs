//! Making a series of puzzles on every core, and delivering them in order.

use std::slice;

use indicatif::{ProgressBar, ProgressStyle};

use super::outlet::Outlet;
use super::{Format, Order};
use crate::author::{MadePuzzle, Maker, Series};
use crate::cli::console::Console;
use crate::cli::parallel;
use crate::control::{Control, Stop};
use crate::report::author::generated;
use crate::report::html;

/// Seeds that are chosen for the user are short enough to copy by hand.
const CHOSEN_SEEDS: u64 = 1_000_000_000;

/// If it fails part of the way, the puzzles made so far have been delivered.
pub fn deliver(
    maker: &dyn Maker,
    name: &str,
    order: &Order,
    control: &Control,
    console: &Console,
) -> Result<(), Stop> {
    let seed = order.seed.unwrap_or_else(|| fastrand::u64(..CHOSEN_SEEDS));
    let stem = format!("{name}-{seed}");
    let mut outlet = Outlet::open(&stem, order, console)?;
    let (mut series, bar) = (
        Series::new(seed, order.count),
        progress_bar(order.count, console),
    );
    let make = |&seed: &u64| {
        control.advance(1)?;
        let puzzle = maker.make(seed, control)?;
        Ok((written(&puzzle, order, control)?, puzzle))
    };
    let mut take = |series: &mut Series, made: Result<(String, MadePuzzle), Stop>| {
        if series.admits(made.as_ref().map(|(_, puzzle)| puzzle))? {
            bar.suspend(|| made.and_then(|(text, puzzle)| outlet.put(text, puzzle)))?;
            bar.inc(1);
        }
        Ok(())
    };
    let mut ending = Ok(());
    while let seeds @ [_, ..] = &series.seeds()[..]
        && !control.is_cancelled()
    {
        parallel::in_order(seeds, make, |made| {
            if ending.is_ok() && !console.is_closed() {
                ending = take(&mut series, made);
            }
            if ending.is_err() || console.is_closed() {
                control.cancel();
            }
        });
    }
    bar.finish_and_clear();
    let is_cut_short = !series.seeds().is_empty() && !console.is_closed();
    outlet.close().and(ending).and(if is_cut_short {
        Err(Stop::Cancelled)
    } else {
        Ok(())
    })
}

fn written(puzzle: &MadePuzzle, order: &Order, control: &Control) -> Result<String, Stop> {
    let with_answer = !order.no_answer;
    Ok(match order.format {
        Format::Puzzle => puzzle.source(&format!("--seed {}", puzzle.seed), with_answer),
        Format::Text => generated::text(puzzle, with_answer),
        Format::Html => html::handout(slice::from_ref(puzzle), with_answer),
        Format::Jsonl => generated::record(puzzle, &puzzle.rate(control)?, with_answer),
    })
}

fn progress_bar(count: u64, console: &Console) -> ProgressBar {
    if count == 1 || !console.shows_progress() {
        return ProgressBar::hidden();
    }
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} puzzles, {eta} left");
    ProgressBar::new(count).with_style(style.expect("the template is valid"))
}
