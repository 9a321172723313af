//! Words for a domain that is not described, from its name and the look of its members. Where those
//! tell nothing, the words are ones that suit anything: "has the city Paris".

use super::DomainWords;
use crate::amount::Unit;
use crate::model::{Domain, DomainId, Grid, Layout, Model, PhraseTemplate};
use crate::prose::same_noun;

const PEOPLE: [&str; 22] = [
    "name",
    "person",
    "child",
    "kid",
    "boy",
    "girl",
    "man",
    "woman",
    "friend",
    "guest",
    "student",
    "pupil",
    "player",
    "runner",
    "owner",
    "buyer",
    "customer",
    "tenant",
    "neighbour",
    "neighbor",
    "suspect",
    "who",
];
const DAYS: [&str; 3] = ["day", "weekday", "date"];

const COLOURS: [&str; 11] = [
    "black", "blue", "brown", "gray", "green", "grey", "pink", "purple", "red", "white", "yellow",
];
const PRICES: [&str; 5] = ["price", "cost", "fare", "fee", "bill"];

/// What comes before a named member, in the domains that are called so.
const VERBS: [(&[&str], &str); 7] = [
    (
        &["nationality", "job", "profession", "occupation"],
        "is the ",
    ),
    (&["drink"], "drinks "),
    (&["smoke", "cigarette"], "smokes "),
    (&["sport", "game"], "plays "),
    (&["instrument"], "plays the "),
    (&["language"], "speaks "),
    (&DAYS, "is on "),
];

/// Domains whose members, though in lower case, are not things that one can have.
const QUALITIES: [&str; 16] = [
    "color",
    "colour",
    "size",
    "flavor",
    "flavour",
    "style",
    "type",
    "kind",
    "material",
    "hobby",
    "subject",
    "activity",
    "mood",
    "season",
    "direction",
    "rank",
];

pub fn words(model: &Model, id: DomainId) -> DomainWords {
    let domain = &model.domains[id];
    let grid = domain.grid.map(|grid| &model.grids[grid]);
    let grid = grid.expect("outside a grid, only a domain that is described has words");
    let name = domain.name.replace('_', " ");
    let is_axis = grid.layout != Layout::Match && grid.axis() == id;
    let phrase = PhraseTemplate::new;
    let says = |before: String| DomainWords::new(PhraseTemplate::new(before, ""), None);

    match domain.unit() {
        _ if names_in(model, grid) == Some(id) => {
            DomainWords::new(phrase("is ", ""), Some(phrase("", "")))
        }
        None if is_called(domain, &["color", "colour"])
            && is_called(&model.domains[grid.axis()], &["house"]) =>
        {
            DomainWords::new(
                phrase("lives in the ", " house"),
                Some(phrase("the ", " house")),
            )
        }
        _ if !domain.names.is_empty() => DomainWords::new(of_names(model, id, &name), None),
        Some(Unit::Clock(_)) => says("is at ".into()),
        Some(Unit::Ordinal) if is_axis => says("is ".into()),
        Some(Unit::Money(_)) if is_called(domain, &PRICES) && is_of_people(model, grid) => {
            says("pays ".into())
        }
        Some(Unit::Plain) if is_called(domain, &["age"]) => DomainWords::new(
            phrase("is ", " years old"),
            Some(phrase("the ", "-year-old")),
        ),
        Some(Unit::Plain) if is_axis && is_called(domain, &["house"]) => {
            says("is at number ".into())
        }
        Some(Unit::Plain) if is_axis => says(format!("is at {name} ")),
        _ => says(format!("has the {name} ")),
    }
}

/// The verb for a domain whose members have names.
fn of_names(model: &Model, id: DomainId, name: &str) -> PhraseTemplate {
    let domain = &model.domains[id];
    if let Some((_, verb)) = VERBS.iter().find(|(names, _)| is_called(domain, names)) {
        return PhraseTemplate::new(*verb, "");
    }

    let is_quality = is_called(domain, &QUALITIES);
    if !is_quality
        && domain
            .names
            .iter()
            .any(|member| COLOURS.contains(&member.as_str()))
    {
        let thing = name.trim_end_matches(" color").trim_end_matches(" colour");
        return PhraseTemplate::new("has the ", format!(" {thing}"));
    }

    let are_things = domain
        .names
        .iter()
        .all(|member| member.starts_with(char::is_lowercase));
    if are_things && !is_quality {
        PhraseTemplate::new("has the ", "")
    } else {
        PhraseTemplate::new(format!("has the {name} "), "")
    }
}

/// Whether a grid's rows are surely people.
pub fn is_of_people(model: &Model, grid: &Grid) -> bool {
    let mut domains = grid.domains.iter();
    domains.any(|&id| is_called(&model.domains[id], &PEOPLE))
}

/// The domain whose members are the names of a grid's rows: one of people, or else the first, if its
/// members look like names.
fn names_in(model: &Model, grid: &Grid) -> Option<DomainId> {
    let attributes = &grid.domains[usize::from(grid.layout != Layout::Match)..];
    let has_names = |id: &&DomainId| !model.domains[**id].names.is_empty();
    let are_people = |id: &&DomainId| is_called(&model.domains[**id], &PEOPLE);
    let look_like_names = |id: &&DomainId| {
        let domain = &model.domains[**id];
        let are_capitalised = domain
            .names
            .iter()
            .all(|name| name.starts_with(char::is_uppercase));
        are_capitalised && !is_called(domain, &DAYS) && !is_called(domain, &["month"])
    };
    let people = attributes.iter().filter(has_names).find(are_people);
    people
        .or(attributes.first().filter(has_names).filter(look_like_names))
        .copied()
}

fn is_called(domain: &Domain, nouns: &[&str]) -> bool {
    nouns.iter().any(|noun| same_noun(&domain.name, noun))
}
