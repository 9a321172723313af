//! Adding the title, domains, grids and unknowns, and going between members and their numbers.

use super::ModelBuilder;
use crate::id::Id;
use crate::limits;
use crate::lower::advice::{Countable, DeclarationMistake, LimitMistake};
use crate::lower::fault::{Lowered, OrOverflow};
use crate::lower::operand::Keys;
use crate::model::{
    Bounds, Domain, DomainId, Element, ExprId, Grid, Layout, Member, Numbers, Overflow, Role,
    Unknown, UnknownId,
};
use crate::source::Span;
use crate::syntax::tree::Name;

impl ModelBuilder<'_> {
    pub fn set_title(&mut self, title: &Name) -> Lowered<()> {
        if self.model.title.is_some() {
            return Err(DeclarationMistake::SecondTitle(title.span).into());
        }
        self.model.title = Some(title.text.clone());
        Ok(())
    }

    /// Adds a domain whose members have no names yet.
    pub fn add_domain(&mut self, name: &str, span: Span, numbers: Option<Numbers>) -> DomainId {
        let domain = Domain::new(name.to_owned(), span, Vec::new(), numbers);
        self.model.domains.push(domain)
    }

    pub fn name_next_member(&mut self, domain: DomainId, text: &str) -> Member {
        let names = &mut self.model.domains[domain].names;
        let index = names.len();
        names.push(text.to_owned());

        if let Ok(number) = text.parse::<i64>()
            && number.to_string() == text
        {
            self.digit_names.entry((domain, number)).or_insert(index);
        }
        Member { domain, index }
    }

    /// The member of a domain that has this number.
    pub fn member_numbered(&self, number: i64, domain: DomainId) -> Option<Member> {
        let numbers = self.model.domains[domain].numbers.as_ref()?;
        let index = numbers.position(number)?;
        Some(Member { domain, index })
    }

    /// The member of a domain whose name is this number's digits, as in `domain size: 8, 10, XL`.
    pub fn member_with_digits(&self, number: i64, domain: DomainId) -> Option<Member> {
        let index = *self.digit_names.get(&(domain, number))?;
        Some(Member { domain, index })
    }

    /// The number of the member with this index, or the index if the domain has no numbers.
    pub fn number_at(&mut self, domain: DomainId, index: ExprId) -> Result<ExprId, Overflow> {
        match &self.model.domains[domain].numbers {
            Some(numbers) => self.model.graph.nth(numbers, index),
            None => Ok(index),
        }
    }

    /// The index of a number in a domain of numbers, and whether it is there at all.
    pub fn index_of_number(
        &mut self,
        domain: DomainId,
        number: ExprId,
    ) -> Result<(ExprId, ExprId), Overflow> {
        let numbers = self.model.domains[domain].numbers.as_ref();
        let numbers = numbers.expect("the domain has numbers");
        self.model.graph.position(numbers, number)
    }

    /// Matches domains of one size. The first is the axis.
    pub fn add_grid(&mut self, layout: Layout, domains: &[DomainId], span: Span) {
        let size = self.model.domains[domains[0]].size();
        for &domain in &domains[1..] {
            for index in 0..size {
                let role = Role::Place(Member { domain, index });
                let place = self.model.add_var(Bounds::indexes(size), role);
                self.model.domains[domain].places.push(place);
            }
        }

        let grid = self.model.grids.push(Grid {
            layout,
            span,
            size,
            domains: domains.to_vec(),
        });
        for &domain in domains {
            self.model.domains[domain].grid = Some(grid);
        }
    }

    pub fn check_room_for_vars(&self, more: usize, span: Span) -> Lowered<()> {
        let total = more.saturating_add(self.model.vars.len());
        if total > limits::COLLECTION_SIZE {
            return Err(LimitMistake::TooMany(Countable::Unknowns, total as u64, span).into());
        }
        Ok(())
    }

    /// Adds an unknown, or an array of them. `span` takes in its dimensions.
    pub fn add_unknown(
        &mut self,
        name: &Name,
        dimensions: &[Keys],
        values: &Keys,
        span: Span,
    ) -> Lowered<UnknownId> {
        let count = dimensions
            .iter()
            .map(Keys::size)
            .fold(1, usize::saturating_mul);
        self.check_room_for_vars(count, span)?;

        let unknown = UnknownId::new(self.model.unknowns.len());
        let mut elements = Vec::with_capacity(count);
        for index in 0..count {
            let role = Role::Element { unknown, index };
            elements.push(self.add_element(role, &values.raws, span)?);
        }

        let printed = |keys: &Keys| {
            let print = |raw| self.model.value(keys.sort.kind(), raw);
            keys.raws.iter().map(print).collect()
        };
        let dimensions = dimensions.iter().map(printed).collect();
        Ok(self.model.unknowns.push(Unknown {
            name: name.text.clone(),
            span: name.span,
            dimensions,
            kind: values.sort.kind(),
            elements,
        }))
    }

    /// A variable over a plain range holds the value itself. Any other holds its place in the set.
    fn add_element(&mut self, role: Role, values: &Numbers, span: Span) -> Lowered<Element> {
        let is_plain_range = matches!(values, Numbers::Steps { step: 1, .. });
        let bounds = if is_plain_range {
            values.bounds().expect("the set is not empty")
        } else {
            Bounds::indexes(values.size() as usize)
        };

        let var = self.model.add_var(bounds, role);
        let mut value = self.model.vars[var].expr;
        if !is_plain_range {
            value = self.model.graph.nth(values, value).or_overflow(span)?;
        }

        let cost = match values {
            Numbers::Listed(listed) => listed.len(),
            Numbers::Steps { .. } => 1,
        };
        self.spend(cost, span)?;
        Ok(Element { var, value })
    }
}
