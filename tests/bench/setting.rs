//! The rows for explaining puzzles and for making them.

use std::path::{Path, PathBuf};

use crate::facts::{name, puzzles_under};
use crate::process::{Cost, Program, alone, race};
use crate::table::{Tables, Target};
use crate::tools::{Tools, file};
use crate::{Outcome, answers};

const NO_PEER: (&str, Option<Cost>) = ("", None);

/// Answers with the number of steps, if they reach the solution.
fn explanation(puzzle: &Path, tools: &Tools) -> Program {
    tools.puzzlec("explain --format json").arg(puzzle).read_by(|output| {
        let report = answers::json(output)?;
        Some(if report["complete"] == true { report["steps"].as_array()?.len().to_string() } else { String::new() })
    })
}

pub fn explain(corpora: &[PathBuf], tools: &Tools, tables: &mut Tables) -> Outcome {
    let (ours, [], steps) = race(explanation(&file("puzzles/einstein.puzzle"), tools), [])?;
    let work = format!("`explain` on Einstein's riddle, {} steps", steps.parse::<usize>()?);
    tables.main.add(&work, ours, NO_PEER, Target::under_ms(20));
    for folder in corpora {
        let (puzzles, mut total, mut finished) = (puzzles_under(folder)?, Cost::default(), 0);
        for puzzle in &puzzles {
            let (cost, steps) = explanation(puzzle, tools).run()?;
            total = Cost { time: total.time + cost.time, memory: total.memory.max(cost.memory) };
            finished += usize::from(!steps.is_empty());
        }
        let work = format!("`explain` on {}, {finished} of {} to the end: mean", name(folder), puzzles.len());
        tables.main.add(&work, total.each(puzzles.len()), NO_PEER, Target::under_ms(50));
    }
    Ok(())
}

/// The times of logic-grid, a TypeScript library, are stated and not measured.
pub fn generate(tools: &Tools, tables: &mut Tables) -> Outcome {
    for (size, count, logic_grid, target) in [("5x5", 1000, 0.019, 2), ("8x8", 40, 1.07, 100)] {
        let batch = || tools.puzzlec(&format!("generate grid --size {size} --seed 1 --count {count}"));
        let (work, peer) =
            (format!("`generate` {count} of {size}"), ("logic-grid (stated)", Some(Cost::stated(logic_grid))));
        // A folder can be written to only once.
        let folder = tools.scratch.path().join(size);
        let (plain, _) = batch().arg("--out").arg(&folder).run()?;
        alone(tools.puzzlec("test").arg(&folder).read_by(answers::passed), &count.to_string())?;
        tables.main.add(&format!("{work}: each"), plain.each(count), peer, Target::under_ms(target));
        let records = batch().words("--format jsonl").read_by(|output| Some(output.lines().count().to_string()));
        let graded = alone(records, &count.to_string())?;
        tables.main.add(&format!("{work}, graded: each"), graded.each(count), peer, Target::None);
    }
    Ok(())
}
