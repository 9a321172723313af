//! Where the members of a row or a circle are.

use super::TreeReader;
use super::noun::choice_among;
use super::phrase::Phrase;
use super::verb::Verb;
use crate::lower::Referent;
use crate::model::{GridId, Layout};
use crate::prose::plural;
use crate::syntax::Operator;
use crate::syntax::tree::{Expr, ExprKind, Link};

/// Domains whose members are adjectives, so that `green` is "the green house".
const ADJECTIVES: [&str; 2] = ["color", "colour"];
/// Places that are not things, and so take no adjective.
const BARE_PLACES: [&str; 5] = ["place", "position", "rank", "order", "spot"];

impl TreeReader<'_> {
    pub(super) fn is_circle(&self, grid: Option<GridId>) -> bool {
        grid.is_some_and(|grid| self.model.grids[grid].layout == Layout::Circle)
    }

    pub(super) fn subject(&self, grid: Option<GridId>, left: &Expr, link: &Link) -> Phrase {
        let is_of_places = !matches!(link.operator, Operator::Is | Operator::In | Operator::At);
        match self.described_place(grid, left) {
            Some((adjective, place)) if is_of_places && link.offset.is_none() => {
                Phrase::tight(format!("the {adjective} {place}"))
            }
            _ => self.member(grid, left),
        }
    }

    /// The verb and the object of a relation such as `at` or `left_of`.
    pub(super) fn placement(
        &self,
        grid: Option<GridId>,
        left: &Expr,
        link: &Link,
        holds: bool,
    ) -> (Verb, Phrase) {
        if link.operator == Operator::At {
            return (Verb::be("at"), self.places(grid, &link.right));
        }
        // Places of the writer's own, such as days, come before and after each other.
        let own_axis = grid.filter(|&grid| !self.glossary.has_made_up_places(grid));
        let own_axis = own_axis.map(|grid| self.member_word(self.model.grids[grid].axis()));
        let [earlier, later] = match own_axis {
            Some(_) => ["before", "after"],
            None => ["left of", "right of"],
        };
        let somewhere = if holds { "somewhere" } else { "anywhere" };
        let position = match link.operator {
            Operator::LeftOf => format!("immediately {earlier}"),
            Operator::RightOf => format!("immediately {later}"),
            Operator::Before => format!("{somewhere} {earlier}"),
            Operator::After => format!("{somewhere} {later}"),
            Operator::Between => format!("{somewhere} between"),
            Operator::NextTo => "next to".to_owned(),
            _ => "opposite".to_owned(),
        };

        let mut object = self.neighbour(grid, left, &link.right);
        if let Some(axis) = own_axis {
            object = object.followed_by(format!(" by {axis}"));
        }
        let remark = match link.operator {
            Operator::Between => ", in either order",
            Operator::LeftOf | Operator::RightOf if self.is_circle(grid) => ", round the circle",
            _ => return (Verb::be(position), object),
        };
        (Verb::be(position), object.with_remark(remark))
    }

    fn neighbour(&self, grid: Option<GridId>, left: &Expr, right: &Expr) -> Phrase {
        match [left, right].map(|side| self.described_place(grid, side)) {
            [Some(_), Some((adjective, _))] => Phrase::tight(format!("the {adjective} one")),
            [None, Some((adjective, place))] => Phrase::tight(format!("the {adjective} {place}")),
            [_, None] => self.object(grid, right),
        }
    }

    /// "green" and "house", if a member can be said to describe its place.
    fn described_place(&self, grid: Option<GridId>, expr: &Expr) -> Option<(String, &str)> {
        let grid = grid.filter(|&grid| self.glossary.has_made_up_places(grid))?;
        let ExprKind::Name(name) = &expr.kind else {
            return None;
        };
        let Referent::Member(member) = self.glossary.referent(name)? else {
            return None;
        };
        if self.glossary.wording.words_for(member.domain).is_some() {
            return None;
        }
        let place = self.member_word(self.model.grids[grid].axis());
        let describes =
            ADJECTIVES.contains(&self.member_word(member.domain)) && !BARE_PLACES.contains(&place);
        describes.then(|| (name.text.clone(), place))
    }

    /// What follows `at`, where a number is always a place.
    fn places(&self, grid: Option<GridId>, target: &Expr) -> Phrase {
        let axis = grid.map_or("place", |grid| {
            self.member_word(self.model.grids[grid].axis())
        });
        let each = |places: &[Expr]| Vec::from_iter(places.iter().map(|it| self.places(grid, it)));
        match &target.unbracketed().kind {
            ExprKind::Amount(_) => self.noun(target),
            ExprKind::Choice(choice, places) => choice_among(*choice, each(places)),
            ExprKind::Set(places) => Phrase::list(each(places), "or"),
            ExprKind::Range { low, high, step } => {
                let range = self.range(low, high, step.as_deref());
                range.after(format!("one of the {}", plural(axis)))
            }
            _ if self.is_collection(target) => self.noun(target).after("one of"),
            _ if self.glossary.guesses.of(target).is_number() => {
                self.noun(target).operand().after(axis)
            }
            _ => self.member(grid, target),
        }
    }
}
