//! The entries of an array in words: "the hats of B and C are white", for `hat[B]` and `hat[C]`.

use crate::model::{Kind, Model, Unknown, Value};
use crate::prose::{joined, list, plural};

/// A longer run of numbers than this is given by its ends, and a longer whole as "every".
const LONG_RUN: usize = 3;

/// Some entries of one array.
pub struct EntryGroup<'a> {
    model: &'a Model,
    array: &'a Unknown,
    /// In order.
    indexes: Vec<usize>,
}

#[derive(Clone, Copy)]
pub enum Person {
    First,
    Third,
}

/// The keys of some entries, as a noun.
struct KeyPhrase<'a> {
    text: String,
    /// The noun, if the text is "every" and that.
    every: Option<&'a str>,
    is_plural: bool,
    /// They are numbers that stand for nothing: "entries 1 and 2".
    is_bare: bool,
}

impl<'a> EntryGroup<'a> {
    pub fn new(model: &'a Model, array: &'a Unknown, mut indexes: Vec<usize>) -> Self {
        indexes.sort_unstable();
        indexes.dedup();
        Self {
            model,
            array,
            indexes,
        }
    }

    pub fn whole(model: &'a Model, array: &'a Unknown) -> Self {
        Self::new(model, array, (0..array.elements.len()).collect())
    }

    pub fn is_whole(&self) -> bool {
        self.indexes.len() == self.array.elements.len()
    }

    /// "the hats of B and C", or "whether child 2 is muddy".
    pub fn noun(&self) -> String {
        let keys = self.keys("and");
        if self.array.kind != Kind::Truth {
            return self.subject(&keys).0;
        }
        let (name, text) = (&self.array.name, &keys.text);
        let each = if keys.is_plural { "each of " } else { "" };
        if is_adjective(name) {
            return format!("whether {each}{text} is {name}");
        }
        format!("whether {name} is true of {each}{text}")
    }

    /// "my hat" or "whether they are muddy", of the entry that belongs to whoever is meant.
    pub fn own_noun(&self, person: Person) -> String {
        let name = &self.array.name;
        let (whose, who_is, whom) = match person {
            Person::First => ("my", "I am", "me"),
            Person::Third => ("their own", "they are", "them"),
        };
        match self.array.kind {
            Kind::Truth if is_adjective(name) => format!("whether {who_is} {name}"),
            Kind::Truth => format!("whether {name} is true of {whom}"),
            _ => format!("{whose} {name}"),
        }
    }

    /// "is" or "are", to follow the [noun](Self::noun).
    pub fn verb(&self) -> &'static str {
        self.subject(&self.keys("and")).1
    }

    /// That each has the value, or that none has.
    pub fn have(&self, value: &Value, holds: bool) -> String {
        let is_denied_of_holder = !holds && is_deal(self.model, self.array);
        let keys = self.keys(if is_denied_of_holder { "or" } else { "and" });
        self.clause(&keys, value, holds)
    }

    /// That these have the value, and no others do.
    pub fn alone_have(&self, value: &Value) -> String {
        let mut keys = self.keys("and");
        keys.text.insert_str(0, "just ");
        self.clause(&keys, value, true)
    }

    pub fn one_has(&self, value: &Value) -> String {
        let keys = self.keys("and");
        let text = match self.key_noun() {
            Some(noun) if self.is_whole() => format!("at least one {noun}"),
            None if self.is_whole() && keys.is_bare => "at least one entry".to_owned(),
            _ => format!("at least one of {}", keys.text),
        };
        let one = KeyPhrase {
            text,
            every: None,
            is_plural: false,
            ..keys
        };
        self.clause(&one, value, true)
    }

    /// What the array's keys are called, all together: "cards".
    pub fn key_nouns(&self) -> String {
        plural(self.key_noun().unwrap_or("entry"))
    }

    /// "which cards Anne is the holder of"
    pub fn which_have(&self, value: &Value) -> String {
        let (name, keys) = (&self.array.name, self.key_nouns());
        match value {
            Value::Truth(true) if is_adjective(name) => format!("which {keys} are {name}"),
            Value::Truth(truth) => format!("which {keys} {name} is {truth} of"),
            _ if is_deal(self.model, self.array) => {
                format!("which {keys} {value} is the {name} of")
            }
            _ => format!("for which {keys} {name} is {value}"),
        }
    }

    fn clause(&self, keys: &KeyPhrase, value: &Value, holds: bool) -> String {
        let name = &self.array.name;
        let not = if holds { "" } else { "not " };
        match *value {
            Value::Truth(truth) if is_adjective(name) => {
                let verb = if keys.is_plural { "are" } else { "is" };
                match (truth == holds, keys.every) {
                    (true, _) => format!("{} {verb} {name}", keys.text),
                    (false, Some(noun)) => format!("no {noun} is {name}"),
                    (false, None) => format!("{} {verb} not {name}", keys.text),
                }
            }
            Value::Truth(truth) => format!("{name} is {} of {}", truth == holds, keys.text),
            _ if is_deal(self.model, self.array) => {
                format!("{value} is {not}the {name} of {}", keys.text)
            }
            _ => {
                let (subject, verb) = self.subject(keys);
                if !holds && keys.every.is_some() {
                    return format!("{subject} {verb} other than {value}");
                }
                format!("{subject} {verb} {not}{value}")
            }
        }
    }

    /// The entries as a noun, and the verb that agrees with it.
    fn subject(&self, keys: &KeyPhrase) -> (String, &'static str) {
        let name = &self.array.name;
        let verb = |is_plural| if is_plural { "are" } else { "is" };
        if keys.is_bare {
            return (format!("{} of {name}", keys.text), verb(keys.is_plural));
        }
        // A name such as `used` is no noun.
        if name.ends_with("ed") && !name.ends_with("eed") {
            let values = if keys.is_plural { "values" } else { "value" };
            let subject = format!("the {values} of {name} for {}", keys.text);
            return (subject, verb(keys.is_plural));
        }
        let names = plural(name);
        let noun = if keys.is_plural { &names } else { name };
        (format!("the {noun} of {}", keys.text), verb(*noun == names))
    }

    /// "B and C", "children 2 to 10" or "every card".
    fn keys(&self, conjunction: &str) -> KeyPhrase<'a> {
        let is_name = |&index: &usize| matches!(self.array.keys(index)[..], [Value::Name(_)]);
        let are_names = self.indexes.iter().all(is_name);
        let own_noun = self.key_noun();
        let noun = own_noun.unwrap_or("entry");
        let is_bare = own_noun.is_none() && !are_names;

        let is_long = self.is_whole() && self.indexes.len() > LONG_RUN;
        let is_every = is_long && conjunction == "and" && (own_noun.is_some() || is_bare);
        let is_plural = self.indexes.len() > 1 && !is_every && conjunction == "and";
        let listed = list(self.runs(), conjunction);
        let text = match (is_every, are_names, is_plural) {
            (true, ..) => format!("every {noun}"),
            (_, true, _) => listed,
            (.., true) => format!("{} {listed}", plural(noun)),
            (.., false) => format!("{noun} {listed}"),
        };
        KeyPhrase {
            text,
            every: is_every.then_some(noun),
            is_plural,
            is_bare,
        }
    }

    /// Each key, but for the long runs of numbers.
    fn runs(&self) -> Vec<String> {
        let key = |index| match &self.array.keys(index)[..] {
            [only] => only.to_string(),
            keys => format!("({})", joined(keys, ", ")),
        };
        let follows = |&one: &usize, &next: &usize| {
            matches!(
                (&self.array.keys(one)[..], &self.array.keys(next)[..]),
                ([Value::Number(one)], [Value::Number(next)]) if one.checked_add(1) == Some(*next)
            )
        };
        let mut runs = Vec::new();
        for run in self.indexes.chunk_by(follows) {
            match *run {
                [first, .., last] if run.len() > LONG_RUN => {
                    runs.push(format!("{} to {}", key(first), key(last)));
                }
                _ => runs.extend(run.iter().map(|&index| key(index))),
            }
        }
        runs
    }

    fn key_noun(&self) -> Option<&'a str> {
        match &self.array.dimensions[..] {
            [keys] => domain_of(self.model, keys),
            _ => None,
        }
    }
}

/// Whether a name ends as "muddy", "marked" and "lying" do, and so can follow "is".
fn is_adjective(name: &str) -> bool {
    let ends = |endings: &[&str]| endings.iter().any(|ending| name.ends_with(ending));
    let is_noun = ends(&["ay", "ey", "oy", "uy", "eed"]);
    name.len() > 4 && ends(&["y", "ed", "ing", "ful", "ous"]) && !is_noun
}

/// The name of the domain that has just these members, unless there are several.
pub fn domain_of<'a>(model: &'a Model, members: &[Value]) -> Option<&'a str> {
    let mut matching = model.domains.iter().filter(|domain| {
        let own = (0..domain.size()).map(|index| domain.member(index));
        !domain.name.is_empty() && domain.size() == members.len() && own.eq(members.iter().cloned())
    });
    let domain = matching.next()?;
    matching.next().is_none().then_some(&domain.name)
}

/// Whether an array deals things out among the agents, as `holder[card] in player` does.
pub fn is_deal(model: &Model, array: &Unknown) -> bool {
    let (Kind::Member(holders), [things]) = (array.kind, &array.dimensions[..]) else {
        return false;
    };
    let holders = &model.domains[holders].names;
    model.agents.iter().any(|it| holders.contains(&it.name)) && !has_agent(model, things)
}

pub fn has_agent(model: &Model, keys: &[Value]) -> bool {
    let is_agent = |name: &String| model.agents.iter().any(|agent| agent.name == *name);
    keys.iter()
        .any(|key| matches!(key, Value::Name(name) if is_agent(name)))
}
