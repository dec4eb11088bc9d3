//! Surnames that visitors may not read, and players who would look the same.

use serde_json::json;

use crate::client::{Api, Browser, drawn};
use crate::support::Server;

fn as_a_visitor(api: &Api) -> serde_json::Value {
    let players = Api { token: None, ..api.clone() }.column("/tournaments/1/entries", "player");
    players.as_array().unwrap().iter().map(|player| player["name"].clone()).collect()
}

#[test]
fn a_lists_heading_says_which_word_is_the_surname() {
    for (list, short) in [
        ("Soyadı Adı;Sınıf\nYılmaz Ayşe Nur;5/A\nKaya Can;5/A", ["Ayşe Nur Y.", "Can K."]),
        ("Soyadı Adı;Sınıf\nYurdakul ALİ;5/A\nGÖKMEN ERDEM Oya;5/A", ["Ali Y.", "Oya G. E."]),
        ("Adı;Soyadı\nAyşe Nur;Yılmaz\nCan;Gökmen Kaya", ["Ayşe Nur Y.", "Can G. K."]),
        ("Adı Soyadı;Sınıf\nYILMAZ Ayşe;5/A\nOya Gökmen Erdem;5/A", ["Ayşe Y.", "Oya G. E."]),
    ] {
        let server = Server::start();
        let (api, mut browser) = (Api::of(&server), Browser::organiser(&server));
        api.must("POST", "/tournaments", &json!({"name": "Kupa", "format": "knockout"}));
        browser.imports("/tournaments/1/files/players", list);
        assert_eq!(as_a_visitor(&api), json!(short));
    }
}

#[test]
fn a_surname_is_corrected_on_the_players_page() {
    let (_server, api, mut browser) = drawn(json!({"format": "knockout"}), &["Yılmaz Ayşe", "Can Er"]);
    assert!(browser.submit("/players/1", "Save", &[("surname", "Kaya")]).text("main .problem").contains("words of"));
    browser.submit("/players/1", "Save", &[("surname", "Yılmaz")]);
    assert!(browser.get("/players/1").text("main").contains("Visitors see “Ayşe Y.”"));
    assert_eq!(as_a_visitor(&api), json!(["Ayşe Y.", "Can E."]));
}

#[test]
fn players_who_look_the_same_are_told_apart_and_a_visitor_sees_no_number() {
    let (server, api, mut organiser) = drawn(json!({"format": "knockout"}), &["Zeynep Kaya", "Zeynep Koç"]);
    let mut visitor = Browser::visitor(&server);
    let slip = organiser.slips(1).remove(0);
    let public = ["/tournaments/1/bracket", "/events/1/projector", "/tournaments/1/print/slips", &slip];
    for (classes, told) in [(["7/A", "7/B"], ["7/A", "7/B"]), (["7/A", "7/A"], ["#1", "#2"])] {
        for (id, (name, class)) in (1..).zip(["Zeynep Kaya", "Zeynep Koç"].into_iter().zip(classes)) {
            api.must(
                "PUT",
                &format!("/players/{id}"),
                &json!({"name": name, "class": class, "number": format!("471{id}")}),
            );
        }
        for (path, text) in public.map(|path| (path, visitor.get(path).text("body"))) {
            assert!(told.iter().all(|mark| text.contains(mark)) && !text.contains("471"), "{path}: {text}");
        }
    }
    api.must("PUT", "/players/2", &json!({"name": "Zeynep Kaya", "class": "7/A", "number": "4712"}));
    let buttons = organiser.get("/matches/1").texts("button.side");
    assert_eq!(buttons[..2], ["Zeynep Kaya (7/A · No 4711)", "Zeynep Kaya (7/A · No 4712)"]);
    let preview =
        organiser.upload("/tournaments/1/files/results", "file", b"Round;Table;Winner\n1;1;dark").text("tbody");
    assert!(preview.contains("Zeynep Kaya (7/A · No 4711) – Zeynep Kaya (7/A · No 4712)"), "{preview}");
    api.play_out("/tournaments/1");
    let onward = organiser.get("/events/1/onward").text("main");
    assert_eq!(["No 4711", "No 4712"].map(|mark| onward.matches(mark).count()), [1, 1], "{onward}");
    let season = organiser.post("/seasons/new", "name=2026&measure=points&event=1").text("tbody th");
    assert!(season.contains("No 4711") && season.contains("No 4712"), "{season}");
}

#[test]
fn a_column_of_surnames_overrules_an_earlier_guess() {
    let (_server, api, mut browser) = drawn(json!({"format": "knockout"}), &["Ayşe Gizlisoy", "Can Er"]);
    api.must("PUT", "/players/1", &json!({"name": "Ayşe Gizlisoy", "surname": "Ayşe"}));
    browser.imports("/players/files", "Adı;Soyadı\nAyşe;Gizlisoy\nCan;Er");
    assert_eq!(as_a_visitor(&api), json!(["Ayşe G.", "Can E."]));
}

#[test]
fn a_name_that_is_typed_back_after_an_erasure_is_shortened_like_any_other() {
    let (_server, api, _) = drawn(json!({"format": "knockout"}), &["Elif Karabulut", "Can Er"]);
    api.must("DELETE", "/players/1/data", &json!({}));
    api.must("PUT", "/players/1", &json!({"name": "Elif Karabulut"}));
    assert_eq!((as_a_visitor(&api), api.column("/players", "id")), (json!(["Elif K.", "Can E."]), json!([2, 1])));
}
