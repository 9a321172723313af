//! Permutation search over facts.

use crate::control::{Control, Stop};
use crate::model::{ExprId, Model};
use crate::solutions::Solutions;

/// The worlds of the model in which all of `facts` hold. No expression given to it may need the story.
pub fn solutions<'a>(
    model: &'a Model,
    facts: &[ExprId],
    control: &'a Control,
) -> Result<Box<dyn Solutions + 'a>, Stop> {
    todo!("{model:?} {facts:?} {control:?}")
}
