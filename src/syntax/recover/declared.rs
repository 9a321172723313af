//! The names declared so far. They tell a name from an English word, with no wait for lowering.

use rustc_hash::FxHashMap;

use crate::syntax::blocks::FlatStatement;
use crate::syntax::tree::{
    Expr, ExprKind, GridShape, Header, MemberItem, Row, StatementKind, Unknowns,
};

#[derive(Debug, Default)]
pub struct DeclaredNames {
    names: FxHashMap<String, DeclaredName>,
    /// Each name in lower case, with the index of the first statement to declare one like it.
    lower_case: FxHashMap<String, usize>,
    statements_seen: usize,
    /// Whether there has been a `sees` line.
    pub has_agents: bool,
}

#[derive(Clone, Copy, Debug)]
struct DeclaredName {
    class: NameClass,
    /// The index of the statement that declared it.
    statement: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameClass {
    /// A member of a domain, or a loop name that may stand for one.
    Member,
    Domain,
    Other,
}

impl DeclaredNames {
    /// Takes in the statements that are new since the last call. A file with no mistakes seldom
    /// needs this.
    pub fn catch_up(&mut self, statements: &[FlatStatement]) {
        for flat in &statements[self.statements_seen..] {
            if let Some(statement) = flat.statement() {
                self.add_statement(&statement.kind);
            }
            self.statements_seen += 1;
        }
    }

    /// Removes the last statement and its names, so that it can be read again.
    pub fn take_back_last(&mut self, statements: &mut Vec<FlatStatement>) {
        statements.pop();
        let kept = statements.len();
        self.statements_seen = kept;
        self.names.retain(|_, name| name.statement < kept);
        self.lower_case.retain(|_, statement| *statement < kept);
    }

    pub fn has(&self, name: &str) -> bool {
        self.names.contains_key(name)
    }

    pub fn has_in_any_case(&self, name: &str) -> bool {
        self.lower_case.contains_key(&name.to_lowercase())
    }

    pub fn class(&self, name: &str) -> Option<NameClass> {
        self.names.get(name).map(|name| name.class)
    }

    fn add_statement(&mut self, statement: &StatementKind) {
        use StatementKind::*;
        match statement {
            Domain { name, members, .. } => {
                self.add(&name.text, NameClass::Domain);
                members.iter().for_each(|member| self.add_member(member));
            }
            Table {
                name,
                columns,
                rows,
            } => {
                self.add(&name.text, NameClass::Domain);
                for column in columns {
                    self.add(&column.name.text, NameClass::Domain);
                }
                rows.iter().for_each(|row| self.add_row(row));
            }
            Grid {
                shape: GridShape::Row { axis } | GridShape::Circle { axis },
                ..
            } => self.add(&axis.text, NameClass::Domain),
            Unknown { groups, .. } => groups.iter().for_each(|group| self.add_unknowns(group)),
            Letters(facts) => facts.iter().for_each(|fact| self.add_words(fact)),
            Let(definition) => self.add(&definition.name.text, NameClass::Other),
            Remember { name, .. } => self.add(&name.text, NameClass::Other),
            Sees { subject, .. } => {
                self.has_agents = true;
                self.add_if_name(subject);
            }
            Block { header, .. } => self.add_header(header),
            Broken(broken) => {
                for name in &broken.names {
                    self.add(&name.text, NameClass::Member);
                }
            }
            _ => {}
        }
    }

    fn add_member(&mut self, member: &MemberItem) {
        match member {
            MemberItem::Name(name) | MemberItem::NamedNumber(name, _) => {
                self.add(&name.text, NameClass::Member);
            }
            MemberItem::Values(values) => self.add_miswritten_members(values),
        }
    }

    /// `Jean-Luc` and `{red, green}` parse, and lowering will object. They are meant as members.
    fn add_miswritten_members(&mut self, values: &Expr) {
        let names: Option<Vec<&str>> = values.children().into_iter().map(as_name).collect();
        let Some(names) = names else { return };

        if let ExprKind::Chain(..) = values.kind {
            self.add(&names.join("-"), NameClass::Member);
        } else {
            for name in names {
                self.add(name, NameClass::Member);
            }
        }
    }

    fn add_row(&mut self, row: &Row) {
        let mut cells = Vec::new();
        for cell in &row.cells {
            self.add_if_name(cell);
            match &cell.kind {
                ExprKind::Name(name) => cells.push(name.text.clone()),
                ExprKind::Number(Some(number)) => cells.push(number.to_string()),
                _ => {}
            }
        }
        self.add(&cells.join(" "), NameClass::Member);
    }

    fn add_unknowns(&mut self, group: &Unknowns) {
        for variable in &group.variables {
            self.add(&variable.name.text, NameClass::Other);
        }
        for item in group.set.children() {
            self.add_if_name(item);
        }
    }

    fn add_words(&mut self, expr: &Expr) {
        self.add_if_name(expr);
        expr.children()
            .into_iter()
            .for_each(|child| self.add_words(child));
    }

    fn add_header(&mut self, header: &Header) {
        match header {
            Header::For(binding) => {
                for name in binding.binders.iter().flat_map(|binder| &binder.names) {
                    self.add(&name.text, NameClass::Member);
                }
            }
            Header::RepeatUntil {
                counter: Some(counter),
                ..
            } => self.add(&counter.text, NameClass::Other),
            _ => {}
        }
    }

    fn add_if_name(&mut self, expr: &Expr) {
        if let Some(name) = as_name(expr) {
            self.add(name, NameClass::Other);
        }
    }

    fn add(&mut self, name: &str, class: NameClass) {
        let statement = self.statements_seen;
        let declared = DeclaredName { class, statement };
        self.names.entry(name.to_owned()).or_insert(declared);
        let lower_case = name.to_lowercase();
        self.lower_case.entry(lower_case).or_insert(statement);
    }
}

fn as_name(expr: &Expr) -> Option<&str> {
    match &expr.kind {
        ExprKind::Name(name) => Some(&name.text),
        _ => None,
    }
}
