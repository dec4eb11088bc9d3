//! Friendly games.

use serde_json::json;

use super::Club;
use crate::support::won_game;

fn ratings(club: &mut Club) -> String {
    club.leader.get("/clubs/1").text(".listing tbody :is(th, td:nth-child(4))")
}

#[test]
fn a_friendly_game_counts_for_the_rating_only_if_the_leader_says_so() {
    let mut club = Club::of(3);
    let list = club.friendly(2, "Efe Su", &[]);
    assert_eq!((list.text(".friendlies .won .name"), ratings(&mut club)), ("Can Er".to_owned(), String::new()));
    club.leader.press(&list, "Count it", &[]);
    assert_eq!(ratings(&mut club), "Can Er | 1016? | Efe Su | 984?");
    // The next game is offered as the last one was.
    let list = club.friendly(1, "Can Er", &[("way", "drawn"), ("rated", "true")]);
    assert_eq!(club.leader.get("/clubs/1/friendlies?first=1").texts("[name=rated][checked]").len(), 1);
    assert_eq!(ratings(&mut club), "Can Er | 1015? | Ada Ak | 1001? | Efe Su | 984?");
    club.leader.press(&list, "Delete", &[]);
    assert_eq!(ratings(&mut club), "Can Er | 1016? | Efe Su | 984?");
}

#[test]
fn a_friendly_game_is_in_no_list_of_events_and_leaves_the_ladder_alone() {
    let mut club = Club::of(3);
    club.plays("2026-10-01", &[1, 2]);
    let table = club.api.get("/tournaments/1/standings");
    club.friendly(3, "Ada Ak", &[("rated", "true")]);
    assert_eq!(club.api.get("/tournaments/1/standings"), table);
    assert_eq!(club.leader.get("/").texts(".tiles li"), [""; 0]);
    assert_eq!(club.leader.get("/seasons/1").texts(".events label").len(), 1);
    assert_eq!(club.leader.get("/tournaments/2").path, "/clubs/1/friendlies");
    let career = club.leader.get("/players/1");
    assert_eq!((career.texts(".career tbody tr").len(), career.texts(".meetings-list tbody tr").len()), (1, 2));
}

#[test]
fn a_friendly_game_takes_moves_or_a_board() {
    let mut club = Club::of(2);
    let form = club.friendly(1, "Can Er", &[("way", "moves")]);
    club.leader.press(&form, "Check and save", &[("moves", &won_game()), ("starter", "light")]);
    assert_eq!(club.api.get("/matches/1")["verified"], true);
    assert_eq!(club.friendly(2, "Ada Ak", &[("way", "board")]).path, "/matches/2/board");
    assert_eq!(club.api.get("/matches/2")["light"], json!(2));
}

#[test]
fn ratings_follow_the_days_on_which_games_were_played() {
    let mut club = Club::of(2);
    club.plays("2030-10-01", &[1, 2]);
    club.plays("2030-10-15", &[1, 2]);
    club.friendly(2, "Ada Ak", &[("rated", "true"), ("date", "2030-10-08")]);
    assert_eq!(
        club.leader.get("/clubs/1/members/1").text(".meetings-list td:last-child"),
        "1015 (+16) | 999 (-17) | 1016 (+16)"
    );
}

#[test]
fn a_game_is_offered_as_the_one_entered_last_was_whatever_its_date() {
    let mut club = Club::of(2);
    club.friendly(1, "Can Er", &[("date", "2026-10-08")]);
    club.friendly(1, "Can Er", &[("date", "2026-10-01"), ("rated", "true")]);
    assert_eq!(club.leader.get("/clubs/1/friendlies?first=1").texts("[name=rated][checked]").len(), 1);
}

#[test]
fn a_deleted_game_is_known_by_its_players_until_one_is_erased_and_returns_to_its_list() {
    let mut club = Club::of(3);
    let list = club.friendly(2, "Efe Su", &[]);
    club.leader.press(&list, "Delete", &[]);
    let deleted = |club: &mut Club| club.leader.get("/backups").text("[name=bring_back]");
    assert_eq!(deleted(&mut club), "Bring back: Friendly game: Can Er – Efe Su");
    club.leader.post("/players/2/erase", "");
    assert_eq!(deleted(&mut club), "Bring back: Friendly game: Erased player – Efe Su");
    assert_eq!(club.leader.submit("/backups", "Bring back", &[]).path, "/clubs/1/friendlies");
}
