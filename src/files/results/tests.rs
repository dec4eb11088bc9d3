use proptest::prelude::*;

use super::*;
use crate::files::{pgn, sheet};
use crate::referee::Side;
use crate::testing::seeded;

fn lines(text: &str) -> Vec<Result<Line, BadCell>> {
    read(&sheet::read(text.as_bytes()).unwrap().sheets, &Corrections::new())
        .rows
        .into_iter()
        .map(|(_, line)| line)
        .collect()
}

fn verdict(typed: &str) -> Result<Verdict, BadCell> {
    lines(&format!("Masa;Sonuç\n1;{typed}")).remove(0).map(|mut line| line.verdicts.remove(0))
}

#[test]
fn a_winner_is_a_name_a_colour_or_a_score() {
    for (typed, expected) in [
        ("Ada  Ak", Verdict::Won(Who::Named("Ada Ak".into()))),
        ("SİYAH", Verdict::Won(Who::Colour(Side::Dark))),
        ("1-0", Verdict::Won(Who::Listed(0))),
        ("0 – 1", Verdict::Won(Who::Listed(1))),
        ("0:1", Verdict::Won(Who::Listed(1))),
        ("+/-", Verdict::WonByForfeit(Who::Listed(0))),
        ("- - +", Verdict::WonByForfeit(Who::Listed(1))),
        ("½-½", Verdict::Level),
        ("1/2-1/2", Verdict::Level),
        ("0,5-0,5", Verdict::Level),
        ("Berabere", Verdict::Level),
        ("-/-", Verdict::NoShow),
        ("İkisi de gelmedi", Verdict::NoShow),
    ] {
        assert_eq!(verdict(typed), Ok(expected), "{typed}");
    }
    for typed in ["1", "2-0", "0-0"] {
        assert_eq!(verdict(typed), Err(BadCell::Unreadable(Role::Winner, typed.into())));
    }
}

#[test]
fn a_score_that_became_a_date_is_named_as_one() {
    for typed in ["2000-01-01", "01.01.2000", "1/1/2000", "Oca.00", "1-Jan", "36526", "01:00", "01:00:00"] {
        assert_eq!(verdict(typed), Err(BadCell::BecameDate(Role::Winner, typed.into())));
    }
}

#[test]
fn a_teachers_own_sheet_is_read_with_its_round_titles() {
    let sheet = "Bahar Kupası\n2. Tur\nMasa No;1. Oyuncu;Taş;2. Oyuncu;Taş;Tekrar maçı;Yazı tura\n3;Ada Ak;7;Can Er;7;yok;Can Er\nYarı final\n1;Ada Ak;;Efe Su;;;";
    let expected = Line {
        round: Some(RoundName::Number(2)),
        table: Some(3),
        names: ["Ada Ak", "Can Er"].map(|name| Some(name.into())),
        stones: Some([7, 7]),
        rematch_verdict: Some(Verdict::Level),
        toss: Some(Who::Named("Can Er".into())),
        ..Line::default()
    };
    let [Ok(first), Ok(second)] = &lines(sheet)[..] else { panic!() };
    assert_eq!(*first, expected);
    assert_eq!((second.round, second.has_result()), (Some(RoundName::FromLast(1)), false));
}

#[test]
fn other_ways_to_tell_one_result_name_the_same_players_and_winner() {
    for (sheet, winner) in [
        ("Siyah;Beyaz;Sonuç\nAda Ak;Can Er;1-0", Who::Listed(0)),
        ("Oyuncu;Skor;Skor;Rakip\nAda Ak;1;0;Can Er", Who::Listed(0)),
        ("Ada Ak - Can Er 1-0", Who::Listed(0)),
        ("Kazanan;Kaybeden;Tekrar\nAda Ak (hükmen);Can Er;yok", Who::Named("Ada Ak".into())),
    ] {
        let line = lines(sheet).remove(0).unwrap();
        assert!(!line.goes_on(), "{sheet}");
        assert_eq!(
            (line.names, line.verdicts),
            (["Ada Ak", "Can Er"].map(|name| Some(name.into())), vec![Verdict::Won(winner)]),
            "{sheet}"
        );
    }
}

#[test]
fn a_sheet_without_headings_is_read_by_its_values() {
    let line = lines("Ada Ak\t0-1\tCan Er").remove(0).unwrap();
    assert_eq!((line.names[1].as_deref(), line.verdicts), (Some("Can Er"), vec![Verdict::Won(Who::Listed(1))]));
}

#[test]
fn a_pgn_file_becomes_rows_that_keep_no_names_in_their_moves() {
    let file = "[White \"Ada \\\"A\\\" Ak\"]\n[Black \"Can Er\"]\n[Round \"3.1\"]\n[Result \"0-1\"]\n\n1. d6 0-1";
    let line = read(&[pgn::read(file.as_bytes()).unwrap().unwrap()], &Corrections::new()).rows.remove(0).1.unwrap();
    assert_eq!((line.round, line.game.starter), (Some(RoundName::Number(3)), Some(Who::Named("Ada \"A\" Ak".into()))));
    assert_eq!(line.game.list.as_deref(), Some("[Result \"0-1\"]\n1. d6 0-1"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_text_gives_rows_in_their_order(
        text in r#"(\[White "A"\]\n|Masa;Sonuç;Taş\n)(\[Leg "rematch"\]|\[White "B"\]|[01½/+:.{}-]|–|Tur|Oca|\PC| |;|;|\n){1,40}"#,
    ) {
        let sheets = pgn::read(text.as_bytes()).map_or_else(|| sheet::read(text.as_bytes()).map(|book| book.sheets), |sheet| Ok(vec![sheet?]));
        let rows = read(&sheets.unwrap_or_default(), &Corrections::new()).rows;
        prop_assert!(rows.is_sorted_by_key(|(place, _)| place.row));
    }
}
