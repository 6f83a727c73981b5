//! The graph as a picture that needs no other program.

use std::io::{self, Write};

use super::layers;
use super::picture::{Node, Picture};

/// In pixels. A letter is no wider than this on average, at the size of a state's type.
const LETTER: usize = 8;
const LINE: usize = 16;
const PADDING: usize = 6;
const MARGIN: usize = 20;
const CAPTION_HEIGHT: usize = 64;

const STYLE: &str = "text { font: 14px sans-serif; fill: #1a1a2e; text-anchor: middle }
.caption { font-size: 20px; text-anchor: start } .key { fill: #555; text-anchor: start }
.state rect { fill: white; stroke: #888 } .state line { stroke: #4a90d9; stroke-width: 2 }
.expanded rect { fill: #cfe4f7 } .solution rect { stroke: #c0392b; stroke-width: 2.5 }
.state .goal { fill: none } .move { stroke: #a8a8a8; stroke-width: 1.2 }
.step { stroke: #c0392b; stroke-width: 3 } .number { fill: #c0392b; font-weight: bold }";

fn escaped(text: &str) -> String {
    let text = text.replace(['\u{fffe}', '\u{ffff}'], "?");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// The rows of a state's box. `None` is the line between two places.
fn rows(node: &Node) -> Vec<Option<&str>> {
    let places =
        node.places.iter().map(|place| place.contents.iter().map(|it| Some(it.as_str())).collect());
    places.collect::<Vec<Vec<_>>>().join(&None)
}

pub(super) fn write(out: &mut dyn Write, picture: &Picture) -> io::Result<()> {
    let columns = layers::columns(picture);
    let all_rows: Vec<_> = picture.nodes.iter().map(rows).collect();
    let longest =
        all_rows.iter().flatten().flatten().map(|row| row.chars().count()).max().unwrap_or(0);
    let size = (
        LETTER * longest + 2 * PADDING,
        LINE * all_rows.iter().map(Vec::len).max().unwrap_or(0) + 2 * PADDING,
    );
    let tallest = columns.iter().map(Vec::len).max().unwrap_or(0);
    // Steep lines need more room between the columns.
    let pitch = (size.0 + (32 + 6 * tallest).min(240), size.1 + 24);
    let mut corners = vec![(0, 0); picture.nodes.len()];
    for (x, column) in columns.iter().enumerate() {
        for (y, &node) in column.iter().enumerate() {
            corners[node] = (
                MARGIN + pitch.0 * x,
                CAPTION_HEIGHT + MARGIN + pitch.1 * (2 * y + tallest - column.len()) / 2,
            );
        }
    }
    let width = (2 * MARGIN + pitch.0 * (columns.len() - 1) + size.0).max(760);
    let height = CAPTION_HEIGHT + MARGIN + pitch.1 * tallest;

    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
    )?;
    writeln!(out, "<title>{}</title>\n<style>{STYLE}</style>", escaped(&picture.caption))?;
    for (id, colour, size) in [("move", "#a8a8a8", 7), ("step", "#c0392b", 4)] {
        write!(
            out,
            r#"<marker id="{id}" viewBox="0 0 10 10" refX="9" refY="5" markerWidth="{size}" markerHeight="{size}" orient="auto">"#
        )?;
        writeln!(out, r#"<path d="M0 0L10 5L0 10z" fill="{colour}"/></marker>"#)?;
    }
    writeln!(out, r#"<rect width="100%" height="100%" fill="white"/>"#)?;
    writeln!(
        out,
        r#"<text class="caption" x="{MARGIN}" y="32">{}</text>"#,
        escaped(&picture.caption)
    )?;
    let places = match &picture.nodes[0].places[..] {
        [first, second] => format!(
            " The {} bank is above the blue line, and the {} below.",
            first.name, second.name
        ),
        _ => String::new(),
    };
    writeln!(
        out,
        r#"<text class="key" x="{MARGIN}" y="54">The start is on the left, and a goal has two borders.{}</text>"#,
        escaped(&places)
    )?;
    edges(out, picture, &corners, size)?;
    for ((node, rows), &corner) in picture.nodes.iter().zip(&all_rows).zip(&corners) {
        state(out, node, rows, corner, size)?;
    }
    writeln!(out, "</svg>")
}

/// The solution's moves come first in the list, and are drawn last.
fn edges(
    out: &mut dyn Write,
    picture: &Picture,
    corners: &[(usize, usize)],
    size: (usize, usize),
) -> io::Result<()> {
    for (i, edge) in picture.edges.iter().enumerate().rev() {
        let (from, to) = (corners[edge.from], corners[edge.to]);
        let (x1, x2) =
            if from.0 < to.0 { (from.0 + size.0, to.0) } else { (from.0, to.0 + size.0) };
        let (y1, y2) = (from.1 + size.1 / 2, to.1 + size.1 / 2);
        let class = if edge.label.is_some() { "step" } else { "move" };
        let arrow =
            if edge.is_two_way { String::new() } else { format!(r#" marker-end="url(#{class})""#) };
        writeln!(out, r#"<line class="{class}" x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"{arrow}/>"#)?;
        if let Some(label) = &edge.label {
            let (x, y) = (x1.midpoint(x2), y1.midpoint(y2));
            writeln!(out, r#"<circle cx="{x}" cy="{y}" r="10" fill="white"/>"#)?;
            writeln!(
                out,
                r#"<text class="number" x="{x}" y="{}">{}<title>{}</title></text>"#,
                y + 5,
                i + 1,
                escaped(label)
            )?;
        }
    }
    Ok(())
}

fn state(
    out: &mut dyn Write,
    node: &Node,
    rows: &[Option<&str>],
    (x, y): (usize, usize),
    (width, height): (usize, usize),
) -> io::Result<()> {
    let expanded = if node.is_expanded { " expanded" } else { "" };
    let solution = if node.is_on_path { " solution" } else { "" };
    write!(
        out,
        r#"<g class="state{expanded}{solution}" transform="translate({x} {y})"><rect width="{width}" height="{height}" rx="7"/>"#
    )?;
    if node.is_goal {
        write!(
            out,
            r#"<rect class="goal" x="-4" y="-4" width="{}" height="{}" rx="10"/>"#,
            width + 8,
            height + 8
        )?;
    }
    let top = (height - LINE * rows.len()) / 2;
    for (i, row) in rows.iter().enumerate() {
        let y = top + LINE * i;
        match row {
            Some(text) => {
                write!(out, r#"<text x="{}" y="{}">{}</text>"#, width / 2, y + 13, escaped(text))?;
            }
            None => write!(
                out,
                r#"<line x1="{PADDING}" x2="{}" y1="{1}" y2="{1}"/>"#,
                width - PADDING,
                y + LINE / 2
            )?,
        }
    }
    writeln!(out, "</g>")
}
