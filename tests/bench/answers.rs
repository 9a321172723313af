//! Reading what the programs print. Each gives nothing if the output is not a whole answer.

use serde_json::Value;

pub fn json(output: &str) -> Option<Value> {
    serde_json::from_str(output).ok()
}

/// The words and numbers in a text, in lower case, without the punctuation in which languages differ.
pub fn words(text: &str) -> Option<String> {
    let parts = text.split(|c: char| !c.is_alphanumeric());
    let words: Vec<&str> = parts.filter(|word| !word.is_empty()).collect();
    (!words.is_empty()).then(|| words.join(" ").to_lowercase())
}

/// The values of a puzzle's first question.
pub fn first_answer(output: &str) -> Option<String> {
    let answer = &json(output)?["answers"][0];
    words(&answer["values"].to_string()).filter(|_| answer["complete"] == true)
}

pub fn count(output: &str) -> Option<String> {
    let report = json(output)?;
    (report["complete"] == true).then(|| report["solution_count"].to_string())
}

/// The only solution of a grid, as clingo's atoms.
pub fn grid(output: &str) -> Option<String> {
    let report = json(output).filter(|report| report["status"] == "unique")?;
    let rows = report["solutions"][0]["grids"][0].as_array()?;

    let mut atoms = Vec::new();
    for (place, row) in (1..).zip(rows) {
        for name in row.as_object()?.values().filter_map(Value::as_str) {
            atoms.push(format!("at({name},{place})"));
        }
    }
    Some(sorted(atoms.iter().map(String::as_str)))
}

/// The number of places in a [`grid`].
pub fn places(atoms: &str) -> usize {
    let place = |atom: &str| atom.rsplit_once(',')?.1.trim_end_matches(')').parse().ok();
    atoms.split(' ').filter_map(place).max().unwrap_or(0)
}

/// The number of solutions, as the last line of a report for a person gives it.
pub fn stated_count(output: &str) -> Option<String> {
    let closing = output.lines().last()?;
    if closing.starts_with("There is no solution") {
        return Some("0".to_owned());
    }
    if closing.starts_with("The solution is unique") {
        return Some("1".to_owned());
    }
    let (before, _) = closing.split_once(" in all")?;
    Some(before.rsplit(' ').next()?.replace(',', ""))
}

/// The number of models in clingo's summary.
pub fn clingo_count(output: &str) -> Option<String> {
    let line = output.lines().find(|line| line.starts_with("Models"))?;
    Some(line.rsplit(' ').next()?.to_owned())
}

/// The atoms of clingo's only model.
pub fn only_model(output: &str) -> Option<String> {
    if output.contains("Answer: 2") {
        return None;
    }
    let (_, rest) = output.split_once("Answer: 1")?;
    let atoms = rest.lines().nth(1)?;
    Some(sorted(atoms.split_whitespace()))
}

fn sorted<'a>(atoms: impl Iterator<Item = &'a str>) -> String {
    let mut atoms: Vec<&str> = atoms.collect();
    atoms.sort_unstable();
    atoms.join(" ")
}

/// The number of solutions that MiniZinc printed, if it searched to the end.
pub fn minizinc_count(output: &str) -> Option<String> {
    let is_complete = output.contains("==========") || output.contains("=UNSATISFIABLE=");
    let solutions = output.lines().filter(|&line| line == "----------");
    is_complete.then(|| solutions.count().to_string())
}

/// The number of files that `puzzlec test` passed, if none failed.
pub fn passed(output: &str) -> Option<String> {
    let summary = output.lines().last()?;
    let count = summary.strip_suffix(" passed, 0 failed")?;
    Some(count.replace(',', ""))
}
