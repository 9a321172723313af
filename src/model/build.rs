//! Making expressions. Each constructor works out the bounds and folds what is already decided.

use super::{
    AgentId, BinaryOp, Bounds, Claim, Comparison, CounterId, ExprId, Graph, Grid, GridId, Layout,
    MemoryId, Node, Numbers, Relation, UnaryOp, VarId,
};
use crate::limits;

/// Interval arithmetic says that a result might not fit in 64 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overflow;

impl Graph {
    pub fn number(&mut self, value: i64) -> ExprId {
        self.intern(Node::Const(value), Bounds::exactly(value))
    }

    pub fn truth(value: bool) -> ExprId {
        if value { ExprId::TRUE } else { ExprId::FALSE }
    }

    pub fn var(&mut self, var: VarId, bounds: Bounds) -> ExprId {
        self.intern(Node::Var(var), bounds)
    }

    pub fn not(&mut self, expr: ExprId) -> ExprId {
        match self[expr] {
            Node::Const(value) => Self::truth(value == 0),
            Node::Not(inner) => inner,
            _ => self.intern(Node::Not(expr), Bounds::TRUTH),
        }
    }

    pub fn and(&mut self, items: impl IntoIterator<Item = ExprId>) -> ExprId {
        self.connect(items, ExprId::TRUE, Node::And)
    }

    pub fn or(&mut self, items: impl IntoIterator<Item = ExprId>) -> ExprId {
        self.connect(items, ExprId::FALSE, Node::Or)
    }

    fn connect(
        &mut self,
        items: impl IntoIterator<Item = ExprId>,
        neutral: ExprId,
        node: fn(Box<[ExprId]>) -> Node,
    ) -> ExprId {
        let items: Vec<ExprId> = items.into_iter().filter(|&item| item != neutral).collect();
        match (
            items.iter().find(|&&item| self.constant(item).is_some()),
            &items[..],
        ) {
            (Some(&decisive), _) => decisive,
            (None, []) => neutral,
            (None, &[only]) => only,
            (None, _) => self.intern(node(items.into()), Bounds::TRUTH),
        }
    }

    pub fn implies(&mut self, condition: ExprId, result: ExprId) -> ExprId {
        let unmet = self.not(condition);
        self.or([unmet, result])
    }

    pub fn iff(&mut self, left: ExprId, right: ExprId) -> ExprId {
        match (left, right) {
            (ExprId::TRUE, other) | (other, ExprId::TRUE) => other,
            (ExprId::FALSE, other) | (other, ExprId::FALSE) => self.not(other),
            _ => self.equal(left, right),
        }
    }

    pub fn exactly_one(&mut self, items: &[ExprId]) -> ExprId {
        if let &[left, right] = items {
            let same = self.iff(left, right);
            return self.not(same);
        }
        let count = self.count(items.iter().copied());
        self.equal(count, ExprId::TRUE)
    }

    pub fn equal(&mut self, left: ExprId, right: ExprId) -> ExprId {
        self.compare(Comparison::Equal, left, right)
    }

    pub fn compare(&mut self, comparison: Comparison, left: ExprId, right: ExprId) -> ExprId {
        match self.bounds(left).compare(comparison, self.bounds(right)) {
            Some(decided) => Self::truth(decided),
            None if left == right => Self::truth(comparison != Comparison::Less),
            None => self.intern(Node::Compare(comparison, left, right), Bounds::TRUTH),
        }
    }

    /// `low <= value <= high`.
    pub fn within(&mut self, value: ExprId, low: ExprId, high: ExprId) -> ExprId {
        let ends = [
            self.compare(Comparison::AtMost, low, value),
            self.compare(Comparison::AtMost, value, high),
        ];
        self.and(ends)
    }

    pub fn choose(&mut self, condition: ExprId, then: ExprId, otherwise: ExprId) -> ExprId {
        match condition {
            ExprId::FALSE => otherwise,
            _ if condition == ExprId::TRUE || then == otherwise => then,
            _ => self.intern(
                Node::If {
                    condition,
                    then,
                    otherwise,
                },
                self.bounds(then).union(self.bounds(otherwise)),
            ),
        }
    }

    /// Adds up `factor * expr`, from left to right.
    pub fn sum(
        &mut self,
        terms: impl IntoIterator<Item = (i64, ExprId)>,
    ) -> Result<ExprId, Overflow> {
        let (mut bounds, mut constant, mut varying) = (Bounds::exactly(0), 0i64, Vec::new());
        for (factor, expr) in terms {
            bounds = bounds.plus(factor, self.bounds(expr))?;
            match self.constant(expr) {
                Some(value) => constant = constant.wrapping_add(factor.wrapping_mul(value)),
                None => varying.push((factor, expr)),
            }
        }
        Ok(match (&varying[..], constant) {
            (&[(1, only)], 0) => only,
            _ => self.intern(
                Node::Sum {
                    terms: varying.into(),
                    constant,
                },
                bounds,
            ),
        })
    }

    /// The number of true items.
    pub fn count(&mut self, items: impl IntoIterator<Item = ExprId>) -> ExprId {
        self.sum(items.into_iter().map(|item| (1, item)))
            .expect("a count is small")
    }

    pub fn unary(&mut self, op: UnaryOp, operand: ExprId) -> Result<ExprId, Overflow> {
        let bounds = self.bounds(operand).unary(op)?;
        Ok(match self.constant(operand) {
            Some(value) => self.number(op.apply(value)),
            None => self.intern(Node::Unary(op, operand), bounds),
        })
    }

    pub fn binary(
        &mut self,
        op: BinaryOp,
        left: ExprId,
        right: ExprId,
    ) -> Result<ExprId, Overflow> {
        match (op, self.constant(left), self.constant(right)) {
            (BinaryOp::Multiply, Some(factor), _) => self.sum([(factor, right)]),
            (BinaryOp::Multiply, _, Some(factor)) => self.sum([(factor, left)]),
            _ => Ok(self.intern(
                Node::Binary(op, left, right),
                self.bounds(left).binary(op, self.bounds(right))?,
            )),
        }
    }

    /// Joins the items by an associative operation, as a balanced tree so that a long list is not a deep one.
    pub fn fold(
        &mut self,
        op: BinaryOp,
        items: &[ExprId],
        if_empty: ExprId,
    ) -> Result<ExprId, Overflow> {
        if items.len() < 2 {
            return Ok(items.first().copied().unwrap_or(if_empty));
        }
        let (left, right) = items.split_at(items.len() / 2);
        let (left, right) = (
            self.fold(op, left, if_empty)?,
            self.fold(op, right, if_empty)?,
        );
        self.binary(op, left, right)
    }

    /// The number at an index among some numbers.
    pub fn nth(&mut self, numbers: &Numbers, index: ExprId) -> Result<ExprId, Overflow> {
        match (numbers, self.constant(index)) {
            (&Numbers::Steps { first, step, .. }, _) => {
                self.sum([(first, ExprId::TRUE), (step, index)])
            }
            (Numbers::Listed(listed), Some(index)) => {
                Ok(self.number(*listed.get(index as usize).unwrap_or(&listed[0])))
            }
            (Numbers::Listed(listed), None) => {
                let items = listed.iter().map(|&number| self.number(number)).collect();
                Ok(self.element(index, items))
            }
        }
    }

    /// The index of `value` among some numbers, and whether it is among them at all.
    pub fn position(
        &mut self,
        numbers: &Numbers,
        value: ExprId,
    ) -> Result<(ExprId, ExprId), Overflow> {
        let Some(bounds) = self
            .constant(value)
            .map_or_else(|| numbers.bounds(), |_| None)
        else {
            let index = self
                .constant(value)
                .and_then(|value| numbers.position(value));
            return Ok((
                self.number(index.unwrap_or(0) as i64),
                Self::truth(index.is_some()),
            ));
        };
        let &Numbers::Steps { first, step, .. } = numbers else {
            let items: Vec<ExprId> = numbers.iter().map(|number| self.number(number)).collect();
            let matches: Vec<ExprId> = items.iter().map(|&item| self.equal(value, item)).collect();
            return Ok((self.index_of(value, items), self.or(matches)));
        };
        let [first, stride, low, high] =
            [first, step, bounds.low, bounds.high].map(|number| self.number(number));
        let (offset, inside) = (
            self.sum([(1, value), (-1, first)])?,
            self.within(value, low, high),
        );
        if step == 1 {
            return Ok((offset, inside));
        }
        let remainder = self.binary(BinaryOp::Modulo, offset, stride)?;
        let on_a_step = self.equal(remainder, ExprId::FALSE);
        Ok((
            self.binary(BinaryOp::Divide, offset, stride)?,
            self.and([inside, on_a_step]),
        ))
    }

    /// `items[index]`, of which there is at least one.
    pub fn element(&mut self, index: ExprId, items: Vec<ExprId>) -> ExprId {
        if let Some(index) = self.constant(index) {
            return *usize::try_from(index)
                .ok()
                .and_then(|index| items.get(index))
                .unwrap_or(&items[0]);
        }
        let bounds = items.iter().fold(self.bounds(items[0]), |bounds, &item| {
            bounds.union(self.bounds(item))
        });
        self.intern(
            Node::Element {
                index,
                items: items.into(),
            },
            bounds,
        )
    }

    /// Where `value` is among `items`, of which there is at least one.
    pub fn index_of(&mut self, value: ExprId, items: Vec<ExprId>) -> ExprId {
        let bounds = Bounds::indexes(items.len());
        self.intern(
            Node::IndexOf {
                value,
                items: items.into(),
            },
            bounds,
        )
    }

    pub fn distinct(&mut self, items: Vec<ExprId>) -> ExprId {
        let mut sorted = items.clone();
        sorted.sort_unstable();
        sorted.dedup();
        match items[..] {
            _ if sorted.len() < items.len() => ExprId::FALSE,
            _ if items.len() < 2 || items.iter().all(|&item| self.constant(item).is_some()) => {
                ExprId::TRUE
            }
            [left, right] => {
                let same = self.equal(left, right);
                self.not(same)
            }
            _ => self.intern(Node::Distinct(items.into()), Bounds::TRUTH),
        }
    }

    /// Relates two places of a grid, or three for `Between`.
    pub fn placed(
        &mut self,
        relation: Relation,
        id: GridId,
        grid: &Grid,
        places: &[ExprId],
    ) -> ExprId {
        let meaning = self
            .meaning(relation, grid, places)
            .expect("places are small");
        self.intern(
            Node::Placed {
                relation,
                grid: id,
                places: places.into(),
                meaning,
            },
            self.bounds(meaning),
        )
    }

    fn meaning(
        &mut self,
        relation: Relation,
        grid: &Grid,
        places: &[ExprId],
    ) -> Result<ExprId, Overflow> {
        let (a, b, size) = (places[0], places[1], grid.size as i64);
        let round = grid.layout == Layout::Circle;
        let gaps = match relation {
            Relation::Same => return Ok(self.equal(a, b)),
            Relation::Before => return Ok(self.compare(Comparison::Less, a, b)),
            Relation::After => return Ok(self.compare(Comparison::Less, b, a)),
            Relation::Between => {
                let orders = [(b, places[2]), (places[2], b)].map(|(left, right)| {
                    let sides = [
                        self.compare(Comparison::Less, left, a),
                        self.compare(Comparison::Less, a, right),
                    ];
                    self.and(sides)
                });
                return Ok(self.or(orders));
            }
            Relation::Distance => {
                let gap = self.sum([(1, b), (-1, a)])?;
                let direct = self.unary(UnaryOp::Abs, gap)?;
                if !round {
                    return Ok(direct);
                }
                let other_way = self.sum([(size, ExprId::TRUE), (-1, direct)])?;
                return self.binary(BinaryOp::Min, direct, other_way);
            }
            Relation::LeftOf if round => vec![1, 1 - size],
            Relation::LeftOf => vec![1],
            Relation::RightOf if round => vec![-1, size - 1],
            Relation::RightOf => vec![-1],
            Relation::NextTo if round => vec![1, -1, 1 - size, size - 1],
            Relation::NextTo => vec![1, -1],
            Relation::Opposite => vec![size / 2, -size / 2],
        };
        let mut options = Vec::new();
        for gap in gaps {
            let shifted = self.sum([(1, a), (gap, ExprId::TRUE)])?;
            options.push(if a == b {
                Self::truth(gap == 0)
            } else {
                self.equal(shifted, b)
            });
        }
        Ok(self.or(options))
    }

    pub fn knows(&mut self, mut agents: Vec<AgentId>, mut claim: Claim) -> ExprId {
        agents.sort_unstable();
        agents.dedup();
        match &mut claim {
            Claim::That(fact) if self.is_evident(*fact, &agents) => return *fact,
            Claim::Values(values) => {
                *values = values
                    .iter()
                    .copied()
                    .filter(|&value| !self.is_evident(value, &agents))
                    .collect();
                if values.is_empty() {
                    return ExprId::TRUE;
                }
            }
            _ => {}
        }
        self.intern(
            Node::Knows {
                agents: agents.into(),
                claim,
            },
            Bounds::TRUTH,
        )
    }

    /// Whether agents always know the value: they know what they know, and they do not forget.
    fn is_evident(&self, expr: ExprId, agents: &[AgentId]) -> bool {
        match &self[expr] {
            Node::Const(_) | Node::Passes(_) => true,
            Node::Not(inner) | Node::Initially(inner) => self.is_evident(*inner, agents),
            Node::Knows {
                agents: knowers, ..
            } => knowers.iter().all(|knower| agents.contains(knower)),
            _ => false,
        }
    }

    pub fn common(&mut self, agents: Vec<AgentId>, fact: ExprId) -> ExprId {
        self.intern(
            Node::Common {
                agents: agents.into(),
                fact,
            },
            self.bounds(fact),
        )
    }

    pub fn initially(&mut self, expr: ExprId) -> ExprId {
        if self.needs_story(expr) {
            self.intern(Node::Initially(expr), self.bounds(expr))
        } else {
            expr
        }
    }

    /// Reads a memory that holds a value of `expr`.
    pub fn remembered(&mut self, memory: MemoryId, expr: ExprId) -> ExprId {
        self.intern(Node::Remembered(memory), self.bounds(expr))
    }

    pub fn passes(&mut self, counter: CounterId) -> ExprId {
        self.intern(
            Node::Passes(counter),
            Bounds {
                low: 0,
                high: limits::STORY_STEPS as i64,
            },
        )
    }
}
