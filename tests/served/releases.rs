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
    let scratch = TempDir::new().unwrap();
    fs::copy(release.join("dokuztas.db"), scratch.path().join("test.db")).unwrap();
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
    let (release, (_server, api, mut organiser)) = (folder().join(env!("CARGO_PKG_VERSION")), busy_day());
    fs::create_dir(&release).unwrap();
    fs::write(release.join("told.json"), told(&api, 1).to_string()).unwrap();
    for (name, path) in [("dokuztas.db", "/backups/now"), ("event.dokuztas", "/events/1/export")] {
        fs::write(release.join(name), organiser.fetch("GET", path, &[], b"").into_body()).unwrap();
    }
}
