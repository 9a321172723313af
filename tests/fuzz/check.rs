//! Fuzzes what `puzzlec check` does. From the top of the repository, with `cargo-fuzz` installed:
//!
//! ```sh
//! mkdir -p tests/fuzz/corpus
//! cargo fuzz run --fuzz-dir tests/fuzz/.package --sanitizer none check \
//!     tests/fuzz/corpus puzzles -- -max_len=600 -timeout=10
//! ```
//!
//! Add each input that it finds to `tests/cli/diagnostics/mutations.rs`. The other targets, which
//! are run in the same way, are `solve`, `explain` and `format`.
#![no_main]

#[path = "../cli/diagnostics/promises.rs"]
mod promises;

libfuzzer_sys::fuzz_target!(|text: &str| promises::assert_kept(text));
