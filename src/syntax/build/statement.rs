//! Building one statement.

use super::children::Children;
use super::{Built, TreeBuilder, keyword};
use crate::source::Span;
use crate::syntax::Keyword;
use crate::syntax::blocks::FlatStatement;
use crate::syntax::grammar::{Rule, RulePair};
use crate::syntax::tree::{
    ClueNumber, Column, Definition, Expr, Goal, GridShape, Header, Holding, MemberItem, Modal, Row,
    Statement, StatementKind, Unknowns, Variable,
};

impl TreeBuilder<'_> {
    pub fn statement(&self, pair: RulePair) -> Built<FlatStatement> {
        let mut children = Children::of(pair);
        let number = children.optional(Rule::clue_number);
        let number = number.map(|number| self.clue_number(&number));

        let main = children.required();
        if main.as_rule() == Rule::block_end {
            let brace = self.span(&main).start();
            return Ok(FlatStatement::BlockEnd(Span::new(brace, brace + 1)));
        }

        let span = self.tight_span(&main);
        let Some(brace) = children.next() else {
            let kind = self.simple_statement(main)?;
            return Ok(FlatStatement::Simple(Statement { number, span, kind }));
        };

        let kind = StatementKind::Block {
            header: self.header(main)?,
            body: Vec::new(),
            braces: self.span(&brace),
        };
        Ok(FlatStatement::BlockStart(Statement { number, span, kind }))
    }

    fn clue_number(&self, pair: &RulePair) -> ClueNumber {
        let digits = pair.as_str().trim_end_matches(['.', ')']);
        ClueNumber {
            value: digits.parse().unwrap_or(u64::MAX),
            span: self.span(pair),
        }
    }

    fn simple_statement(&self, pair: RulePair) -> Built<StatementKind> {
        let rule = pair.as_rule();
        let mut children = Children::of(pair);
        if rule == Rule::expr_statement {
            return self.expr_statement(children);
        }

        let opener = children.required();
        match rule {
            Rule::title => Ok(StatementKind::Title(self.name(&children.required()))),
            Rule::domain | Rule::cycle => self.domain(rule == Rule::cycle, children),
            Rule::sharing => self.sharing(children),
            Rule::description => self.description(children),
            Rule::grid => self.grid(keyword(&opener), children),
            Rule::unknown => self.unknown(children),
            Rule::horizon => self
                .expr(children.seek(Rule::expr))
                .map(StatementKind::Horizon),
            Rule::definition => self.definition(children),
            Rule::remember => self.remember(children),
            Rule::announce => self.exprs(&mut children).map(StatementKind::Announce),
            Rule::actually => self.exprs(&mut children).map(StatementKind::Actually),
            Rule::letters => self.exprs(&mut children).map(StatementKind::Letters),
            Rule::objective => self.objective(keyword(&opener), children),
            Rule::ask | Rule::ask_statistic => self.ask(children),
            Rule::expect | Rule::expect_statistic => self.expect(children),
            _ => unreachable!("{rule:?} is not a statement"),
        }
    }

    // Declarations

    fn domain(&self, is_cycle: bool, mut children: Children) -> Built<StatementKind> {
        let name = self.name(&children.required());
        let Some(columns) = children.optional(Rule::columns) else {
            let members = children.list(Rule::member, |member| self.member(member))?;
            return Ok(StatementKind::Domain {
                name,
                members,
                is_cycle,
            });
        };

        let columns = columns.into_inner().map(|column| self.column(column));
        Ok(StatementKind::Table {
            name,
            columns: columns.collect(),
            rows: children.list(Rule::row, |row| self.row(row))?,
        })
    }

    fn member(&self, pair: RulePair) -> Built<MemberItem> {
        let mut children = Children::of(pair);
        let Some(name) = children.optional(Rule::name) else {
            return self.expr(children.required()).map(MemberItem::Values);
        };

        let name = self.name(&name);
        match children.next() {
            Some(number) => Ok(MemberItem::NamedNumber(name, self.expr(number)?)),
            None => Ok(MemberItem::Name(name)),
        }
    }

    fn column(&self, pair: RulePair) -> Column {
        let mut names = self.names(pair);
        Column {
            name: names.remove(0),
            domain: names.pop(),
        }
    }

    fn row(&self, pair: RulePair) -> Built<Row> {
        let span = self.tight_span(&pair);
        let cells = self.cells(pair)?;
        Ok(Row { cells, span })
    }

    fn grid(&self, opener: Keyword, mut children: Children) -> Built<StatementKind> {
        let mut axis = || self.name(&children.required());
        let shape = match opener {
            Keyword::Row => GridShape::Row { axis: axis() },
            Keyword::Circle => GridShape::Circle { axis: axis() },
            _ => GridShape::Match,
        };

        let domains = children.list(Rule::name, |name| Ok(self.name(&name)))?;
        Ok(StatementKind::Grid { shape, domains })
    }

    fn sharing(&self, mut children: Children) -> Built<StatementKind> {
        let holders = self.name(&children.required());
        children.seek(Rule::kw_has);

        let holdings = children.list(Rule::holding, |holding| {
            let mut words = Children::of(holding);
            let is_set = keyword(&words.required()) == Keyword::Some;
            let values = self.name(&words.required());
            Ok(Holding { values, is_set })
        })?;
        Ok(StatementKind::Sharing { holders, holdings })
    }

    fn description(&self, mut children: Children) -> Built<StatementKind> {
        let domain = self.name(&children.required());
        let phrases = children.list(Rule::phrase, |phrase| Ok(self.name(&phrase)))?;
        Ok(StatementKind::Describe { domain, phrases })
    }

    fn unknown(&self, mut children: Children) -> Built<StatementKind> {
        let groups = children.list(Rule::unknowns, |group| self.unknowns(group))?;
        children.optional(Rule::kw_where);
        let conditions = self.exprs(&mut children)?;
        Ok(StatementKind::Unknown { groups, conditions })
    }

    fn unknowns(&self, pair: RulePair) -> Built<Unknowns> {
        let mut children = Children::of(pair);
        let variables = children.list(Rule::variable, |variable| self.variable(variable))?;
        let set = self.expr(children.seek(Rule::expr))?;
        let open_end = children.next().map(|dots| self.span(&dots));
        Ok(Unknowns {
            variables,
            set,
            open_end,
        })
    }

    fn variable(&self, pair: RulePair) -> Built<Variable> {
        let mut children = Children::of(pair);
        let name = self.name(&children.required());
        let dimensions = match children.next() {
            Some(indexes) => self.items(indexes)?,
            None => Vec::new(),
        };
        Ok(Variable { name, dimensions })
    }

    fn definition(&self, mut children: Children) -> Built<StatementKind> {
        let name = self.name(&children.required());
        let parameters = match children.optional(Rule::parameters) {
            Some(parameters) => self.names(parameters),
            None => Vec::new(),
        };
        let body = self.expr(children.required())?;

        Ok(StatementKind::Let(Definition {
            name,
            parameters,
            body,
        }))
    }

    fn remember(&self, mut children: Children) -> Built<StatementKind> {
        let Variable { name, dimensions } = self.variable(children.required())?;
        let value = self.expr(children.required())?;
        Ok(StatementKind::Remember {
            name,
            indexes: dimensions,
            value,
        })
    }

    // Facts, the story and questions

    fn expr_statement(&self, mut children: Children) -> Built<StatementKind> {
        let mut exprs = self.exprs(&mut children)?;
        let Some(tail) = children.next() else {
            return Ok(StatementKind::Facts(exprs));
        };

        let mut tail = Children::of(tail);
        if tail.optional(Rule::kw_sees).is_some() {
            let subject = exprs.remove(0);
            let items = tail.list(Rule::item, |item| self.item(item))?;
            Ok(StatementKind::Sees { subject, items })
        } else if tail.optional(Rule::kw_says).is_some() {
            tail.optional(Rule::kw_that);
            Ok(StatementKind::Says {
                speaker: exprs.remove(0),
                statements: self.exprs(&mut tail)?,
            })
        } else {
            let speaker = exprs.remove(0);
            let clauses = self.exprs(&mut tail)?;
            Ok(StatementKind::Speech { speaker, clauses })
        }
    }

    fn objective(&self, verb: Keyword, mut children: Children) -> Built<StatementKind> {
        let goal = match verb {
            Keyword::Maximize | Keyword::Maximise => Goal::Largest,
            _ => Goal::Smallest,
        };
        let value = self.expr(children.required())?;
        Ok(StatementKind::Objective { goal, value })
    }

    fn ask(&self, mut children: Children) -> Built<StatementKind> {
        let label = children.optional(Rule::label);
        let label = label.and_then(|label| self.names(label).pop());
        let modal = modal(&mut children);
        let items = match modal {
            Some(_) => self.exprs(&mut children)?,
            None => children.list(Rule::item, |item| self.item(item))?,
        };
        let given = self.given(children)?;

        Ok(StatementKind::Ask {
            label,
            modal,
            items,
            given,
        })
    }

    fn expect(&self, mut children: Children) -> Built<StatementKind> {
        let modal = modal(&mut children);
        let mut items = match modal {
            Some(Modal::Extreme(_) | Modal::Chance) => self.equation(children.required())?,
            _ => self.exprs(&mut children)?,
        };
        let counts_solutions = children.optional(Rule::solutions).is_some();
        let given = self.given(children)?;

        if counts_solutions {
            let count = items.remove(0);
            return Ok(StatementKind::ExpectCount { count, given });
        }
        Ok(StatementKind::Expect {
            modal,
            items,
            given,
        })
    }

    fn given(&self, mut children: Children) -> Built<Option<Expr>> {
        let Some(given) = children.next() else {
            return Ok(None);
        };
        self.expr(Children::of(given).seek(Rule::expr)).map(Some)
    }

    fn exprs(&self, children: &mut Children) -> Built<Vec<Expr>> {
        children.list(Rule::expr, |expr| self.expr(expr))
    }

    // Blocks

    fn header(&self, pair: RulePair) -> Built<Header> {
        match pair.as_rule() {
            Rule::binding => self.binding(pair).map(Header::For),
            Rule::repeat => self.repeat(pair),
            Rule::together => Ok(Header::Together),
            rule => unreachable!("{rule:?} does not open a block"),
        }
    }

    fn repeat(&self, pair: RulePair) -> Built<Header> {
        let mut children = Children::of(pair);
        children.seek(Rule::kw_repeat);
        let Some(until) = children.optional(Rule::until) else {
            return self.expr(children.required()).map(Header::Repeat);
        };

        let counter = self.names(until.clone()).pop();
        let until = self.expr(Children::of(until).seek(Rule::expr))?;
        Ok(Header::RepeatUntil { until, counter })
    }
}

fn modal(children: &mut Children) -> Option<Modal> {
    let word = (children.optional(Rule::modal)).or_else(|| children.optional(Rule::statistic))?;
    Some(match keyword(&word) {
        Keyword::Could => Modal::Could,
        Keyword::Largest => Modal::Extreme(Goal::Largest),
        Keyword::Smallest => Modal::Extreme(Goal::Smallest),
        Keyword::Chance => Modal::Chance,
        _ => Modal::Must,
    })
}
