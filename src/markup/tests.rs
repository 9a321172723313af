//! Each renderer, on each kind of block.

use super::*;

const HOSTILE: &str = "<b>\u{1B}[2J\n&";

fn name(text: &str) -> TableCell {
    TableCell::Settled(Tag::Name, text.to_owned())
}

fn every_block(text: &str) -> Markup {
    let line = || Inline::new(Tag::Heading, text);
    let table = |style| Tabular {
        style,
        rows: vec![vec![name(text)], vec![TableCell::Open(vec![text.into()])]],
    };
    let source = Source::new(text, text);
    let label = Label {
        span: source.file().span,
        text: text.to_owned(),
    };
    Markup::from_iter([
        Block::Line(line()),
        Block::Gap,
        Block::Prose {
            lead: line(),
            text: text.to_owned(),
            hang: 2,
        },
        Block::List {
            lead: text.to_owned(),
            items: vec![text.to_owned()],
        },
        Block::Definitions(vec![(line(), line())]),
        Block::Indented(2, line().into()),
        Block::Table(table(TableStyle::Headed)),
        Block::Table(table(TableStyle::Board)),
        Block::Excerpt(source.into(), vec![label]),
    ])
}

#[test]
fn a_puzzles_text_stays_text_in_every_medium() {
    let markup = every_block(HOSTILE);
    assert!(!markup.plain().contains('\u{1B}'));
    assert!(!markup.colored().contains("\u{1B}[2J"));
    let html = markup.html();
    assert!(!html.contains("<b>") && !html.contains('\u{1B}'), "{html}");
}

#[test]
fn colour_changes_nothing_else() {
    let markup = every_block("Zoë 漢");
    let styles = regex::Regex::new("\u{1B}\\[[0-9;]*m").unwrap();
    assert_eq!(styles.replace_all(&markup.colored(), ""), markup.plain());
}

#[test]
fn a_table_lines_up_wide_characters_and_sets_numbers_to_the_right() {
    let number = |text: &str| TableCell::Settled(Tag::Number, text.to_owned());
    let table = Tabular {
        style: TableStyle::Headed,
        rows: vec![
            vec![name("n"), name("who")],
            vec![number("10"), name("漢字")],
            vec![number("9"), name("a│b")],
        ],
    };
    insta::assert_snapshot!(Markup::from(table), @r"
    ┌────┬──────┐
    │  n │ who  │
    ├────┼──────┤
    │ 10 │ 漢字 │
    │  9 │ a│b  │
    └────┴──────┘
    ");
}

#[test]
fn a_front_end_rewords_only_the_advice_that_it_knows() {
    let line = |advice| Inline::default().advice(Tag::Text, advice);
    let mut markup = Markup::from(line(Advice::NarrowRanges))
        .then(Markup::from(line(Advice::CountSolutions)).indented(1));
    markup.reword(|advice| (advice == Advice::CountSolutions).then_some("press Count"));
    assert_eq!(markup.plain(), "use narrower ranges\n press Count\n");
}
