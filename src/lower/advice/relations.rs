//! Relations and connectives that are put together wrongly.

use super::types::not_a_truth;
use super::{Advisor, Mistake, before};
use crate::diagnostic::{Code, Problem};
use crate::lower::operand::Operand;
use crate::prose::counted;
use crate::source::Span;
use crate::syntax::tree::{Choice, Expr, ExprKind};
use crate::syntax::{Level, Operator};

pub enum RelationMistake {
    /// `shared` is the operand to repeat, if that would make two relations of it.
    BadChain {
        span: Span,
        shared: Option<Span>,
    },
    MisplacedChoice(Choice, Span),
    /// Two lists, each with its length.
    LengthsDiffer([(Span, usize); 2]),
    /// Two sets, each with its size.
    SizesDiffer([(Span, usize); 2]),
    ValuesJoinedByAnd(Vec<Span>),
    SeveralAfterCould(Span, Span),
}

impl Mistake for RelationMistake {
    fn word(&self, advisor: &Advisor) -> Option<Problem> {
        Some(match *self {
            Self::BadChain { span, shared } => bad_chain(advisor, span, shared),
            Self::MisplacedChoice(choice, span) => misplaced_choice(choice, span),
            Self::LengthsDiffer(lists) => {
                let [these, those] = lists.map(|(_, length)| counted(length, "item"));
                wrong_length(&format!("{these} cannot be compared with {those}"), lists)
                    .help("give one item for each, in order; `_` matches anything")
            }
            Self::SizesDiffer(sets) => {
                wrong_length("sets of different sizes cannot be paired off", sets)
                    .help("to say that one thing is among several, write as in `Ann in {cat, dog}`")
            }
            Self::ValuesJoinedByAnd(ref values) => not_a_tuple(advisor, values),
            Self::SeveralAfterCould(first, second) => several_after_could(first, second),
        })
    }
}

fn bad_chain(advisor: &Advisor, span: Span, shared: Option<Span>) -> Problem {
    let problem = Problem::new(Code::BadChain, "these relations cannot be chained")
        .label(span, "a second relation starts here")
        .help(
            "write each on its own, joined by `and`; to say that several things all differ, write \
             `distinct(a, b, c)`",
        );
    match shared {
        Some(shared) => problem.fix(
            before(span),
            format!("and {} ", advisor.source.quote(shared)),
        ),
        None => problem,
    }
}

fn misplaced_choice(choice: Choice, span: Span) -> Problem {
    let message = match choice {
        Choice::Either => "`either` goes on one side of `is` or `at`, without `not`",
        Choice::Neither => {
            "`neither` goes on one side of a relation such as `is` or `next_to`, without `not`"
        }
    };
    Problem::new(Code::MisusedChoice, message)
        .label(span, "it does not fit here")
        .help(choice.usage())
}

fn wrong_length(message: &str, [(left, these), (right, those)]: [(Span, usize); 2]) -> Problem {
    Problem::new(Code::WrongLength, message)
        .label(right, counted(those, "item"))
        .label(left, counted(these, "item"))
}

fn several_after_could(first: Span, second: Span) -> Problem {
    let comma = Span::new(first.end(), second.start());
    Problem::new(Code::UnexpectedText, "`could` takes one formula")
        .label(
            second,
            "it is not clear if this must hold in the same solution",
        )
        .help("join them with `and`, or give each a line of its own")
        .fix(comma, " and ")
}

/// English lists values with `and`, as in `ask x and y` or `P knows x and y`.
pub fn values_joined_by_and(first: &Expr, values: &[Operand]) -> Option<RelationMistake> {
    if values[1..].iter().any(Operand::is_truth) {
        return None;
    }
    let start = match &first.kind {
        ExprKind::Knows(knows) => knows
            .claim
            .as_ref()
            .filter(|claim| could_be_a_value(claim))?,
        _ if values[0].is_truth() => return None,
        _ => first,
    };

    let mut spans = vec![start.span];
    spans.extend(values[1..].iter().map(|value| value.span));
    Some(RelationMistake::ValuesJoinedByAnd(spans))
}

fn could_be_a_value(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Chain(_, links) => links[0].operator.level() > Level::Relation,
        kind => matches!(kind, ExprKind::Name(_) | ExprKind::Index(..)),
    }
}

fn not_a_tuple(advisor: &Advisor, values: &[Span]) -> Problem {
    let whole = values[0].to(values[values.len() - 1]);
    let message = "`and` joins things that are true or false, not values";
    Problem::new(Code::WrongType, message)
        .label(whole, "these are values")
        .help("list values with commas, in brackets")
        .fix(whole, format!("({})", advisor.quote_list(values)))
}

/// An operand of a connective that is not true or false. English leaves the subject out of
/// `Ann is cat or dog`, so the mend is to put it back.
pub struct BareOperand {
    value: Operand,
    preceding: PrecedingOperand,
}

enum PrecedingOperand {
    Nothing,
    /// `start` is its subject and operator, and `end` is where it ends.
    Relation {
        start: Span,
        end: usize,
        is_negated: bool,
    },
    Other,
}

impl BareOperand {
    pub fn new(value: Operand, previous: Option<&Expr>) -> Self {
        let preceding = match previous.map(|previous| &previous.kind) {
            None => PrecedingOperand::Nothing,
            Some(ExprKind::Chain(subject, links))
                if links[0].operator.level() == Level::Relation =>
            {
                PrecedingOperand::Relation {
                    start: subject.span.to(links[0].span),
                    end: links[0].right.span.end(),
                    is_negated: links[0].negated || links[0].operator == Operator::NotEqual,
                }
            }
            Some(_) => PrecedingOperand::Other,
        };
        Self { value, preceding }
    }
}

impl Mistake for BareOperand {
    fn word(&self, advisor: &Advisor) -> Option<Problem> {
        let problem = not_a_truth(advisor, &self.value);
        let bare = self.value.span;

        Some(match self.preceding {
            // "Not a or b" means neither, and repeating the subject would make it always true.
            PrecedingOperand::Relation {
                start,
                end,
                is_negated: true,
            } => {
                let start = advisor.source.quote(start);
                problem
                    .help(format!("to rule out both, repeat `{start}` after `and`"))
                    .fix(Span::new(end, bare.start()), format!(" and {start} "))
            }
            PrecedingOperand::Relation { start, .. } => {
                let start = advisor.source.quote(start);
                let help = format!("`and` and `or` join whole statements, so repeat `{start}`");
                problem.help(help).fix(before(bare), format!("{start} "))
            }
            PrecedingOperand::Nothing if self.value.domain().is_some() => problem.help(
                "`and` and `or` join whole statements, so say all of it for each, as in \
                 `Ann is red or Bob is red`",
            ),
            PrecedingOperand::Nothing | PrecedingOperand::Other => problem,
        })
    }
}
