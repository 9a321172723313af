//! The all-different constraint, at three strengths.
//!
//! Over values that can be listed, [`ForwardChecking`] does the quick part and [`ReginMatching`]
//! the rest, on the same [`AllDifferentItems`]. Over wider ranges there is only [`BoundsChecking`].

mod bounds;
mod forward_checking;
mod items;
mod matching;
mod value_set;

pub use bounds::BoundsChecking;
pub use forward_checking::ForwardChecking;
pub use items::{AllDifferentItems, DomainSlice};
pub use matching::ReginMatching;
