//! What is legal, but probably a slip. A lint only reads, and returns its warnings.

mod constant;
mod knowledge;
mod members;
mod spelling;

pub use constant::{ConstantFactLint, constant_fact};
pub use knowledge::{nothing_to_learn, questions_before_story, that_or_whether};
pub use members::{
    circle_arithmetic, counting_places, declaration_order, hidden_name, other_case, shifted_member,
};
pub use spelling::spelling;
