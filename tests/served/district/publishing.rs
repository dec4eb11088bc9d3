use serde_json::json;

use super::District;
use crate::client::{Browser, EIGHT, drawn};

const SITE: &str = "/api/v1/events/1/site.html";
const GAME: &str = include_str!("../../../src/app/events/sample_game.txt");

#[test]
fn a_pupil_whose_parent_refused_is_only_initials_wherever_the_public_looks() {
    let mut district = District::played();
    district.organiser.post("/events/1/visibility", "visibility=full_names");
    // An edit that says nothing of consent leaves it.
    district.organiser.submit(&format!("/players/{}", district.id_of("Naz Gizlisoy")), "Save", &[("class", "6/B")]);
    let mut visitor = Browser::visitor(&district.server);
    let tails =
        ["", "/standings", "/entries", "/bracket", "/print/pairings"].map(|tail| format!("/tournaments/1{tail}"));
    let others = [SITE, "/api/v1/tournaments/1/entries", "/events/1/prizes", "/events/1/teams", "/events/1/find?q=n+g"];
    let mut shown: Vec<String> =
        tails.iter().map(String::as_str).chain(others).map(|path| visitor.get(path).source).collect();
    let made = ["projector?full_names=true", "site.html", "picture.svg", "picture.svg?shape=list"];
    shown.extend(made.map(|tail| district.organiser.get(&format!("/events/1/{tail}")).source));
    shown.push(district.organiser.get("/events/1/publish").text("textarea"));
    for page in shown {
        assert!(page.contains("N. G.") && !page.contains("Naz") && !page.contains("Gizlisoy"), "{page}");
        assert!(!page.contains("consent"), "{page}");
    }
    assert!(visitor.get(SITE).source.contains("Ada Akçay"));
}

#[test]
fn a_class_teacher_marks_a_refusal_and_publishes_a_private_tournament() {
    let (server, api, mut organiser) = drawn(json!({"format": "knockout"}), &EIGHT);
    api.play_out("/tournaments/1");
    organiser.post("/events/1/visibility", "visibility=private");
    assert_eq!(Browser::visitor(&server).get(SITE).status, 404);
    let page = organiser.submit("/events/1/publish?top=3", "Save", &[("refused", "2")]);
    assert!(
        page.text("textarea").ends_with("Final standings 1. Ada A. 2. C. E. 3. Efe S."),
        "{}",
        page.text("textarea")
    );
    let (action, _) = page.form("Save");
    assert!(organiser.post(&action, "was_refused=2").text("textarea").contains("2. Can E."));
}

#[test]
fn the_top_few_name_nobody_else() {
    let (_server, api, mut organiser) = drawn(json!({"format": "knockout"}), &EIGHT);
    api.play_out("/tournaments/1");
    let whole = organiser.get("/events/1/site.html");
    assert_eq!((whole.texts(".tree").len(), whole.texts(".round details").len()), (1, 8));
    for target in whole.attributes("a", "href") {
        assert_eq!(whole.texts(&target).len(), 1, "{target}");
    }
    for path in ["/events/1/site.html?top=3", "/events/1/picture.svg?top=3&shape=list"] {
        let source = organiser.get(path).source;
        let named: Vec<&str> = EIGHT
            .iter()
            .map(|name| name.split(' ').next().unwrap())
            .filter(|name| source.contains(&format!("{name} ")))
            .collect();
        assert_eq!(named, ["Ada", "Can", "Efe"]);
    }
}

#[test]
fn a_verified_game_is_published_without_what_was_typed_around_it() {
    let (_server, api, mut organiser) =
        drawn(json!({"format": "round_robin"}), &["</script><b>Ada Ak", "Can Er", "Efe Su"]);
    let matches = api.get("/tournaments/1/matches");
    let open: Vec<u32> = matches
        .as_array()
        .unwrap()
        .iter()
        .filter(|each| each["state"] == "open")
        .map(|each| each["id"].to_string().parse().unwrap())
        .collect();
    let moves = format!("[White \"Gizli Soyad\"]\n{GAME}");
    assert_eq!(
        api.report(open[0], json!({"game": {"starter": "dark", "moves": moves, "ended": "board"}})).1["verified"],
        true
    );
    assert_eq!(
        api.report(
            open[1],
            json!({"winner": "light", "game": {"starter": "dark", "moves": "a7 d7", "ended": "resignation"}})
        )
        .0,
        200
    );
    let site = organiser.get("/events/1/site.html");
    assert_eq!(site.attributes("[data-game]", "data-game"), ["nine dark"]);
    assert!(!site.source.contains("Gizli") && site.source.matches("</script>").count() == 1);
    let download = organiser.fetch("GET", "/events/1/site.html?download=true", &[], b"");
    assert_eq!(download.headers()["Content-Disposition"], "attachment; filename=\"kupa.html\"");
    assert_eq!(String::from_utf8_lossy(download.body()), site.source);
}

#[test]
fn seven_rounds_of_120_players_with_every_game_written_down_are_under_500_kb() {
    let names: Vec<String> = (100..220).map(|n| format!("Muhammed{n} Büyükçavuşoğlu")).collect();
    let (server, api, mut organiser) =
        drawn(json!({"format": "swiss", "rounds": 7}), &names.iter().map(String::as_str).collect::<Vec<_>>());
    organiser.post("/events/1/visibility", "visibility=full_names");
    for id in 1..=420 {
        let starter = if id % 3 == 0 { "light" } else { "dark" };
        let report = json!({"version": 0, "game": {"starter": starter, "moves": GAME, "ended": "board"}});
        api.must("PUT", &format!("/matches/{id}/result"), &report);
        if id % 60 == 0 && id < 420 {
            api.must("POST", "/tournaments/1/rounds", &json!({}));
        }
    }
    let mut visitor = Browser::visitor(&server);
    visitor.language = "tr";
    let site = visitor.get(SITE);
    assert_eq!(site.texts("[data-game]").len(), 420);
    println!("{} bytes", site.source.len());
    assert!(site.source.len() < 500_000, "{} bytes", site.source.len());
}

#[test]
fn a_refusal_from_the_players_page_reaches_slips_and_boards_and_outlasts_a_restore() {
    let (server, api, mut organiser) = drawn(json!({"format": "round_robin"}), &EIGHT[..2]);
    let backup = organiser.fetch("GET", "/backups/now", &[], b"").into_body();
    organiser.post("/players/2", "name=Can+Er&refused=true");
    assert!(organiser.upload("/backups/upload", "backup", &backup).text(".notice").contains("restored"));
    assert!(!Browser::visitor(&server).get("/matches/1").source.contains("Can E"));

    organiser.post("/matches/1/board", "");
    let board = organiser.get("/matches/1/board").text("main");
    assert!(board.contains("C. E.") && !board.contains("Can E"), "{board}");
    api.play_out("/tournaments/1");
    assert_eq!(organiser.get("/tournaments/1/print/take-home").text("tbody td:first-child"), "C. E. | Ada Ak");

    organiser.post("/players/2", "name=Can+Er");
    assert_eq!(api.get("/players/2")["consent"], false);
    organiser.post("/players/2", "name=Can+Er&was_refused=true");
    assert_eq!(api.get("/players/2")["consent"], json!(null));
}

#[test]
fn a_refusal_after_a_merge_holds_for_both_records_once_that_is_undone() {
    let (_server, api, _) = drawn(json!({"format": "knockout"}), &EIGHT[..2]);
    api.must("POST", "/players", &json!({"name": EIGHT[0]}));
    api.must("POST", "/players/1/merge", &json!({"into": 3}));
    api.must("PUT", "/players/3", &json!({"name": EIGHT[0], "consent": false}));
    api.must("DELETE", "/players/1/merge", &json!({}));
    assert_eq!([1, 3].map(|id| api.get(&format!("/players/{id}"))["consent"].take()), [false; 2]);
}

#[test]
fn a_pupil_who_never_came_is_on_no_podium_and_among_no_top_few() {
    let (_server, api, mut organiser) = drawn(json!({"format": "round_robin"}), &EIGHT[..3]);
    for each in api.get("/tournaments/1/matches").as_array().unwrap().iter().filter(|each| each["state"] == "open") {
        let winner = if each["light"].as_u64() < each["dark"].as_u64() { "light" } else { "dark" };
        let ended = if each["light"] == 3 || each["dark"] == 3 { "forfeit" } else { "unstated" };
        let report = json!({"version": each["version"], "winner": winner, "game": {"ended": ended}});
        api.must("PUT", &format!("/matches/{}/result", each["id"]), &report);
    }
    let podium = organiser.get("/events/1/site.html").text(".podium");
    assert!(podium.contains("Can") && !podium.contains("Efe"), "{podium}");
    assert!(!organiser.get("/events/1/site.html?top=3").source.contains("Efe"));
}
