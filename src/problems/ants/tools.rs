//! Hands this problem's parts to the tools.

use super::input::Ants;
use super::messages as say;
use crate::toolkit::{About, Toolkit};

impl Toolkit for Ants {
    const ABOUT: &'static About = &About {
        name: "ants",
        number: 3163,
        korean_title: "떨어지는 개미",
        title: say::title,
        rules: say::rules,
        idea: say::idea,
        seconds: 1,
        megabytes: 256,
    };
}
