//! The value of an expression in all worlds at once.

use std::mem;

use rustc_hash::FxHashSet;

use super::diagrams::Bdd;
use super::state::{Focus, Symbolic};
use super::word::{Word, width};
use crate::control::Stop;
use crate::model::{BinaryOp, Bounds, Comparison, ExprId, Graph, Node, UnaryOp, VarId};

/// A truth value, and whether it is wanted true or false.
pub type Literal = (ExprId, bool);

impl Symbolic<'_> {
    pub fn word(&mut self, expr: ExprId, focus: &Focus) -> Result<Word, Stop> {
        let focus = focus
            .clone()
            .filter(|focus| self.model.graph.needs_story(expr) && !focus.is_full());
        let key = (expr, focus);
        if let Some(word) = self.memo(&[expr]).words.get(&key) {
            return Ok(word.clone());
        }
        let word = self.work_out(expr, &key.1)?;
        self.memo(&[expr]).words.insert(key, word.clone());
        Ok(word)
    }

    pub fn words(&mut self, exprs: &[ExprId], focus: &Focus) -> Result<Vec<Word>, Stop> {
        exprs.iter().map(|&expr| self.word(expr, focus)).collect()
    }

    pub fn truth(&mut self, expr: ExprId, focus: &Focus) -> Result<Bdd, Stop> {
        Ok(self.word(expr, focus)?.truth())
    }

    fn work_out(&mut self, expr: ExprId, focus: &Focus) -> Result<Word, Stop> {
        let graph = &self.model.graph;
        let width = width(graph.bounds(expr));
        let truth = match &graph[expr] {
            Node::Not(inner) => self.truth(*inner, focus)?.not(),
            Node::And(items) => {
                self.conjunction(items.iter().map(|&item| (item, true)).collect(), focus)?
            }
            Node::Or(items) => self
                .conjunction(items.iter().map(|&item| (item, false)).collect(), focus)?
                .not(),
            Node::Compare(comparison, left, right) => {
                self.compare(*comparison, *left, *right, focus)?
            }
            Node::Distinct(items) => self.distinct(items, focus)?,
            Node::Knows { agents, claim } => self.knows(agents, claim, focus)?,
            Node::Common { agents, fact } => self.common(agents, *fact)?,

            Node::Const(value) => return Ok(self.diagrams.number(*value)),
            Node::Var(var) => {
                return self.diagrams.sum(
                    vec![(1, self.rank(*var)?)],
                    graph.bounds(expr).low,
                    width,
                );
            }
            Node::Placed { meaning, .. } => return self.word(*meaning, focus),
            Node::If {
                condition,
                then,
                otherwise,
            } => {
                let words = self.words(&[*condition, *then, *otherwise], focus)?;
                return self
                    .diagrams
                    .choose_word(&words[0].truth(), &words[1], &words[2]);
            }
            Node::Sum { terms, constant } => {
                let terms = terms
                    .iter()
                    .map(|&(factor, term)| Ok((factor, self.word(term, focus)?)));
                let terms = terms.collect::<Result<_, Stop>>()?;
                return self.diagrams.sum(terms, *constant, width);
            }
            Node::Unary(op, operand) => return self.unary(*op, *operand, width, focus),
            Node::Binary(op, left, right) => {
                return self.binary(*op, [*left, *right], width, focus);
            }
            Node::Element { index, items } => {
                let (index, items) = (self.word(*index, focus)?, self.words(items, focus)?);
                return self.look_up(&index, &self.indexes(items.len()), &items);
            }
            Node::IndexOf { value, items } => {
                let (value, items) = (self.word(*value, focus)?, self.words(items, focus)?);
                return self.look_up(&value, &items, &self.indexes(items.len()));
            }
            Node::Initially(inner) => return self.initially(*inner, focus),
            Node::Remembered(memory) => {
                let unset = || self.diagrams.number(graph.bounds(expr).low);
                return Ok(self.now.memories.get(memory).cloned().unwrap_or_else(unset));
            }
            Node::Passes(counter) => {
                let passes = self.now.counters.get(counter).copied().unwrap_or(0);
                return Ok(self.diagrams.number(passes));
            }
        };
        Ok(self.diagrams.unsigned([truth]))
    }

    /// How far a variable is above its lowest value.
    fn rank(&self, var: VarId) -> Result<Word, Stop> {
        let bits = self.levels.bits[var]
            .iter()
            .map(|&level| self.diagrams.level(level));
        Ok(self.diagrams.unsigned(bits.collect::<Result<Vec<_>, _>>()?))
    }

    /// Where a variable's bits spell one of its values.
    pub fn within_bounds(&self, var: VarId) -> Result<Bdd, Stop> {
        let last = self.model.vars[var].bounds.size() - 1;
        let last = (0..self.levels.bits[var].len())
            .map(|place| self.diagrams.constant(last >> place & 1 == 1));
        Ok(self
            .diagrams
            .less(&self.diagrams.unsigned(last), &self.rank(var)?)?
            .not())
    }

    /// Where all the literals are as wanted. Those about what one agent knows are judged together.
    pub fn conjunction(&mut self, mut pending: Vec<Literal>, focus: &Focus) -> Result<Bdd, Stop> {
        let graph = &self.model.graph;
        let (mut seen, mut parts, mut about_knowledge) =
            (FxHashSet::default(), Vec::new(), [Vec::new(), Vec::new()]);
        while let Some((expr, wanted)) = pending.pop() {
            match (&graph[expr], wanted) {
                _ if !seen.insert((expr, wanted)) => {}
                (Node::Not(inner), _) => pending.push((*inner, !wanted)),
                (Node::And(items), true) | (Node::Or(items), false) if graph.needs_story(expr) => {
                    pending.extend(items.iter().map(|&item| (item, wanted)));
                }
                _ if self.selectors(expr).is_some() => {
                    about_knowledge[usize::from(wanted)].push(expr)
                }
                _ => parts.push(self.literal((expr, wanted), focus)?),
            }
        }
        for (exprs, wanted) in about_knowledge.into_iter().zip([false, true]) {
            match exprs[..] {
                [] => {}
                [only] => parts.push(self.literal((only, wanted), focus)?),
                _ => parts.push(self.all_know_or_none(&exprs, wanted, focus)?),
            }
        }
        self.diagrams.all(parts)
    }

    fn literal(&mut self, (expr, wanted): Literal, focus: &Focus) -> Result<Bdd, Stop> {
        Ok(self.truth(expr, focus)?.is(wanted))
    }

    fn compare(
        &mut self,
        comparison: Comparison,
        left: ExprId,
        right: ExprId,
        focus: &Focus,
    ) -> Result<Bdd, Stop> {
        if let Some((literals, wanted)) = unanimity(&self.model.graph, comparison, left, right) {
            return Ok(self.conjunction(literals, focus)?.is(wanted));
        }
        if let Some(truth) = self.compare_sums(comparison, [left, right], focus)? {
            return Ok(truth);
        }
        let (left, right) = (self.word(left, focus)?, self.word(right, focus)?);
        match comparison {
            Comparison::Equal => self.diagrams.equal(&left, &right),
            Comparison::Less => self.diagrams.less(&left, &right),
            Comparison::AtMost => Ok(self.diagrams.less(&right, &left)?.not()),
        }
    }

    pub fn distinct(&mut self, items: &[ExprId], focus: &Focus) -> Result<Bdd, Stop> {
        let words = self.words(items, focus)?;
        let mut conditions = Vec::new();
        for (index, word) in words.iter().enumerate() {
            // The diagram keeps track of which values are taken, so each spare pattern of bits would double it.
            if let Node::Var(var) = self.model.graph[items[index]] {
                conditions.push(self.within_bounds(var)?);
            }
            let equal = words[index + 1..]
                .iter()
                .map(|later| self.diagrams.equal(word, later));
            conditions.push(self.diagrams.any(equal.collect::<Result<_, _>>()?)?.not());
        }
        self.diagrams.all(conditions)
    }

    fn unary(
        &mut self,
        op: UnaryOp,
        operand: ExprId,
        width: usize,
        focus: &Focus,
    ) -> Result<Word, Stop> {
        let word = self.word(operand, focus)?;
        match op {
            UnaryOp::Abs => {
                let negated = self.diagrams.sum(vec![(-1, word.clone())], 0, width)?;
                self.diagrams
                    .choose_word(word.is_negative(), &negated, &word)
            }
            UnaryOp::IsPrime | UnaryOp::IsSquare => self
                .diagrams
                .tabulate(&[word], |values| op.apply(values[0])),
        }
    }

    fn binary(
        &mut self,
        op: BinaryOp,
        operands: [ExprId; 2],
        width: usize,
        focus: &Focus,
    ) -> Result<Word, Stop> {
        if op == BinaryOp::Modulo
            && let Some(remainder) = self.remainder_of_sum(operands, focus)?
        {
            return Ok(remainder);
        }
        let words = self.words(&operands, focus)?;
        let (left, right, diagrams) = (&words[0], &words[1], &self.diagrams);
        let is_positive = self.model.graph.bounds(operands[1]).low > 0;
        match op {
            BinaryOp::Multiply => diagrams.product(left, right, width),
            BinaryOp::Min => diagrams.choose_word(&diagrams.less(left, right)?, left, right),
            BinaryOp::Max => diagrams.choose_word(&diagrams.less(left, right)?, right, left),
            BinaryOp::Divide if is_positive => Ok(diagrams.divide(left, right)?.0),
            BinaryOp::Modulo if is_positive => Ok(diagrams.divide(left, right)?.1),
            _ => diagrams.tabulate(&words, |values| op.apply(values[0], values[1])),
        }
    }

    fn indexes(&self, count: usize) -> Vec<Word> {
        (0..count)
            .map(|index| self.diagrams.number(index as i64))
            .collect()
    }

    /// The result beside the first of `keys` that equals `wanted`; the first result if none does.
    fn look_up(&self, wanted: &Word, keys: &[Word], results: &[Word]) -> Result<Word, Stop> {
        keys.iter()
            .zip(results)
            .try_rfold(results[0].clone(), |later, (key, result)| {
                self.diagrams
                    .choose_word(&self.diagrams.equal(wanted, key)?, result, &later)
            })
    }

    fn initially(&mut self, expr: ExprId, focus: &Focus) -> Result<Word, Stop> {
        let Some(initial) = self.initial.take() else {
            return self.word(expr, focus);
        };
        let now = mem::replace(&mut self.now, initial);
        let word = self.word(expr, focus);
        self.initial = Some(mem::replace(&mut self.now, now));
        word
    }
}

/// A comparison that only tests whether a count is none, or all, as a conjunction and the value that it must have.
fn unanimity(
    graph: &Graph,
    comparison: Comparison,
    left: ExprId,
    right: ExprId,
) -> Option<(Vec<Literal>, bool)> {
    let (count, number) = graph
        .constant(right)
        .map(|number| (left, number))
        .or(Some(right).zip(graph.constant(left)))?;
    let Node::Sum { terms, .. } = &graph[count] else {
        return None;
    };
    if terms
        .iter()
        .any(|&(factor, term)| factor != 1 || graph.bounds(term) != Bounds::TRUTH)
    {
        return None;
    }
    let holds = |value| {
        if count == left {
            comparison.holds(value, number)
        } else {
            comparison.holds(number, value)
        }
    };
    let Bounds { low, high } = graph.bounds(count);
    let is_exception =
        |end: &i64| (low..=high).all(|value| value == *end || holds(value) != holds(*end));
    let end = [low, high].into_iter().find(is_exception)?;
    Some((
        terms.iter().map(|&(_, term)| (term, end == high)).collect(),
        holds(end),
    ))
}
