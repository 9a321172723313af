//! `oldest`, `last` and the like, where the member at that end of a scale has to be named.

use super::Advisor;
use super::names::is_among;
use super::stray_words::StrayWord;
use crate::amount::Unit;
use crate::model::{DomainId, Member};
use crate::prose::joined;
use crate::syntax::tree::Name;

#[rustfmt::skip]
const LOWEST: &[&str] = &[
    "first", "earliest", "youngest", "cheapest", "lowest", "shortest", "lightest", "fewest", "least",
    "nearest", "smallest",
];
#[rustfmt::skip]
const HIGHEST: &[&str] = &[
    "last", "latest", "oldest", "eldest", "dearest", "priciest", "highest", "tallest", "longest",
    "heaviest", "biggest", "greatest", "most", "farthest", "largest",
];
/// These are at either end, as the scale is of times or of speeds, of ranks or of scores.
const EITHER: &[&str] = &[
    "fastest", "slowest", "best", "worst", "winner", "loser", "newest",
];

const OF_MONEY: &[&str] = &["cheapest", "dearest", "priciest"];
const OF_TIME: &[&str] = &["first", "last", "earliest", "latest", "oldest", "youngest"];

/// Even the oldest has the lowest year of birth, so the help gives both ends, the likelier first.
pub fn superlative(advisor: &Advisor, name: &Name) -> Option<StrayWord> {
    let is_high = is_among(name, HIGHEST);
    let is_question = matches!(&*advisor.word_before(name.span), "ask" | "expect" | ":");
    let is_statistic = is_question && is_among(name, &["largest", "smallest"]);
    if is_statistic || !(is_high || is_among(name, LOWEST) || is_among(name, EITHER)) {
        return None;
    }

    let scales = advisor.scales();
    if let [only] = scales[..]
        && is_among(name, &["first", "last"])
        && advisor.model.domains[only].unit() == Some(Unit::Ordinal)
    {
        let help = format!("name the member of {}", advisor.domain_title(only));
        let [member, _] = ends(advisor, only, is_high);
        return Some(StrayWord::new(help).fix(name.span, member));
    }

    let readings = likeliest(advisor, name, scales).into_iter().map(|scale| {
        let lines = ends(advisor, scale, is_high).map(|it| advisor.reworded(name.span, &it));
        let [likely, other] = lines;
        let title = advisor.domain_title(scale);
        format!("by {title}, `{likely}`, or at its other end `{other}`")
    });
    match joined(readings, "; ").as_str() {
        "" => is_among(name, &["first", "last"]).then(|| {
            StrayWord::new(
                "this is a place only in a `row`, as in `Ann at last`; elsewhere, name the member \
                 that is meant",
            )
        }),
        readings => Some(StrayWord::new(format!(
            "name the member that is meant: {readings}"
        ))),
    }
}

/// The cheapest is on a scale of money, and the earliest is not, if there is any choice.
fn likeliest(advisor: &Advisor, name: &Name, scales: Vec<DomainId>) -> Vec<DomainId> {
    let is_money =
        |&id: &DomainId| matches!(advisor.model.domains[id].unit(), Some(Unit::Money(_)));
    let (money, others): (Vec<_>, Vec<_>) = scales.iter().copied().partition(is_money);
    if is_among(name, OF_MONEY) && !money.is_empty() {
        money
    } else if is_among(name, OF_TIME) && !others.is_empty() {
        others
    } else {
        scales
    }
}

/// The members at the two ends of a scale, as they are written.
fn ends(advisor: &Advisor, domain: DomainId, is_high_first: bool) -> [String; 2] {
    let scale = &advisor.model.domains[domain];
    let mut ends = [0, scale.size() - 1];
    if let Some(numbers) = &scale.numbers {
        let ranked = || numbers.iter().zip(0..);
        ends = [ranked().min(), ranked().max()].map(|end| end.map_or(0, |(_, index)| index));
    }
    if is_high_first {
        ends.reverse();
    }
    ends.map(|index| advisor.member_text(Member { domain, index }))
}
