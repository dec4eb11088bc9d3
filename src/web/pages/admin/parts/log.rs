use std::collections::HashMap;

use askama::Template;

use crate::app::History;
use crate::app::admin::history::{Channel, HistoryEvent, MatchEvent, Record};
use crate::app::play::match_record::{Lot, Purpose};
use crate::app::play::repairs::{MatchNote, RepairNote};
use crate::referee::BySide;
use crate::text::phrases::{self, Named};
use crate::text::{Language, rounds, t, time_of_day, verdicts};
use crate::tournament::{Closing, PlayerId, Score, Seeding};
use crate::web::http::messages;
use crate::web::pages::practice::parts::admission::switch_name;

/// How many players one line names before it only counts them.
const MOST_NAMES: usize = 5;

/// The history, in words.
#[derive(Template)]
#[template(path = "admin/parts/log.html")]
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

    fn history_event(&self, record: &Record) -> String {
        let l = self.l;
        match &record.history_event {
            HistoryEvent::PasswordChosen => t!(l, "log-password-chosen"),
            HistoryEvent::PlayersRegistered(players) => t!(l, "log-registered", players = self.names(players)),
            HistoryEvent::PlayerEdited(player) => t!(l, "log-player-edited", name = self.name(*player)),
            HistoryEvent::PlayerRemoved(_) => t!(l, "log-player-removed"),
            HistoryEvent::TournamentCreated => t!(l, "log-created"),
            HistoryEvent::TournamentDescribed => t!(l, "log-described"),
            HistoryEvent::FormatChanged(format) => t!(l, "log-format-changed", format = format.name(l)),
            HistoryEvent::SettingsChanged { before, after } => {
                t!(l, "log-settings-changed", settings = phrases::changed_settings(l, before, after).join("; "))
            }
            HistoryEvent::TournamentDeleted { name } => t!(l, "log-deleted", name = name),
            HistoryEvent::PlayersEntered(players) => t!(l, "log-entered", players = self.names(players)),
            HistoryEvent::EntryRemoved(player) => t!(l, "log-entry-removed", name = self.name(*player)),
            HistoryEvent::Drawn(seeding) => draw(l, *seeding),
            HistoryEvent::FinalsChanged(Some(_)) => t!(l, "log-finals-changed"),
            HistoryEvent::FinalsChanged(None) => t!(l, "log-finals-dropped"),
            HistoryEvent::CutLot { won, lost, by_program } => {
                let lot = if *by_program { t!(l, "log-lot-by-program") } else { t!(l, "log-lot-recorded") };
                t!(l, "log-cut-lot", lot = lot, won = self.names(won), lost = self.names(lost))
            }
            HistoryEvent::PlayOffCalled(players) => t!(l, "log-play-off", players = self.names(players)),
            HistoryEvent::FinalsDrawn(players) => t!(l, "log-finals-drawn", players = self.names(players)),
            HistoryEvent::FinalsTakenBack => t!(l, "log-finals-taken-back"),
            HistoryEvent::Repaired(note) => repair(l, *note, &self.history.names),
            HistoryEvent::RepairUndone(note) => t!(l, "repair-undone", repair = repair(l, *note, &self.history.names)),
            HistoryEvent::CheckedIn { player, present: true } => t!(l, "log-checked-in", name = self.name(*player)),
            HistoryEvent::CheckedIn { player, .. } => t!(l, "log-checked-out", name = self.name(*player)),
            HistoryEvent::EventDescribed { name } => t!(l, "log-event-saved", name = name),
            HistoryEvent::EventDeleted { name } => t!(l, "log-event-deleted", name = name),
            HistoryEvent::SeasonSaved { name } => t!(l, "log-season-saved", name = name),
            HistoryEvent::SeasonDeleted { name } => t!(l, "log-season-deleted", name = name),
            HistoryEvent::VisibilityChanged { name, visibility } => format!("{name}: {}", visibility.name(l)),
            HistoryEvent::PracticeSwitched(switch) => format!("{}: {}", t!(l, "admission"), switch_name(l, switch)),
            HistoryEvent::NetworkOpened(true) => t!(l, "log-network-opened"),
            HistoryEvent::NetworkOpened(false) => t!(l, "log-network-closed"),
            HistoryEvent::ArbiterInvited { name } => t!(l, "log-invited", name = name),
            HistoryEvent::ArbiterDismissed { name } => t!(l, "log-dismissed", name = name),
            HistoryEvent::DutyChanged { name, event, is_given: true } => {
                t!(l, "log-duty-given", name = name, event = event)
            }
            HistoryEvent::DutyChanged { name, event, .. } => t!(l, "log-duty-taken", name = name, event = event),
            HistoryEvent::EventImported => t!(l, "log-event-imported"),
            HistoryEvent::BroughtBack => t!(l, "log-brought-back"),
            HistoryEvent::Restored => t!(l, "log-restored"),
            HistoryEvent::PlayerErased => t!(l, "log-erased"),
            HistoryEvent::EntriesCorrected(players) => t!(l, "log-entries-corrected", players = self.names(players)),
            HistoryEvent::CheckInClosed => t!(l, "log-check-in-closed"),
            HistoryEvent::SchoolRenamed { old, new } => t!(l, "log-school-renamed", old = old, new = new),
            HistoryEvent::SchoolsMerged { dropped, kept } => {
                t!(l, "log-schools-merged", dropped = dropped, kept = kept)
            }
            HistoryEvent::SchoolSplitOff { name } => t!(l, "log-school-split-off", name = name),
            HistoryEvent::ClubSaved { name } => t!(l, "log-club-saved", name = name),
            HistoryEvent::ClubDeleted { name } => t!(l, "log-club-deleted", name = name),
            HistoryEvent::Membership { club, players, have_joined: true } => {
                t!(l, "log-members-joined", club = club, players = self.names(players))
            }
            HistoryEvent::Membership { club, players, .. } => {
                t!(l, "log-members-left", club = club, players = self.names(players))
            }
            HistoryEvent::RoundChanged { round } => t!(l, "log-round-changed", round = round),
            HistoryEvent::RoundDated { round, date } => t!(l, "log-round-dated", round = round, date = l.date(*date)),
            HistoryEvent::RatedChanged(true) => t!(l, "log-rated"),
            HistoryEvent::RatedChanged(false) => t!(l, "log-unrated"),
            HistoryEvent::ImportRedone => t!(l, "log-import-redone"),
            HistoryEvent::TablesCounted(Some(tables)) => t!(l, "log-tables", tables = tables),
            HistoryEvent::TablesCounted(None) => t!(l, "log-tables-enough"),
            HistoryEvent::ClosingChanged(closing) => closing_change(l, *closing),
            HistoryEvent::EventArranged { name } => t!(l, "log-event-arranged", name = name),
            HistoryEvent::SchoolListTaken { school, pupils } => {
                t!(l, "log-list-taken", school = school, count = pupils)
            }
            HistoryEvent::SchoolListChanged { school } => t!(l, "log-list-changed", school = school),
            HistoryEvent::SchoolListRemoved { school } => t!(l, "log-list-removed", school = school),
            HistoryEvent::TokenMade => t!(l, "log-token-made"),
            HistoryEvent::CredentialRevoked => t!(l, "log-revoked"),
            HistoryEvent::DrawTakenBack => t!(l, "log-draw-taken-back"),
            HistoryEvent::RoundPaired { round, concession, by_hand } => {
                let notes = concession
                    .map(|concession| concession.name(l))
                    .into_iter()
                    .chain(by_hand.then(|| t!(l, "log-by-hand")));
                [t!(l, "log-round-paired", round = round)].into_iter().chain(notes).collect::<Vec<_>>().join(" ")
            }
            HistoryEvent::Excused { player, round, halves: Some(halves) } => {
                let excused = t!(l, "attendance-excused", round = round, points = l.score(Score::from_halves(*halves)));
                format!("{}: {excused}", self.name(*player))
            }
            HistoryEvent::Excused { player, round, .. } => t!(l, "log-plays", name = self.name(*player), round = round),
            HistoryEvent::Withdrawal { player, withdrawn: true } => t!(l, "log-withdrawn", name = self.name(*player)),
            HistoryEvent::Withdrawal { player, .. } => t!(l, "log-returned", name = self.name(*player)),
            HistoryEvent::TrfImported => t!(l, "log-trf-imported"),
            HistoryEvent::RoundTakenBack { round } => t!(l, "log-round-taken-back", round = round),
            HistoryEvent::Imported(kind, count) => messages::imported(l, *kind, *count),
            HistoryEvent::ImportUndone(_) => t!(l, "import-undone"),
            HistoryEvent::LetterheadChanged => t!(l, "log-letterhead"),
            HistoryEvent::Match(note, history_event) => self.at_match(record, *note, *history_event),
        }
    }

    /// Says what happened at a match. One that a later draw has replaced has only its round's number.
    fn at_match(&self, record: &Record, note: MatchNote, history_event: MatchEvent) -> String {
        let l = self.l;
        let schedule = record.tournament_id.and_then(|id| self.history.schedules.get(&id));
        let place = schedule.and_then(|schedule| Some(rounds::place(l, schedule, &schedule.get(note.id)?.pairing)));
        let has_rounds = schedule.is_none_or(|schedule| !schedule.is_outside_rounds());
        let round = place.unwrap_or_else(|| {
            if has_rounds { t!(l, "round-numbered", round = note.round) } else { t!(l, "round-none") }
        });
        let names = note.players.map(|player| self.name(player));
        let what = match_event(l, history_event, &names);
        t!(l, "log-match", round = round, light = names.light, dark = names.dark, what = what)
    }
}

fn draw(l: Language, seeding: Seeding) -> String {
    match seeding {
        Seeding::Lot => t!(l, "log-drawn-by-lot"),
        Seeding::EntryOrder => t!(l, "log-drawn-in-order"),
        Seeding::Rating => t!(l, "log-drawn-by-rating"),
    }
}

fn closing_change(l: Language, closing: Closing) -> String {
    match closing.ends_at {
        _ if closing.is_closed => t!(l, "log-closed"),
        Some(end) => t!(l, "log-ends-at", time = time_of_day(end)),
        None => t!(l, "log-open-ended"),
    }
}

fn name(l: Language, names: &HashMap<PlayerId, String>, player: PlayerId) -> String {
    names.get(&player).cloned().unwrap_or_else(|| t!(l, "log-deleted-player"))
}

/// Describes a repair in a sentence.
pub fn repair(l: Language, note: RepairNote, names: &HashMap<PlayerId, String>) -> String {
    let name = |player| name(l, names, player);
    let at = |note: MatchNote, history_event: String| {
        format!("{} – {}: {history_event}", name(note.players.light), name(note.players.dark))
    };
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

fn match_event(l: Language, history_event: MatchEvent, names: &BySide<String>) -> String {
    let said = |ruling| verdicts::ruling(l, ruling, names);
    let or_none = |ruling: Option<_>| ruling.map_or_else(|| t!(l, "log-no-result"), said);
    match history_event {
        MatchEvent::Reported { before: Some(before), after } if before == after => {
            t!(l, "log-amended", after = said(after))
        }
        MatchEvent::Reported { before: Some(before), after } if before.decision().is_some() => {
            t!(l, "log-corrected", after = said(after), before = said(before))
        }
        MatchEvent::Reported { after, .. } => said(after),
        MatchEvent::Undone { before, after } => t!(l, "log-undone", after = or_none(after), before = or_none(before)),
        MatchEvent::Redone { after } => t!(l, "log-redone", after = or_none(after)),
        MatchEvent::Cleared { before } => t!(l, "log-cleared", before = said(before)),
        MatchEvent::Voided { before } => t!(l, "log-voided", before = said(before)),
        MatchEvent::ClaimRejected => t!(l, "log-claim-rejected"),
        MatchEvent::BoardOpened => t!(l, "log-board-opened"),
        MatchEvent::ObjectionLodged => t!(l, "log-objection-lodged"),
        MatchEvent::ObjectionDecided(is_upheld) => {
            t!(l, "log-objection", outcome = phrases::objection_outcome(l, is_upheld))
        }
        MatchEvent::ObjectionStruck => t!(l, "log-objection-struck"),
        MatchEvent::CalledOff => t!(l, "log-called-off"),
        MatchEvent::TurnTakenBack => t!(l, "log-turn-taken-back"),
        MatchEvent::IncidentNoted(kind) => t!(l, "log-incident-noted", kind = kind.name(l)),
        MatchEvent::IncidentStruck(kind) => t!(l, "log-incident-struck", kind = kind.name(l)),
        MatchEvent::Lot(Lot { purpose: Purpose::Toss, side, .. }) => t!(l, "log-tossed", name = names[side]),
        MatchEvent::Lot(Lot { side, by_program: true, .. }) => t!(l, "log-starter-drawn", name = names[side]),
        MatchEvent::Lot(Lot { side, .. }) => t!(l, "log-starter-recorded", name = names[side]),
    }
}
