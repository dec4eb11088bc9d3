//! What the compiler does not hold the source to.

#![allow(clippy::unwrap_used, reason = "a helper of a test fails the test by panicking")]

#[path = "structure/imports.rs"]
mod imports;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use imports::{Module, imports};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// Each may use those after it, and none before it.
const LAYERS: [&str; 11] =
    ["cli", "web", "app", "store", "files", "text", "swiss", "tournament", "referee", "engine", "game"];
const PURE: [&str; 5] = ["swiss", "tournament", "referee", "engine", "game"];
/// The folders of `tournament` are in the same kind of order.
const TOURNAMENT_LAYERS: [&str; 6] = ["categories", "seating", "state", "formats", "ranking", "model"];
const SUBJECTS: [&str; 9] = ["access", "admin", "club", "events", "exchange", "hall", "play", "players", "practice"];
const MOST_IN_A_FOLDER: usize = 20;
const MOST_COLUMNS: usize = 120;

/// Returns the names in a folder, in order, or nothing if it is a file.
fn entries(folder: &str) -> Vec<String> {
    let found = fs::read_dir(Path::new(ROOT).join(folder)).into_iter().flatten();
    let names: BTreeSet<String> = found.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.into_iter().collect()
}

/// Returns the path and the text of every file at or below the path.
fn sources(path: &str) -> Vec<(String, String)> {
    let on_disk = Path::new(ROOT).join(path);
    if on_disk.is_dir() {
        entries(path).iter().flat_map(|name| sources(&format!("{path}/{name}"))).collect()
    } else {
        vec![(path.to_owned(), fs::read_to_string(on_disk).unwrap())]
    }
}

fn module(name: &str) -> Vec<(String, String)> {
    let file = format!("src/{name}.rs");
    sources(if Path::new(ROOT).join(&file).exists() { &file } else { file.trim_end_matches(".rs") })
}

/// Returns the files of the program and its templates, without their tests.
fn product() -> Vec<(String, String)> {
    let files = [sources("src"), sources("templates")].concat().into_iter();
    let without_tests = |text: &str| text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned();
    files.filter(|(path, _)| !path.contains("tests")).map(|(path, text)| (path, without_tests(&text))).collect()
}

/// Lists the files of the product that have any of these words.
fn files_with(words: &[impl AsRef<str>]) -> Vec<String> {
    let has_one = |text: &str| words.iter().any(|word| text.contains(word.as_ref()));
    product().into_iter().filter(|(_, text)| has_one(text)).map(|(path, _)| path).collect()
}

#[test]
fn imports_run_one_way() {
    for (nth, layer) in LAYERS.into_iter().enumerate() {
        assert!(!module(layer).is_empty(), "{layer}");
        for (path, text) in module(layer) {
            for used in
                text.split("crate::").skip(1).map(|rest| rest.split(|c: char| !c.is_alphabetic()).next().unwrap())
            {
                assert!(used == "testing" || LAYERS[nth..].contains(&used), "{path} uses crate::{used}");
            }
            assert!(!LAYERS[..nth].iter().any(|above| text.contains(&format!("super::super::{above}"))), "{path}");
        }
    }
}

#[test]
fn each_library_stays_in_its_layer() {
    let impure = ["::now()", "rand::random", "rand::rng()", "std::fs", " fs::", "tokio::"];
    for layer in LAYERS {
        let mut banned = Vec::new();
        banned.extend((layer != "store").then_some("sqlx::query"));
        banned.extend((layer != "web").then_some("axum::"));
        banned.extend(impure.iter().filter(|_| PURE.contains(&layer) || layer == "files"));
        for ((path, text), word) in module(layer).iter().flat_map(|file| banned.iter().map(move |word| (file, word))) {
            assert!(!text.contains(word) || path.contains("/tests"), "{path} has {word}");
        }
    }
}

#[test]
fn the_web_takes_nothing_from_the_store() {
    let mut users = files_with(&["store::", "crate::store"]);
    assert!(users.iter().any(|path| path.starts_with("src/app/")));
    users.retain(|path| path.starts_with("src/web/") || path.starts_with("templates/"));
    assert_eq!(users, [""; 0]);
}

/// No result, ranking or stored fact may rest on what the engine thinks.
#[test]
fn only_practice_and_its_command_use_the_engine() {
    let mut users = files_with(&["crate::engine"]);
    assert!(users.iter().any(|path| path.starts_with("src/app/practice/")));
    users.retain(|path| !path.contains("/practice/") && !path.starts_with("src/benchmarks/"));
    assert_eq!(users, ["src/cli/best.rs"]);
}

#[test]
fn the_folders_of_the_tournament_build_on_one_another() {
    let layer = |module: &Module| match module.as_slice() {
        [top, folder, ..] if top == "tournament" => {
            Some(TOURNAMENT_LAYERS.iter().position(|each| each == folder).unwrap())
        }
        _ => None,
    };
    for (module, used) in imports() {
        for (own, other) in used.iter().filter_map(|other| layer(&module).zip(layer(other))) {
            assert!(own <= other, "{} uses {}", module.join("::"), TOURNAMENT_LAYERS[other]);
        }
    }
    // This also finds a path that is re-exported, or written out where it is used.
    for (nth, layer) in TOURNAMENT_LAYERS.into_iter().enumerate() {
        let above: Vec<String> = TOURNAMENT_LAYERS[..nth].iter().map(|name| format!("tournament::{name}")).collect();
        let mut users = files_with(&above);
        users.retain(|path| path.starts_with(&format!("src/tournament/{layer}/")));
        assert_eq!(users, [""; 0]);
    }
}

/// A folder's `mod.rs` and its files share their types, so those imports do not count.
#[test]
fn no_imports_run_in_a_circle_in_the_game_the_tournament_or_the_web() {
    let mut left: BTreeMap<Module, BTreeSet<Module>> = imports();
    left.retain(|module, _| module.first().is_some_and(|top| ["game", "tournament", "web"].contains(&top.as_str())));
    for (module, used) in &mut left {
        used.retain(|other| !module.starts_with(other) && !other.starts_with(module));
    }
    assert!(left.values().any(|used| !used.is_empty()));
    // A module that uses none of those that are left, or that none of them uses, is on no circle.
    while let Some(free) = left.keys().find(|&module| {
        !left[module].iter().any(|other| left.contains_key(other)) || !left.values().any(|used| used.contains(module))
    }) {
        left.remove(&free.clone());
    }
    assert_eq!(left.keys().map(|module| module.join("::")).collect::<Vec<_>>(), [""; 0]);
}

/// The sample is a knockout, a small field is offered a round robin, a TRF file holds a Swiss tournament, and the plans
/// for a lesson choose among formats, so those four make a format of their own.
#[test]
fn only_the_formats_tell_one_format_from_another() {
    let file = syn::parse_file(&sources("src/tournament/formats/mod.rs")[0].1).unwrap();
    let variants = file.items.iter().find_map(|item| match item {
        syn::Item::Enum(item) if item.ident == "Format" => Some(&item.variants),
        _ => None,
    });
    let mut words: Vec<String> = variants.unwrap().iter().map(|each| format!("Format::{}", each.ident)).collect();
    words.extend([".key() == \"", ".key() != \"", ".key(), \"", ".key() {"].map(str::to_owned));
    for folder in entries("src/tournament/formats") {
        words.extend([format!("is_{folder}"), format!("== \"{folder}\"")]);
    }
    let mut users = files_with(&words);
    users.retain(|path| !path.starts_with("src/tournament/formats/"));
    assert_eq!(
        users,
        [
            "src/app/events/sample.rs",
            "src/app/events/tournaments.rs",
            "src/app/exchange/trf.rs",
            "src/tournament/seating/plans/mod.rs"
        ]
    );
}

#[test]
fn use_cases_are_functions_and_not_methods_of_the_app() {
    assert_eq!(files_with(&["impl App {"]), ["src/app/core/change.rs", "src/app/core/live.rs", "src/app/mod.rs"]);
}

/// The table of roles is checked against `paths.rs` and the API's description, so no route may bypass them.
#[test]
fn addresses_are_typed_paths() {
    assert_eq!(files_with(&[".route("]), ["src/web/api/mod.rs", "src/web/mod.rs"]);
    let starts = ["href=\"/", "action=\"/", "src=\"/", "hx-get=\"/", "hx-post=\"/", "redirect(\"/", "format!(\"/"];
    assert_eq!(files_with(&starts), ["src/web/http/assets.rs"]);
}

#[test]
fn folders_go_by_the_same_subjects() {
    let subjects = |folder: &str, besides: &[&str]| {
        let names = entries(folder).into_iter().map(|name| name.trim_end_matches(".rs").to_owned());
        names.filter(|name| !besides.contains(&name.as_str())).collect::<Vec<_>>()
    };
    assert_eq!(subjects("src/app", &["core", "mod"]), SUBJECTS);
    assert_eq!(subjects("src/web/pages", &["mod", "shared"]), SUBJECTS);
    assert_eq!(subjects("templates", &["shared"]), SUBJECTS);
    for name in subjects("src/web/api", &["description", "mod"]) {
        assert!(SUBJECTS.contains(&name.as_str()), "src/web/api/{name}");
    }
}

#[test]
fn no_folder_is_crowded() {
    let files = [sources("src"), sources("templates")].concat();
    let folders: BTreeSet<&str> = files.iter().map(|(path, _)| path.rsplit_once('/').unwrap().0).collect();
    let crowded: Vec<&str> = folders.into_iter().filter(|folder| entries(folder).len() > MOST_IN_A_FOLDER).collect();
    assert_eq!(crowded, [""; 0]);
}

#[test]
fn templates_are_no_wider_than_the_code() {
    for (path, text) in sources("templates") {
        assert_eq!(text.lines().find(|line| line.chars().count() > MOST_COLUMNS), None, "{path}");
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
    let templates = sources("templates").into_iter().map(|(path, _)| path["templates/".len()..].to_owned());
    let is_used = |name: &String| all.contains(&format!("\"{name}\"")) || messages.contains(&format!("{{ {name} }}"));
    assert_eq!(keys.chain(templates).filter(|name| !is_used(name)).collect::<Vec<_>>(), [""; 0]);
}
