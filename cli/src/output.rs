//! The one way in which the command writes a file.

use std::fmt::Display;
use std::fs::{self, File, Metadata, Permissions};
use std::io::{self, ErrorKind, Write};
use std::os::fd::AsFd;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{self, Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use rustix::fs::{Access, access};
use tempfile::NamedTempFile;

/// How long a FIFO may go without a reader once there is something to write.
const READER_WAIT: Duration = Duration::from_secs(10);

/// A place to write to. Two are equal if they are one place, however each was named.
pub struct Output {
    name: PathBuf,
    place: Place,
}

#[derive(PartialEq)]
enum Place {
    Stdout,
    /// A FIFO, a device or standard error, by its [`identity`]. It is written to, never replaced.
    Stream((u64, u64)),
    /// A regular file, which need not exist yet, by a path with no links in it.
    File(PathBuf),
}

impl Output {
    /// Fails now if `path` could not be written later, and changes nothing. `-` is standard output.
    pub fn new(path: &Path) -> Result<Self> {
        let place = Place::find(path).with_context(|| cannot_write(path))?;
        Ok(Self { name: path.into(), place })
    }

    pub fn is_stdout(&self) -> bool {
        self.place == Place::Stdout
    }

    /// Whether a write would replace the file at `path`, however each was named.
    pub fn would_replace(&self, path: &Path) -> bool {
        let find = |path: &Path| fs::metadata(path).ok().map(|file| identity(&file));
        matches!(&self.place, Place::File(own) if find(own).is_some() && find(own) == find(path))
    }

    /// Writes `bytes` as the whole content. A regular file is replaced whole or not at all.
    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        match &self.place {
            Place::Stdout => print(io::stdout(), bytes),
            Place::Stream(_) => open_stream(&self.name).and_then(|mut stream| {
                // As a message: a closed pipe here is a lost file, and must not pass for success.
                stream.write_all(bytes).map_err(|error| anyhow!("{error}"))
            }),
            Place::File(path) => replace(path, bytes),
        }
        .with_context(|| cannot_write(&self.name))
    }
}

impl PartialEq for Output {
    fn eq(&self, other: &Self) -> bool {
        self.place == other.place
    }
}

impl Place {
    fn find(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::Stdout);
        }
        ensure!(!path.as_os_str().as_encoded_bytes().ends_with(b"/"), "it names a directory");
        match fs::metadata(path) {
            Ok(found) if is_open_as(&found, io::stdout()) => return Ok(Self::Stdout),
            Ok(found) => {
                ensure!(!found.is_dir(), "it is a directory");
                access(path, Access::WRITE_OK)?;
                if !found.is_file() || is_open_as(&found, io::stderr()) {
                    return Ok(Self::Stream(identity(&found)));
                }
            }
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => bail!(error),
        }
        let path = resolve(path)?;
        access(directory(&path), Access::WRITE_OK)?;
        Ok(Self::File(path))
    }
}

fn identity(file: &Metadata) -> (u64, u64) {
    (file.dev(), file.ino())
}

fn is_open_as(file: &Metadata, stream: impl AsFd) -> bool {
    let open = stream.as_fd().try_clone_to_owned().and_then(|copy| File::from(copy).metadata());
    open.is_ok_and(|open| identity(&open) == identity(file))
}

/// As [`fs::canonicalize`], but the file at the end of the links need not exist.
fn resolve(path: &Path) -> Result<PathBuf> {
    let mut path = path::absolute(path)?;
    while let Ok(target) = path.read_link() {
        path = directory(&path).join(target);
    }
    Ok(directory(&path).canonicalize()?.join(path.file_name().context("it names a directory")?))
}

fn directory(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    // The umask narrows these permissions, as it does for any new file.
    let mut draft: NamedTempFile = tempfile::Builder::new()
        .permissions(Permissions::from_mode(0o666))
        .tempfile_in(directory(path))?;
    if let Ok(earlier) = fs::metadata(path) {
        draft.as_file().set_permissions(earlier.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path).map_err(|failure| failure.error)?;
    Ok(())
}

/// Opening a FIFO blocks until it has a reader, so another thread does it.
fn open_stream(path: &Path) -> Result<File> {
    let (sender, receiver) = mpsc::channel();
    let path = path.to_owned();
    thread::spawn(move || sender.send(File::options().append(true).open(path)));
    Ok(receiver.recv_timeout(READER_WAIT).ok().context("nothing is reading from it")??)
}

/// Writes to a standard stream. A reader that has had enough, such as `head`, is no failure.
pub fn print(mut stream: impl Write, bytes: &[u8]) -> Result<()> {
    match stream.write_all(bytes).and_then(|()| stream.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Writes a line to standard error. If that fails, the exit status is all that is left to tell.
pub fn complain(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// One error that names each of the failures, so that none hides another.
pub fn all_of(results: impl IntoIterator<Item = Result<()>>) -> Result<()> {
    let errors = results.into_iter().filter_map(Result::err);
    errors.reduce(|first, next| anyhow!("{first:#}; {next:#}")).map_or(Ok(()), Err)
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
