//! The folder that a run starts in. It is emptied and laid out afresh for every test.

use std::path::{Component, Path, PathBuf};
use std::{fs, io};

/// What the folder holds. Each place is a relative path that [`is_placeable`].
#[derive(Default)]
pub(super) struct Layout {
    /// Each place, and the file to copy there.
    pub copies: Vec<(PathBuf, PathBuf)>,
    /// The places that get the test.
    pub inputs: Vec<PathBuf>,
}

/// Whether a path stays in the temporary folder: it is relative, and goes up only at its start.
pub(super) fn is_placeable(path: &Path) -> bool {
    let mut down = path
        .components()
        .skip_while(|part| matches!(part, Component::CurDir | Component::ParentDir));
    down.all(|part| matches!(part, Component::Normal(_)))
}

impl Layout {
    pub(super) fn has(&self, place: &Path) -> bool {
        self.copies.iter().any(|(taken, _)| taken == place)
    }

    /// Adds every file below `folder`, in place of any that had its place.
    pub(super) fn add_folder(&mut self, folder: &Path, place: &Path) -> io::Result<()> {
        self.copies
            .retain(|(taken, _)| taken.parent() != Some(place));
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let place = place.join(entry.file_name());
            if entry.file_type()?.is_dir() {
                self.add_folder(&entry.path(), &place)?;
            } else if entry.path().is_file() {
                self.copies.push((place, entry.path()));
            }
        }
        Ok(())
    }

    /// How many folders a run needs above its own, for places such as `../input.txt`.
    pub(super) fn depth(&self) -> usize {
        let places = self
            .copies
            .iter()
            .map(|(place, _)| place)
            .chain(&self.inputs);
        let ups = |place: &PathBuf| {
            place
                .components()
                .filter(|&part| part == Component::ParentDir)
                .count()
        };
        places.map(ups).max().unwrap_or(0)
    }

    /// Fills the empty folder `base`, and returns the folder to start in. No test goes to
    /// `without`.
    pub(super) fn lay_out(
        &self,
        base: &Path,
        input: &str,
        without: Option<&Path>,
    ) -> io::Result<PathBuf> {
        let home = base.join("work/".repeat(self.depth()));
        fs::create_dir_all(&home)?;
        let room_for = |place: &Path| {
            let path = home.join(place);
            fs::create_dir_all(path.parent().unwrap_or(&home)).map(|()| path)
        };
        for (place, original) in &self.copies {
            fs::copy(original, room_for(place)?)?;
        }
        for place in self
            .inputs
            .iter()
            .filter(|&place| Some(&**place) != without)
        {
            let served = room_for(place).and_then(|path| fs::write(path, input));
            // A string in a source need not be a name that a file can have.
            if served
                .as_ref()
                .is_err_and(|error| error.kind() == io::ErrorKind::StorageFull)
            {
                served?;
            }
        }
        Ok(home)
    }
}

/// Removes all that is in `folder`, and returns the length of the longest file that was directly in
/// it.
///
/// The folder itself stays, because a warm server lives in it.
pub(super) fn empty(folder: &Path) -> io::Result<u64> {
    let mut longest = 0;
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            fs::remove_dir_all(entry.path())?;
        } else {
            longest = longest.max(entry.metadata()?.len());
            fs::remove_file(entry.path())?;
        }
    }
    Ok(longest)
}

#[test]
fn only_paths_that_stay_below_their_leading_ups_are_placeable() {
    for path in ["a", "./a/b", "../../a", "."] {
        assert!(is_placeable(Path::new(path)), "{path}");
    }
    for path in ["/a", "a/../../b"] {
        assert!(!is_placeable(Path::new(path)), "{path}");
    }
}
