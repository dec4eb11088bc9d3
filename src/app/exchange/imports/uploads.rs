//! Files between their upload and their import. They stay in memory: a class list may hold what we must not store.

use std::sync::Arc;

use crate::app::core::blocking::run_blocking;
use crate::app::core::fields;
use crate::app::core::waiting::new_key;
use crate::app::{App, Error, NewTournament, Organiser, Result};
use crate::files::columns::Corrections;
use crate::files::roster::Roster;
use crate::files::sheet::{self, Book};
use crate::files::{FileError, pgn, roster};
use crate::tournament::seating::plans::Lesson;
use crate::tournament::{EventId, PlayerId, Seeding, TournamentId};

/// Where an upload is to go.
#[derive(Clone)]
pub enum Target {
    Register,
    /// The register, and from there the categories of this event, or of a new one.
    Categories(Option<EventId>),
    /// The register and a tournament, which these registered players enter too.
    Entries(TournamentId, Vec<PlayerId>),
    /// The register and a tournament that the import makes.
    NewTournament(Arc<Draft>),
    Results(TournamentId),
}

/// A tournament that is not stored until its players are.
pub struct Draft {
    pub tournament: NewTournament,
    /// The best plan for this lesson is taken once the players are known.
    pub to_plan: Option<Lesson>,
    pub seeding: Seeding,
    /// These are the fields that it was described in, so that its form can be shown again.
    pub form: Vec<(String, String)>,
}

impl Target {
    pub fn tournament(&self) -> Option<TournamentId> {
        match self {
            Self::Entries(tournament, _) | Self::Results(tournament) => Some(*tournament),
            Self::Register | Self::Categories(_) | Self::NewTournament(_) => None,
        }
    }

    pub fn draft(&self) -> Option<&Draft> {
        if let Self::NewTournament(draft) = self { Some(draft) } else { None }
    }

    /// Lists the registered players who enter along with those of the list.
    pub fn ticked_players(&self) -> &[PlayerId] {
        match self {
            Self::Entries(_, players) => players,
            Self::NewTournament(draft) => &draft.tournament.entry_list.registered,
            Self::Register | Self::Categories(_) | Self::Results(_) => &[],
        }
    }
}

pub struct Upload {
    pub key: String,
    pub target: Target,
    pub(in crate::app) book: Book,
    pub is_pgn: bool,
    /// This is the text, where all of the upload was pasted.
    pub pasted: Option<String>,
}

/// Lets an upload wait, and returns its key.
fn keep(app: &App, upload: Upload) -> Result<String> {
    if let Some(draft) = upload.target.draft() {
        fields::setup(&draft.tournament.setup)?;
    }
    let key = upload.key.clone();
    app.uploads.keep(key.clone(), upload);
    Ok(key)
}

/// Reads a file or pasted text, and returns the key under which it waits. Nothing is stored.
pub async fn receive(
    app: &App,
    _: &Organiser,
    target: Target,
    file: Option<Vec<u8>>,
    pasted: String,
) -> Result<String> {
    let read = move || {
        let (book, is_pgn) = match target {
            Target::Results(_) => read_results(file.as_deref().unwrap_or(pasted.as_bytes()))?,
            _ => (read_list(file.as_deref(), &pasted)?, false),
        };
        Ok(Upload { key: new_key(), target, book, is_pgn, pasted: file.is_none().then_some(pasted) })
    };
    keep(app, run_blocking(read).await?.map_err(Error::File)?)
}

/// Reads pasted text as a preview would show it at first. A blank text gives an empty roster, and one that cannot be
/// read gives `None`.
pub async fn read_pasted(pasted: &str) -> Result<Option<Roster>> {
    let pasted = pasted.to_owned();
    run_blocking(move || match roster::open_pasted(pasted.as_bytes()) {
        Err(FileError::Empty) => Some(Roster::default()),
        book => roster::read(&book.ok()?, &Corrections::new()).ok(),
    })
    .await
}

/// Keeps a target, with any names typed so far, until a file is chosen for it. Returns the key under which it waits.
pub fn await_file(app: &App, _: &Organiser, target: Target, pasted: String) -> Result<String> {
    keep(app, Upload { key: new_key(), target, book: Book::default(), is_pgn: false, pasted: Some(pasted) })
}

/// Returns the rows, and whether they are games in PGN.
fn read_results(bytes: &[u8]) -> std::result::Result<(Book, bool), FileError> {
    match pgn::read(bytes) {
        Some(games) => Ok((Book { sheets: vec![games?], unread: Vec::new() }, true)),
        None => Ok((sheet::read(bytes)?, false)),
    }
}

/// Names that are typed beside a file are read after it.
fn read_list(file: Option<&[u8]>, pasted: &str) -> std::result::Result<Book, FileError> {
    let Some(file) = file else { return roster::open_pasted(pasted.as_bytes()) };
    let mut book = roster::open(file)?;
    if !pasted.trim().is_empty() {
        book.sheets.extend(roster::open_pasted(pasted.as_bytes())?.sheets);
    }
    Ok(book)
}

pub fn upload(app: &App, _: &Organiser, key: &str) -> Result<Arc<Upload>> {
    app.uploads.get(key)
}
