//! Hands this problem's parts to the tools.

use super::input::Fireballs;
use super::messages as say;
use crate::toolkit::{About, Toolkit};

impl Toolkit for Fireballs {
    const ABOUT: &'static About = &About {
        name: "fireballs",
        number: 20056,
        korean_title: "마법사 상어와 파이어볼",
        title: say::title,
        rules: say::rules,
        idea: say::idea,
        seconds: 1,
        megabytes: 512,
    };
}
