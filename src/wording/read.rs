//! Reading a core expression back into the statement that it most likely came from.

use std::cell::Cell;

use super::places::{as_member, as_members, as_pair};
use super::{Amount, Pick, Property, Sign, Statement, Wording};
use crate::model::{
    BinaryOp, Comparison, ExprId, Graph, GridId, Member, Model, Node, Relation, Role, UnaryOp,
};

/// The most expressions that one statement is made of. A longer one would be no help to a reader.
const LONGEST: usize = 200;
/// The most values of a variable that are tried one by one, and the most that are then listed.
const MOST_TRIED: u128 = 200;
const MOST_LISTED: usize = 5;

impl Wording<'_> {
    /// The statement that a truth value makes, unless it is too long or has a shape with no wording.
    pub fn read(&self, expr: ExprId) -> Option<Statement> {
        Reader::new(self).statement(expr)
    }
}

pub(super) struct Reader<'a> {
    pub wording: &'a Wording<'a>,
    pub model: &'a Model,
    room: Cell<usize>,
}

impl<'a> Reader<'a> {
    pub fn new(wording: &'a Wording<'a>) -> Self {
        Self {
            wording,
            model: wording.model,
            room: Cell::new(LONGEST),
        }
    }

    /// Looks at one more node, if there is room.
    pub fn node(&self, expr: ExprId) -> Option<&'a Node> {
        self.room.set(self.room.get().checked_sub(1)?);
        Some(&self.model.graph[expr])
    }

    pub fn statement(&self, expr: ExprId) -> Option<Statement> {
        if let Some((a, b)) = as_pair(self.model, expr) {
            return self.node(expr).map(|_| Statement::same(a, b, true));
        }
        if let Some(listed) = self.by_listing(expr) {
            return Some(listed);
        }
        Some(match self.node(expr)? {
            Node::Not(inner) => not(self.statement(*inner)?),
            Node::Or(items)
                if let [unless, result] = items[..]
                    && let Node::Not(condition) = self.model.graph[unless] =>
            {
                Statement::If(Box::new([
                    self.statement(condition)?,
                    self.statement(result)?,
                ]))
            }
            Node::And(items) => all(self.statements(&without_guards(&self.model.graph, items))?),
            Node::Or(items) => any(self.statements(items)?),
            Node::Placed {
                relation,
                grid,
                places,
                ..
            } if *relation != Relation::Distance => Statement::Placed {
                relation: *relation,
                members: self.members(*grid, places)?,
                holds: true,
            },
            Node::Distinct(items) => self.distinct(items)?,
            &Node::Compare(comparison, left, right) => self.comparison(comparison, left, right)?,
            Node::Unary(UnaryOp::IsPrime, operand) => self.has(*operand, Property::Prime, true)?,
            Node::Unary(UnaryOp::IsSquare, operand) => {
                self.has(*operand, Property::Square, true)?
            }
            _ => return None,
        })
    }

    pub fn statements(&self, exprs: &[ExprId]) -> Option<Vec<Statement>> {
        exprs.iter().map(|&expr| self.statement(expr)).collect()
    }

    pub fn members(&self, grid: GridId, places: &[ExprId]) -> Option<Vec<Member>> {
        places
            .iter()
            .map(|&place| as_member(self.model, grid, place))
            .collect()
    }

    /// A test of one variable, as the few values for which it is true, or false.
    fn by_listing(&self, expr: ExprId) -> Option<Statement> {
        let graph = &self.model.graph;
        let has_own_form = |inner: ExprId| match &graph[inner] {
            Node::Placed { relation, .. } => *relation != Relation::Same,
            Node::Sum { terms, .. } => terms.iter().any(|&(_, term)| self.is_truth(term)),
            Node::Unary(..) | Node::Binary(..) => true,
            node => node.needs_story(),
        };
        let [var] = graph.vars(&[expr])[..] else {
            return None;
        };
        if graph.reachable(&[expr]).into_iter().any(has_own_form) {
            return None;
        }
        let bounds = self.model.vars[var].bounds;
        let values = (bounds.size() <= MOST_TRIED).then_some(bounds.low..=bounds.high)?;
        let (passing, failing): (Vec<i64>, Vec<i64>) =
            values.partition(|&value| value_when(graph, expr, value) != 0);
        if passing.is_empty() || failing.is_empty() {
            return None;
        }
        let is_denial = matches!(graph[expr], Node::Not(_));
        let holds =
            passing.len() < failing.len() || (!is_denial && passing.len() <= failing.len().max(3));
        let values = Some(if holds { passing } else { failing })
            .filter(|values| values.len() <= MOST_LISTED)?;
        self.node(expr)?;
        Some(match self.model.vars[var].role {
            Role::Element { .. } => Statement::Among { var, values, holds },
            Role::Place(subject) => {
                let domain = self.model.grids[self.model.domains[subject.domain].grid?].axis();
                let choices = values
                    .into_iter()
                    .map(|place| Member {
                        domain,
                        index: place as usize,
                    })
                    .collect();
                Statement::Choice {
                    subject,
                    pick: if holds { Pick::AtLeastOne } else { Pick::None },
                    choices,
                }
            }
        })
    }

    fn distinct(&self, items: &[ExprId]) -> Option<Statement> {
        match as_members(self.model, items) {
            Some(members) => Some(Statement::Apart(members)),
            None => self.comparable(items, false).map(Statement::Distinct),
        }
    }

    fn comparison(&self, comparison: Comparison, left: ExprId, right: ExprId) -> Option<Statement> {
        let graph = &self.model.graph;
        if comparison == Comparison::Equal {
            if self.is_truth(left) && self.is_truth(right) {
                let sides = Box::new([self.statement(left)?, self.statement(right)?]);
                return Some(Statement::Iff { sides, holds: true });
            }
            if let (&Node::Binary(BinaryOp::Modulo, operand, divisor), Some(rest)) =
                (&graph[left], graph.constant(right))
                && graph.constant(divisor) == Some(2)
            {
                return self.has(operand, Property::Even, rest == 0);
            }
        }
        let sign = match comparison {
            Comparison::Equal => Sign::Equal,
            Comparison::Less => Sign::Less,
            Comparison::AtMost => Sign::AtMost,
        };
        let [left, right] = self
            .comparable(&[left, right], sign == Sign::Equal)?
            .try_into()
            .ok()?;
        Some(compare(left, sign, right))
    }

    fn has(&self, operand: ExprId, property: Property, holds: bool) -> Option<Statement> {
        Some(Statement::Has {
            amount: self.number(operand)?,
            property,
            holds,
        })
    }

    pub fn is_truth(&self, expr: ExprId) -> bool {
        match self.model.graph[expr] {
            Node::Not(_) | Node::And(_) | Node::Or(_) | Node::Compare(..) | Node::Distinct(_) => {
                true
            }
            Node::Unary(op, _) => op != UnaryOp::Abs,
            Node::Placed { relation, .. } => relation != Relation::Distance,
            _ => self.wording.is_unknown_truth(expr),
        }
    }
}

/// Puts the side that is plainer on the left.
fn compare(left: Amount, sign: Sign, right: Amount) -> Statement {
    if left.terms.is_empty() && !right.terms.is_empty() {
        return compare(right, sign.reversed(), left);
    }
    if let (Some(super::Quantity::Count(parts)), 0, Sign::Equal, Some(1)) =
        (left.single(), left.constant, sign, right.as_number())
        && let Some(choice) = choice(parts, true, Pick::ExactlyOne)
    {
        return choice;
    }
    Statement::Compare { left, sign, right }
}

fn not(statement: Statement) -> Statement {
    match &statement {
        Statement::Iff { sides, holds: true }
            if let Some(choice) = choice(&sides[..], true, Pick::ExactlyOne) =>
        {
            choice
        }
        _ => statement.negated(),
    }
}

fn all(mut parts: Vec<Statement>) -> Statement {
    let known = match &parts[..] {
        [_] => parts.pop(),
        [apart, Statement::Any(orders)] if let Some(left) = pair(apart, false) => {
            pair_off(left, orders)
        }
        _ => choice(&parts, false, Pick::None),
    };
    known.unwrap_or(Statement::All(parts))
}

/// Leaves out the tests that a shifted member is within its domain, where it is to equal a member anyway.
fn without_guards(graph: &Graph, items: &[ExprId]) -> Vec<ExprId> {
    let Some(&Node::Compare(Comparison::Equal, a, b)) = items.last().map(|&last| &graph[last])
    else {
        return items.into();
    };
    let bounds = |expr| {
        graph.bounds(if expr == a {
            b
        } else if expr == b {
            a
        } else {
            expr
        })
    };
    let is_implied = |item| matches!(graph[item], Node::Compare(sign, left, right) if bounds(left).compare(sign, bounds(right)) == Some(true));
    items
        .iter()
        .copied()
        .filter(|&item| !is_implied(item))
        .collect()
}

fn any(parts: Vec<Statement>) -> Statement {
    // Two members of one domain need no word that they differ.
    let paired_off = || {
        let Statement::All(links) = &parts[0] else {
            return None;
        };
        let left = [
            pair(links.first()?, true)?[0],
            pair(links.get(1)?, true)?[0],
        ];
        pair_off(left, &parts).filter(|_| left[0].domain == left[1].domain && left[0] != left[1])
    };
    choice(&parts, true, Pick::AtLeastOne)
        .or_else(paired_off)
        .unwrap_or(Statement::Any(parts))
}

/// The two members of a statement that they go together, or that they do not.
fn pair(statement: &Statement, wanted: bool) -> Option<[Member; 2]> {
    match statement {
        Statement::Placed {
            relation: Relation::Same,
            members,
            holds,
        } if *holds == wanted => members[..].try_into().ok(),
        Statement::Choice {
            subject,
            pick,
            choices,
        } if choices.len() == 1 && (*pick != Pick::None) == wanted => Some([*subject, choices[0]]),
        _ => None,
    }
}

/// Statements that each pair the same member with another.
fn choice(parts: &[Statement], holds: bool, pick: Pick) -> Option<Statement> {
    let pairs: Vec<[Member; 2]> = parts
        .iter()
        .map(|part| pair(part, holds))
        .collect::<Option<_>>()?;
    let subject = *pairs[0]
        .iter()
        .find(|member| pairs.iter().all(|pair| pair.contains(member)))?;
    let choices = pairs
        .iter()
        .map(|&[a, b]| if a == subject { b } else { a })
        .collect();
    Some(Statement::Choice {
        subject,
        pick,
        choices,
    })
}

/// That two members go with two others in one order or the other.
fn pair_off(left: [Member; 2], orders: &[Statement]) -> Option<Statement> {
    let partners = |order: &Statement| {
        let Statement::All(links) = order else {
            return None;
        };
        let links: Vec<[Member; 2]> = links
            .iter()
            .map(|link| pair(link, true))
            .collect::<Option<_>>()?;
        let partner = |member| {
            links
                .iter()
                .find_map(|link| Some(link[1 - link.iter().position(|&m| m == member)?]))
        };
        Some([partner(left[0])?, partner(left[1])?])
            .filter(|right| links.len() == 2 && right[0] != left[1])
    };
    let [first, second] = orders else { return None };
    let right = partners(first)?;
    (partners(second)? == [right[1], right[0]]).then_some(Statement::PairOff { left, right })
}

/// The value of an expression that has at most one variable in it.
pub(super) fn value_when(graph: &Graph, expr: ExprId, value: i64) -> i64 {
    let exprs = graph.reachable(&[expr]);
    let mut values = Vec::with_capacity(exprs.len());
    for &next in &exprs {
        values.push(match &graph[next] {
            Node::Var(_) => value,
            node => {
                node.evaluate(|operand| values[exprs.partition_point(|&earlier| earlier < operand)])
            }
        });
    }
    values[exprs.len() - 1]
}
