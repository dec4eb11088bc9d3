use crate::app::Overview;
use crate::referee::{Reason, Side};
use crate::text::phrases::{self, Named};
use crate::text::{Language, t};
use crate::tournament::{Match, MatchId, Part, Seat, Slot, State};

/// A match at a glance.
pub struct Card {
    pub id: MatchId,
    pub version: u32,
    pub table: Option<u32>,
    pub state: State,
    /// Where it is not just another match of its round.
    pub title: Option<String>,
    pub lines: [Line; 2],
    /// What decided it, or what it waits for.
    pub status: Option<String>,
    pub verified: bool,
}

/// One side of a [`Card`].
pub struct Line {
    pub side: Side,
    /// The player, or where they will come from.
    pub name: String,
    pub affiliation: String,
    pub score: Option<&'static str>,
    /// A CSS class: `won`, `lost`, `unknown`, `vacant` or none.
    pub fate: &'static str,
}

impl Card {
    pub fn new(l: Language, overview: &Overview, of: &Match) -> Self {
        let status = match of.state() {
            State::NeedsRematch => Some(t!(l, "state-needs-rematch")),
            State::NeedsToss => Some(t!(l, "state-needs-toss")),
            _ => of
                .decision()
                .filter(|decision| decision.reason != Reason::Reported)
                .map(|decision| decision.reason.name(l)),
        };
        let round = || phrases::round_of(l, overview.format(), &of.pairing, overview.schedule.last_round());
        Self {
            id: of.id,
            version: of.version,
            table: of.pairing.table,
            state: of.state(),
            title: (of.pairing.part != Part::Main).then(round),
            lines: Side::BOTH.map(|side| Line::new(l, overview, of, side)),
            status,
            verified: of.decision().is_some_and(|decision| decision.verified),
        }
    }

    pub fn is_on_the_ladder(&self) -> bool {
        matches!(self.state, State::NeedsRematch | State::NeedsToss)
    }

    /// Both players, for a screen reader that meets the same button at every table.
    pub fn versus(&self) -> String {
        format!("{} – {}", self.lines[0].name, self.lines[1].name)
    }
}

impl Line {
    pub fn is_known(&self) -> bool {
        !matches!(self.fate, "unknown" | "vacant")
    }

    fn new(l: Language, overview: &Overview, of: &Match, side: Side) -> Self {
        let seat = of.seats()[side];
        let entrant = seat.entry().map(|entry| overview.entrant(entry));
        let table =
            |number| overview.schedule.numbered(number).and_then(|earlier| earlier.pairing.table).unwrap_or_default();
        let name = match (entrant, of.pairing.slots[side]) {
            (Some(entrant), _) => entrant.player.details.name.clone(),
            (None, Slot::WinnerOf(number)) => t!(l, "slot-winner-of", table = table(number)),
            (None, Slot::LoserOf(number)) => t!(l, "slot-loser-of", table = table(number)),
            (None, Slot::Entry(_) | Slot::Empty) => t!(l, "slot-bye"),
        };
        let fate = match (seat, of.winner()) {
            (Seat::Unknown, _) => "unknown",
            (Seat::Vacant, _) => "vacant",
            (_, Some(winner)) if winner == side => "won",
            (_, Some(_)) => "lost",
            (_, None) => "",
        };
        Self {
            side,
            name,
            affiliation: entrant.map(|entrant| entrant.player.details.affiliation()).unwrap_or_default(),
            score: of.scores().map(|scores| scores[side].symbol()),
            fate,
        }
    }
}
