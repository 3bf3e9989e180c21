//! Clean text to integers, and where the lines end among them.
//!
//! Clean text is decimal integers, each with an optional `-`, between ASCII spacing. A line ends at
//! LF, CR or CRLF.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod classes;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod line_ends;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
mod tokens;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod windows;

pub use tokens::{Tokens, is_line_end, is_spacing, lines};

use crate::engine::Backend;

impl Tokens {
    /// Replaces the contents with those of `text`, which is shorter than 2 GiB. Its last line needs
    /// no line end.
    pub fn read(&mut self, text: &[u8], backend: Backend) {
        self.clear();
        let finished = read_by_vectors(text, self, backend);
        // A vector kernel only learns that something is wrong or too long. This one finds the
        // place, and takes numbers of any length.
        if !finished {
            self.clear();
            self.stopped = !portable::read(text, self);
        }
        if !self.stopped && text.last().is_some_and(|&byte| !is_line_end(byte)) {
            self.line_ends.push(self.values.len() as u32);
        }
    }

    fn clear(&mut self) {
        self.values.clear();
        self.line_ends.clear();
        self.stopped = false;
    }
}

/// Returns whether the back end has a vector kernel, and all of `text` was clean, with no number of
/// 16 digits or more.
#[allow(unsafe_code)]
#[cfg_attr(target_arch = "wasm32", allow(unused_variables))]
fn read_by_vectors(text: &[u8], tokens: &mut Tokens, backend: Backend) -> bool {
    match backend {
        Backend::Portable => false,
        #[cfg(target_arch = "x86_64")]
        // SAFETY: a back end exists only where the processor has its features.
        Backend::Avx2(_) => unsafe { avx2::read(text, tokens) },
        #[cfg(target_arch = "x86_64")]
        // SAFETY: as above.
        Backend::Avx512(_) => unsafe { avx512::read(text, tokens) },
        #[cfg(target_arch = "aarch64")]
        Backend::Neon => neon::read(text, tokens),
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    type Outcome = (Vec<i64>, Vec<u32>, bool);

    fn naive(text: &[u8]) -> Outcome {
        let mut values = Vec::new();
        let mut line_ends = Vec::new();
        for line in lines(text) {
            for word in line
                .split(|&byte| is_spacing(byte))
                .filter(|word| !word.is_empty())
            {
                let word = String::from_utf8_lossy(word);
                match word.parse() {
                    Ok(value) if !word.starts_with('+') && value != i64::MIN => values.push(value),
                    _ => return (values, line_ends, true),
                }
            }
            line_ends.push(values.len() as u32);
        }
        (values, line_ends, false)
    }

    fn assert_all_agree(text: &[u8]) {
        for backend in Backend::available() {
            let mut tokens = Tokens::default();
            tokens.read(text, backend);
            assert_eq!(
                (tokens.values, tokens.line_ends, tokens.stopped),
                naive(text),
                "{backend:?} on {text:?}"
            );
        }
    }

    /// One long number is enough to hand a text to the portable kernel, so half have none.
    fn clean_text() -> impl Strategy<Value = Vec<u8>> {
        let short = "-?([0-9]{1,15}|[0-9]{1,3})[ \t\r\n\x0b\x0c]{1,3}";
        let long = "-?(0{0,4}[0-9]{1,18}|[0-9]{1,3})[ \t\r\n\x0b\x0c]{1,3}";
        prop_oneof![vec(short, 0..60), vec(long, 0..60)].prop_map(|words| words.concat().into())
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(1000))]

        #[test]
        fn back_ends_agree_on_clean_text_cut_anywhere(
            text in clean_text(),
            cut: prop::sample::Index,
        ) {
            assert_all_agree(&text);
            assert_all_agree(&text[..cut.index(text.len() + 1)]);
        }

        #[test]
        fn back_ends_agree_on_a_text_of_several_batches(text in clean_text()) {
            assert_all_agree(&text.repeat(7000 / (text.len() + 1)));
        }

        #[test]
        fn back_ends_agree_on_lines_of_two_with_an_odd_one_among_them(
            pairs in "(-?[0-9]{1,9} {1,2}-?[0-9]{1,9}\r?\n){1,9}",
            odd in "( ?[0-9]{1,2}){0,4} ?\n",
            before in 0..5000usize,
        ) {
            let before = pairs.repeat(before / pairs.len());
            let after = pairs.repeat(3000 / pairs.len());
            assert_all_agree([before, odd, after].concat().as_bytes());
        }

        #[test]
        fn back_ends_agree_on_text_with_a_stray_byte(
            mut text in clean_text(),
            at: prop::sample::Index,
            byte: u8,
        ) {
            for stray in [byte, b'-', b'9'] {
                let at = at.index(text.len() + 1);
                text.insert(at, stray);
                assert_all_agree(&text);
                text.remove(at);
            }
        }

        #[test]
        fn back_ends_agree_on_arbitrary_bytes(
            text in vec(prop_oneof![any::<u8>(), b'-'..=b':', 9..=13u8], 0..200),
        ) {
            assert_all_agree(&text);
        }
    }

    #[test]
    fn every_awkward_word_is_read_at_every_offset() {
        for word in [
            "-",
            "1-",
            "--1",
            "-7",
            "1\r\n2",
            "9223372036854775807",
            "9223372036854775808",
            "-123456789012345",
            "-1234567890123456",
        ] {
            // Round the ends of two runs of 64 bytes, and of two batches of them.
            for offset in (0..140).chain(2020..2060).chain(4070..4100) {
                assert_all_agree(format!("{}{word}", " ".repeat(offset)).as_bytes());
                assert_all_agree(format!("{}{word} 1 2 3 4\n", " ".repeat(offset)).as_bytes());
            }
        }
    }

    #[test]
    fn a_vector_kernel_gives_up_only_on_sixteen_digits() {
        for digits in 1..=16 {
            let text = format!("-{} 5\t\x0b\x0c\r\n", "7".repeat(digits)).repeat(999);
            for backend in Backend::available() {
                assert_eq!(
                    read_by_vectors(text.as_bytes(), &mut Tokens::default(), backend),
                    digits < 16 && backend != Backend::Portable,
                    "{backend:?} on {digits} digits"
                );
            }
        }
    }

    #[test]
    fn every_byte_is_taken_for_what_it_is() {
        for byte in 0..=u8::MAX {
            for offset in [0, 16, 32, 48] {
                let mut text = vec![b' '; offset];
                text.extend([b'1', byte, b'2', b' ', byte, b'3']);
                assert_all_agree(&text);
            }
        }
    }

    #[cfg(target_arch = "aarch64")]
    #[test]
    fn neon_is_the_back_end_on_arm() {
        assert_eq!(Backend::default(), Backend::Neon);
    }

    #[test]
    fn the_densest_texts_fit_their_lists() {
        for unit in ["\n", "1\n", "1 "] {
            assert_all_agree(unit.repeat(5000).as_bytes());
        }
    }
}
