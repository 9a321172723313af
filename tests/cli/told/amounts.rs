//! Random arithmetic on fractions, beside the same sums done with big fractions.

use fastrand::Rng;
use num_rational::Ratio;

use super::{answers, pick};

type Exact = Ratio<i128>;

/// Some arithmetic, and its value if it has one.
#[derive(Clone)]
struct Sum {
    text: String,
    value: Option<Exact>,
    /// It is a plain whole number whatever the unknowns are, so `/` rounds down.
    is_whole: bool,
}

fn leaf(text: &str, numerator: i128, denominator: i128, is_whole: bool) -> Sum {
    Sum {
        text: text.to_owned(),
        value: Some(Exact::new(numerator, denominator)),
        is_whole,
    }
}

fn random_sum(rng: &mut Rng, leaves: &[Sum], depth: usize) -> Sum {
    if depth == 0 {
        return pick(rng, leaves);
    }
    let depths = [depth - 1, rng.usize(..depth)];
    let [left, right] = depths.map(|depth| random_sum(rng, leaves, depth));
    let both = left.value.zip(right.value);
    let quotient = both.filter(|(_, b)| *b != 0.into()).map(|(a, b)| a / b);
    let mut is_whole = left.is_whole && right.is_whole;

    let (form, value) = match rng.usize(..12) {
        0 => ("A + B", both.map(|(a, b)| a + b)),
        1 => ("A - B", both.map(|(a, b)| a - b)),
        2 => ("A * B", both.map(|(a, b)| a * b)),
        3 => ("max(A, B)", both.map(|(a, b)| a.max(b))),
        4 => ("abs(A) - B", both.map(|(a, b)| a.max(-a) - b)),
        5 => ("product(A, B)", both.map(|(a, b)| a * b)),
        6 => ("A^2 + B", both.map(|(a, b)| a * a + b)),
        7 if is_whole => ("A / B", quotient.map(|it| it.floor())),
        7 => ("A / B", quotient),
        8 => {
            is_whole = true;
            ("A div B", quotient.map(|it| it.floor()))
        }
        9 => {
            // What is left out of a sum cannot take its value away.
            let positives = [left.value, right.value].into_iter().flatten();
            let total = positives.filter(|it| *it > 0.into()).sum();
            ("sum(k for k in (A, B) where k > 0)", Some(total))
        }
        _ => {
            is_whole = false;
            ("A over B", quotient)
        }
    };
    let text = form.replace('A', &left.text).replace('B', &right.text);
    Sum {
        text: format!("({text})"),
        value,
        is_whole,
    }
}

/// Reads `2.5` or `5/6`.
fn parsed(printed: &str) -> Option<Exact> {
    let Some((whole, decimals)) = printed.split_once('.') else {
        return printed.parse().ok();
    };
    let numerator = format!("{whole}{decimals}").parse().ok()?;
    Some(Exact::new(numerator, 10i128.pow(decimals.len() as u32)))
}

#[test]
fn arithmetic_is_exact() {
    let mut rng = Rng::with_seed(12);
    for _ in 0..40 {
        let (x, y, quarters) = (rng.i128(-3..=3), rng.i128(0..=4), rng.i128(-2..=5));
        let leaves = [
            leaf("x", x, 1, true),
            leaf("y", y, 1, true),
            leaf("q", quarters, 4, false),
            leaf("3", 3, 1, true),
            leaf("0.1", 1, 10, false),
            leaf("2.0", 2, 1, false),
        ];
        let mut text = format!(
            "unknown x in -3..3, y in 0..4, q in -0.5..1.25 step 0.25\n\
             x = {x}, y = {y}, 4 * q = {quarters}\n"
        );

        let sums: Vec<Sum> = (0..12).map(|_| random_sum(&mut rng, &leaves, 2)).collect();
        for pair in sums.chunks(2) {
            let [this, that] = [&pair[0].text, &pair[1].text];
            text += &format!("ask {this}\nask {this} < {that}\nask {this} in -1..2 step 0.5\n");
        }

        for (pair, found) in sums.chunks(2).zip(answers(&text).chunks(3)) {
            let (this, that) = (pair[0].value, pair[1].value);
            let is_less = this.zip(that).is_some_and(|(a, b)| a < b);
            let is_in_range = (-2..=4).any(|halves| this == Some(Exact::new(halves, 2)));

            assert_eq!(parsed(&found[0]), this, "{}\n{text}", pair[0].text);
            assert_eq!(found[1], is_less.to_string(), "{}\n{text}", pair[0].text);
            assert_eq!(
                found[2],
                is_in_range.to_string(),
                "{}\n{text}",
                pair[0].text
            );
        }
    }
}
