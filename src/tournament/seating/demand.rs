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
    /// It has no rounds, so it is one sitting that takes as long on any number of tables.
    pub has_set_length: bool,
}

impl TableDemand {
    /// Works out what a field needs. One that cannot play the format needs nothing.
    pub fn of(setup: &Setup, players: usize) -> Self {
        let Setup { format, finals, settings, .. } = setup;
        let field: Vec<Entrant> = (1..).take(players).map(|id| Entrant::unknown(EntryId(id))).collect();
        let mut sittings = match (format.check(players), format.planned_rounds(players)) {
            (Err(_), _) => return Self::default(),
            _ if !format.has_rounds() => {
                let minutes = format.options().minutes.unwrap_or_default() as usize;
                return Self { sittings: vec![players / 2], minutes_each: minutes, has_set_length: true };
            }
            (_, Some(rounds)) => vec![players / 2; rounds as usize],
            (_, None) => sittings(format.draw(&field).unwrap_or_default()),
        };
        if let Some(finals) = finals {
            let places = finals.qualifiers_for(*format, players) * format.group_count(players);
            let mut draw = Draw::default();
            finals.knockout.add_bracket(&mut draw, &Layout::seeded(field.iter().take(places.max(2)), false));
            sittings.extend(self::sittings(draw.finish()));
        }
        let minutes_each = usize::from(settings.longest_match()) + CHANGEOVER_MINUTES;
        Self { sittings, minutes_each, has_set_length: false }
    }

    pub fn tables(&self) -> usize {
        self.sittings.iter().copied().max().unwrap_or_default()
    }

    /// Returns how long play takes on so many tables. Where there are too few, a round is played in turns.
    pub fn minutes_on(&self, tables: usize) -> usize {
        if self.has_set_length {
            return self.minutes_each;
        }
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

/// Returns how long the day takes where all the tournaments share so many tables through one queue.
pub fn minutes(demands: &[TableDemand], tables: Option<usize>) -> usize {
    let tables = tables.unwrap_or(demands.iter().map(TableDemand::tables).sum()).max(1);
    let at_tables: usize = demands.iter().map(|demand| demand.minutes_on(1)).sum();
    let longest = demands.iter().map(|demand| demand.minutes_on(tables)).max().unwrap_or_default();
    longest.max(at_tables.div_ceil(tables).next_multiple_of(CHANGEOVER_MINUTES))
}
