"""How calls behave: their number in a stack, the order of results, interrupts and full devices."""

import operator
import os
import runpy
import signal
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pyopencl as cl
import pytest
import scipy.linalg
from judges.adoption import replaced
from numpy.testing import assert_allclose, assert_array_equal
from pyopencl.array import Array, to_device

import tephra
import tephra._native

EXAMPLES = Path(__file__).parents[2] / "examples"


def normal(*shape):
    return np.random.default_rng(1).standard_normal(shape)


@pytest.fixture
def routines(monkeypatch):
    """The names of the library's routines that are called, other than transfers."""
    names, call = [], tephra._native.call
    tephra.zeros(1)

    def watch(name, *arguments, **result):
        if not name.endswith("etmatrix"):
            names.append(name)
        return call(name, *arguments, **result)

    monkeypatch.setattr(tephra._native, "call", watch)
    return names


def test_tall_members_take_one_call(routines):
    a = normal(20, 129, 3)
    u, s, vh = tephra.linalg.svd(a, full_matrices=False)
    assert routines == ["magma_dgesvd_batched_strided"]
    assert_allclose(u * s[:, None] @ vh, a, atol=1e-13)


def test_q_of_a_stack_takes_one_call(routines):
    tephra.linalg.qr(normal(20, 6, 4), "complete")
    assert routines == ["magma_dgeqrf_batched_strided", "magma_dorgqr_batched_strided"]


def test_a_broadcast_matrix_is_factored_once(routines):
    a, b = normal(5, 5), normal(4, 3, 5, 2)
    for matrix in a, a[None], np.broadcast_to(a, (4, 3, 5, 5)):
        assert_allclose(tephra.linalg.solve(matrix, b), np.linalg.solve(a, b))
    assert routines == ["magma_dgesv_gpu"] * 3
    for stack in (4, 1), (3,):
        a = normal(*stack, 5, 5)
        assert_allclose(tephra.linalg.solve(a, b), np.linalg.solve(a, b))


@pytest.mark.parametrize("orders", ["CC", "FF", "CF", "FC"])
def test_pyopencl_results_combine_with_their_operands(queue, orders):
    a, b = normal(2, 4, 4)
    on_device = [to_device(queue, x.copy(order)) for x, order in zip((a, b), orders, strict=True)]
    x, expected = tephra.linalg.solve(*on_device), np.linalg.solve(a, b)
    assert (type(x) is Array) == (orders == "CC")
    assert_allclose(x.astype(complex).get(), expected)
    for operand, host in zip(on_device, (a, b), strict=True):
        for function in operator.sub, operator.truediv, operator.lt:
            assert_allclose(function(x, operand).get(), function(expected, host))
            assert_allclose(function(operand, x).get(), function(host, expected))
        assert_allclose(operator.iadd(x.copy(), operand).get(), expected + host)
    if orders[0] == orders[1]:
        assert_allclose(operator.iadd(on_device[0], x).get(), a + expected)


def test_other_arrays_join_tephras(queue):
    a, b = normal(2, 4, 4)
    for other in b, to_device(queue, b):
        x = tephra.linalg.solve(tephra.asarray(a, queue=queue), other)
        assert isinstance(x, tephra.Array)
        assert_allclose(x.get(), np.linalg.solve(a, b))


def test_results_do_not_share_the_operands_memory():
    a = tephra.asarray(np.eye(2))
    for x in tephra.linalg.matrix_power(a, 1), tephra.scipy.linalg.hessenberg(a):
        x[...] = 7
    assert_array_equal(a.get(), np.eye(2))


def test_other_threads_run_during_a_call(queue):
    """Only another thread can let the queue go on."""
    a, gate = tephra.asarray(np.eye(3), queue=queue), cl.UserEvent(queue.context)
    tephra.linalg.cholesky(a)
    cl.enqueue_barrier(queue, wait_for=[gate])
    threading.Timer(0.2, gate.set_status, [cl.command_execution_status.COMPLETE]).start()
    assert_array_equal(tephra.linalg.cholesky(a).get(), np.eye(3))


INTERRUPTED = """
import signal, sys, threading, pyopencl as cl, tephra
signal.signal(signal.SIGINT, signal.default_int_handler)
a = tephra.eye(40, dtype="f")
tephra.linalg.cholesky(a[:3, :3])
gate = cl.UserEvent(a.queue.context)
cl.enqueue_barrier(a.queue, wait_for=[gate])
a.stream.brief_bytes = a.nbytes
try:
    threading.Timer(0.3, print, ["waiting"], {"flush": True}).start()
    tephra.linalg.cholesky(a)
except KeyboardInterrupt:
    if sys.argv[1] == "dies":
        raise
gate.set_status(cl.command_execution_status.COMPLETE)
print(tephra.linalg.cholesky(4 * a).trace())
"""


@pytest.mark.parametrize(
    ("ending", "status", "output"), [("dies", -signal.SIGINT, ""), ("goes on", 0, "80.0\n")]
)
def test_ctrl_c_ends_a_call_that_would_never_return(ending, status, output):
    command = [sys.executable, "-c", INTERRUPTED, ending]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout.readline() == "waiting\n"
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=120)[0] == output
        finally:
            process.kill()
    assert process.returncode == status


def test_a_full_device_empties_the_pools(monkeypatch):
    a, call = tephra.asarray(2 * np.eye(3)), tephra._native.call

    def fail_while_buffers_are_held(name, *arguments, **result):
        if name == "magma_dgesv_gpu" and a.stream.pool.held:
            raise MemoryError
        return call(name, *arguments, **result)

    tephra.zeros(1000)
    assert a.stream.pool.held
    monkeypatch.setattr(tephra._native, "call", fail_while_buffers_are_held)
    assert_array_equal(tephra.linalg.inv(a).get(), np.eye(3) / 2)
    with pytest.raises(MemoryError, match="cannot hold"):
        tephra.empty(1 << 50)


def test_scipy_is_not_needed():
    program = """
import sys
sys.modules["scipy"] = None
import tephra
assert "numpy" not in sys.modules
assert issubclass(tephra.scipy.linalg.LinAlgWarning, RuntimeWarning)
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_the_example_of_least_squares():
    with pytest.raises(SystemExit, match="^0$"):
        runpy.run_path(EXAMPLES / "least_squares.py")


def test_the_gaussian_process_fetches_only_numbers(monkeypatch):
    sizes, call = [], tephra._native.call

    def watch(name, *arguments, **result):
        if name.endswith("etmatrix"):
            sizes.append(arguments[0].value * arguments[1].value)
        return call(name, *arguments, **result)

    monkeypatch.setattr(tephra._native, "call", watch)
    with pytest.raises(SystemExit, match="^0$"):
        runpy.run_path(EXAMPLES / "gaussian_process.py")
    assert max(sizes) == 1


def test_the_judges_call_tephra(routines):
    with replaced("numpy.linalg"), replaced("scipy.linalg"):
        np.linalg.inv(np.eye(2))
        scipy.linalg.cholesky(np.eye(2))
    assert routines == ["magma_dgesv_gpu", "magma_dpotrf_gpu"]


def test_a_driver_that_is_listed_twice_counts_once():
    count_devices = (
        "import numpy as np; from tephra.generated import routines as magma; magma.init();"
        "n = np.zeros(1, 'i4'); magma.getdevices(np.zeros(8, np.uintp), 8, n); print(n[0])"
    )
    twice = {**os.environ, "OCL_ICD_FILENAMES": "libpocl.so.2:libpocl.so.2"}
    once, again = (
        subprocess.check_output([sys.executable, "-c", count_devices], env=environment)
        for environment in (None, twice)
    )
    assert again == once
