//! `is`, `=`, ordering and `distinct`.

use crate::diagnostic::{Code, Problem};
use crate::lower::Lowerer;
use crate::lower::fault::Lowered;
use crate::lower::value::{Form, Item, Scalar, Shape, Sort, Value};
use crate::model::{Comparison, ExprId, GridId, Relation};
use crate::prose::counted;
use crate::source::Span;
use crate::syntax::Operator;

/// An operator where it is written, so that an error can offer another.
#[derive(Clone, Copy)]
pub struct Word {
    pub operator: Operator,
    pub span: Option<Span>,
}

impl Word {
    /// The `is` inside a shorthand.
    pub const IS: Self = Self {
        operator: Operator::Is,
        span: None,
    };
}

impl Lowerer<'_> {
    /// `left is right`, or `left = right`.
    pub fn same(&mut self, left: &Value, word: Word, right: &Value) -> Lowered<ExprId> {
        self.spend(1, left.span)?;
        let is_set = |value: &Value| matches!(value.form(), Some(Form::Set));
        match (&left.shape, &right.shape) {
            (Shape::Wildcard, _) | (_, Shape::Wildcard) => Ok(ExprId::TRUE),
            _ if is_set(left) && is_set(right) && word.operator == Operator::Is => {
                self.pair_off(left, right)
            }
            _ if left.is_sequence() || right.is_sequence() => self.same_items(left, word, right),
            _ if left.is_collection() || right.is_collection() => {
                Err(self.not_comparable(left, word, right))
            }
            _ => self.same_scalars(left, word, right),
        }
    }

    fn same_items(&mut self, left: &Value, word: Word, right: &Value) -> Lowered<ExprId> {
        let [Some(these), Some(those)] = [left, right].map(|side| match side.is_sequence() {
            true => Some(side.clone()),
            false => self.row_as_tuple(side),
        }) else {
            return Err(self.not_comparable(left, word, right));
        };
        let (these, those) = (
            self.fixed_items(&these, "a list that is compared")?,
            self.fixed_items(&those, "a list that is compared")?,
        );
        if these.len() != those.len() {
            let items = |list: &[Value]| counted(list.len(), "item");
            let error = Problem::new(
                Code::WrongLength,
                format!(
                    "{} cannot be compared with {}",
                    items(&these),
                    items(&those)
                ),
            )
            .label(right.span, items(&those))
            .label(left.span, items(&these))
            .help("give one item for each, in order; `_` matches anything");
            return Err(error.into());
        }
        let word = Word { span: None, ..word };
        let pairs = these
            .iter()
            .zip(&those)
            .map(|(this, that)| self.same(this, word, that))
            .collect::<Lowered<Vec<_>>>()?;
        Ok(self.model.graph.and(pairs))
    }

    /// `{a, b} is {c, d}`.
    fn pair_off(&mut self, left: &Value, right: &Value) -> Lowered<ExprId> {
        let mut all = self.fixed_items(left, "a set that is paired off")?;
        let size = all.len();
        all.extend(self.fixed_items(right, "a set that is paired off")?);
        if all.len() != 2 * size {
            let error = Problem::new(
                Code::WrongLength,
                "sets of different sizes cannot be paired off",
            )
            .label(right.span, counted(all.len() - size, "item"))
            .label(left.span, counted(size, "item"));
            return Err(error
                .help("to say that one thing is among several, write as in `Ann in {cat, dog}`")
                .into());
        }
        self.as_two_sides(&mut all, size)?;
        let (these, those) = all.split_at(size);
        let mut parts = vec![self.distinct(these.iter().cloned().map(Item::always).collect())?];
        let row = |this| {
            those
                .iter()
                .map(|that| self.same(this, Word::IS, that))
                .collect::<Lowered<Vec<_>>>()
        };
        let pairs = these.iter().map(row).collect::<Lowered<Vec<_>>>()?;
        let graph = &mut self.model.graph;
        if size == 2 {
            let ways = [
                graph.and([pairs[0][0], pairs[1][1]]),
                graph.and([pairs[0][1], pairs[1][0]]),
            ];
            parts.push(graph.or(ways));
        } else {
            for k in 0..size {
                parts.extend([
                    graph.or(pairs[k].iter().copied()),
                    graph.or(pairs.iter().map(|row| row[k])),
                ]);
            }
        }
        Ok(graph.and(parts))
    }

    fn same_scalars(&mut self, left: &Value, word: Word, right: &Value) -> Lowered<ExprId> {
        let left = &self.read_in(left, right.domain());
        let right = &self.read_in(right, left.domain());
        if word.operator == Operator::Is
            && let Some(grid) = self
                .pairing_grid(left, right)
                .or_else(|| self.pairing_grid(right, left))
        {
            let members = [
                self.grid_member(left, grid)?,
                self.grid_member(right, grid)?,
            ];
            return Ok(self.same_members(members, grid));
        }
        let operands = [
            self.as_member_like(left, right)?,
            self.as_member_like(right, left)?,
        ];
        let [this, that] = operands;
        match (this.sort.domain(), that.sort.domain()) {
            _ if this.sort == Sort::Truth && that.sort == Sort::Truth => {
                Ok(self.model.graph.iff(this.expr, that.expr))
            }
            (Some(domain), Some(other)) if domain == other => {
                Ok(match self.model.domains[domain].grid {
                    Some(grid) => self.same_members(operands, grid),
                    None => self.compare(Comparison::Equal, operands),
                })
            }
            _ if self.is_numeric(left) && self.is_numeric(right) => {
                let numbers = [self.number(left)?, self.number(right)?];
                Ok(self.compare(Comparison::Equal, numbers))
            }
            // A loop may run over agents of both kinds, members and new names.
            (Some(a), Some(b))
                if !(left.literal && right.literal)
                    && [a, b].into_iter().any(|id| self.agents.is_their_domain(id))
                    && operands
                        .iter()
                        .all(|side| self.model.graph.constant(side.expr).is_some()) =>
            {
                Ok(ExprId::FALSE)
            }
            _ => Err(self.not_comparable(left, word, right)),
        }
    }

    /// A fixed number as a member of the other side's domain, so that `age of Ann = 25` is read as `Ann is 25`.
    fn as_member_like(&mut self, value: &Value, other: &Value) -> Lowered<Scalar> {
        let scalar = self.scalar(value)?;
        let number = self
            .model
            .graph
            .constant(scalar.expr)
            .filter(|_| scalar.sort == Sort::Number);
        Ok(
            match number.and_then(|number| self.members_numbered(number, other.domain()).pop()) {
                Some(member) => Scalar {
                    defined: scalar.defined,
                    ..self.member(member)
                },
                None => scalar,
            },
        )
    }

    /// The grid in which `is` pairs `member` with `other`, if it does not just mean equal.
    fn pairing_grid(&self, member: &Value, other: &Value) -> Option<GridId> {
        let other_number = self.literal_number(other);
        if let (Some(this), Some(that)) = (self.literal_number(member), other_number) {
            return self.model.grids.ids().find(|&grid| {
                let (these, those) = (
                    self.grid_members_numbered(this, grid),
                    self.grid_members_numbered(that, grid),
                );
                let share_a_domain = these
                    .iter()
                    .any(|this| those.iter().any(|that| this.domain == that.domain));
                !these.is_empty() && !those.is_empty() && !share_a_domain
            });
        }
        let Some(Sort::Member(domain)) = member.sort() else {
            return None;
        };
        let grid = self.model.domains[domain].grid?;
        let pairs = match (&other.shape, other_number) {
            _ if other.domain() == Some(domain) => false,
            (Shape::Ambiguous(_), _) => true,
            _ if !self.has_numbers(domain) => other.sort() != Some(Sort::Truth),
            (_, Some(number)) => {
                member.literal
                    && self
                        .grid_members_numbered(number, grid)
                        .iter()
                        .any(|holder| holder.domain != domain)
            }
            _ => matches!(other.sort(), Some(Sort::Member(_))) && self.grid_of(other) == Some(grid),
        };
        pairs.then_some(grid)
    }

    /// Whether two members of a grid are at one place.
    fn same_members(&mut self, members: [Scalar; 2], grid: GridId) -> ExprId {
        let is_fixed = |member: &Scalar| self.model.graph.constant(member.expr).is_some();
        let by_place = members[0].sort.domain() != members[1].sort.domain()
            || !members.iter().all(is_fixed)
                && members
                    .iter()
                    .all(|member| is_fixed(member) || self.place_looked_at(*member).is_some());
        if by_place {
            self.placed(Relation::Same, grid, &members)
        } else {
            self.compare(Comparison::Equal, members)
        }
    }

    fn compare(&mut self, comparison: Comparison, operands: [Scalar; 2]) -> ExprId {
        let holds = self
            .model
            .graph
            .compare(comparison, operands[0].expr, operands[1].expr);
        self.test(&operands, holds)
    }

    /// `<`, `<=`, `>` or `>=`.
    pub fn order(&mut self, left: &Value, word: Word, right: &Value) -> Lowered<ExprId> {
        let left = &self.read_in(left, right.domain());
        let right = &self.read_in(right, left.domain());
        let mut operands = match self.named_domain(left) {
            Some(domain) if right.domain() == Some(domain) => {
                if left.literal && right.literal {
                    self.warn_of_declaration_order(left, word, right);
                }
                [self.scalar(left)?, self.scalar(right)?]
            }
            Some(_) if self.named_domain(right).is_some() => {
                return Err(self.not_comparable(left, word, right));
            }
            _ => [self.number(left)?, self.number(right)?],
        };
        if matches!(word.operator, Operator::Greater | Operator::AtLeast) {
            operands.reverse();
        }
        let strict = matches!(word.operator, Operator::Less | Operator::Greater);
        Ok(self.compare(
            if strict {
                Comparison::Less
            } else {
                Comparison::AtMost
            },
            operands,
        ))
    }
}
