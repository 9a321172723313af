//! `knows`, `common` and `initially`.

use crate::diagnostic::{Code, Problem};
use crate::lower::fault::{Fault, Lowered};
use crate::lower::value::{Form, Scalar, Shape, Sort, Value};
use crate::lower::{Lowerer, Referent};
use crate::model::{AgentId, Claim, ExprId, Term};
use crate::source::Span;
use crate::syntax::tree::{ClaimKind, Expr, ExprKind, Knows, Quantifier};

impl<'a> Lowerer<'a> {
    pub fn knows(&mut self, knows: &'a Knows, span: Span) -> Lowered<ExprId> {
        let knowers = self.knowers(knows);
        let knowers = self.settle(knowers);
        let (claims, (quantifier, groups)) = (self.claims(knows)?, knowers?);
        self.spend(groups.len(), span)?;
        let graph = &mut self.model.graph;
        let mut truths = Vec::new();
        for group in groups {
            let parts: Vec<ExprId> = claims
                .iter()
                .map(|claim| graph.knows(group.clone(), claim.clone()))
                .collect();
            let known = graph.and(parts);
            truths.push(if knows.negated != (quantifier == Quantifier::Nobody) {
                graph.not(known)
            } else {
                known
            });
        }
        let holds = if quantifier == Quantifier::Someone {
            graph.or(truths)
        } else {
            graph.and(truths)
        };
        if knows.past {
            self.initially(holds, span)
        } else {
            Ok(holds)
        }
    }

    /// The groups that pool what they have seen, and how many of the groups must know.
    fn knowers(&mut self, knows: &'a Knows) -> Lowered<(Quantifier, Vec<Vec<AgentId>>)> {
        let group = match &knows.subject {
            Some(Expr {
                kind: ExprKind::Quantified(quantifier, set),
                span,
            }) => {
                let agents = self.each_agent(set.as_deref(), *span)?;
                return Ok((
                    *quantifier,
                    agents.into_iter().map(|agent| vec![agent]).collect(),
                ));
            }
            Some(subject) => match self.subject(subject)? {
                set if matches!(set.form(), Some(Form::Set | Form::Generator)) => {
                    self.agents_in(&set)?
                }
                one => vec![self.agent(&one)?],
            },
            None => {
                self.frame.used_speaker = true;
                let no_subject = || {
                    Problem::new(Code::NoSubject, "it is not clear who knows")
                        .label(knows.verb, "this needs a subject")
                        .help("name the agent, as in `Ann knows`; only a speaker's line, `Ann: …`, may leave it out")
                };
                let silent = self.frame.only_checking;
                vec![self.frame.speaker.ok_or_else(|| {
                    if silent {
                        Fault::Known
                    } else {
                        no_subject().into()
                    }
                })?]
            }
        };
        Ok((Quantifier::Everyone, vec![group]))
    }

    /// `everyone`, or `everyone in S`.
    pub fn each_agent(&mut self, set: Option<&'a Expr>, span: Span) -> Lowered<Vec<AgentId>> {
        match set {
            Some(set) => self.expr(set).and_then(|set| self.agents_in(&set)),
            None => self.all_agents(span),
        }
    }

    fn all_agents(&mut self, span: Span) -> Lowered<Vec<AgentId>> {
        match self.agents.everyone() {
            agents if !agents.is_empty() => Ok(agents),
            _ if self.faults.lost_agent || self.frame.only_checking => Err(Fault::Known),
            _ => Err(Problem::new(Code::NotAnAgent, "this puzzle has no agents")
                .label(span, "this is about all the agents")
                .help("an agent is whoever has a `sees` line, as in `Ann sees x` or `everyone in child sees x`")
                .into()),
        }
    }

    fn agents_in(&mut self, set: &Value) -> Lowered<Vec<AgentId>> {
        self.fixed_items(set, "a set of agents")?
            .iter()
            .map(|value| self.agent(value))
            .collect()
    }

    /// All that must be known.
    fn claims(&mut self, knows: &'a Knows) -> Lowered<Vec<Claim>> {
        let Some(claim) = &knows.claim else {
            return Ok(vec![Claim::World]);
        };
        let value = self.expr(claim)?;
        match (value.scalar(), knows.claim_kind) {
            (
                Some(Scalar {
                    sort: Sort::Truth,
                    expr,
                    ..
                }),
                None,
            ) => {
                self.warn_of_that_or_whether(knows, claim, expr);
                Ok(vec![Claim::That(expr)])
            }
            (_, Some(ClaimKind::That)) => Ok(vec![Claim::That(self.truth(&value)?)]),
            (Some(_), Some(ClaimKind::Whether)) => {
                Ok(vec![Claim::Values([self.truth(&value)?].into())])
            }
            _ => {
                let exprs = self.observed(&value)?.exprs();
                Ok(vec![
                    Claim::That(self.has_value(&value)?),
                    Claim::Values(exprs.into()),
                ])
            }
        }
    }

    /// What is seen or known. It is a slip to name a domain or a member there, since they never vary.
    pub fn observed(&mut self, value: &Value) -> Lowered<Term> {
        if let Shape::Domain(_) = value.shape {
            let text = self.text(value.span);
            return Err(self
                .wrong_type(value, "a value")
                .help(format!("say whose it is, as in `{text} of …`"))
                .into());
        }
        self.asked(value)
    }

    /// What is asked for.
    pub fn asked(&mut self, value: &Value) -> Lowered<Term> {
        if value.literal && value.domain().is_some() {
            let text = self.text(value.span);
            self.report(
                Problem::new(
                    Code::ConstantFact,
                    format!("`{text}` is the same in every world, so there is nothing to learn"),
                )
                .label(value.span, format!("this is {}", self.describe(value)))
                .help(format!("name something about it that is unknown, as in `hat[{text}]` or `pet of {text}`")),
            );
        }
        self.term(value)
    }

    fn warn_of_that_or_whether(&mut self, knows: &Knows, claim: &Expr, truth: ExprId) {
        let name = if let ExprKind::Index(array, _) = &claim.kind {
            array
        } else {
            claim
        };
        let is_bare = self
            .references
            .get(&name.span)
            .is_some_and(|found| matches!(found.referent, Referent::Unknown(_)));
        let has_knowledge = self.model.graph.needs_story(truth)
            || claim.contains(&|part| matches!(part.kind, ExprKind::Knows(_)));
        if is_bare || knows.negated && !has_knowledge {
            let text = self.text(claim.span);
            self.report(
                Problem::new(
                    Code::ThatOrWhether,
                    format!("this is about knowing that `{text}` is true, not whether it is"),
                )
                .label(claim.span, "read as `that …`")
                .help("write `whether` for knowing one way or the other, or `that` if this is what you mean")
                .fix(Span::at(claim.span.start()), "whether "),
            );
        }
    }

    pub fn common(&mut self, fact: &Value, among: Option<&Value>) -> Lowered<ExprId> {
        let agents = match among {
            Some(set) => self.agents_in(set)?,
            None => self.all_agents(fact.span)?,
        };
        let fact = self.truth(fact)?;
        Ok(self.model.graph.common(agents, fact))
    }

    pub fn initially(&mut self, truth: ExprId, span: Span) -> Lowered<ExprId> {
        let Some(kept) = self.timeline.kept_late(&self.model.graph, truth) else {
            return Ok(self.model.graph.initially(truth));
        };
        let error = Problem::new(
            Code::RememberedTooLate,
            "this looks back to the start, but uses a value from later in the story",
        )
        .label(span, "about the start of the story")
        .label(kept, "this has a value only from here on")
        .help("use `remember` above the first announcement, or leave out `initially` or `knew`");
        Err(error.into())
    }
}

pub fn lone_quantifier(text: &str, span: Span) -> Problem {
    Problem::new(Code::WrongType, format!("`{text}` is about what agents know, so `knows` must follow it"))
        .label(span, "no `knows` follows")
        .help("to say something of every, some or no member, write as in `all(muddy[c] for c in child)`, `any(…)` or `not any(…)`")
}
