//! The rows for puzzles of facts.

use std::path::Path;

use crate::folders::{name, puzzles_under};
use crate::process::Cost;
use crate::programs::{Programs, clingo, installed, peer_file};
use crate::race::race;
use crate::table::{Peer, Tables, Target};
use crate::{Outcome, answers};

/// In a grid with fewer places, most of the time is start-up.
const LARGE_GRID: usize = 12;

pub fn einstein(programs: &Programs, tables: &mut Tables) -> Outcome {
    let owner = |output: &str| answers::words(answers::only_model(output)?.strip_prefix("fish")?);
    let ours = programs.run("einstein", "").read_by(answers::first_answer);
    let peers = [
        Some(programs.rust("empty")?),
        clingo(&peer_file("einstein.lp"), 2).map(|clingo| clingo.read_by(owner)),
        installed("ruby").map(|ruby| ruby.arg(peer_file("einstein.rb")).read_by(answers::words)),
    ];
    let race = race(ours, peers)?;

    let [empty, clingo, ruby] = race.peers;
    let mut add = |peer, target| {
        tables
            .main
            .add("Einstein's riddle", race.ours, peer, target)
    };
    add(
        Peer::Named("an empty Rust program", empty),
        Target::Within(2.0),
    );
    add(Peer::Named("clingo", clingo), Target::None);
    add(Peer::Named("Ruby", ruby), Target::None);
    Ok(())
}

struct GridResult {
    name: String,
    places: usize,
    ours: Cost,
    clingo: Option<Cost>,
}

/// A row for each grid; and in the main table, their means and the closest of them.
pub fn grids(folder: &Path, programs: &Programs, tables: &mut Tables) -> Outcome {
    let mut results = Vec::new();
    for puzzle in puzzles_under(folder)? {
        let grid = race_grid(&puzzle, programs)?;
        let peer = Peer::Named("clingo", grid.clingo);
        let target = Target::Faster(1.0);
        tables.grids.add(&grid.name, grid.ours, peer, target);
        results.push(grid);
    }

    let (large, small) = results.iter().partition(|grid| grid.places >= LARGE_GRID);
    let large_work = format!("grids of {LARGE_GRID}×{LARGE_GRID} and up");
    add_mean(&large_work, large, Target::Faster(10.0), tables);
    add_mean("smaller grids", small, Target::None, tables);

    if let Some(grid) = closest(&results) {
        let work = format!("the closest grid, {}", grid.name);
        let peer = Peer::Named("clingo", grid.clingo);
        tables.main.add(&work, grid.ours, peer, Target::Faster(1.0));
    }
    Ok(())
}

fn add_mean(what: &str, grids: Vec<&GridResult>, target: Target, tables: &mut Tables) {
    if grids.is_empty() {
        return;
    }
    let ours: Vec<Cost> = grids.iter().map(|grid| grid.ours).collect();
    let theirs: Option<Vec<Cost>> = grids.iter().map(|grid| grid.clingo).collect();
    let work = format!("{} {what}, proved unique: geometric mean", grids.len());
    let peer = Peer::Named("clingo", theirs.as_deref().map(Cost::geometric_mean));
    tables
        .main
        .add(&work, Cost::geometric_mean(&ours), peer, target);
}

fn race_grid(puzzle: &Path, programs: &Programs) -> Outcome<GridResult> {
    let ours = programs.puzzlec("run --format json").arg(puzzle);
    let peer = clingo(&puzzle.with_extension("lp"), 2);
    let peer = peer.map(|clingo| clingo.read_by(answers::only_model));
    let race = race(ours.read_by(answers::grid), [peer])?;
    Ok(GridResult {
        name: name(puzzle),
        places: answers::places(&race.answer),
        ours: race.ours,
        clingo: race.peers[0],
    })
}

/// The grid on which our lead is the least, if clingo is installed.
fn closest(results: &[GridResult]) -> Option<&GridResult> {
    let mut leads = Vec::new();
    for grid in results {
        leads.push((grid.ours.speedup_over(grid.clingo?), grid));
    }
    let (_, grid) = leads.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(grid)
}

/// A corpus has no clingo programs, so Einstein's riddle stands for one of its puzzles.
pub fn corpus(folder: &Path, programs: &Programs, tables: &mut Tables) -> Outcome {
    let ours = programs.puzzlec("test").arg(folder);
    let peer = clingo(&peer_file("einstein.lp"), 2);
    let race = race(ours.read_by(answers::passed), [peer])?;

    let passed: usize = race.answer.parse()?;
    let work = format!("`test` on {}, {passed} puzzles: each", name(folder));
    let peer = Peer::Named("one clingo process", race.peers[0]);
    let target = Target::Faster(50.0);
    tables.main.add(&work, race.ours.each(passed), peer, target);
    Ok(())
}

pub fn queens(programs: &Programs, tables: &mut Tables) -> Outcome {
    let ours = programs.run("eight-queens", "--set n=12 --no-expect --count");
    let peer = installed("minizinc").map(|minizinc| {
        minizinc
            .words("--solver gecode --all-solutions --non-unique -D n=12")
            .arg(peer_file("queens.mzn"))
            .read_by(answers::minizinc_count)
    });
    let race = race(ours.read_by(answers::count), [peer])?;

    let work = format!("`--count` on 12 queens, {} solutions", race.answer);
    let peer = Peer::Named("Gecode through MiniZinc", race.peers[0]);
    tables.main.add(&work, race.ours, peer, Target::Faster(1.0));
    Ok(())
}
