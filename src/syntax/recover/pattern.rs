//! Patterns of words, which the tables of synonyms and of topics are written in.
//!
//! A pattern is slots with spaces between them. A slot is a word or a symbol, `a|b` for either, and
//! `a?` if it may be left out. A word never fits a name that the file declares. In capitals:
//!
//! | slot | fits |
//! |---|---|
//! | `NUMBER` | digits, or an amount such as `$4.50` |
//! | `WORD`, `NEW` | any word that is not reserved; one that is not declared either |
//! | `FOREIGN` | a new word that is no keyword at all |
//! | `NAME`, `MEMBER`, `DOMAIN` | a declared name; one of that kind |
//! | `GROUP` | a declared name or its plural |
//! | `BAR` | the symbol that parts a slot's options |
//! | `START`, `END` | that end of the statement |

use std::ops::Range;

use super::bad_statement::BadStatement;
use crate::syntax::{TokenKind, normalize};

impl BadStatement<'_> {
    /// The tokens from `start` that fit a pattern.
    pub fn fit(&self, start: usize, pattern: &str) -> Option<Range<usize>> {
        self.fit_within(start..self.len(), pattern)
    }

    pub fn fits(&self, start: usize, pattern: &str) -> bool {
        self.fit(start, pattern).is_some()
    }

    /// Whether the tokens just before `end` fit a pattern.
    pub fn follows(&self, end: usize, pattern: &str) -> bool {
        let earliest = end.saturating_sub(pattern.split_whitespace().count());
        (earliest..=end).any(|start| self.fit_within(start..end, pattern) == Some(start..end))
    }

    /// The first tokens that fit a pattern.
    pub fn search(&self, pattern: &str) -> Option<Range<usize>> {
        (0..self.len()).find_map(|start| self.fit(start, pattern))
    }

    fn fit_within(&self, tokens: Range<usize>, pattern: &str) -> Option<Range<usize>> {
        let mut end = tokens.start;
        for slot in pattern.split_whitespace() {
            let optional = slot.strip_suffix('?').filter(|options| !options.is_empty());
            let options = optional.unwrap_or(slot).split('|');
            let mut widths = options.filter_map(|option| self.width_of(option, end));
            end += widths
                .find(|width| end + width <= tokens.end)
                .or(optional.map(|_| 0))?;
        }
        Some(tokens.start..end)
    }

    /// How many tokens one option of a slot takes, if it fits.
    fn width_of(&self, option: &str, at: usize) -> Option<usize> {
        let fits = match option {
            "START" => return (at == 0).then_some(0),
            "END" => return (at >= self.len_without_full_stop()).then_some(0),
            "BAR" => self.is(at, "|"),
            "NUMBER" => self.is_number(at),
            "WORD" => self.is_kind(at, TokenKind::Word),
            "NEW" => self.is_undeclared(at),
            "FOREIGN" => self.is_undeclared(at) && self.keyword(at).is_none(),
            "NAME" => self.is_declared(at),
            "MEMBER" => self.is_member(at),
            "DOMAIN" => self.is_domain(at),
            "GROUP" => self.is_declared(at) || self.is_plural(at),
            word => self.is_word(at, word) && !self.is_declared(at),
        };
        fits.then_some(1)
    }

    fn is_word(&self, at: usize, word: &str) -> bool {
        self.tokens.get(at).is_some_and(|token| {
            let may_be_curly = !token.text.is_ascii() && token.kind == TokenKind::Word;
            token.is(word) || (may_be_curly && normalize(token.text).eq_ignore_ascii_case(word))
        })
    }
}
