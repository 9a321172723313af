//! Statements in English. Each is a clause, with no capital and no full stop, because names keep their case.

use super::code::formula;
use super::{Amount, Pick, Property, Quantity, Sign, Statement, Wording, is_position};
use crate::model::{DomainId, Layout, Member, Relation, VarId};
use crate::prose::{counted, list};

impl Wording<'_> {
    pub fn english(&self, statement: &Statement) -> String {
        match statement {
            Statement::Placed {
                relation,
                members,
                holds,
            } => self.placed(*relation, members, *holds),
            Statement::Choice {
                subject,
                pick,
                choices,
            } => self.choice(*subject, *pick, choices),
            Statement::PairOff { left, right } => {
                let [one, other] = right.map(|member| self.does(member, true));
                format!(
                    "of {}, one {one} and the other {other}",
                    self.nouns(left, "and")
                )
            }
            Statement::Apart(members) if self.vocabulary.domains.is_empty() => {
                format!("no two of {} go together", self.nouns(members, "and"))
            }
            Statement::Apart(members) => {
                format!("{} are all different people", self.nouns(members, "and"))
            }
            Statement::Among { var, values, holds } => self.among(*var, values, *holds),
            Statement::Distinct(amounts) if let Some(slice) = self.slice(amounts) => {
                format!("the values of {slice} are all different")
            }
            Statement::Distinct(amounts) => {
                format!(
                    "{} are all different",
                    list(
                        amounts.iter().map(|amount| self.english_amount(amount)),
                        "and"
                    )
                )
            }
            Statement::Compare { left, sign, right } => self.comparison(left, *sign, right),
            Statement::Has {
                amount,
                property,
                holds,
            } => self.has(amount, *property, *holds),
            Statement::All(parts) if let Some((names, value)) = self.alike_truths(parts) => {
                format!(
                    "{names} {} {value}",
                    if parts.len() == 1 { "is" } else { "are" }
                )
            }
            Statement::All(parts) => self.parts(parts, "and"),
            Statement::If(sides) => format!(
                "if {}, then {}",
                self.parts(&sides[..1], ""),
                self.parts(&sides[1..], "")
            ),
            Statement::Any(parts) if parts.len() == 2 => {
                format!("{}, or both", self.parts(parts, "or"))
            }
            Statement::Any(parts) => {
                format!("at least one of these is true: {}", self.cases(parts))
            }
            Statement::Iff { sides, holds: true } => self.parts(&sides[..], "if and only if"),
            Statement::Iff {
                sides,
                holds: false,
            } => format!("either {}, but not both", self.parts(&sides[..], "or")),
            Statement::Not(inner) => format!("it is not true that {}", self.english(inner)),
        }
    }

    pub fn nouns(&self, members: &[Member], conjunction: &str) -> String {
        list(members.iter().map(|&member| self.noun(member)), conjunction)
    }

    fn does(&self, member: Member, holds: bool) -> String {
        self.predicate(member, holds)
            .replace("{}", &self.label(member))
    }

    fn parts(&self, parts: &[Statement], conjunction: &str) -> String {
        let part = |part: &Statement| match part {
            Statement::Choice { choices, .. } if choices.len() > 1 => {
                format!("({})", self.english(part))
            }
            _ if part.is_compound() => format!("({})", self.english(part)),
            _ => self.english(part),
        };
        list(parts.iter().map(part), conjunction)
    }

    fn cases(&self, parts: &[Statement]) -> String {
        parts
            .iter()
            .map(|part| self.parts(std::slice::from_ref(part), ""))
            .collect::<Vec<_>>()
            .join("; ")
    }

    fn placed(&self, relation: Relation, members: &[Member], holds: bool) -> String {
        let phrase = match relation {
            Relation::Same | Relation::Distance => {
                return self.choice(
                    members[0],
                    if holds { Pick::AtLeastOne } else { Pick::None },
                    &members[1..],
                );
            }
            Relation::LeftOf => "immediately left of",
            Relation::RightOf => "immediately right of",
            Relation::Before if holds => "somewhere left of",
            Relation::Before => "anywhere left of",
            Relation::After if holds => "somewhere right of",
            Relation::After => "anywhere right of",
            Relation::NextTo => "next to",
            Relation::Opposite => "opposite",
            Relation::Between if holds => "somewhere between",
            Relation::Between => "anywhere between",
        };
        let verb = if holds {
            &self.vocabulary.is
        } else {
            &self.vocabulary.is_not
        };
        format!(
            "{} {verb} {phrase} {}",
            self.noun(members[0]),
            self.nouns(&members[1..], "and")
        )
    }

    fn choice(&self, subject: Member, pick: Pick, choices: &[Member]) -> String {
        if is_position(self.model, subject)
            && !choices
                .iter()
                .any(|&choice| is_position(self.model, choice))
        {
            return self.choice_at(subject, pick, choices);
        }
        let predicate = self.predicate(choices[0], pick != Pick::None);
        let is_one_predicate = choices
            .iter()
            .all(|&choice| self.predicate(choice, pick != Pick::None) == predicate);
        let options = |conjunction| {
            list(
                choices.iter().map(|&choice| self.does(choice, true)),
                conjunction,
            )
        };
        let said = match pick {
            _ if is_one_predicate => {
                predicate.replace("{}", &list(choices.iter().map(|&c| self.label(c)), "or"))
            }
            Pick::None => format!("neither {}", options("nor")),
            Pick::ExactlyOne | Pick::AtLeastOne => format!("either {}", options("or")),
        };
        format!("{} {said}{}", self.noun(subject), how_many(pick, choices))
    }

    /// A choice of what is at a place, which reads better with the place last.
    fn choice_at(&self, place: Member, pick: Pick, choices: &[Member]) -> String {
        let subjects = match (pick, choices.len()) {
            (_, 1) => {
                return format!(
                    "{} {}",
                    self.noun(choices[0]),
                    self.does(place, pick != Pick::None)
                );
            }
            (Pick::None, 2) => format!("neither {}", self.nouns(choices, "nor")),
            (Pick::None, _) => format!("none of {}", self.nouns(choices, "and")),
            _ => format!("either {}", self.nouns(choices, "or")),
        };
        format!(
            "{subjects} {}{}",
            self.does(place, true),
            how_many(pick, choices)
        )
    }

    fn among(&self, var: VarId, values: &[i64], holds: bool) -> String {
        let name = self.unknown_name(var);
        match values {
            &[only] if self.is_truth(var) => {
                format!("{name} is {}", self.is_true_when(var, only) == holds)
            }
            _ => format!(
                "{name} {} {}",
                is(holds),
                list(values.iter().map(|&raw| self.value(var, raw)), "or")
            ),
        }
    }

    fn comparison(&self, left: &Amount, sign: Sign, right: &Amount) -> String {
        let offset = right.constant.checked_sub(left.constant);
        let special = match (left.single(), right.single(), offset) {
            (
                Some(&Quantity::Of { domain, member }),
                Some(&Quantity::Of {
                    domain: same,
                    member: other,
                }),
                Some(offset),
            ) if domain == same => self.difference(domain, [member, other], sign, offset),
            (Some(quantity), None, Some(number)) if right.terms.is_empty() => {
                self.tally(quantity, sign, number)
            }
            _ => None,
        };
        special.unwrap_or_else(|| {
            let is_named = left
                .single()
                .is_some_and(|only| self.named_domain(only).is_some());
            let verb = match (sign, is_named) {
                (Sign::Equal, false) => "is",
                (Sign::Unequal, false) => "is not",
                (Sign::Less, false) => "is less than",
                (Sign::AtMost, false) => "is at most",
                (Sign::Greater, false) => "is more than",
                (Sign::AtLeast, false) => "is at least",
                (Sign::Equal, true) => "is the same as",
                (Sign::Unequal, true) => "is not the same as",
                (Sign::Less, true) => "comes before",
                (Sign::AtMost, true) => "does not come after",
                (Sign::Greater, true) => "comes after",
                (Sign::AtLeast, true) => "does not come before",
            };
            format!(
                "{} {verb} {}",
                self.english_amount(left),
                self.english_amount(right)
            )
        })
    }

    /// `domain of a` against `domain of b + offset`.
    fn difference(
        &self,
        domain: DomainId,
        [a, b]: [Member; 2],
        sign: Sign,
        offset: i64,
    ) -> Option<String> {
        let (is_more, gap) = match (sign, offset) {
            (Sign::Equal, _) if offset != 0 => (offset > 0, Some(offset.abs_diff(0))),
            (Sign::Less | Sign::Greater, 0) => (sign == Sign::Greater, None),
            _ => return None,
        };
        let side = |more: &str, less: &str| if is_more { more } else { less }.to_owned();
        let by = |unit| gap.map(|gap| format!("exactly {} ", counted(gap, unit)));
        let (declared, themed) = (
            &self.model.domains[domain],
            self.vocabulary.domains.get(&domain),
        );
        let said = if let Some(measure) = themed.and_then(|phrases| phrases.measure.as_ref()) {
            format!(
                "is {}{}",
                by(&measure.unit).unwrap_or_default(),
                side(&measure.more, &measure.less)
            )
        } else if self.counts_places(domain) {
            format!(
                "{} {}{} of",
                self.vocabulary.is,
                by("place").unwrap_or("somewhere ".into()),
                side("right", "left")
            )
        } else if declared.numbers.is_some() {
            let by = gap.map(|gap| format!("exactly {gap} ")).unwrap_or_default();
            format!(
                "is {by}{} in {} than",
                side("higher", "lower"),
                declared.name
            )
        } else {
            format!(
                "is {}{} in {} than",
                by("place").unwrap_or_default(),
                side("later", "earlier"),
                declared.name
            )
        };
        Some(format!("{} {said} {}", self.noun(a), self.noun(b)))
    }

    /// Whether a domain is the axis of a row, numbered 1, 2, 3 and so on.
    fn counts_places(&self, domain: DomainId) -> bool {
        let declared = &self.model.domains[domain];
        let is_row = declared
            .grid
            .is_some_and(|grid| self.model.grids[grid].layout == Layout::Row);
        let counts = declared
            .numbers
            .as_ref()
            .is_some_and(|numbers| numbers.iter().eq(1..=declared.size() as i64));
        is_row
            && counts
            && declared.names.is_empty()
            && is_position(self.model, Member { domain, index: 0 })
    }

    /// A distance or a count against a number.
    fn tally(&self, quantity: &Quantity, sign: Sign, number: i64) -> Option<String> {
        let bound = match sign {
            Sign::Equal => "exactly",
            Sign::Less => "fewer than",
            Sign::AtMost => "at most",
            Sign::Greater => "more than",
            Sign::AtLeast => "at least",
            Sign::Unequal => return None,
        };
        match quantity {
            Quantity::Distance(a, b) => {
                let places = counted(number, "place");
                Some(format!(
                    "{} {} {bound} {places} away from {}",
                    self.noun(*a),
                    self.vocabulary.is,
                    self.noun(*b)
                ))
            }
            Quantity::Count(parts) => {
                let verb = if number == 1 { "is" } else { "are" };
                Some(match self.alike_truths(parts) {
                    Some((names, value)) => format!("{bound} {number} of {names} {verb} {value}"),
                    None => format!(
                        "{bound} {number} of these {verb} true: {}",
                        self.cases(parts)
                    ),
                })
            }
            _ => None,
        }
    }

    /// A list of unknowns and a truth value, if each statement is just that one of them has that value.
    fn alike_truths(&self, statements: &[Statement]) -> Option<(String, bool)> {
        let truth = |statement: &Statement| match statement {
            Statement::Among { var, values, holds } if self.is_truth(*var) => {
                Some((*var, self.is_true_when(*var, values[0]) == *holds))
            }
            _ => None,
        };
        let truths: Vec<(VarId, bool)> = statements.iter().map(truth).collect::<Option<_>>()?;
        let (_, value) = *truths.first()?;
        let names = truths.iter().map(|&(var, _)| self.unknown_name(var));
        truths
            .iter()
            .all(|&(_, other)| other == value)
            .then(|| (list(names, "and"), value))
    }

    fn has(&self, amount: &Amount, property: Property, holds: bool) -> String {
        let parity = if holds { "even" } else { "odd" };
        match (property, &amount.terms[..], amount.constant) {
            (
                Property::Even,
                &[
                    (1, Quantity::Of { domain, member }),
                    (
                        -1,
                        Quantity::Of {
                            domain: same,
                            member: other,
                        },
                    ),
                ],
                0,
            ) if domain == same && self.counts_places(domain) => {
                let or_none = if holds { " (or together)" } else { "" };
                format!(
                    "{} are an {parity} number of places apart{or_none}",
                    self.nouns(&[member, other], "and")
                )
            }
            (Property::Even, ..) => format!("{} is {parity}", self.english_amount(amount)),
            (Property::Prime, ..) => format!("{} {} prime", self.english_amount(amount), is(holds)),
            (Property::Square, ..) => {
                format!("{} {} a square", self.english_amount(amount), is(holds))
            }
        }
    }

    pub(super) fn english_amount(&self, amount: &Amount) -> String {
        formula(amount, &|quantity| match quantity {
            Quantity::Of { domain, member } => {
                format!(
                    "the {} of {}",
                    self.model.domains[*domain].name,
                    self.noun(*member)
                )
            }
            Quantity::Unknown(var) => self.unknown_name(*var),
            Quantity::Distance(a, b) => {
                format!("the distance between {}", self.nouns(&[*a, *b], "and"))
            }
            Quantity::Count(parts) => format!(
                "the number of true statements among ({})",
                self.cases(parts)
            ),
            Quantity::Abs(_) | Quantity::Operation(..) => {
                unreachable!("`formula` writes arithmetic")
            }
        })
    }
}

fn is(holds: bool) -> &'static str {
    if holds { "is" } else { "is not" }
}

/// What "or" leaves unsaid. Members of one domain exclude each other anyway.
fn how_many(pick: Pick, choices: &[Member]) -> &'static str {
    match (pick, choices.len()) {
        (Pick::None, _) => "",
        _ if choices
            .iter()
            .all(|choice| choice.domain == choices[0].domain) =>
        {
            ""
        }
        (Pick::ExactlyOne, 2) => ", but not both",
        (Pick::ExactlyOne, _) => ", but only one of them",
        (Pick::AtLeastOne, 2) => ", or both",
        (Pick::AtLeastOne, _) => ", or several of them",
    }
}
