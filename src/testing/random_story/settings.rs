//! The unknowns of a random story.

use super::RandomStoryWriter;

/// A setting is smaller when it shares the puzzle with another.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SettingSize {
    Large,
    Small,
}

impl RandomStoryWriter {
    pub(super) fn declare_unknowns(&mut self) {
        let mut settings = [Self::pair, Self::hats, Self::grid, Self::table];
        self.rng.shuffle(&mut settings);
        let [first, second, ..] = settings;

        if self.rng.bool() {
            first(self, SettingSize::Large);
        } else {
            first(self, SettingSize::Small);
            second(self, SettingSize::Small);
        }
    }

    fn pair(&mut self, size: SettingSize) {
        let low = self.rng.i64(-2..3);
        let high = match size {
            SettingSize::Large => low + self.rng.i64(3..12),
            SettingSize::Small => low + 2,
        };
        let related = self.pick(&[
            "x < y",
            "x <= y",
            "abs(x - y) = 1",
            "x + y <= 7",
            "x != y",
            "true",
        ]);

        self.declare(format!("unknown x, y in {low}..{high} where {related}"));
        self.numbers.extend(["x", "y", "x + y", "x * y"]);
        self.truths.extend(["x = y - 1", "x < y"]);
        self.others.push("x, y");
    }

    fn hats(&mut self, size: SettingSize) {
        let colors = match size {
            SettingSize::Large => vec!["red", "blue", "green"],
            SettingSize::Small => vec!["red", "blue"],
        };
        self.puzzle.domains.push(("color", colors));

        self.declare("unknown hat[agent] in color");
        self.numbers.push("count(hat[p] is red for p in agent)");
        self.truths.extend(["hat[Ann] is red", "hat[Bob] is blue"]);
        self.truths.extend(["hat[Cy] = hat[Ann]", "red in hat"]);
        self.others.extend(["hat[Ann]", "hat[Bob]", "hat[Cy]"]);
    }

    fn grid(&mut self, size: SettingSize) {
        self.puzzle.domains.push(("pet", vec!["cat", "dog", "eel"]));
        self.numbers.push("distance(cat, eel)");
        self.truths
            .extend(["cat next_to dog", "eel left_of cat", "dog at 1"]);
        self.others.extend(["house of cat", "house of dog"]);

        let layout = self.pick(&["row", "circle"]);
        if size == SettingSize::Small {
            return self.declare(format!("{layout} house: pet"));
        }

        let drinks = vec!["tea", "milk", "rum"];
        self.puzzle.domains.push(("drink", drinks));
        self.declare(format!("{layout} house: pet, drink"));
        self.truths.extend(["cat is tea", "rum next_to eel"]);
        self.others.extend(["drink of dog", "pet of milk"]);
    }

    fn table(&mut self, size: SettingSize) {
        let rows = "May 15, May 16, June 15, June 17, July 16, July 40";
        self.declare(format!("domain date(month, day): {rows}"));
        self.declare("unknown birthday in date");
        self.numbers.push("day of birthday");
        self.truths.push("month of birthday is May");
        self.others.push("month of birthday");

        if size == SettingSize::Large {
            self.declare("unknown coin[1..3] in bool");
            self.numbers.push("count(coin)");
            self.truths
                .extend(["coin[1]", "coin[2]", "coin[3]", "coin[count(coin)]"]);
            self.others.push("coin[1], coin[3]");
        }
    }

    fn declare(&mut self, line: impl Into<String>) {
        self.puzzle.declarations.push(line.into());
    }
}
