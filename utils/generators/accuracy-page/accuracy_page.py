#!/usr/bin/env python3
"""Adds reports to the findings in accuracy.csv, and rewrites the tables of accuracy.md.

The reports come from `half-builtins verify --json` and `hb-test-exec --report`. They
replace earlier findings for the same target, LLVM, function and number of inputs.
"""

import argparse
import csv
import json
import re
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, TypeVar

MARKER = "<!-- hb-accuracy-page writes the rest of this file. -->\n"
TARGETS = Path(__file__).resolve().parents[3] / "targets"

Key = TypeVar("Key")
Item = TypeVar("Item")


class Finding(NamedTuple):
    target: str
    hardware: str
    llvm: int
    family: str
    inputs: int
    is_complete: int
    results: int
    wrong: int
    worst_ulp: float  # Zero unless the function is approximate.
    function: str

    def check(self) -> tuple[str, int, str, int]:
        return self.target, self.llvm, self.function, self.inputs


def group(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups


def read_report(path: Path) -> Iterator[Finding]:
    for run in json.loads(path.read_bytes()):
        for row in run["functions"]:
            worst = (row["worst_ulp"] or float("inf")) if row["approximate"] else 0.0
            yield Finding(
                run["target"],
                run["hardware"],
                run["llvm"],
                row["family"],
                row["inputs"],
                int(row["every_input"]),
                row["results"],
                row["wrong"],
                round(float(worst), 2),
                row["name"],
            )


def add_up(same: list[Finding]) -> Finding:
    return same[0]._replace(
        results=sum(f.results for f in same),
        wrong=sum(f.wrong for f in same),
        worst_ulp=max(f.worst_ulp for f in same),
    )


def load(path: Path) -> Iterator[Finding]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        for *fields, functions in list(csv.reader(file))[1:]:
            types = Finding.__annotations__.values()
            for function in functions.split():
                yield Finding(*(t(x) for t, x in zip(types, [*fields, function])))


def store(path: Path, findings: list[Finding]) -> None:
    """Functions with the same findings share a line."""
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(Finding._fields)
        for fields, same in group(findings, lambda f: f[:-1]).items():
            writer.writerow([*fields, " ".join(f.function for f in same)])


def place_table(findings: list[Finding]) -> Iterator[str]:
    yield "\n## Where the library ran\n"
    yield "| Target | Run on | LLVM | Functions | Results checked | Wrong |"
    yield "|---|---|---|--:|--:|--:|"
    for (target, hardware), same in group(findings, lambda f: f[:2]).items():
        llvm = ", ".join(map(str, group(same, lambda f: f.llvm)))
        total = add_up(same)
        counts = [len({f.function for f in same}), total.results, total.wrong]
        yield f"| `{target}` | {hardware} | {llvm} | " + " ".join(
            f"{n:,} |" for n in counts
        )
    executed = {
        f.target for f in findings if not f.hardware.startswith("IR retargeted")
    }
    for target in sorted(path.parent.name for path in TARGETS.glob("*/target.cmake")):
        if target not in executed:
            yield f"\nThe machine code of `{target}` has only been compiled, never run."


def cells(findings: list[Finding]) -> str:
    """One function's most inputs on each target, and its wrong results."""
    most = {
        f"`{target}`": max((f.inputs, f.is_complete) for f in same)
        for target, same in group(findings, lambda f: f.target).items()
    }
    extents = sorted(group(most, lambda target: most[target]).items(), reverse=True)
    tried = [
        f"{'all ' * is_complete}{inputs:,}" for (inputs, is_complete), _ in extents
    ]
    if len(extents) > 1:
        places = [", ".join(targets) for _, targets in extents[:-1]] + ["the others"]
        tried = [f"{count} on {where}" for count, where in zip(tried, places)]
    total = add_up(findings)
    worst = f" (worst {total.worst_ulp:.2f} ULP)" if total.worst_ulp else ""
    return f"{'; '.join(tried)} | {total.wrong:,}{worst}"


def family_table(findings: list[Finding]) -> Iterator[str]:
    """Names that differ only in _sat and the rounding mode share a line, if they can."""
    yield f"\n## `{findings[0].family}`\n"
    yield "| Function | Inputs tried | Wrong |\n|---|---|--:|"
    functions = group(findings, lambda f: f.function)
    lines = group(
        sorted(functions),
        lambda name: (re.sub("_sat|_rt[ezpn]", "", name), cells(functions[name])),
    )
    for (_, text), names in lines.items():
        others = f" and {len(names) - 1} suffixed forms" if names[1:] else ""
        yield f"| `{min(names, key=len)}`{others} | {text} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", type=Path, help="docs/accuracy.md")
    parser.add_argument("reports", type=Path, nargs="*")
    arguments = parser.parse_args()
    data = arguments.page.with_suffix(".csv")
    path = arguments.page
    try:
        text, marker, _ = path.read_text(encoding="utf-8").partition(MARKER)
        if not marker:
            raise ValueError(f"it lacks the line {MARKER.strip()}")
        new: list[Finding] = []
        for path in arguments.reports:
            new += read_report(path)
        path = data
        old = list(load(data)) if data.exists() else []
    except (OSError, ValueError, KeyError, TypeError) as error:
        sys.exit(
            f"hb-accuracy-page: cannot read {path}: {type(error).__name__}: {error}"
        )

    repeated = {f.check() for f in new}
    current = [f for f in old if f.check() not in repeated] + new
    findings = sorted(
        map(add_up, group(current, lambda f: (f.hardware, f.check())).values())
    )
    lines = list(place_table(findings))
    for _, family in sorted(group(findings, lambda f: f.family).items()):
        lines += family_table(family)
    store(data, findings)
    arguments.page.write_text(text + MARKER + "\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
