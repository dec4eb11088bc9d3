//! Files in and out.

pub mod archive;
pub mod exports;
pub mod imports;
pub mod publication;
mod tournament_reports;
pub mod trf;
