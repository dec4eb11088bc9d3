//! Who is asking, and what they may do.

pub mod accounts;
pub mod arbiters;
pub mod roles;
pub mod throttle;
pub mod unstored;
