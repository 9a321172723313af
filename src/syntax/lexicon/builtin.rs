//! The built-in functions. To the grammar they are names; `lower` gives them their meaning.

pub struct BuiltinEntry {
    description: &'static str,
}

impl Builtin {
    /// What it gives, in a sentence or two of Markdown.
    pub fn description(self) -> &'static str {
        self.entry().description
    }
}

words! {
    /// A function that needs no `let`. A file's own function of the same name hides it.
    pub enum Builtin: BuiltinEntry;

    All = "all" {
        description: "`all(…)`: every item is true.",
    }

    Any = "any" {
        description: "`any(…)`: at least one item is true.",
    }

    Count = "count" {
        description: "`count(…)` is the number of true items, or of the items of a generator of \
            other values.",
    }

    Sum = "sum", Product = "product" {
        description: "`sum(…)` adds the items up, and `product(…)` multiplies them.",
    }

    Min = "min", Max = "max" {
        description: "`min(…)` is the least item, and `max(…)` the greatest. Of no items, there \
            is no value.",
    }

    Distinct = "distinct" {
        description: "`distinct(a, b, c)`: no one of them `is` another.",
    }

    Abs = "abs" {
        description: "`abs(n)` is n without its sign.",
    }

    Prime = "prime", Square = "square", Even = "even", Odd = "odd" {
        description: "A test of one whole number: `even(n)`, `odd(n)`, `prime(n)` or `square(n)`.",
    }

    Gcd = "gcd" {
        description: "`gcd(a, b)` is the greatest common divisor.",
    }

    Distance = "distance" {
        description: "`distance(a, b)` is how many places apart they are: 1 for neighbours. In a \
            circle, the short way.",
    }

    Truths = "truths", Lies = "lies" {
        description: "`truths(A)` is how many of A's statements are true, and `lies(A)` how many \
            are false. They take a set or a domain too.",
    }

    Common = "common" {
        description: "`common(F)`: everyone knows F, knows that everyone knows it, and so on. \
            `common(F, S)` is among the agents of S.",
    }
}
