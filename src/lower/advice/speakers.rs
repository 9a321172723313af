//! Statements that cannot be made, and speakers who cannot be judged.

use super::{Advisor, Mistake};
use crate::diagnostic::{Code, Problem};
use crate::model::{DomainId, Member};
use crate::prose::counted;
use crate::source::Span;

pub enum SpeakerMistake {
    /// `everyone says …`
    Several(Span),
    /// Members of this other domain of the same grid speak too.
    OtherDomain(Span, DomainId),
    /// A question judges one who says nothing.
    Silent(Span, Member),
    /// With how many there are.
    NoSuchStatement(Span, Member, usize),
}

impl Mistake for SpeakerMistake {
    fn word(&self, advisor: &Advisor) -> Option<Problem> {
        Some(match *self {
            Self::Several(span) => Problem::new(Code::NotASpeaker, "`says` has one speaker")
                .label(span, "this is not one")
                .help("for several at once, write `together { for c in child { c says … } }`"),
            Self::OtherDomain(span, other) => other_domain(advisor, span, other),
            Self::Silent(..) if advisor.damage.lost_line => return None,
            Self::Silent(span, speaker) => {
                let name = advisor.member_text(speaker);
                let message = format!("{name} says nothing, so neither lies nor tells the truth");
                Problem::new(Code::NotASpeaker, message)
                    .label(span, format!("this asks about {name}"))
                    .help(format!(
                        "write what is said, as in `{name} says …`, or ask only about those who speak"
                    ))
            }
            Self::NoSuchStatement(span, speaker, count) => {
                let name = advisor.member_text(speaker);
                let message = format!("{name} makes {}", counted(count, "statement"));
                Problem::new(Code::BadIndex, message)
                    .label(span, "there is no such statement")
                    .help("a speaker's statements are numbered from 1, in the order of the file")
            }
        })
    }
}

fn other_domain(advisor: &Advisor, span: Span, other: DomainId) -> Problem {
    let text = advisor.quote(span);
    let title = advisor.domain_title(other);
    let message = format!("`{text}` is one of {title}, who speak too, but it is not known which");
    Problem::new(Code::NotASpeaker, message)
        .label(span, "this is from another domain of the grid")
        .help(format!(
            "name the speakers of a grid from one domain, or write `{text} would say …`"
        ))
}
