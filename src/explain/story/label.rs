//! A world in a few words: `May 19`, `(4, 13)`, `[black, white, white]`, `{Ann, Cy}` or
//! `[Ann: 0 1 | Cy: 2]`.

use super::entries::{EntryGroup, has_agent, is_deal};
use crate::id::Id;
use crate::model::{
    Domain, Evaluator, Kind, Member, Model, Role, Speaker, Unknown, Value, VarId, World,
};
use crate::prose::{joined, plural};
use crate::wording::{Finding, Proposition, Wording};

/// A run of more values than this is shortened.
const LONG_RUN: usize = 4;

/// Says what the parts of a [`label`] are.
pub fn legend(model: &Model) -> String {
    if let [only] = &*model.unknowns
        && only.dimensions.is_empty()
        && model.grids.is_empty()
    {
        return format!("Each world is a value of {}.", only.name);
    }

    let mut parts = Vec::new();
    for (domain, axis) in arranged_domains(model) {
        parts.push(format!("[{} by {}]", domain.name, axis.name));
    }
    for (id, unknown) in model.unknowns.entries() {
        parts.push(match model.speaker_in(id) {
            Some(Speaker { member, .. }) => {
                let name = model.domains[member.domain].member(member.index);
                format!("{{which of {name}'s statements are lies}}")
            }
            None => legend_of_unknown(model, unknown),
        });
    }
    format!("Each world is written as {}.", tuple(&parts))
}

fn legend_of_unknown(model: &Model, unknown: &Unknown) -> String {
    let name = &unknown.name;
    let entries = EntryGroup::whole(model, unknown);
    match unknown.dimensions[..] {
        [] => name.clone(),
        _ if is_deal(model, unknown) => format!("[each {name}'s {}]", entries.key_nouns()),
        _ if is_of_hands(model, unknown) => format!("[each one's {}]", plural(name)),
        _ if is_set(unknown) => format!("{{{}}}", entries.which_have(&Value::Truth(true))),
        _ => format!("[{}]", entries.noun()),
    }
}

pub fn label(model: &Model, world: &World) -> String {
    let mut parts = Vec::new();
    for (domain, _) in arranged_domains(model) {
        let mut order: Vec<usize> = (0..domain.size()).collect();
        order.sort_by_key(|&member| world[domain.places[member].index()]);
        let members: Vec<Value> = order.into_iter().map(|it| domain.member(it)).collect();
        parts.push(array(&members));
    }
    for (id, unknown) in model.unknowns.entries() {
        parts.push(match &values(model, unknown, world)[..] {
            values if model.speaker_in(id).is_some() => lies(values),
            values if let Some(hands) = hands(model, unknown, values) => hands,
            values if is_set(unknown) => set(unknown, values),
            [only] if unknown.dimensions.is_empty() => only.to_string(),
            values => array(values),
        });
    }
    tuple(&parts)
}

/// `[Ann: 0 1 | Cy: 2]`, if an array tells which things each agent has.
fn hands(model: &Model, array: &Unknown, values: &[Value]) -> Option<String> {
    let things = array.dimensions.last()?;
    let hand = |holder: Value, values: &[Value], held: &Value| {
        let held = things
            .iter()
            .zip(values)
            .filter(|&(_, value)| value == held);
        let held: Vec<String> = held.map(|(thing, _)| thing.to_string()).collect();
        match &held[..] {
            [] => format!("{holder}: none"),
            _ if held.iter().any(|it| it.contains(' ')) => format!("{holder}: {}", held.join(", ")),
            _ => format!("{holder}: {}", held.join(" ")),
        }
    };
    let hands: Vec<String> = match (array.kind, &array.dimensions[..]) {
        (Kind::Member(holders), _) if is_deal(model, array) => {
            let holders = model.domains[holders]
                .names
                .iter()
                .cloned()
                .map(Value::Name);
            holders.map(|it| hand(it.clone(), values, &it)).collect()
        }
        (_, [holders, _]) if is_of_hands(model, array) => {
            let rows = holders.iter().zip(values.chunks(things.len()));
            rows.map(|(it, row)| hand(it.clone(), row, &Value::Truth(true)))
                .collect()
        }
        _ => return None,
    };
    Some(format!("[{}]", hands.join(" | ")))
}

/// Whether it is a table of truth values with a row for each agent, as `each player has some card`
/// makes.
fn is_of_hands(model: &Model, array: &Unknown) -> bool {
    matches!(&array.dimensions[..], [holders, things]
        if is_set(array) && !things.is_empty() && has_agent(model, holders))
}

/// The numbers of the statements that are false: `{1, 3}`.
fn lies(truths: &[Value]) -> String {
    let numbered = (1..).zip(truths);
    let lies = numbered.filter(|&(_, truth)| *truth == Value::Truth(false));
    format!("{{{}}}", joined(lies.map(|(number, _)| number), ", "))
}

/// `[3, 2, 0 × 11]`.
fn array(values: &[Value]) -> String {
    let runs = values.chunk_by(|a, b| a == b).map(|run| match run.len() {
        ..=LONG_RUN => joined(run, ", "),
        count => format!("{} × {count}", run[0]),
    });
    format!("[{}]", joined(runs, ", "))
}

/// The keys of the elements that are true: `{1..30, 35}`.
fn set(unknown: &Unknown, values: &[Value]) -> String {
    let is_true = |&index: &usize| values[index] == Value::Truth(true);
    let chosen: Vec<usize> = (0..values.len()).filter(is_true).collect();

    let mut parts = Vec::new();
    for run in chosen.chunk_by(|&a, &b| a + 1 == b) {
        if let ([keys], &[first, .., last]) = (&unknown.dimensions[..], run)
            && run.len() > LONG_RUN
            && count_up_by_one(&keys[first..=last])
        {
            parts.push(format!("{}..{}", keys[first], keys[last]));
        } else {
            parts.extend(run.iter().map(|&index| tuple(&unknown.keys(index))));
        }
    }
    format!("{{{}}}", parts.join(", "))
}

fn count_up_by_one(keys: &[Value]) -> bool {
    keys.windows(2).all(|pair| match *pair {
        [Value::Number(a), Value::Number(b)] => a.checked_add(1) == Some(b),
        _ => false,
    })
}

/// `(a, b)`, but one part alone needs no brackets.
fn tuple(parts: &[impl std::fmt::Display]) -> String {
    match parts {
        [only] => only.to_string(),
        _ => format!("({})", joined(parts, ", ")),
    }
}

/// A fact in the language that is false in this world alone.
pub fn denial(model: &Model, wording: &Wording, world: &World) -> String {
    let mut parts = Vec::new();
    for (var, &value) in model.vars.ids().zip(world) {
        parts.push(wording.proposition(has_value(model, var, value)));
    }
    match parts.len() {
        0 => "false".to_owned(),
        1 => wording.code(&parts.remove(0).negated()),
        _ => wording.code(&Proposition::Not(Box::new(Proposition::All(parts)))),
    }
}

fn has_value(model: &Model, var: VarId, value: i64) -> Finding {
    let holds = true;
    let Role::Place(member) = model.vars[var].role else {
        return Finding::Value { var, value, holds };
    };
    let grid = model.domains[member.domain].grid;
    let place = Member {
        domain: model.grids[grid.expect("only a grid has places")].axis(),
        index: value as usize,
    };
    Finding::pair(model, member, place, holds)
}

/// Each domain that a world arranges, with the axis of its grid.
fn arranged_domains(model: &Model) -> impl Iterator<Item = (&Domain, &Domain)> {
    model.grids.iter().flat_map(move |grid| {
        let axis = &model.domains[grid.axis()];
        let others = grid.domains[1..].iter();
        others.map(move |&domain| (&model.domains[domain], axis))
    })
}

/// An array of truth values is shown as the set of its true elements.
fn is_set(unknown: &Unknown) -> bool {
    unknown.kind == Kind::Truth && !unknown.dimensions.is_empty()
}

fn values(model: &Model, unknown: &Unknown, world: &World) -> Vec<Value> {
    let mut evaluator = Evaluator::new(&model.graph, world);
    let raw = unknown.elements.iter().map(|it| evaluator.value(it.value));
    raw.map(|raw| model.value(unknown.kind, raw)).collect()
}
