//! Which match a row is about, and which of its players a name means. A near miss is never taken for a name.

use std::collections::{BTreeSet, HashMap};

use super::{Outcome, Problem, ResultChoices, ResultRow};
use crate::app::TournamentView;
use crate::files::results::{Line, RoundName, Who};
use crate::referee::{BySide, Side};
use crate::text::names::{likeness, loose};
use crate::tournament::{EntryId, Match, MatchId, Part, PlayerRecord, Schedule};

const MOST_SUGGESTIONS: usize = 3;
/// Comparing costs a pass over the field for each name, and nobody would answer more questions than this.
const MOST_QUESTIONS: usize = 50;
/// One name is suggested for another if this share of their letters agree.
const NEAR: f64 = 0.6;

/// A match's players, and which of them the row names first.
#[derive(Clone, Copy)]
pub(super) struct Order {
    pub players: BySide<EntryId>,
    first: Side,
    /// The row has the colours the other way round, so its `light` is the draw's dark.
    is_mirrored: bool,
}

pub(super) struct Finder<'a> {
    choices: &'a ResultChoices,
    /// Programs write `Round "1"` whatever the game, so there it only settles a doubt.
    round_is_a_hint: bool,
    /// A queue may have moved a match since its sheet was made, so beside two names a table only settles a doubt.
    table_is_a_hint: bool,
    by_name: HashMap<String, Vec<EntryId>>,
    by_alias: HashMap<&'a str, Vec<EntryId>>,
    /// These are the match numbers by table.
    by_table: HashMap<u32, Vec<u32>>,
    by_players: HashMap<[EntryId; 2], Vec<u32>>,
}

impl<'a> Finder<'a> {
    pub fn new(state: &TournamentView, choices: &'a ResultChoices, round_is_a_hint: bool) -> Self {
        let mut by_name: HashMap<String, Vec<EntryId>> = HashMap::new();
        for entrant in state.entrants() {
            by_name.entry(likeness(&entrant.player.details.name)).or_default().push(entrant.id);
        }
        let entry_of =
            |player| state.entrants().iter().find(|entrant| entrant.player.id == player).map(|entrant| entrant.id);
        let by_alias = choices
            .aliases
            .iter()
            .filter_map(|(typed, &player)| Some((typed.as_str(), vec![entry_of(player)?])))
            .collect();
        Self {
            choices,
            round_is_a_hint,
            table_is_a_hint: state.is_queued(),
            by_name,
            by_alias,
            by_table: HashMap::new(),
            by_players: HashMap::new(),
        }
    }

    /// Notes where everyone sits as the results now stand.
    pub fn index(&mut self, schedule: &Schedule) {
        self.by_table.clear();
        self.by_players.clear();
        for each in schedule.matches() {
            if let Some(table) = each.pairing.table {
                self.by_table.entry(table).or_default().push(each.pairing.number);
            }
            if let Some(BySide { light, dark }) = each.players() {
                self.by_players.entry([light.min(dark), light.max(dark)]).or_default().push(each.pairing.number);
            }
        }
    }

    fn bearers(&self, name: &str) -> Result<&[EntryId], Problem> {
        let bearers = self.by_name.get(&likeness(name)).or(self.by_alias.get(name));
        bearers.map(Vec::as_slice).ok_or_else(|| Problem::UnknownName(name.to_owned()))
    }

    /// Finds the match that a row is about. The rows about one series, or about one pair outside rounds, take its
    /// matches in their order, passing over those that an earlier row `told` of.
    pub fn find(
        &self,
        line: &Line,
        schedule: &Schedule,
        told: impl Fn(MatchId) -> bool,
    ) -> Result<(Match, Order), Problem> {
        let [first, second] =
            line.names.each_ref().map(|name| name.as_deref().map(|name| self.bearers(name)).transpose());
        let first = first?;
        let second = second?;
        let numbers: BTreeSet<u32> = match (first.zip(second), line.table) {
            (Some((first, second)), _) => {
                let pairs = first.iter().flat_map(|&a| second.iter().map(move |&b| [a.min(b), a.max(b)]));
                pairs.filter_map(|pair| self.by_players.get(&pair)).flatten().copied().collect()
            }
            (None, Some(table)) => self.by_table.get(&table).into_iter().flatten().copied().collect(),
            (None, None) => return Err(Problem::NoKey),
        };
        let round = line.round.or(self.choices.round.map(RoundName::Number));
        let is_in_round = |each: &Match| round.is_none_or(|round| is_in(round, each, schedule));
        let is_at_table = |each: &Match| line.table.is_none_or(|table| each.pairing.table == Some(table));
        let mut found: Vec<&Match> = numbers.into_iter().filter_map(|number| schedule.numbered(number)).collect();
        // A table number comes round again in every round, so the state of play must not pick among them.
        if first.zip(second).is_none() && round.is_none() && schedule.last_round() > 1 {
            return Err(Problem::RoundNeeded);
        }
        found.retain(|each| self.round_is_a_hint || is_in_round(each) && (self.table_is_a_hint || is_at_table(each)));
        found.retain(|each| each.pairing.series.is_none() || !told(each.id));
        let numbers: BTreeSet<u32> = found.iter().map(|each| each.pairing.number).collect();
        found.retain(|each| !each.pairing.is_sequel() || !numbers.contains(&(each.pairing.number - 1)));
        let fits = |bearers: Option<&[EntryId]>, entry| bearers.is_none_or(|bearers| bearers.contains(&entry));
        let order_in = |each: &Match| {
            let players = each.players()?;
            let first =
                Side::BOTH.into_iter().find(|&side| fits(first, players[side]) && fits(second, players[!side]))?;
            let is_mirrored = line.names[0].is_some() && line.first_colour == Some(!first);
            Some((*each, Order { players, first, is_mirrored }))
        };
        let mut found: Vec<(Match, Order)> = found.into_iter().filter_map(order_in).collect();
        let has_names = first.zip(second).is_some();
        if found.len() > 1 {
            found.retain(|(each, order)| is_in_round(each) && is_at_table(each) && !order.is_mirrored);
        }
        let is_repeated = |(each, order): &(Match, Order)| {
            each.pairing.is_outside_rounds()
                && found[0].0.side_of(order.players.light).and(found[0].0.side_of(order.players.dark)).is_some()
        };
        match found[..] {
            [one] => Ok(one),
            [] => Err(Problem::NoSuchMatch),
            [.., last] if has_names && found.iter().all(is_repeated) => {
                Ok(found.iter().copied().find(|(each, _)| !told(each.id)).unwrap_or(last))
            }
            _ if !has_names && self.table_is_a_hint => Err(Problem::TableReused),
            _ => Err(Problem::RoundNeeded),
        }
    }

    pub fn side_of(&self, who: &Who, Order { players, first, is_mirrored }: Order) -> Result<Side, Problem> {
        match who {
            Who::Colour(side) => Ok(if is_mirrored { !*side } else { *side }),
            Who::Listed(0) => Ok(first),
            Who::Listed(_) => Ok(!first),
            Who::Named(name) => {
                let bearers = self.bearers(name)?;
                match Side::BOTH.map(|side| bearers.contains(&players[side])) {
                    [true, false] => Ok(Side::Light),
                    [false, true] => Ok(Side::Dark),
                    [true, true] => Err(Problem::AmbiguousName(name.clone())),
                    [false, false] => Err(Problem::NotInMatch(name.clone())),
                }
            }
        }
    }

    /// Suggests the nearest entrants for each name that is unknown, or was until the user explained it.
    pub fn suggestions(&self, state: &TournamentView, rows: &[ResultRow]) -> Vec<(String, Vec<PlayerRecord>)> {
        let unknown = rows.iter().filter_map(|row| match &row.outcome {
            Outcome::Fails(Problem::UnknownName(name)) => Some(name.as_str()),
            _ => None,
        });
        let names: BTreeSet<&str> = self.by_alias.keys().copied().chain(unknown.take(MOST_QUESTIONS)).collect();
        let players: Vec<(String, &PlayerRecord)> = state
            .entrants()
            .iter()
            .filter(|_| !names.is_empty())
            .map(|entrant| (loose(&entrant.player.details.name), &entrant.player))
            .collect();
        let nearest = |name: &str| {
            let typed: String = loose(name).chars().take(100).collect();
            let mut near: Vec<(f64, &PlayerRecord)> =
                players.iter().map(|(known, player)| (nearness(&typed, known), *player)).collect();
            near.retain(|&(nearness, _)| nearness >= NEAR);
            near.sort_by(|a, b| b.0.total_cmp(&a.0));
            (name.to_owned(), near.into_iter().take(MOST_SUGGESTIONS).map(|(_, player)| player.clone()).collect())
        };
        names.into_iter().map(nearest).filter(|(_, near): &(String, Vec<PlayerRecord>)| !near.is_empty()).collect()
    }
}

/// Measures how alike two names are, from 0 to 1. `Ali` and `Ali K.` are near `Ali Kaya` however short they are.
fn nearness(typed: &str, known: &str) -> f64 {
    let is_short_for = typed.split(' ').all(|word| known.split(' ').any(|whole| whole.starts_with(word)));
    strsim::normalized_damerau_levenshtein(typed, known).max(if is_short_for { 0.9 } else { 0.0 })
}

fn is_in(round: RoundName, each: &Match, schedule: &Schedule) -> bool {
    match round {
        RoundName::Number(number) => each.pairing.round == number,
        RoundName::FromLast(back) => each.pairing.round + back == schedule.last_round(),
        RoundName::ThirdPlace => each.pairing.part == Part::ThirdPlace,
    }
}
