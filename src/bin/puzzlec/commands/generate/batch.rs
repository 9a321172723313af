//! Making a batch of puzzles on every core, and delivering them in order.

use indicatif::ProgressBar;
use puzzlec::{Batch, Control, Diagnostics, Generator};

use super::BatchFlags;
use super::destination::Destination;
use crate::console::Console;
use crate::{parallel, status_line};

/// Seeds that are chosen for the user are short enough to copy by hand.
const CHOSEN_SEEDS: u64 = 1_000_000_000;

/// If it fails or is interrupted part of the way, the puzzles made so far have been delivered.
pub fn deliver(
    generator: &Generator,
    name: &str,
    flags: &BatchFlags,
    control: &Control,
    console: &Console,
) -> Result<(), Diagnostics> {
    let seed = flags.seed.unwrap_or_else(|| fastrand::u64(..CHOSEN_SEEDS));
    let mut destination = Destination::open(format!("{name}-{seed}"), flags, console)?;
    let mut batch = Batch::new(seed, flags.count);
    let bar = progress_bar(flags.count, console);

    let mut ending = Ok(());
    while ending.is_ok()
        && !console.is_closed()
        && let Some(seeds) = batch.next_seeds()
    {
        let mut take = |generated| {
            if let Some(puzzle) = batch.admit(generated)? {
                bar.suspend(|| destination.put(puzzle))?;
                bar.inc(1);
            }
            Ok(())
        };
        let make = |&seed: &u64| generator.generate(seed);
        parallel::in_order(&seeds, make, |generated| {
            if ending.is_ok() && !console.is_closed() {
                ending = take(generated);
            }
            if ending.is_err() || console.is_closed() {
                control.cancel();
            }
        });
    }
    bar.finish_and_clear();
    destination.close();
    ending
}

fn progress_bar(count: u64, console: &Console) -> ProgressBar {
    if count == 1 || !console.shows_progress() {
        return ProgressBar::hidden();
    }
    let template = "{wide_bar} {human_pos} of {human_len} puzzles, {eta} left";
    status_line::show(Some(count), template)
}
