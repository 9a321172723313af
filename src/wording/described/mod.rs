//! All the ways to speak of a domain, from the one or two phrases of its `describe` line.
//!
//! "flies the _" gives "does not fly the kite" and "the one who flies the kite". A domain with no
//! such line, beside one that has it, gets [plain words](implied) that suit any.

mod blank;
mod comparing;
mod implied;
#[cfg(test)]
mod tests;
mod verbs;

pub use implied::is_of_people;
pub use verbs::for_several;

use crate::model::{DomainId, Grid, Layout, Model, PhraseTemplate};

const PREPOSITIONS: [&str; 9] = [
    "in", "at", "on", "from", "with", "under", "behind", "near", "aged",
];

/// How to speak of a domain's members.
#[derive(Clone, Debug)]
pub struct DomainWords {
    /// "keeps the _"
    pub does: PhraseTemplate,
    /// "does not keep the _"
    pub does_not: PhraseTemplate,
    /// "the _ owner", or "the _ house"
    pub noun: PhraseTemplate,
    /// The same, unless that names a thing: "the _ house" can stand next to another, but it is "the
    /// one who lives in the _ house" who drinks tea.
    pub holder: PhraseTemplate,
    pub prominence: Prominence,
}

/// How well a member does as the subject of a sentence, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prominence {
    /// "Ann"
    Name,
    /// "the baker"
    Identity,
    /// "the cat owner"
    Noun,
    /// "the one who keeps the cat"
    Clause,
}

impl DomainWords {
    pub fn of(model: &Model, domain: DomainId) -> Self {
        let Some(phrasing) = &model.domains[domain].phrasing else {
            return implied::words(model, domain);
        };
        let is_it = |noun: &PhraseTemplate| noun.starting(format!("is {}", noun.before));
        let does = phrasing.verb.clone().or(phrasing.noun.as_ref().map(is_it));
        let mut words = Self::new(does.unwrap_or_default(), phrasing.noun.clone());
        if let Some(denial) = &phrasing.denial {
            words.does_not = denial.clone();
        }
        words
    }

    fn new(verb: PhraseTemplate, noun: Option<PhraseTemplate>) -> Self {
        let does = with_verb(verb);
        let identity = identity(&does, noun.as_ref());
        let own = noun.clone().filter(|noun| !is_object_of(&does, noun));
        let (holder, prominence) = match (identity, own) {
            (Some(name), _) if name.before.is_empty() && name.after.is_empty() => {
                (name, Prominence::Name)
            }
            (Some(identity), _) => (identity, Prominence::Identity),
            (None, Some(own)) => (own, Prominence::Noun),
            (None, None) => (the_one_who(&does), Prominence::Clause),
        };
        Self {
            does_not: verbs::denied(&does),
            noun: noun.unwrap_or_else(|| holder.clone()),
            does,
            holder,
            prominence,
        }
    }
}

pub fn is_described(model: &Model, grid: &Grid) -> bool {
    let mut domains = grid.domains.iter();
    domains.any(|&domain| model.domains[domain].phrasing.is_some())
}

/// The verb that goes before "next to", and its denial: "lives", if the places of the only grid are
/// described by "lives in house _".
pub fn standing(model: &Model) -> [String; 2] {
    const POSTURES: [&str; 8] = [
        "lives", "sits", "stands", "parks", "lived", "sat", "stood", "was",
    ];
    let mut grids = model.grids.iter();
    let only = grids
        .next()
        .filter(|grid| grid.layout != Layout::Match && grids.next().is_none());
    let phrasing = only.and_then(|grid| model.domains[grid.axis()].phrasing.as_ref());
    let verb = phrasing.and_then(|it| Some(it.verb.as_ref()?.opening().0));
    let verb = verb.filter(|verb| POSTURES.contains(verb)).unwrap_or("is");

    let denied = verbs::denied(&PhraseTemplate::new(format!("{verb} "), ""));
    [verb.to_owned(), denied.before.trim_end().to_owned()]
}

/// "from _" is short for "is from _".
fn with_verb(phrase: PhraseTemplate) -> PhraseTemplate {
    if PREPOSITIONS.contains(&phrase.opening().0) {
        return phrase.starting(format!("is {}", phrase.before));
    }
    phrase
}

/// "the _", if the verb is "is the _". With no "the", it takes a noun to show that what follows "is"
/// is no adjective.
fn identity(does: &PhraseTemplate, noun: Option<&PhraseTemplate>) -> Option<PhraseTemplate> {
    let ("is" | "was", rest) = does.opening() else {
        return None;
    };
    let complement = does.starting(rest);
    let is_noun = match noun {
        Some(noun) => *noun == complement,
        None => rest.starts_with("the "),
    };
    is_noun.then_some(complement)
}

/// Whether a noun is the last words of a verb's phrase, as "the _ house" is of "owns the _ house".
fn is_object_of(does: &PhraseTemplate, noun: &PhraseTemplate) -> bool {
    does.before.ends_with(&noun.before) && does.after == noun.after
}

fn the_one_who(does: &PhraseTemplate) -> PhraseTemplate {
    let rest = does.opening().1;
    let next_word = rest.split(' ').next().unwrap_or_default();
    does.starting(match does.opening().0 {
        "is" | "was" if PREPOSITIONS.contains(&next_word) => format!("the one {rest}"),
        "has" if !verbs::is_participle(next_word) => format!("the one with {rest}"),
        _ => format!("the one who {}", does.before),
    })
}
