use askama::Template;

use crate::app::History;
use crate::referee::BySide;
use crate::store::history::{Channel, Record};
use crate::store::lots::{Lot, Purpose};
use crate::store::{Deed, MatchDeed};
use crate::text::phrases::{self, Named};
use crate::text::{Language, t};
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
            Channel::Api => t!(self.l, "log-through-api", name = name),
        }
    }

    fn name(&self, player: PlayerId) -> String {
        self.history.names.get(&player).cloned().unwrap_or_else(|| t!(self.l, "log-deleted-player"))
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

fn match_deed(l: Language, deed: MatchDeed, names: &BySide<String>) -> String {
    let said = |ruling| phrases::ruling(l, ruling, names);
    let or_none = |ruling: Option<_>| ruling.map_or_else(|| t!(l, "log-no-result"), said);
    match deed {
        MatchDeed::Reported { before: Some(before), after } if before.decision().is_some() => {
            t!(l, "log-corrected", after = said(after), before = said(before))
        }
        MatchDeed::Reported { after, .. } => said(after),
        MatchDeed::Undone { before, after } => t!(l, "log-undone", after = or_none(after), before = or_none(before)),
        MatchDeed::Cleared { before } => t!(l, "log-cleared", before = said(before)),
        MatchDeed::Voided { before } => t!(l, "log-voided", before = said(before)),
        MatchDeed::Lot(Lot { purpose: Purpose::Toss, side, .. }) => t!(l, "log-tossed", name = names[side]),
        MatchDeed::Lot(Lot { side, by_program: true, .. }) => t!(l, "log-starter-drawn", name = names[side]),
        MatchDeed::Lot(Lot { side, .. }) => t!(l, "log-starter-recorded", name = names[side]),
    }
}
