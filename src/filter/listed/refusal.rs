//! What a reader is told when the worlds cannot be listed.

use super::resources::Resources;
use crate::control::Stop;
use crate::diagnostic::{Advice, Code, Help, Problem};
use crate::filter::location::declaration;
use crate::model::{Model, Var};
use crate::source::Span;

pub fn too_many_worlds(resources: &Resources, estimate: Option<f64>) -> Stop {
    let limit = resources.max_worlds();
    let message = match estimate.map(f64::log10) {
        Some(digits @ 9.0..100.0) => format!(
            "this puzzle has about 10^{digits:.0} possible worlds, \
             and the most that may be listed is {limit}"
        ),
        _ => format!("this puzzle has more possible worlds than the {limit} that may be listed"),
    };
    refusal(resources.model, &message, Advice::AllowMoreWorlds.into())
}

pub fn too_much_memory(resources: &Resources) -> Stop {
    let megabytes = resources.max_bytes() / 1_000_000;
    let limit = resources.scale();
    let message = format!(
        "this puzzle's worlds need more than the {megabytes} MB that is allowed for {limit} worlds"
    );
    refusal(resources.model, &message, Advice::AllowMoreWorlds.into())
}

pub fn out_of_memory(resources: &Resources) -> Stop {
    let message = "there is not enough memory to list this puzzle's worlds";
    let help = "use a smaller range, or add a fact that rules worlds out";
    refusal(resources.model, message, help.into())
}

pub fn too_many_candidates(resources: &Resources) -> Stop {
    let message = "the filter would have to try too many worlds against the facts";
    refusal(resources.model, message, Advice::AvoidFilter.into())
}

fn refusal(model: &Model, message: &str, help: Help) -> Stop {
    let mut problem = Problem::new(Code::TooManyWorlds, message).help(help);
    if let Some(span) = widest_declaration(model) {
        problem = problem.label(span, "this has the most possibilities");
    }
    problem.into()
}

/// The first unknown, array or grid domain that multiplies the number of worlds by the most.
fn widest_declaration(model: &Model) -> Option<Span> {
    let are_declared_together = |a: &Var, b: &Var| declaration(model, a) == declaration(model, b);
    let digits_of = |var: &Var| (var.bounds.size() as f64).log10();

    let mut widest = None;
    let mut most_digits = f64::NEG_INFINITY;
    for vars in model.vars.chunk_by(are_declared_together) {
        let digits: f64 = vars.iter().map(digits_of).sum();
        if digits > most_digits {
            most_digits = digits;
            widest = Some(declaration(model, &vars[0]));
        }
    }
    widest
}
