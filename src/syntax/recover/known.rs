//! The names declared above the junk. They tell a name from a stray word, without waiting for lowering.

use rustc_hash::FxHashMap;

use crate::syntax::nest::Piece;
use crate::syntax::tree::{ExprKind, GridShape, Header, MemberItem, Name, Row, StatementKind};

#[derive(Debug, Default)]
pub struct Known {
    /// Each name's role, and the index of the piece that declared it.
    names: FxHashMap<String, (Role, usize)>,
    /// Each member by its name in lower case.
    folded: FxHashMap<String, String>,
    pieces_seen: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Member,
    Other,
}

/// A member of a domain, or a loop name that stands for one.
#[derive(Clone, Copy, Debug)]
pub struct Member<'a> {
    pub name: &'a str,
    /// Equal for two members of one domain.
    pub domain: usize,
}

impl Known {
    /// Takes in the pieces that are new since the last call.
    pub fn learn(&mut self, pieces: &[Piece]) {
        for piece in &pieces[self.pieces_seen..] {
            if let Piece::Whole(statement) | Piece::Open(statement) = piece {
                self.declare(&statement.kind);
            }
            self.pieces_seen += 1;
        }
    }

    /// Takes back the last piece, to read it again with the junk that follows it.
    pub fn forget_last(&mut self, pieces: &mut Vec<Piece>) {
        pieces.pop();
        self.pieces_seen = pieces.len();
        self.names.retain(|_, &mut (_, piece)| piece < pieces.len());
    }

    pub fn has(&self, name: &str) -> bool {
        self.names.contains_key(name)
    }

    /// The member that a word in a sentence speaks of, allowing for a capital, a plural and `'s`.
    pub fn member(&self, word: &str) -> Option<Member<'_>> {
        let exact = |word: &str| match self.names.get_key_value(word)? {
            (name, &(Role::Member, domain)) => Some(Member { name, domain }),
            _ => None,
        };
        let word = if self.has(word) { word } else { word.trim_end_matches("'s") };
        // The article `a` is not the member `A`.
        if self.has(word) || word.len() < 3 {
            return exact(word);
        }
        let lower = word.to_lowercase();
        let forms =
            [lower.as_str(), &format!("{lower}s"), lower.trim_end_matches('s')].map(|form| self.folded.get(form));
        exact(forms.into_iter().flatten().next()?)
    }

    fn declare(&mut self, statement: &StatementKind) {
        use StatementKind::*;
        match statement {
            Domain { name, members } => {
                self.add([name], Role::Other);
                for member in members {
                    if let MemberItem::Name(name) | MemberItem::NamedNumber(name, _) = member {
                        self.add([name], Role::Member);
                    }
                }
            }
            Table { name, columns, rows } => {
                self.add(columns.iter().map(|column| &column.name).chain([name]), Role::Other);
                rows.iter().for_each(|row| self.declare_row(row));
            }
            Grid { shape: GridShape::Row { axis } | GridShape::Circle { axis }, .. } => self.add([axis], Role::Other),
            Unknown { groups, .. } => {
                for group in groups {
                    self.add(group.variables.iter().map(|variable| &variable.name), Role::Other);
                    for item in group.set.children() {
                        if let ExprKind::Name(name) = &item.kind {
                            self.add([name], Role::Other);
                        }
                    }
                }
            }
            Let(definition) => self.add([&definition.name], Role::Other),
            Remember { name, .. } | Block { header: Header::RepeatUntil { counter: Some(name), .. }, .. } => {
                self.add([name], Role::Other);
            }
            Sees { subject, .. } => {
                if let ExprKind::Name(name) = &subject.kind {
                    self.add([name], Role::Other);
                }
            }
            Block { header: Header::For(binding), .. } => {
                self.add(binding.binders.iter().flat_map(|binder| &binder.names), Role::Member);
            }
            _ => {}
        }
    }

    fn declare_row(&mut self, row: &Row) {
        let mut cells = Vec::new();
        for cell in &row.cells {
            match &cell.kind {
                ExprKind::Name(name) => {
                    self.add([name], Role::Other);
                    cells.push(name.text.clone());
                }
                ExprKind::Number(Some(number)) => cells.push(number.to_string()),
                _ => {}
            }
        }
        self.add([&Name { text: cells.join(" "), span: row.span, quoted: true }], Role::Member);
    }

    fn add<'n>(&mut self, names: impl IntoIterator<Item = &'n Name>, role: Role) {
        for Name { text, .. } in names {
            self.names.entry(text.clone()).or_insert((role, self.pieces_seen));
            if role == Role::Member {
                self.folded.entry(text.to_lowercase()).or_insert_with(|| text.clone());
            }
        }
    }
}
