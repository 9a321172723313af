//! Statements as `.puzzle` text that reads back with the same meaning.

use super::{Amount, Pick, Property, Quantity, Statement, Wording, is_position};
use crate::model::{BinaryOp, Kind, Member, Relation, Value, VarId};
use crate::syntax::written;

impl Wording<'_> {
    /// A statement as one fact of the language.
    pub fn code(&self, statement: &Statement) -> String {
        match statement {
            Statement::Placed {
                relation,
                members,
                holds,
            } => self.code_placed(*relation, members, *holds),
            Statement::Choice {
                subject,
                pick,
                choices,
            } => self.code_choice(*subject, *pick, choices),
            Statement::PairOff { left, right } => {
                format!(
                    "{{{}}} is {{{}}}",
                    self.code_members(left, ", "),
                    self.code_members(right, ", ")
                )
            }
            Statement::Apart(members) => format!("distinct({})", self.code_members(members, ", ")),
            Statement::Among { var, values, holds } => self.code_among(*var, values, *holds),
            Statement::Distinct(amounts) => {
                format!(
                    "distinct({})",
                    join(amounts, ", ", |amount| self.code_amount(amount))
                )
            }
            Statement::Compare { left, sign, right } => {
                format!(
                    "{} {} {}",
                    self.code_amount(left),
                    sign.symbol(),
                    self.code_amount(right)
                )
            }
            Statement::Has {
                amount,
                property,
                holds,
            } => {
                let test = match (property, holds) {
                    (Property::Even, true) => "even",
                    (Property::Even, false) => "odd",
                    (Property::Prime, true) => "prime",
                    (Property::Prime, false) => "not prime",
                    (Property::Square, true) => "square",
                    (Property::Square, false) => "not square",
                };
                format!("{test}({})", self.code_amount(amount))
            }
            Statement::All(parts) => self.code_parts(parts, " and "),
            Statement::Any(parts) => self.code_parts(parts, " or "),
            Statement::If(sides) => self.code_parts(&sides[..], " implies "),
            Statement::Iff { sides, holds } => {
                self.code_parts(&sides[..], if *holds { " iff " } else { " xor " })
            }
            Statement::Not(inner) => format!("not ({})", self.code(inner)),
        }
    }

    /// A member, with its domain if it is a plain number or shares its name.
    pub fn code_member(&self, member: Member) -> String {
        let domain = &self.model.domains[member.domain];
        let bare = code_value(&domain.member(member.index));
        let needs_domain =
            (domain.names.is_empty() || self.is_shared(member)) && !domain.name.is_empty();
        if needs_domain {
            format!("{}.{bare}", written(&domain.name))
        } else {
            bare
        }
    }

    fn code_members(&self, members: &[Member], separator: &str) -> String {
        join(members, separator, |&member| self.code_member(member))
    }

    /// A member where its domain is already known, so that a number can stand alone.
    fn code_known(&self, member: Member) -> String {
        match self.model.domains[member.domain].member(member.index) {
            Value::Number(number) => number.to_string(),
            _ => self.code_member(member),
        }
    }

    fn code_placed(&self, relation: Relation, members: &[Member], holds: bool) -> String {
        let word = match relation {
            Relation::Same | Relation::Distance => {
                return self.code_choice(
                    members[0],
                    if holds { Pick::AtLeastOne } else { Pick::None },
                    &members[1..],
                );
            }
            Relation::LeftOf => "left_of",
            Relation::RightOf => "right_of",
            Relation::Before => "before",
            Relation::After => "after",
            Relation::NextTo => "next_to",
            Relation::Opposite => "opposite",
            Relation::Between => "between",
        };
        let not = if holds { "" } else { "not " };
        format!(
            "{} {not}{word} {}",
            self.code_member(members[0]),
            self.code_members(&members[1..], " and ")
        )
    }

    fn code_choice(&self, subject: Member, pick: Pick, choices: &[Member]) -> String {
        let are_places = choices
            .iter()
            .all(|&choice| is_position(self.model, choice));
        let code = |&choice: &Member| {
            if are_places {
                self.code_known(choice)
            } else {
                self.code_member(choice)
            }
        };
        let joined = |separator| join(choices, separator, code);
        let (is, is_not, among) = if are_places {
            ("at", "not at", "at")
        } else {
            ("is", "is not", "in")
        };
        let subject = self.code_member(subject);
        match (pick, choices) {
            (Pick::None, [only]) => format!("{subject} {is_not} {}", code(only)),
            (_, [only]) => format!("{subject} {is} {}", code(only)),
            (Pick::ExactlyOne, _) => format!("{subject} {is} either {}", joined(" or ")),
            (Pick::AtLeastOne, _) => format!("{subject} {among} {{{}}}", joined(", ")),
            (Pick::None, _) => format!("{subject} {is} neither {}", joined(" nor ")),
        }
    }

    fn code_among(&self, var: VarId, values: &[i64], holds: bool) -> String {
        let name = self.code_unknown(var);
        let code = |&raw: &i64| match (self.unknown(var).0.kind, self.value(var, raw)) {
            (Kind::Member(domain), Value::Name(name)) => {
                let index = self.model.domains[domain]
                    .names
                    .iter()
                    .position(|other| *other == name);
                self.code_member(Member {
                    domain,
                    index: index.expect("it is one of the domain's names"),
                })
            }
            (_, value) => code_value(&value),
        };
        match (values, holds) {
            (&[only], _) if self.is_truth(var) => {
                let is_true = self.is_true_when(var, only) == holds;
                format!("{}{name}", if is_true { "" } else { "not " })
            }
            ([only], true) => format!("{name} = {}", code(only)),
            ([only], false) => format!("{name} != {}", code(only)),
            (_, true) => format!("{name} in {{{}}}", join(values, ", ", code)),
            (_, false) => format!("{name} not in {{{}}}", join(values, ", ", code)),
        }
    }

    fn code_unknown(&self, var: VarId) -> String {
        let (unknown, index) = self.unknown(var);
        let keys: Vec<_> = unknown.keys(index).into_iter().map(code_value).collect();
        let name = written(&unknown.name);
        if keys.is_empty() {
            name.into()
        } else {
            format!("{name}[{}]", keys.join(", "))
        }
    }

    fn code_parts(&self, parts: &[Statement], separator: &str) -> String {
        join(parts, separator, |part| match part {
            Statement::Placed { relation, .. } if *relation != Relation::Between => self.code(part),
            Statement::Among { .. } | Statement::Compare { .. } | Statement::Has { .. } => {
                self.code(part)
            }
            _ => format!("({})", self.code(part)),
        })
    }

    fn code_amount(&self, amount: &Amount) -> String {
        formula(amount, &|quantity| match quantity {
            Quantity::Of { domain, member } => {
                format!(
                    "{} of {}",
                    written(&self.model.domains[*domain].name),
                    self.code_member(*member)
                )
            }
            Quantity::Unknown(var) => self.code_unknown(*var),
            Quantity::Distance(a, b) => format!("distance({})", self.code_members(&[*a, *b], ", ")),
            Quantity::Count(parts) => {
                format!("count({})", join(parts, ", ", |part| self.code(part)))
            }
            Quantity::Abs(_) | Quantity::Operation(..) => {
                unreachable!("`formula` writes arithmetic")
            }
        })
    }
}

fn code_value(value: &Value) -> String {
    match value {
        Value::Name(name) => written(name).into(),
        _ => value.to_string(),
    }
}

fn join<T>(items: &[T], separator: &str, code: impl Fn(&T) -> String) -> String {
    items.iter().map(code).collect::<Vec<_>>().join(separator)
}

/// An amount in the notation of the language, with `name` for the quantities that are not arithmetic.
pub(super) fn formula(amount: &Amount, name: &dyn Fn(&Quantity) -> String) -> String {
    let mut text = String::new();
    let mut push = |is_negative: bool, part: String| {
        text += match (text.is_empty(), is_negative) {
            (true, false) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (false, true) => " - ",
        };
        text += &part;
    };
    for (factor, quantity) in &amount.terms {
        let part = operation(quantity, name, *factor != 1);
        push(
            *factor < 0,
            if factor.abs_diff(0) == 1 {
                part
            } else {
                format!("{} * {part}", factor.abs_diff(0))
            },
        );
    }
    if amount.constant != 0 || amount.terms.is_empty() {
        push(amount.constant < 0, amount.constant.abs_diff(0).to_string());
    }
    text
}

fn operation(quantity: &Quantity, name: &dyn Fn(&Quantity) -> String, is_operand: bool) -> String {
    let (op, left, right) = match quantity {
        Quantity::Abs(operand) => return format!("abs({})", formula(operand, name)),
        Quantity::Operation(op, left, right) => (op, left, right),
        _ => return name(quantity),
    };
    let call = |function: &str| {
        // The least or the greatest of many is built from pairs.
        let arguments = [left, right].map(|amount| {
            match (amount.single(), amount.constant, formula(amount, name)) {
                (Some(Quantity::Operation(inner, ..)), 0, text)
                    if inner == op && *op != BinaryOp::Gcd =>
                {
                    text[function.len() + 1..text.len() - 1].to_owned()
                }
                (.., text) => text,
            }
        });
        format!("{function}({})", arguments.join(", "))
    };
    let symbol = match op {
        BinaryOp::Gcd => return call("gcd"),
        BinaryOp::Min => return call("min"),
        BinaryOp::Max => return call("max"),
        BinaryOp::Multiply => "*",
        BinaryOp::Divide => "/",
        BinaryOp::Modulo => "mod",
        BinaryOp::Power => "^",
    };
    let operand = |amount: &Amount| match (amount.single(), amount.constant) {
        (Some(only), 0) => operation(only, name, true),
        (None, 0..) if amount.terms.is_empty() => formula(amount, name),
        _ => format!("({})", formula(amount, name)),
    };
    let text = format!("{} {symbol} {}", operand(left), operand(right));
    if is_operand {
        format!("({text})")
    } else {
        text
    }
}
