"""tools/plot.py and tools/ratios.py, and the figures that the manual takes from them."""

import subprocess
import sys
from pathlib import Path

TOP = Path(__file__).parents[2]
RESULTS = TOP / "docs/plots/h100.csv"


def plot(*arguments, script="plot.py"):
    command = [sys.executable, TOP / "tools" / script, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_the_manual_has_the_table_of_its_results():
    done = plot(RESULTS)
    assert done.returncode == 0
    assert "geometric mean" in done.stdout
    assert done.stdout in (TOP / "docs/performance.md").read_text(encoding="utf-8")


def test_the_sweep_gives_the_manuals_plots(tmp_path):
    sweep = RESULTS.with_name("sweep.csv")
    assert plot(sweep, "--plots", tmp_path).returncode == 0
    assert plot(sweep, "--plot", tmp_path / "sweep.svg", script="ratios.py").returncode == 0
    drawn = {path.name for path in tmp_path.iterdir()}
    assert drawn == {path.name for path in RESULTS.parent.glob("*.svg")}
    drawing = (tmp_path / "headline.svg").read_text()
    for title in "Matrix product", "LU", "Cholesky", "QR", "Eigenvectors":
        assert f"<!-- {title} -->" in drawing


def test_a_wrong_result_shows_no_rate(tmp_path):
    header, ours, peer = RESULTS.read_text().splitlines()[:3]
    results = tmp_path / "results.csv"
    figures, _check, note = peer.rsplit(",", 2)
    results.write_text("\n".join([header, ours, f"{figures},differs,{note}"]))
    assert "(failed)" in plot(results).stdout


def test_a_line_that_is_cut_short_is_named(tmp_path):
    header, ours = RESULTS.read_text().splitlines()[:2]
    results = tmp_path / "results.csv"
    results.write_text(f"{header}\n{ours[:50]}")
    done = plot(results)
    assert done.returncode == 1
    assert "line 2: it has too many or too few fields" in done.stderr


def test_the_summary_takes_the_fastest_of_the_vendors_ways(tmp_path):
    rows = [
        ("S 100 100", "Tephra", 1, "ok"),
        ("S 100 100", "CUDA gesvd", 9, "ok"),
        ("S 100 100", "CUDA gesvdp", 8, "ok"),
        ("S 100 100", "CUDA gesvdj", 0, "failed: no memory"),
        ("S 900 30", "Tephra", 1, "ok"),
        ("S 900 30", "CUDA gesvd", 3, "ok"),
        ("S 900 30", "CUDA gesvdp", 0.5, "residual 5000 eps"),
        ("S 200 200", "Tephra", 1, "residual 5000 eps"),
        ("S 200 200", "CUDA gesvd", 50, "ok"),
        ("N 100 100", "Tephra", 1, ""),
        ("N 100 100", "CUDA gesvd", 4, "ok"),
    ]
    lines = [f"d,1,dgesdd_gpu,{case},,{library},0,1,1,Gflop/s,{ratio},1,{check},"
             for case, library, ratio, check in rows]  # fmt: skip
    results = tmp_path / "results.csv"
    results.write_text("\n".join([RESULTS.read_text().splitlines()[0], *lines]))
    done = plot(results, "--plot", tmp_path / "ratios.svg", script="ratios.py")
    assert done.stdout.splitlines()[2:] == [
        "| dgesdd_gpu | the vendor | 2 | 2.00 | 0.50 | S 900 30 | "
        "1 without a ratio, 1 where the peer is inaccurate |",
        "| dgesdd_gpu, no vectors | the vendor | 1 | 4.00 | 4.00 | N 100 100 |  |",
    ]
    assert "gesdd_gpu, no vectors" in (tmp_path / "ratios.svg").read_text()
