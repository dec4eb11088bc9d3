//! Lists as teachers send them, through the preview.

use serde_json::json;

use crate::client::{Api, Browser};
use crate::commands::run;
use crate::support::{Server, dokuztas};

const MESSAGE: &str = "Merhaba hocam,\n5/A: Ada Ak, Can Er (raporlu)\nEfe Su\nİyi çalışmalar";
const PDF: &[u8] = include_bytes!("../fixtures/class-lists.pdf");

fn start() -> (Server, Api, Browser) {
    let server = Server::start();
    let (api, browser) = (Api::of(&server), Browser::organiser(&server));
    (server, api, browser)
}

#[test]
fn a_message_is_shown_beside_its_reading_and_nothing_is_stored_until_it_is_confirmed() {
    let (_server, api, mut browser) = start();
    let preview = browser.submit("/tournaments/new", "Create and make", &[("name", "Kupa"), ("names", MESSAGE)]);
    assert_eq!(preview.text("h2[role=status]"), "3 players; 2 lines left out; 1 line read in part");
    assert_eq!(preview.texts(".left-out .source span"), ["Merhaba hocam,", "İyi çalışmalar"]);
    assert_eq!(preview.texts(".readings del"), ["raporlu"]);
    assert_eq!([api.get("/players"), api.get("/tournaments")], [json!([]), json!([])]);

    let form = browser.press(&preview, "New tournament", &[]);
    assert_eq!(form.attributes("[name=name]", "value"), ["Kupa"]);
    assert!(form.text("textarea").contains("Ada Ak, Can Er"));

    let corrected = browser.press(&preview, "Read the corrected", &[("pasted", &format!("{MESSAGE}\nNaz Ay 6/B"))]);
    assert_eq!(browser.press(&corrected, "Create and make", &[]).path, "/tournaments/1");
    assert_eq!(api.column("/players", "class"), json!(["5/A", "5/A", "5/A", "6/B"]));
    assert_eq!(api.column("/tournaments/1/matches", "state"), json!(["open", "open", "waiting", "waiting"]));
    browser.press(&corrected, "Create and make", &[]);
    assert_eq!(api.column("/tournaments", "name"), json!(["Kupa"]));
}

#[test]
fn a_draw_that_cannot_be_made_leaves_no_tournament_and_no_player() {
    let (_server, api, mut browser) = start();
    let choice = browser.submit("/tournaments/new", "Take the players from a file", &[]);
    let preview = browser.upload(&choice.path, "file", b"Ada Ak 5/A");
    assert!(browser.press(&preview, "Create and make", &[]).text(".problem").contains("at least two players"));
    assert_eq!([api.get("/players"), api.get("/tournaments")], [json!([]), json!([])]);
}

#[test]
fn players_ticked_beside_a_paste_wait_for_its_preview() {
    let (_server, api, mut browser) = start();
    api.must("POST", "/players", &json!({"name": "Oya Dal"}));
    api.must("POST", "/tournaments", &json!({"name": "Kupa", "format": "knockout"}));
    let preview = browser.post("/tournaments/1/entries", "player=1&names=Ada+Ak+5/A");
    assert_eq!(api.get("/tournaments/1")["players"], 0);
    browser.press(&preview, "Import the ticked", &[]);
    assert_eq!(api.get("/tournaments/1")["players"], 2);
}

#[test]
fn a_namesake_from_another_school_is_asked_about_and_never_merged_by_default() {
    let (_server, api, mut browser) = start();
    browser.imports("/players/files", "5/A\nAda Ak\nCan Er");
    let preview = browser.upload("/players/files", "file", "Dağ İlkokulu\n5/A: Ada Ak, Efe Su, Naz Ay".as_bytes());
    assert_eq!(preview.texts("[name=identity] [selected]"), ["Choose…"]);
    let refused = browser.press(&preview, "Import the ticked", &[]);
    assert_eq!((refused.status, api.column("/players", "school")), (422, json!([null, null])));
    let answered = browser.press(&refused, "Another person", &[]);
    browser.press(&answered, "Import the ticked", &[]);
    assert_eq!(api.column("/players?q=ada", "school"), json!([null, "Dağ İlkokulu"]));
}

#[test]
fn known_names_are_doubtful_under_a_new_school_or_in_another_class() {
    let (_server, api, mut browser) = start();
    browser.imports("/players/files", "5/A\nAda Ak\nCan Er");
    for (list, questions) in [
        ("Dağ İlkokulu\nAda Ak\nCan Er", 2),
        ("6/A\nAda Ak\nCan Er", 2),
        ("Ada Ak\nCan Er", 0),
        ("Ada Ak 6/B\nAda Ak 5/A\nCan Er 5/A", 0),
    ] {
        let chosen = browser.upload("/players/files", "file", list.as_bytes()).texts("[name=identity] [selected]");
        assert_eq!(chosen.iter().filter(|words| *words == "Choose…").count(), questions, "{list}");
    }
    let next_year = browser.upload("/players/files", "file", b"6/A\nAda Ak\nCan Er");
    let answered = browser.press(&next_year, "All are the registered", &[]);
    browser.press(&answered, "Import the ticked", &[]);
    assert_eq!(api.column("/players", "class"), json!(["6/A", "6/A"]));
}

#[test]
fn rows_that_a_typed_school_would_update_come_ticked() {
    let (_server, api, mut browser) = start();
    let list = "5/A\nAda Ak\nCan Er";
    browser.imports("/players/files", list);
    let again = browser.upload("/players/files", "file", list.as_bytes());
    let with_school = browser.press(&again, "Read it again", &[("school", "Göl Ortaokulu")]);
    browser.press(&with_school, "Import the ticked", &[]);
    assert_eq!(api.column("/players", "school"), json!(["Göl Ortaokulu", "Göl Ortaokulu"]));
}

#[test]
fn an_export_with_a_note_in_a_name_imports_as_nothing_new() {
    let (_server, api, mut browser) = start();
    api.must("POST", "/players", &json!({"name": "Ada Ak (büyük)", "class": "5/A"}));
    let export = browser.fetch("GET", "/players/export", &[], b"");
    assert!(browser.upload("/players/files", "file", export.body()).text(".notice").contains("nothing to import"));
}

#[test]
fn a_pdf_gives_its_pupils_with_the_school_of_its_title() {
    let (_server, api, mut browser) = start();
    let preview = browser.upload("/players/files", "file", PDF);
    browser.press(&preview, "Import the ticked", &[]);
    let names = ["Ada Akçay", "Çağla Su Çetin", "Işıl Ilgaz", "İlker İnan", "Muhammed Abdurrahman Büyükçavuşoğlu"];
    assert_eq!(api.column("/players", "name"), json!(names));
    assert_eq!(api.column("/players", "class"), json!(["6/A", "6/İ", "6/A", "6/İ", "6/A"]));
    assert_eq!(api.column("/players", "school"), json!(vec!["23 Nisan Ortaokulu"; 5]));
}

/// Makes a PDF of one page, with these commands for it and for the form `X` that it may draw.
fn pdf(content: &str, form: &str) -> Vec<u8> {
    let stream = |keys: &str, text: &str| format!("<< {keys} /Length {} >>\nstream\n{text}\nendstream", text.len());
    let objects = [
        "<< /Type /Catalog /Pages 2 0 R >>".to_owned(),
        "<< /Type /Pages /Kids [3 0 R] /Count 1 /MediaBox [0 0 595 842] >>".to_owned(),
        "<< /Type /Page /Parent 2 0 R /Contents 4 0 R /Resources << /XObject << /X 5 0 R >> >> >>".to_owned(),
        stream("", content),
        stream("/Subtype /Form", form),
    ];
    let mut file = "%PDF-1.4\n".to_owned();
    let mut index = "xref\n0 6\n0000000000 65535 f \n".to_owned();
    for (number, object) in (1..).zip(objects) {
        index.extend([format!("{:010} 00000 n \n", file.len())]);
        file.extend([format!("{number} 0 obj\n{object}\nendobj\n")]);
    }
    format!("{file}{index}trailer\n<< /Size 6 /Root 1 0 R >>\nstartxref\n{}\n%%EOF", file.len()).into_bytes()
}

#[test]
fn a_pdf_that_is_a_picture_or_brings_its_reader_down_gets_a_message() {
    let (_server, _, mut browser) = start();
    let draws_itself = pdf("/X Do", "/X Do");
    let has_no_font = pdf("BT (Ada) Tj ET", "");
    for (bytes, message) in [
        (&pdf("/X Do", "0 0 9 9 re f")[..], "This is a picture"),
        (&draws_itself, "The file is damaged"),
        (&has_no_font, "The file is damaged"),
        (&PDF[..PDF.len() / 2], "The file is damaged"),
    ] {
        let page = browser.upload("/players/files", "file", bytes);
        assert!(page.status == 422 && page.text("main .problem").starts_with(message), "{}", page.text("main"));
        let (code, out, err) = run(dokuztas().args(["roster", "-"]), bytes);
        assert!(code == 2 && out.is_empty() && err.contains(message), "{err}");
    }
}

#[test]
fn the_command_says_what_it_left_out() {
    let (code, out, err) = run(dokuztas().args(["roster", "-"]), MESSAGE.as_bytes());
    assert_eq!((code, out.lines().count()), (0, 3));
    assert_eq!(err, "row 1: left out: Merhaba hocam,\nrow 2: left out: raporlu\nrow 4: left out: İyi çalışmalar\n");
}

#[test]
fn an_imported_trf_file_keeps_its_absentee_out_and_its_forbidden_pair_apart_on_any_laptop() {
    let (_server, _, mut browser) = start();
    let line = |(number, name): (u32, &str)| format!("001 {number:>4} w    {name}\n");
    let lines: String = (1..).zip(["Ak,Işıl", "Er,Ada", "Su,Naz", "Ay,Oya", "Öz,Ece"]).map(line).collect();
    browser.upload("/tournaments/trf", "file", format!("012 Kupa\nXXR 2\nXXZ 5\nXXP 1 3\n{lines}").as_bytes());
    assert!(browser.get("/tournaments/1/entries").text("main").contains("Işıl Ak, Naz Su"));
    let event = browser.fetch("GET", "/events/1/export", &[], b"");

    let (_other, api, mut browser) = start();
    browser.upload("/events/import", "file", event.body());
    api.must("POST", "/tournaments/1/rounds", &json!({}));
    let seats = ["light", "dark"].map(|side| api.column("/tournaments/1/matches", side));
    assert_eq!(seats, [json!([1, 3]), json!([4, 2])]);
    let ascii =
        String::from_utf8(browser.fetch("GET", "/tournaments/1/tournament.trf?ascii=true", &[], b"").into_body())
            .unwrap();
    assert!(ascii.contains("001    1 w    Isil Ak") && ascii.ends_with("XXP    1    3\r\n"), "{ascii}");
}
