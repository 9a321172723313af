//! A world in a few words: `May 19`, `(4, 13)`, `[black, white, white]` or `{Ann, Cy}`.

use std::ops::Range;

use crate::id::Id;
use crate::model::{Domain, Evaluator, Kind, Member, Model, Role, Unknown, Value, World};
use crate::wording::{Finding, Proposition, Wording};

/// A run of more values than this is shortened.
const LONG_RUN: usize = 4;

/// Says what the parts of a [`label`] are.
pub fn legend(model: &Model) -> String {
    let arranged =
        arranged_domains(model).map(|(domain, axis)| format!("[{} by {}]", domain.name, axis.name));
    let unknowns = model.unknowns.iter().map(|unknown| {
        let names = |indexes: Range<usize>| {
            indexes
                .map(|index| unknown.element_name(index))
                .collect::<Vec<_>>()
                .join(", ")
        };
        match unknown.elements.len() {
            _ if unknown.dimensions.is_empty() => unknown.name.clone(),
            _ if is_set(unknown) => format!("{{where {} is true}}", unknown.name),
            len @ ..=LONG_RUN => format!("[{}]", names(0..len)),
            len => format!("[{}, …, {}]", names(0..1), names(len - 1..len)),
        }
    });
    match &*model.unknowns {
        [only] if only.dimensions.is_empty() && model.grids.is_empty() => {
            format!("Each world is a value of {}.", only.name)
        }
        _ => format!(
            "Each world is written as {}.",
            tuple(arranged.chain(unknowns).collect())
        ),
    }
}

pub fn label(model: &Model, world: &World) -> String {
    let arranged = arranged_domains(model).map(|(domain, _)| {
        let mut members: Vec<usize> = (0..domain.size()).collect();
        members.sort_by_key(|&member| world[domain.places[member].index()]);
        array(
            &members
                .into_iter()
                .map(|member| domain.member(member))
                .collect::<Vec<_>>(),
        )
    });
    let unknowns = model
        .unknowns
        .iter()
        .map(|unknown| match &values(model, unknown, world)[..] {
            values if is_set(unknown) => set(unknown, values),
            [only] if unknown.dimensions.is_empty() => only.to_string(),
            values => array(values),
        });
    tuple(arranged.chain(unknowns).collect())
}

/// `[3, 2, 0 × 11]`.
fn array(values: &[Value]) -> String {
    let runs = values.chunk_by(|a, b| a == b).map(|run| match run.len() {
        ..=LONG_RUN => vec![run[0].to_string(); run.len()].join(", "),
        len => format!("{} × {len}", run[0]),
    });
    format!("[{}]", runs.collect::<Vec<_>>().join(", "))
}

/// The keys of the elements that are true: `{1..30, 35}`.
fn set(unknown: &Unknown, values: &[Value]) -> String {
    let chosen: Vec<usize> = (0..values.len())
        .filter(|&index| values[index] == Value::Truth(true))
        .collect();
    let runs =
        chosen
            .chunk_by(|a, b| a + 1 == *b)
            .map(|run| match (run, &unknown.dimensions[..]) {
                ([first, .., last], [keys])
                    if run.len() > LONG_RUN && is_counted(&keys[*first..=*last]) =>
                {
                    format!("{}..{}", keys[*first], keys[*last])
                }
                _ => run
                    .iter()
                    .map(|&index| key(unknown, index))
                    .collect::<Vec<_>>()
                    .join(", "),
            });
    format!("{{{}}}", runs.collect::<Vec<_>>().join(", "))
}

fn is_counted(keys: &[Value]) -> bool {
    keys.windows(2).all(
        |pair| matches!(pair, [Value::Number(a), Value::Number(b)] if a.checked_add(1) == Some(*b)),
    )
}

/// A fact in the language that is false in this world alone.
pub fn denial(model: &Model, wording: &Wording, world: &World) -> String {
    let findings = model
        .vars
        .entries()
        .zip(world)
        .map(|((id, var), &value)| match var.role {
            Role::Element { .. } => Finding::Value {
                var: id,
                value,
                holds: true,
            },
            Role::Place(member) => {
                let grid = model.domains[member.domain]
                    .grid
                    .expect("only a grid has places");
                Finding::pair(
                    model,
                    member,
                    Member {
                        domain: model.grids[grid].axis(),
                        index: value as usize,
                    },
                    true,
                )
            }
        });
    let mut parts: Vec<Proposition> = findings
        .map(|finding| wording.proposition(finding))
        .collect();
    match parts.len() {
        0 => "false".to_owned(),
        1 => wording.code(&parts.remove(0).negated()),
        _ => wording.code(&Proposition::Not(Box::new(Proposition::All(parts)))),
    }
}

/// Each domain that a world arranges, with the axis of its grid.
fn arranged_domains(model: &Model) -> impl Iterator<Item = (&Domain, &Domain)> {
    model.grids.iter().flat_map(move |grid| {
        grid.domains[1..]
            .iter()
            .map(move |&domain| (&model.domains[domain], &model.domains[grid.axis()]))
    })
}

fn is_set(unknown: &Unknown) -> bool {
    unknown.kind == Kind::Truth && !unknown.dimensions.is_empty()
}

fn values(model: &Model, unknown: &Unknown, world: &World) -> Vec<Value> {
    let mut evaluator = Evaluator::new(&model.graph, world);
    unknown
        .elements
        .iter()
        .map(|element| model.value(unknown.kind, evaluator.value(element.value)))
        .collect()
}

/// What stands between the brackets of an element's name.
fn key(unknown: &Unknown, index: usize) -> String {
    let name = unknown.element_name(index);
    let keys = &name[unknown.name.len() + 1..name.len() - 1];
    if unknown.dimensions.len() > 1 {
        format!("({keys})")
    } else {
        keys.to_owned()
    }
}

fn tuple(mut parts: Vec<String>) -> String {
    if parts.len() == 1 {
        parts.remove(0)
    } else {
        format!("({})", parts.join(", "))
    }
}
