//! What has no knowledge in it, in English. A story talks of whole rows of an array at once, so its
//! entries are put together; all else is left to [`Wording`].

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::entries::{EntryGroup, Person};
use crate::model::{
    AgentId, Comparison, ExprId, Kind, Literal, Model, Node, Role, UnknownId, Value, VarId,
};
use crate::prose::list;
use crate::wording::{Finding, Wording};

/// The most clauses or nouns that are put in one list.
const MOST_PARTS: usize = 5;

pub struct FactWording<'a> {
    pub model: &'a Model,
    pub plain: Wording<'a>,
    /// By the expression for its value.
    entries: FxHashMap<ExprId, ArrayEntry>,
}

#[derive(Clone, Copy)]
struct ArrayEntry {
    array: UnknownId,
    index: usize,
}

/// What may be said of several entries at once: that they have a value, or do not.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct EntryTest {
    array: UnknownId,
    value: i64,
    holds: bool,
}

/// The indexes of the entries that pass each test.
type Tested = IndexMap<EntryTest, Vec<usize>>;

impl<'a> FactWording<'a> {
    pub fn new(model: &'a Model) -> Self {
        let mut entries = FxHashMap::default();
        for (array, unknown) in model.unknowns.entries() {
            let has_own_words = model.speaker_in(array).is_some()
                || model.sharing_in(array).is_some_and(|it| it.is_set);
            if !unknown.dimensions.is_empty() && !has_own_words {
                let each = unknown.elements.iter().enumerate();
                entries.extend(each.map(|(index, it)| (it.value, ArrayEntry { array, index })));
            }
        }
        entries.retain(|&value, _| model.graph.constant(value).is_none());
        let plain = Wording::new(model);
        Self {
            model,
            plain,
            entries,
        }
    }

    /// That a truth value holds or that it does not, unless that cannot be put in a few words.
    pub fn describe(&self, expr: ExprId, holds: bool) -> Option<String> {
        let plain = || {
            self.plain
                .describe(expr, holds)
                .filter(|_| self.is_plain(expr))
        };
        let grouped = || {
            self.all_of((expr, holds))
                .or_else(|| self.any_of((expr, holds)))
        };
        match self.model.graph.vars(&[expr])[..] {
            [_] => plain().or_else(grouped),
            _ => grouped().or_else(plain),
        }
    }

    /// "b is 20 and c is 30": that some expressions have these values.
    pub fn values_are(&self, values: &[(Kind, ExprId, i64)]) -> Option<String> {
        let mut tested = Tested::default();
        let mut others = Vec::new();
        for &(kind, expr, value) in values {
            let test = match kind {
                Kind::Truth => self.test((expr, value != 0)),
                _ => self.has_value(expr, value, true),
            };
            match (test, kind) {
                (Some((test, index)), _) => tested.entry(test).or_default().push(index),
                (None, _) if others.len() == MOST_PARTS => return None,
                (None, Kind::Truth) => others.push(self.describe(expr, value != 0)?),
                (None, _) => {
                    let value = self.model.value(kind, value);
                    others.push(format!("{} is {value}", self.noun_as(kind, expr)?));
                }
            }
        }
        few([self.clauses(&tested), others].concat())
    }

    /// "b and c", or "the hats of B and C".
    pub fn nouns(&self, things: &[(Kind, ExprId)]) -> Option<String> {
        let exprs: Vec<ExprId> = things.iter().map(|&(_, expr)| expr).collect();
        if let Some(noun) = self.as_entries(&exprs) {
            return Some(noun);
        }
        if things.len() > MOST_PARTS {
            return None;
        }
        let noun = |&(kind, expr): &(Kind, ExprId)| match kind {
            Kind::Truth => Some(format!("whether {}", self.describe(expr, true)?)),
            _ => self.noun_as(kind, expr),
        };
        few(things.iter().map(noun).collect::<Option<_>>()?)
    }

    /// Some values as one noun, if they are entries, or one test of every entry of an array.
    pub fn as_entries(&self, exprs: &[ExprId]) -> Option<String> {
        let mut by_array: IndexMap<UnknownId, Vec<usize>> = IndexMap::new();
        for expr in exprs {
            let Some(entry) = self.entries.get(expr) else {
                let tested = self.tested(exprs.iter().map(|&expr| (expr, true)))?;
                let (group, value) = self.only_test(&tested)?;
                return group.is_whole().then(|| group.which_have(&value));
            };
            by_array.entry(entry.array).or_default().push(entry.index);
        }
        let noun = |(array, indexes)| self.group(array, indexes).noun();
        few(by_array.into_iter().map(noun).collect())
    }

    /// "my hat", if a value is the entry of an array for the agent itself.
    pub fn as_own(&self, expr: ExprId, agent: AgentId, person: Person) -> Option<String> {
        let &ArrayEntry { array, index } = self.entries.get(&expr)?;
        let is_own = matches!(self.model.unknowns[array].keys(index)[..],
            [key] if key.to_string() == self.model.agents[agent].name);
        is_own.then(|| self.group(array, vec![index]).own_noun(person))
    }

    /// A value as a noun: "x + y".
    pub fn noun(&self, expr: ExprId) -> Option<String> {
        let plain = || self.plain.describe_value(expr);
        self.as_entries(&[expr])
            .or_else(|| plain().filter(|_| self.is_plain(expr)))
    }

    /// An unknown as a noun: "a", "the hat of B" or "whether p is true".
    pub fn name(&self, var: VarId) -> String {
        let expr = self.value_expr(var).expect("it is an unknown");
        match self.as_entries(&[expr]) {
            Some(noun) => noun,
            None if self.plain.is_unknown_truth(expr) => {
                let is_true = |&raw: &i64| self.plain.value(var, raw) == Value::Truth(true);
                let raw = [0, 1].into_iter().find(is_true);
                format!("whether {}", self.has(var, raw.unwrap_or_default()))
            }
            None => self.plain.unknown_name(var),
        }
    }

    /// That an unknown's variable has a raw value.
    pub fn has(&self, var: VarId, value: i64) -> String {
        let holds = true;
        match self.group_of(var) {
            Some(entry) => entry.have(&self.plain.value(var, value), holds),
            None => {
                let finding = Finding::Value { var, value, holds };
                self.plain.english(&self.plain.proposition(finding))
            }
        }
    }

    /// "a is 10 or 50", where `values` is "10 or 50".
    pub fn is_among(&self, var: VarId, values: &str) -> String {
        let verb = self.group_of(var).map_or("is", |entry| entry.verb());
        format!("{} {verb} {values}", self.name(var))
    }

    fn group_of(&self, var: VarId) -> Option<EntryGroup<'a>> {
        let entry = self.entries.get(&self.value_expr(var)?)?;
        Some(self.group(entry.array, vec![entry.index]))
    }

    /// The value of a variable's unknown, unless it is a place in a grid.
    pub fn value_expr(&self, var: VarId) -> Option<ExprId> {
        match self.model.vars[var].role {
            Role::Element { unknown, index } => {
                Some(self.model.unknowns[unknown].elements[index].value)
            }
            Role::Place(_) => None,
        }
    }

    pub fn is_entry(&self, expr: ExprId) -> bool {
        self.entries.contains_key(&expr)
    }

    fn noun_as(&self, kind: Kind, expr: ExprId) -> Option<String> {
        let plain = || self.plain.describe_as(kind, expr);
        self.as_entries(&[expr])
            .or_else(|| plain().filter(|_| self.is_plain(expr)))
    }

    fn all_of(&self, literal: Literal) -> Option<String> {
        let parts = self.model.graph.conjuncts([literal], |_| true);
        few(self.clauses(&self.tested(parts)?))
    }

    fn any_of(&self, (expr, holds): Literal) -> Option<String> {
        let denials = self.model.graph.conjuncts([(expr, !holds)], |_| true);
        let options: Vec<Literal> = denials.map(|(expr, holds)| (expr, !holds)).collect();
        if let Some(tested) = self.tested(options.iter().copied())
            && let Some((group, value)) = self.only_test(&tested)
        {
            return Some(group.one_has(&value));
        }
        if !(2..=MOST_PARTS).contains(&options.len()) {
            return None;
        }
        let options = options.into_iter().map(|option| self.all_of(option));
        Some(options.collect::<Option<Vec<_>>>()?.join(", or "))
    }

    fn clauses(&self, tested: &Tested) -> Vec<String> {
        let mut clauses = Vec::new();
        for (&test, indexes) in tested {
            let holds = !test.holds;
            let opposite = tested.get(&EntryTest { holds, ..test });
            let array = &self.model.unknowns[test.array];
            let is_split = opposite.is_some_and(|others| {
                (0..array.elements.len()).all(|it| indexes.contains(&it) != others.contains(&it))
            });

            let group = self.group(test.array, indexes.clone());
            let value = self.model.value(array.kind, test.value);
            match (is_split, test.holds) {
                (true, true) => clauses.push(group.alone_have(&value)),
                (true, false) => {}
                (false, holds) => clauses.push(group.have(&value, holds)),
            }
        }
        clauses
    }

    /// The entries and the value, if all are tested for having the same one.
    fn only_test(&self, tested: &Tested) -> Option<(EntryGroup<'a>, Value)> {
        let (test, indexes) = tested.first().filter(|_| tested.len() == 1)?;
        let value = self
            .model
            .value(self.model.unknowns[test.array].kind, test.value);
        test.holds
            .then(|| (self.group(test.array, indexes.clone()), value))
    }

    fn tested(&self, literals: impl Iterator<Item = Literal>) -> Option<Tested> {
        let mut tested = Tested::default();
        for literal in literals {
            let (test, index) = self.test(literal)?;
            tested.entry(test).or_default().push(index);
        }
        Some(tested)
    }

    fn test(&self, (expr, holds): Literal) -> Option<(EntryTest, usize)> {
        let graph = &self.model.graph;
        match graph[expr] {
            Node::Not(inner) => self.test((inner, !holds)),
            Node::Compare(Comparison::Equal, left, right) => match graph.constant(left) {
                Some(value) => self.has_value(right, value, holds),
                None => self.has_value(left, graph.constant(right)?, holds),
            },
            _ => self.has_value(expr, holds.into(), true),
        }
    }

    fn has_value(&self, expr: ExprId, value: i64, holds: bool) -> Option<(EntryTest, usize)> {
        let &ArrayEntry { array, index } = self.entries.get(&expr)?;
        let test = EntryTest {
            array,
            value,
            holds,
        };
        Some((test, index))
    }

    fn group(&self, array: UnknownId, indexes: Vec<usize>) -> EntryGroup<'a> {
        EntryGroup::new(self.model, &self.model.unknowns[array], indexes)
    }

    /// Whether [`Wording`] can say it without writing an entry as it is in the language.
    fn is_plain(&self, expr: ExprId) -> bool {
        let is_in_declared_array = |var: VarId| match self.model.vars[var].role {
            Role::Element { unknown, .. } => {
                self.model.sharing_in(unknown).is_none()
                    && self.value_expr(var).is_some_and(|it| self.is_entry(it))
            }
            Role::Place(_) => false,
        };
        let vars = self.model.graph.vars(&[expr]);
        !vars.into_iter().any(is_in_declared_array)
    }
}

fn few(parts: Vec<String>) -> Option<String> {
    (1..=MOST_PARTS)
        .contains(&parts.len())
        .then(|| list(parts, "and"))
}
