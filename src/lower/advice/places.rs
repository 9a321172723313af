//! A place, or a relation between places, that a grid does not have.

use super::advisor::LONGEST_LIST;
use super::{Advisor, Mistake, with_fix};
use crate::diagnostic::{Code, Problem};
use crate::lower::operand::Operand;
use crate::model::{Grid, GridId, Member};
use crate::prose::list;
use crate::source::Span;
use crate::syntax::Operator;

pub enum PlaceMistake {
    /// `word` is the relation.
    Layout {
        flaw: LayoutFlaw,
        grid: GridId,
        word: &'static str,
        span: Span,
    },
    NoSuchPlace(Span, GridId),
    NoMiddle(Span, GridId),
    /// `Ann at red`. `at` is there if `is` could stand in its place.
    MemberAsPlace {
        value: Operand,
        at: Option<Span>,
    },
}

/// Why a grid gives a relation no meaning.
#[derive(Clone, Copy)]
pub enum LayoutFlaw {
    NoPlaces,
    NoEnds,
    NotACircle,
    OddCircle,
}

impl Mistake for PlaceMistake {
    fn word(&self, advisor: &Advisor) -> Option<Problem> {
        let grids = &advisor.model.grids;
        Some(match *self {
            Self::Layout {
                flaw,
                grid,
                word,
                span,
            } => Problem::new(Code::NoOrder, format!("`{word}` {}", flaw.reason()))
                .label(span, "here")
                .label(grids[grid].span, "the grid")
                .help(flaw.help(advisor, &grids[grid], word)),
            Self::NoSuchPlace(span, grid) => no_such_place(advisor, span, &grids[grid]),
            Self::NoMiddle(span, grid) => no_middle(advisor, span, &grids[grid]),
            Self::MemberAsPlace { ref value, at } => {
                let problem = advisor.wrong_type(value, "a place");
                with_fix(problem, at, "is").help("to say that they are at one place, use `is`")
            }
        })
    }
}

impl LayoutFlaw {
    fn reason(self) -> &'static str {
        match self {
            Self::NoPlaces => "needs an order, and a `match` has none of its own",
            Self::NoEnds => "has no meaning in a circle, which has no ends",
            Self::NotACircle => "has a meaning only in a circle",
            Self::OddCircle => "needs a circle with an even number of places",
        }
    }

    fn help(self, advisor: &Advisor, grid: &Grid, word: &str) -> String {
        match self {
            Self::NoPlaces => how_to_order_a_match(advisor, grid, word),
            Self::NoEnds => {
                "use `left_of`, `right_of`, `next_to` or `distance(a, b)`, or declare the grid as \
                 a `row`"
                    .to_owned()
            }
            Self::NotACircle => {
                "declare the grid as a `circle`, or use `distance(a, b)`".to_owned()
            }
            Self::OddCircle => {
                let farthest = grid.size / 2;
                format!("for the two farthest places, write `distance(a, b) = {farthest}`")
            }
        }
    }
}

/// A `match` can be ordered by one of its own domains, so it needs no places made up for it.
fn how_to_order_a_match(advisor: &Advisor, grid: &Grid, word: &str) -> String {
    let mut scales = grid.domains.clone();
    scales.retain(|&domain| advisor.is_scale(domain));
    let has_scale = !scales.is_empty();
    if !has_scale {
        scales.extend(grid.domains.iter().rev());
    }
    let endings = scales.iter().take(LONGEST_LIST);
    let endings = list(
        endings.map(|&it| format!("`by {}`", advisor.domain_name(it))),
        "or",
    );

    match Operator::parse(word) {
        Some(Operator::At) => "to say that two belong together, use `is`".to_owned(),
        _ if !has_scale => format!(
            "if one of its domains is listed in order, end this with {endings}; only if the \
             puzzle speaks of houses, seats or the like is the grid a `row`"
        ),
        Some(relation) if relation.takes_scale() => {
            format!("say what they are ordered by: end it with {endings}")
        }
        _ => format!("write as in `Ann is 2 places from Bob`, and end it with {endings}"),
    }
}

fn no_such_place(advisor: &Advisor, span: Span, grid: &Grid) -> Problem {
    let axis = advisor.domain_title(grid.axis());
    let places = advisor.member_list(grid.axis());
    let message = format!("`{}` is not a place in {axis}", advisor.quote(span));
    Problem::new(Code::NoSuchPlace, message)
        .label(span, "no such place")
        .label(grid.span, "the grid")
        .help(format!("the places are {places}"))
}

fn no_middle(advisor: &Advisor, span: Span, grid: &Grid) -> Problem {
    let domain = grid.axis();
    let place = |index| advisor.member_text(Member { domain, index });
    let left = place(grid.size / 2 - 1);
    let right = place(grid.size / 2);

    let message = format!("there is no `middle` of {} places", grid.size);
    let help = format!("for either of the two in the middle, write `at {{{left}, {right}}}`");
    Problem::new(Code::NoSuchPlace, message)
        .label(span, "an even number of places has no middle one")
        .help(help)
}
