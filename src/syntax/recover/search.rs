//! The search for mends: depth first, the likeliest first, and each must take the parser further than the last.

use super::junk::Junk;
use super::mends::{self, Mend};
use super::patch::Patch;
use crate::syntax::grammar::{self, Failure, Rule};

const MOST_TRIES: usize = 200;
/// The most text that is parsed in all the tries for one statement.
const MOST_BYTES: usize = 200_000;

#[derive(Default)]
pub struct Found {
    pub mends: Vec<Mend>,
    /// Where the parser still stops, if it does.
    pub fault: Option<usize>,
}

/// Mends that make the junk parse, or else the certain ones that take the parser furthest.
pub fn search(junk: &Junk) -> Found {
    let tries = MOST_TRIES.min(MOST_BYTES / junk.span.range().len().max(1));
    let patch = Patch::new(junk.source, junk.span, []);
    let fault = patch.locate(stop(&patch).unwrap_or(0));
    let mut search = Search {
        junk,
        tries,
        mends: Vec::new(),
        best: Found {
            mends: Vec::new(),
            fault: Some(fault),
        },
    };
    if search.extend(fault, &patch) {
        Found {
            mends: search.mends,
            fault: None,
        }
    } else {
        search.best
    }
}

struct Search<'a> {
    junk: &'a Junk<'a>,
    tries: usize,
    mends: Vec<Mend>,
    best: Found,
}

impl Search<'_> {
    /// Adds mends until the text parses, or leaves them as they were and returns false.
    fn extend(&mut self, fault: usize, patch: &Patch) -> bool {
        if Some(fault) > self.best.fault && self.mends.iter().all(Mend::is_certain) {
            self.best = Found {
                mends: self.mends.clone(),
                fault: Some(fault),
            };
        }
        for mend in mends::propose(&self.junk.at(fault, patch)) {
            if self.tries == 0 {
                break;
            }
            if self.mends.iter().any(|earlier| earlier.overlaps(&mend)) {
                continue;
            }
            self.tries -= 1;
            let must_reach = (fault + 1).max(mend.edits[0].span.end());
            self.mends.push(mend);
            let patch = Patch::new(
                self.junk.source,
                self.junk.span,
                self.mends.iter().flat_map(|mend| &mend.edits),
            );
            let Some(stop) = stop(&patch) else {
                return true;
            };
            if !patch.is_new(stop)
                && patch.locate(stop) >= must_reach
                && self.extend(patch.locate(stop), &patch)
            {
                return true;
            }
            self.mends.pop();
        }
        false
    }
}

/// The offset in the patched text at which the parser stops, unless it reads it all.
fn stop(patch: &Patch) -> Option<usize> {
    if patch.text.trim().is_empty() || patch.text.starts_with('#') {
        return None;
    }
    match grammar::parse(Rule::statements, &patch.text).err()? {
        Failure::At(offset) => Some(offset),
        Failure::TooDeep => Some(0),
    }
}
