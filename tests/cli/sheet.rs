//! The library's sheet, on which a puzzle is solved by hand.

use std::fs;

use puzzlec::{
    Control, Generator, GridRecipe, HintStatus, Puzzle, Sheet, SheetDomain, Status, Theme,
};

use crate::support::{bundled, files_in};

fn sheet(text: &str) -> Sheet {
    Puzzle::new(text).sheet().unwrap()
}

/// Each member along an edge, after the name of its domain.
fn edge(domains: &[SheetDomain]) -> Vec<(&str, &str)> {
    let mut members = Vec::new();
    for domain in domains {
        members.extend(domain.members.iter().map(|it| (&*domain.name, &**it)));
    }
    members
}

/// Marks every box as the solution's table says, without going through the facts' own meaning.
#[test]
fn the_marks_of_the_solution_solve_every_grid() {
    let folders = ["puzzles", "tests/cli/forms", "tests/cli/told"];
    let mut tried = 0;
    for path in folders.iter().flat_map(|folder| files_in(folder, "puzzle")) {
        let mut puzzle = Puzzle::new(fs::read_to_string(&path).unwrap());
        let grids = puzzle.sheet().unwrap().grids;
        if grids.is_empty() {
            continue;
        }
        let report = puzzle.solve();
        let Some(solution) = report.solutions.first() else {
            continue;
        };
        let rows = solution.grids.concat();
        let go_together = |pair: [(&str, &str); 2]| {
            rows.iter().any(|row| {
                let has = |&(domain, member): &(&str, &str)| {
                    row.get(domain).is_some_and(|it| it.to_string() == member)
                };
                pair.iter().all(has)
            })
        };
        for grid in &grids {
            for (member, boxes) in edge(&grid.down).into_iter().zip(&grid.rows) {
                for (other, marks) in edge(&grid.across).into_iter().zip(boxes) {
                    let is_tick = go_together([member, other]);
                    puzzle = puzzle.assume(if is_tick { &marks.tick } else { &marks.cross });
                }
            }
        }
        let marked = puzzle.solve();
        let is_possible = matches!(marked.status, Status::Unique | Status::Several);
        assert!(is_possible, "{}: {:?}", path.display(), marked.diagnostics);
        tried += 1;
    }
    assert!(tried >= 10, "{tried}");
}

#[test]
fn a_hint_concludes_in_the_words_of_a_box() {
    let puzzle = Puzzle::new(bundled("dentist"));
    let boxes = puzzle.sheet().unwrap().grids[0].rows.concat();
    let hint = puzzle.hint().unwrap();
    assert_eq!(hint.status, HintStatus::Step);
    for fact in hint.step.unwrap().concludes {
        assert!(boxes.iter().any(|it| it.tick == fact || it.cross == fact));
    }
}

#[test]
fn a_sheet_tells_the_clues_and_no_expect() {
    let sheet = sheet(
        r#"domain runner: Ann, Bob, Cy
        row place: runner
        4. Ann left_of Bob  ## Ann came just before Bob
        for r in {Cy} { r at 1; expect r not at 3 }
        ask "Who won?": runner of 1
        ## Bob was last.
        expect Bob at 3"#,
    );
    let clues: Vec<_> = sheet.clues.iter().map(|it| (it.line, it.number)).collect();
    assert_eq!(clues, [(3, Some(4)), (4, None)]);
    assert_eq!(sheet.clues[0].text, "Ann came just before Bob.");
    assert!(sheet.clues[1].text.ends_with("is at place 1."), "{sheet:?}");
    assert_eq!(sheet.lists, ["runner: Ann, Bob and Cy"]);
    assert_eq!(sheet.scene.len(), 1);
    assert_eq!(sheet.questions, ["Who won?"]);
}

#[test]
fn a_large_grid_keeps_its_top_row_and_a_huge_one_has_no_boxes() {
    let of_size = |size: usize| {
        let domains = ["a", "b", "c"].map(|name| format!("domain {name}: 1..{size}\n"));
        sheet(&(domains.concat() + "row place: a, b, c")).grids
    };
    assert_eq!(of_size(4)[0].down.len(), 3);
    assert_eq!(of_size(50)[0].down.len(), 1);
    assert_eq!(of_size(500), []);
}

#[test]
fn a_handout_has_an_answer_only_if_there_is_just_one() {
    let open = "domain runner: Ann, Bob\nrow place: runner\n";
    let has_answer = |text: &str| Puzzle::new(text).handout().unwrap().contains("<h1>Answer");
    assert!(!has_answer(open));
    assert!(has_answer(&format!("{open}Ann at 1")));
    assert!(!has_answer(&format!("{open}Ann at 1\nBob at 1")));
}

#[test]
fn a_worded_source_is_the_same_puzzle_in_the_words_of_its_handout() {
    for &theme in Theme::ALL {
        let recipe = GridRecipe::new(4, 3, Some(theme));
        let generator = Generator::grid(recipe, Control::default()).unwrap();
        let generated = generator.generate(1).unwrap();
        let worded = Puzzle::new(generated.worded_source());
        assert_eq!(worded.check(), []);
        assert_eq!(worded.solve().solutions, [generated.solution]);

        let clues = worded.sheet().unwrap().clues;
        assert!(!clues.is_empty());
        for clue in clues {
            let numbered = format!("{}. {}", clue.number.unwrap(), clue.text);
            let handout = generated.text.replace(".  ", ". ");
            assert!(handout.contains(&numbered), "{numbered}\n{handout}");
        }
    }
}
