//! A world in a few words: `May 19`, `(4, 13)`, `[black, white, white]` or `{Ann, Cy}`.

use crate::id::Id;
use crate::model::{Domain, Evaluator, Kind, Member, Model, Role, Unknown, Value, World};
use crate::wording::{Finding, Statement, Wording};

/// Says what the parts of a [`label`] are.
pub fn legend(model: &Model) -> String {
    let arranged = arranged_domains(model).map(|(domain, axis)| format!("{} by {}", domain.name, axis.name));
    let parts: Vec<String> = arranged.chain(model.unknowns.iter().map(|unknown| unknown.name.clone())).collect();
    let mut legend = match &parts[..] {
        [only] => format!("Each world is written as its {only}."),
        _ => format!("Each world is written as {}.", tuple(parts)),
    };
    for unknown in model.unknowns.iter().filter(|unknown| is_set(unknown)) {
        legend += &format!(" Braces hold the places where {} is true.", unknown.name);
    }
    legend
}

pub fn label(model: &Model, world: &World) -> String {
    let arranged = arranged_domains(model).map(|(domain, _)| {
        let mut members: Vec<usize> = (0..domain.size()).collect();
        members.sort_by_key(|&member| world[domain.places[member].index()]);
        format!("[{}]", listed(members.into_iter().map(|member| domain.member(member))))
    });
    let unknowns = model.unknowns.iter().map(|unknown| match &values(model, unknown, world)[..] {
        values if is_set(unknown) => {
            let chosen = values.iter().enumerate().filter(|(_, value)| **value == Value::Truth(true));
            format!("{{{}}}", listed(chosen.map(|(index, _)| key(unknown, index))))
        }
        [only] if unknown.dimensions.is_empty() => only.to_string(),
        values => format!("[{}]", listed(values.iter().cloned())),
    });
    tuple(arranged.chain(unknowns).collect())
}

/// A fact in the language that is false in this world alone.
pub fn denial(model: &Model, wording: &Wording, world: &World) -> String {
    let findings = model.vars.entries().zip(world).map(|((id, var), &value)| match var.role {
        Role::Element { .. } => Finding::Value { var: id, value, holds: true },
        Role::Place(member) => {
            let grid = model.domains[member.domain].grid.expect("only a grid has places");
            Finding::pair(model, member, Member { domain: model.grids[grid].axis(), index: value as usize }, true)
        }
    });
    let mut parts: Vec<Statement> = findings.map(|finding| wording.statement(finding)).collect();
    match parts.len() {
        0 => "false".to_owned(),
        1 => wording.code(&parts.remove(0).negated()),
        _ => wording.code(&Statement::Not(Box::new(Statement::All(parts)))),
    }
}

/// Each domain that a world arranges, with the axis of its grid.
fn arranged_domains(model: &Model) -> impl Iterator<Item = (&Domain, &Domain)> {
    model.grids.iter().flat_map(move |grid| {
        grid.domains[1..].iter().map(move |&domain| (&model.domains[domain], &model.domains[grid.axis()]))
    })
}

fn is_set(unknown: &Unknown) -> bool {
    unknown.kind == Kind::Truth && !unknown.dimensions.is_empty()
}

fn values(model: &Model, unknown: &Unknown, world: &World) -> Vec<Value> {
    let mut evaluator = Evaluator::new(&model.graph, world);
    unknown.elements.iter().map(|element| model.value(unknown.kind, evaluator.value(element.value))).collect()
}

/// What stands between the brackets of an element's name.
fn key(unknown: &Unknown, index: usize) -> Value {
    let name = unknown.element_name(index);
    let keys = &name[unknown.name.len() + 1..name.len() - 1];
    Value::Name(if unknown.dimensions.len() > 1 { format!("({keys})") } else { keys.to_owned() })
}

fn listed(values: impl Iterator<Item = Value>) -> String {
    values.map(|value| value.to_string()).collect::<Vec<_>>().join(", ")
}

fn tuple(mut parts: Vec<String>) -> String {
    if parts.len() == 1 { parts.remove(0) } else { format!("({})", parts.join(", ")) }
}
