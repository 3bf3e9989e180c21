//! The ways in which the trace can depart from the rules, to act out a mistake.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quirk {
    IdsPassThrough,
    OddGapsMiss,
    LastNotKth,
    TieLeftFirst,
    TieRightFirst,
    TieIgnoresSign,
    TieLargerFirst,
    RodOneTooLong,
}
