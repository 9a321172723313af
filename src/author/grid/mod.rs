//! Making logic grids: choose a solution, draw true clues until it is the only one, and drop every
//! clue that can go.
//!
//! A [`GridTemplate`] holds what there is before any clue, from a [`Theme`] or from a user's file.
//! `search` tries one random solution after another. For each, a `ClueSet` gathers clues from the
//! `ClueSampler` and minimises them, until the puzzle has the difficulty that was asked for.

mod clue_set;
mod code;
mod english;
mod kind;
mod meaning;
mod sampler;
mod scale;
mod search;
mod solution;
mod template;
mod theme;
mod words;

pub use kind::ClueKind;
pub use theme::Theme;
pub use words::LARGEST;

use super::puzzle::{Generate, GeneratedPuzzle};
use super::rng::Rng;
use crate::compile::Compiled;
use crate::control::{Control, Stop};
use crate::explain::deduce::Difficulty;
use crate::model::{DomainId, Grid, Layout};
use search::GridSearch;
use template::GridTemplate;

/// What is asked of a grid's clues.
#[derive(Clone, Debug, Default)]
pub struct ClueOptions {
    /// Empty for every kind that fits.
    pub kinds: Vec<ClueKind>,
    pub difficulty: Option<Difficulty>,
}

/// Makes grids to one request.
pub struct GridGenerator {
    source: TemplateSource,
    options: ClueOptions,
}

enum TemplateSource {
    /// Each seed gets members of its own, and a theme too if none is given.
    Themed {
        theme: Option<Theme>,
        size: GridSize,
    },
    File(Box<GridTemplate>),
}

#[derive(Clone, Copy)]
struct GridSize {
    places: usize,
    /// Not counting the axis of a row or a circle.
    domains: usize,
}

impl GridGenerator {
    /// There are from 2 places, and from 1 domain, up to [`LARGEST`].
    pub fn themed(
        theme: Option<Theme>,
        places: usize,
        domains: usize,
        options: ClueOptions,
    ) -> Self {
        let size = GridSize { places, domains };
        let source = TemplateSource::Themed { theme, size };
        Self { source, options }
    }

    /// Adds to the declarations and clues of a file that has no errors.
    pub fn from_file(
        file: &Compiled,
        options: ClueOptions,
        control: &Control,
    ) -> Result<Self, Stop> {
        let template = GridTemplate::from_file(file, control)?;
        let source = TemplateSource::File(Box::new(template));
        Ok(Self { source, options })
    }
}

impl Generate for GridGenerator {
    fn generate(&self, seed: u64, control: &Control) -> Result<GeneratedPuzzle, Stop> {
        let mut rng = Rng::new(seed);
        let kinds = &self.options.kinds;
        let template = match self.source {
            TemplateSource::File(ref template) => template,
            TemplateSource::Themed { theme, size } => {
                // This is drawn even if a theme is given, so that naming the one that a seed would
                // have picked makes the same puzzle.
                let drawn = Theme::random(kinds, &mut rng);
                let theme = theme.unwrap_or(drawn);
                let declarations = theme.declarations(size, kinds, &mut rng);
                &GridTemplate::themed(theme, declarations, control)?
            }
        };

        GridSearch::new(template, &self.options, seed)?.run(&mut rng, control)
    }
}

/// The domains that describe who is at a place: all but the axis of a row or a circle.
fn attributes(grid: &Grid) -> &[DomainId] {
    match grid.layout {
        Layout::Row | Layout::Circle => &grid.domains[1..],
        Layout::Match => &grid.domains,
    }
}
