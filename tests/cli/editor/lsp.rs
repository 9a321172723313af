//! The language server, as an editor sees it.

use serde_json::{Value, json};

use super::ENDLESS;
use super::client::Client;
use crate::support::piped;

/// The zebra takes two UTF-16 units and four bytes, so a position that is counted wrongly is noticed.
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

fn list(response: &Value) -> &[Value] {
    response["result"]
        .as_array()
        .unwrap_or_else(|| panic!("no list in {response}"))
}

#[test]
fn a_mistake_is_marked_as_it_is_typed_and_a_quick_fix_mends_it() {
    let mut client = Client::open(GRID);
    assert_eq!(client.diagnostics(), [] as [Value; 0]);
    client.edit("Ann is cat", "Ann is catt");
    let diagnostics = client.diagnostics();
    assert_eq!(
        diagnostics
            .iter()
            .map(|found| client.quote(found))
            .collect::<Vec<_>>(),
        ["6: catt"]
    );
    assert_eq!(
        (&diagnostics[0]["code"], &diagnostics[0]["severity"]),
        (&json!("unknown-name"), &json!(1))
    );

    let fixes = client.ask(
        "codeAction",
        json!({ "range": diagnostics[0]["range"], "context": { "diagnostics": [] } }),
    );
    assert_eq!(list(&fixes)[0]["title"], "Change `catt` to `cat`");
    assert_eq!(client.applied(&list(&fixes)[0]["edit"]), GRID);

    client.close();
    let cleared = client.receive(|message| {
        message["params"]["diagnostics"].is_array() && message["params"]["version"].is_null()
    });
    assert_eq!(cleared["params"]["diagnostics"], json!([]));
}

#[test]
fn the_result_stands_beside_the_text() {
    let mut client = Client::open(STORY).solved();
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
    assert_eq!(client.hinted(), hinted);
    let failure = client.receive(|message| {
        message["params"]["diagnostics"]
            .to_string()
            .contains("`expect` fails")
    });
    assert_eq!(
        client.quote(
            failure["params"]["diagnostics"]
                .as_array()
                .unwrap()
                .last()
                .unwrap()
        ),
        "8: expect b = 3"
    );
}

#[test]
fn clues_that_conflict_are_marked() {
    let mut client = Client::open("unknown x, y in 1..9\n1. x > 5\n2. y = 2\n3. x < 4\n");
    let published =
        client.receive(|message| message["params"]["diagnostics"][0]["code"] == "no-solution");
    let conflict = &published["params"]["diagnostics"][0];
    assert_eq!(client.quote(conflict), "2: x > 5");
    assert_eq!(
        client.quote(&conflict["relatedInformation"][0]["location"]),
        "4: x < 4"
    );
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

#[test]
fn hover_gives_meanings_and_fates() {
    let mut client = Client::open(GRID).solved();
    let mut hover = |place| client.ask_at("hover", place, json!({}))["result"]["contents"].clone();
    assert!(
        hover("left|_of")["value"]
            .as_str()
            .unwrap()
            .contains("**immediately** left")
    );
    let fate = "Ann: a member of person\n\nIn the solution:\nhouse: 3, pet: cat";
    assert_eq!(
        hover("left_of |Ann"),
        json!({ "kind": "plaintext", "value": fate })
    );
    assert_eq!(
        hover("ask p|et")["value"],
        r#"domain pet:    cat, "sea lion", orange"#
    );
    assert_eq!(hover("# w|hy"), Value::Null);

    let unknown = Client::open(STORY)
        .solved()
        .ask_at("hover", "A sees |a", json!({}));
    assert!(
        unknown["result"]["contents"]["value"]
            .as_str()
            .unwrap()
            .ends_with("one of:\na = 4\na = 6"),
        "{unknown}"
    );
}

#[test]
fn names_lead_to_their_declarations_and_uses() {
    let mut client = Client::open(GRID);
    let definition = client.ask_at("definition", "pet.ora|nge", json!({}));
    assert_eq!(client.quote(&definition["result"]), "2: orange");
    let uses = client.ask_at(
        "references",
        "A|nn, Bob",
        json!({ "context": { "includeDeclaration": false } }),
    );
    assert_eq!(
        list(&uses)
            .iter()
            .map(|found| client.quote(found))
            .collect::<Vec<_>>(),
        ["6: Ann", "6: Ann"]
    );
    assert_eq!(
        list(&client.ask_at("documentHighlight", "for |p", json!({}))).len(),
        3
    );
}

#[test]
fn renaming_adds_quotes_and_spares_namesakes() {
    let mut client = Client::open(GRID);
    let renamed = client.ask_at("rename", "pet.|orange", json!({ "newName": "old fox" }));
    let expected = GRID
        .replacen("orange", "\"old fox\"", 1)
        .replace("pet.orange", "pet.\"old fox\"");
    assert_eq!(client.applied(&renamed["result"]), expected);
    let renamed = client.ask_at("rename", "Z|oë", json!({ "newName": "Zed" }));
    assert_eq!(
        client.applied(&renamed["result"]),
        GRID.replace("\"🦓 Zoë\"", "Zed")
    );
}

#[test]
fn a_renaming_that_could_change_the_puzzle_is_refused() {
    let text =
        "unknown x, y in 1..3\nall(x != i for i in 1..2)\ndomain d(m, n): May 1\nask \"May 1\"\n";
    let mut client = Client::open(text);
    let mut refusal = |place, name: &str| {
        client.ask_at("rename", place, json!({ "newName": name }))["error"]["message"].to_string()
    };
    assert!(refusal("|x,", "y").contains("would cause an error"));
    assert!(refusal("|x,", "i").contains("would change what some name means"));
    assert!(refusal("\"M|ay 1", "w").contains("named by its cells"));
    assert!(refusal("|x,", "a\"b").contains("no double quote"));
    assert!(refusal("unk|nown", "w").contains("no declared name"));
}

#[test]
fn completion_fits_what_has_been_typed() {
    let offered = |line: &str, place| {
        let mut client = Client::open(&format!(
            "{GRID}Cy sees nothing\n{line}\nunknown later in 1..2\n"
        ));
        let items = list(&client.ask_at("completion", place, json!({}))).to_vec();
        let labels: Vec<_> = items
            .iter()
            .map(|item| item["label"].as_str().unwrap().to_owned())
            .collect();
        let lion = items.iter().find(|item| item["label"] == "\"sea lion\"");
        (
            labels,
            lion.map(|item| {
                client
                    .applied(&json!([item["textEdit"]]))
                    .lines()
                    .nth(10)
                    .unwrap()
                    .to_owned()
            }),
        )
    };
    let (labels, line) = offered("Bob is se", "is se|\n");
    let has = |label: &str| labels.iter().any(|offered| offered == label);
    assert!(
        ["Ann", "house", "Cy", "next_to", "distinct"]
            .into_iter()
            .all(has),
        "{labels:?}"
    );
    assert!(!has("later") && !has("p"), "{labels:?}");
    assert_eq!(line.unwrap(), "Bob is \"sea lion\"");

    assert_eq!(
        offered("Bob is \"sea l\"", "\"sea l|\"").1.unwrap(),
        "Bob is \"sea lion\""
    );
    assert_eq!(
        offered("Bob is color.", "color.|").0,
        ["red", "blue", "orange"]
    );
    assert!(
        offered("for who in person { w }", "{ w|")
            .0
            .contains(&"who".to_owned())
    );
    assert!(offered("# se", "# se|").0.is_empty());
}

#[test]
fn formatting_changes_only_the_gaps() {
    let mut client = Client::open(
        &GRID
            .replace(", ", " ,")
            .replace("why", "why  ")
            .replace("\n\n", "\n\n\n"),
    );
    let options = json!({ "options": { "tabSize": 2, "insertSpaces": false } });
    let edits = client.ask("formatting", options.clone());
    assert_eq!(client.applied(&edits["result"]), GRID);
    assert!(
        list(&edits)
            .iter()
            .all(|edit| edit["newText"].as_str().unwrap().trim().is_empty())
    );
    client.edit("ask", "ask (");
    assert_eq!(client.ask("formatting", options)["result"], Value::Null);
}

#[test]
fn semantic_tokens_tell_names_from_keywords() {
    let mut client = Client::open("domain row: \"🦓\", first\n\nrow seat: row # c\n");
    let (keyword, comment, domain, member) = (0, 1, 5, 6);
    let tokens = [
        [0, 0, 6, keyword, 0],
        [0, 7, 3, domain, 0],
        [0, 5, 4, member, 0],
        [0, 6, 5, member, 0],
        [2, 0, 3, keyword, 0],
        [0, 4, 4, domain, 0],
        [0, 6, 3, domain, 0],
        [0, 4, 3, comment, 0],
    ];
    assert_eq!(
        client.ask("semanticTokens/full", json!({}))["result"]["data"],
        json!(tokens.concat())
    );
}

#[test]
fn every_request_is_answered_while_a_file_is_half_typed() {
    let mut client = Client::open("");
    let mut typed = String::new();
    for piece in GRID.split_inclusive([' ', '.', '"']) {
        client.edit(&typed, &format!("{typed}{piece}"));
        typed += piece;
        let range = client.whole_range();
        let params = json!({ "range": range, "position": range["end"], "context": { "diagnostics": [], "triggerKind": 1 } });
        for method in ["completion", "hover", "codeAction", "semanticTokens/full"] {
            assert_eq!(
                client.ask(method, params.clone())["error"],
                Value::Null,
                "{method} after {typed}"
            );
        }
    }
}

#[test]
fn bad_messages_get_errors_and_the_server_goes_on() {
    let mut client = Client::open(GRID);
    client.notify("textDocument/didChange", json!(7));
    assert_eq!(
        client.request("puzzle/guess", Value::Null)["error"]["code"],
        -32601
    );
    assert_eq!(client.ask("hover", json!({}))["error"]["code"], -32602);
    let far = json!({ "position": { "line": 999, "character": 999 } });
    assert_eq!(client.ask("hover", far.clone())["error"], Value::Null);
    client.close();
    assert_eq!(client.ask("hover", far)["error"]["code"], -32602);
}

#[test]
fn the_exit_status_says_whether_there_was_a_shutdown() {
    let mut client = Client::open(ENDLESS);
    client.request("shutdown", Value::Null);
    assert_eq!(
        client.ask("semanticTokens/full", json!({}))["error"]["code"],
        -32600
    );
    assert_eq!(client.exit(), Some(0));
    assert_eq!(Client::open(GRID).exit(), Some(1));
    piped(&["lsp"], "").exits(1);
    piped(&["lsp"], GRID).exits(2).says("puzzlec run");
}
