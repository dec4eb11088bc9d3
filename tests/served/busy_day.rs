//! An event that has some of everything that is stored, and what can be read back of it.

use serde_json::{Value, json};

use crate::client::{Api, Browser, EIGHT};
use crate::support::{Server, won_game};

pub fn busy_day() -> (Server, Api, Browser) {
    let server = Server::start();
    let (api, mut organiser) = (Api::of(&server), Browser::organiser(&server));
    api.must(
        "POST",
        "/events",
        &json!({"name": "İlçe Günü", "date": "2026-04-23", "venue": "Spor salonu", "tables": 20}),
    );
    let formats = [
        json!({"format": "swiss", "rounds": 3, "draws": true, "variant": "nine"}),
        json!({"format": "knockout", "best_of": 3, "best_of_from": 2}),
        json!({"format": "groups", "groups": 2, "variant": "twelve"}),
        json!({"format": "double_knockout"}),
    ];
    for (mut setup, nth) in formats.into_iter().zip(1..) {
        setup["event_id"] = json!(1);
        let names = EIGHT.map(|name| format!("{name}{}", ["", "oğlu", "gil", "soy"][nth - 1]));
        api.tournament(setup, &names.each_ref().map(String::as_str)[..5 + nth % 4]);
    }
    api.must("PUT", "/players/1", &json!({"name": "Işıl Gökçınar", "class": "7/A", "number": "4711", "gender": "female", "school": "Göl Ortaokulu"}));
    api.must("POST", "/matches/1/starter", &json!({"side": "dark"}));
    let moves = format!("[Black \"Işıl Gökçınar\"]\n{}", won_game());
    assert_eq!(api.report(1, json!({"game": {"starter": "dark", "moves": moves, "ended": "board"}})).0, 200);
    assert_eq!(api.report(2, json!({"game": {"ended": "time", "stones": {"light": 5, "dark": 5}}})).0, 200);
    api.must(
        "POST",
        "/matches/1/incidents",
        &json!({"kind": "warning", "about": "light", "remark": "Gökçınar konuştu"}),
    );
    api.play_round("/tournaments/1");
    api.must("PUT", "/tournaments/1/entries/3/presence", &json!({"presence": "excused", "round": 2, "points": 0.5}));
    api.must("POST", "/tournaments/1/rounds", &json!({}));
    api.must("POST", "/tournaments/1/repairs", &json!({"repair": "departure", "player_id": 4}));
    api.play_out("/tournaments/2");
    api.play_out("/tournaments/3");
    api.play_round("/tournaments/4");

    let open = api.get("/tournaments/4/matches");
    let mut open =
        open.as_array().unwrap().iter().filter(|each| each["state"] == "open").map(|each| each["id"].to_string());
    let board = organiser.invites(1, "Selin").opens_board(open.next().unwrap().parse().unwrap());
    organiser.submit(&board, "Start", &[]);
    organiser.submit(&board, "point-d2", &[]);
    let slip = organiser.slips(1).pop().unwrap();
    Browser::visitor(&server).submit(&slip, "Send to", &[("winner", "dark")]);
    let preview =
        organiser.upload("/players/files", "file", "Ad Soyad;Sınıf\nÇağla Şen;6/B\nÇağla Şenn;6/B".as_bytes());
    organiser.press(&preview, "Import the ticked", &[]);
    api.must("POST", "/players/28/merge", &json!({"into": 27}));
    assert_eq!(organiser.post("/seasons/new", "name=2026&measure=points&event=1").status, 200);
    let deleted = api.tournament(json!({"format": "round_robin"}), &["Deniz Su", "Mert Can"]);
    api.must("DELETE", &deleted, &Value::Null);
    (server, api, organiser)
}

/// All that the API tells of an event, with names in place of the ids that another database would give anew.
pub fn told(api: &Api, event: u32) -> Value {
    let mut event = api.get(&format!("/events/{event}"));
    for category in event["tournaments"].as_array_mut().unwrap() {
        let path = format!("/tournaments/{}", category["id"]);
        let whole = |each: &Value| {
            let mut whole = api.get(&format!("/matches/{}", each["id"]));
            whole["incidents"] = api.get(&format!("/matches/{}/incidents", each["id"]));
            for side in ["light", "dark"].into_iter().filter(|&side| !each[side].is_null()) {
                whole[side] = api.get(&format!("/players/{}", each[side]))["name"].take();
            }
            whole
        };
        category["matches"] = api.get(&format!("{path}/matches")).as_array().unwrap().iter().map(whole).collect();
        category["entries"] = api.get(&format!("{path}/entries"));
        category["standings"] = api.get(&format!("{path}/standings"));
    }
    without_ids(&mut event);
    event
}

fn without_ids(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(without_ids),
        Value::Object(fields) => {
            fields.retain(|key, _| !["id", "version"].contains(&key.as_str()) && !key.ends_with("_id"));
            fields.values_mut().for_each(without_ids);
        }
        _ => {}
    }
}
