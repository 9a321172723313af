//! The slips that we know how to undo. Each module proposes edits for one kind, and the search tries them.

pub mod amount;
mod blocks;
pub mod brackets;
mod members;
mod names;
mod openings;
mod phrases;
mod punctuation;
pub mod quotes;
mod rewording;
mod sentence;
pub mod symbols;

use super::junk::Site;
use super::patch::Patch;
use crate::diagnostic::{Code, Fix, Problem};
use crate::source::{Source, Span};

/// Edits that undo one slip, and what to say about it.
#[derive(Clone, Debug)]
pub struct Mend {
    diagnostic: Problem,
    /// In order, and at least one.
    pub edits: Vec<Fix>,
}

/// From the most specific to the most general, since the first that works is the one that is reported.
const RULES: &[fn(&Site) -> Vec<Mend>] = &[
    quotes::unclosed,
    openings::number_or_bullet,
    openings::title_or_question,
    members::list,
    names::declared_without_quotes,
    quotes::single,
    symbols::from_elsewhere,
    openings::other_keyword,
    rewording::all,
    phrases::near_fault,
    names::misspelt_keyword,
    punctuation::in_declaration,
    punctuation::doubled,
    names::reserved,
    blocks::missing_brace,
    brackets::unpaired,
    sentence::clue,
    names::with_symbols,
    phrases::filler,
    punctuation::between_items,
    symbols::stray,
    sentence::prose,
];

pub fn propose<'a>(site: &'a Site) -> impl Iterator<Item = Mend> + 'a {
    RULES
        .iter()
        .filter(|_| site.len() > 0)
        .flat_map(|rule| rule(site))
}

/// One diagnostic for each kind of slip, with a fix for every slip of that kind.
pub fn report(source: &Source, mut mends: Vec<Mend>) -> Vec<Problem> {
    const MOST_LABELS: usize = 3;
    mends.sort_by_key(|mend| mend.edits[0].span);
    let mut merged: Vec<Mend> = Vec::new();
    for mend in mends {
        let Some(first) = merged
            .iter_mut()
            .find(|first| first.diagnostic.code == mend.diagnostic.code)
        else {
            merged.push(mend);
            continue;
        };
        let labels = &mut first.diagnostic.labels;
        labels.extend(
            mend.diagnostic
                .labels
                .into_iter()
                .take(usize::from(labels.len() < MOST_LABELS)),
        );
        first.edits.extend(mend.edits);
    }
    let with_fix = |Mend { diagnostic, edits }| {
        let span = edits
            .iter()
            .fold(edits[0].span, |span, edit| span.to(edit.span));
        diagnostic.fix(span, Patch::new(source, span, &edits).text)
    };
    merged.into_iter().map(with_fix).collect()
}

impl Mend {
    /// Whether the mended text is so surely what was meant that it is worth checking further.
    pub fn is_certain(&self) -> bool {
        matches!(
            self.diagnostic.code,
            Code::ForeignSymbol | Code::MisspeltKeyword | Code::NeedsQuotes
        )
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        let clash = |a: Span, b: Span| a.start() < b.end() && b.start() < a.end();
        let (mine, theirs) = (self.edits.iter(), other.edits.iter());
        mine.flat_map(|a| theirs.clone().map(move |b| (a.span, b.span)))
            .any(|(a, b)| clash(a, b))
    }

    /// Adds an edit further on.
    fn and(mut self, span: Span, replacement: impl Into<String>) -> Self {
        self.edits.push(Fix {
            span,
            replacement: replacement.into(),
        });
        self
    }
}

impl Problem {
    fn mend(self, span: Span, replacement: impl Into<String>) -> Mend {
        self.mend_all(Vec::new()).and(span, replacement)
    }

    fn mend_all(self, edits: Vec<Fix>) -> Mend {
        Mend {
            diagnostic: self,
            edits,
        }
    }
}
