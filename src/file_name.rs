//! Finds the file that a typed name means, where the disk lists it in another way.
//!
//! Raspberry Pi's kernels list the card's FAT partition in ASCII, so `Löwe.jpg` is `L?we.jpg` there,
//! and opens under that name alone. A Mac may also store an accent apart from its letter.

use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use unicode_normalization::UnicodeNormalization;

use crate::text_file::quote;

/// A path that matches nothing comes back as it is, so that opening it gives the usual error.
pub fn find(typed: &Path) -> io::Result<PathBuf> {
    let mut found = PathBuf::new();
    for part in typed.components() {
        let name = match part {
            Component::Normal(name) if !name.is_ascii() && !found.join(name).exists() => name,
            _ => {
                found.push(part);
                continue;
            }
        };
        let name = name.to_string_lossy();
        let entries = fs::read_dir(Path::new(".").join(&found)).into_iter().flatten().flatten();
        let mut matches = entries
            .map(|entry| entry.file_name())
            .filter(|listed| is_listed_as(&name, &listed.to_string_lossy()));
        match (matches.next(), matches.next()) {
            (None, _) => return Ok(typed.into()),
            (Some(listed), None) => found.push(listed),
            (Some(_), Some(_)) => {
                return Err(io::Error::other(format!(
                    "the Pi cannot tell {} from a name that differs only in its accents: rename one",
                    quote(&name)
                )));
            }
        }
    }
    Ok(found)
}

pub fn is_listed_as(typed: &str, listed: &str) -> bool {
    [typed.nfc().collect::<String>(), typed.nfd().collect()]
        .iter()
        .any(|form| form == listed || in_ascii(form).eq_ignore_ascii_case(listed))
}

/// FAT stores UTF-16, and the kernel writes a question mark for each unit that ASCII lacks.
fn in_ascii(name: &str) -> String {
    let ascii = |unit| u8::try_from(unit).ok().filter(u8::is_ascii).map_or('?', char::from);
    name.encode_utf16().map(ascii).collect()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_name_with_accents_is_found_as_the_pi_lists_it() {
        let card = tempfile::tempdir().unwrap();
        let found = |typed: &str| {
            let path = find(&card.path().join(typed)).map_err(|error| error.to_string())?;
            Ok::<_, String>(path.strip_prefix(card.path()).unwrap().to_str().unwrap().to_owned())
        };
        fs::create_dir(card.path().join("B?cher")).unwrap();
        for name in ["B?cher/L?we.jpg", "Ba?r.png", "??.png", "Ko\u{308}nig.png", "T?r.png"] {
            fs::write(card.path().join(name), "").unwrap();
        }
        assert_eq!(found("Bücher/löwe.JPG").unwrap(), "B?cher/L?we.jpg");
        assert_eq!(found("Bär.png").unwrap(), "Ba?r.png");
        assert_eq!(found("🦁.png").unwrap(), "??.png");
        assert_eq!(found("König.png").unwrap(), "Ko\u{308}nig.png");
        assert_eq!(found("Bücher/Möwe.jpg").unwrap(), "Bücher/Möwe.jpg");
        assert_eq!(found("Tor.png").unwrap(), "Tor.png");
        fs::write(card.path().join("Tu?r.png"), "").unwrap();
        assert!(found("Tür.png").unwrap_err().contains("rename one"));
    }
}
