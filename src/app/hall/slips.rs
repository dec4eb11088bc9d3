//! Reports from whoever holds a result slip, and the arbiter's word on them.

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use crate::app::play::match_record;
use crate::app::{Action, App, Consent, Duty, Error, MatchRecord, Official, Result, Submission, Topic, Viewer};
use crate::referee::Report;
pub use crate::store::claims::Claim;
use crate::store::history::Channel;
use crate::store::matches::reports::JudgedReport;
use crate::store::{HistoryEvent, MatchEvent, claims, installation};
use crate::tournament::{ClaimId, EventId, MatchId};

/// A key has few enough bytes for a small QR code, and far too many to guess.
const KEY_BYTES: usize = 10;

/// Makes each match's key. None is stored, so a slip that is printed again has the same one.
pub struct SlipKeys(Hmac<Sha256>);

impl SlipKeys {
    pub fn of(&self, id: MatchId) -> String {
        hex::encode(&self.signing(id).finalize().into_bytes()[..KEY_BYTES])
    }

    fn fits(&self, id: MatchId, key: &str) -> bool {
        hex::decode(key).is_ok_and(|key| key.len() == KEY_BYTES && self.signing(id).verify_truncated_left(&key).is_ok())
    }

    fn signing(&self, id: MatchId) -> Hmac<Sha256> {
        self.0.clone().chain_update(id.0.to_be_bytes())
    }
}

/// Returns what makes the keys of slips. Its secret is drawn the first time.
pub async fn keys(app: &App, _: Duty) -> Result<SlipKeys> {
    let mut db = app.store.write().await?;
    installation::offer_slip_secret(&mut db, &rand::random::<[u8; 32]>()).await?;
    db.commit().await?;
    // It is gone only if the organiser has just revoked the codes.
    stored_slip_keys(app).await?.ok_or(Error::ChangedMeanwhile)
}

async fn stored_slip_keys(app: &App) -> Result<Option<SlipKeys>> {
    let secret = installation::slip_secret(&mut *app.store.read().await?).await?;
    secret.map(|secret| Hmac::new_from_slice(&secret).map(SlipKeys).map_err(Error::internal)).transpose()
}

/// Loads the match of a slip, and what has been reported from it.
pub async fn load(app: &App, id: MatchId, key: &str) -> Result<(MatchRecord, Vec<Claim>)> {
    stored_slip_keys(app).await?.filter(|keys| keys.fits(id, key)).ok_or(Error::NotFound)?;
    let record = match_record::load(app, Viewer::KeyHolder, id).await?;
    let mut claims = claims::waiting(&mut *app.store.read_once().await?, record.state.tournament.event_id).await?;
    claims.retain(|claim| claim.match_id == id);
    Ok((record, claims))
}

/// Records a result that the players report. It changes nothing until an arbiter confirms it.
pub async fn claim(app: &App, id: MatchId, key: &str, version: u32, report: &Report) -> Result<()> {
    let (record, _) = load(app, id, key).await?;
    let mut db = app.store.write().await?;
    let tournament = record.state.tournament.id;
    let state = app.cache.copy_of(&[tournament]).state(&mut db, Viewer::KeyHolder, tournament).await?;
    if !state.schedule.get(id).is_some_and(|now| now.version == version && now.awaits_result()) {
        return Err(Error::Stale);
    }
    JudgedReport::after(record.judged.as_ref(), report.clone(), record.settings())?;
    claims::insert(&mut db, id, version, report).await?;
    db.commit().await?;
    app.revisions.announce(Topic::Tournament(tournament));
    Ok(())
}

/// Returns the reports that wait for an arbiter in the event.
pub async fn claims(app: &App, duty: Duty) -> Result<Vec<Claim>> {
    Ok(claims::waiting(&mut *app.store.read_once().await?, duty.event()).await?)
}

pub async fn settle_claim(app: &App, by: Official, event: EventId, id: ClaimId, is_confirmed: bool) -> Result<()> {
    let mut change = app.official_change(by).await?;
    change.check_duty(event).await?;
    let waiting = claims::waiting(&mut change, event).await?;
    let claim = waiting.into_iter().find(|claim| claim.id == id).ok_or(Error::Stale)?;
    if is_confirmed {
        change.set_author(by.through(Channel::Slip));
        let action = Action::Report(claim.report);
        let consent = Consent::ToLose(Vec::new());
        change.submit(Submission { id: claim.match_id, version: claim.version, action, consent }).await?;
    } else {
        let loaded = change.load_match(claim.match_id, None).await?;
        claims::delete(&mut change, id).await?;
        change.log(loaded.tournament.id, HistoryEvent::Match(loaded.note, MatchEvent::ClaimRejected)).await?;
    }
    claims::delete_outdated(&mut change).await?;
    change.commit().await
}
