//! The ways in which the trace can depart from the rules, to act out a mistake.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quirk {
    ChildrenMoveAtSplit,
    LoneBallSplits,
    NoWrap,
    NegativeMirrored { after_reducing: bool },
    ParityBySum,
    AllOddMissed,
    ParitySwapped,
    SpeedReducedEarly,
    SpeedOverFive,
    MassFlooredEach,
    ZeroMassKept,
    OnePerCellSummed,
    OneCommandShort,
}
