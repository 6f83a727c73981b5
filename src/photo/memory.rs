//! Whether this machine can spare some memory.

use std::fs;

/// Linux grants memory that it does not have, and later kills whoever uses it. So it is asked how
/// much there is, as well as for the memory itself.
pub fn can_spare(bytes: u64) -> bool {
    let is_granted =
        usize::try_from(bytes).is_ok_and(|it| Vec::<u8>::new().try_reserve(it).is_ok());
    let listed = fs::read_to_string("/proc/meminfo").ok().and_then(|list| available(&list));
    is_granted && listed.is_none_or(|available| available >= bytes)
}

fn available(meminfo: &str) -> Option<u64> {
    let line = meminfo.lines().find_map(|line| line.strip_prefix("MemAvailable:"))?;
    Some(1024 * line.trim().strip_suffix(" kB")?.parse::<u64>().ok()?)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_kernels_list_is_understood() {
        let list = "MemTotal:  427072 kB\nMemFree:  9000 kB\nMemAvailable:     2000 kB\n";
        assert_eq!(super::available(list), Some(2_048_000));
    }
}
