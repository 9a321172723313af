//! The mistakes that we know how to undo.
//!
//! A mend is a function that looks at an [`ErrorSite`], and proposes edits with what to say about
//! them. It need not check that they parse, and it knows nothing of the other mends.
//!
//! A fix is a promise that the line then says what the writer meant. Edits that might make it say
//! anything else are only a [guess](Mend::guess): they let the parser go on, and are never offered.

mod amounts;
pub mod brackets;
mod members;
mod names;
mod openings;
mod phrases;
mod punctuation;
pub mod quotes;
mod rewording;
pub mod symbols;
mod synonyms;

use super::patch::Patch;
use super::site::ErrorSite;
use crate::diagnostic::{Code, Fix, Problem};
use crate::source::{Source, Span};
use Proposer::{Many, One};

/// From the most specific to the most general, since the first that works is the one reported.
const PROPOSERS: &[Proposer] = &[
    One(quotes::unpaired),
    One(openings::clue_number),
    One(openings::unquoted_title),
    One(openings::unquoted_question),
    One(openings::description),
    One(members::in_brackets),
    Many(names::declared_but_unquoted),
    Many(amounts::spelt_another_way),
    One(members::with_units),
    One(members::run_together),
    One(members::unquoted),
    One(quotes::not_double),
    Many(symbols::from_elsewhere),
    One(symbols::absolute_value),
    One(rewording::possessive),
    One(rewording::all_of_a_group),
    One(punctuation::missing_colon),
    Many(phrases::synonyms),
    Many(names::misspelt_keyword),
    One(punctuation::after_declared_name),
    One(punctuation::not_needed),
    Many(names::reserved),
    One(brackets::mismatched),
    One(brackets::unclosed),
    Many(names::with_symbols),
    One(names::in_two_words),
    One(punctuation::missing_then),
    One(punctuation::missing_times),
    One(punctuation::missing_comma),
    One(symbols::stray),
];

/// A function that proposes at most one mend, or several with the likeliest first.
enum Proposer {
    One(fn(&ErrorSite) -> Option<Mend>),
    Many(fn(&ErrorSite) -> Vec<Mend>),
}

/// The most places that one error points at.
const MOST_LABELS: usize = 3;

/// Every mend that might help at a site, the likeliest first.
pub fn propose(site: &ErrorSite) -> impl Iterator<Item = Mend> {
    let proposers = if site.tokens.is_empty() {
        &[]
    } else {
        PROPOSERS
    };
    proposers.iter().flat_map(|proposer| match proposer {
        One(propose) => Vec::from_iter(propose(site)),
        Many(propose) => propose(site),
    })
}

/// One error for each kind of mistake, with a fix for every mistake of that kind.
pub fn problems(source: &Source, mends: &[Mend]) -> Vec<Problem> {
    let mut in_order = mends.to_vec();
    in_order.sort_by_key(Mend::first_edit);

    // One guess leaves it in doubt whether the others make the line that was meant.
    let are_sure = mends.iter().all(|mend| mend.keeps_meaning);
    let mut merged: Vec<Mend> = Vec::new();
    for mend in in_order {
        let code = mend.problem.code;
        match merged.iter_mut().find(|first| first.problem.code == code) {
            Some(first) => first.absorb(mend),
            None => merged.push(mend),
        }
    }

    let into_problem = |mend: Mend| mend.sure_if(are_sure).into_problem(source);
    merged.into_iter().map(into_problem).collect()
}

/// Edits that undo one mistake, and what to say about it.
#[derive(Clone, Debug)]
pub struct Mend {
    problem: Problem,
    /// In order, and at least one.
    pub edits: Vec<Fix>,
    /// If not, the edits only let the parser go on, and the error has no fix.
    keeps_meaning: bool,
}

impl Mend {
    fn new(problem: Problem, span: Span, replacement: impl Into<String>) -> Self {
        Self::with_edits(problem, Vec::new()).and(span, replacement)
    }

    pub fn with_edits(problem: Problem, edits: Vec<Fix>) -> Self {
        Self {
            problem,
            edits,
            keeps_meaning: true,
        }
    }

    /// Adds an edit further on.
    fn and(mut self, span: Span, replacement: impl Into<String>) -> Self {
        let replacement = replacement.into();
        self.edits.push(Fix { span, replacement });
        self
    }

    /// Makes it a guess, whose error has no fix.
    fn guess(self) -> Self {
        self.sure_if(false)
    }

    /// Makes it a guess, unless there is only the one way to read the line.
    fn sure_if(mut self, has_one_reading: bool) -> Self {
        self.keeps_meaning &= has_one_reading;
        self
    }

    pub fn is_rewording(&self) -> bool {
        self.problem.code == Code::EnglishWording
    }

    /// Whether the mended text is so surely what was meant that it is worth checking further.
    pub fn is_certain(&self) -> bool {
        use Code::{BadAmount, ForeignSymbol, MisspeltKeyword, NeedsQuotes};
        let code = self.problem.code;
        self.keeps_meaning
            && matches!(
                code,
                BadAmount | ForeignSymbol | MisspeltKeyword | NeedsQuotes
            )
    }

    pub fn first_edit(&self) -> Span {
        self.edits[0].span
    }

    /// The span of all its edits.
    pub fn span(&self) -> Span {
        let spans = self.edits.iter().map(|edit| edit.span);
        spans.fold(self.first_edit(), Span::to)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        let clashes = |edit: &Fix| other.edits.iter().any(|it| it.span.overlaps(edit.span));
        self.edits.iter().any(clashes)
    }

    /// Its error, with all its edits as one fix.
    pub fn into_problem(self, source: &Source) -> Problem {
        if !self.keeps_meaning {
            return self.problem;
        }
        let span = self.span();
        let mended = Patch::new(source, span, &self.edits);
        self.problem.fix(span, mended.text)
    }

    /// Takes in a later mend of the same kind.
    fn absorb(&mut self, later: Self) {
        let labels = &mut self.problem.labels;
        if labels.len() < MOST_LABELS {
            labels.extend(later.problem.labels.into_iter().next());
        }
        self.edits.extend(later.edits);
    }
}

/// The error for something that the language spells in another way.
fn spelt_otherwise(code: Code, theirs: &str, ours: &str, span: Span) -> Problem {
    let message = format!("`{theirs}` is written `{ours}` in a puzzle");
    Problem::new(code, message).label(span, format!("write `{ours}`"))
}
