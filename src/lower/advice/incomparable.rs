//! Two things that can never be alike, and what the writer may have meant by comparing them.

use super::grids::{how_to_make_a_grid, not_a_member};
use super::{Advisor, Mistake, before, with_fix};
use crate::diagnostic::{Code, Problem};
use crate::lower::operand::Operand;
use crate::lower::ops::WrittenOperator;
use crate::model::{DomainId, Model};
use crate::source::Span;
use crate::syntax::{Keyword, Operator, written};

pub struct Incomparable {
    pub left: Operand,
    pub op: WrittenOperator,
    pub right: Operand,
}

impl Mistake for Incomparable {
    fn word(&self, advisor: &Advisor) -> Option<Problem> {
        if let Some((number, domain)) = self.number_among_names(advisor.model) {
            return not_a_member(advisor, number, domain);
        }

        let this = advisor.describe(&self.left);
        let that = advisor.describe(&self.right);
        let message = format!("{this} cannot be compared with {that}");
        let problem = Problem::new(Code::NotComparable, message)
            .label(self.right.span, format!("this is {that}"))
            .label(self.left.span, format!("this is {this}"));

        if let Some(column) = self.column_meant(advisor) {
            let problem = problem.help("compare just that column of the row");
            return Some(problem.fix(before(self.left.span), format!("{column} of ")));
        }
        self.advise(advisor, problem)
    }
}

impl Incomparable {
    /// A number that is written where a member of a domain of names belongs, and that domain.
    fn number_among_names(&self, model: &Model) -> Option<(Span, DomainId)> {
        let Self { left, op, right } = self;
        if op.operator == Operator::Is {
            return None;
        }
        [(left, right), (right, left)]
            .into_iter()
            .find_map(|(number, other)| {
                number.literal_number(model)?;
                let domain = other.named_domain(model)?;
                other.grid(model).is_none().then_some((number.span, domain))
            })
    }

    /// If a table's row is compared with one cell, the name of its column.
    fn column_meant(&self, advisor: &Advisor) -> Option<String> {
        let columns = advisor.builder.tables().columns(self.left.domain()?);
        let domain = self.right.domain()?;
        let column = columns.iter().find(|column| column.domain == domain)?;
        Some(written(&column.name.text).into_owned())
    }

    fn advise(&self, advisor: &Advisor, problem: Problem) -> Option<Problem> {
        let Self { left, op, right } = self;
        let is_equality = matches!(
            op.operator,
            Operator::Is | Operator::Equal | Operator::NotEqual
        );

        Some(if !is_equality {
            problem.help(how_to_order(advisor, left, op.operator, right))
        } else if left.is_set() && right.is_set() {
            self.offer(problem, "is", "is not")
                .help("`is` pairs off two sets in some order")
        } else if left.is_collection() {
            let text = advisor.quote(left.span);
            problem.help(format!(
                "compare one thing at a time, or say `all(… for x in {text})`"
            ))
        } else if right.as_domain().is_some() {
            let domain = advisor.quote(right.span);
            problem.help(format!(
                "name one of its members, or say whose it is, as in `{domain} of …`; an offset \
                 needs a number, as in `1 {domain} before`"
            ))
        } else if right.is_sequence() {
            problem.help("pick one element, or use `in` to say that it is one of them")
        } else if right.is_collection() {
            self.offer(problem, "in", "not in")
                .help("to say that it is one of them, use `in`")
        } else if left.is_truth() || right.is_truth() {
            problem.help(
                "a truth value is compared only with another; `count(p, q)` gives how many are \
                 true",
            )
        } else {
            return self.advise_on_members(advisor, problem);
        })
    }

    fn advise_on_members(&self, advisor: &Advisor, problem: Problem) -> Option<Problem> {
        let Self { left, op, right } = self;
        let model = advisor.model;
        let lost_grid = advisor.damage.lost_grid;

        let is_shared = |side: &Operand| side.domain().is_some_and(|it| model.is_shared(it));
        if is_shared(left) && op.operator == Operator::Is {
            let [this, that] = [left, right].map(|side| advisor.quote(side.span));
            return Some(problem.help(format!(
                "any number may have `{this}`, so say how many of them: `every {this} is {that}`, \
                 `some …` or `no …`"
            )));
        }

        let lacks_grid = |side: &&Operand| side.literal && side.grid(model).is_none();
        if let Some(domain) = [left, right]
            .into_iter()
            .filter(lacks_grid)
            .find_map(Operand::domain)
        {
            if lost_grid {
                return None;
            }
            if left.literal && right.literal {
                let how = how_to_make_a_grid(advisor, domain);
                let help = format!(
                    "`is` pairs members of different domains, once they are in one grid: {how}"
                );
                return Some(problem.help(help));
            }
        }

        let [this, that] = [left, right].map(|side| side.grid(model));
        let could_pair = this.or(that).is_some() && (this == that || right.is_numeric(model));
        if could_pair && op.operator != Operator::Is {
            let problem = problem.help("to say that they belong together, use `is`");
            return Some(self.offer(problem, "is", "is not"));
        }

        match left.domain() {
            _ if lost_grid => None,
            Some(domain) => {
                let text = advisor.quote(left.span);
                let members = advisor.member_list(domain);
                Some(problem.help(format!("`{text}` is one of {members}")))
            }
            None => Some(problem),
        }
    }

    /// Offers another operator in the place of `=`, or its negation in the place of `!=`.
    fn offer(&self, problem: Problem, for_equal: &str, for_unequal: &str) -> Problem {
        let is_unequal = self.op.operator == Operator::NotEqual;
        let instead = if is_unequal { for_unequal } else { for_equal };
        with_fix(problem, self.op.span, instead)
    }
}

/// What to write instead of `<` and the like between members.
pub fn how_to_order(
    advisor: &Advisor,
    left: &Operand,
    operator: Operator,
    right: &Operand,
) -> String {
    let this = advisor.quote(left.span);
    let that = advisor.quote(right.span);
    let relation = match operator {
        Operator::Less | Operator::AtMost => Keyword::Before,
        _ => Keyword::After,
    };
    let by_place = format!("for places in a row, write `{this} {relation} {that}`");

    let Some(numbers) = left
        .domain()
        .and_then(|domain| advisor.numbers_beside(domain))
    else {
        return by_place;
    };
    let numbers = advisor.domain_name(numbers);
    let sign = operator.text();
    format!(
        "{by_place}; to compare numbers, write `{numbers} of {this} {sign} {numbers} of {that}`"
    )
}
