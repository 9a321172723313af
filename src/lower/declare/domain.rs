//! `domain`: a set of names, of numbers, or of names that have numbers.

use rustc_hash::FxHashMap;

use crate::diagnostic::{Code, Problem};
use crate::limits;
use crate::lower::Lowerer;
use crate::lower::fault::{Fault, Lowered, too_many};
use crate::lower::names::Entity;
use crate::lower::value::Sort;
use crate::model::{Domain, DomainId, Member, Numbers};
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind, MemberItem, Name};

/// A member as it is listed: with a name, a number or both.
pub struct Listed {
    pub name: Option<Name>,
    pub number: Option<i64>,
    pub span: Span,
}

impl Listed {
    pub fn named(name: &Name) -> Self {
        Self {
            name: Some(name.clone()),
            number: None,
            span: name.span,
        }
    }

    /// Its name, or else its digits.
    pub fn name_or_digits(&self) -> Name {
        let digits = || Name {
            text: self.number.unwrap_or_default().to_string(),
            span: self.span,
            quoted: true,
        };
        self.name.clone().unwrap_or_else(digits)
    }
}

impl<'a> Lowerer<'a> {
    pub fn domain(&mut self, name: &Name, items: &'a [MemberItem]) -> Lowered<()> {
        let (mut members, errors) = (Vec::new(), self.faults.errors);
        let all_read = self
            .each(items, |this, item| this.list_members(item, &mut members))
            .is_ok();
        if members.is_empty() || !all_read && members.iter().any(|member| member.number.is_some()) {
            members
                .iter()
                .flat_map(|member| &member.name)
                .chain([name])
                .for_each(|name| self.spoil(name));
            return Err(Fault::Known);
        }
        self.check_numbers(&mut members);
        let domain = self.add_domain(Some(name), name.span, &members);
        if !all_read || self.faults.errors > errors {
            self.faults.damaged.insert(domain);
        }
        Ok(())
    }

    fn list_members(&mut self, item: &'a MemberItem, into: &mut Vec<Listed>) -> Lowered<()> {
        match item {
            MemberItem::Name(name) => {
                // The name of a `let` could be no new member, so it stands for its number.
                let is_let = matches!(&self.find_exactly(name)[..], [found] if matches!(found.entity, Entity::Definition(_)));
                let value = is_let
                    .then(|| self.name(name))
                    .transpose()?
                    .filter(|value| self.is_numeric(value));
                into.push(match value {
                    Some(value) => Listed {
                        name: None,
                        number: Some(self.constant_number(&value, "a member")?),
                        span: name.span,
                    },
                    None => Listed::named(name),
                });
            }
            MemberItem::NamedNumber(name, number) => {
                let number = self
                    .expr(number)
                    .and_then(|value| self.constant_number(&value, "a member's number"));
                into.push(Listed {
                    number: Some(*number.as_ref().unwrap_or(&0)),
                    ..Listed::named(name)
                });
                number?;
            }
            MemberItem::Values(expr) => self.list_numbers(expr, into)?,
        }
        Ok(())
    }

    fn list_numbers(&mut self, expr: &'a Expr, into: &mut Vec<Listed>) -> Lowered<()> {
        if let ExprKind::Chain(first, links) = &expr.kind
            && let Some(name) = self
                .joined_name(first, links)
                .filter(|name| name.span == expr.span)
        {
            into.push(Listed::named(&name));
            return Err(self.needs_quotes(&name).into());
        }
        if let ExprKind::Set(items) | ExprKind::Array(items) | ExprKind::Tuple(items) = &expr.kind
            && let Some(names) = self.new_names(items)
        {
            into.extend(names.into_iter().map(Listed::named));
            let inside = items[0].span.to(items[items.len() - 1].span);
            let error = Problem::new(
                Code::BadDomain,
                "a domain's members are listed without brackets",
            )
            .label(expr.span, "take away the brackets")
            .help("write it as in `domain color: red, green, blue`");
            return Err(error.fix(expr.span, &self.input.source[inside]).into());
        }
        let value = self.expr(expr)?;
        let numbers = match value.is_collection() {
            true => self
                .some_keys(&value, "a domain")
                .map(|keys| (keys.sort, keys.raws))?,
            false => (
                Sort::Number,
                Numbers::new(vec![self.constant_number(&value, "a member")?]),
            ),
        };
        let (Sort::Number, numbers) = numbers else {
            let error = Problem::new(Code::BadDomain, "a domain lists new names, or numbers")
                .label(expr.span, "these are neither")
                .help("to name some of another domain's members, write as in `let weekend = {Sat, Sun}`");
            return Err(error.into());
        };
        let size = numbers.size().saturating_add(into.len() as u64);
        if size > limits::COLLECTION_SIZE as u64 {
            return Err(too_many(
                "members",
                size,
                limits::COLLECTION_SIZE,
                expr.span,
            ));
        }
        self.spend(numbers.size() as usize, expr.span)?;
        into.extend(numbers.iter().map(|number| Listed {
            name: None,
            number: Some(number),
            span: expr.span,
        }));
        Ok(())
    }

    /// The names, if all these are names that are not declared yet.
    pub fn new_names(&self, exprs: &'a [Expr]) -> Option<Vec<&'a Name>> {
        let new_name = |expr: &'a Expr| match &expr.kind {
            ExprKind::Name(name) if self.find_exactly(name).is_empty() => Some(name),
            _ => None,
        };
        exprs
            .first()
            .and_then(|_| exprs.iter().map(new_name).collect())
    }

    /// Reports numbers that repeat, and names that lack a number when others have one.
    fn check_numbers(&mut self, members: &mut Vec<Listed>) {
        let numbered = members
            .iter()
            .find(|member| member.name.is_some() && member.number.is_some());
        if let Some((numbered, bare)) =
            numbered.zip(members.iter().find(|member| member.number.is_none()))
        {
            let error = Problem::new(
                Code::BadDomain,
                format!(
                    "`{}` has no number, though other members do",
                    self.text(bare.span)
                ),
            )
            .label(bare.span, "this has none")
            .label(numbered.span, "this has one")
            .help("give every member a number, or none");
            self.report(error);
        }
        let mut seen = FxHashMap::default();
        let mut repeat = None;
        members.retain(|member| {
            match member
                .number
                .and_then(|number| Some((number, seen.insert(number, member.span)?)))
            {
                Some((number, earlier)) => {
                    repeat.get_or_insert((number, earlier, member.span));
                    member.name.is_some()
                }
                None => true,
            }
        });
        if let Some((number, earlier, again)) = repeat {
            let error = Problem::new(Code::DeclaredTwice, format!("the number {number} is listed twice"))
                .label(again, "again here")
                .label(earlier, "first here")
                .help("a domain holds each number once, and a number has no commas in it; for values that may repeat, use an array of unknowns");
            self.report(error);
        }
    }

    /// Declares a domain and its members. It has numbers only if all its members do.
    pub fn add_domain(&mut self, name: Option<&Name>, span: Span, members: &[Listed]) -> DomainId {
        let numbers = members
            .iter()
            .map(|member| member.number)
            .collect::<Option<_>>()
            .map(Numbers::new);
        let text = name.map(|name| name.text.clone()).unwrap_or_default();
        let domain = self
            .model
            .domains
            .push(Domain::new(text, span, Vec::new(), numbers));
        name.map(|name| self.declare(name, Entity::Domain(domain)));
        if members.iter().any(|member| member.name.is_some()) {
            for (index, member) in members.iter().enumerate() {
                let name = member.name_or_digits();
                if self
                    .declare(&name, Entity::Member(Member { domain, index }))
                    .is_err()
                {
                    self.faults.damaged.insert(domain);
                }
                self.model.domains[domain].names.push(name.text);
            }
        }
        domain
    }
}
