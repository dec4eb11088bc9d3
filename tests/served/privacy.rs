//! Handing out a pupil's data, and erasing it.

use serde_json::{Value, json};

use crate::busy_day::{busy_day, told};

#[test]
fn a_pupil_gets_their_own_data_and_nobody_elses() {
    let (_server, _, mut organiser) = busy_day();
    let text = String::from_utf8(organiser.fetch("GET", "/players/1/data", &[], b"").into_body()).unwrap();
    let data: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(
        (&data["player"]["number"], &data["tournaments"][0]["notes"][0]["remark"]),
        (&json!("4711"), &json!("Gökçınar konuştu"))
    );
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
    for text in ["Gökçınar", "Göl Orta", "Çağla"] {
        assert!(!is_stored(text), "{text}");
    }
    assert_eq!(ranks(), before);
    let first = &told(&api, 1)["tournaments"][0]["matches"][0];
    assert_eq!((&first["light"], &first["verified"]), (&json!("Erased player"), &json!(true)));
    assert!(api.get("/players?q=erased").as_array().unwrap().is_empty());
    let file = organiser.fetch("GET", "/events/1/export", &[], b"").into_body();
    assert_eq!(organiser.upload("/events/import", "file", &file).status, 200);
}
