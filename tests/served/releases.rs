//! The database and the event file of each release, which every later version must open whole.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::TempDir;

use crate::busy_day::{busy_day, told};
use crate::client::{Api, Browser};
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

#[test]
fn what_each_release_wrote_opens_whole() {
    let releases: Vec<PathBuf> = fs::read_dir(folder()).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!releases.is_empty());
    for release in releases {
        let (then, scratch): (Value, _) =
            (serde_json::from_slice(&fs::read(release.join("told.json")).unwrap()).unwrap(), TempDir::new().unwrap());
        fs::copy(release.join("dokuztas.db"), scratch.path().join("test.db")).unwrap();
        let server = Server::start_in(scratch, &[]);
        let (api, mut organiser) = (Api::of(&server), Browser::visitor(&server));
        assert_within(&then, &told(&api, 1), "database");
        organiser.submit("/login", "Log in", &[("password", PASSWORD)]);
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
#[ignore = "writes the fixtures of this version, once, before it is released"]
fn record_this_release() {
    let (release, (_server, api, mut organiser)) = (folder().join(env!("CARGO_PKG_VERSION")), busy_day());
    fs::create_dir(&release).unwrap();
    fs::write(release.join("told.json"), told(&api, 1).to_string()).unwrap();
    for (name, path) in [("dokuztas.db", "/backups/now"), ("event.dokuztas", "/events/1/export")] {
        fs::write(release.join(name), organiser.fetch("GET", path, &[], b"").into_body()).unwrap();
    }
}
