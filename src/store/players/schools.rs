//! Schools and their other spellings.

use std::collections::HashMap;

use sqlx::types::Json;

use crate::store::{Db, Result};
use crate::tournament::{School, SchoolId, Schools, school_key};

pub async fn all(db: &mut Db) -> Result<Schools> {
    let schools = sqlx::query!(
        r#"SELECT id AS "id!", name, (SELECT json_group_array(json_array(id, name)) FROM schools WHERE same_as = main.id)
                  AS "spellings!: Json<Vec<(SchoolId, String)>>"
           FROM schools AS main WHERE same_as ISNULL ORDER BY id"#
    )
    .map(|row| School { id: SchoolId(row.id), name: row.name, spellings: row.spellings.0 });
    schools.fetch_all(db).await.map(Schools::new)
}

/// Counts the registered players of each school that has any.
pub async fn sizes(db: &mut Db) -> Result<HashMap<SchoolId, usize>> {
    let sizes = sqlx::query!(
        r#"SELECT coalesce(same_as, schools.id) AS "id!: i64", count(*) AS "players!: u32"
           FROM players JOIN schools ON schools.id = school_id WHERE listed GROUP BY 1"#
    );
    Ok(sizes.fetch_all(db).await?.into_iter().map(|row| (SchoolId(row.id), row.players as usize)).collect())
}

/// Returns the id of each of these spellings. One that is not known becomes a school.
pub async fn ids_of<'a>(
    db: &mut Db,
    spellings: impl IntoIterator<Item = Option<&'a str>>,
) -> Result<Vec<Option<SchoolId>>> {
    let spellings: Vec<Option<&str>> = spellings.into_iter().collect();
    let known = if spellings.iter().any(Option::is_some) { all(db).await? } else { Schools::default() };
    let mut added: HashMap<String, SchoolId> = HashMap::new();
    for &spelling in spellings.iter().flatten() {
        if known.find(spelling).is_none() && !added.contains_key(&school_key(spelling)) {
            added.insert(school_key(spelling), insert(db, spelling, None).await?);
        }
    }
    let id = |spelling| known.find(spelling).map_or_else(|| added[&school_key(spelling)], |(id, _)| id);
    Ok(spellings.into_iter().map(|spelling| spelling.map(id)).collect())
}

/// Adds a school, or another spelling of the one that it is the `same_as`.
pub async fn insert(db: &mut Db, name: &str, same_as: Option<SchoolId>) -> Result<SchoolId> {
    let insert = sqlx::query!("INSERT INTO schools (name, same_as) VALUES (?, ?)", name, same_as.map(|id| id.0));
    Ok(SchoolId(insert.execute(db).await?.last_insert_rowid()))
}

pub async fn set_name(db: &mut Db, id: SchoolId, name: &str) -> Result<()> {
    sqlx::query!("UPDATE schools SET name = ? WHERE id = ?", name, id.0).execute(db).await.map(drop)
}

/// Makes a school and all its spellings into spellings of the `kept` one.
pub async fn merge(db: &mut Db, dropped: SchoolId, kept: SchoolId) -> Result<()> {
    sqlx::query!("UPDATE schools SET same_as = ? WHERE ? IN (id, same_as)", kept.0, dropped.0)
        .execute(db)
        .await
        .map(drop)
}

/// Makes a spelling a school of its own, with the players who came with it.
pub async fn split_off(db: &mut Db, spelling: SchoolId) -> Result<()> {
    sqlx::query!("UPDATE schools SET same_as = NULL WHERE id = ?", spelling.0).execute(db).await.map(drop)
}

/// Deletes the schools that no player, entry or event has, unless they have other spellings to remember.
pub async fn purge_unused(db: &mut Db) -> Result<()> {
    sqlx::query!(
        "DELETE FROM schools WHERE same_as ISNULL
             AND NOT EXISTS (SELECT 1 FROM players WHERE school_id = schools.id)
             AND NOT EXISTS (SELECT 1 FROM entries WHERE school_id = schools.id)
         AND NOT EXISTS (SELECT 1 FROM delegations WHERE school_id = schools.id)
             AND NOT EXISTS (SELECT 1 FROM schools AS other WHERE other.same_as = schools.id)"
    )
    .execute(db)
    .await
    .map(drop)
}
