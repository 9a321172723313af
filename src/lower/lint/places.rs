//! A `row` or `circle` whose places are not what the puzzle is about.

use super::calendar::has_natural_order;
use super::place_use::{PlaceUse, place_uses};
use crate::diagnostic::{Code, Problem};
use crate::id::Id;
use crate::lower::advice::Advisor;
use crate::lower::scope::Referent;
use crate::model::{DomainId, Grid, Layout};
use crate::prose::joined;

/// `is_counted` says that the writer knows how many solutions there are.
pub fn doubtful_places(advisor: &Advisor, is_counted: bool) -> Vec<Problem> {
    let model = advisor.model;
    // With one domain beside the axis, the places are all that there is to find.
    let could_be_a_match = |grid: &Grid| grid.layout != Layout::Match && grid.domains.len() > 2;
    if !model.grids.iter().any(could_be_a_match) {
        return Vec::new();
    }

    let mut doubtful: Vec<Option<PlaceUse>> = (model.grids.iter().zip(place_uses(model)))
        .map(|(grid, used)| (could_be_a_match(grid) && !used.is_spatial()).then_some(used))
        .collect();
    // One who writes `house of Ann` means there to be houses.
    for reference in advisor.scopes.references() {
        if let Referent::Domain(domain) = reference.referent
            && let Some(id) = model.domains[domain].grid
            && model.grids[id].axis() == domain
            && reference.span > model.grids[id].span
            && !reference.span.overlaps(model.grids[id].span)
        {
            doubtful[id.index()] = None;
        }
    }

    let warning = |(grid, used): (&Grid, Option<PlaceUse>)| {
        let used = used?;
        if used.orders || used.measures {
            return made_up_places(advisor, grid, used);
        }
        (used.pairs && !used.pins && !is_counted).then(|| unused_places(advisor, grid))
    };
    let grids = model.grids.iter().zip(doubtful);
    grids.filter_map(warning).collect()
}

fn unused_places(advisor: &Advisor, grid: &Grid) -> Problem {
    let axis = advisor.domain_name(grid.axis());
    let message = format!("no clue or question says anything about `{axis}`");
    let help = format!(
        "if these only belong together, and stand in no order, write `match`; if they do have \
         places, a clue about `{axis}` is missing"
    );
    Problem::new(Code::UnusedPlaces, message)
        .label(grid.span, "each order of the places is another solution")
        .help(help)
        .fix(grid.span, format!("match {}", listed(advisor, grid, None)))
}

/// The clues order members along an axis that was numbered for the writer, beside a domain that
/// has an order of its own.
fn made_up_places(advisor: &Advisor, grid: &Grid, used: PlaceUse) -> Option<Problem> {
    let domains = &advisor.model.domains;
    if grid.layout != Layout::Row || !domains[grid.axis()].is_made_up {
        return None;
    }
    let mut others = grid.domains[1..].iter().copied();
    let scale = others.find(|&domain| has_natural_order(&domains[domain]))?;
    let is_only_scale = !others.any(|domain| has_natural_order(&domains[domain]));

    let axis = advisor.domain_name(grid.axis());
    let name = advisor.domain_name(scale);
    let row = format!("row {name}: {}", listed(advisor, grid, Some(scale)));
    let message = format!("the clues put things in order of `{axis}`, not of `{name}`");
    let help = format!(
        "if \"before\" and \"after\" are about `{name}`, write `{row}`; if the places are another \
         matter, declare them above, as `domain {axis}: 1..{}`",
        grid.size
    );
    let label = format!("these places have nothing to do with `{name}`");
    let warning = Problem::new(Code::MadeUpPlaces, message)
        .label(grid.span, label)
        .help(help);

    // `at 2` would not survive a change of axis, and a row runs in the order declared.
    let rises = (domains[scale].numbers.iter()).all(|numbers| numbers.iter().is_sorted());
    if is_only_scale && rises && !used.pins {
        return Some(warning.fix(grid.span, row));
    }
    Some(warning)
}

/// The domains after the axis, as they are written in a list.
fn listed(advisor: &Advisor, grid: &Grid, except: Option<DomainId>) -> String {
    let others = grid.domains[1..].iter().filter(|&&id| Some(id) != except);
    joined(others.map(|&id| advisor.domain_name(id)), ", ")
}
