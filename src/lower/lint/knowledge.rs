//! Talk of knowledge that may not say what the writer thinks.

use rustc_hash::FxHashSet;

use crate::diagnostic::{Code, Problem};
use crate::lower::advice::Advisor;
use crate::lower::builder::ModelBuilder;
use crate::lower::operand::Operand;
use crate::lower::scope::Referent;
use crate::model::{ExprId, Graph, Node};
use crate::source::{Source, Span};
use crate::syntax::Operator;
use crate::syntax::tree::{Expr, ExprKind, Knows, Statement};

/// A member is seen, known or asked for, though it never varies.
pub fn nothing_to_learn(advisor: &Advisor, value: &Operand) -> Option<Problem> {
    if !value.literal || value.domain().is_none() {
        return None;
    }
    let text = advisor.quote(value.span);
    let message = format!("`{text}` is the same in every world, so there is nothing to learn");
    let help =
        format!("name something about it that is unknown, as in `hat[{text}]` or `pet of {text}`");
    let label = format!("this is {}", advisor.describe(value));
    Some(
        Problem::new(Code::ConstantFact, message)
            .label(value.span, label)
            .help(help),
    )
}

/// `A knows p` and `A not know x = 3` mean `that`, where English often means `whether`.
pub fn that_or_whether(
    advisor: &Advisor,
    knows: &Knows,
    claim: &Expr,
    truth: ExprId,
) -> Option<Problem> {
    let name = match &claim.kind {
        ExprKind::Index(array, _) => array,
        _ => claim,
    };
    let is_an_unknown = matches!(
        advisor.scopes.referent(name.span),
        Some(Referent::Unknown(_))
    );
    let is_about_knowledge = advisor.model.graph.needs_story(truth)
        || claim.contains(&|part| matches!(part.kind, ExprKind::Knows(_)));
    let is_doubtful = is_an_unknown || (knows.negated && !is_about_knowledge);
    if !is_doubtful {
        return None;
    }

    let text = advisor.quote(claim.span);
    let message = format!("this is about knowing that `{text}` is true, not whether it is");
    let warning = Problem::new(Code::ThatOrWhether, message)
        .label(claim.span, "read as `that …`")
        .help(
            "write `whether` for knowing one way or the other, or `that` if this is what you mean",
        )
        .fix(Span::at(claim.span.start()), "whether ");
    Some(warning)
}

/// Whether what is known is also said to be true beside that, as in Moore's sentence, `p and B not
/// know p`. Then `that` is plainly meant.
pub fn is_asserted_too(source: &Source, statements: &[&Statement], claim: &Expr) -> bool {
    let is_around = |statement: &&Statement| statement.extent().contains(claim.span);
    let text = &source[claim.unbracketed().span];
    let is_claim = |part: &Expr| &source[part.unbracketed().span] == text;
    let has_both = |parts: &[&Expr]| {
        parts.iter().any(|it| it.span.contains(claim.span)) && parts.iter().any(|it| is_claim(it))
    };
    let is_such_a_conjunction = |expr: &Expr| {
        matches!(&expr.kind, ExprKind::Chain(_, links) if links[0].operator == Operator::And)
            && has_both(&expr.children())
    };

    let begun = statements.partition_point(|it| it.span.start() <= claim.span.start());
    let mut around = statements[..begun].last().copied();
    while let Some(inner) = around.and_then(|it| it.body().iter().find(is_around)) {
        around = Some(inner);
    }
    let clauses = around.map(Statement::exprs).unwrap_or_default();
    has_both(&clauses) || clauses.iter().any(|it| it.contains(&is_such_a_conjunction))
}

/// `if told x > 3` means `whether`, as `sees` does, where English means `that`.
pub fn told_that_or_whether(advisor: &Advisor, hint: Span) -> Problem {
    let text = advisor.quote(hint);
    let message = format!("this is about being told whether `{text}` is true, not that it is");
    Problem::new(Code::ThatOrWhether, message)
        .label(hint, "read as `whether …`")
        .help("write `if told that` to suppose it true, or `if told whether` if this is what you mean")
}

/// A question about knowledge is answered at the end of the story, wherever it stands.
pub fn questions_before_story(builder: &ModelBuilder) -> Vec<Problem> {
    let Some(last_change) = builder.last_change_of_knowledge() else {
        return Vec::new();
    };
    let model = builder.model();

    model
        .closing_lines()
        .filter(|(span, exprs)| *span < last_change && is_about_knowledge_now(&model.graph, exprs))
        .map(|(span, _)| answered_at_the_end(span, last_change))
        .collect()
}

fn answered_at_the_end(question: Span, last_change: Span) -> Problem {
    let message = "this is about what is known at the end of the story, not at this point";
    Problem::new(Code::QuestionBeforeStory, message)
        .label(question, "answered at the end")
        .label(last_change, "the story goes on to here")
        .help(
            "move it to the end, or keep this moment as in `remember sure = Ann knows` and ask \
             about `sure`",
        )
}

fn is_about_knowledge_now(graph: &Graph, roots: &[ExprId]) -> bool {
    let mut pending = roots.to_vec();
    let mut seen = FxHashSet::default();
    while let Some(expr) = pending.pop() {
        match &graph[expr] {
            Node::Knows { .. } | Node::Common { .. } => return true,
            Node::Initially(_) => {}
            node if graph.needs_story(expr) && seen.insert(expr) => {
                node.for_each_operand(|operand| pending.push(operand));
            }
            _ => {}
        }
    }
    false
}
