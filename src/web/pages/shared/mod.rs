//! What the pages of every subject use.

pub mod forms;
pub mod listing;
pub mod lists;
pub mod multipart;
pub mod navigation;
pub mod pager;
pub mod replies;
pub mod tabs;
pub mod words;
