//! The rows for puzzles of many kinds, each written in the obvious way, beside the faster of its
//! twins for clingo and for Gecode.

use std::fs;
use std::path::Path;

use crate::folders::{name, puzzles_under};
use crate::process::{Cost, Program};
use crate::programs::{Programs, clingo, file, installed};
use crate::race::{alone, race};
use crate::table::{Peer, Tables, Target};
use crate::{Outcome, answers};

pub fn natural(programs: &Programs, tables: &mut Tables) -> Outcome {
    let mut pairs = Vec::new();
    for puzzle in puzzles_under(&file("tests/bench/natural"))? {
        let ours = programs.puzzlec("run").arg(&puzzle);
        let peers = [clingo_twin(&puzzle)?, gecode_twin(&puzzle)?];
        let race = race(ours.read_by(answers::stated_count), peers)?;

        let named = ["clingo", "Gecode"].into_iter().zip(race.peers);
        let ran = named.filter_map(|(name, cost)| Some((name, cost?)));
        let fastest = ran.min_by_key(|(_, cost)| cost.time);
        let peer = fastest.map_or(Peer::None, |(name, cost)| Peer::Named(name, Some(cost)));
        let target = Target::Faster(1.0);
        tables.kinds.add(&name(&puzzle), race.ours, peer, target);
        pairs.extend(fastest.map(|(_, theirs)| (race.ours, theirs)));
    }

    if !pairs.is_empty() {
        let work = format!("{} puzzles of many kinds: geometric mean", pairs.len());
        let (ours, theirs): (Vec<Cost>, Vec<Cost>) = pairs.into_iter().unzip();
        let theirs = Cost::geometric_mean(&theirs);
        let peer = Peer::Named("the faster of clingo and Gecode", Some(theirs));
        let ours = Cost::geometric_mean(&ours);
        tables.main.add(&work, ours, peer, Target::Faster(4.0));
        let work = "the same, with the most memory that any takes";
        tables
            .main
            .add(work, ours, Peer::None, Target::UnderMib(256.0));
    }
    multiples(programs, tables)
}

/// Gecode gives no answer to this one in 20 s, so it has no twin.
fn multiples(programs: &Programs, tables: &mut Tables) -> Outcome {
    let ours = programs
        .puzzlec("run")
        .arg(file("tests/bench/multiples-20.puzzle"));
    let ours = alone(ours.read_by(answers::stated_count), "4")?;
    let work = "multiples of 1 to 20, up to a billion";
    tables
        .main
        .add(work, ours, Peer::None, Target::under_ms(1000));
    Ok(())
}

fn clingo_twin(puzzle: &Path) -> Outcome<Option<Program>> {
    let twin = puzzle.with_extension("lp");
    let clingo = models_wanted(&twin)?.and_then(|wanted| clingo(&twin, wanted));
    Ok(clingo.map(|it| it.arg("--quiet").read_by(answers::clingo_count)))
}

fn gecode_twin(puzzle: &Path) -> Outcome<Option<Program>> {
    let twin = puzzle.with_extension("mzn");
    let (Some(wanted), Some(minizinc)) = (models_wanted(&twin)?, installed("minizinc")) else {
        return Ok(None);
    };
    let extent = match wanted {
        0 => "--all-solutions".to_owned(),
        _ => format!("--num-solutions {wanted}"),
    };
    let minizinc = minizinc.words(&format!("--solver gecode --non-unique {extent}"));
    Ok(Some(minizinc.arg(twin).read_by(answers::minizinc_count)))
}

/// How many solutions the first line of a twin says to ask for, if there is one. 0 means all.
fn models_wanted(twin: &Path) -> Outcome<Option<u32>> {
    if !twin.exists() {
        return Ok(None);
    }
    let text = fs::read_to_string(twin)?;
    let stated = text
        .lines()
        .next()
        .and_then(|it| it.strip_prefix("% models: "));
    let stated = stated.ok_or_else(|| format!("{} must start `% models: N`", twin.display()))?;
    Ok(Some(stated.parse()?))
}
