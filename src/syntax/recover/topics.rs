//! Words that show which part of the language is wanted, but not what the line should be. Where
//! they have several readings, the help gives each.

pub struct Topic {
    /// None of these [patterns](super::pattern) fits a line that is right.
    pub patterns: &'static [&'static str],
    /// `{}` is the words that fit.
    pub message: &'static str,
    /// It may have [blanks](super::example).
    pub help: &'static str,
}

const NOT_OURS: &str = "the language has no `{}`";
const UNCLEAR: &str = "`{}` can be read in more than one way";

pub const QUESTION: &str = "put the question in quotes, and after it what to look up, as in `ask \
    \"Who owns the fish?\": person of fish`";

/// The first that fits is used.
#[rustfmt::skip]
pub const TOPICS: &[Topic] = &[
    Topic {
        patterns: &["START ask? who|whose|what|which|when"],
        message: "a question is not asked in English",
        help: QUESTION,
    },
    Topic {
        patterns: &["START %|;", "START - -", "/|( *"],
        message: "`{}` does not start a comment",
        help: "a comment starts with `#`, and runs to the end of its line",
    },

    // Declarations
    Topic {
        patterns: &["START row|circle DOMAIN ,|END"],
        message: "a row or a circle needs a name for its places, and a `:`",
        help: "write `row year: person` if they stand in the order of a domain, or `row house: \
            person, pet` for places numbered from 1; if they stand in no order, write `match`",
    },
    Topic {
        patterns: &["START unknown WORD is? between", "START unknown WORD in|: WORD|NUMBER ,"],
        message: "an unknown's values are a range, a domain, or a set in braces",
        help: "write `unknown x in 1..9`, which includes both ends, or `unknown x in {1, 9}` for \
            just those",
    },
    Topic {
        patterns: &["START describe DOMAIN ,|and DOMAIN"],
        message: "each domain is described on a line of its own",
        help: "write it as in `describe toy: \"flies the _\"`",
    },
    Topic {
        patterns: &["START check up to END"],
        message: "`check up to` needs a number",
        help: "write it as in `check up to 500`",
    },

    // Liars and knowledge
    Topic {
        patterns: &["WORD ,|and WORD sees|see|:"],
        message: "several agents are written with `everyone in`",
        help: "write `everyone in {Ann, Bob} sees x`, or give each a line of its own",
    },
    Topic {
        patterns: &[
            "WORD not would know", "wouldn't know", "if told that|whether? END", "when|once|after told",
            "if WORD? was|were told", "would not? know WORD? if WORD END",
        ],
        message: "a hint is written with `would know` and `if told`",
        help: "write it as in `Ann would know x if told y`, or `Ann would not know x if told that \
            y > 3`",
    },
    Topic {
        patterns: &["says that? WORD says|said"],
        message: "`says` does not nest",
        help: "one speaker quotes another with `would say`, as in `A says B would say C lies`",
    },
    Topic {
        patterns: &["if|and|or|not|then|iff|ask|expect|( WORD says", "every|some|no WORD says|say", "and MEMBER say"],
        message: "`says` makes a statement of its own, with one speaker",
        help: "inside a clue, write `A would say …`; for several speakers, write \
            `for s in {A, B} { s says … }`",
    },
    Topic {
        patterns: &["does|do|did|is|are? not lie|lies|lying", "doesn't|don't|didn't|isn't lie|lying"],
        message: UNCLEAR,
        help: "`A tells the truth` if all that A says is true, or `not (A lies)` if some of it is",
    },
    Topic {
        patterns: &["does|do|did|is|are? not tell|tells|telling", "doesn't|don't|isn't tell|telling"],
        message: UNCLEAR,
        help: "`A lies` if all that A says is false, or `not (A tells the truth)` if some of it is",
    },
    Topic {
        patterns: &["would not|never say", "wouldn't say"],
        message: UNCLEAR,
        help: "`not (A would say p)` if A would not say it, or `A would say not p` if A would say \
            the opposite",
    },
    Topic {
        patterns: &["didn't|didnt know", "did not know"],
        message: "`{}` does not say when",
        help: "write `not knew` for the time before the first announcement, or `not know` for now; \
            `remember` keeps what was known at any other time",
    },
    Topic {
        patterns: &["i am", "i'm", "we are", "of us"],
        message: NOT_OURS,
        help: "name who is meant, as in `A says A is knight` or `A says every islander is knave`",
    },
    Topic {
        patterns: &["liar|liars|lying|truthful|honest"],
        message: NOT_OURS,
        help: "write `A lies` if all that A says is false, `A tells the truth` if all of it is \
            true, or count as in `lies(A) = 1`",
    },
    Topic {
        patterns: &["said|replies|answers", "says : ", "says not|i? know|knows"],
        message: "this is not how a speaker's line is written",
        help: "write `Ann: not know` for one in a story, who says only what it knows, or \
            `Ann says x > 1` for one who may lie",
    },
    Topic {
        patterns: &["is|are told|shown", "learns|hears"],
        message: NOT_OURS,
        help: "write `Ann sees x` for a value that Ann learns, and `announce x > 1` for what \
            everyone is told",
    },

    // Shared values and counting
    Topic {
        patterns: &[
            "are|have|can not both be? MEMBER", "cannot|can't|aren't both be? MEMBER",
            "START not both MEMBER and MEMBER are|have MEMBER",
        ],
        message: "`both` is written out with `and`",
        help: "write `not (⟨1⟩ is ⟨3⟩ and ⟨2⟩ is ⟨3⟩)`",
    },
    Topic {
        patterns: &["are|have both MEMBER", "START both MEMBER and MEMBER are|have MEMBER"],
        message: "`both` is written out with `and`",
        help: "write `⟨1⟩ is ⟨3⟩ and ⟨2⟩ is ⟨3⟩`",
    },
    Topic {
        patterns: &["not|be both"],
        message: "`both` is written out with `and`",
        help: "write `not (A and B)` for \"not both\", where A and B are whole clues",
    },
    Topic {
        patterns: &[
            "not|isn't|aren't|doesn't|don't in|on|at|have? the? same DOMAIN?",
            "not|isn't|aren't with|together", "in|on|at different|separate WORD",
        ],
        message: NOT_OURS,
        help: "compare what they have, as in `⟨team/group/table/room⟩ of ⟨1⟩ != \
            ⟨team/group/table/room⟩ of ⟨2⟩`; in a grid, `is not` alone parts two members",
    },
    Topic {
        patterns: &["same DOMAIN?", "is|are|goes with", "are together", "teammate|teammates"],
        message: NOT_OURS,
        help: "compare what they have, as in `⟨team/group/table/room⟩ of ⟨1⟩ = \
            ⟨team/group/table/room⟩ of ⟨2⟩`; in a grid, `is` alone pairs two members",
    },
    Topic {
        patterns: &["has|have a? different|unique GROUP"],
        message: "values that all differ are declared with a grid",
        help: "write `match guest, drink` if no two guests have the same drink, or `each guest has \
            a drink` if they may",
    },
    Topic {
        patterns: &[
            "START each NAME has GROUP END|,", "START each NAME has at|many|several|NUMBER",
            "START each NAME has WORD DOMAIN ,|and DOMAIN", "START each? GROUP WORD a|an|one DOMAIN",
        ],
        message: "shared values are declared with `each … has`, and `a` or `some` before each domain",
        help: "write `each guest has a drink` for exactly one, or `each guest has some drink` for \
            any number; a clue about them all starts with `every`",
    },
    Topic {
        patterns: &["START every|all GROUP has|have a|an|one DOMAIN"],
        message: UNCLEAR,
        help: "`each guest has a drink` declares that guests have drinks; once that is done, \
            `every drink has some guest` says that no drink is left over",
    },
    Topic {
        patterns: &["there is|are NUMBER|WORD WORD between", "apart"],
        message: "a gap is written with `from`",
        help: "neighbours are 1 place from each other, so with one place between them, write `Ann \
            is 2 places from Bob`; `2 places before` also says which is first",
    },
    Topic {
        patterns: &["of MEMBER and MEMBER ,? one", "the other"],
        message: NOT_OURS,
        help: "for \"of Ann and Bob, one is red and the other is blue\", write `{Ann, Bob} is \
            {red, blue}`",
    },
    Topic {
        patterns: &[
            "there is|are", "START|says NUMBER|one|two|three|four|five GROUP is|are|has|have|lie|lies",
            "START more|fewer|less than", "START both|most|any", "not all",
        ],
        message: "a count starts with `exactly`, `at least` or `at most`",
        help: "write it as in `exactly 2 guests are tea` or `at least 1 of {Ann, Bob} is milk`, or \
            with `every`, `some` or `no`",
    },
    Topic {
        patterns: &["exactly|least|most NUMBER is|are|has|have", "how many is|are|has|have"],
        message: "this does not say what is counted",
        help: "name the group, as in `exactly 2 guests are tea` or `how many of {Ann, Bob} lie`",
    },
    Topic {
        patterns: &["different|differ|alldifferent", "distinct NAME"],
        message: NOT_OURS,
        help: "to say that several things all differ, write `distinct(a, b, c)`",
    },

    // Places and amounts
    Topic {
        patterns: &["left|right of"],
        message: UNCLEAR,
        help: "`left_of` and `right_of` mean the very next place; for anywhere to the left write \
            `before`, and for anywhere to the right `after`",
    },
    Topic {
        patterns: &["exactly|least|most NUMBER before|after|left_of|right_of"],
        message: "this distance needs a unit",
        help: "write `at least 2 places before` to count members, or `at least 2 days before` to \
            measure along the domain `day`",
    },
    Topic {
        patterns: &["older than"],
        message: NOT_OURS,
        help: "with ages, write `⟨…more than…⟩ by age`; with years of birth, `⟨…before…⟩ by ⟨year/born⟩`",
    },
    Topic {
        patterns: &["younger than"],
        message: NOT_OURS,
        help: "with ages, write `⟨…less than…⟩ by age`; with years of birth, `⟨…after…⟩ by ⟨year/born⟩`",
    },
    Topic {
        patterns: &["earlier|sooner than", "prior to"],
        message: NOT_OURS,
        help: "write `⟨…before…⟩ by ⟨time/day/date/month/year⟩`, where `by` names what they are ordered by",
    },
    Topic {
        patterns: &["later than"],
        message: NOT_OURS,
        help: "write `⟨…after…⟩ by ⟨time/day/date/month/year⟩`, where `by` names what they are ordered by",
    },
    Topic {
        patterns: &["cheaper than", "less expensive|costly than"],
        message: NOT_OURS,
        help: "write `⟨…less than…⟩ by ⟨price/cost⟩`, where `by` names what is compared",
    },
    Topic {
        patterns: &["dearer|pricier|costlier than", "more expensive|costly than"],
        message: NOT_OURS,
        help: "write `⟨…more than…⟩ by ⟨price/cost⟩`, where `by` names what is compared",
    },
    Topic {
        patterns: &["shorter|lighter|smaller|lower than"],
        message: NOT_OURS,
        help: "for the smaller number, write `⟨…less than…⟩`, and name the domain as in `by ⟨height/weight/size/length/score⟩`",
    },
    Topic {
        patterns: &["taller|longer|heavier|bigger|larger|higher than"],
        message: NOT_OURS,
        help: "for the larger number, write `⟨…more than…⟩`, and name the domain as in `by ⟨height/weight/size/length/score⟩`",
    },
    Topic {
        patterns: &[
            "oldest|eldest|youngest|earliest|latest|cheapest|dearest|tallest|shortest|longest",
            "heaviest|lightest|fastest|slowest", "the highest|lowest|biggest|largest|smallest END|is",
            "the|is most|least FOREIGN", "second|next to? last",
        ],
        message: NOT_OURS,
        help: "name the member that is meant, as in `Ann is 12` if 12 is the greatest age",
    },
    Topic {
        patterns: &["o'clock|oclock|noon|midnight", "half|quarter past|to"],
        message: "a time of day is written in figures",
        help: "write it as in `7:00`, `19:30` or `7:30 pm`; noon is `12 pm`",
    },
    Topic {
        patterns: &["twice|half|double", "times as|more|less"],
        message: NOT_OURS,
        help: "write the arithmetic, as in `age of Ann = 2 * age of Bob`",
    },
    Topic {
        patterns: &["MEMBER is|has not? at least|most NUMBER END|,|and|or"],
        message: "this does not say which number is meant",
        help: "compare it as in `age of Ann >= 3` or `price of Ann <= $5`",
    },
    Topic {
        patterns: &["NUMBER cent|cents|pence|p|c|¢ END|,|and|or", "NUMBER p|c|¢ more|less"],
        message: "money is written with its currency's sign",
        help: "write it as in `$0.50` or `£0.50`",
    },
    Topic {
        patterns: &["behind"],
        message: NOT_OURS,
        help: "with the first in front, write `⟨…after…⟩` in a `row`, or `⟨…after…⟩ by \
            ⟨place/position/rank⟩` in a `match`",
    },
    Topic {
        patterns: &["ahead of", "in front of"],
        message: NOT_OURS,
        help: "with the first in front, write `⟨…before…⟩` in a `row`, or `⟨…before…⟩ by \
            ⟨place/position/rank⟩` in a `match`",
    },
    Topic {
        patterns: &["above|below|higher|lower|ahead|front"],
        message: NOT_OURS,
        help: "write `Ann before Bob` if Ann has the lower number, or `Ann after Bob`, or say how \
            far, as in `Ann is 2 floors after Bob`; in a `match`, end it as in `by ⟨floor/place/rank⟩`",
    },
    Topic {
        patterns: &["top|bottom", "the|either|an|one end|ends", "far left|right"],
        message: NOT_OURS,
        help: "write a place as in `Ann at first`, `Ann at either first or last` or `Ann at neither \
            first nor last`",
    },
    Topic {
        patterns: &["is|are|not on|during", "is|are|not in DOMAIN NUMBER|MEMBER"],
        message: NOT_OURS,
        help: "`is` alone pairs two members, as in `Ann is Monday` or `Ann is not Monday`; a place \
            in a row is as in `Ann at 3`",
    },
    Topic {
        patterns: &["FOREIGN than", "more|less|fewer WORD than"],
        message: NOT_OURS,
        help: "compare with `more than`, `less than`, `before` or `after`, and name the domain \
            with `by`, as in `Ann is more than Bob by height` or `Ann is 2 days after Bob`",
    },
    Topic {
        patterns: &["NUMBER FOREIGN|%|° old? END|,|and|or"],
        message: "a unit goes only in a comparison, such as `5 kg more than`",
        help: "write the number alone, as in `Ann is 5`; if this is a name, put it in double quotes",
    },

    Topic {
        patterns: &["/|over|div|^ NUMBER NAME END|=|+|-|,"],
        message: UNCLEAR,
        help: "multiplying needs a `*`, and here brackets too: `8 / (2 * x)` or `(8 / 2) * x`",
    },

    // Numbers, the best and the chance
    Topic {
        patterns: &["divisible", "multiple of"],
        message: NOT_OURS,
        help: "write `3 divides n` if n is a multiple of 3, or `3 not divides n`",
    },
    Topic {
        patterns: &["NUMBER|the digits|digit"],
        message: NOT_OURS,
        help: "`digits(n)` is a list: write as in `length(digits(n)) = 2` or `sum(digits(n)) = 9`",
    },
    Topic {
        patterns: &["palindrome|cube|composite"],
        message: NOT_OURS,
        help: "only `even`, `odd`, `prime` and `square` follow `is`; say the rest in arithmetic, as \
            in `reverse(n) = n` or `any(k^3 = n for k in 1..9)`",
    },
    Topic {
        patterns: &["subject to", "START maximize|maximise|minimize|minimise NAME where|given|,"],
        message: "`maximize` and `minimize` take just one number",
        help: "write each condition as a clue of its own; a second such line breaks ties in the first",
    },
    Topic {
        patterns: &[
            "max|min|maximum|minimum|biggest|greatest|highest|lowest NAME|WORD",
            "START find? the? largest|smallest",
        ],
        message: UNCLEAR,
        help: "`ask largest n` is the most that n is in any solution, `maximize n` keeps only those \
            solutions, and `max(a, b)` is the greater of two values; so too `smallest`, `minimize` \
            and `min`",
    },
    Topic {
        patterns: &["START chance|probability"],
        message: "a chance is asked for, or expected",
        help: "write `ask chance x = 1`, or `expect chance x = 1 = 1 over 6`",
    },

    // Logic
    Topic {
        patterns: &["NAME|NUMBER BAR NAME|NUMBER"],
        message: UNCLEAR,
        help: "write `or` between truth values, `divides` between numbers, or `given` in a chance",
    },
    Topic {
        patterns: &["unless"],
        message: UNCLEAR,
        help: "write `A or B` if both may be true, or `A xor B` if exactly one is",
    },
    Topic {
        patterns: &["but|except"],
        message: NOT_OURS,
        help: "write each part as a whole clue, as in `Ann is not cat, Ann is dog`",
    },
    Topic {
        patterns: &["= >"],
        message: "`{}` is not an operator",
        help: "write `>=` for \"at least\", or `implies` for \"if … then\"",
    },
    Topic {
        patterns: &["NAME|NUMBER if|when|whenever"],
        message: "a condition comes first",
        help: "write it as in `if Bob is dog then Ann is cat`",
    },
];
