//! The program from outside: its commands, its API and its pages, on real files and sockets.

#![allow(clippy::unwrap_used, reason = "a helper of a test fails the test by panicking")]

mod access;
mod api;
mod backups;
mod busy_day;
mod client;
mod club;
mod columns;
mod commands;
mod disks;
mod event_files;
mod events;
mod files;
mod formats;
mod guards;
mod hall;
mod large;
mod pages;
mod privacy;
mod releases;
mod repairs;
mod roles;
#[path = "../support/mod.rs"]
mod support;
mod swiss;
