//! Groups, the cut, and the bracket after it.

use super::*;
use crate::tournament::state::FinalsToTakeBack;
use crate::tournament::state::finals::Tie;

fn groups(count: usize, players: i64) -> Field {
    Field::new(Format::Groups(Groups { groups: Some(count) }), players)
}

fn through(qualifiers: usize) -> Finals {
    Finals { qualifiers: Some(qualifiers), ..Finals::default() }
}

impl Field {
    fn add(&mut self, pairings: &[Pairing]) {
        let new = pairings.iter().map(|&pairing| Match::new(MatchId(pairing.number.into()), 0, pairing, None));
        self.schedule = Schedule::new(self.schedule.matches().iter().copied().chain(new).collect(), Leavers::new());
    }
}

#[test]
fn the_first_two_of_a_group_are_in_opposite_halves_and_no_groupmates_open_the_bracket() {
    for (count, qualifiers) in (2..=9).flat_map(|count| (2..=4).map(move |qualifiers| (count, qualifiers))) {
        let players = i64::try_from(count * 4).unwrap();
        let (mut field, everyone, finals) = (groups(count, players), entrants(players), through(qualifiers));
        field.play_out(better_seed);
        let cut = finals.cut(field.format, &everyone, &field.schedule);
        let bracket = Schedule::unplayed(finals.draw(&cut, &everyone, &field.schedule).unwrap());
        let (_, opening) = bracket.rounds().next().unwrap();
        let line = |entry: &EntryId| opening.iter().position(|each| each.side_of(*entry).is_some()).unwrap();
        for group in &cut.through {
            let lines: Vec<usize> = group.iter().map(line).collect();
            assert_ne!(lines[0] < opening.len() / 2, lines[1] < opening.len() / 2, "{count} groups: {lines:?}");
            assert_eq!(lines.iter().collect::<HashSet<_>>().len(), qualifiers, "{count} groups: {lines:?}");
        }
    }
}

/// Two groups, the first of which is a circle of wins among 1, 4 and 5.
fn circle() -> Field {
    let mut field = groups(2, 6);
    field.beats(&[(1, 4), (4, 5), (5, 1)]);
    field.play_out(better_seed);
    field
}

#[test]
fn nobody_advances_past_a_tie_until_a_play_off_parts_it() {
    let (mut field, everyone, finals) = (circle(), entrants(6), through(2));
    let cut = finals.cut(field.format, &everyone, &field.schedule);
    assert_eq!(cut.ties, [Tie { group: Some(1), players: [1, 4, 5].map(EntryId).into(), places: 2 }]);
    assert_eq!(finals.draw(&cut, &everyone, &field.schedule), Err(DrawError::TieAtTheCut));

    field.add(&cut.play_offs(&field.schedule).unwrap());
    field.beats(&[(1, 4), (4, 5), (5, 1)]);
    assert_eq!(finals.cut(field.format, &everyone, &field.schedule), cut);

    field.add(&cut.play_offs(&field.schedule).unwrap());
    field.beats(&[(5, 4), (5, 1), (4, 1)]);
    let cut = finals.cut(field.format, &everyone, &field.schedule);
    assert_eq!(cut.through, [[5, 4].map(EntryId), [2, 3].map(EntryId)]);

    field.add(&finals.draw(&cut, &everyone, &field.schedule).unwrap());
    field.play_out(better_seed);
    let table = crate::tournament::state::finals::standings(
        field.format.group_standings(&everyone, &field.schedule),
        &everyone,
        &field.schedule,
    );
    let ranks: Vec<_> = table.iter().map(|row| (row.entry.0, row.rank)).collect();
    assert_eq!(ranks, [(2, 1), (3, 2), (4, 3), (5, 4), (1, 5), (6, 6)]);
}

#[test]
fn a_lot_settles_only_the_tie_that_it_was_drawn_for() {
    let (field, mut everyone) = (circle(), entrants(6));
    (everyone[0].won_cut_lot, everyone[3].won_cut_lot) = (Some(false), Some(true));
    assert_eq!(through(1).cut(field.format, &everyone, &field.schedule).ties.len(), 1);
    everyone[4].won_cut_lot = Some(false);
    assert_eq!(through(1).cut(field.format, &everyone, &field.schedule).through, [[EntryId(4)], [EntryId(2)]]);
}

#[test]
fn annulled_matches_count_for_nobody_and_a_leaver_is_passed_over() {
    let (mut field, mut everyone) = (Field::new(Format::RoundRobin, 4), entrants(4));
    field.beats(&[(2, 1), (1, 3), (1, 4), (3, 2), (2, 4), (3, 4)]);
    let mut table = |annulled| {
        everyone[0].attendance.departure = Some(Departure { order: 1, disqualified: false, annulled });
        let rows = field.format.group_standings(&everyone, &field.schedule).concat();
        assert!(!through(2).cut(field.format, &everyone, &field.schedule).through[0].contains(&EntryId(1)));
        rows.iter().map(|row| (row.entry.0, row.rank, row.wins)).collect::<Vec<_>>()
    };
    assert_eq!(table(false), [(1, 1, 2), (2, 1, 2), (3, 1, 2), (4, 4, 0)]);
    assert_eq!(table(true), [(3, 1, 2), (2, 2, 1), (4, 3, 0), (1, 4, 0)]);
}

#[test]
fn the_steps_towards_the_finals_are_taken_back_latest_first_and_only_without_results() {
    let mut field = circle();
    let mut everyone = entrants(6);
    let finals = through(1);
    let latest =
        |field: &Field, everyone: &[Entrant]| field.state(Some(finals), everyone.to_vec()).finals_to_take_back();
    assert_eq!(latest(&field, &everyone), None);

    field.add(&finals.cut(field.format, &everyone, &field.schedule).play_offs(&field.schedule).unwrap());
    assert_eq!(latest(&field, &everyone), Some(FinalsToTakeBack::PlayOffs([7, 8, 9].map(MatchId).into())));
    field.beats(&[(1, 4), (4, 5), (5, 1)]);
    assert_eq!(latest(&field, &everyone), None);

    for (index, has_won) in [(0, true), (3, false), (4, false)] {
        everyone[index].won_cut_lot = Some(has_won);
    }
    assert_eq!(latest(&field, &everyone), Some(FinalsToTakeBack::Lots));

    let cut = finals.cut(field.format, &everyone, &field.schedule);
    field.add(&finals.draw(&cut, &everyone, &field.schedule).unwrap());
    assert_eq!(latest(&field, &everyone), Some(FinalsToTakeBack::Bracket(vec![MatchId(10)])));
    field.play_out(better_seed);
    assert_eq!(latest(&field, &everyone), None);
}
