//! From the first stage to the finals: settling ties at the cut, and drawing the bracket.

use crate::app::admin::backups;
use crate::app::core::change::Change;
use crate::app::{App, Error, Field, Flaw, Organiser, Result, TournamentView};
use crate::store::backups::Cause;
use crate::store::{HistoryEvent, entries, matches};
use crate::tournament::state::FinalsToTakeBack;
use crate::tournament::state::finals::Cut;
use crate::tournament::{DrawError, EntryId, NextStep, PlayerId, TournamentId};

pub enum CutLot {
    /// The program draws for every tie. It goes by the numbers drawn on entry, so asking again gives the same answer.
    ByProgram,
    /// The lot was drawn in the hall, and these players won it.
    Recorded(Vec<PlayerId>),
}

pub async fn draw_cut_lot(app: &App, by: &Organiser, id: TournamentId, lot: &CutLot) -> Result<()> {
    let mut change = app.change(by).await?;
    change.draw_cut_lot(id, lot).await?;
    change.commit().await
}

pub async fn call_play_offs(app: &App, by: &Organiser, id: TournamentId) -> Result<()> {
    let mut change = app.change(by).await?;
    change.call_play_offs(id).await?;
    change.commit().await
}

pub async fn draw(app: &App, by: &Organiser, id: TournamentId) -> Result<()> {
    backups::back_up_if_possible(app, Cause::Round).await;
    let mut change = app.change(by).await?;
    change.draw_finals(id).await?;
    change.commit().await
}

/// Takes back the latest step towards the finals, as long as that loses no result. Without a step it does nothing.
pub async fn take_back(app: &App, by: &Organiser, id: TournamentId) -> Result<()> {
    let mut change = app.change(by).await?;
    let state = change.state(id).await?;
    state.tournament.setup.finals.ok_or(Error::NotFound)?;
    match state.finals_to_take_back() {
        Some(FinalsToTakeBack::Bracket(ids) | FinalsToTakeBack::PlayOffs(ids)) => {
            matches::delete(&mut change, &ids).await?;
        }
        Some(FinalsToTakeBack::Lots) => entries::clear_cut_lots(&mut change, id).await?,
        None if state.is_past_the_first_stage() => return Err(Error::HasResults),
        None => return Ok(()),
    }
    change.log(id, HistoryEvent::FinalsTakenBack).await?;
    change.commit().await
}

impl Change {
    pub(in crate::app) async fn draw_cut_lot(&mut self, id: TournamentId, drawing: &CutLot) -> Result<()> {
        let (state, cut) = self.at_the_cut(id).await?;
        let mut is_any_settled = false;
        for tie in &cut.ties {
            let mut tied = tie.players.clone();
            tied.sort_by_key(|&entry| std::cmp::Reverse(state.entrant(entry).lot));
            let (won, lost): (Vec<EntryId>, Vec<EntryId>) = match drawing {
                CutLot::ByProgram => (tied[..tie.places].into(), tied[tie.places..].into()),
                CutLot::Recorded(winners) => {
                    tied.iter().partition(|&&entry| winners.contains(&state.entrant(entry).player.id))
                }
            };
            match won.len() {
                0 => continue,
                count if count == tie.places => is_any_settled = true,
                _ => return Err(Field::CutLot.flaw(Flaw::NotExactly { count: tie.places })),
            }
            for &entry in &tied {
                entries::set_cut_lot(self, entry, won.contains(&entry)).await?;
            }
            let by_program = matches!(drawing, CutLot::ByProgram);
            self.log(id, HistoryEvent::CutLot { won: state.players(&won), lost: state.players(&lost), by_program })
                .await?;
        }
        match cut.ties.first() {
            Some(tie) if !is_any_settled => Err(Field::CutLot.flaw(Flaw::NotExactly { count: tie.places })),
            _ => Ok(()),
        }
    }

    pub(in crate::app) async fn call_play_offs(&mut self, id: TournamentId) -> Result<()> {
        let (state, cut) = self.at_the_cut(id).await?;
        self.seat(id, &cut.play_offs(&state.schedule).map_err(Error::Draw)?).await?;
        let history_events: Vec<HistoryEvent> =
            cut.ties.iter().map(|tie| HistoryEvent::PlayOffCalled(state.players(&tie.players))).collect();
        self.log_all(id, &history_events).await
    }

    pub(in crate::app) async fn draw_finals(&mut self, id: TournamentId) -> Result<()> {
        let (state, cut) = self.at_the_cut(id).await?;
        let finals = state.tournament.setup.finals.ok_or(Error::NotFound)?;
        self.seat(id, &finals.draw(&cut, state.entrants(), &state.schedule).map_err(Error::Draw)?).await?;
        self.log(id, HistoryEvent::FinalsDrawn(state.players(&cut.through.concat()))).await
    }

    async fn at_the_cut(&mut self, id: TournamentId) -> Result<(TournamentView, Cut)> {
        let state = self.state(id).await?;
        let cut = state.cut().ok_or(Error::NotFound)?;
        match state.next() {
            NextStep::Finals => Ok((state, cut)),
            _ if state.schedule.has_bracket() => Err(Error::AlreadyDrawn),
            NextStep::Nothing => Err(Error::Draw(DrawError::NoRoundsLeft)),
            _ => Err(Error::Draw(DrawError::RoundUndecided)),
        }
    }
}
