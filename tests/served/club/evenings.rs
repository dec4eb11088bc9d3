//! Running a ladder's evenings, and changing them afterwards.

use serde_json::json;

use super::{Club, FIRST_ROUND, LADDER};
use crate::client::{Api, Browser, EIGHT, drawn};
use crate::support::Server;

const STANDINGS: &str = "/tournaments/1/standings";

#[test]
fn last_times_members_are_offered_and_an_absence_counts_once_an_evening() {
    let mut club = Club::of(6);
    club.plays("2026-10-01", &[1, 2, 3, 4]);
    club.plays("2026-10-01", &[1, 2, 3, 5]);
    let mut ticked = |path| club.leader.get(path).attributes(".roll [checked]", "value").concat();
    assert_eq!(ticked("/tournaments/1/evening?date=2026-10-08"), "12345");
    assert_eq!(ticked("/tournaments/1/evening?date=2026-10-01"), "1235");
    let card = club.leader.get("/tournaments/1/entries/6");
    assert_eq!(card.text(".lines td"), "Away (absence 1) ⅓ × own value, 3 | 1");
    assert_eq!(card.text(".panel .ledger td"), "3 | 1 | 4");
    club.plays("2026-10-08", &[5, 6]);
    assert_eq!(club.leader.get(STANDINGS).text(".rounds a"), "1 October | Latest");
}

#[test]
fn a_latecomer_a_newcomer_and_a_leaver_disturb_no_other_pair() {
    let mut club = Club::of(6);
    club.pairs("2026-10-01", &[1, 2, 3, 4, 5]);
    club.api.report(1, json!({"winner": "light"}));
    let mut change = |present: &[&str], newcomer| {
        let typed: Vec<_> = present.iter().map(|&id| ("player", id)).chain([("newcomer", newcomer)]).collect();
        assert_eq!(club.leader.submit(FIRST_ROUND, "Save and seat", &typed).status, 200);
        club.round(1)
    };
    assert_eq!(change(&["3", "4", "5", "6"], ""), [[1, 2], [3, 4], [5, 6]]);
    assert_eq!(change(&["3", "4", "5", "6"], "Yeni Üye"), [[1, 2], [3, 4], [5, 6], [7, 0]]);
    assert_eq!(change(&["3", "5", "6", "7"], ""), [[1, 2], [3, 7], [5, 6]]);
    assert_eq!(club.api.column("/tournaments/1/matches", "table"), json!([1, 2, 3]));
    assert_eq!(club.api.column("/tournaments/1/entries", "seed")[6], 7);
    assert!(club.leader.get("/clubs/1/members").text(".log a").contains("Yeni Üye"));
}

#[test]
fn two_players_change_places_until_one_has_a_result() {
    let mut club = Club::of(5);
    club.pairs("2026-10-01", &[1, 2, 3, 4, 5]);
    let picked = club.leader.submit(FIRST_ROUND, "player-2", &[]);
    club.leader.press(&picked, "player-5", &[]);
    assert_eq!(club.round(1), [[1, 5], [3, 4], [2, 0]]);
    let picked = club.leader.submit(FIRST_ROUND, "player-2", &[]);
    club.api.play_round(LADDER);
    assert_eq!(club.leader.press(&picked, "player-3", &[]).status, 409);
    assert_eq!(club.round(1), [[1, 5], [3, 4], [2, 0]]);
}

#[test]
fn a_correction_months_later_gives_the_table_that_the_right_result_would_have() {
    let mut club = Club::of(3);
    for (date, present) in [("2026-10-01", [1, 2]), ("2026-11-05", [2, 3]), ("2027-02-04", [1, 3])] {
        club.plays(date, &present);
    }
    assert_eq!(club.api.column(STANDINGS, "player_id"), json!([1, 2, 3]));
    let preview = club.leader.post("/matches/1/result", "version=1&question=winner&side=light");
    club.leader.confirm(&preview);
    // The values are 4, 3 and 2, and each member has missed one evening.
    assert_eq!(club.api.column(STANDINGS, "player_id"), json!([2, 1, 3]));
    assert_eq!(club.leader.get(STANDINGS).text("td.points"), "10.33 | 6 | 2.67");
}

#[test]
fn a_date_can_be_corrected_and_rounds_then_join_or_part() {
    let mut club = Club::of(3);
    club.plays("2026-10-01", &[1, 2]);
    club.plays("2026-10-02", &[1, 2]);
    let mut absences_after = |date| {
        club.leader.submit("/tournaments/1/rounds/2/players", "Change the date", &[("date", date)]);
        club.leader.get("/tournaments/1/entries/3").texts(".lines tr").len()
    };
    assert_eq!(["2026-10-01", "2026-10-08"].map(&mut absences_after), [1, 2]);
}

#[test]
fn an_evening_that_is_entered_late_goes_into_its_place_and_can_be_taken_back() {
    let mut club = Club::of(4);
    club.plays("2026-10-01", &[1, 2]);
    club.plays("2026-10-15", &[1, 3]);
    assert_eq!(club.pairs("2026-10-08", &[1, 4]).text(".round-head h2"), "Round 2 · 8 October 2026");
    assert_eq!([2, 3].map(|round| club.round(round)), [[[1, 4]], [[1, 3]]]);
    club.leader.submit("/tournaments/1/rounds/2/players", "Take", &[]);
    assert_eq!(club.api.column("/tournaments/1/matches", "round"), json!([1, 2]));
    club.plays("2026-10-01", &[3, 4]);
    assert_eq!(club.leader.get(LADDER).text(".rounds a"), "1 October | 15 October");
    let moved = club.leader.submit(FIRST_ROUND, "Change the date", &[("date", "2026-10-22")]);
    assert_eq!((moved.text(".round-head h2"), club.round(1)), ("Round 2 · 22 October 2026".into(), vec![[1, 3]]));
}

#[test]
fn two_whose_result_nobody_remembers_were_there_and_score_nothing() {
    let mut club = Club::of(4);
    club.pairs("2020-10-01", &[1, 2, 3, 4]);
    club.api.report(1, json!({"winner": "dark"}));
    assert!(club.leader.get("/").text(".caution").starts_with("Not all results of 1 October are in"));
    let page = club.leader.post(FIRST_ROUND, "was=3&was=4&leaving=sat_out");
    assert_eq!(page.text(".resting"), "There without a game: Naz Ay, Efe Su");
    assert_eq!(club.api.column(STANDINGS, "points"), json!([9, 4, 3, 2]));
    assert_eq!(club.api.column(STANDINGS, "evenings"), json!([1, 1, 1, 1]));
    club.leader.submit(FIRST_ROUND, "Save and seat", &[("player", "3"), ("player", "4")]);
    assert_eq!(club.round(1), [[1, 2], [3, 4]]);
}

#[test]
fn two_records_of_one_member_become_one_place_until_that_is_undone() {
    let mut club = Club::of(4);
    club.plays("2026-10-01", &[1, 2]);
    club.plays("2026-10-08", &[2, 3]);
    let before = club.api.get(STANDINGS);
    assert!(club.leader.post("/players/2/merge", "double=3").text("main").contains("Both records are in round 2 of"));
    let merged = club.leader.post("/players/1/merge", "double=3");
    assert_eq!((club.round(2), club.api.column(STANDINGS, "evenings")), (vec![[1, 2]], json!([2, 2, 0])));
    club.leader.press(&merged, "Undo", &[]);
    assert_eq!(club.api.get(STANDINGS), before);
}

#[test]
fn a_result_that_is_remembered_after_all_finds_its_pair_although_there_is_a_bye() {
    let mut club = Club::of(5);
    club.pairs("2020-10-01", &[1, 2, 3, 4, 5]);
    club.leader.post(FIRST_ROUND, "was=3&was=4&leaving=sat_out");
    assert_eq!(club.round(1).len(), 4);
    club.leader.post(FIRST_ROUND, "player=3&player=4");
    let mut round = club.round(1);
    round.sort_unstable();
    assert_eq!(round, [[1, 2], [3, 4], [5, 0]]);
}

#[test]
fn an_earlier_evening_from_paper_stays_on_the_page_and_brings_nobody_back_into_the_club() {
    let mut club = Club::of(4);
    club.api.must("PUT", "/events/1", &json!({"name": "Lig", "tables": 1}));
    club.plays("2020-10-15", &[1, 2]);
    club.leader.post("/clubs/1/members/4/remove", "");
    let page = club.pairs("2020-10-08", &[1, 2, 3, 4]);
    assert_eq!((&*page.path, page.texts(".matches .match").len()), ("/tournaments/1?round=1", 2));
    assert_eq!(club.leader.get(LADDER).texts(".last a").len(), 0);
    assert_eq!(club.leader.get("/clubs/1/members").text(".log a"), "Ada Ak | Can Er | Efe Su");
    club.api.play_round(LADDER);
    let mut doubt = |date| club.leader.get(&format!("/tournaments/1/evening?date={date}")).text("#doubt");
    assert!(doubt("2020-10-01").starts_with("This date is before the last evening"));
    assert!(doubt("2099-10-01").starts_with("This date is still to come"));
    assert_eq!(doubt("2020-10-15"), "");
}

#[test]
fn a_merged_member_has_left_only_if_both_records_had() {
    for (kept, dropped) in [(1, 3), (3, 1)] {
        let mut club = Club::of(3);
        club.plays("2026-10-01", &[1, 2]);
        club.leader.post("/clubs/1/members/1/remove", "");
        let merged = club.leader.post(&format!("/players/{kept}/merge"), &format!("double={dropped}"));
        assert_eq!(club.leader.get("/tournaments/1/evening").texts(".roll .name").len(), 2);
        club.leader.press(&merged, "Undo", &[]);
        assert_eq!(club.leader.get("/tournaments/1/evening").text(".roll .name"), "Can Er | Efe Su");
    }
}

#[test]
fn the_shares_can_change_during_the_year() {
    let mut club = Club::of(4);
    club.plays("2026-10-01", &[1, 2, 3]);
    let typed = [("bye", "1"), ("absence", "0"), ("absences", "3")];
    assert_eq!(club.leader.submit("/tournaments/1/settings", "Save", &typed).status, 200);
    assert_eq!(club.api.column(STANDINGS, "points"), json!([9, 6, 4, 2]));
    assert!(!club.leader.get("/tournaments/new").source.contains("format-keizer"));
}

#[test]
fn the_api_takes_who_is_present_and_members_who_join_later() {
    let (_server, api, _) = drawn(json!({"format": "keizer"}), &EIGHT[..4]);
    let pair = |body| api.call("POST", "/tournaments/1/rounds", &body).1["error"]["code"].clone();
    assert_eq!(pair(json!({})), "round_undecided");
    api.play_round(LADDER);
    api.must("POST", "/players", &json!({"name": "Geç Gelen"}));
    assert_eq!(pair(json!({"present": [1, 5]})), "unknown_player");
    api.must("POST", "/tournaments/1/entries", &json!({"player_ids": [5]}));
    assert_eq!(pair(json!({"present": [1, 1]})), "field_size");
    assert_eq!(pair(json!({"present": [1, 5], "date": "2026-10-08"})), json!(null));
    assert_eq!(api.column("/tournaments/1/matches", "date"), json!([null, null, "2026-10-08"]));
    api.must("POST", "/tournaments/1/finish", &json!({}));
    assert_eq!(api.get(LADDER)["finished"], false);
    api.play_round(LADDER);
    assert_eq!((&api.get(LADDER)["finished"], pair(json!({}))), (&json!(true), json!("no_rounds_left")));
    let swiss = api.tournament(json!({"format": "swiss"}), &EIGHT[4..]);
    assert_eq!(api.call("POST", &format!("{swiss}/rounds"), &json!({"present": [6, 7]})).0, 422);
}

#[test]
fn a_member_who_leaves_keeps_their_games_and_can_come_back() {
    let mut club = Club::of(4);
    club.plays("2026-10-01", &[1, 2]);
    let points = club.api.column(STANDINGS, "points");
    for member in [2, 4] {
        club.leader.post(&format!("/clubs/1/members/{member}/remove"), "");
    }
    assert_eq!(club.leader.get("/tournaments/1/evening").text(".roll .name"), "Ada Ak | Efe Su");
    assert_eq!(club.api.column(STANDINGS, "points"), points);
    let preview = club.leader.post("/matches/1/result", "version=1&question=undo");
    assert_eq!((preview.status, &club.api.get("/matches/1")["state"]), (200, &json!("open")));
    club.api.play_round(LADDER);
    club.plays("2026-10-08", &[2, 3]);
    assert_eq!(club.leader.get("/clubs/1/members").text(".log a"), "Ada Ak | Can Er | Efe Su");
}

#[test]
fn next_years_ladder_begins_in_the_order_in_which_this_one_ended() {
    let mut club = Club::of(4);
    club.api.must("PUT", "/events/1", &json!({"name": "Lig", "tables": 1}));
    club.plays("2026-10-01", &[2, 3]);
    assert!(club.leader.submit(LADDER, "End the ladder", &[]).text(".finale").contains("Year-end report"));
    assert!(!club.leader.get("/").text("main").contains("Start this evening"));
    assert_eq!(club.leader.submit(LADDER, "Go on after all", &[]).text(".round-head .primary"), "Start this evening");
    club.leader.submit(LADDER, "End the ladder", &[]);
    club.leader.submit("/clubs/1", "Begin the ladder", &[("name", "Yeni yıl")]);
    let entered = club.api.column("/tournaments/2/entries", "player");
    assert_eq!(entered.as_array().unwrap().iter().map(|each| &each["id"]).collect::<Vec<_>>(), [2, 1, 3, 4]);
    assert_eq!(club.api.get("/events/2")["tables"], 1);
}

#[test]
fn a_ladder_arrives_on_another_laptop_with_its_dates_and_its_club() {
    let mut club = Club::of(5);
    club.plays("2026-10-01", &[1, 2, 3]);
    club.plays("2026-10-01", &[1, 2, 4]);
    club.leader.submit(LADDER, "End the ladder", &[]);
    let file = club.leader.fetch("GET", "/events/1/export", &[], b"").into_body();
    let other = Server::start();
    let mut leader = Browser::organiser(&other);
    leader.upload("/events/import", "file", &file);
    for path in [STANDINGS, "/tournaments/1/matches"] {
        let field = if path == STANDINGS { "points" } else { "date" };
        assert_eq!(Api::of(&other).column(path, field), club.api.column(path, field));
    }
    let page = leader.get("/club");
    assert_eq!(
        (page.text(".title"), page.attributes("[href^='/seasons/1']", "href").len()),
        ("Taş 5 members".into(), 1)
    );
}

#[test]
fn paper_for_the_school_has_each_members_evenings_and_games() {
    let mut club = Club::of(4);
    club.plays("2026-10-01", &[1, 2, 3]);
    club.plays("2026-10-01", &[1, 3]);
    club.pairs("2026-10-08", &[1, 2, 3, 4]);
    club.api.report(4, json!({"winner": "light", "game": {"ended": "forfeit"}}));
    club.api.play_round(LADDER);
    club.friendly(1, "Can Er", &[("date", "2026-10-08")]);
    club.friendly(1, "Can Er", &[("date", "2026-09-08")]);
    let absent = club.api.get("/matches/4")["dark"].as_u64().unwrap();
    let sheet = club.leader.get("/tournaments/1/print/attendance");
    assert_eq!(sheet.text("thead th"), "Player | 01.10 | 08.10 | Total");
    assert_eq!(sheet.text(&format!("tbody tr:nth-child({absent}) td:nth-child(3)")), "–");
    assert_eq!(sheet.text("tbody tr:nth-child(4) :is(td:nth-child(-n + 3), .points)"), " | ✓ | 1 / 2");
    assert_eq!(sheet.text("tr.points td:nth-child(-n + 3)"), "3 | 3");
    let report = club.leader.get("/tournaments/1/print/year-report");
    let summary =
        "met on 2 evenings, to which 4 members came, and played 3 games on its ladder. It also played 1 friendly";
    assert!(report.text(".report").contains(summary), "{}", report.text(".report"));
    assert_eq!(report.text("table:last-of-type td"), "1 | 1 October 2026 | 3 | 2 | 2 | 2 | 8 October 2026 | 3 | 1 | 1");
    club.leader.submit(LADDER, "End the ladder", &[]);
    assert!(club.leader.get("/tournaments/1/print/certificates").text(".sheet").contains("8 October 2026"));
    for file in ["year-report.docx", "attendance.xlsx"] {
        assert!(club.leader.fetch("GET", &format!("{LADDER}/{file}"), &[], b"").body().starts_with(b"PK"));
    }
}

#[test]
fn the_earlier_tables_of_an_ended_ladder_are_not_final() {
    let mut club = Club::of(4);
    club.plays("2026-10-01", &[3, 4]);
    club.plays("2026-10-08", &[1, 2]);
    let earlier = |club: &mut Club| {
        let pages =
            [STANDINGS, "/tournaments/1/print/standings"].map(|path| club.leader.get(&format!("{path}?round=1")));
        pages.map(|page| page.text("h2, .podium, .badge, tbody"))
    };
    let before = earlier(&mut club);
    assert!(before[0].starts_with("Standings after round 1"), "{before:?}");
    club.leader.submit(LADDER, "End the ladder", &[]);
    assert_eq!(earlier(&mut club), before);
    assert_eq!(club.leader.get(STANDINGS).text("h2"), "Final standings");
}

#[test]
fn the_game_of_a_member_who_leaves_keeps_its_table_and_one_that_waits_takes_none() {
    let mut club = Club::of(5);
    club.api.must("PUT", "/events/1", &json!({"name": "Lig", "tables": 1}));
    club.pairs("2026-10-01", &[1, 2, 3, 4, 5]);
    for member in [1, 3] {
        club.leader.post(&format!("/clubs/1/members/{member}/remove"), "");
    }
    assert_eq!(club.round(1), [[1, 2], [4, 5], [3, 0]]);
    assert_eq!(club.api.column("/tournaments/1/matches", "called"), json!([true, false, false]));
    assert!(club.leader.get(LADDER).text(".match").contains("Ada Ak"));
    club.api.play_round(LADDER);
    assert_eq!(club.leader.get("/tournaments/1/entries/3").text(".lines td"), "Came, and had no game | 0");
}

#[test]
fn a_player_who_is_removed_from_the_register_is_on_no_list_for_the_next_evening() {
    let mut club = Club::of(4);
    club.plays("2026-10-01", &[1, 2, 3, 4]);
    let points = club.api.column(STANDINGS, "points");
    club.leader.submit("/players/2", "Yes, remove", &[]);
    assert_eq!(club.leader.get("/tournaments/1/evening").text(".roll .name"), "Ada Ak | Efe Su | Naz Ay");
    assert_eq!(club.leader.get("/tournaments/1/print/check-in").text("tbody th"), "Ada Ak | Efe Su | Naz Ay");
    assert_eq!(club.api.column(STANDINGS, "points"), points);
}

#[test]
fn a_newcomers_class_is_written_as_in_a_list_and_their_card_explains_their_first_points() {
    let mut club = Club::of(2);
    club.plays("2026-10-01", &[1, 2]);
    let typed = [("date", "2026-10-08"), ("newcomer", "Yeni Üye"), ("newcomer_class", "5-b")];
    club.leader.submit("/tournaments/1/evening", "Pair the round", &typed);
    assert_eq!(club.api.get("/players/3")["class"], "5/B");
    let mut is_explained = |entry| club.leader.get(&format!("{LADDER}/entries/{entry}")).source.contains("joins later");
    assert_eq!([1, 3].map(&mut is_explained), [false, true]);
}

#[test]
fn namesakes_keep_their_order_on_the_list_whatever_their_seeds() {
    let mut club = Club::of(0);
    let preview = club.leader.post("/clubs/1/members", "names=Ece+Ak+6-A%0AEce+Ak+7-B");
    let receipt = club.leader.press(&preview, "Import", &[]);
    assert_eq!(receipt.text("a.primary"), "Go on to the ladder");
    club.friendly(2, "Ece Ak", &[("rated", "true")]);
    club.leader.submit("/tournaments/1/evening", "Pair the round", &[]);
    club.api.play_round(LADDER);
    assert_eq!(club.api.column("/tournaments/1/entries", "player")[0]["class"], "7/B");
    assert_eq!(club.leader.get("/tournaments/1/evening").text(".roll small"), "6/A | 7/B");
}
