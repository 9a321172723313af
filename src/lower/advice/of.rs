//! An `of` that leads nowhere.

use super::grids::how_to_make_a_grid;
use super::{Advisor, Mistake};
use crate::diagnostic::{Code, Problem};
use crate::lower::operand::Operand;
use crate::model::DomainId;
use crate::source::Span;
use crate::syntax::Keyword;
use crate::syntax::tree::Name;

/// The relations that English writes in two words: the first, and the like relation at a distance.
const SIDES: [(&str, Keyword); 2] = [("left", Keyword::Before), ("right", Keyword::After)];

/// `part` is what stands before the `of`, and `owner` what follows it.
pub enum OfMistake {
    TwoWords {
        side: &'static str,
        far: Keyword,
        span: Span,
    },
    NotAnAttribute {
        value: Operand,
        part: Span,
        owner: Option<Span>,
    },
    NotARow {
        owner: Operand,
        part: Span,
        table: DomainId,
    },
    /// The domain is in no grid.
    Unmatched(Span, DomainId),
}

/// `left of`, for `left_of`.
pub fn side_in_two_words(name: &Name, of: Span) -> Option<OfMistake> {
    let (side, far) = SIDES.into_iter().find(|(side, _)| name.is_keyword(side))?;
    let span = name.span.to(of);
    Some(OfMistake::TwoWords { side, far, span })
}

impl Mistake for OfMistake {
    fn word(&self, advisor: &Advisor) -> Option<Problem> {
        Some(match *self {
            Self::TwoWords { side, far, span } => two_words(side, far, span),
            Self::NotAnAttribute {
                ref value,
                part,
                owner,
            } => not_an_attribute(advisor, value, part, owner),
            Self::NotARow {
                ref owner,
                part,
                table,
            } => not_a_row(advisor, owner, part, table),
            Self::Unmatched(..) if advisor.damage.lost_grid => return None,
            Self::Unmatched(part, domain) => unmatched(advisor, part, domain),
        })
    }
}

fn two_words(side: &str, far: Keyword, span: Span) -> Problem {
    let message = format!("`{side} of` can be read in more than one way");
    let help = format!("write `{side}_of` for immediately {side}, or `{far}` for somewhere {side}");
    Problem::new(Code::EnglishWording, message)
        .label(span, "how far?")
        .help(help)
}

fn not_an_attribute(
    advisor: &Advisor,
    value: &Operand,
    part: Span,
    owner: Option<Span>,
) -> Problem {
    let problem = advisor.wrong_type(value, "a domain or a table's column");
    let Some(owner) = owner.filter(|_| value.is_array()) else {
        return problem.help("write the domain first and the member second, as in `pet of Ann`");
    };

    let mended = format!(
        "{}[{}]",
        advisor.source.quote(part),
        advisor.source.quote(owner)
    );
    problem
        .help(format!("an array's element is written `{mended}`"))
        .fix(part.to(owner), mended)
}

fn not_a_row(advisor: &Advisor, owner: &Operand, part: Span, table: DomainId) -> Problem {
    let column = advisor.quote(part);
    let table = advisor.domain_name(table);
    let help = format!(
        "`{column}` is a column of `{table}`; a row comes from a line such as \
         `unknown chosen in {table}`"
    );
    advisor
        .wrong_type(owner, &format!("a row of `{table}`"))
        .help(help)
}

fn unmatched(advisor: &Advisor, part: Span, domain: DomainId) -> Problem {
    let title = advisor.domain_title(domain);
    let message = format!("nothing is matched with {title}, because it is in no grid");
    Problem::new(Code::NotInGrid, message)
        .label(part, "not in a grid")
        .help(how_to_make_a_grid(advisor, domain))
}
