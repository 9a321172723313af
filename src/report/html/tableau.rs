//! Worlds that are few enough to draw each.
//!
//! Two agents who see one thing each get a table, as Cheryl's dates are drawn. Otherwise the worlds
//! that look the same to the speaker share a box, so that the speaker knows the whole world just
//! where one is alone.

use super::worlds::{BoxRow, DrawnWorld, Standing, WorldTable, WorldsPicture};
use crate::explain::story::{
    DiagramFrame, FactWording, KripkeDiagram, Observations, Script, StoryLine,
};
use crate::id::Id;
use crate::model::{AgentId, Evaluator, Value};
use crate::prose::{counted, grouped};

/// The same worlds are boxed again for further speakers, until there are so many in all.
const MOST_REPEATED: usize = 16;
/// The most columns in a table, and the most places in it for each world.
const TABLE_COLUMNS: usize = 7;
const TABLE_SPARSENESS: usize = 5;
/// The most boxes that each have a whole clause to say what is seen.
const MOST_CAPTIONS: usize = 8;

/// The worlds of one frame of the diagram, and what becomes of them.
pub struct Tableau<'a> {
    pub script: &'a Script<'a>,
    pub diagram: &'a KripkeDiagram,
    pub frame: &'a DiagramFrame,
    pub next: &'a DiagramFrame,
    pub is_end: bool,
}

impl Tableau<'_> {
    pub fn picture(&self, line: Option<&StoryLine>) -> WorldsPicture {
        let mut picture = WorldsPicture {
            table: line.and_then(|line| self.table(&line.seen)),
            notes: self.notes(),
            ..WorldsPicture::default()
        };
        if let (None, Some(line)) = (&picture.table, line) {
            let room = (MOST_REPEATED / self.frame.standing.len().max(1)).max(1);
            let agents = line.agents.iter().take(room);
            picture.rows = agents.map(|&it| self.boxes(it, &line.seen)).collect();
        }
        if picture.table.is_none() && picture.rows.is_empty() {
            picture.rows.push(BoxRow {
                caption: counted(self.frame.standing.len(), "world"),
                boxes: vec![(None, self.worlds(&self.frame.standing))],
            });
        }
        picture
    }

    /// A row for each thing that one agent can see, and a column for each that the other can.
    fn table(&self, seen: &Observations) -> Option<WorldTable> {
        let agents = self.facts().model.agents.ids();
        let watchers: Vec<AgentId> = agents.filter(|&it| !seen.exprs(it).is_empty()).collect();
        let [first, second] = watchers[..] else {
            return None;
        };
        let mut axes = [
            (first, self.axis(first, seen)?),
            (second, self.axis(second, seen)?),
        ];
        if axes[0].1.len() < axes[1].1.len() {
            axes.reverse();
        }
        let [(down, rows), (across, columns)] = axes;
        let places = rows.len() * columns.len();
        if columns.len() > TABLE_COLUMNS || places > TABLE_SPARSENESS * self.frame.standing.len() {
            return None;
        }

        let row = |(view, class): (String, &[usize])| {
            let cell = |(_, column): &(String, &[usize])| {
                let both = class.iter().filter(|world| column.contains(world));
                self.worlds(&Vec::from_iter(both.copied()))
            };
            (view, columns.iter().map(cell).collect())
        };
        let sees = |agent| format!("{} sees", self.script.subject(agent));
        Some(WorldTable {
            down: sees(down),
            across: sees(across),
            rows: rows.into_iter().map(row).collect(),
            columns: columns.into_iter().map(|(view, _)| view).collect(),
        })
    }

    /// The classes of an agent who has seen one thing, in the order of its values.
    fn axis(&self, agent: AgentId, seen: &Observations) -> Option<Vec<(String, &[usize])>> {
        let model = self.facts().model;
        let (kind, expr) = seen.only(agent)?;
        let value = |class: &[usize]| {
            Evaluator::new(&model.graph, &self.diagram.values[class[0]]).value(expr)
        };
        let classes = self.frame.classes[agent.index()].iter();
        let mut classes: Vec<_> = classes.map(|class| (value(class), &class[..])).collect();
        classes.sort_by_key(|&(raw, _)| match model.value(kind, raw) {
            Value::Number(number) => number,
            _ => raw,
        });
        let named = |(raw, class)| (model.value(kind, raw).to_string(), class);
        Some(classes.into_iter().map(named).collect())
    }

    fn boxes(&self, agent: AgentId, seen: &Observations) -> BoxRow {
        let classes = &self.frame.classes[agent.index()];
        let has_room = classes.len() <= MOST_CAPTIONS || seen.only(agent).is_some();
        let class_box = |class: &Vec<usize>| {
            let view = seen.describe(self.facts(), &[agent], &self.diagram.values[class[0]]);
            let caption = view
                .filter(|_| has_room)
                .map_or_else(String::new, |view| format!("sees {view}"));
            (Some(caption), self.worlds(class))
        };
        let name = self.script.subject(agent);
        BoxRow {
            caption: format!("{name} cannot tell apart the worlds in one box"),
            boxes: classes.iter().map(class_box).collect(),
        }
    }

    fn worlds(&self, worlds: &[usize]) -> Vec<DrawnWorld> {
        let draw = |&world: &usize| DrawnWorld {
            label: self.diagram.worlds[world].clone(),
            standing: self.standing(world),
        };
        worlds.iter().map(draw).collect()
    }

    fn standing(&self, world: usize) -> Standing {
        let stands = self.next.standing.contains(&world);
        match (stands, self.next.actual.contains(&world), self.is_end) {
            (false, ..) => Standing::Falls,
            (true, false, _) => Standing::Unreal,
            (true, true, false) => Standing::Stands,
            (true, true, true) => Standing::Solution,
        }
    }

    fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if self.next.actual.len() < self.next.standing.len() {
            let note = "A dashed world is still possible for the agents, but we have been told \
                        that it is not the real one.";
            notes.push(note.to_owned());
        }
        if let Some(limit) = self.facts().model.horizon_limit() {
            notes.push(format!(
                "Worlds with numbers over {} are not drawn.",
                grouped(limit)
            ));
        }
        notes
    }

    fn facts(&self) -> &FactWording<'_> {
        &self.script.wording.facts
    }
}
