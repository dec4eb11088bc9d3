//! What the compiler does not hold the source to.

#![allow(clippy::unwrap_used, reason = "a helper of a test fails the test by panicking")]

use std::fs;
use std::path::{Path, PathBuf};

/// Each may use those after it, and none before it.
const LAYERS: [&str; 10] = ["cli", "web", "app", "store", "files", "text", "swiss", "tournament", "referee", "game"];
const PURE: [&str; 4] = ["swiss", "tournament", "referee", "game"];

/// The text of every file at or below the path.
fn sources(path: impl AsRef<Path>) -> Vec<(PathBuf, String)> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    match fs::read_dir(&path) {
        Ok(folder) => folder.flat_map(|entry| sources(entry.unwrap().path())).collect(),
        Err(_) => vec![(path.clone(), fs::read_to_string(path).unwrap())],
    }
}

fn module(name: &str) -> Vec<(PathBuf, String)> {
    sources("src")
        .into_iter()
        .filter(|(path, _)| {
            path.strip_prefix(env!("CARGO_MANIFEST_DIR"))
                .unwrap()
                .with_extension("")
                .starts_with(Path::new("src").join(name))
        })
        .collect()
}

#[test]
fn imports_run_one_way() {
    for (nth, layer) in LAYERS.into_iter().enumerate() {
        assert!(!module(layer).is_empty(), "{layer}");
        for (path, text) in module(layer) {
            for used in
                text.split("crate::").skip(1).map(|rest| rest.split(|c: char| !c.is_alphabetic()).next().unwrap())
            {
                assert!(used == "testing" || LAYERS[nth..].contains(&used), "{} uses crate::{used}", path.display());
            }
            assert!(
                !LAYERS[..nth].iter().any(|above| text.contains(&format!("super::super::{above}"))),
                "{}",
                path.display()
            );
        }
    }
}

#[test]
fn each_library_stays_in_its_layer() {
    let impure = ["::now()", "rand::random", "rand::rng()", "std::fs", "tokio::"];
    for layer in LAYERS {
        let mut banned = Vec::new();
        banned.extend((layer != "store").then_some("sqlx::query"));
        banned.extend((layer != "web").then_some("axum::"));
        banned.extend(impure.iter().filter(|_| PURE.contains(&layer) || layer == "files"));
        for ((path, text), word) in module(layer).iter().flat_map(|file| banned.iter().map(move |word| (file, word))) {
            assert!(!text.contains(word) || path.ends_with("tests.rs"), "{} has {word}", path.display());
        }
    }
}

#[test]
fn every_message_and_template_is_used() {
    let all: String = [sources("src"), sources("templates")].concat().into_iter().map(|(_, text)| text).collect();
    let messages = sources("locales/en").remove(0).1;
    let keys = messages
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic))
        .map(|line| line.split(' ').next().unwrap().to_owned());
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("templates");
    let templates = sources("templates")
        .into_iter()
        .map(|(path, _)| path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/"));
    let is_used = |name: &String| all.contains(&format!("\"{name}\"")) || messages.contains(&format!("{{ {name} }}"));
    assert_eq!(keys.chain(templates).filter(|name| !is_used(name)).collect::<Vec<_>>(), [""; 0]);
}
