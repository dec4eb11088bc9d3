//! Files in and out.

pub mod archive;
pub mod exports;
pub mod imports;
mod tournament_reports;
pub mod trf;
