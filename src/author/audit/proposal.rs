//! Clues that would leave a puzzle with one solution.

use crate::author::assignment;
use crate::control::{Control, Stop};
use crate::id::Id;
use crate::model::{Deletion, DropOrder, ExprId, Model, VarId, World, shrink_to_minimal};
use crate::wording::Wording;

/// A puzzle that needs more clues than this gets no proposal.
const MOST_CLUES: usize = 200;

/// Lines to add at the end of the file, none of them spare. They keep a solution that meets the
/// `expect`s, if any does.
pub fn propose(model: &Model, control: &Control) -> Result<Vec<String>, Stop> {
    // A story's back ends take their expressions from the model, so new ones need a copy of it.
    let mut extended = model.clone();
    let solution = intended_solution(&mut extended, control)?;
    let vars = vars_to_give(&mut extended, &solution, control)?;

    // A fact would be known to the agents of a story, and so change what they say.
    let opening = if model.needs_story() { "actually " } else { "" };
    let wording = Wording::new(model);
    let line = |var| opening.to_owned() + &assignment::code(model, &wording, var, &solution);
    Ok(vars.into_iter().map(line).collect())
}

fn intended_solution(model: &mut Model, control: &Control) -> Result<Vec<i64>, Stop> {
    let expected = assignment::expected(model);
    if let Some(solution) = assignment::find(model, expected, control)? {
        return Ok(solution);
    }
    let any = assignment::find(model, ExprId::TRUE, control)?;
    Ok(any.expect("there are several solutions"))
}

/// A minimal set of variables whose values tell this solution from every other; or none, if that
/// would take too many.
fn vars_to_give(
    model: &mut Model,
    solution: &World,
    control: &Control,
) -> Result<Vec<VarId>, Stop> {
    let equations = assignment::equations(model, solution);
    let is_other = assignment::blocking_clause(model, solution);
    let mut rival_agreeing_on = |vars: &[VarId]| {
        let agreements = vars.iter().map(|var| equations[var.index()]);
        let is_rival = model.graph.and(agreements.chain([is_other]));
        assignment::find(model, is_rival, control)
    };

    let mut given = Vec::new();
    while let Some(rival) = rival_agreeing_on(&given)? {
        let difference = rival.iter().zip(solution).position(|(a, b)| a != b);
        given.push(VarId::new(difference.expect("a rival differs somewhere")));
        if given.len() > MOST_CLUES {
            return Ok(Vec::new());
        }
    }

    shrink_to_minimal(&mut given, DropOrder::LastToFirst, |others, _| {
        rival_agreeing_on(others).map(|rival| match rival {
            Some(_) => Deletion::Needed,
            None => Deletion::Spare,
        })
    })?;
    given.sort_unstable();
    Ok(given)
}
