use serde_json::json;

use super::District;
use super::workbook::part;
use crate::client::{Browser, EIGHT, drawn};

#[test]
fn a_trophy_has_its_ranking_its_slide_and_its_certificates() {
    let mut district = District::played();
    assert_eq!(district.organiser.submit("/events/1/trophies", "Add the trophy", &[("name", "Boş")]).status, 422);
    let trophy = [("name", "Kızlar Kupası"), ("category", "1"), ("measure", "points"), ("places", "1")];
    district.organiser.submit("/events/1/trophies", "Add the trophy", &trophy);
    let mut visitor = Browser::visitor(&district.server);
    let rows = ["1Gazi Ortaokulu5Ada A. (3), N. G. (2)", "2Göl Ortaokulu1Ece B. (1), Su D. (0)"];
    let shown = visitor.get("/events/1/trophies").texts(".listing tbody tr");
    assert_eq!(shown.iter().map(|row| row.replace(' ', "")).collect::<Vec<_>>(), rows.map(|row| row.replace(' ', "")));
    assert!(
        visitor.get("/events/1/projector").texts(".slide").last().unwrap().starts_with("Kızlar Kupası Final standings")
    );
    let certificates = district.organiser.get("/events/1/print/trophies");
    assert_eq!(
        (certificates.text(".recipient"), certificates.text(".wording strong")),
        ("Gazi Ortaokulu".to_owned(), "İlçe Kupası · Kızlar Kupası".to_owned())
    );

    district.api.must("POST", "/matches/1/undo", &json!({"version": 1}));
    assert_eq!(district.organiser.get("/events/1/print/trophies").texts(".certificate").len(), 0);
    district.organiser.submit("/events/1/trophies", "Delete the trophy", &[]);
    assert!(!visitor.get("/events/1").text(".tabs").contains("Trophies"));
}

/// Finishes an event that has something for each part of the report.
pub(super) fn reported() -> District {
    let mut district = District::played();
    let organiser = &mut district.organiser;
    organiser.invites(1, "Hakan Hakem");
    organiser.post("/events/1/trophies", "name=Kupa&category=1&category=2");
    organiser.submit("/matches/1", "Save the objection", &[("text", "Süre & sayım")]);
    organiser.submit("/events/1", "Reject", &[("reason", "Sayım doğru")]);
    organiser.submit("/events/1/onward?places=1", "Send the ticked", &[("event", "İl Finali")]);
    let details = [
        ("authorities", "T.C.\nGölköy Kaymakamlığı"),
        ("places", "2"),
        ("official", "Hakan Hakem"),
        ("office", ""),
        ("official", "Banu Baş"),
        ("office", "Chief arbiter"),
    ];
    organiser.submit("/events/1/report", "Save", &details);
    district
}

#[test]
fn the_report_has_every_part_and_word_gets_the_same() {
    let mut district = reported();
    let report = district.report();
    let headings =
        "1. Officials | 2. Participation | 3. Top places | 4. Trophies | 5. Objections | 6. Sent on to the next event";
    assert_eq!(report.text(".report h2"), headings);
    assert_eq!(report.text(".letterhead"), "T.C. | Gölköy Kaymakamlığı");
    assert!(
        report.text("h1 + p").ends_with("8 pupils from 2 schools took part in 2 categories, and played 12 matches.")
    );
    assert_eq!(
        report.texts(".totals td"),
        [
            "Gazi Ortaokulu",
            "Sevgi Ak",
            "2",
            "2",
            "4",
            "Göl Ortaokulu",
            "Nur Ay, Ali Er",
            "2",
            "2",
            "4",
            "Total",
            "",
            "4",
            "4",
            "8"
        ]
    );
    assert_eq!(
        report.text("table:nth-of-type(3) td"),
        "1 | Ada Akçay | 5/A | Gazi Ortaokulu | 3 | 2 | Naz Gizlisoy | 6/A | Gazi Ortaokulu | 2"
    );
    assert_eq!(report.text("table:last-of-type td:nth-child(2)"), "Ada Akçay | Can Erol");
    assert!(report.text(".signers").starts_with("Banu BaşChief arbiter"));

    let word = district.organiser.fetch("GET", "/events/1/report.docx", &[], b"").into_body();
    let document = part(&word, "word/document.xml");
    let mut reader = quick_xml::Reader::from_str(&document);
    while reader.read_event().unwrap() != quick_xml::events::Event::Eof {}
    for text in report.texts(".report :is(h2, h3, td, .letterhead)") {
        assert!(document.contains(&format!("<w:t>{}</w:t>", text.replace('&', "&#38;"))), "{text}");
    }
}

#[test]
fn the_report_counts_only_those_who_came_and_stays_as_it_was() {
    let mut district = District::with_two_schools();
    district.api.must("POST", "/tournaments/1/rounds", &json!({}));
    let leaver = json!({"repair": "departure", "player_id": district.id_of("Su Doğru").parse::<u32>().unwrap()});
    district.api.must("POST", "/tournaments/1/repairs", &leaver);
    // The first result of the round forfeits the leaver's match.
    let su = district.id_of("Su Doğru").parse::<u64>().unwrap();
    let matches = district.api.get("/tournaments/1/matches");
    let others = matches.as_array().unwrap().iter().find(|each| each["light"] != su && each["dark"] != su).unwrap();
    assert_eq!(
        district.api.report(serde_json::from_value(others["id"].clone()).unwrap(), json!({"winner": "light"})).0,
        200
    );
    district.api.play_out("/tournaments/1");
    assert_eq!(district.report().text(".totals tr:last-child td"), "Total |  | 3 | 0 | 3");

    let mut district = reported();
    let before = district.report().text("main");
    let moved = json!({"name": "Ada Akçay", "class": "9/A", "school": "Fen Lisesi"});
    district.api.must("PUT", &format!("/players/{}", district.id_of("Ada Akçay")), &moved);
    district.organiser.submit("/events/1/arbiters", "Revoke all access", &[]);
    assert_eq!(district.report().text("main"), before);
}

#[test]
fn an_event_file_carries_the_lists_the_consent_and_all_that_the_report_says() {
    let mut district = reported();
    let file = district.organiser.fetch("GET", "/events/1/export", &[], b"").into_body();
    let (other_server, other_api, mut other) = drawn(json!({"format": "knockout"}), &EIGHT);
    // This laptop knows the pupil already, and not that her parent has refused.
    other_api.must(
        "POST",
        "/players",
        &json!({"name": "Naz Gizlisoy", "class": "6/A", "gender": "female", "school": "Gazi Ortaokulu"}),
    );
    other.upload("/events/import", "file", &file);
    for page in ["print/report", "schools", "trophies", "print/school-lists", "terms"] {
        assert_eq!(
            other.get(&format!("/events/2/{page}")).text("main"),
            district.organiser.get(&format!("/events/1/{page}")).text("main")
        );
    }
    assert!(Browser::visitor(&other_server).get("/tournaments/2/standings").text("main").contains("N. G."));
}
