//! The rows for explaining puzzles and for making them.

use std::path::Path;

use crate::folders::{name, puzzles_under};
use crate::process::{Cost, Program};
use crate::programs::{Programs, file};
use crate::race::{alone, race};
use crate::table::{Peer, Tables, Target};
use crate::{Outcome, answers};

fn explanation(puzzle: &Path, programs: &Programs) -> Program {
    let explain = programs.puzzlec("explain --format json");
    explain.arg(puzzle).read_by(steps_to_solution)
}

/// The number of steps; or an empty answer, if they do not reach the solution.
fn steps_to_solution(output: &str) -> Option<String> {
    let report = answers::json(output)?;
    if report["complete"] != true {
        return Some(String::new());
    }
    Some(report["steps"].as_array()?.len().to_string())
}

pub fn explain_einstein(programs: &Programs, tables: &mut Tables) -> Outcome {
    let race = race(explanation(&file("puzzles/einstein.puzzle"), programs), [])?;
    let steps: usize = race.answer.parse()?;

    let work = format!("`explain` on Einstein's riddle, {steps} steps");
    let target = Target::under_ms(20);
    tables.main.add(&work, race.ours, Peer::None, target);
    Ok(())
}

/// The slowest to explain of the grids up to 12×12.
pub fn explain_grids(programs: &Programs, tables: &mut Tables) -> Outcome {
    let mut grids = puzzles_under(&file("tests/bench/grids"))?;
    grids.retain(|grid| name(grid).split('-').nth(1) <= Some("12x12"));
    let mut results = Vec::new();
    for grid in &grids {
        let explain = programs.puzzlec("explain").arg(grid);
        let (cost, _) = explain.read_by(reaches_the_end).run()?;
        results.push((cost, name(grid)));
    }

    let slowest = results.into_iter().max_by_key(|(cost, _)| cost.time);
    let (cost, grid) = slowest.ok_or("there is no grid")?;
    let work = format!(
        "`explain` to the end of {} grids: the slowest, {grid}",
        grids.len()
    );
    tables
        .main
        .add(&work, cost, Peer::None, Target::under_ms(5000));
    Ok(())
}

fn reaches_the_end(output: &str) -> Option<String> {
    output.contains("the solution is unique").then(String::new)
}

pub fn large_but_easy(programs: &Programs, tables: &mut Tables) -> Outcome {
    for puzzle in puzzles_under(&file("tests/bench/explain"))? {
        for (command, milliseconds) in [("explain", 1000), ("audit", 1000), ("hint", 200)] {
            let race = race(programs.puzzlec(command).arg(&puzzle), [])?;
            let work = format!("`{command}` on {}", name(&puzzle));
            let target = Target::under_ms(milliseconds);
            tables.main.add(&work, race.ours, Peer::None, target);
        }
    }
    Ok(())
}

pub fn explain_corpus(folder: &Path, programs: &Programs, tables: &mut Tables) -> Outcome {
    let puzzles = puzzles_under(folder)?;
    let mut total = Cost::default();
    let mut finished = 0;
    for puzzle in &puzzles {
        let (cost, steps) = explanation(puzzle, programs).run()?;
        total.time += cost.time;
        total.memory = total.memory.max(cost.memory);
        finished += usize::from(!steps.is_empty());
    }

    let corpus = name(folder);
    let count = puzzles.len();
    let work = format!("`explain` on {corpus}, {finished} of {count} to the end: mean");
    let mean = total.each(count);
    let target = Target::under_ms(50);
    tables.main.add(&work, mean, Peer::None, target);
    Ok(())
}

/// The times of logic-grid, a TypeScript library, are stated and not measured.
pub fn generate(programs: &Programs, tables: &mut Tables) -> Outcome {
    let rows = [
        ("grid --size 5x5", 1000, Some(0.019), Target::under_ms(2)),
        ("grid --size 8x8", 50, Some(1.07), Target::under_ms(100)),
        ("grid --theme station", 500, None, Target::under_ms(10)),
        ("story", 500, None, Target::under_ms(10)),
        ("liars", 500, None, Target::under_ms(10)),
        ("letters", 200, None, Target::under_ms(10)),
    ];
    for (request, count, logic_grid_seconds, target) in rows {
        let batch = || programs.puzzlec(&format!("generate {request} --seed 1 --count {count}"));

        // The puzzles must pass their own `expect`s before their times count.
        let folder = programs.scratch.path().join("generated").join(request);
        batch().arg("--out").arg(&folder).run()?;
        let test = programs.puzzlec("test").arg(&folder);
        alone(test.read_by(answers::passed), &count.to_string())?;

        // Only a JSON record has a grade.
        let formats = [("text", "", target), ("jsonl", ", graded", Target::None)];
        for (format, grading, target) in formats {
            let race = race(batch().arg("--format").arg(format), [])?;
            let work = format!("`generate {request}`, {count} puzzles{grading}: each");
            let peer = Peer::stated("logic-grid (stated)", logic_grid_seconds);
            tables.main.add(&work, race.ours.each(count), peer, target);
        }
    }
    Ok(())
}
