//! Text and bytes as people bring them, read into rows. Nothing here touches a disk.

pub mod name_list;
