//! `D of m`: a grid member's partner, or a column of a table's row.

use super::operands;
use crate::diagnostic::{Code, Problem};
use crate::lower::declare::Column;
use crate::lower::fault::{Fault, Lowered};
use crate::lower::value::{Form, List, Scalar, Shape, Sort, Value};
use crate::lower::{Lowerer, Referent};
use crate::model::DomainId;
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind, Link};

/// A column, by its table and its place there.
type ColumnId = (DomainId, usize);

impl<'a> Lowerer<'a> {
    pub fn of_chain(&mut self, first: &'a Expr, links: &'a [Link]) -> Lowered<Scalar> {
        let operands: Vec<&Expr> = operands(first, links).collect();
        let mut owner = self.expr(operands[links.len()]);
        for (part, link) in operands.iter().zip(links).rev() {
            let span = part.span.to(operands[links.len()].span);
            let result = self
                .of(part, link.span, owner)
                .map(|scalar| Value::new(scalar, span));
            owner = self.settle(result);
        }
        self.scalar(&owner?)
    }

    fn of(&mut self, part: &'a Expr, word: Span, owner: Lowered<Value>) -> Lowered<Scalar> {
        let (domain, columns) = self.domain_or_columns(part, word, owner.as_ref().ok())?;
        let grid_of = |this: &Self, domain: DomainId| this.model.domains[domain].grid;
        let is_row = |domain| columns.iter().any(|&(table, _)| table == domain);
        let owner = self.narrow(&owner?, |_, domain| is_row(domain));
        if let Some(&column) = columns
            .iter()
            .find(|&&(table, _)| owner.domain() == Some(table))
        {
            return Ok(self.cell(self.scalar(&owner)?, column, Some(part.span)));
        }
        // Otherwise it is found through a grid: the domain's own, or that of a table with such a column.
        let targets = domain
            .map(|domain| (domain, None))
            .into_iter()
            .chain(columns.iter().map(|&column| (column.0, Some(column))));
        let routes: Vec<_> = targets
            .filter_map(|(target, column)| Some((grid_of(self, target)?, target, column)))
            .collect();
        let route = routes
            .iter()
            .find(|route| self.grid_of(&owner) == Some(route.0))
            .or(routes.first());
        let Some(&(grid, target, column)) = route else {
            return Err(self.no_route(part, domain, &columns, &owner));
        };
        let member = self.grid_member(&owner, grid)?;
        let partner = self.partner(member, target);
        Ok(match column {
            Some(column) => self.cell(partner, column, Some(part.span)),
            None => Scalar {
                sort: self.sort_of_part(target),
                ..partner
            },
        })
    }

    pub fn sort_of_part(&self, domain: DomainId) -> Sort {
        if self.has_numbers(domain) {
            Sort::Amount(domain)
        } else {
            Sort::Member(domain)
        }
    }

    /// What the word before `of` can mean.
    fn domain_or_columns(
        &mut self,
        part: &'a Expr,
        word: Span,
        owner: Option<&Value>,
    ) -> Lowered<(Option<DomainId>, Vec<ColumnId>)> {
        if let ExprKind::Name(name) = &part.kind {
            let columns = self.columns_where(|column| column.name.text == name.text);
            let is_undeclared = self.find_exactly(name).is_empty();
            if !columns.is_empty() {
                let domain = if is_undeclared {
                    None
                } else {
                    self.expr(part).ok()
                };
                return Ok((
                    domain.and_then(|value| {
                        if let Shape::Domain(id) = value.shape {
                            Some(id)
                        } else {
                            None
                        }
                    }),
                    columns,
                ));
            }
            if let Some(side) = ["left", "right"]
                .into_iter()
                .find(|side| is_undeclared && name.is_keyword(side))
            {
                let far = if side == "left" { "before" } else { "after" };
                let error = Problem::new(
                    Code::EnglishWording,
                    format!("`{side} of` is written as one word, `{side}_of`"),
                )
                .label(part.span.to(word), "two words")
                .help(format!(
                    "`{side}_of` means immediately {side}; for somewhere {side}, write `{far}`"
                ));
                return Err(error.fix(part.span.to(word), format!("{side}_of")).into());
            }
        }
        let value = self.expr(part)?;
        let Shape::Domain(domain) = value.shape else {
            let error = self.wrong_type(&value, "a domain or a table's column");
            return Err(Fault::from(match (value.form(), owner) {
                (Some(Form::Array(_)), Some(owner)) => {
                    let mended = format!(
                        "{}[{}]",
                        self.text(part.span),
                        self.input.source.quote(owner.span)
                    );
                    error
                        .help(format!("an array's element is written `{mended}`"))
                        .fix(part.span.to(owner.span), mended)
                }
                _ => error.help("write the domain first and the member second, as in `pet of Ann`"),
            }));
        };
        let name = self.model.domains[domain].name.clone();
        Ok((
            Some(domain),
            self.columns_where(|column| column.name.text == name),
        ))
    }

    fn columns_where(&self, wanted: impl Fn(&Column) -> bool) -> Vec<ColumnId> {
        let position = |(&table, columns): (&DomainId, &Vec<_>)| {
            Some((table, columns.iter().position(&wanted)?))
        };
        let mut columns: Vec<ColumnId> = self.tables.iter().filter_map(position).collect();
        columns.sort_unstable();
        columns
    }

    fn no_route(
        &self,
        part: &Expr,
        domain: Option<DomainId>,
        columns: &[ColumnId],
        owner: &Value,
    ) -> Fault {
        match (columns.first(), domain) {
            (Some(&(table, _)), _) => {
                let title = self.domain_title(table);
                let help = format!(
                    "`{}` is a column of {title}; a row comes from a line such as `unknown chosen in {}`",
                    self.text(part.span),
                    title.trim_matches('`')
                );
                self.wrong_type(owner, &format!("a row of {title}"))
                    .help(help)
                    .into()
            }
            (None, Some(domain)) if !self.faults.lost_grid => {
                let message = format!(
                    "nothing is matched with {}, because it is in no grid",
                    self.domain_title(domain)
                );
                Problem::new(Code::NotInGrid, message)
                    .label(part.span, "not in a grid")
                    .help(self.how_to_make_a_grid(domain))
                    .into()
            }
            _ => Fault::Known,
        }
    }

    fn cell(&mut self, row: Scalar, (table, place): ColumnId, written_at: Option<Span>) -> Scalar {
        let (graph, column) = (&mut self.model.graph, &self.tables[&table][place]);
        let expr = match graph.constant(row.expr) {
            Some(row) => graph.number(
                column
                    .cells
                    .get(row as usize)
                    .map_or(0, |&cell| cell as i64),
            ),
            None => {
                let cells = column
                    .cells
                    .iter()
                    .map(|&cell| graph.number(cell as i64))
                    .collect();
                graph.element(row.expr, cells)
            }
        };
        let (domain, declaration) = (column.domain, column.name.span);
        if let Some(span) = written_at {
            self.refer_to(span, declaration, Referent::Domain(domain));
        }
        Scalar {
            sort: self.sort_of_part(domain),
            expr,
            ..row
        }
    }

    /// A table's row as the tuple of its cells. A member of the table's grid stands for its row.
    pub fn row_as_tuple(&mut self, value: &Value) -> Option<Value> {
        let value = self.narrow(value, |this, domain| this.tables.contains_key(&domain));
        let table = value
            .domain()
            .filter(|domain| self.tables.contains_key(domain))
            .or_else(|| {
                let mut tables = self.model.grids[self.grid_of(&value)?]
                    .domains
                    .iter()
                    .filter(|id| self.tables.contains_key(id));
                tables.next().copied().filter(|_| tables.next().is_none())
            })?;
        let row = self.partner(value.scalar()?, table);
        let cells = (0..self.tables[&table].len())
            .map(|place| Value::new(self.cell(row, (table, place), None), value.span));
        Some(Value::new(
            List::of(Form::Tuple, cells.collect::<Vec<_>>()),
            value.span,
        ))
    }
}
