//! A world in a few words: `May 19`, `(4, 13)`, `[black, white, white]` or `{Ann, Cy}`.

use crate::id::Id;
use crate::model::{Domain, Evaluator, Kind, Model, Unknown, Value, World};
use crate::syntax::written as spell;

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
pub fn denial(model: &Model, world: &World) -> String {
    let member = |domain: &Domain, index| format!("{}.{}", spell(&domain.name), written(&domain.member(index)));
    let mut facts = Vec::new();
    for (domain, axis) in arranged_domains(model) {
        let places = domain.places.iter().map(|place| world[place.index()] as usize).enumerate();
        facts.extend(places.map(|(index, place)| format!("{} is {}", member(domain, index), member(axis, place))));
    }
    for unknown in model.unknowns.iter() {
        let (name, values) = (spell(&unknown.name), values(model, unknown, world));
        let values = values.iter().map(written).collect::<Vec<_>>().join(", ");
        facts.push(if unknown.dimensions.is_empty() { format!("{name} = {values}") } else { format!("{name} = [{values}]") });
    }
    if facts.is_empty() { "false".to_owned() } else { format!("not ({})", facts.join(" and ")) }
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

fn written(value: &Value) -> String {
    match value {
        Value::Name(name) => spell(name).into_owned(),
        _ => value.to_string(),
    }
}

fn listed(values: impl Iterator<Item = Value>) -> String {
    values.map(|value| value.to_string()).collect::<Vec<_>>().join(", ")
}

fn tuple(mut parts: Vec<String>) -> String {
    if parts.len() == 1 { parts.remove(0) } else { format!("({})", parts.join(", ")) }
}
