//! Small puzzles with comments, one of each kind, for `puzzlec new`.

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Starter {
    /// A printed logic grid: things that go together one to one
    #[default]
    Grid,
    /// Things that stand in a row, as in Einstein's riddle
    Houses,
    /// People whose statements may be false
    Liars,
    /// Unknown numbers
    Numbers,
    /// People who reason about what the others know
    Knowledge,
}

impl Starter {
    pub fn text(self) -> &'static str {
        match self {
            Self::Grid => include_str!("grid.puzzle"),
            Self::Houses => include_str!("houses.puzzle"),
            Self::Liars => include_str!("liars.puzzle"),
            Self::Numbers => include_str!("numbers.puzzle"),
            Self::Knowledge => include_str!("knowledge.puzzle"),
        }
    }
}
