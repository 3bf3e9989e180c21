//! Bytes as they were saved, to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, UTF_8};

/// The text, and the name of its encoding unless that is UTF-8. A byte order mark is dropped.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, Option<&'static str>) {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    (
        encoding.decode_without_bom_handling(&bytes[mark..]).0,
        encoding_name(encoding),
    )
}

/// `None` for UTF-8.
pub fn encoding_name(encoding: &'static Encoding) -> Option<&'static str> {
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
    if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        // A few words are too few to tell by, and these problems are Korean.
        detector.guess(Some(b"kr"), Utf8Detection::Deny)
    }
}

pub fn is_binary(text: &str) -> bool {
    let controls = text
        .chars()
        .filter(|character| character.is_control() && !character.is_whitespace())
        .count();
    text.contains('\0') || controls > 8 + text.len() / 50
}
