//! `each guest has a drink`: values that several members may have at once.

use super::domain_named;
use crate::lower::advice::SharingMistake;
use crate::lower::context::Lowering;
use crate::lower::fault::Lowered;
use crate::lower::ops;
use crate::model::DomainId;
use crate::syntax::tree::{Holding, Name};

pub fn sharing(cx: &mut Lowering, holders: &Name, holdings: &[Holding]) -> Lowered<()> {
    let holders = domain_named(cx, &cx.scopes.in_other_number(holders));
    let holders = cx.settle(holders);
    let result = cx.each(holdings, |cx, holding| {
        let values = domain_named(cx, &cx.scopes.in_other_number(&holding.values))?;
        share(cx, holders.clone()?, values, holding)
    });

    // Shared values change what `is` and `of` mean.
    cx.scopes.definitions_mut().clear_cache();
    result.map(|_| ()).inspect_err(|_| cx.reporter.lose_grid())
}

fn share(cx: &mut Lowering, holders: DomainId, values: DomainId, holding: &Holding) -> Lowered<()> {
    let model = cx.builder.model();
    let span = holding.values.span;

    if holders == values {
        return Err(SharingMistake::HoldsItself(span, values).into());
    }
    if model.domains[values].grid.is_some() {
        return Err(SharingMistake::InGrid(span, values).into());
    }
    if let Some(earlier) = ops::sharing_between(model, holders, values) {
        return Err(SharingMistake::Twice(span, earlier).into());
    }
    cx.builder
        .add_sharing([holders, values], holding.is_set, span)
}
