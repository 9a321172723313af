//! What each name means at the point that lowering has reached.

mod definitions;
mod globals;
mod reference;

use rustc_hash::FxHashMap;

pub use definitions::{DefinitionId, Definitions};
pub use globals::{Declaration, Entity};
pub use reference::{Reference, Referent};

use super::fault::Lowered;
use super::operand::Shape;
use crate::model::{AgentId, DomainId, ExprId, GridId, LoopValue, Model};
use crate::prose::{same_noun, singulars};
use crate::source::Span;
use crate::syntax::Keyword;
use crate::syntax::tree::{Expr, ExprKind, Name};
use globals::Globals;

#[derive(Default)]
pub struct Scopes<'a> {
    globals: Globals,
    definitions: Definitions<'a>,
    /// A stack: the innermost is last.
    locals: Vec<Local<'a>>,
    frame: CallFrame,
    /// Each `first`, `middle` and `last` that follows an `at`.
    place_words: FxHashMap<Span, AtSubject>,
    references: FxHashMap<Span, Reference>,
}

/// A loop name or a parameter.
pub struct Local<'a> {
    pub name: &'a Name,
    /// It has none in a dry run.
    pub shape: Option<Shape>,
}

#[derive(Clone, Copy, Default)]
struct CallFrame {
    /// A definition's body cannot see the locals of its caller, which come before this one.
    first_local: usize,
    /// Who a `knows` with no subject is about.
    speaker: Option<AgentId>,
    /// Something has relied on who the speaker is.
    used_speaker: bool,
}

/// The local state of the scopes, to go back to.
#[derive(Clone, Copy)]
pub struct ScopeCheckpoint {
    locals: usize,
    frame: CallFrame,
}

/// What stands before an `at`, which decides what the place words after it mean.
#[derive(Clone, Copy)]
pub enum AtSubject {
    InGrid(GridId),
    Faulty,
}

/// Declaring.
impl<'a> Scopes<'a> {
    /// Declares a name for the text from the offset `visible_from` on, unless it is taken.
    pub fn declare(&mut self, name: &Name, entity: Entity, visible_from: usize) -> Lowered<()> {
        let declaration = self.globals.declare(name, entity, visible_from)?;
        self.refer(name.span, &declaration);
        Ok(())
    }

    /// Changes what a name stands for, if it has been declared at this very place.
    pub fn replace(&mut self, name: &Name, entity: &Entity) -> bool {
        self.globals.replace(name, entity)
    }

    /// Keeps quiet about a name whose declaration went wrong.
    pub fn poison(&mut self, name: &Name) {
        self.globals.poison(name);
    }

    pub fn poison_all<'n>(&mut self, names: impl IntoIterator<Item = &'n Name>) {
        for name in names {
            self.poison(name);
        }
    }

    pub fn definitions(&self) -> &Definitions<'a> {
        &self.definitions
    }

    pub fn definitions_mut(&mut self) -> &mut Definitions<'a> {
        &mut self.definitions
    }

    pub fn bind(&mut self, name: &'a Name, shape: Option<Shape>) {
        self.refer_to(name.span, name.span, Referent::Local);
        self.locals.push(Local { name, shape });
    }

    pub fn checkpoint(&self) -> ScopeCheckpoint {
        ScopeCheckpoint {
            locals: self.locals.len(),
            frame: self.frame,
        }
    }

    /// Drops the locals that have been bound since.
    pub fn unbind(&mut self, since: ScopeCheckpoint) {
        self.locals.truncate(since.locals);
    }

    pub fn restore(&mut self, checkpoint: ScopeCheckpoint) {
        self.unbind(checkpoint);
        self.frame = checkpoint.frame;
    }

    /// Hides the caller's locals from a definition's body, until [`Self::leave_call`].
    pub fn enter_call(&mut self) -> ScopeCheckpoint {
        let caller = self.checkpoint();
        self.frame.first_local = self.locals.len();
        self.frame.used_speaker = false;
        caller
    }

    /// Returns whether the body relied on who the speaker is.
    pub fn leave_call(&mut self, caller: ScopeCheckpoint) -> bool {
        let used_speaker = self.frame.used_speaker;
        self.restore(caller);
        self.frame.used_speaker |= used_speaker;
        used_speaker
    }

    pub fn set_speaker(&mut self, speaker: Option<AgentId>) {
        self.frame.speaker = speaker;
    }

    pub fn bind_place_word(&mut self, word: Span, subject: AtSubject) {
        self.place_words.insert(word, subject);
    }
}

/// Looking up.
impl<'a> Scopes<'a> {
    /// The declarations of exactly this name: none, one, or several members.
    pub fn lookup(&self, name: &Name) -> Vec<Declaration> {
        let mut locals = self.locals().iter();
        match locals.rfind(|local| local.name.text == name.text) {
            Some(local) => vec![Declaration::local(local.name.span, local.shape.clone())],
            None => self.lookup_global(&name.text, name.span),
        }
    }

    /// The value of a loop name or a parameter. Loops ask for little else, and this is quicker than
    /// a [lookup](Self::lookup).
    pub fn use_local(&mut self, name: &Name) -> Option<Shape> {
        let mut locals = self.locals().iter();
        let local = locals.rfind(|local| local.name.text == name.text)?;
        let (shape, declared) = (local.shape.clone()?, local.name.span);
        self.refer_to(name.span, declared, Referent::Local);
        Some(shape)
    }

    pub fn lookup_global(&self, text: &str, at: Span) -> Vec<Declaration> {
        let visible = self
            .globals
            .named(text)
            .iter()
            .filter(|found| found.is_visible_at(at));
        visible.cloned().collect()
    }

    /// What the whole file has declared under a name so far, even below where it is written.
    pub fn lookup_anywhere(&self, name: &Name) -> &[Declaration] {
        self.globals.named(&name.text)
    }

    pub fn is_declared(&self, name: &Name) -> bool {
        !self.lookup(name).is_empty()
    }

    /// Whether a name is written as this keyword, and the file has not taken it for its own.
    pub fn means_keyword(&self, name: &Name, keyword: Keyword) -> bool {
        name.is_keyword(keyword.spelling()) && !self.is_declared(name)
    }

    /// The name, if the expression is one that is not declared yet.
    pub fn new_name<'e>(&self, expr: &'e Expr) -> Option<&'e Name> {
        match &expr.kind {
            ExprKind::Name(name) if !self.is_declared(name) => Some(name),
            _ => None,
        }
    }

    /// The names, if there are some and all are new.
    pub fn new_names<'e>(&self, exprs: &'e [Expr]) -> Option<Vec<&'e Name>> {
        if exprs.is_empty() {
            return None;
        }
        exprs.iter().map(|expr| self.new_name(expr)).collect()
    }

    /// The definition among these declarations that takes arguments.
    pub fn function(&self, declarations: &[Declaration]) -> Option<DefinitionId> {
        declarations.iter().find_map(|found| match found.entity {
            Entity::Definition(id) if !self.definitions.syntax(id).parameters.is_empty() => {
                Some(id)
            }
            _ => None,
        })
    }

    /// The declaration of the member of a domain that has this name.
    pub fn member_named(&self, text: &str, domain: DomainId) -> Option<Declaration> {
        let mut declarations = self.globals.named(text).iter();
        declarations
            .find(|found| found.entity.is_member_of(domain))
            .cloned()
    }

    /// The locals that can be seen from here, the outermost first.
    pub fn locals(&self) -> &[Local<'a>] {
        &self.locals[self.frame.first_local..]
    }

    /// Every local, and every global that `fits` and can be seen from `at`.
    pub fn visible_names(&self, at: Span, fits: impl Fn(&Entity) -> bool) -> Vec<&str> {
        let is_wanted = |found: &Declaration| found.is_visible_at(at) && fits(&found.entity);
        let locals = self.locals().iter().map(|local| local.name.text.as_str());
        locals.chain(self.globals.names_where(is_wanted)).collect()
    }

    /// Whether a global is declared that differs from this name at most in case.
    pub fn is_declared_in_any_case(&mut self, name: &Name) -> bool {
        let mut spellings = self.globals.in_any_case(&name.text).into_iter();
        spellings.any(|text| self.is_declared(&respelt(name, text)))
    }

    /// The name as it is declared, if just one that `fits` differs from it only in case.
    pub fn in_other_case(&mut self, name: &Name, fits: impl Fn(&Entity) -> bool) -> Option<Name> {
        let lower_case = name.text.to_lowercase();
        let mut spellings = self.globals.in_any_case(&name.text);
        for local in self.locals() {
            if local.name.text.to_lowercase() == lower_case {
                spellings.push(local.name.text.clone());
            }
        }
        spellings.sort_unstable();
        spellings.dedup();

        let is_fitting = |name: &Name| self.lookup(name).iter().any(|found| fits(&found.entity));
        let names = spellings.into_iter().map(|text| respelt(name, text));
        let mut fitting = names.filter(is_fitting);
        fitting.next().filter(|_| fitting.next().is_none())
    }

    /// The name as it is declared, if it is written as the plural of that, or as the singular.
    pub fn in_other_number(&self, name: &Name) -> Name {
        let plurals = [format!("{}s", name.text), format!("{}es", name.text)];
        let forms = [name.text.clone()].into_iter().chain(singulars(&name.text));
        let mut names = forms.chain(plurals).map(|text| respelt(name, text));

        let in_any_case = || {
            let mut all = self.visible_names(name.span, |_| true).into_iter();
            let found = all.find(|other| same_noun(other, &name.text))?;
            Some(respelt(name, found.to_owned()))
        };
        let declared = names.find(|name| self.is_declared(name));
        declared.or_else(in_any_case).unwrap_or(name.clone())
    }

    /// What the names of the enclosing loops stand for, where that is the same in every world.
    pub fn loop_values(&self, model: &Model) -> Vec<(&'a Name, LoopValue)> {
        let mut values = Vec::new();
        for local in self.locals() {
            if let Some(Shape::Scalar(scalar)) = local.shape
                && scalar.defined == ExprId::TRUE
                && scalar.sort.per().is_fixed()
                && let Some(raw) = model.graph.constant(scalar.expr)
            {
                let value = LoopValue {
                    name: local.name.span,
                    kind: scalar.sort.kind(),
                    raw,
                };
                values.push((local.name, value));
            }
        }
        values
    }

    pub fn has_speaker(&self) -> bool {
        self.frame.speaker.is_some()
    }

    /// The speaker. A definition that asks for it has no one value.
    pub fn use_speaker(&mut self) -> Option<AgentId> {
        self.frame.used_speaker = true;
        self.frame.speaker
    }

    /// What a place word is about, if it follows an `at`.
    pub fn place_word_subject(&self, word: Span) -> Option<AtSubject> {
        self.place_words.get(&word).copied()
    }
}

/// Recording, for editors, what each name refers to.
impl Scopes<'_> {
    pub fn refer(&mut self, span: Span, declaration: &Declaration) {
        let is_declared_here = |local: &Local| local.name.span == declaration.span;
        let referent = match declaration.entity {
            Entity::Domain(domain) => Referent::Domain(domain),
            Entity::Member(member) => Referent::Member(member),
            Entity::Agent(_) => Referent::Agent,
            Entity::Unknown(unknown, _) => Referent::Unknown(unknown),
            Entity::Definition(_) | Entity::Remembered(_) | Entity::Word(_) => Referent::Definition,
            Entity::Local(_) => Referent::Local,
            Entity::Poisoned if self.locals.iter().any(is_declared_here) => Referent::Local,
            Entity::Poisoned => return,
        };
        self.refer_to(span, declaration.span, referent);
    }

    pub fn refer_to(&mut self, span: Span, declaration: Span, referent: Referent) {
        let reference = Reference {
            span,
            declaration,
            referent,
        };
        self.references.insert(span, reference);
    }

    pub fn forget_reference(&mut self, span: Span) {
        self.references.remove(&span);
    }

    pub fn referent(&self, span: Span) -> Option<Referent> {
        Some(self.references.get(&span)?.referent)
    }

    /// The references so far, in no order.
    pub fn references(&self) -> impl Iterator<Item = &Reference> {
        self.references.values()
    }

    /// The references, in file order.
    pub fn finish(self) -> Vec<Reference> {
        let mut references: Vec<Reference> = self.references.into_values().collect();
        references.sort_unstable_by_key(|reference| reference.span);
        references
    }
}

fn respelt(name: &Name, text: String) -> Name {
    Name { text, ..*name }
}
