use std::collections::HashMap;

use askama::Template;

use super::match_card::MatchCard;
use super::standings::departure;
use crate::app::TournamentView;
use crate::text::{Language, rounds, t};
use crate::tournament::{Duel, MatchId, MatchState, Part, Slot};
use crate::web::pages::shared::words::word;
use crate::web::paths;

/// So many rounds, and matches in the first of them, stay legible on one sheet.
const ROUNDS_ON_A_SHEET: usize = 5;
const MATCHES_ON_A_SHEET: usize = 16;
/// With half as many matches the sheet can lie on its side, and take a round more.
const ROUNDS_ON_A_WIDE_SHEET: usize = 6;
const ROUNDS_ON_A_SCREEN: usize = 3;
const MATCHES_ON_A_SCREEN: usize = 4;
/// The last sheet of a large bracket starts no later than the quarter-finals.
const ROUNDS_ON_THE_LAST_SHEET: usize = 3;

/// A knockout, one side of a double one, or a branch of either, as columns of matches.
#[derive(Template)]
#[template(path = "play/parts/tree.html")]
pub(super) struct Tree {
    l: Language,
    pub title: String,
    pub columns: Vec<Column>,
    third_place: Option<MatchCard>,
    /// Where the winner of the last column goes, if that is one match.
    prize: Option<String>,
    winner: Option<String>,
    /// This gives the address that a match leads to.
    pub link: fn(MatchId) -> String,
}

pub(super) struct Column {
    title: String,
    /// Each duel, followed by its replay or by the extra matches that a latecomer gave it, which have captions.
    pub cells: Vec<Vec<(Option<String>, MatchCard)>>,
    /// The next column has as many, so each winner goes straight on.
    is_straight: bool,
}

/// The duels of one part, round by round. The winners' side ends in the final.
struct BracketSide<'a> {
    l: Language,
    state: &'a TournamentView,
    part: Part,
    columns: Vec<Vec<Duel<'a>>>,
    extras: HashMap<u32, Vec<Duel<'a>>>,
}

impl Tree {
    fn address(&self, of: &MatchCard) -> String {
        (self.link)(of.id)
    }

    pub fn whole(l: Language, state: &TournamentView) -> Vec<Self> {
        BracketSide::all(l, state).map(|side| side.branch(0, side.columns.len(), 0, 1)).collect()
    }

    /// Cuts the rounds from the one being played into branches that can be read across a hall.
    pub fn screens(l: Language, state: &TournamentView) -> Vec<Self> {
        let screens = BracketSide::all(l, state).flat_map(|side| {
            let is_ahead = |duels: &Vec<Duel>| duels[0].pairing().round >= state.schedule.current_round();
            let first =
                side.columns.iter().position(is_ahead).unwrap_or(usize::MAX).min(side.columns.len().saturating_sub(2));
            let end = side.columns.len().min(first + ROUNDS_ON_A_SCREEN);
            let branches = side.columns[first].len().div_ceil(MATCHES_ON_A_SCREEN);
            (0..branches).map(move |index| side.branch(first, end, index, branches))
        });
        screens.collect()
    }

    /// Cuts each side into branches that fit a sheet each.
    pub fn sheets(l: Language, state: &TournamentView) -> Vec<Self> {
        let mut sheets = Vec::new();
        for side in BracketSide::all(l, state) {
            let rounds = side.columns.len();
            let mut first = 0;
            let room = |first: usize| {
                if side.columns[first].len() <= MATCHES_ON_A_SHEET / 2 {
                    ROUNDS_ON_A_WIDE_SHEET
                } else {
                    ROUNDS_ON_A_SHEET
                }
            };
            while rounds - first > room(first) {
                let branches = side.columns[first].len().div_ceil(MATCHES_ON_A_SHEET);
                sheets.extend((0..branches).map(|index| Self {
                    title: if branches == 1 {
                        side.title()
                    } else {
                        t!(l, "tree-branch", tree = side.title(), number = index + 1, count = branches)
                    },
                    ..side.branch(first, first + ROUNDS_ON_A_SHEET, index, branches)
                }));
                first += ROUNDS_ON_A_SHEET;
            }
            let last = side.branch(first.min(rounds.saturating_sub(ROUNDS_ON_THE_LAST_SHEET)), rounds, 0, 1);
            sheets.push(if first > 0 {
                Self { title: t!(l, "tree-last-rounds", tree = side.title()), ..last }
            } else {
                last
            });
        }
        sheets
    }
}

impl<'a> BracketSide<'a> {
    fn all(l: Language, state: &'a TournamentView) -> impl Iterator<Item = Self> {
        let of_part = |part| state.schedule.duels().filter(move |duel| duel.pairing().part == part);
        let mut extras: HashMap<u32, Vec<Duel>> = HashMap::new();
        for extra in of_part(Part::Extra) {
            if let Slot::WinnerOf(number) | Slot::LoserOf(number) = extra.pairing().slots.light {
                extras.entry(number).or_default().push(extra);
            }
        }
        let side = move |part| {
            let grand_final = of_part(Part::GrandFinal).filter(|_| part == Part::Bracket);
            let duels: Vec<Duel> = of_part(part).chain(grand_final).collect();
            let columns = duels.chunk_by(|a, b| a.pairing().round == b.pairing().round).map(Vec::from).collect();
            Self { l, state, part, columns, extras: extras.clone() }
        };
        [Part::Bracket, Part::Losers].into_iter().map(side).filter(|side| !side.columns.is_empty())
    }

    fn title(&self) -> String {
        match self.part {
            Part::Losers => t!(self.l, "part-losers"),
            _ if self.state.schedule.has_losers_side() => t!(self.l, "part-winners"),
            _ => t!(self.l, "bracket"),
        }
    }

    fn cell(&self, duel: Duel) -> Vec<(Option<String>, MatchCard)> {
        let l = self.l;
        let card = |duel: Duel| MatchCard::of_duel(l, self.state, duel);
        // The two matches of a double knockout's final are no series of wins: the second alone decides.
        if let ([first, replay], Part::GrandFinal) = (duel.matches(), duel.pairing().part) {
            let caption = if replay.is_due() { t!(l, "part-replay") } else { t!(l, "tree-replay-if") };
            let replay = (!replay.is_bye()).then(|| (Some(caption), MatchCard::new(l, self.state, replay)));
            return [(None, MatchCard::new(l, self.state, first))].into_iter().chain(replay).collect();
        }
        let extras = self.extras.get(&duel.number()).into_iter().flatten();
        [(None, card(duel))].into_iter().chain(extras.map(|&extra| (Some(t!(l, "part-extra")), card(extra)))).collect()
    }

    /// Cuts the columns from `first` to before `end` across into `branches`, and returns the branch at `index`.
    fn branch(&self, first: usize, end: usize, index: usize, branches: usize) -> Tree {
        let l = self.l;
        let schedule = &self.state.schedule;
        let card = |duel: Duel| MatchCard::of_duel(l, self.state, duel);
        let round_name = |column: usize| rounds::round(l, schedule, self.columns[column][0].pairing().round);
        let column = |column: usize| {
            let duels = &self.columns[column];
            let height = self.columns[column].len() / branches;
            Column {
                title: round_name(column),
                cells: duels[index * height..][..height].iter().map(|&duel| self.cell(duel)).collect(),
                is_straight: self.columns.get(column + 1).is_some_and(|next| next.len() == duels.len()),
            }
        };
        let (columns, is_last): (Vec<Column>, _) = ((first..end).map(column).collect(), end == self.columns.len());
        let top = Some(&self.columns[end - 1]).filter(|duels| duels.len() == branches).map(|duels| duels[index]);
        let winner = top.and_then(|duel| duel.exits().winner.entry()).map(|entry| self.state.entrant(entry));
        let prize = match self.part {
            _ if !is_last => t!(l, "tree-goes-on", round = round_name(end)),
            Part::Losers => t!(l, "tree-to-the-final"),
            _ if winner.is_some_and(|winner| !winner.attendance.is_ranked()) => t!(l, "tree-won-the-final"),
            _ => t!(l, "champion"),
        };
        // Without a queue, a match that a walkover has spared still has its table.
        let is_played = |duel: &Duel| duel.pairing().table.is_some() || !duel.opener().is_bye();
        let third_place =
            schedule.duels().find(|duel| is_last && duel.pairing().part == Part::ThirdPlace && is_played(duel));
        Tree {
            l,
            title: self.title(),
            columns,
            third_place: third_place.map(card),
            prize: top.map(|_| prize),
            link: |id| paths::Match(id).to_string(),
            winner: winner.map(|winner| {
                let name = winner.label();
                departure(l, winner)
                    .filter(|_| !winner.attendance.is_ranked())
                    .map_or(name.clone(), |left| format!("{name} ({left})"))
            }),
        }
    }
}
