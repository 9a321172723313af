//! Seeing, saying, announcing and `actually`.

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use crate::diagnostic::{Code, Problem};
use crate::limits;
use crate::lower::Lowerer;
use crate::lower::fault::{Fault, Lowered};
use crate::model::{AgentId, Claim, Clause, ExprId, Sighting, StepKind, StoryStep, Utterance};
use crate::prose::grouped;
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind, Quantifier};

/// How far the story has come.
#[derive(Default)]
pub struct Timeline {
    pub first_announcement: Option<Span>,
    /// The last line that can change what someone knows.
    pub last_change: Option<Span>,
    steps: usize,
    pub memories: usize,
    pub counters: usize,
    /// The memories and counters that have no value at the start, and where each is declared.
    pub late: FxHashMap<ExprId, Span>,
}

impl<'a> Lowerer<'a> {
    pub fn add_step(&mut self, kind: StepKind, span: Span) -> Lowered<()> {
        if self.frame.only_checking {
            return Ok(());
        }
        if matches!(kind, StepKind::See(_) | StepKind::Say { .. }) {
            self.timeline.last_change = Some(span);
        }
        self.timeline.steps += 1;
        if self.timeline.steps > limits::STORY_STEPS {
            return Err(too_long(span));
        }
        let clue = self.clue(matches!(kind, StepKind::Remember(_)));
        self.model.story.push(StoryStep { kind, span, clue });
        Ok(())
    }

    pub fn sees(&mut self, subject: &'a Expr, items: &'a [Expr], span: Span) -> Lowered<()> {
        let is_nothing = |item: &Expr| matches!(&item.kind, ExprKind::Name(name) if name.is_keyword("nothing") && self.find_exactly(name).is_empty());
        let items: Vec<&Expr> = items.iter().filter(|item| !is_nothing(item)).collect();
        let agents = self.watchers(subject);
        let agents = self.settle(agents);
        self.faults.lost_agent |= agents.is_err() && !self.frame.only_checking;
        let shown = self.each(items, |this, item| {
            let value = this.expr(item)?;
            Ok((item.span, this.observed(&value)?))
        })?;
        let (agents, exprs) = (agents?, shown.iter().flat_map(|(_, term)| term.exprs()));
        let exprs: IndexSet<ExprId> = exprs
            .filter(|&expr| self.model.graph.constant(expr).is_none())
            .collect();
        self.spend(agents.len() * exprs.len(), span)?;
        let sighting = |agent| Sighting {
            agent,
            is_named: self.spells_out(subject, agent),
            exprs: exprs.iter().copied().collect(),
            shown: shown.clone(),
        };
        let sightings = agents.into_iter().map(sighting).collect();
        self.add_step(StepKind::See(sightings), span)
    }

    /// Whether a reader can tell from the subject of a line that it means this agent.
    fn spells_out(&self, subject: &Expr, agent: AgentId) -> bool {
        let agent = self.agents.name(agent);
        match &subject.kind {
            ExprKind::Quantified(Quantifier::Everyone, _) => true,
            ExprKind::Name(name) => name.text == agent,
            ExprKind::Number(Some(number)) => number.to_string() == agent,
            _ => false,
        }
    }

    /// Those before `sees`, who are agents from now on.
    fn watchers(&mut self, subject: &'a Expr) -> Lowered<Vec<AgentId>> {
        let ExprKind::Quantified(Quantifier::Everyone, Some(set)) = &subject.kind else {
            return self.one_or_everyone(subject, Self::enlist);
        };
        if let ExprKind::Set(items) = &set.kind
            && items
                .iter()
                .all(|item| matches!(item.kind, ExprKind::Name(_)))
        {
            return self.each(items, Self::enlist);
        }
        let set = self.expr(set)?;
        self.fixed_items(&set, "a set of agents")?
            .iter()
            .map(|value| self.enlist_value(value))
            .collect()
    }

    fn one_or_everyone(
        &mut self,
        subject: &'a Expr,
        one: fn(&mut Self, &'a Expr) -> Lowered<AgentId>,
    ) -> Lowered<Vec<AgentId>> {
        let error = || Problem::new(Code::NotAnAgent, "this line needs one agent, or `everyone`");
        match &subject.kind {
            ExprKind::Quantified(Quantifier::Everyone, set) => {
                self.each_agent(set.as_deref(), subject.span)
            }
            ExprKind::Quantified(..) => {
                let help = "to make it public, write as in `announce nobody knows` or `announce someone knows`";
                Err(error()
                    .label(subject.span, "this does not say who")
                    .help(help)
                    .into())
            }
            ExprKind::Set(_) => {
                let error = error()
                    .label(subject.span, "this is a set")
                    .help("for each of them, put `everyone in` before it");
                Err(error
                    .fix(Span::at(subject.span.start()), "everyone in ")
                    .into())
            }
            _ => Ok(vec![one(self, subject)?]),
        }
    }

    pub fn says(&mut self, speaker: &'a Expr, clauses: &'a [Expr], span: Span) -> Lowered<()> {
        self.check_is_a_speaker(speaker, clauses)?;
        let speakers = self.one_or_everyone(speaker, |this, speaker| {
            this.subject(speaker).and_then(|value| this.agent(&value))
        });
        let speakers = self.settle(speakers);
        if !speakers.as_ref().is_ok_and(|speakers| !speakers.is_empty()) {
            self.only_check(|this| this.each(clauses, Self::formula));
        }
        let speakers = speakers?;
        let clauses = self.each(clauses, |this, clause| {
            let (mut said, mut announced) = (Vec::new(), Vec::new());
            for &speaker in &speakers {
                this.frame.speaker = Some(speaker);
                let truth = this.formula(clause);
                this.frame.speaker = None;
                said.push(truth.clone()?);
                announced.push(this.model.graph.knows(vec![speaker], Claim::That(truth?)));
            }
            Ok(Clause {
                span: clause.span,
                said: this.model.graph.and(said),
                announced: this.model.graph.and(announced),
            })
        })?;
        self.utter(Utterance {
            span,
            is_named: speakers.iter().all(|&it| self.spells_out(speaker, it)),
            speakers,
            clauses,
        })
    }

    pub fn announce(&mut self, clauses: &'a [Expr], span: Span) -> Lowered<()> {
        let truths = self.each(clauses, Self::formula)?;
        let clauses = clauses.iter().zip(truths).map(|(clause, said)| Clause {
            span: clause.span,
            said,
            announced: said,
        });
        self.utter(Utterance {
            span,
            speakers: Vec::new(),
            is_named: true,
            clauses: clauses.collect(),
        })
    }

    fn utter(&mut self, utterance: Utterance) -> Lowered<()> {
        let span = utterance.span;
        self.add_step(
            StepKind::Say {
                utterances: vec![utterance],
                sightings: Vec::new(),
            },
            span,
        )?;
        if !self.frame.only_checking {
            self.timeline.first_announcement.get_or_insert(span);
        }
        Ok(())
    }

    pub fn actually(&mut self, facts: &'a [Expr], span: Span) -> Lowered<()> {
        let truths = self.each(facts, Self::formula)?;
        let all = self.model.graph.and(truths);
        self.add_step(StepKind::Actually(all), span)
    }
}

pub fn too_long(span: Span) -> Fault {
    Problem::new(
        Code::StoryTooLong,
        format!(
            "the story runs to more than the limit of {} steps",
            grouped(limits::STORY_STEPS)
        ),
    )
    .label(span, "too many steps")
    .help("repeat it fewer times, or use `repeat until` to stop as soon as nothing changes")
    .into()
}
