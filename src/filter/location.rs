//! Where in the file a refusal points.

use crate::control::Stop;
use crate::model::{Model, Role, Var};
use crate::source::Span;

/// Points a refusal that names no line at the one that ran into it.
pub fn reached_at(stop: Stop, line: Span) -> Stop {
    match stop {
        Stop::Refused(refusal) if refusal.labels.is_empty() => {
            refusal.label(line, "reached at this line").into()
        }
        stop => stop,
    }
}

/// The unknown, array or grid domain that a variable belongs to.
pub fn declaration(model: &Model, var: &Var) -> Span {
    match var.role {
        Role::Place(member) => model.domains[member.domain].span,
        Role::Element { unknown, .. } => model.unknowns[unknown].span,
    }
}
