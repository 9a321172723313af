//! The rows for puzzles about knowledge.

use crate::process::Program;
use crate::programs::{Programs, file, peer_file, python};
use crate::race::{alone, race};
use crate::table::{Peer, Tables, Target};
use crate::{Outcome, answers};

/// The largest sum in the main row for sum and product.
const LARGEST: u32 = 5000;

pub fn cheryl(programs: &Programs, tables: &mut Tables) -> Outcome {
    let ours = programs.run("cheryl", "").read_by(answers::first_answer);
    let script = |python: Program| python.arg(peer_file("cheryl.py")).read_by(answers::words);
    let peers = [
        Some(programs.rust("empty")?),
        python("collections").map(script),
    ];
    let race = race(ours, peers)?;

    let [empty, python] = race.peers;
    let mut add = |peer, target| {
        tables
            .main
            .add("Cheryl's birthday", race.ours, peer, target)
    };
    add(
        Peer::Named("an empty Rust program", empty),
        Target::Within(2.0),
    );
    add(Peer::Named("Python", python), Target::None);
    Ok(())
}

pub fn sums(programs: &Programs, tables: &mut Tables) -> Outcome {
    for n in [500, 1000, 2000, LARGEST] {
        let ours = programs
            .run("sum-and-product", &format!("--set n={n} --no-expect"))
            .read_by(|output| Some(sorted_pairs(&answers::first_answer(output)?)));
        let up_to_n = |peer: Program| {
            peer.arg(n.to_string())
                .read_by(|output| Some(sorted_pairs(&answers::words(output)?)))
        };
        let numpy = python("numpy").map(|python| python.arg(peer_file("sumprod_numpy.py")));
        let rust = programs.rust("sumprod")?;
        let race = race(ours, [numpy.map(up_to_n), Some(up_to_n(rust))])?;

        let work = format!("sum and product, n={n}");
        let numpy = Peer::Named("numpy", race.peers[0]);
        let rust = Peer::Named("a Rust program for this puzzle alone", race.peers[1]);
        tables.growth.add(&work, race.ours, numpy, Target::None);
        if n == LARGEST {
            let mut add = |peer, target| tables.main.add(&work, race.ours, peer, target);
            add(numpy, Target::Faster(3.0));
            add(rust, Target::Within(3.0));
        }
    }
    Ok(())
}

/// Words taken two by two and sorted, since the peers list the pairs by their sums.
fn sorted_pairs(words: &str) -> String {
    let words: Vec<&str> = words.split(' ').collect();
    let mut pairs: Vec<String> = words.chunks(2).map(|pair| pair.join(" ")).collect();
    pairs.sort_unstable();
    pairs.join(", ")
}

/// These have no peer of their own. Their `expect` lines check the answers.
pub fn two_million(programs: &Programs, tables: &mut Tables) -> Outcome {
    for story in ["bingo-2025", "hat-2024"] {
        let puzzle = file(&format!("tests/bench/stories/{story}.puzzle"));
        let rust = programs.rust("sumprod")?.arg(LARGEST.to_string());
        let race = race(programs.puzzlec("run").arg(puzzle), [Some(rust)])?;

        let work = format!("{story}, two million worlds");
        let peer = Peer::Named("the Rust program for sum and product", race.peers[0]);
        let target = Target::Within(10.0);
        tables.main.add(&work, race.ours, peer, target);
    }
    Ok(())
}

/// SMCDEL is not packaged, so its times are stated and not measured.
pub fn symbolic(programs: &Programs, tables: &mut Tables) -> Outcome {
    let faster = Target::Faster(4.0);
    let quickly = Target::under_ms(500);
    let rows = [
        ("muddy-children", 40, "40", Some(1.0), faster),
        ("muddy-children", 80, "80", Some(6.4), faster),
        ("dining-cryptographers", 80, "true", Some(1.5), quickly),
        ("blue-eyes", 100, "100", None, Target::under_ms(10_000)),
    ];
    for (puzzle, n, answer, smcdel_seconds, target) in rows {
        let ours = programs.run(puzzle, &format!("--set n={n} --timeout 60"));
        let ours = alone(ours.read_by(answers::first_answer), answer)?;

        let work = format!("{}, n={n}", puzzle.replace('-', " "));
        let peer = Peer::stated("SMCDEL (stated)", smcdel_seconds);
        tables.main.add(&work, ours, peer, target);
    }
    Ok(())
}
