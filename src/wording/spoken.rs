//! Unknowns as a teacher speaks of them: "the hat of Ann" for `hat[Ann]`, "A is a knight" for
//! `kind[A] = knight`, and "mine is true at r1c2" for `mine[1, 2]`.

use super::{Wording, is_cell};
use crate::model::{DomainId, Kind, Value, VarId};
use crate::prose::{joined, list};

/// Names of domains whose members are what a speaker is, and not what a speaker has.
const ROLE_DOMAINS: [&str; 4] = ["kind", "type", "role", "tribe"];
/// Members of such a domain that take no article.
const ADJECTIVES: [&str; 12] = [
    "honest",
    "dishonest",
    "truthful",
    "untruthful",
    "lying",
    "sane",
    "insane",
    "mad",
    "guilty",
    "innocent",
    "good",
    "bad",
];

impl Wording<'_> {
    /// What stands on either side of "is", to say that an unknown has one of some values. There is
    /// nothing for a value in a set, which is had.
    pub fn subject_and_complement(&self, var: VarId, values: &[i64]) -> Option<(String, String)> {
        if self.set_holder(var).is_some() {
            return None;
        }
        let values = values.iter().map(|&raw| self.value(var, raw).to_string());
        let (unknown, index) = self.declaration(var);
        if let Some((array, preposition)) = self.truth_array(&[var]) {
            let truth = list(values, "or");
            return Some((array, format!("{truth} {preposition} {}", self.key_of(var))));
        }

        let is_role =
            self.is_spoken && matches!(unknown.kind, Kind::Member(it) if self.are_roles(it));
        let subject = match unknown.keys(index)[..] {
            [] if is_role => unknown.name.clone(),
            [Value::Name(holder)] if is_role => holder.clone(),
            _ => return Some((self.unknown_name(var), list(values, "or"))),
        };
        Some((subject, list(values.map(|it| with_article(&it)), "or")))
    }

    /// Whether the members of a domain are sorts of speaker, as knights and knaves are.
    pub(super) fn are_roles(&self, domain: DomainId) -> bool {
        let domain = &self.model.domains[domain];
        let is_named_so = ROLE_DOMAINS.contains(&domain.name.as_str());
        let has_knaves = domain
            .names
            .iter()
            .any(|it| it.eq_ignore_ascii_case("knave"));
        has_knaves || (is_named_so && !self.model.speakers.is_empty() && !domain.names.is_empty())
    }

    /// An unknown that was declared, as a noun.
    pub(super) fn spoken_name(&self, var: VarId) -> String {
        let (unknown, index) = self.declaration(var);
        let name = &unknown.name;
        match unknown.keys(index)[..] {
            [] => name.clone(),
            _ if let Some((_, preposition)) = self.truth_array(&[var]) => {
                format!("whether {name} is true {preposition} {}", self.key_of(var))
            }
            _ if is_cell(self.model, var) => self.cell_name(var),
            [Value::Number(number)] => format!("entry {number} of {name}"),
            [only] => format!("the {name} of {only}"),
            _ => format!("the {name} for {}", self.key_of(var)),
        }
    }

    /// The name of the array, and the word before its keys, if some variables are all in one array
    /// of truth values.
    pub(super) fn truth_array(&self, vars: &[VarId]) -> Option<(String, &'static str)> {
        let &first = vars.first()?;
        let (array, _) = self.declaration(first);
        let is_in_it = |&var: &VarId| std::ptr::eq(self.declaration(var).0, array);
        let is_one = self.is_spoken
            && self.is_truth(first)
            && !array.dimensions.is_empty()
            && self.implicit(first).is_none()
            && vars.iter().all(is_in_it);
        let preposition = if is_cell(self.model, first) {
            "at"
        } else {
            "for"
        };
        is_one.then(|| (array.name.clone(), preposition))
    }

    /// "Ann", "r1c2" or "(Ann, Bob)".
    pub(super) fn key_of(&self, var: VarId) -> String {
        let (unknown, index) = self.declaration(var);
        match &unknown.keys(index)[..] {
            _ if is_cell(self.model, var) => self.coordinates(var),
            [only] => only.to_string(),
            keys => format!("({})", joined(keys, ", ")),
        }
    }
}

/// "a knight", "an alternator", "honest".
pub(super) fn with_article(role: &str) -> String {
    let lower = role.to_lowercase();
    if ADJECTIVES.contains(&lower.as_str()) {
        role.to_owned()
    } else if lower.starts_with(['a', 'e', 'i', 'o']) {
        format!("an {role}")
    } else {
        format!("a {role}")
    }
}
