//! The calls that give reasons: explain, why, hint and audit.

use super::Puzzle;
use crate::author::audit::{AuditFindings, audit};
use crate::compile::Addition;
use crate::control::Stop;
use crate::explain::deduce::Ending;
use crate::explain::{Account, Inquiry, deduce};
use crate::limits::with_deep_stack;
use crate::report::data::{Audit, Diagnostic, Diagnostics, Explanation, Hint, Why};
use crate::solve;

impl Puzzle {
    /// Solves the puzzle as a careful person would: one step at a time, each with its reasons.
    ///
    /// ```
    /// let text = "domain runner: Ann, Bob, Cy
    ///             row place: runner
    ///             Ann left_of Bob
    ///             Cy at 1";
    /// let explanation = puzzlec::Puzzle::new(text).explain()?;
    /// assert!(explanation.complete);
    /// assert_eq!(explanation.steps[0].concludes, ["Cy at 1"]);
    /// println!("{}", explanation.markup());
    /// # Ok::<(), puzzlec::Diagnostics>(())
    /// ```
    ///
    /// # Errors
    /// If the puzzle has a mistake in it, or a limit is reached. Work on facts that is cancelled
    /// after its first step is no error: it gives the steps so far, and ends as
    /// [`Stopped`](Ending::Stopped).
    pub fn explain(&self) -> Result<Explanation, Diagnostics> {
        self.attempt(|compiled, control| {
            let mut model = compiled.model.clone();
            model.expects.clear();
            solve::settle(&mut model, control)?;
            deduce::add_carries(&mut model);
            let account = Account::of(compiled, &model, control)?;
            let mut diagnostics = self.check();
            if matches!(&account, Account::Facts { proof, .. } if proof.ending == Ending::Stopped) {
                let problem = solve::stop_problem(Stop::Cancelled, control);
                diagnostics.push(Diagnostic::new(problem, &compiled.source));
            }
            Ok(Explanation::new(compiled, model, account, diagnostics))
        })
    }

    /// Tells only what rules a fact out, if anything does.
    ///
    /// ```
    /// let puzzle = puzzlec::Puzzle::new("unknown x in 1..9\n1. x > 4\n2. even(x)");
    /// assert_eq!(puzzle.why("x = 7")?.text, "So `x = 7` is ruled out by clue 2.");
    /// assert!(!puzzle.why("x = 8")?.ruled_out);
    /// # Ok::<(), puzzlec::Diagnostics>(())
    /// ```
    ///
    /// # Errors
    /// If the puzzle or the fact has a mistake in it, or a limit is reached.
    pub fn why(&self, fact: &str) -> Result<Why, Diagnostics> {
        let puzzle = self.clone();
        let puzzle = puzzle.with(|request| request.changes.why = Some(fact.to_owned()));
        puzzle.attempt(|compiled, control| {
            let mut inquiry = Inquiry::new(compiled, Addition::Why);
            let objection = inquiry.objection(control)?;
            Ok(Why::new(&inquiry, fact.trim(), &objection, puzzle.check()))
        })
    }

    /// Gives the next step for a reader who has found the facts that are [assumed](Self::assume),
    /// or tells which of them are wrong.
    ///
    /// ```
    /// use puzzlec::{HintStatus, Puzzle};
    ///
    /// let puzzle = Puzzle::new("unknown x, y in 1..3\nx = 1\ny = x + 2");
    /// assert_eq!(puzzle.hint()?.status, HintStatus::Step);
    /// assert_eq!(puzzle.assume("x = 1").assume("y = 2").hint()?.wrong, ["y = 2"]);
    /// # Ok::<(), puzzlec::Diagnostics>(())
    /// ```
    ///
    /// # Errors
    /// If the puzzle or an assumption is badly written, or a limit is reached.
    pub fn hint(&self) -> Result<Hint, Diagnostics> {
        self.attempt(|compiled, control| {
            let mut inquiry = Inquiry::new(compiled, Addition::Assume);
            let next = inquiry.next_move(control)?;
            Ok(Hint::new(&inquiry, &next, self.check()))
        })
    }

    /// Judges the puzzle as its setter would: one answer, no spare clue, and how hard it is.
    /// Errors, and limits reached, are in the audit's diagnostics.
    ///
    /// ```
    /// let audit = puzzlec::Puzzle::new("unknown x in 1..9\nx * x = 49\nodd(x)").audit();
    /// assert!(audit.unique);
    /// assert_eq!(audit.redundant, [3]);
    /// ```
    pub fn audit(&self) -> Audit {
        with_deep_stack(|| {
            let compiled = self.compiled();
            let findings = if compiled.has_errors() {
                AuditFindings::default()
            } else {
                audit(compiled, &self.request.control)
            };
            Audit::new(compiled, &findings)
        })
    }
}
