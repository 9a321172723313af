//! A generated puzzle, to hand out.

use super::run::title;
use super::solution::solution;
use crate::author::GeneratedPuzzle;
use crate::markup::{Inline, Markup, Tag};

pub fn handout(puzzle: &GeneratedPuzzle, with_answer: bool) -> Markup {
    let seed = Inline::new(Tag::Aside, format!("(Seed {})", puzzle.seed));
    let mut paragraphs = vec![english(puzzle), seed.into()];
    if with_answer {
        paragraphs.push(Inline::new(Tag::Heading, "Answer").into());
        paragraphs.push(solution(&puzzle.model, &puzzle.solution));
    }
    Markup::paragraphs(paragraphs)
}

/// The puzzle alone.
pub fn english(puzzle: &GeneratedPuzzle) -> Markup {
    let english = &puzzle.english;
    let numbered = |(number, clue): (usize, &String)| {
        let label = Inline::new(Tag::Clue, format!("{number}."));
        (label, Inline::from(" ").text(clue))
    };
    let clues = (1..).zip(&english.clues).map(numbered);
    Markup::paragraphs([
        title(&puzzle.model),
        lines(&english.scene),
        lines(&english.lists).indented(2),
        lines(&english.figure).indented(2),
        lines(&english.notes),
        Markup::definitions(clues),
        Inline::from(english.question.as_str()).into(),
    ])
}

fn lines(lines: &[String]) -> Markup {
    lines
        .iter()
        .map(|line| Inline::from(line.as_str()))
        .collect()
}
