//! Telling several arguments as one step, where a reader would take them as one, and the reverse.

use rustc_hash::FxHashMap;

use super::Rule;
use super::argument::Argument;
use super::engine::FactId;
use super::premises::Premises;
use crate::source::Span;
use crate::wording::Finding;

/// What arguments must have in common to be told as one step.
#[derive(PartialEq, Eq, Hash)]
enum MergeKey {
    /// They are stated by one line, perhaps on different turns of a loop.
    Stated(Span),
    /// They follow by one rule from one fact, with the same side facts and reasons.
    Derived(Rule, FactId, Vec<FactId>, Vec<Finding>),
}

impl MergeKey {
    fn of(argument: &Argument, premises: &Premises) -> Option<Self> {
        if let Some(fact) = argument.stating_fact() {
            return Some(Self::Stated(premises.facts[fact].span));
        }
        let is_plain =
            !argument.is_contradiction() && argument.pattern.is_none() && argument.cases.is_none();
        let fact = argument.fact.filter(|_| is_plain)?;
        let side_facts = argument.side_facts.clone();
        let reasons = argument.reasons.clone();
        Some(Self::Derived(argument.rule, fact, side_facts, reasons))
    }
}

/// Makes one step of all that follows from the same clue for the same reasons.
pub fn merge(premises: &Premises, arguments: impl Iterator<Item = Argument>) -> Vec<Argument> {
    let mut merged: Vec<Argument> = Vec::new();
    let mut places = FxHashMap::default();
    for argument in arguments {
        let place = match MergeKey::of(&argument, premises) {
            Some(key) => *places.entry(key).or_insert(merged.len()),
            None => merged.len(),
        };
        let Some(earlier) = merged.get_mut(place) else {
            merged.push(argument);
            continue;
        };
        if argument.fact != earlier.fact {
            earlier.side_facts.extend(argument.fact);
        }
        earlier.concludes.extend(argument.concludes);
    }
    merged
}

/// Makes one step of a bound that creeps along by one fact, where nothing else uses its stages.
pub fn skip_stages(arguments: Vec<Argument>) -> Vec<Argument> {
    let mut uses = FxHashMap::<Finding, usize>::default();
    for &reason in arguments.iter().flat_map(|argument| &argument.reasons) {
        *uses.entry(reason).or_default() += 1;
    }

    let mut kept: Vec<Argument> = Vec::new();
    for mut argument in arguments {
        let is_stage = |bound: &Finding| {
            argument.reasons.contains(bound)
                && uses[bound] == 1
                && argument.concludes.iter().any(|&it| supersedes(it, *bound))
        };
        let leads_only_here = |earlier: &mut Argument| {
            (earlier.rule, earlier.fact) == (argument.rule, argument.fact)
                && earlier.fact.is_some()
                && earlier.side_facts == argument.side_facts
                && earlier.concludes.iter().all(is_stage)
        };
        if let Some(earlier) = kept.pop_if(leads_only_here) {
            let mut reasons = earlier.reasons;
            let is_new = |it: &Finding| !earlier.concludes.contains(it) && !reasons.contains(it);
            argument.reasons.retain(is_new);
            reasons.append(&mut argument.reasons);
            argument.reasons = reasons;
            argument.is_minimal = false;
            argument.cases = None;
        }
        kept.push(argument);
    }
    kept
}

/// Whether a later finding leaves a bound with nothing more to say.
fn supersedes(later: Finding, bound: Finding) -> bool {
    use Finding::{AtLeast, AtMost};
    let goes_further = match (later, bound) {
        (AtLeast { .. }, AtLeast { .. }) | (AtMost { .. }, AtMost { .. }) => true,
        (_, AtLeast { .. } | AtMost { .. }) => later.settles(),
        _ => false,
    };
    goes_further && later.unknown() == bound.unknown()
}

/// What a clue says of different subjects may be for different reasons, so each gets its own step.
pub fn separate_steps(rule: Rule, concludes: &[Finding]) -> Vec<&[Finding]> {
    if concludes.is_empty() || !matches!(rule, Rule::Narrowing | Rule::Bounds) {
        return vec![concludes];
    }
    let by_subject = concludes.chunk_by(|&a, &b| have_one_subject(a, b));
    by_subject.collect()
}

/// Whether two findings are about one unknown, or lie in one line of one block of a grid.
fn have_one_subject(a: Finding, b: Finding) -> bool {
    let cell = |finding| match finding {
        Finding::Pair { member, other, .. } => Some([member, other]),
        _ => None,
    };
    match (cell(a), cell(b)) {
        (Some(a), Some(b)) => {
            let are_in_one_block = a.map(|it| it.domain) == b.map(|it| it.domain);
            are_in_one_block && (a[0] == b[0] || a[1] == b[1])
        }
        _ => a.unknown() == b.unknown(),
    }
}
