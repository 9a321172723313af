//! The library's recipes for liars, sums and stories, and the `describe` line.

use std::ops::RangeInclusive;

use puzzlec::{
    Control, Diagnostics, Difficulty, Generator, LettersRecipe, LiarsRecipe, Puzzle, Status,
    StoryRecipe, Theme,
};

#[test]
fn recipes() -> Result<(), Diagnostics> {
    let generators: [Generator; 3] = [
        Generator::liars(LiarsRecipe::default().speakers(3), Control::default())?,
        Generator::letters(LettersRecipe::default().terms(3), Control::default())?,
        Generator::story(
            StoryRecipe::default().speakers(2).lines(4),
            Control::default(),
        )?,
    ];
    for generator in generators {
        let source: String = generator.generate(1)?.source;
        assert_eq!(Puzzle::new(source).solve().status, Status::Unique);
    }

    let _: fn(LiarsRecipe, Difficulty) -> LiarsRecipe = LiarsRecipe::difficulty;
    let _: fn(LettersRecipe, Difficulty) -> LettersRecipe = LettersRecipe::difficulty;
    let _: fn(StoryRecipe, Difficulty) -> StoryRecipe = StoryRecipe::difficulty;
    let _: [Theme; 3] = [Theme::Market, Theme::Station, Theme::Contest];
    let ranges: [RangeInclusive<usize>; 4] = [
        LiarsRecipe::SPEAKERS,
        LettersRecipe::TERMS,
        StoryRecipe::LINES,
        StoryRecipe::SPEAKERS,
    ];
    assert!(
        ranges
            .iter()
            .all(|range| range.contains(&2) && range.contains(&3))
    );
    assert!(Generator::liars(LiarsRecipe::default().speakers(0), Control::default()).is_err());
    Ok(())
}

#[test]
fn describe() {
    let text = r#"domain child: Ann, Ben
                  domain toy: kite, drum
                  match child, toy
                  describe toy: "flies the _", "does not fly the ...", "the _ flier"
                  Ann is kite"#;
    assert_eq!(Puzzle::new(text).solve().status, Status::Unique);
}
