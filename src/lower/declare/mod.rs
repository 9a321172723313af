//! The statements that bring in names.

mod description;
mod domain;
mod grid;
mod letters;
mod members;
mod open;
mod sharing;
mod table;
mod unknown;

use rustc_hash::FxHashMap;

pub use description::description;
pub use domain::domain;
pub use grid::grid;
pub use letters::{keep_cryptarithm, letters};
pub use open::horizon;
pub use sharing::sharing;
pub use table::table;
pub use unknown::unknowns;

use super::advice::{NameMistake, Needed};
use super::context::Lowering;
use super::expr;
use super::fault::Lowered;
use super::scope::Entity;
use crate::model::DomainId;
use crate::syntax::tree::{Definition, Name};

/// `let`. Its body is not looked at until it is used.
pub fn definition<'a>(cx: &mut Lowering<'a>, syntax: &'a Definition) -> Lowered<()> {
    let setting = cx
        .input
        .set
        .iter()
        .rfind(|(name, _)| *name == syntax.name.text);
    let setting = setting.map(|&(_, number)| number);
    let id = cx.scopes.definitions_mut().add(syntax, setting);

    report_repeats(cx, &syntax.parameters);
    cx.declare_from(syntax.body.span.end(), &syntax.name, Entity::Definition(id))
}

/// Reports a name that is twice among one definition's parameters, or one table's columns.
fn report_repeats<'n>(cx: &mut Lowering, names: impl IntoIterator<Item = &'n Name>) {
    let mut seen = FxHashMap::default();
    for name in names {
        if let Some(earlier) = seen.insert(&name.text, name.span) {
            let name = name.clone();
            cx.report(&NameMistake::Repeated { name, earlier });
        }
    }
}

pub fn domain_named(cx: &mut Lowering, name: &Name) -> Lowered<DomainId> {
    let value = expr::name(cx, name)?;
    value
        .as_domain()
        .ok_or_else(|| Needed::Domain.but_found(&value))
}
