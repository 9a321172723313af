//! Members: choosing among those that share a name, numbers that stand for them, and their places in a grid.

use crate::diagnostic::{Code, Problem};
use crate::lower::Lowerer;
use crate::lower::fault::{Fault, Lowered, OrOverflow};
use crate::lower::value::{Scalar, Shape, Sort, Value};
use crate::model::{DomainId, ExprId, GridId, Member, Node, Role};
use crate::syntax::written;

impl Lowerer<'_> {
    pub fn member(&mut self, member: Member) -> Scalar {
        Scalar::new(
            Sort::Member(member.domain),
            self.model.graph.number(member.index as i64),
        )
    }

    /// The members of these domains that have a number.
    pub fn members_numbered(
        &self,
        number: i64,
        domains: impl IntoIterator<Item = DomainId>,
    ) -> Vec<Member> {
        let index = |domain: DomainId| {
            self.model.domains[domain]
                .numbers
                .as_ref()?
                .position(number)
        };
        domains
            .into_iter()
            .filter_map(|domain| {
                Some(Member {
                    domain,
                    index: index(domain)?,
                })
            })
            .collect()
    }

    /// The members of a grid that a literal number could stand for.
    pub fn grid_members_numbered(&self, number: i64, grid: GridId) -> Vec<Member> {
        let domains = self.model.grids[grid].domains.iter().copied();
        match self.members_numbered(number, domains.clone()) {
            none if none.is_empty() => domains
                .filter_map(|domain| Some(self.member_named(&number.to_string(), domain)?.0))
                .collect(),
            members => members,
        }
    }

    pub fn literal_number(&self, value: &Value) -> Option<i64> {
        let scalar = value
            .scalar()
            .filter(|scalar| value.literal && scalar.sort == Sort::Number)?;
        self.model.graph.constant(scalar.expr)
    }

    /// Resolves a shared name, if just one of its domains fits.
    pub fn narrow(&mut self, value: &Value, fits: impl Fn(&Self, DomainId) -> bool) -> Value {
        let Shape::Ambiguous(members) = &value.shape else {
            return value.clone();
        };
        let mut fitting = members.iter().filter(|member| fits(self, member.domain));
        let (Some(&member), None) = (fitting.next(), fitting.next()) else {
            return value.clone();
        };
        let name = &self.model.domains[member.domain].names[member.index];
        if let Some(declaration) = self
            .member_named(name, member.domain)
            .filter(|_| value.literal)
            .map(|found| found.1.clone())
        {
            self.refer(value.span, &declaration);
        }
        value.read_as(self.member(member))
    }

    /// Reads a shared name, or a number that is some member's name, as a member of `domain` if it can be one.
    pub fn read_in(&mut self, value: &Value, domain: Option<DomainId>) -> Value {
        let Some(domain) = domain else {
            return value.clone();
        };
        let number = self
            .literal_number(value)
            .filter(|_| !self.has_numbers(domain));
        match number.and_then(|number| Some(self.member_named(&number.to_string(), domain)?.0)) {
            Some(member) => value.read_as(self.member(member)),
            None => self.narrow(value, |_, candidate| candidate == domain),
        }
    }

    /// The member of a domain of numbers that has this number.
    pub fn member_with_number(&mut self, value: &Value, domain: DomainId) -> Lowered<Scalar> {
        let number = self.number(value)?;
        let numbers = self.model.domains[domain]
            .numbers
            .as_ref()
            .expect("the domain has numbers");
        let (expr, is_held) = self
            .model
            .graph
            .position(numbers, number.expr)
            .or_overflow(value.span)?;
        Ok(self.guarded(
            Scalar {
                sort: Sort::Member(domain),
                expr,
                ..number
            },
            is_held,
        ))
    }

    pub fn grid_of(&self, value: &Value) -> Option<GridId> {
        self.model.domains[value.domain()?].grid
    }

    /// The grid that a relation between these values is about.
    pub fn shared_grid(&self, values: &[Value]) -> Lowered<GridId> {
        if let Some(named) = values
            .iter()
            .find(|value| self.named_domain(value).is_some())
        {
            return self.grid_of(named).ok_or_else(|| self.not_in_a_grid(named));
        }
        let of_sort = |wanted: fn(Sort) -> bool| {
            values
                .iter()
                .filter(|value| value.sort().is_some_and(wanted))
                .find_map(|value| self.grid_of(value))
        };
        let only = (self.model.grids.len() == 1)
            .then(|| self.model.grids.ids().next())
            .flatten();
        let grid = of_sort(|sort| matches!(sort, Sort::Member(_)))
            .or(only)
            .or_else(|| of_sort(|_| true));
        grid.ok_or_else(|| {
            self.scalar(&values[0])
                .err()
                .unwrap_or_else(|| self.not_in_a_grid(&values[0]))
        })
    }

    pub fn not_in_a_grid(&self, value: &Value) -> Fault {
        if self.faults.lost_grid {
            return Fault::Known;
        }
        let text = self.text(value.span);
        let error = match value.domain().filter(|&domain| !self.model.domains[domain].name.is_empty()) {
            Some(domain) => {
                Problem::new(Code::NotInGrid, format!("`{text}` has no place, because {} is in no grid", self.domain_title(domain)))
                    .help(self.how_to_make_a_grid(domain))
            }
            None if self.is_numeric(value) && self.model.grids.len() > 1 => {
                Problem::new(Code::NotInGrid, format!("it is not clear which grid `{text}` is in"))
                    .help("name its domain too, as in `age.25`")
            }
            None => Problem::new(Code::NotInGrid, format!("`{text}` is {}, not a member of a grid", self.describe(value)))
                .help("only members of the domains in a `row`, `circle` or `match` have places; compare numbers with `<` and `=`"),
        };
        error.label(value.span, "not in a grid").into()
    }

    pub fn how_to_make_a_grid(&self, domain: DomainId) -> String {
        let size = self.model.domains[domain].size();
        let peers =
            self.model.domains.iter().filter(|other| {
                other.size() == size && other.grid.is_none() && !other.name.is_empty()
            });
        let peers = peers
            .take(8)
            .map(|other| written(&other.name))
            .collect::<Vec<_>>()
            .join(", ");
        match self.model.grids.iter().find(|grid| grid.size == size) {
            Some(grid) => {
                format!(
                    "add {} to the grid on line {}",
                    self.domain_title(domain),
                    self.input.source.line(grid.span)
                )
            }
            None => {
                format!(
                    "above this line, write `row place: {peers}`, or `match {peers}` if they stand in no order"
                )
            }
        }
    }

    /// A value as a member of one of a grid's domains. A number may stand for one.
    pub fn grid_member(&mut self, value: &Value, grid: GridId) -> Lowered<Scalar> {
        let value = &self.narrow(value, |this, domain| {
            this.model.domains[domain].grid == Some(grid)
        });
        let scalar = self.scalar(value)?;
        match scalar.sort.domain() {
            Some(domain) if self.grid_of(value) == Some(grid) => Ok(Scalar {
                sort: Sort::Member(domain),
                ..scalar
            }),
            _ if self.is_numeric(value) && !(value.literal && self.grid_of(value).is_some()) => {
                self.number_in_grid(value, grid)
            }
            Some(domain) if self.grid_of(value).is_some() => {
                let message = format!(
                    "`{}` is in another grid than the rest of this",
                    self.text(value.span)
                );
                let error = Problem::new(Code::NotInGrid, message)
                    .label(value.span, format!("{} is in another grid", self.domain_title(domain)))
                    .label(self.model.grids[grid].span, "the rest is in this one")
                    .help("list all the domains that belong together in one `row`, `circle` or `match`");
                Err(error.into())
            }
            _ => Err(self.not_in_a_grid(value)),
        }
    }

    fn number_in_grid(&mut self, value: &Value, grid: GridId) -> Lowered<Scalar> {
        let (text, all) = (self.text(value.span), &self.model.grids[grid].domains);
        let numeric: Vec<DomainId> = all
            .iter()
            .copied()
            .filter(|&domain| self.has_numbers(domain))
            .collect();
        let holders = self
            .literal_number(value)
            .map(|number| self.grid_members_numbered(number, grid));
        let choices = match (holders.as_deref(), &numeric[..]) {
            (Some(&[only]), _) => return Ok(self.member(only)),
            (None, &[only]) => return self.member_with_number(value, only),
            (Some([]), &[only]) => return Err(self.not_a_member(value.span, only)),
            (Some([]), _) | (None, []) => {
                let error = Problem::new(
                    Code::NotAMember,
                    format!("no member of this grid has the number `{text}`"),
                );
                return Err(error
                    .label(value.span, "not a member")
                    .label(self.model.grids[grid].span, "the grid")
                    .into());
            }
            (Some(members), _) => members.iter().map(|member| member.domain).collect(),
            (None, _) => numeric,
        };
        let spelling = |&domain: &DomainId| match written(&self.model.domains[domain].name) {
            domain if value.literal => format!("`{domain}.{text}`"),
            domain => format!("`{domain} of …`"),
        };
        let error = Problem::new(
            Code::AmbiguousName,
            format!("`{text}` could be in more than one domain of this grid"),
        )
        .label(value.span, "which one?")
        .help(format!(
            "say which, as in {}",
            choices
                .iter()
                .map(spelling)
                .collect::<Vec<_>>()
                .join(" or ")
        ));
        Err(error.into())
    }

    /// The same as [`Self::as_fellow_members`] for the two sides of an `is`, of which the first has `count` values.
    /// A shared name on the first side is read by the domains on the other.
    pub fn as_two_sides(&mut self, values: &mut [Value], count: usize) -> Lowered<()> {
        let (first, other) = values.split_at_mut(count);
        for value in first {
            *value = self.narrow(value, |_, domain| {
                other.iter().any(|other| other.domain() == Some(domain))
            });
        }
        self.as_fellow_members(values)
    }

    /// If any of these is a named member of a grid, takes the numbers among them as members of that grid too.
    pub fn as_fellow_members(&mut self, values: &mut [Value]) -> Lowered<()> {
        let mut named = values
            .iter()
            .filter(|value| self.named_domain(value).is_some());
        let Some(grid) = named.find_map(|value| self.grid_of(value)) else {
            return Ok(());
        };
        for value in values {
            if self.is_numeric(value) {
                *value = value.read_as(self.grid_member(value, grid)?);
            }
        }
        Ok(())
    }

    /// The places of a domain's members, in order. Empty for an axis.
    fn places(&self, domain: DomainId) -> Vec<ExprId> {
        self.model.domains[domain]
            .places
            .iter()
            .map(|&var| self.model.vars[var].expr)
            .collect()
    }

    /// Where a member of a grid is, from 0.
    pub fn place(&mut self, member: Scalar) -> ExprId {
        let domain = member.sort.domain().expect("a member has a domain");
        let vars = &self.model.domains[domain].places;
        match self.model.graph.constant(member.expr) {
            _ if vars.is_empty() => member.expr,
            Some(index) => self.model.vars[*vars.get(index as usize).unwrap_or(&vars[0])].expr,
            None => self
                .place_looked_at(member)
                .unwrap_or_else(|| self.model.graph.element(member.expr, self.places(domain))),
        }
    }

    /// For `D of m`, the place of m, which is also its own.
    pub fn place_looked_at(&self, member: Scalar) -> Option<ExprId> {
        let domain = &self.model.domains[member.sort.domain()?];
        match (&self.model.graph[member.expr], domain.places.first()) {
            (Node::IndexOf { value, items }, Some(&first))
                if items[0] == self.model.vars[first].expr =>
            {
                Some(*value)
            }
            (&Node::Var(var), None) if domain.grid.is_some() => {
                matches!(self.model.vars[var].role, Role::Place(_)).then_some(member.expr)
            }
            _ => None,
        }
    }

    /// The member of `domain` that is matched with a member of its grid.
    pub fn partner(&mut self, member: Scalar, domain: DomainId) -> Scalar {
        if member.sort.domain() == Some(domain) {
            return member;
        }
        let (place, places) = (self.place(member), self.places(domain));
        let expr = if places.is_empty() {
            place
        } else {
            self.model.graph.index_of(place, places)
        };
        Scalar {
            sort: Sort::Member(domain),
            expr,
            ..member
        }
    }
}
