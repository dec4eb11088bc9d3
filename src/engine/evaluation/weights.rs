//! The weights that `cargo bench --bench tune` finds.
//!
//! The rows are for placing, placing the last stones, sliding and flying: first for the player to move, and then for the
//! opponent.

use super::Weights;
use crate::game::Variant;

pub fn of(variant: Variant) -> &'static Weights {
    match variant {
        Variant::Nine => &NINE,
        Variant::Twelve => &TWELVE,
    }
}

#[rustfmt::skip]
const NINE: Weights = [
  // stage stones   four slides  cramp   room  touch  mills  pairs foiled   lone threat   sure  swing
    [   79,   144,     0,    21,    -1,     3,    21,    23,   107,   -60,     6,    42,    60,   -27],
    [  111,   150,     0,    22,    -4,    17,     1,    35,    42,   -54,   -17,   119,    97,    52],
    [  -97,   144,   187,    21,   -30,     6,    -9,   131,    82,    13,    33,   214,   -42,   248],
    [  168,   280,     0,     4,     1,   -12,   -18,   152,   107,    43,    37,    17,    -7,     0],
    [   43,   143,     0,    24,    -1,    -2,    25,     1,   123,   -73,     4,  -104,    12,    26],
    [   88,   145,     0,    25,    -3,    11,     9,    20,    93,   -74,   -19,   -61,    51,    82],
    [  -95,   139,   210,    19,   -27,     6,    -5,   108,    77,     6,    35,    18,   119,   163],
    [  159,   270,     0,     6,     0,   -14,   -18,   159,    93,    48,    38,    39,     0,     0],
];

#[rustfmt::skip]
const TWELVE: Weights = [
  // stage stones   four slides  cramp   room  touch  mills  pairs foiled   lone threat   sure  swing
    [   53,   140,     0,    19,    -4,    -1,    37,   122,   274,    41,   114,    88,   106,   114],
    [   23,   154,     0,    29,   -13,    37,    19,   140,   214,    24,    66,   135,    90,    95],
    [  -84,   230,   153,    26,   -17,     9,   -23,   119,    83,    35,    23,   329,    15,   248],
    [  186,   335,     0,     9,     4,     1,   -21,    56,   149,    42,    17,   122,  -179,     0],
    [   39,   124,     0,    23,    -8,    -2,    42,    85,   314,    23,   104,   -41,    27,    71],
    [   10,   149,     0,    25,    -6,    15,    26,   111,   233,     9,    59,   -31,    71,    70],
    [  -69,   229,   196,    26,   -10,     8,   -22,    84,    77,    25,    15,    68,   173,   176],
    [  198,   352,     0,     7,     1,    -5,   -23,   -36,   171,    19,    -7,   -94,    23,     0],
];
