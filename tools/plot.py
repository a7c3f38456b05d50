#!/usr/bin/env python3
"""Makes a table of rates from the CSV of tephra-bench, and a plot of them against size."""

import argparse
import csv
import re
import statistics
import sys
from dataclasses import dataclass, field
from pathlib import Path

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

COLUMNS = {"device", "driver", "routine", "case", "mode", "library", "rate", "unit", "ratio",
           "check", "note"}  # fmt: skip
LEVEL_3 = {"gemm", "gemmt", "symm", "hemm", "syrk", "herk", "syr2k", "her2k", "trmm", "trsm"}
LEVEL_3_SIZES = (4096, 8192)
SPECTRAL = ("syevd", "heevd", "sygvd", "hegvd", "sytrd", "hetrd", "gesdd", "gesvd", "polar", "geev",
            "gees", "hseqr", "trsen", "trsyl")  # fmt: skip
FACTORIZATIONS = ("getrf", "getrs", "gesv_", "potrf", "potrs", "posv_", "geqrf", "geqp3")
BATCHES_OF_CUSOLVER = (*SPECTRAL, "potrf", "potrs", "posv", "ormqr", "unmqr", "orgqr", "ungqr")
SECTIONS = ("Level 3", "Math modes and refinement", "Factorizations", "Eigenvalues and the SVD",
            "Batches", "Levels 2 and 1", "Enqueuing")  # fmt: skip
# A real routine shares a row of the table with its complex counterpart.
COUNTERPARTS = {"symv": "hemv", "spmv": "hpmv", "sbmv": "hbmv", "syr": "her", "syr2": "her2",
                "spr": "hpr", "spr2": "hpr2", "ger": "gerc", "dot": "dotc",
                "syevd": "heevd", "syevdx": "heevdx", "sygvd": "hegvd", "sygvdx": "hegvdx",
                "sytrd": "hetrd", "ormqr": "unmqr", "orgqr": "ungqr"}  # fmt: skip
PANELS = {
    "dgemm": "Matrix product",
    "dgetrf_gpu": "LU",
    "dpotrf_gpu": "Cholesky",
    "dgeqrf2_gpu": "QR",
    "dsyevd_gpu": "Eigenvectors",
}
OUR_COLOUR, PEER_COLOUR = "#d1491e", "#47617a"


@dataclass
class Row:
    """One library's line. Its rate and ratio are None if it failed or its result was wrong."""

    rate: float | None
    ratio: float | None
    note: str
    inaccurate_ratio: float | None = None  # of a result whose residual is too large


@dataclass
class Trial:
    """One routine at one size: our row, and those of its peers by name."""

    routine: str
    case: str
    mode: str
    unit: str
    ours: Row
    peers: dict[str, Row] = field(default_factory=dict)

    def add_peer(self, name: str, row: Row) -> None:
        """A variant that failed does not displace one of the same name that worked."""
        if name not in self.peers or self.peers[name].ratio is None and row.ratio is not None:
            self.peers[name] = row

    def split_name(self) -> tuple[str, str]:
        """The precision, and the rest of the name: z and nrm2 for dznrm2."""
        name = self.routine
        if name.startswith("i"):
            return name[1], "i" + name[2:]
        if name.startswith(("scnrm2", "dznrm2", "scasum", "dzasum")):
            return name[1], name[2:]
        if name.startswith(("hgemm", "dsgesv", "dsposv")):
            return name[0].replace("h", "s"), name
        return name[0], name[1:]

    def family(self) -> str:
        """The name that its precisions share."""
        precision, name = self.split_name()
        stem, mark, form = name.partition("_")
        return (COUNTERPARTS.get(stem, stem) if precision in "sd" else stem) + mark + form

    def is_spectral(self) -> bool:
        return self.split_name()[1].startswith(SPECTRAL)

    def order(self) -> int | None:
        """Of a square problem with no offset, and in the default mode."""
        match = re.fullmatch(r"(?:[A-Z]+ )?(\d+)(?: \1)*", self.case)
        return int(match[1]) if match and not self.mode else None

    def section(self) -> int:
        stem = self.split_name()[1]
        belongs = (
            True,
            bool(self.mode) and not self.mode.endswith("kernels") or stem.startswith("ds"),
            stem.startswith(FACTORIZATIONS),
            self.is_spectral(),
            "batched" in stem,
            self.unit == "GB/s",
            self.case.startswith("enqueue"),
        )
        return max(i for i, holds in enumerate(belongs) if holds)


def peer_name(library: str, routine: str) -> str:
    if library.partition(" ")[0] != "CUDA":
        return library
    solver_has_it = routine[1:].startswith(
        BATCHES_OF_CUSOLVER if "_batched" in routine else SPECTRAL + FACTORIZATIONS
    )
    vendor = "cuSPARSE" if "gtsv" in routine else "cuSOLVER" if solver_has_it else "cuBLAS"
    # Of these variants, the benchmark reports only the fastest.
    return vendor + re.sub(r" (X|Jacobi|loop|trsm)$", "", library.removeprefix("CUDA"))


def read_trials(path: Path) -> tuple[str, str, list[Trial]]:
    """The device, its driver, and the trials. Raises ValueError for another kind of file."""
    trials: list[Trial] = []
    devices = set()
    with path.open(newline="", encoding="utf-8-sig") as file:
        reader = csv.DictReader(file)
        if missing := COLUMNS - set(reader.fieldnames or ()):
            raise ValueError(f"it is not from tephra-bench --csv: no column {min(missing)}")
        for line in reader:
            if line["device"] == "device":  # the outputs of several runs were joined
                continue
            try:
                if None in line or None in line.values():
                    raise ValueError("it has too many or too few fields")
                row = Row(None, None, line["note"])
                if line["check"] in ("", "ok"):
                    row = Row(float(line["rate"]), float(line["ratio"]), line["note"])
                elif line["check"].startswith("residual") and "nan" not in line["check"]:
                    row.inaccurate_ratio = float(line["ratio"])
                if line["library"] == "Tephra":
                    trials.append(
                        Trial(line["routine"], line["case"], line["mode"], line["unit"], row)
                    )
                elif not trials or trials[-1].routine != line["routine"]:
                    raise ValueError("a peer's row must follow Tephra's")
                elif line["library"] != "copy":
                    trials[-1].add_peer(peer_name(line["library"], line["routine"]), row)
            except ValueError as error:
                raise ValueError(f"line {reader.line_num}: {error}") from None
            devices.add((line["device"], line["driver"]))
    if len(devices) != 1:
        raise ValueError(f"it has rows of {len(devices)} devices, and must have those of one")
    device, driver = devices.pop()
    return device, driver, trials


def first_peer(trials: list[Trial]) -> str:
    return next((name for trial in trials for name in trial.peers), "")


def cell(trial: Trial, peers: list[str], scale: float) -> str:
    if trial.ours.rate is None:
        return "failed"
    rate = trial.ours.rate / scale
    ratios = [
        "" if row is None else "failed" if row.ratio is None else f"{row.ratio:.2f}"
        for row in map(trial.peers.get, peers)
    ]
    text = f"{rate:.0f}" if rate >= 100 else f"{rate:.1f}" if rate >= 1 else f"{rate:.2f}"
    return f"{text} ({' / '.join(ratio or '-' for ratio in ratios)})" if peers else text


def table_row(trials: list[Trial], in_teraflops: bool) -> str:
    first = trials[0]
    peers = list(dict.fromkeys(name for trial in trials for name in trial.peers))
    scaled = in_teraflops and first.unit == "Gflop/s"
    cells = {t.split_name()[0]: cell(t, peers, 1000 if scaled else 1) for t in trials}
    names = ", ".join(dict.fromkeys(trial.split_name()[1] for trial in trials))
    case = re.sub(r"^([A-Z]+ )?(\d+)( \2)+(?= \+|$)", r"\1\2", first.case)  # a square's order, once
    notes = [first.ours.note] + [f"{name}: {row.note}" for name, row in first.peers.items()
                                 if row.note]  # fmt: skip
    details = "; ".join(part for part in (case, first.mode, *notes) if part)
    unit = "Tflop/s" if scaled else first.unit
    columns = (names, details, " / ".join(peers), unit, *(cells.get(p, "") for p in "sdcz"))
    return f"| {' | '.join(columns)} |"


def level_3_summary(trials: list[Trial]) -> str:
    """Over one case of each routine, precision and size: the first that was run."""
    chosen: dict[tuple[str, int | None], Trial] = {}
    for trial in trials:
        if trial.split_name()[1] in LEVEL_3 and trial.order() in LEVEL_3_SIZES:
            chosen.setdefault((trial.routine, trial.order()), trial)
    peer = first_peer(list(chosen.values()))
    ratios = {
        key: trial.peers[peer].ratio if trial.ours.rate else None
        for key, trial in chosen.items()
        if peer in trial.peers
    }
    good = {key: ratio for key, ratio in ratios.items() if ratio}
    if not good:
        return ""
    routine, order = min(good, key=good.__getitem__)
    sizes = " and ".join(str(n) for n in LEVEL_3_SIZES if any(key[1] == n for key in good))
    failures = f" {len(ratios) - len(good)} more failed." if len(good) < len(ratios) else ""
    return (
        f"Level 3 at n = {sizes}, over {len(good)} cases: the geometric mean is "
        f"{statistics.geometric_mean(good.values()):.2f} times {peer}, and the least ratio is "
        f"{good[routine, order]:.2f}, for {routine} at {order}.{failures}"
    )


def is_fast(trials: list[Trial]) -> bool:
    return any(t.unit == "Gflop/s" and (t.ours.rate or 0) >= 2000 for t in trials)


def table(device: str, driver: str, trials: list[Trial]) -> str:
    rows: dict[tuple[int, str, str, str], list[Trial]] = {}
    for trial in trials:
        rows.setdefault((trial.section(), trial.family(), trial.case, trial.mode), []).append(trial)
    stems = list(dict.fromkeys(key[1] for key in rows))

    def place(key: tuple[int, str, str, str]) -> tuple[int, str, int, int]:
        return key[0], key[3], stems.index(key[1]), rows[key][0].order() or sys.maxsize

    lines = [
        f"{device}, driver {driver}. Each cell is our rate, and in brackets each peer's time over "
        "ours.",
        "",
        "| routine | case | peers | unit | s | d | c | z |",
        "|---|---|---|---|---|---|---|---|",
    ]
    section = None
    for key in sorted(rows, key=place):
        if key[0] != section:
            section = key[0]
            lines.append(f"| **{SECTIONS[section]}** |{' |' * 7}")
        lines.append(table_row(rows[key], is_fast(trials)))
    return "\n".join([*lines, "", level_3_summary(trials)]).rstrip()


def series(trials: list[Trial], routine: str) -> dict[int, Trial]:
    """Its square cases by order, with the transposes or triangle of the first."""
    own = [t for t in trials if t.routine == routine and t.order() and t.ours.rate]
    peer = first_peer(own)
    by_order = {
        trial.order() or 0: trial
        for trial in own
        if trial.case.rstrip("0123456789 ") == own[0].case.rstrip("0123456789 ")
        and (not peer or peer in trial.peers)
    }
    return dict(sorted(by_order.items()))


def label_orders(axes: Axes) -> None:
    axes.set_xscale("log", base=4)
    axes.xaxis.set_major_formatter(lambda n, _: f"{n / 1024:g}k" if n >= 1024 else f"{n:g}")
    axes.minorticks_off()


def draw(axes: Axes, title: str, by_order: dict[int, Trial], in_teraflops: bool) -> None:
    scale = 1000 if in_teraflops else 1
    peer = first_peer(list(by_order.values()))
    ours = {n: trial.ours for n, trial in by_order.items()}
    theirs = {n: trial.peers[peer] for n, trial in by_order.items() if peer in trial.peers}
    for name, rows, colour, marker in (
        ("Tephra", ours, OUR_COLOUR, "o"),
        (peer, theirs, PEER_COLOUR, "s"),
    ):
        rates = {n: row.rate / scale for n, row in rows.items() if row.rate is not None}
        if rates:
            axes.plot(list(rates), list(rates.values()), color=colour, marker=marker,
                      markersize=3, linewidth=1.5, label=name, clip_on=False,
                      zorder=4 if rows is ours else 3)  # fmt: skip
    label_orders(axes)
    axes.set_ylim(bottom=0)
    axes.set_xlabel("order (k = 1024)")
    axes.set_title(title, loc="left", fontsize="medium", fontweight="bold")
    axes.grid(axis="y", color="#e3e3e3")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, loc="best")


def save_plot(path: Path, device: str, trials: list[Trial]) -> None:
    panels = {title: own for name, title in PANELS.items() if len(own := series(trials, name)) > 1}
    if not panels:
        print(f"plot.py: no plot without two sizes of {' or '.join(PANELS)}", file=sys.stderr)
        return
    fast = is_fast(trials)
    figure = Figure(figsize=(max(5.5, 2.5 * len(panels)), 3.2), layout="constrained")
    figure.suptitle(f"{device}, double precision", x=0.01, ha="left", fontsize="medium")
    for place, (title, by_order) in enumerate(panels.items(), start=1):
        axes = figure.add_subplot(1, len(panels), place)
        draw(axes, title, by_order, fast)
        if place == 1:
            axes.set_ylabel("Tflop/s" if fast else "Gflop/s")
    # The same figures give the same file.
    with matplotlib.rc_context({"svg.hashsalt": "tephra"}):
        figure.savefig(path, metadata={"Date": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="The table goes to the output.")
    parser.add_argument("csv", type=Path, help="from tephra-bench --csv or testing/bench/report")
    parser.add_argument("--plots", type=Path, metavar="FOLDER", help="where to write the plot")
    parser.add_argument("--format", choices=("svg", "png"), default="svg")
    options = parser.parse_args()
    try:
        device, driver, trials = read_trials(options.csv)
        if options.plots:
            options.plots.mkdir(parents=True, exist_ok=True)
            save_plot(options.plots / f"headline.{options.format}", device, trials)
    except (ValueError, csv.Error) as error:
        sys.exit(f"plot.py: {options.csv}: {error}")
    except OSError as error:
        sys.exit(f"plot.py: {error}")
    print(table(device, driver, trials))


if __name__ == "__main__":
    main()
