//! Slowing down the guessing of the password. Each device has its own count, so none can lock another out.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

const FREE_TRIES: u32 = 5;
const FIRST_WAIT: Duration = Duration::from_secs(15);
const LONGEST_WAIT: Duration = Duration::from_mins(15);
/// A pupil at the laptop shares its address with the organiser.
const LONGEST_WAIT_AT_THE_LAPTOP: Duration = Duration::from_secs(30);
const FORGOTTEN_AFTER: Duration = Duration::from_hours(12);

/// Counts each address's tries since it last logged in, and remembers when the last one was.
#[derive(Default)]
pub(in crate::app) struct Throttle(Mutex<HashMap<IpAddr, (u32, Instant)>>);

impl Throttle {
    /// Counts a try before it is checked, so that many at once gain nothing. Or gives the time still to wait.
    pub fn admit(&self, from: IpAddr, now: Instant) -> Result<(), Duration> {
        let mut tries = self.lock();
        tries.retain(|_, (_, last)| now - *last < FORGOTTEN_AFTER);
        let (count, last) = tries.entry(from).or_insert((0, now));
        let longest = if from.is_loopback() { LONGEST_WAIT_AT_THE_LAPTOP } else { LONGEST_WAIT };
        let wait = count
            .checked_sub(FREE_TRIES)
            .map_or(Duration::ZERO, |over| (FIRST_WAIT * (1 << over.min(16))).min(longest));
        match wait.saturating_sub(now - *last) {
            Duration::ZERO => {
                (*count, *last) = (*count + 1, now);
                Ok(())
            }
            left => Err(left),
        }
    }

    pub fn forgive(&self, from: IpAddr) {
        self.lock().remove(&from);
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<IpAddr, (u32, Instant)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_of_guessing_gets_a_hundred_tries_and_never_holds_up_another_device() {
        let (throttle, start, [pupil, teacher]) =
            (Throttle::default(), Instant::now(), [2, 3].map(|last| IpAddr::from([10, 0, 0, last])));
        let day = (0..24 * 3600).map(|second| start + Duration::from_secs(second));
        assert_eq!(day.filter(|&now| throttle.admit(pupil, now).is_ok()).count(), 5 + 6 + 94);
        assert_eq!(throttle.admit(teacher, start + Duration::from_hours(24)), Ok(()));
    }
}
