use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{BySide, GameFault, Refusal, Settings, Side, judge};
use crate::game::notation::numbered;
use crate::game::{Position, Replay, ReplayError, Rules, Turn, replay, replay_each, replay_recorded};

/// The whole story of a match so far, as the arbiter tells it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Report {
    /// Needed where the rest does not determine it, and must agree where it does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<Side>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<GameReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rematch: Option<GameReport>,
    /// Who won the coin toss.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub toss: Option<Side>,
    /// Neither player came, so there is nothing else to tell.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub no_show: bool,
}

impl Report {
    pub const NO_SHOW: Self = Self { winner: None, game: None, rematch: None, toss: None, no_show: true };

    /// A win for which no game was played out.
    pub fn conceded(winner: Side, ended: Ending) -> Self {
        Self { winner: Some(winner), game: Some(GameReport::new(ended)), ..Self::default() }
    }

    /// Without any typed text, which may hold names: a legal move list is written afresh, and any other is dropped.
    #[must_use]
    pub fn without_remarks(&self, settings: &Settings) -> Self {
        let plain = |leg| {
            let game = self.leg(leg)?;
            let mut turns = Vec::new();
            let is_legal =
                replay_recorded(settings.rules(leg), game.move_list().unwrap_or_default(), |turn, _| turns.push(turn))
                    .is_ok();
            let moves = (is_legal && !turns.is_empty()).then(|| numbered(&turns));
            Some(GameReport {
                moves,
                kept_because: game.kept_because.as_ref().map(|_| "…".to_owned()),
                mended_from: game.mended_from.as_ref().map(|_| "…".to_owned()),
                ..game.clone()
            })
        };
        // The list may have been all that named the winner.
        let winner = judge(self, settings).ok().and_then(|ruling| ruling.decision()?.winner);
        Self { winner, game: plain(Leg::Game), rematch: plain(Leg::Rematch), ..self.clone() }
    }

    /// Refuses a count of 0–0 that no move list bears out, and a list with a gap unless the `earlier` report has it.
    /// This is no part of [`judge`], which must go on accepting what an earlier version stored.
    pub fn check_as_new(&self, earlier: Option<&Self>, settings: &Settings) -> Result<(), Refusal> {
        let is_on_record = |leg: Leg, game: &GameReport| {
            let recorded =
                earlier.and_then(|earlier| earlier.leg(leg)).filter(|recorded| recorded.kept_because.is_none());
            let lists = recorded.and_then(GameReport::move_list).zip(game.move_list());
            lists.is_some_and(|(recorded, list)| recorded.split_whitespace().eq(list.split_whitespace()))
        };
        for (leg, game) in self.games().filter(|&(leg, game)| game.kept_because.is_none() && !is_on_record(leg, game)) {
            if let Some((moves, starter)) = game.move_list().zip(settings.starter(game.starter))
                && let Err(error) = replay(settings.rules(leg), moves)
                && error.fault.is_a_gap()
            {
                return Err(Refusal::Game(leg, GameFault::Illegal { starter, error }));
            }
        }
        let is_empty = |game: &GameReport| game.stones == Some(BySide::default()) && game.move_list().is_none();
        if self.game.as_ref().is_some_and(is_empty) {
            Err(Refusal::Game(Leg::Game, GameFault::NothingCounted))
        } else {
            Ok(())
        }
    }

    /// Returns the winner of a report that says nothing else.
    pub fn bare_winner(&self) -> Option<Side> {
        self.winner.filter(|&winner| *self == Self { winner: Some(winner), ..Self::default() })
    }

    /// Whether it has a move list for a game for which the `other` has none.
    pub fn has_more_moves_than(&self, other: &Self) -> bool {
        self.games()
            .any(|(leg, game)| game.move_list().is_some() && other.leg(leg).and_then(GameReport::move_list).is_none())
    }

    pub fn leg(&self, leg: Leg) -> Option<&GameReport> {
        match leg {
            Leg::Game => self.game.as_ref(),
            Leg::Rematch => self.rematch.as_ref(),
        }
    }

    /// The game that the match has got to, unless it has gone on to the toss.
    pub fn last_leg(&self) -> Option<Leg> {
        self.toss.is_none().then_some(if self.rematch.is_some() { Leg::Rematch } else { Leg::Game })
    }

    pub fn games(&self) -> impl Iterator<Item = (Leg, &GameReport)> {
        Leg::BOTH.into_iter().filter_map(|leg| Some((leg, self.leg(leg)?)))
    }
}

/// One of the two games that a match may have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Leg {
    #[default]
    Game,
    Rematch,
}

impl Leg {
    pub const BOTH: [Self; 2] = [Self::Game, Self::Rematch];
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct GameReport {
    pub ended: Ending,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub starter: Option<Side>,
    /// The move list as it was typed, unless `mended_from` has that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<String>,
    /// The stones on the board at the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stones: Option<BySide<u8>>,
    /// No stone was taken. A count cannot show that while stones are in hand.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub no_capture: bool,
    /// The arbiter's reason for keeping the result over a refused move list.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kept_because: Option<String>,
    /// The list as it was typed, where `moves` is that list after a slip of the pen was mended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mended_from: Option<String>,
}

impl GameReport {
    pub fn new(ended: Ending) -> Self {
        Self {
            ended,
            starter: None,
            moves: None,
            stones: None,
            no_capture: false,
            kept_because: None,
            mended_from: None,
        }
    }

    /// The stones on the board at the end, as they were reported or else as the moves give them.
    pub fn final_count(&self, leg: Leg, settings: &Settings) -> Option<BySide<u8>> {
        self.stones.or_else(|| {
            let moves = self.move_list().filter(|_| self.kept_because.is_none())?;
            let starter = settings.starter(self.starter)?;
            let position = replay_recorded(settings.rules(leg), moves, |_, _| ()).ok()?.position;
            Some(BySide::from_fn(|side| position.on_board(side.player(starter))))
        })
    }

    /// Replays the move list, if there is one, as it was judged, and shows each legal turn to `visit`.
    pub fn replay(&self, rules: Rules, visit: impl FnMut(Turn, &Position)) -> Option<Result<Replay, ReplayError>> {
        let moves = self.move_list()?;
        Some(if self.kept_because.is_some() {
            replay_each(rules, moves, visit)
        } else {
            replay_recorded(rules, moves, visit)
        })
    }

    /// The move list, unless it is blank.
    pub fn move_list(&self) -> Option<&str> {
        self.moves.as_deref().filter(|moves| !moves.trim().is_empty())
    }
}

/// How a game stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// By the rules of the game: two stones left, or blocked.
    Board,
    Time,
    /// Time ran out on an equal count, which need not be given.
    Level,
    /// The first stone of a rematch was taken.
    Capture,
    Resignation,
    Forfeit,
    Disqualification,
    /// The source does not say, as in most imported records.
    Unstated,
}
