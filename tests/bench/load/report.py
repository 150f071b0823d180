"""The results as tables for the terminal and as a chart."""

from xml.sax.saxutils import escape

from rich import box
from rich.table import Table

from .contenders import OURS

# The figure by which each scenario compares the servers; less is better in all of them.
COMPARED = {
    "saturated": ("cpu_us", "CPU per action, saturated", "µs"),
    "steady": ("cpu_us", "CPU per action at 500 a second", "µs"),
    "idle": ("kb_each", "Memory per idle connection", "KB"),
    "crowd": ("p99_ms", "2,000 tables: 99% of actions seen by all seats within", "ms"),
}
WIDTH, LABELS, LONGEST_BAR, LINE = 640, 150, 390, 24


def number(value):
    return f"{value:,.0f}" if isinstance(value, int) or value >= 100 else f"{value:.3g}"


def table(scenario, rows):
    """One column for each row of results, which fits a terminal."""
    grid = Table("", *rows, box=box.MARKDOWN)
    for column in grid.columns[1:]:
        column.justify = "right"
    for figure in next(iter(rows.values())):
        grid.add_row(figure, *(number(row[figure]) for row in rows.values()))
    if OURS in rows and len(rows) > 1:
        figure = COMPARED[scenario][0] if scenario in COMPARED else "cpu_us"
        ratios = (f"{rows[OURS][figure] / row[figure]:.2f}" for row in rows.values())
        grid.add_row(f"{figure}, ours / theirs", *ratios)
    return grid


def chart(results):
    """An SVG with a group of bars for each comparison that was run."""
    parts, y = [], 8
    for scenario, (figure, title, unit) in COMPARED.items():
        if not (rows := results.get(scenario)):
            continue
        y += LINE
        parts.append(f'<text x="16" y="{y}" font-weight="bold">{escape(title)}</text>')
        most = max(row[figure] for row in rows.values())
        for name, row in rows.items():
            y += LINE
            length = max(1, round(row[figure] / most * LONGEST_BAR))
            colour = "#1d7a52" if name == OURS else "#a9b0b6"
            parts += [
                f'<text x="16" y="{y}">{escape(name)}</text>',
                f'<rect x="{LABELS}" y="{y - 14}" width="{length}" height="18" rx="2" fill="{colour}"/>',
                f'<text x="{LABELS + length + 8}" y="{y}">{number(row[figure])} {unit}</text>',
            ]
        y += LINE // 2
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{y + 8}" viewBox="0 0 {WIDTH} {y + 8}"'
            ' font-family="sans-serif" font-size="14" fill="#1f2328">',
            "<title>Cost and delay of three game servers; shorter bars are better</title>",
            '<rect width="100%" height="100%" fill="#fff"/>',
            *parts,
            "</svg>\n",
        ]
    )
