use serde_json::json;

use super::District;
use crate::client::{Browser, EIGHT, drawn};

#[test]
fn an_arbiter_checks_in_a_school_unticks_one_and_lets_the_reserve_step_in() {
    let mut district = District::with_two_schools();
    let mut arbiter = district.organiser.invites(1, "Hakem");
    let page = arbiter.submit("/events/1/check-in", "All are here: Gazi", &[]);
    assert_eq!(page.text("[aria-pressed=true]"), "Ada Akçay 5/A | Naz Gizlisoy 6/A | Can Erol 5/B | Efe Suna 8/B");
    assert_eq!(page.texts(".reserve button"), [""; 0]);
    let page = arbiter.press(&page, "Naz Gizlisoy", &[]);
    let stepped_in = arbiter.press(&page, "Plays instead of Naz Gizlisoy", &[]);
    assert_eq!(stepped_in.text("#school-1 small").split(" · ").next(), Some("4 of 4 are here"));
    assert_eq!(district.entrants(1), ["Ada Akçay", "Ece Balcı", "Su Doğru", "Oya Ünal"]);
    assert_eq!(arbiter.press(&page, "Plays instead of Naz Gizlisoy", &[]).status, 409);
    assert_eq!(arbiter.post("/events/1/check-in", "category=1").status, 403);

    // She comes after all.
    let page = arbiter.press(&stepped_in, "Oya Ünal", &[]);
    arbiter.press(&page, "Plays instead of Oya Ünal", &[]);
    district.organiser.submit("/events/1/check-in", "4 missing", &[]);
    assert_eq!(district.entrants(1).len(), 2);
    assert!(district.entrants(1).contains(&"Naz Gizlisoy".to_owned()));
    let lists = district.organiser.get("/events/1/print/school-lists");
    assert!(lists.texts(".sheet")[0].contains("Round 1, table 1") && lists.texts(".sheet")[1].contains("Did not come"));
    assert_eq!(district.organiser.get("/events/1/print/thanks").text(".recipient"), "Sevgi Ak | Hakem");
}

#[test]
fn the_timetable_is_kept_and_every_table_and_person_gets_a_card() {
    let mut district = District::with_two_schools();
    let times = [("start", "09:30"), ("round_minutes", "40"), ("break_after", "1"), ("break_minutes", "20")];
    district.organiser.submit("/events/1/print/timetable", "Save", &times);
    assert_eq!(
        district.organiser.get("/events/1/print/timetable").text(".timetable th"),
        "09:00 | 09:30 | 10:10 | 10:30 | 11:10"
    );
    assert_eq!(district.organiser.submit("/events/1/print/timetable", "Save", &[("round_minutes", "0")]).status, 422);
    let cards = district.organiser.get("/events/1/print/table-cards");
    assert_eq!(cards.text("p:not([aria-hidden]) strong"), "1 | 2 | 3 | 4");
    let badges = district.organiser.get("/events/1/print/badges").texts(".badges h2");
    assert_eq!(
        (badges.len(), &badges[..2], &badges[6..8]),
        (12, &["Sevgi Ak", "Ada Akçay"].map(String::from)[..], &["Nur Ay", "Ali Er"].map(String::from)[..])
    );
}

#[test]
fn an_objection_stays_on_the_events_page_until_it_is_decided_and_leads_to_the_repair() {
    let mut district = District::played();
    let mut arbiter = district.organiser.invites(1, "Hakem");
    let typed = [("side", "dark"), ("at", "2027-04-23T11:05"), ("text", "Taşlar <yanlış> sayıldı")];
    assert_eq!(arbiter.submit("/matches/1", "Save the objection", &[("text", " ")]).status, 422);
    arbiter.submit("/matches/1", "Save the objection", &typed);
    let event = district.organiser.get("/events/1");
    assert_eq!(
        (event.text("#objections small"), event.text("blockquote")),
        ("23 April 2027 11:05".to_owned(), typed[2].1.to_owned())
    );
    assert!(district.report().text(".closing").contains("not final"));
    let mut visitor = Browser::visitor(&district.server);
    assert!(
        ["/events/1", "/matches/1", "/api/v1/events/1/site.html"]
            .iter()
            .all(|path| !visitor.get(path).source.contains("sayıldı"))
    );

    let repair = district.organiser.press(&event, "Uphold", &[("reason", "Yeniden sayıldı")]);
    assert!(repair.text("details[open] > summary").starts_with("Correct the result"), "{}", repair.path);
    assert_eq!(district.organiser.get("/events/1").texts("#objections"), [""; 0]);
    let report = district.report().text("main");
    assert!(
        report.contains("Made for Su Doğru (Göl Ortaokulu).") && report.contains("Upheld: Yeniden sayıldı"),
        "{report}"
    );
    assert!(district.organiser.get("/events/1/report").text(".caution").contains("still stands"));
    assert_eq!(district.api.report(1, json!({"winner": "dark"})).0, 200);
    assert_eq!(district.organiser.get("/events/1/publish").texts("main .caution"), [""; 0]);
    district.organiser.press(&repair, "Take the decision back", &[]);
    assert_eq!(district.organiser.get("/events/1").texts("blockquote").len(), 1);

    district.api.must("DELETE", &format!("/players/{}/data", district.id_of("Su Doğru")), &json!({}));
    assert!(district.organiser.get("/events/1").text("blockquote").contains("was erased"));
}

#[test]
fn an_objection_outlives_the_draw_that_it_is_against() {
    let mut district = District::with_two_schools();
    district.api.must("POST", "/tournaments/1/rounds", &json!({}));
    district.organiser.submit("/matches/1", "Save the objection", &[("text", "Kura yanlış")]);
    district.api.must("DELETE", "/tournaments/1/rounds", &json!({}));
    assert_eq!(district.organiser.submit("/events/1", "Uphold", &[]).path, "/events/1?done=saved");
    assert!(district.report().text("main").contains("Kura yanlış"));
}

#[test]
fn officials_see_the_count_once_a_pupil_has_a_second_warning() {
    let mut district = District::played();
    let warned = |district: &mut District| {
        ["/events/1", "/tournaments/1"].map(|path| district.organiser.get(path).text("main .caution"))
    };
    district.organiser.post("/matches/1/incidents", "kind=warning&about=light");
    district.organiser.post("/matches/1/incidents", "kind=touch_move&about=light");
    assert_eq!(warned(&mut district), ["", ""]);
    district.organiser.post("/matches/1/incidents", "kind=warning&about=light");
    assert_eq!(warned(&mut district), ["Warned more than once: Ada Akçay (2 warnings)"; 2]);
    assert_eq!(Browser::visitor(&district.server).get("/events/1").text("main .caution"), "");
}

#[test]
fn the_further_kinds_of_buchholz_can_rank_a_swiss_tournament() {
    let setup = json!({"format": "swiss", "rounds": 3, "tie_breaks": ["buchholz_cut_2", "median_buchholz"]});
    let (_server, api, mut organiser) = drawn(setup, &EIGHT);
    api.play_out("/tournaments/1");
    // The winner has met the fifth seed, with 1 point, and the third and the second, with 2 each.
    let values = json!([{"name": "buchholz_cut_2", "value": 2}, {"name": "median_buchholz", "value": 2}]);
    assert_eq!(api.get("/tournaments/1/standings")[0]["tie_breaks"], values);
    assert_eq!(organiser.get("/tournaments/1/standings").text("abbr"), "BH-2 | BH-M");
}
