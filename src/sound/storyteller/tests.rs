//! The cache by itself. The whole box with a storyteller is tested in the simulator.

use std::fs;
use std::time::Duration;

use rustc_hash::FxHashSet;

use super::cache::{Cache, Key};
use crate::sound::clip::Clip;

const WORK: Duration = Duration::from_millis(700);

fn clip() -> Clip {
    Clip([0.0, 1.0, -1.0, 0.0].repeat(25).into())
}

fn key(number: u32) -> Key {
    Key::new("voice", number, "text")
}

fn on_a_disk(folder: &std::path::Path) -> Cache {
    let mut cache = Cache::new(folder.join("sentences"));
    cache.is_in_memory = false;
    cache
}

#[test]
fn a_sentence_is_found_by_its_voice_its_speed_and_its_text() {
    let folder = tempfile::tempdir().unwrap();
    assert!(
        on_a_disk(folder.path()).write(key(100), &clip(), WORK, &FxHashSet::default()).unwrap()
    );
    let cache = on_a_disk(folder.path());
    assert_eq!(cache.read(key(100)), Some((clip(), WORK)));
    for other in [key(90), Key::new("other", 100, "text"), Key::new("voice", 100, "Text")] {
        assert_eq!(cache.read(other), None);
    }
}

#[test]
fn a_file_that_is_cut_short_or_left_with_zeros_is_not_played() {
    let folder = tempfile::tempdir().unwrap();
    let cache = on_a_disk(folder.path());
    cache.write(key(1), &clip(), WORK, &FxHashSet::default()).unwrap();
    let file =
        fs::read_dir(folder.path().join("sentences")).unwrap().next().unwrap().unwrap().path();
    let whole = fs::read(&file).unwrap();
    for length in 0..whole.len() - 2 {
        for torn in
            [whole[..length].to_vec(), [&whole[..length], &vec![0; whole.len() - length]].concat()]
        {
            fs::write(&file, torn).unwrap();
            assert_eq!(cache.read(key(1)), None, "{length}");
        }
    }
}

#[test]
fn it_keeps_to_its_limit_and_never_drops_what_is_needed() {
    let folder = tempfile::tempdir().unwrap();
    let mut cache = on_a_disk(folder.path());
    cache.most_bytes = 3 * 216;
    let mut needed = FxHashSet::from_iter([key(0)]);
    for number in 0..10 {
        assert!(cache.write(key(number), &clip(), WORK, &needed).unwrap());
    }
    let kept: Vec<_> = (0..10).filter(|&it| cache.has(key(it))).collect();
    assert!(matches!(kept[..], [0, _, 9]), "{kept:?}");
    needed.extend(kept.into_iter().map(key));
    assert!(!cache.write(key(10), &clip(), WORK, &needed).unwrap() && !cache.has(key(10)));
}

#[test]
#[cfg(target_os = "linux")]
fn it_knows_a_folder_that_is_in_memory() {
    assert!(Cache::new("/dev/shm/talebox/sentences".into()).is_in_memory);
    assert!(!Cache::new("/proc/talebox".into()).is_in_memory);
}
