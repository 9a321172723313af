//! A name that is not declared because it is no name: it is English, algebra, or from another
//! solver. The words on either side of it often tell what was meant.

use super::Advisor;
use super::letters::spelt_word;
use super::names::is_among;
use super::superlatives::superlative;
use crate::diagnostic::{Code, Problem};
use crate::lower::scope::Entity;
use crate::prose::{list, singulars};
use crate::source::Span;
use crate::syntax::tree::Name;
use crate::syntax::{as_amount, minutes_in, tokens, written};

const NUMBER_WORDS: &[&str] = &[
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
];
const ORDINAL_WORDS: &[(&str, &str)] = &[
    ("second", "2nd"),
    ("third", "3rd"),
    ("fourth", "4th"),
    ("fifth", "5th"),
];
const DIRECTIONS: &[&str] = &["before", "after", "left_of", "right_of"];
const COMPARATIVES: &[&str] = &["more", "less", "fewer", "from"];

/// Words that are never right, with their help, and what can be written in their place.
#[rustfmt::skip]
const WORDS: &[(&[&str], &str, Option<&str>)] = &[
    (&["boolean", "booleans", "bools"], "the set of true and false is called `bool`", Some("bool")),
    (&["noon", "midday"], "a time of day is written in figures", Some("12 pm")),
    (&["midnight"], "write `0:00` for the start of the day, or `24:00` for its end", None),
    (&["int", "integer", "integers", "nat", "number", "numbers"],
     "every unknown has a least and a greatest value, so give a range that is wide enough, as in \
      `1..1000`", None),
    (&["lying", "liar", "liars", "truthful", "honest"],
     "write `A lies` if all that A says is false, or `A tells the truth` if all of it is true", None),
    (&["i", "me", "he", "she", "it", "we", "they"], "write the name of who or what is meant", None),
    (&["who", "what", "which"], "look it up with `of`, as in `ask person of fish`", None),
    (&["composite", "positive", "negative", "multiple", "divisible"],
     "only `even`, `odd`, `prime` and `square` follow `is`; write as in `n > 0` or `3 divides n`", None),
    (&["empty"], "a board's cell that is written `_` is tested with `is blank`", None),
    (&["maximize", "maximise", "minimize", "minimise"], "name a number after it: `maximize x + y`", None),
    (&["chance", "largest", "smallest"],
     "it comes just after `ask`, with no `of`: `ask chance x = 1` or `ask largest x`", None),
    (&["end", "ends", "leftmost", "rightmost"],
     "the ends of a row are as in `Ann at first`, `Ann at last` or `Ann at either first or last`", None),
    (&["front", "ahead"],
     "with the first in front, write `Ann before Bob` or `Ann at first`; in a `match`, end it as in \
      `by place`", None),
    (&["middle"], "this is a place only in a `row`, as in `Ann at middle`; elsewhere, name the member", None),
    (&["different"], "list them as in `distinct(Ann, cat, $3)`, or write `Ann is not cat`", None),
    (&["solve"], "leave this line out: a puzzle is solved when it is run", None),
];

/// What to say of such a word.
pub struct StrayWord {
    help: String,
    fix: Option<(Span, String)>,
}

impl StrayWord {
    pub fn new(help: impl Into<String>) -> Self {
        let help = help.into();
        Self { help, fix: None }
    }

    pub fn fix(self, span: Span, ours: impl Into<String>) -> Self {
        let fix = Some((span, ours.into()));
        Self { fix, ..self }
    }

    pub fn problem(self, advisor: &Advisor, name: &Name) -> Problem {
        let message = format!("`{}` has no meaning here", advisor.quote(name.span));
        let problem = Problem::new(Code::UnknownName, message)
            .label(name.span, "this is not a declared name");
        match self.fix {
            Some((span, ours)) => problem.help(self.help).fix(span, ours),
            None => problem.help(self.help),
        }
    }
}

pub fn stray_word(advisor: &Advisor, name: &Name) -> Option<StrayWord> {
    let previous = advisor.word_before(name.span);
    let [next, after_next] = advisor.words_after(name.span);
    let word = WordInLine {
        advisor,
        name,
        previous: &previous,
        next: &next,
        after_next: &after_next,
    };

    if name.quoted {
        return word.in_quotes();
    }
    word.quantifier()
        .or_else(|| word.number())
        .or_else(|| word.immediately())
        .or_else(|| word.amount_of_offset())
        .or_else(|| word.plural())
        .or_else(|| word.beside_verb())
        .or_else(|| superlative(advisor, name))
        .or_else(|| word.listed())
        .or_else(|| spelt_word(advisor, name))
}

/// A word with its neighbours, which are in lower case.
struct WordInLine<'a> {
    advisor: &'a Advisor<'a>,
    name: &'a Name,
    previous: &'a str,
    next: &'a str,
    after_next: &'a str,
}

impl WordInLine<'_> {
    fn is_any(&self, words: &[&str]) -> bool {
        is_among(self.name, words)
    }

    fn replace(&self, help: &str, ours: impl Into<String>) -> StrayWord {
        StrayWord::new(help).fix(self.name.span, ours)
    }

    /// The word with the spaces before it, and so many bytes before those.
    fn reaching_back(&self, bytes: usize) -> Span {
        let span = self.name.span;
        let line = self.advisor.source.line_span(span.start());
        let preceding = self.advisor.source[Span::new(line.start(), span.start())].trim_end();
        Span::new(line.start() + preceding.len() - bytes, span.end())
    }

    fn entity(&self, text: &str) -> Option<Entity> {
        let mut found = self.advisor.scopes.lookup_global(text, self.name.span);
        found.pop().map(|declaration| declaration.entity)
    }

    /// `Ann is "$3"`, `A says "I am a knight"`, or `ask "Who owns it?"`
    fn in_quotes(&self) -> Option<StrayWord> {
        let text = &self.name.text;
        if as_amount(text).is_some() || text.parse::<u64>().is_ok() {
            return Some(self.replace("quotes make a name; an amount has none", text));
        }
        let is_spoken = matches!(self.previous, "says" | "say" | "that" | ":");
        if is_spoken && text.contains(' ') && self.next.is_empty() {
            return Some(StrayWord::new(
                "quotes make a name; write what is said in the puzzle's own words, as in `A says B \
                 is knave`, and keep the English in a comment after `##`",
            ));
        }
        text.ends_with('?').then(|| {
            StrayWord::new(format!(
                "a question's text is followed by a colon and what is asked, as in `ask {}: pet of \
                 Ann`",
                written(text)
            ))
        })
    }

    /// `none of {Ann, Bob}`
    fn quantifier(&self) -> Option<StrayWord> {
        let has_bound = matches!(self.previous, "exactly" | "least" | "most");
        let help = "a count starts with `every`, `some`, `no`, `exactly`, `at least` or `at most`";
        if self.is_any(&["one"]) && matches!(self.previous, "no" | "every" | "some") {
            Some(StrayWord::new(
                "name the group, as in `no guest is tea` or `every islander lies`",
            ))
        } else if self.next != "of" || has_bound {
            None
        } else if self.is_any(&["none"]) {
            Some(self.replace(help, "no"))
        } else if self.is_any(&["all", "each", "both"]) {
            Some(self.replace(help, "every"))
        } else {
            let help =
                "say how many, as in `exactly 1 of {Ann, Bob}` or `at least 1 of {Ann, Bob}`";
            (self.is_any(NUMBER_WORDS) || self.is_any(&["any"])).then(|| StrayWord::new(help))
        }
    }

    /// `two`, or `third`
    fn number(&self) -> Option<StrayWord> {
        let help = "write a number in digits";
        if let Some((_, ours)) = ORDINAL_WORDS.iter().find(|(word, _)| self.is_any(&[word])) {
            // `the third house after` counts from somewhere else.
            let stands_alone = self.next.is_empty() || self.next == ",";
            return stands_alone.then(|| self.replace(help, *ours));
        }

        let number = NUMBER_WORDS.iter().position(|word| self.is_any(&[word]))?;
        Some(if DIRECTIONS.contains(&self.next) {
            let next = self.next;
            StrayWord::new(format!(
                "{help}, with a unit, as in `{number} places {next}`"
            ))
        } else if self.next == "is" {
            StrayWord::new(format!(
                "{help}, or count as in `exactly {number} of {{Ann, Bob}}`"
            ))
        } else {
            self.replace(help, number.to_string())
        })
    }

    /// `Ann is immediately before Bob` reads as a chain.
    fn immediately(&self) -> Option<StrayWord> {
        let is_close = self.is_any(&["immediately", "directly", "just"]);
        let leave_out = |help| StrayWord::new(help).fix(self.reaching_back(0), "");
        match self.next {
            "before" | "after" if is_close => Some(self.replace("say how far", "1 place")),
            "left_of" | "right_of" | "next_to" | "opposite" if is_close => {
                Some(leave_out("the relation already means the very next place"))
            }
            "before" | "after" | "between" if self.is_any(&["somewhere", "sometime"]) => {
                Some(leave_out("the relation already means at any distance"))
            }
            _ => None,
        }
    }

    /// Any word is read as an amount in `Ann is the day after Bob` or `Ann paid more than Bob`.
    fn amount_of_offset(&self) -> Option<StrayWord> {
        let is_after_unit = |words: &[&str]| words.contains(&self.after_next);
        let has_unit = self.next.starts_with(char::is_alphabetic)
            && (is_after_unit(DIRECTIONS) || is_after_unit(COMPARATIVES))
            && !matches!(self.next, "is" | "not" | "has" | "are");
        let is_amount = has_unit || COMPARATIVES.contains(&self.next);
        let is_misspelt = self
            .advisor
            .near_miss(self.name, &[], |_| true)
            .is_some_and(|it| it.is_sure);
        let is_subject = self.previous.is_empty() || matches!(self.previous, "." | ")" | ",");
        if !is_amount || is_subject || (is_misspelt && self.name.text.len() > 3) {
            return None;
        }

        let is_known_unit = matches!(self.entity(self.next), Some(Entity::Domain(_)))
            || minutes_in(self.next).is_some()
            || matches!(self.next, "place" | "position");
        Some(if self.is_any(&["the", "a", "an"]) && is_known_unit {
            self.replace("write how many in digits", "1")
        } else if self.is_any(&["no"]) && !has_unit {
            self.replace("a relation is denied with `not`", "not")
        } else if self.is_any(&["different"]) {
            StrayWord::new("write `Ann is not red` for members, or `x != y` for values")
        } else if !has_unit && self.next != "from" && !self.follows_verb() {
            self.verb_of_comparison()
        } else {
            StrayWord::new(
                "only an amount can stand here, as in `Ann is 2 days after Bob` or `Ann is $2 more \
                 than Bob`; for any amount, write `Ann is after Bob`",
            )
        })
    }

    fn follows_verb(&self) -> bool {
        matches!(
            self.previous,
            "is" | "are" | "has" | "have" | "not" | "exactly" | "least" | "most"
        )
    }

    /// `Ann paid more than Bob`. Only the verb told what is compared, so there is no fix.
    fn verb_of_comparison(&self) -> StrayWord {
        let line = self.advisor.reworded(self.name.span, "is");
        let scales = self.advisor.scales().into_iter();
        let mut lines: Vec<String> = scales
            .map(|scale| format!("`{line} by {}`", self.advisor.domain_name(scale)))
            .collect();
        let object = line.rsplit(" than ").next().unwrap_or_default();
        if lines.is_empty() || tokens(object).len() > 1 {
            lines = vec![format!("`{line}`")];
        }
        StrayWord::new(format!(
            "a comparison's verb is always `is`: write {}",
            list(lines, "or")
        ))
    }

    /// `knights tell the truth`
    fn plural(&self) -> Option<StrayWord> {
        let has_plural_verb = matches!(self.next, "are" | "have" | "lie" | "tell");
        let mut singulars = singulars(&self.name.text);
        let singular = singulars.find(|name| self.entity(name).is_some())?;
        if DIRECTIONS.contains(&self.next) {
            return Some(StrayWord::new(format!(
                "say how many, as in `2 {}`",
                self.name.text
            )));
        }
        has_plural_verb.then(|| {
            StrayWord::new(format!(
                "say how many, as in `every {singular}` or `some {singular}`"
            ))
        })
    }

    /// `Ann: know now`, or `A is lying`
    fn beside_verb(&self) -> Option<StrayWord> {
        match self.previous {
            "know" | "knows" if self.is_any(&["now", "too", "also", "yet", "already"]) => {
                let help = "the language needs no such word here: leave it out";
                Some(StrayWord::new(help).fix(self.reaching_back(0), ""))
            }
            "largest" | "smallest" if self.is_any(&["value"]) && self.next == "of" => Some(
                StrayWord::new("leave out `value of`, as in `ask largest x`"),
            ),
            "is" if self.is_any(&["lying"]) => {
                let help = "`A lies` says that all that A says is false";
                Some(StrayWord::new(help).fix(self.reaching_back("is".len()), "lies"))
            }
            _ => None,
        }
    }

    fn listed(&self) -> Option<StrayWord> {
        if let Some(&(_, help, ours)) = WORDS.iter().find(|(words, ..)| self.is_any(words)) {
            // `i` is also the usual name for a loop's index.
            let may_be_index = self.name.text == "i";
            let stray = ours.map_or(StrayWord::new(help), |ours| self.replace(help, ours));
            return (!may_be_index).then_some(stray);
        }
        let function = self.name.builtin()?;
        Some(StrayWord::new(format!(
            "`{function}` is a function: write `{function}(…)`"
        )))
    }
}
