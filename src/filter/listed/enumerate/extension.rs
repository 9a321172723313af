//! The partial worlds, and how they are extended by one variable.

use std::iter;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::plan::{EnumerationPlan, LevelPlan};
use crate::control::Stop;
use crate::filter::listed::column::{PackedColumn, RowRun};
use crate::filter::listed::compile::compile;
use crate::filter::listed::memory::Buffer;
use crate::filter::listed::program::VectorProgram;
use crate::filter::listed::resources::Resources;
use crate::model::{Bounds, ExprId, Graph, Var};

/// The work of keeping track of one row, and of gathering one input of a program for it.
const STEPS_PER_ROW: usize = 32;
const STEPS_PER_INPUT: usize = 6;

/// The ways of setting the first few variables that have passed every test so far.
pub struct PartialWorlds {
    pub len: usize,
    pub columns: FxHashMap<ExprId, PackedColumn>,
}

impl PartialWorlds {
    /// The one way of setting no variable.
    pub fn start(plan: &EnumerationPlan) -> Self {
        Self {
            len: plan.is_possible.into(),
            columns: FxHashMap::default(),
        }
    }
}

/// Values to try in one partial world.
#[derive(Clone, Copy)]
pub struct CandidateRange {
    pub row: u32,
    pub values: Bounds,
}

/// The work of one level: it takes ranges of candidates, and keeps those that pass.
pub struct Extension<'a> {
    resources: &'a Resources<'a>,
    worlds: PartialWorlds,
    var: &'a Var,
    /// Gives the ends of the ranges to try, unless all values are to be tried.
    ends: Option<VectorProgram<'a>>,
    /// Tells which candidates pass, unless all do.
    test: Option<VectorProgram<'a>>,
    untested: UntestedCandidates,
    accepted: AcceptedCandidates,
}

/// They wait until there is a chunk of them.
#[derive(Default)]
struct UntestedCandidates {
    rows: Vec<u32>,
    values: Vec<i64>,
}

struct AcceptedCandidates {
    values: PackedColumn,
    /// The partial worlds that the values extend.
    rows: Buffer<RowRun>,
}

impl<'a> Extension<'a> {
    pub fn new(
        resources: &'a Resources,
        graph: &'a Graph,
        level: &LevelPlan,
        worlds: PartialWorlds,
    ) -> Result<Self, Stop> {
        let program = |roots: &[ExprId]| compile(resources, graph, roots, worlds.len, &|_| false);
        let ends = match level.ends[..] {
            [] => None,
            _ => Some(program(&level.ends)?),
        };
        let test = match level.test {
            ExprId::TRUE => None,
            test => Some(program(&[test])?),
        };

        let var = &resources.model.vars[level.var];
        let accepted = AcceptedCandidates {
            values: PackedColumn::new(resources, 0, var.bounds)?,
            rows: Buffer::zeros(resources, 0)?,
        };
        Ok(Self {
            resources,
            worlds,
            var,
            ends,
            test,
            untested: UntestedCandidates::default(),
            accepted,
        })
    }

    /// The work of trying so many candidates in so many partial worlds, in operations on one value.
    pub fn steps(&self, worlds: f64, candidates: f64) -> f64 {
        let each = |program: &Option<VectorProgram>| {
            let of_program = |it: &VectorProgram| it.cost() + STEPS_PER_INPUT * it.inputs.len();
            (STEPS_PER_ROW + program.as_ref().map_or(0, of_program)) as f64
        };
        worlds * each(&self.ends) + candidates * each(&self.test)
    }

    /// The values to try in some of the partial worlds, in order and each once.
    pub fn candidates(&self, rows: Range<usize>) -> Result<Vec<CandidateRange>, Stop> {
        let rows = rows.map(|row| row as u32);
        let values = self.var.bounds;
        let Some(program) = &self.ends else {
            return Ok(rows.map(|row| CandidateRange { row, values }).collect());
        };

        let rows: Vec<u32> = rows.collect();
        let column_of = |input| &self.worlds.columns[input];
        let inputs: Vec<&PackedColumn> = program.inputs.iter().map(column_of).collect();
        let ends = program.run_on(self.resources, &rows, &inputs)?;

        let mut candidates = Vec::new();
        let mut ranges = Vec::new();
        for (index, &row) in rows.iter().enumerate() {
            ranges.clear();
            for [lows, highs] in ends.as_chunks().0 {
                let low = lows.value(index).max(values.low);
                let high = highs.value(index).min(values.high);
                if low <= high {
                    ranges.push(Bounds { low, high });
                }
            }
            push_merged(&mut candidates, row, &mut ranges);
        }
        Ok(candidates)
    }

    /// Tries a range of values, or stops short once more than `most` have been accepted in all.
    #[inline]
    pub fn try_all(&mut self, candidates: CandidateRange, most: usize) -> Result<(), Stop> {
        let chunk = self.resources.thresholds.chunk;
        let mut next = candidates.values.low;
        let mut left = candidates.values.size();

        while left > 0 && self.accepted() <= most {
            let room = chunk - self.untested.rows.len();
            let count = left.min(room as u128) as usize;
            let values = (0..count).map(move |offset| next + offset as i64);
            next = next.wrapping_add(count as i64);
            left -= count as u128;

            if self.test.is_some() {
                self.untested.push(candidates.row, values);
                if count == room {
                    self.test_untested()?;
                }
            } else {
                self.accepted.push(self.resources, candidates.row, values)?;
                // Short ranges are too many to report one by one, and the caller reports their
                // rows.
                if count == chunk {
                    self.resources.control.advance(count as u64)?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    pub fn accepted(&self) -> usize {
        self.accepted.values.len()
    }

    /// The candidates that were accepted, as the next level's partial worlds.
    pub fn finish(mut self) -> Result<PartialWorlds, Stop> {
        self.test_untested()?;
        let len = self.accepted();
        let mut columns = self.worlds.columns;

        let is_one_each = len == self.worlds.len && len == self.accepted.rows.len();
        if !is_one_each {
            for column in columns.values_mut() {
                *column = column.repeat(self.resources, &self.accepted.rows)?;
            }
        }
        columns.insert(self.var.expr, self.accepted.values);
        Ok(PartialWorlds { len, columns })
    }

    fn test_untested(&mut self) -> Result<(), Stop> {
        let Some(test) = &self.test else {
            return Ok(());
        };
        let mut inputs = Vec::new();
        for &input in &test.inputs {
            inputs.push(self.untested_column(input)?);
        }
        let inputs: Vec<&PackedColumn> = inputs.iter().collect();
        let outputs = test.run(self.resources, self.untested.rows.len(), &inputs)?;

        self.untested.retain(outputs[0].truths());
        self.accepted.take_all(self.resources, &mut self.untested)
    }

    /// The value of a variable in each untested candidate.
    fn untested_column(&self, var: ExprId) -> Result<PackedColumn, Stop> {
        if let Some(earlier) = self.worlds.columns.get(&var) {
            return earlier.gather(self.resources, &self.untested.rows);
        }
        let mut newest = PackedColumn::new(self.resources, 0, self.var.bounds)?;
        newest.extend(self.resources, self.untested.values.iter().copied())?;
        Ok(newest)
    }
}

/// Adds the ranges of one row in order, joining those that overlap.
#[inline]
fn push_merged(candidates: &mut Vec<CandidateRange>, row: u32, ranges: &mut [Bounds]) {
    ranges.sort_unstable_by_key(|range| range.low);
    for &values in &*ranges {
        match candidates.last_mut() {
            Some(last) if last.row == row && values.low <= last.values.high => {
                last.values.high = last.values.high.max(values.high);
            }
            _ => candidates.push(CandidateRange { row, values }),
        }
    }
}

impl UntestedCandidates {
    #[inline]
    fn push(&mut self, row: u32, values: impl ExactSizeIterator<Item = i64>) {
        self.rows.resize(self.rows.len() + values.len(), row);
        self.values.extend(values);
    }

    /// Keeps those that have a 1 in `truths`, without a branch that cannot be predicted.
    fn retain(&mut self, truths: &[u8]) {
        let Self { rows, values } = self;
        let mut passed = 0;
        for (index, &truth) in truths.iter().enumerate() {
            rows[passed] = rows[index];
            values[passed] = values[index];
            passed += usize::from(truth);
        }
        rows.truncate(passed);
        values.truncate(passed);
    }
}

impl AcceptedCandidates {
    #[inline]
    fn push(
        &mut self,
        resources: &Resources,
        row: u32,
        values: impl ExactSizeIterator<Item = i64>,
    ) -> Result<(), Stop> {
        self.values.extend(resources, values)?;
        self.end_run(resources, row, self.values.len())
    }

    fn take_all(
        &mut self,
        resources: &Resources,
        passed: &mut UntestedCandidates,
    ) -> Result<(), Stop> {
        let mut end = self.values.len();
        self.values
            .extend(resources, passed.values.iter().copied())?;
        for same_row in passed.rows.chunk_by(|a, b| a == b) {
            end += same_row.len();
            self.end_run(resources, same_row[0], end)?;
        }

        passed.rows.clear();
        passed.values.clear();
        Ok(())
    }

    /// Notes that the values after the last run, up to `end`, extend `row`.
    #[inline]
    fn end_run(&mut self, resources: &Resources, row: u32, end: usize) -> Result<(), Stop> {
        let end = end as u32;
        let run = RowRun { row, end };
        match self.rows.last_mut() {
            Some(last) if last.row == row => *last = run,
            _ => self.rows.extend(resources, iter::once(run))?,
        }
        Ok(())
    }
}
