//! The graph for Graphviz.

use std::io::{self, Write};

use super::picture::{Edge, Picture};

/// A string that Graphviz shows as it is. It reads entities even in a plain label.
fn quoted(lines: &[String]) -> String {
    let escaped =
        |line: &String| line.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
    format!("\"{}\"", lines.iter().map(escaped).collect::<Vec<_>>().join("\\n"))
}

pub(super) fn write(out: &mut dyn Write, picture: &Picture) -> io::Result<()> {
    writeln!(out, "digraph states {{")?;
    writeln!(
        out,
        "  graph [rankdir=LR, labelloc=t, fontname=Helvetica, label={}];",
        quoted(std::slice::from_ref(&picture.caption))
    )?;
    writeln!(
        out,
        "  node [shape=box, style=\"rounded,filled\", fillcolor=white, fontname=Helvetica];"
    )?;
    writeln!(out, "  edge [color=gray60, fontname=Helvetica];")?;
    for (number, node) in picture.nodes.iter().enumerate() {
        let lines: Vec<_> = node.places.iter().map(ToString::to_string).collect();
        let shade = if node.is_expanded { ", fillcolor=lightblue" } else { "" };
        let mark = if node.is_on_path { ", color=firebrick, penwidth=2" } else { "" };
        let goal = if node.is_goal { ", peripheries=2" } else { "" };
        writeln!(out, "  n{number} [label={}{shade}{mark}{goal}];", quoted(&lines))?;
    }
    for Edge { from, to, is_two_way, label } in &picture.edges {
        let style = match label {
            Some(label) => format!(
                " [color=firebrick, penwidth=2, label={}]",
                quoted(std::slice::from_ref(label))
            ),
            None if *is_two_way => " [dir=none]".into(),
            None => String::new(),
        };
        writeln!(out, "  n{from} -> n{to}{style};")?;
    }
    writeln!(out, "}}")
}
