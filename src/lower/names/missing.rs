//! Working out what the writer meant by a name that is not declared.

use super::Entity;
use crate::diagnostic::{Code, Problem, closest};
use crate::lower::Lowerer;
use crate::lower::fault::Fault;
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind, Link, Name};
use crate::syntax::{Operator, normalize, written};

const NUMBER_WORDS: &[&str] = &[
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
];

impl Lowerer<'_> {
    /// Reports a name that is not declared. `keywords` would also have fitted there.
    pub fn missing(&mut self, name: &Name, keywords: &[&str]) -> Fault {
        let error = Problem::new(
            Code::UnknownName,
            format!("`{}` is not declared", written(&name.text)),
        )
        .label(name.span, "unknown name");
        if let Some(error) = self.borrowed_word(name) {
            return self.report_missing(name, error);
        }
        let error = match self.nearest_name(name, keywords, |_| true) {
            Some(near) => error
                .help(format!("did you mean `{near}`?"))
                .fix(name.span, near),
            None => error.help(self.how_to_declare(name)),
        };
        self.report_missing(name, error)
    }

    /// A word that English, algebra or another solver would have here.
    pub fn borrowed_word(&self, name: &Name) -> Option<Problem> {
        let among = |words: &[&str]| words.iter().position(|word| name.is_keyword(word));
        let is_unknown = |letter: char| {
            let found = self
                .names
                .visible(letter.encode_utf8(&mut [0; 4]), name.span);
            matches!(&found[..], [only] if matches!(only.entity, Entity::Unknown(..)))
        };
        let (help, instead) = if let Some(number) = among(NUMBER_WORDS) {
            ("write a number in digits", number.to_string())
        } else if among(&["boolean", "booleans", "bools"]).is_some() {
            ("the set of true and false is called `bool`", "bool".into())
        } else if among(&["now", "too", "also", "yet", "already", "it", "solve"]).is_some() {
            (
                "the language has no such word, and needs none here: leave it out",
                String::new(),
            )
        } else if name.text.chars().count() == 2 && name.text.chars().all(is_unknown) {
            (
                "write `*` to multiply",
                name.text
                    .chars()
                    .map(String::from)
                    .collect::<Vec<_>>()
                    .join(" * "),
            )
        } else {
            return None;
        };
        let error = Problem::new(
            Code::UnknownName,
            format!("`{}` is not declared", name.text),
        );
        Some(
            error
                .label(name.span, "unknown name")
                .help(help)
                .fix(name.span, instead),
        )
    }

    fn how_to_declare(&self, name: &Name) -> String {
        let text = written(&name.text);
        if ["int", "integer", "integers", "nat", "number", "numbers"]
            .iter()
            .any(|word| name.is_keyword(word))
        {
            return "every unknown has a least and a greatest value, so give a range that is wide enough, as in `1..1000`".into();
        }
        if name.quoted && name.text.ends_with('?') {
            return format!(
                "a question's text is followed by a colon and what is asked, as in `ask {text}: pet of Ann`"
            );
        }
        format!(
            "list it in a `domain` line, or declare it as in `unknown {text} in 1..9` or `let {text} = 5`"
        )
    }

    /// The declared name or keyword that is closest in spelling, as it should be written.
    pub fn nearest_name(
        &self,
        name: &Name,
        keywords: &[&str],
        fitting: impl Fn(&Entity) -> bool,
    ) -> Option<String> {
        let locals = self.locals[self.frame.first_local..]
            .iter()
            .map(|local| &local.name.text[..]);
        let declared = self.names.declared.iter().filter(|(_, declarations)| {
            declarations
                .iter()
                .any(|found| found.visible_from <= name.span.start() && fitting(&found.entity))
        });
        let names = locals.chain(declared.map(|(text, _)| &text[..]));
        let near = closest(&name.text, names.chain(keywords.iter().copied()))?;
        Some(if keywords.contains(&near) {
            near.to_owned()
        } else {
            written(near).into_owned()
        })
    }

    /// A name that was never declared is one mistake however often it is used, but each misspelling is its own.
    pub fn report_missing(&mut self, name: &Name, error: Problem) -> Fault {
        let place = self.faults.diagnostics.len();
        if error.fix.is_some()
            || self
                .names
                .missing
                .iter()
                .all(|(earlier, _)| earlier.text != name.text)
        {
            self.report(error);
        } else {
            self.faults.errors += 1;
        }
        if self.faults.diagnostics.len() > place {
            self.names.missing.push((name.clone(), place));
        }
        Fault::Known
    }

    /// Now that the whole file has been read, rewords the errors for names that are declared too late.
    pub fn point_to_later_declarations(&mut self) {
        for (name, place) in std::mem::take(&mut self.names.missing) {
            let Some(later) = self.names.declared.get(&name.text).and_then(|all| {
                all.iter()
                    .find(|found| !matches!(found.entity, Entity::Spoiled))
            }) else {
                continue;
            };
            let (text, line) = (written(&name.text), self.input.source.line(later.span));
            let error = if later.span <= name.span {
                Problem::new(
                    Code::UsedBeforeDeclared,
                    format!("`{text}` is used in its own declaration"),
                )
                .help("a declaration may use only the names above it")
            } else {
                Problem::new(
                    Code::UsedBeforeDeclared,
                    format!("`{text}` is used before it is declared"),
                )
                .help(format!("move line {line} above this one"))
            };
            self.faults.diagnostics[place] = error
                .label(name.span, "used here")
                .label(later.span, "declared here");
        }
    }

    /// The name that `guinea-pig` or `r/b` would be in quotes, if it is written with no spaces and starts with a name
    /// that is not declared.
    pub fn joined_name(&self, first: &Expr, links: &[Link]) -> Option<Name> {
        let touching = |end: &mut Span, link: &Link| {
            let joins = matches!(
                link.operator,
                Operator::Minus | Operator::Divide | Operator::Plus
            ) && link.span.start() == end.end()
                && link.right.span.start() == link.span.end()
                && matches!(link.right.kind, ExprKind::Name(_) | ExprKind::Number(_));
            *end = link.right.span;
            joins.then_some(*end)
        };
        let parts: Vec<Span> = links.iter().scan(first.span, touching).collect();
        let is_undeclared = |part: &Expr| matches!(&part.kind, ExprKind::Name(name) if !name.quoted && self.find_exactly(name).is_empty());
        let span = first.span.to(*parts.last()?);
        let any_undeclared = is_undeclared(first)
            || links[..parts.len()]
                .iter()
                .any(|link| is_undeclared(&link.right));
        any_undeclared.then(|| Name {
            text: normalize(&self.input.source[span]),
            span,
            quoted: false,
        })
    }

    pub fn needs_quotes(&self, name: &Name) -> Problem {
        let quoted = written(&name.text);
        Problem::new(Code::NeedsQuotes, format!("the name {quoted} needs quotes"))
            .label(name.span, "without quotes, this is read as arithmetic")
            .help("put a name in double quotes if it holds anything but letters, digits and `_`")
            .fix(name.span, quoted)
    }
}
