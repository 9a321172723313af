//! What the language's operators and functions do to [operands](super::operand).
//!
//! These functions are handed only the builder. They see no tree and no names, and they return a
//! mistake without reporting it.

mod aggregate;
mod arithmetic;
mod array;
mod collection;
mod conditional;
mod convert;
mod distinct;
mod equality;
mod grid;
mod member;
mod range;

pub use aggregate::{all, any, count, has_value, max, min, product, sum};
pub use arithmetic::{
    Shift, abs, add_up, divide, gcd, has_remainder, modulo, multiply, negate, power, test_number,
};
pub use array::{array, element, offset};
pub use collection::{
    contents, contents_or_self, fixed_contents, fixed_items, is_in, nonempty_keys, set, slice_keys,
};
pub use conditional::choose;
pub use convert::{
    alike, all_defined, constant, constant_number, guarded, number, numbers, rank, scalar, term,
    truth, where_defined,
};
pub use distinct::{all_differ, distinct};
pub use equality::{WrittenOperator, order, same};
pub use grid::{
    as_fellow_members, as_two_sides, grid_member, partner, place, place_looked_at, placed,
    shared_grid,
};
pub use member::{
    cell, grid_members_numbered, member, member_with_number, narrow, read_in, read_together,
    row_as_tuple,
};
pub use range::{in_range, range, range_by_place};
