//! Lines that read as a fact or a speaker's line, but were meant to declare something.

use super::letters::how_to_spell;
use super::names::not_declared;
use super::relations::could_be_a_value;
use super::stray_words::stray_word;
use super::{Advisor, Mistake, before, with_fix};
use crate::diagnostic::{Code, Problem};
use crate::lower::scope::Scopes;
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind, Knows, Link, Name, Statement, StatementKind};
use crate::syntax::{Keyword, Level, Operator};

pub struct Lookalike {
    /// The names that it was meant to declare. The first is its subject.
    pub names: Vec<Name>,
    meant: MeantDeclaration,
}

enum MeantDeclaration {
    /// All that it lacks is this first word.
    StartingWith {
        keyword: Keyword,
        /// If not, it may be a clue with a slip in its name.
        is_used_below: bool,
    },
    Domain {
        members: Span,
        whole: Span,
    },
    Sees {
        verb: Span,
    },
    Letters,
}

/// `people = Ann, Bob`, `x in 1..9` and `Albert knows month of birthday` read as facts.
pub fn fact_lookalike(advisor: &Advisor, file: &[&Statement], facts: &[Expr]) -> Option<Lookalike> {
    if let Some(names) = new_words(advisor.scopes, &facts[0]) {
        let meant = MeantDeclaration::Letters;
        return Some(Lookalike { names, meant });
    }

    let (subject, meant) = match &facts[0].kind {
        ExprKind::Chain(subject, links) => {
            let [
                Link {
                    operator,
                    negated: false,
                    right,
                    ..
                },
            ] = &links[..]
            else {
                return None;
            };
            let name = brand_new(advisor, file, subject)?;
            match (operator, &right.kind) {
                (Operator::In, ExprKind::Range { .. }) => (name, Keyword::Unknown),
                (Operator::Equal, ExprKind::Number(_)) if facts.len() == 1 => (name, Keyword::Let),
                (Operator::Equal, _) => {
                    return equated_list(advisor.scopes, subject, right, &facts[1..]);
                }
                _ => return None,
            }
        }
        ExprKind::Knows(knows) => return knows_for_sees(advisor, file, knows),
        _ => return None,
    };
    Some(Lookalike {
        names: vec![subject.clone()],
        meant: MeantDeclaration::StartingWith {
            keyword: meant,
            is_used_below: is_used_below(file, subject),
        },
    })
}

fn is_used_below(file: &[&Statement], name: &Name) -> bool {
    let is_use = |expr: &Expr| match &expr.kind {
        ExprKind::Name(other) => other.text == name.text && other.span > name.span,
        _ => false,
    };
    let mut statements = file.to_vec();
    while let Some(statement) = statements.pop() {
        if statement.exprs().iter().any(|expr| expr.contains(&is_use)) {
            return true;
        }
        if let StatementKind::Block { body, .. } = &statement.kind {
            statements.extend(body);
        }
    }
    false
}

/// The words of `SEND + MORE = MONEY`, if it has several and no other names.
fn new_words(scopes: &Scopes, fact: &Expr) -> Option<Vec<Name>> {
    let mut words = Vec::new();
    let mut pending = vec![fact];
    while let Some(expr) = pending.pop() {
        match &expr.kind {
            ExprKind::Name(name) if name.text.chars().all(char::is_uppercase) => {
                words.push(scopes.new_name(expr)?.clone());
            }
            ExprKind::Chain(_, links)
                if links[0].operator.level() > Level::Relation
                    || links[0].operator == Operator::Equal =>
            {
                pending.extend(expr.children().into_iter().rev());
            }
            ExprKind::Number(_) => {}
            _ => return None,
        }
    }
    let is_long = |word: &&Name| word.text.len() > 1;
    (words.iter().filter(is_long).count() > 1).then_some(words)
}

/// `name = first, rest…`, or `name = {…}`.
fn equated_list(scopes: &Scopes, name: &Expr, first: &Expr, rest: &[Expr]) -> Option<Lookalike> {
    match &first.kind {
        ExprKind::Set(items) | ExprKind::Array(items) if rest.is_empty() => {
            domain_lookalike(scopes, name, items, first.span)
        }
        _ => domain_lookalike(scopes, name, [first].into_iter().chain(rest), first.span),
    }
}

fn knows_for_sees(advisor: &Advisor, file: &[&Statement], knows: &Knows) -> Option<Lookalike> {
    let is_of_value = knows.claim.as_ref().is_some_and(could_be_a_value);
    let is_plain = !knows.negated && !knows.past && knows.if_told.is_none();
    if !is_of_value || knows.claim_kind.is_some() || !is_plain {
        return None;
    }
    let name = brand_new(advisor, file, knows.subject.as_ref()?)?;
    Some(Lookalike {
        names: vec![name.clone()],
        meant: MeantDeclaration::Sees { verb: knows.verb },
    })
}

/// A new name and a list of members. `extent` takes in any brackets round them.
pub fn domain_lookalike<'e>(
    scopes: &Scopes,
    name: &Expr,
    members: impl IntoIterator<Item = &'e Expr>,
    extent: Span,
) -> Option<Lookalike> {
    let mut names = vec![scopes.new_name(name)?.clone()];
    let members: Vec<&Expr> = members.into_iter().collect();
    let listed = match members[..] {
        [only] if matches!(only.kind, ExprKind::Range { .. }) => only.span,
        [first, .., last] => first.span.to(last.span),
        _ => return None,
    };

    for member in members {
        if !matches!(member.kind, ExprKind::Number(_) | ExprKind::Range { .. }) {
            names.push(scopes.new_name(member)?.clone());
        }
    }
    let whole = name.span.to(extent).to(listed);
    Some(Lookalike {
        names,
        meant: MeantDeclaration::Domain {
            members: listed,
            whole,
        },
    })
}

/// A name that is not declared anywhere in the file, and is not a slip for one that is.
fn brand_new<'e>(advisor: &Advisor, file: &[&Statement], expr: &'e Expr) -> Option<&'e Name> {
    let name = advisor.scopes.new_name(expr)?;
    let place_words = [Keyword::First, Keyword::Middle, Keyword::Last].map(Keyword::spelling);

    let has_other_cause = advisor.builder.is_dry_run()
        || stray_word(advisor, name).is_some()
        || advisor.near_miss(name, &place_words, |_| true).is_some()
        || file.iter().any(|statement| declares(statement, name));
    (!has_other_cause).then_some(name)
}

fn declares(statement: &Statement, name: &Name) -> bool {
    match &statement.kind {
        StatementKind::Unknown { groups, .. } => {
            let mut variables = groups.iter().flat_map(|group| &group.variables);
            variables.any(|variable| variable.name.text == name.text)
        }
        StatementKind::Sees { subject, .. } => {
            matches!(&subject.kind, ExprKind::Name(agent) if agent.text == name.text)
        }
        _ => false,
    }
}

impl Mistake for Lookalike {
    fn word(&self, advisor: &Advisor) -> Option<Problem> {
        let name = self.names[0].span;
        let source = advisor.source;

        Some(match self.meant {
            MeantDeclaration::StartingWith {
                keyword,
                is_used_below,
            } => {
                let problem = not_declared(&advisor.quote(name), name)
                    .help(format!("to declare it, start the line with `{keyword}`"));
                let place = is_used_below.then(|| before(name));
                with_fix(problem, place, &format!("{keyword} "))
            }
            MeantDeclaration::Domain { members, .. } if self.names.len() == 1 => {
                let [text, values] = [name, members].map(|span| advisor.quote(span));
                not_declared(&text, name).help(format!(
                    "write `domain {text}: {values}` for the members of a grid, or start the line \
                     with `unknown {text} in` for one value among them"
                ))
            }
            MeantDeclaration::Domain { members, whole } => {
                let message = "a list of members starts with the word `domain`";
                let mended = format!("domain {}: {}", &source[name], &source[members]);
                Problem::new(Code::Unfinished, message)
                    .label(name, "this is not declared")
                    .help("write it as in `domain color: red, green`")
                    .fix(whole, mended)
            }
            MeantDeclaration::Letters => {
                not_declared(&advisor.quote(name), name).help(how_to_spell(advisor, &self.names[0]))
            }
            MeantDeclaration::Sees { verb } => {
                let message = "what an agent is told at the start is written with `sees`";
                let help =
                    "`sees` gives an agent something to know; `knows` only asks whether it does";
                Problem::new(Code::NotAnAgent, message)
                    .label(verb, "this should be `sees`")
                    .help(help)
                    .fix(verb, "sees")
            }
        })
    }
}
