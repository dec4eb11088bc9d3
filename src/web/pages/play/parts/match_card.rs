use crate::app::TournamentView;
use crate::referee::{Reason, Side};
use crate::text::{Language, rounds, t, verdicts};
use crate::tournament::{Duel, Entrant, Match, MatchId, MatchState, Pairing, Part, Schedule, Seat, Slot};
use crate::web::pages::hall::parts::match_clock::MatchClock;

/// A match at a glance.
pub struct MatchCard {
    pub id: MatchId,
    pub version: u32,
    pub table: Option<u32>,
    /// It runs while the match is at a table that the queue has called it to.
    pub clock: Option<MatchClock>,
    pub state: MatchState,
    /// Where it is not just another match of its round.
    pub title: Option<String>,
    /// The place is the match's round and title.
    pub place: String,
    pub lines: [Line; 2],
    /// What decided it, or what it waits for.
    pub status: Option<String>,
    pub verified: bool,
    /// Each step that it took to its decision, for paper.
    pub account: Option<String>,
}

/// One side of a [`MatchCard`].
pub struct Line {
    pub side: Side,
    /// The player, or where they will come from.
    pub name: String,
    /// The name where it stands without the affiliation, with what tells it from a namesake's.
    pub label: String,
    pub affiliation: String,
    /// Why the player is not there, where they were excused or left after the round was paired.
    pub absence: Option<String>,
    pub score: Option<&'static str>,
    /// A CSS class: `won`, `lost`, `unknown`, `fallen` (unknown, and from elsewhere), `vacant`, `left` or none.
    pub fate: &'static str,
}

impl Line {
    /// Returns whether the label may need more than one line in a printed bracket.
    pub fn is_long(&self) -> bool {
        self.label.chars().count() > 24
    }
}

impl MatchCard {
    pub fn new(l: Language, state: &TournamentView, of: &Match) -> Self {
        let status = match of.state() {
            MatchState::NeedsRematch => Some(t!(l, "state-needs-rematch")),
            MatchState::NeedsToss => Some(t!(l, "state-needs-toss")),
            _ => verdicts::decided_by(l, of, Side::Light),
        };
        Self {
            id: of.id,
            version: of.version,
            table: of.pairing.table,
            clock: MatchClock::of(state, of),
            state: of.state(),
            title: rounds::title(l, &state.schedule, &of.pairing),
            place: rounds::place(l, &state.schedule, &of.pairing),
            lines: Side::BOTH.map(|side| Line::new(l, state, of, side)),
            status,
            account: verdicts::account(l, of),
            verified: of.decision().is_some_and(|decision| decision.verified),
        }
    }

    /// Shows a series as one card, with each side's wins. It leads to the match that is on.
    pub fn of_duel(l: Language, state: &TournamentView, duel: Duel) -> Self {
        let opener = Self::new(l, state, duel.opener());
        if duel.matches().len() == 1 || opener.state == MatchState::Bye {
            return opener;
        }
        let mut card = Self { lines: opener.lines, ..Self::new(l, state, duel.latest()) };
        let wins = duel.wins();
        if !card.is_on_the_ladder() {
            card.verified = false;
            card.status = series_account(l, duel);
        }
        for line in card.lines.iter_mut().filter(|line| line.is_known()) {
            line.score = duel.opener().decision().and(["0", "1", "2", "3"].get(wins[line.side]).copied());
            line.fate = match duel.exits().winner {
                Seat::Unknown => "",
                winner if winner == duel.opener().seats()[line.side] => "won",
                _ => "lost",
            };
        }
        card
    }

    pub fn place_and_table(&self, l: Language) -> String {
        let at = |table: u32| t!(l, "match-place", round = self.place.as_str(), table = table);
        self.table.map_or_else(|| self.place.clone(), at)
    }

    /// Whether it has its players, and waits in the queue for a table.
    pub fn waits_for_a_table(&self) -> bool {
        self.table.is_none() && (self.state == MatchState::Open || self.is_on_the_ladder())
    }

    /// Returns the number of its table, or a dash while it has none.
    pub fn table_number(&self) -> String {
        self.table.map_or_else(|| "–".to_owned(), |table| table.to_string())
    }

    /// Returns the opponent of this side.
    pub fn against(&self, side: Side) -> &Line {
        &self.lines[usize::from(side == Side::Light)]
    }

    pub fn has_title_of(&self, other: &Self) -> bool {
        self.title == other.title
    }

    pub fn is_on_the_ladder(&self) -> bool {
        matches!(self.state, MatchState::NeedsRematch | MatchState::NeedsToss)
    }

    /// Names both players, for a screen reader that meets the same button at every table.
    pub fn versus(&self) -> String {
        format!("{} – {}", self.lines[0].label, self.lines[1].label)
    }
}

impl Line {
    pub fn is_known(&self) -> bool {
        !matches!(self.fate, "unknown" | "fallen" | "vacant")
    }

    fn new(l: Language, state: &TournamentView, of: &Match, side: Side) -> Self {
        let seat = of.seats()[side];
        let entrant = seat.holder().map(|entry| state.entrant(entry));
        let (label, fate) = match (seat, of.decision()) {
            (Seat::Unknown, _) => {
                let is_fallen = matches!(of.pairing.slots[side], Slot::LoserOf(_)) && of.pairing.part == Part::Losers;
                (origin(l, state, &of.pairing, of.pairing.slots[side]), if is_fallen { "fallen" } else { "unknown" })
            }
            (Seat::Vacant, _) => (t!(l, "slot-bye"), "vacant"),
            (Seat::Left(entry), _) => (t!(l, "slot-left", name = state.name(entry)), "left"),
            (Seat::Taken(entry), decision) => {
                let fate = match decision.filter(|decision| decision.reason != Reason::Draw) {
                    Some(decision) if decision.winner == Some(side) => "won",
                    Some(_) => "lost",
                    None => "",
                };
                (state.name(entry), fate)
            }
        };
        let excusal = entrant.and_then(|entrant| entrant.attendance.excusal_at(of, side));
        let is_away =
            of.awaits_result() && entrant.is_some_and(|entrant| !entrant.attendance.plays_in(of.pairing.round));
        Self {
            absence: entrant
                .filter(|_| is_away || excusal.is_some())
                .map(|entrant| absence(l, entrant, of.pairing.round)),
            side,
            name: seat.entry().map_or_else(|| label.clone(), |entry| state.entrant(entry).player.details.name.clone()),
            label,
            affiliation: entrant.map(Entrant::affiliation).unwrap_or_default(),
            score: of.scores().map(|scores| excusal.unwrap_or(scores[side]).symbol()),
            fate,
        }
    }
}

/// Says how each match of a series was decided, with counts as the sides of its first match had them.
fn series_account(l: Language, duel: Duel) -> Option<String> {
    let told = |((each, first), nth): ((&Match, Side), usize)| {
        let verified = if each.decision()?.verified { format!(", {}", t!(l, "verified")) } else { String::new() };
        Some(format!("{nth}. {}{verified}", verdicts::decided_by(l, each, first)?))
    };
    let told = duel.matches().iter().zip(Side::BOTH.into_iter().cycle()).zip(1..).filter_map(told);
    told.reduce(|earlier, later| format!("{earlier} · {later}"))
}

/// Says where the player for a slot of `pairing` will come from. The round is named unless it is the one before.
fn origin(l: Language, state: &TournamentView, pairing: &Pairing, slot: Slot) -> String {
    let (earlier, won) = match past_byes(&state.schedule, slot) {
        Slot::WinnerOf(number) => (state.schedule.numbered(number), true),
        Slot::LoserOf(number) => (state.schedule.numbered(number), false),
        Slot::Entry(entry) => return state.name(entry),
        Slot::Empty => (None, false),
    };
    let (round, table) = match earlier.map(|earlier| earlier.pairing) {
        Some(Pairing { round, table: Some(table), .. }) => (round, table),
        // In a queue, a match has no table to go by until it is called.
        Some(Pairing { round, .. }) if state.is_queued() && earlier.is_some_and(|earlier| !earlier.is_bye()) => {
            return if won {
                t!(l, "slot-winner-from", round = round)
            } else {
                t!(l, "slot-loser-from", round = round)
            };
        }
        _ => return t!(l, "slot-bye"),
    };
    let player = if won { t!(l, "slot-winner-of", table = table) } else { t!(l, "slot-loser-of", table = table) };
    if round + 1 == pairing.round && !state.schedule.has_losers_side() {
        player
    } else {
        t!(l, "slot-in-round", player = player, round = round)
    }
}

/// Says why a player does not play in a round.
pub fn absence(l: Language, of: &Entrant, round: u32) -> String {
    match of.attendance.excusal(round) {
        Some(points) => t!(l, "attendance-away", points = l.score(points)),
        None => t!(l, "attendance-withdrawn"),
    }
}

fn past_byes(schedule: &Schedule, slot: Slot) -> Slot {
    let Slot::WinnerOf(number) = slot else { return slot };
    let bye = schedule.duel(number).map(Duel::opener).filter(|opener| opener.is_bye());
    let through = bye.and_then(|bye| {
        Side::BOTH.into_iter().find(|&side| !bye.seats()[side].is_empty()).map(|side| bye.pairing.slots[side])
    });
    through.map_or(slot, |through| past_byes(schedule, through))
}
