//! Reads the files that rustc leaves in a folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// The size of the program or library.
pub fn largest(folder: &Path) -> io::Result<u64> {
    let mut products = files(folder)?.into_iter().filter(|file| !is_dep_info(file));
    products.try_fold(0, |largest, file| Ok(file.metadata()?.len().max(largest)))
}

/// The variables that the crate reads at compile time, if rustc came as far as to list them.
pub fn variables_read(folder: &Path) -> io::Result<Option<Vec<String>>> {
    let Some(file) = files(folder)?.into_iter().find(|file| is_dep_info(file)) else {
        return Ok(None);
    };
    let name = |line: &str| line.strip_prefix("# env-dep:")?.split('=').next().map(String::from);
    Ok(Some(fs::read_to_string(file)?.lines().filter_map(name).collect()))
}

fn files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

/// Whether this is rustc's list of the files and variables that a crate read.
fn is_dep_info(file: &Path) -> bool {
    file.extension().is_some_and(|ending| ending == "d")
}
