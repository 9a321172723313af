//! A whole puzzle, step by step.

use std::sync::Arc;

use serde::Serialize;

use super::{Deduction, Diagnostic, Diagnostics, InsideView, Optimum, Unseen};
use crate::compile::Compiled;
use crate::diagnostic::{Advice, Code, Problem};
use crate::explain::Account;
use crate::explain::deduce::{Difficulty, Ending, Proof};
use crate::explain::story::Narrative;
use crate::limits::with_deep_stack;
use crate::markup::Markup;
use crate::model::Model;
use crate::report::{graph, html, text};
use crate::solve::Count;

/// The steps from a puzzle's clues to all that follows from them. It serialises to the JSON of
/// `puzzlec explain`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// Whether the steps reach the one solution.
    pub complete: bool,
    /// How hard the puzzle is, as an [audit](crate::Audit) rates it.
    pub difficulty: Difficulty,
    /// Where the steps lead, unless they are those of a story.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
    /// Of a story: the worlds that it starts with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub worlds: Option<Count>,
    /// The best value of each `maximize` and `minimize`, which the steps take as given.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub optima: Vec<Optimum>,
    /// How to read the names of cells and boxes, if the steps are about a board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub legend: Option<String>,
    /// The deductions from the facts, and then the lines of any story.
    pub steps: Vec<Deduction>,
    /// Of a story: the worlds that it ends with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution_count: Option<Count>,
    /// Of a story: how its agents reason in the world that it ends with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub real_world: Option<InsideView>,
    /// If some unknown has no upper bound, the largest value that was looked at.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub horizon: Option<i64>,
    /// The warnings, and the error that stopped the steps if one did.
    pub diagnostics: Vec<Diagnostic>,
    #[serde(skip)]
    explained: Unseen<Arc<Explained>>,
}

struct Explained {
    file: Compiled,
    model: Model,
    account: Account,
}

impl Explanation {
    /// The steps in English, and then the answers.
    pub fn markup(&self) -> Markup {
        let it = &self.explained.0;
        with_deep_stack(|| text::explanation(&it.file.source, &it.model, &it.account))
    }

    /// A web page that needs no other file, on which to go through the steps one at a time.
    pub fn page(&self) -> String {
        let it = &self.explained.0;
        with_deep_stack(|| html::lesson(&it.file, &it.model, &it.account))
    }

    /// The Kripke model of a story, in Graphviz's language.
    ///
    /// # Errors
    /// If there are no [`worlds`](Self::worlds), or too many to draw.
    pub fn graph(&self) -> Result<String, Diagnostics> {
        let it = &self.explained.0;
        let Account::Story { narrative, .. } = &it.account else {
            return Err(Diagnostic::bad_option("only the worlds of a story can be drawn").into());
        };
        graph::dot(&it.file.source, it.model.title.as_deref(), narrative).ok_or_else(|| {
            let message = "this story has too many worlds to draw";
            let problem = Problem::new(Code::TooManyWorlds, message).help(Advice::ReadTheSteps);
            Diagnostic::new(problem, &it.file.source).into()
        })
    }

    pub(crate) fn new(
        file: &Compiled,
        model: Model,
        account: Account,
        diagnostics: Vec<Diagnostic>,
    ) -> Self {
        let explained = Arc::new(Explained {
            file: file.clone(),
            model,
            account,
        });
        let mut explanation = Self {
            complete: false,
            difficulty: Difficulty::Easy,
            ending: None,
            worlds: None,
            optima: Optimum::all(&file.source, &explained.model.granted),
            legend: None,
            steps: Vec::new(),
            solution_count: None,
            real_world: None,
            horizon: file.model.horizon_limit(),
            diagnostics,
            explained: Unseen(explained.clone()),
        };
        match &explained.account {
            Account::Facts { proof, .. } => {
                explanation.add_proof(proof);
                explanation.complete = proof.ending == Ending::Solved;
                explanation.ending = Some(proof.ending);
            }
            Account::Story { prelude, narrative } => {
                if let Some(proof) = prelude {
                    explanation.add_proof(proof);
                }
                explanation.add_story(narrative);
            }
        }
        explanation.complete &= explained.model.unproved_beyond().is_none();
        explanation
    }

    fn add_proof(&mut self, proof: &Proof) {
        let Explained { file, model, .. } = &*self.explained.0;
        self.steps = Deduction::of_steps(&file.source, model, &proof.steps);
        self.difficulty = proof.rating.difficulty;
        self.legend.clone_from(&proof.legend);
    }

    fn add_story(&mut self, narrative: &Narrative) {
        let lines = Deduction::of_lines(&self.explained.0.file.source, &narrative.lines);
        let solutions = Count(narrative.solutions.count.clone());
        self.steps.extend(lines);
        self.difficulty = narrative.difficulty;
        self.complete = solutions.to_u64() == Some(1);
        self.worlds = Some(Count(narrative.start.count.clone()));
        self.solution_count = Some(solutions);
        self.real_world = narrative.real_world.as_ref().map(InsideView::new);
    }
}
