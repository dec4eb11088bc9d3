//! What the pages and the API share: the listener, security, errors and addresses.

pub mod assets;
pub mod context;
pub mod failure;
pub mod listener;
pub mod live;
pub mod messages;
pub mod notice;
pub mod paths;
mod roles;
mod search;
pub mod security;
pub mod server;
