//! What a reader is told when a window does not settle a story.

use crate::diagnostic::{Code, Problem};
use crate::filter::listed::ListedModel;
use crate::limits;
use crate::model::{Evaluator, Model, World};
use crate::prose::{grouped, joined};

/// The first of some rows' worlds, in the order of their values.
pub fn least_world(worlds: &ListedModel, rows: &[u32]) -> Option<Vec<i64>> {
    let vars = worlds.resources.model.vars.iter();
    // A variable with only one value has no column.
    let columns: Vec<_> = vars
        .map(|var| (worlds.fixed.get(&var.expr), var.bounds.low))
        .collect();
    let values = |row: u32| {
        let each = columns.iter();
        each.map(move |(column, only)| column.map_or(*only, |it| it.value(row as usize)))
    };
    let least = rows
        .iter()
        .min_by(|&&one, &&other| values(one).cmp(values(other)))?;
    Some(values(*least).collect())
}

pub fn not_settled(model: &Model, window: i64, world: &World) -> Problem {
    let mut evaluator = Evaluator::new(&model.graph, world);
    let mut equations = Vec::new();
    for unknown in model.declared_unknowns() {
        for (index, element) in unknown.elements.iter().enumerate() {
            let value = model.value(unknown.kind, evaluator.value(element.value));
            equations.push(format!("{} = {value}", unknown.element_name(index)));
        }
    }
    if equations.len() > limits::LISTED {
        equations.splice(limits::LISTED.., ["…".to_owned()]);
    }

    let world = joined(equations, ", ");
    let window = grouped(window);
    let message = format!("this line could not be settled where {world}");
    let help = format!(
        "that may turn on numbers above {window}, which is as far as the worlds could be listed; \
         try a lower `check up to`, or give the unknowns a last value"
    );
    Problem::new(Code::NotSettled, message).help(help)
}
