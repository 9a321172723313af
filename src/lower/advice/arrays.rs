//! An array that is declared or indexed wrongly.

use super::advisor::abridged;
use super::{Advisor, Mistake, before};
use crate::diagnostic::{Code, Problem};
use crate::lower::operand::{Keys, Operand};
use crate::prose::counted;
use crate::source::Span;

pub enum ArrayMistake {
    /// `unknown x[9] in …`
    SizeForIndexes(Operand, Span),
    /// `cell[i][j]`, by what stands between the indexes.
    SecondBrackets(Span),
    NotAnArray {
        whole: Operand,
        indexes: Vec<Operand>,
        span: Span,
    },
    /// `counts` are of the dimensions and of the indexes.
    Dimensions {
        array: Span,
        counts: [usize; 2],
        span: Span,
    },
    NoSuchIndex {
        index: Operand,
        keys: Keys,
        array: Span,
    },
}

impl Mistake for ArrayMistake {
    fn word(&self, advisor: &Advisor) -> Option<Problem> {
        Some(match self {
            Self::SizeForIndexes(size, span) => advisor
                .wrong_type(size, "a set of indexes")
                .help("give the indexes themselves, not how many there are")
                .fix(before(*span), "1.."),
            Self::SecondBrackets(gap) => {
                let message = "all the indexes of an array go in one pair of brackets";
                Problem::new(Code::BadIndex, message)
                    .label(*gap, "a second pair starts here")
                    .help("put a comma between them")
                    .fix(*gap, ", ")
            }
            Self::NotAnArray {
                whole,
                indexes,
                span,
            } => not_an_array(advisor, whole, indexes, *span),
            Self::Dimensions {
                array,
                counts,
                span,
            } => dimensions(advisor, *array, *counts, *span),
            Self::NoSuchIndex { index, keys, array } => {
                no_such_index(advisor, index, keys, *array)?
            }
        })
    }
}

fn not_an_array(advisor: &Advisor, whole: &Operand, indexes: &[Operand], span: Span) -> Problem {
    let problem = advisor.wrong_type(whole, "an array");
    if let Some(domain) = whole.as_domain()
        && advisor.model.domains[domain].grid.is_some()
        && let [index] = indexes
    {
        let domain = advisor.source.quote(whole.span);
        let mended = format!("{domain} of {}", advisor.quote_operand(index.span));
        return problem
            .help(format!("in a grid, write `{mended}`"))
            .fix(span, mended);
    }
    problem.help("an array is declared as in `unknown hat[person] in color`")
}

fn dimensions(advisor: &Advisor, array: Span, [needed, given]: [usize; 2], span: Span) -> Problem {
    let needed = counted(needed, "dimension");
    let message = format!("`{}` has {needed}", advisor.quote(array));
    Problem::new(Code::BadIndex, message)
        .label(span, format!("this gives {given}"))
        .help(
            "give one index for each dimension; a range or a domain takes a whole row, as in \
             `cell[1, 1..9]`",
        )
}

fn no_such_index(advisor: &Advisor, index: &Operand, keys: &Keys, array: Span) -> Option<Problem> {
    if advisor.damage.lost_grid && index.domain().is_some() {
        return None;
    }
    let indexes = abridged(keys.size(), |place| {
        let raw = keys.raws.nth(place as u64);
        advisor.model.value(keys.sort.kind(), raw).to_string()
    });

    let text = advisor.quote(index.span);
    let message = format!("`{text}` is not an index of `{}`", advisor.quote(array));
    let problem = Problem::new(Code::BadIndex, message).label(index.span, "no such index");
    Some(problem.help(format!("its indexes are {indexes}")))
}
