//! Reading one statement.

use super::grammar::{Pair, Rule};
use super::nest::Piece;
use super::reader::{Parts, Read, Reader};
use super::tree::{
    ClueNumber, Column, Definition, Expr, GridShape, Header, MemberItem, Modal, Row, Statement,
    StatementKind, Unknowns, Variable,
};
use crate::source::Span;

impl Reader<'_> {
    pub fn statement(&self, pair: Pair) -> Read<Piece> {
        let mut parts = Parts::of(pair);
        let number = parts.optional(Rule::clue_number).map(|number| ClueNumber {
            value: number
                .as_str()
                .trim_end_matches(['.', ')'])
                .parse()
                .unwrap_or(u64::MAX),
            span: self.span(&number),
        });
        let main = parts.required();
        if main.as_rule() == Rule::block_end {
            let start = self.span(&main).start();
            return Ok(Piece::Close(Span::new(start, start + 1)));
        }
        let span = self.tight_span(&main);
        Ok(match parts.next() {
            Some(brace) => {
                let kind = StatementKind::Block {
                    header: self.header(main)?,
                    body: Vec::new(),
                    braces: self.span(&brace),
                };
                Piece::Open(Statement { number, span, kind })
            }
            None => Piece::Whole(Statement {
                number,
                span,
                kind: self.simple(main)?,
            }),
        })
    }

    fn header(&self, pair: Pair) -> Read<Header> {
        match pair.as_rule() {
            Rule::binding => return Ok(Header::For(self.binding(pair)?)),
            Rule::together => return Ok(Header::Together),
            _ => {}
        }
        let times = pair
            .into_inner()
            .next_back()
            .expect("`repeat` has a count or a condition");
        if times.as_rule() == Rule::expr {
            return Ok(Header::Repeat(self.expr(times)?));
        }
        let counter = self.names(times.clone()).pop();
        Ok(Header::RepeatUntil {
            until: self.expr(Parts::of(times).seek(Rule::expr))?,
            counter,
        })
    }

    fn simple(&self, pair: Pair) -> Read<StatementKind> {
        let (rule, mut parts) = (pair.as_rule(), Parts::of(pair));
        if rule == Rule::line {
            return self.line(parts);
        }
        let keyword = parts.required();
        Ok(match rule {
            Rule::title => StatementKind::Title(self.name(&parts.required())),
            Rule::grid => self.grid(&keyword, parts)?,
            Rule::domain => self.domain(parts)?,
            Rule::unknown => {
                let groups = parts.list(Rule::unknowns, |group| self.unknowns(Parts::of(group)))?;
                parts.optional(Rule::kw_where);
                StatementKind::Unknown {
                    groups,
                    conditions: self.exprs(&mut parts)?,
                }
            }
            Rule::definition => StatementKind::Let(Definition {
                name: self.name(&parts.required()),
                parameters: parts
                    .optional(Rule::parameters)
                    .map(|list| self.names(list))
                    .unwrap_or_default(),
                body: self.expr(parts.required())?,
            }),
            Rule::remember => StatementKind::Remember {
                name: self.name(&parts.required()),
                value: self.expr(parts.required())?,
            },
            Rule::announce => StatementKind::Announce(self.exprs(&mut parts)?),
            Rule::actually => StatementKind::Actually(self.exprs(&mut parts)?),
            Rule::ask => {
                let label = parts
                    .optional(Rule::label)
                    .and_then(|label| self.names(label).pop());
                let modal = modal(&mut parts);
                let items = match modal {
                    Some(_) => self.exprs(&mut parts)?,
                    None => parts.list(Rule::item, |item| self.item(item))?,
                };
                StatementKind::Ask {
                    label,
                    modal,
                    items,
                    given: self.given(parts)?,
                }
            }
            _ => {
                let (modal, mut items) = (modal(&mut parts), self.exprs(&mut parts)?);
                match parts.optional(Rule::solutions) {
                    Some(_) => StatementKind::ExpectCount {
                        count: items.remove(0),
                        given: self.given(parts)?,
                    },
                    None => StatementKind::Expect {
                        modal,
                        items,
                        given: self.given(parts)?,
                    },
                }
            }
        })
    }

    fn line(&self, mut parts: Parts) -> Read<StatementKind> {
        let mut exprs = self.exprs(&mut parts)?;
        let Some(tail) = parts.next() else {
            return Ok(StatementKind::Facts(exprs));
        };
        let (subject, mut parts) = (exprs.remove(0), Parts::of(tail));
        Ok(match parts.optional(Rule::kw_sees) {
            Some(_) => StatementKind::Sees {
                subject,
                items: parts.list(Rule::item, |item| self.item(item))?,
            },
            None => StatementKind::Says {
                speaker: subject,
                clauses: self.exprs(&mut parts)?,
            },
        })
    }

    fn grid(&self, keyword: &Pair, mut parts: Parts) -> Read<StatementKind> {
        let shape = match keyword.as_str().to_ascii_lowercase().as_str() {
            "row" => GridShape::Row {
                axis: self.name(&parts.required()),
            },
            "circle" => GridShape::Circle {
                axis: self.name(&parts.required()),
            },
            _ => GridShape::Match,
        };
        Ok(StatementKind::Grid {
            shape,
            domains: parts.list(Rule::name, |name| Ok(self.name(&name)))?,
        })
    }

    fn domain(&self, mut parts: Parts) -> Read<StatementKind> {
        let name = self.name(&parts.required());
        let Some(columns) = parts.optional(Rule::columns) else {
            return Ok(StatementKind::Domain {
                name,
                members: parts.list(Rule::member, |item| self.member(item))?,
            });
        };
        let column = |column| {
            let mut names = self.names(column);
            Column {
                name: names.remove(0),
                domain: names.pop(),
            }
        };
        let rows = parts.list(Rule::row, |row| {
            Ok(Row {
                span: self.tight_span(&row),
                cells: self.cells(row)?,
            })
        })?;
        Ok(StatementKind::Table {
            name,
            columns: columns.into_inner().map(column).collect(),
            rows,
        })
    }

    fn member(&self, pair: Pair) -> Read<MemberItem> {
        let mut parts = Parts::of(pair);
        let Some(name) = parts.optional(Rule::name).map(|name| self.name(&name)) else {
            return Ok(MemberItem::Values(self.expr(parts.required())?));
        };
        Ok(match parts.next() {
            Some(number) => MemberItem::NamedNumber(name, self.expr(number)?),
            None => MemberItem::Name(name),
        })
    }

    fn unknowns(&self, mut parts: Parts) -> Read<Unknowns> {
        let variables = parts.list(Rule::variable, |variable| {
            let mut parts = Parts::of(variable);
            let name = self.name(&parts.required());
            Ok(Variable {
                name,
                dimensions: parts
                    .next()
                    .map_or(Ok(Vec::new()), |indexes| self.items(indexes))?,
            })
        })?;
        Ok(Unknowns {
            variables,
            set: self.expr(parts.seek(Rule::expr))?,
        })
    }

    fn exprs(&self, parts: &mut Parts) -> Read<Vec<Expr>> {
        parts.list(Rule::expr, |expr| self.expr(expr))
    }

    fn given(&self, mut parts: Parts) -> Read<Option<Expr>> {
        parts
            .next()
            .map(|given| self.expr(Parts::of(given).seek(Rule::expr)))
            .transpose()
    }
}

fn modal(parts: &mut Parts) -> Option<Modal> {
    let word = parts.optional(Rule::modal)?;
    Some(if word.as_str().eq_ignore_ascii_case("could") {
        Modal::Could
    } else {
        Modal::Must
    })
}
