//! A disk that really is full, and one that really is read-only. `scripts/test-disks` mounts them.

use std::fs;
use std::path::PathBuf;

use serde_json::json;
use tempfile::TempDir;

use crate::backups::{SERVE, run};
use crate::client::{Api, Browser, EIGHT};
use crate::support::{PASSWORD, Server};

fn disk(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("DISKS").expect("run by scripts/test-disks")).join(name)
}

#[test]
#[ignore = "needs a small disk"]
fn a_full_disk_is_named_loses_nothing_and_play_goes_on_once_there_is_room() {
    let mut server = Server::start_in(TempDir::new_in(disk("small")).unwrap(), &[]);
    let (api, mut organiser) = (Api::of(&server), Browser::organiser(&server));
    api.tournament(json!({"format": "double_round_robin"}), &EIGHT);
    let filler = server.folder.path().join("filler");
    assert_eq!(fs::write(&filler, vec![1; 8 << 20]).unwrap_err().kind(), std::io::ErrorKind::StorageFull);

    let (refused, (status, error)) =
        (1..=56).map(|id| (id, api.report(id, json!({"winner": "dark"})))).find(|(_, reply)| reply.0 != 200).unwrap();
    assert_eq!((status, &error["error"]["code"]), (507, &json!("storage")));
    let page = organiser.post(&format!("/matches/{refused}/result"), "version=0&question=count&light=4&dark=6");
    assert!(page.text("main .problem").contains("full"), "{}", page.text("main"));
    assert_eq!(page.attributes("[name=dark]", "value"), ["6"]);
    let mut organiser = Browser::visitor(&server);
    organiser.submit("/login", "Log in", &[("password", PASSWORD)]);
    assert!(organiser.fetch("GET", "/backups/now", &[], b"").body().starts_with(b"SQLite"));
    assert_eq!(api.call("DELETE", "/tournaments/1", &json!({})).0, 507);

    fs::remove_file(filler).unwrap();
    assert_eq!(api.report(refused, json!({"winner": "dark"})).0, 200);
    server.restart();
    let winners = api.column("/tournaments/1/matches", "winner");
    assert_eq!(winners.as_array().unwrap().iter().filter(|&winner| winner == "dark").count(), refused as usize);
}

#[test]
#[ignore = "needs a read-only disk"]
fn a_read_only_folder_is_named() {
    for (words, file) in [(SERVE, "old.db"), (SERVE, "new.db"), (&["token"], "old.db")] {
        let (code, message) = run(words, &disk("read-only").join(file));
        assert!(code == Some(2) && message.contains("may not write"), "{message}");
    }
}
