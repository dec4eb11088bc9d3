//! Matches that are played on a table board. Every turn is stored, and the board files the result itself.

use std::time::Duration;

use crate::app::access::accounts::short_key;
use crate::app::core::change::Change;
use crate::app::play::match_record;
use crate::app::play::results::LoadedMatch;
use crate::app::{
    Action, App, Consent, Error, MatchRecord, Official, Organiser, Result, Submission, Topic, Viewer, practice,
};
use crate::referee::{Command, Leg, LiveGame, Millis, Need, Report, Settings, Side};
use crate::store::accounts::{ORGANISER, UserId};
use crate::store::boards::{self, Board};
use crate::store::history::{Author, Channel};
use crate::store::matches::lots::Purpose;
use crate::store::matches::reports;
use crate::store::{HistoryEvent, MatchEvent, installation};
use crate::tournament::{EventId, Match, MatchId, MatchState, TournamentId};

const TICK: Duration = Duration::from_millis(250);
/// A crash gives the players back at most this much time.
const BETWEEN_SAVES: Millis = 5_000;

/// A board as one viewer may see it.
pub struct BoardView {
    pub record: MatchRecord,
    pub live_game: LiveGame,
    /// The board's key is shown only to an arbiter, or to whoever came with it.
    pub key: Option<String>,
    /// An arbiter has entered, changed or undone the result, so the board no longer counts.
    pub is_overruled: bool,
    pub now: Millis,
}

/// Returns the board's key. A board that is there stays as it is, unless it was overruled.
pub async fn open(app: &App, by: Official, id: MatchId) -> Result<String> {
    let mut change = app.official_change(by).await?;
    let loaded = change.load_match(id, None).await?;
    let version = loaded.subject.version;
    if let Some(board) = boards::get(&mut change, id).await?.filter(|board| board.version == version) {
        return Ok(board.key);
    }
    if loaded.subject.state() != MatchState::Open {
        return Err(Error::Stale);
    }
    change.log(loaded.tournament.id, HistoryEvent::Match(loaded.note, MatchEvent::BoardOpened)).await?;
    let live_game = LiveGame::new(loaded.tournament.setup.settings_for(loaded.subject.pairing.part));
    let board = Board {
        match_id: id,
        key: short_key(),
        opened_by: by.author.user,
        version,
        players: Some(loaded.entries),
        live_game,
    };
    let key = board.key.clone();
    change.step_board(board, None, app.uptime.now()).await?;
    change.commit().await?;
    Ok(key)
}

/// Whether the match is being played on a board, or was.
pub async fn exists(app: &App, of: &MatchRecord) -> Result<bool> {
    let board = boards::get(&mut *app.store.read_once().await?, of.subject.id).await?;
    Ok(board.is_some_and(|board| board.version == of.subject.version))
}

pub async fn load(app: &App, record: MatchRecord) -> Result<Option<BoardView>> {
    let board = boards::get(&mut *app.store.read_once().await?, record.subject.id).await?;
    Ok(board.map(|board| BoardView {
        live_game: match record.starter(Leg::Game).filter(|_| board.live_game.is_fresh()) {
            Some(starter) => board.live_game.laid_out(record.settings(), starter),
            None => board.live_game,
        },
        key: Some(board.key).filter(|_| record.state.access().is_official()),
        is_overruled: board.version != record.subject.version || record.subject.players().is_none(),
        now: app.uptime.now(),
        record,
    }))
}

pub async fn load_with_key(app: &App, viewer: Viewer, key: &str) -> Result<BoardView> {
    let id = boards::with_key(&mut *app.store.read_once().await?, key).await?.ok_or(Error::NotFound)?;
    let record = match match_record::load(app, viewer, id).await {
        Err(Error::NotFound) => match_record::load(app, Viewer::KeyHolder, id).await?,
        record => record?,
    };
    Ok(BoardView { key: Some(key.to_owned()), ..load(app, record).await?.ok_or(Error::NotFound)? })
}

/// Lists the matches of the event that are on a board.
pub async fn in_use(app: &App, event: EventId) -> Result<Vec<MatchId>> {
    Ok(boards::of_event(&mut *app.store.read_once().await?, event).await?)
}

/// Revokes an event's keys, so that no printed slip and no board's address opens anything. The games stay.
pub async fn revoke_keys(app: &App, by: &Organiser) -> Result<()> {
    let mut change = app.change(by).await?;
    installation::forget_slip_secret(&mut change).await?;
    for id in boards::all(&mut change).await? {
        boards::set_key(&mut change, id, &short_key()).await?;
    }
    change.log(None, HistoryEvent::CredentialRevoked).await?;
    change.commit().await
}

/// Applies a command to a board. A command for another `step` than the board's does nothing. The key is enough to play
/// and to start; pausing, going on and taking back need an arbiter.
pub async fn command(app: &App, viewer: Viewer, key: &str, step: u32, command: Command) -> Result<()> {
    let mut change = app.official_change(viewer.official().unwrap_or(as_board(ORGANISER))).await?;
    let id = boards::with_key(&mut change, key).await?.ok_or(Error::NotFound)?;
    let board = boards::get(&mut change, id).await?.ok_or(Error::NotFound)?;
    let ends_a_pause = command == Command::Start && !board.live_game.is_fresh() && !board.live_game.is_running();
    if ends_a_pause || matches!(command, Command::Pause | Command::TakeBack) {
        viewer.official().ok_or(Error::Forbidden)?;
        let loaded = change.load_match(id, None).await?;
        if command == Command::TakeBack && step == board.live_game.step {
            change.log(loaded.tournament.id, HistoryEvent::Match(loaded.note, MatchEvent::TurnTakenBack)).await?;
        }
    }
    // An arbiter's pause must hold also if a turn comes in just before it.
    let step = if command == Command::Pause { None } else { Some(step) };
    change.step_board(board, Some((step, command)), app.uptime.now()).await?;
    change.commit().await
}

/// Acts on each clock as it runs out, for as long as the program runs.
pub async fn keep_time(app: App) {
    let mut saved = app.uptime.now();
    loop {
        tokio::time::sleep(TICK).await;
        if let Err(error) = tick(&app, &mut saved).await {
            tracing::error!(?error, "a table board's clock could not be acted on");
        }
    }
}

async fn tick(app: &App, saved: &mut Millis) -> Result<()> {
    let now = app.uptime.now();
    practice::boards::advance(app, now);
    let running = boards::running(&mut *app.store.read_once().await?).await?;
    if !running.is_empty() && now - *saved >= BETWEEN_SAVES {
        *saved = now;
        let mut db = app.store.write().await?;
        installation::set_uptime(&mut db, now).await?;
        db.commit().await?;
    }
    // One board's trouble must not stop the clocks of those after it.
    let mut outcome = Ok(());
    for (id, _) in running.into_iter().filter(|&(_, due)| due <= now) {
        outcome = outcome.and(advance_board(app, id).await);
    }
    outcome
}

async fn advance_board(app: &App, id: MatchId) -> Result<()> {
    let mut change = app.official_change(as_board(ORGANISER)).await?;
    let board = boards::get(&mut change, id).await?.ok_or(Error::NotFound)?;
    change.step_board(board, None, app.uptime.now()).await?;
    change.commit().await
}

fn as_board(user: UserId) -> Official {
    Official::board(Author { user, channel: Channel::Board })
}

impl Change {
    /// Gives a board back to its players, paused, if an undo or a redo has made its match what the board last made it.
    pub(in crate::app) async fn resume_board(&mut self, of: &Match) -> Result<()> {
        let Some(mut board) = boards::get(self, of.id).await? else { return Ok(()) };
        let in_force = reports::in_force(self, of.id).await?.and_then(|filing| filing.judged);
        let has_its_players = of.holders().is_some_and(|now| board.players.is_none_or(|own| own == now));
        if has_its_players && in_force.map(|judged| judged.report).unwrap_or_default() == board.live_game.report() {
            board.live_game.halt();
            self.announce(Topic::Board(of.id));
            boards::save(self, &Board { version: of.version, ..board }).await?;
        }
        Ok(())
    }

    /// Stops the clocks of these tournaments' boards, which then wait for an arbiter.
    pub(in crate::app) async fn pause_boards(&mut self, tournaments: &[TournamentId], now: Millis) -> Result<()> {
        for id in boards::of_tournaments(self, tournaments).await? {
            let mut board = boards::get(self, id).await?.ok_or(Error::NotFound)?;
            board.live_game.obey(Command::Pause, now);
            boards::save(self, &board).await?;
        }
        Ok(())
    }

    /// Hands the organiser the boards that an arbiter may no longer run, paused and with new keys.
    pub(in crate::app) async fn take_over_boards(&mut self, arbiter: UserId, now: Millis) -> Result<()> {
        for id in boards::opened_without_duty(self, arbiter).await? {
            let mut board = boards::get(self, id).await?.ok_or(Error::NotFound)?;
            board.live_game.obey(Command::Pause, now);
            boards::save(self, &Board { key: short_key(), opened_by: ORGANISER, ..board }).await?;
        }
        Ok(())
    }

    /// Whether its clocks have been started on a board that still counts.
    pub(in crate::app) async fn is_on_a_board(&mut self, of: &Match) -> Result<bool> {
        Ok(boards::get(self, of.id)
            .await?
            .is_some_and(|board| board.version == of.version && !board.live_game.is_fresh()))
    }

    async fn starter(&mut self, loaded: &LoadedMatch, leg: Leg, settings: &Settings) -> Result<Side> {
        match settings.starter(None) {
            Some(side) => Ok(side),
            None => self.draw_lot(loaded, Purpose::start_of(leg)).await,
        }
    }

    /// Lets time pass, obeys the command, draws the lots that are due, and files what has been decided.
    async fn step_board(
        &mut self,
        mut board: Board,
        command: Option<(Option<u32>, Command)>,
        now: Millis,
    ) -> Result<()> {
        let id = board.match_id;
        let told = board.live_game.report();
        self.set_author(as_board(board.opened_by));
        self.announce(Topic::Board(id));
        let loaded = match self.load_match(id, Some(board.version)).await {
            Err(Error::Stale | Error::NotPlayable) => {
                board.live_game.halt();
                return Ok(boards::save(self, &board).await?);
            }
            loaded => loaded?,
        };
        if board.live_game.is_fresh() {
            let settings = loaded.tournament.setup.settings_for(loaded.subject.pairing.part);
            board.live_game = board.live_game.laid_out(settings, self.starter(&loaded, Leg::Game, &settings).await?);
        }
        board.live_game.advance(now);
        if let Some((_, command)) = command.filter(|(step, _)| step.is_none_or(|step| step == board.live_game.step)) {
            board.live_game.obey(command, now);
        }
        while let Some(need) = board.live_game.need() {
            let side = match need {
                Need::Starter(leg) => self.starter(&loaded, leg, &board.live_game.settings).await?,
                Need::Toss => self.draw_lot(&loaded, Purpose::Toss).await?,
            };
            board.live_game.supply(side, now);
        }
        let report = board.live_game.report();
        if report != told {
            let action = if report == Report::default() {
                Action::Clear
            } else {
                Action::Judged(report, board.live_game.settings)
            };
            let submission = Submission { id, version: board.version, action, consent: Consent::ToLose(Vec::new()) };
            board.version = self.submit(submission).await?.subject.version;
        }
        installation::set_uptime(self, now).await?;
        Ok(boards::save(self, &board).await?)
    }
}
