//! Everyone plays everyone.

use crate::referee::BySide;
use crate::tournament::model::{Draw, Entrant, EntryId, Part, Schedule, Slot};
use crate::tournament::ranking::standings::{ranked, results, tally};
use crate::tournament::ranking::{Standing, TieBreak};

pub const TIE_BREAKS: [TieBreak; 3] = [TieBreak::DirectEncounter, TieBreak::SonnebornBerger, TieBreak::Wins];

/// Berger's tables, in the rounds after the one that `draw` is at. The second cycle swaps the colours of the first.
pub fn draw(draw: &mut Draw, part: Part, seeds: &[EntryId], cycles: usize) {
    let places = seeds.len().next_multiple_of(2);
    for cycle in 0..cycles {
        let mut rounds: Vec<usize> = (0..places - 1).collect();
        // Otherwise some players would have one colour three times running across the join.
        if cycle + 1 < cycles && places > 2 {
            rounds.swap(places - 3, places - 2);
        }
        for round in rounds {
            draw.next_round();
            // In an odd field, whoever meets the last place sits the round out.
            let pairs = berger_round(places, round).filter_map(|pair| pair.map(|place| seeds.get(place)).both());
            for pair in pairs {
                let slots = pair.map(|&entry| Slot::Entry(entry));
                draw.add(part, if cycle % 2 == 0 { slots } else { slots.swapped() });
            }
        }
    }
}

/// The last place stands still while the others turn around it.
fn berger_round(places: usize, round: usize) -> impl Iterator<Item = BySide<usize>> {
    let circle = places - 1;
    let top = round * places / 2 % circle;
    let first = BySide { light: top, dark: circle };
    let others =
        (1..places / 2).map(move |step| BySide { light: (top + step) % circle, dark: (top + circle - step) % circle });
    std::iter::once(if round.is_multiple_of(2) { first } else { first.swapped() }).chain(others)
}

/// The matches of a player whose results are annulled count for nobody.
pub fn standings(entrants: &[&Entrant], schedule: &Schedule) -> Vec<Standing> {
    let entries: Vec<EntryId> = entrants.iter().map(|entrant| entrant.id).collect();
    let mut results = results(&entries, schedule.of_part(Part::Main));
    let is_annulled = |player: usize| entrants[player].attendance.is_annulled();
    for (player, played) in results.iter_mut().enumerate() {
        played.retain(|played| !is_annulled(player) && !is_annulled(played.opponent));
    }
    let mut rows = tally(&entries, &results);
    for player in 0..rows.len() {
        let earned = results[player].iter().map(|played| rows[played.opponent].points.times(played.score));
        rows[player].sonneborn_berger = Some(earned.sum());
    }
    ranked(rows, &results, &TIE_BREAKS)
}
