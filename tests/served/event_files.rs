//! An event on its way to another laptop, and back from deletion.

use serde_json::{Value, json};

use crate::busy_day::{busy_day, told};
use crate::client::{Api, Browser, EIGHT, drawn};
use crate::support::Server;

#[test]
fn an_event_arrives_whole_on_another_laptop_and_can_be_played_on() {
    let (_server, api, mut organiser) = busy_day();
    let file = organiser.fetch("GET", "/events/1/export", &[], b"").into_body();
    let (_other, other_api, mut other) = drawn(json!({"format": "knockout"}), &EIGHT[1..3]);
    assert_eq!(other.upload("/events/import", "file", &file).text("h1"), "İlçe Günü");
    assert_eq!(told(&other_api, 2), told(&api, 1));
    assert_eq!(
        other.get("/tournaments/2/history").texts(".log li")[1..],
        organiser.get("/tournaments/1/history").texts(".log li")
    );
    assert_eq!(
        other_api.get("/players?q=can+er").as_array().unwrap().iter().filter(|each| each["name"] == "Can Er").count(),
        1
    );
    for tournament in ["/tournaments/2", "/tournaments/5"] {
        other_api.play_out(tournament);
    }
}

#[test]
fn a_file_that_is_no_sound_event_is_refused_with_its_cause() {
    let (_server, api, mut organiser) = drawn(json!({"format": "knockout"}), &EIGHT);
    let text = String::from_utf8(organiser.fetch("GET", "/events/1/export", &[], b"").into_body()).unwrap();
    let changed = |pointer, value| {
        let mut file: Value = serde_json::from_str(&text).unwrap();
        *file.pointer_mut(pointer).unwrap() = value;
        file.to_string()
    };
    for (file, cause) in [
        (text.clone(), "here already"),
        ("Ad;Sınıf".to_owned(), "not an event file"),
        (text[..text.len() / 2].to_owned(), "damaged"),
        (changed("/version", json!(6)), "newer version"),
        (changed("/categories/0/entries/0/player", json!(99)), "damaged"),
        (changed("/categories/0/matches/6/pairing/round", json!(1)), "damaged"),
    ] {
        let page = organiser.upload("/events/import", "file", file.as_bytes());
        assert!(
            page.status == 422 && page.text("main .problem").contains(cause),
            "{cause}: {}",
            page.text("main .problem")
        );
    }
    assert_eq!(api.column("/tournaments", "id"), json!([1]));
}

#[test]
fn a_deleted_event_or_category_is_brought_back_as_it_was() {
    let (_server, api, mut organiser) = busy_day();
    let (before, register) = (told(&api, 1), api.get("/players"));
    api.must("DELETE", "/tournaments/4", &Value::Null);
    assert_eq!(organiser.submit("/backups", "Bring back", &[]).path, "/events/1");
    api.must("DELETE", "/events/1", &Value::Null);
    assert_eq!(api.get("/tournaments"), json!([]));
    assert_eq!(organiser.submit("/backups", "Bring back: İlçe Günü", &[]).path, "/events/1");
    assert_eq!((told(&api, 1), api.get("/players")), (before, register));
    assert!(organiser.get("/seasons/1").text("table").contains("Ada Akoğlu"));
    assert!(organiser.submit("/backups", "Delete for good", &[]).texts(".log li").is_empty());
}

#[test]
fn names_that_were_edited_in_the_file_are_tidied_like_typed_ones() {
    let file = include_str!("../fixtures/releases/0.1.0/event.dokuztas").replace("İlçe Günü", r" İlçe\nGünü\u0000");
    let server = Server::start();
    Browser::organiser(&server).upload("/events/import", "file", file.as_bytes());
    assert_eq!(Api::of(&server).get("/events/1")["name"], "İlçe Günü");
}

#[test]
fn an_event_file_may_be_larger_than_a_class_list() {
    let file = include_str!("../fixtures/releases/0.1.0/event.dokuztas").to_owned() + &" ".repeat(14 << 20);
    let server = Server::start();
    assert_eq!(Browser::organiser(&server).upload("/events/import", "file", file.as_bytes()).text("h1"), "İlçe Günü");
}

#[test]
fn a_pupil_who_has_moved_up_is_known_by_school_and_number_and_keeps_the_class_of_the_file() {
    let server = Server::start();
    let (api, mut organiser) = (Api::of(&server), Browser::organiser(&server));
    api.must(
        "POST",
        "/players",
        &json!({"name": "Işıl Gökçınar", "class": "8/A", "number": "4711", "school": "Göl Ortaokulu"}),
    );
    organiser.upload("/events/import", "file", include_bytes!("../fixtures/releases/0.1.0/event.dokuztas"));
    assert_eq!(api.column("/players?q=gokcinar", "class"), json!(["8/A"]));
    let entrant = &api.get("/tournaments/1/entries")[0]["player"];
    assert_eq!((&entrant["id"], &entrant["class"]), (&json!(1), &json!("7/A")));
}
