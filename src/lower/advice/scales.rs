//! An offset that has nothing to be measured along, or does not fit what it has.

use super::advisor::LONGEST_LIST;
use super::{Advisor, Mistake};
use crate::diagnostic::{Code, Problem};
use crate::lower::operand::Operand;
use crate::model::{DomainId, Member};
use crate::prose::list;
use crate::source::Span;

pub enum ScaleMistake {
    NoScale {
        words: Span,
        whole: Span,
        candidates: Vec<DomainId>,
    },
    /// The members of `owner` have no one member of `by`.
    Unrelated {
        by: DomainId,
        span: Span,
        owner: DomainId,
    },
    OffScale(Operand, DomainId),
    /// A number that could be this member, or a plain number on this scale.
    MemberOrNumber(Span, Member, DomainId),
    CannotCount(Operand, DomainId),
    Skips {
        span: Span,
        scale: DomainId,
        unit: &'static str,
        skipped: &'static str,
    },
    /// Its numbers come round, but are not evenly spaced.
    Uneven(Span, DomainId),
    /// Order, in a cycle or round a circle.
    NoEnds(Span, DomainId),
    CycleInRow(Span, DomainId),
}

const MONEY: &str = "write money with its currency's sign, as in `$0.50 more than`";

impl Mistake for ScaleMistake {
    fn word(&self, advisor: &Advisor) -> Option<Problem> {
        Some(match *self {
            Self::NoScale { .. } | Self::Unrelated { .. } | Self::OffScale(..)
                if advisor.damage.lost_grid =>
            {
                return None;
            }
            Self::NoScale {
                words,
                whole,
                ref candidates,
            } => no_scale(advisor, words, whole, candidates),
            Self::Unrelated { by, span, owner } => unrelated(advisor, by, span, owner),
            Self::OffScale(ref side, scale) => off_scale(advisor, side, scale),
            Self::MemberOrNumber(span, member, scale) => {
                member_or_number(advisor, span, member, scale)
            }
            Self::CannotCount(ref amount, scale) => {
                let title = advisor.domain_title(scale);
                advisor
                    .wrong_type(amount, "a number of places")
                    .help(format!("this counts the members of {title}"))
            }
            Self::Skips {
                span,
                scale,
                unit,
                skipped,
            } => skips(advisor, span, scale, unit, skipped),
            Self::Uneven(span, scale) => uneven(advisor, span, scale),
            Self::NoEnds(span, scale) => no_ends(advisor, span, scale),
            Self::CycleInRow(span, cycle) => {
                let name = advisor.domain_name(cycle);
                let message = format!("`{name}` comes round, so it cannot be the axis of a `row`");
                Problem::new(Code::NoOrder, message)
                    .label(span, "this is a cycle")
                    .help(format!(
                        "write `circle {name}: …`; or, if it has two ends, `domain {name}: …`"
                    ))
            }
        })
    }
}

fn no_scale(advisor: &Advisor, words: Span, whole: Span, candidates: &[DomainId]) -> Problem {
    let text = advisor.quote(whole);
    let endings = candidates.iter().take(LONGEST_LIST);
    let endings = endings.map(|&it| format!("`by {}`", advisor.domain_name(it)));
    let phrase = advisor.source[words].to_lowercase();
    let has = |units: &[&str]| phrase.split(' ').any(|word| units.contains(&word));
    let help = match candidates {
        _ if has(&["min", "mins", "hr", "hrs"]) => "write `minutes` or `hours` in full".to_owned(),
        [_, _, ..] if has(&["cents", "pence"]) => MONEY.to_owned(),
        [] => "declare a domain to measure it along, and put that in the grid".to_owned(),
        _ => format!("end it with {}", list(endings, "or")),
    };
    let message = format!("it is not clear what `{text}` is measured along");
    Problem::new(Code::NoScale, message)
        .label(words, "in what?")
        .help(help)
}

fn unrelated(advisor: &Advisor, by: DomainId, span: Span, owner: DomainId) -> Problem {
    let [scale, owner] = [by, owner].map(|domain| advisor.domain_title(domain));
    let message = format!("the members of {owner} do not each have one {scale}");
    Problem::new(Code::NoScale, message)
        .label(span, "nothing can be measured along this")
        .help("put both domains in one grid, or write as in `each guest has an age`")
}

fn off_scale(advisor: &Advisor, side: &Operand, scale: DomainId) -> Problem {
    let text = advisor.quote(side.span);
    let title = advisor.domain_title(scale);
    let is_shared = side.domain().is_some_and(|it| advisor.model.is_shared(it));
    let help = if is_shared {
        format!("say how many of those who have it: `every {text}`, `some {text}` or `no {text}`")
    } else {
        format!("both sides must be in {title}, or have a member of it")
    };
    Problem::new(Code::NoScale, format!("`{text}` has no one {title}"))
        .label(side.span, "this cannot be measured")
        .help(help)
}

fn member_or_number(advisor: &Advisor, span: Span, member: Member, scale: DomainId) -> Problem {
    let text = advisor.quote(span);
    let [domain, scale] = [member.domain, scale].map(|domain| advisor.domain_name(domain));
    let message = format!("`{text}` could be a member of `{domain}`, or just that number");
    Problem::new(Code::AmbiguousName, message)
        .label(span, "which one?")
        .help(format!(
            "write `{domain}.{text}` for the member, or as in `{scale} of … > {text}` for the number"
        ))
}

fn skips(advisor: &Advisor, span: Span, scale: DomainId, unit: &str, skipped: &str) -> Problem {
    let title = advisor.domain_title(scale);
    let message = format!("{unit}s cannot be counted along {title}, which skips {skipped}");
    Problem::new(Code::NoScale, message)
        .label(span, format!("the next member is not always 1 {unit} on"))
        .label(advisor.model.domains[scale].span, "declared here")
        .help(format!(
            "to count members, write `places` and `by {}`; to count {unit}s, give each its \
             number, as in `Mon = 1, Wed = 3`",
            advisor.domain_name(scale)
        ))
}

fn uneven(advisor: &Advisor, span: Span, scale: DomainId) -> Problem {
    let title = advisor.domain_title(scale);
    let message = format!("the numbers of {title} are uneven, so it is not clear how they wrap");
    Problem::new(Code::NoScale, message)
        .label(span, "how far is it from the last to the first?")
        .help("count members instead, as in `2 places after`")
}

fn no_ends(advisor: &Advisor, span: Span, scale: DomainId) -> Problem {
    let title = advisor.domain_title(scale);
    let message = format!("{title} comes round, so none of its members is before another");
    Problem::new(Code::NoOrder, message)
        .label(span, "this needs an order")
        .label(advisor.model.domains[scale].span, "this has no ends")
        .help(
            "say exactly how far, as in `2 places after`, or list the members with `in {…}`; \
             `a - b` is the steps forward from b to a",
        )
}
