//! What belongs to this copy of the program rather than to any tournament.

use super::{Db, Result};

pub async fn port(db: &mut Db) -> Result<Option<u16>> {
    sqlx::query_scalar!(r#"SELECT port AS "port: u16" FROM installation"#).fetch_one(db).await
}

pub async fn set_port(db: &mut Db, port: u16) -> Result<()> {
    sqlx::query!("UPDATE installation SET port = ?", port).execute(db).await?;
    Ok(())
}

/// Who issues the certificates and signs the result form.
#[derive(Clone, Debug, Default)]
pub struct Letterhead {
    pub school: Option<String>,
    pub signer: Option<String>,
    pub signer_title: Option<String>,
    pub has_logo: bool,
}

pub async fn letterhead(db: &mut Db) -> Result<Letterhead> {
    sqlx::query_as!(
        Letterhead,
        r#"SELECT school, signer, signer_title, logo NOTNULL AS "has_logo!: bool" FROM installation"#
    )
    .fetch_one(db)
    .await
}

/// Leaves the logo as it is.
pub async fn set_letterhead(db: &mut Db, to: &Letterhead) -> Result<()> {
    sqlx::query!(
        "UPDATE installation SET school = ?, signer = ?, signer_title = ?",
        to.school,
        to.signer,
        to.signer_title
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn logo(db: &mut Db) -> Result<Option<Vec<u8>>> {
    sqlx::query_scalar!("SELECT logo FROM installation").fetch_one(db).await
}

pub async fn set_logo(db: &mut Db, logo: Option<&[u8]>) -> Result<()> {
    sqlx::query!("UPDATE installation SET logo = ?", logo).execute(db).await?;
    Ok(())
}
