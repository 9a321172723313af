//! Putting each statement of a file to a solver, in the best words that there are for it.

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use super::frames::During;
use super::statement::{ClueLine, PuzzleStatement, SettingLine};
use crate::compile::Compiled;
use crate::explain::story::Script;
use crate::model::{Model, StepKind, StoryStep};
use crate::prose::{full_stop, list};
use crate::report::text::is_board_of_marks;
use crate::source::Span;
use crate::syntax::Sentences;
use crate::syntax::tree::{Definition, Header, Statement, StatementKind};
use crate::wording::Glossary;

/// A domain with more members than this is not listed in full.
const MOST_LISTED: usize = 40;

pub fn pose(file: &Compiled) -> PuzzleStatement<'_> {
    let glossary = Glossary::new(file);
    let mut poser = Poser {
        file,
        model: &file.model,
        sentences: file.sentences(),
        script: Script::new(file, &file.model),
        reminded: IndexSet::new(),
        posed: PuzzleStatement {
            questions: glossary.questions(),
            glossary,
            setting: Vec::new(),
            clues: Vec::new(),
            givens: Vec::new(),
            sums: Vec::new(),
            printed: FxHashMap::default(),
        },
    };
    for statement in &file.tree.statements {
        poser.add(statement, None, 0);
    }
    poser.add_assumptions();
    poser.posed
}

struct Poser<'a> {
    file: &'a Compiled,
    model: &'a Model,
    sentences: Sentences,
    script: Script<'a>,
    /// The general remarks that have been made.
    reminded: IndexSet<String>,
    posed: PuzzleStatement<'a>,
}

impl<'a> Poser<'a> {
    fn add(&mut self, statement: &Statement, block: Option<&Statement>, depth: usize) {
        let number = statement.number.map(|number| number.value);
        let placing = Placing::of(statement);
        if placing == Placing::Aside
            || number.is_some_and(|it| self.file.changes.without.contains(&it))
        {
            return;
        }
        if block.is_none() && placing == Placing::Setting {
            let line = self.setting(statement);
            return self.posed.setting.push(line);
        }

        let whole = self.as_a_whole(statement);
        let has_parts = whole.is_none() && statement.braces().is_some();
        let span = if has_parts {
            statement.span
        } else {
            statement.extent()
        };
        let text = whole.or_else(|| self.rounds(statement));
        let text = text.unwrap_or_else(|| self.reading(statement));
        self.posed.clues.push(ClueLine {
            label: self.label(statement, span, block),
            text,
            depth,
            span,
            used: During::default(),
        });
        for inner in statement.body().iter().filter(|_| has_parts) {
            self.add(inner, Some(statement), depth + 1);
        }
    }

    /// A statement with any block that it has, if there are better words for it than a reading.
    fn as_a_whole(&mut self, statement: &Statement) -> Option<String> {
        let own = self.sentences.of(statement).map(full_stop);
        if self.posed.glossary.board_filled_by(statement).is_some() {
            let facts = self.model.facts.iter();
            self.posed
                .givens
                .extend(facts.filter(|it| statement.span.contains(it.span)));
            return own.or(Some("Some cells are given, as the board shows.".to_owned()));
        }
        let alone = match &statement.kind {
            StatementKind::Letters(facts) => {
                self.posed
                    .sums
                    .extend(facts.iter().filter_map(Glossary::words_added));
                // The writer's sentence is likely to give the rules, and not the sum.
                return Some(format!("{} {}", self.posed.glossary.gist(statement)?, own?));
            }
            StatementKind::Block {
                header: Header::For(_),
                body,
                ..
            } if let [only] = &body[..] => only,
            _ => statement,
        };
        own.or_else(|| self.script.worded(&self.steps(alone)))
    }

    /// The header of a `repeat until`.
    fn rounds(&self, statement: &Statement) -> Option<String> {
        match self.steps(statement)[..] {
            [only] => self.script.rounds(only),
            _ => None,
        }
    }

    fn steps(&self, statement: &Statement) -> Vec<&'a StoryStep> {
        let mut steps = Vec::new();
        add_steps_at(statement.span, &self.model.story, &mut steps);
        steps
    }

    fn setting(&mut self, statement: &Statement) -> SettingLine {
        let mut line = SettingLine::default();
        match &statement.kind {
            StatementKind::Domain {
                name,
                is_cycle: false,
                ..
            }
            | StatementKind::Table { name, .. }
                if let Some(members) = self.members(&name.text) =>
            {
                line.term = Some(name.text.replace('_', " "));
                line.text = members;
            }
            StatementKind::Let(definition) => line = self.definition(definition),
            _ => {}
        }
        match self.sentences.of(statement).map(full_stop) {
            Some(own) if line.term.is_some() => line.text += &format!(". {own}"),
            Some(own) => line.text = own,
            None if line.text.is_empty() => line.text = self.reading(statement),
            None => {}
        }
        line
    }

    /// Those of a domain, unless there is more to say of them than their names.
    fn members(&self, name: &str) -> Option<String> {
        let domain = self.model.domains.iter().find(|it| it.name == name)?;
        let is_plain = domain.names.is_empty() || domain.numbers.is_none();
        let members = (0..domain.size()).map(|index| domain.member(index));
        (is_plain && domain.size() <= MOST_LISTED).then(|| list(members, "and"))
    }

    /// A line with no text, if a reading will do.
    fn definition(&mut self, Definition { name, body, .. }: &Definition) -> SettingLine {
        let name = &name.text;
        let mut line = SettingLine::default();
        if let Some((_, value)) = self.file.changes.set.iter().rfind(|(it, _)| it == name) {
            line.text = format!("{name} stands for {value}.");
        } else if let Some(rows) = self.posed.glossary.written_board(body) {
            let shape = [rows.len(), rows[0].len()];
            let mut unknowns = self.model.unknowns.entries();
            let board = unknowns.find(|(id, unknown)| {
                is_board_of_marks(unknown)
                    && unknown.dimensions.iter().map(Vec::len).eq(shape)
                    && !self.posed.printed.contains_key(id)
            });
            if let Some((id, _)) = board {
                line.text = format!("“{name}” stands for what is printed on the board.");
                self.posed.printed.insert(id, rows);
            } else {
                line.text = format!("“{name}” stands for this board:");
                line.board = rows;
            }
        }
        line
    }

    /// Facts that were added to the file have no statement in its tree.
    fn add_assumptions(&mut self) {
        let file = self.file.source.file().span;
        for step in self.model.story.iter().filter(|it| !file.contains(it.span)) {
            self.posed.clues.push(ClueLine {
                label: "assumed".to_owned(),
                text: self.script.tell(&[step]),
                depth: 0,
                span: step.span,
                used: During::default(),
            });
        }
    }

    fn reading(&mut self, statement: &Statement) -> String {
        let glossary = &self.posed.glossary;
        let reading = match statement.kind {
            StatementKind::Says { .. } | StatementKind::Sees { .. } => glossary.gist(statement),
            _ => glossary.reading(statement, &mut self.reminded),
        };
        reading.unwrap_or_default()
    }

    /// Steps name a clue by its number if it has one, and a line of a story always by its line.
    fn label(&self, statement: &Statement, span: Span, block: Option<&Statement>) -> String {
        let source = &self.file.source;
        let first = source.line(statement.span);
        let is_in_story = self.model.needs_story() && !self.steps(statement).is_empty();

        let last = match statement.body().last() {
            Some(last) if span.contains(last.span) => source.line(last.span),
            _ => first,
        };
        match (statement.number, block) {
            (Some(number), _) if !is_in_story => format!("{}.", number.value),
            (_, Some(block)) if block.number.is_some() && !is_in_story => String::new(),
            (_, Some(block)) if source.line(block.span) == first => String::new(),
            _ if first < last => format!("lines {first}–{last}"),
            _ => format!("line {first}"),
        }
    }
}

/// Where a statement goes on the page.
#[derive(PartialEq, Eq)]
enum Placing {
    /// It only declares something, so that no step names it.
    Setting,
    Clue,
    /// It is no part of what a solver is told, or is told elsewhere.
    Aside,
}

impl Placing {
    fn of(statement: &Statement) -> Self {
        use StatementKind::*;
        match &statement.kind {
            Unknown { conditions, .. } if conditions.is_empty() => Self::Setting,
            Domain { .. } | Table { .. } | Grid { .. } | Sharing { .. } | Let(_) => Self::Setting,
            Unknown { .. } | Letters(_) | Facts(_) | Says { .. } | Objective { .. } => Self::Clue,
            Sees { .. } | Speech { .. } | Announce(_) | Actually(_) | Remember { .. } => Self::Clue,
            Block { body, .. } if body.iter().any(|it| Self::of(it) != Self::Aside) => Self::Clue,
            _ => Self::Aside,
        }
    }
}

fn add_steps_at<'a>(span: Span, story: &'a [StoryStep], found: &mut Vec<&'a StoryStep>) {
    for step in story {
        if step.span == span {
            found.push(step);
        }
        if let StepKind::Repeat { body, .. } | StepKind::RepeatUntil { body, .. } = &step.kind {
            add_steps_at(span, body, found);
        }
    }
}
