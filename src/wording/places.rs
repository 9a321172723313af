//! Between the members of a grid and core expressions, in which only their places are left.

use crate::model::{
    Comparison, DomainId, ExprId, Graph, GridId, Layout, Member, Model, Node, Relation, Role,
};

/// Whether a member is a place in a row or a circle.
pub fn is_position(model: &Model, member: Member) -> bool {
    let Some(grid) = model.domains[member.domain].grid else {
        return false;
    };
    let grid = &model.grids[grid];
    grid.layout != Layout::Match && grid.axis() == member.domain
}

/// A member's place, in a graph that extends the model's. On the axis it is a constant.
pub fn place_expr(model: &Model, graph: &mut Graph, member: Member) -> ExprId {
    match model.domains[member.domain].places.get(member.index) {
        Some(&var) => model.vars[var].expr,
        None => graph.number(member.index as i64),
    }
}

/// The members of one grid whose places some expressions are.
pub fn as_members(model: &Model, places: &[ExprId]) -> Option<Vec<Member>> {
    let grid = places.iter().find_map(|&place| grid_of(model, place))?;
    as_members_of(model, grid, places)
}

pub(super) fn as_members_of(model: &Model, grid: GridId, places: &[ExprId]) -> Option<Vec<Member>> {
    let member = |&place| as_member(model, grid, place);
    places.iter().map(member).collect()
}

/// The domain and the member, if an expression is the index of `domain of member`.
pub fn as_partner(model: &Model, expr: ExprId) -> Option<(DomainId, Member)> {
    let Node::IndexOf { value, items } = &model.graph[expr] else {
        // A member's place is the index of its partner on the axis.
        let grid = grid_of(model, expr)?;
        let member = as_member(model, grid, expr)?;
        return Some((model.grids[grid].axis(), member));
    };

    let grid = grid_of(model, items[0])?;
    let domain = as_member(model, grid, items[0])?.domain;
    let member = as_member(model, grid, *value)?;

    let vars = &model.domains[domain].places;
    let places = vars.iter().map(|&var| &model.vars[var].expr);
    places.eq(items.iter()).then_some((domain, member))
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
            let grid = grid_of(model, left).or(grid_of(model, right));
            (grid, left, right)
        }
        _ => return None,
    };

    if let Some(grid) = grid
        && let Some(one) = as_member(model, grid, left)
        && let Some(other) = as_member(model, grid, right)
    {
        return Some((one, other));
    }
    pair_by_partner(model, left, right).or_else(|| pair_by_partner(model, right, left))
}

/// The two members of an equation such as `pet of Ann = cat`.
fn pair_by_partner(model: &Model, partner: ExprId, index: ExprId) -> Option<(Member, Member)> {
    let (domain, member) = as_partner(model, partner)?;
    Some((member, member_at(model, domain, index)?))
}

/// The member whose place in a grid an expression is. A constant is a member of the axis.
fn as_member(model: &Model, grid: GridId, place: ExprId) -> Option<Member> {
    match placed_member(model, place) {
        Some(member) => (model.domains[member.domain].grid == Some(grid)).then_some(member),
        None => member_at(model, model.grids[grid].axis(), place),
    }
}

/// The grid in which an expression is the variable for a member's place.
fn grid_of(model: &Model, place: ExprId) -> Option<GridId> {
    let member = placed_member(model, place)?;
    model.domains[member.domain].grid
}

/// The member, if an expression is the variable for its place.
fn placed_member(model: &Model, expr: ExprId) -> Option<Member> {
    match model.graph[expr] {
        Node::Var(var) if let Role::Place(member) = model.vars[var].role => Some(member),
        _ => None,
    }
}

/// The member of a domain at an index that is a constant.
fn member_at(model: &Model, domain: DomainId, index: ExprId) -> Option<Member> {
    let index = usize::try_from(model.graph.constant(index)?).ok()?;
    (index < model.domains[domain].size()).then_some(Member { domain, index })
}
