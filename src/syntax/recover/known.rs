//! The names declared above the junk. They tell a name from a stray word, without waiting for lowering.

use rustc_hash::FxHashMap;

use crate::syntax::nest::Piece;
use crate::syntax::tree::{
    Expr, ExprKind, GridShape, Header, MemberItem, Name, Row, StatementKind,
};

#[derive(Debug, Default)]
pub struct Known {
    /// Each name's role, and the index of the piece that declared it.
    names: FxHashMap<String, (Role, usize)>,
    /// Each name by its spelling in lower case. Of two that are alike, a member wins.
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
            if let Piece::Whole(statement) | Piece::Open(statement) | Piece::Unbraced(statement) =
                piece
            {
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

    pub fn has_any_case(&self, name: &str) -> bool {
        self.folded
            .get(&name.to_lowercase())
            .is_some_and(|declared| self.has(declared))
    }

    /// The member that a word in a sentence speaks of, allowing for a capital, a plural and `'s`.
    pub fn member(&self, word: &str) -> Option<Member<'_>> {
        let exact = |word: &str| match self.names.get_key_value(word)? {
            (name, &(Role::Member, domain)) => Some(Member { name, domain }),
            _ => None,
        };
        let word = if self.has(word) {
            word
        } else {
            word.trim_end_matches("'s")
        };
        // The article `a` is not the member `A`.
        if self.has(word) || word.len() < 3 {
            return exact(word);
        }
        let lower = word.to_lowercase();
        let forms = [
            lower.as_str(),
            &format!("{lower}s"),
            lower.trim_end_matches('s'),
        ]
        .map(|form| self.folded.get(form));
        exact(forms.into_iter().flatten().next()?)
    }

    fn declare(&mut self, statement: &StatementKind) {
        use StatementKind::*;
        match statement {
            Domain { name, members } => {
                self.add([name], Role::Other);
                for member in members {
                    match member {
                        MemberItem::Name(name) | MemberItem::NamedNumber(name, _) => {
                            self.add([name], Role::Member)
                        }
                        MemberItem::Values(values) => self.declare_miswritten(values),
                    }
                }
            }
            Table {
                name,
                columns,
                rows,
            } => {
                self.add(
                    columns.iter().map(|column| &column.name).chain([name]),
                    Role::Other,
                );
                rows.iter().for_each(|row| self.declare_row(row));
            }
            Grid {
                shape: GridShape::Row { axis } | GridShape::Circle { axis },
                ..
            } => self.add([axis], Role::Other),
            Unknown { groups, .. } => {
                for group in groups {
                    self.add(
                        group.variables.iter().map(|variable| &variable.name),
                        Role::Other,
                    );
                    for item in group.set.children() {
                        if let ExprKind::Name(name) = &item.kind {
                            self.add([name], Role::Other);
                        }
                    }
                }
            }
            Let(definition) => self.add([&definition.name], Role::Other),
            Remember { name, .. }
            | Block {
                header:
                    Header::RepeatUntil {
                        counter: Some(name),
                        ..
                    },
                ..
            } => {
                self.add([name], Role::Other);
            }
            Sees { subject, .. } => {
                if let ExprKind::Name(name) = &subject.kind {
                    self.add([name], Role::Other);
                }
            }
            Block {
                header: Header::For(binding),
                ..
            } => {
                self.add(
                    binding.binders.iter().flat_map(|binder| &binder.names),
                    Role::Member,
                );
            }
            Broken(broken) => self.add(&broken.names, Role::Member),
            _ => {}
        }
    }

    /// `Jean-Luc` and `{red, green}` parse, and lowering will object. They are still meant as members.
    fn declare_miswritten(&mut self, values: &Expr) {
        let name = |expr: &Expr| {
            if let ExprKind::Name(name) = &expr.kind {
                Some(name.text.clone())
            } else {
                None
            }
        };
        let Some(mut names) = values
            .children()
            .into_iter()
            .map(name)
            .collect::<Option<Vec<_>>>()
        else {
            return;
        };
        if let ExprKind::Chain(..) = values.kind {
            names = vec![names.join("-")];
        }
        for text in names {
            self.add(
                [&Name {
                    text,
                    span: values.span,
                    quoted: true,
                }],
                Role::Member,
            );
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
        self.add(
            [&Name {
                text: cells.join(" "),
                span: row.span,
                quoted: true,
            }],
            Role::Member,
        );
    }

    fn add<'n>(&mut self, names: impl IntoIterator<Item = &'n Name>, role: Role) {
        for Name { text, .. } in names {
            self.names
                .entry(text.clone())
                .or_insert((role, self.pieces_seen));
            if role == Role::Member || !self.has_any_case(text) {
                self.folded.insert(text.to_lowercase(), text.clone());
            }
        }
    }
}
