//! The worlds of a story at one of its lines, laid out afresh for each.
//! If they are few they make a [`Tableau`], and otherwise they are counted.

use askama::Template;
use askama::filters::HtmlSafe;
use num_bigint::BigUint;

use super::tableau::Tableau;
use crate::explain::story::{LineKind, Narrative, Outlook, Script};
use crate::prose::grouped;
use crate::source::Source;

/// The most worlds in one picture.
const MOST_DRAWN: usize = 40;
/// The most bars of a count, after that of the start.
const MOST_BARS: usize = 8;
/// Of worlds that are too many, so many that fall are shown.
const EXAMPLES: usize = 6;

#[derive(Default, Template)]
#[template(path = "worlds.html", config = "src/report/html/askama.toml")]
pub struct WorldsPicture {
    pub bars: Vec<CountBar>,
    pub table: Option<WorldTable>,
    pub rows: Vec<BoxRow>,
    pub outlooks: Vec<Outlook>,
    pub notes: Vec<String>,
}

impl HtmlSafe for WorldsPicture {}

#[derive(Clone)]
pub struct DrawnWorld {
    pub label: String,
    pub standing: Standing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Stands,
    Falls,
    /// It stands for the agents, but the reader has been told that it is not the real one.
    Unreal,
    Solution,
}

/// How many worlds a line leaves.
pub struct CountBar {
    label: String,
    count: String,
    /// Of those at the start.
    percent: u32,
}

pub struct WorldTable {
    /// "Albert sees"
    pub down: String,
    pub across: String,
    pub columns: Vec<String>,
    pub rows: Vec<(String, Vec<Vec<DrawnWorld>>)>,
}

/// Boxes of worlds under one caption. Each box may have a caption too.
pub struct BoxRow {
    pub caption: String,
    pub boxes: Vec<(Option<String>, Vec<DrawnWorld>)>,
}

pub struct WorldPainter<'a> {
    pub source: &'a Source,
    pub script: &'a Script<'a>,
    pub story: &'a Narrative,
}

impl WorldsPicture {
    pub fn of_outlooks(outlooks: Vec<Outlook>) -> Self {
        Self {
            outlooks,
            ..Self::default()
        }
    }
}

impl Standing {
    fn class(self) -> &'static str {
        match self {
            Self::Stands => "stands",
            Self::Falls => "falls",
            Self::Unreal => "unreal",
            Self::Solution => "solution",
        }
    }
}

impl WorldPainter<'_> {
    pub fn start(&self) -> WorldsPicture {
        match self.tableau(0, 0, false) {
            Some(tableau) => tableau.picture(None),
            None => self.count(0, &[]),
        }
    }

    /// An announcement is drawn on the worlds that it meets.
    pub fn line(&self, index: usize) -> WorldsPicture {
        let line = &self.story.lines[index];
        let is_observation = line.rule == LineKind::Observation;
        match self.tableau(index + usize::from(is_observation), index + 1, false) {
            Some(tableau) => tableau.picture(Some(line)),
            None => {
                let groups = line.rulings.iter().flat_map(|ruling| &ruling.groups);
                let fallen = groups.flat_map(|group| &group.worlds).take(EXAMPLES);
                self.count(index + 1, &Vec::from_iter(fallen.cloned()))
            }
        }
    }

    pub fn end(&self) -> WorldsPicture {
        let lines = self.story.lines.len();
        if let Some(tableau) = self.tableau(lines, lines, true) {
            return tableau.picture(None);
        }
        let mut picture = self.count(lines, &[]);
        picture.rows.clear();
        picture.rows.extend(BoxRow::plain(
            "Solutions",
            &self.story.solutions.labels,
            Standing::Solution,
        ));
        picture
    }

    fn tableau(&self, lines_run: usize, next: usize, is_end: bool) -> Option<Tableau<'_>> {
        let diagram = self.story.diagram.as_ref()?;
        let frame = diagram.after(lines_run)?;
        (frame.standing.len() <= MOST_DRAWN).then_some(Tableau {
            script: self.script,
            diagram,
            frame,
            next: diagram.after(next)?,
            is_end,
        })
    }

    /// How the worlds have dwindled over so many lines, with some that the last removed.
    fn count(&self, lines_run: usize, fallen: &[String]) -> WorldsPicture {
        let start = &self.story.start.count;
        let bar = |label: String, count: &BigUint| CountBar {
            label,
            count: grouped(count),
            percent: u32::try_from(count * 100u8 / start).unwrap_or(100),
        };
        let lines = &self.story.lines[..lines_run];
        let said = lines
            .iter()
            .rev()
            .filter(|it| it.rule == LineKind::Announcement);
        let said = said
            .take(MOST_BARS)
            .map(|it| bar(it.place(self.source), &it.after.count));
        let mut bars: Vec<CountBar> = said.collect();
        bars.push(bar("At the start".to_owned(), start));
        bars.reverse();

        let left = lines.last().map_or(&self.story.start, |last| &last.after);
        let rows = [
            BoxRow::plain("Among those that fall", fallen, Standing::Falls),
            BoxRow::plain("Left", &left.labels, Standing::Stands),
        ];
        WorldsPicture {
            bars,
            rows: rows.into_iter().flatten().collect(),
            ..WorldsPicture::default()
        }
    }
}

impl BoxRow {
    fn plain(caption: &str, labels: &[String], standing: Standing) -> Option<Self> {
        let world = |label: &String| DrawnWorld {
            label: label.clone(),
            standing,
        };
        (!labels.is_empty()).then(|| Self {
            caption: caption.to_owned(),
            boxes: vec![(None, labels.iter().map(world).collect())],
        })
    }
}
