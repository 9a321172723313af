//! The slips that show in how a statement is written, whatever its names mean.

use crate::diagnostic::{Code, Problem};
use crate::source::{Source, Span};
use crate::syntax::tree::{Expr, ExprKind, Header, Link, MemberItem, Statement, StatementKind};
use crate::syntax::{Level, Operator};

pub fn check(source: &Source, statement: &Statement, warnings: &mut Vec<Problem>) {
    Checker { source, warnings }.statement(statement);
}

struct Checker<'a> {
    source: &'a Source,
    warnings: &'a mut Vec<Problem>,
}

impl Checker<'_> {
    fn statement(&mut self, statement: &Statement) {
        use StatementKind::*;
        match &statement.kind {
            Domain { members, .. } => {
                let numbers = members.iter().filter_map(|member| match member {
                    MemberItem::Values(number) | MemberItem::NamedNumber(_, number) => Some(number),
                    MemberItem::Name(_) => None,
                });
                self.thousands_comma(&numbers.collect::<Vec<_>>());
            }
            Unknown { groups, conditions } => {
                groups.iter().for_each(|group| self.expr(&group.set));
                self.formulas(conditions);
            }
            Let(definition) => self.expr(&definition.body),
            Remember { value, .. } => self.expr(value),
            Facts(formulas) | Announce(formulas) | Actually(formulas) => self.formulas(formulas),
            Says { speaker, clauses } => {
                clauses
                    .iter()
                    .for_each(|clause| self.misplaced_initially(speaker, clause));
                self.formulas(clauses);
            }
            Sees { items, .. } => {
                items
                    .iter()
                    .for_each(|item| self.sees_one_truth(statement, item));
                self.values(statement, items);
            }
            Ask { items, given, .. } => {
                self.values(statement, items);
                given.iter().for_each(|given| self.expr(given));
            }
            Expect { items, given, .. } => {
                self.formulas(items);
                given.iter().for_each(|given| self.expr(given));
            }
            ExpectCount { given, .. } => given.iter().for_each(|given| self.expr(given)),
            Block { header, body, .. } => {
                match header {
                    Header::For(binding) => binding
                        .binders
                        .iter()
                        .map(|binder| &binder.set)
                        .chain(&binding.condition)
                        .for_each(|part| self.expr(part)),
                    Header::RepeatUntil { until, .. } => self.expr(until),
                    Header::Repeat(_) | Header::Together | Header::Broken(_) => {}
                }
                body.iter().for_each(|inner| self.statement(inner));
            }
            Title(_) | Table { .. } | Grid { .. } | Broken(_) => {}
        }
    }

    fn expr(&mut self, expr: &Expr) {
        let children = expr.children();
        match &expr.kind {
            ExprKind::Set(_) | ExprKind::Array(_) => self.thousands_comma(&children),
            ExprKind::Chain(_, links) => self.chained_xor(expr, links),
            _ => {}
        }
        children.into_iter().for_each(|child| self.expr(child));
    }

    fn formulas(&mut self, formulas: &[Expr]) {
        formulas.iter().for_each(|formula| self.expr(formula));
        let is_open_if = |formula: &Expr| {
            matches!(
                formula.kind,
                ExprKind::If {
                    otherwise: None,
                    ..
                }
            )
        };
        for pair in formulas
            .windows(2)
            .filter(|pair| is_open_if(&pair[0]) && !is_open_if(&pair[1]))
        {
            self.warnings.push(
                Problem::new(Code::CommaAfterIf, "what follows the comma is not under the `if`")
                    .label(pair[1].span, "this applies always")
                    .label(pair[0].span, "the `if` ends here")
                    .help("write `and` to put it under the `if`; if it applies always, give it a line of its own")
                    .fix(between(&pair[0], &pair[1]), " and "),
            );
        }
    }

    /// The list after `sees` or `ask`.
    fn values(&mut self, statement: &Statement, items: &[Expr]) {
        items.iter().for_each(|item| self.expr(item));
        let mut carried = None;
        for pair in items.windows(2) {
            let gap = between(&pair[0], &pair[1]);
            carried = if self.breaks_line(gap) {
                Some(gap)
            } else {
                carried
            };
            if let Some(gap) = carried.take_if(|_| {
                reads_as_a_fact(&pair[1]) && !self.follows_whether(statement, &pair[1])
            }) {
                self.comma_carries_on(gap, pair[1].span);
            }
        }
        // `x in {1, 2}` on the next line also reads as one more loop name, which nothing then uses.
        for item in items {
            let ExprKind::Generator(_, binding) = &item.kind else {
                continue;
            };
            for pair in binding.binders.windows(2) {
                let name = &pair[1].names[0];
                let gap = Span::new(pair[0].set.span.end(), name.span.start());
                if self.breaks_line(gap)
                    && !item.contains(&|part| matches!(&part.kind, ExprKind::Name(used) if used.text == name.text))
                {
                    self.comma_carries_on(gap, name.span.to(pair[1].set.span));
                }
            }
        }
    }

    fn breaks_line(&self, gap: Span) -> bool {
        self.source[gap].contains(['\n', '\r'])
    }

    fn comma_carries_on(&mut self, gap: Span, carried: Span) {
        let start = gap.start() + self.source[gap].find(',').unwrap_or_default();
        let comma = Span::new(start, start + 1);
        self.warnings.push(
            Problem::new(
                Code::CommaCarriesOn,
                "this line is read as more of the list above it, not as a fact",
            )
            .label(carried, "part of the list")
            .label(comma, "this comma carries the list on")
            .help("take away the comma; if it does belong to the list, put it in brackets")
            .fix(comma, ""),
        );
    }

    fn follows_whether(&self, statement: &Statement, item: &Expr) -> bool {
        let before = self.source[Span::new(statement.span.start(), item.span.start())].trim_end();
        before
            .as_bytes()
            .last_chunk::<7>()
            .is_some_and(|word| word.eq_ignore_ascii_case(b"whether"))
    }

    fn sees_one_truth(&mut self, statement: &Statement, item: &Expr) {
        if let ExprKind::Chain(first, links) = &item.kind
            && links[0].operator == Operator::And
            && !self.follows_whether(statement, item)
        {
            let parts = [&**first]
                .into_iter()
                .chain(links.iter().map(|link| &link.right));
            self.warnings.push(
                Problem::new(
                    Code::SeesOneTruth,
                    "this shows only whether all of these are true, not each of them",
                )
                .label(item.span, "one truth value")
                .help(
                    "a comma shows each; write `sees whether` if one truth value is what you mean",
                )
                .fix(
                    item.span,
                    parts
                        .map(|part| &self.source[part.span])
                        .collect::<Vec<_>>()
                        .join(", "),
                ),
            );
        }
    }

    fn misplaced_initially(&mut self, speaker: &Expr, clause: &Expr) {
        let is_another = |subject: &Expr| self.source[subject.span] != self.source[speaker.span];
        let past = match &clause.kind {
            ExprKind::Chain(_, links) if links[0].operator == Operator::And => {
                return clause
                    .children()
                    .into_iter()
                    .for_each(|part| self.misplaced_initially(speaker, part));
            }
            ExprKind::Knows(knows)
                if knows.subject.is_none()
                    && knows.claim_kind.is_none()
                    && !knows.past
                    && !knows.negated =>
            {
                match knows.claim.as_ref().map(|claim| &claim.kind) {
                    Some(ExprKind::Initially(past)) => past,
                    _ => return,
                }
            }
            ExprKind::Initially(past) => match &past.kind {
                ExprKind::Knows(knows)
                    if knows.negated && knows.subject.as_ref().is_some_and(is_another) =>
                {
                    past
                }
                _ => return,
            },
            _ => return,
        };
        let start = Span::new(clause.span.start(), past.span.start());
        self.warnings.push(
            Problem::new(
                Code::MisplacedInitially,
                "this says what the speaker knows now about the start, not what they knew then",
            )
            .label(start, "judged now")
            .help("for \"I already knew\", write `knew`; if you do mean now, write `knows that initially …`")
            .fix(start, "knew "),
        );
    }

    fn chained_xor(&mut self, chain: &Expr, links: &[Link]) {
        if links.len() > 1 && links.iter().all(|link| link.operator == Operator::Xor) {
            let parts: Vec<&str> = chain
                .children()
                .into_iter()
                .map(|part| &self.source[part.span])
                .collect();
            self.warnings.push(
                Problem::new(
                    Code::ChainedXor,
                    "a chain of `xor` is true when any odd number of its parts are, not just one",
                )
                .label(chain.span, "also true when three are")
                .help("for exactly one, use `count`; if you do mean an odd number, write `odd(count(…))`")
                .fix(chain.span, format!("count({}) = 1", parts.join(", "))),
            );
        }
    }

    fn thousands_comma(&mut self, numbers: &[&Expr]) {
        let trailing_digits = |expr: &Expr| {
            self.source[expr.span]
                .bytes()
                .rev()
                .take_while(u8::is_ascii_digit)
                .count()
        };
        let is_group =
            |expr: &Expr| matches!(expr.kind, ExprKind::Number(_)) && expr.span.range().len() == 3;
        let is_split = |pair: &&[&Expr]| {
            &self.source[between(pair[0], pair[1])] == ","
                && (1..=3).contains(&trailing_digits(pair[0]))
                && is_group(pair[1])
        };
        // `100,200,300` is a list written without spaces.
        let is_plain = numbers.len() > 2
            && numbers
                .iter()
                .all(|number| is_group(number) && !self.source[number.span].starts_with('0'));
        for pair in numbers.windows(2).filter(is_split).filter(|_| !is_plain) {
            let [first, second] = [pair[0], pair[1]].map(|number| &self.source[number.span]);
            let warning = Problem::new(
                Code::ThousandsComma,
                format!("`{first},{second}` is read as two numbers, {first} and {second}"),
            )
            .label(pair[0].span.to(pair[1].span), "two numbers")
            .help(format!(
                "write `{first}{second}` for one number, or put a space after the comma for two"
            ));
            self.warnings
                .push(warning.fix(between(pair[0], pair[1]), ""));
        }
    }
}

fn between(first: &Expr, second: &Expr) -> Span {
    Span::new(first.span.end(), second.span.start())
}

/// Whether it is a comparison, or joins some.
fn reads_as_a_fact(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Chain(_, links) if links[0].operator.level() >= Level::Relation => {
            links[0].operator.level() == Level::Relation
        }
        ExprKind::Chain(..)
        | ExprKind::Not(_)
        | ExprKind::If {
            otherwise: None, ..
        } => expr
            .children()
            .into_iter()
            .any(|part| reads_as_a_fact(part.unbracketed())),
        _ => false,
    }
}
