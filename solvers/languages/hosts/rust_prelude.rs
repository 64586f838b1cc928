// Added to the end of a Rust solution that uses files, whose source is changed to call these functions.
#[allow(warnings)]
mod tiltproof {
    use std::path::{Path, PathBuf};

    /// The board for a file that is read, and a place in the working folder for a written one.
    pub fn file<P: AsRef<Path>>(name: P, writes: bool) -> PathBuf {
        let name = name.as_ref();
        let last = name.file_name().unwrap_or_default().to_string_lossy();
        let written = PathBuf::from(format!("output-{}", last));
        if name.starts_with("/dev") {
            name.to_path_buf()
        } else if writes || written.exists() {
            written
        } else {
            PathBuf::from("input.txt")
        }
    }

    /// Takes the place of include_str!.
    pub fn included() -> &'static str {
        Box::leak(::std::fs::read_to_string("input.txt").unwrap().into_boxed_str())
    }
}
