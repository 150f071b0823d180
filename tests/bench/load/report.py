"""The results as tables for the terminal and for the docs, and as a chart."""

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
# The figures that the docs show of each scenario.
_PLAY = {"cpu_us": "CPU per action, µs", "p50_ms": "median action, ms", "p99_ms": "99th percentile, ms"}
_MEMORY = {"server_mb": "server and workers, MB", "redis_mb": "Redis, MB"}
SHOWN = {
    "saturated": {"cpu_us": "CPU per action, µs", "redis_us": "of that in Redis", "per_second": "actions a second"},
    "steady": _PLAY,
    "idle": {"kb_each": "KB per connection"},
    "crowd": _PLAY,
    "release": {"cpu_us": "CPU per action, µs"},
    "sqlite": _PLAY,
    "scale": {"cpu_us": "CPU per action, µs"},
    "rounds": {"cpu_us": "CPU per action, µs"},
    "bots": {"p99_ms": "99th percentile of people's actions, ms"},
    "records": {"bot_ms": "a bot's action, ms", "longest_bot_ms": "the longest", "records": "records served"},
    "standings": {"standings_ms": "standings, median ms", "cpu_us": "CPU per action, µs"},
    "matches": {"server_mb": "server, MB", "stored_mb": "stored, MB"},
    "cap": _MEMORY,
    "sizes": {"mean_kb": "mean, KB", "largest_kb": "largest, KB"},
    "year": {"rooms": "rooms", "named_tables": "named tables", "stored_mb": "stored, MB", **_MEMORY},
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


def markdown(scenario, rows):
    """A line for each row of results. Where servers are compared, the first figure is also given as a ratio."""
    shown = SHOWN[scenario]
    head = ["", *shown.values()]
    lines = [[label, *(number(row[figure]) for figure in shown)] for label, row in rows.items()]
    if OURS in rows and len(rows) > 1:
        first = next(iter(shown))
        head.insert(2, "ours / theirs")
        for line, row in zip(lines, rows.values(), strict=True):
            line.insert(2, f"{rows[OURS][first] / row[first]:.2f}")
    return "\n".join(f"| {' | '.join(line)} |" for line in [head, ["---"] + ["--:"] * (len(head) - 1), *lines])


def described(setting):
    versions = f"Python {setting['python']}, Redis {setting['redis']}, Node {setting['node'] or 'not used'}"
    return f"{setting['machine']}; {versions}; {setting['seconds']:g} timed seconds for each load."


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
