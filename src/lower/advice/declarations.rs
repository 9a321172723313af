//! A title, a domain, a table or a grid that is declared wrongly.

use super::{Advisor, Mistake};
use crate::amount::Measure;
use crate::diagnostic::{Code, Problem};
use crate::model::{DomainId, GridId};
use crate::prose::counted;
use crate::source::Span;

#[derive(Clone, Copy)]
pub enum DeclarationMistake {
    SecondTitle(Span),
    Bracketed {
        whole: Span,
        inside: Span,
    },
    NotNumbers(Span),
    /// `cycle seat: person`, whose members are domains.
    GridAsDomain {
        name: Span,
        domains: Span,
    },
    MissingNumber {
        bare: Span,
        numbered: Span,
    },
    NumberTwice {
        number: Measure,
        earlier: Span,
        again: Span,
    },
    /// Each with its length.
    RowLength {
        row: (Span, usize),
        header: (Span, usize),
    },
}

impl Mistake for DeclarationMistake {
    fn word(&self, advisor: &Advisor) -> Option<Problem> {
        Some(match *self {
            Self::SecondTitle(span) => {
                Problem::new(Code::DeclaredTwice, "the puzzle already has a title")
                    .label(span, "a second title")
                    .help("a file holds one puzzle")
            }
            Self::Bracketed { whole, inside } => bracketed(whole, &advisor.source[inside]),
            Self::NotNumbers(span) => Problem::new(
                Code::BadDomain,
                "a domain lists new names, or numbers",
            )
            .label(span, "these are neither")
            .help(
                "to name some of another domain's members, write as in `let weekend = {Sat, Sun}`",
            ),
            Self::GridAsDomain { name, domains } => grid_as_domain(advisor, name, domains),
            Self::MissingNumber { bare, numbered } => missing_number(advisor, bare, numbered),
            Self::NumberTwice {
                number,
                earlier,
                again,
            } => number_twice(number, earlier, again),
            Self::RowLength { row, header } => row_length(row, header),
        })
    }
}

fn bracketed(whole: Span, inside: &str) -> Problem {
    let message = "a domain's members are listed without brackets";
    Problem::new(Code::BadDomain, message)
        .label(whole, "take away the brackets")
        .help("write it as in `domain color: red, green, blue`")
        .fix(whole, inside)
}

fn grid_as_domain(advisor: &Advisor, name: Span, domains: Span) -> Problem {
    let grid = format!("{}: {}", advisor.quote(name), advisor.quote(domains));
    Problem::new(Code::BadDomain, "a domain cannot be a member of another")
        .label(domains, "declared as a domain above")
        .help(format!(
            "write `circle {grid}` if they sit round a table, or `row {grid}` if they stand in a line"
        ))
}

fn missing_number(advisor: &Advisor, bare: Span, numbered: Span) -> Problem {
    let text = advisor.quote(bare);
    let message = format!("`{text}` has no number, though other members do");
    Problem::new(Code::BadDomain, message)
        .label(bare, "this has none")
        .label(numbered, "this has one")
        .help("give every member a number, or none")
}

fn number_twice(number: Measure, earlier: Span, again: Span) -> Problem {
    let message = format!("the number {number} is listed twice");
    Problem::new(Code::DeclaredTwice, message)
        .label(again, "again here")
        .label(earlier, "first here")
        .help(
            "a domain holds each number once, and a number has no commas in it; for values that \
             may repeat, use an array of unknowns",
        )
}

fn row_length((row, cells): (Span, usize), (header, columns): (Span, usize)) -> Problem {
    let cells = counted(cells, "cell");
    let columns = counted(columns, "column");
    let message = format!("this row has {cells}, but the table has {columns}");
    Problem::new(Code::BadTable, message)
        .label(row, cells)
        .label(header, columns)
        .help(
            "spaces part the cells and commas part the rows; put a cell of several words in quotes",
        )
}

/// A domain that a grid lists, but cannot have.
#[derive(Clone, Copy)]
pub enum GridListMistake {
    Twice {
        domain: DomainId,
        again: Span,
        earlier: Span,
    },
    InOtherGrid {
        domain: DomainId,
        again: Span,
        grid: GridId,
    },
    Uneven {
        odd: (Span, DomainId),
        usual: (Span, DomainId),
    },
}

impl Mistake for GridListMistake {
    fn word(&self, advisor: &Advisor) -> Option<Problem> {
        Some(match *self {
            Self::Twice {
                domain,
                again,
                earlier,
            } => already_in_grid(advisor, domain, again, earlier)
                .help("list each domain once; the one before the colon is already in the grid"),
            Self::InOtherGrid {
                domain,
                again,
                grid,
            } => already_in_grid(advisor, domain, again, advisor.model.grids[grid].span).help(
                "a domain can be in only one grid: list all that belong together on one line",
            ),
            Self::Uneven { odd, usual } => uneven(advisor, odd, usual)?,
        })
    }
}

fn already_in_grid(advisor: &Advisor, domain: DomainId, again: Span, earlier: Span) -> Problem {
    let message = format!("{} is already in a grid", advisor.domain_title(domain));
    Problem::new(Code::AlreadyInGrid, message)
        .label(again, "again here")
        .label(earlier, "first here")
}

fn uneven(
    advisor: &Advisor,
    (odd_span, odd): (Span, DomainId),
    (usual_span, usual): (Span, DomainId),
) -> Option<Problem> {
    let damaged = &advisor.damage.domains;
    if damaged.contains(&odd) || damaged.contains(&usual) {
        return None;
    }
    let [title, other] = [odd, usual].map(|domain| advisor.domain_title(domain));
    let [size, usual_size] = [odd, usual].map(|domain| advisor.model.domains[domain].size());
    let members = counted(size, "member");

    let message = format!("{title} has {members}, but {other} has {usual_size}");
    let problem = Problem::new(Code::UnevenGrid, message)
        .label(odd_span, members)
        .label(usual_span, counted(usual_size, "member"))
        .help(
            "a grid matches its domains one to one, so they must be of one size: look for a \
             missing member or comma",
        );
    Some(problem)
}
