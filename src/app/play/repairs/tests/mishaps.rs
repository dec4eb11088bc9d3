//! What befalls a tournament besides its repairs, and what each must leave as it was.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::{Day, pupil};
use crate::app::events::deletions;
use crate::app::exchange::imports::{self, ResultChoices, RosterChoices, Target};
use crate::app::players::{privacy, register};
use crate::app::{Action, App, Consent, Error, Identity, Organiser, Result, Submission, TournamentView};
use crate::tournament::ranking::prizes::{Eligibility, award};
use crate::tournament::ranking::teams::Team;
use crate::tournament::ranking::totals::Measure;
use crate::tournament::{Entrant, Gender, Match, MatchId, PlayerDetails};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mishap {
    /// An undo that is left standing.
    Undo,
    UndoAndRedo,
    /// Results are imported, and the import is undone and brought back.
    ResultImport,
    RosterImport,
    RegisterEdit,
    Erasure,
    /// The tournament is deleted and brought back.
    Deletion,
}

impl Mishap {
    pub const ALL: [Self; 7] = [
        Self::Undo,
        Self::UndoAndRedo,
        Self::ResultImport,
        Self::RosterImport,
        Self::RegisterEdit,
        Self::Erasure,
        Self::Deletion,
    ];
    /// None of these may move a finished event's rankings.
    pub const OF_LATER_YEARS: [Self; 5] =
        [Self::RosterImport, Self::RegisterEdit, Self::Erasure, Self::Deletion, Self::UndoAndRedo];
}

impl Day {
    /// Lets a mishap happen if it can, and then adds it to those that have `happened`.
    pub(super) async fn suffer(mut self, mishap: Mishap, happened: &mut Vec<Mishap>) -> Self {
        let before = self.state().await;
        let has_happened;
        (self, has_happened) = match mishap {
            Mishap::Undo | Mishap::UndoAndRedo => {
                let has_happened = self.undo(&before, mishap == Mishap::UndoAndRedo).await;
                (self, has_happened)
            }
            Mishap::ResultImport => self.import_results(&before).await,
            Mishap::Deletion => (self.delete_and_bring_back().await, true),
            Mishap::RosterImport | Mishap::RegisterEdit | Mishap::Erasure => self.change_a_pupil(&before, mishap).await,
        };
        happened.extend(has_happened.then_some(mishap));
        if before.is_finished() && Mishap::OF_LATER_YEARS.contains(&mishap) {
            assert_eq!(rankings(&self.state().await), rankings(&before), "{mishap:?}");
        }
        self
    }

    /// Commits, lets a use case make its own change, and goes on in a new one.
    async fn outside<T>(self, use_case: impl AsyncFnOnce(&App, &Organiser) -> T) -> (Self, T) {
        self.change.commit().await.unwrap();
        let outcome = use_case(&self.app, &self.by).await;
        (Self { change: self.app.change(&self.by).await.unwrap(), ..self }, outcome)
    }

    async fn submit(&mut self, id: MatchId, action: Action) -> Result<()> {
        let version = self.state().await.schedule.get(id).unwrap().version;
        self.change.submit(Submission { id, version, action, consent: Consent::ToAnything }).await.map(drop)
    }

    async fn undo(&mut self, state: &TournamentView, is_redone: bool) -> bool {
        let reported = state.schedule.matches().iter().filter(|each| each.ruling.is_some() && each.players().is_some());
        let Some(subject) = reported.choose(&mut self.dice) else { return false };
        let before = self.summary().await;
        self.sql("SAVEPOINT attempt").await;
        match self.submit(subject.id, Action::Undo).await {
            Ok(()) => {}
            Err(Error::PlayerAbsent) => {
                self.sql("ROLLBACK TO attempt").await;
                return false;
            }
            Err(error) => panic!("{error:?}"),
        }
        assert!(self.summary().await != before, "the undo changed nothing: {subject:?}");
        if is_redone {
            self.submit(subject.id, Action::Redo(None)).await.unwrap();
            assert_eq!(self.trace_since(&before).await, None, "the redo of {subject:?}");
        } else {
            // Any later repair would do this, and would then seem to leave a trace.
            self.change.withdraw_the_erased(self.id).await.unwrap();
        }
        true
    }

    async fn import_results(mut self, state: &TournamentView) -> (Self, bool) {
        // All these players have one name, so a row finds its match by its round and its table.
        let matches = state.schedule.matches();
        let place = |of: &Match| (of.pairing.round, of.pairing.table);
        let is_findable = |each: &Match| {
            let at_its_table = matches.iter().filter(|other| place(other) == place(each) && !other.pairing.is_sequel());
            each.pairing.table.is_some() && at_its_table.count() == 1
        };
        let is_wanted = |each: &&Match| each.awaits_result() && !each.pairing.is_sequel() && is_findable(each);
        let open: Vec<&Match> = matches.iter().filter(is_wanted).take(3).collect();
        let mut sheet = "Round;Table;Winner".to_owned();
        for each in &open {
            let winner = if self.dice.random() { "light" } else { "dark" };
            sheet = format!("{sheet}\n{};{};{winner}", each.pairing.round, each.pairing.table.unwrap());
        }
        let target = Target::Results(self.id);
        let import = async |app: &App, by: &Organiser| {
            let key = imports::receive(app, by, target, None, sheet).await?;
            imports::import_results(app, by, &imports::upload(app, by, &key)?, &ResultChoices::default()).await
        };
        let (mut day, import) = match self.outside(import).await {
            (day, Err(Error::NothingToImport)) if open.is_empty() => return (day, false),
            (day, import) => (day, import.unwrap()),
        };
        let imported = day.summary().await;
        (day, ()) =
            day.outside(async |app, by| imports::undo(app, by, import, &Consent::ToAnything).await.unwrap()).await;
        assert!(day.summary().await != imported, "undoing the import changed nothing");
        (day, ()) = day.outside(async |app, by| imports::redo(app, by, import, &Consent::Pending).await.unwrap()).await;
        assert_eq!(day.trace_since(&imported).await, None, "the redo of an import");
        (day, true)
    }

    async fn delete_and_bring_back(mut self) -> Self {
        let (before, id) = (self.summary().await, self.id);
        let there_and_back = async |app: &App, by: &Organiser| {
            deletions::delete_tournament(app, by, id).await?;
            deletions::bring_back(app, by, deletions::list(app, by).await?[0].id).await
        };
        let (mut day, event) = self.outside(there_and_back).await;
        assert_eq!(event.unwrap(), day.state().await.tournament.event_id);
        assert_eq!(day.trace_since(&before).await, None, "a deletion");
        day
    }

    async fn change_a_pupil(mut self, state: &TournamentView, how: Mishap) -> (Self, bool) {
        let Some(Entrant { player, .. }) =
            state.entrants().iter().filter(|each| !each.is_erased).choose(&mut self.dice)
        else {
            return (self, false);
        };
        let edited = PlayerDetails { class: Some("8/B".into()), ..pupil(&mut self.dice).details };
        let school = ["Göl", "Dağ"].choose(&mut self.dice).unwrap();
        let list = format!("Name;Class;School\nAda Ak;{}/C;{school}", self.dice.random_range(9..=12));
        let change = async |app: &App, by: &Organiser| match how {
            Mishap::Erasure => privacy::erase(app, by, player.id, "Erased").await.map(drop),
            Mishap::RegisterEdit => register::edit(app, by, player.id, &edited).await.map(drop),
            _ => {
                let key = imports::receive(app, by, Target::Register, None, list).await?;
                let identities = [(0, Identity::Known(player.id))].into();
                let choices = RosterChoices { identities, ..RosterChoices::default() };
                imports::import_roster(app, by, &imports::upload(app, by, &key)?, &choices, false).await.map(drop)
            }
        };
        let (mut day, outcome) = self.outside(change).await;
        // The list may say what an earlier one did.
        let has_happened = !matches!(outcome, Err(Error::NothingToImport));
        assert!(outcome.is_ok() || !has_happened, "{outcome:?}");
        let after = day.state().await;
        if how == Mishap::Erasure && !after.is_finished() {
            let entrant = after.entrant_of(player.id).unwrap();
            let is_out = after.schedule.has_bracket()
                && !after.seated(|each| each.decision().is_none() && !each.is_bye()).contains(&entrant.id);
            assert!(entrant.attendance.departure.is_some() || is_out, "the erased pupil plays on");
        }
        (day, has_happened)
    }
}

/// Writes out the standings, the rankings of schools and classes, and two prize lists.
fn rankings(state: &TournamentView) -> String {
    let teams = [Team::School, Team::Class].map(|team| {
        let totals = team.rank(state.worths(Measure::default()), 2).into_iter();
        totals.map(|total| (total.rank, team.name_for(total.results[0].0), total.sum)).collect::<Vec<_>>()
    });
    let prizes = [(Some(Gender::Female), None), (None, Some(5))].map(|(gender, grade)| {
        let eligibility = Eligibility { gender, grade, school: None };
        let rows =
            state.standings().into_iter().filter(|row| eligibility.admits(&state.entrant(row.entry).player.details));
        award(rows, 3).into_iter().map(|prize| (prize.place, prize.standing.entry)).collect::<Vec<_>>()
    });
    format!("{:?} {teams:?} {prizes:?}", state.standings())
}
