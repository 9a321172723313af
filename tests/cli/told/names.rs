//! No word of a newer form is reserved: a file means the same with it for a name as with any other.

use puzzlec::Puzzle;

use super::solved;

const WORDS: &str = "a am an are by cycle div each every exactly fewer from has have hour hours how \
    least less lie lies many minute minutes more most no one over place pm position say says some \
    tell tells than the truth truths would \
    around blank chance connected digits divides even largest length letters maximize minimise \
    neighbours number odd prime reverse runs smallest sorted square \
    check infinity to told up";

/// Files in the oldest forms, with `@` for a name. Each is as near to a newer form as it can be.
const FILES: &[&str] = &[
    // A number.
    "let @ = 2\nunknown x in 1..@ step @, y in @..9 step 3\n\
     domain p: P, Q, R\nrow h: p\nP at @\nQ is not 1 + @\nR at @ - 1\n\
     ask @, [1 @ 2], [7 @], @ mod 2, x is @, x not in {@}, @ * (y - 1)\n\
     expect @ + 1 solutions\nexpect @ solutions given y > 2",
    // A member, an axis's member and an agent.
    "domain p: P, @, R\ndomain q: X, Y, Z\nrow h: p, q\n@ is X\n@ before R\n\
     P is Y before @\nask q of @, p.@ is X, @ not next_to P, Y is either @ or P",
    "domain d: Mon, @, Wed\ndomain p: P, Q, R\nrow d: p\nP at @\nQ is not at @\nask R is at @",
    "unknown x in 1..3\n@ sees x mod 2\n@: not know x\nask @ knows x, {@} knows that x > 0",
    // A domain, an array and a truth value.
    "domain @: 4, 5\ndomain p: P, Q\nmatch p, @\n@ of P is 4\n\
     ask @ of Q, Q is @.5, P is @ of P, sum(k for k in @)",
    "unknown @[1..2] in bool\n@[1]\nask count(@), @ [2], not @[2]",
    "unknown @, p in bool\n@\nif @ then p\nask @ iff p, p is @, p is not @",
    // A function, even one that gives a domain.
    "domain p: P, Q\nrow h: p\nlet @(k) = k\nP at @ (1)\n@ (P) before Q\n\
     Q is at @ (h) of Q\nask @ (h) of P is 1, 1 is @ (1), @(true)",
    // The first word of a statement or a question.
    "unknown @ in 1..5\n@ - 1 > 0\n@ -1 < 3\nask @ - 1\nask @ -1, 2\nexpect @ - 1 = 2 given @ > 2",
    "unknown x in 1..5\nlet @(k) = k > 2\n@ (x)\nask @ (x - 1)\nexpect @ (x) = true",
    // A condition that follows `knows`, even with `would` for the one who knows.
    "unknown @, p in bool\nA sees p\nask A knows if @ then p, A knows if @ and\n p then p else @",
    "unknown x in 1..3\nlet @(k) = k > 1\nwould sees x\nwould: would knows if @ (x) then x > 0\n\
     ask would not know if @ (x) in {true, false}\n then x = 1 else x = 2",
    // The end of a range.
    "let @ = 3\nunknown x in 1..@ where x > 1\nask x",
    // A column and a cell.
    "domain t(@, half): 7 pm, 30 minutes\nunknown r in t\n@ of r is 7\nask half of r",
];

fn is_declared(file: &str, word: &str) -> bool {
    file.split([' ', ',', '\n']).any(|other| other == word)
}

/// The count and the answers, and whether each `expect` holds.
fn results(text: &str) -> String {
    let report = solved(Puzzle::new(text).count(), text);
    let answers: Vec<_> = report.answers.iter().map(|it| &it.values).collect();
    format!("{} {answers:?} {:?}", report.solution_count, report.expects)
}

#[test]
fn each_new_word_is_still_a_name() {
    for file in FILES {
        let usual = results(&file.replace('@', "wombat"));
        for word in WORDS
            .split_whitespace()
            .filter(|word| !is_declared(file, word))
        {
            let text = file.replace('@', word);
            assert_eq!(results(&text), usual.replace("wombat", word), "{text}");
        }
    }
}

#[test]
fn each_new_word_is_a_name_in_the_new_forms_too() {
    let file = "domain p: P, @\ndomain d: T, M\neach p has a d\nrow h: p\n\
                @ has T\n@ is 1 seat after P\nP says @ is M\n@ says P lies\n@ tells the truth\n\
                ask d of @, @ would say P has M, exactly 1 of {P, @} lies, every T is @";
    let usual = results(&file.replace('@', "wombat"));
    for word in WORDS.split_whitespace() {
        let text = file.replace('@', word);
        assert_eq!(results(&text), usual, "{text}");
    }
}
