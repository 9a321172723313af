//! The sentences in which one agent goes through its options.

use super::insight::{Alternative, Insight};
use super::telling::{Outlook, Teller};
use crate::explain::story::label::label;
use crate::explain::story::phrasing::Mood;
use crate::id::Id;
use crate::model::{Claim, Value, VarId, World};
use crate::prose::list;

/// The most options that are named in one list.
const MOST_NAMED: usize = 10;

/// The sentences about one insight.
pub struct Telling<'a> {
    teller: &'a Teller<'a>,
    insight: &'a Insight,
    /// It is in a world that another agent only supposes.
    is_imagined: bool,
}

impl<'a> Telling<'a> {
    pub fn new(teller: &'a Teller<'a>, insight: &'a Insight, is_imagined: bool) -> Self {
        Self {
            teller,
            insight,
            is_imagined,
        }
    }

    pub fn outlook(&self, depth: usize, supposed: Option<String>) -> Outlook {
        let view = self
            .view()
            .unwrap_or_else(|| "enough to leave these".to_owned());
        let option = |option: &Alternative| {
            let last = option.falls().and_then(|falls| falls.last().copied());
            let place = last.map(|fall| self.teller.place(fall.moment));
            (self.name(option.world()), place)
        };
        let facts = self.teller.facts();
        Outlook {
            depth,
            caption: match supposed {
                Some(supposed) => format!("{supposed}, {} would see {view}", self.agent()),
                None => format!("{} sees {view}", self.subject()),
            },
            topic: self.insight.topic.map(|var| facts.name(var)),
            options: self.insight.options.iter().map(option).collect(),
        }
    }

    /// "A sees that b is 20 and c is 30, so a is 10 or 50."
    pub fn opening(&self) -> String {
        let belief = &self.insight.belief;
        let who = if belief.moment < belief.told_at {
            format!("At the start {}", self.agent())
        } else {
            self.subject()
        };
        let all: Vec<&Alternative> = self.insight.options.iter().collect();
        let sees = self.verb("sees", "would see");
        let is_open_truth = self.truth(all[0].world()).is_some() && all.len() > 1;
        match (self.view(), self.insight.topic) {
            (Some(view), Some(var)) if is_open_truth && view != "nothing" => {
                format!(
                    "{who} {sees} {view}, but not {}.",
                    self.teller.facts().name(var)
                )
            }
            (_, Some(var)) if is_open_truth => {
                let does = self.verb("does", "would");
                format!("{who} {does} not see {}.", self.teller.facts().name(var))
            }
            (Some(view), _) if all.len() == 1 => {
                let knows = self.verb("knows", "know");
                format!(
                    "{who} {sees} {view}, and so {knows} that {}.",
                    self.is_among(&all)
                )
            }
            (Some(view), _) if self.is_imagined => {
                format!(
                    "{who} would see {view}, and reason that {}.",
                    self.is_among(&all)
                )
            }
            (Some(view), _) => format!("{who} sees {view}, so {}.", self.is_among(&all)),
            (None, _) => {
                let can = self.verb("can", "could");
                format!("{who} {can} tell by looking that {}.", self.is_among(&all))
            }
        }
    }

    /// "If a is 10"
    pub fn supposition(&self, option: &Alternative) -> String {
        format!("If {}", self.is_among(&[option]))
    }

    /// "With 10,"
    pub fn supposing(&self, options: &[&Alternative]) -> String {
        match self.truth(options[0].world()) {
            Some(truth) => format!("If that were {truth},"),
            None => format!("With {},", self.names(options)),
        }
    }

    pub fn closing(&self) -> Option<String> {
        let Insight { claim, options, .. } = self.insight;
        let wording = &self.teller.script.wording;
        let left: Vec<&Alternative> = options.iter().filter(|it| it.falls().is_none()).collect();
        let (agent, subject) = (self.agent(), self.subject());
        let cannot = self.verb("cannot", "could not");
        let leaves = if left.len() < options.len() {
            format!("That leaves {}. ", self.names(&left))
        } else {
            String::new()
        };

        if let (Some(doubt), &Claim::That(fact)) = (&self.insight.doubt, claim) {
            let doubt = label(self.teller.facts().model, doubt);
            let case = wording.statement(fact, false, Mood::Indicative);
            let case = case.unwrap_or_else(|| "it is not so".to_owned());
            return Some(match options[..] {
                [_] if self.insight.topic.is_none() => format!("But there {case}."),
                _ => format!("{subject} {cannot} rule out {doubt}, where {case}."),
            });
        }
        if !self.insight.knows {
            let so = if self.is_about_options() {
                String::new()
            } else {
                let does = self.verb("does", "would");
                format!(", and so {does} not {}", wording.know(claim))
            };
            return Some(format!("{leaves}{subject} {cannot} tell which{so}."));
        }

        if left.len() == 1 && self.is_about_options() {
            let knows = self.verb("knows", "would know");
            let conclusion = format!("So {agent} {knows} that {}.", self.is_among(&left));
            return (options.len() > 1).then_some(conclusion);
        }
        let knows = if self.is_imagined {
            format!("would {}", wording.know(claim))
        } else {
            wording.knows(claim)
        };
        Some(match (left.len(), claim) {
            (1, _) => format!("{leaves}So {agent} {knows}."),
            (_, &Claim::That(fact))
                if let Some(fact) = wording.statement(fact, true, Mood::Indicative) =>
            {
                format!("{leaves}Whichever it is, {fact}.")
            }
            _ => format!("{leaves}The answer is the same whichever it is, so {agent} {knows}."),
        })
    }

    /// Whether to know the claim is just to know which option is right.
    fn is_about_options(&self) -> bool {
        let facts = self.teller.facts();
        let topic = self.insight.topic.and_then(|var| facts.value_expr(var));
        match &self.insight.claim {
            Claim::Values(values) => matches!(values[..], [only] if Some(only) == topic),
            Claim::That(fact) => {
                let graph = &facts.model.graph;
                !graph.needs_story(*fact) && graph.vars(&[*fact]).len() == 1
            }
            Claim::World | Claim::IfTold(_) => true,
        }
    }

    /// "a is 10 or 50", or "the world is (2, 26) or (4, 13)".
    fn is_among(&self, options: &[&Alternative]) -> String {
        let facts = self.teller.facts();
        let names = self.names(options);
        match (self.insight.topic, options) {
            (None, _) => format!("the world is {names}"),
            (Some(var), [only]) => facts.has(var, value_of(var, only.world())),
            (Some(var), _) => facts.is_among(var, &names),
        }
    }

    fn names(&self, options: &[&Alternative]) -> String {
        let names = options.iter().map(|option| self.name(option.world()));
        if options.len() <= MOST_NAMED {
            return list(names, "or");
        }
        let shown = MOST_NAMED / 2;
        let others = format!("one of {} others", options.len() - shown);
        list(names.take(shown).chain([others]), "or")
    }

    /// The option that a world belongs to.
    pub fn name(&self, world: &World) -> String {
        match self.value(world) {
            Some(value) => value.to_string(),
            None => label(self.teller.facts().model, world),
        }
    }

    fn value(&self, world: &World) -> Option<Value> {
        let var = self.insight.topic?;
        Some(self.teller.facts().plain.value(var, value_of(var, world)))
    }

    fn truth(&self, world: &World) -> Option<bool> {
        match self.value(world)? {
            Value::Truth(truth) => Some(truth),
            _ => None,
        }
    }

    fn view(&self) -> Option<String> {
        let belief = &self.insight.belief;
        let seen = self.teller.chronicle.seen(belief.moment);
        let (facts, world) = (self.teller.facts(), &belief.world);
        let in_full = seen.describe_fully(facts, belief.agent, world);
        in_full.or_else(|| seen.describe(facts, &[belief.agent], world))
    }

    fn verb(&self, real: &'static str, imagined: &'static str) -> &'static str {
        if self.is_imagined { imagined } else { real }
    }

    fn agent(&self) -> String {
        self.teller.script.wording.name(self.insight.belief.agent)
    }

    fn subject(&self) -> String {
        self.teller.script.subject(self.insight.belief.agent)
    }
}

fn value_of(var: VarId, world: &World) -> i64 {
    world[var.index()]
}
