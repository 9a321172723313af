//! The problems so far. Each mistake is reported once, and what follows from it is not.

use rustc_hash::FxHashSet;

use crate::diagnostic::{Code, Problem};
use crate::limits;
use crate::model::DomainId;
use crate::source::Span;
use crate::syntax::tree::Name;

/// More problems are kept than are shown, because they are not found in file order.
const MOST_KEPT: usize = 3 * limits::DIAGNOSTICS;

#[derive(Default)]
pub struct Reporter {
    problems: Vec<Problem>,
    /// A loop meets the same mistake on every pass.
    seen: FxHashSet<(Code, Span)>,
    errors_met: usize,
    halted: bool,
    damage: Damage,
    /// Names that were not found, each with the index of its problem.
    undeclared: Vec<(Name, usize)>,
    /// The outermost use of a definition that is being expanded.
    call_site: Option<Span>,
}

/// What earlier mistakes have cost the puzzle, so that its absence is no news.
#[derive(Default)]
pub struct Damage {
    /// A grid could not be declared.
    pub lost_grid: bool,
    /// A `sees` line could not declare its agent.
    pub lost_agent: bool,
    /// A line could not be read, and may have been a statement.
    pub lost_line: bool,
    /// Domains that have lost a member.
    pub domains: FxHashSet<DomainId>,
}

impl Reporter {
    pub fn report(&mut self, mut problem: Problem) {
        let is_error = problem.is_error();
        self.errors_met += usize::from(is_error);

        if self.halted || (!is_error && self.problems.len() >= MOST_KEPT) {
            return;
        }
        let has_error_here = |kept: &Problem| kept.is_error() && kept.span() == problem.span();
        if !is_error && self.problems.iter().any(has_error_here) {
            return;
        }
        if let Some(span) = problem.span()
            && !self.seen.insert((problem.code, span))
        {
            return;
        }

        if let Some(call) = self.call_site
            && is_error
            && problem.code != Code::UnknownName
        {
            problem = problem.label(call, "when it is used here");
        }

        let is_fatal = problem.code.is_limit() && problem.code != Code::TooManyMembers;
        self.problems.push(problem);
        let errors = self.problems.iter().filter(|kept| kept.is_error());
        self.halted = is_fatal || errors.count() >= MOST_KEPT;
    }

    /// A name that was never declared is one mistake however often it is used, but each
    /// misspelling is its own.
    pub fn report_undeclared(&mut self, name: &Name, problem: Problem) {
        let mut earlier = self.undeclared.iter();
        if problem.fix.is_none() && earlier.any(|(earlier, _)| earlier.text == name.text) {
            self.errors_met += 1;
            return;
        }

        let index = self.problems.len();
        self.report(problem);
        if self.problems.len() > index {
            self.undeclared.push((name.clone(), index));
        }
    }

    /// Replaces the problem of each undeclared name for which there is now a `better` one.
    pub fn reword_undeclared(&mut self, better: impl Fn(&Name) -> Option<Problem>) {
        for (name, index) in &self.undeclared {
            if let Some(problem) = better(name) {
                self.problems[*index] = problem;
            }
        }
    }

    /// From now on, errors also point to this use of a definition, unless it is inside another.
    /// The result is for [`Self::leave_call`].
    pub fn enter_call(&mut self, call: Span) -> Option<Span> {
        let outer = self.call_site;
        self.call_site = outer.or(Some(call));
        outer
    }

    pub fn leave_call(&mut self, outer: Option<Span>) {
        self.call_site = outer;
    }

    /// How many times an error has been met, whether or not it was kept.
    pub fn errors_met(&self) -> usize {
        self.errors_met
    }

    /// Whether nothing more is worth lowering.
    pub fn has_halted(&self) -> bool {
        self.halted
    }

    pub fn has_met(&self, code: Code) -> bool {
        self.problems.iter().any(|problem| problem.code == code)
    }

    pub fn latest(&self) -> Option<&Problem> {
        self.problems.last()
    }

    pub fn damage(&self) -> &Damage {
        &self.damage
    }

    pub fn lose_grid(&mut self) {
        self.damage.lost_grid = true;
    }

    pub fn lose_agent(&mut self) {
        self.damage.lost_agent = true;
    }

    pub fn lose_line(&mut self) {
        self.damage.lost_line = true;
    }

    pub fn lose_member_of(&mut self, domain: DomainId) {
        self.damage.domains.insert(domain);
    }

    pub fn finish(self) -> Vec<Problem> {
        self.problems
    }
}
