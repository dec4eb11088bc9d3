//! Splitting a list into categories, and sending the best on.

use super::*;
use crate::tournament::categories::onward;
use crate::tournament::categories::split::{self, Common, NamedBand, SplitBy};

fn class_list() -> [PlayerDetails; 5] {
    let [girl, boy] = [Gender::Female, Gender::Male].map(Some);
    [("6/A", boy), ("", girl), ("5/B", girl), ("10/A", boy), ("5/A", girl)]
        .map(|(class, gender)| pupil(class, "", gender))
}

#[test]
fn bands_go_by_grade_and_those_without_one_come_last() {
    let bands = split::bands(&class_list(), SplitBy { grade: true, gender: false });
    let found: Vec<_> = bands.iter().map(|band| (band.grade, band.members.clone())).collect();
    assert_eq!(
        found,
        [(Common::Is(5), vec![2, 4]), (Common::Is(6), vec![0]), (Common::Is(10), vec![3]), (Common::Unknown, vec![1])]
    );
}

#[test]
fn bands_of_one_name_share_a_category_and_one_that_is_held_keeps_its_format() {
    let bands = split::bands(&class_list(), SplitBy { grade: true, gender: false });
    let names = ["Juniors", "Juniors", "Open", "Open"];
    let with_name = |(band, name): (_, &str)| NamedBand { band, name: name.to_owned(), format: None };
    let bands: Vec<NamedBand> = bands.into_iter().zip(names).map(with_name).collect();
    let held = Field::new(Format::DoubleRoundRobin, 4).state(None, entrants(4));

    let plan = split::plan(&bands, &[&held], &setup(""));
    let found: Vec<_> = plan.iter().map(|each| (each.category.setup.format, each.players, each.is_new)).collect();
    assert_eq!(found, [(Format::RoundRobin, 3, true), (Format::DoubleRoundRobin, 6, false)]);
    assert_eq!(plan[0].category.members, [2, 4, 0]);
}

#[test]
fn a_shared_rank_at_the_cut_is_noticed_and_reserves_are_offered() {
    let mut field = Field::new(KNOCKOUT, 10);
    field.play_out(better_seed);
    let state = field.state(None, entrants(10));
    let cut = |places| {
        let candidates = onward::candidates(&state, places);
        (candidates.len(), onward::is_tied_at_the_cut(&candidates, places))
    };
    assert_eq!([1, 4, 5].map(cut), [(4, false), (8, false), (8, true)]);
}

#[test]
fn the_chosen_go_on_best_first_in_a_format_that_suits_their_number() {
    let mut field = Field::new(Format::RoundRobin, 4);
    field.play_out(|each| !better_seed(each));
    let state = field.state(None, entrants(4));
    let chosen = [1, 2, 3, 4].map(EntryId);

    let (players, categories) = onward::plan([(&state, "District")], &chosen[1..]);
    assert_eq!(players.iter().map(|player| player.id.0).collect::<Vec<_>>(), [4, 3, 2]);
    assert_eq!((categories[0].setup.name.as_str(), categories[0].setup.format), ("District", Format::RoundRobin));

    let (_, categories) = onward::plan([(&state, "District"), (&state, "District")], &chosen);
    assert_eq!(categories.iter().map(|each| each.setup.format.key()).collect::<Vec<_>>(), ["swiss"; 2]);
    assert_eq!(categories[1].members, [4, 5, 6, 7]);
}
