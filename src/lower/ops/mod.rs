//! What the language's operators and functions do to [operands](super::operand).
//!
//! These functions are handed only the builder. They see no tree and no names, and they return a
//! mistake without reporting it.

mod aggregate;
mod arithmetic;
mod array;
mod board;
mod collection;
mod conditional;
mod convert;
mod digits;
mod distinct;
mod division;
mod equality;
mod grid;
mod honesty;
mod list;
mod measure;
mod member;
mod offset;
mod range;
mod scale;
mod sharing;
mod shift;
mod sparse;

pub use aggregate::{all, any, count, has_value, max, min, on_one_order, product, sum};
pub use arithmetic::{
    abs, add_up, gcd, has_remainder, is_described, multiply, negate, power, test_number,
};
pub use array::{array, element, offset, only_where};
pub use board::{BY_SIDE, BY_SIDE_OR_CORNER, board, cells_near, connected, runs, runs_against};
pub use collection::{
    contents, contents_or_self, fixed_contents, fixed_items, is_in, nonempty_keys, set, slice_keys,
};
pub use conditional::choose;
pub use convert::{
    alike, all_defined, constant, constant_measure, constant_number, guarded, number, numbers,
    or_blank, rank, scalar, term, truth, where_defined,
};
pub use digits::{digits, from_digits, positional_value, reverse};
pub use distinct::{all_differ, distinct};
pub use division::{divides, fraction, may_leave_remainder, modulo, quotient, slash_rounds};
pub use equality::{WrittenOperator, compare_numbers, order, same};
pub use grid::{
    as_fellow_members, as_two_sides, grid_member, partner, place, place_looked_at, placed,
    shared_grid,
};
pub use honesty::{as_speaker, count_statements, honesty, statement};
pub use list::{item_at, length, same_lists, sorted};
pub use measure::{amount, commensurate, common_multiple, denominator, held_as, whole};
pub use member::{
    cell, grid_members_numbered, member, member_with_number, members_numbered, narrow,
    number_among, read_in, read_together, row_as_tuple,
};
pub use offset::{
    Gap, are_apart, are_apart_in_ring, in_members, is_above, is_on_from, place_on, point,
};
pub use range::{in_range, range, range_by_place};
pub use scale::{Scale, ScaleClues, scale};
pub use sharing::{
    as_holder, attributes, held, holders_of, holding, not_a_holder, same_sets, sharing_between,
};
pub use shift::Shift;
pub use sparse::{KeyedValue, sparse_array};
