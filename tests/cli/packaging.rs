//! The repository as git and cargo see it.

use std::fs;

use walkdir::{DirEntry, WalkDir};

use crate::support::root;

#[test]
fn a_checkout_has_the_same_line_ends_on_every_system() {
    let attributes = fs::read_to_string(root().join(".gitattributes")).unwrap();
    assert!(attributes.lines().any(|it| it == "* text=auto eol=lf"));
}

/// It looks for manifests in every folder that is not hidden, and refuses to choose among them.
#[test]
fn cargo_install_finds_only_one_package_with_a_binary() {
    let is_searched = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name == "target" || name == "node_modules")
    };
    let mut packages = Vec::new();
    for entry in WalkDir::new(root()).into_iter().filter_entry(is_searched) {
        let folder = entry.unwrap().into_path();
        let Ok(manifest) = fs::read_to_string(folder.join("Cargo.toml")) else {
            continue;
        };
        let has = |path| folder.join(path).exists();
        if manifest.contains("[[bin]]") || has("src/main.rs") || has("src/bin") {
            packages.push(folder);
        }
    }
    assert_eq!(packages, [root()]);
}
