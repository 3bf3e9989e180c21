//! Hands this problem's parts to the tools.

use super::input::Fishing;
use super::messages as say;
use crate::toolkit::{About, Toolkit};

impl Toolkit for Fishing {
    const ABOUT: &'static About = &About {
        name: "fishing",
        number: 17143,
        korean_title: "낚시왕",
        title: say::title,
        rules: say::rules,
        idea: say::idea,
        seconds: 1,
        megabytes: 512,
    };
}
