//! The cache on a real database: it must give what a fresh load gives, and load no more than it must.

use tempfile::TempDir;

use super::*;
use crate::app::access::accounts;
use crate::app::club::{careers, ratings};
use crate::app::events::{event, listing, sample};
use crate::app::play::results;
use crate::app::players::register;
use crate::app::{Access, Action, App, Consent, Organiser, Submission};
use crate::referee::{BySide, Ending, GameReport, Leg, Side, Step};
use crate::tournament::{MatchState, PlayerDetails, Visibility};

/// The sample tournament, which is a half-played knockout.
struct Sample {
    app: App,
    by: Organiser,
    id: TournamentId,
    _folder: TempDir,
}

impl Sample {
    async fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let app = App::open(&folder.path().join("test.db"), None).await.unwrap();
        let token = accounts::new_api_token(&app).await.unwrap().reveal();
        let by = accounts::token_holder(&app, &token).await.unwrap().unwrap();
        let id = sample::create(&app, &by, "Cup".to_owned()).await.unwrap();
        Self { app, by, id, _folder: folder }
    }

    async fn as_seen_by(&self, viewer: Viewer) -> Result<TournamentView> {
        self.app.cache.state(&mut self.app.store.read().await.unwrap(), viewer, self.id).await
    }

    /// Loads it through the cache, and holds that to a load without one.
    async fn load(&self) -> TournamentView {
        let cached = self.as_seen_by(self.by.into()).await.unwrap();
        let mut db = self.app.store.read().await.unwrap();
        let fresh = TournamentCache::default().state(&mut db, self.by.into(), self.id).await.unwrap();
        assert_eq!((&cached.tournament, &cached.schedule), (&fresh.tournament, &fresh.schedule));
        assert_eq!((cached.entrants(), cached.standings()), (fresh.entrants(), fresh.standings()));
        cached
    }
}

fn win_in_an_open_match(of: &TournamentState, side: Side) -> Submission {
    let open = of.schedule.matches().iter().find(|each| each.state() == MatchState::Open).unwrap();
    Submission {
        id: open.id,
        version: open.version,
        action: Action::Step(Step::Winner(side)),
        consent: Consent::Pending,
    }
}

#[tokio::test]
async fn an_unchanged_tournament_is_not_read_again() {
    let sample = Sample::new().await;
    let [first, second] = [sample.load().await, sample.load().await];
    assert!(Arc::ptr_eq(&first.schedule, &second.schedule));
}

#[tokio::test]
async fn a_result_renews_the_matches_and_keeps_the_entrants() {
    let sample = Sample::new().await;
    let before = sample.load().await;
    results::submit(&sample.app, sample.by.into(), win_in_an_open_match(&before, Side::Dark)).await.unwrap();
    let after = sample.load().await;
    assert_eq!(after.progress().decided, before.progress().decided + 1);
    assert!(Arc::ptr_eq(&before.shared_entrants(), &after.shared_entrants()));
}

/// A count of stones is the result that leaves most in its match.
#[tokio::test]
async fn a_result_and_its_undo_are_in_the_cache_without_being_read() {
    let sample = Sample::new().await;
    let win = win_in_an_open_match(&*sample.load().await, Side::Dark);
    let game = GameReport { stones: Some(BySide { light: 4, dark: 6 }), ..GameReport::new(Ending::Time) };
    let count = Action::Step(Step::Played { leg: Leg::Game, game, winner: None });
    let saved = results::submit(&sample.app, sample.by.into(), Submission { action: count, ..win }).await.unwrap();
    assert_eq!(saved.subject.stones, Some(BySide { light: 4, dark: 6 }));
    assert!(Arc::ptr_eq(&saved.state.schedule, &sample.load().await.schedule));

    let Match { id, version, .. } = saved.subject;
    let undo = Submission { id, version, action: Action::Undo, consent: Consent::Pending };
    let undone = results::submit(&sample.app, sample.by.into(), undo).await.unwrap();
    assert_eq!((undone.subject.ruling, undone.subject.stones), (None, None));
    assert!(Arc::ptr_eq(&undone.state.schedule, &sample.load().await.schedule));
}

#[tokio::test]
async fn lists_ratings_and_careers_put_nothing_in_the_cache() {
    let sample = Sample::new().await;
    let Sample { app, by, .. } = &sample;
    app.cache.lock().clear();
    let (events, _) = listing::events(app, Viewer::Visitor, 0..1).await.unwrap();
    let player = events[0].categories[0].rated[0].players.light;
    assert!(ratings::load(app).await.unwrap().iter().any(|(_, ratings)| ratings.of(player).matches > 0));
    assert_eq!(careers::load(app, (*by).into(), player).await.unwrap().career().tournaments.len(), 1);
    assert!(app.cache.lock().is_empty());
}

#[tokio::test]
async fn a_summary_is_kept_until_its_tournament_changes() {
    let sample = Sample::new().await;
    let summary = async || listing::tournaments(&sample.app, sample.by).await.unwrap().remove(0);
    let before = summary().await;
    assert!(Arc::ptr_eq(&before, &summary().await));
    let win = win_in_an_open_match(&*sample.load().await, Side::Dark);
    results::submit(&sample.app, sample.by.into(), win).await.unwrap();
    let after = summary().await;
    assert_eq!([after.progress.decided, after.rated.len()], [before.progress.decided + 1, before.rated.len() + 1]);
}

#[tokio::test]
async fn a_corrected_name_reaches_officials_and_visitors() {
    let sample = Sample::new().await;
    let first = sample.as_seen_by(Viewer::Visitor).await.unwrap().entrants()[0].clone();
    assert_eq!(first.player.details.name, "Elif K.");
    register::edit(&sample.app, &sample.by, first.player.id, &PlayerDetails::named("Elif Özçam")).await.unwrap();
    assert_eq!(sample.load().await.name(first.id), "Elif Özçam");
    assert_eq!(sample.as_seen_by(Viewer::Visitor).await.unwrap().name(first.id), "Elif Ö.");
}

#[tokio::test]
async fn what_an_official_has_loaded_is_not_shown_to_a_visitor() {
    let sample = Sample::new().await;
    let own = sample.load().await;
    let first = own.entrants()[0].id;
    for (visibility, name) in [(Visibility::FullNames, "Elif Karaçam"), (Visibility::ShortNames, "Elif K.")] {
        event::set_visibility(&sample.app, &sample.by, own.tournament.event_id, visibility).await.unwrap();
        let seen = sample.as_seen_by(Viewer::Visitor).await.unwrap();
        assert_eq!((seen.name(first), seen.access()), (name.to_owned(), Access::Public));
        assert_eq!(sample.load().await.name(first), "Elif Karaçam");
    }
    event::set_visibility(&sample.app, &sample.by, own.tournament.event_id, Visibility::Private).await.unwrap();
    assert!(matches!(sample.as_seen_by(Viewer::Visitor).await, Err(Error::NotFound)));
}

/// The abandoned result and the real one give the match the same version, so a cache that had seen the first
/// would keep it.
#[tokio::test]
async fn a_change_that_is_rolled_back_leaves_nothing_in_the_cache() {
    let sample = Sample::new().await;
    let before = sample.load().await;
    let mut change = sample.app.change(&sample.by).await.unwrap();
    let id = change.submit(win_in_an_open_match(&before, Side::Light)).await.unwrap().subject.id;
    assert_eq!(change.state(sample.id).await.unwrap().schedule.get(id).unwrap().winner(), Some(Side::Light));
    drop(change);
    results::submit(&sample.app, sample.by.into(), win_in_an_open_match(&before, Side::Dark)).await.unwrap();
    assert_eq!(sample.load().await.schedule.get(id).unwrap().winner(), Some(Side::Dark));
}
