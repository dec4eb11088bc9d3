//! The program from outside: its commands, its API and its pages, on real files and sockets.

#![allow(clippy::unwrap_used, reason = "a helper of a test fails the test by panicking")]

mod absences;
mod access;
mod api;
mod arena;
mod backups;
mod busy_day;
mod client;
mod club;
mod columns;
mod commands;
mod deletions;
mod disks;
mod district;
mod event_files;
mod events;
mod files;
mod finished;
mod formats;
mod guards;
mod hall;
mod large;
mod lesson;
mod lists;
mod mends;
mod names;
mod pages;
mod paper;
mod practice;
mod privacy;
mod queue;
mod redo;
mod releases;
mod repairs;
mod roles;
mod schools;
#[path = "../support/mod.rs"]
mod support;
mod swiss;
