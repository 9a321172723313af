//! Declaring names, and finding what a name refers to.

mod agents;
mod missing;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

pub use agents::Agents;

use super::declare::DefinitionId;
use super::fault::{Fault, Lowered};
use super::value::Shape;
use super::{Lowerer, Reference, Referent};
use crate::diagnostic::{Code, Problem};
use crate::model::{DomainId, Member, UnknownId};
use crate::source::Span;
use crate::syntax::tree::Name;
use crate::syntax::written;

/// Everything declared at the top of the file.
#[derive(Default)]
pub struct Names {
    /// Only members of different domains share a name.
    declared: IndexMap<String, Vec<Declaration>, FxBuildHasher>,
    /// The first `folded_count` of them by their lower case. Most files never need it.
    folded: FxHashMap<String, Vec<usize>>,
    folded_count: usize,
    /// Names that were not found, each with the place of its diagnostic.
    missing: Vec<(Name, usize)>,
}

#[derive(Clone, Debug)]
pub struct Declaration {
    pub entity: Entity,
    pub span: Span,
    /// A definition is evaluated where it is used, but must see only the names above it.
    visible_from: usize,
}

#[derive(Clone, Debug)]
pub enum Entity {
    Domain(DomainId),
    Member(Member),
    Unknown(UnknownId, Shape),
    Definition(DefinitionId),
    /// By `remember` or `counting`.
    Kept(Shape),
    /// A loop name or a parameter.
    Local(Shape),
    /// Its declaration has a mistake, so its uses are passed over in silence.
    Spoiled,
}

/// A loop name or a parameter. It has no value when its body is only being checked.
pub struct Local<'a> {
    pub name: &'a Name,
    pub shape: Option<Shape>,
}

impl Names {
    fn visible(&self, text: &str, at: Span) -> Vec<Declaration> {
        let declarations = self.declared.get(text).into_iter().flatten();
        declarations
            .filter(|declaration| declaration.visible_from <= at.start())
            .cloned()
            .collect()
    }

    fn spellings(&mut self, text: &str) -> Vec<String> {
        for (index, name) in self.declared.keys().enumerate().skip(self.folded_count) {
            self.folded
                .entry(name.to_lowercase())
                .or_default()
                .push(index);
        }
        self.folded_count = self.declared.len();
        let indexes = self.folded.get(&text.to_lowercase()).into_iter().flatten();
        indexes
            .filter_map(|&index| Some(self.declared.get_index(index)?.0.clone()))
            .collect()
    }
}

impl<'a> Lowerer<'a> {
    /// Declares a name, and reports it if it is taken.
    pub fn declare(&mut self, name: &Name, entity: Entity) -> Lowered<()> {
        self.declare_from(name.span.end(), name, entity)
    }

    pub fn declare_from(
        &mut self,
        visible_from: usize,
        name: &Name,
        entity: Entity,
    ) -> Lowered<()> {
        let may_share = |earlier: &Declaration| match (&earlier.entity, &entity) {
            (Entity::Member(earlier), Entity::Member(new)) => {
                earlier.domain != new.domain && !self.agents.is_their_domain(earlier.domain)
            }
            (Entity::Spoiled, _) => true,
            _ => false,
        };
        let earlier = self
            .names
            .declared
            .get(&name.text)
            .into_iter()
            .flatten()
            .find(|earlier| !may_share(earlier));
        if let Some(earlier) = earlier {
            let error = self.declared_twice(name, earlier, &entity);
            let meant_twice = matches!(
                (&earlier.entity, &entity),
                (Entity::Member(_), Entity::Member(_))
            );
            self.report(error);
            if !meant_twice {
                // Later lines could mean either.
                let spoiled = Declaration {
                    entity: Entity::Spoiled,
                    span: name.span,
                    visible_from,
                };
                self.names.declared[&name.text].push(spoiled);
            }
            return Err(Fault::Known);
        }
        let declaration = Declaration {
            entity,
            span: name.span,
            visible_from,
        };
        self.refer(name.span, &declaration);
        self.names
            .declared
            .entry(name.text.clone())
            .or_default()
            .push(declaration);
        Ok(())
    }

    fn declared_twice(&self, name: &Name, earlier: &Declaration, entity: &Entity) -> Problem {
        let text = written(&name.text);
        let (message, help) = match (&earlier.entity, entity) {
            (Entity::Member(earlier), Entity::Member(new)) if earlier.domain == new.domain => (
                format!("`{text}` is listed twice"),
                "a domain holds each member once: remove one, or give it another name",
            ),
            _ => (
                format!("`{text}` is already declared"),
                "a name can mean only one thing: give one of them another name",
            ),
        };
        Problem::new(Code::DeclaredTwice, message)
            .label(name.span, "again here")
            .label(earlier.span, "first here")
            .help(help)
    }

    /// Keeps quiet about a name whose declaration went wrong.
    pub fn spoil(&mut self, name: &Name) {
        let spoiled = Declaration {
            entity: Entity::Spoiled,
            span: name.span,
            visible_from: name.span.start(),
        };
        self.names
            .declared
            .entry(name.text.clone())
            .or_insert_with(|| vec![spoiled]);
    }

    pub fn bind(&mut self, name: &'a Name, shape: Option<Shape>) {
        self.refer_to(name.span, name.span, Referent::Local);
        self.locals.push(Local { name, shape });
    }

    /// The declarations of exactly this name: none, one, or several members.
    pub fn find_exactly(&self, name: &Name) -> Vec<Declaration> {
        self.find_spelling(&name.text, name.span)
    }

    fn find_spelling(&self, text: &str, at: Span) -> Vec<Declaration> {
        match self.locals[self.frame.first_local..]
            .iter()
            .rfind(|local| local.name.text == text)
        {
            Some(local) => {
                let entity = local.shape.clone().map_or(Entity::Spoiled, Entity::Local);
                vec![Declaration {
                    entity,
                    span: local.name.span,
                    visible_from: 0,
                }]
            }
            None => self.names.visible(text, at),
        }
    }

    /// The declarations of this name, or else of the one `fitting` name that differs from it only in case.
    pub fn find(
        &mut self,
        name: &Name,
        fitting: impl Fn(&Entity) -> bool,
    ) -> Lowered<Vec<Declaration>> {
        let mut found = self.find_exactly(name);
        if found.is_empty() {
            found = self.find_in_other_case(name, fitting);
        }
        if let [only] = &found[..] {
            self.refer(name.span, only);
        }
        match found
            .iter()
            .any(|declaration| matches!(declaration.entity, Entity::Spoiled))
        {
            true => Err(Fault::Known),
            false => Ok(found),
        }
    }

    pub fn has_other_case(&mut self, name: &Name) -> bool {
        self.names
            .spellings(&name.text)
            .iter()
            .any(|text| !self.find_spelling(text, name.span).is_empty())
    }

    /// Reports a name that is twice among one definition's parameters, or one table's columns.
    pub fn check_all_differ<'n>(&mut self, names: impl IntoIterator<Item = &'n Name>) {
        let mut seen = FxHashMap::default();
        for name in names {
            if let Some(earlier) = seen.insert(&name.text, name.span) {
                let error = Problem::new(
                    Code::DeclaredTwice,
                    format!("`{}` is listed twice", written(&name.text)),
                );
                self.report(
                    error
                        .label(name.span, "again here")
                        .label(earlier, "first here")
                        .help("give each its own name"),
                );
            }
        }
    }

    fn find_in_other_case(
        &mut self,
        name: &Name,
        fitting: impl Fn(&Entity) -> bool,
    ) -> Vec<Declaration> {
        let (mut spellings, lower_case) =
            (self.names.spellings(&name.text), name.text.to_lowercase());
        let locals = self.locals[self.frame.first_local..]
            .iter()
            .map(|local| &local.name.text);
        spellings.extend(
            locals
                .filter(|local| local.to_lowercase() == lower_case)
                .cloned(),
        );
        spellings.sort_unstable();
        spellings.dedup();
        spellings.retain(|text| {
            self.find_spelling(text, name.span)
                .iter()
                .any(|found| fitting(&found.entity))
        });
        let [spelling] = &spellings[..] else {
            return Vec::new();
        };
        let (found, meant) = (self.find_spelling(spelling, name.span), written(spelling));
        self.report(
            Problem::new(
                Code::OtherCase,
                format!("`{}` is read as `{meant}`", written(&name.text)),
            )
            .label(name.span, "differs in upper and lower case")
            .label(found[0].span, "declared here")
            .help("write it as it is declared")
            .fix(name.span, meant),
        );
        found
    }

    /// Records, for editors, what the name at `span` refers to.
    pub fn refer(&mut self, span: Span, declaration: &Declaration) {
        let referent = match declaration.entity {
            Entity::Domain(domain) => Referent::Domain(domain),
            Entity::Member(member) if self.agents.is_their_domain(member.domain) => Referent::Agent,
            Entity::Member(member) => Referent::Member(member),
            Entity::Unknown(unknown, _) => Referent::Unknown(unknown),
            Entity::Definition(_) | Entity::Kept(_) => Referent::Definition,
            Entity::Local(_) => Referent::Local,
            Entity::Spoiled
                if self
                    .locals
                    .iter()
                    .any(|local| local.name.span == declaration.span) =>
            {
                Referent::Local
            }
            Entity::Spoiled => return,
        };
        self.refer_to(span, declaration.span, referent);
    }

    pub fn refer_to(&mut self, span: Span, declaration: Span, referent: Referent) {
        self.references.insert(
            span,
            Reference {
                span,
                declaration,
                referent,
            },
        );
    }

    /// The member of a domain that has this name, and where it is declared.
    pub fn member_named(&self, text: &str, domain: DomainId) -> Option<(Member, &Declaration)> {
        self.names
            .declared
            .get(text)?
            .iter()
            .find_map(|declaration| match declaration.entity {
                Entity::Member(member) if member.domain == domain => Some((member, declaration)),
                _ => None,
            })
    }
}
