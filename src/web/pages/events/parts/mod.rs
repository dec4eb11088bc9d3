//! The parts of the pages that set up events.

pub mod estimate;
pub mod event_form;
pub mod lesson_form;
pub mod next_step;
pub mod school_link;
pub mod setup_form;
