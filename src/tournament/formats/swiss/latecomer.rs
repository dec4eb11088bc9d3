//! A place in the round under way for a player who comes after it was paired.

use crate::referee::BySide;
use crate::tournament::model::{Draw, Entrant, EntryId, Match, Pairing, Part, Schedule, Slot, Why};

/// Seats a latecomer while a round is being played: against the player with the bye, or at a new table against another
/// latecomer.
pub fn place(entrants: &[Entrant], schedule: &Schedule, late: EntryId) -> Option<Pairing> {
    let (round, matches) = schedule.rounds().last().filter(|_| !schedule.is_finished())?;
    let free: Vec<EntryId> =
        entrants.iter().filter(|entrant| entrant.attendance.plays_in(round)).map(|entrant| entrant.id).collect();
    let has_bye = |each: &&Match| each.is_bye() && each.seats().light.entry().is_some_and(|own| free.contains(&own));
    let pairing = if let Some(bye) = matches.iter().find(has_bye) {
        Pairing { slots: BySide { dark: Slot::Entry(late), ..bye.pairing.slots }, ..bye.pairing }
    } else {
        let slots = schedule.slots();
        let waiting = free.into_iter().map(Slot::Entry).find(|slot| !slots.contains(slot))?;
        let mut draw = Draw::after(schedule);
        draw.add(Part::Main, BySide { light: waiting, dark: Slot::Entry(late) });
        draw.finish().pop()?
    };
    Some(Pairing { why: Some(Why::Latecomer), ..pairing })
}
