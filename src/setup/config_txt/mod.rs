//! Talebox's lines in the Pi's `config.txt`.
//!
//! Each added line follows a comment that repeats it. Every other line is the owner's and stays, and
//! so does an added line that the owner has edited.

const MARK: &str = "# Talebox added the next line: ";

pub struct Edited {
    pub text: String,
    /// One for each line that was left out.
    pub warnings: Vec<String>,
}

struct Line<'a> {
    /// As it is in the file, with its line ending.
    raw: &'a str,
    text: &'a str,
    /// Whether it is under a heading such as `[cm5]`, and so is not for every Pi.
    is_filtered: bool,
    is_ours: bool,
}

/// Makes `wanted` the only lines that Talebox has in the file.
pub fn with_lines(file: &str, wanted: &[String]) -> Edited {
    let lines = lines_of(file);
    let (mut missing, warnings) = missing_among(wanted, &lines);

    let mut text = String::new();
    for (i, line) in lines.iter().enumerate() {
        if !line.is_ours {
            text += line.raw;
        } else if let Some(next) = lines.get(i + 1)
            && line.text.strip_prefix(MARK) == Some(next.text)
            && missing.contains(&next.text)
            && !line.is_filtered
        {
            text.extend([line.raw, next.raw]);
            missing.retain(|&other| other != next.text);
        }
    }

    // New lines go last, where they cannot come between an overlay and its dtparam lines.
    let ending = if file.contains("\r\n") { "\r\n" } else { "\n" };
    if !missing.is_empty() {
        if !text.is_empty() && !text.ends_with('\n') {
            text += ending;
        }
        if lines.last().is_some_and(|line| line.is_filtered) {
            text.extend(["[all]", ending]);
        }
    }
    for line in missing {
        text.extend([MARK, line, ending, line, ending]);
    }
    Edited { text, warnings }
}

fn lines_of(file: &str) -> Vec<Line<'_>> {
    let (mut lines, mut is_filtered) = (Vec::<Line<'_>>::new(), false);
    for raw in file.split_inclusive('\n') {
        let text = raw.trim_ascii();
        if text.starts_with('[') {
            is_filtered = !text.to_lowercase().starts_with("[all]");
        }
        let announced = lines.last().and_then(|line| line.text.strip_prefix(MARK));
        let is_ours = text.starts_with(MARK) || announced == Some(text);
        lines.push(Line { raw, text, is_filtered, is_ours });
    }
    lines
}

/// The wanted lines that the owner's own neither give nor contradict, and a warning for each that
/// they contradict.
fn missing_among<'a>(wanted: &'a [String], lines: &[Line<'_>]) -> (Vec<&'a str>, Vec<String>) {
    let (mut missing, mut warnings) = (Vec::new(), Vec::new());
    for line in wanted {
        let mut owners = lines.iter().filter(|it| !it.is_ours && subject(it.text) == subject(line));
        if owners.clone().any(|it| it.text == line && !it.is_filtered) {
            continue;
        }
        match owners.rfind(|it| it.text != line) {
            None => missing.push(line.as_str()),
            Some(Line { text: rival, .. }) => warnings.push(format!(
                "The board needs {line} in config.txt, which would override your line {rival}. It was not added: combine the two yourself, and restart the Pi."
            )),
        }
    }
    (missing, warnings)
}

/// Two lines with the same subject set the same thing. `spi0-1cs` and `spi0-2cs` are one overlay.
fn subject(line: &str) -> &str {
    if !line.starts_with("dtoverlay=") {
        return line.rsplit_once('=').map_or(line, |(subject, _)| subject);
    }
    let overlay = line.split([',', ':']).next().unwrap_or(line);
    match overlay.rsplit_once('-') {
        Some((bus, selects)) if selects.len() == 3 && selects.ends_with("cs") => bus,
        _ => overlay,
    }
}

#[cfg(test)]
mod tests;
