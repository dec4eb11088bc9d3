mod unchecked;

use serde::Serialize;

pub(crate) use unchecked::Touched;

use super::board::{Lines, STRAIGHT, WITH_DIAGONALS};
use super::{DiagonalMills, FullBoard, IllegalTurn, Player, Point, Points, Rules, Turn, Variant};

/// The fewest stones that a player can go on with, and the number that may fly.
const LAST_STONES: u8 = 3;

/// How a game ended on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This player won.
    Won(Player, Win),
    /// The board filled up under [`FullBoard::Tie`].
    Tie,
}

/// How a game was won on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Win {
    /// The opponent has two stones left.
    TwoStones,
    /// The opponent cannot move.
    Blocked,
    /// The first stone of a rematch was taken.
    FirstCapture,
}

/// The stones of one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stones {
    pub on_board: Points,
    pub in_hand: u8,
    /// On the board and in hand together.
    pub left: u8,
}

impl Stones {
    /// Whether a stone may move to any empty point.
    pub fn can_fly(self) -> bool {
        self.in_hand == 0 && self.left <= LAST_STONES
    }
}

/// A game at one moment. It is a few bytes, and no method allocates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    to_move: Player,
    mover: Stones,
    opponent: Stones,
}

impl Position {
    /// The empty board.
    #[must_use]
    pub fn new(rules: Rules) -> Self {
        let all = rules.variant.stones();
        let stones = Stones { on_board: Points::NONE, in_hand: all, left: all };
        Self { rules, to_move: Player::First, mover: stones, opponent: stones }
    }

    /// Whose turn it is.
    #[must_use]
    pub fn to_move(&self) -> Player {
        self.to_move
    }

    /// Whose stone stands on `point`.
    #[must_use]
    pub fn stone_at(&self, point: Point) -> Option<Player> {
        [Player::First, Player::Second].into_iter().find(|&player| self.stones(player).on_board.contains(point))
    }

    /// How many stones the player has on the board.
    #[must_use]
    pub fn on_board(&self, player: Player) -> u8 {
        self.stones(player).left - self.in_hand(player)
    }

    /// How many stones the player has yet to place.
    #[must_use]
    pub fn in_hand(&self, player: Player) -> u8 {
        self.stones(player).in_hand
    }

    /// How the game ended, or `None` while it goes on.
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        // Only the last turn can have ended the game, so only the player to move can have lost.
        let win = if self.rules.first_capture_wins && self.has_capture() {
            Win::FirstCapture
        } else if self.mover.left < LAST_STONES {
            Win::TwoStones
        } else if self.can_play() {
            return None;
        } else if self.empty().is_empty() && self.rules.full_board == FullBoard::Tie {
            return Some(Outcome::Tie);
        } else {
            Win::Blocked
        };
        Some(Outcome::Won(!self.to_move, win))
    }

    /// Plays a turn.
    ///
    /// # Errors
    ///
    /// Names the rule that the turn breaks, and leaves the position as it was.
    pub fn play(&mut self, turn: Turn) -> Result<(), IllegalTurn> {
        if self.outcome().is_some() {
            return Err(IllegalTurn::GameOver);
        }
        if let Turn::Stone { from, to, takes } = turn {
            self.check_path(from, to)?;
            self.check_capture(from, to, takes)?;
        }
        *self = self.after(turn.into());
        Ok(())
    }

    /// Every legal turn but the pass, which is legal until the game ends.
    pub fn legal_turns(&self) -> impl Iterator<Item = Turn> + use<> {
        let position = *self;
        let over = self.outcome().is_some();
        let origins = if self.is_placing() { Points::NONE } else { self.mover.on_board };
        self.is_placing()
            .then_some(None)
            .into_iter()
            .chain(origins.map(Some))
            .filter(move |_| !over)
            .flat_map(move |from| position.destinations(from).map(move |to| (from, to)))
            .flat_map(move |(from, to)| {
                let prizes = position.prizes(from, to);
                let nothing = prizes.is_empty().then_some(None);
                prizes.map(Some).chain(nothing).map(move |takes| Turn::Stone { from, to, takes })
            })
    }

    /// The points that can come next in a turn of which those `begun` have been named.
    pub(crate) fn next_points(&self, begun: &[Point]) -> Points {
        let continuing = self.legal_turns().filter(|turn| turn.points().take(begun.len()).eq(begun.iter().copied()));
        continuing.filter_map(|turn| turn.points().nth(begun.len())).collect()
    }

    /// Whether the points `begun` of a turn have closed a mill, so that the next one is the stone to take.
    pub(crate) fn is_taking(&self, begun: &[Point]) -> bool {
        begun.len() == if self.is_placing() { 1 } else { 2 }
    }

    /// The legal turn that names just these points.
    pub(crate) fn turn_through(&self, points: &[Point]) -> Option<Turn> {
        self.legal_turns().find(|turn| turn.points().eq(points.iter().copied()))
    }

    /// The points at which the player to move can close a mill and take a stone.
    pub(crate) fn open_mills(&self) -> Points {
        let closing = |turn| if let Turn::Stone { to, takes: Some(_), .. } = turn { Some(to) } else { None };
        self.legal_turns().filter_map(closing).collect()
    }

    /// Whether a line of three counts as a mill on this turn.
    pub(crate) fn counts_as_mill(&self, line: [Point; 3]) -> bool {
        self.mill_lines().has_mill_at(line.into_iter().collect(), line[0])
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn variant(&self) -> Variant {
        self.rules.variant
    }

    /// Whether either player has lost a stone.
    pub(crate) fn has_capture(&self) -> bool {
        self.mover.left.min(self.opponent.left) < self.rules.variant.stones()
    }

    /// Whether the diagonals count as mills on the next turn of the player who has these stones.
    pub(crate) fn has_diagonal_mills(&self, stones: Stones) -> bool {
        self.rules.variant == Variant::Twelve
            && (stones.in_hand > 0 || self.rules.diagonal_mills == DiagonalMills::Always)
    }

    fn stones(&self, player: Player) -> Stones {
        if player == self.to_move { self.mover } else { self.opponent }
    }

    fn empty(&self) -> Points {
        !(self.mover.on_board | self.opponent.on_board)
    }

    fn is_placing(&self) -> bool {
        self.mover.in_hand > 0
    }

    fn can_play(&self) -> bool {
        self.is_placing() || self.mover.on_board.into_iter().any(|from| !self.destinations(Some(from)).is_empty())
    }

    fn destinations(&self, from: Option<Point>) -> Points {
        match from {
            Some(from) if !self.mover.can_fly() => self.rules.variant.neighbours(from) & self.empty(),
            _ => self.empty(),
        }
    }

    fn after_step(&self, from: Option<Point>, to: Point) -> Points {
        from.map_or(self.mover.on_board, |from| self.mover.on_board.without(from)).with(to)
    }

    /// The lines that take and protect on this turn.
    fn mill_lines(&self) -> &'static Lines {
        if self.has_diagonal_mills(self.mover) { &WITH_DIAGONALS } else { &STRAIGHT }
    }

    /// The stones of which this step must take one.
    fn prizes(&self, from: Option<Point>, to: Point) -> Points {
        let lines = self.mill_lines();
        if !lines.has_mill_at(self.after_step(from, to), to) {
            return Points::NONE;
        }
        let theirs = self.opponent.on_board;
        let loose: Points = theirs.filter(|&stone| !lines.has_mill_at(theirs, stone)).collect();
        if loose.is_empty() { theirs } else { loose }
    }

    fn check_path(&self, from: Option<Point>, to: Point) -> Result<(), IllegalTurn> {
        match from {
            None if !self.is_placing() => Err(IllegalTurn::HandEmpty),
            Some(_) if self.is_placing() => Err(IllegalTurn::MustPlace),
            Some(from) if !self.mover.on_board.contains(from) => Err(IllegalTurn::NotOwnStone(from)),
            _ if !self.empty().contains(to) => Err(IllegalTurn::Occupied(to)),
            Some(start) if !self.destinations(from).contains(to) => Err(IllegalTurn::NotAdjacent(start, to)),
            _ => Ok(()),
        }
    }

    fn check_capture(&self, from: Option<Point>, to: Point, takes: Option<Point>) -> Result<(), IllegalTurn> {
        let prizes = self.prizes(from, to);
        let Some(victim) = takes else {
            return if prizes.is_empty() { Ok(()) } else { Err(IllegalTurn::MustCapture) };
        };
        let mine = self.after_step(from, to);
        if prizes.contains(victim) {
            Ok(())
        } else if !WITH_DIAGONALS.has_mill_at(mine, to) {
            Err(IllegalTurn::NoMill)
        } else if !self.mill_lines().has_mill_at(mine, to) {
            Err(match self.rules.variant {
                Variant::Nine => IllegalTurn::NoDiagonals,
                Variant::Twelve => IllegalTurn::DiagonalAfterPlacing,
            })
        } else if self.opponent.on_board.contains(victim) {
            Err(IllegalTurn::Protected(victim))
        } else {
            Err(IllegalTurn::NothingToTake(victim))
        }
    }
}
