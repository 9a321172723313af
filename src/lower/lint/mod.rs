//! What is legal, but probably a slip. A lint only reads, and returns its warnings.

mod amounts;
mod board;
mod calendar;
mod constant;
mod knowledge;
mod lone_value;
mod members;
mod offset;
mod phrasing;
mod place_use;
mod places;
mod spelling;
mod unit;
mod unused;

pub use amounts::{coarse_unknown, range_skips, rounds_down};
pub use board::doubtful_match;
pub use calendar::{falls_off_the_end, offset_off_the_end, shuffled_calendars};
pub use constant::{ConstantFactLint, constant_fact};
pub use knowledge::{
    is_asserted_too, nothing_to_learn, questions_before_story, that_or_whether,
    told_that_or_whether,
};
pub use lone_value::lone_value;
pub use members::{
    circle_arithmetic, counting_places, declaration_order, hidden_name, offset_counting_places,
    other_case, shifted_member,
};
pub use offset::offset_as_chain;
pub use spelling::spelling;
pub use unit::misleading_unit;
pub use unused::loose_declarations;

use crate::source::Span;
use crate::syntax::tree::Statement;

/// The outermost statement that a span is in.
fn statement_around<'s>(statements: &[&'s Statement], span: Span) -> Option<&'s Statement> {
    let index = statements.partition_point(|statement| whole_span(statement).end() < span.end());
    statements.get(index).copied()
}

/// A statement with its block, if it has one.
fn whole_span(statement: &Statement) -> Span {
    statement
        .span
        .to(statement.braces().unwrap_or(statement.span))
}
