//! A generated puzzle as a handout, and as a record of a data set.

use serde_json::json;

use crate::author::{MadePuzzle, Rating};
use crate::report::json::Solution;
use crate::report::style::printable;
use crate::report::text::{paragraphs, solution};
use crate::solve::Count;

/// The puzzle in English, with no styles.
pub fn text(puzzle: &MadePuzzle, with_answer: bool) -> String {
    let answer = with_answer.then(|| {
        format!(
            "Answer\n\n{}",
            anstream::adapter::strip_str(&solution(&puzzle.model, &puzzle.solution))
        )
    });
    paragraphs([
        english(puzzle),
        format!("(Seed {})\n", puzzle.seed),
        answer.unwrap_or_default(),
    ])
}

fn english(puzzle: &MadePuzzle) -> String {
    let (telling, line) = (&puzzle.english, |text: &String| printable(text) + "\n");
    let width = telling.clues.len().to_string().len() + 1;
    let numbered = |(clue, number)| format!("{:width$} {}", format!("{number}."), line(clue));
    paragraphs([
        puzzle.model.title.iter().map(line).collect(),
        telling.scene.iter().map(line).collect(),
        telling
            .lists
            .iter()
            .map(|list| format!("  {}", line(list)))
            .collect(),
        telling.notes.iter().map(line).collect(),
        telling.clues.iter().zip(1..).map(numbered).collect(),
        line(&telling.question),
    ])
}

/// One line of JSON. Fields may be added, never changed.
pub fn record(puzzle: &MadePuzzle, rating: &Rating, with_answer: bool) -> String {
    let record = json!({
        "seed": Count(puzzle.seed.into()),
        "title": puzzle.model.title,
        "source": puzzle.source(&format!("--seed {}", puzzle.seed), with_answer),
        "text": english(puzzle),
        "solution": Solution::new(&puzzle.model, &puzzle.solution),
        "difficulty": rating.difficulty,
    });
    format!("{record}\n")
}
