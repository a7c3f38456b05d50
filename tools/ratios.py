#!/usr/bin/env python3
"""Sums up the CSV of tephra-bench: each routine's ratios to the fastest way of each peer."""

import argparse
import csv
import math
import statistics
import sys
from dataclasses import dataclass
from pathlib import Path

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from plot import Trial, label_orders, read_trials

VENDOR = ("cuBLAS", "cuSOLVER", "cuSPARSE")
COLOURS = {"s": "#e69f00", "d": "#d1491e", "c": "#56b4e9", "z": "#47617a"}
COLUMNS_OF_PANELS = 3


@dataclass
class Point:
    """A trial beside one peer. The ratio is None unless both ran, and ours was right."""

    trial: Trial
    ratio: float | None
    peer_is_inaccurate: bool

    def sizes(self) -> list[int]:
        numbers = [int(word) for word in self.trial.case.split() if word.isdecimal()]
        return numbers[:-1] if "batched" in self.trial.routine else numbers

    def is_square(self) -> bool:
        """A solve with one right-hand side counts as such."""
        return len(set(self.sizes()) - {1}) <= 1


def points_by_peer(trial: Trial) -> dict[str, Point]:
    """The vendor's variants count as one peer, which is as fast as the fastest of them."""
    ways: dict[str, list[Point]] = {}
    for name, row in trial.peers.items():
        ratio = row.ratio or row.inaccurate_ratio if trial.ours.rate is not None else None
        peer = "the vendor" if name.startswith(VENDOR) else name
        ways.setdefault(peer, []).append(Point(trial, ratio, row.inaccurate_ratio is not None))
    best = {peer: min(own, key=lambda p: p.ratio or math.inf) for peer, own in ways.items()}
    return best or {"none": Point(trial, None, False)}


def grouped(trials: list[Trial]) -> dict[tuple[str, str], list[Point]]:
    """By routine, with its job and mode, and by peer."""
    groups: dict[tuple[str, str], list[Point]] = {}
    for trial in trials:
        lacks_vectors = trial.is_spectral() and trial.case.startswith("N") and "V" not in trial.case
        parts = (trial.routine, "no vectors" if lacks_vectors else "", trial.mode)
        for peer, point in points_by_peer(trial).items():
            groups.setdefault((", ".join(filter(None, parts)), peer), []).append(point)
    return groups


def summary_row(routine: str, peer: str, points: list[Point]) -> str:
    ratios = {point.trial.case: point.ratio for point in points if point.ratio}
    counts = {
        "without a ratio": sum(not point.ratio for point in points),
        "where the peer is inaccurate": sum(point.peer_is_inaccurate for point in points),
    }
    figures = ["", "", ""]
    if ratios:
        worst = min(ratios, key=ratios.__getitem__)
        figures = [
            f"{statistics.geometric_mean(ratios.values()):.2f}",
            f"{ratios[worst]:.2f}",
            worst,
        ]
    notes = ", ".join(f"{count} {what}" for what, count in counts.items() if count)
    return f"| {' | '.join([routine, peer, str(len(ratios)), *figures, notes])} |"


def summary(trials: list[Trial]) -> str:
    lines = [
        "| routine | peer | cases | geometric mean | least ratio | at | note |",
        "|---|---|---|---|---|---|---|",
    ]
    lines += [summary_row(*key, points) for key, points in grouped(trials).items()]
    return "\n".join(lines)


def draw(axes: Axes, title: str, points: list[Point]) -> None:
    for precision, colour in COLOURS.items():
        own = [point for point in points if point.trial.split_name()[0] == precision]
        for is_square, style in ((True, "o-"), (False, "x")):
            pairs = sorted((max(p.sizes()), p.ratio) for p in own if p.is_square() == is_square)
            axes.plot([size for size, _ in pairs], [ratio or 0 for _, ratio in pairs], style,
                      color=colour, markersize=3 if is_square else 4, linewidth=1)  # fmt: skip
    axes.axhline(1, color="black", linewidth=0.8)
    label_orders(axes)
    axes.set_yscale("log", base=2)
    low, high = axes.get_ylim()
    axes.set_ylim(min(low, 0.5), max(high, 2))
    axes.yaxis.set_major_formatter("{x:.3g}")
    axes.set_title(title, loc="left", fontsize="medium", fontweight="bold")
    axes.grid(axis="y", color="#e3e3e3")
    axes.spines[["top", "right"]].set_visible(False)


def save_plot(path: Path, device: str, trials: list[Trial]) -> None:
    """One panel for each routine, beside its first peer."""
    panels: dict[str, list[Point]] = {}
    first_peers: dict[str, str] = {}
    for (routine, peer), points in grouped(trials).items():
        good = [point for point in points if point.ratio and any(point.sizes())]
        if good and first_peers.setdefault(routine, peer) == peer:
            title = routine.replace(points[0].trial.routine, points[0].trial.family())
            panels.setdefault(title, []).extend(good)
    if not panels:
        raise ValueError("it has no ratio to plot")
    rows = math.ceil(len(panels) / COLUMNS_OF_PANELS)
    figure = Figure(figsize=(11, 1 + 2.4 * rows), layout="constrained")
    figure.suptitle(device, x=0.01, ha="left", fontsize="medium")
    figure.supxlabel("largest size (k = 1024)", fontsize="medium")
    figure.supylabel("the peer's time over ours", fontsize="medium")
    for place, (title, points) in enumerate(panels.items(), start=1):
        draw(figure.add_subplot(rows, min(len(panels), COLUMNS_OF_PANELS), place), title, points)
    keys = [Line2D([], [], color=colour, label=name) for name, colour in COLOURS.items()]
    keys.append(Line2D([], [], color="black", marker="x", linestyle="", label="not square"))
    figure.legend(handles=keys, loc="upper right", ncols=len(keys), frameon=False, borderpad=0)
    # The same figures give the same file.
    with matplotlib.rc_context({"svg.hashsalt": "tephra"}):
        figure.savefig(path, metadata={"Date": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="The table goes to the output.")
    parser.add_argument("csv", type=Path, help="from tephra-bench --csv")
    parser.add_argument("--plot", type=Path, metavar="FILE", help="an SVG or PNG of ratio and size")
    options = parser.parse_args()
    try:
        device, _, trials = read_trials(options.csv)
        if options.plot:
            save_plot(options.plot, device, trials)
    except (ValueError, csv.Error) as error:
        sys.exit(f"ratios.py: {options.csv}: {error}")
    except OSError as error:
        sys.exit(f"ratios.py: {error}")
    print(summary(trials))


if __name__ == "__main__":
    main()
