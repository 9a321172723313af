//! The language server, as an editor sees it.

use serde_json::{Value, json};

use super::ENDLESS;
use super::client::Client;
use crate::support::{each, items};

/// The zebra takes two UTF-16 units and four bytes, so a position that is miscounted is noticed.
const GRID: &str = r#"domain person: "🦓 Zoë", Ann, Bob
domain pet:    cat, "sea lion", orange
domain color:  red, blue, orange
row house: person, pet

"🦓 Zoë" left_of Ann, Ann is cat   # why
Bob at first, Bob is pet.orange
for p in person { p not next_to p }
ask pet of "🦓 Zoë"
"#;

const STORY: &str = "\
unknown a, b in 0..7 where abs(a - b) = 1, even(a)
A sees a
B sees b
repeat 2 { A: not know }   # twice
announce a > 2
for n in 1..2 { ask a + n }
expect b > 0
expect b = 3
";

#[test]
fn a_mistake_is_marked_as_it_is_typed_and_a_quick_fix_mends_it() {
    let mut client = Client::open(GRID);
    assert!(client.diagnostics().is_empty());

    client.edit("Ann is cat", "Ann is catt");
    let diagnostics = client.diagnostics();
    assert_eq!(client.quote_each(&diagnostics), ["6: catt"]);
    assert_eq!(diagnostics[0]["code"], "unknown-name");
    assert_eq!(diagnostics[0]["severity"], 1);

    let params = json!({ "range": diagnostics[0]["range"], "context": { "diagnostics": [] } });
    let fix = &client.ask("codeAction", params)["result"][0];
    assert_eq!(fix["title"], "Change `catt` to `cat`");
    assert_eq!(client.after_workspace_edit(&fix["edit"]), GRID);
}

#[test]
fn closing_a_file_clears_its_diagnostics() {
    let mut client = Client::open("x = 1");
    assert_eq!(client.diagnostics().len(), 1);

    client.close();
    let cleared = client.receive(|message| message["params"]["diagnostics"].is_array());
    assert_eq!(cleared["params"]["diagnostics"], json!([]));
    assert_eq!(cleared["params"]["version"], Value::Null);
}

#[test]
fn the_result_stands_beside_the_text() {
    let hinted = "\
unknown a, b in 0..7 where abs(a - b) = 1, even(a) «4 solutions»
A sees a
B sees b
repeat 2 { A: not know } «6 → 6 worlds left»   # twice
announce a > 2 «4 worlds left»
for n in 1..2 { ask a + n } «→ n = 1: 5 or 7; n = 2: 6 or 8»
expect b > 0 «✓ holds»
expect b = 3 «✗ fails»
";
    assert_eq!(Client::open(STORY).solved().hinted(), hinted);
}

#[test]
fn an_expect_that_fails_is_marked() {
    let mut client = Client::open("unknown b in 1..3\nexpect b > 0\nexpect b = 3\n");
    let failure = client.first_diagnostic();
    assert_eq!(client.quote(&failure), "3: expect b = 3");
    assert_eq!(
        failure["message"],
        "this `expect` fails\nIt is false in a solution."
    );
}

#[test]
fn clues_that_conflict_are_marked() {
    let mut client = Client::open("unknown x, y in 1..9\n1. x > 5\n2. y = 2\n3. x < 4\n");
    let conflict = client.first_diagnostic();
    let other_clue = &conflict["relatedInformation"][0]["location"];
    assert_eq!(conflict["code"], "no-solution");
    assert_eq!(client.quote(&conflict), "2: x > 5");
    assert_eq!(client.quote(other_clue), "4: x < 4");
}

#[test]
fn solving_blocks_no_reply_and_an_edit_replaces_it() {
    let mut client = Client::open(ENDLESS);
    assert!(client.hinted().contains("«solving…»"));

    client.edit(ENDLESS, "unknown x in 1..2 where x > 1\nask x");
    while client.hinted().contains("solving…") {
        client = client.solved();
    }
    assert_eq!(
        client.hinted(),
        "unknown x in 1..2 where x > 1 «✓ one solution»\nask x «→ 2»"
    );
}

fn hover(client: &mut Client, place: &str) -> Value {
    client.ask_at("hover", place, json!({}))["result"]["contents"].take()
}

#[test]
fn hover_gives_a_keyword_s_meaning_and_a_name_s_declaration() {
    let mut client = Client::open(GRID);
    let keyword = hover(&mut client, "left|_of");
    let meaning = keyword["value"].as_str().unwrap();
    assert_eq!(keyword["kind"], "markdown");
    assert!(meaning.contains("**immediately** left"), "{meaning}");

    let declaration = r#"domain pet:    cat, "sea lion", orange"#;
    let question = "This asks for the pet of 🦓 Zoë.";
    let name = hover(&mut client, "ask p|et");
    assert_eq!(name["value"], format!("{declaration}\n\n{question}"));
    assert_eq!(hover(&mut client, "# w|hy"), Value::Null);
}

#[test]
fn hover_reads_a_clue_and_keeps_its_names_from_being_markdown() {
    let text = "unknown \"*x*\", y in 1..9\n12. \"*x*\" mod 2 = y";
    let mut client = Client::open(text);
    let english = "The remainder of *x* divided by 2 equals y.";
    assert_eq!(hover(&mut client, "1|2. ")["value"], english);

    let keyword = hover(&mut client, "m|od");
    let value = keyword["value"].as_str().unwrap();
    assert!(value.ends_with(&english.replace('*', "\\*")), "{value}");
}

#[test]
fn hover_tells_how_a_name_turns_out() {
    let member = hover(&mut Client::open(GRID).solved(), "left_of |Ann");
    let partners = "Ann: a member of person\n\nIn the solution:\nhouse: 3, pet: cat\n\n\
        🦓 Zoë is immediately left of Ann. Ann goes with cat.";
    assert_eq!(member, json!({ "kind": "plaintext", "value": partners }));

    let unknown = hover(&mut Client::open(STORY).solved(), "A sees |a");
    let values = unknown["value"].as_str().unwrap();
    assert!(values.contains("one of:\na = 4\na = 6\n\n"), "{values}");
}

#[test]
fn names_lead_to_their_declarations_and_uses() {
    let mut client = Client::open(GRID);
    let definition = client.ask_at("definition", "pet.ora|nge", json!({}));
    assert_eq!(client.quote(&definition["result"]), "2: orange");

    let params = json!({ "context": { "includeDeclaration": false } });
    let uses = client.ask_at("references", "A|nn, Bob", params);
    assert_eq!(client.quote_each(items(&uses["result"])), ["6: Ann"; 2]);

    let locals = client.ask_at("documentHighlight", "for |p", json!({}));
    assert_eq!(client.quote_each(items(&locals["result"])), ["8: p"; 3]);
}

#[test]
fn renaming_adds_quotes_and_spares_namesakes() {
    let mut client = Client::open(GRID);
    let mut renamed = |place, name: &str| {
        let response = client.ask_at("rename", place, json!({ "newName": name }));
        client.after_workspace_edit(&response["result"])
    };
    let with_fox = GRID
        .replacen("orange", "\"old fox\"", 1)
        .replace("pet.orange", "pet.\"old fox\"");
    assert_eq!(renamed("pet.|orange", "old fox"), with_fox);
    assert_eq!(renamed("Z|oë", "Zed"), GRID.replace("\"🦓 Zoë\"", "Zed"));
}

#[test]
fn a_renaming_that_could_change_the_puzzle_is_refused() {
    let text = "\
unknown x, y in 1..3
all(x != i for i in 1..2)
domain d(m, n): May 1
ask \"May 1\"
";
    let mut client = Client::open(text);
    for (place, name, reason) in [
        ("|x,", "y", "would cause an error"),
        ("|x,", "i", "would change what some name means"),
        ("\"M|ay 1", "w", "named by its cells"),
        ("|x,", "a\"b", "no double quote"),
        ("unk|nown", "w", "no declared name"),
    ] {
        let response = client.ask_at("rename", place, json!({ "newName": name }));
        let message = response["error"]["message"].to_string();
        assert!(message.contains(reason), "{response}");
    }
}

/// The completions that are offered on a new line after the grid.
struct Offer {
    client: Client,
    completions: Value,
}

impl Offer {
    /// The line has a `|` at the cursor.
    fn at(line: &str) -> Self {
        let typed = line.replace('|', "");
        let text = format!("{GRID}Cy sees nothing\n{typed}\nunknown later in 1..2\n");
        let mut client = Client::open(&text);
        let mut response = client.ask_at("completion", &format!("\n{line}\n"), json!({}));
        let completions = response["result"].take();
        Self {
            client,
            completions,
        }
    }

    fn labels(&self) -> Vec<&Value> {
        each(&self.completions, "label")
    }

    fn has(&self, label: &str) -> bool {
        self.labels().contains(&&json!(label))
    }

    /// The line, once a completion has been taken.
    fn take(&self, label: &str) -> String {
        let mut completions = items(&self.completions).iter();
        let chosen = completions.find(|item| item["label"] == label).unwrap();
        let text = self.client.after_edits(&[chosen["textEdit"].clone()]);
        text.lines().nth_back(1).unwrap().to_owned()
    }
}

#[test]
fn completion_offers_what_is_in_scope() {
    let offer = Offer::at("Bob is se|");
    for label in ["Ann", "house", "Cy", "next_to", "distinct"] {
        assert!(offer.has(label), "{label}");
    }
    assert!(!offer.has("later"));
    assert!(!offer.has("p"));

    assert!(Offer::at("for who in person { w| }").has("who"));
    assert!(Offer::at("# se|").labels().is_empty());

    let qualified = Offer::at("Bob is color.|");
    assert_eq!(qualified.labels(), ["red", "blue", "orange"]);
}

#[test]
fn a_completion_replaces_what_has_been_typed() {
    for line in ["Bob is se|", "Bob is \"sea l|\""] {
        assert_eq!(Offer::at(line).take("\"sea lion\""), "Bob is \"sea lion\"");
    }
}

#[test]
fn formatting_changes_only_the_gaps() {
    let untidy = GRID
        .replace(", ", " ,")
        .replace("why", "why  ")
        .replace("\n\n", "\n\n\n");
    let mut client = Client::open(&untidy);
    let params = json!({ "options": { "tabSize": 2, "insertSpaces": false } });

    let edits = &client.ask("formatting", params.clone())["result"];
    assert_eq!(client.after_edits(items(edits)), GRID);
    for new_text in each(edits, "newText") {
        assert_eq!(new_text.as_str().unwrap().trim(), "");
    }

    client.edit("ask", "ask (");
    assert_eq!(client.ask("formatting", params)["result"], Value::Null);
}

#[test]
fn semantic_tokens_tell_names_from_keywords() {
    const KEYWORD: u32 = 0;
    const COMMENT: u32 = 1;
    const DOMAIN: u32 = 5;
    const MEMBER: u32 = 6;
    // Lines down, characters along, length, type and modifiers.
    let tokens = [
        [0, 0, 6, KEYWORD, 0],
        [0, 7, 3, DOMAIN, 0],
        [0, 5, 4, MEMBER, 0],
        [0, 6, 5, MEMBER, 0],
        [2, 0, 3, KEYWORD, 0],
        [0, 4, 4, DOMAIN, 0],
        [0, 6, 3, DOMAIN, 0],
        [0, 4, 3, COMMENT, 0],
    ];
    let mut client = Client::open("domain row: \"🦓\", first\n\nrow seat: row # c\n");
    let response = client.ask("semanticTokens/full", json!({}));
    assert_eq!(response["result"]["data"], json!(tokens.concat()));
}

#[test]
fn every_request_is_answered_while_a_file_is_half_typed() {
    let mut client = Client::open("");
    let mut typed = String::new();
    for piece in GRID.split_inclusive([' ', '.', '"']) {
        client.edit(&typed, &format!("{typed}{piece}"));
        typed += piece;

        let range = client.whole_range();
        let params = json!({
            "range": range,
            "position": range["end"],
            "context": { "diagnostics": [], "triggerKind": 1 },
        });
        for method in ["completion", "hover", "codeAction", "semanticTokens/full"] {
            let response = client.ask(method, params.clone());
            assert_eq!(response["error"], Value::Null, "{method} after {typed}");
        }
    }
}
