//! Completion scripts and the manual page.

use crate::support::puzzlec;

#[test]
fn each_shell_learns_the_commands_and_flags() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        puzzlec(&["completions", shell])
            .exits(0)
            .says("explain")
            .says("watch");
    }
    puzzlec(&["completions", "dos"]).exits(2).says("bash");
}

/// The script starts with `using`, which PowerShell allows only at the top of a file.
#[test]
fn the_line_for_a_powershell_profile_evaluates_the_script() {
    let line = "puzzlec completions powershell | Out-String | Invoke-Expression";
    puzzlec(&["help", "completions"]).says(line);
    assert!(include_str!("../../../docs/editors.md").contains(line));
}

#[test]
fn the_manual_page_has_a_section_for_each_command() {
    let page = puzzlec(&["man"])
        .exits(0)
        .says(".SH \"PUZZLEC RUN\"")
        .says(".SH \"PUZZLEC GENERATE GRID\"")
        .says(r"\-\-watch")
        .stdout;
    assert_eq!(page.matches("\n.TH ").count(), 1);
    assert!(!page.contains("(1)"), "there is no other page to refer to");
}
