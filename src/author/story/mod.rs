//! Making stories like Cheryl's birthday: keep a dialogue, and search for a table that fits it.

mod english;
mod penalty;
mod search;
mod speech;
mod table;

use std::ops::RangeInclusive;

use super::assignment;
use super::puzzle::{Generate, GeneratedPuzzle};
use super::refusal::{bad_request, not_generated};
use super::rng::Rng;
use super::text::{compile_generated, formatted, without_answer};
use crate::compile::Compiled;
use crate::control::{Control, Stop};
use crate::diagnostic::Advice;
use crate::model::{ExprId, StepKind, StoryStep, Value};
use crate::prose::counted;
use crate::wording::Wording;
use table::{IndexRow, TableTemplate};

/// The most rows that a table may be asked to have.
pub const MOST_ROWS: usize = 100;
/// A file's table may grow to twice its rows, or to so many if that is more.
const ROOM_TO_GROW: usize = 20;
/// The most work that the search for one table may take.
const WORK: u64 = 500_000_000;

const CHERYL: &str = r#"puzzle "Cheryl's birthday"

domain date(month, day): May 15
unknown birthday in date

Albert sees month of birthday
Bernard sees day of birthday

Albert: not know, knows Bernard not know
Bernard: initially not know, know
Albert: know

ask "When is Cheryl's birthday?": birthday
"#;
const CHERYLS_USUAL_ROWS: usize = 10;
/// Three dates must reach the last line, each with a day that the first line makes unique, and the
/// second line removes two.
const CHERYLS_FEWEST_ROWS: usize = 8;
const MONTHS: &str =
    "January February March April May June July August September October November December";

/// Makes new tables for one dialogue.
pub struct StoryTableGenerator {
    table: TableTemplate,
    /// The number of rows, from the one that is preferred to the most that will do.
    rows: RangeInclusive<usize>,
    dialogue: Dialogue,
}

/// Cheryl's dialogue has an introduction of its own.
#[derive(Clone, Copy)]
enum Dialogue {
    Cheryls,
    FromFile,
}

impl StoryTableGenerator {
    /// Cheryl's dialogue, over any dates.
    pub fn cheryl(rows: Option<usize>, control: &Control) -> Result<Self, Stop> {
        let rows = rows.unwrap_or(CHERYLS_USUAL_ROWS);
        if rows < CHERYLS_FEWEST_ROWS {
            let message = format!(
                "every line of Cheryl's dialogue can matter only with at least \
                 {CHERYLS_FEWEST_ROWS} dates"
            );
            return Err(bad_request(message, Advice::MoreRows));
        }

        let months = MONTHS.split(' ').map(|month| Value::Name(month.to_owned()));
        let days = (1..=28).map(Value::Number);
        let table = TableTemplate::of(&compile_generated(CHERYL, control)?)?;
        Ok(Self {
            table: table.with_values([months.collect(), days.collect()]),
            rows: rows..=rows,
            dialogue: Dialogue::Cheryls,
        })
    }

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

        Ok(Self {
            table,
            rows,
            dialogue: Dialogue::FromFile,
        })
    }

    fn find_rows(&self, seed: u64, control: &Control) -> Result<Vec<IndexRow>, Stop> {
        let budgeted = control.with_budget(WORK);
        match search::find_rows(&self.table, &self.rows, &mut Rng::new(seed), &budgeted) {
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

        let english = english::describe(&file, self.table.listing(&rows), self.dialogue);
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

/// Whether a step is a `sees` line.
fn is_sighting(step: &StoryStep) -> bool {
    matches!(step.kind, StepKind::See(_))
}
