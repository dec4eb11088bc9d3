//! The table board: to play a match on, to follow one, and for practice.

use askama::Template;
use axum::Form;
use axum::extract::{Path, State};
use axum::response::Response;
use serde::Deserialize;

use super::go;
use super::match_page::Heading;
use crate::app::{App, BoardFile, Error, Official, Result, Topic};
use crate::game::{Point, Points, Position, Turn};
use crate::referee::{BySide, Command, Leg, Millis, Settings, Side, Sitting};
use crate::text::phrases::Named;
use crate::text::{Language, t, verdicts};
use crate::tournament::MatchId;
use crate::web::view::{self, Board, Qr, word};
use crate::web::visit::Visit;

#[derive(Template)]
#[template(path = "pages/board.html")]
struct BoardPage<'a> {
    visit: &'a Visit,
    title: String,
    occasion: String,
    /// Pupils at the table get no way out, since they could not find the way back.
    back: Option<String>,
    topics: String,
    names: BySide<String>,
    sitting: &'a Sitting,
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
    /// For an arbiter who follows: the way to the table's device.
    handover: Option<Qr>,
    /// Unless it is for practice.
    subject: Option<MatchId>,
}

impl<'a> BoardPage<'a> {
    fn practice(visit: &'a Visit, id: i64, sitting: &'a Sitting, now: Millis) -> Self {
        let (l, (turns, position)) = (visit.l, sitting.replay());
        Self {
            visit,
            title: format!("{} · {}", t!(l, "practice"), sitting.settings.variant.name(l)),
            occasion: t!(l, "rules"),
            back: Some("/rules".to_owned()),
            topics: Topic::Practice(id).to_string(),
            names: BySide::from_fn(|side| side.name(l)),
            sitting,
            turns,
            position,
            now,
            action: Some(format!("/practice/{id}")),
            is_playable: true,
            can_referee: true,
            overruled: None,
            handover: None,
            subject: None,
        }
    }

    fn of(visit: &'a Visit, board: &'a BoardFile, is_playable: bool) -> Self {
        let (l, file, (turns, position)) = (visit.l, &board.file, board.sitting.replay());
        let (heading, names) = (Heading::of(l, file), file.names().unwrap_or_default());
        let result = file.subject.ruling.map(|ruling| verdicts::ruling(l, ruling, &names)).unwrap_or_default();
        Self {
            title: heading.place,
            occasion: heading.tournament,
            back: (!is_playable || file.overview.can_report).then(|| format!("/matches/{}", file.subject.id)),
            topics: format!("{},{}", Topic::Board(file.subject.id), heading.topic),
            names,
            action: board.key.as_ref().filter(|_| !board.is_overruled).map(|key| format!("/boards/{key}")),
            is_playable,
            can_referee: file.overview.can_report,
            overruled: board.is_overruled.then(|| format!("{} {result}", t!(l, "board-overruled"))),
            subject: Some(file.subject.id),
            visit,
            sitting: &board.sitting,
            turns,
            position,
            now: board.now,
            handover: None,
        }
    }

    fn mover(&self) -> Side {
        self.sitting.starter().as_starter_of(self.position.to_move())
    }

    fn is_on(&self) -> bool {
        self.sitting.is_running() && self.overruled.is_none()
    }

    fn is_taking(&self) -> bool {
        self.sitting.begun().len() == if self.position.in_hand(self.position.to_move()) > 0 { 1 } else { 2 }
    }

    fn board(&self) -> Board {
        let (begun, board) = (self.sitting.begun(), Board::new(self.visit.l, &self.position, self.sitting.starter()));
        board.after(self.turns.last().copied().filter(|_| begun.is_empty())).in_play(
            &self.position,
            self.mover(),
            &begun,
        )
    }

    fn touchable(&self) -> Points {
        if self.is_playable && self.is_on() { self.position.next_points(&self.sitting.begun()) } else { Points::NONE }
    }

    fn prompt(&self) -> String {
        let (l, name) = (self.visit.l, &self.names[self.mover()]);
        match self.sitting.ruling() {
            _ if self.overruled.is_some() => self.overruled.clone().unwrap_or_default(),
            Some(ruling) if !self.sitting.is_playing() => verdicts::ruling(l, ruling, &self.names),
            _ if self.sitting.is_fresh() => t!(l, "starter-is", name = name),
            _ if !self.sitting.is_running() => t!(l, "board-paused"),
            _ if !self.is_playable => t!(l, "board-to-move", name = name),
            _ if self.is_taking() => t!(l, "moves-take", name = name),
            _ if !self.sitting.begun().is_empty() => t!(l, "board-touched", name = name),
            _ if self.position.in_hand(self.position.to_move()) > 0 => t!(l, "moves-place", name = name),
            _ => t!(l, "moves-pick", name = name),
        }
    }

    /// What has just happened by the clock, or what the game is played for.
    fn remark(&self) -> Option<String> {
        let l = self.visit.l;
        match self.turns.last() {
            _ if self.overruled.is_some() => None,
            _ if !self.sitting.is_playing() => self.subject.map(|_| t!(l, "board-filed")),
            Some(Turn::Pass) => Some(t!(l, "board-passed", name = self.names[!self.mover()])),
            _ => (self.sitting.leg() == Leg::Rematch).then(|| t!(l, "board-rematch")),
        }
    }

    /// Each clock's name, and what is left on it.
    fn clocks(&self) -> [(String, Millis); 2] {
        let [game, turn] = self.sitting.clocks(self.now);
        [(self.sitting.leg().name(self.visit.l), game), (t!(self.visit.l, "board-turn"), turn)]
    }

    fn rules(&self) -> Vec<(String, String)> {
        let query = serde_html_form::to_string(self.sitting.settings).unwrap_or_default();
        form_urlencoded::parse(query.as_bytes()).into_owned().collect()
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
enum Wish {
    Start,
    Pause,
    TakeBack,
}

#[derive(Deserialize)]
pub struct CommandForm {
    step: u32,
    point: Option<String>,
    resign: Option<Side>,
    wish: Option<Wish>,
    /// It comes from the page that follows the match.
    follows: Option<MatchId>,
}

impl CommandForm {
    fn read(&self) -> Result<Command> {
        let wish = self.wish.map(|wish| match wish {
            Wish::Start => Command::Start,
            Wish::Pause => Command::Pause,
            Wish::TakeBack => Command::TakeBack,
        });
        let touch = self.point.as_deref().and_then(Point::named).map(Command::Touch);
        wish.or(touch).or(self.resign.map(Command::Resign)).ok_or(Error::NotFound)
    }
}

pub async fn open(State(app): State<App>, by: Official, Path(id): Path<MatchId>) -> Result<Response> {
    app.open_board(by, id).await?;
    Ok(go(&format!("/matches/{id}/board")))
}

pub async fn follow(State(app): State<App>, visit: Visit, Path(id): Path<MatchId>) -> Result<Response> {
    let board = app.board(app.match_file(visit.viewer, id).await?).await?.ok_or(Error::NotFound)?;
    let (origin, page) = (visit.origin(&app).await?, BoardPage::of(&visit, &board, false));
    visit.show(&BoardPage {
        handover: page.action.as_ref().and_then(|action| Qr::to(origin.as_deref(), action)),
        ..page
    })
}

pub async fn show(State(app): State<App>, visit: Visit, Path(key): Path<String>) -> Result<Response> {
    visit.show(&BoardPage::of(&visit, &app.board_with_key(visit.viewer, &key).await?, true))
}

pub async fn command(
    State(app): State<App>,
    visit: Visit,
    Path(key): Path<String>,
    Form(form): Form<CommandForm>,
) -> Result<Response> {
    match app.command_board(visit.viewer, &key, form.step, form.read()?).await {
        Ok(()) => Ok(go(&form.follows.map_or_else(|| format!("/boards/{key}"), |id| format!("/matches/{id}/board")))),
        Err(Error::Unconfirmed(_)) => Err(Error::RepairInUse),
        Err(error) => Err(error),
    }
}

pub async fn open_practice(State(app): State<App>, Form(settings): Form<Settings>) -> Response {
    go(&format!("/practice/{}", app.open_practice(settings)))
}

pub async fn practice(State(app): State<App>, visit: Visit, Path(id): Path<i64>) -> Result<Response> {
    let (sitting, now) = app.practice_board(id)?;
    visit.show(&BoardPage::practice(&visit, id, &sitting, now))
}

pub async fn command_practice(
    State(app): State<App>,
    Path(id): Path<i64>,
    Form(form): Form<CommandForm>,
) -> Result<Response> {
    app.command_practice(id, form.step, form.read()?)?;
    Ok(go(&format!("/practice/{id}")))
}
