//! The rows for puzzles of facts.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::process::{Cost, race};
use crate::table::{Tables, Target};
use crate::tools::{Tools, clingo, file, installed, peer_file};
use crate::{Outcome, answers};

/// The puzzles at or under a path, of which there must be some.
pub fn puzzles_under(folder: &Path) -> Outcome<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        paths.extend(
            Some(entry?.into_path())
                .filter(|path| path.extension().is_some_and(|end| end == "puzzle")),
        );
    }
    if paths.is_empty() {
        Err(format!("there is no puzzle under {}", folder.display()).into())
    } else {
        Ok(paths)
    }
}

/// The folders of grids, and the corpora. With no grids among them, the benchmark's own are used.
pub fn sort_folders(folders: &[PathBuf]) -> Outcome<(Vec<PathBuf>, Vec<PathBuf>)> {
    let (mut grids, mut corpora) = (Vec::new(), Vec::new());
    for folder in folders {
        let has_programs = puzzles_under(folder)?
            .iter()
            .all(|puzzle| puzzle.with_extension("lp").exists());
        if has_programs {
            &mut grids
        } else {
            &mut corpora
        }
        .push(folder.clone());
    }
    if grids.is_empty() {
        grids.push(file("tests/bench/grids"));
    }
    Ok((grids, corpora))
}

pub fn name(path: &Path) -> String {
    path.file_stem()
        .unwrap_or(path.as_os_str())
        .display()
        .to_string()
}

pub fn einstein(tools: &Tools, tables: &mut Tables) -> Outcome {
    let owner = |output: &str| answers::words(answers::only_model(output)?.strip_prefix("fish")?);
    let peers = [
        Some(tools.rust("empty")?),
        clingo(&peer_file("einstein.lp")).map(|clingo| clingo.read_by(owner)),
        installed("ruby").map(|ruby| ruby.arg(peer_file("einstein.rb")).read_by(answers::words)),
    ];
    let (ours, [empty, clingo, ruby], _) = race(
        tools.run("einstein", "").read_by(answers::first_answer),
        peers,
    )?;
    tables.main.add(
        "Einstein's riddle",
        ours,
        ("an empty Rust program", empty),
        Target::Within(2.0),
    );
    tables
        .main
        .add("Einstein's riddle", ours, ("clingo", clingo), Target::None);
    tables
        .main
        .add("Einstein's riddle", ours, ("Ruby", ruby), Target::None);
    Ok(())
}

pub fn grids(folder: &Path, tools: &Tools, tables: &mut Tables) -> Outcome {
    let mut results = Vec::new();
    for puzzle in puzzles_under(folder)? {
        let peer =
            clingo(&puzzle.with_extension("lp")).map(|clingo| clingo.read_by(answers::only_model));
        let (ours, [theirs], _) = race(
            tools
                .puzzlec("run --format json")
                .arg(&puzzle)
                .read_by(answers::grid),
            [peer],
        )?;
        tables.grids.add(
            &name(&puzzle),
            ours,
            ("clingo", theirs),
            Target::Faster(1.0),
        );
        results.push((name(&puzzle), ours, theirs));
    }
    let theirs: Option<Vec<Cost>> = results.iter().map(|&(.., theirs)| theirs).collect();
    let ours = geometric_mean(&Vec::from_iter(results.iter().map(|&(_, ours, _)| ours)));
    let work = format!(
        "{} grids, solved and proved unique: geometric mean",
        results.len()
    );
    tables.main.add(
        &work,
        ours,
        ("clingo", theirs.as_deref().map(geometric_mean)),
        Target::Faster(8.0),
    );
    let lead = |(_, ours, theirs): &&(String, Cost, Option<Cost>)| {
        theirs.unwrap_or_default().time.div_duration_f64(ours.time)
    };
    if let Some((name, ours, theirs @ Some(_))) =
        results.iter().min_by(|a, b| lead(a).total_cmp(&lead(b)))
    {
        tables.main.add(
            &format!("the closest grid, {name}"),
            *ours,
            ("clingo", *theirs),
            Target::Faster(1.0),
        );
    }
    Ok(())
}

/// With the greatest memory of any.
fn geometric_mean(costs: &[Cost]) -> Cost {
    let mean = costs
        .iter()
        .map(|cost| cost.time.as_secs_f64().ln())
        .sum::<f64>()
        / costs.len() as f64;
    Cost {
        memory: costs.iter().filter_map(|cost| cost.memory).max(),
        ..Cost::stated(mean.exp())
    }
}

/// A corpus has no clingo programs, so Einstein's riddle stands for what one of its puzzles would cost.
pub fn corpus(folder: &Path, tools: &Tools, tables: &mut Tables) -> Outcome {
    let peer = clingo(&peer_file("einstein.lp"));
    let (ours, [theirs], passed) = race(
        tools.puzzlec("test").arg(folder).read_by(answers::passed),
        [peer],
    )?;
    let work = format!("`test` on {}, {passed} puzzles: each", name(folder));
    tables.main.add(
        &work,
        ours.each(passed.parse()?),
        ("one clingo process", theirs),
        Target::Faster(50.0),
    );
    Ok(())
}

pub fn queens(tools: &Tools, tables: &mut Tables) -> Outcome {
    let peer = installed("minizinc").map(|minizinc| {
        let all = minizinc.words("--solver gecode --all-solutions --non-unique -D n=12");
        all.arg(peer_file("queens.mzn"))
            .read_by(answers::minizinc_count)
    });
    let ours = tools
        .run("eight-queens", "--set n=12 --no-expect --count")
        .read_by(answers::count);
    let (ours, [theirs], count) = race(ours, [peer])?;
    let work = format!("`--count` on 12 queens, {count} solutions");
    tables.main.add(
        &work,
        ours,
        ("Gecode through MiniZinc", theirs),
        Target::Faster(1.0),
    );
    Ok(())
}
