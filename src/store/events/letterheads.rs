//! Who issues an event's certificates. An event goes by the installation's letterhead until it has one of its own.

use crate::store::{Db, Result};
use crate::tournament::EventId;

/// Who issues the certificates and signs the result form.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Letterhead {
    pub school: Option<String>,
    pub signer: Option<String>,
    pub signer_title: Option<String>,
    pub logo: Option<Vec<u8>>,
}

/// Returns the letterhead of an event, or without one that of the installation.
pub async fn get(db: &mut Db, event: Option<EventId>) -> Result<Letterhead> {
    sqlx::query_as!(
        Letterhead,
        "SELECT school, signer, signer_title, logo FROM letterheads
         WHERE id = coalesce((SELECT letterhead_id FROM events WHERE id = ?), (SELECT letterhead_id FROM installation))",
        event.map(|id| id.0)
    )
    .fetch_one(db)
    .await
}

/// Gives the letterhead to an event, or without one to the installation.
pub async fn set(db: &mut Db, event: Option<EventId>, to: &Letterhead) -> Result<()> {
    let insert = sqlx::query!(
        "INSERT INTO letterheads (school, signer, signer_title, logo) VALUES (?, ?, ?, ?)",
        to.school,
        to.signer,
        to.signer_title,
        to.logo
    );
    let id = insert.execute(&mut *db).await?.last_insert_rowid();
    let point = match event {
        Some(event) => sqlx::query!("UPDATE events SET letterhead_id = ? WHERE id = ?", id, event.0),
        None => sqlx::query!("UPDATE installation SET letterhead_id = ?", id),
    };
    point.execute(&mut *db).await?;
    purge_unused(db).await
}

pub async fn purge_unused(db: &mut Db) -> Result<()> {
    sqlx::query!(
        "DELETE FROM letterheads WHERE id NOT IN
             (SELECT letterhead_id FROM events WHERE letterhead_id NOTNULL UNION SELECT letterhead_id FROM installation)"
    )
    .execute(db)
    .await
    .map(drop)
}

/// Lists the events that go by the installation's letterhead.
pub async fn events_following(db: &mut Db) -> Result<Vec<EventId>> {
    let events = sqlx::query_scalar!(r#"SELECT id AS "id!" FROM events WHERE letterhead_id ISNULL"#);
    Ok(events.fetch_all(db).await?.into_iter().map(EventId).collect())
}

/// Makes the installation's present letterhead the event's own, unless it has one.
pub async fn settle(db: &mut Db, event: EventId) -> Result<()> {
    sqlx::query!(
        "UPDATE events SET letterhead_id = (SELECT letterhead_id FROM installation) WHERE id = ? AND letterhead_id ISNULL",
        event.0
    )
    .execute(db)
    .await
    .map(drop)
}
