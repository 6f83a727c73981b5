//! Tells a comment from a spreadsheet's error, since both begin with `#`.

use crate::text_file::quote;

/// A file's cells are separated by the first of these that it has.
pub(super) const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];

/// The errors of Excel and its like in the languages that they spell in ASCII, without their `#`
/// and their last `!` or `?`.
const ERRORS: &str = "AD ADR ARG ARVO BEZUG BLOCKED BROJ BUSY CALC CONNECT ERROR FIELD GETAL \
    GETTING_DATA HIV HODNOTA IME KALK LEEG LICZBA LUKU NAAM NAME NAMN NAVN NAZWA NIMI NOM NOMBRE \
    NOME NUL NULL NULLA NULLO NULO NUM NV ODKAZ OGILTIGT PUUTTUU REF REFERENCE REFERENS RIF SAKNAS \
    SAYI SKLIC SPILL UNKNOWN VALEUR VALOR VALORE VALUE VERDI VERW VIITTAUS VREDN VRIJ WAARDE WERT \
    YOK ZAHL ZERO HIÁNYZIK NENÍ_K_DISPOZICI";

/// A line up to its comment, which begins with `#` or `//`. Where a name has one of those in it,
/// `needs_a_space` makes them count only after a space or at the start of the line.
pub fn without_comment(line: &str, needs_a_space: bool) -> Result<&str, String> {
    let line = line.trim();
    if line.starts_with("```") {
        return Ok("");
    }
    let begins_a_comment = |&(at, _): &(usize, &str)| {
        let is_marked = line[at..].starts_with('#') || line[at..].starts_with("//");
        is_marked && (!needs_a_space || at == 0 || line[..at].ends_with(' '))
    };
    let Some((at, _)) = line.match_indices(['#', '/']).find(begins_a_comment) else {
        return Ok(line);
    };
    let (before, comment) = line.split_at(at);
    let is_between_cells = |letter| DELIMITERS.contains(&letter) || letter == '"';
    let (cell, after) = comment.split_once(is_between_cells).unwrap_or((comment, ""));
    let is_among_cells =
        before.ends_with(is_between_cells) || after.contains(char::is_alphanumeric);
    if is_error(cell.trim_end(), is_among_cells) {
        return Err(format!(
            "a cell holds a spreadsheet's error, {}: mend it. For a comment, put a space after the #",
            quote(cell)
        ));
    }
    // A spreadsheet puts quotes around a comment that has a comma.
    let has_open_quote = before.ends_with('"') && before.matches('"').count() % 2 == 1;
    Ok(&before[..before.len() - usize::from(has_open_quote)])
}

/// An error is in capitals. One that is not in the list is known by its letters, or by standing
/// among the cells of a row.
fn is_error(cell: &str, is_among_cells: bool) -> bool {
    let cell = cell.split(' ').next().unwrap_or(cell);
    let Some(code) = cell.strip_prefix('#').filter(|code| !code.contains(char::is_lowercase))
    else {
        return false;
    };
    let (name, has_a_mark) = (code.trim_end_matches(['!', '?']), code.ends_with(['!', '?']));
    if !name.contains(char::is_alphabetic) {
        // A column that is too narrow shows nothing but hashes.
        return is_among_cells && code.len() > 1 && code.bytes().all(|byte| byte == b'#');
    }
    ERRORS.split(' ').any(|known| known == name)
        || name.contains('/') && (has_a_mark || name.chars().count() == 3)
        || has_a_mark && (is_among_cells || !name.is_ascii())
}
