//! The names that are declared at the top level of a file.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::DefinitionId;
use crate::lower::advice::NameMistake;
use crate::lower::operand::Shape;
use crate::model::{DomainId, ExprId, Member, UnknownId};
use crate::source::Span;
use crate::syntax::tree::Name;

#[derive(Default)]
pub struct Globals {
    /// Only members of different domains share a name.
    declared: IndexMap<String, Vec<Declaration>, FxBuildHasher>,
    /// The indexes of the first `folded_count` of them, by their lower case. It is filled on
    /// demand, since most files never need it.
    folded: FxHashMap<String, Vec<usize>>,
    folded_count: usize,
}

#[derive(Clone, Debug)]
pub struct Declaration {
    pub entity: Entity,
    pub span: Span,
    /// A definition is evaluated where it is used, but must see only the names above it.
    visible_from: usize,
}

/// What a name can stand for.
#[derive(Clone, Debug)]
pub enum Entity {
    Domain(DomainId),
    Member(Member),
    /// A name that a `sees` line brings in. It is a member of a domain of its own kind.
    Agent(Member),
    Unknown(UnknownId, Shape),
    Definition(DefinitionId),
    /// By `remember` or `counting`.
    Remembered(Shape),
    /// A word of a `letters` line, and its number.
    Word(ExprId),
    /// A loop name or a parameter.
    Local(Shape),
    /// Its declaration has a mistake, so its uses fail in silence.
    Poisoned,
}

impl Globals {
    pub fn declare(
        &mut self,
        name: &Name,
        entity: Entity,
        visible_from: usize,
    ) -> Result<Declaration, NameMistake> {
        let declarations = self.declared.entry(name.text.clone()).or_default();
        let new = Declaration {
            entity,
            span: name.span,
            visible_from,
        };

        let is_rival = |earlier: &&Declaration| !earlier.entity.may_share_name(&new.entity);
        let Some(rival) = declarations.iter().find(is_rival) else {
            declarations.push(new.clone());
            return Ok(new);
        };

        let name = name.clone();
        let earlier = rival.span;
        match (rival.entity.member(), new.entity.member()) {
            (Some(this), Some(that)) if this.domain == that.domain => {
                Err(NameMistake::MemberTwice { name, earlier })
            }
            (Some(_), Some(_)) => Err(NameMistake::Taken { name, earlier }),
            _ => {
                // Later lines could mean either.
                let entity = Entity::Poisoned;
                declarations.push(Declaration { entity, ..new });
                Err(NameMistake::Taken { name, earlier })
            }
        }
    }

    pub fn replace(&mut self, name: &Name, entity: &Entity) -> bool {
        let mut declarations = self.declared.get_mut(&name.text).into_iter().flatten();
        let found = declarations.find(|it| it.span == name.span);
        found.map(|it| it.entity = entity.clone()).is_some()
    }

    pub fn poison(&mut self, name: &Name) {
        let poisoned = Declaration {
            entity: Entity::Poisoned,
            span: name.span,
            visible_from: name.span.start(),
        };
        let entry = self.declared.entry(name.text.clone());
        entry.or_insert_with(|| vec![poisoned]);
    }

    pub fn named(&self, text: &str) -> &[Declaration] {
        self.declared.get(text).map_or(&[], Vec::as_slice)
    }

    /// The names that have a declaration that is `wanted`.
    pub fn names_where(&self, wanted: impl Fn(&Declaration) -> bool) -> impl Iterator<Item = &str> {
        self.declared
            .iter()
            .filter(move |(_, declarations)| declarations.iter().any(&wanted))
            .map(|(text, _)| text.as_str())
    }

    /// The declared names that differ from this one at most in case.
    pub fn in_any_case(&mut self, text: &str) -> Vec<String> {
        for (index, name) in self.declared.keys().enumerate().skip(self.folded_count) {
            let alike = self.folded.entry(name.to_lowercase()).or_default();
            alike.push(index);
        }
        self.folded_count = self.declared.len();

        let indexes = self.folded.get(&text.to_lowercase()).into_iter().flatten();
        indexes
            .map(|&index| self.declared.keys()[index].clone())
            .collect()
    }
}

impl Declaration {
    /// That of a loop name or a parameter, which in a dry run has no value.
    pub(super) fn local(span: Span, shape: Option<Shape>) -> Self {
        Self {
            entity: shape.map_or(Entity::Poisoned, Entity::Local),
            span,
            visible_from: 0,
        }
    }

    pub(super) fn is_visible_at(&self, span: Span) -> bool {
        self.visible_from <= span.start()
    }
}

impl Entity {
    pub fn member(&self) -> Option<Member> {
        match *self {
            Self::Member(member) | Self::Agent(member) => Some(member),
            _ => None,
        }
    }

    pub fn is_member(&self) -> bool {
        self.member().is_some()
    }

    pub fn is_member_of(&self, domain: DomainId) -> bool {
        self.member().is_some_and(|member| member.domain == domain)
    }

    pub fn is_definition(&self) -> bool {
        matches!(self, Self::Definition(_))
    }

    pub fn is_poisoned(&self) -> bool {
        matches!(self, Self::Poisoned)
    }

    fn may_share_name(&self, later: &Self) -> bool {
        match self {
            Self::Member(member) => later.is_member() && !later.is_member_of(member.domain),
            Self::Poisoned => true,
            _ => false,
        }
    }
}
