//! A grid as a puzzle to hand out.

use std::collections::BTreeSet;

use super::template::GridTemplate;
use super::{Theme, attributes};
use crate::author::PuzzleText;
use crate::compile::Compiled;
use crate::model::{ClueId, Domain, DomainId, Grid, Layout, Model};
use crate::prose::{full_stop, joined, list};
use crate::wording::{
    Convention, EnglishClause, EnglishWriter, Proposition, Reteller, Retelling, Wording,
};

/// A clue of a user's file.
pub enum GivenClue {
    /// It is worded as new clues are.
    Decompiled(Vec<Proposition>),
    /// Whole sentences: the writer's own, or a reading of the text.
    Told(String),
}

impl GivenClue {
    pub fn all_of(file: &Compiled) -> Vec<Self> {
        let reteller = Reteller::for_handout(file);
        let mut clues = Vec::new();
        let mut told = BTreeSet::new();
        for (id, clue) in file.model.clues.entries() {
            let sentences = clue.spans.iter().map(|&span| reteller.sentence(span));
            let Some(mut sentences) = sentences.collect::<Option<Vec<_>>>() else {
                clues.push(Self::retold(file, &reteller, id));
                continue;
            };
            // A block's sentence stands once for all the clues in it.
            sentences.retain(|&(covered, _)| told.insert(covered));
            if !sentences.is_empty() {
                let sentences = sentences.iter().map(|(_, words)| full_stop(words));
                clues.push(Self::Told(joined(sentences, " ")));
            }
        }
        clues
    }

    fn retold(file: &Compiled, reteller: &Reteller, clue: ClueId) -> Self {
        let wording = Wording::for_handout(&file.model);
        let mut propositions = Vec::new();
        let mut clauses = Vec::new();
        for fact in file.model.facts.iter().filter(|fact| fact.clue == clue) {
            clauses.push(match reteller.in_our_words(fact) {
                Some(Retelling::Decompiled(proposition)) => {
                    let clause = wording.english(&proposition);
                    propositions.push(proposition);
                    clause
                }
                Some(Retelling::Reading(clause)) => clause,
                _ => file.source.quote(fact.span),
            });
        }
        match clauses.len() {
            0 => Self::Told("This clue rules nothing out.".to_owned()),
            all if all == propositions.len() => Self::Decompiled(propositions),
            _ => Self::Told(reteller.capitalised(&clauses.join("; ")) + "."),
        }
    }

    fn sentence(&self, writer: &EnglishWriter) -> String {
        match self {
            Self::Decompiled(parts) => {
                let parts: Vec<_> = parts.iter().map(|part| writer.clause(part)).collect();
                EnglishClause::sequence(&parts).into_sentence()
            }
            Self::Told(sentences) => sentences.clone(),
        }
    }
}

/// The template with these new clues, in whole sentences.
pub fn describe(template: &GridTemplate, new_clues: &[Proposition]) -> PuzzleText {
    let model = &template.model;
    let grid = template.grid();
    let mut text = match template.theme {
        Some(theme) => themed_frame(theme, model, grid),
        None => neutral_frame(model, grid),
    };
    if grid.layout == Layout::Circle {
        text.scene.push(way_round(&model.domains[grid.axis()]));
    }

    let wording = Wording::for_handout(model);
    let writer = EnglishWriter::new(&wording);
    let given = template.given.iter().map(|clue| clue.sentence(&writer));
    let new = new_clues.iter().map(|clue| writer.clause(clue));
    text.clues = given.chain(new.map(EnglishClause::into_sentence)).collect();

    for &domain in &grid.domains {
        text.notes.extend(note_on_numbers(&model.domains[domain]));
    }
    for convention in writer.into_conventions() {
        text.notes.push(note_on(convention).to_owned());
    }
    text
}

/// All but the clues and the notes on them.
fn themed_frame(theme: Theme, model: &Model, grid: &Grid) -> PuzzleText {
    let names = |domains: &[DomainId], conjunction| {
        let names = domains.iter().map(|&domain| &model.domains[domain].name);
        list(names, conjunction)
    };
    let attributes = attributes(grid);
    let rule = format!("No two of them have the same {}.", names(attributes, "or"));

    // A theme's first attribute is the person's name.
    let mut sought = grid.domains.clone();
    sought.retain(|&domain| domain != attributes[0]);

    PuzzleText {
        scene: vec![theme.scene(grid.size), rule],
        lists: member_lists(model, attributes),
        question: format!("Find each person's {}.", names(&sought, "and")),
        ..PuzzleText::default()
    }
}

fn neutral_frame(model: &Model, grid: &Grid) -> PuzzleText {
    let rule = "Each item in these lists goes with exactly one item of every other list.";
    let mut scene = vec![rule.to_owned()];

    let axis = &model.domains[grid.axis()].name;
    let shape = match grid.layout {
        Layout::Row => Some("a row, from left to right"),
        Layout::Circle => Some("a circle"),
        Layout::Match => None,
    };
    if let Some(shape) = shape {
        scene.push(format!("The first list, {axis}, is of places in {shape}."));
    }

    PuzzleText {
        scene,
        lists: member_lists(model, &grid.domains),
        question: "Find what goes with what.".to_owned(),
        ..PuzzleText::default()
    }
}

/// "pet: cat, dog and pony", for each domain.
fn member_lists(model: &Model, domains: &[DomainId]) -> Vec<String> {
    let line = |&domain: &DomainId| {
        let domain = &model.domains[domain];
        let members = (0..domain.size()).map(|index| domain.member(index));
        format!(
            "{}: {}",
            domain.name.replace('_', " "),
            list(members, "and")
        )
    };
    domains.iter().map(line).collect()
}

/// Tells which way is left in a circle.
fn way_round(axis: &Domain) -> String {
    let size = axis.size();
    let [first, second, last] = [0, 1 % size, size - 1].map(|index| place_name(axis, index));
    format!(
        "Going round, {first} is immediately left of {second}, and so on, \
         and {last} is immediately left of {first}."
    )
}

fn place_name(axis: &Domain, index: usize) -> String {
    let member = axis.member(index);
    if axis.names.is_empty() {
        format!("{} {member}", axis.name)
    } else {
        member.to_string()
    }
}

fn note_on(convention: Convention) -> &'static str {
    match convention {
        Convention::CountingPlaces => "Neighbours are 1 place apart.",
        Convention::Between => "“Between” does not say which of the other two is on the left.",
    }
}

/// Tells the numbers behind named members, without which "exactly 75 higher" could not be followed.
fn note_on_numbers(domain: &Domain) -> Option<String> {
    if domain.names.is_empty() || domain.numbers.is_none() {
        return None;
    }
    let numbers = (0..domain.size()).filter_map(|index| domain.measure(index));
    let members = domain.names.iter().zip(numbers);
    let counts = members.map(|(name, number)| format!("{name} as {number}"));
    Some(format!(
        "In {}, count {}.",
        domain.name,
        list(counts, "and")
    ))
}
