//! The devices in the hall: phones, slips, table boards and the round clock.

pub mod adapters;
pub mod boards;
pub mod calls;
pub mod network;
pub mod round_clock;
pub mod slips;
pub mod tables;
pub mod uptime;
