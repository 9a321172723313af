//! What is legal, but probably a slip. A lint only reads, and returns its warnings.

mod amounts;
mod calendar;
mod constant;
mod knowledge;
mod lone_value;
mod members;
mod offset;
mod place_use;
mod places;
mod spelling;
mod unit;
mod unused;

pub use amounts::{range_skips, rounds_down};
pub use calendar::{falls_off_the_end, offset_off_the_end};
pub use constant::{ConstantFactLint, constant_fact};
pub use knowledge::{nothing_to_learn, questions_before_story, that_or_whether};
pub use lone_value::lone_value;
pub use members::{
    circle_arithmetic, counting_places, declaration_order, hidden_name, other_case, shifted_member,
};
pub use offset::offset_as_chain;
pub use spelling::spelling;
pub use unit::misleading_unit;
pub use unused::loose_declarations;

use crate::source::Span;
use crate::syntax::tree::Statement;

/// The statement that a span is in, unless that is inside a block.
fn statement_around<'s>(statements: &[&'s Statement], span: Span) -> Option<&'s Statement> {
    let index = statements.partition_point(|statement| statement.span.end() < span.end());
    let next = statements.get(index)?;
    next.span.overlaps(span).then_some(*next)
}
