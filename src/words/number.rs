//! Digits in groups of three.

/// 4023 as "4,023", with any separator.
pub fn grouped(n: u64, separator: char) -> String {
    match n {
        0..1000 => n.to_string(),
        _ => format!("{}{separator}{:03}", grouped(n / 1000, separator), n % 1000),
    }
}
