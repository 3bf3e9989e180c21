//! The ways in which the trace can depart from the rules, to act out a mistake.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quirk {
    Landing(Landing, Order),
    TurnForgotten,
    TurnCostsAStep { after_reducing: bool },
    Distance(Distance),
    LeftRightSwapped,
    MovesBeforeCatch,
    CatchesWholeColumn,
    CatchNotRemoved,
    LastColumnSkipped,
}

/// What happens when a shark lands where another is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    LargestStays,
    FightsUnmoved,
    MovedTwice { overwrites_earlier: bool },
    LastWins,
    FirstWins,
    OnlySizeReplaced,
    WinnerGrows,
}

/// The order in which sharks take their turns, by where they began the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Rows,
    Columns,
    Input,
}

/// How a speed is cut down before the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distance {
    LapOfWidth,
    LapOfHeight,
    LapsSwapped,
    Precedence,
    HalfLap,
    LapTooLong,
}

pub(super) const fn in_any_order(landing: Landing) -> [Quirk; 3] {
    [
        Quirk::Landing(landing, Order::Rows),
        Quirk::Landing(landing, Order::Columns),
        Quirk::Landing(landing, Order::Input),
    ]
}
