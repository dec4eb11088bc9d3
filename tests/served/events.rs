//! Events: splitting a roster, check-in, tables, prizes, and going on to the next event.

use serde_json::{Value, json};

use crate::client::{Api, Browser, Page};
use crate::support::Server;

const ROSTER: &str = "Name\tClass\tGender\tSchool
Ada Ak\t5/A\tGirl\tGöl\nCan Er\t5/A\tBoy\tDağ\nEfe Su\t5/B\tBoy\tGÖL\nNaz Ay\t5/B\tGirl\tDağ
Oya Ün\t6/A\tGirl\tDağ\nUlaş Öz\t6/A\tBoy\tDağ\nVeli Gül\t6/B\tBoy\tGöl\nZehra Al\t7/B\tGirl\tGöl";

fn plan(browser: &mut Browser, tables: &str) -> Page {
    browser.submit("/events/new", "Show the categories", &[("event", "Şenlik"), ("names", ROSTER), ("tables", tables)])
}

/// Grade 5, and grades 6 and 7 together: two round robins of four.
pub fn event(tables: &str) -> (Server, Api, Browser) {
    let server = Server::start();
    let (api, mut browser) = (Api::of(&server), Browser::organiser(&server));
    let page = plan(&mut browser, tables);
    browser.press(
        &page,
        "Create the event",
        &[("category", "Grade 5"), ("category", "Seniors"), ("category", "Seniors")],
    );
    (server, api, browser)
}

pub fn finished() -> (Server, Api, Browser) {
    let (server, api, browser) = event("");
    for path in ["/tournaments/1", "/tournaments/2"] {
        api.play_out(path);
    }
    (server, api, browser)
}

pub fn tables(api: &Api, tournament: u32) -> Value {
    api.column(&format!("/tournaments/{tournament}/matches"), "table")
}

#[test]
fn a_split_shows_its_categories_and_the_days_length_before_it_stores_anything() {
    let server = Server::start();
    let (api, mut browser) = (Api::of(&server), Browser::organiser(&server));
    let page = plan(&mut browser, "2");
    assert_eq!(page.attributes("[name=category]", "value"), ["Grade 5", "Grade 6", "Grade 7"]);
    assert!(page.text(".flag").starts_with("One player alone"));
    let estimate = page.text("#plan .notice");
    assert!(estimate.starts_with("The day takes up to 2 h 40 min on your 2 tables"), "{estimate}");
    // Another split is shown first, also when the button that creates is pressed.
    let page = browser.press(&page, "Create the event", &[("by_grade", "false"), ("by_gender", "true")]);
    assert_eq!(page.attributes("[name=category]", "value"), ["Girls", "Boys"]);
    assert_eq!(api.get("/players"), json!([]));
}

#[test]
fn categories_never_share_a_table_even_for_a_latecomer() {
    let (_server, api, mut browser) = event("");
    browser.submit("/events/1", "Draw all", &[]);
    for name in ["Bir Geç", "İki Geç", "Üç Geç", "Dört Geç"] {
        browser.repairs("latecomer", &[("name", name)]);
    }
    let own = |tournament| {
        tables(&api, tournament)
            .as_array()
            .unwrap()
            .iter()
            .filter_map(Value::as_u64)
            .collect::<std::collections::BTreeSet<_>>()
    };
    assert_eq!([own(1), own(2)], [[1, 2, 5, 6].into(), [3, 4].into()]);
    assert!(browser.get("/events/1").text(".categories .hint").ends_with("Tables 3–4"));
}

#[test]
fn with_too_few_tables_the_categories_share_them() {
    let (_server, api, mut browser) = event("3");
    browser.submit("/events/1", "Draw all", &[]);
    assert_eq!(tables(&api, 1), json!([1, 2, null, null, null, null]));
    assert_eq!(tables(&api, 2), json!([3, null, null, null, null, null]));
    api.report(1, json!({"winner": "light"}));
    assert_eq!(tables(&api, 2), json!([3, 1, null, null, null, null]));
    // The other category's result has changed this one's page.
    assert_eq!(browser.get("/tournaments/2").texts(".match.open").len(), 2);
    // A category that is deleted gives its tables up.
    api.must("DELETE", "/tournaments/2", &json!({}));
    api.report(2, json!({"winner": "light"}));
    assert_eq!(tables(&api, 1), json!([1, 2, 1, 2, null, null]));
}

#[test]
fn check_in_holds_back_the_draw_and_leaves_out_the_missing() {
    let (_server, api, mut browser) = event("");
    for name in ["Ada Ak", "Can Er", "Naz Ay", "Efe Su", "Efe Su"] {
        browser.submit("/events/1/check-in", name, &[]);
    }
    assert!(browser.get("/events/1").text(".categories .button").starts_with("Check-in: 3 of 4"));
    browser.submit("/events/1/check-in?by_category=true", "Draw without the one missing", &[]);
    assert_eq!((&api.get("/tournaments/1")["players"], api.get("/players").as_array().unwrap().len()), (&json!(3), 8));
}

#[test]
fn prize_lists_filter_and_schools_rank_by_their_best() {
    let (server, _, mut browser) = finished();
    assert_eq!(browser.get("/events/1/prizes?gender=female&places=1").text("tbody th"), "Ada Ak | Oya Ün");
    assert_eq!(browser.get("/events/1/prizes?grade=7").text("tbody td"), "1 | 7/B · Göl | 4");
    let cells = |page: Page| page.text("tbody :is(th, .number)");
    assert_eq!(cells(browser.get("/events/1/teams?best=2")), "1 | Dağ | 175 | 2 | Göl | 150");
    assert_eq!(
        cells(browser.get("/events/1/teams?team=class&category=2&measure=points")),
        "1 | 6/A · Dağ | 5 | 2 | 6/B · Göl | 1 | 3 | 7/B · Göl | 0"
    );
    assert!(browser.fetch("GET", "/events/1/teams?as=xlsx", &[], b"").body().starts_with(b"PK"));
    let public = Browser::visitor(&server).get("/events/1/teams?as=paper");
    assert!(public.source.contains("Ada A.") && !public.source.contains("Ada Ak"));
}

#[test]
fn the_best_are_sent_on_and_a_copy_takes_a_new_roster_by_its_names() {
    let (_server, api, mut browser) = finished();
    let page = browser.get("/events/1/onward?places=2");
    browser.press(&page, "Send the ticked", &[("event", "İlçe"), ("category", "Open"), ("category", "Open")]);
    assert_eq!(api.column("/tournaments/3/standings", "name"), json!(["Ada Ak", "Can Er", "Oya Ün", "Ulaş Öz"]));

    browser.submit("/events/1/onward?places=1", "Send the ticked", &[("event", "İl")]);
    browser.submit("/events/3/settings", "Yes, delete", &[]);

    browser.submit("/events/1/settings", "Make the copy", &[("event", "Şenlik 2")]);
    let page = browser.submit("/events/new?within=4", "Show the categories", &[("player", "1"), ("player", "2")]);
    browser.press(&page, "Add to the event", &[]);
    let copy: Vec<_> = api.get("/events/4")["tournaments"]
        .as_array()
        .unwrap()
        .iter()
        .map(|each| json!([each["name"], each["players"]]))
        .collect();
    assert_eq!(copy, [json!(["Grade 5", 2]), json!(["Seniors", 0])]);

    browser.submit("/events/1/settings", "Yes, delete", &[]);
    assert_eq!(browser.get("/").text(".tournament h2"), "Şenlik 2 | İlçe");
}

#[test]
fn a_reopened_category_moves_off_the_tables_that_another_has_taken() {
    let (_server, api, mut browser) = event("");
    api.play_out("/tournaments/1");
    api.must("POST", "/tournaments/2/rounds", &json!({}));
    browser.submit("/tournaments/1", "Undo", &[]);
    assert_eq!([tables(&api, 1), tables(&api, 2)], [json!([3, 4, 3, 4, 3, 4]), json!([1, 2, 1, 2, 1, 2])]);
}

#[test]
fn a_pupil_in_two_categories_is_pointed_out_and_counts_once_for_the_school() {
    let (_server, api, mut browser) = event("");
    api.must("POST", "/tournaments/1/rounds", &json!({}));
    assert!(
        browser.repairs("latecomer", &[("known", "5")]).text("main .caution").contains("is also playing in “Seniors”")
    );
    assert!(browser.get("/events/1").text("main .caution").ends_with("Oya Ün"));
    for path in ["/tournaments/1", "/tournaments/2"] {
        api.play_out(path);
    }
    assert_eq!(browser.get("/events/1/teams?best=9").source.matches("Oya Ün").count(), 1);
}

#[test]
fn drawing_all_says_how_many_are_missing_and_leaves_out_only_those() {
    let (_server, api, mut browser) = event("");
    for name in ["Ada Ak", "Can Er", "Naz Ay"] {
        browser.submit("/events/1/check-in", name, &[]);
    }
    // Nobody of the second category has come, so it is left undrawn until the organiser says otherwise.
    browser.submit("/events/1", "Draw all categories without the 5 missing", &[]);
    assert_eq!([tables(&api, 1), tables(&api, 2)], [json!([1, 1, 1]), json!([])]);
    for name in ["Oya Ün", "Ulaş Öz", "Veli Gül", "Zehra Al"] {
        browser.submit("/events/1/check-in", name, &[]);
    }
    browser.submit("/events/1", "Make the draw: Seniors", &[]);
    assert_eq!([tables(&api, 1), tables(&api, 2)], [json!([1, 1, 1]), json!([2, 3, 2, 3, 2, 3])]);

    let ways_in = browser.get("/events/1/check-in?q=nobody").attributes("#found a", "href");
    assert_eq!(ways_in, ["/tournaments/1/repairs?repair=latecomer", "/tournaments/2/repairs?repair=latecomer"]);
}

#[test]
fn all_swiss_categories_are_paired_in_one_click_unless_a_rule_had_to_bend() {
    let server = Server::start();
    let (api, mut browser) = (Api::of(&server), Browser::organiser(&server));
    // All the seniors are of one school, so they cannot be kept apart.
    let roster =
        ROSTER.replace("A\tGirl\tGöl", "A\tGirl\tAda").replace("GÖL", "Efe").replace("B\tGirl\tDağ", "B\tGirl\tNaz");
    let roster = roster.replace("Göl", "Dağ");
    let page = browser.submit("/events/new", "Show the categories", &[("event", "Şenlik"), ("names", &roster)]);
    let mut typed = vec![("category", "Grade 5"), ("category", "Seniors"), ("category", "Seniors")];
    typed.extend([("category_format", "swiss"); 3]);
    typed.push(("schools_apart", "true"));
    browser.press(&page, "Create the event", &typed);
    browser.submit("/events/1", "Draw all", &[]);
    for path in ["/tournaments/1", "/tournaments/2"] {
        api.play_round(path);
    }
    let page = browser.submit("/events/1", "Pair and publish the next round of 2", &[]);
    assert_eq!([tables(&api, 1), tables(&api, 2)], [json!([1, 2, 1, 2]), json!([3, 4])]);
    browser.press(&page, "Publish", &[]);
    assert_eq!(tables(&api, 2), json!([3, 4, 3, 4]));
}

#[test]
fn an_events_printouts_cover_every_category_and_slips_only_those_that_play() {
    let (_server, api, mut browser) = event("");
    browser.submit("/events/1", "Draw all", &[]);
    let mut links = browser.get("/events/1/print").attributes(".shelves .button[href^='/events']", "href");
    let not_by_category = ["take-home", "school-lists", "badges", "timetable", "table-cards", "report", "thanks"];
    links.retain(|link| !not_by_category.iter().any(|end| link.ends_with(end)));
    assert_eq!(links.len(), 7);
    for link in links {
        assert_eq!(browser.get(&link).text(".sheet-head h1, .slip:first-child strong"), "Grade 5 | Seniors", "{link}");
    }
    api.play_out("/tournaments/1");
    assert_eq!(browser.get("/events/1/print/slips").text(".slip strong"), "Seniors | Seniors");
    api.play_out("/tournaments/2");
    assert_eq!(browser.get("/events/1/print/certificates?to=placed&places=1").texts(".recipient").len(), 2);
}

#[test]
fn a_category_that_nobody_plays_does_not_keep_its_event_from_finishing() {
    let (_server, api, mut browser) = event("");
    for name in ["Empty", "Alone"] {
        api.must("POST", "/tournaments", &json!({"name": name, "format": "knockout", "event_id": 1}));
    }
    let alone = api.must("POST", "/players", &json!({"name": "Deniz Su"}));
    api.must("POST", "/tournaments/4/entries", &json!({"player_ids": [alone["id"]]}));
    let mut signs_of_the_end = || {
        [
            !browser.get("/events/1").texts("a[href$='#honours']").is_empty(),
            !browser.get("/events/1/teams").text("main").contains("Not every category is finished"),
            !browser.get("/events/1/projector").texts(".countdowns > strong").is_empty(),
        ]
    };
    api.play_out("/tournaments/1");
    assert_eq!(signs_of_the_end(), [false; 3]);
    api.play_out("/tournaments/2");
    assert_eq!(signs_of_the_end(), [true; 3]);
}
