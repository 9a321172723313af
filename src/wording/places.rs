//! Recognising grid members in core expressions, where only their places are left.

use crate::model::{Comparison, DomainId, ExprId, GridId, Member, Model, Node, Relation, Role};

/// The grid in which an expression is a member's place.
fn grid_of(model: &Model, place: ExprId) -> Option<GridId> {
    let Node::Var(var) = model.graph[place] else {
        return None;
    };
    let Role::Place(member) = model.vars[var].role else {
        return None;
    };
    model.domains[member.domain].grid
}

/// The member whose place in a grid an expression is. A number is the place of a member of the axis.
pub(super) fn as_member(model: &Model, grid: GridId, place: ExprId) -> Option<Member> {
    match model.graph[place] {
        Node::Var(var) => match model.vars[var].role {
            Role::Place(member) if model.domains[member.domain].grid == Some(grid) => Some(member),
            _ => None,
        },
        Node::Const(_) => member_at(model, model.grids[grid].axis(), place),
        _ => None,
    }
}

/// The members of one grid whose places some expressions are.
pub fn as_members(model: &Model, places: &[ExprId]) -> Option<Vec<Member>> {
    let grid = places.iter().find_map(|&place| grid_of(model, place))?;
    places
        .iter()
        .map(|&place| as_member(model, grid, place))
        .collect()
}

fn member_at(model: &Model, domain: DomainId, index: ExprId) -> Option<Member> {
    let index = usize::try_from(model.graph.constant(index)?).ok()?;
    (index < model.domains[domain].size()).then_some(Member { domain, index })
}

/// The domain and the member, if an expression is the index of `domain of member`.
pub fn as_partner(model: &Model, expr: ExprId) -> Option<(DomainId, Member)> {
    let Node::IndexOf { value, items } = &model.graph[expr] else {
        let grid = grid_of(model, expr)?;
        return Some((model.grids[grid].axis(), as_member(model, grid, expr)?));
    };
    let grid = grid_of(model, items[0])?;
    let domain = as_member(model, grid, items[0])?.domain;
    let places = model.domains[domain]
        .places
        .iter()
        .map(|&var| model.vars[var].expr);
    places
        .eq(items.iter().copied())
        .then_some((domain, as_member(model, grid, *value)?))
}

/// The two members, if an expression says that they go together.
pub fn as_pair(model: &Model, expr: ExprId) -> Option<(Member, Member)> {
    let (grid, left, right) = match model.graph[expr] {
        Node::Placed {
            relation: Relation::Same,
            grid,
            ref places,
            ..
        } => (Some(grid), places[0], places[1]),
        Node::Compare(Comparison::Equal, left, right) => {
            (grid_of(model, left).or(grid_of(model, right)), left, right)
        }
        _ => return None,
    };
    let by_places = || {
        Some((
            as_member(model, grid?, left)?,
            as_member(model, grid?, right)?,
        ))
    };
    let by_partner = |(partner, index)| {
        let (domain, member) = as_partner(model, partner)?;
        Some((member, member_at(model, domain, index)?))
    };
    by_places().or_else(|| {
        [(left, right), (right, left)]
            .into_iter()
            .find_map(by_partner)
    })
}
