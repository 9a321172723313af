//! `every`, `exactly 2` and their like, where they have no meaning.

use super::{Advisor, Mistake};
use crate::diagnostic::{Code, Problem};
use crate::lower::operand::Operand;
use crate::source::Span;
use crate::syntax::tokens;

pub enum GroupMistake {
    /// It is not on one side of a relation.
    Misplaced(Span),
    /// It is in a chain of relations, or is a `how many` that is no subject.
    CountCompared(Span),
    NotAGroup(Operand),
}

impl Mistake for GroupMistake {
    fn word(&self, advisor: &Advisor) -> Option<Problem> {
        Some(match self {
            Self::Misplaced(span) => misplaced(advisor, *span),
            Self::CountCompared(span) => {
                let message = format!("`{}` covers just one relation", advisor.quote(*span));
                Problem::new(Code::MisusedQuantifier, message)
                    .label(*span, "there is more than one here")
                    .help(
                        "to compare a count or add to it, put it in brackets: `(how many guests are tea) = 2`; \
                         join whole relations with `and`",
                    )
            }
            Self::NotAGroup(_) if advisor.damage.lost_grid => return None,
            Self::NotAGroup(value) => advisor.wrong_type(value, "a group").help(
                "a group is a domain, a set, or a value that several may have, as after \
                 `each guest has a drink`",
            ),
        })
    }
}

fn misplaced(advisor: &Advisor, span: Span) -> Problem {
    let text = advisor.quote(span);
    let help = if tokens(&text).iter().any(|token| token.is("of")) && !text.contains('{') {
        "put the group in braces, as in `exactly 1 of {Ann, Bob} is tea`".to_owned()
    } else {
        format!(
            "write as in `{text} is …` or `{text} lies`; for what they know, write \
             `everyone in … knows`"
        )
    };
    let message = format!("`{text}` must stand on one side of a relation");
    Problem::new(Code::MisusedQuantifier, message)
        .label(span, "no relation is said of this")
        .help(help)
}
