//! Lines text up in columns.

use unicode_width::UnicodeWidthStr;

use crate::console::{Console, FAINT, STRONG};
use crate::words::visible;

/// Pads `text` on the right to `width` columns of a terminal.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// Prints an empty line, a title and the rows, or nothing if there are none.
///
/// A heading that starts with `>` aligns its column to the right. Empty columns are left out.
pub fn print<const N: usize>(
    console: &mut Console,
    title: &str,
    headings: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) {
    let rows: Vec<_> =
        rows.into_iter().map(|row| row.map(|cell| visible(&cell).into_owned())).collect();
    if rows.is_empty() {
        return;
    }
    let titles = headings.map(|heading| heading.trim_start_matches('>').to_owned());
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let line = |row: &[String; N]| {
        let cells = (0..N).filter(|&column| widths[column] > 0).map(|column| {
            let (cell, width) = (&row[column], widths[column].max(titles[column].width()));
            match headings[column].starts_with('>') {
                true => " ".repeat(width - cell.width()) + cell,
                false => padded(cell, width),
            }
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    let palette = console.palette;
    writeln!(console, "\n{}", palette.paint(STRONG, visible(title)));
    if titles.iter().any(|title| !title.is_empty()) {
        writeln!(console, "  {}", palette.paint(FAINT, line(&titles)));
    }
    for row in &rows {
        writeln!(console, "  {}", line(row));
    }
}
