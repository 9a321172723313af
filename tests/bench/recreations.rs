//! The rows for pencil puzzles and for optimisation, each solved and proved beside its clingo twin.

use crate::folders::{name, puzzles_under};
use crate::programs::{Programs, clingo, file};
use crate::race::race;
use crate::table::{Peer, Tables, Target};
use crate::{Outcome, answers};

pub fn recreations(programs: &Programs, tables: &mut Tables) -> Outcome {
    for puzzle in puzzles_under(&file("tests/bench/recreations"))? {
        let ours = programs.puzzlec("run --format json").arg(&puzzle);
        let twin = clingo(&puzzle.with_extension("lp"), 0);
        let clingo = twin.map(|twin| twin.arg("--quiet").read_by(clingo_result));
        let race = race(ours.read_by(result), [clingo])?;
        let peer = Peer::Named("clingo", race.peers[0]);
        let work = format!("{}, solved and proved", name(&puzzle));
        tables.main.add(&work, race.ours, peer, Target::Faster(1.0));
    }
    Ok(())
}

/// The proved optimum, if there is an objective, and otherwise the number of solutions.
fn result(output: &str) -> Option<String> {
    match answers::json(output)?.get("optima") {
        Some(optima) => (optima[0]["proved"] == true).then(|| optima[0]["value"].to_string()),
        None => answers::count(output),
    }
}

/// The same from clingo's summary, in which a maximum is a negative cost.
fn clingo_result(output: &str) -> Option<String> {
    let field = |name: &str| output.lines().rfind(|line| line.starts_with(name));
    let line = field("Optimization").or_else(|| field("Models"))?;
    Some(line.rsplit([' ', '-']).next()?.to_owned())
}
