//! All that a solver writes on: each unknown in the picture that suits it.

use askama::Template;
use askama::filters::HtmlSafe;

use super::board::BoardPicture;
use super::logic_grid::LogicGrid;
use super::marks::Marks;
use super::speakers::{SpeakerCards, is_on_cards};
use super::statement::PuzzleStatement;
use super::sum::ColumnSum;
use super::tables::{AnswerTable, SlotRow};
use crate::model::UnknownId;

/// An array with more elements than this is not drawn.
const MOST_CELLS: usize = 1000;

#[derive(Default, Template)]
#[template(path = "sheet.html", config = "src/report/html/askama.toml")]
pub struct Worksheet {
    pub grids: Vec<LogicGrid>,
    speakers: Option<SpeakerCards>,
    tables: Vec<AnswerTable>,
    boards: Vec<BoardPicture>,
    sums: Vec<ColumnSum>,
    slots: Vec<SlotRow>,
}

impl HtmlSafe for Worksheet {}

impl Worksheet {
    /// Without the logic grids, which are for working and not for the answer.
    pub fn of_answers(marks: &Marks, statement: Option<&PuzzleStatement>) -> Self {
        let model = marks.model;
        let mut sheet = Self {
            speakers: SpeakerCards::new(marks, statement.map(|it| &it.glossary)),
            tables: Vec::from_iter(model.grids.iter().map(|it| AnswerTable::new(marks, it))),
            ..Self::default()
        };
        let sums = statement.iter().flat_map(|statement| &statement.sums);
        sheet
            .sums
            .extend(sums.filter_map(|words| ColumnSum::new(marks, words)));
        let is_of_speaker = |id: UnknownId| {
            model.speaker_in(id).is_some()
                || model
                    .sharing_in(id)
                    .is_some_and(|it| is_on_cards(model, it))
        };

        let mut singles = Vec::new();
        for (id, unknown) in model.unknowns.entries() {
            match unknown.dimensions.len() {
                _ if is_of_speaker(id) || !(1..=MOST_CELLS).contains(&unknown.elements.len()) => {}
                0 => singles.push(unknown),
                1 => sheet.slots.push(SlotRow::of_list(marks, unknown)),
                _ => {
                    let printed = statement.and_then(|it| it.printed.get(&id));
                    let board = BoardPicture::new(marks, unknown, printed.map(Vec::as_slice));
                    sheet.boards.push(board);
                }
            }
        }
        if !singles.is_empty() {
            sheet.slots.insert(0, SlotRow::of_singles(marks, &singles));
        }
        sheet
    }
}
