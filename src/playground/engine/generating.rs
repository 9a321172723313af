//! "Make me a new one".

use puzzlec::{
    Control, Diagnostics, Difficulty, Generator, GridRecipe, LettersRecipe, LiarsRecipe,
    StoryRecipe, Theme,
};
use serde::Deserialize;

use crate::failure::Reply;

/// What the form in `script/gallery/maker.ts` asks for.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Order {
    Row(GridOrder),
    Circle(GridOrder),
    Match(GridOrder),
    Story,
    Liars,
    Letters,
}

#[derive(Deserialize)]
pub struct GridOrder {
    places: usize,
    domains: usize,
    #[serde(with = "DifficultyName")]
    difficulty: Difficulty,
}

#[derive(Deserialize)]
#[serde(remote = "Difficulty", rename_all = "lowercase")]
enum DifficultyName {
    Easy,
    Medium,
    Hard,
    Expert,
}

/// The text of a new puzzle, which does not give its answer away.
pub fn generate(order: Order, seed: u64, control: Control) -> Reply {
    let generated = generator(order, control)?.no_answer().generate(seed)?;
    Ok(generated.worded_source().into())
}

fn generator(order: Order, control: Control) -> Result<Generator, Diagnostics> {
    match order {
        Order::Row(grid) => Generator::grid(grid.recipe(None), control),
        Order::Circle(grid) => Generator::grid(grid.recipe(Some(Theme::Table)), control),
        Order::Match(grid) => Generator::grid(grid.recipe(Some(Theme::Club)), control),
        Order::Liars => Generator::liars(LiarsRecipe::default(), control),
        Order::Letters => Generator::letters(LettersRecipe::default(), control),
        Order::Story => Generator::story(StoryRecipe::default(), control),
    }
}

impl GridOrder {
    fn recipe(self, theme: Option<Theme>) -> GridRecipe {
        GridRecipe::new(self.places, self.domains, theme).difficulty(self.difficulty)
    }
}
