//! What to say of a line in English. We never guess what it means, since `Ann lacks a cat` and
//! `Ann has a cat` look alike. The help shows the forms that exist, and there is no fix.

use super::site::ErrorSite;
use crate::diagnostic::{Code, Problem};
use crate::syntax::{Keyword, TokenKind};

/// Words that show which part of the language is wanted, and the help for that part.
struct Topic {
    words: &'static str,
    help: &'static str,
}

/// The first that fits is used.
const TOPICS: &[Topic] = &[
    Topic {
        words: "?",
        help: QUESTION,
    },
    Topic {
        words: "know knows knew",
        help: "write what is said as in `Ann: not know`, `Ann: knows Bob not know` or `Ann: knows \
            that x > 1`",
    },
    Topic {
        words: "different differ alldifferent",
        help: "to say that several things all differ, write `distinct(a, b, c)`",
    },
    Topic {
        words: "least most exactly",
        help: "count how many things are true, as in `count(p, q, r) <= 1` or `count(muddy) >= 1`",
    },
    Topic {
        words: "other",
        help: "for \"of Ann and Bob, one is red and the other is blue\", write `{Ann, Bob} is \
            {red, blue}`",
    },
    Topic {
        words: "than older younger more less fewer earlier later minutes hours days years",
        help: "compare amounts with `of`, as in `age of Ann > age of Bob` or `time of Ann = time \
            of Bob - 30`; for places in a row, write `Ann before Bob`",
    },
    Topic {
        words: "between apart away places houses seats positions",
        help: "count places with `distance`: `distance(Ann, Bob) = 2` means that there is one \
            place between them; for the direction, add `Ann before Bob`",
    },
    Topic {
        words: "above below higher lower behind ahead front",
        help: "a row runs from its first place to its last: write `Ann before Bob` or `Ann after \
            Bob`, or for the very next place `left_of` or `right_of`",
    },
    Topic {
        words: "top bottom end ends",
        help: "write a place as in `Ann at first`, `Ann not at last` or `Ann at either first or \
            last`",
    },
    Topic {
        words: "each every",
        help: "loop over a domain, as in `all(p not at 1 for p in person)` or `ask pet of p for p \
            in person`",
    },
    Topic {
        words: "says said say replies answers",
        help: "write a speaker's line as in `Ann: x > 1`; a speaker says only what it knows, so \
            for one who may lie, write a fact such as `knight[A] iff …`",
    },
    Topic {
        words: "told shown learns hears",
        help: "write `Ann sees x` for a value that Ann learns, and `announce x > 1` for what \
            everyone is told",
    },
];

const QUESTION: &str = "put the question in quotes, and after it what to look up, as in `ask \"Who \
    owns the fish?\": person of fish`";

const CLUE_OR_COMMENT: &str = "a clue joins declared names with a relation, as in `Ann is red`, \
    `Ann next_to Bob` or `Ann at 3`; start a line with `#` to make it a comment";

const RELATIONS: &str = "`is` pairs members, as in `Ann is red`, `Ann is not red` or `Ann is \
    either red or blue`; they are placed with `at`, `left_of`, `right_of`, `next_to`, `before`, \
    `after`, `between` and `opposite`, as in `Ann at 3` or `Ann not next_to Bob`";

/// The error for a statement that is English, if it is.
pub fn describe(site: &ErrorSite) -> Option<Problem> {
    if !site.is_clue_or_question() {
        return None;
    }

    let undeclared: Vec<usize> = (0..site.len())
        .filter(|&at| site.is_undeclared(at))
        .collect();
    let is_wordy = undeclared.len() >= 3 || (undeclared.len() == 2 && site.len() >= 6);
    let is_telling = |&at: &usize| TOPICS.iter().any(|topic| topic.has_word(site, at));
    let is_sentence = is_wordy || undeclared.iter().any(is_telling);

    if !is_sentence {
        let is_short_clue = is_about_members(site) && (has_verb(site) || has_article(site));
        return (is_short_clue && !is_unknown_relation(site)).then(|| clue_about_members(site));
    }

    Some(match TOPICS.iter().find(|topic| topic.fits(site)) {
        Some(topic) => sentence(site, topic.help),
        None if site.opens_with(Keyword::Ask) => sentence(site, QUESTION),
        None if is_about_members(site) => clue_about_members(site),
        None => sentence(site, CLUE_OR_COMMENT),
    })
}

/// `Ann beat Bob`
pub fn unknown_relation(site: &ErrorSite) -> Option<Problem> {
    if !is_unknown_relation(site) {
        return None;
    }

    let word = site.tokens[site.fault];
    let message = format!("`{}` is not a relation", word.text);
    let help = "`is` pairs members; `before`, `after`, `left_of`, `right_of` and `next_to` place \
        them; amounts are compared as in `age of Ann > age of Bob`";
    let problem = Problem::new(Code::EnglishWording, message);
    Some(problem.label(word.span, "").help(help))
}

fn is_unknown_relation(site: &ErrorSite) -> bool {
    let at = site.fault;
    let is_between_names = at > 0 && site.is_declared(at - 1) && site.is_declared(at + 1);
    is_between_names && site.is_undeclared(at) && !site.is_keyword_statement()
}

/// Whether it names a member, and has no symbols but those of prose.
fn is_about_members(site: &ErrorSite) -> bool {
    let fits_prose = |at| !site.is_kind(at, TokenKind::Symbol) || site.is_any(at, &[",", ".", ":"]);
    (0..site.len()).any(|at| site.is_member(at)) && (0..site.len()).all(fits_prose)
}

/// `Ann lives in red`: the parser stops at a plain word, where a clause's relation should be.
fn has_verb(site: &ErrorSite) -> bool {
    let at = site.fault;
    if at == 0 || at + 1 >= site.len() {
        return false;
    }

    let joiner = (0..at).rfind(|&index| site.is_any(index, &[",", "and", "or", "then"]));
    let has_relation = (joiner.unwrap_or(0)..at).any(|index| site.is_relation(index));
    let is_lower_case = site.tokens[at].text.chars().all(char::is_lowercase);
    site.is_member(at - 1) && site.is_undeclared(at) && is_lower_case && !has_relation
}

fn has_article(site: &ErrorSite) -> bool {
    let is_article = |at| site.is_any(at, &["the", "a", "an"]) && site.is_undeclared(at);
    (0..site.len()).any(is_article)
}

fn clue_about_members(site: &ErrorSite) -> Problem {
    let message = "a clue is written with names and relations, not in English";
    Problem::new(Code::EnglishWording, message)
        .label(site.span_of(0..site.len_without_full_stop()), "")
        .help(RELATIONS)
}

fn sentence(site: &ErrorSite, help: &'static str) -> Problem {
    let message = "this is English, and has to be put in the puzzle's own words";
    Problem::new(Code::EnglishWording, message)
        .label(site.span_of(0..site.len()), "")
        .help(help)
}

impl Topic {
    fn has_word(&self, site: &ErrorSite, index: usize) -> bool {
        self.words.split(' ').any(|word| site.is(index, word))
    }

    fn fits(&self, site: &ErrorSite) -> bool {
        (0..site.len()).any(|at| self.has_word(site, at) && !site.is_declared(at))
    }
}
