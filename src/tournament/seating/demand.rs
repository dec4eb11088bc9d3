//! How many tables a tournament needs, and how long a day takes on those that there are.

use crate::tournament::formats::knockout::Layout;
use crate::tournament::model::{Draw, Entrant, EntryId, Pairing, Schedule};
use crate::tournament::state::Setup;

/// So many minutes pass between two rounds, for results, pairing and finding seats.
const CHANGEOVER_MINUTES: usize = 5;

/// What one tournament asks of the hall.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TableDemand {
    /// The tables in use in each sitting. A series counts with every match that it could need.
    pub sittings: Vec<usize>,
    /// This is the length of a round in which some table needs its rematch.
    pub minutes_each: usize,
}

impl TableDemand {
    /// Works out what a field needs. One that cannot play the format needs nothing.
    pub fn of(setup: &Setup, players: usize) -> Self {
        let Setup { format, finals, settings, .. } = setup;
        let field: Vec<Entrant> = (1..).take(players).map(|id| Entrant::unknown(EntryId(id))).collect();
        let mut sittings = match (format.check(players), format.planned_rounds(players)) {
            (Err(_), _) => return Self::default(),
            (_, Some(rounds)) => vec![players / 2; rounds as usize],
            (_, None) => sittings(format.draw(&field).unwrap_or_default()),
        };
        if let Some(finals) = finals {
            let places = finals.qualifiers_for(*format, players) * format.group_count(players);
            let mut draw = Draw::default();
            finals.knockout.add_bracket(&mut draw, &Layout::seeded(field.iter().take(places.max(2)), false));
            sittings.extend(self::sittings(draw.finish()));
        }
        let rematch = if settings.draws { 0 } else { settings.rematch_minutes.get() };
        Self {
            sittings,
            minutes_each: usize::from(settings.game_minutes.get()) + usize::from(rematch) + CHANGEOVER_MINUTES,
        }
    }

    pub fn tables(&self) -> usize {
        self.sittings.iter().copied().max().unwrap_or_default()
    }

    /// Returns how long play takes on so many tables. Where there are too few, a round is played in turns.
    pub fn minutes_on(&self, tables: usize) -> usize {
        self.sittings.iter().map(|matches| matches.div_ceil(tables.max(1))).sum::<usize>() * self.minutes_each
    }
}

fn sittings(pairings: Vec<Pairing>) -> Vec<usize> {
    let draw = Schedule::unplayed(pairings);
    let mut sittings = Vec::new();
    for (_, round) in draw.rounds() {
        let played = || round.iter().filter(|each| !each.is_bye());
        let tables = |nth| played().filter(|each| each.pairing.series.map_or(1, |series| series.nth) == nth).count();
        sittings.extend((1..=u8::MAX).map(tables).take_while(|&tables| tables > 0));
    }
    sittings
}

/// Returns how long the day takes if each tournament starts, in their order, as soon as it can have its tables.
pub fn minutes(demands: &[TableDemand], tables: Option<usize>) -> usize {
    let tables = tables.unwrap_or(demands.iter().map(TableDemand::tables).sum());
    let mut free_from = vec![0; tables];
    for demand in demands {
        free_from.sort_unstable();
        let own = &mut free_from[..demand.tables().min(tables)];
        let start = own.last().copied().unwrap_or_default();
        own.fill(start + demand.minutes_on(own.len()));
    }
    free_from.into_iter().max().unwrap_or_default()
}
