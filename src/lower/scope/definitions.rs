//! The `let` lines so far, and what is known of their values.

use rustc_hash::FxHashMap;

use crate::id::{Table, id_type};
use crate::lower::fault::Lowered;
use crate::lower::operand::Shape;
use crate::model::ExprId;
use crate::syntax::tree::{Definition, ExprKind};

id_type!(DefinitionId);

#[derive(Default)]
pub struct Definitions<'a> {
    entries: Table<DefinitionId, DefinitionEntry<'a>>,
}

struct DefinitionEntry<'a> {
    syntax: &'a Definition,
    /// The number that the caller has put in place of its body.
    setting: Option<i64>,
    /// Its value for some plain numbers as arguments, if that is the same wherever it is used.
    cached: FxHashMap<Vec<ExprId>, Lowered<Shape>>,
    used: bool,
}

impl<'a> Definitions<'a> {
    /// Adds a definition. The setting counts only if it is a plain number.
    pub fn add(&mut self, syntax: &'a Definition, setting: Option<i64>) -> DefinitionId {
        self.entries.push(DefinitionEntry {
            syntax,
            setting: setting.filter(|_| is_plain_number(syntax)),
            cached: FxHashMap::default(),
            used: false,
        })
    }

    pub fn ids(&self) -> impl Iterator<Item = DefinitionId> + use<'a> {
        self.entries.ids()
    }

    pub fn syntax(&self, id: DefinitionId) -> &'a Definition {
        self.entries[id].syntax
    }

    pub fn named(&self, text: &str) -> Option<&'a Definition> {
        let mut all = self.entries.iter().map(|entry| entry.syntax);
        all.find(|syntax| syntax.name.text == text)
    }

    pub fn setting(&self, id: DefinitionId) -> Option<i64> {
        self.entries[id].setting
    }

    /// The names of those that can have a setting.
    pub fn settable(&self) -> Vec<&'a str> {
        self.entries
            .iter()
            .filter(|entry| is_plain_number(entry.syntax))
            .map(|entry| entry.syntax.name.text.as_str())
            .collect()
    }

    pub fn is_used(&self, id: DefinitionId) -> bool {
        self.entries[id].used
    }

    pub fn mark_used(&mut self, id: DefinitionId) {
        self.entries[id].used = true;
    }

    pub fn cached(&self, id: DefinitionId, arguments: &[ExprId]) -> Option<Lowered<Shape>> {
        self.entries[id].cached.get(arguments).cloned()
    }

    pub fn cache(&mut self, id: DefinitionId, arguments: Vec<ExprId>, value: Lowered<Shape>) {
        self.entries[id].cached.insert(arguments, value);
    }

    pub fn clear_cache(&mut self) {
        for id in self.entries.ids() {
            self.entries[id].cached.clear();
        }
    }
}

fn is_plain_number(definition: &Definition) -> bool {
    let body = definition.body.unbracketed();
    let digits = match &body.kind {
        ExprKind::Negate(inner) => inner,
        _ => body,
    };
    definition.parameters.is_empty() && matches!(digits.kind, ExprKind::Number(_))
}
