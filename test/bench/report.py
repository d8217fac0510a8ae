"""Turns the JSON of half-builtins-bench into Markdown or an SVG chart.

    report.py tables|summary|chart < results.json

half-builtins-bench runs this. Only the chart needs matplotlib.
"""

import json
import sys
from collections.abc import Iterator
from itertools import groupby
from statistics import geometric_mean
from typing import Any, NamedTuple

Json = dict[str, Any]

OURS = "half-builtins"
NOISE = 0.03


class Comparison(NamedTuple):
    """A line of the summary, for each table of the suite."""

    suite: str
    description: str
    peers: list[str]  # The best of these is the one to beat, function by function.
    scope: list[str] | None = None  # Only these families or functions.
    form: str | None = None


# fmt: off
COMPARISONS = [
    Comparison("cpu", "SLEEF or libmvec, transcendentals", ["SLEEF", "libmvec"], ["Transcendental"]),
    Comparison("cpu", "a table of all results", ["table"], ["Transcendental", "Quartet"]),
    Comparison("cpu", "libclc, math and conversions", ["libclc"]),
    Comparison("cpu", "the formula in half, activations", ["formula"]),
    Comparison("arrays", "NumPy or libmvec, transcendentals", ["NumPy", "libmvec"], ["Transcendental"]),
    Comparison("arrays", "NumPy or libmvec, other math", ["NumPy", "libmvec"], ["Math"]),
    Comparison("programs", "the same text in float", ["float"]),
    Comparison("programs", "half on Intel's runtime", ["Intel"]),
    Comparison("routes", "clang's PTX", ["clang"]),
    Comparison("nvidia", "cuda_fp16.h, transcendentals", ["cuda_fp16.h"], ["Transcendental"], "compute-bound"),
    Comparison("nvidia", "libdevice, transcendentals", ["libdevice"], ["Transcendental"], "compute-bound"),
    Comparison("nvidia", "the formula on libdevice, activations", ["formula"], form="compute-bound"),
    Comparison("nvidia", "a device copy, activations", ["device copy"], ["Activation"], "streaming"),
    Comparison("nvidia", "itself through cuda.h", ["cuda.h"], form="compute-bound"),
    Comparison("nvidia", "a device copy: exp, log, sin, cos, tanh", ["device copy"],
               ["exp", "log", "sin", "cos", "tanh"], "streaming"),
]
# fmt: on

RATE_LEGEND = (
    "Ours in 10^9 values a second; for a peer, our speed over its speed. "
    "In parentheses, misrounded results of 65,536."
)
LEGENDS = {
    "amdgcn": "Static counts, not timings: instructions / vector registers of a whole "
    "kernel, less our rare paths. Means are of a peer's instructions over ours.",
    "link": "Milliseconds that linking the library adds to a small kernel's compile.",
    "programs": "Ours in 10^9 values or terms of a sum a second; for a peer, our speed "
    "over its speed.",
}


def ratios(table: Json, rows: list[Json], peers: list[str]) -> dict[str, float]:
    """How many times better we are than the best peer, for the functions both have."""
    power = -1 if table["suite"] in ("amdgcn", "link") else 1  # Costs, or rates.
    found = {}
    for row in rows:
        values = {name: score["value"] for name, score in row["scores"].items()}
        theirs = [values[name] for name in peers if name != OURS and values.get(name)]
        if theirs and values.get(OURS):
            found[row["function"]] = min((values[OURS] / x) ** power for x in theirs)
    return found


def standings(
    tables: list[Json],
) -> Iterator[tuple[Json, Comparison, dict[str, float]]]:
    """Leaves out a comparison with a skipped peer: beating the rest shows nothing."""
    for table in tables:
        skipped = {c["name"] for c in table["contestants"] if c["skipped"]}
        for c in COMPARISONS:
            applies = c.suite == table["suite"] and c.form in (None, table["form"])
            rows = [
                row
                for row in table["rows"]
                if not c.scope or row["family"] in c.scope or row["function"] in c.scope
            ]
            found = ratios(table, rows, c.peers)
            if applies and found and skipped.isdisjoint(c.peers):
                yield table, c, found


def place(table: Json) -> str:
    return f"{table['target']}, {table['form']}"


def print_grid(heading: list[str], lines: list[list[str]]) -> None:
    """Aligns the columns, so that the Markdown reads well in a terminal too."""
    widths = [max(map(len, column)) for column in zip(heading, *lines)]
    for line in [heading, ["-" * width for width in widths], *lines]:
        print("|", " | ".join(map(str.ljust, line, widths)), "|")
    print()


def format_value(table: Json, value: float) -> str:
    is_whole = value >= 100 or table["suite"] == "amdgcn"
    return f"{value:.0f}" if is_whole else f"{value:.2f}"


def format_mean(found: dict[str, float]) -> str:
    return f"{geometric_mean(found.values()):.2f}x" if found else ""


def format_score(table: Json, row: Json, name: str) -> str:
    score = row["scores"].get(name)
    if not score:
        return ""
    value = format_value(table, score["value"])
    if "registers" in score:
        return f"{value} / {score['registers']}"
    text = format_mean(ratios(table, [row], [name])) or value
    return f"{text} ({score['wrong']})" if "wrong" in score else text


def print_table(table: Json) -> None:
    print(f"### {place(table)}\n")
    if table["skipped"]:
        print(f"Skipped: {table['skipped']}.\n")
        return
    print(LEGENDS.get(table["suite"], RATE_LEGEND))
    print(f"\n- Hardware: {table['hardware']}")
    for c in table["contestants"]:
        print(f"- {c['name']}: {'skipped, ' if c['skipped'] else ''}{c['note']}")
    if floor := table["floor"]:
        print("- Floor, a kernel that computes nothing:", format_value(table, floor))
    print()

    names = [c["name"] for c in table["contestants"] if not c["skipped"]]
    lines = []
    for family, group in groupby(table["rows"], lambda row: row["family"]):
        rows = list(group)
        for row in rows:
            scores = [format_score(table, row, name) for name in names]
            lines.append([row["function"], *scores])
        if len(names) > 1:
            means = [format_mean(ratios(table, rows, [name])) for name in names]
            lines.append([f"**Geometric mean: {family.lower()}**", *means])
    print_grid(["Target" if table["suite"] == "link" else "Function", *names], lines)


def print_summary(tables: list[Json]) -> None:
    heading = [
        "Where",
        "Against",
        "Functions",
        "Geometric mean",
        "Slower than the peer",
    ]
    lines = []
    for table, c, found in standings(tables):
        losses = sorted((x, name) for name, x in found.items() if x < 1 - NOISE)
        slower = ", ".join(f"{name} {x:.2f}" for x, name in losses)
        lines.append(
            [place(table), c.description, str(len(found)), format_mean(found), slower]
        )
    if lines:
        print_grid(heading, lines)


def draw_chart(tables: list[Json]) -> None:
    """Draws a panel for each comparison, with a bar for each transcendental function."""
    try:
        import matplotlib.pyplot as plt
    except ImportError:
        sys.exit(f"--chart needs matplotlib, which {sys.executable} does not have")

    panels = [s for s in standings(tables) if s[0]["suite"] != "programs"]
    rows = [row for table, _, _ in panels for row in table["rows"]]
    functions = list(
        {r["function"]: 0 for r in rows if r["family"] == "Transcendental"}
    )
    if not functions:
        sys.exit("--chart needs the results of a transcendental function and a peer")

    plt.rcParams.update({"font.size": 8, "svg.fonttype": "none", "svg.hashsalt": OURS})
    size = (0.8 + 2.1 * len(panels), 1 + 0.17 * len(functions))
    figure = plt.figure(figsize=size, layout="constrained")
    figure.suptitle("Speed of half-builtins over that of its peers", weight="bold")
    grid = figure.subplots(1, len(panels), sharey=True, squeeze=False)
    for axes, (table, c, found) in zip(grid[0], panels):
        shown = {i: found[name] for i, name in enumerate(functions) if name in found}
        colors = ["#d1601a" if x < 1 else "#2f6fb2" for x in shown.values()]
        lengths = [min(max(x, 0.5), 32) - 1 for x in shown.values()]
        axes.barh(list(shown), lengths, left=1, height=0.6, color=colors)
        for (line, x), length in zip(shown.items(), lengths):
            axes.text(1.06 * (1 + max(length, 0)), line, f"{x:.2f}", va="center")
        axes.set_title(f"Against {' or '.join(c.peers)}\n{place(table)}", size=8)
        axes.set_xscale("log", base=2)
        axes.set(xlim=(0.5, 80), ylim=(len(functions) - 0.5, -0.5), axisbelow=True)
        axes.set_xticks([1, 2, 4, 8, 16], ["1x", "2x", "4x", "8x", "16x"])
        axes.set_yticks(range(len(functions)), functions)
        axes.tick_params(left=False)
        axes.grid(axis="x")
    figure.savefig(sys.stdout, format="svg", metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["tables"]:
            for each in json.load(sys.stdin.buffer):
                print_table(each)
        case ["summary"]:
            print_summary(json.load(sys.stdin.buffer))
        case ["chart"]:
            draw_chart(json.load(sys.stdin.buffer))
        case _:
            sys.exit(__doc__)
