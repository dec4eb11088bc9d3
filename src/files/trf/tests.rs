use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

fn file(header: &str, rounds: &[&str]) -> String {
    let lines = rounds
        .iter()
        .zip(1..)
        .map(|(rounds, number)| format!("001 {number:>4}      {:<77}{rounds}\n", "Işıl Çağlayan"));
    header.to_owned() + &lines.collect::<String>()
}

#[test]
fn older_headers_and_any_line_ending_are_read() {
    let rounds = ["   2 b 1  0000 - H", "   1 w 0", "0000 - U"];
    let trf = read(&file("142 5\n152 B\n", &rounds)).unwrap();
    assert_eq!(
        (trf.total_rounds, trf.initial_colour, &trf.excused),
        (Some(5), Some(Side::Dark), &vec![(0, 2, Score::HALF)])
    );
    assert_eq!(trf.cards[1], [Round::Played { opponent: 0, side: Side::Light, score: Score::ZERO }]);
    for older in ["XXR 5\nXXC black1\n", "XXR 5\n"] {
        for line_end in ["\r", "\r\n"] {
            assert_eq!(read(&file(older, &rounds).replace('\n', line_end)).as_ref(), Ok(&trf));
        }
    }
}

#[test]
fn a_game_must_be_finished_and_told_alike_by_both() {
    assert_eq!(read(&file("", &["   2 w", "   1 b"])), Err(TrfError::BadRound { number: 1, round: 1 }));
    assert_eq!(read(&file("", &["   2 w 1", "   1 b 1"])), Err(TrfError::OneSided { number: 1, round: 1 }));
    assert_eq!(read(&file("", &["   9 w 1"])), Err(TrfError::BadRound { number: 1, round: 1 }));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_is_read_has_cards_of_one_length(rounds in ["(   [0-3] [wb-] [-+10=UHZş ]  ){0,3}\\PC?"; 3]) {
        if let Ok(trf) = read(&file("", &rounds.each_ref().map(String::as_str))) {
            prop_assert!(trf.cards.iter().all(|card| card.len() == trf.cards[0].len()));
        }
    }
}

const FIRST_ROUND: [&str; 4] = ["   3 w 1", "   4 b 1", "   1 b 0", "   2 w 0"];

fn with_records(records: &str) -> Result<Trf, TrfError> {
    read(&(file("142 3\n", &FIRST_ROUND) + records))
}

#[test]
fn absences_are_read_from_records_of_their_own() {
    let excused = |records| with_records(records).map(|trf| trf.excused);
    assert_eq!(excused("XXZ 2 4"), Ok(vec![(1, 2, Score::ZERO), (3, 2, Score::ZERO)]));
    assert_eq!(excused("XXZ 1\n240 H 002 0001\n240 F   3    2"), Ok(vec![(0, 2, Score::HALF), (1, 3, Score::ONE)]));
    assert_eq!(excused("XXZ 9"), Err(TrfError::UnknownPlayer { line: 6 }));
    assert_eq!(excused("240 Q 2 1"), Err(TrfError::Unreadable { line: 6 }));
}

#[test]
fn a_forbidden_pair_holds_in_its_rounds() {
    let trf = with_records("XXP 1 4\n260   2   2    1    2    3").unwrap();
    let in_round = |round| Separation::forbidden(trf.separations.iter().map(Vec::as_slice), round);
    assert_eq!(in_round(2), [vec![3, 1, 2], vec![0, 2], vec![0, 1], vec![0]]);
    assert_eq!(in_round(3), [vec![3], vec![], vec![], vec![0]]);
}

#[test]
fn what_is_not_honoured_is_refused_by_name() {
    for (records, refusal) in [
        ("XXA    1  1.0  1.0", TrfError::Accelerated("XXA")),
        ("250       1.0   1   2    1    2", TrfError::Accelerated("250")),
        ("192 FIDE_DUTCH_2025_BAKU", TrfError::Accelerated("Baku")),
        ("BBW  3.0", TrfError::OtherPoints("BBW")),
        ("162  W 3.0    D 1.0", TrfError::OtherPoints("162")),
        ("XXS WW=2 BW=2", TrfError::OtherPoints("XXS")),
        ("013 Göl      1    2", TrfError::Teams("013")),
        ("192 FIDE_TEAM_MP_GP", TrfError::Teams("192")),
    ] {
        assert_eq!(with_records(records).and_then(|trf| trf.check_pairable()), Err(refusal));
    }
    let as_ours = "BBW  1.0\n162  W 1.0    D 0.5    L 0.0    P 1.0\nXXA    1  0.0\n192 FIDE_DUTCH_2025";
    assert_eq!(with_records(as_ours).and_then(|trf| trf.check_pairable()), Ok(()));
}

#[test]
fn a_line_gives_surname_gender_and_points_whether_padded_by_letters_or_bytes() {
    let name = "Çağlayan,Işıl Su";
    for width in [33, 33 - (name.len() - name.chars().count())] {
        let line = |points| format!("001    1 w    {name:<width$}{:33}{points:>4}    1  0000 - U  0000 - H", "");
        let details = PlayerDetails {
            surname: Some("Çağlayan".into()),
            gender: Some(crate::tournament::Gender::Female),
            ..PlayerDetails::named("Işıl Su Çağlayan")
        };
        for points in ["1.0", "1.5", ""] {
            assert_eq!(
                read(&line(points)).map(|trf| (trf.players, trf.cards)),
                Ok((vec![(1, details.clone())], vec![vec![Round::Bye]]))
            );
        }
        let stated = Score::from_halves(6);
        assert_eq!(read(&line("3.0")), Err(TrfError::WrongPoints { number: 1, stated, counted: Score::ONE }));
    }
}

#[test]
fn what_is_written_reads_back_and_can_be_plain_ascii() {
    let trf = with_records("012 Işık Kupası\nXXP 1 4\n260   2   2    2    3").unwrap();
    let both = trf.players.iter().zip(&trf.separations);
    let players: Vec<Listed> =
        both.map(|((_, details), separations)| Listed { details, rank: 1, separations }).collect();
    let written = |letters| write("Işık Kupası", 3, 1, &players, &trf.cards, letters);
    assert_eq!(read(&written(Letters::AsTyped)).as_ref(), Ok(&trf));
    let ascii = written(Letters::Ascii);
    assert!(ascii.is_ascii() && ascii.contains("Isil Caglayan"), "{ascii}");
    assert!(ascii.contains("\r\n192 FIDE_DUTCH_2025\r\n") && ascii.contains("\r\nXXR 3\r\n"), "{ascii}");
}
