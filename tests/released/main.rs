//! What has been released, pinned. These tests are never edited, only added to.
//!
//! If one fails, the change breaks somebody's program, script or puzzle: mend the change. They pin
//! names, types, exit statuses and solutions, and never wording. They share nothing with the other
//! tests and use no bundled puzzle, so that nothing else can force an edit here.
//!
//! To run them against another build, put the path of its binary in `PUZZLEC_BINARY`.

mod additions;
mod commands;
mod format1;
mod generators;
mod json;
mod library;
mod reading;
mod samples;
mod sandbox;
mod sheet;
mod teaching;
