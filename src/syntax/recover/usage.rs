//! An example of each keyword in use, for help.

use crate::syntax::Operator;

const EXAMPLES: &[(&str, &str)] = &[
    ("puzzle", "puzzle \"Einstein's riddle\""),
    ("domain", "domain color: red, green, \"sky blue\""),
    ("row", "row house: color, pet"),
    ("circle", "circle seat: guest, dish"),
    ("match", "match person, pet"),
    ("unknown", "unknown x, y in 1..9"),
    ("let", "let total = x + y"),
    ("remember", "remember sure = Bob knows"),
    ("ask", "ask \"Who owns the fish?\": person of fish"),
    ("expect", "expect Ann is red` or `expect 1 solution"),
    ("announce", "announce x > 1"),
    ("actually", "actually x = 3"),
    ("sees", "Ann sees x, y` or `Ann sees nothing"),
    ("for", "for p in person { … }"),
    (
        "repeat",
        "repeat 3 { … }` or `repeat until someone knows { … }",
    ),
    (
        "counting",
        "repeat until someone knows counting nights { … }",
    ),
    ("together", "together { … }"),
    ("where", "unknown x, y in 1..9 where x < y"),
    ("given", "ask x given y = 2"),
    ("could", "ask could Ann is red"),
    ("must", "ask must Ann is red"),
    ("if then else", "if Ann is red then Bob is blue"),
    ("not", "not (Ann is red)` or `Ann is not red"),
    ("initially", "initially Ann not know"),
    (
        "know knows knew that whether",
        "Ann knows that x > 1` or `Ann knows whether x > 1",
    ),
    ("everyone someone nobody", "announce nobody knows"),
    ("either", "Ann is either red or blue"),
    ("neither nor", "Ann is neither red nor blue"),
    ("is", "Ann is red"),
    ("at", "Ann at 3` or `Ann at first"),
    ("in", "x in {1, 5}` or `x in 1..9"),
    ("of", "age of Ann"),
    ("between", "Ann between Bob and Cy"),
    (".. ... …", "1..9"),
    (":", "Ann: not know"),
];

/// "write it as in …" for a keyword or an operator.
pub fn usage(word: &str) -> Option<String> {
    let word = word.to_lowercase();
    let listed = EXAMPLES
        .iter()
        .find(|(words, _)| words.split(' ').any(|listed| listed == word));
    let example = match (listed, Operator::parse(&word)) {
        (Some((_, example)), _) => (*example).to_owned(),
        (None, None) => return None,
        (None, Some(operator)) => {
            use Operator::*;
            match operator {
                LeftOf | RightOf | Before | After | NextTo | Opposite => format!("Ann {word} Bob"),
                And | Or | Xor | Implies | Iff => format!("Ann is red {word} Bob is blue"),
                _ => format!("x {word} 2"),
            }
        }
    };
    Some(format!("write it as in `{example}`"))
}
