//! What to say of a line in English. We never guess what it means, since `Ann lacks a cat` and
//! `Ann has a cat` look alike. The help shows the forms that exist, and there is no fix.

use super::example::filled_in;
use super::site::ErrorSite;
use super::topics::{QUESTION, TOPICS};
use crate::diagnostic::{Code, Problem};
use crate::syntax::{Keyword, TokenKind};

const CLUE_OR_COMMENT: &str = "a clue joins declared names with a relation, as in `Ann is red`, \
    `Ann next_to Bob` or `Ann at 3`; start a line with `#` to make it a comment";

const RELATIONS: &str = "`is` pairs members, as in `Ann is red`, `Ann is not red` or `Ann is \
    either red or blue`; they are placed as in `Ann at 3`, `Ann not next_to Bob` or `Ann before \
    Bob`, and measured as in `Ann is 2 days after Bob` or `Ann is $2 more than Bob`";

/// The error for a statement that has the words of one of the [`TOPICS`].
pub fn known_topic(site: &ErrorSite) -> Option<Problem> {
    TOPICS.iter().find_map(|topic| {
        let words = topic.patterns.iter().find_map(|it| site.search(it))?;
        let span = site.span_of(words.clone());
        let message = topic.message.replace("{}", &site.source.quote(span));
        let problem = Problem::new(Code::EnglishWording, message);
        Some(
            problem
                .label(span, "")
                .help(filled_in(topic.help, site, words)),
        )
    })
}

/// The error for any other statement that is English.
pub fn sentence(site: &ErrorSite) -> Option<Problem> {
    if !site.is_clue_or_question() {
        return None;
    }

    let words: Vec<usize> = site.meaningless_words().collect();
    let is_wordy = words.len() >= 3 || (words.len() == 2 && site.len() >= 5);
    let has_article = site.search("the|a|an NAME").is_some();
    let may_be_verb = |at: &usize| words.contains(at) || site.is_plural(*at);
    let verb = (0..site.len())
        .filter(may_be_verb)
        .find(|&at| is_verb(site, at));
    if !is_wordy && !has_article && verb.is_none() {
        return None;
    }

    let help = match site.opener {
        Some(Keyword::Ask) => QUESTION,
        _ if site.search("MEMBER").is_some() => RELATIONS,
        _ => CLUE_OR_COMMENT,
    };
    let (message, span) = match verb.filter(|_| !is_wordy) {
        Some(at) => {
            let verb = site.tokens[at];
            (format!("`{}` is not a relation", verb.text), verb.span)
        }
        None => {
            let message = "this is English, and has to be put in the puzzle's own words";
            (message.to_owned(), site.span_of(0..site.len()))
        }
    };
    let problem = Problem::new(Code::EnglishWording, message);
    Some(problem.label(span, "").help(help))
}

/// `Ann lives in red`: a plain word, where a clause's relation should be.
fn is_verb(site: &ErrorSite, at: usize) -> bool {
    let joiner = (0..at).rfind(|&index| site.is_any(index, &[",", "and", "or", "then", "says"]));
    let has_relation = || (joiner.unwrap_or(0)..at).any(|index| site.is_relation(index));
    let has_object = at + 1 < site.len() && !site.is_kind(at + 1, TokenKind::Symbol);
    site.follows(at, "NAME") && has_object && !has_relation()
}
