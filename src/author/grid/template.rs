//! What there is before any clue is drawn: declarations, and perhaps the user's own clues.

use super::code::clue_code;
use super::english::{self, GivenClue};
use super::kind::{ClueKind, GridFeatures};
use super::{Theme, attributes};
use crate::author::refusal::{bad_request, bad_request_at};
use crate::author::text::{around, compile_generated, formatted, without_answer};
use crate::author::{GeneratedPuzzle, assignment};
use crate::compile::Compiled;
use crate::control::{Control, Stop};
use crate::diagnostic::Advice;
use crate::id::Id;
use crate::model::{ExprId, Grid, GridId, Member, Model, Value};
use crate::prose::joined;
use crate::source::Span;
use crate::syntax::Builtin;
use crate::syntax::tree::StatementKind;
use crate::wording::{Proposition, Wording, value_code};

/// A model with one grid and nothing else unknown, and the text that new clues go into.
pub struct GridTemplate {
    pub model: Model,
    pub theme: Option<Theme>,
    /// The file's own clues, for a solver.
    pub facts: Vec<ExprId>,
    /// The same, for a reader.
    pub given: Vec<GivenClue>,
    /// The functions whose names the file's `let`s have taken.
    hidden: Vec<Builtin>,
    /// The text before the new clues.
    head: String,
    /// The text after them.
    tail: String,
}

pub fn only_grid() -> GridId {
    GridId::new(0)
}

impl GridTemplate {
    pub fn themed(theme: Theme, declarations: String, control: &Control) -> Result<Self, Stop> {
        let model = compile_generated(&declarations, control)?.model;
        if model.vars.is_empty() {
            let message = "a grid with no places needs at least two domains";
            return Err(bad_request(message, "use a size such as 4x3"));
        }

        Ok(Self {
            model,
            theme: Some(theme),
            facts: Vec::new(),
            given: Vec::new(),
            hidden: Vec::new(),
            head: declarations + "\n",
            tail: String::new(),
        })
    }

    pub fn from_file(file: &Compiled, control: &Control) -> Result<Self, Stop> {
        let model = &file.model;
        check_is_one_grid(model)?;
        check_can_name_members(model)?;
        let (head, tail) = split_for_new_clues(&without_answer(file, control)?);

        Ok(Self {
            model: model.clone(),
            theme: None,
            facts: model.constraints().map(|fact| fact.expr).collect(),
            given: GivenClue::all_of(file),
            hidden: hidden_builtins(file),
            head,
            tail,
        })
    }

    pub fn grid(&self) -> &Grid {
        &self.model.grids[only_grid()]
    }

    /// Those that a clue can be about: all but the places.
    pub fn members(&self) -> impl Iterator<Item = Member> {
        let grid = self.grid();
        let members_of = |&domain| (0..grid.size).map(move |index| Member { domain, index });
        attributes(grid).iter().flat_map(members_of)
    }

    /// The kinds of clue that are asked for; or, if none is, all that this grid can have.
    pub fn usable_kinds(&self, asked: &[ClueKind]) -> Result<Vec<ClueKind>, Stop> {
        if asked.is_empty() {
            let mut kinds = ClueKind::ALL.to_vec();
            kinds.retain(|&kind| self.unmet_need(kind).is_none());
            return Ok(kinds);
        }

        for &kind in asked {
            if let Some(need) = self.unmet_need(kind) {
                let message = format!("a clue of the kind `{}` needs {need}", kind.name());
                return Err(bad_request(message, Advice::DropClueKind));
            }
        }
        Ok(asked.to_vec())
    }

    fn unmet_need(&self, kind: ClueKind) -> Option<&'static str> {
        if let Some(need) = kind.unmet_need(GridFeatures::of(&self.model, self.grid())) {
            return Some(need);
        }
        let is_hidden = self.hidden.contains(&kind.builtin()?);
        is_hidden.then_some("the built-in function of that name, which a `let` hides")
    }

    /// The file with these clues in it, numbered after its own.
    pub fn body(&self, clues: &[Proposition]) -> Result<String, Stop> {
        let own_numbers = self.model.clues.iter().filter_map(|clue| clue.number);
        let last_own = u128::from(own_numbers.fold(self.model.clues.len() as u64, u64::max));
        let width = format!("{}.", last_own + clues.len() as u128).len();

        let wording = Wording::new(&self.model);
        let mut text = self.head.clone();
        for (number, clue) in (last_own + 1..).zip(clues) {
            let label = format!("{number}.");
            text += &format!(
                "{label:width$} {}\n",
                clue_code(&self.model, &wording, clue)
            );
        }
        text += &self.tail;

        // A theme's text is tidy as it is, and formatting would take as long as making the puzzle.
        match self.theme {
            Some(_) => Ok(text),
            None => formatted(&text),
        }
    }

    pub fn puzzle(
        &self,
        seed: u64,
        body: String,
        clues: &[Proposition],
        solution: Vec<i64>,
    ) -> GeneratedPuzzle {
        let wording = Wording::new(&self.model);
        let fact = |&var| assignment::code(&self.model, &wording, var, &solution);
        let mut answer = Vec::new();
        for vars in self.model.permutations() {
            answer.push(joined(vars.iter().map(fact), ", "));
        }

        GeneratedPuzzle {
            seed,
            body,
            answer,
            model: self.model.clone(),
            solution,
            english: english::describe(self, clues),
        }
    }
}

fn check_is_one_grid(model: &Model) -> Result<(), Stop> {
    if !model.agents.is_empty() || !model.story.is_empty() {
        return Err(bad_request_at(
            model.story.first().map(|step| step.span),
            "clues are added only to a grid with no story",
            "for a table that fits a dialogue, use `puzzlec generate story`",
        ));
    }
    if let Some(objective) = model.objectives.first() {
        return Err(bad_request_at(
            Some(objective.span),
            "clues are added until just one solution is left, so none can be the best",
            "take this line out",
        ));
    }
    if let Some(speaker) = model.speakers.first() {
        return Err(bad_request_at(
            speaker.statements.first().copied(),
            "clues are added only to a grid in which nobody may lie",
            "take out the `says` lines, and those on who lies or tells the truth",
        ));
    }
    if let Some(sharing) = model.sharings.first() {
        return Err(bad_request_at(
            Some(model.unknowns[sharing.unknown].span),
            "no clue can be generated for values that may be shared",
            "take out the `each` line, or give each holder its own value in the grid",
        ));
    }
    if let Some(unknown) = model.unknowns.first() {
        return Err(bad_request_at(
            Some(unknown.span),
            "no clue can be generated for an `unknown`",
            "take it out, or make it a domain of the grid",
        ));
    }
    if model.grids.len() != 1 {
        return Err(bad_request_at(
            model.grids.get(1).map(|grid| grid.span),
            "clues are added to a file with one grid",
            "declare one `row`, `circle` or `match`",
        ));
    }
    Ok(())
}

/// A clue names its members, and a fraction such as `1 over 3` is worked out, not named.
fn check_can_name_members(model: &Model) -> Result<(), Stop> {
    for &id in &model.grids[only_grid()].domains {
        let domain = &model.domains[id];
        let is_fraction = |member: &Value| matches!(member, Value::Amount(amount) if *amount != value_code(member));
        let mut members = (0..domain.size()).map(|index| domain.member(index));
        if let Some(fraction) = members.find(is_fraction) {
            return Err(bad_request_at(
                Some(domain.span),
                format!("no clue can name the member {fraction}"),
                "give it a name, as in `third = 1 over 3`",
            ));
        }
    }
    Ok(())
}

fn hidden_builtins(file: &Compiled) -> Vec<Builtin> {
    let mut hidden = Vec::new();
    for statement in &file.tree.statements {
        if let StatementKind::Let(definition) = &statement.kind {
            hidden.extend(Builtin::parse(&definition.name.text));
        }
    }
    hidden
}

/// Cuts a formatted file at the end of a line: after its declarations and clues, and before the
/// questions that follow them.
fn split_for_new_clues(file: &Compiled) -> (String, String) {
    let mut cut = 0;
    let mut follows_numbered_clue = false;
    for statement in &file.tree.statements {
        let span = statement.extent();
        let is_question = matches!(statement.kind, StatementKind::Ask { .. });
        let starts_before_cut = span.start() < cut;
        if !is_question || starts_before_cut {
            cut = file.source.line_span(span.end()).end();
            follows_numbered_clue = statement.number.is_some();
        }
    }

    let (head, tail) = around(&file.source, Span::new(cut, cut));
    let blank_line = if follows_numbered_clue { "" } else { "\n" };
    let head = format!("{head}\n{blank_line}");
    let tail = format!("\n{}\n", tail.trim());
    (head, tail)
}
