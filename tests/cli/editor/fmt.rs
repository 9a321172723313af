//! `fmt` on files and on standard input. The style itself is tested beside the formatter.

use std::fs;

use crate::support::{Scratch, bundled, piped, puzzlec, run_json, utf16};

const UNTIDY: &str = "unknown x in 1 .. 3\nx>2";
const TIDY: &str = "unknown x in 1..3\nx > 2\n";

#[test]
fn standard_input_goes_to_standard_output() {
    assert_eq!(piped(&["fmt", "-"], UNTIDY).exits(0).stdout, TIDY);
    assert_eq!(piped(&["fmt", "-"], "").exits(0).stdout, "");
    assert_eq!(piped(&["fmt", "-"], "x = (").exits(2).stdout, "");
}

#[test]
fn check_names_untidy_files_and_changes_none() {
    let scratch = Scratch::new();
    scratch.write("a.puzzle", UNTIDY);
    scratch.write("b.puzzle", TIDY);

    let ran = scratch.puzzlec(&["fmt", "--check", "a.puzzle", "b.puzzle"]);
    assert_eq!(ran.exits(1).stdout, "a.puzzle is not tidy\n");
    assert_eq!(scratch.read("a.puzzle"), UNTIDY);
}

#[test]
fn a_bad_file_is_left_and_the_others_are_tidied() {
    let scratch = Scratch::new();
    scratch.write("a.puzzle", "x  =  (");
    scratch.write("deep/b.puzzle", UNTIDY);
    scratch.write("notes.txt", UNTIDY);

    let ran = scratch.puzzlec(&["fmt", "missing.puzzle", "."]);
    ran.exits(2).says("missing.puzzle").says("a.puzzle");
    assert_eq!(scratch.read("a.puzzle"), "x  =  (");
    assert_eq!(scratch.read("deep/b.puzzle"), TIDY);
    assert_eq!(scratch.read("notes.txt"), UNTIDY);
    assert_eq!(scratch.count_files("deep"), 1, "a draft was left behind");
}

#[test]
fn the_encoding_is_kept() {
    let utf16 = |text| utf16(text, u16::to_le_bytes);
    let cases = [
        (utf16("\u{FEFF}é=1\r\n"), utf16("\u{FEFF}é = 1\r\n")),
        ("\u{FEFF}é=1".into(), "\u{FEFF}é = 1\n".into()),
        (b"\xE9=1".into(), b"\xE9 = 1\n".into()),
    ];
    for (untidy, tidy) in cases {
        let scratch = Scratch::new();
        scratch.write("a.puzzle", untidy);
        scratch.puzzlec(&["fmt", "a.puzzle"]).exits(0);
        assert_eq!(fs::read(scratch.path().join("a.puzzle")).unwrap(), tidy);
    }
}

#[cfg(unix)]
#[test]
fn permissions_and_links_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let scratch = Scratch::new();
    let path = |name: &str| scratch.path().join(name);
    for (name, mode) in [("target", 0o640), ("first", 0o644), ("locked", 0o444)] {
        scratch.write(name, UNTIDY);
        fs::set_permissions(path(name), fs::Permissions::from_mode(mode)).unwrap();
    }
    symlink("target", path("link")).unwrap();
    fs::hard_link(path("first"), path("second")).unwrap();

    let ran = scratch.puzzlec(&["fmt", "link", "first", "locked"]);
    ran.exits(2).says("`locked` cannot be written");
    assert_eq!(scratch.read("target"), TIDY);
    assert_eq!(scratch.read("second"), TIDY);
    assert_eq!(scratch.read("locked"), UNTIDY);
    assert!(path("link").is_symlink());

    let permissions = fs::metadata(path("target")).unwrap().permissions();
    assert_eq!(permissions.mode() & 0o777, 0o640);
}

#[cfg(target_os = "linux")]
#[test]
fn extended_attributes_and_access_control_lists_are_kept() {
    const ACL: &str = "system.posix_acl_access";
    // A version, and then a tag, permissions and an id for the owner, a user, the group, the mask
    // and others.
    let mut acl = 2_u32.to_le_bytes().to_vec();
    for (tag, permissions, id) in [
        (1, 6, !0),
        (2, 6, 1234),
        (4, 4, !0),
        (16, 6, !0),
        (32, 0, !0),
    ] {
        acl.extend([tag, 0, permissions, 0]);
        acl.extend(u32::to_le_bytes(id));
    }

    let scratch = Scratch::new();
    let path = |name: &str| scratch.path().join(name);
    scratch.write("shared.puzzle", UNTIDY);
    scratch.write("open/private.puzzle", UNTIDY);
    let set = xattr::set(path("shared.puzzle"), ACL, &acl)
        .and_then(|()| xattr::set(path("shared.puzzle"), "user.note", b"mine"))
        .and_then(|()| xattr::set(path("open"), "system.posix_acl_default", &acl));
    if let Err(error) = set {
        return eprintln!("skipped, since this file system has no such attributes: {error}");
    }

    scratch.puzzlec(&["fmt", "."]).exits(0);
    let attribute = |file, name| xattr::get(path(file), name).unwrap();
    assert_eq!(scratch.read("shared.puzzle"), TIDY);
    assert_eq!(attribute("shared.puzzle", ACL), Some(acl));
    assert_eq!(attribute("shared.puzzle", "user.note").unwrap(), b"mine");
    assert_eq!(scratch.read("open/private.puzzle"), TIDY);
    assert_eq!(attribute("open/private.puzzle", ACL), None);
}

#[test]
fn the_bundled_puzzles_are_tidy() {
    puzzlec(&["fmt", "--check", "puzzles"]).exits(0);
}

#[test]
fn a_tidied_puzzle_has_the_same_outcome() {
    for original in ["einstein", "cheryl"].map(bundled) {
        let untidy = original.replace(", ", "  ,").replace('\n', " \n\t");
        let tidy = piped(&["fmt", "-"], &untidy).exits(0).stdout;
        assert_eq!(run_json(&tidy, &[]), run_json(&original, &[]));
    }
}
