//! Small puzzles, one for each way that a call can end.

/// One solution, with a clue to spare. Clue 5 is on line 9.
pub const GRID: &str = r#"puzzle "Pets"
domain person: Ann, Bob, Cy
domain pet: cat, dog, fish
row house: person, pet
1. Ann is cat
2. Bob left_of Ann
3. Cy at last
4. dog at first
5. Ann at 2
ask "Who has the fish?": person of fish
expect Cy is fish
"#;

/// Of six worlds the announcement leaves four, and `actually` one.
pub const STORY: &str = "unknown a, b in 1..4 where abs(a - b) = 1
Anne sees a
Bill sees b
1. Anne: not know b
actually a = 2 and b = 3
ask b
";

/// `n * (n - 1) / 2` solutions.
pub const PAIRS: &str = "let n = 8
unknown x, y in 1..n
1. x < y
";

/// Solved only by supposing something.
pub const SUPPOSITION: &str = "unknown p, q, r in bool
p or q
p or not q
not p or r
not p or not r or q
";

/// Lines 2 and 3 contradict each other.
pub const CLASH: &str = "unknown x in 1..5
1. x < 3
2. x > 3
";

/// The `expect` on line 3 fails.
pub const FAILING: &str = "unknown x in 1..5
x > 3
expect x = 4
";

/// An error on line 2, with a fix.
pub const MISSPELT: &str = "unknown total in 1..9
totl > 3
";

/// A warning on line 2.
pub const WARNING: &str = "unknown total in 1..9
Total = 3
";

/// Far too many solutions to count.
pub const ENDLESS: &str = "unknown queen[1..30] in 1..30
distinct(queen)
distinct(queen[i] + i for i in 1..30)
distinct(queen[i] - i for i in 1..30)
";

/// Schur's problem for five colours: there is no solution, and no solver will soon show that.
pub const INTRACTABLE: &str = "unknown colour[1..161] in 1..5
for a in 1..80, b in a..161 - a { not (colour[a] = colour[b] = colour[a + b]) }
";

/// 2^70 worlds, and half as many solutions.
pub const VAST: &str = "unknown lit[1..70] in bool
A sees lit[1]
announce lit[1]
";

/// A grid with no clues, for `generate grid --from`.
pub const DOMAINS: &str = "domain child: Ann, Ben, Cy
domain toy: kite, drum, yoyo
match child, toy
";

/// A dialogue about a table, for `generate story --from`.
pub const DIALOGUE: &str = include_str!("format1/cheryl.puzzle");
