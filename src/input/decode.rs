//! Bytes as they were saved, to text.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::note::Liberty;

/// The text, and the name of its encoding unless that is UTF-8. A byte order mark is dropped.
pub(crate) fn decode(bytes: &[u8]) -> (Cow<'_, str>, Option<&'static str>) {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    (encoding.decode_without_bom_handling(&bytes[mark..]).0, name(encoding))
}

/// What to tell the user about a text that starts with these bytes, if they are a byte order mark.
pub(super) fn marked(start: &[u8]) -> Option<Liberty> {
    Encoding::for_bom(start).map(|(encoding, _)| name(encoding).map_or(Liberty::ByteOrderMark, Liberty::Encoding))
}

fn name(encoding: &'static Encoding) -> Option<&'static str> {
    // The web's EUC-KR is the superset that Windows calls CP949.
    (encoding != UTF_8).then(|| if encoding == EUC_KR { "CP949" } else { encoding.name() })
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // Digits and spaces in UTF-16 leave every other byte 0.
    let zeros = |offset| bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    if odd > bytes.len() / 4 && odd > 2 * even {
        UTF_16LE
    } else if even > bytes.len() / 4 && even > 2 * odd {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else if EUC_KR.decode_without_bom_handling_and_without_replacement(bytes).is_some() {
        EUC_KR
    } else {
        WINDOWS_1252
    }
}

pub(crate) fn is_binary(text: &str) -> bool {
    let controls = text.chars().filter(|character| character.is_control() && !character.is_whitespace()).count();
    text.contains('\0') || controls > 8 + text.len() / 50
}
