//! Users, and the hashed secrets that stand for them.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::word::Word;
use super::{Db, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UserId(pub i64);

/// Made by the first migration.
pub const ORGANISER: UserId = UserId(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CredentialKind {
    /// A browser's cookie.
    Session,
    ApiToken,
    /// Lets its holder choose the password, once.
    SetupLink,
    /// Gives one device an arbiter's session.
    Invitation,
}

pub struct Account {
    pub name: Option<String>,
    pub password_hash: Option<String>,
}

pub async fn get(db: &mut Db, user: UserId) -> Result<Account> {
    sqlx::query_as!(Account, "SELECT name, password_hash FROM users WHERE id = ?", user.0).fetch_one(db).await
}

pub async fn update(db: &mut Db, user: UserId, account: &Account) -> Result<()> {
    sqlx::query!(
        "UPDATE users SET name = ?, password_hash = ? WHERE id = ?",
        account.name,
        account.password_hash,
        user.0
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn add_credential(
    db: &mut Db,
    user: UserId,
    kind: CredentialKind,
    secret_hash: &[u8],
    expires_at: Option<DateTime<Utc>>,
    label: Option<&str>,
) -> Result<()> {
    let now = Utc::now();
    sqlx::query!("DELETE FROM credentials WHERE expires_at <= ?", now).execute(&mut *db).await?;
    sqlx::query!(
        "INSERT INTO credentials (user_id, kind, secret_hash, created_at, expires_at, label) VALUES (?, ?, ?, ?, ?, ?)",
        user.0,
        Word(kind),
        secret_hash,
        now,
        expires_at,
        label
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Whose credential this is, if it still holds.
pub async fn holder(db: &mut Db, kind: CredentialKind, secret_hash: &[u8]) -> Result<Option<UserId>> {
    sqlx::query_scalar!(
        "SELECT user_id FROM credentials WHERE secret_hash = ? AND kind = ? AND (expires_at ISNULL OR expires_at > ?)",
        secret_hash,
        Word(kind),
        Utc::now()
    )
    .fetch_optional(db)
    .await
    .map(|user| user.map(UserId))
}

pub async fn revoke(db: &mut Db, secret_hash: &[u8]) -> Result<()> {
    sqlx::query!("DELETE FROM credentials WHERE secret_hash = ?", secret_hash).execute(db).await?;
    Ok(())
}

pub async fn revoke_all(db: &mut Db, user: UserId, kind: CredentialKind) -> Result<()> {
    sqlx::query!("DELETE FROM credentials WHERE user_id = ? AND kind = ?", user.0, Word(kind)).execute(db).await?;
    Ok(())
}

/// A credential as the organiser sees it in a list.
pub struct Credential {
    pub id: i64,
    pub user: UserId,
    pub name: Option<String>,
    pub kind: CredentialKind,
    pub label: Option<String>,
    pub created_at: DateTime<Utc>,
    pub is_own: bool,
}

/// Those that still hold, the latest first.
pub async fn credentials(db: &mut Db, own_hash: &[u8]) -> Result<Vec<Credential>> {
    sqlx::query!(
        r#"SELECT credentials.id AS "id!", user_id, name, kind AS "kind: Word<CredentialKind>", label,
                  created_at AS "created_at: DateTime<Utc>", secret_hash = ? AS "is_own!: bool"
           FROM credentials JOIN users ON users.id = user_id
           WHERE expires_at ISNULL OR expires_at > ? ORDER BY credentials.id DESC"#,
        own_hash,
        Utc::now()
    )
    .map(|row| Credential {
        id: row.id,
        user: UserId(row.user_id),
        name: row.name,
        kind: row.kind.0,
        label: row.label,
        created_at: row.created_at,
        is_own: row.is_own,
    })
    .fetch_all(db)
    .await
}

pub async fn revoke_by_id(db: &mut Db, id: i64) -> Result<()> {
    sqlx::query!("DELETE FROM credentials WHERE id = ?", id).execute(db).await?;
    Ok(())
}
