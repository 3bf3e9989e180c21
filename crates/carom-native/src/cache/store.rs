//! Files in the user's cache folder, each named for its key and checked against its own hash.
//!
//! An entry appears whole or not at all, so two caroms can share the folder. One that is damaged, or
//! cannot be read or written, is as good as missing.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use blake3::{Hash, OUT_LEN};
use tempfile::NamedTempFile;

/// Past this, the entries that were used longest ago are removed.
const MOST_BYTES: u64 = 512 << 20;

pub(super) struct Store(pub PathBuf);

impl Store {
    /// `None` if the cache is turned off, or nothing can be written there.
    pub(super) fn open() -> Option<Self> {
        let base = match std::env::var_os("CAROM_CACHE") {
            Some(folder) => std::path::absolute(folder).ok()?,
            None => dirs::cache_dir()?.join("carom"),
        };
        // The folder may be the user's own, and only this one in it is ever swept.
        let folder = base.join("builds-1");
        fs::create_dir_all(&folder).ok()?;
        NamedTempFile::new_in(&folder).ok()?;
        Some(Self(folder))
    }

    pub(super) fn path(&self, key: Hash) -> PathBuf {
        self.0.join(&key.to_hex()[..32])
    }

    pub(super) fn read(&self, key: Hash) -> Option<Vec<u8>> {
        let path = self.path(key);
        let mut bytes = fs::read(&path).ok()?;
        let sum = bytes.split_off(bytes.len().checked_sub(OUT_LEN)?);
        touch(&path);
        (blake3::keyed_hash(key.as_bytes(), &bytes) == sum[..]).then_some(bytes)
    }

    /// For an entry that is too large to be worth holding in memory.
    pub(super) fn is_whole(&self, key: Hash) -> bool {
        let check = || {
            let mut file = File::open(self.path(key)).ok()?;
            let length = file.metadata().ok()?.len().checked_sub(OUT_LEN as u64)?;
            let own = blake3::Hasher::new_keyed(key.as_bytes())
                .update_reader((&mut file).take(length))
                .ok()?
                .finalize();
            let mut sum = [0; OUT_LEN];
            file.read_exact(&mut sum).ok()?;
            Some(own == sum)
        };
        touch(&self.path(key));
        check() == Some(true)
    }

    pub(super) fn write(&self, key: Hash, bytes: &[u8]) -> io::Result<()> {
        self.sweep(MOST_BYTES.saturating_sub(bytes.len() as u64))?;
        let mut file = NamedTempFile::new_in(&self.0)?;
        file.write_all(bytes)?;
        file.write_all(blake3::keyed_hash(key.as_bytes(), bytes).as_bytes())?;
        file.persist(self.path(key))?;
        Ok(())
    }

    fn sweep(&self, mut room: u64) -> io::Result<()> {
        let described = |entry: fs::DirEntry| {
            let about = entry.metadata().ok()?;
            Some((about.modified().ok()?, about.len(), entry.path()))
        };
        let mut entries: Vec<_> = fs::read_dir(&self.0)?
            .flatten()
            .filter_map(described)
            .collect();
        entries.sort();
        for (_, length, path) in entries.into_iter().rev() {
            match room.checked_sub(length) {
                Some(left) => room = left,
                None => drop(fs::remove_file(path)),
            }
        }
        Ok(())
    }
}

fn touch(path: &Path) {
    let _ = File::options()
        .append(true)
        .open(path)
        .and_then(|it| it.set_modified(SystemTime::now()));
}

#[test]
fn a_damaged_entry_is_missing_and_the_oldest_go_first() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store(folder.path().to_owned());
    let [old, new] = [b"old", b"new"].map(|it| blake3::hash(it));
    store.write(old, b"one").unwrap();
    store.write(new, b"two").unwrap();
    let file = File::options().append(true).open(store.path(old)).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    store.sweep(40).unwrap();
    assert_eq!(
        (store.read(old), store.read(new)),
        (None, Some(b"two".into()))
    );

    let mut bytes = fs::read(store.path(new)).unwrap();
    bytes[0] ^= 1;
    fs::write(store.path(new), bytes).unwrap();
    assert_eq!(store.read(new), None);
}
