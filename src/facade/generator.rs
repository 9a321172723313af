//! Making new puzzles.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::recipe::GridDeclarations;
use super::{GridRecipe, LettersRecipe, LiarsRecipe, Puzzle, StoryRecipe};
use crate::author::grid::GridGenerator;
use crate::author::letters::LettersGenerator;
use crate::author::liars::LiarsGenerator;
use crate::author::story::{StoryGenerator, StoryShape, StoryTableGenerator};
use crate::author::{Generate, Sifted};
use crate::compile::Compiled;
use crate::control::{Control, Stop};
use crate::limits::with_deep_stack;
use crate::report::data::{Diagnostic, Diagnostics, Generated, Unseen};
use crate::source::Source;

/// Makes puzzles to one recipe, each with one solution and no spare clue. Many threads can use it
/// at once.
///
/// ```
/// use puzzlec::{Control, Difficulty, Generator, GridRecipe, Puzzle};
///
/// let recipe = GridRecipe::new(4, 3, None).difficulty(Difficulty::Easy);
/// let generated = Generator::grid(recipe, Control::default())?.generate(7)?;
/// println!("{}", generated.text);
///
/// let audit = Puzzle::new(generated.source).audit();
/// assert!(audit.unique && audit.redundant.is_empty());
/// # Ok::<(), puzzlec::Diagnostics>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    generator: Unseen<Arc<dyn Generate + Send>>,
    /// The file that the recipe came from, if any, which errors may point into.
    source: Unseen<Arc<Source>>,
    control: Control,
    with_answer: bool,
    is_graded: bool,
    seed_label: String,
}

impl Generator {
    /// Gets ready to make logic grids. `control` is for this work and for all the puzzles.
    ///
    /// # Errors
    /// If the size is out of range, or the recipe's puzzle has errors or is not one grid.
    pub fn grid(recipe: GridRecipe, control: Control) -> Result<Self, Diagnostics> {
        let options = recipe.options;
        match recipe.declarations {
            GridDeclarations::File(puzzle) => {
                Self::from_puzzle(&puzzle, control, |file, control| {
                    GridGenerator::from_file(file, options, control)
                })
            }
            GridDeclarations::Themed {
                places,
                domains,
                theme,
            } => {
                require(places, "places", 2..=GridRecipe::MAX_SIZE)?;
                require(domains, "domains", 1..=GridRecipe::MAX_SIZE)?;
                let generator = GridGenerator::themed(theme, places, domains, options);
                Self::new(Ok(generator), no_file(), control)
            }
        }
    }

    /// Gets ready to make puzzles about knowledge. `control` is for this work and for all the
    /// puzzles.
    ///
    /// # Errors
    /// If the rows, lines or speakers are too few or too many, or the recipe's puzzle has errors or
    /// is not a dialogue about one table.
    pub fn story(recipe: StoryRecipe, control: Control) -> Result<Self, Diagnostics> {
        let StoryShape {
            speakers,
            lines,
            rows,
        } = recipe.shape;
        rows.map_or(Ok(()), |rows| {
            require(rows, "rows", 2..=StoryRecipe::MAX_ROWS)
        })?;
        lines.map_or(Ok(()), |lines| require(lines, "lines", StoryRecipe::LINES))?;
        speakers.map_or(Ok(()), |speakers| {
            require(speakers, "speakers", StoryRecipe::SPEAKERS)
        })?;

        let wanted = recipe.difficulty;
        match recipe.dialogue {
            None => {
                let generator = StoryGenerator::new(recipe.shape);
                Self::new(
                    generator.map(|generator| Sifted { generator, wanted }),
                    no_file(),
                    control,
                )
            }
            Some(_) if lines.or(speakers).is_some() => {
                let message = "a puzzle's own dialogue keeps its lines and its speakers";
                Err(Diagnostic::bad_option(message).into())
            }
            Some(puzzle) => Self::from_puzzle(&puzzle, control, |file, control| {
                let generator = StoryTableGenerator::from_file(file, rows, control)?;
                Ok(Sifted { generator, wanted })
            }),
        }
    }

    /// Gets ready to make puzzles of knights and knaves. `control` is for all the puzzles.
    ///
    /// # Errors
    /// If the speakers are too few or too many.
    pub fn liars(recipe: LiarsRecipe, control: Control) -> Result<Self, Diagnostics> {
        let speakers = recipe.speakers;
        require(speakers, "speakers", LiarsRecipe::SPEAKERS)?;
        let sifted = Sifted {
            generator: LiarsGenerator { speakers },
            wanted: recipe.difficulty,
        };
        Self::new(Ok(sifted), no_file(), control)
    }

    /// Gets ready to make sums of words. `control` is for all the puzzles.
    ///
    /// # Errors
    /// If the terms are too few or too many.
    pub fn letters(recipe: LettersRecipe, control: Control) -> Result<Self, Diagnostics> {
        let terms = recipe.terms;
        require(terms, "terms", LettersRecipe::TERMS)?;
        let sifted = Sifted {
            generator: LettersGenerator { terms },
            wanted: recipe.difficulty,
        };
        Self::new(Ok(sifted), no_file(), control)
    }

    /// Leaves the `expect` lines out of each puzzle's source, and the answer out of its handouts.
    pub fn no_answer(mut self) -> Self {
        self.with_answer = false;
        self
    }

    /// Gives each puzzle its [`difficulty`](Generated::difficulty), which about doubles the work.
    pub fn graded(mut self) -> Self {
        self.is_graded = true;
        self
    }

    /// Sets what comes before the seed in the first line of each puzzle's source, so that it can
    /// tell a user how to make the puzzle again.
    pub fn seed_label(mut self, label: impl Into<String>) -> Self {
        self.seed_label = label.into();
        self
    }

    /// Makes a puzzle. Within one release, the same seed gives the same puzzle on any machine.
    ///
    /// # Errors
    /// If no puzzle is found that fits the recipe, or a limit is reached.
    pub fn generate(&self, seed: u64) -> Result<Generated, Diagnostics> {
        with_deep_stack(|| self.make(seed)).map_err(|stop| failure(stop, &self.source.0))
    }

    fn make(&self, seed: u64) -> Result<Generated, Stop> {
        self.control.advance(1)?;
        let made = self.generator.0.generate(seed, &self.control)?;
        let mut difficulty = None;
        if self.is_graded {
            difficulty = Some(made.rate(&self.control)?.difficulty);
            // Reasoning that was stopped may still have come to a grade.
            self.control.advance(0)?;
        }
        let origin = format!("{} {seed}", self.seed_label);
        Ok(Generated::new(made, &origin, self.with_answer, difficulty))
    }

    fn from_puzzle<G: Generate + Send + 'static>(
        puzzle: &Puzzle,
        control: Control,
        prepare: impl FnOnce(&Compiled, &Control) -> Result<G, Stop>,
    ) -> Result<Self, Diagnostics> {
        let file = puzzle.compiled();
        if file.has_errors() {
            return Err(puzzle.check().into());
        }
        let generator = with_deep_stack(|| prepare(file, &control));
        Self::new(generator, file.source.clone(), control)
    }

    fn new(
        generator: Result<impl Generate + Send + 'static, Stop>,
        source: Arc<Source>,
        control: Control,
    ) -> Result<Self, Diagnostics> {
        let generator = generator.map_err(|stop| failure(stop, &source))?;
        Ok(Self {
            generator: Unseen(Arc::new(generator)),
            source: Unseen(source),
            control,
            with_answer: true,
            is_graded: false,
            seed_label: "seed".to_owned(),
        })
    }
}

fn require(number: usize, noun: &str, allowed: RangeInclusive<usize>) -> Result<(), Diagnostics> {
    if allowed.contains(&number) {
        return Ok(());
    }
    let (fewest, most) = allowed.into_inner();
    let message = format!("a generated puzzle has {fewest} to {most} {noun}, not {number}");
    Err(Diagnostic::bad_option(message).into())
}

fn no_file() -> Arc<Source> {
    Arc::new(Source::new("", ""))
}

fn failure(stop: Stop, source: &Arc<Source>) -> Diagnostics {
    Diagnostic::new(stop.into(), source).into()
}
