//! Bytes as they were saved, to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::note::Liberty;

/// The text, and the name of its encoding unless that is UTF-8. A byte order mark is dropped.
pub(crate) fn decode(bytes: &[u8]) -> (Cow<'_, str>, Option<&'static str>) {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    (
        encoding.decode_without_bom_handling(&bytes[mark..]).0,
        name(encoding),
    )
}

/// What to tell the user about a text that starts with these bytes, if they are a byte order mark.
pub(super) fn marked(start: &[u8]) -> Option<Liberty> {
    Encoding::for_bom(start)
        .map(|(encoding, _)| name(encoding).map_or(Liberty::ByteOrderMark, Liberty::Encoding))
}

fn name(encoding: &'static Encoding) -> Option<&'static str> {
    // The web's EUC-KR is the superset that Windows calls CP949.
    (encoding != UTF_8).then(|| {
        if encoding == EUC_KR {
            "CP949"
        } else {
            encoding.name()
        }
    })
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // In UTF-16 a digit has a 0 byte on one side. The digit 0 is left out: the other way round, it
    // is a wide space.
    let digits = |side: usize| {
        bytes
            .as_chunks::<2>()
            .0
            .iter()
            .filter(|unit| (b'1'..=b'9').contains(&unit[side]) && unit[1 - side] == 0)
            .count()
    };
    let little = digits(0);
    let big = digits(1);
    if little > big.max(bytes.len() / 200) {
        UTF_16LE
    } else if big > little.max(bytes.len() / 200) {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        // A few words are too few to tell by, and these problems are Korean.
        detector.guess(Some(b"kr"), Utf8Detection::Deny)
    }
}

pub(crate) fn is_binary(text: &str) -> bool {
    let controls = text
        .chars()
        .filter(|character| character.is_control() && !character.is_whitespace())
        .count();
    text.contains('\0') || controls > 8 + text.len() / 50
}
