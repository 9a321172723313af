//! Numbers and names.

use crate::diagnostic::{Code, Problem, closest};
use crate::lower::Lowerer;
use crate::lower::fault::{Fault, Lowered};
use crate::lower::names::{Declaration, Entity};
use crate::lower::value::{Form, List, Scalar, Shape, Sort, Value};
use crate::model::{DomainId, ExprId, Member};
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind, Name};
use crate::syntax::written;

impl<'a> Lowerer<'a> {
    pub fn number_literal(&mut self, number: Option<i64>, span: Span) -> Lowered<Value> {
        let number = number.ok_or_else(|| {
            Problem::new(Code::Overflow, "this is too large for a 64-bit number")
                .label(span, "beyond ±9223372036854775807")
                .help("if it is only a label, put it in quotes")
        })?;
        Ok(Value::literal(
            Scalar::new(Sort::Number, self.model.graph.number(number)),
            span,
        ))
    }

    pub fn name(&mut self, name: &Name) -> Lowered<Value> {
        if let Some(place) = self.axis_word(name) {
            return place;
        }
        if name.is_keyword("bool") && self.find_exactly(name).is_empty() {
            let both = [ExprId::FALSE, ExprId::TRUE]
                .map(|truth| Value::new(Scalar::truth(truth), name.span));
            return Ok(Value::new(List::of(Form::Set, both), name.span));
        }
        let found = self.find(name, |_| true)?;
        let shape = match &found[..] {
            [] => {
                return Err(self.missing(
                    name,
                    &[
                        "first", "middle", "last", "bool", "true", "false", "nothing",
                    ],
                ));
            }
            [Declaration { entity, .. }] => match entity {
                Entity::Member(member) => {
                    return Ok(Value::literal(self.member(*member), name.span));
                }
                Entity::Domain(domain) => Shape::Domain(*domain),
                Entity::Unknown(_, shape) | Entity::Kept(shape) | Entity::Local(shape) => {
                    shape.clone()
                }
                Entity::Definition(definition) => {
                    self.expand(*definition, Vec::new(), name.span)?
                }
                Entity::Spoiled => return Err(Fault::Known),
            },
            several => {
                let member = |found: &Declaration| {
                    if let Entity::Member(member) = found.entity {
                        Some(member)
                    } else {
                        None
                    }
                };
                return Ok(Value::literal(
                    Shape::Ambiguous(several.iter().filter_map(member).collect()),
                    name.span,
                ));
            }
        };
        Ok(Value::new(shape, name.span))
    }

    /// `fruit.orange` or `age.25`.
    pub fn qualified(&mut self, domain: &Name, member: &Expr, span: Span) -> Lowered<Value> {
        let owner = self.name(domain)?;
        let Shape::Domain(id) = owner.shape else {
            let (whole, part) = (self.text(domain.span), self.text(member.span));
            let mended = match owner.form() {
                Some(Form::Array(_)) => format!("{whole}[{part}]"),
                _ => format!("{part} of {whole}"),
            };
            let error = Problem::new(
                Code::WrongType,
                format!("a dot follows only a domain, and `{whole}` is not one"),
            )
            .label(span, format!("`{whole}` is {}", self.describe(&owner)))
            .help(format!("write `{mended}`"));
            return Err(error.fix(span, mended).into());
        };
        let member = self.member_of(id, member)?;
        Ok(Value::literal(self.member(member), span))
    }

    /// The member of a domain that a name or a number is written for.
    pub fn member_of(&mut self, domain: DomainId, written_as: &Expr) -> Lowered<Member> {
        let in_domain =
            |entity: &Entity| matches!(entity, Entity::Member(member) if member.domain == domain);
        let found = match &written_as.kind {
            ExprKind::Number(Some(number)) => {
                self.members_numbered(*number, [domain]).pop().or_else(|| {
                    self.member_named(&number.to_string(), domain)
                        .map(|(member, _)| member)
                })
            }
            ExprKind::Name(name) => {
                let exact = self
                    .member_named(&name.text, domain)
                    .map(|(_, declaration)| declaration.clone());
                let found = match exact {
                    Some(_) => exact,
                    None => self
                        .find(name, in_domain)?
                        .into_iter()
                        .find(|found| in_domain(&found.entity)),
                };
                found
                    .inspect(|found| self.refer(name.span, found))
                    .and_then(|found| match found.entity {
                        Entity::Member(member) => Some(member),
                        _ => None,
                    })
            }
            _ => None,
        };
        found.ok_or_else(|| self.not_a_member(written_as.span, domain))
    }

    pub fn not_a_member(&self, span: Span, domain: DomainId) -> Fault {
        if self.faults.damaged.contains(&domain) {
            return Fault::Known;
        }
        let (text, title) = (self.text(span), self.domain_title(domain));
        let error = Problem::new(
            Code::NotAMember,
            format!("`{text}` is not a member of {title}"),
        )
        .label(span, format!("not in {title}"));
        let names = self.model.domains[domain].names.iter().map(String::as_str);
        Fault::from(match closest(text.trim_matches('"'), names).map(written) {
            Some(near) => error
                .help(format!("did you mean `{near}`?"))
                .fix(span, near),
            None => error.help(format!("its members are {}", self.member_list(domain))),
        })
    }
}
