//! What a reader is told when the worlds cannot be listed.

use super::resources::Resources;
use crate::control::Stop;
use crate::diagnostic::{Advice, Code, Help, Problem};
use crate::model::{Model, Role};
use crate::source::Span;

pub fn too_many_worlds(resources: &Resources, estimate: Option<f64>) -> Stop {
    let limit = resources.max_worlds();
    let message = match estimate.map(f64::log10) {
        Some(digits) if (9.0..100.0).contains(&digits) => {
            format!(
                "this puzzle has about 10^{digits:.0} possible worlds, and the most that may be listed is {limit}"
            )
        }
        _ => format!("this puzzle has more possible worlds than the {limit} that may be listed"),
    };
    refusal(resources.model, message, Advice::AllowMoreWorlds)
}

pub fn too_much_memory(resources: &Resources) -> Stop {
    let (megabytes, limit) = (resources.max_bytes() / 1_000_000, resources.scale());
    let message = format!(
        "this puzzle's worlds need more than the {megabytes} MB that is allowed for {limit} worlds"
    );
    refusal(resources.model, message, Advice::AllowMoreWorlds)
}

pub fn out_of_memory(resources: &Resources) -> Stop {
    let help = "use a smaller range, or add a fact that rules worlds out";
    refusal(
        resources.model,
        "there is not enough memory to list this puzzle's worlds".to_owned(),
        help,
    )
}

pub fn too_many_candidates(resources: &Resources) -> Stop {
    let help = Advice::AvoidFilter;
    refusal(
        resources.model,
        "the filter would have to try too many worlds against the facts".to_owned(),
        help,
    )
}

fn refusal(model: &Model, message: String, help: impl Into<Help>) -> Stop {
    let refusal = Problem::new(Code::TooManyWorlds, message).help(help);
    match widest_declaration(model) {
        Some(span) => refusal
            .label(span, "this has the most possibilities")
            .into(),
        None => refusal.into(),
    }
}

/// The unknown, array or grid domain that multiplies the number of worlds by the most.
fn widest_declaration(model: &Model) -> Option<Span> {
    let declared = |role| match role {
        Role::Place(member) => model.domains[member.domain].span,
        Role::Element { unknown, .. } => model.unknowns[unknown].span,
    };
    let declarations = model
        .vars
        .chunk_by(|a, b| declared(a.role) == declared(b.role))
        .map(|vars| {
            let digits: f64 = vars
                .iter()
                .map(|var| (var.bounds.size() as f64).log10())
                .sum();
            (digits, declared(vars[0].role))
        });
    declarations
        .rev()
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, span)| span)
}
