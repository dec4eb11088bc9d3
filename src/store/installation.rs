//! What belongs to this copy of the program rather than to any tournament.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use sqlx::types::Json;

use super::{Db, Result};
use crate::referee::Millis;
use crate::tournament::EventId;

pub async fn port(db: &mut Db) -> Result<Option<u16>> {
    sqlx::query_scalar!(r#"SELECT port AS "port: u16" FROM installation"#).fetch_one(db).await
}

pub async fn set_port(db: &mut Db, port: u16) -> Result<()> {
    sqlx::query!("UPDATE installation SET port = ?", port).execute(db).await?;
    Ok(())
}

pub async fn uptime(db: &mut Db) -> Result<Millis> {
    sqlx::query_scalar!("SELECT uptime FROM installation").fetch_one(db).await.map(i64::cast_unsigned)
}

pub async fn set_uptime(db: &mut Db, uptime: Millis) -> Result<()> {
    sqlx::query!("UPDATE installation SET uptime = max(uptime, ?)", uptime.cast_signed()).execute(db).await?;
    Ok(())
}

pub async fn slip_secret(db: &mut Db) -> Result<Option<Vec<u8>>> {
    sqlx::query_scalar!("SELECT slip_secret FROM installation").fetch_one(db).await
}

/// Unless there is one.
pub async fn offer_slip_secret(db: &mut Db, secret: &[u8]) -> Result<()> {
    sqlx::query!("UPDATE installation SET slip_secret = ? WHERE slip_secret ISNULL", secret).execute(db).await?;
    Ok(())
}

pub async fn forget_slip_secret(db: &mut Db) -> Result<()> {
    sqlx::query!("UPDATE installation SET slip_secret = NULL").execute(db).await?;
    Ok(())
}

/// What the organiser has chosen about the local network.
#[derive(Default)]
pub struct Lan {
    pub until: Option<DateTime<Utc>>,
    pub address: Option<String>,
}

pub async fn lan(db: &mut Db) -> Result<Lan> {
    sqlx::query_as!(Lan, r#"SELECT lan_until AS "until: _", lan_address AS address FROM installation"#)
        .fetch_one(db)
        .await
}

pub async fn set_lan(db: &mut Db, lan: &Lan) -> Result<()> {
    sqlx::query!("UPDATE installation SET lan_until = ?, lan_address = ?", lan.until, lan.address).execute(db).await?;
    Ok(())
}

/// When the organiser lets visitors use reviews, puzzles and the opponent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PracticeSwitch {
    /// They may, except while an event with several schools is in play.
    #[default]
    Usual,
    /// They also may during these events. Any later one closes it again, so that the choice cannot be forgotten.
    AlsoDuring(Vec<EventId>),
    Off,
}

pub async fn practice_switch(db: &mut Db) -> Result<PracticeSwitch> {
    let stored = sqlx::query_scalar!(r#"SELECT practice AS "practice: Json<PracticeSwitch>" FROM installation"#);
    Ok(stored.fetch_one(db).await?.unwrap_or_default().0)
}

pub async fn set_practice_switch(db: &mut Db, switch: &PracticeSwitch) -> Result<()> {
    sqlx::query!("UPDATE installation SET practice = ?", Json(switch)).execute(db).await?;
    Ok(())
}
