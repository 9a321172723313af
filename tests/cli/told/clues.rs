//! Random offsets and quantifiers, each judged directly in a world that the facts pin down.

use fastrand::Rng;

use super::{answers, pick};

const SIZE: usize = 5;
const PEOPLE: [&str; SIZE] = ["Ann", "Bob", "Cy", "Di", "Ed"];
const DAYS: [&str; SIZE] = ["Mon", "Tue", "Wed", "Thu", "Fri"];
const CENTS: [i64; SIZE] = [300, 450, 500, 600, 750];
const DRINKS: [&str; 3] = ["tea", "milk", "juice"];
const FRUITS: [&str; 2] = ["fig", "plum"];

const DECLARATIONS: &str = "\
domain person: Ann, Bob, Cy, Di, Ed
domain day:    Mon, Tue, Wed, Thu, Fri
domain price:  $3, $4.50, $5, $6, $7.50
domain time:   9:00..11:00 step 30 minutes
domain drink:  tea, milk, juice
domain fruit:  fig, plum
domain age:    20..26
cycle month:   1..12
";

/// Whether it is enough that so many of so many people do something.
type Quota = Box<dyn Fn(usize, usize) -> bool>;

struct Person {
    seat: i64,
    day: i64,
    price: usize,
    half_hours: i64,
    drink: usize,
    fruits: [bool; 2],
    age: i64,
    month: i64,
}

struct Table {
    people: Vec<Person>,
    is_round: bool,
}

/// A relation's words, and whether it holds from one person to another.
type Relation = (String, Box<dyn Fn(&Person, &Person) -> bool>);

fn money(cents: i64) -> String {
    format!("${}.{:02}", cents / 100, cents % 100)
}

impl Table {
    fn random(rng: &mut Rng) -> Self {
        let [seats, days, prices, times] = [(); 4].map(|()| {
            let mut order: Vec<usize> = (0..SIZE).collect();
            rng.shuffle(&mut order);
            order
        });
        let person = |index: usize| Person {
            seat: seats[index] as i64,
            day: days[index] as i64,
            price: prices[index],
            half_hours: times[index] as i64,
            drink: rng.usize(..DRINKS.len()),
            fruits: [rng.bool(), rng.bool()],
            age: rng.i64(20..=26),
            month: rng.i64(1..=12),
        };
        Self {
            people: (0..SIZE).map(person).collect(),
            is_round: rng.bool(),
        }
    }

    fn text(&self) -> String {
        let layout = if self.is_round { "circle" } else { "row" };
        let mut text = format!(
            "{DECLARATIONS}{layout} seat: person, day, price, time\n\
             each person has a drink, an age, one month, some fruit\n"
        );
        for (name, person) in PEOPLE.iter().zip(&self.people) {
            let fruits = FRUITS.iter().zip(person.fruits).filter(|(_, has)| *has);
            let fruits: Vec<&str> = fruits.map(|(fruit, _)| *fruit).collect();
            let facts = [
                format!("at {}", person.seat + 1),
                format!("is {}", DAYS[person.day as usize]),
                format!("is {}", money(CENTS[person.price])),
                format!("is 9:00 + {} * 30 minutes", person.half_hours),
                format!("has {}", DRINKS[person.drink]),
                format!("is {}", person.age),
                format!("is month.{}", person.month),
            ];
            text.extend(facts.map(|fact| format!("{name} {fact}\n")));
            text += &format!("fruit of {name} = {{{}}}\n", fruits.join(", "));
        }
        text
    }

    /// One person, by any of their names, or a quantified group, with who is in it.
    fn side(&self, rng: &mut Rng) -> (String, Vec<&Person>, Quota) {
        let index = rng.usize(..SIZE);
        let one = &self.people[index];
        let those =
            |test: &dyn Fn(&Person) -> bool| self.people.iter().filter(|it| test(it)).collect();

        let (group, members): (String, Vec<&Person>) = match rng.usize(..9) {
            0 => ("people".to_owned(), those(&|_| true)),
            1 => (
                DRINKS[one.drink].to_owned(),
                those(&|it| it.drink == one.drink),
            ),
            2 => ("figs".to_owned(), those(&|it| it.fruits[0])),
            3 => {
                let listed = format!("of {{Ann, {}}}", DAYS[one.day as usize]);
                (listed, vec![&self.people[0], one])
            }
            choice => {
                let name = if choice == 4 {
                    DAYS[one.day as usize]
                } else {
                    PEOPLE[index]
                };
                return (name.to_owned(), vec![one], Box::new(|count, _| count == 1));
            }
        };

        let n = rng.usize(..3);
        let (word, holds): (String, Box<dyn Fn(usize, usize) -> bool>) = match rng.usize(..6) {
            0 => ("every".to_owned(), Box::new(|count, all| count == all)),
            1 => ("some".to_owned(), Box::new(|count, _| count > 0)),
            2 => ("no".to_owned(), Box::new(|count, _| count == 0)),
            3 => (
                format!("exactly ({n} + 1)"),
                Box::new(move |count, _| count == n + 1),
            ),
            4 => (
                format!("at least {n}"),
                Box::new(move |count, _| count >= n),
            ),
            _ => (format!("at most {n}"), Box::new(move |count, _| count <= n)),
        };
        (format!("{word} {group}"), members, holds)
    }

    /// A relation, and what follows its object.
    fn relation(&self, rng: &mut Rng) -> (Relation, &'static str) {
        let k = rng.i64(1..=3);
        match rng.usize(..9) {
            0 if self.is_round => (round(rng, k + 3, "seats", |it| it.seat, SIZE as i64), ""),
            0 => (
                along(rng, &format!("{k} chairs"), k, |it| it.seat, true),
                "",
            ),
            1 => (along(rng, &format!("{k} days"), k, |it| it.day, true), ""),
            2 => (
                along(rng, &money(50 * k), 50 * k, |it| CENTS[it.price], false),
                "",
            ),
            3 => (
                along(rng, &format!("{k} places"), k, |it| it.price as i64, true),
                " by price",
            ),
            4 => (
                along(
                    rng,
                    &format!("{} minutes", 30 * k),
                    k,
                    |it| it.half_hours,
                    true,
                ),
                "",
            ),
            5 => (
                along(
                    rng,
                    &format!("({k} over 2) hours"),
                    k,
                    |it| it.half_hours,
                    false,
                ),
                "",
            ),
            6 => (
                along(rng, &format!("{k} years"), k, |it| it.age, false),
                " by age",
            ),
            7 => (round(rng, 4 * k, "months", |it| it.month, 12), ""),
            _ => (
                ("before".to_owned(), Box::new(|a, b| a.age < b.age)),
                " by age",
            ),
        }
    }

    /// A clue, and whether it is true.
    fn clue(&self, rng: &mut Rng) -> (String, bool) {
        let (subject, subjects, outer) = self.side(rng);
        let (object, objects, inner) = self.side(rng);
        let ((words, holds), ending) = self.relation(rng);
        let verb = pick(rng, &["is", "are", "has", "is not", "not", ""]);

        let of_subject = |a: &&&Person| {
            let is_true = |b: &&&Person| holds(a, b) != verb.ends_with("not");
            inner(objects.iter().filter(is_true).count(), objects.len())
        };
        let truth = outer(subjects.iter().filter(of_subject).count(), subjects.len());
        (format!("{subject} {verb} {words} {object}{ending}"), truth)
    }
}

fn along(
    rng: &mut Rng,
    amount: &str,
    k: i64,
    scale: fn(&Person) -> i64,
    by_place: bool,
) -> Relation {
    let (direction, sign) = if by_place {
        pick(
            rng,
            &[
                ("after", 1),
                ("before", -1),
                ("right_of", 1),
                ("left_of", -1),
                ("from", 0),
            ],
        )
    } else {
        pick(
            rng,
            &[("more than", 1), ("less than", -1), ("fewer than", -1)],
        )
    };
    let bound = pick(rng, &["", "exactly ", "at least ", "at most "]);

    let holds = move |a: &Person, b: &Person| {
        let difference = scale(a) - scale(b);
        let gap = if sign == 0 {
            difference.abs()
        } else {
            sign * difference
        };
        match bound {
            "at least " => gap >= k,
            "at most " => gap <= k && (gap > 0 || sign == 0),
            _ => gap == k,
        }
    };
    (format!("{bound}{amount} {direction}"), Box::new(holds))
}

fn round(rng: &mut Rng, k: i64, unit: &str, scale: fn(&Person) -> i64, size: i64) -> Relation {
    let (direction, signs) = pick(
        rng,
        &[("after", [1, 1]), ("left_of", [-1, -1]), ("from", [1, -1])],
    );
    let holds = move |a: &Person, b: &Person| {
        let arrives = |sign: &i64| (scale(b) + sign * k - scale(a)) % size == 0;
        signs.iter().any(arrives)
    };
    (format!("{k} {unit} {direction}"), Box::new(holds))
}

#[test]
fn offsets_and_quantifiers_mean_what_they_say() {
    let mut rng = Rng::with_seed(12);
    for _ in 0..20 {
        let table = Table::random(&mut rng);
        let clues: Vec<(String, bool)> = (0..60).map(|_| table.clue(&mut rng)).collect();

        let mut text = table.text();
        text.extend(clues.iter().map(|(clue, _)| format!("ask {clue}\n")));
        for ((clue, truth), found) in clues.iter().zip(answers(&text)) {
            assert_eq!(found, truth.to_string(), "{clue}\n{}", table.text());
        }
    }
}
