//! `row`, `circle` and `match`.

use crate::diagnostic::{Code, Problem};
use crate::limits;
use crate::lower::Lowerer;
use crate::lower::fault::{Fault, Lowered, too_many};
use crate::lower::names::Entity;
use crate::lower::value::Shape;
use crate::model::{Bounds, Domain, DomainId, Grid, Layout, Member, Numbers, Role};
use crate::prose::counted;
use crate::source::Span;
use crate::syntax::tree::{GridShape, Name};

impl Lowerer<'_> {
    pub fn grid(&mut self, shape: &GridShape, names: &[Name], span: Span) -> Lowered<()> {
        let (layout, axis) = match shape {
            GridShape::Row { axis } => (Layout::Row, Some(axis)),
            GridShape::Circle { axis } => (Layout::Circle, Some(axis)),
            GridShape::Match => (Layout::Match, None),
        };
        let result = self
            .grid_domains(axis, names)
            .map(|domains| self.add_grid(layout, domains, span));
        if result.is_err() {
            self.faults.lost_grid = true;
            axis.inspect(|axis| self.spoil(axis));
        }
        result
    }

    /// The axis and the other domains, if they can be matched.
    fn grid_domains(&mut self, axis: Option<&Name>, names: &[Name]) -> Lowered<Vec<DomainId>> {
        let is_domain = |name: &&Name| {
            self.find_exactly(name)
                .iter()
                .any(|found| matches!(found.entity, Entity::Domain(_) | Entity::Spoiled))
        };
        let (old_axis, new_axis) = (axis.filter(is_domain), axis.filter(|axis| !is_domain(axis)));
        let names: Vec<&Name> = old_axis.into_iter().chain(names).collect();
        let mut domains = self.each(&names, |this, name| this.domain_named(name))?;
        self.each(0..names.len(), |this, place| {
            this.check_is_free(&names, &domains, place)
        })?;
        let size = self.common_size(&names, &domains)?;
        if let Some(axis) = new_axis {
            let numbers = Numbers::Steps {
                first: 1,
                step: 1,
                count: size as u64,
            };
            let domain = self.model.domains.push(Domain::new(
                axis.text.clone(),
                axis.span,
                Vec::new(),
                Some(numbers),
            ));
            self.declare(axis, Entity::Domain(domain))?;
            domains.insert(0, domain);
        }
        Ok(domains)
    }

    pub fn domain_named(&mut self, name: &Name) -> Lowered<DomainId> {
        let value = self.name(name)?;
        match value.shape {
            Shape::Domain(domain) => Ok(domain),
            _ => Err(self
                .wrong_type(&value, "a domain")
                .help("a domain is declared as in `domain color: red, green`")
                .into()),
        }
    }

    fn check_is_free(&self, names: &[&Name], domains: &[DomainId], place: usize) -> Lowered<()> {
        let domain = domains[place];
        let twice = domains[..place]
            .iter()
            .position(|&earlier| earlier == domain);
        let (earlier, help) = match (twice, self.model.domains[domain].grid) {
            (Some(earlier), _) => (
                names[earlier].span,
                "list each domain once; the one before the colon is already in the grid",
            ),
            (_, Some(grid)) => (
                self.model.grids[grid].span,
                "a domain can be in only one grid: list all that belong together on one line",
            ),
            _ => return Ok(()),
        };
        let error = Problem::new(
            Code::AlreadyInGrid,
            format!("{} is already in a grid", self.domain_title(domain)),
        );
        Err(error
            .label(names[place].span, "again here")
            .label(earlier, "first here")
            .help(help)
            .into())
    }

    /// The size that most of the domains have. Each that differs is an error.
    fn common_size(&mut self, names: &[&Name], domains: &[DomainId]) -> Lowered<usize> {
        let sizes: Vec<usize> = domains
            .iter()
            .map(|&domain| self.model.domains[domain].size())
            .collect();
        let votes = |place: &usize| sizes.iter().filter(|&&size| size == sizes[*place]).count();
        let usual = (0..sizes.len().min(64))
            .rev()
            .max_by_key(votes)
            .expect("a grid has a domain");
        self.each((0..sizes.len()).filter(|&place| sizes[place] != sizes[usual]), |this, odd| -> Lowered<()> {
            if [odd, usual].iter().any(|&place| this.faults.damaged.contains(&domains[place])) {
                return Err(Fault::Known);
            }
            let [has, others_have] = [odd, usual].map(|place| counted(sizes[place], "member"));
            let (title, other) = (this.domain_title(domains[odd]), this.domain_title(domains[usual]));
            let error = Problem::new(Code::UnevenGrid, format!("{title} has {has}, but {other} has {}", sizes[usual]))
                .label(names[odd].span, has)
                .label(names[usual].span, others_have)
                .help("a grid matches its domains one to one, so they must be of one size: look for a missing member or comma");
            Err(error.into())
        })?;
        if sizes[usual] > limits::GRID_SIZE {
            return Err(too_many(
                "places",
                sizes[usual],
                limits::GRID_SIZE,
                names[usual].span,
            ));
        }
        self.make_room_for(sizes[usual] * sizes.len(), names[usual].span)?;
        Ok(sizes[usual])
    }

    fn add_grid(&mut self, layout: Layout, domains: Vec<DomainId>, span: Span) {
        let size = self.model.domains[domains[0]].size();
        for &domain in &domains[1..] {
            let place = |index| {
                self.model
                    .add_var(Bounds::indexes(size), Role::Place(Member { domain, index }))
            };
            self.model.domains[domain].places = (0..size).map(place).collect();
        }
        let grid = self.model.grids.push(Grid {
            layout,
            span,
            size,
            domains: domains.clone(),
        });
        domains
            .into_iter()
            .for_each(|domain| self.model.domains[domain].grid = Some(grid));
        self.forget_values_of_definitions();
    }
}
