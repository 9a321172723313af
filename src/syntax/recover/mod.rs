//! Error recovery: what to do with a statement that the grammar does not match.
//!
//! [`Recovery::recover`] takes four steps, and this file has them in order:
//!
//! 1. **Find** the bad statement.
//! 2. **Try the [mends]**, each of which undoes one kind of mistake, until the statement parses.
//! 3. **Check** the result, by building its tree.
//! 4. **Report** what each mend undid, and whatever is still wrong.
//!
//! So a fix is never offered untried. Something then takes the statement's place in the tree, so
//! that one mistake causes no other.

mod bad_statement;
mod declared;
mod english;
mod example;
mod extent;
mod member_lines;
mod mends;
mod patch;
mod pattern;
mod placeholder;
mod site;
#[cfg(test)]
mod tests;
mod topics;
mod unmended;
mod usage;

pub use extent::first_token;

use super::Keyword;
use super::blocks::FlatStatement;
use super::build::{Built, too_deep};
use super::parser::ParseOutput;
use super::tree::{Expr, ExprKind, StatementKind};
use crate::diagnostic::{Code, Problem};
use crate::limits;
use crate::source::{Source, Span};
use bad_statement::BadStatement;
use declared::DeclaredNames;
use mends::Mend;
use patch::Patch;
use site::ErrorSite;

/// The most mends that are tried on one statement, and the most text that those tries may parse.
const MOST_TRIES: usize = 200;
const MOST_BYTES: usize = 200_000;

pub struct Recovery<'a> {
    source: &'a Source,
    part: Span,
    declared: DeclaredNames,
    /// How many statements so far were only a bare word or number.
    bare_words: usize,
}

impl<'a> Recovery<'a> {
    pub fn new(source: &'a Source, part: Span) -> Self {
        Self {
            source,
            part,
            declared: DeclaredNames::default(),
            bare_words: 0,
        }
    }

    /// Deals with the bad statement at `start`, and returns where to read on, if that can be told.
    pub fn recover(&mut self, start: usize, output: &mut ParseOutput) -> Option<usize> {
        if let Some(end) = self.rejoin_members(output) {
            return Some(end);
        }

        let bad = match self.find(start, output) {
            Ok(span) => self.bad_statement(span),
            Err(hopeless) => {
                output.problems.push(*hopeless);
                return None;
            }
        };
        let attempt = try_mends(&bad);
        let checked = check(&bad, &attempt);
        output.problems.extend(report(&bad, &attempt, &checked));
        output
            .statements
            .extend(replacement(&bad, &attempt, checked));
        Some(bad.span.end())
    }

    /// Step 1: the span of the bad statement, unless it is too long or too deep to look into.
    fn find(&mut self, start: usize, output: &mut ParseOutput) -> Built<Span> {
        self.declared.catch_up(&output.statements);
        let rest = Span::new(start, self.part.end());
        let Some(mut span) = extent::statement(self.source, rest) else {
            let beginning = self.bad_statement(extent::window(self.source, rest));
            return Err(unmended::too_long(&beginning, rest).into());
        };

        // A list that wraps is read only up to its first bad line, so it may have started above.
        if let Some(FlatStatement::Simple(previous)) = output.statements.last()
            && extent::continues(previous, &self.bad_statement(span))
        {
            span = span.to(previous.span);
            self.declared.take_back_last(&mut output.statements);
        }

        match self.bad_statement(span).bracket_past_limit() {
            Some(bracket) => Err(too_deep(bracket).into()),
            None => Ok(span),
        }
    }

    fn bad_statement(&self, span: Span) -> BadStatement<'_> {
        BadStatement::new(self.source, self.part, span, &self.declared)
    }
}

/// Some mends, and how far they get.
#[derive(Clone)]
struct MendAttempt {
    mends: Vec<Mend>,
    patch: Patch,
    /// The offset in the source at which the parser still stops, if it does.
    fault: Option<usize>,
}

/// Step 2: mends that make the statement parse, or else the certain ones that get furthest.
fn try_mends(bad: &BadStatement) -> MendAttempt {
    let patch = Patch::new(bad.source, bad.span, []);
    let fault = patch.locate(patch.parser_stop().unwrap_or(0));
    let untouched = MendAttempt {
        mends: Vec::new(),
        patch,
        fault: Some(fault),
    };

    let mut search = MendSearch {
        bad,
        tries_left: MOST_TRIES.min(MOST_BYTES / bad.span.range().len().max(1)),
        furthest: untouched.clone(),
    };
    search.complete(untouched).unwrap_or(search.furthest)
}

/// A depth-first search, in which each mend must take the parser further than the last.
struct MendSearch<'a> {
    bad: &'a BadStatement<'a>,
    tries_left: usize,
    /// The best so far of the attempts that are certain but not complete.
    furthest: MendAttempt,
}

impl MendSearch<'_> {
    /// Adds mends to an attempt until the statement parses.
    fn complete(&mut self, attempt: MendAttempt) -> Option<MendAttempt> {
        let Some(fault) = attempt.fault else {
            return (!attempt.leaves_english(self.bad)).then_some(attempt);
        };
        if attempt.fault > self.furthest.fault && attempt.is_certain() {
            self.furthest = attempt.clone();
        }

        let site = ErrorSite::new(self.bad, &attempt.patch, fault);
        for mend in mends::propose(&site) {
            if attempt.mends.iter().any(|earlier| earlier.overlaps(&mend)) {
                continue;
            }
            self.tries_left = self.tries_left.checked_sub(1)?;

            if let Some(further) = attempt.with(mend, self.bad)
                && let Some(complete) = self.complete(further)
            {
                return Some(complete);
            }
        }
        None
    }
}

impl MendAttempt {
    /// This attempt with one more mend, if the parser then gets past both the fault and the mend.
    fn with(&self, mend: Mend, bad: &BadStatement) -> Option<Self> {
        let must_reach = mend.first_edit().end().max(self.fault? + 1);
        let mut mends = self.mends.clone();
        mends.push(mend);

        let edits = mends.iter().flat_map(|mend| &mend.edits);
        let patch = Patch::new(bad.source, bad.span, edits);
        let fault = match patch.parser_stop() {
            Some(stop) if patch.is_new(stop) || patch.locate(stop) < must_reach => return None,
            stop => stop.map(|stop| patch.locate(stop)),
        };
        Some(Self {
            mends,
            patch,
            fault,
        })
    }

    fn is_certain(&self) -> bool {
        self.mends.iter().all(Mend::is_certain)
    }

    /// Whether it rewords only a part of an English clue. Without its `the`, `Ann is to the left of
    /// Bob` would parse, with `to` as a name.
    fn leaves_english(&self, bad: &BadStatement) -> bool {
        let site = ErrorSite::new(bad, &self.patch, bad.span.end());
        let may_name_agents = self.patch.text.contains(Keyword::Sees.spelling());
        let has_only_old_names = site.is_clue_or_question() && !may_name_agents;
        let is_reworded = self.mends.iter().any(Mend::is_rewording);
        is_reworded && has_only_old_names && site.meaningless_words().next().is_some()
    }
}

/// Step 3: the statements that the mended text holds, or else what is still wrong with it.
fn check(bad: &BadStatement, attempt: &MendAttempt) -> Built<Vec<FlatStatement>> {
    let Some(fault) = attempt.fault else {
        return attempt.patch.statements();
    };
    let site = ErrorSite::new(bad, &attempt.patch, fault);
    Err(unmended::describe(&site).into())
}

/// Step 4: an error, with its fix, for each kind of mistake that was mended; then any that remains.
fn report(
    bad: &BadStatement,
    attempt: &MendAttempt,
    checked: &Built<Vec<FlatStatement>>,
) -> Vec<Problem> {
    let mut problems = mends::problems(bad.source, &attempt.mends);

    // After a mend that is only likely, what remains may be that mend's own doing.
    if let Err(remaining) = checked
        && attempt.is_certain()
    {
        // A sentence that must be written afresh needs no smaller fixes.
        if remaining.code == Code::EnglishWording {
            problems.clear();
        }
        problems.push(Problem::clone(remaining));
    }
    problems
}

/// What takes the bad statement's place. A likely declaration is better than none, but a likely
/// fact could only lead to more errors.
fn replacement(
    bad: &BadStatement,
    attempt: &MendAttempt,
    checked: Built<Vec<FlatStatement>>,
) -> Vec<FlatStatement> {
    match checked {
        Ok(mended) if attempt.is_certain() || mended.iter().any(is_needed_below) => mended,
        Ok(_) => vec![placeholder::with_names(bad, Vec::new())],
        Err(_) => vec![placeholder::of(bad)],
    }
}

/// Whether later statements may depend on it: it declares something, or is a block's start or end.
fn is_needed_below(flat: &FlatStatement) -> bool {
    use StatementKind::*;
    let FlatStatement::Simple(statement) = flat else {
        return true;
    };
    let is_only_a_clue = matches!(
        statement.kind,
        Facts(_) | Speech { .. } | Announce(_) | Actually(_)
    );
    let is_question = matches!(
        statement.kind,
        Ask { .. } | Expect { .. } | ExpectCount { .. }
    );
    !is_only_a_clue && !is_question
}

// Statements that the grammar does match.
impl Recovery<'_> {
    /// Takes a statement that ends at `end`, unless it is really part of a mistake above it.
    /// Returns where to read on.
    pub fn accept(&mut self, flat: FlatStatement, end: usize, output: &mut ParseOutput) -> usize {
        if let FlatStatement::Simple(statement) = &flat
            && statement.number.is_none()
            && let StatementKind::Facts(facts) = &statement.kind
            && self.is_bare_word(&facts[0], output)
            && let Some(end_of_members) = self.rejoin_members(output)
        {
            return end_of_members;
        }

        output.statements.push(flat);
        end
    }

    /// Reports a statement whose tree cannot be built, and puts a placeholder in its place.
    pub fn reject(&mut self, span: Span, problem: Problem, output: &mut ParseOutput) {
        self.declared.catch_up(&output.statements);
        let placeholder = placeholder::of(&self.bad_statement(span));
        output.statements.push(placeholder);
        output.problems.push(problem);
    }

    /// Whether a would-be fact is a number or an undeclared name, which lowering would refuse.
    fn is_bare_word(&mut self, fact: &Expr, output: &ParseOutput) -> bool {
        let is_bare = match &fact.kind {
            ExprKind::Name(name) => {
                self.declared.catch_up(&output.statements);
                !self.declared.has_in_any_case(&name.text)
            }
            kind => matches!(
                kind,
                ExprKind::Number(_) | ExprKind::Amount(_) | ExprKind::Negate(_)
            ),
        };

        // Past the errors that will be shown, looking into these would only cost time.
        self.bare_words += usize::from(is_bare);
        is_bare && self.bare_words <= limits::DIAGNOSTICS
    }

    /// If the last statement is a domain that more [members](member_lines) follow with no commas,
    /// reads it again with them, and returns their end.
    fn rejoin_members(&mut self, output: &mut ParseOutput) -> Option<usize> {
        let FlatStatement::Simple(domain) = output.statements.last()? else {
            return None;
        };
        if !matches!(domain.kind, StatementKind::Domain { .. }) {
            return None;
        }

        self.declared.catch_up(&output.statements);
        let mend = member_lines::mend(self.source, self.part, domain.span, &self.declared)?;
        let list = mend.span();
        let patch = Patch::new(self.source, domain.span.to(list), &mend.edits);
        let [mended] = patch.statements().ok()?.try_into().ok()?;

        let is_before_list = |span: Span| span.start() < list.start();
        let problems = &mut output.problems;
        problems.retain(|problem| problem.span().is_none_or(is_before_list));
        problems.push(mend.into_problem(self.source));

        self.declared.take_back_last(&mut output.statements);
        output.statements.push(mended);
        Some(list.end())
    }
}
