//! Calls of the built-in functions, and of the file's own.

use super::TreeReader;
use super::logic::{denied_unless, is_true};
use super::loops::is_loop_name;
use super::phrase::Phrase;
use super::verb::{Plurality, Verb};
use crate::syntax::Builtin;
use crate::syntax::tree::{Expr, ExprKind, Name};

impl TreeReader<'_> {
    /// A call that is true or false.
    pub(super) fn call_holds(&self, name: &Name, arguments: &[Expr], holds: bool) -> Phrase {
        let is = |adjective| {
            let predicate = Verb::be(adjective).conjugated(Plurality::Singular, holds);
            self.nouns(arguments, "and").does(Phrase::tight(predicate))
        };
        match self.glossary.guesses.builtin(name) {
            None => {
                let verb = Verb::new("hold", "for").conjugated(Plurality::Singular, holds);
                defined(name).does(self.nouns(arguments, "and").after(verb))
            }
            Some(Builtin::All) => denied_unless(holds, self.all_or_any("every", arguments)),
            Some(Builtin::Any) if holds => self.all_or_any("at least one", arguments),
            Some(Builtin::Any) => self.all_or_any("no", arguments),
            Some(Builtin::Distinct) => denied_unless(holds, self.distinct(arguments)),
            Some(Builtin::Common) => denied_unless(holds, self.common(arguments)),
            Some(Builtin::Connected) => self.connected(arguments, holds),
            Some(Builtin::Prime) => is("prime"),
            Some(Builtin::Square) => is("a square number"),
            Some(Builtin::Even) => is("even"),
            Some(Builtin::Odd) => is("odd"),
            Some(_) => self.call_value(name, arguments).does(is_true(holds)),
        }
    }

    /// Any other call.
    pub(super) fn call_value(&self, name: &Name, arguments: &[Expr]) -> Phrase {
        let of_items = |noun| self.items(arguments).after(noun);
        let extreme = |adjective| match arguments {
            [only]
                if let ExprKind::Generator(item, binding) = &only.kind
                    && is_loop_name(item, binding) =>
            {
                self.binding(adjective, binding)
            }
            _ => self.items(arguments).after(format!("{adjective} of")),
        };
        match self.glossary.guesses.builtin(name) {
            Some(Builtin::Count) => {
                let counted = self.counted(arguments, Plurality::Plural);
                counted.after("the number of")
            }
            Some(Builtin::Sum) => of_items("the sum of"),
            Some(Builtin::Product) => of_items("the product of"),
            Some(Builtin::Min) => extreme("the least"),
            Some(Builtin::Max) => extreme("the greatest"),
            Some(Builtin::Gcd) => of_items("the greatest common divisor of"),
            Some(Builtin::Abs) => self.of_operand("the absolute value of", arguments),
            Some(Builtin::Digits) => self.of_operand("the digits of", arguments),
            Some(Builtin::Reverse) => self.of_operand("the reverse of", arguments),
            Some(Builtin::Length) => self.of_operand("the number of items in", arguments),
            Some(Builtin::Runs) => of_items("the lengths of the runs of true values in"),
            Some(Builtin::Number) => self.number_with(arguments),
            Some(Builtin::Sorted) => self.sorted(arguments),
            Some(Builtin::Neighbours | Builtin::Neighbors) => {
                self.cells_beside("a side", arguments)
            }
            Some(Builtin::Around) => self.cells_beside("a side or a corner", arguments),
            Some(Builtin::Distance) => self.distance(arguments),
            Some(Builtin::Truths) => self.statements_by("true", arguments),
            Some(Builtin::Lies) => self.statements_by("false", arguments),
            _ => {
                let arguments = self.each_noun(arguments).into_iter().map(Phrase::operand);
                Phrase::list(arguments, "and").after(format!("{} for", defined(name)))
            }
        }
    }

    /// What `count` counts: "true entries of mine", "people p such that p is tall".
    pub(super) fn counted(&self, arguments: &[Expr], count: Plurality) -> Phrase {
        let things = |noun: &str| count.inflected(noun);
        let [only] = arguments else {
            let lead = format!("true {} among these", things("statement"));
            return Phrase::cases(lead, self.truths(arguments));
        };
        let has_truths = self.glossary.guesses.of(only).has_truths();
        match &only.unbracketed().kind {
            ExprKind::Generator(item, binding) => {
                self.passes(binding, has_truths.then_some(item), count)
            }
            _ if !self.is_collection(only) => {
                let lead = format!("true {} in just this", things("statement"));
                Phrase::cases(lead, [self.clause(only)])
            }
            _ if let Some((holder, values)) = self.as_shared_set(only) => holder
                .operand()
                .after(format!("{} of", things(self.member_word(values)))),
            _ if has_truths => {
                let lead = format!("true {} among", things("value"));
                self.items(arguments).after(lead)
            }
            _ => self
                .items(arguments)
                .after(format!("{} among", things("item"))),
        }
    }

    /// The arguments of a function that takes the items of any collection among them.
    pub(super) fn items(&self, arguments: &[Expr]) -> Phrase {
        let items = |argument: &Expr| match &argument.kind {
            ExprKind::Name(_) if self.glossary.as_domain(argument).is_some() => {
                self.noun(argument).after("the members of")
            }
            ExprKind::Name(_) if self.is_collection(argument) => {
                self.noun(argument).after("the entries of")
            }
            _ => self.noun(argument),
        };
        Phrase::list(arguments.iter().map(items), "and")
    }

    fn truths(&self, arguments: &[Expr]) -> Vec<Phrase> {
        let truth = |argument: &Expr| {
            if self.is_collection(argument) {
                self.items(std::slice::from_ref(argument)).after("each of")
            } else {
                self.clause(argument)
            }
        };
        arguments.iter().map(truth).collect()
    }

    /// `how_many` is "every", "at least one" or "no".
    fn all_or_any(&self, how_many: &str, arguments: &[Expr]) -> Phrase {
        let pronoun = match how_many {
            "every" => "every one",
            "no" => "none",
            _ => how_many,
        };
        match arguments {
            [only] if let ExprKind::Generator(item, binding) = &only.unbracketed().kind => {
                let clause = self.clause(item);
                if how_many == "every" {
                    let each = self.binding("every", binding);
                    return Phrase::open(format!("for {each}, {clause}"));
                }
                let passes = self.passes(binding, Some(item), Plurality::Singular);
                passes.after(format!("there is {how_many}"))
            }
            [only] if self.is_collection(only) => {
                let subject = self.items(arguments).after(format!("{pronoun} of"));
                subject.does(is_true(true))
            }
            _ => Phrase::cases(
                format!("{pronoun} of these is true"),
                self.truths(arguments),
            ),
        }
    }

    fn distinct(&self, arguments: &[Expr]) -> Phrase {
        if let [only] = arguments
            && let ExprKind::Generator(item, binding) = &only.kind
        {
            let item = self.noun(item).closed();
            let each = self.binding("each", binding);
            return Phrase::open(format!("{item} is different for {each}"));
        }

        if let [_] = arguments {
            return self
                .items(arguments)
                .does(Phrase::tight("are all different"));
        }
        let pairs = |other: &Expr| self.could_pair(&arguments[0], other);
        let grid = self.glossary.grid_of(&Vec::from_iter(arguments));
        let grid = grid.filter(|_| arguments.iter().any(pairs));
        let nouns = arguments.iter().map(|member| self.member(grid, member));
        self.differ(arguments, nouns.collect())
    }

    fn distance(&self, arguments: &[Expr]) -> Phrase {
        let grid = self.glossary.grid_of(&Vec::from_iter(arguments));
        let way = if self.is_circle(grid) {
            ", the short way round"
        } else {
            ""
        };
        self.caution(format!(
            "distance is counted in places{way}: neighbours are 1 apart"
        ));
        let members = arguments.iter().map(|member| self.member(grid, member));
        Phrase::list(members, "and").after("the distance between")
    }
}

/// The name of one of the file's functions, which is no English word.
pub fn defined(name: &Name) -> Phrase {
    Phrase::tight(format!("“{}”", name.text))
}
