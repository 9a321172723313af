//! How well the difficulty that `audit` gives agrees with the levels of a collection.

use std::fs;
use std::path::Path;

use crate::folders::{name, puzzles_under};
use crate::programs::Programs;
use crate::{Outcome, answers};

const GRADES: [&str; 4] = ["easy", "medium", "hard", "expert"];

/// Prints Spearman's rank correlation over the puzzles whose first line ends in "level N". In order
/// of name, the first, third and so on are the half that the rating may be fitted on.
pub fn correlate(folder: &Path, programs: &Programs) -> Outcome {
    let mut pairs = Vec::new();
    for puzzle in puzzles_under(folder)? {
        if let Some(level) = level(&fs::read_to_string(&puzzle)?) {
            let audit = programs.puzzlec("audit --format json").arg(&puzzle);
            let (_, grade) = audit.succeeding_with(&[0, 1]).read_by(grade).run()?;
            pairs.push([level, grade.parse()?]);
        }
    }
    if pairs.is_empty() {
        return Ok(());
    }

    let [fitted, held_out] = [0, 1].map(|first| {
        let half: Vec<[usize; 2]> = pairs.iter().skip(first).step_by(2).copied().collect();
        spearman(&half)
    });
    println!(
        "Difficulty against the levels of {} puzzles in {}: {fitted:.2} on the first half, and \
         {held_out:.2} on the half that is held out.\n",
        pairs.len(),
        name(folder),
    );
    Ok(())
}

fn level(puzzle: &str) -> Option<usize> {
    let (_, level) = puzzle.lines().next()?.rsplit_once("level ")?;
    level.trim_end_matches('.').parse().ok()
}

fn grade(output: &str) -> Option<String> {
    let report = answers::json(output)?;
    let grade = GRADES.iter().position(|&it| report["difficulty"] == it)?;
    Some(grade.to_string())
}

fn spearman(pairs: &[[usize; 2]]) -> f64 {
    let [x, y] = [0, 1].map(|side| centred_ranks(&Vec::from_iter(pairs.iter().map(|it| it[side]))));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&x, &y) / (dot(&x, &x) * dot(&y, &y)).sqrt()
}

/// Each value's rank less the mean rank. Values that are tied share the mean of their ranks.
fn centred_ranks(values: &[usize]) -> Vec<f64> {
    let rank = |value: &usize| {
        let below = values.iter().filter(|&other| other < value).count();
        let above = values.iter().filter(|&other| other > value).count();
        (below as f64 - above as f64) / 2.0
    };
    values.iter().map(rank).collect()
}
