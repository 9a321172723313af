//! The warnings that are found apart from lowering an expression.

mod constant;
mod spelling;

use rustc_hash::FxHashSet;

use super::Lowerer;
use crate::diagnostic::{Code, Problem};
use crate::model::{Check, ExprId, Graph, Node, Query};

impl Lowerer<'_> {
    pub fn warn(&mut self) {
        let mut warnings = Vec::new();
        for statement in self.input.statements {
            spelling::check(self.input.source, statement, &mut warnings);
        }
        warnings.extend(self.questions_before_story());
        warnings
            .into_iter()
            .for_each(|warning| self.report(warning));
    }

    fn questions_before_story(&self) -> Vec<Problem> {
        let Some(later) = self.timeline.last_change else {
            return Vec::new();
        };
        let checked = |check: &Check, given| match *check {
            Check::Could { witness: expr }
            | Check::Must {
                counterexample: expr,
            } => vec![expr],
            Check::Count(_) => vec![given],
        };
        let questions = self
            .model
            .questions
            .iter()
            .map(|question| match &question.query {
                Query::Values(term) => {
                    (question.span, [term.exprs(), vec![question.given]].concat())
                }
                Query::Whether(check) => (question.span, checked(check, question.given)),
            });
        let expects = self
            .model
            .expects
            .iter()
            .map(|expect| (expect.span, checked(&expect.check, expect.given)));
        let early = questions.chain(expects).filter(|(span, _)| *span < later);
        let warning = |span| {
            Problem::new(
                Code::QuestionBeforeStory,
                "this is about what is known at the end of the story, not at this point",
            )
            .label(span, "answered at the end")
            .label(later, "the story goes on to here")
            .help("move it to the end, or keep this moment as in `remember sure = Ann knows` and ask about `sure`")
        };
        early
            .filter(|(_, exprs)| is_about_knowledge_now(&self.model.graph, exprs))
            .map(|(span, _)| warning(span))
            .collect()
    }
}

fn is_about_knowledge_now(graph: &Graph, roots: &[ExprId]) -> bool {
    let (mut pending, mut seen) = (roots.to_vec(), FxHashSet::default());
    while let Some(expr) = pending.pop() {
        match &graph[expr] {
            Node::Knows { .. } | Node::Common { .. } => return true,
            Node::Initially(_) => {}
            node if graph.needs_story(expr) && seen.insert(expr) => {
                node.for_each_operand(|operand| pending.push(operand))
            }
            _ => {}
        }
    }
    false
}
