//! Writing a backup, and restoring one.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::PathBuf;

use super::database::Location;
use super::{Exit, L, Result, Trouble};
use crate::app::StorageError;
use crate::app::admin::backups;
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
    let database = location.existing()?;
    File::create_new(&file).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => Trouble(t!(L, "cli-file-exists", path = file.display().to_string())),
        _ => Trouble(t!(L, "cli-cannot-write", path = file.display().to_string(), cause = error.to_string())),
    })?;
    backups::copy_offline(&database, &file).await.inspect_err(|_| drop(fs::remove_file(&file)))?;
    Ok(Exit::Success)
}

pub async fn restore(Options { location, file }: Options) -> Result {
    if !file.is_file() {
        return Err(Trouble(t!(L, "cli-no-database", path = file.display().to_string())));
    }
    let _lock = location.lock()?.ok_or_else(|| location.trouble(StorageError::InUse))?;
    match backups::restore_offline(&location.in_its_folder()?, &file).await? {
        Some(aside) => eprintln!("{}", t!(L, "cli-restored-over-damage", path = aside.display().to_string())),
        None => eprintln!("{}", t!(L, "notice-restored")),
    }
    Ok(Exit::Success)
}
