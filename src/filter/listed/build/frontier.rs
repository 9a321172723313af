//! The partial worlds, and how they are extended by one variable.

use rustc_hash::FxHashMap;

use super::plan::{Level, Plan};
use crate::control::Stop;
use crate::filter::listed::column::{Column, Copies};
use crate::filter::listed::program::Program;
use crate::filter::listed::resources::{Buffer, Resources};
use crate::model::{Bounds, ExprId, Graph};

/// The ways of setting the first few variables that have passed every test so far.
pub struct Frontier {
    pub len: usize,
    pub columns: FxHashMap<ExprId, Column>,
}

impl Frontier {
    /// The one way of setting no variable.
    pub fn start(plan: &Plan) -> Self {
        Self {
            len: plan.is_possible.into(),
            columns: FxHashMap::default(),
        }
    }
}

/// Values to try in one partial world.
#[derive(Clone, Copy)]
pub struct Run {
    pub row: u32,
    pub values: Bounds,
}

/// The work of one level: it takes runs of candidates, and keeps those that pass.
pub struct Extension<'a> {
    resources: &'a Resources<'a>,
    frontier: Frontier,
    var: ExprId,
    bounds: Bounds,
    ends: Option<Program<'a>>,
    test: Option<Program<'a>>,
    /// Candidates that wait to be tested: the row of the partial world, and the value.
    waiting: (Vec<u32>, Vec<i64>),
    kept: Kept,
}

/// The candidates that have passed: their values, and the partial worlds that they extend.
struct Kept {
    values: Column,
    copies: Buffer<Copies>,
}

impl Kept {
    /// Notes that the values from the last row's up to `end` extend `row`, which may be that same row.
    fn attribute(&mut self, resources: &Resources, row: u32, end: usize) -> Result<(), Stop> {
        let copies = Copies {
            row,
            end: end as u32,
        };
        match self.copies.last_mut() {
            Some(last) if last.row == row => *last = copies,
            _ => self.copies.extend(resources, [copies].into_iter())?,
        }
        Ok(())
    }
}

impl<'a> Extension<'a> {
    pub fn new(
        resources: &'a Resources,
        graph: &'a Graph,
        level: &Level,
        frontier: Frontier,
    ) -> Result<Self, Stop> {
        let var = &resources.model.vars[level.var];
        let compile =
            |roots: &[ExprId]| Program::new(resources, graph, roots, frontier.len, &|_| false);
        Ok(Self {
            resources,
            var: var.expr,
            bounds: var.bounds,
            ends: (!level.ends.is_empty())
                .then(|| compile(&level.ends))
                .transpose()?,
            test: (level.test != ExprId::TRUE)
                .then(|| compile(&[level.test]))
                .transpose()?,
            waiting: Default::default(),
            kept: Kept {
                values: Column::new(resources, 0, var.bounds)?,
                copies: resources.empty()?,
            },
            frontier,
        })
    }

    /// The values to try in some of the partial worlds, in order and each once.
    pub fn runs(&self, rows: std::ops::Range<usize>) -> Result<Vec<Run>, Stop> {
        let rows: Vec<u32> = rows.map(|row| row as u32).collect();
        let Some(program) = &self.ends else {
            return Ok(rows
                .into_iter()
                .map(|row| Run {
                    row,
                    values: self.bounds,
                })
                .collect());
        };
        let inputs: Vec<&Column> = program
            .inputs()
            .iter()
            .map(|input| &self.frontier.columns[input])
            .collect();
        let ends = program.run_on(self.resources, &rows, &inputs)?;
        let (mut runs, mut ranges) = (Vec::<Run>::new(), Vec::new());
        for (index, row) in rows.into_iter().enumerate() {
            let clipped = |ends: &[Column]| {
                (
                    ends[0].value(index).max(self.bounds.low),
                    ends[1].value(index).min(self.bounds.high),
                )
            };
            ranges.extend(
                ends.chunks(2)
                    .map(clipped)
                    .filter(|(low, high)| low <= high),
            );
            ranges.sort_unstable();
            for (low, high) in ranges.drain(..) {
                match runs.last_mut() {
                    Some(last) if last.row == row && low <= last.values.high => {
                        last.values.high = last.values.high.max(high);
                    }
                    _ => runs.push(Run {
                        row,
                        values: Bounds { low, high },
                    }),
                }
            }
        }
        Ok(runs)
    }

    /// Tries a run of values, or stops short once more than `most` candidates have been kept.
    pub fn offer(&mut self, run: Run, most: usize) -> Result<(), Stop> {
        let (mut next, mut left) = (run.values.low, run.values.size());
        while left > 0 && self.kept() <= most {
            let (rows, values) = &mut self.waiting;
            let count = left.min((self.resources.grain.chunk - rows.len()) as u128) as usize;
            let offered = (0..count).map(move |offset| next + offset as i64);
            (next, left) = (next.wrapping_add(count as i64), left - count as u128);
            if self.test.is_none() {
                self.kept.values.extend(self.resources, offered)?;
                self.kept.attribute(self.resources, run.row, self.kept())?;
                // Short runs are too many to report one by one, and the caller reports their rows.
                if count == self.resources.grain.chunk {
                    self.resources.control.advance(count as u64)?;
                }
                continue;
            }
            rows.resize(rows.len() + count, run.row);
            values.extend(offered);
            if rows.len() == self.resources.grain.chunk {
                self.test_waiting()?;
            }
        }
        Ok(())
    }

    pub fn kept(&self) -> usize {
        self.kept.values.len()
    }

    fn test_waiting(&mut self) -> Result<(), Stop> {
        let (resources, (rows, values)) = (self.resources, &mut self.waiting);
        let Some(test) = &self.test else {
            return Ok(());
        };
        let input = |input| match self.frontier.columns.get(input) {
            Some(earlier) => earlier.gather(resources, rows),
            None => {
                let mut newest = Column::new(resources, 0, self.bounds)?;
                newest
                    .extend(resources, values.iter().copied())
                    .map(|()| newest)
            }
        };
        let inputs = test
            .inputs()
            .iter()
            .map(input)
            .collect::<Result<Vec<_>, _>>()?;
        let truths = test.run(resources, rows.len(), &inputs.iter().collect::<Vec<_>>())?;
        let mut passed = 0;
        for (index, &truth) in truths[0].truths().iter().enumerate() {
            (rows[passed], values[passed]) = (rows[index], values[index]);
            passed += usize::from(truth);
        }
        let mut end = self.kept.values.len();
        self.kept
            .values
            .extend(resources, values[..passed].iter().copied())?;
        for same in rows[..passed].chunk_by(|a, b| a == b) {
            end += same.len();
            self.kept.attribute(resources, same[0], end)?;
        }
        rows.clear();
        values.clear();
        Ok(())
    }

    /// The candidates that were kept, as the next frontier.
    pub fn finish(mut self) -> Result<Frontier, Stop> {
        self.test_waiting()?;
        let (len, mut columns) = (self.kept(), self.frontier.columns);
        let is_unchanged = len == self.frontier.len && len == self.kept.copies.len();
        for column in columns.values_mut().filter(|_| !is_unchanged) {
            *column = column.repeat(self.resources, &self.kept.copies)?;
        }
        columns.insert(self.var, self.kept.values);
        Ok(Frontier { len, columns })
    }
}
