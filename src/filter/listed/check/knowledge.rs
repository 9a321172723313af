//! Knowledge among all numbers, from a class of listed worlds and the boxes beyond it.
//!
//! A claim is not known if a world's witnesses refute it. It is known if it holds throughout the
//! class and each box that is not empty. Otherwise it is in doubt.

use std::rc::Rc;

use super::WindowCheck;
use super::class::{Claimed, ClassSummary};
use crate::control::Stop;
use crate::filter::listed::column::PackedColumn;
use crate::filter::listed::partition::common_refinement;
use crate::model::{AgentId, Bounds, BoxProgram, Boxes, Claim, ExprId, Hypothesis, Node};

/// Boxes are looked at for about so many operations between two chances to cancel.
const CANCEL_INTERVAL: usize = 1 << 16;

impl<'a> WindowCheck<'a> {
    /// Where the agents know the claim, and where that is in doubt.
    pub(super) fn knows(
        &mut self,
        agents: &[AgentId],
        claim: &Claim,
    ) -> Result<(PackedColumn, PackedColumn), Stop> {
        let resources = self.worlds.resources.clone();
        let len = self.worlds.len;
        let (hint, claim) = claim.parts();
        let exprs = match claim {
            Claim::World => resources.model.situation_exprs(),
            _ => claim.operands().to_vec(),
        };
        let doubt = self.doubt_in_any(&exprs)?;
        let is_fact = matches!(claim, Claim::That(_));
        let mut beyond = self.beyond(agents, hint, exprs, is_fact)?;

        let codes = match &beyond.claimed_columns[..] {
            [only] => Rc::clone(only),
            several => common_refinement(&resources, len, several)?,
        };
        let claimed = Claimed {
            codes: &codes,
            is_fact,
        };
        let (left, partition) = self.worlds.if_told(agents, hint)?;
        let is_in_doubt = |row: usize| doubt.as_ref().is_some_and(|it| it.truths()[row] != 0);
        let certain = self.certain.truths();

        let count = partition.max_code() as usize + 1;
        let _lease = resources.lease(count * size_of::<ClassSummary>())?;
        let mut classes = vec![ClassSummary::default(); count];
        for rows in resources.chunks(len) {
            let rows = rows?;
            for (row, &is_left) in rows.clone().zip(left.truths(rows)) {
                match (is_left, is_in_doubt(row)) {
                    (0, _) => {}
                    (_, true) => classes[partition.code(row)].add_doubt(),
                    (_, false) => classes[partition.code(row)].add(claimed, row, certain[row] != 0),
                }
            }
        }

        let mut known = resources.zeros::<u8>(len)?;
        let mut unsure = resources.zeros::<u8>(len)?;
        for rows in resources.chunks(len) {
            let rows = rows?;
            let states = self
                .worlds
                .standing
                .truths(rows.clone())
                .iter()
                .zip(left.truths(rows.clone()));
            for (row, (&stands, &is_left)) in rows.zip(states) {
                let class = &mut classes[partition.code(row)];
                let here = (is_left != 0 && !is_in_doubt(row)).then_some(row);
                if stands == 0 || class.is_refuted(claimed, here) {
                    continue;
                }
                if class.is_upheld() && class.holds_beyond.is_none() {
                    class.holds_beyond = Some(beyond.upholds(row, class.example()));
                    if beyond.unreported > CANCEL_INTERVAL {
                        resources
                            .control
                            .advance(std::mem::take(&mut beyond.unreported) as u64)?;
                    }
                }
                known[row] = u8::from(class.holds_beyond == Some(true));
                unsure[row] = 1 - known[row];
            }
        }
        Ok((
            PackedColumn::of_truths(known),
            PackedColumn::of_truths(unsure),
        ))
    }

    fn beyond(
        &mut self,
        agents: &[AgentId],
        hint: Option<&Hypothesis>,
        claimed: Vec<ExprId>,
        is_fact: bool,
    ) -> Result<ClaimBeyond<'a>, Stop> {
        let model = self.worlds.resources.model;
        let mut given: Vec<ExprId> = agents
            .iter()
            .flat_map(|&it| &self.seen[it])
            .copied()
            .collect();
        let mut condition = ExprId::TRUE;
        match hint {
            Some(Hypothesis::Seen(values)) => given.extend(values),
            Some(&Hypothesis::That(fact)) => condition = fact,
            None => {}
        }
        let said: Vec<ExprId> = self.said.iter().copied().collect();
        let boxes = Boxes::new(model, self.window, &said, &given);

        // A counter is the same in every world now, but was not when earlier lines were said.
        let parts = model.graph.reachable(&claimed).into_iter();
        given.extend(parts.filter(|&part| matches!(model.graph[part], Node::Passes(_))));
        Ok(ClaimBeyond {
            program: boxes.program([&claimed[..], &[condition]].concat(), &given),
            boxes,
            given_columns: self.worlds.evaluate(&given)?,
            given: Vec::new(),
            claimed_columns: self.worlds.evaluate(&claimed)?,
            wanted: Vec::new(),
            claimed,
            is_fact,
            condition,
            unreported: 0,
        })
    }
}

/// One claim, ready to be judged in the boxes of any class.
struct ClaimBeyond<'a> {
    boxes: Boxes<'a>,
    /// For the claim and the condition.
    program: BoxProgram<'a>,
    /// What has been seen, and then any counters.
    given_columns: Vec<Rc<PackedColumn>>,
    claimed: Vec<ExprId>,
    claimed_columns: Vec<Rc<PackedColumn>>,
    is_fact: bool,
    condition: ExprId,
    /// Room for the values of those columns in one class.
    given: Vec<i64>,
    wanted: Vec<Bounds>,
    /// Work that the control has not been told of.
    unreported: usize,
}

impl ClaimBeyond<'_> {
    /// Whether the claim holds in each box that is not empty for the class of `row`. Its values
    /// must be those of the example; or with no example, any one list of values.
    fn upholds(&mut self, row: usize, example: Option<usize>) -> bool {
        self.unreported += self.boxes.cost();
        self.given.clear();
        self.given
            .extend(self.given_columns.iter().map(|it| it.value(row)));

        self.wanted.clear();
        if self.is_fact {
            self.wanted.push(Bounds::TRUE);
        } else if let Some(example) = example {
            let values = self.claimed_columns.iter().map(|it| it.value(example));
            self.wanted.extend(values.map(Bounds::exactly));
        }

        let program = &mut self.program;
        self.boxes.left(&self.given).all(|var| {
            if !program.run(var, &self.given) || program.interval(self.condition) == Bounds::FALSE {
                return true;
            }
            let found = || self.claimed.iter().map(|&expr| program.interval(expr));
            if self.wanted.is_empty() {
                self.wanted.extend(found());
            }
            found().all(Bounds::is_exact) && found().eq(self.wanted.iter().copied())
        })
    }
}
