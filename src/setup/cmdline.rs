//! The words in `cmdline.txt` that run Talebox's installer at the first boot.
//!
//! They add the installer to an ordinary boot, and ask for no reboot. So whatever becomes of the
//! installer, the Pi starts. `packaging/card/read-card` takes them out once the box is installed.

const RUN: &str = "systemd.run=/boot/firmware/talebox/first-boot";

/// Bookworm rewrites each `/boot/` in the line if Imager has a script of its own, so this has none.
/// The `-` keeps a failure from holding up Imager's reboot.
const RUN_AFTER_IMAGER: &str = "systemd.run=-/bin/sh boot/firmware/talebox/first-boot";

/// Without these, systemd would run nothing but the installer, and then switch the Pi off.
const ORDINARY_BOOT: [&str; 4] = [
    "systemd.run_success_action=none",
    "systemd.run_failure_action=none",
    "systemd.wants=kernel-command-line.service",
    "systemd.unit=graphical.target",
];

/// The file with the words at the end of its line. An error is the cause.
pub fn with_first_boot(file: &str) -> Result<String, &'static str> {
    let line = file.trim_ascii_end();
    if line.is_empty() {
        return Err("it is empty. Write the card again with Raspberry Pi Imager");
    }
    if line.contains(['\n', '\r']) {
        return Err("it has several lines, and the Pi reads only one. Join them with spaces");
    }
    if line.contains("/talebox/first-boot") {
        return Ok(file.into());
    }
    let owners = |key: &str| line.split_ascii_whitespace().rfind(|word| key_of(word) == key);

    let mut words = vec![line.to_owned()];
    if owners("systemd.run").is_some() {
        // Imager's script removes each word that begins with `systemd.`, and spares one in quotes.
        let ours = [RUN_AFTER_IMAGER].into_iter().chain(ORDINARY_BOOT);
        words.extend(ours.map(|word| format!("\"{word}\"")));
        // The last word for a key wins, so Imager's are repeated. Its script removes these too.
        let theirs = ["systemd.run_success_action", "systemd.unit"].into_iter().filter_map(owners);
        words.extend(theirs.map(str::to_owned));
    } else {
        words.push(RUN.into());
        let is_needed =
            |word: &&str| key_of(word) != "systemd.unit" || owners(key_of(word)).is_none();
        words.extend(ORDINARY_BOOT.into_iter().filter(is_needed).map(str::to_owned));
    }
    Ok(words.join(" ") + &file[line.len()..])
}

fn key_of(word: &str) -> &str {
    word.split_once('=').map_or(word, |(key, _)| key)
}

#[cfg(test)]
mod tests {
    use super::*;

    const STOCK: &str = "console=tty1 root=PARTUUID=7351b90c-02 rootwait";
    const IMAGERS: &str =
        "systemd.run_success_action=reboot systemd.unit=kernel-command-line.target";

    #[test]
    fn the_words_go_at_the_end_of_the_one_line_and_only_once() {
        for ending in ["", "\n", "\r\n", " \r\n\r\n"] {
            let after = with_first_boot(&format!("{STOCK}{ending}")).unwrap();
            assert_eq!(after, format!("{STOCK} {RUN} {}{ending}", ORDINARY_BOOT.join(" ")));
            assert_eq!(with_first_boot(&after).unwrap(), after);
        }
        assert!(with_first_boot(&format!("{STOCK}\nquiet")).is_err());
        assert!(with_first_boot("\n").is_err());
    }

    #[test]
    fn the_owners_own_target_stays_the_last() {
        let after = with_first_boot(&format!("{STOCK} systemd.unit=multi-user.target")).unwrap();
        assert_eq!(after.matches("systemd.unit=").count(), 1);
    }

    #[test]
    fn imagers_boot_comes_first_and_its_cleaning_leaves_ours_whole() {
        let before = format!("{STOCK} systemd.run=/boot/firstrun.sh {IMAGERS}");
        let after = with_first_boot(&before).unwrap();
        assert!(after.starts_with(&before) && after.ends_with(IMAGERS));
        assert_eq!(with_first_boot(&after).unwrap(), after);

        let rewritten = after.replace("/boot/", "/boot/firmware/");
        let left: Vec<_> = rewritten.split(' ').filter(|it| !it.starts_with("systemd.")).collect();
        let ours = ORDINARY_BOOT.join("\" \"");
        assert_eq!(left.join(" "), format!("{STOCK} \"{RUN_AFTER_IMAGER}\" \"{ours}\""));
    }
}
