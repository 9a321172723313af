//! Putting our words in the place of their [synonyms](super::synonyms).

use std::cmp::Reverse;
use std::ops::Range;

use super::synonyms::{SPELLINGS, SYNONYMS};
use super::{ErrorSite, Mend, spelt_otherwise};
use crate::diagnostic::{Code, Problem};

/// Words that mean just what ours do. All but `ours` are [patterns](super::super::pattern).
pub struct Synonym {
    theirs: &'static str,
    /// Empty if their words add nothing.
    ours: &'static str,
    preceding: &'static str,
    following: &'static str,
    /// Whether the meaning stays the same when these tokens are replaced.
    is_safe: fn(&ErrorSite, Range<usize>) -> bool,
}

pub const fn synonym(theirs: &'static str, ours: &'static str) -> Synonym {
    Synonym {
        theirs,
        ours,
        preceding: "",
        following: "",
        is_safe: |_, _| true,
    }
}

impl Synonym {
    pub const fn after(self, preceding: &'static str) -> Self {
        Self { preceding, ..self }
    }

    pub const fn before(self, following: &'static str) -> Self {
        Self { following, ..self }
    }

    pub const fn when(self, is_safe: fn(&ErrorSite, Range<usize>) -> bool) -> Self {
        Self { is_safe, ..self }
    }

    fn find_at(&self, site: &ErrorSite, start: usize) -> Option<Range<usize>> {
        let words = site.fit(start, self.theirs)?;
        let is_in_place =
            site.follows(start, self.preceding) && site.fits(words.end, self.following);
        let is_new = !site.text(words.clone()).eq_ignore_ascii_case(self.ours);
        (is_in_place && is_new && (self.is_safe)(site, words.clone())).then_some(words)
    }
}

/// `x plus y`. The longest phrase comes first.
pub fn synonyms(site: &ErrorSite) -> Vec<Mend> {
    // `knows if` goes wrong only where its `then` should be, which may be far on.
    let starts: Vec<usize> = site.near_fault().chain(site.find(&["if"])).collect();
    let spellings = SPELLINGS.iter().map(|it| (it, Code::MisspeltKeyword));
    let rewordings = SYNONYMS.iter().map(|it| (it, Code::EnglishWording));

    let mut found = Vec::new();
    for (synonym, code) in spellings.chain(rewordings) {
        for words in starts.iter().filter_map(|&at| synonym.find_at(site, at)) {
            found.push((words.len(), replace(site, words, synonym.ours, code)));
        }
    }

    found.sort_by_key(|&(length, _)| Reverse(length));
    found.into_iter().map(|(_, mend)| mend).collect()
}

fn replace(site: &ErrorSite, words: Range<usize>, ours: &str, code: Code) -> Mend {
    let span = site.span_of(words.clone());
    let theirs = site.source.quote(span);
    let problem = if ours.is_empty() {
        Problem::new(code, format!("`{theirs}` is not needed here")).label(span, "leave this out")
    } else {
        spelt_otherwise(code, &theirs, ours, span)
    };

    let end_of_previous = site.after_previous(words.start);
    let replaced = match ours {
        "" => site.span_to_remove(words),
        "," => end_of_previous.to(span),
        ".." => end_of_previous.to(site.span_to_remove(words)),
        _ => span,
    };
    Mend::new(problem, replaced, ours)
}
