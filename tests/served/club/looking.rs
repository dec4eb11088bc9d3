//! What members and other visitors see of a club.

use serde_json::json;

use super::Club;
use crate::client::Browser;

const PAGES: [&str; 11] = [
    "/clubs/1",
    "/clubs/1?as=paper",
    "/clubs/1/members",
    "/clubs/1/members/1",
    "/clubs/1/friendlies",
    "/seasons/1",
    "/tournaments/1",
    "/tournaments/1/standings",
    "/tournaments/1/bracket",
    "/tournaments/1/entries/1",
    "/api/v1/events/1/site.html",
];

/// Ada and Can have met on the ladder, in a friendly game and in a cup that shows full names.
fn played() -> Club {
    let mut club = Club::of(3);
    club.plays("2026-10-01", &[1, 2]);
    club.friendly(1, "Can Er", &[("rated", "true")]);
    club.api.must("POST", "/tournaments", &json!({"name": "Cup", "format": "knockout"}));
    club.api.must("POST", "/tournaments/3/entries", &json!({"player_ids": [1, 2]}));
    club.api.play_out("/tournaments/3");
    club
}

#[test]
fn visitors_see_nothing_of_a_club_until_the_organiser_allows_it() {
    let mut club = played();
    let mut visitor = Browser::visitor(&club.server);
    for path in PAGES.into_iter().chain(["/matches/2"]) {
        assert_eq!(visitor.get(path).status, 404, "{path}");
    }
    assert!(!visitor.get("/").text("main").contains("Taş ladder"));
    club.shows("short_names");
    assert!(visitor.get("/").text(".running-ladder").contains("Ada A."));
    for path in PAGES {
        let page = visitor.get(path);
        assert!(page.source.contains("Can E.") && !page.source.contains("Can Er"), "{path}: {}", page.text("body"));
        assert_eq!(page.texts("main form[method=post] button"), [""; 0], "{path}");
    }
}

#[test]
fn a_parents_refusal_holds_on_every_page_of_a_club_that_shows_full_names() {
    let mut club = played();
    club.shows("full_names");
    club.leader.post("/events/1/publish", "refused=2");
    let mut visitor = Browser::visitor(&club.server);
    for path in PAGES {
        let page = visitor.get(path);
        assert!(page.source.contains("Ada A") && !page.source.contains("Can E"), "{path}: {}", page.text("body"));
    }
    assert!(visitor.get("/seasons/1").text("tbody th").contains("Ada Ak"));
}

#[test]
fn a_clubs_pages_show_no_more_of_a_name_than_the_club_does() {
    let mut club = played();
    club.leader.post("/events/3/visibility", "visibility=full_names");
    club.api.must("POST", "/players", &json!({"name": "Konuk Oyuncu"}));
    club.leader.submit("/clubs/1/friendlies?first=1&guests=true", "Konuk", &[]);
    let mut visitor = Browser::visitor(&club.server);
    for (visibility, opponents) in [("short_names", "Can E. | Konuk O."), ("full_names", "Can Er | Konuk O.")] {
        club.shows(visibility);
        let mut shown = visitor.get("/clubs/1/members/1").texts(".meetings-list a");
        shown.sort();
        shown.dedup();
        assert_eq!(shown.join(" | "), opponents);
        assert!(!visitor.get("/clubs/1/friendlies").source.contains("Oyuncu"));
    }
}

#[test]
fn a_tournament_for_the_members_is_as_private_as_their_club() {
    let mut club = Club::of(3);
    club.leader.submit("/tournaments/new?club=1", "Create and make", &[]);
    let mut visitor = Browser::visitor(&club.server);
    assert_eq!(visitor.get("/tournaments/2").status, 404);
    club.shows("short_names");
    assert_eq!(visitor.get("/tournaments/2/entries").texts("tbody th").len(), 3);
}

#[test]
fn a_private_event_moves_the_rating_and_is_otherwise_left_out() {
    let mut club = played();
    club.shows("short_names");
    club.leader.post("/events/3/visibility", "visibility=private");
    let mut visitor = Browser::visitor(&club.server);
    for path in ["/clubs/1/members/1", "/seasons/1"] {
        assert!(!visitor.get(path).source.contains("Cup"), "{path}");
    }
    let rating = |browser: &mut Browser| browser.get("/clubs/1").text(".listing td:nth-child(4)");
    assert_eq!(rating(&mut visitor), rating(&mut club.leader));
}

#[test]
fn the_published_ladder_has_its_movement_and_its_race() {
    let mut club = Club::of(3);
    club.plays("2026-10-01", &[2, 3]);
    club.plays("2026-10-08", &[2, 3]);
    let page = club.leader.get("/events/1/publish");
    let text =
        "1 October 2026 – 8 October 2026 Standings after round 2 · 8 October 1. Can E. · 7 · ▲1 2. Ada A. · 6.67 · ▼1";
    assert!(page.text("textarea").contains(text), "{}", page.text("textarea"));
    assert!(club.leader.get("/events/1/picture.svg?of=0&shape=list").source.contains("▲1"));
    let site = club.leader.get("/events/1/site.html");
    assert_eq!(site.text(".race li"), "1 Can E. | 2 Ada A. | 3 Efe S.");
    assert_eq!(site.text(".round > summary"), "Round 2 · 8 October 2026 | Round 1 · 1 October 2026");
    club.pairs("2026-10-15", &[2, 3]);
    assert!(club.leader.get("/events/1/publish").text("textarea").contains("Standings after round 2 · 8 October"));
}

#[test]
fn an_erased_member_is_gone_from_the_club_and_a_merged_one_stays() {
    let mut club = played();
    club.api.must("POST", "/players", &json!({"name": "Efe Suu"}));
    club.leader.post("/players/4/merge", "double=3");
    assert_eq!(club.api.get("/players/4/data")["clubs"], json!(["Taş"]));
    club.leader.post("/players/4/unmerge", "double=3");
    assert_eq!(club.api.get("/players/4/data")["clubs"], json!([]));
    club.leader.post("/players/4/merge", "double=3");
    club.leader.post("/players/2/erase", "");
    assert_eq!(club.leader.get("/clubs/1/members").text(".log a"), "Ada Ak | Efe Suu");
    assert_eq!(club.leader.get("/tournaments/1/evening").text(".roll .name"), "Ada Ak | Efe Suu");
    for path in PAGES {
        assert!(!club.leader.get(path).source.contains("Can E"), "{path}");
    }
}

#[test]
fn members_who_look_the_same_have_one_number_on_every_page() {
    let mut club = Club::of(1);
    club.leader.post("/clubs/1/members", "names=Sam+Smith%0ASam+Stone");
    club.shows("short_names");
    // Stone is seeded first, leads the ratings, and has a game without Smith.
    club.friendly(3, "Ada Ak", &[("rated", "true")]);
    club.leader.submit("/tournaments/1/evening", "Pair the round", &[]);
    let mut visitor = Browser::visitor(&club.server);
    for (path, selector) in [
        ("/tournaments/1/standings", "tbody tr:first-child th"),
        ("/clubs/1", ".listing tbody tr:first-child"),
        ("/clubs/1/members", ".log li:last-child"),
        ("/clubs/1/members/3", "h2"),
        ("/clubs/1/members/1", ".meetings-list tbody a"),
        ("/clubs/1/friendlies", ".won"),
    ] {
        let text = visitor.get(path).text(selector);
        assert!(text.contains("Sam S.") && text.contains("#3"), "{path}: {text}");
    }
}
