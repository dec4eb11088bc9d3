use std::collections::HashMap;

use askama::Template;

use crate::app::History;
use crate::referee::BySide;
use crate::store::history::{Channel, Record};
use crate::store::lots::{Lot, Purpose};
use crate::store::{Deed, MatchDeed, MatchNote, RepairNote};
use crate::text::phrases::{self, Named};
use crate::text::{Language, t, verdicts};
use crate::tournament::{PlayerId, Score, Seeding};
use crate::web::messages;

/// How many players one line names before it only counts them.
const MOST_NAMES: usize = 5;

/// The history, in words.
#[derive(Template)]
#[template(path = "parts/log.html")]
pub struct Log {
    pub l: Language,
    pub history: History,
    pub names_tournaments: bool,
}

impl Log {
    fn author(&self, record: &Record) -> String {
        let name = record.author.clone().unwrap_or_else(|| t!(self.l, "organiser"));
        match record.channel {
            Channel::Pages => name,
            Channel::Board => t!(self.l, "log-through-board", name = name),
            Channel::Slip => t!(self.l, "log-through-slip", name = name),
            Channel::Api => t!(self.l, "log-through-api", name = name),
        }
    }

    fn name(&self, player: PlayerId) -> String {
        name(self.l, &self.history.names, player)
    }

    fn names(&self, players: &[PlayerId]) -> String {
        if players.len() > MOST_NAMES {
            return t!(self.l, "player-count", count = players.len());
        }
        players.iter().map(|&player| self.name(player)).collect::<Vec<_>>().join(", ")
    }

    fn deed(&self, record: &Record) -> String {
        let l = self.l;
        match &record.deed {
            Deed::PasswordChosen => t!(l, "log-password-chosen"),
            Deed::PlayersRegistered(players) => t!(l, "log-registered", players = self.names(players)),
            Deed::PlayerEdited(player) => t!(l, "log-player-edited", name = self.name(*player)),
            Deed::PlayerRemoved(_) => t!(l, "log-player-removed"),
            Deed::TournamentCreated => t!(l, "log-created"),
            Deed::TournamentDescribed => t!(l, "log-described"),
            Deed::FormatChanged(format) => t!(l, "log-format-changed", format = format.name(l)),
            Deed::SettingsChanged { before, after } => {
                t!(l, "log-settings-changed", settings = phrases::changed_settings(l, before, after).join("; "))
            }
            Deed::TournamentDeleted { name } => t!(l, "log-deleted", name = name),
            Deed::PlayersEntered(players) => t!(l, "log-entered", players = self.names(players)),
            Deed::EntryRemoved(player) => t!(l, "log-entry-removed", name = self.name(*player)),
            Deed::Drawn(Seeding::Lot) => t!(l, "log-drawn-by-lot"),
            Deed::Drawn(Seeding::EntryOrder) => t!(l, "log-drawn-in-order"),
            Deed::Drawn(Seeding::Rating) => t!(l, "log-drawn-by-rating"),
            Deed::FinalsChanged(Some(_)) => t!(l, "log-finals-changed"),
            Deed::FinalsChanged(None) => t!(l, "log-finals-dropped"),
            Deed::CutLot { won, lost, by_program } => {
                let lot = if *by_program { t!(l, "log-lot-by-program") } else { t!(l, "log-lot-recorded") };
                t!(l, "log-cut-lot", lot = lot, won = self.names(won), lost = self.names(lost))
            }
            Deed::PlayOffCalled(players) => t!(l, "log-play-off", players = self.names(players)),
            Deed::FinalsDrawn(players) => t!(l, "log-finals-drawn", players = self.names(players)),
            Deed::FinalsTakenBack => t!(l, "log-finals-taken-back"),
            Deed::Repaired(note) => repair(l, *note, &self.history.names),
            Deed::RepairUndone(note) => t!(l, "repair-undone", repair = repair(l, *note, &self.history.names)),
            Deed::CheckedIn { player, present: true } => t!(l, "log-checked-in", name = self.name(*player)),
            Deed::CheckedIn { player, .. } => t!(l, "log-checked-out", name = self.name(*player)),
            Deed::EventDescribed { name } => t!(l, "log-event-saved", name = name),
            Deed::EventDeleted { name } => t!(l, "log-event-deleted", name = name),
            Deed::SeasonSaved { name } => t!(l, "log-season-saved", name = name),
            Deed::SeasonDeleted { name } => t!(l, "log-season-deleted", name = name),
            Deed::VisibilityChanged { name, visibility } => format!("{name}: {}", visibility.name(l)),
            Deed::NetworkOpened(true) => t!(l, "log-network-opened"),
            Deed::NetworkOpened(false) => t!(l, "log-network-closed"),
            Deed::ArbiterInvited { name } => t!(l, "log-invited", name = name),
            Deed::ArbiterDismissed { name } => t!(l, "log-dismissed", name = name),
            Deed::DutyChanged { name, event, is_given: true } => t!(l, "log-duty-given", name = name, event = event),
            Deed::DutyChanged { name, event, .. } => t!(l, "log-duty-taken", name = name, event = event),
            Deed::EventImported => t!(l, "log-event-imported"),
            Deed::BroughtBack => t!(l, "log-brought-back"),
            Deed::Restored => t!(l, "log-restored"),
            Deed::PlayerErased => t!(l, "log-erased"),
            Deed::TokenMade => t!(l, "log-token-made"),
            Deed::CredentialRevoked => t!(l, "log-revoked"),
            Deed::DrawTakenBack => t!(l, "log-draw-taken-back"),
            Deed::RoundPaired { round, concession, by_hand } => {
                let notes = concession
                    .map(|concession| concession.name(l))
                    .into_iter()
                    .chain(by_hand.then(|| t!(l, "log-by-hand")));
                [t!(l, "log-round-paired", round = round)].into_iter().chain(notes).collect::<Vec<_>>().join(" ")
            }
            Deed::Excused { player, round, halves: Some(halves) } => {
                let excused = t!(l, "attendance-excused", round = round, points = l.score(Score::from_halves(*halves)));
                format!("{}: {excused}", self.name(*player))
            }
            Deed::Excused { player, round, .. } => t!(l, "log-plays", name = self.name(*player), round = round),
            Deed::Withdrawal { player, withdrawn: true } => t!(l, "log-withdrawn", name = self.name(*player)),
            Deed::Withdrawal { player, .. } => t!(l, "log-returned", name = self.name(*player)),
            Deed::TrfImported => t!(l, "log-trf-imported"),
            Deed::RoundTakenBack { round } => t!(l, "log-round-taken-back", round = round),
            Deed::Imported(cargo, count) => messages::imported(l, *cargo, *count),
            Deed::ImportUndone(_) => t!(l, "import-undone"),
            Deed::LetterheadChanged => t!(l, "log-letterhead"),
            Deed::Match(note, deed) => {
                let names = note.players.map(|player| self.name(player));
                let deed = match_deed(l, *deed, &names);
                t!(l, "log-match", round = note.round, light = names.light, dark = names.dark, deed = deed)
            }
        }
    }
}

fn name(l: Language, names: &HashMap<PlayerId, String>, player: PlayerId) -> String {
    names.get(&player).cloned().unwrap_or_else(|| t!(l, "log-deleted-player"))
}

/// A repair in a sentence.
pub fn repair(l: Language, note: RepairNote, names: &HashMap<PlayerId, String>) -> String {
    let name = |player| name(l, names, player);
    let at =
        |note: MatchNote, deed: String| format!("{} – {}: {deed}", name(note.players.light), name(note.players.dark));
    match note {
        RepairNote::Latecomer(player) => t!(l, "repair-latecomer", name = name(player)),
        RepairNote::Departure { player, disqualified, annulled } => {
            let left = if disqualified {
                t!(l, "repair-disqualified", name = name(player))
            } else {
                t!(l, "log-withdrawn", name = name(player))
            };
            if annulled { format!("{left} {}", t!(l, "repair-annulled")) } else { left }
        }
        RepairNote::Replacement { old, new } => t!(l, "repair-replaced", old = name(old), new = name(new)),
        RepairNote::NoShow(note) => at(note, t!(l, "reason-no-show")),
        RepairNote::Correction(note) => at(note, t!(l, "repair-corrected")),
        RepairNote::Merge { dropped, kept } => t!(l, "repair-merged", dropped = name(dropped), kept = name(kept)),
    }
}

fn match_deed(l: Language, deed: MatchDeed, names: &BySide<String>) -> String {
    let said = |ruling| verdicts::ruling(l, ruling, names);
    let or_none = |ruling: Option<_>| ruling.map_or_else(|| t!(l, "log-no-result"), said);
    match deed {
        MatchDeed::Reported { before: Some(before), after } if before.decision().is_some() => {
            t!(l, "log-corrected", after = said(after), before = said(before))
        }
        MatchDeed::Reported { after, .. } => said(after),
        MatchDeed::Undone { before, after } => t!(l, "log-undone", after = or_none(after), before = or_none(before)),
        MatchDeed::Cleared { before } => t!(l, "log-cleared", before = said(before)),
        MatchDeed::Voided { before } => t!(l, "log-voided", before = said(before)),
        MatchDeed::ClaimRejected => t!(l, "log-claim-rejected"),
        MatchDeed::BoardOpened => t!(l, "log-board-opened"),
        MatchDeed::TurnTakenBack => t!(l, "log-turn-taken-back"),
        MatchDeed::IncidentNoted(kind) => t!(l, "log-incident-noted", kind = kind.name(l)),
        MatchDeed::IncidentStruck(kind) => t!(l, "log-incident-struck", kind = kind.name(l)),
        MatchDeed::Lot(Lot { purpose: Purpose::Toss, side, .. }) => t!(l, "log-tossed", name = names[side]),
        MatchDeed::Lot(Lot { side, by_program: true, .. }) => t!(l, "log-starter-drawn", name = names[side]),
        MatchDeed::Lot(Lot { side, .. }) => t!(l, "log-starter-recorded", name = names[side]),
    }
}
