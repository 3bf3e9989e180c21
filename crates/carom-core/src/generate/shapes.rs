//! The kinds of input that are made from a format.

use super::builder::Structure;
use crate::problem::Shape;
use crate::spec::{Constraint, Format};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Random,
    Least,
    Equal,
    Few,
    Sparse,
    Dense,
    Extremes,
    NearSample,
    /// The first count that cannot be at its limit along with the rest is so.
    Largest,
    /// The same for the last such count.
    Widest,
    MostCases,
    Highest,
    Sorted,
    Reversed,
    Open,
    Winding {
        is_inverted: bool,
    },
    Chain,
    Star,
}

pub(crate) const SHAPES: &[Shape<Style>] = crate::shapes! {
    "random", Any, Style::Random,
        "Any sizes and values" "임의의 크기와 값";
    "least", Small, Style::Least,
        "The least sizes" "가장 작은 크기";
    "equal", Any, Style::Equal,
        "All values equal, as far as the rules allow" "조건이 허용하는 한 모두 같은 값";
    "few-values", Small, Style::Few,
        "Two or three values, over and over" "두세 가지 값의 반복";
    "sparse", Any, Style::Sparse,
        "Mostly the samples' commonest value" "대부분 예제에서 가장 흔한 값";
    "dense", Small, Style::Dense,
        "Seldom the samples' commonest value" "예제에서 가장 흔한 값이 드문 입력";
    "extremes", Any, Style::Extremes,
        "The least and the highest values" "최솟값과 최댓값";
    "near-sample", Small, Style::NearSample,
        "A sample, with a few changes" "예제를 조금 바꾼 입력";
    "highest", Any, Style::Highest,
        "The highest values" "가장 큰 값";
    "largest", Full, Style::Largest,
        "The largest sizes" "가장 큰 크기";
    "widest", Full, Style::Widest,
        "The last count at its limit, at the cost of the others"
        "다른 개수를 줄이고 마지막 개수를 최대로 한 입력";
    "most-cases", Full, Style::MostCases,
        "As many cases as are allowed" "가장 많은 테스트 케이스";
    "sorted", Full, Style::Sorted,
        "Values that rise" "오름차순의 값";
    "reversed", Full, Style::Reversed,
        "Values that fall" "내림차순의 값";
    "open", Full, Style::Open,
        "Only the samples' commonest value, as on an open grid"
        "빈 격자처럼 예제에서 가장 흔한 값만 있는 입력";
    "winding", Full, Style::Winding { is_inverted: false },
        "One path that winds through the whole grid" "격자 전체를 구불구불 지나는 길 하나";
    "winding-inverted", Full, Style::Winding { is_inverted: true },
        "The same, with the path's value and the walls' swapped"
        "같은 모양에서 길과 벽의 값을 바꾼 격자";
    "chain", Any, Style::Chain,
        "A tree that is a path, or brackets that nest" "일자 트리, 또는 깊게 중첩된 괄호";
    "star", Any, Style::Star,
        "A tree with one centre, or brackets in pairs" "별 모양 트리, 또는 나란한 괄호 쌍";
};

impl Style {
    /// Whether it would make anything that another style does not.
    pub(crate) fn suits(self, format: &Format) -> bool {
        let fields = &format.fields;
        match self {
            Self::Widest => cramped_counts(format).len() > 1,
            Self::MostCases => (0..fields.len()).any(|it| format.counts_cases(it)),
            Self::Sorted | Self::Reversed => {
                fields.iter().any(|it| it.axes.len() > it.case_depth())
            }
            Self::Open | Self::Winding { .. } => fields.iter().any(|it| it.is_grid()),
            Self::Chain | Self::Star => format.rules.iter().any(|rule| {
                matches!(
                    rule.constraint,
                    Constraint::Graph(_) | Constraint::Parents | Constraint::Balanced
                )
            }),
            _ => true,
        }
    }

    /// Whether it is of use where the limits are only guessed.
    pub(crate) fn needs_no_limits(self) -> bool {
        use Style::{Dense, Equal, Extremes, Few, Least, NearSample, Random, Sparse};
        matches!(
            self,
            Random | Least | Equal | Few | Sparse | Dense | Extremes | NearSample
        )
    }

    pub(super) fn structure(self) -> Structure {
        match self {
            Self::Chain => Structure::Chain,
            Self::Star => Structure::Star,
            _ => Structure::Random,
        }
    }

    /// The count that is to be as high as it can, whatever that leaves for the others.
    pub(super) fn favoured_count(self, format: &Format) -> Option<usize> {
        match self {
            Self::Largest => cramped_counts(format).first().copied(),
            Self::Widest => cramped_counts(format).last().copied(),
            Self::MostCases => (0..format.fields.len()).find(|&it| format.counts_cases(it)),
            _ => None,
        }
    }
}

/// The counts that stay below their limits when the room is shared evenly.
fn cramped_counts(format: &Format) -> Vec<usize> {
    let highest = format.highest();
    let caps = format.caps(format.highest_count(), None);
    let is_cramped =
        |&it: &usize| format.counts(it) && !format.counts_cases(it) && caps[it] < highest[it];
    (0..caps.len()).filter(is_cramped).collect()
}
