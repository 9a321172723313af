//! `maximize`, `letters`, `largest` and their like give way to a name of the file's own.
//!
//! Mostly the grammar can tell. But `maximize (x)` is also a call, and `ask largest - 1` is also a
//! difference, so those go by whether the word has been a name anywhere above.

use std::cell::OnceCell;

use super::grammar::{self, Rule, RulePair};
use super::{Keyword, Token, TokenKind, normalize, tokens};
use crate::source::{Source, Span};

pub struct LeadingWords<'a> {
    source: &'a Source,
    /// Each place where one is written, up to the end of the text that is being read.
    words: OnceCell<Vec<Token<'a>>>,
    end: usize,
    /// Where one was read as a keyword, in order.
    pub as_keywords: Vec<Span>,
}

impl<'a> LeadingWords<'a> {
    pub fn new(source: &'a Source, end: usize, as_keywords: Vec<Span>) -> Self {
        Self {
            source,
            words: OnceCell::new(),
            end,
            as_keywords,
        }
    }

    /// If the statement at `offset` has such a word, and that is a name here, the statement as it
    /// then reads. The offsets of the result count from the start of the statement.
    pub fn reread(&mut self, statement: &RulePair, offset: usize) -> Option<RulePair<'a>> {
        let word = leading_word(statement)?.as_span();
        let word = Span::new(offset + word.start(), offset + word.end());
        let text = &self.source[Span::new(offset + statement.as_span().start(), self.end)];

        let by_name = grammar::parse(Rule::word_as_name, text).ok();
        let by_name = by_name.filter(|_| self.was_a_name(word));
        if by_name.is_none() {
            self.as_keywords.push(word);
        }
        by_name
    }

    fn was_a_name(&self, word: Span) -> bool {
        let text = &self.source[word];
        let words = self.words.get_or_init(|| {
            let mut all = tokens(&self.source[Span::new(0, self.end)]);
            all.retain(|token| may_lead(&normalize(token.text)));
            all
        });

        let is_that_name = |token: &Token| match token.kind {
            TokenKind::Quoted => normalize(token.text) == text,
            _ => token.is(text) && self.as_keywords.binary_search(&token.span).is_err(),
        };
        words
            .iter()
            .take_while(|it| it.span < word)
            .any(is_that_name)
    }
}

const RULES: [Rule; 3] = [Rule::goal, Rule::statistic, Rule::kw_letters];

fn may_lead(word: &str) -> bool {
    Keyword::parse(word).is_some() && RULES.iter().any(|&rule| grammar::matches(rule, word))
}

fn leading_word<'p>(statement: &RulePair<'p>) -> Option<RulePair<'p>> {
    use Rule::{ask_statistic, expect_statistic, letters, objective};
    let main = statement.clone().into_inner().next_back()?;
    if !matches!(
        main.as_rule(),
        objective | letters | ask_statistic | expect_statistic
    ) {
        return None;
    }
    main.into_inner()
        .find(|part| RULES.contains(&part.as_rule()))
}
