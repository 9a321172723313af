//! Clues that would leave a puzzle with one solution.

use crate::author::pins;
use crate::control::{Control, Stop};
use crate::filter::Unobserved;
use crate::id::Id;
use crate::model::{ExprId, Model, VarId};
use crate::solve::backend;
use crate::wording::Wording;

/// A puzzle that needs more clues than this gets no proposal.
const MOST_CLUES: usize = 200;

/// Lines to add at the end of the file, none of them spare. They keep a solution that meets the `expect`s, if any does.
pub fn propose(model: &Model, control: &Control) -> Result<Vec<String>, Stop> {
    let mut trial = model.clone();
    let expected = pins::expected(&mut trial);
    let solution = match example(&trial, expected, control)? {
        Some(solution) => solution,
        None => example(&trial, ExprId::TRUE, control)?.expect("there are several solutions"),
    };
    let (pins, differs) = (
        pins::exprs(&mut trial, &solution),
        pins::differs(&mut trial, &solution),
    );
    let mut rival = |pinned: &[VarId]| {
        let given = trial
            .graph
            .and(pinned.iter().map(|var| pins[var.index()]).chain([differs]));
        example(&trial, given, control)
    };
    let mut pinned = Vec::new();
    while let Some(other) = rival(&pinned)? {
        pinned.extend(
            model
                .vars
                .ids()
                .find(|var| other[var.index()] != solution[var.index()]),
        );
        if pinned.len() > MOST_CLUES {
            return Ok(Vec::new());
        }
    }
    for at in (0..pinned.len()).rev() {
        let var = pinned.remove(at);
        if rival(&pinned)?.is_some() {
            pinned.insert(at, var);
        }
    }
    pinned.sort_unstable();
    // A fact would be known to the agents of a story, and so change what they say.
    let (wording, opening) = (
        Wording::new(model),
        if backend::needs_story(model) {
            "actually "
        } else {
            ""
        },
    );
    Ok(pinned
        .iter()
        .map(|&var| format!("{opening}{}", pins::code(model, &wording, var, &solution)))
        .collect())
}

fn example(model: &Model, given: ExprId, control: &Control) -> Result<Option<Vec<i64>>, Stop> {
    backend::open(model, None, control, &mut Unobserved, &mut None)?
        .example(given, &model.world_exprs())
}
