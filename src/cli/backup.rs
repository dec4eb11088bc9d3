//! Writing a backup, and restoring one.

use std::path::PathBuf;

use super::database::Location;
use super::{Exit, L, Result, Trouble};
use crate::app::{App, Fault};
use crate::text::t;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    location: Location,
    #[arg(value_name = "BACKUP", help = t!(L, "backup-file"))]
    file: PathBuf,
}

/// The program may be running.
pub async fn write(Options { location, file }: Options) -> Result {
    if file.exists() {
        return Err(Trouble(t!(L, "cli-file-exists", path = file.display().to_string())));
    }
    let app = location.open().await?;
    let copied = app.copy_to(&file).await;
    app.close().await;
    copied?;
    Ok(Exit::Success)
}

pub async fn restore(Options { location, file }: Options) -> Result {
    std::fs::metadata(&file)?;
    let _lock = location.lock()?.ok_or_else(|| location.trouble(Fault::InUse))?;
    match App::restore_offline(&location.path()?, &file).await? {
        Some(aside) => eprintln!("{}", t!(L, "cli-restored-over-damage", path = aside.display().to_string())),
        None => eprintln!("{}", t!(L, "notice-restored")),
    }
    Ok(Exit::Success)
}
