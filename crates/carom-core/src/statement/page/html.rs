//! Turns HTML into Markdown. A saved README mixes the two, so text outside tags is kept as it is.

use std::borrow::Cow;

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use crate::regex::regex;

/// Elements that hold no part of the statement, or only a second copy of a formula.
const HIDDEN_TAGS: &str = "script style head nav footer button select textarea svg mjx-math \
                           mjx-assistive-mml math";
const HIDDEN_CLASSES: &str = "katex-html MathJax_Preview MathJax_SVG MathJax_CHTML lang-ja btn-copy \
                              input-output-copier";
const VOID_TAGS: &str = "area base br col embed hr img input link meta source track wbr";
/// Within these, a line break is only a space.
const FLOWING_TAGS: &str = "html body p li td th dd dt h1 h2 h3 h4 h5 h6";
const BLOCK_TAGS: &str = "p div section ul ol li table tr dl dt dd blockquote h1 h2 h3 h4 h5 h6";
/// Deeper elements are read as if they were not there, which keeps the work linear.
const DEEPEST: usize = 200;

pub(in crate::statement) fn without_html(text: &str) -> Cow<'_, str> {
    if !regex!(r"(?i)</(p|li|div|h\d|td|sup|pre)>").is_match(text) {
        return Cow::Borrowed(text);
    }
    let is_a_document = regex!(r"(?i)<(html|body)[ >]").is_match(text);
    let html = match is_a_document {
        true => Cow::Borrowed(text),
        false => Cow::Owned(with_stray_brackets_escaped(text)),
    };
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut writer = Writer::default();
    for token in Tokenizer::new_with_emitter(&*html, emitter).flatten() {
        match token {
            Token::StartTag(tag) => writer.start(&tag),
            Token::EndTag(tag) => writer.end(&String::from_utf8_lossy(&tag.name)),
            Token::String(text) => writer.write(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    Cow::Owned(writer.text)
}

/// Tools that save a README leave `1<N<10` unescaped, and a fence holds no tags at all.
fn with_stray_brackets_escaped(text: &str) -> String {
    let tag_or_bracket = regex!(
        r#"(?s)```.*?```|<!--|</?[a-z][a-z0-9-]*(\s+[\w:-]+=("[^"<]*"|'[^'<]*'|[^\s<>]+))*\s*/?>|<"#
    );
    let escape = |found: &regex_lite::Captures| match &found[0] {
        fence if fence.starts_with('`') => fence.replace('&', "&amp;").replace('<', "&lt;"),
        "<" => "&lt;".to_owned(),
        tag => tag.to_owned(),
    };
    tag_or_bracket.replace_all(text, escape).into_owned()
}

fn is_among(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|it| it == word)
}

#[derive(Clone, Default)]
struct Element {
    name: String,
    is_hidden: bool,
    is_flowing: bool,
    is_preformatted: bool,
    /// How many lists it is in.
    lists: usize,
    /// What to write when it ends.
    closing: &'static str,
}

#[derive(Default)]
struct Writer {
    text: String,
    open: Vec<Element>,
}

impl Writer {
    fn start(&mut self, tag: &StartTag<()>) {
        let name = String::from_utf8_lossy(&tag.name).into_owned();
        let attribute = |name: &str| {
            let value = tag.attributes.get(name.as_bytes());
            value.map_or_else(String::new, |it| String::from_utf8_lossy(it).into_owned())
        };
        let parent = self.open.last().cloned().unwrap_or_default();
        if name == "br" && !parent.is_hidden {
            self.text.push('\n');
        }
        if is_among(VOID_TAGS, &name) || tag.self_closing || self.open.len() == DEEPEST {
            return;
        }
        let classes = attribute("class");
        let has_class = |list| classes.split(' ').any(|class| is_among(list, class));
        // MathJax and KaTeX keep a formula's source beside what they draw.
        let is_formula = attribute("type").starts_with("math/tex") || name == "annotation";
        let is_drawing = name == "span" && has_class("MathJax");
        let is_hidden = parent.is_hidden
            || is_among(HIDDEN_TAGS, &name)
            || has_class(HIDDEN_CLASSES)
            || is_drawing;
        let is_translation = || self.open.iter().any(|it| it.is_hidden && it.name == "span");
        let is_hidden = is_hidden && (!is_formula || is_translation());
        let (opening, closing) = match &*name {
            _ if is_hidden => (String::new(), ""),
            _ if is_formula => ("$".to_owned(), "$"),
            _ => marks(&name, &parent),
        };
        if !is_hidden && is_among(BLOCK_TAGS, &name) && !self.is_in_a_new_item() {
            self.end_line();
        }
        self.text += &opening;
        self.open.push(Element {
            is_hidden,
            is_flowing: parent.is_flowing || is_among(FLOWING_TAGS, &name),
            is_preformatted: parent.is_preformatted || name == "pre",
            lists: parent.lists + usize::from(name == "ul" || name == "ol"),
            closing,
            name,
        });
    }

    fn end(&mut self, name: &str) {
        let Some(depth) = self.open.iter().rposition(|it| it.name == name) else {
            return;
        };
        for element in self.open.split_off(depth).iter().rev() {
            if !element.is_hidden && (is_among(BLOCK_TAGS, &element.name) || element.name == "pre")
            {
                self.end_line();
            }
            self.text += element.closing;
        }
    }

    fn write(&mut self, text: &str) {
        let element = self.open.last().cloned().unwrap_or_default();
        let is_between_cells = is_among("table thead tbody tr", &element.name);
        if element.is_hidden || is_between_cells {
            return;
        }
        if element.is_preformatted {
            // HTML drops a line break right after `<pre>`.
            let is_first = self.text.ends_with("```\n");
            self.text += text.strip_prefix('\n').filter(|_| is_first).unwrap_or(text);
        } else if element.name == "code" {
            self.text += text;
        } else if element.is_flowing {
            let flowing = regex!(r"\s*\n\s*").replace_all(text, " ");
            let is_at_a_start = self.text.ends_with(['\n', '\t']);
            self.text += if is_at_a_start {
                flowing.trim_start()
            } else {
                &flowing
            };
        } else {
            self.text += text;
        }
    }

    fn is_in_a_new_item(&self) -> bool {
        self.text.trim_end_matches(' ').ends_with("\n-") || self.text.ends_with(" - ")
    }

    fn end_line(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with('\n') {
            self.text.push('\n');
        }
    }
}

/// What Markdown puts before and after an element.
fn marks(name: &str, parent: &Element) -> (String, &'static str) {
    let (opening, closing) = match name {
        "li" => return ("  ".repeat(parent.lists.saturating_sub(1)) + "- ", ""),
        "pre" => ("\n```\n", "```\n"),
        "sup" => ("^{", "}"),
        "sub" => ("_{", "}"),
        "td" | "th" => ("", "\t"),
        "code" if !parent.is_preformatted => ("`", "`"),
        "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => ("# ", ""),
        _ => ("", ""),
    };
    (opening.to_owned(), closing)
}
