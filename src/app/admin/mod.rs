//! Looking after the installation.

pub mod backups;
pub mod history;
pub mod letterhead;
