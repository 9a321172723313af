//! Propositions as `.puzzle` text that reads back with the same meaning.

use super::formula::{exact, formula};
use super::implicit::ImplicitUnknown;
use super::{Amount, Pick, Property, Proposition, Quantity, Wording, is_position};
use crate::model::{Kind, Member, Relation, Value, VarId};
use crate::prose::joined;
use crate::syntax::written;
use crate::syntax::{Builtin, Keyword};

impl Wording<'_> {
    /// A proposition as one fact of the language.
    pub fn code(&self, proposition: &Proposition) -> String {
        match proposition {
            Proposition::Placed {
                relation,
                members,
                holds,
            } => self.code_placed(*relation, members, *holds),
            Proposition::Choice {
                subject,
                pick,
                choices,
            } => self.code_choice(*subject, *pick, choices),
            Proposition::PairOff { left, right } => {
                let [left, right] = [left, right].map(|pair| self.code_members(pair));
                format!("{{{left}}} is {{{right}}}")
            }
            Proposition::Apart(members) => call(Builtin::Distinct, &self.code_members(members)),
            Proposition::Among { var, values, holds } => self.code_among(*var, values, *holds),
            Proposition::Distinct(amounts) => call(Builtin::Distinct, &self.code_amounts(amounts)),
            Proposition::Compare { left, sign, right } => {
                let [left, right] = [left, right].map(|side| self.code_amount(side));
                format!("{left} {} {right}", sign.symbol())
            }
            Proposition::Has {
                amount,
                property,
                holds,
            } => self.code_has(amount, *property, *holds),
            Proposition::All(parts) => self.code_parts(parts, Keyword::And),
            Proposition::Any(parts) => self.code_parts(parts, Keyword::Or),
            Proposition::If(sides) => self.code_parts(&sides[..], Keyword::Implies),
            Proposition::Iff { sides, holds: true } => self.code_parts(&sides[..], Keyword::Iff),
            Proposition::Iff { sides, .. } => self.code_parts(&sides[..], Keyword::Xor),
            Proposition::Not(inner) => format!("not ({})", self.code(inner)),
        }
    }

    /// A member, with its domain if it is a plain number or shares its name.
    pub fn code_member(&self, member: Member) -> String {
        let domain = &self.model.domains[member.domain];
        let bare = value_code(&domain.member(member.index));
        let is_ambiguous = domain.names.is_empty() || self.shares_its_name(member);
        if is_ambiguous && !domain.name.is_empty() && !self.stands_alone(member) {
            format!("{}.{bare}", written(&domain.name))
        } else {
            bare
        }
    }

    /// Whether a member's amount could be taken for no other. A bare number mixes with money.
    fn stands_alone(&self, member: Member) -> bool {
        let domains = &self.model.domains;
        let Some(amount) = domains[member.domain].measure(member.index) else {
            return false;
        };
        let holders = domains.iter().filter(|it| it.position(amount).is_some());
        amount.as_plain_whole().is_none() && holders.count() == 1
    }

    fn code_members(&self, members: &[Member]) -> String {
        joined(members.iter().map(|&member| self.code_member(member)), ", ")
    }

    /// A member where its domain is already known, so that a number can stand alone.
    fn code_member_in_context(&self, member: Member) -> String {
        match self.model.domains[member.domain].member(member.index) {
            Value::Name(_) => self.code_member(member),
            number => value_code(&number),
        }
    }

    fn code_placed(&self, relation: Relation, members: &[Member], holds: bool) -> String {
        let keyword = match relation {
            Relation::Same | Relation::Distance => {
                return self.code_choice(members[0], Pick::any(holds), &members[1..]);
            }
            Relation::LeftOf => Keyword::LeftOf,
            Relation::RightOf => Keyword::RightOf,
            Relation::Before => Keyword::Before,
            Relation::After => Keyword::After,
            Relation::NextTo => Keyword::NextTo,
            Relation::Opposite => Keyword::Opposite,
            Relation::Between => Keyword::Between,
        };

        let subject = self.code_member(members[0]);
        let others = members[1..].iter().map(|&other| self.code_member(other));
        let others = joined(others, " and ");
        format!("{subject} {}{keyword} {others}", not_unless(holds))
    }

    fn code_choice(&self, subject: Member, pick: Pick, choices: &[Member]) -> String {
        let is_place = |&choice: &Member| is_position(self.model, choice);
        let are_places = choices.iter().all(is_place);
        let (is, is_not, is_in) = if are_places {
            ("at", "not at", "at")
        } else {
            ("is", "is not", "in")
        };

        let subject = self.code_member(subject);
        let mut options = Vec::new();
        for &choice in choices {
            options.push(if are_places {
                self.code_member_in_context(choice)
            } else {
                self.code_member(choice)
            });
        }

        match (pick, &options[..]) {
            (Pick::None, [only]) => format!("{subject} {is_not} {only}"),
            (_, [only]) => format!("{subject} {is} {only}"),
            (Pick::ExactlyOne, _) => format!("{subject} {is} either {}", options.join(" or ")),
            (Pick::AtLeastOne, _) => format!("{subject} {is_in} {{{}}}", options.join(", ")),
            (Pick::None, _) => format!("{subject} {is} neither {}", options.join(" nor ")),
        }
    }

    fn code_among(&self, var: VarId, values: &[i64], holds: bool) -> String {
        let name = self.code_unknown(var);
        let options = joined(values.iter().map(|&raw| self.code_value(var, raw)), ", ");
        match (self.implicit(var), values) {
            (Some(ImplicitUnknown::Holds { holder, value }), &[only]) => {
                let holds = self.is_true_when(var, only) == holds;
                return self.code_holding(holder, value, holds);
            }
            (Some(ImplicitUnknown::ValueOf { holder, values }), &[only])
                if self.model.domains[values].numbers.is_none() =>
            {
                return format!(
                    "{} is {}{}",
                    self.code_member(holder),
                    not_unless(holds),
                    self.code_value(var, only)
                );
            }
            _ => {}
        }
        match *values {
            [only] if self.is_truth(var) => {
                let is_true = self.is_true_when(var, only) == holds;
                format!("{}{name}", not_unless(is_true))
            }
            [_] if holds => format!("{name} = {options}"),
            [_] => format!("{name} != {options}"),
            _ => format!("{name} {}in {{{options}}}", not_unless(holds)),
        }
    }

    /// That a value is, or is not, in a holder's set.
    fn code_holding(&self, holder: Member, value: Member, holds: bool) -> String {
        let values = &self.model.domains[value.domain];
        let [holder, value] = [holder, value].map(|member| self.code_member(member));
        match (&values.numbers, holds) {
            (None, true) => format!("{holder} has {value}"),
            (None, false) => format!("{holder} is not {value}"),
            _ => format!(
                "{value} {}in {} of {holder}",
                not_unless(holds),
                written(&values.name)
            ),
        }
    }

    fn code_unknown(&self, var: VarId) -> String {
        if let Some(ImplicitUnknown::ValueOf { holder, values }) = self.implicit(var) {
            let (domain, member) = (values, holder);
            return self.code_atom(&Quantity::Of { domain, member });
        }
        if let Some(column) = self.model.cryptarithms.column_carrying(var) {
            let mut terms = vec![column.written(|it| self.code_unknown(it), "*")];
            terms.retain(|it| !it.is_empty());
            terms.extend(column.carry_in.map(|it| self.code_unknown(it)));
            return format!("({}) / 10", joined(terms, " + "));
        }
        let (unknown, index) = self.declaration(var);
        let name = written(&unknown.name);
        if unknown.dimensions.is_empty() {
            return name.into();
        }
        let keys = unknown.keys(index).into_iter().map(value_code);
        format!("{name}[{}]", joined(keys, ", "))
    }

    /// What an unknown is when its variable has the value `raw`.
    fn code_value(&self, var: VarId, raw: i64) -> String {
        match self.kind(var) {
            Kind::Member(domain) => {
                let index = self.core_value(var, raw) as usize;
                self.code_member_in_context(Member { domain, index })
            }
            Kind::Number | Kind::Measure(_) | Kind::Truth => value_code(&self.value(var, raw)),
        }
    }

    fn code_has(&self, amount: &Amount, property: Property, holds: bool) -> String {
        let (test, passes) = match property {
            Property::Even if holds => (Builtin::Even, true),
            Property::Even => (Builtin::Odd, true),
            Property::Prime => (Builtin::Prime, holds),
            Property::Square => (Builtin::Square, holds),
        };
        format!("{}{test}({})", not_unless(passes), self.code_amount(amount))
    }

    fn code_parts(&self, parts: &[Proposition], connective: Keyword) -> String {
        let operands = parts.iter().map(|part| {
            let code = self.code(part);
            if needs_brackets(part) {
                format!("({code})")
            } else {
                code
            }
        });
        joined(operands, &format!(" {connective} "))
    }

    fn code_amounts(&self, amounts: &[Amount]) -> String {
        joined(amounts.iter().map(|amount| self.code_amount(amount)), ", ")
    }

    fn code_amount(&self, amount: &Amount) -> String {
        formula(amount, &|quantity| self.code_atom(quantity))
    }

    fn code_atom(&self, quantity: &Quantity) -> String {
        match *quantity {
            Quantity::Of { domain, member } => {
                let domain = written(&self.model.domains[domain].name);
                format!("{domain} of {}", self.code_member(member))
            }
            Quantity::Unknown(var) => self.code_unknown(var),
            Quantity::Distance(a, b) => call(Builtin::Distance, &self.code_members(&[a, b])),
            Quantity::Count(ref parts) => {
                let parts = parts.iter().map(|part| self.code(part));
                call(Builtin::Count, &joined(parts, ", "))
            }
            Quantity::Abs(_) | Quantity::Operation(..) => {
                unreachable!("`formula` writes arithmetic")
            }
        }
    }
}

/// A value as it is written in a file: a name is in quotes if it needs them.
pub fn value_code(value: &Value) -> String {
    match value {
        Value::Name(name) => written(name).into(),
        Value::Amount(amount) => exact(amount),
        _ => value.to_string(),
    }
}

fn call(function: Builtin, arguments: &str) -> String {
    format!("{function}({arguments})")
}

fn not_unless(holds: bool) -> &'static str {
    if holds { "" } else { "not " }
}

/// Whether a proposition goes in brackets beside `and`, `or` and their like.
fn needs_brackets(proposition: &Proposition) -> bool {
    match proposition {
        Proposition::Placed { relation, .. } => *relation == Relation::Between,
        Proposition::Among { .. } | Proposition::Compare { .. } | Proposition::Has { .. } => false,
        _ => true,
    }
}
