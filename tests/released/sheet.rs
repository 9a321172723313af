//! What the library offers to a front end in which puzzles are solved by hand.

use std::sync::atomic::{AtomicBool, Ordering};

use puzzlec::{
    Advice, Control, Diagnostics, Generated, Puzzle, Sheet, SheetBox, SheetClue, SheetDomain,
    SheetGrid, Status,
};
use serde_json::json;

const RACE: &str = "domain runner: Ann, Bob\nrow place: runner\n7. Ann at 1 ## Ann won.\n";

#[test]
fn a_sheet_has_its_fields() {
    let sheet: Sheet = Puzzle::new(RACE).sheet().unwrap();
    let _: (&Option<String>, [&Vec<String>; 3]) =
        (&sheet.title, [&sheet.scene, &sheet.lists, &sheet.questions]);
    let clue: &SheetClue = &sheet.clues[0];
    assert_eq!((clue.line, clue.number), (3, Some(7)));
    assert_eq!(json!(clue)["text"], "Ann won.");

    let grid: &SheetGrid = &sheet.grids[0];
    let runners: &SheetDomain = &grid.across[0];
    assert_eq!((&*runners.name, &*runners.members[1]), ("runner", "Bob"));
    assert_eq!(grid.down[0].members, ["1", "2"]);

    let corner: &SheetBox = &grid.rows[0][0];
    let status = |fact: &String| Puzzle::new(RACE).assume(fact).solve().status;
    assert_eq!(status(&corner.tick), Status::Unique);
    assert_eq!(status(&corner.cross), Status::None);
}

#[test]
fn the_other_calls_keep_their_types() {
    let _: fn(&Puzzle) -> Result<String, Diagnostics> = Puzzle::handout;
    let _: fn(&Generated) -> String = Generated::worded_source;
    let _: Advice = Advice::UseThreads;
    assert_eq!(Puzzle::from_bytes(*b"\xFF\xFEx\0?\0").text().unwrap(), "x?");
    assert!(Puzzle::from_bytes([]).text().is_err());
}

#[test]
fn work_calls_the_heartbeat() {
    static HAS_BEATEN: AtomicBool = AtomicBool::new(false);
    let control = Control::default().with_heartbeat(|| HAS_BEATEN.store(true, Ordering::Relaxed));
    let puzzle = Puzzle::new("unknown x, y in 1..99\nx * y = 360").count();
    assert_eq!(puzzle.control(control).solve().status, Status::Several);
    assert!(HAS_BEATEN.load(Ordering::Relaxed));
}
