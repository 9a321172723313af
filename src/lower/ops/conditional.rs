//! Choosing between two operands, as `if … then … else` does.

use super::{alike, contents, or_blank};
use crate::lower::builder::ModelBuilder;
use crate::lower::fault::Lowered;
use crate::lower::operand::{List, ListItem, ListKind, Operand, Scalar, Shape};
use crate::model::ExprId;

pub fn choose(
    builder: &mut ModelBuilder,
    condition: ExprId,
    then: &Operand,
    otherwise: &Operand,
) -> Lowered<Shape> {
    match builder.constant(condition) {
        Some(0) => return Ok(otherwise.shape.clone()),
        Some(_) => return Ok(then.shape.clone()),
        None => {}
    }
    if then.is_collection() && otherwise.is_collection() {
        return choose_list(builder, condition, then, otherwise).map(Shape::from);
    }

    let (sort, scalars) = alike(builder, &[then.clone(), otherwise.clone()])?;
    let graph = builder.graph();
    let expr = graph.choose(condition, scalars[0].expr, scalars[1].expr);
    let defined = graph.choose(condition, scalars[0].defined, scalars[1].defined);
    let is_blank = graph.choose(condition, then.is_blank(), otherwise.is_blank());
    Ok(or_blank(
        Scalar {
            sort,
            expr,
            defined,
        },
        is_blank,
    ))
}

fn choose_list(
    builder: &mut ModelBuilder,
    condition: ExprId,
    then: &Operand,
    otherwise: &Operand,
) -> Lowered<List> {
    let these = contents(builder, then)?;
    let those = contents(builder, otherwise)?;
    let defined = builder
        .graph()
        .choose(condition, these.defined, those.defined);

    if let Some(kind) = then.list_kind().cloned()
        && then.is_sequence()
        && otherwise.is_sequence()
        && !then.is_computed_list()
        && !otherwise.is_computed_list()
        && these.items.len() == those.items.len()
    {
        let items = item_by_item(builder, condition, &these.items, &those.items)?;
        return Ok(List {
            kind,
            items,
            defined,
        });
    }

    // Any others make one list, in which the items of only one of them are present.
    let unmet = builder.graph().not(condition);
    let mut items = Vec::new();
    for (is_chosen, branch) in [(condition, these), (unmet, those)] {
        for item in branch.items {
            let present = builder.graph().and([is_chosen, item.present]);
            items.push(ListItem { present, ..item });
        }
    }
    let kind = if then.is_computed_list() || otherwise.is_computed_list() {
        ListKind::Sequence
    } else {
        ListKind::Generator
    };
    Ok(List {
        kind,
        items,
        defined,
    })
}

fn item_by_item(
    builder: &mut ModelBuilder,
    condition: ExprId,
    these: &[ListItem],
    those: &[ListItem],
) -> Lowered<Vec<ListItem>> {
    let mut items = Vec::new();
    for (this, that) in these.iter().zip(those) {
        let shape = choose(builder, condition, &this.value, &that.value)?;
        let value = Operand::new(shape, this.value.span);
        let graph = builder.graph();
        let present = graph.choose(condition, this.present, that.present);
        items.push(ListItem { present, value });
    }
    Ok(items)
}
