//! Names and members that may not be read as the writer meant them.

use crate::diagnostic::{Code, Problem};
use crate::lower::advice::{Advisor, how_to_order};
use crate::lower::calendar;
use crate::lower::operand::Operand;
use crate::lower::scope::{Declaration, Entity};
use crate::model::{DomainId, Layout, Member, Model};
use crate::prose::same_noun;
use crate::source::Span;
use crate::syntax::tree::Name;
use crate::syntax::{Keyword, Operator, as_amount, written};

/// How many of a domain's names are looked at for digits.
const NAMES_SAMPLED: usize = 8;

pub fn other_case(name: &Name, meant: &Name, declared: Span) -> Problem {
    let meant = written(&meant.text);
    let message = format!("`{}` is read as `{meant}`", written(&name.text));
    Problem::new(Code::OtherCase, message)
        .label(name.span, "differs in upper and lower case")
        .label(declared, "declared here")
        .help("write it as it is declared")
        .fix(name.span, meant)
}

/// A place word is read as `place`, though the file has `declared` a value of that name.
pub fn hidden_name(
    advisor: &Advisor,
    name: &Name,
    word: Keyword,
    place: Member,
    declared: &[Declaration],
) -> Option<Problem> {
    let is_a_value = |entity: &Entity| !entity.is_member() && !matches!(entity, Entity::Domain(_));
    let hidden = declared.iter().find(|found| is_a_value(&found.entity))?;
    let place = advisor.member_text(place);

    let message = format!("after `at`, `{}` means the {word} place", name.text);
    let help =
        format!("put it in quotes to mean what you declared, or write `{place}` for the place");
    let warning = Problem::new(Code::HiddenName, message)
        .label(name.span, format!("read as {place}"))
        .label(hidden.span, "not as this")
        .help(help)
        .fix(name.span, format!("\"{}\"", name.text));
    Some(warning)
}

/// `Ann < Bob` looks as if it were about their places.
pub fn declaration_order(
    advisor: &Advisor,
    left: &Operand,
    operator: Operator,
    right: &Operand,
) -> Option<Problem> {
    let domain = left.named_domain(advisor.model)?;
    if right.domain() != Some(domain) || !left.literal || !right.literal {
        return None;
    }

    let sign = operator.text();
    let message =
        format!("`{sign}` compares the order in which these are declared, not their places");
    let warning = Problem::new(Code::DeclarationOrder, message)
        .label(left.span.to(right.span), "the same in every world")
        .help(how_to_order(advisor, left, operator, right));
    Some(warning)
}

/// `Bob + 1` looks like the place after Bob's, but is whoever is declared after him.
pub fn shifted_member(advisor: &Advisor, member: &Operand, span: Span) -> Option<Problem> {
    let model = advisor.model;
    let domain = member.named_domain(model)?;
    let grid = &model.grids[member.grid(model)?];
    if !member.literal || grid.layout == Layout::Match || domain == grid.axis() {
        return None;
    }

    let axis = advisor.domain_name(grid.axis());
    let text = advisor.quote(member.span);
    let message = "this counts along the order in which members are declared, not their places";
    let warning = Problem::new(Code::DeclarationOrder, message).label(span, "not about places");
    Some(warning.help(format!("for its place, write `{axis} of {text}`")))
}

/// A sum with a seat of a circle in it.
pub fn circle_arithmetic(model: &Model, terms: &[Operand]) -> Option<Problem> {
    let seat = terms
        .iter()
        .filter(|term| term.cycle(model).is_none())
        .find(|term| {
            let grid = term.grid(model).map(|grid| &model.grids[grid]);
            grid.is_some_and(|grid| {
                grid.layout == Layout::Circle && term.domain() == Some(grid.axis())
            })
        })?;

    let message = "arithmetic on places does not wrap around the circle";
    let warning = Problem::new(Code::CircleArithmetic, message)
        .label(seat.span, "the place after the last is not the first")
        .help("`left_of`, `right_of`, `next_to`, `opposite` and `distance(a, b)` do wrap");
    Some(warning)
}

/// A shift along names such as `"$5"`, which look like numbers but have none.
pub fn counting_places(advisor: &Advisor, id: DomainId, span: Span) -> Option<Problem> {
    let help = how_to_number(advisor, id)?;
    let title = advisor.domain_title(id);
    let message = format!("this counts places in {title}, not the numbers in its names");
    let warning = Problem::new(Code::CountsPlaces, message)
        .label(span, "1 here means the next member")
        .label(
            advisor.model.domains[id].span,
            "these members have no numbers",
        )
        .help(help);
    Some(warning)
}

/// `2 days after` along such names. Where their numbers go up by 1, it comes to the same.
pub fn offset_counting_places(
    advisor: &Advisor,
    id: DomainId,
    unit: Option<&Name>,
    span: Span,
) -> Option<Problem> {
    let names = &advisor.model.domains[id].names;
    let numbers: Option<Vec<u64>> = names.iter().map(|it| digits(it).parse().ok()).collect();
    let go_up_by_one =
        numbers.is_some_and(|it| it.is_sorted_by(|a, b| b.checked_sub(*a) == Some(1)));
    let is_in_days = unit.is_none_or(|unit| same_noun(&unit.text, "day"));
    if go_up_by_one && (is_in_days || !calendar::are_dates(names)) {
        return None;
    }

    let help = how_to_number(advisor, id)?;
    let warning = counting_places(advisor, id, span)?;
    Some(warning.help(format!(
        "{help}; or, to count members, write the unit `places`"
    )))
}

/// There is nothing to say unless a name has digits in it.
fn how_to_number(advisor: &Advisor, id: DomainId) -> Option<String> {
    let names = &advisor.model.domains[id].names;
    let mut sample = names.iter().take(NAMES_SAMPLED);
    let name = sample.find(|name| !digits(name).is_empty())?;

    let head = format!("domain {}", advisor.domain_name(id));
    if as_amount(name).is_some() {
        return Some(format!(
            "write the amounts without quotes, as in `{head}: {name}, …`"
        ));
    }
    let number = if calendar::are_dates(names) {
        "its number of days, all from one start"
    } else {
        "its number"
    };
    let numbered = format!("{} = {}", written(name), digits(name));
    Some(format!(
        "give each member {number}, as in `{head}: {numbered}, …`"
    ))
}

fn digits(name: &str) -> String {
    name.chars().filter(char::is_ascii_digit).collect()
}
