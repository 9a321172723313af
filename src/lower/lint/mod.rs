//! What is legal, but probably a slip. A lint only reads, and returns its warnings.

mod amounts;
mod constant;
mod knowledge;
mod members;
mod spelling;

pub use amounts::{range_skips, rounds_down};
pub use constant::{ConstantFactLint, constant_fact};
pub use knowledge::{nothing_to_learn, questions_before_story, that_or_whether};
pub use members::{
    circle_arithmetic, counting_places, declaration_order, hidden_name, other_case, shifted_member,
};
pub use spelling::spelling;
