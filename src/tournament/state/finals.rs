//! A knockout of the top finishers, after groups, a round robin or Swiss rounds.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::referee::Side;
use crate::tournament::formats::Format;
use crate::tournament::formats::knockout::{self, Knockout, Layout};
use crate::tournament::formats::round_robin::berger;
use crate::tournament::model::{Draw, DrawError, Entrant, EntryId, Match, Pairing, Part, Schedule, Score};
use crate::tournament::ranking::Standing;
use crate::tournament::ranking::results::{results, split_by};
use crate::tournament::ranking::standings::{in_rank_order, set_aside, unranked};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Finals {
    /// How many go through, from each group where there are groups. Without a number, those suggested for the field.
    pub qualifiers: Option<usize>,
    #[serde(flatten)]
    pub knockout: Knockout,
}

/// Who goes through as the results stand.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cut {
    /// These players of each group are certain to go through, best first.
    pub through: Vec<Vec<EntryId>>,
    pub ties: Vec<Tie>,
}

/// A tie is between players whom no tie-break separates, and for whom there are too few places.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tie {
    pub group: Option<u32>,
    pub players: Vec<EntryId>,
    pub places: usize,
}

impl Finals {
    /// The parts that finals add to the matches of a format.
    pub const PARTS: [Part; 4] = [Part::PlayOff, Part::Bracket, Part::ThirdPlace, Part::Extra];

    pub fn qualifiers_for(self, format: Format, players: usize) -> usize {
        self.qualifiers.unwrap_or(match players {
            _ if format.group_count(players) > 1 => 2,
            ..8 => 2,
            8..16 => 4,
            _ => 8,
        })
    }

    /// Works out who goes through to the finals. A player who has left is passed over.
    pub fn cut(self, format: Format, entrants: &[Entrant], schedule: &Schedule) -> Cut {
        let lots: HashMap<EntryId, Option<bool>> = entrants.iter().map(|each| (each.id, each.won_cut_lot)).collect();
        let mut play_offs = PlayOffs::new();
        for (each, players) in schedule.of_part(Part::PlayOff).filter_map(|each| Some((each, each.players()?))) {
            play_offs.entry(players.light).or_default().push(each);
        }
        let split = |tied: &[EntryId], places| by_play_off(tied, &play_offs).or_else(|| by_lot(tied, places, &lots));
        self.cut_by(format, entrants, schedule, &split)
    }

    /// Returns the ties at the cut as the first stage left them, before any play-off or lot.
    pub fn ties(self, format: Format, entrants: &[Entrant], schedule: &Schedule) -> Vec<Tie> {
        self.cut_by(format, entrants, schedule, &|_, _| None).ties
    }

    fn cut_by(
        self,
        format: Format,
        entrants: &[Entrant],
        schedule: &Schedule,
        split: &impl Fn(&[EntryId], usize) -> Option<Levels>,
    ) -> Cut {
        let present = entrants.iter().filter(|entrant| entrant.attendance.departure.is_none());
        let present: HashSet<EntryId> = present.map(|entrant| entrant.id).collect();
        let qualifiers = self.qualifiers_for(format, entrants.len());
        let mut cut = Cut::default();
        for mut table in format.group_standings(entrants, schedule) {
            table.retain(|row| present.contains(&row.entry));
            let levels =
                table.chunk_by(|a, b| a.rank == b.rank).map(|level| level.iter().map(|row| row.entry).collect());
            let mut through = Vec::new();
            let players = admit(levels.collect(), qualifiers, &mut through, split);
            if !players.is_empty() {
                cut.ties.push(Tie { group: table[0].group, players, places: qualifiers - through.len() });
            }
            cut.through.push(through);
        }
        cut
    }

    /// Draws the bracket, in the rounds after those of the `schedule`.
    pub fn draw(self, cut: &Cut, entrants: &[Entrant], schedule: &Schedule) -> Result<Vec<Pairing>, DrawError> {
        let layout = match &cut.through[..] {
            _ if !cut.ties.is_empty() => return Err(DrawError::TieAtTheCut),
            _ if cut.places() < 2 => return Err(DrawError::TooFewPlayers),
            [through] => {
                let by_id: HashMap<EntryId, &Entrant> = entrants.iter().map(|entrant| (entrant.id, entrant)).collect();
                Layout::seeded(through.iter().map(|entry| by_id[entry]), self.knockout.schools_apart)
            }
            groups => Layout::from_groups(groups),
        };
        let mut draw = Draw::after(schedule);
        self.knockout.add_bracket(&mut draw, &layout);
        Ok(draw.finish())
    }
}

impl Cut {
    /// A play-off's matches grow with the square of the tie. So many players are the largest group, and have 190.
    pub const MOST_IN_A_PLAY_OFF: usize = 20;

    /// Whether every tie is small enough for a play-off.
    pub fn can_play_off(&self) -> bool {
        self.ties.iter().all(|tie| tie.players.len() <= Self::MOST_IN_A_PLAY_OFF)
    }

    /// Counts the players that the finals will have.
    pub fn places(&self) -> usize {
        self.through.iter().map(Vec::len).chain(self.ties.iter().map(|tie| tie.places)).sum()
    }

    /// Draws a round robin for each tie, side by side.
    pub fn play_offs(&self, schedule: &Schedule) -> Result<Vec<Pairing>, DrawError> {
        if !self.can_play_off() {
            return Err(DrawError::PlayOffTooLarge { most: Self::MOST_IN_A_PLAY_OFF });
        }
        let mut draw = Draw::after(schedule);
        for tie in &self.ties {
            (draw.round, draw.group) = (schedule.last_round(), tie.group);
            berger::draw(&mut draw, Part::PlayOff, &tie.players, 1);
        }
        Ok(draw.finish())
    }
}

type Levels = Vec<Vec<EntryId>>;
/// The matches of all play-offs, each under its light player.
type PlayOffs<'a> = HashMap<EntryId, Vec<&'a Match>>;

/// Lets levels `through` while they fit. The one across the cut is `split` if it can be, and else returned.
fn admit(
    levels: Levels,
    qualifiers: usize,
    through: &mut Vec<EntryId>,
    split: &impl Fn(&[EntryId], usize) -> Option<Levels>,
) -> Vec<EntryId> {
    for level in levels {
        match qualifiers - through.len() {
            0 => break,
            places if level.len() <= places => through.extend(level),
            places => return split(&level, places).map_or(level, |parts| admit(parts, qualifiers, through, split)),
        }
    }
    Vec::new()
}

/// Orders these players by the play-off matches among them, if that parts them at all.
fn by_play_off(tied: &[EntryId], play_offs: &PlayOffs) -> Option<Levels> {
    let results = results(tied, tied.iter().filter_map(|entry| play_offs.get(entry)).flatten().copied());
    let points = |player: usize| results[player].iter().map(|played| played.score).sum::<Score>();
    let parts = split_by(&(0..tied.len()).collect::<Vec<_>>(), points);
    (parts.len() > 1 && results.iter().all(|played| !played.is_empty()))
        .then(|| parts.iter().map(|part| part.iter().map(|&player| tied[player]).collect()).collect())
}

/// Orders these players by a recorded lot. A lot holds only for a tie that it fits, since a corrected result may have
/// made another.
fn by_lot(tied: &[EntryId], places: usize, lots: &HashMap<EntryId, Option<bool>>) -> Option<Levels> {
    let [won, lost] =
        [true, false].map(|won| tied.iter().copied().filter(|entry| lots[entry] == Some(won)).collect::<Vec<_>>());
    (won.len() == places && won.len() + lost.len() == tied.len()).then(|| vec![won, lost])
}

/// Returns everyone who has a place in the bracket.
pub fn finalists(schedule: &Schedule) -> HashSet<EntryId> {
    schedule.duels().flat_map(|duel| Side::BOTH.map(|side| duel.opener().seats()[side].holder())).flatten().collect()
}

/// Ranks the whole field: the finalists by how far they got, and the rest by their ranks in their `tables`. Only the
/// rest keep the values of their tie-breaks, since those do not rank a finalist.
pub fn standings(tables: Vec<Vec<Standing>>, entrants: &[Entrant], schedule: &Schedule) -> Vec<Standing> {
    let finalists: Vec<EntryId> = finalists(schedule).into_iter().collect();
    let in_finals: HashMap<EntryId, Standing> =
        knockout::ranking::standings(&finalists, schedule).into_iter().map(|row| (row.entry, row)).collect();
    let mut rows: Vec<Standing> = tables.into_iter().flatten().collect();
    // Tables differ in length, so those who are set aside in theirs must be put behind everyone.
    let place = |row: &Standing| (row.unranked, row.rank);
    let mut others: Vec<_> = rows.iter().filter(|row| !in_finals.contains_key(&row.entry)).map(place).collect();
    others.sort_unstable();
    for row in &mut rows {
        *row = match in_finals.get(&row.entry) {
            Some(later) => Standing {
                points: row.points + later.points,
                wins: row.wins + later.wins,
                draws: row.draws,
                losses: row.losses + later.losses,
                group: row.group,
                ..*later
            },
            None => Standing {
                rank: 1 + finalists.len() + others.partition_point(|&other| other < place(row)),
                ahead_by: None,
                ..*row
            },
        };
    }
    set_aside(in_rank_order(rows), &unranked(entrants, schedule))
}
