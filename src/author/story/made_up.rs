//! Stories that are new all through: a setting, a cast, a dialogue, and a table that fits it.

use std::ops::RangeInclusive;

use super::dialogue::{DialogueLine, random_dialogue};
use super::english::RULES;
use super::play::TableViews;
use super::search;
use super::setting::{HOSTS, SETTINGS, SettingColumn, StorySetting};
use super::table::{IndexRow, TableTemplate};
use crate::author::cast::cast;
use crate::author::puzzle::{Generate, GeneratedPuzzle, PuzzleText};
use crate::author::refusal::{bad_request, not_generated};
use crate::author::rng::Rng;
use crate::control::{Control, Stop};
use crate::diagnostic::Advice;
use crate::prose::{joined, list};
use crate::syntax::written;

pub const LINES: RangeInclusive<usize> = 2..=6;
pub const STORY_SPEAKERS: RangeInclusive<usize> = 2..=3;
/// Lengths to draw from, when none is asked for.
const USUAL_LINES: [usize; 6] = [2, 3, 3, 4, 4, 5];
/// Some dialogues fit no table, or very few. Each gets so many tries, and then another is drawn.
const TRIES: usize = 1500;
const MOST_DIALOGUES: usize = 100;
/// A table has at most one in so many of the rows that it could have.
const SPARSENESS: usize = 3;

/// What is asked of a story. The seed chooses the rest.
#[derive(Clone, Copy, Debug, Default)]
pub struct StoryShape {
    pub speakers: Option<usize>,
    pub lines: Option<usize>,
    pub rows: Option<usize>,
}

/// Makes up stories of one shape.
pub struct StoryGenerator(StoryShape);

impl StoryGenerator {
    pub fn new(shape: StoryShape) -> Result<Self, Stop> {
        let speakers = shape.speakers.unwrap_or(*STORY_SPEAKERS.start());
        let lines = shape.lines.unwrap_or(speakers);
        if lines < speakers {
            let message = format!("{speakers} speakers need at least {speakers} lines");
            return Err(bad_request(
                message,
                "ask for more lines, or fewer speakers",
            ));
        }
        let fewest = fewest_rows(lines);
        if shape.rows.is_some_and(|rows| rows < fewest) {
            let message =
                format!("a dialogue of {lines} lines needs a table of at least {fewest} rows");
            return Err(bad_request(message, Advice::MoreRows));
        }
        Ok(Self(shape))
    }

    fn random_plot(&self, rng: &mut Rng) -> Plot {
        let StoryShape {
            speakers,
            lines,
            rows,
        } = self.0;
        let mut lengths = lines.map_or(USUAL_LINES.to_vec(), |lines| vec![lines]);
        lengths.retain(|&it| {
            it >= speakers.unwrap_or(0) && rows.is_none_or(|rows| rows >= fewest_rows(it))
        });
        let length = rng.one_of(&lengths);
        let rows = rows.unwrap_or(fewest_rows(length) + 1 + rng.below(3));

        let fits = |setting: &&StorySetting| {
            let size = setting.columns.len();
            let has_cast = size <= length && speakers.is_none_or(|speakers| speakers == size);
            has_cast && setting.possible_rows() >= SPARSENESS * rows
        };
        let setting = rng.one_of(&Vec::from_iter(SETTINGS.iter().filter(fits)));
        Plot {
            setting,
            host: rng.one_of(&HOSTS),
            names: cast(setting.columns.len(), rng),
            dialogue: random_dialogue(setting.columns.len(), length, rng),
            rows,
        }
    }
}

/// Each line must remove some rows, and leave some for the lines after it.
fn fewest_rows(lines: usize) -> usize {
    2 * lines + 2
}

impl Generate for StoryGenerator {
    fn generate(&self, seed: u64, control: &Control) -> Result<GeneratedPuzzle, Stop> {
        let mut rng = Rng::new(seed);
        for _ in 0..MOST_DIALOGUES {
            let plot = self.random_plot(&mut rng);
            let table = plot.table();
            let judge = |rows: &[IndexRow]| {
                control.advance(1)?;
                Ok(TableViews::new(rows).penalty(&plot.dialogue))
            };
            let size = plot.rows..=plot.rows;
            if let Some(rows) = search::find_rows(&table, &size, TRIES, &mut rng, judge)? {
                let solution = TableViews::new(&rows).solution(&plot.dialogue);
                let name = table.listing(&rows[solution..=solution]).concat();
                let answer = format!("{} = {}", plot.setting.secret, written(&name));
                let english = plot.english(table.listing(&rows));
                return GeneratedPuzzle::new(
                    seed,
                    table.text(&rows),
                    vec![answer],
                    english,
                    control,
                );
            }
        }
        let message = "no story of this shape was found in which every line matters";
        Err(not_generated(
            message,
            "ask for another number of rows or lines",
        ))
    }
}

/// All of a story but the rows of its table.
struct Plot {
    setting: &'static StorySetting,
    host: &'static str,
    names: Vec<&'static str>,
    dialogue: Vec<DialogueLine>,
    rows: usize,
}

impl Plot {
    /// The file, as `fmt` would lay it out.
    fn table(&self) -> TableTemplate {
        let StorySetting {
            table,
            secret,
            columns,
            ..
        } = *self.setting;
        let title = self.filled(self.setting.title);
        let headings = joined(columns.iter().map(|column| column.name), ", ");
        let head = format!("puzzle \"{title}\"\n\ndomain {table}({headings}):");

        let sight = |(name, column): (&&str, &SettingColumn)| {
            format!("{name} sees {} of {secret}", column.name)
        };
        let sights = joined(self.names.iter().zip(columns).map(sight), "\n");
        let lines = joined(
            self.dialogue.iter().map(|line| line.code(&self.names)),
            "\n",
        );
        let question = self.filled(self.setting.question);
        let tail = format!(
            "\nunknown {secret} in {table}\n\n{sights}\n\n{lines}\n\nask \"{question}\": {secret}\n"
        );
        TableTemplate::new(columns.iter().map(SettingColumn::values), head, tail)
    }

    fn english(&self, rows: Vec<String>) -> PuzzleText {
        let told =
            |(name, column): (&&str, &SettingColumn)| format!("{name} only the {}", column.name);
        let told = list(self.names.iter().zip(self.setting.columns).map(told), "and");
        let said = |at: usize| {
            self.dialogue[at].english(&self.dialogue[..at], &self.names, self.setting.mystery)
        };
        PuzzleText {
            scene: vec![self.filled(self.setting.scene)],
            lists: rows,
            notes: vec![
                format!("Then, in private, she tells {told}."),
                RULES.to_owned(),
            ],
            clues: (0..self.dialogue.len()).map(said).collect(),
            question: self.filled(self.setting.question),
            ..PuzzleText::default()
        }
    }

    fn filled(&self, text: &str) -> String {
        text.replace("HOST", self.host)
            .replace("GUESTS", &list(&self.names, "and"))
    }
}
