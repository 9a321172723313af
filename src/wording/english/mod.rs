//! Propositions in English.

mod clause;
mod members;
mod numbers;

use std::cell::RefCell;
use std::collections::BTreeSet;

pub use clause::{Convention, EnglishClause};

use super::implicit::ImplicitUnknown;
use super::{Proposition, Wording};
use crate::model::{Member, VarId};
use crate::prose::{joined, list};

/// Writes clauses, and keeps track of the conventions that they rely on.
pub struct EnglishWriter<'a> {
    wording: &'a Wording<'a>,
    conventions: RefCell<BTreeSet<Convention>>,
}

impl<'a> EnglishWriter<'a> {
    pub fn new(wording: &'a Wording<'a>) -> Self {
        Self {
            wording,
            conventions: RefCell::default(),
        }
    }

    /// What a reader must be told, to follow all that has been written.
    pub fn into_conventions(self) -> BTreeSet<Convention> {
        self.conventions.into_inner()
    }

    pub fn clause(&self, proposition: &Proposition) -> EnglishClause {
        match proposition {
            Proposition::Placed {
                relation,
                members,
                holds,
            } => self.placed(*relation, members, *holds),
            Proposition::Choice {
                subject,
                pick,
                choices,
            } => self.choice(*subject, *pick, choices),
            Proposition::PairOff { left, right } => self.pair_off(*left, *right),
            Proposition::Apart(members) => self.apart(members),
            Proposition::Among { var, values, holds } => self.among(*var, values, *holds),
            Proposition::Distinct(amounts) => self.distinct(amounts),
            Proposition::Compare { left, sign, right } => self.comparison(left, *sign, right),
            Proposition::Has {
                amount,
                property,
                holds,
            } => self.has(amount, *property, *holds),
            Proposition::All(parts) => self.all(parts),
            Proposition::Any(parts) => self.any(parts),
            Proposition::If(sides) => self.conditional(sides),
            Proposition::Iff { sides, holds } => self.equivalence(sides, *holds),
            Proposition::Not(inner) => {
                EnglishClause::plain(format!("it is not true that {}", self.clause(inner)))
            }
        }
    }

    fn rely_on(&self, convention: Convention) {
        self.conventions.borrow_mut().insert(convention);
    }

    fn among(&self, var: VarId, values: &[i64], holds: bool) -> EnglishClause {
        let wording = self.wording;
        let name = wording.unknown_name(var);
        let text = match *values {
            [only]
                if let Some(ImplicitUnknown::Holds { holder, value }) = wording.implicit(var) =>
            {
                return self.holds(holder, &[value], wording.is_true_when(var, only) == holds);
            }
            _ if let Some(ImplicitUnknown::ValueOf {
                holder,
                values: domain,
            }) = wording.implicit(var)
                && let Some(words) = wording.words_for(domain) =>
            {
                let labels = values
                    .iter()
                    .map(|&raw| wording.value(var, raw).to_string());
                let phrase = if holds { &words.does } else { &words.does_not };
                let predicate = phrase.filled_with_list(&Vec::from_iter(labels), "or");
                return self.about_holder(holder, &predicate);
            }
            [only] if wording.is_truth(var) => {
                let is_true = wording.is_true_when(var, only) == holds;
                format!("{name} is {is_true}")
            }
            _ => {
                let options = values.iter().map(|&raw| wording.value(var, raw));
                format!("{name} {} {}", is(holds), list(options, "or"))
            }
        };
        EnglishClause::keeping_case(text)
    }

    /// "small has ham and olive", or "small does not have ham or olive".
    fn holds(&self, holder: Member, values: &[Member], holds: bool) -> EnglishClause {
        let predicate = if self.wording.words_for(values[0].domain).is_some() {
            let labels = Vec::from_iter(values.iter().map(|&value| self.wording.label(value)));
            let phrase = self.wording.predicate(values[0], holds);
            phrase.filled_with_list(&labels, if holds { "and" } else { "or" })
        } else if holds {
            format!("has {}", self.wording.nouns(values, "and"))
        } else {
            format!("does not have {}", self.wording.nouns(values, "or"))
        };
        self.about_holder(holder, &predicate)
    }

    /// That, if each part says that the same holder has some value, or each that it does not.
    fn all_held(&self, parts: &[Proposition]) -> Option<EnglishClause> {
        let held = |part| {
            let (var, truth) = self.stated_truth(part)?;
            match self.wording.implicit(var)? {
                ImplicitUnknown::Holds { holder, value } => {
                    Some(((holder, value.domain, truth), value))
                }
                _ => None,
            }
        };
        let (claims, values): (Vec<_>, Vec<_>) = parts.iter().map(held).collect::<Option<_>>()?;
        let first @ (holder, _, truth) = *claims.first()?;
        let are_alike = claims.iter().all(|&claim| claim == first);
        are_alike.then(|| self.holds(holder, &values, truth))
    }

    fn all(&self, parts: &[Proposition]) -> EnglishClause {
        if let Some(clause) = self.all_held(parts) {
            return clause;
        }
        let Some((names, truth)) = self.alike_truths(parts) else {
            return self.connected(parts, "and");
        };
        let verb = if parts.len() == 1 { "is" } else { "are" };
        EnglishClause::keeping_case(format!("{names} {verb} {truth}"))
    }

    fn any(&self, parts: &[Proposition]) -> EnglishClause {
        if parts.len() == 2 {
            return self.connected(parts, "or").followed_by(", or both");
        }
        let cases = self.cases(parts);
        EnglishClause::plain(format!("at least one of these is true: {cases}"))
    }

    fn conditional(&self, [condition, result]: &[Proposition; 2]) -> EnglishClause {
        let condition = self.part(condition);
        let result = self.part(result);
        EnglishClause::keeping_case(format!("if {condition}, then {result}"))
    }

    fn equivalence(&self, sides: &[Proposition; 2], holds: bool) -> EnglishClause {
        if holds {
            return self.connected(sides, "if and only if");
        }
        let options = self.connected(sides, "or");
        EnglishClause::plain(format!("either {options}, but not both"))
    }

    /// "a, b and c".
    fn connected(&self, parts: &[Proposition], conjunction: &str) -> EnglishClause {
        let parts: Vec<EnglishClause> = parts.iter().map(|part| self.part(part)).collect();
        EnglishClause::made_of(&parts, list(&parts, conjunction))
    }

    /// "a; b; c".
    fn cases(&self, parts: &[Proposition]) -> String {
        joined(parts.iter().map(|part| self.part(part)), "; ")
    }

    /// A clause that is inside another.
    fn part(&self, part: &Proposition) -> EnglishClause {
        let clause = self.clause(part);
        if needs_brackets(part) {
            EnglishClause::plain(format!("({clause})"))
        } else {
            clause
        }
    }

    /// A list of unknowns and a truth value, if each part just says that one of them has it.
    fn alike_truths(&self, parts: &[Proposition]) -> Option<(String, bool)> {
        let (_, truth) = self.stated_truth(parts.first()?)?;
        let mut vars = Vec::new();
        for part in parts {
            let (var, stated) = self.stated_truth(part)?;
            if stated != truth || self.wording.set_holder(var).is_some() {
                return None;
            }
            vars.push(var);
        }
        Some((self.wording.unknown_names(&vars), truth))
    }

    /// The unknown and its value, if a proposition says that one is true or that it is false.
    fn stated_truth(&self, proposition: &Proposition) -> Option<(VarId, bool)> {
        match proposition {
            Proposition::Among { var, values, holds } if self.wording.is_truth(*var) => {
                let truth = self.wording.is_true_when(*var, values[0]) == *holds;
                Some((*var, truth))
            }
            _ => None,
        }
    }
}

fn is(holds: bool) -> &'static str {
    if holds { "is" } else { "is not" }
}

/// Whether a clause's own "and" or "or" could be taken for that of a clause around it.
fn needs_brackets(proposition: &Proposition) -> bool {
    match proposition {
        Proposition::Choice { choices, .. } => choices.len() > 1,
        Proposition::All(_)
        | Proposition::Any(_)
        | Proposition::If(_)
        | Proposition::Iff { .. }
        | Proposition::Not(_)
        | Proposition::PairOff { .. } => true,
        _ => false,
    }
}
