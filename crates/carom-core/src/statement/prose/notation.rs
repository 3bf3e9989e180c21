//! One spelling for formulas and numbers, from TeX, Unicode and Korean numerals.

use regex_lite::{Captures, Regex};
use unicode_normalization::UnicodeNormalization;

use crate::regex::regex;

/// TeX's commands, and what each becomes. Any other loses its backslash.
const COMMANDS: [(&str, &str); 11] = [
    ("le leq leqq leqslant", "≤"),
    ("ge geq geqq geqslant", "≥"),
    ("lt", "<"),
    ("gt", ">"),
    ("ne neq", "≠"),
    ("times cdot ast", "*"),
    ("dots ldots cdots vdots dotsc", "..."),
    ("sim", "~"),
    ("vert lvert rvert mid", "|"),
    ("quad qquad", " "),
    (
        "left right displaystyle textstyle text textrm texttt textbf textit mathrm mathbf mathit \
         mathtt operatorname rm bf it limits lfloor rfloor",
        "",
    ),
];

const SIGNS: [(&[&str], &str); 8] = [
    (&["<=", "=<", "≦", "⩽"], "≤"),
    (&[">=", "≧", "⩾"], "≥"),
    (&["!="], "≠"),
    (&["=="], "="),
    (&["×", "⋅", "·", "∙", "✕", "∗"], "*"),
    (&["−", "–", "‐"], "-"),
    (&["⋯", "⋮", "***"], "..."),
    (&["∣"], "|"),
];

const KOREAN_DIGITS: [(char, u32); 6] = [
    ('십', 1),
    ('백', 2),
    ('천', 3),
    ('만', 4),
    ('억', 8),
    ('조', 12),
];

pub(in crate::statement) fn plain_notation(text: &str) -> String {
    let mut text = without_tex(&flat_unicode(text));
    for (spellings, sign) in SIGNS {
        for spelling in spellings {
            text = text.replace(spelling, sign);
        }
    }
    text = regex!(r"([,(≤<] ?)- (\d)")
        .replace_all(&text, "$1-$2")
        .into_owned();
    text = regex!(r"\|(\w+), ?(\w+)\|")
        .replace_all(&text, "|$1|, |$2|")
        .into_owned();
    text = regex!(r"(\S)[ \t]+").replace_all(&text, "$1 ").into_owned();
    text = regex!(r"\] \[(\w)\]")
        .replace_all(&text, "][$1]")
        .into_owned();
    text = regex!(r"(길이) ?\( ?= ?(\w+)\)")
        .replace_all(&text, "$1 = $2")
        .into_owned();
    // "n (= 세로 길이)" only says what n is.
    text = regex!(r" ?\(= ?[가-힣][^()]*\)")
        .replace_all(&text, "")
        .into_owned();
    text = regex!(r"\b(min|max) ?\{([^{}]*)\}")
        .replace_all(&text, "$1($2)")
        .into_owned();
    let ungrouped = |found: &Captures| found[0].replace([',', ' '], "");
    text = replace(
        &text,
        regex!(r"\b[1-9]\d{0,2}(,\d{3})+\b|\b[1-9]\d{0,2}( \d{3})*( 000)+\b"),
        ungrouped,
    );
    text = replace(&text, regex!(r"[≤<] ?[1-9]\d{0,2}( \d{3})+\b"), |it| {
        let (sign, number) =
            it[0].split_at(it[0].find(|it: char| it.is_ascii_digit()).unwrap_or(0));
        sign.to_owned() + &number.replace(' ', "")
    });
    text = replace(&text, regex!(r"(\d)\*\*(\w)"), |it| {
        format!("{}^{}", &it[1], &it[2])
    });
    text = replace(&text, regex!(r"\b([A-Z]|\d+) ?[xX] ?([A-Z]|\d+)\b"), |it| {
        format!("{}*{}", &it[1], &it[2])
    });
    // In lower case, x is a name too, so only the usual names of sides are multiplied.
    text = regex!(r"\b([nmhw]) x ([nmhw]\b|\()")
        .replace_all(&text, "$1*$2")
        .into_owned();
    text = regex!(r#""(\w+\*\w+)""#)
        .replace_all(&text, "$1")
        .into_owned();
    text = replace(&text, regex!(r"\b(\d+\.\d+) ?\* ?10\^(\d+)"), |it| {
        format!("{}e{}", &it[1], &it[2])
    });
    text = regex!("(적어도|최소한?) (?:하나|한)")
        .replace_all(&text, "$1 1")
        .into_owned();
    text = regex!("(?:하나|한 ?([개명])) 이상")
        .replace_all(&text, "1$1 이상")
        .into_owned();
    korean_numerals(&text)
}

pub(super) fn replace(
    text: &str,
    pattern: &Regex,
    with: impl FnMut(&Captures) -> String,
) -> String {
    pattern.replace_all(text, with).into_owned()
}

/// NFKC would put an exponent or a subscript on the line, so each is marked first.
fn flat_unicode(text: &str) -> String {
    let marked = replace(text, regex!("[⁰¹²³⁴-⁹⁻ⁿ]+"), |it| {
        format!("^{{{}}}", &it[0])
    });
    let marked = replace(&marked, regex!("[₀-₉ᵢⱼₙ]+"), |it| {
        format!("_{{{}}}", &it[0])
    });
    marked
        .nfkc()
        .filter(|it| !('\u{2061}'..='\u{2064}').contains(it))
        .collect()
}

fn without_tex(text: &str) -> String {
    let text = regex!(r"(\d)(?:\\[,;! ]|\{,\})\s*(\d)").replace_all(text, "$1$2");
    let text = regex!(r"\\[,;: !()]").replace_all(&text, " ");
    let text = regex!(r"\\[dt]?frac ?\{([^{}]*)\} ?\{([^{}]*)\}").replace_all(&text, "($1)/($2)");
    let text = regex!(r"\{([^{}]*?) ?\\over ?([^{}]*)\}").replace_all(&text, "($1)/($2)");
    let text = regex!(r"\\sum(?:\\limits)?(?:_\{[^{}]*\}|_\w)?(?:\^\{[^{}]*\}|\^\w)?")
        .replace_all(&text, "∑");
    let text = replace(&text, regex!(r"\\([A-Za-z]+)"), |found| {
        let is_it = |(names, _): &&(&str, _)| names.split_whitespace().any(|it| it == &found[1]);
        COMMANDS
            .iter()
            .find(is_it)
            .map_or(&found[1], |it| it.1)
            .to_owned()
    });
    let text = regex!(r"\^ ?\{\s*(\w+)\s*\}").replace_all(&text, "^$1");
    let text = regex!(r"\^ ?\{([^{}]*)\}").replace_all(&text, "^($1)");
    let text = regex!(r"_\{\s*(\w+)\s*\}").replace_all(&text, "_$1");
    let text = regex!(r"_\{([^{}]*)\}").replace_all(&text, "[$1]");
    let text = regex!(r"\{([\w ]+)\}").replace_all(&text, "$1");
    // Two formulas with nothing between them are two words.
    let text = regex!(r"(\w)\$\$(\w)").replace_all(&text, "$1 $2");
    regex!(r"'\$'|\$")
        .replace_all(
            &text,
            |it: &Captures| if it[0].len() > 1 { "'$'" } else { "" },
        )
        .into_owned()
}

/// `70만` and `십억`. What follows tells the numeral 만 from the particle.
fn korean_numerals(text: &str) -> String {
    let numeral = regex!(
        r"(?:\b(\d+) ?([십백천]?[만억조]|천)|(^|[ (≤<])([십백천][만억]|일?억))",
        r"( ?(?:개|명|자|이하|이상|미만|보다|을|를|까지|이다|입니다|[),.]|$))",
    );
    replace(text, numeral, |found| {
        let group = |index| found.get(index).map_or("", |it| it.as_str());
        let units = group(2).chars().chain(group(4).chars());
        let zeros = units.filter_map(|unit| KOREAN_DIGITS.iter().find(|it| it.0 == unit));
        let zeros = "0".repeat(zeros.map(|it| it.1 as usize).sum());
        let digits = found.get(1).map_or("1", |it| it.as_str());
        format!("{}{digits}{zeros}{}", group(3), group(5))
    })
}

#[test]
fn every_spelling_of_a_bound_is_the_same() {
    for (written, plain) in [
        (r"$1 \le N \leq 200\,000$", "1 ≤ N ≤ 200000"),
        ("1 ≦ 𝑎ᵢ <= 2⋅10⁵", "1 ≤ a_i ≤ 2*10^5"),
        (r"A_{i,j} \lt 10^{18}", "A[i,j] < 10^18"),
        ("−1 000 000 ≤ x ≤ 1,000", "-1000000 ≤ x ≤ 1000"),
        (
            "70만 이하, 십억보다, 0과 1만 주어진다",
            "700000 이하, 1000000000보다, 0과 1만 주어진다",
        ),
        (r"\frac{N(N-1)}{2}", "(N(N-1))/(2)"),
    ] {
        assert_eq!(plain_notation(written), plain);
    }
}
