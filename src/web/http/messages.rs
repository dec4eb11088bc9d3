//! Errors and receipts in the user's language.

use axum::http::StatusCode;

use crate::app::exchange::archive::LARGEST_EVENT_FILE;
use crate::app::exchange::imports::ImportKind;
use crate::app::{ArchiveError, Error, Field, Flaw, MatchRecord, StorageError};
use crate::referee::BySide;
use crate::text::phrases::Named;
use crate::text::{Language, t, verdicts};
use crate::tournament::{DrawError, SeedError};

/// Puts an error in words. Without `names`, the players of a match are called by their colours.
pub fn error(l: Language, error: &Error, names: Option<BySide<String>>) -> String {
    match error {
        Error::NotFound => t!(l, "error-not-found"),
        Error::Forbidden => t!(l, "error-forbidden"),
        Error::Network(cause) => t!(l, "error-network", cause = cause),
        Error::InvitationExpired => t!(l, "error-invitation-expired"),
        Error::Invalid(field, flaw) => invalid(l, *field, *flaw),
        Error::UnknownPlayer(id) => t!(l, "error-unknown-player", id = id.to_string()),
        Error::UnknownEvent(id) => t!(l, "error-unknown-event", id = id.to_string()),
        Error::Namesakes(namesakes) => t!(l, "error-namesakes", count = namesakes.len()),
        Error::NamesakesUnanswered => t!(l, "error-namesakes-unanswered"),
        Error::DrawsInKnockout => t!(l, "error-draws-in-knockout"),
        Error::Draw(DrawError::TooFewPlayers) => t!(l, "error-too-few-players"),
        Error::Draw(DrawError::TooManyPlayers { most }) => t!(l, "error-too-many-players", most = most),
        Error::Seeds(SeedError::OutOfRange { players }) => {
            invalid(l, Field::Seed, Flaw::OutOfRange { least: 1, most: *players })
        }
        Error::Seeds(SeedError::GivenTwice { seed }) => t!(l, "error-seed-twice", seed = seed),
        Error::Draw(DrawError::TooManyRounds { most }) => t!(l, "error-too-many-rounds", most = most),
        Error::Draw(DrawError::RoundUndecided) => t!(l, "error-round-undecided"),
        Error::Draw(DrawError::NoRoundsLeft) => t!(l, "error-no-rounds-left"),
        Error::Draw(DrawError::Repeats) => t!(l, "error-repeats"),
        Error::Draw(DrawError::TooManyGroups { most }) => t!(l, "error-too-many-groups", most = most),
        Error::Draw(DrawError::TieAtTheCut) => t!(l, "error-tie-at-cut"),
        Error::Draw(DrawError::PlayOffTooLarge { most }) => t!(l, "error-play-off-too-large", most = most),
        Error::Draw(DrawError::NoPlaceLeft) => t!(l, "error-no-place-left"),
        Error::Draw(DrawError::TooFewPresent) => t!(l, "error-too-few-present"),
        Error::NoLadderRunning => t!(l, "error-no-ladder-running"),
        Error::NotByEvenings => t!(l, "error-not-by-evenings"),
        Error::Unconfirmed(effect) => t!(l, "error-later-results", count = effect.lost.len()),
        Error::RepairInUse => t!(l, "error-repair-in-use"),
        Error::CategoryDrawn(name) => t!(l, "error-category-drawn", name = name),
        Error::AlreadyEntered => t!(l, "error-already-entered"),
        Error::SchoolExists(name) => t!(l, "error-school-exists", name = name),
        Error::PracticeClosed => t!(l, "practice-closed"),
        Error::NothingToReview => t!(l, "error-nothing-to-review"),
        Error::PuzzleGone => t!(l, "error-puzzle-gone"),
        Error::PracticeBoardGone => t!(l, "error-practice-board-gone"),
        Error::NoPlanFits => t!(l, "plans-none"),
        Error::EndTooSoon => t!(l, "error-end-too-soon"),
        Error::AlreadyLeft => t!(l, "error-already-left"),
        Error::BothEntered(name) => t!(l, "error-both-entered", name = name),
        Error::BothInRound(name, round) => t!(l, "error-both-in-round", name = name, round = round),
        Error::ChangedMeanwhile => t!(l, "error-changed-meanwhile"),
        Error::AlreadyDrawn => t!(l, "error-already-drawn"),
        Error::HasResults => t!(l, "error-has-results"),
        Error::Stale => t!(l, "error-stale"),
        Error::NotPlayable => t!(l, "error-not-playable"),
        Error::BegunOnBoard => t!(l, "error-begun-on-board"),
        Error::NothingToRedo => t!(l, "error-nothing-to-redo"),
        Error::PlayerAbsent => t!(l, "error-player-absent"),
        Error::NothingToUndo => t!(l, "error-nothing-to-undo"),
        Error::Refused(refusal) => {
            verdicts::refusal(l, refusal, &names.unwrap_or_else(|| BySide::from_fn(|side| side.name(l))))
        }
        Error::LaterResults(matches) => t!(l, "error-later-results", count = matches.len()),
        Error::File(error) => error.name(l),
        Error::Trf(error) => t!(l, "error-trf", cause = error.name(l)),
        Error::UploadGone => t!(l, "error-upload-gone"),
        Error::PreviewOutdated => t!(l, "error-preview-outdated"),
        Error::NothingToImport => t!(l, "error-nothing-to-import"),
        Error::ImportInUse => t!(l, "error-import-in-use"),
        Error::WrongPassword => t!(l, "error-wrong-password"),
        Error::LinkExpired => t!(l, "error-link-expired"),
        Error::Throttled(wait) => {
            t!(l, "error-throttled", seconds = wait.as_secs() + 1)
        }
        Error::Archive(ArchiveError::Twice) => t!(l, "error-event-twice"),
        Error::Archive(ArchiveError::Twin) => t!(l, "error-event-twin"),
        Error::Archive(ArchiveError::TooLarge) => t!(l, "file-too-large", most = LARGEST_EVENT_FILE >> 20),
        Error::Archive(ArchiveError::NotOne) => t!(l, "error-not-an-event-file"),
        Error::Archive(ArchiveError::Newer) | Error::BadBackup(StorageError::Newer) => t!(l, "error-newer-file"),
        Error::BadBackup(StorageError::Foreign) => t!(l, "error-not-a-backup"),
        Error::Archive(ArchiveError::Damaged) | Error::BadBackup(_) => t!(l, "error-damaged-file"),
        Error::Storage(fault) => storage(l, fault),
        Error::Internal(_) => t!(l, "error-internal"),
    }
}

fn storage(l: Language, fault: &StorageError) -> String {
    match fault {
        StorageError::Foreign => t!(l, "cli-foreign-database"),
        StorageError::Newer => t!(l, "cli-newer-database"),
        StorageError::Damaged => t!(l, "storage-damaged"),
        StorageError::DiskFull => t!(l, "storage-full"),
        StorageError::ReadOnly => t!(l, "storage-read-only"),
        StorageError::Disk => t!(l, "storage-disk"),
        StorageError::InUse => t!(l, "storage-in-use"),
        StorageError::Other(cause) => cause.to_string(),
    }
}

/// Puts an error about one match in words, with what the arbiter needs to act on it.
pub fn error_at(l: Language, failure: &Error, record: &MatchRecord) -> String {
    let names = record.names().unwrap_or_default();
    match failure {
        Error::Stale => {
            let now = record
                .subject
                .ruling
                .map_or_else(|| t!(l, "log-no-result"), |ruling| verdicts::ruling(l, ruling, &names));
            t!(l, "error-stale-match", light = names.light, dark = names.dark, now = now)
        }
        Error::Refused(_) if record.settings() != record.state.settings_for(&record.subject) => {
            format!("{} {}", error(l, failure, record.names()), t!(l, "error-older-rules"))
        }
        _ => error(l, failure, record.names()),
    }
}

pub fn imported(l: Language, kind: ImportKind, count: usize) -> String {
    match kind {
        ImportKind::Players => t!(l, "imported-players", count = count),
        ImportKind::Results => t!(l, "imported-results", count = count),
    }
}

pub fn status(l: Language, status: StatusCode) -> String {
    match status {
        StatusCode::UNAUTHORIZED => t!(l, "error-unauthorized"),
        StatusCode::FORBIDDEN => t!(l, "error-cross-site"),
        StatusCode::NOT_FOUND | StatusCode::METHOD_NOT_ALLOWED => t!(l, "error-not-found"),
        StatusCode::PAYLOAD_TOO_LARGE => t!(l, "error-too-large"),
        _ if status.is_server_error() => t!(l, "error-internal"),
        _ => t!(l, "error-malformed"),
    }
}

fn invalid(l: Language, field: Field, flaw: Flaw) -> String {
    let field = field.name(l);
    match flaw {
        Flaw::Missing => t!(l, "error-missing", field = field),
        Flaw::TooLong { most } => t!(l, "error-too-long", field = field, most = most),
        Flaw::TooShort { least } => t!(l, "error-too-short", field = field, least = least),
        Flaw::OutOfRange { least, most } => t!(l, "error-out-of-range", field = field, least = least, most = most),
        Flaw::NationalId => t!(l, "error-national-id", field = field),
        Flaw::NotAPicture { most_megabytes } => t!(l, "error-not-a-picture", most = most_megabytes),
        Flaw::NotInTheName => t!(l, "error-surname"),
        Flaw::BeforeTheFirstDay => t!(l, "error-before-first-day"),
        Flaw::HasDigits => t!(l, "error-has-digits", field = field),
        Flaw::Taken => t!(l, "error-name-taken", field = field),
        Flaw::TooMany { most } => t!(l, "error-too-many", field = field, most = most),
        Flaw::NotASeries => t!(l, "error-not-a-series"),
        Flaw::NotExactly { count } => t!(l, "error-not-exactly", field = field, count = count),
        Flaw::Unreadable => t!(l, "error-unreadable", field = field),
    }
}

impl Named for Field {
    fn name(&self, l: Language) -> String {
        match self {
            Self::PlayerName => t!(l, "field-player-name"),
            Self::Surname => t!(l, "field-surname"),
            Self::Names => t!(l, "field-names"),
            Self::Class => t!(l, "field-class"),
            Self::PupilNumber => t!(l, "field-pupil-number"),
            Self::School => t!(l, "field-school"),
            Self::TournamentName => t!(l, "field-tournament-name"),
            Self::EventName => t!(l, "field-event-name"),
            Self::ClubName => t!(l, "field-club-name"),
            Self::Absences => t!(l, "field-absences"),
            Self::LastDay => t!(l, "field-last-day"),
            Self::Date => t!(l, "field-date"),
            Self::Venue => t!(l, "field-venue"),
            Self::Minutes => t!(l, "field-minutes"),
            Self::Rounds => t!(l, "field-rounds"),
            Self::Points => t!(l, "field-points"),
            Self::Seed => t!(l, "field-seed"),
            Self::Stones => t!(l, "field-stones"),
            Self::Moves => t!(l, "field-moves"),
            Self::Reason => t!(l, "field-reason"),
            Self::OrganiserName => t!(l, "field-organiser-name"),
            Self::Signer => t!(l, "field-signer"),
            Self::SignerTitle => t!(l, "field-signer-title"),
            Self::Logo => t!(l, "field-logo"),
            Self::Groups => t!(l, "field-groups"),
            Self::Qualifiers => t!(l, "field-qualifiers"),
            Self::BestOf => t!(l, "field-best-of"),
            Self::Duration => t!(l, "field-duration"),
            Self::EndTime => t!(l, "field-end-time"),
            Self::Tables => t!(l, "field-tables"),
            Self::SeasonName => t!(l, "field-season-name"),
            Self::BestResults => t!(l, "field-best-results"),
            Self::Remark => t!(l, "field-remark"),
            Self::Search => t!(l, "field-search"),
            Self::CutLot => t!(l, "field-cut-lot"),
            Self::ArbiterName => t!(l, "field-arbiter-name"),
            Self::Deadline => t!(l, "field-deadline"),
            Self::Grade => t!(l, "field-grade"),
            Self::Limit => t!(l, "field-limit"),
            Self::Teacher => t!(l, "field-teacher"),
            Self::Categories => t!(l, "field-categories"),
            Self::TrophyName => t!(l, "field-trophy-name"),
            Self::Places => t!(l, "field-places"),
            Self::Time => t!(l, "field-time"),
            Self::Objection => t!(l, "field-objection"),
            Self::OfficialName => t!(l, "field-official-name"),
            Self::Office => t!(l, "field-office"),
            Self::Authorities => t!(l, "field-authorities"),
            Self::Files => t!(l, "field-files"),
            Self::Password => t!(l, "field-password"),
        }
    }
}
