//! What the history records. Rows hold these as JSON, so a variant is never renamed or removed.

use serde::{Deserialize, Serialize};

use super::imports::Cargo;
use super::lots::Lot;
use crate::referee::{BySide, Ruling, Settings};
use crate::tournament::swiss::Concession;
use crate::tournament::{Format, MatchId, PlayerId, Seeding};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    PasswordChosen,
    PlayersRegistered(Vec<PlayerId>),
    PlayerEdited(PlayerId),
    PlayerRemoved(PlayerId),
    TournamentCreated,
    /// The name, date or venue.
    TournamentDescribed,
    FormatChanged(Format),
    SettingsChanged {
        before: Settings,
        after: Settings,
    },
    TournamentDeleted {
        name: String,
    },
    PlayersEntered(Vec<PlayerId>),
    EntryRemoved(PlayerId),
    Drawn(Seeding),
    DrawTakenBack,
    RoundPaired {
        round: u32,
        concession: Option<Concession>,
        by_hand: bool,
    },
    /// Without `halves`, the player is back in that round.
    Excused {
        player: PlayerId,
        round: u32,
        halves: Option<u32>,
    },
    Withdrawal {
        player: PlayerId,
        withdrawn: bool,
    },
    TrfImported,
    RoundTakenBack {
        round: u32,
    },
    Imported(Cargo, usize),
    ImportUndone(Cargo),
    LetterheadChanged,
    Match(MatchNote, MatchDeed),
}

/// A match as it stood, since a later draw or correction may change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchNote {
    pub id: MatchId,
    pub round: u32,
    pub players: BySide<PlayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MatchDeed {
    Reported {
        before: Option<Ruling>,
        after: Ruling,
    },
    Undone {
        before: Option<Ruling>,
        after: Option<Ruling>,
    },
    Cleared {
        before: Ruling,
    },
    /// An earlier match was corrected, and this one has other players now.
    Voided {
        before: Ruling,
    },
    Lot(Lot),
}

impl Deed {
    pub fn match_id(&self) -> Option<MatchId> {
        if let Self::Match(note, _) = self { Some(note.id) } else { None }
    }

    pub fn players(&self) -> Vec<PlayerId> {
        match self {
            Self::PlayersRegistered(players) | Self::PlayersEntered(players) => players.clone(),
            Self::PlayerEdited(player)
            | Self::PlayerRemoved(player)
            | Self::EntryRemoved(player)
            | Self::Excused { player, .. }
            | Self::Withdrawal { player, .. } => vec![*player],
            Self::Match(note, _) => vec![note.players.light, note.players.dark],
            _ => Vec::new(),
        }
    }
}
