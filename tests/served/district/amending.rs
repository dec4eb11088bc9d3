//! What the organiser changes on a school's list, and how that fares when the school sends another file.

use serde_json::json;

use super::{District, GAZI, GOL};
use crate::client::{Api, Browser};
use crate::support::Server;

const GAZIS_LIST: &str = "/events/1/school?school=Gazi+Ortaokulu";

impl District {
    /// Chooses where Gazi's pupils go, in the order of its page.
    fn moves(&mut self, to: [&str; 5]) {
        let saved = self.organiser.submit(GAZIS_LIST, "Save", &to.map(|to| ("to", to)));
        assert_eq!(saved.text("main .notice"), "Saved.");
    }

    fn corrects(&mut self, name: &str, typed: &[(&str, &str)]) {
        let page = format!("/players/{}", self.id_of(name));
        assert_eq!(self.organiser.submit(&page, "Save", typed).status, 200);
    }

    fn draws_without_gol(&mut self) {
        self.organiser.post("/events/1/check-in", "school_came=Gazi+Ortaokulu");
        self.organiser.submit("/events/1/check-in", "Draw all categories", &[]);
    }
}

#[test]
fn changes_made_on_the_telephone_outlast_a_file_that_asks_nothing_new_of_those_pupils() {
    let mut district = District::set_up();
    district.takes("Gazi Ortaokulu", "", &GAZI);
    district.moves(["reserve", "2", "out", "", "1"]);
    district.organiser.submit(GAZIS_LIST, "Save", &[("name", "Ela Koç"), ("class", "7b"), ("gender", "female")]);
    district.corrects("Efe Suna", &[("class", "7/B")]);
    let before = [1, 2].map(|category| district.entrants(category));
    assert_eq!(before, [["Oya Ünal", "Ela Koç"], ["Efe Suna", "Naz Gizlisoy"]]);

    let preview = district.takes("Gazi Ortaokulu", "", &GAZI);
    assert_eq!(preview.text(".intake .notice"), "It has the same pupils as the earlier list.");
    assert_eq!([1, 2].map(|category| district.entrants(category)), before);
    assert!(district.answers()[1].contains("Outside the category's grades or gender: 1"));

    district.takes("Gazi Ortaokulu", "", &[GAZI[0], "Naz,Gizlisoy,6/A,Girl,,Reserve,No", GAZI[2], GAZI[3], GAZI[4]]);
    assert_eq!(district.entrants(2), ["Efe Suna"]);
}

#[test]
fn a_school_that_only_telephones_gets_its_list_typed_with_a_namesake_in_it() {
    let mut district = District::set_up();
    for class in ["5/A", "7/C", "5/A"] {
        district.organiser.submit(GAZIS_LIST, "Save", &[("name", "Ali Kaya"), ("class", class), ("gender", "male")]);
    }
    assert_eq!(district.entrants(2), ["Ali Kaya"; 2]);
    assert_eq!(district.organiser.submit(GAZIS_LIST, "Save", &[("class", "5/A")]).status, 422);
}

#[test]
fn a_corrected_gender_places_the_pupil() {
    let mut district = District::set_up();
    district.takes("Gazi Ortaokulu", "", &[GAZI[0], "Deniz,Ak,5/A"]);
    district.corrects("Deniz Ak", &[("gender", "female")]);
    assert_eq!(district.entrants(1), ["Ada Akçay", "Deniz Ak"]);
}

#[test]
fn a_mended_surname_is_the_same_pupil_also_after_the_draw_and_a_twin_is_not() {
    let mut district = District::set_up();
    district.takes("Gazi Ortaokulu", "", &["Zeynep,Yıldız,5/A,Girl", "Ece,Balcı,6/A,Girl"]);
    district.api.must("POST", "/tournaments/1/rounds", &json!({}));
    let preview = district.takes("Gazi Ortaokulu", "", &["Zeynep,Yıldırım,5/A,Girl", "Eda,Balcı,6/A,Girl"]);
    assert!(preview.text("label.check").starts_with("This is not the registered Zeynep Yıldız"));
    assert_eq!(district.entrants(1), ["Zeynep Yıldırım", "Ece Balcı"]);
}

#[test]
fn of_two_registered_namesakes_the_one_a_grade_below_is_meant() {
    let mut district = District::set_up();
    for class in ["5/A", "7/C"] {
        district.api.must("POST", "/players", &json!({"name": "Ali Kaya", "class": class, "school": "Gazi Ortaokulu"}));
    }
    district.takes("Gazi Ortaokulu", "", &["Ali,Kaya,8/C,Boy"]);
    assert_eq!([1, 2].map(|id| district.api.get(&format!("/players/{id}"))["class"].take()), ["5/A", "8/C"]);
}

#[test]
fn pupils_whom_two_spellings_of_a_school_both_list_are_pointed_out() {
    let mut district = District::set_up();
    district.takes("Gazi Ortaokulu", "", &GAZI[..1]);
    district.takes("Göl Ortaokulu", "", &GAZI[..1]);
    district.organiser.post("/schools", "school=2&into=1");
    assert!(district.answers()[1].contains("Listed twice: 1"));
}

#[test]
fn a_late_school_is_awaited_again_once_the_draw_is_taken_back() {
    let mut district = District::with_two_schools();
    district.draws_without_gol();
    assert!(district.answers()[2].contains("Did not come: 4"));
    district.api.must("DELETE", "/tournaments/1/rounds", &json!({}));
    assert_eq!(district.entrants(1), ["Ada Akçay", "Naz Gizlisoy", "Ece Balcı", "Su Doğru"]);
    assert!(district.answers()[2].contains("Did not come: 2"));
}

#[test]
fn a_pupil_whom_no_opponent_came_for_is_counted_named_honoured_and_can_be_sent_on() {
    let mut district = District::set_up();
    district.takes("Gazi Ortaokulu", "", &[GAZI[0], GAZI[3], GAZI[4]]);
    district.takes("Göl Ortaokulu", "", &GOL[..1]);
    district.draws_without_gol();
    district.api.play_out("/tournaments/2");
    district.organiser.submit("/events/1/onward", "Send", &[("event", "İl Finali")]);
    assert_eq!(district.entrants(3), ["Ada Akçay"]);
    let report = district.report();
    assert_eq!(report.text(".totals tr:last-child td"), "Total | 1 | 2 | 3");
    assert!(report.text("main").contains("only this pupil came") && !report.text("main").contains("Ece"));
    let certificates = district.organiser.get("/events/1/print/certificates").text("main");
    assert!(certificates.contains("Ada Akçay") && !certificates.contains("Ece"));
}

#[test]
fn what_a_file_only_repeats_undoes_no_correction_and_lifts_no_refusal() {
    let mut district = District::set_up();
    district.takes("Gazi Ortaokulu", "", &GAZI);
    district.corrects("Ada Akçay", &[("name", "Ada Karabulut"), ("class", "5/C"), ("refused", "true")]);
    let before = district.api.get("/players");
    district.takes("Gazi Ortaokulu", "", &GAZI);
    assert_eq!(district.api.get("/players"), before);
}

#[test]
fn a_like_name_takes_over_neither_a_typed_pupil_nor_one_who_will_not_play() {
    let mut district = District::set_up();
    district.takes("Gazi Ortaokulu", "", &GAZI);
    district.moves(["out", "out", "out", "", ""]);
    for (name, class) in [("Ali Kaya", "6/B"), ("Efe Suna", "8b")] {
        district.organiser.submit(GAZIS_LIST, "Save", &[("name", name), ("class", class), ("gender", "male")]);
    }
    let second = ["Ada,Akçam,5/A,Girl", "Naz,Gizlisoy,7/A,Girl", "Ali,Kara,6/B,Boy", GAZI[4]];
    district.takes("Gazi Ortaokulu", "", &second);
    assert_eq!(district.entrants(1), ["Ada Akçam"]);
    assert_eq!(district.entrants(2), ["Efe Suna", "Ali Kaya"]);
    assert!(district.answers()[1].contains("Over the limit: 1"));
}

#[test]
fn last_years_refusal_holds_for_a_pupil_who_arrives_in_an_event_file() {
    let mut district = District::set_up();
    district.takes("Gazi Ortaokulu", "", &["Ada,Akçay,5/A,Girl"]);
    let file = district.organiser.fetch("GET", "/events/1/export", &[], b"").into_body();
    let other = Server::start();
    let (api, mut organiser) = (Api::of(&other), Browser::organiser(&other));
    let known = json!({"name": "Ada Akçay", "class": "4/A", "school": "Gazi Ortaokulu", "consent": false});
    api.must("POST", "/players", &known);
    organiser.upload("/events/import", "file", &file);
    assert_eq!(api.get("/tournaments/1/entries")[0]["player"]["consent"], false);
}
