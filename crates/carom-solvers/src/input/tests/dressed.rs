//! Random cases, in every form that the reader accepts.

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::read_and_settle;
use crate::ants::Ants;
use crate::fireballs::Fireballs;
use crate::input::{Readable, Table, Tables};
use crate::solver::Solver;
use crate::testing::seeded;

type Lines = Vec<Vec<String>>;

#[derive(Clone, Debug)]
struct Decoration {
    separator: &'static str,
    marker: &'static str,
    note: &'static str,
    frame: (&'static str, &'static str),
    line_end: &'static str,
    spelling: usize,
    encoding: usize,
    /// Numbers to a line, if re-wrapped.
    wrap: Option<usize>,
}

fn dress() -> impl Strategy<Value = Decoration> {
    let frames = [
        ("", ""),
        ("예제 입력 1\n", "예제 출력 1\n7\n"),
        ("```text\n", "```\n"),
        ("/* 반례\n", "*/\n"),
        ("\n\"\"\"\nin:\n", "\nout: 7\n\"\"\""),
        ("Example 3\n\n", "\n-> 7"),
    ];
    (
        select(&[" ", "\t", "  ", ",", ", ", ";", "\u{a0}", "\u{3000}"][..]),
        select(&["", "", "    ", "# ", "// ", "> ", " * ", "> # "][..]),
        select(&["", "", " ", " # 메모", " // shark 1", " (first)"][..]),
        select(frames.to_vec()),
        select(&["\n", "\r\n", "\r"][..]),
        (
            0..4usize,
            0..5usize,
            proptest::option::weighted(0.3, 6..40usize),
        ),
    )
        .prop_map(
            |(separator, marker, note, frame, line_end, (spelling, encoding, wrap))| Decoration {
                separator,
                marker,
                note,
                frame,
                line_end,
                spelling,
                encoding,
                wrap,
            },
        )
}

impl Decoration {
    fn put_on(&self, lines: &Lines) -> Vec<u8> {
        let spell = |word: &String| match self.spelling {
            1 if !word.starts_with('-') => format!("+{word}"),
            2 => format!("{word}.0"),
            3 if self.encoding != 4 => word.replace('-', "−"),
            _ => word.clone(),
        };
        let lines = self.wrap.map_or_else(
            || lines.clone(),
            |width| lines.concat().chunks(width).map(<[_]>::to_vec).collect(),
        );
        let separator = if self.encoding == 4 {
            self.separator.replace('\u{a0}', " ")
        } else {
            self.separator.into()
        };
        let row = |line: &Vec<String>| {
            format!(
                "{}{}{}\n",
                self.marker,
                line.iter().map(spell).collect::<Vec<_>>().join(&separator),
                self.note
            )
        };
        let text = format!(
            "{}{}{}",
            self.frame.0,
            lines.iter().map(row).collect::<String>(),
            self.frame.1
        )
        .replace('\n', self.line_end);
        match self.encoding {
            1 => format!("\u{feff}{text}").into_bytes(),
            2 => format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect(),
            3 => format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_be_bytes)
                .collect(),
            4 => encoding_rs::EUC_KR.encode(&text).0.into_owned(),
            _ => text.into_bytes(),
        }
    }
}

fn ants() -> impl Strategy<Value = Tables> {
    let case = btree_map(1..50i64, prop_oneof![-999..0i64, 1..999i64], 1..5).prop_map(|ants| {
        Table::new(
            Ants::FORMAT,
            &[0, 50, 1],
            ants.into_iter().map(<[i64; 2]>::from),
        )
    });
    vec(case, 1..3).prop_map(|cases| Tables { cases })
}

fn fireballs() -> impl Strategy<Value = Tables> {
    let balls = vec([1..=9i64, 1..=9, 1..=1000, 0..=9, 0..=7], 0..5);
    (balls, 0..5i64).prop_map(|(balls, commands)| {
        Table::new(Fireballs::FORMAT, &[9, 0, commands], balls).into()
    })
}

fn lines<P: Solver>(input: &Tables) -> Lines {
    input
        .text(P::FORMAT)
        .lines()
        .map(|line| line.split(' ').map(String::from).collect())
        .collect()
}

fn assert_reads_back<P: Solver>(input: &Tables, dress: &Decoration) {
    let bytes = dress.put_on(&lines::<P>(input));
    let reading = read_and_settle::<P>(&bytes)
        .unwrap_or_else(|error| panic!("{error} in {:?}", String::from_utf8_lossy(&bytes)));
    assert_eq!(
        reading
            .entries
            .iter()
            .map(|entry| &entry.input)
            .collect::<Vec<_>>(),
        [input]
    );
}

/// Stronger than a warning: with one number more or less, nothing is answered at all.
fn assert_slip_is_refused<P: Solver>(
    input: &Tables,
    dress: &Decoration,
    at: (Index, Index),
    added: Option<u8>,
) {
    let mut lines = lines::<P>(input);
    let line = at.0.get_mut(&mut lines);
    match added {
        Some(number) => line.insert(at.1.index(line.len() + 1), number.to_string()),
        None => drop(line.remove(at.1.index(line.len()))),
    }
    let bytes = dress.put_on(&lines);
    assert!(
        read_and_settle::<P>(&bytes).is_err(),
        "{:?} was accepted",
        String::from_utf8_lossy(&bytes)
    );
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_dressed_case_reads_back_the_same(
        ants in ants(),
        fireballs in fireballs(),
        dress in dress(),
    ) {
        assert_reads_back::<Ants>(&ants, &dress);
        assert_reads_back::<Fireballs>(&fireballs, &dress);
    }

    #[test]
    fn a_number_dropped_or_added_is_noticed(
        ants in ants(),
        fireballs in fireballs(),
        dress in dress(),
        at: (Index, Index),
        added in proptest::option::of(0..9u8),
    ) {
        assert_slip_is_refused::<Ants>(&ants, &dress, at, added);
        assert_slip_is_refused::<Fireballs>(&fireballs, &dress, at, added);
    }
}
