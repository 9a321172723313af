//! Lists whose length depends on unknowns.

use fastrand::Rng;

use super::printed;
use crate::told::assert_answers;

fn number(digits: &[u32]) -> u32 {
    digits.iter().fold(0, |number, digit| 10 * number + digit)
}

#[test]
fn digits_are_as_many_as_the_number_needs() {
    let mut rng = Rng::with_seed(13);
    for length in [1, 1, 2, 3, 3, 4, 5, 5] {
        let n = rng.u32(..10u32.pow(length)) / 10 * 10 + rng.u32(..3);
        let digits: Vec<u32> = n
            .to_string()
            .chars()
            .flat_map(|it| it.to_digit(10))
            .collect();
        let backwards: Vec<u32> = digits.iter().rev().copied().collect();
        let mut rising = digits.clone();
        rising.sort_unstable();
        let third = digits.get(2).map_or("no value".to_owned(), u32::to_string);
        let spaced = printed(&digits).replace(['(', ')'], "");

        let cases = [
            ("digits(n)".to_owned(), printed(&digits)),
            ("sorted(digits(n))".to_owned(), printed(&rising)),
            ("length(digits(n))".to_owned(), digits.len().to_string()),
            ("reverse(n)".to_owned(), number(&backwards).to_string()),
            (
                "number(sorted(digits(n)))".to_owned(),
                number(&rising).to_string(),
            ),
            ("digits(n)[3]".to_owned(), third),
            ("reverse(digits(n))[k]".to_owned(), backwards[0].to_string()),
            (format!("digits(n) = [{spaced}]"), "true".to_owned()),
            (format!("digits(n) = [0, {spaced}]"), "false".to_owned()),
            (
                "digits(n) = reverse(digits(n))".to_owned(),
                (digits == backwards).to_string(),
            ),
            ("digits(-1 - n)".to_owned(), "no value".to_owned()),
        ];
        assert_answers(
            &format!("unknown n in -9..99999, k in 0..9\nn = {n}, k = 1\n"),
            &cases,
        );
    }
}

#[test]
fn a_list_of_any_length_is_sorted() {
    let mut rng = Rng::with_seed(13);
    for length in 1..=20 {
        let mut items: Vec<i32> = (0..length).map(|_| rng.i32(-3..=9)).collect();
        let spaced = printed(&items).replace(['(', ')'], "");
        let prelude = format!("unknown a[1..{length}] in -3..9\na = [{spaced}]\n");

        items.sort_unstable();
        let odd = items.iter().filter(|item| *item % 2 != 0);
        let cases = [
            ("sorted(a)", printed(&items)),
            ("sorted(k for k in a where k is odd)", printed(odd)),
        ];
        assert_answers(&prelude, &cases);
    }
}

#[test]
fn runs_are_of_the_cells_that_are_in_the_line() {
    let mut rng = Rng::with_seed(13);
    let runs = |cells: &[bool]| {
        let lengths = cells.split(|cell| !cell).map(<[bool]>::len);
        lengths.filter(|&length| length > 0).collect::<Vec<usize>>()
    };

    for _ in 0..20 {
        let cells: Vec<bool> = (0..7).map(|_| rng.u8(..3) > 0).collect();
        let skipped = rng.usize(..7);
        let others = [&cells[..skipped], &cells[skipped + 1..]].concat();
        let [all, spaced] =
            [printed(&cells), printed(runs(&cells))].map(|it| it.replace(['(', ')'], ""));

        let prelude =
            format!("unknown c[1..7] in bool, k in 1..7\nc = [{all}], k = {skipped} + 1\n");
        let cases = [
            ("runs(c)".to_owned(), printed(runs(&cells))),
            (
                "runs(c[i] for i in 1..7 where i != k)".to_owned(),
                printed(runs(&others)),
            ),
            (format!("runs(c) = [{spaced}]"), "true".to_owned()),
            (
                "runs(c) = [_ _]".to_owned(),
                (runs(&cells).len() == 2).to_string(),
            ),
            (
                "runs(c) = runs(reverse(c))".to_owned(),
                runs(&cells)
                    .iter()
                    .eq(runs(&cells).iter().rev())
                    .to_string(),
            ),
        ];
        assert_answers(&prelude, &cases);
    }
}
