//! English that has a word or a symbol of its own, with just the same meaning. What could mean two
//! things belongs among the [topics](super::super::topics) instead.

use std::ops::Range;

use super::ErrorSite;
use super::phrases::{Synonym, synonym};
use crate::syntax::{Keyword, Level, TokenKind};

const AN_OFFSET: &str = "NUMBER WORD";

/// Keywords that have come apart. `left of` is not here, since English may mean `before` by it.
#[rustfmt::skip]
pub const SPELLINGS: &[Synonym] = &[
    synonym("next -? to", "next_to"),
    synonym("left - of", "left_of"),
    synonym("right - of", "right_of"),
    synonym("every one", "everyone"),
    synonym("some one", "someone"),
    synonym("no -? one|body", "nobody").before("know|knows|knew|in"),
    synonym("atleast", "at least"),
    synonym("atmost", "at most"),
];

#[rustfmt::skip]
pub const SYNONYMS: &[Synonym] = &[
    // The first word. `assert` is a fact in some languages, and a check in others.
    synonym("title|riddle", "puzzle").after("START"),
    synonym("category|enum|attribute", "domain").after("START"),
    synonym("var|vars|variable|variables|int|integer|let", "unknown")
        .after("START").before("NEW in|:|,|from|["),
    synonym("const|constant|define|def", "let").after("START"),
    synonym("grid", "match").after("START"),
    synonym("question|query|find|print|show", "ask").after("START").when(has_no_relation),
    synonym("cryptarithm|alphametic", "letters").after("START"),
    synonym("loop", "repeat").after("START"),
    synonym("until", "repeat until").after("START"),
    synonym("when|whenever", "if").after("START"),
    synonym("•|·|◦|▪|‣|—|*", "").after("START").before("MEMBER|if|either|neither"),
    synonym("constraint|clue|fact|rule|require", "").after("START"),

    // Declarations and loops
    synonym("to|through", "..").after("NUMBER|NAME").before("NUMBER|NAME").when(declares_or_loops),
    synonym("by|every", "step")
        .after("NUMBER|NAME|am|pm").before("NUMBER").when(declares_or_loops),
    synonym("with|if|when", "where").when(declares_or_loops),
    synonym("such that", "where"),
    synonym("true|false , true|false", "bool").after("START unknown WORD in|:").before("END"),
    synonym("for each|every|all", "for"),
    synonym("foreach|forall", "for"),
    synonym("times|do", "").before("{").when(declares_or_loops),
    synonym(",? and", ",").after("DOMAIN").before("a|an|one|some DOMAIN").when(shares),
    synonym("exactly? one|1", "one").before("DOMAIN").when(shares),

    // Places and offsets
    synonym("immediately|directly|just to? the? left of", "left_of"),
    synonym("immediately|directly|just to? the? right of", "right_of"),
    synonym("somewhere|anywhere to? the? left of", "before"),
    synonym("somewhere|anywhere to? the? right of", "after"),
    synonym("to? the? left of", "left_of").after(AN_OFFSET),
    synonym("to? the? right of", "right_of").after(AN_OFFSET),
    synonym("immediately|directly|just", "").before("left_of|right_of|next_to|opposite"),
    synonym("immediately|directly", "1 place").before("before|after"),
    synonym("somewhere|sometime|anywhere", "").before("before|after|between"),
    synonym("on", "").after("is|are|not|isn't|either|neither|or|nor").when(precedes_weekday),
    synonym("at|on one|an end", "at either first or last").after("MEMBER is?").before("END|,"),
    synonym("beside", "next_to"),
    synonym("adjacent to", "next_to"),
    synonym("later than", "after").after(AN_OFFSET),
    synonym("earlier than", "before").after(AN_OFFSET),
    synonym("away|apart from", "from").after("NUMBER WORD?"),
    synonym("greater than", "more than").after("NUMBER WORD?"),
    synonym("then", "than").after("more|less|fewer"),
    synonym("more", "more than").after("NUMBER WORD?").before("NAME"),
    synonym("less", "less than").after("NUMBER WORD?").before("NAME"),
    synonym("half an hour", "30 minutes"),
    synonym("an|one hour and a half", "90 minutes"),

    // Quantifiers
    synonym("each", "every").before("NAME").when(is_about_no_domain),
    synonym("none of the", "no").before("GROUP"),
    synonym("of the", "").after("exactly|least|most|how WORD|NUMBER").before("GROUP"),
    synonym("only|just|precisely", "exactly").before("NUMBER GROUP|of"),
    synonym("everybody", "everyone"),
    synonym("somebody", "someone"),
    synonym("noone", "nobody"),

    // Liars
    synonym("say|said|claims|claimed|states|stated|replies", "says")
        .after("START MEMBER").when(has_no_story),
    synonym("always? lies|lied", "lies"),
    synonym("always", "").before("lie|tell"),
    synonym("never tells the truth", "lies"),
    synonym("never lies", "tells the truth"),
    synonym("always? tells|told|speaks|spoke the? truth", "tells the truth"),
    synonym("is telling|speaking the? truth", "tells the truth"),

    // Knowledge
    synonym("i? still? don't|doesn't|dont|doesnt|cannot|can't yet? know either|yet?", "not know"),
    synonym("i? still? cannot|can't yet? tell either|yet?", "not know"),
    synonym("i? still? do|does|can not yet? know|knows either|yet?", "not know"),
    synonym("at first i? didn't|didnt know", "not knew"),
    synonym("at first i? did not know", "not knew"),
    synonym("but? now? i now|also|already? know|knows now|too?", "know"),
    synonym("i already? knew", "knew"),
    synonym("now|still|also|already", "").before("not? know|knows"),
    synonym("if", "whether").after("know|knows|knew"),
    synonym("can? see", "sees").when(|site, verb| !site.follows(verb.start, "and WORD")),
    synonym("saw|observes", "sees"),

    // Logic
    synonym("isn't|isnt", "is not"),
    synonym("aren't", "are not"),
    synonym("doesn't|don't have", "is not"),
    synonym("does|do not have", "is not"),
    synonym("if and only if", "iff"),
    synonym("exactly when|if", "iff"),
    synonym("only if|when", "implies").when(is_only_connective),
    synonym("but|yet|while|whereas|although", "").after(",").when(joins_clauses),
    synonym("but|yet|while|whereas|although", "and").when(joins_clauses),
    synonym("otherwise", "else"),
    synonym("elif|elsif|elseif", "else if"),
    synonym("all different|distinct (", "distinct("),

    // Arithmetic
    synonym("plus", "+"),
    synonym("minus", "-"),
    synonym("times|x", "*").before("WORD|NUMBER|("),
    synonym("multiplied by", "*"),
    synonym("divided by", "over"),
    synonym("modulo", "mod"),
    synonym("squared", "^ 2"),
    synonym("is? greater|more|bigger|larger than or equal to", ">=").when(compares_values),
    synonym("is? less|fewer|smaller than or equal to", "<=").when(compares_values),
    synonym("is? no|not more|greater than", "<=").when(compares_values),
    synonym("is? no|not less|fewer than", ">=").when(compares_values),
    synonym("is? greater|bigger|larger than", ">").when(compares_values),
    synonym("is? smaller than", "<").when(compares_values),
    synonym("is? at least", ">=").when(compares_values),
    synonym("is? at most", "<=").when(compares_values),
    synonym("is? not equal to", "!=").when(compares_values),
    synonym("doesn't equal", "!=").when(compares_values),
    synonym("does not equal", "!=").when(compares_values),
    synonym("is? equal|equals to?", "=").when(compares_values),
    synonym("is? the same as", "=").when(compares_values),
    synonym("is exactly", "=").when(compares_values),

    // Numbers, the best and the chance
    synonym("a|an", "").after("is|not").before("prime|even|odd|square"),
    synonym("a? perfect", "").before("square"),
    synonym("number|numbers", "").after("prime|even|odd|square"),
    synonym("is a? factor|divisor of", "divides"),
    synonym("does not divide", "not divides"),
    synonym("the", "").after("ask|expect|:").before("largest|smallest|chance"),
    synonym("the", "").after("START maximize|maximise|minimize|minimise"),
    synonym("possible", "").after("largest|smallest"),
    synonym("the? probability|chance that?", "chance").after("ask|expect|:"),
    synonym("where|if|when", "given").when(is_statistic),
    synonym("such that", "given").when(is_statistic),

    // Articles. That of `the day before` or `a knight lies` does say something.
    synonym("the", "").before("MEMBER|first|last|middle"),
    synonym("the", "").before("DOMAIN of"),
    synonym("a|an", "").after("is|has|not|either|neither|or|nor").before("MEMBER"),
];

fn has_no_relation(site: &ErrorSite, _: Range<usize>) -> bool {
    !(0..site.len()).any(|at| site.is_relation(at))
}

fn declares_or_loops(site: &ErrorSite, _: Range<usize>) -> bool {
    use Keyword::{Repeat, Unknown};
    site.lists_members() || site.opens_with_any(&[Unknown, Repeat]) || site.has(&["for"])
}

fn is_statistic(site: &ErrorSite, words: Range<usize>) -> bool {
    let is_asked = site.search("ask|: largest|smallest|chance").is_some();
    is_asked && !site.has(&["for", "then"]) && site.open_brackets(words.start).is_empty()
}

/// `Ann is on Monday` is a pairing, but one block may be on another.
fn precedes_weekday(site: &ErrorSite, on: Range<usize>) -> bool {
    let short = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
    site.is_member(on.end)
        && (site.is_any(on.end, &short) || site.tokens[on.end].text.ends_with("day"))
}

fn shares(site: &ErrorSite, _: Range<usize>) -> bool {
    site.opens_with(Keyword::Each)
}

/// `each guest has drink` is a declaration that lacks a word, and not a clue.
fn is_about_no_domain(site: &ErrorSite, each: Range<usize>) -> bool {
    let names_group = |at| site.is_domain(at) || site.is_plural(at);
    !(each.end + 1..site.len()).any(names_group) && site.search("a|an|one|some END").is_none()
}

/// In a story, what is said may be meant for a speaker's line.
fn has_no_story(site: &ErrorSite, _: Range<usize>) -> bool {
    !site.declared.has_agents
}

/// In `A or B but C`, an `and` would take only B.
fn is_only_connective(site: &ErrorSite, words: Range<usize>) -> bool {
    let is_connective = |at| site.operator(at).is_some_and(|it| it.level() <= Level::And);
    let mut others = (0..site.len()).filter(|at| !words.contains(at));
    !others.any(|at| is_connective(at) || site.is_any(at, &["if", "says"]))
}

/// In `Ann is not cat but dog`, what follows is no clause.
fn joins_clauses(site: &ErrorSite, word: Range<usize>) -> bool {
    let is_bare = site.fits(word.end, "not? MEMBER|NUMBER END|,|and|or");
    !is_bare && (site.follows(word.start, ",") || is_only_connective(site, word))
}

/// Whether these words are the only relation in their clause, and are not about a bare member.
/// `x is 3 greater than y` is not `x is 3 > y`, and `Ann > Bob` is about the order of declaration.
fn compares_values(site: &ErrorSite, words: Range<usize>) -> bool {
    let depth = site.open_brackets(words.start).len();
    let ends_clause = |at: usize| {
        let is_joiner = site.is_kind(at, TokenKind::Keyword) && !site.is_any(at, &["of", "mod"]);
        (is_joiner && !site.is_relation(at)) || site.is_any(at, &[",", ":", "says"])
    };
    let is_outside_brackets = |&at: &usize| site.open_brackets(at).len() <= depth;

    let before = (0..words.start).rev().take(MOST_IN_CLAUSE);
    let after = (words.end..site.len()).take(MOST_IN_CLAUSE);
    let before = before
        .filter(is_outside_brackets)
        .take_while(|&at| !ends_clause(at));
    let after = after
        .filter(is_outside_brackets)
        .take_while(|&at| !ends_clause(at));
    let has_other = before
        .chain(after)
        .any(|at| site.is_relation(at) || site.is(at, "equals"));

    let is_of_member =
        site.follows(words.start, "MEMBER") && !site.follows(words.start, "of MEMBER");
    !has_other && !is_of_member
}

/// How many tokens on each side of a comparison are looked at.
const MOST_IN_CLAUSE: usize = 50;
