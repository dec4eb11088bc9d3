use serde_json::json;

use super::workbook::part;
use super::{District, GAZI, GOL};
use crate::client::{Browser, EIGHT, drawn};
use crate::support::Server;

#[test]
fn one_choice_makes_the_six_categories_and_the_form_offers_them() {
    let server = Server::start();
    let mut organiser = Browser::organiser(&server);
    organiser.language = "tr";
    let refused = organiser.submit("/events/new/schools", "Etkinliği oluştur", &[("schools", "Gazi İlkokulu")]);
    assert_eq!((refused.status, refused.text("textarea")), (422, "Gazi İlkokulu".to_owned()));
    organiser.press(&refused, "Etkinliği oluştur", &[("event", "İlçe"), ("deadline", "2031-04-02")]);
    let names = "İlkokul Kızlar | İlkokul Erkekler | Ortaokul Kızlar | Ortaokul Erkekler | Lise Kızlar | Lise Erkekler";
    assert_eq!(organiser.get("/events/1").text(".categories h2"), names);

    let form = organiser.fetch("GET", "/events/1/entry-form.xlsx", &[], b"").into_body();
    let (texts, sheet) = (part(&form, "xl/sharedStrings.xml"), part(&form, "xl/worksheets/sheet1.xml"));
    for words in ["Son başvuru: 2 Nisan 2031", "Lise Kızlar: 9–12. sınıflar", "Sorumlu öğretmen", "imza ve mühür"]
    {
        assert!(texts.contains(words), "{words}");
    }
    for list in ["$A$1:$A$6", "$B$1:$B$1", "Asıl,Yedek", "Evet,Hayır"] {
        assert!(sheet.contains(list), "{list}");
    }
}

#[test]
fn many_files_at_once_go_to_their_categories_and_the_misfits_are_shown() {
    let mut district = District::set_up();
    let gazi = district.form("Gazi O.O.", "Sevgi Ak 0532 111 22 33", &GAZI);
    let own = "Adı Soyadı;Sınıf;Cinsiyet;T.C. Kimlik No\nEce Balcı;5/C;K;12345678901\nSu Doğru;6/C;K;\nEla Koç;7/C;K;\nUlaş Öz;3/A;E;\n";
    let files = [
        ("a.xlsx", &gazi[..]),
        ("gol-ortaokulu (1).csv", own.as_bytes()),
        ("foto.png", include_bytes!("../../fixtures/logo.png")),
    ];
    let preview = district.drops(&files);
    assert_eq!(preview.text(".intake h2"), "Gazi Ortaokulu | Göl Ortaokulu");
    assert!(preview.text("main .problem").starts_with("foto.png: "));
    assert_eq!(preview.text("td .fault"), "Over the limit | Fits no category");
    assert_eq!(district.api.get("/players"), json!([]));

    district.organiser.press(&preview, "Save 2 lists", &[]);
    assert_eq!(district.entrants(1), ["Ada Akçay", "Naz Gizlisoy", "Ece Balcı", "Su Doğru"]);
    assert_eq!(district.entrants(2), ["Can Erol", "Efe Suna"]);
    let answers = [
        "Çamlık Ortaokulu No answer yet",
        "Gazi Ortaokulu Sevgi Ak 2 2 4 1 Complete",
        "Göl Ortaokulu 2 2 Fits no category: 1 Over the limit: 1 No teacher named Consent not stated: 4",
    ];
    assert_eq!(district.answers(), answers);
    assert_eq!(district.organiser.press(&preview, "Save 2 lists", &[]).status, 410);
    let stored = district.organiser.fetch("GET", "/backups/now", &[], b"").into_body();
    assert!(["12345678901", "111 22 33"].iter().all(|number| !String::from_utf8_lossy(&stored).contains(number)));
}

#[test]
fn a_file_that_names_no_school_is_not_saved_until_one_is_chosen() {
    let mut district = District::set_up();
    let preview = district.drops(&[("liste.xlsx", &district.form("", "", &GOL))]);
    assert!(preview.text("main .caution").contains("does not name its school"));
    assert_eq!(district.organiser.press(&preview, "Save 0 lists", &[]).status, 422);
    district.organiser.press(&preview, "Save 0 lists", &[("school", "göl ortaokulu")]);
    assert!(district.answers()[2].starts_with("Göl Ortaokulu 2 2 4"));
}

#[test]
fn a_second_file_replaces_the_first_and_shows_the_differences() {
    let mut district = District::with_two_schools();
    let ada = district.id_of("Ada Akçay");
    district.organiser.post("/events/1/check-in", &format!("category=1&came={ada}"));
    let second =
        [GAZI[0], "Oya,Ünal,7/A,Girl,,Main,Yes", "Can,Erol,6/B,Boy,,Main,No", GAZI[4], "Ulaş,Öz,5/B,Boy,,Reserve,Yes"];
    let preview = district.takes("Gazi Ortaokulu", "", &second);
    assert_eq!(preview.text(".intake .notice"), "Against the earlier list: 1 new, 2 changed, 1 dropped.");
    assert_eq!(
        preview.text("th .flag"),
        "Was: Reserve | Was: 5/B · Boy · Consent to publish: Yes | New | No longer listed, and taken out"
    );
    assert_eq!(district.entrants(1), ["Ada Akçay", "Ece Balcı", "Su Doğru", "Oya Ünal"]);
    assert_eq!(district.api.get("/tournaments/1/entries")[0]["checked_in"], true);
    assert_eq!(district.api.get("/players?q=naz"), json!([]));
    assert_eq!(district.api.get("/players").as_array().unwrap().len(), 9);
    assert!(district.answers()[1].starts_with("Gazi Ortaokulu Sevgi Ak 2 2 4 1"));
    let again = district.takes("Gazi Ortaokulu", "", &second);
    assert_eq!(again.text(".intake .notice"), "It has the same pupils as the earlier list.");
}

#[test]
fn a_second_file_can_be_added_and_an_empty_one_changes_nothing() {
    let mut district = District::set_up();
    district.takes("Gazi Ortaokulu", "", &GAZI[..2]);
    let boys = district.drops(&[("erkekler.xlsx", &district.form("Gazi Ortaokulu", "", &GAZI[3..]))]);
    district.organiser.press(&boys, "Save 1 list", &[("handling", "add")]);
    let empty = district.drops(&[("bos.xlsx", &district.form("Gazi Ortaokulu", "", &[]))]);
    assert_eq!(district.organiser.press(&empty, "Save 0 lists", &[]).status, 422);
    assert_eq!([1, 2].map(|category| district.entrants(category).len()), [2, 2]);
}

#[test]
fn after_the_draw_a_new_file_moves_nobody() {
    let mut district = District::with_two_schools();
    district.api.must("POST", "/tournaments/1/rounds", &json!({}));
    let preview = district.takes("Göl Ortaokulu", "", &[GOL[0], "Ela,Koç,7/C,Girl,,,Yes", GOL[2]]);
    assert!(preview.text("th .flag").contains("stays in the draw") && preview.text("td .fault") == "Not in the draw");
    assert_eq!(district.entrants(1), ["Ada Akçay", "Naz Gizlisoy", "Ece Balcı", "Su Doğru"]);
    assert_eq!(district.entrants(2), ["Can Erol", "Efe Suna", "Ali Fidan"]);
}

#[test]
fn namesakes_of_two_schools_or_two_classes_stay_two_and_next_year_each_is_known_again() {
    let mut district = District::set_up();
    district.takes("Gazi Ortaokulu", "", &["Ada,Ak,5/A,Girl", "Ada,Ak,7/B,Girl"]);
    district.takes("Göl Ortaokulu", "", &["Ada,Ak,5/A,Girl"]);
    assert_eq!(district.entrants(1).len(), 3);
    let preview = district.takes("Göl Ortaokulu", "", &["Ada,Ak,6/A,Girl"]);
    assert!(preview.text("label.check").starts_with("This is not the registered Ada Ak · 5/A"));
    assert_eq!(district.api.column("/players?order=school", "class"), json!(["5/A", "7/B", "6/A"]));
}

#[test]
fn a_higher_limit_places_those_who_wait_and_a_hand_placing_outlasts_a_resent_file() {
    let mut district = District::set_up();
    let pupils = [GOL[0], GOL[1], "Ela,Koç,7/C,Girl", "Ulaş,Öz,4/A,Boy"];
    district.takes("Göl Ortaokulu", "", &pupils);
    district.organiser.submit("/events/1/terms", "Save", &[("limit", "3"), ("limit", "2")]);
    assert_eq!(district.entrants(1), ["Ece Balcı", "Su Doğru", "Ela Koç"]);

    let list = "/events/1/school?school=G%C3%B6l+Ortaokulu";
    let moves = [("to", ""), ("to", ""), ("to", ""), ("to", "2")];
    let refused = district.organiser.submit(list, "Save", &[&moves[..], &[("teacher", "Nur 0532")]].concat());
    assert!(refused.text("main .problem").contains("numbers are not stored") && district.entrants(2).is_empty());
    district.organiser.press(&refused, "Save", &[("teacher", "Nur Ay")]);
    district.takes("Göl Ortaokulu", "", &pupils);
    assert_eq!(district.entrants(2), ["Ulaş Öz"]);

    district.organiser.submit(list, "Yes, delete", &[]);
    assert_eq!((district.api.get("/players"), &*district.answers()[2]), (json!([]), "Göl Ortaokulu No answer yet"));
}

#[test]
fn merged_schools_and_records_and_an_erased_reserve_leave_a_sound_list() {
    let mut district = District::with_two_schools();
    let twin = district.api.must("POST", "/players", &json!({"name": "Naz Gizlisoy"}))["id"].take();
    let kept =
        district.api.must("POST", &format!("/players/{}/merge", district.id_of("Ada Akçay")), &json!({"into": twin}));
    assert_eq!(kept["consent"], true);
    district.api.must("DELETE", &format!("/players/{}/data", district.id_of("Oya Ünal")), &json!({}));
    assert_eq!(district.answers()[1], "Gazi Ortaokulu Sevgi Ak 2 2 4 Complete");
    district.organiser.post("/schools", "school=2&into=1");
    let answers = district.answers();
    assert!(answers.len() == 2 && answers[1].contains("4 4 8 Plays with more than its limit"), "{answers:?}");
}

#[test]
fn a_copy_remembers_the_terms_the_schools_and_the_trophies() {
    let mut district = District::with_two_schools();
    district.organiser.post("/events/1/trophies", "name=Kupa&category=2");
    let link = district.organiser.get("/events/new/schools").attributes("main p > .button", "href").remove(0);
    district.organiser.submit(link.split('#').next().unwrap(), "Make the copy", &[("event", "Seneye")]);
    let terms = district.organiser.get("/events/2/terms");
    assert_eq!(terms.attributes("[name=limit]", "value")[..2], ["2", "2"]);
    assert_eq!(district.organiser.get("/events/2/schools").text(".fault"), ["No answer yet"; 3].join(" | "));
    assert!(district.organiser.get("/events/2/trophies").text(".footnote").starts_with("Middle School Boys."));
}

#[test]
fn a_file_from_an_ordinary_events_page_goes_into_that_event() {
    let (_server, api, mut organiser) = drawn(json!({"format": "swiss"}), &EIGHT);
    api.must("POST", "/events", &json!({"name": "Şenlik"}));
    let link = organiser.get("/events/new?within=2").attributes("form .button", "href").remove(0);
    let chooser = organiser.get(&link).path;
    let plan = organiser.imports(&chooser, "Ad Soyad;Sınıf\nEla Koç;7/A\nUmut Tek;7/B\n");
    assert_eq!(
        (plan.attributes("[name=player][checked]", "value").len(), plan.text("#plan summary")),
        (2, "2 players".to_owned())
    );
    assert_eq!(organiser.press(&plan, "Add to the event", &[]).path, "/events/2");
    assert_eq!(api.get("/events/2")["tournaments"][0]["players"], 2);
}

#[test]
fn a_lone_class_tournament_has_none_of_this() {
    let (_server, _api, mut organiser) = drawn(json!({"format": "swiss"}), &EIGHT);
    let round = organiser.get("/tournaments/1");
    assert_eq!(round.texts(".tabs > a").len(), 5);
    let pages = ["/tournaments/1", "/tournaments/1/print", "/matches/1", "/events/1/settings"];
    assert!(!organiser.get("/players/1").text("#details").contains("consent"));
    for text in pages.map(|path| organiser.get(path).text("main").to_lowercase()) {
        assert!(
            ["objection", "troph", "consent", "badge", "from schools"].iter().all(|word| !text.contains(word)),
            "{text}"
        );
    }
}
