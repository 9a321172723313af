//! The rows for stories with hints, lies and numbers without end.

use crate::Outcome;
use crate::folders::{name, puzzles_under};
use crate::programs::{Programs, file};
use crate::race::race;
use crate::table::{Peer, Tables, Target};

/// No peer reads these. Their `expect` lines check the answers.
pub fn samples(programs: &Programs, tables: &mut Tables) -> Outcome {
    let mut costs = Vec::new();
    for puzzle in puzzles_under(&file("tests/bench/knowledge"))? {
        let cost = race(programs.puzzlec("run").arg(&puzzle), [])?.ours;
        costs.push((name(&puzzle), cost));
    }

    let count = costs.len();
    let (slowest, by_time) = costs
        .iter()
        .max_by_key(|(_, cost)| cost.time)
        .ok_or("no stories")?;
    let (largest, by_memory) = costs
        .iter()
        .max_by_key(|(_, cost)| cost.memory)
        .ok_or("no stories")?;

    let work = format!("the slowest of {count} stories with hints, lies or no bound, {slowest}");
    tables
        .main
        .add(&work, *by_time, Peer::None, Target::under_ms(5000));
    let work = format!("the largest of those, {largest}");
    tables
        .main
        .add(&work, *by_memory, Peer::None, Target::UnderMib(950.0));
    Ok(())
}
