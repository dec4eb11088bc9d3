//! The schedule of a round robin, by Berger's tables.

use crate::referee::BySide;
use crate::tournament::model::{Draw, EntryId, Part, Slot};

/// Adds Berger's tables, in the rounds after the one that `draw` is at. The second cycle swaps the colours of the
/// first.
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

/// Pairs one round, in which the last place stands still while the others turn around it.
fn berger_round(places: usize, round: usize) -> impl Iterator<Item = BySide<usize>> {
    let circle = places - 1;
    let top = round * places / 2 % circle;
    let first = BySide { light: top, dark: circle };
    let others =
        (1..places / 2).map(move |step| BySide { light: (top + step) % circle, dark: (top + circle - step) % circle });
    std::iter::once(if round.is_multiple_of(2) { first } else { first.swapped() }).chain(others)
}
