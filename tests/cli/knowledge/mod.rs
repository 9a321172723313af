//! Hints, lies in a story, and numbers without end, against answers that are worked out directly.

mod cut_off;
mod hints;
mod lies;
mod open;
mod slips;
