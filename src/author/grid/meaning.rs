//! A drawn clue as an expression. Most clues are thrown away, so they are not written out and compiled like a file's.

use crate::id::Id;
use crate::model::{Comparison, ExprId, Graph, GridId, Member, Model, Numbers, Relation};
use crate::wording::{Amount, Pick, Quantity, Sign, Statement};

/// The meaning of a clue about the model's only grid, unless its arithmetic could overflow.
pub fn meaning(model: &mut Model, clue: &Statement) -> Option<ExprId> {
    Some(match clue {
        Statement::Placed {
            relation,
            members,
            holds,
        } => {
            let related = placed(model, *relation, members);
            if *holds {
                related
            } else {
                model.graph.not(related)
            }
        }
        Statement::Choice {
            subject,
            pick,
            choices,
        } => {
            let [one, other] = [choices[0], choices[1]].map(|choice| same(model, *subject, choice));
            let [not_one, not_other] = [one, other].map(|option| model.graph.not(option));
            match pick {
                Pick::None => model.graph.and([not_one, not_other]),
                Pick::AtLeastOne => model.graph.or([one, other]),
                Pick::ExactlyOne => model.graph.iff(one, not_other),
            }
        }
        &Statement::PairOff {
            left: [a, b],
            right: [c, d],
        } => {
            let orders = [(c, d), (d, c)].map(|(first, second)| {
                let both = [same(model, a, first), same(model, b, second)];
                model.graph.and(both)
            });
            let parts = [apart(model, &[a, b]), model.graph.or(orders)];
            model.graph.and(parts)
        }
        Statement::Apart(members) => apart(model, members),
        Statement::Compare { left, sign, right } => {
            let (left, right) = (amount(model, left)?, amount(model, right)?);
            match sign {
                Sign::Equal => model.graph.equal(left, right),
                Sign::Less => model.graph.compare(Comparison::Less, left, right),
                Sign::Greater => model.graph.compare(Comparison::Less, right, left),
                _ => unreachable!("no clue is drawn with {sign:?}"),
            }
        }
        _ => unreachable!("no clue is drawn like {clue:?}"),
    })
}

fn place(model: &mut Model, member: Member) -> ExprId {
    match model.domains[member.domain].places.get(member.index) {
        Some(&var) => model.vars[var].expr,
        None => model.graph.number(member.index as i64),
    }
}

fn places(model: &mut Model, members: impl IntoIterator<Item = Member>) -> Vec<ExprId> {
    members
        .into_iter()
        .map(|member| place(model, member))
        .collect()
}

fn placed(model: &mut Model, relation: Relation, members: &[Member]) -> ExprId {
    let places = places(model, members.iter().copied());
    model.graph.placed(
        relation,
        GridId::new(0),
        &model.grids[GridId::new(0)],
        &places,
    )
}

fn same(model: &mut Model, a: Member, b: Member) -> ExprId {
    placed(model, Relation::Same, &[a, b])
}

fn apart(model: &mut Model, members: &[Member]) -> ExprId {
    let places = places(model, members.iter().copied());
    model.graph.distinct(places)
}

fn amount(model: &mut Model, amount: &Amount) -> Option<ExprId> {
    let mut terms = Vec::new();
    for (factor, term) in &amount.terms {
        terms.push((*factor, quantity(model, term)?));
    }
    model
        .graph
        .sum(terms.into_iter().chain([(amount.constant, ExprId::TRUE)]))
        .ok()
}

fn quantity(model: &mut Model, quantity: &Quantity) -> Option<ExprId> {
    match *quantity {
        Quantity::Distance(a, b) => Some(placed(model, Relation::Distance, &[a, b])),
        Quantity::Of { domain, member } => {
            let mut index = place(model, member);
            if !model.domains[domain].places.is_empty() {
                let members =
                    (0..model.domains[domain].size()).map(|index| Member { domain, index });
                let places = places(model, members);
                index = model.graph.index_of(index, places);
            }
            nth(
                &mut model.graph,
                model.domains[domain].numbers.as_ref()?,
                index,
            )
        }
        _ => unreachable!("no clue is drawn with {quantity:?}"),
    }
}

fn nth(graph: &mut Graph, numbers: &Numbers, index: ExprId) -> Option<ExprId> {
    match numbers {
        &Numbers::Steps { first, step, .. } => {
            graph.sum([(step, index), (first, ExprId::TRUE)]).ok()
        }
        Numbers::Listed(numbers) => {
            let items = numbers.iter().map(|&number| graph.number(number)).collect();
            Some(graph.element(index, items))
        }
    }
}
