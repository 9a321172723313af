//! What a file declares.

use super::TreeReader;
use super::call::defined;
use super::phrase::Phrase;
use crate::amount::Denomination;
use crate::model::{Domain, GridId, Kind, Layout, Numbers};
use crate::prose::{counted, list, plural};
use crate::syntax::Keyword;
use crate::syntax::tree::{Column, Definition, Expr, ExprKind, Name, Unknowns, Variable};

/// The most evenly spaced numbers that are each named.
const MOST_NAMED: u64 = 5;

impl TreeReader<'_> {
    /// Its members are the model's, so that a range or a stray comma shows what it came to.
    pub(super) fn domain(&self, name: &Name) -> Option<String> {
        let id = self.glossary.domain_named(name)?;
        let domain = &self.model.domains[id];
        let size = counted(domain.size(), "member");
        if domain.is_cycle {
            self.caution_of_ends(id);
        }
        Some(self.sentence(format!("{} has {size}: {}", name.text, members(domain))))
    }

    pub(super) fn table(&self, name: &Name, columns: &[Column]) -> Option<String> {
        let table = &self.model.domains[self.glossary.domain_named(name)?];
        let heading = |column: &Column| match &column.domain {
            Some(domain) => format!("{} (a member of {})", column.name.text, domain.text),
            None => column.name.text.clone(),
        };
        Some(self.sentence(format!(
            "{} is a table of {}, each with its {}: {}",
            name.text,
            counted(table.size(), "row"),
            list(columns.iter().map(heading), "and"),
            members(table),
        )))
    }

    pub(super) fn grid(&self, first: &Name) -> Option<Vec<String>> {
        let id = self.model.domains[self.glossary.domain_named(first)?].grid?;
        let grid = &self.model.grids[id];
        let made_up = usize::from(self.glossary.has_made_up_places(id));
        let names = grid.domains[made_up..].iter();
        let names: Vec<&str> = names.map(|&domain| self.member_word(domain)).collect();

        let clause = match (&names[..], grid.layout) {
            ([only], Layout::Match) => format!("{only} is matched with nothing"),
            ([only], _) => format!("the members of {only} stand in {}", self.layout(id)),
            (_, Layout::Match) => format!("{} are matched one to one", list(&names, "and")),
            _ => format!(
                "{} are matched one to one, and also stand in {}",
                list(&names, "and"),
                self.layout(id)
            ),
        };
        let mut sentences = vec![self.sentence(clause)];
        if grid.layout == Layout::Circle {
            sentences.push("Turning the circle gives a different solution.".to_owned());
        }
        Some(sentences)
    }

    /// "a row of 4 houses, numbered from the left"
    fn layout(&self, id: GridId) -> String {
        let grid = &self.model.grids[id];
        let axis = &self.model.domains[grid.axis()];
        let places = match grid.size {
            1 => format!("1 {}", axis.name),
            size => format!("{size} {}", plural(&axis.name)),
        };
        let [first, last] = [0, grid.size - 1].map(|index| axis.member(index));
        match (grid.layout, self.glossary.has_made_up_places(id)) {
            (Layout::Circle, true) => format!(
                "a circle of {places}, numbered from 1. Each is left of the next, and the last is \
                 left of the first"
            ),
            (Layout::Circle, false) => format!(
                "a circle in the order of {}, in which {first} comes again after {last}",
                axis.name
            ),
            (_, true) => format!("a row of {places}, numbered from 1 on the left"),
            (_, false) => format!(
                "a row in the order of {}, from {first} to {last}",
                axis.name
            ),
        }
    }

    pub(super) fn unknowns(&self, groups: &[Unknowns], conditions: &[Expr]) -> Vec<String> {
        let mut sentences: Vec<String> = groups.iter().map(|it| self.group_of(it)).collect();
        if !conditions.is_empty() {
            let given = Phrase::list(self.clauses(conditions), "and");
            sentences.push(self.sentence(given.after("it is given that")));
        }
        sentences
    }

    fn group_of(&self, group: &Unknowns) -> String {
        let Unknowns { variables, set, .. } = group;
        let names = Phrase::list(variables.iter().map(|it| self.variable(it)), "and");
        let values = match self.open_start(group) {
            Some(start) => {
                let start = self.noun(start).item();
                Phrase::tight(format!("a whole number from {start} up, with no limit"))
            }
            None => self.possible_values(set),
        };
        self.sentence(match &variables[..] {
            [only] if only.dimensions.is_empty() => format!("{names} is unknown: it is {values}"),
            [_] => format!("{names} is unknown: each is {values}"),
            _ => format!("{names} are unknown: each is {values}"),
        })
    }

    /// The start of a range that has no end.
    fn open_start<'e>(&self, Unknowns { set, open_end, .. }: &'e Unknowns) -> Option<&'e Expr> {
        let is_infinity = |end: &Expr| {
            matches!(&end.unbracketed().kind, ExprKind::Name(name)
                if name.is_keyword(Keyword::Infinity.spelling()) && self.glossary.referent(name).is_none())
        };
        match &set.unbracketed().kind {
            ExprKind::Range { low, high, .. } if is_infinity(high) => Some(low),
            _ => open_end.map(|_| set),
        }
    }

    /// "x", or "hat, for each person,".
    fn variable(&self, Variable { name, dimensions }: &Variable) -> Phrase {
        let words = match dimensions.len() {
            0 => return Phrase::tight(&name.text),
            2 => ["row", "column"],
            _ => ["number", "number"],
        };
        let each = dimensions
            .iter()
            .zip(words.iter().cycle())
            .map(|(keys, word)| match &keys.unbracketed().kind {
                ExprKind::Range { low, high, step } => {
                    let is_named = self.glossary.guesses.of(keys).domain().is_some();
                    let word = if is_named { "one" } else { word };
                    format!("each {word} {}", self.range(low, high, step.as_deref()))
                }
                _ if self.glossary.as_domain(keys).is_some() => format!("each {}", self.noun(keys)),
                _ => format!("each of {}", self.noun(keys)),
            });
        Phrase::tight(format!("{}, for {},", name.text, list(each, "and")))
    }

    fn possible_values(&self, set: &Expr) -> Phrase {
        let guess = self.glossary.guesses.of(set);
        match &set.unbracketed().kind {
            ExprKind::Name(name)
                if name.is_keyword(Keyword::Bool.spelling()) && guess.has_truths() =>
            {
                Phrase::tight("true or false")
            }
            ExprKind::Set(items) => self.nouns(items, "or"),
            ExprKind::Range { low, high, step } => {
                let range = self.range(low, high, step.as_deref());
                let has_amounts = set.contains(&|it| matches!(it.kind, ExprKind::Amount(_)));
                match guess.domain() {
                    Some(domain) => {
                        range.after(format!("a member of {}", self.member_word(domain)))
                    }
                    None if guess.kind == Some(Kind::Number) && !has_amounts => {
                        range.after("a whole number")
                    }
                    None if step.is_none() => {
                        Phrase::open(format!("an amount {range} in whole steps"))
                    }
                    None => range.after("an amount"),
                }
            }
            _ if self.glossary.as_domain(set).is_some() => self.noun(set).after("a member of"),
            _ => self.noun(set).after("one of"),
        }
    }

    pub(super) fn definition(&self, definition: &Definition) -> String {
        let Definition {
            name,
            parameters,
            body,
        } = definition;
        let guesses = &self.glossary.guesses;
        let is_truth = guesses.of(body).is_truth() && guesses.returned_parameter(name).is_none();
        let names = list(parameters.iter().map(|name| &name.text), "and");
        self.sentence(match (parameters.is_empty(), is_truth) {
            (true, true) => format!("{} means that {}", name.text, self.clause(body)),
            (true, false) => format!("{} stands for {}", name.text, self.noun(body)),
            (false, true) => {
                format!(
                    "{} holds for {names} when {}",
                    defined(name),
                    self.clause(body)
                )
            }
            (false, false) => format!("{} for {names} is {}", defined(name), self.noun(body)),
        })
    }
}

fn members(domain: &Domain) -> String {
    let member = |index| domain.member(index);
    let each = 0..domain.size();
    match domain.numbers {
        Some(_) if !domain.names.is_empty() => {
            let numbers = each.filter_map(|index| domain.measure(index));
            let named = domain.names.iter().zip(numbers);
            let named = named.map(|(name, number)| format!("{name} (reckoned as {number})"));
            list(named, "and")
        }
        Some(Numbers::Steps { step, count, .. }) if count > MOST_NAMED => {
            let [first, last] = [0, count as usize - 1].map(member);
            let step = domain
                .denomination
                .unwrap_or(Denomination::WHOLE)
                .difference(step);
            match step.as_plain_whole() {
                Some(1) => format!("those from {first} to {last}"),
                _ => format!("those from {first} to {last} in steps of {step}"),
            }
        }
        _ => list(each.map(member), "and"),
    }
}
