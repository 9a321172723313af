//! Putting propositions together, as one of a grid's shorthands where they spell one out:
//! `either … or`, `neither … nor`, or `{a, b} is {c, d}`.

use crate::model::{Member, Relation};
use crate::wording::{Amount, Pick, Proposition, Quantity, Sign};

pub fn not(proposition: Proposition) -> Proposition {
    if let Proposition::Iff { sides, holds: true } = &proposition
        && let Some(either) = choice(&sides[..], Pick::ExactlyOne)
    {
        return either;
    }
    proposition.negated()
}

pub fn all(mut parts: Vec<Proposition>) -> Proposition {
    let shorthand = match &parts[..] {
        [_] => parts.pop(),
        [apart, Proposition::Any(orders)] if let Some(left) = as_pair(apart, false) => {
            pair_off(left, orders)
        }
        _ => choice(&parts, Pick::None),
    };
    shorthand.unwrap_or(Proposition::All(parts))
}

pub fn any(parts: Vec<Proposition>) -> Proposition {
    let shorthand = choice(&parts, Pick::AtLeastOne).or_else(|| pair_off_in_one_domain(&parts));
    shorthand.unwrap_or(Proposition::Any(parts))
}

pub fn compare(left: Amount, sign: Sign, right: Amount) -> Proposition {
    if let Some(Quantity::Count(parts)) = left.as_quantity()
        && sign == Sign::Equal
        && right.as_number() == Some(1)
        && let Some(either) = choice(parts, Pick::ExactlyOne)
    {
        return either;
    }
    Proposition::Compare { left, sign, right }
}

/// A choice, if each part is about the same member and one other. For [`Pick::None`] each must say
/// that the two do not go together, and else that they do.
fn choice(parts: &[Proposition], pick: Pick) -> Option<Proposition> {
    let pairs = as_pairs(parts, pick != Pick::None)?;
    let is_in_all = |member: &Member| pairs.iter().all(|pair| pair.contains(member));
    let subject = pairs[0].into_iter().find(is_in_all)?;
    let choices = pairs.iter().filter_map(|&pair| partner_in(pair, subject));
    Some(Proposition::Choice {
        subject,
        pick,
        choices: choices.collect(),
    })
}

/// A pairing off, if the orders are that two members go with two others one way or the other.
fn pair_off(left: [Member; 2], orders: &[Proposition]) -> Option<Proposition> {
    let [first, second] = orders else {
        return None;
    };
    let right = partners(left, first)?;
    let is_swapped = partners(left, second)? == [right[1], right[0]];
    is_swapped.then_some(Proposition::PairOff { left, right })
}

/// Two members of one domain need no word that they differ, so only the orders are there.
fn pair_off_in_one_domain(orders: &[Proposition]) -> Option<Proposition> {
    let [[one, _], [other, _]] = as_two_pairs(&orders[0])?;
    if one.domain != other.domain || one == other {
        return None;
    }
    pair_off([one, other], orders)
}

/// Whom each of two members goes with, in one order of a pairing off.
fn partners(left: [Member; 2], order: &Proposition) -> Option<[Member; 2]> {
    let pairs = as_two_pairs(order)?;
    let partner = |member| pairs.iter().find_map(|&pair| partner_in(pair, member));
    let right = [partner(left[0])?, partner(left[1])?];
    (right[0] != left[1]).then_some(right)
}

fn partner_in([a, b]: [Member; 2], member: Member) -> Option<Member> {
    if member == a {
        Some(b)
    } else {
        (member == b).then_some(a)
    }
}

/// The members of `a is b and c is d`.
fn as_two_pairs(proposition: &Proposition) -> Option<[[Member; 2]; 2]> {
    match proposition {
        Proposition::All(parts) => as_pairs(parts, true)?.try_into().ok(),
        _ => None,
    }
}

fn as_pairs(parts: &[Proposition], together: bool) -> Option<Vec<[Member; 2]>> {
    parts.iter().map(|part| as_pair(part, together)).collect()
}

/// The two members, if a proposition says that they go `together`, or that they do not.
fn as_pair(proposition: &Proposition, together: bool) -> Option<[Member; 2]> {
    let (pair, holds) = match proposition {
        Proposition::Placed {
            relation: Relation::Same,
            members,
            holds,
        } => ([members[0], members[1]], *holds),
        Proposition::Choice {
            subject,
            pick,
            choices,
        } if let [only] = choices[..] => ([*subject, only], *pick != Pick::None),
        _ => return None,
    };
    (holds == together).then_some(pair)
}
