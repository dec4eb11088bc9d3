//! What belongs to this copy of the program rather than to any tournament.

use super::{Db, Result};

pub async fn port(db: &mut Db) -> Result<Option<u16>> {
    sqlx::query_scalar!(r#"SELECT port AS "port: u16" FROM installation"#).fetch_one(db).await
}

pub async fn set_port(db: &mut Db, port: u16) -> Result<()> {
    sqlx::query!("UPDATE installation SET port = ?", port).execute(db).await?;
    Ok(())
}
