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
    tools
        .puzzlec("explain --format json")
        .arg(puzzle)
        .read_by(|output| {
            let report = answers::json(output)?;
            Some(if report["complete"] == true {
                report["steps"].as_array()?.len().to_string()
            } else {
                String::new()
            })
        })
}

pub fn explain(corpora: &[PathBuf], tools: &Tools, tables: &mut Tables) -> Outcome {
    let (ours, [], steps) = race(explanation(&file("puzzles/einstein.puzzle"), tools), [])?;
    let work = format!(
        "`explain` on Einstein's riddle, {} steps",
        steps.parse::<usize>()?
    );
    tables.main.add(&work, ours, NO_PEER, Target::under_ms(20));
    for folder in corpora {
        let (puzzles, mut total, mut finished) = (puzzles_under(folder)?, Cost::default(), 0);
        for puzzle in &puzzles {
            let (cost, steps) = explanation(puzzle, tools).run()?;
            total = Cost {
                time: total.time + cost.time,
                memory: total.memory.max(cost.memory),
            };
            finished += usize::from(!steps.is_empty());
        }
        let work = format!(
            "`explain` on {}, {finished} of {} to the end: mean",
            name(folder),
            puzzles.len()
        );
        tables.main.add(
            &work,
            total.each(puzzles.len()),
            NO_PEER,
            Target::under_ms(50),
        );
    }
    Ok(())
}

/// The times of logic-grid, a TypeScript library, are stated and not measured. Only a JSON record has a grade.
pub fn generate(tools: &Tools, tables: &mut Tables) -> Outcome {
    let rows = [
        ("grid --size 5x5", 1000, Some(0.019), Target::under_ms(2)),
        ("grid --size 8x8", 50, Some(1.07), Target::under_ms(100)),
        ("story", 50, None, Target::None),
    ];
    for (sort, count, logic_grid, target) in rows {
        let batch = || tools.puzzlec(&format!("generate {sort} --seed 1 --count {count}"));
        let folder = tools.scratch.path().join(sort);
        batch().arg("--out").arg(&folder).run()?;
        alone(
            tools.puzzlec("test").arg(&folder).read_by(answers::passed),
            &count.to_string(),
        )?;
        let peer = (
            logic_grid.map_or("", |_| "logic-grid (stated)"),
            logic_grid.map(Cost::stated),
        );
        for (format, grading, target) in [("text", "", target), ("jsonl", ", graded", Target::None)]
        {
            let (ours, [], _) = race(batch().arg("--format").arg(format), [])?;
            tables.main.add(
                &format!("`generate {sort}`, {count} puzzles{grading}: each"),
                ours.each(count),
                peer,
                target,
            );
        }
    }
    Ok(())
}
