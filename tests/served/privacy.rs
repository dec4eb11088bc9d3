//! Handing out a pupil's data, and erasing it.

use serde_json::{Value, json};

use crate::busy_day::{busy_day, told};
use crate::client::{EIGHT, drawn};

#[test]
fn a_pupil_gets_their_own_data_and_nobody_elses() {
    let (_server, _, mut organiser) = busy_day();
    let text = String::from_utf8(organiser.fetch("GET", "/players/1/data", &[], b"").into_body()).unwrap();
    let data: Value = serde_json::from_str(&text).unwrap();
    assert_eq!((&data["player"]["number"], &data["notes"][0]["remark"]), (&json!("4711"), &json!("Gökçınar konuştu")));
    assert_eq!(data["tournaments"][0]["matches"][0]["reason"], "two_stones");
    assert!(!text.contains("Naz"));
}

#[test]
fn an_erased_pupil_is_nowhere_in_the_files_and_the_standings_hold() {
    let (server, api, mut organiser) = busy_day();
    let copy = api.must("POST", "/tournaments", &json!({"name": "Eski", "format": "knockout"}))["id"].take();
    api.must("POST", &format!("/tournaments/{copy}/entries"), &json!({"player_ids": [1, 2]}));
    api.must("DELETE", &format!("/tournaments/{copy}"), &Value::Null);
    let ranks =
        || ["player_id", "rank", "points", "buchholz"].map(|field| api.column("/tournaments/1/standings", field));
    let is_stored = |text: &str| {
        let bytes =
            ["db", "db-wal"].map(|ending| std::fs::read(server.database().with_extension(ending)).unwrap()).concat();
        bytes.windows(text.len()).any(|window| window == text.as_bytes())
    };
    let before = ranks();
    assert!(is_stored("Gökçınar") && is_stored("Şenn"));

    organiser.submit("/players/1", "Erase the personal data", &[]);
    api.must("DELETE", "/players/27/data", &Value::Null);
    for text in ["Gökçınar", "Çağla"] {
        assert!(!is_stored(text), "{text}");
    }
    assert_eq!(ranks(), before);
    let first = &told(&api, 1)["tournaments"][0]["matches"][0];
    assert_eq!((&first["light"], &first["verified"]), (&json!("Erased player"), &json!(true)));
    assert!(api.get("/players?q=erased").as_array().unwrap().is_empty());
    let file = organiser.fetch("GET", "/events/1/export", &[], b"").into_body();
    api.must("DELETE", "/events/1", &Value::Null);
    assert_eq!(organiser.upload("/events/import", "file", &file).status, 200);
}

#[test]
fn erasing_finds_a_substituted_pupil_and_leaves_the_matches_of_others_alone() {
    for is_deleted in [false, true] {
        let (_server, api, mut organiser) = drawn(json!({"format": "knockout"}), &EIGHT[..4]);
        let kept = json!({"winner": "dark", "game": {"starter": "dark", "moves": "a1 a1", "ended": "board", "kept_because": "okunmuyor"}});
        assert_eq!(api.report(2, kept).0, 200);
        api.must("POST", "/matches/1/incidents", &json!({"kind": "other", "remark": "Ada hasta oldu"}));
        api.must("POST", "/players", &json!({"name": "Yedek Er"}));
        api.must(
            "POST",
            "/tournaments/1/repairs",
            &json!({"repair": "replacement", "player_id": 1, "substitute_id": 5}),
        );
        if is_deleted {
            api.must("DELETE", "/tournaments/1", &Value::Null);
        }
        api.must("DELETE", "/players/1/data", &Value::Null);
        if is_deleted {
            organiser.submit("/backups", "Bring back", &[]);
        }
        let event = told(&api, 1).to_string();
        assert!(!event.contains("Ada") && event.contains("a1 a1") && event.contains("okunmuyor"), "{event}");
    }
}

#[test]
fn a_removed_pupil_goes_with_their_last_deleted_event() {
    let (_server, api, mut organiser) = drawn(json!({"format": "knockout"}), &EIGHT[..2]);
    for path in ["/players/1", "/tournaments/1"] {
        api.must("DELETE", path, &Value::Null);
    }
    assert_eq!(api.get("/players/1/data")["deleted_events"], json!(["Kupa"]));
    organiser.submit("/backups", "Delete for good", &[]);
    assert_eq!(api.call("GET", "/players/1", &Value::Null).0, 404);
}

#[test]
fn a_parent_gets_the_data_on_a_page() {
    let (_server, _, mut organiser) = busy_day();
    let link = organiser.get("/players/1").attributes("a[href$='/data/print']", "href").remove(0);
    let text = organiser.get(&link).text(".sheet");
    for words in ["Işıl Gökçınar", "4711", "Göl Ortaokulu", "İlçe Günü", "Gökçınar konuştu", "Lost"] {
        assert!(text.contains(words), "{words}: {text}");
    }
    assert!(!text.contains("Naz"));
}

#[test]
fn an_erasure_that_a_reader_holds_up_is_not_called_complete() {
    use sqlx::ConnectOptions;
    let (server, api, _) = drawn(json!({"format": "knockout"}), &EIGHT[..2]);
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let options = sqlx::sqlite::SqliteConnectOptions::new().filename(server.database());
    let mut reader = runtime.block_on(options.connect()).unwrap();
    runtime.block_on(sqlx::raw_sql("BEGIN; SELECT * FROM players").execute(&mut reader)).unwrap();
    assert_eq!(api.call("DELETE", "/players/1/data", &Value::Null).0, 202);
    runtime.block_on(sqlx::Connection::close(reader)).unwrap();
    assert_eq!(api.call("DELETE", "/players/2/data", &Value::Null).0, 204);
}
