//! Who is asking: passwords, sessions, API tokens and the set-up link.

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use chrono::{TimeDelta, Utc};
use sha2::{Digest, Sha256};
use tokio::task::spawn_blocking;

use super::{App, Error, Field, Flaw, Result};
use crate::store::accounts::{self, Account, CredentialKind, ORGANISER, UserId};
use crate::store::history::{Author, Channel};
use crate::store::{Db, Deed};

pub const SHORTEST_PASSWORD: usize = 8;
pub const SESSION_LIFE: TimeDelta = TimeDelta::days(30);
const SETUP_LINK_LIFE: TimeDelta = TimeDelta::days(1);

/// Proof that a request comes from the organiser.
#[derive(Clone, Copy, Debug)]
pub struct Organiser(Author);

impl Organiser {
    pub(super) fn author(&self) -> Author {
        self.0
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Viewer {
    Visitor,
    Organiser(Organiser),
}

impl Viewer {
    pub fn organiser(self) -> Option<Organiser> {
        match self {
            Self::Visitor => None,
            Self::Organiser(organiser) => Some(organiser),
        }
    }
}

impl From<Organiser> for Viewer {
    fn from(organiser: Organiser) -> Self {
        Self::Organiser(organiser)
    }
}

/// A session, token or link. It is shown once, and only its hash is stored.
pub struct Secret(String);

impl Secret {
    pub fn reveal(self) -> String {
        self.0
    }
}

impl App {
    pub async fn session_holder(&self, secret: &str) -> Result<Option<Organiser>> {
        self.holder(CredentialKind::Session, secret, Channel::Pages).await
    }

    pub async fn token_holder(&self, secret: &str) -> Result<Option<Organiser>> {
        self.holder(CredentialKind::ApiToken, secret, Channel::Api).await
    }

    pub async fn is_setup_link(&self, secret: &str) -> Result<bool> {
        Ok(self.holder(CredentialKind::SetupLink, secret, Channel::Pages).await?.is_some())
    }

    async fn holder(&self, kind: CredentialKind, secret: &str, channel: Channel) -> Result<Option<Organiser>> {
        let user = accounts::holder(&mut *self.store.read().await?, kind, &fingerprint(secret)).await?;
        Ok(user.map(|user| Organiser(Author { user, channel })))
    }

    async fn account(&self) -> Result<Account> {
        Ok(accounts::get(&mut *self.store.read().await?, ORGANISER).await?)
    }

    pub async fn has_password(&self) -> Result<bool> {
        Ok(self.account().await?.password_hash.is_some())
    }

    pub async fn organiser_name(&self) -> Result<Option<String>> {
        Ok(self.account().await?.name)
    }

    /// For whoever can run a command on the database file, and so could read all of it anyway.
    pub async fn new_api_token(&self) -> Result<Secret> {
        self.issue_alone(CredentialKind::ApiToken).await
    }

    /// As [`Self::new_api_token`]. The old password works until the link is used.
    pub async fn new_setup_link(&self) -> Result<Secret> {
        self.issue_alone(CredentialKind::SetupLink).await
    }

    async fn issue_alone(&self, kind: CredentialKind) -> Result<Secret> {
        let mut db = self.store.write().await?;
        let secret = issue(&mut db, ORGANISER, kind).await?;
        db.commit().await?;
        Ok(secret)
    }

    /// Returns a new session.
    pub async fn log_in(&self, password: String) -> Result<Secret> {
        self.check_password(password).await?;
        self.issue_alone(CredentialKind::Session).await
    }

    pub async fn log_out(&self, session: &str) -> Result<()> {
        let mut db = self.store.write().await?;
        accounts::revoke(&mut db, &fingerprint(session)).await?;
        Ok(db.commit().await?)
    }

    /// Uses up a set-up link, and returns a new session.
    pub async fn set_up(&self, link: &str, name: &str, password: String) -> Result<Secret> {
        let by = self.holder(CredentialKind::SetupLink, link, Channel::Pages).await?.ok_or(Error::LinkExpired)?;
        self.replace_password(&by, name, password, Some(link)).await
    }

    /// Returns a new session.
    pub async fn change_password(&self, by: &Organiser, name: &str, old: String, new: String) -> Result<Secret> {
        self.check_password(old).await?;
        self.replace_password(by, name, new, None).await
    }

    /// Ends every session and link, since a new password may be meant to lock someone out.
    async fn replace_password(
        &self,
        by: &Organiser,
        name: &str,
        password: String,
        link: Option<&str>,
    ) -> Result<Secret> {
        let account =
            Account { name: Field::OrganiserName.optional(Some(name))?, password_hash: Some(hash(password).await?) };
        let (user, mut change) = (by.0.user, self.change(by).await?);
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
        let session = issue(&mut change, user, CredentialKind::Session).await?;
        change.log(None, Deed::PasswordChosen).await?;
        change.commit().await?;
        Ok(session)
    }

    async fn check_password(&self, password: String) -> Result<()> {
        let stored = self.account().await?.password_hash.ok_or(Error::WrongPassword)?;
        let stored = PasswordHash::new(&stored).map_err(Error::internal)?;
        let verdict = spawn_blocking(move || Argon2::default().verify_password(password.as_bytes(), &stored));
        verdict.await.map_err(Error::internal)?.map_err(|_| Error::WrongPassword)
    }
}

async fn issue(db: &mut Db, user: UserId, kind: CredentialKind) -> Result<Secret> {
    let life = match kind {
        CredentialKind::Session => Some(SESSION_LIFE),
        CredentialKind::SetupLink => Some(SETUP_LINK_LIFE),
        CredentialKind::ApiToken => None,
    };
    let secret = hex::encode(rand::random::<[u8; 20]>());
    accounts::add_credential(db, user, kind, &fingerprint(&secret), life.map(|life| Utc::now() + life)).await?;
    Ok(Secret(secret))
}

/// A fast hash is enough for 160 random bits.
fn fingerprint(secret: &str) -> [u8; 32] {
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
