//! Making stories like Cheryl's birthday: change a table a row at a time until the dialogue fits it.

mod english;
mod misfit;
mod table;

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::dice::Dice;
use super::pins;
use super::puzzle::{MadePuzzle, Maker, not_generated};
use super::template::{compiled, tidy, unfit, without_answer};
use crate::compile::Compiled;
use crate::control::{Control, Stop};
use crate::diagnostic::Advice;
use crate::filter::Unobserved;
use crate::model::{ExprId, StepKind, Value};
use crate::prose::counted;
use crate::solve::backend;
use crate::wording::Wording;
use misfit::Misfit;
use table::{Row, Table};

/// The most rows that a table may be asked to have.
pub const MOST_ROWS: usize = 100;
/// The most tables that are tried for one puzzle, and the most work that they may take.
const TRIES: usize = 30_000;
const WORK: u64 = 500_000_000;
/// A search starts afresh after so many changes in a row that bring it no nearer.
const PATIENCE: usize = 300;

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
/// Three dates must reach the last line, each with a day that the first line makes unique, and the second removes two.
const CHERYLS_FEWEST_ROWS: usize = 8;
const MONTHS: &str =
    "January February March April May June July August September October November December";

pub struct StoryMaker {
    table: Table,
    /// The number of rows, from the one that is preferred to the most that will do.
    rows: RangeInclusive<usize>,
    /// The dialogue is Cheryl's, and has a telling of its own.
    is_cheryls: bool,
}

impl StoryMaker {
    /// Cheryl's dialogue, over any dates.
    pub fn cheryl(rows: Option<usize>, control: &Control) -> Result<Self, Stop> {
        let months = MONTHS
            .split(' ')
            .map(|month| Value::Name(month.to_owned()))
            .collect();
        let table = Table::of(&compiled(CHERYL, control)?)?
            .with_values([months, (1..=28).map(Value::Number).collect()]);
        let rows = rows.unwrap_or(10);
        if rows < CHERYLS_FEWEST_ROWS {
            let message = format!(
                "every line of Cheryl's dialogue can matter only with at least {CHERYLS_FEWEST_ROWS} dates"
            );
            return Err(unfit(&message, None, Advice::MoreRows).into());
        }
        Ok(Self {
            table,
            rows: rows..=rows,
            is_cheryls: true,
        })
    }

    /// The dialogue of a file that has no errors, over the cells of its table, and by default with as many rows
    /// or, failing that, more.
    pub fn from_file(
        file: &Compiled,
        rows: Option<usize>,
        control: &Control,
    ) -> Result<Self, Stop> {
        if !file
            .model
            .story
            .iter()
            .any(|step| !matches!(step.kind, StepKind::See(_)))
        {
            let help = "add what the speakers say, as in `Albert: not know`; for a grid, use `puzzlec generate grid`";
            return Err(unfit("this file has no dialogue to fit a table to", None, help).into());
        }
        let table = Table::of(&without_answer(file, control)?)?;
        let possible = table.possible_rows().min(MOST_ROWS);
        let written = table.written_rows.min(possible);
        let rows = rows.map_or(written..=(2 * written).max(20).min(possible), |rows| {
            rows..=rows
        });
        if *rows.start() > possible {
            let most = counted(possible, "row");
            let help = Advice::FewerRows;
            return Err(unfit(&format!("this table can have at most {most}"), None, help).into());
        }
        Ok(Self {
            table,
            rows,
            is_cheryls: false,
        })
    }

    fn sizes(&self) -> String {
        let most = counted(self.rows.end(), "row");
        if self.rows.start() == self.rows.end() {
            most
        } else {
            format!("{} to {most}", self.rows.start())
        }
    }

    /// Climbs from random tables: a change is kept unless it fits worse.
    fn search(&self, dice: &mut Dice, control: &Control) -> Result<Option<Vec<Row>>, Stop> {
        let mut judged = FxHashMap::<Vec<Row>, Misfit>::default();
        let (mut values, mut best, mut stale) = (Vec::new(), None::<(Vec<Row>, Misfit)>, PATIENCE);
        let mut count = *self.rows.start();
        for tried in 0..TRIES {
            if stale == PATIENCE {
                count = self.rows.start() + (self.rows.end() - self.rows.start()) * tried / TRIES;
                (values, best) = (self.table.choose_values(count, dice), None);
            }
            let mut rows = best
                .as_ref()
                .map(|(rows, _)| rows.clone())
                .unwrap_or_default();
            if !rows.is_empty() {
                rows.remove(dice.below(rows.len()));
            }
            self.table.fill(&mut rows, count, &values, dice);
            let misfit = match judged.get(&rows) {
                Some(&misfit) => misfit,
                None => Misfit::of(&self.table.text(&rows), control)?,
            };
            if misfit == Misfit::default() {
                return Ok(Some(rows));
            }
            judged.insert(rows.clone(), misfit);
            let least = best.as_ref().map(|&(_, least)| least);
            stale = if least.is_none_or(|least| misfit < least) {
                0
            } else {
                stale + 1
            };
            if least.is_none_or(|least| misfit <= least) {
                best = Some((rows, misfit));
            }
        }
        Ok(None)
    }
}

impl Maker for StoryMaker {
    fn make(&self, seed: u64, control: &Control) -> Result<MadePuzzle, Stop> {
        let rows = match self.search(&mut Dice::new(seed), &control.with_budget(WORK)) {
            Err(Stop::Cancelled) if !control.is_cancelled() => None,
            searched => searched?,
        };
        let rows = rows.ok_or_else(|| {
            not_generated(
                format!(
                    "no table of {} was found for which this dialogue has one answer, and every line matters",
                    self.sizes()
                ),
                Advice::OtherRows,
            )
        })?;
        let body = tidy(&self.table.text(&rows))?;
        let file = compiled(&body, control)?;
        let mut solutions = backend::open(&file.model, None, control, &mut Unobserved, &mut None)?;
        let solution = solutions
            .example(ExprId::TRUE, &file.model.world_exprs())?
            .expect("it has been solved before");
        drop(solutions);
        let wording = Wording::new(&file.model);
        let answer = file
            .model
            .vars
            .ids()
            .map(|var| pins::code(&file.model, &wording, var, &solution))
            .collect();
        let english = english::tell(&file, self.table.listing(&rows), self.is_cheryls);
        Ok(MadePuzzle {
            seed,
            body,
            answer,
            model: file.model,
            solution,
            english,
        })
    }
}
