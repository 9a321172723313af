//! The place in a bad statement where the parser stops. This is all that a mend gets to see.

use std::cmp::Reverse;
use std::ops::{Deref, Range};

use super::bad_statement::{BadStatement, LONGEST_NAME};
use super::patch::Patch;
use crate::syntax::{Builtin, Keyword};

pub struct ErrorSite<'a> {
    statement: &'a BadStatement<'a>,
    /// The statement as mended so far.
    patch: &'a Patch,
    /// The index of the token where the parser stops, or the number of tokens if it wants more.
    pub fault: usize,
    /// The statement's first word as mended so far, if that is a keyword that opens statements.
    pub opener: Option<Keyword>,
}

impl<'a> ErrorSite<'a> {
    /// `offset` is where in the source the parser stops.
    pub fn new(statement: &'a BadStatement<'a>, patch: &'a Patch, offset: usize) -> Self {
        let tokens = &statement.tokens;
        let fault = tokens.partition_point(|token| token.span.end() <= offset);

        let mut words = patch.text.split(|c: char| !c.is_alphanumeric() && c != '_');
        let first_word = words.find(|word| word.contains(char::is_alphabetic));
        let keyword = first_word.and_then(Keyword::parse);
        let is_opener = |keyword: &Keyword| match keyword {
            Keyword::Letters | Keyword::Describe => !statement.is_declared(0),
            keyword => keyword.opens_statement(),
        };
        Self {
            statement,
            patch,
            fault,
            opener: keyword.filter(is_opener),
        }
    }

    /// The tokens at and just before the fault, the nearest first.
    pub fn near_fault(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.len().min(self.fault + 1)).rev().take(LONGEST_NAME)
    }

    /// Each short run of tokens that starts near the fault, the longest first.
    pub fn runs_near_fault(&self) -> Vec<Range<usize>> {
        let starts = self.near_fault();
        let mut runs: Vec<_> = starts.flat_map(|start| self.runs_from(start)).collect();
        runs.sort_by_key(|run| Reverse(run.len()));
        runs
    }

    pub fn opens_with(&self, keyword: Keyword) -> bool {
        self.opener == Some(keyword)
    }

    pub fn opens_with_any(&self, keywords: &[Keyword]) -> bool {
        self.opener.is_some_and(|opener| keywords.contains(&opener))
    }

    /// Whether it starts with a keyword, and so is not a fact, a speaker's line or a `sees` line.
    pub fn is_keyword_statement(&self) -> bool {
        self.opener.is_some()
    }

    /// Whether it lists the members of a domain.
    pub fn lists_members(&self) -> bool {
        self.opens_with_any(&[Keyword::Domain, Keyword::Cycle])
    }

    /// Whether it is made of expressions only, so that all its names should be declared already.
    pub fn is_clue_or_question(&self) -> bool {
        use Keyword::{Actually, Announce, Ask, Expect};
        !self.is_keyword_statement() || self.opens_with_any(&[Announce, Actually, Ask, Expect])
    }

    /// The words that mean nothing to the language or to the file, and that no mend has replaced.
    pub fn meaningless_words(&self) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(|&index| {
            let token = self.tokens[index];
            let is_ours = token.keyword().is_some() || Builtin::parse(token.text).is_some();
            let is_unit = self.follows(index, "NUMBER");
            let has_use = is_ours || is_unit || self.is_plural(index);
            self.is_undeclared(index) && !has_use && !self.patch.replaces(token.span)
        })
    }
}

impl<'a> Deref for ErrorSite<'a> {
    type Target = BadStatement<'a>;

    fn deref(&self) -> &BadStatement<'a> {
        self.statement
    }
}
