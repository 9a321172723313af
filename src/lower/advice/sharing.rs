//! Shared values that are declared wrongly, or asked of something that holds none.

use super::{Advisor, Mistake};
use crate::diagnostic::{Code, Problem};
use crate::lower::operand::Operand;
use crate::model::{DomainId, Sharing};
use crate::source::Span;

pub enum SharingMistake {
    InGrid(Span, DomainId),
    HoldsItself(Span, DomainId),
    Twice(Span, Sharing),
    NotAHolder(Operand, Sharing),
}

impl Mistake for SharingMistake {
    fn word(&self, advisor: &Advisor) -> Option<Problem> {
        Some(match *self {
            Self::InGrid(span, values) => in_grid(advisor, span, values),
            Self::HoldsItself(span, domain) => holds_itself(advisor, span, domain),
            Self::Twice(span, earlier) => {
                let values = advisor.domain_title(earlier.values);
                let first = advisor.model.unknowns[earlier.unknown].span;
                Problem::new(Code::DeclaredTwice, format!("they already have {values}"))
                    .label(span, "again here")
                    .label(first, "first here")
                    .help("for any number of them, write `some` in place of `a`")
            }
            Self::NotAHolder(ref owner, sharing) => {
                let holders = advisor.domain_title(sharing.holders);
                let values = advisor.domain_title(sharing.values);
                advisor
                    .wrong_type(owner, &format!("a member of {holders}"))
                    .help(format!("those are the ones that have {values}"))
            }
        })
    }
}

fn in_grid(advisor: &Advisor, span: Span, values: DomainId) -> Problem {
    let title = advisor.domain_title(values);
    let message = format!("{title} cannot be both in a grid and shared");
    Problem::new(Code::NotShared, message)
        .label(span, "it is already one of those")
        .help(
            "in a grid each value belongs to exactly one; after `each … has`, any number may have \
             it: keep the line that the puzzle means",
        )
}

fn holds_itself(advisor: &Advisor, span: Span, domain: DomainId) -> Problem {
    let name = advisor.domain_name(domain);
    let message = format!("the members of `{name}` cannot have each other as values");
    Problem::new(Code::NotShared, message)
        .label(
            span,
            "`is` between two of these means that they are the same",
        )
        .help(format!(
            "give the link a name, as in `unknown partner[{name}] in {name}`"
        ))
}
