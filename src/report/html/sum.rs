//! A cryptarithm set out in columns, with each digit written under its letter once it is found.

use askama::Template;
use askama::filters::HtmlSafe;

use super::cell::AnswerCell;
use super::marks::Marks;

#[derive(Template)]
#[template(path = "sum.html", config = "src/report/html/askama.toml")]
pub struct ColumnSum {
    /// The last is the total. A short word starts with empty places.
    rows: Vec<Vec<Option<(char, AnswerCell)>>>,
}

impl HtmlSafe for ColumnSum {}

impl ColumnSum {
    /// None if a word has anything in it that is no letter of the puzzle.
    pub fn new(marks: &Marks, words: &[String]) -> Option<Self> {
        let model = marks.model;
        let place = |letter: char| {
            let mut letters = model
                .cryptarithms
                .letters
                .iter()
                .map(|&it| &model.unknowns[it]);
            let unknown = letters.find(|it| it.name.chars().eq([letter]))?;
            let cell = AnswerCell::of(marks, unknown.elements[0].var);
            Some(Some((letter, cell.without_options())))
        };
        let width = words.iter().map(|word| word.chars().count()).max()?;
        let row = |word: &String| {
            let padding = (word.chars().count()..width).map(|_| Some(None));
            padding.chain(word.chars().map(place)).collect()
        };
        let rows = words.iter().map(row).collect::<Option<_>>()?;
        Some(Self { rows })
    }
}
