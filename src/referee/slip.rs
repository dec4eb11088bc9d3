//! A result slip tells a whole match with one tick. This turns that tick into the steps of the ladder.

use serde::{Deserialize, Serialize};

use super::{BySide, Ending, GameReport, Leg, Refusal, Report, Ruling, Settings, Side, Step, amend, judge};

/// How a match ended, as a slip has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum SlipEnding {
    #[default]
    Board,
    Count,
    Rematch,
    Toss,
    /// The game had no capture, and the rules send such a game straight to the toss.
    TossAtOnce,
    Draw,
    Resignation,
    Forfeit,
}

impl SlipEnding {
    /// Returns the endings that are possible under these settings, for a match that has this `ruling` so far.
    pub fn offered(settings: &Settings, ruling: Option<Ruling>) -> Vec<Self> {
        let is_left = |ending: &Self| match ruling {
            Some(Ruling::NeedsRematch) => matches!(ending, Self::Rematch | Self::Toss),
            Some(Ruling::NeedsToss) => *ending == Self::Toss,
            Some(Ruling::Decided(_)) | None => true,
        };
        // The ladder itself says which endings the settings allow: those that it would accept as deciding.
        let decides = |ending: &Self| {
            let report =
                ending.report(&Report::default(), Some(Side::Light), Some(BySide { light: 4, dark: 3 }), settings);
            matches!(report.and_then(|report| judge(&report, settings)), Ok(Ruling::Decided(_)))
        };
        <Self as strum::IntoEnumIterator>::iter().filter(is_left).filter(decides).collect()
    }

    /// Makes the whole report. A rematch, a toss or a draw goes on from what is on record `so_far`.
    /// Only a count needs the `stones`, and only a draw needs no `winner`.
    pub fn report(
        self,
        so_far: &Report,
        winner: Option<Side>,
        stones: Option<BySide<u8>>,
        settings: &Settings,
    ) -> Result<Report, Refusal> {
        let winner = winner.ok_or(Refusal::WinnerNeeded);
        let of_game = |game| Report { game: Some(game), ..Report::default() };
        let level = of_game(so_far.game.clone().unwrap_or(GameReport::new(Ending::Level)));
        let rematch = |game, winner| amend(&level, Step::Played { leg: Leg::Rematch, game, winner }, settings);
        Ok(match self {
            Self::Board => Report { winner: Some(winner?), ..Report::default() },
            Self::Count => {
                Report { winner: Some(winner?), ..of_game(GameReport { stones, ..GameReport::new(Ending::Time) }) }
            }
            Self::Rematch => rematch(GameReport::new(Ending::Capture), Some(winner?)),
            Self::Toss => {
                let tied = match judge(&level, settings)? {
                    Ruling::NeedsRematch => {
                        rematch(so_far.rematch.clone().unwrap_or(GameReport::new(Ending::Time)), None)
                    }
                    Ruling::NeedsToss | Ruling::Decided(_) => level,
                };
                amend(&tied, Step::Toss(winner?), settings)
            }
            Self::TossAtOnce => {
                let tied = of_game(GameReport { no_capture: true, ..GameReport::new(Ending::Level) });
                amend(&tied, Step::Toss(winner?), settings)
            }
            Self::Draw => level,
            Self::Resignation => Report::conceded(winner?, Ending::Resignation),
            Self::Forfeit => Report::conceded(winner?, Ending::Forfeit),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::SlipEnding::{Board, Count, Draw, Forfeit, Rematch, Resignation, Toss, TossAtOnce};
    use super::*;
    use crate::referee::Reason;

    #[test]
    fn the_settings_and_the_record_narrow_what_a_slip_offers() {
        let usual = Settings::default();
        let quick = Settings { toss_without_capture: true, ..usual };
        assert_eq!(SlipEnding::offered(&usual, None), [Board, Count, Rematch, Toss, Resignation, Forfeit]);
        assert_eq!(SlipEnding::offered(&quick, None), [Board, Count, Rematch, Toss, TossAtOnce, Resignation, Forfeit]);
        assert_eq!(
            SlipEnding::offered(&Settings { draws: true, ..quick }, None),
            [Board, Count, Draw, Resignation, Forfeit]
        );
        assert_eq!(SlipEnding::offered(&usual, Some(Ruling::NeedsRematch)), [Rematch, Toss]);
        assert_eq!(SlipEnding::offered(&usual, Some(Ruling::NeedsToss)), [Toss]);
    }

    #[test]
    fn a_toss_after_a_game_without_a_capture_needs_no_rematch() {
        let settings = Settings { toss_without_capture: true, ..Settings::default() };
        let so_far = Report {
            game: Some(GameReport { no_capture: true, ..GameReport::new(Ending::Level) }),
            ..Report::default()
        };
        assert_eq!(judge(&so_far, &settings), Ok(Ruling::NeedsToss));
        let report = Toss.report(&so_far, Some(Side::Dark), None, &settings).unwrap();
        let decision = judge(&report, &settings).unwrap().decision().unwrap();
        assert_eq!((decision.winner, decision.reason), (Some(Side::Dark), Reason::Toss));
    }
}
