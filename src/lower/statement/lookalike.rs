//! Lines that read as one kind of statement, but were meant as another.

use crate::diagnostic::{Code, Problem};
use crate::lower::Lowerer;
use crate::lower::fault::{Fault, Lowered};
use crate::source::Span;
use crate::syntax::Operator;
use crate::syntax::tree::{Expr, ExprKind, Name, Statement, StatementKind};

impl<'a> Lowerer<'a> {
    /// `color: red, green` and `6: Ann is red` read as speakers' lines.
    pub fn check_is_a_speaker(&mut self, speaker: &'a Expr, clauses: &'a [Expr]) -> Lowered<()> {
        let colon = Span::new(speaker.span.end(), clauses[0].span.start());
        if matches!(speaker.kind, ExprKind::Number(_)) && self.agents.everyone().is_empty() {
            let error = Problem::new(
                Code::MissingPunctuation,
                "a clue's number ends in a full stop",
            )
            .label(
                speaker.span,
                "with a colon, this is read as someone who speaks",
            );
            return Err(error
                .help("write it as in `4. green left_of white`")
                .fix(colon, ". ")
                .into());
        }
        self.check_is_no_domain(speaker, &clauses.iter().collect::<Vec<_>>(), colon)
    }

    /// `people = Ann, Bob`, `x in 1..9` and `Albert knows month of birthday` read as facts.
    pub fn check_are_facts(&mut self, facts: &'a [Expr]) -> Lowered<()> {
        match &facts[0].kind {
            ExprKind::Chain(first, links) if links.len() == 1 && !links[0].negated => {
                let (Some(name), right) = (self.brand_new(first), &links[0].right) else {
                    return Ok(());
                };
                match (links[0].operator, &right.kind) {
                    (Operator::Equal, ExprKind::Set(items) | ExprKind::Array(items))
                        if facts.len() == 1 && !items.is_empty() =>
                    {
                        self.check_is_no_domain(
                            first,
                            &items.iter().collect::<Vec<_>>(),
                            first.span.to(right.span),
                        )
                    }
                    (Operator::Equal, ExprKind::Number(_)) if facts.len() == 1 => {
                        Err(self.needs_keyword(name, "let"))
                    }
                    (Operator::Equal, _) => {
                        let members: Vec<&Expr> = [right].into_iter().chain(&facts[1..]).collect();
                        self.check_is_no_domain(
                            first,
                            &members,
                            Span::new(first.span.end(), right.span.start()),
                        )
                    }
                    (Operator::In, ExprKind::Range { .. }) => {
                        Err(self.needs_keyword(name, "unknown"))
                    }
                    _ => Ok(()),
                }
            }
            ExprKind::Knows(knows)
                if knows.claim.is_some()
                    && !knows.negated
                    && !knows.past
                    && knows.claim_kind.is_none() =>
            {
                let Some(name) = knows
                    .subject
                    .as_ref()
                    .and_then(|subject| self.brand_new(subject))
                else {
                    return Ok(());
                };
                self.spoil(name);
                let error = Problem::new(
                    Code::NotAnAgent,
                    "what an agent is told at the start is written with `sees`",
                );
                let help =
                    "`sees` gives an agent something to know; `knows` only asks whether it does";
                Err(error
                    .label(knows.verb, "this should be `sees`")
                    .help(help)
                    .fix(knows.verb, "sees")
                    .into())
            }
            _ => Ok(()),
        }
    }

    /// A name that is not declared anywhere in the file, and is not a slip for one that is.
    fn brand_new(&self, expr: &'a Expr) -> Option<&'a Name> {
        let name = self.new_names(std::slice::from_ref(expr))?[0];
        let declares = |statement: &&Statement| match &statement.kind {
            StatementKind::Unknown { groups, .. } => groups
                .iter()
                .flat_map(|group| &group.variables)
                .any(|variable| variable.name.text == name.text),
            StatementKind::Sees { subject, .. } => {
                self.input.source[subject.span] == self.input.source[name.span]
            }
            _ => false,
        };
        let is_other = self.frame.only_checking
            || self.borrowed_word(name).is_some()
            || self
                .nearest_name(name, &["first", "middle", "last"], |_| true)
                .is_some();
        (!is_other && !self.input.statements.iter().any(declares)).then_some(name)
    }

    /// Fails if this is a new name and a list of members. `extent` reaches any bracket round them.
    fn check_is_no_domain(
        &mut self,
        name: &'a Expr,
        members: &[&'a Expr],
        extent: Span,
    ) -> Lowered<()> {
        let is_member = |member: &&'a Expr| match member.kind {
            ExprKind::Number(_) | ExprKind::Range { .. } => true,
            _ => self.new_names(std::slice::from_ref(*member)).is_some(),
        };
        let is_list = members.len() > 1 || matches!(members[0].kind, ExprKind::Range { .. });
        let name = self
            .new_names(std::slice::from_ref(name))
            .filter(|_| is_list && members.iter().all(is_member));
        let Some(&[name]) = name.as_deref() else {
            return Ok(());
        };
        let listed = members[0].span.to(members[members.len() - 1].span);
        let mended = format!(
            "domain {}: {}",
            &self.input.source[name.span], &self.input.source[listed]
        );
        for member in members {
            if let ExprKind::Name(member) = &member.kind {
                self.spoil(member);
            }
        }
        self.spoil(name);
        let error = Problem::new(
            Code::Unfinished,
            "a list of members starts with the word `domain`",
        )
        .label(name.span, "this is not declared")
        .help("write it as in `domain color: red, green`");
        Err(error.fix(name.span.to(extent).to(listed), mended).into())
    }

    fn needs_keyword(&mut self, name: &Name, keyword: &str) -> Fault {
        self.spoil(name);
        Problem::new(
            Code::UnknownName,
            format!("`{}` is not declared", self.text(name.span)),
        )
        .label(name.span, "unknown name")
        .help(format!("to declare it, start the line with `{keyword}`"))
        .fix(Span::at(name.span.start()), format!("{keyword} "))
        .into()
    }
}
