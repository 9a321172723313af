//! `unknown`: single unknowns and arrays of them.

use super::domain::Listed;
use crate::id::Id;
use crate::limits;
use crate::lower::Lowerer;
use crate::lower::fault::{Lowered, OrOverflow, too_many};
use crate::lower::names::Entity;
use crate::lower::value::{Form, Keys, List, Scalar, Shape, Sort, Value};
use crate::model::{Bounds, Element, Numbers, Role, Unknown, UnknownId};
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind, Unknowns, Variable};

impl<'a> Lowerer<'a> {
    pub fn unknowns(&mut self, group: &'a Unknowns) -> Lowered<()> {
        let values = self.possible_values(&group.set);
        let values = self.settle(values);
        let declared = self.each(&group.variables, |this, variable| {
            let dimensions = this.each(&variable.dimensions, Self::dimension);
            let result = dimensions
                .and_then(|dimensions| this.add_unknown(variable, dimensions, &values.clone()?));
            result.inspect_err(|_| this.spoil(&variable.name))
        });
        declared.map(|_| ())
    }

    /// A set in braces may bring in new names, as the members of a domain with no name.
    fn possible_values(&mut self, set: &'a Expr) -> Lowered<Keys> {
        if let ExprKind::Set(items) = &set.kind
            && let Some(names) = self.new_names(items)
        {
            let members: Vec<Listed> = names.into_iter().map(Listed::named).collect();
            let domain = self.add_domain(None, set.span, &members);
            return Ok(Keys {
                sort: Sort::Member(domain),
                raws: Numbers::indexes(members.len()),
            });
        }
        let set = self.expr(set)?;
        self.some_keys(&set, "an unknown's set of values")
    }

    fn dimension(&mut self, indexes: &'a Expr) -> Lowered<Keys> {
        let value = self.expr(indexes)?;
        if value.sort() == Some(Sort::Number) {
            let error = self
                .wrong_type(&value, "a set of indexes")
                .help("give the indexes themselves, not how many there are");
            return Err(error.fix(Span::at(indexes.span.start()), "1..").into());
        }
        self.some_keys(&value, "an array's set of indexes")
    }

    fn add_unknown(
        &mut self,
        variable: &Variable,
        dimensions: Vec<Keys>,
        values: &Keys,
    ) -> Lowered<()> {
        let (name, unknown) = (&variable.name, UnknownId::new(self.model.unknowns.len()));
        let span = variable
            .dimensions
            .iter()
            .fold(name.span, |span, dimension| span.to(dimension.span));
        let count = dimensions
            .iter()
            .fold(1, |count: usize, keys| count.saturating_mul(keys.size()));
        self.make_room_for(count, span)?;
        // A variable over a plain range holds the value itself, and any other holds its place in the set.
        let (bounds, is_direct) = match values.raws {
            Numbers::Steps { step: 1, .. } => {
                (values.raws.bounds().expect("the set is not empty"), true)
            }
            _ => (Bounds::indexes(values.size()), false),
        };
        let mut elements = Vec::with_capacity(count);
        for index in 0..count {
            let var = self.model.add_var(bounds, Role::Element { unknown, index });
            let held = self.model.vars[var].expr;
            let value = if is_direct {
                held
            } else {
                self.model.graph.nth(&values.raws, held).or_overflow(span)?
            };
            self.spend(
                if let Numbers::Listed(listed) = &values.raws {
                    listed.len()
                } else {
                    1
                },
                span,
            )?;
            elements.push(Element { var, value });
        }
        let mut scalars = elements
            .iter()
            .map(|element| Value::new(Scalar::new(values.sort, element.value), name.span));
        let printed = |keys: &Keys| {
            keys.raws
                .iter()
                .map(|raw| self.model.value(keys.sort.kind(), raw))
                .collect()
        };
        let printed = dimensions.iter().map(printed).collect();
        let shape: Shape = match dimensions.is_empty() {
            true => {
                scalars
                    .next()
                    .expect("a single unknown has one element")
                    .shape
            }
            false => List::of(Form::Array(dimensions), scalars).into(),
        };
        let kind = values.sort.kind();
        self.model.unknowns.push(Unknown {
            name: name.text.clone(),
            span: name.span,
            dimensions: printed,
            kind,
            elements,
        });
        self.declare(name, Entity::Unknown(unknown, shape))
    }

    pub fn make_room_for(&self, more_vars: usize, span: Span) -> Lowered<()> {
        match more_vars.saturating_add(self.model.vars.len()) {
            total if total > limits::COLLECTION_SIZE => {
                Err(too_many("unknowns", total, limits::COLLECTION_SIZE, span))
            }
            _ => Ok(()),
        }
    }
}
