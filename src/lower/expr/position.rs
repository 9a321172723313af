//! Relations between places in a row or a circle.

use crate::diagnostic::{Code, Problem};
use crate::lower::Lowerer;
use crate::lower::fault::{Fault, Lowered};
use crate::lower::names::Entity;
use crate::lower::value::{Scalar, Shape, Sort, Value};
use crate::model::{ExprId, GridId, Layout, Member, Relation};
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind, Link, Name};
use crate::syntax::{Level, Operator, written};

const AXIS_WORDS: [&str; 3] = ["first", "middle", "last"];

pub fn is_axis_word(expr: &Expr) -> bool {
    matches!(&expr.kind, ExprKind::Name(name) if AXIS_WORDS.iter().any(|word| name.is_keyword(word)))
}

impl Lowerer<'_> {
    /// Relates members of a grid. It is false, or for a distance has no meaning, unless they all have values.
    pub fn placed(&mut self, relation: Relation, grid: GridId, members: &[Scalar]) -> ExprId {
        let places: Vec<ExprId> = members.iter().map(|&member| self.place(member)).collect();
        let related = self
            .model
            .graph
            .placed(relation, grid, &self.model.grids[grid], &places);
        if relation == Relation::Distance {
            related
        } else {
            self.test(members, related)
        }
    }

    pub fn position(&mut self, left: &Value, link: &Link, right: &Value) -> Lowered<ExprId> {
        let relation = match link.operator {
            Operator::LeftOf => Relation::LeftOf,
            Operator::RightOf => Relation::RightOf,
            Operator::Before => Relation::Before,
            Operator::After => Relation::After,
            Operator::NextTo => Relation::NextTo,
            _ => Relation::Opposite,
        };
        // Any `is` and `not` come before the word.
        let end = link.span.end();
        let word = Span::new(end - link.operator.text().len(), end);
        self.model.relation_words.insert(word, relation);

        let (grid, members) = self.in_order(
            relation,
            link.operator.text(),
            link.span,
            &[left.clone(), right.clone()],
        )?;
        Ok(self.placed(relation, grid, &members))
    }

    pub fn between(&mut self, values: [Value; 3], word: Span) -> Lowered<ExprId> {
        let (grid, members) = self.in_order(Relation::Between, "between", word, &values)?;
        Ok(self.placed(Relation::Between, grid, &members))
    }

    pub fn distance(&mut self, values: &[Value], word: Span) -> Lowered<Scalar> {
        let (grid, members) = self.in_order(Relation::Distance, "distance", word, values)?;
        let expr = self.placed(Relation::Distance, grid, &members);
        Ok(Scalar {
            sort: Sort::Number,
            expr,
            defined: self.test(&members, ExprId::TRUE),
        })
    }

    /// The values as members of one grid, whose layout gives the relation a meaning.
    fn in_order(
        &mut self,
        relation: Relation,
        word: &str,
        span: Span,
        values: &[Value],
    ) -> Lowered<(GridId, Vec<Scalar>)> {
        let grid = self.shared_grid(values)?;
        self.check_layout(relation, word, span, grid)?;
        Ok((
            grid,
            self.each(values, |this, value| this.grid_member(value, grid))?,
        ))
    }

    fn check_layout(&self, relation: Relation, word: &str, span: Span, id: GridId) -> Lowered<()> {
        let grid = &self.model.grids[id];
        let (why, help) = match (grid.layout, relation) {
            (Layout::Match, _) => {
                let axis = self
                    .numbers_beside(grid.axis())
                    .map_or("place".into(), |axis| written(&self.model.domains[axis].name));
                (
                    "needs places, and a `match` has none",
                    format!(
                        "if they stand in order, declare the grid as `row {axis}: …`; to say that two belong together, use `is`"
                    ),
                )
            }
            (Layout::Circle, Relation::Before | Relation::After | Relation::Between) => (
                "has no meaning in a circle, which has no ends",
                "use `left_of`, `right_of`, `next_to` or `distance(a, b)`, or declare the grid as a `row`".into(),
            ),
            (Layout::Row, Relation::Opposite) => {
                ("has a meaning only in a circle", "declare the grid as a `circle`, or use `distance(a, b)`".into())
            }
            (_, Relation::Opposite) if grid.size % 2 == 1 => (
                "needs a circle with an even number of places",
                format!("for the two farthest places, write `distance(a, b) = {}`", grid.size / 2),
            ),
            _ => return Ok(()),
        };
        let error = Problem::new(Code::NoOrder, format!("`{word}` {why}"))
            .label(span, "here")
            .label(grid.span, "the grid");
        Err(error.help(help).into())
    }

    pub fn at(&mut self, value: &Value, link: &Link, target: &Value) -> Lowered<ExprId> {
        let grid = self.shared_grid(&[value.clone(), target.clone()])?;
        self.check_layout(Relation::Same, "at", link.span, grid)?;
        let member = self.grid_member(value, grid)?;
        let axis = self.model.grids[grid].axis();
        let mut options = Vec::new();
        if let Shape::Range(range) = target.shape {
            if range
                .domain
                .map_or(!self.has_numbers(axis), |domain| domain != axis)
            {
                return Err(self.no_such_place(target, grid));
            }
            for index in 0..self.model.grids[grid].size {
                let place = self.member(Member {
                    domain: axis,
                    index,
                });
                let rank = self.rank(place, target.span)?;
                options.push((self.in_range(range, rank.expr, target.span)?, place));
            }
        } else {
            for item in self.items_or_self(target)? {
                options.push((item.present, self.axis_member(&item.value, grid, link)?));
            }
        }
        let mut truths = Vec::new();
        for (wanted, place) in options
            .into_iter()
            .filter(|&(wanted, _)| wanted != ExprId::FALSE)
        {
            let there = self.placed(Relation::Same, grid, &[member, place]);
            truths.push(self.model.graph.and([wanted, there]));
        }
        Ok(self.model.graph.or(truths))
    }

    fn axis_member(&mut self, value: &Value, grid: GridId, link: &Link) -> Lowered<Scalar> {
        let axis = self.model.grids[grid].axis();
        let value = &self.read_in(value, Some(axis));
        let scalar = self.scalar(value)?;
        if value.domain() == Some(axis) {
            return Ok(scalar);
        }
        if matches!(scalar.sort, Sort::Member(_))
            && self.grid_of(value) == Some(grid)
            && (value.literal || !self.is_numeric(value))
        {
            let error = self
                .wrong_type(value, "a place")
                .help("to say that they are at one place, use `is`");
            let is_whole = value.span == link.right.span && !link.negated;
            return Err(if is_whole {
                error.fix(link.span, "is")
            } else {
                error
            }
            .into());
        }
        if self.has_numbers(axis) && self.is_numeric(value) {
            let member = self.member_with_number(value, axis)?;
            if !value.literal || member.defined != ExprId::FALSE {
                return Ok(member);
            }
        }
        Err(self.no_such_place(value, grid))
    }

    fn no_such_place(&self, value: &Value, grid: GridId) -> Fault {
        let grid = &self.model.grids[grid];
        let message = format!(
            "`{}` is not a place in {}",
            self.text(value.span),
            self.domain_title(grid.axis())
        );
        Problem::new(Code::NoSuchPlace, message)
            .label(value.span, "no such place")
            .label(grid.span, "the grid")
            .help(format!("the places are {}", self.member_list(grid.axis())))
            .into()
    }

    /// Notes which words after an `at` are about the axis of the subjects' grid.
    pub fn mark_axis_words(&mut self, target: &Expr, subjects: &[Value]) {
        let is_place = match &target.kind {
            ExprKind::Chain(_, links) => links[0].operator.level() == Level::Sum,
            kind => matches!(
                kind,
                ExprKind::Bracketed(_)
                    | ExprKind::Set(_)
                    | ExprKind::Range { .. }
                    | ExprKind::Choice(..)
                    | ExprKind::If { .. }
            ),
        };
        if is_place {
            target
                .children()
                .into_iter()
                .for_each(|child| self.mark_axis_words(child, subjects));
        } else if is_axis_word(target) {
            let grid = subjects
                .first()
                .and_then(|_| self.shared_grid(subjects).ok());
            self.axis_words.insert(target.span, grid);
        }
    }

    /// The place that `first`, `middle` or `last` stands for, unless the name means something else here.
    pub fn axis_word(&mut self, name: &Name) -> Option<Lowered<Value>> {
        let word = AXIS_WORDS.into_iter().find(|word| name.is_keyword(word))?;
        let (declared, has_other_case) = (self.find_exactly(name), self.has_other_case(name));
        let mut ordered = self
            .model
            .grids
            .ids()
            .filter(|&grid| self.model.grids[grid].layout != Layout::Match);
        let id = match (
            self.axis_words.get(&name.span),
            declared.first().map(|found| &found.entity),
        ) {
            (_, Some(Entity::Local(_) | Entity::Spoiled)) | (None, Some(_)) => return None,
            (Some(Some(grid)), _) => *grid,
            // The `at` will report what is wrong with its subject.
            (Some(None), _) => {
                return Some(Ok(Value::new(
                    Scalar::new(Sort::Number, ExprId::TRUE),
                    name.span,
                )));
            }
            (None, None) if has_other_case => return None,
            (None, None) => ordered.next().filter(|_| ordered.next().is_none())?,
        };
        let grid = &self.model.grids[id];
        if self.model.domains[grid.axis()]
            .names
            .iter()
            .any(|member| member.eq_ignore_ascii_case(word))
        {
            return None;
        }
        let index = match word {
            "first" => 0,
            "last" => grid.size - 1,
            _ if grid.size % 2 == 1 => grid.size / 2,
            _ => {
                let [left, right] = [grid.size / 2 - 1, grid.size / 2]
                    .map(|index| self.member_text(grid.axis(), index));
                let error = Problem::new(
                    Code::NoSuchPlace,
                    format!("there is no `middle` of {} places", grid.size),
                )
                .label(name.span, "an even number of places has no middle one")
                .help(format!(
                    "for either of the two in the middle, write `at {{{left}, {right}}}`"
                ));
                return Some(Err(error.into()));
            }
        };
        let place = Member {
            domain: grid.axis(),
            index,
        };
        if let Some(hidden) = declared
            .iter()
            .find(|found| !matches!(found.entity, Entity::Member(_) | Entity::Domain(_)))
        {
            let own = self.member_text(place.domain, index);
            self.report(
                Problem::new(
                    Code::HiddenName,
                    format!("after `at`, `{}` means the {word} place", name.text),
                )
                .label(name.span, format!("read as {own}"))
                .label(hidden.span, "not as this")
                .help(format!(
                    "put it in quotes to mean what you declared, or write `{own}` for the place"
                ))
                .fix(name.span, format!("\"{}\"", name.text)),
            );
        }
        Some(Ok(Value::literal(self.member(place), name.span)))
    }
}
