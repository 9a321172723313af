//! Adding the title, domains, grids and unknowns, and going between members and their numbers.

use super::ModelBuilder;
use crate::amount::Measure;
use crate::id::Id;
use crate::limits;
use crate::lower::advice::{Countable, DeclarationMistake, LimitMistake};
use crate::lower::fault::{Lowered, OrOverflow};
use crate::lower::operand::Keys;
use crate::model::{
    Bounds, Domain, DomainId, DomainPhrases, Element, ExprId, FactPiece, Grid, Layout, Member,
    Numbers, Overflow, Role, Sharing, Unknown, UnknownId,
};
use crate::source::Span;
use crate::syntax::as_amount;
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
    pub fn add_domain(&mut self, domain: Domain) -> DomainId {
        self.model.domains.push(domain)
    }

    pub fn describe(&mut self, domain: DomainId, phrasing: DomainPhrases) {
        self.model.domains[domain].phrasing = Some(phrasing);
    }

    pub fn name_next_member(&mut self, domain: DomainId, text: &str) -> Member {
        let names = &mut self.model.domains[domain].names;
        let index = names.len();
        names.push(text.to_owned());

        let whole = text.parse::<i64>().ok().filter(|it| it.to_string() == text);
        let amount = as_amount(text).filter(|amount| amount.as_plain_whole().is_none());
        if let Some(number) = whole.map(Measure::from).or(amount) {
            let number = number.without_style();
            self.digit_names.entry((domain, number)).or_insert(index);
        }
        Member { domain, index }
    }

    /// The member of a domain that has this number.
    pub fn member_numbered(&self, number: Measure, domain: DomainId) -> Option<Member> {
        let index = self.model.domains[domain].position(number)?;
        Some(Member { domain, index })
    }

    /// The member of a domain whose name is this number's digits, as in `domain size: 8, 10, XL`.
    pub fn member_with_digits(&self, number: Measure, domain: DomainId) -> Option<Member> {
        let index = *self.digit_names.get(&(domain, number.without_style()))?;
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
        (name, declared): (&str, Span),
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
            name: name.to_owned(),
            span: declared,
            dimensions,
            kind: values.sort.kind(),
            elements,
        }))
    }

    /// Adds an unknown for a letter of a cryptarithm.
    pub fn add_letter(&mut self, letter: &Name, digits: &Keys) -> Lowered<UnknownId> {
        let id = self.add_unknown((&letter.text, letter.span), &[], digits, letter.span)?;
        self.model.cryptarithms.letters.push(id);
        Ok(id)
    }

    pub fn add_cryptarithm(&mut self, fact: Vec<FactPiece>) {
        self.model.cryptarithms.facts.push(fact);
    }

    /// Gives each of the holders one of the values, or any set of them.
    pub fn add_sharing(
        &mut self,
        [holders, values]: [DomainId; 2],
        is_set: bool,
        span: Span,
    ) -> Lowered<()> {
        let name = self.model.domains[values].name.clone();
        let [who, what] = [holders, values].map(|domain| Keys::members_of(&self.model, domain));
        let unknown = if is_set {
            self.add_unknown((&name, span), &[who, what], &Keys::truths(), span)?
        } else {
            self.add_unknown((&name, span), &[who], &what, span)?
        };

        self.model.sharings.push(Sharing {
            holders,
            values,
            is_set,
            unknown,
        });
        Ok(())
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
