//! Matches that are played on a table board. Every turn is stored, and the board files the result itself.

use std::time::Duration;

use rand::seq::IndexedRandom;

use super::change::Change;
use super::results::Table;
use super::{Action, App, Consent, Error, MatchFile, Official, Organiser, Result, Submission, Topic, Viewer};
use crate::referee::{Command, Leg, Millis, Need, Report, Settings, Side, Sitting};
use crate::store::accounts::{ORGANISER, UserId};
use crate::store::boards::{self, Board};
use crate::store::history::{Author, Channel};
use crate::store::lots::Purpose;
use crate::store::{Deed, MatchDeed, installation};
use crate::tournament::{EventId, Match, MatchId, State};

const TICK: Duration = Duration::from_millis(250);
/// A crash gives the players back at most this much time.
const BETWEEN_SAVES: Millis = 5_000;

/// A board as one viewer may see it.
pub struct BoardFile {
    pub file: MatchFile,
    pub sitting: Sitting,
    /// For an arbiter, or whoever came with it.
    pub key: Option<String>,
    /// An arbiter has entered or changed the result, so the board no longer counts.
    pub is_overruled: bool,
    pub now: Millis,
}

impl App {
    /// Returns the board's key. A board that is there stays as it is, unless it was overruled.
    pub async fn open_board(&self, by: Official, id: MatchId) -> Result<String> {
        let mut change = self.official_change(by).await?;
        let table = change.table(id, None).await?;
        let version = table.subject.version;
        if let Some(board) = boards::get(&mut change, id).await?.filter(|board| board.version == version) {
            return Ok(board.key);
        }
        if table.subject.state() != State::Open {
            return Err(Error::Stale);
        }
        change.log(table.tournament.id, Deed::Match(table.note, MatchDeed::BoardOpened)).await?;
        let sitting = Sitting::new(table.tournament.setup.settings_for(table.subject.pairing.part));
        let board = Board { match_id: id, key: new_key(), opened_by: by.author.user, version, sitting };
        let key = board.key.clone();
        change.work_board(board, None, self.uptime.now()).await?;
        change.commit().await?;
        Ok(key)
    }

    /// Whether the match is being played on a board, or was.
    pub async fn has_board(&self, of: &MatchFile) -> Result<bool> {
        let board = boards::get(&mut *self.store.glance().await?, of.subject.id).await?;
        Ok(board.is_some_and(|board| board.version == of.subject.version))
    }

    pub async fn board(&self, file: MatchFile) -> Result<Option<BoardFile>> {
        let board = boards::get(&mut *self.store.glance().await?, file.subject.id).await?;
        Ok(board.map(|board| BoardFile {
            sitting: match file.starter(Leg::Game).filter(|_| board.sitting.is_fresh()) {
                Some(starter) => board.sitting.laid_out(file.settings(), starter),
                None => board.sitting,
            },
            key: Some(board.key).filter(|_| file.overview.can_report),
            is_overruled: board.version != file.subject.version || file.subject.players().is_none(),
            now: self.uptime.now(),
            file,
        }))
    }

    pub async fn board_with_key(&self, viewer: Viewer, key: &str) -> Result<BoardFile> {
        let id = boards::with_key(&mut *self.store.glance().await?, key).await?.ok_or(Error::NotFound)?;
        let file = match self.match_file(viewer, id).await {
            Err(Error::NotFound) => self.match_file(Viewer::KeyHolder, id).await?,
            file => file?,
        };
        Ok(BoardFile { key: Some(key.to_owned()), ..self.board(file).await?.ok_or(Error::NotFound)? })
    }

    /// The matches of the event that are on a board.
    pub async fn boards(&self, event: EventId) -> Result<Vec<MatchId>> {
        Ok(boards::of_event(&mut *self.store.glance().await?, event).await?)
    }

    /// No slip that has been printed, and no address of a board, opens anything after this. The games stay.
    pub async fn revoke_keys(&self, by: &Organiser) -> Result<()> {
        let mut change = self.change(by).await?;
        installation::forget_slip_secret(&mut change).await?;
        for id in boards::all(&mut change).await? {
            boards::set_key(&mut change, id, &new_key()).await?;
        }
        change.log(None, Deed::CredentialRevoked).await?;
        change.commit().await
    }

    /// A command for another `step` than the board's does nothing.
    /// The key is enough to play and to start; pausing, going on and taking back need an arbiter.
    pub async fn command_board(&self, viewer: Viewer, key: &str, step: u32, command: Command) -> Result<()> {
        let mut change = self.official_change(viewer.official().unwrap_or(as_board(ORGANISER))).await?;
        let id = boards::with_key(&mut change, key).await?.ok_or(Error::NotFound)?;
        let board = boards::get(&mut change, id).await?.ok_or(Error::NotFound)?;
        let ends_a_pause = command == Command::Start && !board.sitting.is_fresh() && !board.sitting.is_running();
        if ends_a_pause || matches!(command, Command::Pause | Command::TakeBack) {
            viewer.official().ok_or(Error::Forbidden)?;
            let table = change.table(id, None).await?;
            if command == Command::TakeBack && step == board.sitting.step {
                change.log(table.tournament.id, Deed::Match(table.note, MatchDeed::TurnTakenBack)).await?;
            }
        }
        // An arbiter's pause must hold also if a turn comes in just before it.
        let step = if command == Command::Pause { None } else { Some(step) };
        change.work_board(board, Some((step, command)), self.uptime.now()).await?;
        change.commit().await
    }

    /// Acts on each clock as it runs out, for as long as the program runs.
    pub async fn keep_time(self) {
        let mut saved = self.uptime.now();
        loop {
            tokio::time::sleep(TICK).await;
            if let Err(error) = self.tick(&mut saved).await {
                tracing::error!(?error, "a table board's clock could not be acted on");
            }
        }
    }

    async fn tick(&self, saved: &mut Millis) -> Result<()> {
        let now = self.uptime.now();
        self.advance_practice(now);
        let running = boards::running(&mut *self.store.glance().await?).await?;
        if !running.is_empty() && now - *saved >= BETWEEN_SAVES {
            *saved = now;
            let mut db = self.store.write().await?;
            installation::set_uptime(&mut db, now).await?;
            db.commit().await?;
        }
        // One board's trouble must not stop the clocks of those after it.
        let mut outcome = Ok(());
        for (id, _) in running.into_iter().filter(|&(_, due)| due <= now) {
            outcome = outcome.and(self.advance_board(id).await);
        }
        outcome
    }

    async fn advance_board(&self, id: MatchId) -> Result<()> {
        let mut change = self.official_change(as_board(ORGANISER)).await?;
        let board = boards::get(&mut change, id).await?.ok_or(Error::NotFound)?;
        change.work_board(board, None, self.uptime.now()).await?;
        change.commit().await
    }
}

fn as_board(user: UserId) -> Official {
    Official::board(Author { user, channel: Channel::Board })
}

/// Fifty bits that can be typed on a smart board without a camera. No two of the signs look alike.
fn new_key() -> String {
    let sign = |_| b"23456789abcdefghjkmnpqrstuvwxyz".choose(&mut rand::rng()).copied().map(char::from);
    (0..10).filter_map(sign).collect()
}

impl Change {
    /// Gives a board back to its players, paused, once the one result that overruled it is undone.
    pub(super) async fn resume_board(&mut self, of: &Match) -> Result<()> {
        let Some(mut board) = boards::get(self, of.id).await?.filter(|board| board.version + 2 == of.version) else {
            return Ok(());
        };
        board.sitting.halt();
        self.announce(Topic::Board(of.id));
        Ok(boards::save(self, &Board { version: of.version, ..board }).await?)
    }

    /// Whether its clocks have been started on a board that still counts.
    pub(super) async fn is_on_a_board(&mut self, of: &Match) -> Result<bool> {
        Ok(boards::get(self, of.id)
            .await?
            .is_some_and(|board| board.version == of.version && !board.sitting.is_fresh()))
    }

    async fn starter(&mut self, table: &Table, leg: Leg, settings: &Settings) -> Result<Side> {
        match settings.starter(None) {
            Some(side) => Ok(side),
            None => self.draw_lot(table, Purpose::start_of(leg)).await,
        }
    }

    /// Lets time pass, obeys the command, draws the lots that are due, and files what has been decided.
    async fn work_board(
        &mut self,
        mut board: Board,
        command: Option<(Option<u32>, Command)>,
        now: Millis,
    ) -> Result<()> {
        let (id, told) = (board.match_id, board.sitting.report());
        self.hand_to(as_board(board.opened_by));
        self.announce(Topic::Board(id));
        let table = match self.table(id, Some(board.version)).await {
            Err(Error::Stale | Error::NotPlayable) => {
                board.sitting.halt();
                return Ok(boards::save(self, &board).await?);
            }
            table => table?,
        };
        if board.sitting.is_fresh() {
            let settings = table.tournament.setup.settings_for(table.subject.pairing.part);
            board.sitting = board.sitting.laid_out(settings, self.starter(&table, Leg::Game, &settings).await?);
        }
        board.sitting.advance(now);
        if let Some((_, command)) = command.filter(|(step, _)| step.is_none_or(|step| step == board.sitting.step)) {
            board.sitting.obey(command, now);
        }
        while let Some(need) = board.sitting.need() {
            let side = match need {
                Need::Starter(leg) => self.starter(&table, leg, &board.sitting.settings).await?,
                Need::Toss => self.draw_lot(&table, Purpose::Toss).await?,
            };
            board.sitting.supply(side, now);
        }
        let report = board.sitting.report();
        if report != told {
            let action = if report == Report::default() {
                Action::Clear
            } else {
                Action::Judged(report, board.sitting.settings)
            };
            let submission = Submission { id, version: board.version, action, consent: Consent::ToLose(Vec::new()) };
            board.version = self.submit(submission).await?.subject.version;
        }
        installation::set_uptime(self, now).await?;
        Ok(boards::save(self, &board).await?)
    }
}
