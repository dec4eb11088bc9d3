//! The table board: to play a match on, to follow one, and for practice.

use askama::Template;
use axum::Form;
use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;

use super::parts::qr::Qr;
use crate::app::hall::boards;
use crate::app::play::match_record;
use crate::app::{App, BoardView, Error, Official, Result, Topic};
use crate::game::{Point, Points, Position, Turn};
use crate::referee::{BySide, Command, Leg, LiveGame, Millis, Side};
use crate::text::phrases::Named;
use crate::text::{Language, t, verdicts};
use crate::tournament::MatchId;
use crate::web::http::context::PageContext;
use crate::web::pages::play::parts::board::{Advice, BoardDiagram};
use crate::web::pages::play::parts::match_heading::MatchHeading;
use crate::web::pages::practice::parts::board_panel::BoardPanel;
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::words::{self, word};
use crate::web::paths;

#[derive(Template)]
#[template(path = "hall/board.html")]
pub struct BoardPage<'a> {
    context: &'a PageContext,
    title: String,
    occasion: String,
    /// Pupils at the table get no way out, since they could not find the way back.
    back: Option<String>,
    topics: String,
    names: BySide<String>,
    live_game: &'a LiveGame,
    turns: Vec<Turn>,
    position: Position,
    now: Millis,
    /// Where commands go, for those who may give any.
    action: Option<String>,
    /// It takes touches, and does not only show.
    is_playable: bool,
    can_referee: bool,
    /// What stands in place of the board's own result.
    overruled: Option<String>,
    /// An arbiter who follows the game is shown how to hand it to the table's device.
    handover: Option<Qr>,
    /// A practice board has no match.
    subject: Option<MatchId>,
    /// A match's board has none.
    practice: Option<BoardPanel<'a>>,
}

impl<'a> BoardPage<'a> {
    pub fn practice(context: &'a PageContext, panel: BoardPanel<'a>, now: Millis) -> Self {
        let l = context.l;
        let live_game = &panel.board.live_game;
        let (occasion, back) = panel.way_back();
        let (turns, position) = live_game.replay();
        Self {
            context,
            title: format!("{} · {}", t!(l, "practice"), live_game.settings.variant.name(l)),
            occasion,
            back: Some(back),
            topics: panel.topics(),
            names: panel.names(),
            live_game,
            turns,
            position,
            now,
            action: Some(paths::PracticeBoard(panel.id).to_string()),
            is_playable: true,
            can_referee: true,
            overruled: None,
            handover: None,
            subject: None,
            practice: Some(panel),
        }
    }

    fn of(context: &'a PageContext, board: &'a BoardView, is_playable: bool) -> Self {
        let l = context.l;
        let record = &board.record;
        let (turns, position) = board.live_game.replay();
        let heading = MatchHeading::of(l, record);
        // The room may see the board, whoever is logged in at it.
        let public = record.state.clone().with_public_full_names();
        let names = record.subject.players().map(|players| players.map(|entry| public.name(entry))).unwrap_or_default();
        let result = record.subject.ruling.map(|ruling| verdicts::ruling(l, ruling, &names)).unwrap_or_default();
        Self {
            title: heading.place,
            occasion: heading.tournament,
            back: (!is_playable || record.state.access().is_official())
                .then(|| paths::Match(record.subject.id).to_string()),
            topics: format!("{},{}", Topic::Board(record.subject.id), heading.topic),
            names,
            action: board.key.as_ref().filter(|_| !board.is_overruled).map(|key| paths::Board(key.clone()).to_string()),
            is_playable,
            can_referee: record.state.access().is_official(),
            overruled: board.is_overruled.then(|| overruled(l, board, &result)),
            subject: Some(record.subject.id),
            context,
            live_game: &board.live_game,
            turns,
            position,
            now: board.now,
            practice: None,
            handover: None,
        }
    }

    fn mover(&self) -> Side {
        self.live_game.starter().as_starter_of(self.position.to_move())
    }

    fn is_on(&self) -> bool {
        self.live_game.is_running() && self.overruled.is_none()
    }

    fn is_taking(&self) -> bool {
        self.position.is_taking(&self.live_game.begun())
    }

    fn against_the_computer(&self) -> Option<&BoardPanel<'a>> {
        self.practice.as_ref().filter(|panel| panel.board.opponent.is_some())
    }

    fn board(&self) -> BoardDiagram {
        let begun = self.live_game.begun();
        let board = BoardDiagram::new(self.context.l, &self.position, self.live_game.starter());
        let board = match self.against_the_computer().and_then(|panel| panel.board.hint()) {
            Some(hint) => board.with_arrow(hint, Advice::Good),
            None => board.after(self.turns.last().copied().filter(|_| begun.is_empty())),
        };
        board.in_play(&self.position, self.mover(), &begun)
    }

    fn can_take_back(&self) -> bool {
        self.practice.as_ref().map_or_else(|| self.live_game.can_take_back(), |panel| panel.board.can_take_back())
    }

    fn waits_for_the_computer(&self) -> bool {
        self.is_on() && self.practice.as_ref().is_some_and(|panel| panel.board.is_the_computers_turn())
    }

    fn touchable(&self) -> Points {
        if self.is_playable && self.is_on() && !self.waits_for_the_computer() {
            self.position.next_points(&self.live_game.begun())
        } else {
            Points::NONE
        }
    }

    fn prompt(&self) -> String {
        let l = self.context.l;
        if let Some(prompt) = self.against_the_computer().and_then(|panel| panel.prompt(&self.position)) {
            return prompt;
        }
        let name = &self.names[self.mover()];
        match self.live_game.ruling() {
            _ if self.overruled.is_some() => self.overruled.clone().unwrap_or_default(),
            Some(ruling) if !self.live_game.is_playing() => verdicts::ruling(l, ruling, &self.names),
            _ if self.live_game.is_fresh() => t!(l, "starter-is", name = name),
            _ if !self.live_game.is_running() => t!(l, "board-paused"),
            _ if !self.is_playable => t!(l, "board-to-move", name = name),
            _ if self.is_taking() => t!(l, "moves-take", name = name),
            _ if !self.live_game.begun().is_empty() => t!(l, "board-touched", name = name),
            _ if self.position.in_hand(self.position.to_move()) > 0 => t!(l, "moves-place", name = name),
            _ => t!(l, "moves-pick", name = name),
        }
    }

    /// Says what has just happened by the clock, or what the game is played for.
    fn remark(&self) -> Option<String> {
        let l = self.context.l;
        match self.turns.last() {
            _ if self.overruled.is_some() => None,
            _ if !self.live_game.is_playing() => self.subject.map(|_| t!(l, "board-filed")),
            // The computer's reply comes too soon for the child to have read this.
            _ if self.against_the_computer().is_some()
                && self.turns.iter().rev().take(2).any(|&turn| turn == Turn::Pass) =>
            {
                Some(t!(l, "opponent-passed"))
            }
            Some(Turn::Pass) => Some(t!(l, "board-passed", name = self.names[!self.mover()])),
            _ => (self.live_game.leg() == Leg::Rematch).then(|| t!(l, "board-rematch")),
        }
    }

    /// Returns each clock's name, and what is left on it.
    fn clocks(&self) -> [(String, Millis); 2] {
        let [game, turn] = self.live_game.clocks(self.now);
        [(self.live_game.leg().name(self.context.l), game), (t!(self.context.l, "board-turn"), turn)]
    }
}

/// Says why a board no longer counts, given the `result` that its match has now.
fn overruled(l: Language, board: &BoardView, result: &str) -> String {
    let is_undone = board.live_game.ruling().is_some() && board.record.subject.decision().is_none();
    match board.record.subject.ruling {
        _ if is_undone => t!(l, "board-undone"),
        Some(_) => format!("{} {result}", t!(l, "board-overruled")),
        None => t!(l, "board-outdated"),
    }
}

fn hand(l: Language, position: &Position, starter: Side, side: Side) -> (u8, String) {
    let player = side.player(starter);
    (
        position.in_hand(player),
        t!(l, "stones-held", on_board = position.on_board(player), in_hand = position.in_hand(player)),
    )
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum BoardAction {
    Start,
    Pause,
    TakeBack,
}

#[derive(Deserialize)]
pub struct CommandForm {
    pub step: u32,
    point: Option<String>,
    resign: Option<Side>,
    #[serde(rename = "wish")]
    action: Option<BoardAction>,
    /// It comes from the page that follows the match.
    follows: Option<MatchId>,
}

impl CommandForm {
    pub fn read(&self) -> Result<Command> {
        let pressed = self.action.map(|action| match action {
            BoardAction::Start => Command::Start,
            BoardAction::Pause => Command::Pause,
            BoardAction::TakeBack => Command::TakeBack,
        });
        let touch = self.point.as_deref().and_then(Point::named).map(Command::Touch);
        pressed.or(touch).or(self.resign.map(Command::Resign)).ok_or(Error::NotFound)
    }
}

pub async fn open(paths::MatchBoard(id): paths::MatchBoard, State(app): State<App>, by: Official) -> Result<Response> {
    boards::open(&app, by, id).await?;
    Ok(redirect(paths::MatchBoard(id)))
}

pub async fn follow(
    paths::MatchBoard(id): paths::MatchBoard,
    State(app): State<App>,
    context: PageContext,
) -> Result<Response> {
    let board =
        boards::load(&app, match_record::load(&app, context.viewer, id).await?).await?.ok_or(Error::NotFound)?;
    let origin = context.origin(&app).await?;
    let page = BoardPage::of(&context, &board, false);
    context.show(&BoardPage {
        handover: page.action.as_ref().and_then(|action| Qr::to(origin.as_deref(), action)),
        ..page
    })
}

pub async fn show(paths::Board(key): paths::Board, State(app): State<App>, context: PageContext) -> Result<Response> {
    context.show(&BoardPage::of(&context, &boards::load_with_key(&app, context.viewer, &key).await?, true))
}

pub async fn command(
    paths::Board(key): paths::Board,
    State(app): State<App>,
    context: PageContext,
    Form(form): Form<CommandForm>,
) -> Result<Response> {
    match boards::command(&app, context.viewer, &key, form.step, form.read()?).await {
        Ok(()) => Ok(redirect(
            form.follows.map_or_else(|| paths::Board(key.clone()).to_string(), |id| paths::MatchBoard(id).to_string()),
        )),
        Err(Error::Unconfirmed(_)) => Err(Error::RepairInUse),
        Err(error) => Err(error),
    }
}
