//! `D of m`: a grid member's partner, a shared value, or a column of a table's row.

use super::{evaluate, operands};
use crate::lower::advice::{self, OfMistake};
use crate::lower::builder::{ColumnId, ModelBuilder};
use crate::lower::context::Lowering;
use crate::lower::fault::{Fault, Lowered};
use crate::lower::operand::{Operand, Scalar, Shape, Sort};
use crate::lower::ops;
use crate::lower::scope::Referent;
use crate::model::{DomainId, GridId, Model};
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind, Link};

/// What the word before `of` can mean: a domain, a column of some tables, or both.
struct Attribute {
    domain: Option<DomainId>,
    columns: Vec<ColumnId>,
}

/// A way to an attribute through a grid: to the owner's partner in `target`, and then perhaps to
/// one of its cells.
#[derive(Clone, Copy)]
struct GridRoute {
    grid: GridId,
    target: DomainId,
    column: Option<ColumnId>,
}

pub fn of_chain<'a>(cx: &mut Lowering<'a>, first: &'a Expr, links: &'a [Link]) -> Lowered<Shape> {
    let parts: Vec<&Expr> = operands(first, links).collect();
    let last = parts[links.len()];

    let mut owner = evaluate(cx, last);
    for (part, link) in parts.iter().zip(links).rev() {
        let result = of(cx, part, link.span, owner);
        let span = part.span.to(last.span);
        owner = cx.settle(result).map(|found| Operand::new(found, span));
    }
    Ok(owner?.shape)
}

/// The part is checked even if the owner has failed.
fn of<'a>(
    cx: &mut Lowering<'a>,
    part: &'a Expr,
    word: Span,
    owner: Lowered<Operand>,
) -> Lowered<Shape> {
    let attribute = attribute(cx, part, word, owner.as_ref().ok())?;
    let owner = owner?;

    let shared = attribute
        .domain
        .filter(|&it| cx.builder.model().is_shared(it));
    if let Some(values) = shared {
        if let Some(held) = shared_value(&mut cx.builder, values, &owner)? {
            return Ok(held);
        }
        if attribute.columns.is_empty() {
            return Err(ops::not_a_holder(cx.builder.model(), &owner, values).into());
        }
    }
    matched_value(cx, &attribute, part, &owner).map(Shape::from)
}

/// `drink of Ann`, if the owner holds such values.
fn shared_value(
    builder: &mut ModelBuilder,
    values: DomainId,
    owner: &Operand,
) -> Lowered<Option<Shape>> {
    if let Some(holder) = ops::as_holder(builder, owner, |sharing| sharing.values == values)
        && let Some(domain) = holder.domain()
        && let Some(sharing) = ops::sharing_between(builder.model(), domain, values)
    {
        return ops::holding(builder, sharing, &holder).map(Some);
    }
    Ok(None)
}

/// `pet of Ann`, or `month of birthday`.
fn matched_value(
    cx: &mut Lowering,
    attribute: &Attribute,
    part: &Expr,
    owner: &Operand,
) -> Lowered<Scalar> {
    let owner = ops::narrow(&mut cx.builder, owner, |_, domain| {
        attribute.column_of(domain).is_some()
    });
    if let Some(column) = owner.domain().and_then(|table| attribute.column_of(table)) {
        return Ok(cell(cx, ops::scalar(&owner)?, column, part.span));
    }

    let Some(route) = attribute.route(cx.builder.model(), &owner) else {
        return Err(attribute.out_of_reach(part.span, owner));
    };
    let member = ops::grid_member(&mut cx.builder, &owner, route.grid)?;
    let partner = ops::partner(&mut cx.builder, member, route.target);
    if let Some(column) = route.column {
        return Ok(cell(cx, partner, column, part.span));
    }

    let sort = Sort::looked_up_in(cx.builder.model(), route.target);
    Ok(Scalar { sort, ..partner })
}

fn attribute<'a>(
    cx: &mut Lowering<'a>,
    part: &'a Expr,
    word: Span,
    owner: Option<&Operand>,
) -> Lowered<Attribute> {
    if let ExprKind::Name(name) = &part.kind {
        let columns = cx.builder.tables().columns_named(&name.text);
        let is_declared = cx.scopes.is_declared(name);
        if !columns.is_empty() {
            let mut domain = None;
            if is_declared && let Ok(value) = evaluate(cx, part) {
                domain = value.as_domain();
            }
            return Ok(Attribute { domain, columns });
        }
        if !is_declared && let Some(mistake) = advice::side_in_two_words(name, word) {
            return Err(mistake.into());
        }
    }

    let value = evaluate(cx, part)?;
    let Some(domain) = value.as_domain() else {
        let owner = owner.map(|owner| owner.span);
        let mistake = OfMistake::NotAnAttribute {
            value,
            part: part.span,
            owner,
        };
        return Err(mistake.into());
    };
    let name = &cx.builder.model().domains[domain].name;
    let columns = cx.builder.tables().columns_named(name);
    Ok(Attribute {
        domain: Some(domain),
        columns,
    })
}

impl Attribute {
    fn column_of(&self, table: DomainId) -> Option<ColumnId> {
        self.columns
            .iter()
            .copied()
            .find(|column| column.table == table)
    }

    /// The route through the owner's grid, or else the first that there is.
    fn route(&self, model: &Model, owner: &Operand) -> Option<GridRoute> {
        let route_to = |target: DomainId, column| {
            let grid = model.domains[target].grid?;
            Some(GridRoute {
                grid,
                target,
                column,
            })
        };
        let mut routes = Vec::new();
        routes.extend(self.domain.and_then(|domain| route_to(domain, None)));
        for &column in &self.columns {
            routes.extend(route_to(column.table, Some(column)));
        }

        let own = routes
            .iter()
            .find(|route| owner.grid(model) == Some(route.grid));
        own.or(routes.first()).copied()
    }

    fn out_of_reach(&self, part: Span, owner: Operand) -> Fault {
        match (self.columns.first(), self.domain) {
            (Some(&ColumnId { table, .. }), _) => OfMistake::NotARow { owner, part, table }.into(),
            (None, Some(domain)) => OfMistake::Unmatched(part, domain).into(),
            (None, None) => unreachable!("an attribute is a domain or a column"),
        }
    }
}

fn cell(cx: &mut Lowering, row: Scalar, id: ColumnId, written: Span) -> Scalar {
    let column = cx.builder.tables().column(id);
    let referent = Referent::Domain(column.domain);
    cx.scopes.refer_to(written, column.name.span, referent);
    ops::cell(&mut cx.builder, row, id)
}
