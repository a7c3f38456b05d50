"""Hermitian eigenproblems, the SVD, and what is made of them."""

from functools import partial
from typing import Any

import numpy as np
from numpy.linalg import LinAlgError

from .._device.array import Array
from .._device.calls import count, matrices, matrix, members, run, vectors
from .._device.creation import arange, set_identity, where
from .._device.elementwise import take_along
from ..generated import routines as magma
from ..generated.constants import Range, Side, Vec
from .stacks import (
    adjoint,
    beside,
    each,
    failure,
    host_integers,
    real_dtype,
    room,
    run_any,
    run_batched,
    values_for,
    working_copy,
)
from .systems import uplo_of

# The batched routines give a member to one group, or on a CPU to Jacobi's method. Above the first
# order that pays only on a GPU, and for enough members.
_ALWAYS_BATCHED = 128
_LARGEST_BATCHED = 512
_ORDER_PER_MEMBER = 24

# A range of values (low, high], and one of indices that counts from 1.
Subset = tuple[Range, float, float, int, int]


def _is_batch(a: Array) -> bool:
    order, size = min(a.shape[-2:]), count(a)
    if order <= _ALWAYS_BATCHED:
        return size > 1
    return order <= _LARGEST_BATCHED and order <= size * _ORDER_PER_MEMBER and not a.stream.is_cpu


def _require_eigenvalues(info: int, n: int, b: Array | None) -> None:
    if b is not None and info > n:
        raise LinAlgError(f"The leading minor of order {info - n} of B is not positive definite")
    if info:
        raise LinAlgError("Eigenvalues did not converge")


def _one_eigenproblem(
    job: Vec, is_lower: bool, kind: int, subset: Subset, a: Array, b: Array | None = None
) -> tuple[Array, Array]:
    work, n, uplo = working_copy(a), a.shape[-1], uplo_of(is_lower)
    w, found = np.empty(n, real_dtype(a)), host_integers(1)
    chosen, tail = subset[0], (*subset[1:], found, w)
    if b is not None:
        pencil = matrix(work), matrix(working_copy(b))
        info = run_any(magma.hegvdx_gpu, work, kind, job, chosen, uplo, n, *pencil, *tail)
    else:
        query, real, integer = [(np.empty(1, x.dtype), 1) for x in (a, w, found)]
        head = job, chosen, uplo, n, matrix(work), *tail, query
        if a.dtype.kind == "c":
            info = run(magma.heevdx_gpu, work, *head, real, integer)
        else:
            info = run(magma.syevdx_gpu, work, *head, integer)
    _require_eigenvalues(info, n, b)
    return beside(a, w[: found[0]]), work._corner(n, int(found[0]) if job is Vec.Vec else 0)


def eigh(
    a: Array,
    is_lower: bool,
    *,
    has_vectors: bool = True,
    b: Array | None = None,
    kind: int = 1,
    subset: Subset = (Range.RangeAll, 0, 0, 0, 0),
) -> tuple[Array, Array]:
    """The values, ascending, and the vectors if wanted. `b` has a's shape; `kind` is itype."""
    job, n = Vec.Vec if has_vectors else Vec.NoVec, a.shape[-1]
    if a.size and (subset[0] is Range.RangeV or not _is_batch(a)):
        pencil = (a,) if b is None else (a, b)
        w, v = each(partial(_one_eigenproblem, job, is_lower, kind, subset), *pencil)
        return w, v
    v, w, uplo = working_copy(a), values_for(a, n, real_dtype(a)), uplo_of(is_lower)
    if a.size and b is None:
        infos = run_batched(magma.heevd_batched_strided, v, job, uplo, n, matrices(v), vectors(w))
        _require_eigenvalues(failure(infos), n, b)
    elif a.size and b is not None:
        operands = matrices(v), matrices(working_copy(b)), vectors(w)
        infos = run_batched(magma.hegvd_batched_strided, v, kind, job, uplo, n, *operands)
        _require_eigenvalues(failure(infos), n, b)
    chosen = slice(subset[3] - 1, subset[4]) if subset[0] is Range.RangeI else slice(None)
    return w[..., chosen], v[..., chosen]


def _column_major_svd(a: Array, job: Vec) -> tuple[Array, Array, Array]:
    a, (m, n), k = working_copy(a), a.shape[-2:], min(a.shape[-2:])
    left, right = (m, n) if job is Vec.AllVec else (k, k) if job is Vec.SomeVec else (0, 0)
    u, vh = room(a, m, left), room(a, right, n)
    if not a.size:
        return set_identity(u), values_for(a, k, real_dtype(a)), set_identity(vh)
    if _is_batch(a):
        s = values_for(a, k, real_dtype(a))
        operands = matrices(a), vectors(s), matrices(u), matrices(vh)
        has_failed = bool(
            failure(run_batched(magma.gesvd_batched_strided, a, job, job, m, n, *operands))
        )
    else:
        values = np.empty((*a.shape[:-2], k), real_dtype(a))
        problems = zip(members(a), values.reshape(-1, k), members(u), members(vh), strict=True)
        has_failed = any(
            run(magma.gesdd_gpu, x, job, m, n, matrix(x), w, matrix(y), matrix(z))
            for x, w, y, z in problems
        )
        s = beside(a, values)
    if has_failed:
        raise LinAlgError("SVD did not converge")
    return u, s, vh


def svd(a: Array, *, is_full: bool = False) -> tuple[Array, Array, Array]:
    # The transpose's factors are the transposes of these, so that C order needs no transposing.
    vh, s, u = _column_major_svd(a.mT, Vec.AllVec if is_full else Vec.SomeVec)
    return u.mT, s, vh.mT


def singular_values(a: Array) -> Array:
    return _column_major_svd(a.mT, Vec.NoVec)[1]


def _descending_order(values: Array) -> Array:
    """A sort by counting, whose n^2 comparisons are nothing beside an eigenproblem."""
    places = arange(values.shape[-1], queue=values.queue)
    own, others = values[..., None], values[..., None, :]
    ranks = ((others > own) | ((others == own) & (places > places[:, None]))).sum(-1)
    return (ranks[..., None, :] == places[:, None]).argmax(-1) if len(places) else ranks


def hermitian_singular_values(a: Array) -> Array:
    s = abs(eigh(a, True, has_vectors=False)[0])
    return take_along(s, _descending_order(s), -1)


def hermitian_svd(a: Array) -> tuple[Array, Array, Array]:
    w, v = eigh(a, True)
    order = _descending_order(abs(w))
    w, u = take_along(w, order, -1), take_along(v, order[..., None, :], -1)
    return u, abs(w), adjoint(where(w[..., None, :] < 0, -u, u))


def largest(values: Array) -> Array:
    """The largest of each member's values, or 0 if it has none. The axis stays."""
    return values.max(-1, keepdims=True) if values.shape[-1] else values.sum(-1, keepdims=True)


def pseudo_inverse(
    a: Array, relative: Any, absolute: float = 0, *, is_hermitian: bool, is_lower: bool = True
) -> tuple[Array, Array]:
    """Values up to absolute + relative * the largest count as zero. It gives the ranks too."""
    if is_hermitian:
        s, u = eigh(a, is_lower)
        v = u
    else:
        u, s, vh = svd(a)
        v = adjoint(vh)
    sizes = abs(s)
    is_kept = sizes > absolute + relative * largest(sizes)
    return where(is_kept[..., None, :], v / s[..., None, :], 0) @ adjoint(u), is_kept.sum(-1)


def _one_polar(is_left: bool, a: Array) -> tuple[Array, Array]:
    (m, n), u = a.shape, working_copy(a)
    h, side = room(a, *[m if is_left else n] * 2), Side.Left if is_left else Side.Right
    if run(magma.polar_gpu, u, Vec.Vec, side, m, n, matrix(u), matrix(h)):
        raise LinAlgError("The polar decomposition did not converge")
    return u, h


def polar(a: Array, is_left: bool) -> tuple[Array, Array]:
    if a.size and not _is_batch(a):
        u, h = each(partial(_one_polar, is_left), a)
        return u, h
    u, s, vh = svd(a)
    basis = u if is_left else adjoint(vh)
    return u @ vh, basis * s[..., None, :] @ adjoint(basis)
