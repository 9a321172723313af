//! What each word of the language means, in a few lines of Markdown.

/// The words that share one explanation, and the explanation.
type Entry = (&'static [&'static str], &'static str);

const KEYWORDS: &[Entry] = &[
    (&["puzzle"], "`puzzle \"Title\"` gives the puzzle a title."),
    (
        &["domain"],
        "`domain color: red, green` declares a set of members, in this order. They may be numbers, as in `1..9`.",
    ),
    (
        &["row"],
        "`row house: color, pet` matches the domains one to one with each other, and with places from left to right.",
    ),
    (
        &["circle"],
        "`circle seat: guest, dish` is a `row` whose last place is next to its first. Rotations are different solutions until a fact pins one.",
    ),
    (
        &["match"],
        "`match person, price` matches the domains one to one with each other, in no order.",
    ),
    (
        &["unknown"],
        "`unknown x, y in 1..9` declares values to be found. `unknown hat[person] in color` declares one for each person.",
    ),
    (
        &["let"],
        "`let total = x + y` names an expression, which is worked out wherever the name is used.",
    ),
    (&["bool"], "The set of `true` and `false`."),
    (
        &["true", "false"],
        "A truth value. It is not a number: use `count` to add them up.",
    ),
    (
        &["step"],
        "`10..50 step 10` is every tenth number. Both ends of a range are included.",
    ),
    (
        &["is"],
        "`a is b`: members of two domains of one grid belong together. Anything else is equal.",
    ),
    (
        &["of"],
        "`pet of Ann` is the member of the domain `pet` that is matched with Ann, or that column of a table's row.",
    ),
    (&["in"], "`x in S`: x is one of the set or array S."),
    (
        &["at"],
        "`a at 3`: a is at that place of its row or circle. `at 4..6` and `at {1, 7}` allow any of those places.",
    ),
    (
        &["first", "last"],
        "`a at first`, `a at last`: a is at the left end, or the right end, of its row.",
    ),
    (
        &["middle"],
        "`a at middle`: a is at the middle place. The number of places must be odd.",
    ),
    (
        &["left_of"],
        "`a left_of b`: a is **immediately** left of b. For anywhere to the left, use `before`. In a circle, the last place is left of the first.",
    ),
    (
        &["right_of"],
        "`a right_of b`: a is **immediately** right of b. For anywhere to the right, use `after`. In a circle, the first place is right of the last.",
    ),
    (
        &["before"],
        "`a before b`: a is **somewhere** to the left of b, in a row. For immediately left, use `left_of`.",
    ),
    (
        &["after"],
        "`a after b`: a is **somewhere** to the right of b, in a row. For immediately right, use `right_of`.",
    ),
    (
        &["next_to"],
        "`a next_to b`: a is immediately left or immediately right of b. In a circle, the last place is next to the first.",
    ),
    (
        &["opposite"],
        "`a opposite b`: a and b are half a circle apart. The number of places must be even.",
    ),
    (
        &["between"],
        "`a between b and c`: a is **somewhere** strictly between b and c, in a row. Either of b and c may come first.",
    ),
    (
        &["either"],
        "`a is either b or c`: **exactly one** holds. To allow both, write `a in {b, c}`. `either b or c is a` also says that b is not c.",
    ),
    (
        &["neither", "nor"],
        "`a is neither b nor c`: none holds. `neither b nor c is a` also says that b is not c.",
    ),
    (
        &["not"],
        "`not F` is true when F is false. `a not next_to b` negates any relation.",
    ),
    (&["and"], "`F and G`: both are true."),
    (
        &["or"],
        "`F or G`: one is true, or both are. After `either`, exactly one is.",
    ),
    (&["xor"], "`F xor G`: one is true and the other false."),
    (
        &["implies"],
        "`F implies G`: if F is true, so is G. It is true whenever F is false.",
    ),
    (&["iff"], "`F iff G`: both are true, or both are false."),
    (
        &["if", "then", "else"],
        "`if C then A else B` is A where C is true, and B elsewhere. With no `else` it means `C implies A`.",
    ),
    (
        &["mod"],
        "`a mod b` is the remainder of `a / b`, with the sign of b.",
    ),
    (
        &["for"],
        "`for p in person { … }` repeats a block for each member. `sum(age of p for p in person)` makes one item for each.",
    ),
    (
        &["where"],
        "`where C` keeps only the cases in which C is true.",
    ),
    (
        &["sees"],
        "`A sees E`: from here on A knows the value that E has now. Everyone knows that A saw it, but not what it was.",
    ),
    (&["nothing"], "`A sees nothing` only declares the agent A."),
    (
        &["know", "knows"],
        "`A knows E`: A can tell the value of E. `A knows that F`: F is true in every world that A thinks possible. `A knows` alone: A can tell which world is the real one.",
    ),
    (
        &["knew"],
        "`A knew …` is `initially A knows …`: A knew it before the first announcement.",
    ),
    (&["that"], "`A knows that F`: F is true, and A can tell."),
    (
        &["whether"],
        "`A knows whether F`: A can tell if F is true or false, whichever it is.",
    ),
    (
        &["initially"],
        "`initially F`: F was true just before the first announcement.",
    ),
    (
        &["everyone", "someone", "nobody"],
        "Every, some or no agent of the file, or of a set: `someone in child knows`.",
    ),
    (
        &["announce"],
        "`announce F`: a narrator tells everyone that F is true, and the worlds where it is false fall.",
    ),
    (
        &["actually"],
        "`actually F`: F is true, but only the reader is told. It narrows the solutions, and no agent learns it.",
    ),
    (
        &["together"],
        "`together { … }`: the lines inside are judged on the same worlds, and take effect at once.",
    ),
    (
        &["repeat", "until"],
        "`repeat 7 { … }` runs a block seven times. `repeat until F { … }` tests F before each pass.",
    ),
    (
        &["counting"],
        "`repeat until F counting nights { … }` names the number of passes.",
    ),
    (
        &["remember"],
        "`remember sure = B knows` names the value that an expression has at this point of the story.",
    ),
    (
        &["ask"],
        "`ask E` gives every value that E has over the solutions. It is about the end of the story, wherever it stands.",
    ),
    (
        &["expect"],
        "`expect F` checks that there is a solution, and that F is true in all of them.",
    ),
    (
        &["solution", "solutions"],
        "`expect 3 solutions` checks the exact number of solutions.",
    ),
    (&["could"], "`could F`: F is true in some solution."),
    (
        &["must"],
        "`must F`: there is a solution, and F is true in all of them.",
    ),
    (
        &["given"],
        "`given C` asks about only the solutions in which C is true.",
    ),
];

const FUNCTIONS: &[Entry] = &[
    (&["all"], "`all(…)`: every item is true."),
    (&["any"], "`any(…)`: at least one item is true."),
    (
        &["count"],
        "`count(…)` is the number of true items, or of the items of a generator of other values.",
    ),
    (
        &["sum", "product"],
        "`sum(…)` adds the items up, and `product(…)` multiplies them.",
    ),
    (
        &["min", "max"],
        "`min(…)` is the least item, and `max(…)` the greatest. Of no items, there is no value.",
    ),
    (
        &["distinct"],
        "`distinct(a, b, c)`: no one of them `is` another.",
    ),
    (
        &["distance"],
        "`distance(a, b)` is how many places apart they are: 1 for neighbours. In a circle, the short way.",
    ),
    (&["abs"], "`abs(n)` is n without its sign."),
    (&["gcd"], "`gcd(a, b)` is the greatest common divisor."),
    (
        &["even", "odd", "prime", "square"],
        "A test of one whole number: `even(n)`, `odd(n)`, `prime(n)` or `square(n)`.",
    ),
    (
        &["common"],
        "`common(F)`: everyone knows F, knows that everyone knows it, and so on. `common(F, S)` is among the agents of S.",
    ),
];

/// One word of the language.
#[derive(Clone, Copy)]
pub struct Word {
    pub text: &'static str,
    pub meaning: &'static str,
    pub is_function: bool,
}

pub fn words() -> impl Iterator<Item = Word> {
    let of = |entries: &'static [Entry], is_function| {
        let words = move |&(texts, meaning): &Entry| {
            texts.iter().map(move |&text| Word {
                text,
                meaning,
                is_function,
            })
        };
        entries.iter().flat_map(words)
    };
    of(KEYWORDS, false).chain(of(FUNCTIONS, true))
}

/// The word that is spelt so, in any case.
pub fn look_up(text: &str) -> Option<Word> {
    words().find(|word| word.text.eq_ignore_ascii_case(text))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use regex::Regex;

    use super::*;

    fn matches<'a>(pattern: &str, text: &'a str) -> BTreeSet<&'a str> {
        let pattern = Regex::new(pattern).unwrap();
        pattern
            .captures_iter(text)
            .flat_map(|found| found.get(1).unwrap().as_str().split('|'))
            .collect()
    }

    fn grammar_keywords() -> BTreeSet<&'static str> {
        matches(
            r#"\^"([a-z_]{2,})""#,
            include_str!("../../grammar/puzzle.pest"),
        )
    }

    #[test]
    fn every_keyword_is_explained() {
        let keywords = grammar_keywords();
        assert!(keywords.contains("left_of") && keywords.contains("until"));
        assert_eq!(
            keywords
                .into_iter()
                .find(|keyword| look_up(keyword).is_none()),
            None
        );
    }

    #[test]
    fn the_textmate_grammar_has_the_same_keywords() {
        let textmate = include_str!("../../grammar/vscode/puzzle.tmLanguage.json");
        assert_eq!(
            matches(r"\\\\b\(([a-z_|]+)\)\\\\b", textmate),
            grammar_keywords()
        );
    }
}
