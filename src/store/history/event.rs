//! What the history records. Rows hold these as JSON, so a variant is never renamed or removed.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::referee::{BySide, Ruling, Settings};
use crate::store::imports::ImportKind;
use crate::store::incidents::Kind;
use crate::store::installation::PracticeSwitch;
use crate::store::matches::lots::Lot;
use crate::tournament::{Closing, Concession, Finals, Format, MatchId, PlayerId, Seeding, Visibility};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HistoryEvent {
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
    /// A player is excused from a round or, without `halves`, is back in it.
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
    Imported(ImportKind, usize),
    ImportUndone(ImportKind),
    LetterheadChanged,
    Match(MatchNote, MatchEvent),
    FinalsChanged(Option<Finals>),
    CutLot {
        won: Vec<PlayerId>,
        lost: Vec<PlayerId>,
        by_program: bool,
    },
    PlayOffCalled(Vec<PlayerId>),
    FinalsDrawn(Vec<PlayerId>),
    /// The bracket, or before there is one the play-offs and lots.
    FinalsTakenBack,
    Repaired(RepairNote),
    RepairUndone(RepairNote),
    CheckedIn {
        player: PlayerId,
        present: bool,
    },
    EventDescribed {
        name: String,
    },
    EventDeleted {
        name: String,
    },
    SeasonSaved {
        name: String,
    },
    SeasonDeleted {
        name: String,
    },
    VisibilityChanged {
        name: String,
        visibility: Visibility,
    },
    NetworkOpened(bool),
    PracticeSwitched(PracticeSwitch),
    ArbiterInvited {
        name: String,
    },
    ArbiterDismissed {
        name: String,
    },
    DutyChanged {
        name: String,
        event: String,
        is_given: bool,
    },
    TokenMade,
    EventImported,
    BroughtBack,
    Restored,
    PlayerErased,
    CredentialRevoked,
    /// The class, gender or school that these players played under.
    EntriesCorrected(Vec<PlayerId>),
    CheckInClosed,
    SchoolRenamed {
        old: String,
        new: String,
    },
    SchoolsMerged {
        dropped: String,
        kept: String,
    },
    SchoolSplitOff {
        name: String,
    },
    ImportRedone,
    TablesCounted(Option<u32>),
    /// The organiser has ended a tournament without rounds, or given it another end time.
    ClosingChanged(Closing),
    /// The terms of entry, the timetable, a trophy or the report's details of the event of this name.
    EventArranged {
        name: String,
    },
    SchoolListTaken {
        school: String,
        pupils: usize,
    },
    SchoolListChanged {
        school: String,
    },
    SchoolListRemoved {
        school: String,
    },
    ClubSaved {
        name: String,
    },
    ClubDeleted {
        name: String,
    },
    Membership {
        club: String,
        players: Vec<PlayerId>,
        have_joined: bool,
    },
    /// Players came to a round of a club ladder, left it or changed places, after it was paired.
    RoundChanged {
        round: u32,
    },
    RoundDated {
        round: u32,
        date: NaiveDate,
    },
    /// Whether a friendly game now counts for the rating.
    RatedChanged(bool),
}

/// What a repair was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RepairNote {
    Latecomer(PlayerId),
    Departure { player: PlayerId, disqualified: bool, annulled: bool },
    Replacement { old: PlayerId, new: PlayerId },
    NoShow(MatchNote),
    Correction(MatchNote),
    Merge { dropped: PlayerId, kept: PlayerId },
}

impl RepairNote {
    /// Returns the match whose result the event changed.
    pub fn subject(self) -> Option<MatchId> {
        if let Self::NoShow(note) | Self::Correction(note) = self { Some(note.id) } else { None }
    }

    pub fn players(self) -> Vec<PlayerId> {
        HistoryEvent::Repaired(self).players()
    }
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
pub enum MatchEvent {
    Reported {
        before: Option<Ruling>,
        after: Ruling,
    },
    Undone {
        before: Option<Ruling>,
        after: Option<Ruling>,
    },
    /// An undo was itself taken back, or a voided result has its players again.
    Redone {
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
    IncidentNoted(Kind),
    IncidentStruck(Kind),
    ClaimRejected,
    BoardOpened,
    TurnTakenBack,
    /// It was taken off its table without a result.
    CalledOff,
    ObjectionLodged,
    /// An objection is upheld or rejected, or with `None` is open again.
    ObjectionDecided(Option<bool>),
    ObjectionStruck,
}

impl HistoryEvent {
    pub fn match_id(&self) -> Option<MatchId> {
        match self {
            Self::Match(note, _) => Some(note.id),
            Self::RepairUndone(note) => note.subject(),
            Self::PasswordChosen
            | Self::PlayersRegistered(..)
            | Self::PlayerEdited(..)
            | Self::PlayerRemoved(..)
            | Self::TournamentCreated
            | Self::TournamentDescribed
            | Self::FormatChanged(..)
            | Self::SettingsChanged { .. }
            | Self::TournamentDeleted { .. }
            | Self::PlayersEntered(..)
            | Self::EntryRemoved(..)
            | Self::Drawn(..)
            | Self::DrawTakenBack
            | Self::RoundPaired { .. }
            | Self::Excused { .. }
            | Self::Withdrawal { .. }
            | Self::TrfImported
            | Self::RoundTakenBack { .. }
            | Self::Imported(..)
            | Self::ImportUndone(..)
            | Self::LetterheadChanged
            | Self::FinalsChanged(..)
            | Self::CutLot { .. }
            | Self::PlayOffCalled(..)
            | Self::FinalsDrawn(..)
            | Self::FinalsTakenBack
            | Self::Repaired(..)
            | Self::CheckedIn { .. }
            | Self::EventDescribed { .. }
            | Self::EventDeleted { .. }
            | Self::SeasonSaved { .. }
            | Self::SeasonDeleted { .. }
            | Self::VisibilityChanged { .. }
            | Self::NetworkOpened(..)
            | Self::PracticeSwitched(..)
            | Self::ArbiterInvited { .. }
            | Self::ArbiterDismissed { .. }
            | Self::DutyChanged { .. }
            | Self::TokenMade
            | Self::EventImported
            | Self::BroughtBack
            | Self::Restored
            | Self::PlayerErased
            | Self::EntriesCorrected(..)
            | Self::CheckInClosed
            | Self::SchoolRenamed { .. }
            | Self::SchoolsMerged { .. }
            | Self::SchoolSplitOff { .. }
            | Self::ImportRedone
            | Self::TablesCounted(..)
            | Self::ClosingChanged(..)
            | Self::EventArranged { .. }
            | Self::SchoolListTaken { .. }
            | Self::SchoolListChanged { .. }
            | Self::SchoolListRemoved { .. }
            | Self::ClubSaved { .. }
            | Self::ClubDeleted { .. }
            | Self::RoundChanged { .. }
            | Self::RoundDated { .. }
            | Self::RatedChanged(..)
            | Self::Membership { .. }
            | Self::CredentialRevoked => None,
        }
    }

    pub fn players(&self) -> Vec<PlayerId> {
        let mut players = Vec::new();
        self.clone().renumber(&mut |player| players.push(*player), &mut |_| {});
        players
    }

    /// Visits each id, so that it can be changed to the one that it has in another database.
    pub fn renumber(&mut self, player: &mut impl FnMut(&mut PlayerId), subject: &mut impl FnMut(&mut MatchId)) {
        match self {
            Self::PlayersRegistered(all)
            | Self::PlayersEntered(all)
            | Self::EntriesCorrected(all)
            | Self::Membership { players: all, .. }
            | Self::PlayOffCalled(all)
            | Self::FinalsDrawn(all) => all.iter_mut().for_each(player),
            Self::CutLot { won, lost, .. } => won.iter_mut().chain(lost).for_each(player),
            Self::PlayerEdited(one)
            | Self::PlayerRemoved(one)
            | Self::EntryRemoved(one)
            | Self::Excused { player: one, .. }
            | Self::CheckedIn { player: one, .. }
            | Self::Withdrawal { player: one, .. } => player(one),
            Self::Match(note, _) => note.renumber(player, subject),
            Self::Repaired(note) | Self::RepairUndone(note) => match note {
                RepairNote::Latecomer(one) | RepairNote::Departure { player: one, .. } => player(one),
                RepairNote::Replacement { old: a, new: b } | RepairNote::Merge { dropped: a, kept: b } => {
                    [a, b].into_iter().for_each(player);
                }
                RepairNote::NoShow(note) | RepairNote::Correction(note) => note.renumber(player, subject),
            },
            Self::PasswordChosen
            | Self::TournamentCreated
            | Self::TournamentDescribed
            | Self::FormatChanged(..)
            | Self::SettingsChanged { .. }
            | Self::TournamentDeleted { .. }
            | Self::Drawn(..)
            | Self::DrawTakenBack
            | Self::RoundPaired { .. }
            | Self::TrfImported
            | Self::RoundTakenBack { .. }
            | Self::Imported(..)
            | Self::ImportUndone(..)
            | Self::LetterheadChanged
            | Self::FinalsChanged(..)
            | Self::FinalsTakenBack
            | Self::EventDescribed { .. }
            | Self::EventDeleted { .. }
            | Self::SeasonSaved { .. }
            | Self::SeasonDeleted { .. }
            | Self::VisibilityChanged { .. }
            | Self::NetworkOpened(..)
            | Self::PracticeSwitched(..)
            | Self::ArbiterInvited { .. }
            | Self::ArbiterDismissed { .. }
            | Self::DutyChanged { .. }
            | Self::TokenMade
            | Self::EventImported
            | Self::BroughtBack
            | Self::Restored
            | Self::PlayerErased
            | Self::CheckInClosed
            | Self::SchoolRenamed { .. }
            | Self::SchoolsMerged { .. }
            | Self::SchoolSplitOff { .. }
            | Self::ImportRedone
            | Self::TablesCounted(..)
            | Self::ClosingChanged(..)
            | Self::EventArranged { .. }
            | Self::SchoolListTaken { .. }
            | Self::SchoolListChanged { .. }
            | Self::SchoolListRemoved { .. }
            | Self::ClubSaved { .. }
            | Self::ClubDeleted { .. }
            | Self::RoundChanged { .. }
            | Self::RoundDated { .. }
            | Self::RatedChanged(..)
            | Self::CredentialRevoked => {}
        }
    }
}

impl MatchNote {
    pub fn renumber(&mut self, player: &mut impl FnMut(&mut PlayerId), subject: &mut impl FnMut(&mut MatchId)) {
        subject(&mut self.id);
        player(&mut self.players.light);
        player(&mut self.players.dark);
    }
}
