//! New tables for the dialogue of a user's file, which may say anything. Each table that is tried is
//! compiled and played.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::penalty::Penalty;
use super::table::{IndexRow, TableTemplate};
use super::{MOST_ROWS, english, is_sighting, search};
use crate::author::assignment;
use crate::author::puzzle::{Generate, GeneratedPuzzle};
use crate::author::refusal::{bad_request, not_generated};
use crate::author::rng::Rng;
use crate::author::text::{compile_generated, formatted, without_answer};
use crate::compile::Compiled;
use crate::control::{Control, Stop};
use crate::diagnostic::Advice;
use crate::model::ExprId;
use crate::prose::counted;
use crate::wording::Wording;

/// A file's table may grow to twice its rows, or to so many if that is more.
const ROOM_TO_GROW: usize = 20;
/// The most tables that are tried for one puzzle.
const TRIES: usize = 30_000;
/// The most work that the search for one table may take.
const WORK: u64 = 500_000_000;

/// Makes new tables for one dialogue.
pub struct StoryTableGenerator {
    table: TableTemplate,
    /// The number of rows, from the one that is preferred to the most that will do.
    rows: RangeInclusive<usize>,
}

impl StoryTableGenerator {
    /// The dialogue of a file that has no errors, over the cells of its table. By default the new
    /// table has as many rows or, failing that, more.
    pub fn from_file(
        file: &Compiled,
        rows: Option<usize>,
        control: &Control,
    ) -> Result<Self, Stop> {
        if file.model.story.iter().all(is_sighting) {
            let message = "this file has no dialogue to fit a table to";
            let help = "add what the speakers say, as in `Albert: not know`; \
                        for a grid, use `puzzlec generate grid`";
            return Err(bad_request(message, help));
        }

        let table = TableTemplate::of(&without_answer(file, control)?)?;
        let possible = table.possible_rows().min(MOST_ROWS);
        let rows = match rows {
            Some(rows) if rows > possible => {
                let message = format!("this table can have at most {}", counted(possible, "row"));
                return Err(bad_request(message, Advice::FewerRows));
            }
            Some(rows) => rows..=rows,
            None => {
                let fewest = table.written_rows.min(possible);
                let most = (2 * fewest).max(ROOM_TO_GROW).min(possible);
                fewest..=most
            }
        };

        Ok(Self { table, rows })
    }

    fn find_rows(&self, seed: u64, control: &Control) -> Result<Vec<IndexRow>, Stop> {
        let budgeted = control.with_budget(WORK);
        let mut judged: FxHashMap<Vec<IndexRow>, Penalty> = FxHashMap::default();
        let judge = |rows: &[IndexRow]| {
            if let Some(&penalty) = judged.get(rows) {
                return Ok(penalty);
            }
            let penalty = Penalty::of(&self.table.text(rows), &budgeted)?;
            judged.insert(rows.to_vec(), penalty);
            Ok(penalty)
        };

        match search::find_rows(&self.table, &self.rows, TRIES, &mut Rng::new(seed), judge) {
            Ok(Some(rows)) => Ok(rows),
            Ok(None) => Err(self.no_table()),
            // It was the budget that ran out, and not the caller's patience.
            Err(Stop::Cancelled) if !control.is_cancelled() => Err(self.no_table()),
            Err(stop) => Err(stop),
        }
    }

    fn no_table(&self) -> Stop {
        let mut size = counted(self.rows.end(), "row");
        if self.rows.start() != self.rows.end() {
            size = format!("{} to {size}", self.rows.start());
        }
        let message = format!(
            "no table of {size} was found for which this dialogue has one answer, \
             and every line matters"
        );
        not_generated(message, Advice::OtherRows)
    }
}

impl Generate for StoryTableGenerator {
    fn generate(&self, seed: u64, control: &Control) -> Result<GeneratedPuzzle, Stop> {
        let rows = self.find_rows(seed, control)?;
        let body = formatted(&self.table.text(&rows))?;
        let file = compile_generated(&body, control)?;

        let model = &file.model;
        let solution = assignment::find(model, ExprId::TRUE, control)?;
        let solution = solution.expect("it has been solved before");
        let wording = Wording::new(model);
        let fact = |var| assignment::code(model, &wording, var, &solution);
        let answer = model.vars.ids().map(fact).collect();

        let english = english::describe(&file, self.table.listing(&rows));
        Ok(GeneratedPuzzle {
            seed,
            body,
            answer,
            model: file.model,
            solution,
            english,
        })
    }
}
