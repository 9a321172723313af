//! The slips that show in how a statement is written, whatever its names mean.

use std::borrow::Borrow;

use super::phrasing::{dash_in_member, shared_verb};
use crate::diagnostic::{Code, Problem};
use crate::prose::joined;
use crate::source::{Source, Span};
use crate::syntax::tree::{Binding, Expr, ExprKind, Header, Link, Statement, StatementKind};
use crate::syntax::{Keyword, Level, Operator, TokenKind, tokens};

pub fn spelling(source: &Source, statement: &Statement) -> Vec<Problem> {
    let mut lint = SpellingLint {
        source,
        warnings: Vec::new(),
    };
    lint.statement(statement);
    lint.warnings
}

struct SpellingLint<'a> {
    source: &'a Source,
    warnings: Vec<Problem>,
}

impl SpellingLint<'_> {
    fn statement(&mut self, statement: &Statement) {
        use StatementKind::*;
        match &statement.kind {
            Domain { .. } => self.members(&statement.exprs()),
            Unknown { groups, conditions } => {
                self.exprs(groups.iter().map(|group| &group.set));
                self.formulas(conditions);
            }
            Horizon(_) | Let(_) | Remember { .. } | Objective { .. } => {
                self.exprs(statement.exprs())
            }
            Facts(formulas) | Letters(formulas) | Announce(formulas) | Actually(formulas) => {
                self.formulas(formulas)
            }
            Says { statements, .. } => {
                self.exprs(statements);
                self.shared_verbs(statements);
            }
            Speech { speaker, clauses } => {
                for clause in clauses {
                    self.misplaced_initially(speaker, clause);
                }
                self.formulas(clauses);
            }
            Sees { subject, items } => self.sees(subject, items),
            Ask { items, given, .. } => {
                self.values(items);
                self.exprs(given);
            }
            Expect { items, given, .. } => {
                self.formulas(items);
                self.exprs(given);
            }
            ExpectCount { given, .. } => self.exprs(given),
            Block { header, body, .. } => {
                if !matches!(header, Header::Repeat(_)) {
                    self.exprs(statement.exprs());
                }
                for inner in body {
                    self.statement(inner);
                }
            }
            Title(_) | Table { .. } | Grid { .. } | Sharing { .. } => {}
            Describe { .. } | Broken(_) => {}
        }
    }

    fn exprs<'e>(&mut self, exprs: impl IntoIterator<Item = &'e Expr>) {
        for expr in exprs {
            let children = expr.children();
            match &expr.kind {
                ExprKind::Set(_) => self.members(&children),
                ExprKind::Array(cells) => {
                    self.thousands_commas(&children);
                    self.minus_in_array(cells);
                }
                ExprKind::Chain(_, links) => {
                    self.chained_xor(expr, links);
                    if matches!(links[0].operator.level(), Level::And | Level::Or) {
                        self.shared_verbs(&children);
                    }
                }
                _ => {}
            }
            self.exprs(children);
        }
    }

    fn members(&mut self, members: &[&Expr]) {
        self.thousands_commas(members);
        let dashes = members
            .iter()
            .filter_map(|it| dash_in_member(self.source, it));
        self.warnings.extend(dashes);
    }

    fn shared_verbs(&mut self, parts: &[impl Borrow<Expr>]) {
        for (first, second) in pairs(parts) {
            let warning = shared_verb(self.source, first.borrow(), second.borrow());
            self.warnings.extend(warning);
        }
    }

    /// `[x-1]` looks like one cell, and is two.
    fn minus_in_array(&mut self, cells: &[Expr]) {
        for (left, right) in pairs(cells) {
            let is_named = matches!(left.kind, ExprKind::Name(_) | ExprKind::Index(..));
            let is_negative = matches!(right.kind, ExprKind::Number(Some(..0)));
            if !is_named || !is_negative || left.span.end() != right.span.start() {
                continue;
            }

            let first = &self.source[left.span];
            let second = &self.source[right.span];
            let message = format!("`{first}{second}` is read as two cells, {first} and {second}");
            let warning = Problem::new(Code::MinusInArray, message)
                .label(left.span.to(right.span), "two cells")
                .help(
                    "for a difference, name it with `let`; for two cells, put a space before the \
                     `-`",
                );
            self.warnings.push(warning);
        }
    }

    /// `if a then b, c`: the comma ends the `if`.
    fn formulas(&mut self, formulas: &[Expr]) {
        self.exprs(formulas);
        self.shared_verbs(formulas);
        for (first, second) in pairs(formulas) {
            if is_open_if(first) && !is_open_if(second) {
                let message = "what follows the comma is not under the `if`";
                let warning = Problem::new(Code::CommaAfterIf, message)
                    .label(second.span, "this applies always")
                    .label(first.span, "the `if` ends here")
                    .help(
                        "write `and` to put it under the `if`; if it applies always, give it a \
                         line of its own",
                    )
                    .fix(between(first, second), " and ");
                self.warnings.push(warning);
            }
        }
    }

    /// `A sees p and q` shows one truth value.
    fn sees(&mut self, subject: &Expr, items: &[Expr]) {
        let predecessors = [subject].into_iter().chain(items);
        for (previous, item) in predecessors.zip(items) {
            if is_conjunction(item) && !self.has_whether(between(previous, item)) {
                let message = "this shows only whether all of these are true, not each of them";
                let warning = Problem::new(Code::SeesOneTruth, message)
                    .label(item.span, "one truth value")
                    .help(
                        "a comma shows each; write `sees whether` if one truth value is what you \
                         mean",
                    )
                    .fix(item.span, self.operand_list(item));
                self.warnings.push(warning);
            }
        }
        self.values(items);
    }

    /// The list after `sees` or `ask`, which a comma at the end of a line carries on.
    fn values(&mut self, items: &[Expr]) {
        self.exprs(items);

        let mut line_break = None;
        for (previous, item) in pairs(items) {
            let gap = between(previous, item);
            if self.breaks_line(gap) {
                line_break = Some(gap);
            }
            if let Some(carried_over) = line_break
                && reads_as_a_fact(item)
                && !self.has_whether(gap)
            {
                self.comma_carries_on(carried_over, item.span);
                line_break = None;
            }
        }

        for item in items {
            if let ExprKind::Generator(_, binding) = &item.kind {
                self.carried_binders(item, binding);
            }
        }
    }

    /// `x in {1, 2}` on the next line also reads as one more loop name, which nothing then uses.
    fn carried_binders(&mut self, generator: &Expr, binding: &Binding) {
        for (previous, binder) in pairs(&binding.binders) {
            let name = &binder.names[0];
            let gap = Span::new(previous.set.span.end(), name.span.start());
            let is_a_use =
                |part: &Expr| matches!(&part.kind, ExprKind::Name(used) if used.text == name.text);
            if self.breaks_line(gap) && !generator.contains(&is_a_use) {
                self.comma_carries_on(gap, name.span.to(binder.set.span));
            }
        }
    }

    fn comma_carries_on(&mut self, gap: Span, carried: Span) {
        let tokens = tokens(&self.source[gap]);
        let comma = tokens.iter().find(|token| token.text == ",");
        let start = gap.start() + comma.map_or(0, |comma| comma.span.start());
        let comma = Span::new(start, start + 1);

        let message = "this line is read as more of the list above it, not as a fact";
        let warning = Problem::new(Code::CommaCarriesOn, message)
            .label(carried, "part of the list")
            .label(comma, "this comma carries the list on")
            .help("take away the comma; if it does belong to the list, put it in brackets")
            .fix(comma, "");
        self.warnings.push(warning);
    }

    fn breaks_line(&self, gap: Span) -> bool {
        self.source.line(Span::at(gap.start())) != self.source.line(Span::at(gap.end()))
    }

    /// Whether the keyword `whether`, which the tree does not keep, stands between two items.
    fn has_whether(&self, gap: Span) -> bool {
        let mut words = tokens(&self.source[gap]);
        words.retain(|token| token.kind == TokenKind::Keyword);
        words
            .iter()
            .any(|word| Keyword::parse(word.text) == Some(Keyword::Whether))
    }

    /// `A: know initially F`, or `A: initially B not know`, for `A: knew …`.
    fn misplaced_initially(&mut self, speaker: &Expr, clause: &Expr) {
        if is_conjunction(clause) {
            for part in clause.children() {
                self.misplaced_initially(speaker, part);
            }
        } else if let Some(past) = self.claim_about_the_start(speaker, clause) {
            let start = Span::new(clause.span.start(), past.span.start());
            let message =
                "this says what the speaker knows now about the start, not what they knew then";
            let warning = Problem::new(Code::MisplacedInitially, message)
                .label(start, "judged now")
                .help(
                    "for \"I already knew\", write `knew`; if you do mean now, write \
                     `knows that initially …`",
                )
                .fix(start, "knew ");
            self.warnings.push(warning);
        }
    }

    /// What follows the `initially` of a clause that was probably meant as `knew`.
    fn claim_about_the_start<'e>(&self, speaker: &Expr, clause: &'e Expr) -> Option<&'e Expr> {
        match &clause.kind {
            ExprKind::Knows(knows) => {
                let ExprKind::Initially(past) = &knows.claim.as_ref()?.kind else {
                    return None;
                };
                let is_bare = knows.subject.is_none()
                    && knows.claim_kind.is_none()
                    && knows.if_told.is_none();
                (is_bare && !knows.past && !knows.negated).then_some(past)
            }
            ExprKind::Initially(past) => {
                let ExprKind::Knows(knows) = &past.kind else {
                    return None;
                };
                let subject = knows.subject.as_ref()?;
                let is_another = self.source[subject.span] != self.source[speaker.span];
                (knows.negated && is_another).then_some(past)
            }
            _ => None,
        }
    }

    fn chained_xor(&mut self, chain: &Expr, links: &[Link]) {
        if links.len() > 1 && links.iter().all(|link| link.operator == Operator::Xor) {
            let message =
                "a chain of `xor` is true when any odd number of its parts are, not just one";
            let warning = Problem::new(Code::ChainedXor, message)
                .label(chain.span, "also true when three are")
                .help(
                    "for exactly one, use `count`; if you do mean an odd number, write \
                     `odd(count(…))`",
                )
                .fix(
                    chain.span,
                    format!("count({}) = 1", self.operand_list(chain)),
                );
            self.warnings.push(warning);
        }
    }

    /// The operands of a chain, with commas between them.
    fn operand_list(&self, chain: &Expr) -> String {
        let operands = chain.children().into_iter();
        joined(operands.map(|operand| &self.source[operand.span]), ", ")
    }

    /// `1,000` in a list is two numbers.
    fn thousands_commas(&mut self, items: &[&Expr]) {
        let source = self.source;
        let is_group =
            |item: &Expr| matches!(item.kind, ExprKind::Number(_)) && item.span.range().len() == 3;

        // `100,200,300` is a list written without spaces.
        let is_own_number = |item: &&Expr| is_group(item) && !source[item.span].starts_with('0');
        if items.len() > 2 && items.iter().all(is_own_number) {
            return;
        }

        for (left, right) in pairs(items) {
            let comma = between(left, right);
            let first = &source[left.span];
            let second = &source[right.span];
            let digits = first.bytes().rev().take_while(u8::is_ascii_digit).count();
            if &source[comma] != "," || !(1..=3).contains(&digits) || !is_group(right) {
                continue;
            }

            let message =
                format!("`{first},{second}` is read as two numbers, {first} and {second}");
            let help = format!(
                "write `{first}{second}` for one number, or put a space after the comma for two"
            );
            let warning = Problem::new(Code::ThousandsComma, message)
                .label(left.span.to(right.span), "two numbers")
                .help(help)
                .fix(comma, "");
            self.warnings.push(warning);
        }
    }
}

/// Each item with the one after it.
fn pairs<T>(items: &[T]) -> impl Iterator<Item = (&T, &T)> {
    items.iter().zip(items.iter().skip(1))
}

fn between(first: &Expr, second: &Expr) -> Span {
    Span::new(first.span.end(), second.span.start())
}

fn is_open_if(expr: &Expr) -> bool {
    matches!(&expr.kind, ExprKind::If { otherwise, .. } if otherwise.is_none())
}

fn is_conjunction(expr: &Expr) -> bool {
    matches!(&expr.kind, ExprKind::Chain(_, links) if links[0].operator == Operator::And)
}

/// Whether it is a comparison, or joins some.
fn reads_as_a_fact(expr: &Expr) -> bool {
    let is_connective = match &expr.kind {
        ExprKind::Chain(_, links) if links[0].operator.level() == Level::Relation => return true,
        ExprKind::Chain(_, links) => links[0].operator.level() < Level::Relation,
        ExprKind::Not(_) => true,
        _ => is_open_if(expr),
    };
    is_connective
        && expr
            .children()
            .iter()
            .any(|part| reads_as_a_fact(part.unbracketed()))
}
