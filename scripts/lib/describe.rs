//! Writes the TypeScript that is generated from `src/wire/`. A file that is up to date is left alone.

use std::path::Path;
use std::{fs, io};

fn main() -> io::Result<()> {
    for (name, text) in leadshot::typescript_files() {
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(name);
        if !fs::read_to_string(&file).is_ok_and(|old| old == text) {
            fs::write(file, text)?;
        }
    }
    Ok(())
}
