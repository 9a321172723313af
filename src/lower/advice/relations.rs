//! Relations and connectives that are put together wrongly.

use super::types::not_a_truth;
use super::{Advisor, Mistake, before, with_fix};
use crate::diagnostic::{Code, Problem};
use crate::lower::operand::Operand;
use crate::prose::counted;
use crate::source::Span;
use crate::syntax::tree::{Choice, Expr, ExprKind};
use crate::syntax::{Level, Operator, tokens};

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
    ValuesJoinedByAnd {
        values: Vec<Span>,
        /// `not know x and y` may mean that neither is known.
        is_negated: bool,
    },
    SeveralAfterCould(Span),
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
            Self::ValuesJoinedByAnd {
                ref values,
                is_negated,
            } => not_a_tuple(advisor, values, is_negated),
            Self::SeveralAfterCould(second) => several_after_could(second),
        })
    }
}

fn bad_chain(advisor: &Advisor, span: Span, shared: Option<Span>) -> Problem {
    let example = shared.map_or(String::new(), |shared| {
        let [shared, relation] = [shared, span].map(|span| advisor.quote(span));
        format!(", as in `… and {shared} {relation} …`")
    });
    let help = format!(
        "write each on its own{example}; to say that several things all differ, write \
         `distinct(a, b, c)`"
    );
    Problem::new(Code::BadChain, "these relations cannot be chained")
        .label(span, "a second relation starts here")
        .help(help)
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

fn several_after_could(second: Span) -> Problem {
    let label = "it is not clear if this must hold in the same solution";
    Problem::new(Code::UnexpectedText, "`could` takes one formula")
        .label(second, label)
        .help(
            "join them with `and` if they must hold together, or else give each a line of its own",
        )
}

/// English lists values with `and`, as in `ask x and y` or `P knows x and y`.
pub fn values_joined_by_and(first: &Expr, values: &[Operand]) -> Option<RelationMistake> {
    if values[1..].iter().any(Operand::is_truth) {
        return None;
    }
    let start = match &first.kind {
        ExprKind::Knows(knows) if let Some(if_told) = &knows.if_told => &if_told.hint,
        ExprKind::Knows(knows) => knows
            .claim
            .as_ref()
            .filter(|claim| could_be_a_value(claim))?,
        _ if values[0].is_truth() => return None,
        _ => first,
    };

    let mut spans = vec![start.span];
    spans.extend(values[1..].iter().map(|value| value.span));
    Some(RelationMistake::ValuesJoinedByAnd {
        values: spans,
        is_negated: matches!(&first.kind, ExprKind::Knows(knows) if knows.negated && knows.if_told.is_none()),
    })
}

pub fn could_be_a_value(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Chain(_, links) => links[0].operator.level() > Level::Relation,
        kind => matches!(kind, ExprKind::Name(_) | ExprKind::Index(..)),
    }
}

fn not_a_tuple(advisor: &Advisor, values: &[Span], is_negated: bool) -> Problem {
    let whole = values[0].to(values[values.len() - 1]);
    let message = "`and` joins things that are true or false, not values";
    let problem = Problem::new(Code::WrongType, message)
        .label(whole, "these are values")
        .help(
            "list them with commas to speak of each, and in brackets too to speak of them as one",
        );

    let listed = advisor.quote_list(values);
    match &*advisor.word_before(whole) {
        "sees" => problem.help("list them with commas").fix(whole, listed),
        "ask" | ":" | "know" | "knows" if !is_negated => problem.fix(whole, format!("({listed})")),
        _ => problem,
    }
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
            PrecedingOperand::Relation {
                start,
                end,
                is_negated,
            } => {
                // In `Ann is cat and Bob or Cy is dog`, Bob belongs with what follows.
                let joiner = Span::new(end, bare.start());
                let [next, _] = advisor.words_after(bare);
                let is_second_of_two = tokens(&advisor.source[joiner]).len() == 1
                    && !["and", "or", "xor"].contains(&&*next);
                let is_sure = self.value.literal && is_second_of_two;

                // "Not a or b" means neither, and repeating the subject would make it always true.
                let start = advisor.source.quote(start);
                if is_negated {
                    let help = format!("to rule out both, repeat `{start}` after `and`");
                    with_fix(
                        problem.help(help),
                        is_sure.then_some(joiner),
                        &format!(" and {start} "),
                    )
                } else {
                    let help = format!("`and` and `or` join whole statements, so repeat `{start}`");
                    with_fix(
                        problem.help(help),
                        is_sure.then(|| before(bare)),
                        &format!("{start} "),
                    )
                }
            }
            PrecedingOperand::Nothing
                if self.value.domain().is_some() || advisor.words_after(bare)[0] == "and" =>
            {
                problem.help(
                    "`and` and `or` join whole statements, so say all of it for each, as in \
                 `Ann is red or Bob is red`",
                )
            }
            PrecedingOperand::Nothing | PrecedingOperand::Other => problem,
        })
    }
}
