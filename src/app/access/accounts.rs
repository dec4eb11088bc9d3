//! Who is asking: passwords, sessions, API tokens and the set-up link.

use std::net::IpAddr;
use std::time::Instant;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use chrono::{TimeDelta, Utc};
use rand::seq::IndexedRandom;
use sha2::{Digest, Sha256};
use tokio::task::spawn_blocking;

use crate::app::{App, Error, Field, Flaw, Official, Organiser, Result};
use crate::store::accounts::{self, Account};
pub use crate::store::accounts::{Credential, CredentialKind, ORGANISER, UserId};
use crate::store::history::{Author, Channel};
use crate::store::{Db, HistoryEvent};

pub const SHORTEST_PASSWORD: usize = 8;
pub const SESSION_LIFE: TimeDelta = TimeDelta::days(30);
const SETUP_LINK_LIFE: TimeDelta = TimeDelta::days(1);
/// The link in the program's window is short, and stays in view, so it does not last long.
pub const RESET_LINK_MINUTES: u8 = 15;
const INVITATION_LIFE: TimeDelta = TimeDelta::days(7);

/// A session, token or link. It is shown once, and only its hash is stored.
#[derive(Clone)]
pub struct Secret(String);

impl Secret {
    pub fn reveal(self) -> String {
        self.0
    }
}

pub async fn session_holder(app: &App, secret: &str) -> Result<Option<Official>> {
    if app.unstored.has_session(secret) {
        return Ok(Some(Official::of(Author { user: ORGANISER, channel: Channel::Pages })));
    }
    holder(app, CredentialKind::Session, secret, Channel::Pages).await
}

pub async fn token_holder(app: &App, secret: &str) -> Result<Option<Organiser>> {
    Ok(holder(app, CredentialKind::ApiToken, secret, Channel::Api).await?.and_then(Official::organiser))
}

pub async fn is_setup_link(app: &App, secret: &str) -> Result<bool> {
    Ok(holder(app, CredentialKind::SetupLink, secret, Channel::Pages).await?.is_some())
}

async fn holder(app: &App, kind: CredentialKind, secret: &str, channel: Channel) -> Result<Option<Official>> {
    let user = accounts::holder(&mut *app.store.read_once().await?, kind, &fingerprint(secret)).await?;
    Ok(user.map(|user| Official::of(Author { user, channel })))
}

async fn account(app: &App) -> Result<Account> {
    Ok(accounts::get(&mut *app.store.read().await?, ORGANISER).await?)
}

pub async fn has_password(app: &App) -> Result<bool> {
    Ok(account(app).await?.password_hash.is_some())
}

pub async fn organiser_name(app: &App) -> Result<Option<String>> {
    Ok(account(app).await?.name)
}

/// Issues an API token without a login, since whoever can run a command on the database file could read all of it
/// anyway.
pub async fn new_api_token(app: &App) -> Result<Secret> {
    issue_alone(app, CredentialKind::ApiToken, None).await
}

/// Issues a link for setting the password, without a login, as [`new_api_token`] does. The old password works until the
/// link is used.
pub async fn new_setup_link(app: &App) -> Result<Secret> {
    issue_alone(app, CredentialKind::SetupLink, None).await
}

/// Asks for a link to be shown in the program's window, where only someone at the laptop can read it.
pub fn report_forgotten_password(app: &App) {
    app.password_forgotten.notify_one();
}

/// Waits for [`report_forgotten_password`], and issues a set-up link that can be typed by hand.
pub async fn next_reset_link(app: &App) -> Result<Secret> {
    app.password_forgotten.notified().await;
    let secret = short_key();
    let expiry = Utc::now() + TimeDelta::minutes(RESET_LINK_MINUTES.into());
    let mut db = app.store.write().await?;
    accounts::add_credential(&mut db, ORGANISER, CredentialKind::SetupLink, &fingerprint(&secret), Some(expiry), None)
        .await?;
    db.commit().await?;
    Ok(Secret(secret))
}

async fn issue_alone(app: &App, kind: CredentialKind, label: Option<&str>) -> Result<Secret> {
    let mut db = app.store.write().await?;
    let secret = issue(&mut db, ORGANISER, kind, label).await?;
    db.commit().await?;
    Ok(secret)
}

/// Returns a new session. It works also where the disk is full, so that a backup can still be downloaded.
pub async fn log_in(app: &App, password: String, from: IpAddr, device: Option<&str>) -> Result<Secret> {
    check_password(app, password, from).await?;
    match issue_alone(app, CredentialKind::Session, device).await {
        Err(Error::Storage(_)) => Ok(Secret(app.unstored.new_session())),
        issued => issued,
    }
}

pub async fn log_out(app: &App, session: &str) -> Result<()> {
    if app.unstored.end_session(session) {
        return Ok(());
    }
    let mut db = app.store.write().await?;
    accounts::revoke(&mut db, &fingerprint(session)).await?;
    Ok(db.commit().await?)
}

/// Returns every session, token and link that still holds. The `own` session is marked.
pub async fn credentials(app: &App, _: &Organiser, own: &str) -> Result<Vec<Credential>> {
    Ok(accounts::credentials(&mut *app.store.read().await?, &fingerprint(own)).await?)
}

pub async fn revoke(app: &App, by: &Organiser, credential: i64) -> Result<()> {
    let mut change = app.change(by).await?;
    accounts::revoke_by_id(&mut change, credential).await?;
    change.log(None, HistoryEvent::CredentialRevoked).await?;
    change.commit().await
}

pub async fn make_api_token(app: &App, by: &Organiser, purpose: &str) -> Result<Secret> {
    let label = Field::Remark.optional(Some(purpose))?;
    let mut change = app.change(by).await?;
    let token = issue(&mut change, ORGANISER, CredentialKind::ApiToken, label.as_deref()).await?;
    change.log(None, HistoryEvent::TokenMade).await?;
    change.commit().await?;
    Ok(token)
}

/// Uses up a set-up link, and returns a new session.
pub async fn set_up(app: &App, link: &str, name: &str, password: String) -> Result<Secret> {
    let by = holder(app, CredentialKind::SetupLink, link, Channel::Pages).await?;
    let by = by.and_then(Official::organiser).ok_or(Error::LinkExpired)?;
    replace_password(app, &by, name, password, Some(link)).await
}

/// Returns a new session.
pub async fn change_password(
    app: &App,
    by: &Organiser,
    from: IpAddr,
    name: &str,
    old: String,
    new: String,
) -> Result<Secret> {
    check_password(app, old, from).await?;
    replace_password(app, by, name, new, None).await
}

/// Ends every session and link, since a new password may be meant to lock someone out.
async fn replace_password(
    app: &App,
    by: &Organiser,
    name: &str,
    password: String,
    link: Option<&str>,
) -> Result<Secret> {
    let account =
        Account { name: Field::OrganiserName.optional(Some(name))?, password_hash: Some(hash(password).await?) };
    let user = ORGANISER;
    let mut change = app.change(by).await?;
    // The link may have been used while the password was being hashed.
    if let Some(link) = link {
        accounts::holder(&mut change, CredentialKind::SetupLink, &fingerprint(link))
            .await?
            .ok_or(Error::LinkExpired)?;
    }
    accounts::update(&mut change, user, &account).await?;
    for kind in [CredentialKind::Session, CredentialKind::SetupLink] {
        accounts::revoke_all(&mut change, user, kind).await?;
    }
    let session = issue(&mut change, user, CredentialKind::Session, None).await?;
    change.log(None, HistoryEvent::PasswordChosen).await?;
    change.commit().await?;
    app.unstored.end_sessions();
    Ok(session)
}

async fn check_password(app: &App, password: String, from: IpAddr) -> Result<()> {
    app.throttle.admit(from, Instant::now()).map_err(Error::Throttled)?;
    let stored = account(app).await?.password_hash.ok_or(Error::WrongPassword)?;
    let stored = PasswordHash::new(&stored).map_err(Error::internal)?;
    let _turn = app.hashing.lock().await;
    let verdict = spawn_blocking(move || Argon2::default().verify_password(password.as_bytes(), &stored));
    verdict.await.map_err(Error::internal)?.map_err(|_| Error::WrongPassword)?;
    app.throttle.forgive(from);
    Ok(())
}

pub(in crate::app) async fn issue(
    db: &mut Db,
    user: UserId,
    kind: CredentialKind,
    label: Option<&str>,
) -> Result<Secret> {
    let life = match kind {
        CredentialKind::Session => Some(SESSION_LIFE),
        CredentialKind::SetupLink => Some(SETUP_LINK_LIFE),
        CredentialKind::Invitation => Some(INVITATION_LIFE),
        CredentialKind::ApiToken => None,
    };
    let secret = random_key();
    accounts::add_credential(db, user, kind, &fingerprint(&secret), life.map(|life| Utc::now() + life), label).await?;
    Ok(Secret(secret))
}

pub(in crate::app) fn random_key() -> String {
    hex::encode(rand::random::<[u8; 20]>())
}

/// Makes a key of fifty bits that can be typed by hand, as on a smart board. No two of the signs look alike.
pub(in crate::app) fn short_key() -> String {
    let sign = |_| b"23456789abcdefghjkmnpqrstuvwxyz".choose(&mut rand::rng()).copied().map(char::from);
    (0..10).filter_map(sign).collect()
}

/// Hashes a secret for storage. A fast hash is enough, since a secret has 160 random bits or lasts only minutes.
pub(in crate::app) fn fingerprint(secret: &str) -> [u8; 32] {
    Sha256::digest(secret).into()
}

async fn hash(password: String) -> Result<String> {
    Field::Password.check_length(&password)?;
    if password.chars().count() < SHORTEST_PASSWORD {
        return Err(Field::Password.flaw(Flaw::TooShort { least: SHORTEST_PASSWORD }));
    }
    let hash =
        spawn_blocking(move || Argon2::default().hash_password(password.as_bytes())).await.map_err(Error::internal)?;
    Ok(hash.map_err(Error::internal)?.to_string())
}
