//! Which member an operand is, if it is written out and need not be worked out.

use super::TreeReader;
use super::noun::{literal, place_word};
use crate::lower::Referent;
use crate::model::{DomainId, GridId, Kind, Member};
use crate::syntax::tree::{Expr, ExprKind};
use crate::syntax::{Keyword, Operator};

impl TreeReader<'_> {
    /// The member of a described grid that an operand is written as.
    pub(super) fn described_member(&self, grid: GridId, expr: &Expr) -> Option<Member> {
        let member = self
            .numbered(grid, expr)
            .or_else(|| self.named_member(expr))?;
        self.glossary.wording.words_for(member.domain)?;
        (self.model.domains[member.domain].grid == Some(grid)).then_some(member)
    }

    /// The member that follows an operator. After `at` it is a place.
    pub(super) fn target(&self, grid: GridId, operator: Operator, expr: &Expr) -> Option<Member> {
        if operator != Operator::At {
            return self.described_member(grid, expr);
        }
        let domain = self.model.grids[grid].axis();
        let size = self.model.grids[grid].size;
        self.glossary.wording.words_for(domain)?;
        let index = match &expr.unbracketed().kind {
            ExprKind::Name(name) if self.glossary.referent(name).is_none() => {
                match place_word(name)? {
                    Keyword::First => 0,
                    Keyword::Middle => size / 2,
                    _ => size - 1,
                }
            }
            _ => return self.member_in(domain, expr),
        };
        Some(Member { domain, index })
    }

    pub(super) fn member_in(&self, domain: DomainId, expr: &Expr) -> Option<Member> {
        let Some(number) = literal(expr) else {
            return self
                .named_member(expr)
                .filter(|member| member.domain == domain);
        };
        let index = self.model.domains[domain].position(number)?;
        Some(Member { domain, index })
    }

    /// `kite`, `toy.kite`, `age.25`, or a loop name that is a member with no number.
    fn named_member(&self, expr: &Expr) -> Option<Member> {
        match &expr.unbracketed().kind {
            ExprKind::Name(name) if let Some(value) = self.loop_value(name) => match value.kind {
                Kind::Member(domain) if self.model.domains[domain].numbers.is_none() => {
                    Some(Member {
                        domain,
                        index: value.raw as usize,
                    })
                }
                _ => None,
            },
            ExprKind::Name(name) => match self.glossary.referent(name)? {
                Referent::Member(member) => Some(member),
                _ => None,
            },
            ExprKind::Qualified(domain, member) => {
                self.member_in(self.glossary.domain_named(domain)?, member)
            }
            _ => None,
        }
    }
}
