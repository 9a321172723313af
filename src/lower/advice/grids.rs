//! Something that is not a member of the domain or the grid that it should be in.

use super::advisor::LONGEST_LIST;
use super::{Advisor, Mistake, did_you_mean};
use crate::diagnostic::{Code, NearMiss, Problem};
use crate::lower::operand::Operand;
use crate::model::{Domain, DomainId, GridId};
use crate::prose::joined;
use crate::source::Span;
use crate::syntax::{normalize, written};

pub enum GridMistake {
    NotAMember(Span, DomainId),
    NotInGrid(Operand),
    InOtherGrid {
        span: Span,
        domain: DomainId,
        grid: GridId,
    },
    /// In this domain, its grid or its shared values.
    NoSuchNumber(Span, DomainId),
    /// With the domains that it could be in.
    AmbiguousNumber(Operand, Vec<DomainId>),
}

impl Mistake for GridMistake {
    fn word(&self, advisor: &Advisor) -> Option<Problem> {
        Some(match *self {
            Self::NotAMember(span, domain) => not_a_member(advisor, span, domain)?,
            Self::NotInGrid(_) if advisor.damage.lost_grid => return None,
            Self::NotInGrid(ref value) => {
                not_in_grid(advisor, value).label(value.span, "not in a grid")
            }
            Self::InOtherGrid { span, domain, grid } => in_other_grid(advisor, span, domain, grid),
            Self::NoSuchNumber(span, domain) => no_such_number(advisor, span, domain),
            Self::AmbiguousNumber(ref value, ref domains) => {
                ambiguous_number(advisor, value, domains)
            }
        })
    }
}

pub fn not_a_member(advisor: &Advisor, span: Span, domain: DomainId) -> Option<Problem> {
    if advisor.damage.domains.contains(&domain) {
        return None;
    }
    let title = advisor.domain_title(domain);
    let message = format!("`{}` is not a member of {title}", advisor.quote(span));
    let problem = Problem::new(Code::NotAMember, message).label(span, format!("not in {title}"));

    let names = advisor.model.domains[domain]
        .names
        .iter()
        .map(String::as_str);
    Some(
        match NearMiss::of_name(&normalize(&advisor.source[span]), names) {
            Some(near) => did_you_mean(problem, span, &near),
            None => problem.help(format!("its members are {}", advisor.member_list(domain))),
        },
    )
}

fn not_in_grid(advisor: &Advisor, value: &Operand) -> Problem {
    let model = advisor.model;
    let text = advisor.quote(value.span);

    if value.domain().is_some_and(|domain| model.is_shared(domain)) {
        let message = format!("`{text}` has no one place, because any number may have it");
        return Problem::new(Code::NotInGrid, message).help(format!(
            "say how many of those who have it: `every {text}`, `some {text}` or `no {text}`"
        ));
    }
    if let Some(domain) = value.domain()
        && !model.domains[domain].name.is_empty()
    {
        let title = advisor.domain_title(domain);
        let message = format!("`{text}` has no place, because {title} is in no grid");
        return Problem::new(Code::NotInGrid, message).help(how_to_make_a_grid(advisor, domain));
    }

    if value.is_numeric(model) && model.grids.len() > 1 {
        let message = format!("it is not clear which grid `{text}` is in");
        return Problem::new(Code::NotInGrid, message).help("name its domain too, as in `age.25`");
    }

    let found = advisor.describe(value);
    let message = format!("`{text}` is {found}, not a member of a grid");
    Problem::new(Code::NotInGrid, message).help(
        "only members of the domains in a `row`, `circle` or `match` have places; compare numbers \
         with `<` and `=`",
    )
}

pub fn how_to_make_a_grid(advisor: &Advisor, domain: DomainId) -> String {
    let model = advisor.model;
    let size = model.domains[domain].size();
    if let Some(grid) = model.grids.iter().find(|grid| grid.size == size) {
        let title = advisor.domain_title(domain);
        let line = advisor.source.line(grid.span);
        return format!("add {title} to the grid on line {line}");
    }

    let is_peer =
        |other: &&Domain| other.size() == size && other.grid.is_none() && !other.name.is_empty();
    let peers = model.domains.iter().filter(is_peer).take(LONGEST_LIST);
    let peers = joined(peers.map(|peer| written(&peer.name)), ", ");
    format!(
        "above this line, write `match {peers}` if they are only matched one to one, or `row \
         place: {peers}` if they also stand in a row, with `circle` for `row` round a table; if \
         several may have the same one, write as in `each guest has a drink`"
    )
}

fn in_other_grid(advisor: &Advisor, span: Span, domain: DomainId, grid: GridId) -> Problem {
    let text = advisor.quote(span);
    let title = advisor.domain_title(domain);
    let message = format!("`{text}` is in another grid than the rest of this");
    Problem::new(Code::NotInGrid, message)
        .label(span, format!("{title} is in another grid"))
        .label(advisor.model.grids[grid].span, "the rest is in this one")
        .help("list all the domains that belong together in one `row`, `circle` or `match`")
}

fn no_such_number(advisor: &Advisor, span: Span, domain: DomainId) -> Problem {
    let text = advisor.quote(span);
    let Some(grid) = advisor.model.domains[domain].grid else {
        let title = advisor.domain_title(domain);
        let message = format!("no member of {title} can have the value `{text}`");
        return Problem::new(Code::NotAMember, message).label(span, "not a member");
    };
    let message = format!("no member of this grid has the number `{text}`");
    Problem::new(Code::NotAMember, message)
        .label(span, "not a member")
        .label(advisor.model.grids[grid].span, "the grid")
        .help(
            "write it as its domain does: a time of day as `9:30`, and a length of time as one \
             amount, such as `90 minutes`",
        )
}

fn ambiguous_number(advisor: &Advisor, value: &Operand, domains: &[DomainId]) -> Problem {
    let text = advisor.quote(value.span);
    let spelling = |&domain: &DomainId| match advisor.domain_name(domain) {
        name if value.literal => format!("`{name}.{text}`"),
        name => format!("`{name} of …`"),
    };
    let options = joined(domains.iter().map(spelling), " or ");

    let message = format!("`{text}` could be in more than one domain of this grid");
    Problem::new(Code::AmbiguousName, message)
        .label(value.span, "which one?")
        .help(format!("say which, as in {options}"))
}
