//! English phrases that have a word or a symbol of their own, with just the same meaning.

use std::cmp::Reverse;
use std::ops::Range;

use super::{ErrorSite, Mend, spelt_otherwise};
use crate::diagnostic::{Code, Problem};
use crate::syntax::{Keyword, Level, TokenKind, normalize};

struct Synonym {
    /// Words in order. `a|b` is either word, and `a?` may be left out.
    pattern: &'static str,
    ours: &'static str,
    help: Option<&'static str>,
}

const fn synonym(pattern: &'static str, ours: &'static str) -> Synonym {
    Synonym {
        pattern,
        ours,
        help: None,
    }
}

impl Synonym {
    const fn help(mut self, help: &'static str) -> Self {
        self.help = Some(help);
        self
    }
}

/// Synonyms of one kind.
struct SynonymTable {
    synonyms: &'static [Synonym],
    code: Code,
    /// Whether the meaning stays the same when these tokens are replaced.
    is_safe: fn(&ErrorSite, Range<usize>) -> bool,
}

const TABLES: &[SynonymTable] = &[
    SynonymTable {
        synonyms: SPLIT_KEYWORDS,
        code: Code::MisspeltKeyword,
        is_safe: |_, _| true,
    },
    SynonymTable {
        synonyms: ANYWHERE,
        code: Code::EnglishWording,
        is_safe: |_, _| true,
    },
    SynonymTable {
        synonyms: CONJUNCTIONS,
        code: Code::EnglishWording,
        is_safe: joins_whole_clauses,
    },
    SynonymTable {
        synonyms: COMPARISONS,
        code: Code::EnglishWording,
        is_safe: is_only_relation,
    },
    SynonymTable {
        synonyms: IN_DECLARATIONS,
        code: Code::EnglishWording,
        is_safe: is_in_declaration_or_loop,
    },
];

const LEFT: &str = "`left_of` means immediately left; for anywhere to the left, write `before`";
const RIGHT: &str = "`right_of` means immediately right; for anywhere to the right, write `after`";
const PAST: &str = "`knew` speaks of the time before the first announcement";
const SPEAKER: &str = "in a speaker's line, the subject is the speaker";

const SPLIT_KEYWORDS: &[Synonym] = &[
    synonym("next to", "next_to"),
    synonym("left of", "left_of").help(LEFT),
    synonym("right of", "right_of").help(RIGHT),
    synonym("every one", "everyone"),
    synonym("some one", "someone"),
    synonym("no one|body", "nobody"),
];

const ANYWHERE: &[Synonym] = &[
    synonym(
        "i? still? don't|doesn't|dont|doesnt|cannot|can't yet? know|tell either|yet?",
        "not know",
    ),
    synonym(
        "i? still? do|does|can not yet? know|knows|tell either|yet?",
        "not know",
    ),
    synonym("at? first? i? didn't|didnt know", "not knew").help(PAST),
    synonym("at? first? i? did not know", "not knew").help(PAST),
    synonym("but? now? i now|also|already? know|knows now|too?", "know").help(SPEAKER),
    synonym("i already? knew", "knew").help(SPEAKER),
    synonym("know|knows if", "knows whether"),
    synonym("can? see", "sees"),
    synonym("saw|observes", "sees"),
    synonym("everybody", "everyone"),
    synonym("somebody", "someone"),
    synonym("noone|none", "nobody"),
    synonym("isn't|isnt", "is not"),
    synonym("if and only if", "iff"),
    synonym("exactly when|if", "iff"),
    synonym("only if|when", "implies").help("`A implies B` says that A is true only if B is"),
    synonym("otherwise", "else"),
    synonym("elif|elsif|elseif", "else if"),
    synonym("all different|distinct (", "distinct("),
    synonym("is? one of", "in"),
    synonym("plus", "+"),
    synonym("minus", "-"),
    synonym("times|x", "*"),
    synonym("multiplied by", "*"),
    synonym("divided by", "/"),
    synonym("div", "/"),
    synonym("modulo", "mod"),
    synonym("squared", "^ 2"),
    synonym("for each|every|all", "for"),
    synonym("foreach|forall", "for"),
    synonym("such that", "where"),
];

const CONJUNCTIONS: &[Synonym] = &[
    synonym("unless", "or").help("\"A unless B\" means that at least one of them is true"),
    synonym("but|yet|while|whereas|although", "and"),
];

const COMPARISONS: &[Synonym] = &[
    synonym("is? greater|more|bigger|larger than or equal to", ">="),
    synonym("is? less|fewer|smaller than or equal to", "<="),
    synonym("is? no|not more|greater than", "<="),
    synonym("is? no|not less|fewer than", ">="),
    synonym("is? greater|more|bigger|larger than", ">"),
    synonym("is? less|fewer|smaller than", "<"),
    synonym("is? at least", ">="),
    synonym("is? at most", "<="),
    synonym("is? not equal to", "!="),
    synonym("doesn't equal", "!="),
    synonym("does not equal", "!="),
    synonym("is? different from|to|than", "!="),
    synonym("is? equal|equals to?", "="),
    synonym("is? the same as", "="),
    synonym("is exactly", "="),
];

const IN_DECLARATIONS: &[Synonym] = &[
    synonym("to|through", ".."),
    synonym("by", "step"),
    synonym("with|if|when", "where"),
];

/// Words that add nothing.
const FILLERS: &[&str] = &[
    "the", "a", "an", "now", "still", "also", "too", "already", "then", "times", "do",
];

/// `A or B but C` is not `A or B and C`, in which `and` takes only B.
fn joins_whole_clauses(site: &ErrorSite, words: Range<usize>) -> bool {
    let is_loose = |at| site.operator(at).is_some_and(|it| it.level() < Level::And);
    is_and_after_comma(site, words.start) || !(0..site.len()).any(is_loose)
}

/// `x is 3 more than y` is not `x is 3 > y`.
fn is_only_relation(site: &ErrorSite, words: Range<usize>) -> bool {
    let is_relation = |at| site.is_relation(at) || site.is(at, "equals");
    let ends_operand = |at| {
        let is_keyword = site.is_kind(at, TokenKind::Keyword) && !site.is_any(at, &["of", "mod"]);
        is_keyword || is_relation(at) || site.is_any(at, &[",", ":"])
    };

    // Brackets that close before the phrase are part of its operand.
    let depth = site.open_brackets(words.start).len();
    let is_boundary = |&at: &usize| ends_operand(at) && site.open_brackets(at).len() <= depth;
    !(0..words.start).rfind(is_boundary).is_some_and(is_relation)
}

fn is_in_declaration_or_loop(site: &ErrorSite, _: Range<usize>) -> bool {
    site.opens_with_any(&[Keyword::Domain, Keyword::Unknown]) || site.has(&["for"])
}

/// Whether a token is the `but` of `A, but B`, which the comma makes needless.
fn is_and_after_comma(site: &ErrorSite, at: usize) -> bool {
    at > 0 && site.is(at - 1, ",") && !site.is(at, "unless")
}

/// `x plus y`. The longest phrase comes first.
pub fn synonyms(site: &ErrorSite) -> Vec<Mend> {
    // `knows if` goes wrong only where its `then` should be, which may be far on.
    let before_if = site.find(&["if"]).and_then(|at| at.checked_sub(1));
    let starts: Vec<usize> = site.near_fault().chain(before_if).collect();

    let mut found = Vec::new();
    for table in TABLES {
        for synonym in table.synonyms {
            for &start in &starts {
                if let Some(words) = match_pattern(site, start, synonym.pattern)
                    && (table.is_safe)(site, words.clone())
                {
                    found.push((words.len(), replace(site, words, synonym, table.code)));
                }
            }
        }
    }

    found.sort_by_key(|&(length, _)| Reverse(length));
    found.into_iter().map(|(_, mend)| mend).collect()
}

/// The tokens from `start` that a pattern matches. A declared name is never part of a phrase.
fn match_pattern(site: &ErrorSite, start: usize, pattern: &str) -> Option<Range<usize>> {
    let mut end = start;
    for slot in pattern.split(' ') {
        if fits_slot(site, end, slot.trim_end_matches('?')) {
            end += 1;
        } else if !slot.ends_with('?') {
            return None;
        }
    }
    Some(start..end)
}

fn fits_slot(site: &ErrorSite, at: usize, options: &str) -> bool {
    if at >= site.len() || site.is_kind(at, TokenKind::Quoted) {
        return false;
    }
    let word = normalize(site.tokens[at].text);
    let is_word = |option: &str| option.eq_ignore_ascii_case(&word);
    options.split('|').any(is_word) && !site.is_declared(at)
}

fn replace(site: &ErrorSite, words: Range<usize>, synonym: &Synonym, code: Code) -> Mend {
    let span = site.span_of(words.clone());
    let mut problem = spelt_otherwise(code, &site.source.quote(span), synonym.ours, span);
    problem.help = synonym.help.map(Into::into);

    match synonym.ours {
        ".." => {
            let with_spaces = site
                .after_previous(words.start)
                .to(site.span_to_remove(words));
            Mend::new(problem, with_spaces, "..")
        }
        "and" if is_and_after_comma(site, words.start) => {
            Mend::new(problem, site.span_to_remove(words), "")
        }
        ours => Mend::new(problem, span, ours),
    }
}

/// `ask the person of fish`
pub fn filler(site: &ErrorSite) -> Vec<Mend> {
    // Without its `the`, `Ann is to the left of Bob` would parse, with `to` as a name.
    let is_other_english = |at| !site.is_any(at, FILLERS);
    if site.is_clue_or_question() && site.meaningless_words().any(is_other_english) {
        return Vec::new();
    }

    let is_filler = |&at: &usize| {
        let belongs_to_if = site.is(at, "then") && site.has(&["if"]);
        site.is_any(at, FILLERS) && !site.is_declared(at) && !belongs_to_if
    };
    let leave_out = |at: usize| {
        let token = site.tokens[at];
        let message = format!("`{}` is not needed here", token.text);
        let problem =
            Problem::new(Code::EnglishWording, message).label(token.span, "leave this out");
        Mend::new(problem, site.span_to_remove(at..at + 1), "")
    };
    site.near_fault()
        .take(2)
        .filter(is_filler)
        .map(leave_out)
        .collect()
}
