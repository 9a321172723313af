//! Every mistake that lowering can find, and its wording.
//!
//! The logic returns a variant that says only what went wrong. The message, the help and the fix
//! are worked out here, by an [`Advisor`] that can read everything and change nothing.
//!
//! A fix is a promise that the line then says what the writer meant. Where it could mean several
//! things, the help gives each, and there is no fix.

mod advisor;
mod agents;
mod amounts;
mod arrays;
mod calls;
mod declarations;
mod descriptions;
mod grids;
mod groups;
mod incomparable;
mod letters;
mod limits;
mod lookalikes;
mod names;
mod of;
mod open;
mod options;
mod places;
mod relations;
mod scales;
mod sharing;
mod speakers;
mod statements;
mod stray_words;
mod superlatives;
mod types;
mod values;

pub use advisor::Advisor;
pub use agents::{AgentMistake, is_filler, speaker_without_colon, takes_no_colon};
pub use amounts::AmountMistake;
pub use arrays::ArrayMistake;
pub use calls::{Arity, CallMistake};
pub use declarations::{DeclarationMistake, GridListMistake};
pub use descriptions::{DescriptionMistake, is_subject};
pub use grids::GridMistake;
pub use groups::GroupMistake;
pub use incomparable::{Incomparable, how_to_order};
pub use letters::LetterMistake;
pub use limits::{Countable, LimitMistake};
pub use lookalikes::{domain_lookalike, fact_lookalike};
pub use names::{NameMistake, declared_too_late, joined_name};
pub use of::{OfMistake, side_in_two_words};
pub use open::{OpenMistake, OpenUse};
pub use options::OptionMistake;
pub use places::{LayoutFlaw, PlaceMistake};
pub use relations::{BareOperand, RelationMistake, values_joined_by_and};
pub use scales::ScaleMistake;
pub use sharing::SharingMistake;
pub use speakers::SpeakerMistake;
pub use statements::{KnowledgeMistake, Misplaced, PlacementRule};
pub use types::{Needed, TypeMistake};
pub use values::{Purpose, ValueMistake};

use std::borrow::Cow;

use crate::diagnostic::{NearMiss, Problem};
use crate::prose::list;
use crate::source::Span;
use crate::syntax::{Keyword, written};

pub trait Mistake {
    /// What to tell the writer. There is nothing if it follows from an earlier mistake.
    fn word(&self, advisor: &Advisor) -> Option<Problem>;
}

/// Offers an edit, if there is a place for it.
fn with_fix(problem: Problem, span: Option<Span>, replacement: &str) -> Problem {
    match span {
        Some(span) => problem.fix(span, replacement),
        None => problem,
    }
}

/// Names what was probably meant, and offers it if it surely was.
fn did_you_mean(problem: Problem, span: Span, near: &NearMiss) -> Problem {
    let names = near.meant.iter().map(|name| as_written(name));
    let names = list(names.map(|name| format!("`{name}`")), "or");
    let problem = problem.help(format!("did you mean {names}?"));
    with_fix(
        problem,
        near.is_sure.then_some(span),
        &as_written(near.meant[0]),
    )
}

/// A name with any quotes that it needs, or a word of the language that stands where a name may.
fn as_written(name: &str) -> Cow<'_, str> {
    match Keyword::parse(name) {
        Some(word) if word.spelling() == name && word.is_value() => name.into(),
        _ => written(name),
    }
}

/// Where to insert text before a span.
fn before(span: Span) -> Span {
    Span::at(span.start())
}
