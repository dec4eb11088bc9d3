//! A tournament under way: results, further rounds, finals and repairs.

pub mod finals;
pub mod incidents;
pub mod match_record;
pub mod objections;
pub mod repairs;
pub mod results;
pub mod rounds;
pub mod without_rounds;
