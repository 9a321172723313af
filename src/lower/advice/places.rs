//! A place, or a relation between places, that a grid does not have.

use super::{Advisor, Mistake, with_fix};
use crate::diagnostic::{Code, Problem};
use crate::lower::operand::Operand;
use crate::model::{Grid, GridId, Member};
use crate::source::Span;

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
                .help(flaw.help(advisor, &grids[grid])),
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
            Self::NoPlaces => "needs places, and a `match` has none",
            Self::NoEnds => "has no meaning in a circle, which has no ends",
            Self::NotACircle => "has a meaning only in a circle",
            Self::OddCircle => "needs a circle with an even number of places",
        }
    }

    fn help(self, advisor: &Advisor, grid: &Grid) -> String {
        match self {
            Self::NoPlaces => {
                let numbers = advisor.numbers_beside(grid.axis());
                let axis = numbers.map_or("place".into(), |axis| advisor.domain_name(axis));
                format!(
                    "if they stand in order, declare the grid as `row {axis}: …`; to say that two \
                     belong together, use `is`"
                )
            }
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
