//! What each name in a file refers to, for editors and for finding members that no clue mentions.

use crate::model::{DomainId, Member, UnknownId};
use crate::source::Span;

/// A name where it is written. A declaration refers to itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reference {
    pub span: Span,
    /// The name where it is declared.
    pub declaration: Span,
    pub referent: Referent,
}

/// The kind of thing that a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Referent {
    Domain(DomainId),
    Member(Member),
    Unknown(UnknownId),
    /// A `let`, a `remember` or a `counting`.
    Definition,
    /// An agent that is no domain's member.
    Agent,
    /// A loop name or a parameter.
    Local,
}
