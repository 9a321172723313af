//! A grid as a puzzle to hand out.

use super::cast::traits;
use super::stage::Stage;
use crate::author::Telling;
use crate::author::puzzle::{listing, sentence};
use crate::compile::Compiled;
use crate::id::Id;
use crate::model::{Clue, Domain, Layout};
use crate::prose::list;
use crate::wording::{Statement, Wording};

pub fn tell(stage: &Stage, clues: &[Statement]) -> Telling {
    let (model, grid) = (&stage.model, stage.grid());
    let names = |conjunction| {
        list(
            traits(grid)
                .iter()
                .map(|&domain| &model.domains[domain].name),
            conjunction,
        )
    };
    let axis = &model.domains[grid.axis()];
    let wording = Wording::with_vocabulary(
        model,
        stage
            .theme
            .map(|theme| theme.vocabulary(model))
            .unwrap_or_default(),
    );
    let (scene, question) = match (stage.theme, grid.layout) {
        (Some(theme), layout) => {
            let place = (layout != Layout::Match).then_some(&axis.name);
            let others = traits(grid)[1..]
                .iter()
                .map(|&domain| &model.domains[domain].name);
            let scene = vec![
                theme.scene(grid.size),
                format!("No two of them have the same {}.", names("or")),
            ];
            (
                scene,
                format!(
                    "Find each person's {}.",
                    list(place.into_iter().chain(others), "and")
                ),
            )
        }
        (None, layout) => (
            neutral_scene(axis, layout),
            "Find what goes with what.".to_owned(),
        ),
    };
    let ring = (grid.layout == Layout::Circle).then(|| {
        let [first, second, last] = [0, 1 % grid.size, grid.size - 1].map(|index| place_name(axis, index));
        format!("Going round, {first} is immediately left of {second}, and so on, and {last} is immediately left of {first}.")
    });
    let listed = |&domain| {
        let domain: &Domain = &model.domains[domain];
        listing(
            &domain.name,
            (0..grid.size).map(|index| domain.member(index)),
        )
    };
    let told = clues.iter().map(|clue| match stage.theme {
        Some(_) => sentence(&wording.english(clue)),
        None => neutral_sentence(&wording.english(clue)),
    });
    let clues: Vec<String> = stage.given.iter().cloned().chain(told).collect();
    let reckonings = grid
        .domains
        .iter()
        .filter_map(|&domain| reckoning(&model.domains[domain]));
    Telling {
        scene: scene.into_iter().chain(ring).collect(),
        lists: if stage.theme.is_some() {
            traits(grid)
        } else {
            &grid.domains
        }
        .iter()
        .map(listed)
        .collect(),
        notes: reckonings.chain(terms(&clues)).collect(),
        clues,
        question,
    }
}

/// The clues of a user's file: in English where there is a wording, and else as they are written.
pub fn given(file: &Compiled) -> Vec<String> {
    let (model, wording) = (&file.model, Wording::new(&file.model));
    let mut worded = vec![Some(Vec::new()); model.clues.len()];
    for fact in &model.facts {
        let parts = &mut worded[fact.clue.index()];
        *parts = parts
            .take()
            .zip(wording.describe(fact.expr, true))
            .map(|(parts, part)| [parts, vec![part]].concat());
    }
    let tell = |(clue, parts): (&Clue, Option<Vec<String>>)| {
        let quoted = || {
            clue.spans
                .iter()
                .map(|&span| file.source.quote(span))
                .collect()
        };
        neutral_sentence(
            &parts
                .filter(|parts| !parts.is_empty())
                .unwrap_or_else(quoted)
                .join("; "),
        )
    };
    model.clues.iter().zip(worded).map(tell).collect()
}

/// A user's names keep their case, since `a` and `A` may be two members. Our own opening words get a capital.
fn neutral_sentence(clause: &str) -> String {
    const OPENINGS: [&str; 9] = [
        "of ", "no two ", "either ", "neither ", "none ", "the ", "it is ", "at ", "exactly ",
    ];
    if OPENINGS.iter().any(|opening| clause.starts_with(opening)) {
        sentence(clause)
    } else {
        format!("{clause}.")
    }
}

fn neutral_scene(axis: &Domain, layout: Layout) -> Vec<String> {
    let order = match layout {
        Layout::Row => Some(format!(
            "The first list, {}, is of places in a row, from left to right.",
            axis.name
        )),
        Layout::Circle => Some(format!(
            "The first list, {}, is of places in a circle.",
            axis.name
        )),
        Layout::Match => None,
    };
    let rule = "Each item in these lists goes with exactly one item of every other list.";
    [rule.to_owned()].into_iter().chain(order).collect()
}

fn place_name(axis: &Domain, index: usize) -> String {
    let member = axis.member(index);
    if axis.names.is_empty() {
        format!("{} {member}", axis.name)
    } else {
        member.to_string()
    }
}

/// Explains the phrases that a reader could take in two ways, if the clues use them.
fn terms(clues: &[String]) -> impl Iterator<Item = String> {
    const TERMS: [(&str, &str); 2] = [
        (" places ", "Neighbours are 1 place apart."),
        (
            "where between ",
            "“Between” does not say which of the other two is on the left.",
        ),
    ];
    TERMS
        .iter()
        .filter(|(term, _)| clues.iter().any(|clue| clue.contains(term)))
        .map(|&(_, note)| note.to_owned())
}

/// Tells the numbers behind named members, without which "exactly 75 higher" could not be followed.
fn reckoning(domain: &Domain) -> Option<String> {
    let numbers = domain
        .numbers
        .as_ref()
        .filter(|_| !domain.names.is_empty())?;
    let counts = domain
        .names
        .iter()
        .zip(numbers.iter())
        .map(|(name, number)| format!("{name} as {number}"));
    Some(format!(
        "In {}, count {}.",
        domain.name,
        list(counts, "and")
    ))
}
