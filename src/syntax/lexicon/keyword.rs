//! The table of keywords.

use super::properties::KeywordEntry;
use super::properties::Reservation::{Contextual, Predeclared, Reserved};

const REPEAT_UNTIL: &str =
    "`repeat 7 { … }` runs a block seven times. `repeat until F { … }` tests F before each pass.";

words! {
    /// A word with a fixed meaning that is not a function.
    pub enum Keyword: KeywordEntry;

    // Declarations

    Puzzle = "puzzle" {
        reservation: Contextual,
        description: "`puzzle \"Title\"` gives the puzzle a title.",
        examples: &["puzzle \"Einstein's riddle\""],
    }

    Domain = "domain" {
        reservation: Reserved,
        description: "`domain color: red, green` declares a set of members, in this order. They \
            may be numbers, as in `1..9`.",
        examples: &["domain color: red, green, \"sky blue\""],
    }

    Cycle = "cycle" {
        reservation: Contextual,
        description: "`cycle day: Mon, …, Sun` is a domain that comes round: `Sun + 1` is Mon.",
        examples: &["cycle side: north, east, south, west"],
    }

    Each = "each", A = "a", An = "an", One = "one" {
        reservation: Contextual,
        description: "`each guest has a drink` gives every guest one drink, which others may have \
            too. With `some`, each has any set of them, perhaps none.",
        examples: &["each guest has a drink", "each pizza has some topping"],
    }

    Row = "row" {
        reservation: Contextual,
        description: "`row house: color, pet` matches the domains one to one with each other, and \
            with places from left to right.",
        examples: &["row house: color, pet"],
    }

    Circle = "circle" {
        reservation: Contextual,
        description: "`circle seat: guest, dish` is a `row` whose last place is next to its \
            first. Rotations are different solutions until a fact pins one.",
        examples: &["circle seat: guest, dish"],
    }

    Match = "match" {
        reservation: Contextual,
        description: "`match person, price` matches the domains one to one with each other, in no \
            order.",
        examples: &["match person, pet"],
    }

    Describe = "describe" {
        reservation: Contextual,
        description: "`describe toy: \"flies the _\"` makes reports say “Ann flies the kite”. A \
            second phrase, such as `\"the _ flier\"`, names whoever does. It changes no answer.",
        examples: &["describe toy: \"flies the _\""],
    }

    Unknown = "unknown" {
        reservation: Reserved,
        description: "`unknown x, y in 1..9` declares values to be found. `unknown hat[person] in \
            color` declares one for each person.",
        examples: &["unknown x, y in 1..9"],
    }

    Letters = "letters" {
        reservation: Contextual,
        description: "`letters SEND + MORE = MONEY` makes each letter a different digit. No word \
            of two or more letters starts with 0.",
        examples: &["letters SEND + MORE = MONEY"],
    }

    Infinity = "infinity" {
        reservation: Predeclared,
        description: "`unknown a in 1..infinity` has no upper bound, and agents reason about all \
            such numbers. The solutions reported are those up to 100, or as `check up to` says.",
        examples: &["unknown a, b in 1..infinity"],
    }

    Check = "check", Up = "up", To = "to" {
        reservation: Contextual,
        description: "`check up to 500` asks for the solutions in which no unknown that runs to \
            `infinity` is above 500. No agent hears it.",
        examples: &["check up to 500"],
    }

    Let = "let" {
        reservation: Reserved,
        description: "`let total = x + y` names an expression, which is worked out wherever the \
            name is used.",
        examples: &["let total = x + y"],
    }

    // Values

    Bool = "bool" {
        reservation: Predeclared,
        description: "The set of `true` and `false`.",
        examples: &[],
    }

    True = "true", False = "false" {
        reservation: Reserved,
        description: "A truth value. It is not a number: use `count` to add them up.",
        examples: &[],
    }

    Blank = "blank" {
        reservation: Predeclared,
        description: "`b[r, c] is blank`: that cell of the board is written `_`.",
        examples: &[],
    }

    Step = "step" {
        reservation: Contextual,
        description: "`10..50 step 10` is every tenth number. Both ends of a range are included.",
        examples: &["x step 2"],
    }

    Am = "am", Pm = "pm" {
        reservation: Contextual,
        description: "`7:30 pm` is a time of day. `12 pm` is noon, and with neither word the clock \
            has 24 hours.",
        examples: &["Ann is 7:30 pm"],
    }

    Minute = "minute", Minutes = "minutes", Hour = "hour", Hours = "hours" {
        reservation: Contextual,
        description: "`30 minutes` and `1.5 hours` are lengths of time, to add to a time of day.",
        examples: &["Ann is 30 minutes after Bob"],
    }

    // Relations

    Is = "is" {
        reservation: Reserved,
        description: "`a is b`: members of two domains of one grid belong together. Anything else \
            is equal.",
        examples: &["Ann is red"],
    }

    Has = "has", Have = "have", Are = "are" {
        reservation: Contextual,
        description: "Another word for `is`: `Ann has tea`, `exactly 2 guests are tea`.",
        examples: &["Ann has tea"],
    }

    Of = "of" {
        reservation: Reserved,
        description: "`pet of Ann` is the member of the domain `pet` that is matched with Ann, or \
            that column of a table's row.",
        examples: &["age of Ann"],
    }

    In = "in" {
        reservation: Reserved,
        description: "`x in S`: x is one of the set or array S.",
        examples: &["x in {1, 5}", "x in 1..9"],
    }

    At = "at" {
        reservation: Reserved,
        description: "`a at 3`: a is at that place of its row or circle. `at 4..6` and `at {1, \
            7}` allow any of those places.",
        examples: &["Ann at 3", "Ann at first"],
    }

    First = "first", Last = "last" {
        reservation: Predeclared,
        description: "`a at first`, `a at last`: a is at the left end, or the right end, of its \
            row.",
        examples: &[],
    }

    Middle = "middle" {
        reservation: Predeclared,
        description: "`a at middle`: a is at the middle place. The number of places must be odd.",
        examples: &[],
    }

    LeftOf = "left_of" {
        reservation: Reserved,
        description: "`a left_of b`: a is **immediately** left of b. For anywhere to the left, \
            use `before`. In a circle, the last place is left of the first.",
        examples: &["Ann left_of Bob"],
    }

    RightOf = "right_of" {
        reservation: Reserved,
        description: "`a right_of b`: a is **immediately** right of b. For anywhere to the right, \
            use `after`. In a circle, the first place is right of the last.",
        examples: &["Ann right_of Bob"],
    }

    Before = "before" {
        reservation: Reserved,
        description: "`a before b`: a is **somewhere** to the left of b, in a row. For \
            immediately left, use `left_of`.",
        examples: &["Ann before Bob"],
    }

    After = "after" {
        reservation: Reserved,
        description: "`a after b`: a is **somewhere** to the right of b, in a row. For \
            immediately right, use `right_of`.",
        examples: &["Ann after Bob"],
    }

    NextTo = "next_to" {
        reservation: Reserved,
        description: "`a next_to b`: a is immediately left or immediately right of b. In a \
            circle, the last place is next to the first.",
        examples: &["Ann next_to Bob"],
    }

    Opposite = "opposite" {
        reservation: Reserved,
        description: "`a opposite b`: a and b are half a circle apart. The number of places must \
            be even.",
        examples: &["Ann opposite Bob"],
    }

    Between = "between" {
        reservation: Reserved,
        description: "`a between b and c`: a is **somewhere** strictly between b and c, in a row. \
            Either of b and c may come first.",
        examples: &["Ann between Bob and Cy"],
    }

    From = "from" {
        reservation: Contextual,
        description: "`a is 2 houses from b`: they are exactly that far apart, whichever comes \
            first. Neighbours are 1 apart.",
        examples: &["Ann is 2 houses from Bob"],
    }

    More = "more", Less = "less", Fewer = "fewer", Than = "than" {
        reservation: Contextual,
        description: "`a is $2 more than b`: a's amount is b's plus **exactly** that. With no \
            amount, it is more by any.",
        examples: &["Ann is $2 more than Bob", "Ann is less than Bob"],
    }

    By = "by" {
        reservation: Contextual,
        description: "`a before b by price`: the relation is measured along that domain.",
        examples: &["Ann before Bob by year"],
    }

    // Quantifiers

    Every = "every", Some = "some", No = "no" {
        reservation: Contextual,
        description: "`every guest is tea`: the one relation that follows is true of all of the \
            group, of at least one, or of none.",
        examples: &["every knight is tall", "no child next_to Ann"],
    }

    Exactly = "exactly", Least = "least", Most = "most" {
        reservation: Contextual,
        description: "`exactly 2 guests are tea` counts those of whom a relation is true, and \
            `a is at least 2 days after b` bounds an offset. \"At most 2 days after\" is still after.",
        examples: &["exactly 2 guests are tea", "at least 1 of {Ann, Bob} is milk"],
    }

    How = "how", Many = "many" {
        reservation: Contextual,
        description: "`how many guests are tea` is a number. Put it in brackets to compare it.",
        examples: &["ask how many guests are tea"],
    }

    // Liars

    Says = "says" {
        reservation: Contextual,
        description: "`A says F` records a statement, which may be true or false. `A says F, G` \
            is two statements.",
        examples: &["Ann says Bob lies"],
    }

    Lies = "lies", Lie = "lie" {
        reservation: Contextual,
        description: "`A lies`: **all** of A's statements in the file are false.",
        examples: &["every knave lies"],
    }

    Tells = "tells", Tell = "tell", The = "the", Truth = "truth" {
        reservation: Contextual,
        description: "`A tells the truth`: **all** of A's statements in the file are true.",
        examples: &["every knight tells the truth"],
    }

    Would = "would", Say = "say" {
        reservation: Contextual,
        description: "`A would say F` is `(A tells the truth) iff F`. It is how one speaker \
            quotes another. `A would know x if told y` is about what a hint would teach.",
        examples: &["Ann says Bob would say Cy lies"],
    }

    // Logic and arithmetic

    Either = "either" {
        reservation: Reserved,
        description: "`a is either b or c`: **exactly one** holds. To allow both, write `a in {b, \
            c}`. `either b or c is a` also says that b is not c.",
        examples: &["Ann is either red or blue"],
    }

    Neither = "neither", Nor = "nor" {
        reservation: Reserved,
        description: "`a is neither b nor c`: none holds. `neither b nor c is a` also says that b \
            is not c.",
        examples: &["Ann is neither red nor blue"],
    }

    Not = "not" {
        reservation: Reserved,
        description: "`not F` is true when F is false. `a not next_to b` negates any relation.",
        examples: &["not (Ann is red)", "Ann is not red"],
    }

    And = "and" {
        reservation: Reserved,
        description: "`F and G`: both are true.",
        examples: &["Ann is red and Bob is blue"],
    }

    Or = "or" {
        reservation: Reserved,
        description: "`F or G`: one is true, or both are. After `either`, exactly one is.",
        examples: &["Ann is red or Bob is blue"],
    }

    Xor = "xor" {
        reservation: Reserved,
        description: "`F xor G`: one is true and the other false.",
        examples: &["Ann is red xor Bob is blue"],
    }

    Implies = "implies" {
        reservation: Reserved,
        description: "`F implies G`: if F is true, so is G. It is true whenever F is false.",
        examples: &["Ann is red implies Bob is blue"],
    }

    Iff = "iff" {
        reservation: Reserved,
        description: "`F iff G`: both are true, or both are false.",
        examples: &["Ann is red iff Bob is blue"],
    }

    If = "if", Then = "then", Else = "else" {
        reservation: Reserved,
        description: "`if C then A else B` is A where C is true, and B elsewhere. With no `else` \
            it means `C implies A`.",
        examples: &["if Ann is red then Bob is blue"],
    }

    Divides = "divides" {
        reservation: Contextual,
        description: "`a divides b`: b is a multiple of a. 0 divides only 0.",
        examples: &["3 divides x"],
    }

    Over = "over" {
        reservation: Contextual,
        description: "`a over b` is the exact fraction. It has no value if b is 0.",
        examples: &["1 over 2 + 1 over 3"],
    }

    Div = "div" {
        reservation: Contextual,
        description: "`a div b` divides, and rounds down to a whole number.",
        examples: &["x div 2"],
    }

    Mod = "mod" {
        reservation: Reserved,
        description: "`a mod b` is the remainder of `a div b`, with the sign of b.",
        examples: &["x mod 2"],
    }

    // Loops

    For = "for" {
        reservation: Reserved,
        description: "`for p in person { … }` repeats a block for each member. `sum(age of p for \
            p in person)` makes one item for each.",
        examples: &["for p in person { … }"],
    }

    Where = "where" {
        reservation: Reserved,
        description: "`where C` keeps only the cases in which C is true.",
        examples: &["unknown x, y in 1..9 where x < y"],
    }

    // Knowledge

    Sees = "sees" {
        reservation: Reserved,
        description: "`A sees E`: from here on A knows the value that E has now. Everyone knows \
            that A saw it, but not what it was.",
        examples: &["Ann sees x, y", "Ann sees nothing"],
    }

    Nothing = "nothing" {
        reservation: Predeclared,
        description: "`A sees nothing` only declares the agent A.",
        examples: &[],
    }

    Told = "told" {
        reservation: Contextual,
        description: "`A would know x if told y` is true if A would know x after seeing y too. \
            `if told that F` supposes that F is true. Nobody is really told.",
        examples: &["Ann would know x if told whether y > 3"],
    }

    Know = "know", Knows = "knows" {
        reservation: Reserved,
        description: "`A knows E`: A can tell the value of E. `A knows that F`: F is true in \
            every world that A thinks possible. `A knows` alone: A can tell which world is the \
            real one.",
        examples: &["Ann knows that x > 1", "Ann knows whether x > 1"],
    }

    Knew = "knew" {
        reservation: Reserved,
        description: "`A knew …` is `initially A knows …`: A knew it before the first \
            announcement.",
        examples: &["Ann knows that x > 1", "Ann knows whether x > 1"],
    }

    That = "that" {
        reservation: Reserved,
        description: "`A knows that F`: F is true, and A can tell.",
        examples: &["Ann knows that x > 1", "Ann knows whether x > 1"],
    }

    Whether = "whether" {
        reservation: Reserved,
        description: "`A knows whether F`: A can tell if F is true or false, whichever it is.",
        examples: &["Ann knows that x > 1", "Ann knows whether x > 1"],
    }

    Initially = "initially" {
        reservation: Reserved,
        description: "`initially F`: F was true just before the first announcement.",
        examples: &["initially Ann not know"],
    }

    Everyone = "everyone", Someone = "someone", Nobody = "nobody" {
        reservation: Reserved,
        description: "Every, some or no agent of the file, or of a set: `someone in child knows`.",
        examples: &["announce nobody knows"],
    }

    // Stories

    Announce = "announce" {
        reservation: Reserved,
        description: "`announce F`: a narrator tells everyone that F is true, and the worlds \
            where it is false fall.",
        examples: &["announce x > 1"],
    }

    Actually = "actually" {
        reservation: Reserved,
        description: "`actually F`: F is true, but only the reader is told. It narrows the \
            solutions, and no agent learns it.",
        examples: &["actually x = 3"],
    }

    Together = "together" {
        reservation: Reserved,
        description: "`together { … }`: the lines inside are judged on the same worlds, and take \
            effect at once.",
        examples: &["together { … }"],
    }

    Repeat = "repeat" {
        reservation: Reserved,
        description: REPEAT_UNTIL,
        examples: &["repeat 3 { … }", "repeat until someone knows { … }"],
    }

    Until = "until" {
        reservation: Contextual,
        description: REPEAT_UNTIL,
        examples: &[],
    }

    Counting = "counting" {
        reservation: Reserved,
        description: "`repeat until F counting nights { … }` names the number of passes.",
        examples: &["repeat until someone knows counting nights { … }"],
    }

    Remember = "remember" {
        reservation: Reserved,
        description: "`remember sure = B knows` names the value that an expression has at this \
            point of the story.",
        examples: &["remember sure = Bob knows"],
    }

    // Questions

    Ask = "ask" {
        reservation: Reserved,
        description: "`ask E` gives every value that E has over the solutions. It is about the \
            end of the story, wherever it stands.",
        examples: &["ask \"Who owns the fish?\": person of fish"],
    }

    Expect = "expect" {
        reservation: Reserved,
        description: "`expect F` checks that there is a solution, and that F is true in all of \
            them.",
        examples: &["expect Ann is red", "expect 1 solution"],
    }

    Solution = "solution", Solutions = "solutions" {
        reservation: Contextual,
        description: "`expect 3 solutions` checks the exact number of solutions.",
        examples: &[],
    }

    Could = "could" {
        reservation: Reserved,
        description: "`could F`: F is true in some solution.",
        examples: &["ask could Ann is red"],
    }

    Must = "must" {
        reservation: Reserved,
        description: "`must F`: there is a solution, and F is true in all of them.",
        examples: &["ask must Ann is red"],
    }

    Maximize = "maximize", Maximise = "maximise", Minimize = "minimize", Minimise = "minimise" {
        reservation: Contextual,
        description: "`maximize E` keeps only the solutions in which E is greatest, and `minimize \
            E` those in which it is least. A second line breaks ties in the first.",
        examples: &["maximize count(knight)"],
    }

    Largest = "largest", Smallest = "smallest" {
        reservation: Contextual,
        description: "`ask largest E` is the greatest value that E has in any solution. All the \
            solutions remain.",
        examples: &["ask largest x * y"],
    }

    Chance = "chance" {
        reservation: Contextual,
        description: "`ask chance F` is the share of the solutions in which F is true. Each counts \
            as equally likely.",
        examples: &["ask chance x = 1"],
    }

    Given = "given" {
        reservation: Reserved,
        description: "`given C` asks about only the solutions in which C is true.",
        examples: &["ask x given y = 2"],
    }
}
