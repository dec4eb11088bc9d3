use std::time::Duration;

use crate::app::{ArchiveError, Field, Flaw, Namesake, RepairEffect};
use crate::files::FileError;
use crate::files::trf::TrfError;
use crate::referee::Refusal;
use crate::store::StorageError;
use crate::tournament::{DrawError, EventId, MatchId, PlayerId, SeedError};

pub type Result<T> = std::result::Result<T, Error>;

/// Why a use case did nothing. The edge of the program puts it into words.
#[derive(Debug)]
pub enum Error {
    NotFound,
    /// An arbiter has asked for more than their events.
    Forbidden,
    /// The address could not be listened on.
    Network(String),
    Invalid(Field, Flaw),
    UnknownPlayer(PlayerId),
    UnknownEvent(EventId),
    /// Some names may belong to players who are already registered, and the organiser must say which.
    Namesakes(Vec<Namesake>),
    /// A ticked row of an import may be a registered player's, and the organiser has not said whether it is.
    NamesakesUnanswered,
    DrawsInKnockout,
    /// Only a club ladder is told who has come to a round, and on which day.
    NotByEvenings,
    /// A list that needs a preview makes members only through a ladder that goes on.
    NoLadderRunning,
    Draw(DrawError),
    Seeds(SeedError),
    AlreadyDrawn,
    /// The draw cannot change once a result is in.
    HasResults,
    /// The match has changed since the version that the report was made on.
    Stale,
    /// The match is a bye, or a player is not yet known.
    NotPlayable,
    NothingToUndo,
    NothingToRedo,
    /// A forfeit cannot be taken back while its player is withdrawn or excused.
    PlayerAbsent,
    /// Who starts cannot be changed, since the game is under way on a table board.
    BegunOnBoard,
    /// A result changed while the next round was being paired.
    ChangedMeanwhile,
    Refused(Refusal),
    /// An imported row would void the results of these matches.
    LaterResults(Vec<MatchId>),
    /// What a repair would do, which the organiser has yet to agree to.
    Unconfirmed(Box<RepairEffect>),
    /// A later round or repair rests on the one that is to be undone.
    RepairInUse,
    /// Players cannot join the category of this name, because it has been drawn.
    CategoryDrawn(String),
    EndTooSoon,
    /// No way to play fits into the minutes that were given.
    NoPlanFits,
    AlreadyEntered,
    AlreadyLeft,
    /// A school cannot take a name that this other school goes by.
    SchoolExists(String),
    /// Two records that are to be merged are both in the tournament of this name.
    BothEntered(String),
    /// They are both in this round of the club ladder of this name.
    BothInRound(String, u32),
    File(FileError),
    Trf(TrfError),
    /// The file is no longer in memory, and must be chosen again.
    UploadGone,
    /// What an import would do has changed since its preview.
    PreviewOutdated,
    NothingToImport,
    /// A draw or a later result rests on what the import brought.
    ImportInUse,
    Archive(ArchiveError),
    /// What is wrong with a backup that was to be restored.
    BadBackup(StorageError),
    /// What is wrong with the database or its disk.
    Storage(StorageError),
    /// Visitors cannot use reviews, puzzles or the opponent for now.
    PracticeClosed,
    /// The match is still being played, or has no moves.
    NothingToReview,
    /// The result or the moves of the game that a puzzle came from have changed.
    PuzzleGone,
    /// The program has been restarted, or newer practice boards have taken this one's place.
    PracticeBoardGone,
    WrongPassword,
    /// There were too many wrong passwords, and this is the time until the next try.
    Throttled(Duration),
    LinkExpired,
    InvitationExpired,
    /// A fault of the program or its machine, not of the request.
    Internal(Box<dyn std::error::Error + Send + Sync>),
}

impl Error {
    pub fn internal(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        Self::Internal(cause.into())
    }
}

impl From<sqlx::Error> for Error {
    fn from(cause: sqlx::Error) -> Self {
        StorageError::from(cause).into()
    }
}

impl From<std::io::Error> for Error {
    fn from(cause: std::io::Error) -> Self {
        StorageError::from(cause).into()
    }
}

impl From<StorageError> for Error {
    fn from(fault: StorageError) -> Self {
        if let StorageError::Other(cause) = fault { Self::Internal(cause) } else { Self::Storage(fault) }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}
