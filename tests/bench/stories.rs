//! The rows for puzzles about knowledge.

use crate::process::{Cost, alone, race};
use crate::table::{Tables, Target};
use crate::tools::{Tools, file, peer_file, python};
use crate::{Outcome, answers};

/// The largest sum in the main row for sum and product.
const LARGEST: u32 = 5000;

pub fn cheryl(tools: &Tools, tables: &mut Tables) -> Outcome {
    let script = python("collections")
        .map(|python| python.arg(peer_file("cheryl.py")).read_by(answers::words));
    let ours = tools.run("cheryl", "").read_by(answers::first_answer);
    let (ours, [empty, python], _) = race(ours, [Some(tools.rust("empty")?), script])?;
    tables.main.add(
        "Cheryl's birthday",
        ours,
        ("an empty Rust program", empty),
        Target::Within(2.0),
    );
    tables
        .main
        .add("Cheryl's birthday", ours, ("Python", python), Target::None);
    Ok(())
}

pub fn sums(tools: &Tools, tables: &mut Tables) -> Outcome {
    for n in [500, 1000, 2000, LARGEST] {
        let numpy = python("numpy").map(|python| python.arg(peer_file("sumprod_numpy.py")));
        let peers = [numpy, Some(tools.rust("sumprod")?)].map(|peer| {
            Some(
                peer?
                    .arg(n.to_string())
                    .read_by(|output| pairs(&answers::words(output)?)),
            )
        });
        let ours = tools.run("sum-and-product", &format!("--set n={n} --no-expect"));
        let (ours, [numpy, special], _) = race(
            ours.read_by(|output| pairs(&answers::first_answer(output)?)),
            peers,
        )?;
        let work = format!("sum and product, n={n}");
        tables
            .growth
            .add(&work, ours, ("numpy", numpy), Target::None);
        if n == LARGEST {
            tables
                .main
                .add(&work, ours, ("numpy", numpy), Target::Faster(3.0));
            tables.main.add(
                &work,
                ours,
                ("a Rust program for this puzzle alone", special),
                Target::UnderMib(256.0),
            );
        }
    }
    Ok(())
}

/// Words taken two by two and sorted, since the peers list the pairs by their sums.
fn pairs(words: &str) -> Option<String> {
    let mut pairs: Vec<String> = Vec::from_iter(words.split(' '))
        .chunks(2)
        .map(|pair| pair.join(" "))
        .collect();
    pairs.sort_unstable();
    Some(pairs.join(", "))
}

/// These have no peer of their own. Their `expect` lines check the answers.
pub fn two_million(tools: &Tools, tables: &mut Tables) -> Outcome {
    for story in ["bingo-2025", "hat-2024"] {
        let ours = tools
            .puzzlec("run")
            .arg(file(&format!("tests/bench/stories/{story}.puzzle")));
        let (ours, [special], _) = race(
            ours,
            [Some(tools.rust("sumprod")?.arg(LARGEST.to_string()))],
        )?;
        let peer = ("the Rust program for sum and product", special);
        tables.main.add(
            &format!("{story}, two million worlds"),
            ours,
            peer,
            Target::Within(10.0),
        );
    }
    Ok(())
}

/// SMCDEL is not packaged, so its times are stated and not measured.
pub fn symbolic(tools: &Tools, tables: &mut Tables) -> Outcome {
    let rows = [
        ("muddy-children", 40, "40", Some(1.0), Target::Faster(4.0)),
        ("muddy-children", 80, "80", Some(6.4), Target::Faster(4.0)),
        (
            "dining-cryptographers",
            80,
            "true",
            Some(1.5),
            Target::under_ms(500),
        ),
        ("blue-eyes", 100, "100", None, Target::under_ms(10_000)),
    ];
    for (puzzle, n, answer, smcdel, target) in rows {
        let ours = tools
            .run(puzzle, &format!("--set n={n} --timeout 60"))
            .read_by(answers::first_answer);
        let peer = (
            smcdel.map_or("", |_| "SMCDEL (stated)"),
            smcdel.map(Cost::stated),
        );
        tables.main.add(
            &format!("{}, n={n}", puzzle.replace('-', " ")),
            alone(ours, answer)?,
            peer,
            target,
        );
    }
    Ok(())
}
