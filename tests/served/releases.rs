//! The database and the event file of each release, which every later version must open whole.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::backups::execute;
use crate::busy_day::{busy_day, told};
use crate::client::{Api, Browser};
use crate::finished::{rankings, set_letterhead};
use crate::support::{PASSWORD, Server};
use crate::{club, district};

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/releases")
}

/// A later version may tell more, but nothing else.
fn assert_within(then: &Value, now: &Value, place: &str) {
    match (then, now) {
        (Value::Object(fields), _) => {
            fields.iter().for_each(|(key, field)| assert_within(field, &now[key], &format!("{place}/{key}")));
        }
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            then.iter().zip(now).for_each(|(then, now)| assert_within(then, now, place));
        }
        _ => assert_eq!(then, now, "{place}"),
    }
}

/// Starts on a release's database, after changing it with `sql` as that release could have.
fn upgraded(release: &Path, sql: &'static str) -> (Server, Api, Browser) {
    started_on(&release.join("dokuztas.db"), sql)
}

fn started_on(database: &Path, sql: &'static str) -> (Server, Api, Browser) {
    let scratch = TempDir::new().unwrap();
    fs::copy(database, scratch.path().join("test.db")).unwrap();
    execute(&scratch.path().join("test.db"), sql);
    let server = Server::start_in(scratch, &[]);
    let (api, mut organiser) = (Api::of(&server), Browser::visitor(&server));
    organiser.submit("/login", "Log in", &[("password", PASSWORD)]);
    (server, api, organiser)
}

#[test]
fn what_each_release_wrote_opens_whole() {
    let releases: Vec<PathBuf> = fs::read_dir(folder()).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!releases.is_empty());
    for release in releases {
        let then: Value = serde_json::from_slice(&fs::read(release.join("told.json")).unwrap()).unwrap();
        let (_server, api, mut organiser) = upgraded(&release, "");
        assert_within(&then, &told(&api, 1), "database");
        for (path, words) in [
            ("/history", "Çağla Şenn"),
            ("/tournaments/1/repairs", "Naz Ay"),
            ("/events/1/queue", "Confirm"),
            ("/events/1/arbiters", "Selin"),
            ("/events/1/hall", "Ada Aksoy"),
            ("/seasons/1", "Ada Akoğlu"),
            ("/imports/1", "2 "),
        ] {
            assert!(organiser.get(path).text("main").contains(words), "{path}");
        }
        api.must("DELETE", "/events/1", &Value::Null);
        organiser.upload("/events/import", "file", &fs::read(release.join("event.dokuztas")).unwrap());
        assert_within(&then, &told(&api, 3), "event file");
        assert!(organiser.submit("/backups", "Bring back: İlçe Günü", &[]).text("main .problem").contains("twice"));
        assert_eq!(organiser.submit("/backups", "Bring back: Kupa", &[]).path, "/events/2");
        organiser.upload("/backups/upload", "backup", &fs::read(release.join("dokuztas.db")).unwrap());
        assert_eq!(api.get("/tournaments").as_array().unwrap().len(), 4);
    }
}

/// A release's further fixtures, which the first release does not have: each name, with pages and words on them.
const FURTHER: [(&str, &[(&str, &str)]); 2] = [
    (
        "district",
        &[
            ("/events/1/schools", "Göl Ortaokulu"),
            ("/events/1/trophies", "Kupa"),
            ("/events/1/print/report", "Süre & sayım"),
            ("/events/1/print/report", "Banu Baş"),
        ],
    ),
    (
        "club",
        &[
            ("/clubs/1/members", "Oya Ün"),
            ("/clubs/1/friendlies", "Efe Su"),
            ("/tournaments/1", "8 October 2026"),
            ("/practice", "off for visitors"),
        ],
    ),
];

#[test]
fn each_later_releases_district_and_club_open_whole() {
    let mut releases: Vec<PathBuf> = fs::read_dir(folder()).unwrap().map(|entry| entry.unwrap().path()).collect();
    releases.retain(|release| !release.ends_with("0.1.0"));
    assert!(!releases.is_empty());
    for (release, (name, pages)) in releases.iter().flat_map(|release| FURTHER.map(|fixture| (release, fixture))) {
        let file = |extension| release.join(name).with_extension(extension);
        let then: Value = serde_json::from_slice(&fs::read(file("json")).unwrap()).unwrap();
        let (_server, api, mut organiser) = started_on(&file("db"), "");
        assert_within(&then, &told(&api, 1), name);
        for (path, words) in pages {
            assert!(organiser.get(path).text("main").contains(words), "{name}: {path}");
        }
        let elsewhere = Server::start();
        Browser::organiser(&elsewhere).upload("/events/import", "file", &fs::read(file("dokuztas")).unwrap());
        assert_within(&then, &told(&Api::of(&elsewhere), 1), name);
    }
}

#[test]
fn the_first_releases_schools_become_records_and_its_counts_reach_paper() {
    let typed =
        "UPDATE players SET school = 'GÖL ORTAOKULU' WHERE id = 2; UPDATE players SET school = 'Göl O.O.' WHERE id = 3";
    let (_server, _, mut organiser) = upgraded(&folder().join("0.1.0"), typed);
    let page = organiser.get("/schools");
    assert_eq!(page.text("tbody :is(th, .number)"), "Göl O.O. | 1 | Göl Ortaokulu | 2");
    assert!(page.text("main .caution").contains("may be one school"));
    let accounts = organiser.get("/tournaments/1/print/pairings?round=1").texts("td.how");
    assert_eq!(accounts[..2], ["Opponent down to two stones · verified", "Draw 5–5"]);
}

#[test]
fn an_event_that_the_first_release_finished_keeps_its_details_and_its_letterhead() {
    let finished = "PRAGMA foreign_keys = on; DELETE FROM tournaments WHERE id IN (1, 4);
        UPDATE players SET school = 'Okul ' || (id % 3), class = '5/' || char(65 + id % 2), gender = 'female';
        UPDATE installation SET school = 'Eski Okul'";
    let (_server, api, mut organiser) = upgraded(&folder().join("0.1.0"), finished);
    let before = rankings(&mut organiser);
    assert!(before[0].contains("Okul 2"), "{before:?}");
    let winner = api.get("/tournaments/2/standings")[0]["player_id"].take();
    api.must("PUT", &format!("/players/{winner}"), &json!({"name": "Ada Ak", "class": "6/A", "school": "Yeni"}));
    set_letterhead(&mut organiser, "/letterhead", "Müdürlük");
    assert_eq!(rankings(&mut organiser), before);
    assert_eq!(organiser.get("/events/1/print/certificates").texts(".issuer")[0], "Eski Okul");
}

#[test]
#[ignore = "writes the fixtures of this version, once, before it is released"]
fn record_this_release() {
    let release = folder().join(env!("CARGO_PKG_VERSION"));
    fs::create_dir(&release).unwrap();
    for ((_server, api, mut organiser), [json, database, event]) in [
        (busy_day(), ["told.json", "dokuztas.db", "event.dokuztas"]),
        (district::after_its_day(), ["district.json", "district.db", "district.dokuztas"]),
        (club::in_its_year(), ["club.json", "club.db", "club.dokuztas"]),
    ] {
        fs::write(release.join(json), told(&api, 1).to_string()).unwrap();
        for (name, path) in [(database, "/backups/now"), (event, "/events/1/export")] {
            fs::write(release.join(name), organiser.fetch("GET", path, &[], b"").into_body()).unwrap();
        }
    }
}
