# Generated from interface_opencl/routines/ by `make generate`. Do not edit.
"""The C routines. Their headers describe the arguments."""

from ctypes import byref

from .. import _native as native
from . import constants


def geam(
    dtype: native.DType,
    transA: constants.Trans,
    transB: constants.Trans,
    m: int,
    n: int,
    alpha: complex,
    dA: tuple[native.Handle, int, int],
    beta: complex,
    dB: tuple[native.Handle, int, int],
    dC: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """C = alpha op(A) + beta op(B)."""
    native.call(
        {
            "s": "magmablas_sgeam",
            "d": "magmablas_dgeam",
            "c": "magmablas_cgeam",
            "z": "magmablas_zgeam",
        }[native.letter(dtype)],
        native.option(transA),
        native.option(transB),
        native.integer(m),
        native.integer(n),
        native.scalar(alpha, dtype),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.scalar(beta, dtype),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(dC[0]),
        native.size(dC[1]),
        native.integer(dC[2]),
        native.handle(queue),
    )


def geadd2(
    dtype: native.DType,
    m: int,
    n: int,
    alpha: complex,
    dA: tuple[native.Handle, int, int],
    beta: complex,
    dB: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """B = alpha A + beta B."""
    native.call(
        {
            "s": "magmablas_sgeadd2",
            "d": "magmablas_dgeadd2",
            "c": "magmablas_cgeadd2",
            "z": "magmablas_zgeadd2",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.scalar(alpha, dtype),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.scalar(beta, dtype),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(queue),
    )


def dgmm(
    dtype: native.DType,
    side: constants.Side,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    dx: tuple[native.Handle, int, int],
    dC: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """C = diag(x) A (MagmaLeft) or A diag(x) (MagmaRight)."""
    native.call(
        {
            "s": "magmablas_sdgmm",
            "d": "magmablas_ddgmm",
            "c": "magmablas_cdgmm",
            "z": "magmablas_zdgmm",
        }[native.letter(dtype)],
        native.option(side),
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(dC[0]),
        native.size(dC[1]),
        native.integer(dC[2]),
        native.handle(queue),
    )


def lascl2(
    dtype: native.DType,
    type: constants.Uplo,
    m: int,
    n: int,
    dD: tuple[native.Handle, int],
    dA: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """Multiplies each row of a part of a matrix by a real factor of its own."""
    info = native.new_info()
    native.call(
        {
            "s": "magmablas_slascl2",
            "d": "magmablas_dlascl2",
            "c": "magmablas_clascl2",
            "z": "magmablas_zlascl2",
        }[native.letter(dtype)],
        native.option(type),
        native.integer(m),
        native.integer(n),
        native.handle(dD[0]),
        native.size(dD[1]),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def transpose_conj(
    dtype: native.DType,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    dAT: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """AT = A^H."""
    native.call(
        {
            "s": "magmablas_stranspose_conj",
            "d": "magmablas_dtranspose_conj",
            "c": "magmablas_ctranspose_conj",
            "z": "magmablas_ztranspose_conj",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dAT[0]),
        native.size(dAT[1]),
        native.integer(dAT[2]),
        native.handle(queue),
    )


def transpose_conj_inplace(
    dtype: native.DType, n: int, dA: tuple[native.Handle, int, int], queue: native.Handle
) -> None:
    """A = A^H."""
    native.call(
        {
            "s": "magmablas_stranspose_conj_inplace",
            "d": "magmablas_dtranspose_conj_inplace",
            "c": "magmablas_ctranspose_conj_inplace",
            "z": "magmablas_ztranspose_conj_inplace",
        }[native.letter(dtype)],
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(queue),
    )


def trace(
    dtype: native.DType, m: int, n: int, dA: tuple[native.Handle, int, int], queue: native.Handle
) -> complex:
    """The sum of the diagonal elements."""
    return complex(
        native.call(
            {
                "s": "magmablas_strace",
                "d": "magmablas_dtrace",
                "c": "magmablas_ctrace",
                "z": "magmablas_ztrace",
            }[native.letter(dtype)],
            native.integer(m),
            native.integer(n),
            native.handle(dA[0]),
            native.size(dA[1]),
            native.integer(dA[2]),
            native.handle(queue),
            result=native.scalar(0, dtype),
        )
    )


def trace_async(
    dtype: native.DType,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    dresult: tuple[native.Handle, int],
    queue: native.Handle,
) -> None:
    """The sum of the diagonal elements."""
    native.call(
        {
            "s": "magmablas_strace_async",
            "d": "magmablas_dtrace_async",
            "c": "magmablas_ctrace_async",
            "z": "magmablas_ztrace_async",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dresult[0]),
        native.size(dresult[1]),
        native.handle(queue),
    )


def gedot(
    dtype: native.DType,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> complex:
    """The inner product of two matrices, which is the trace of A^H B."""
    return complex(
        native.call(
            {
                "s": "magmablas_sgedot",
                "d": "magmablas_dgedot",
                "c": "magmablas_cgedot",
                "z": "magmablas_zgedot",
            }[native.letter(dtype)],
            native.integer(m),
            native.integer(n),
            native.handle(dA[0]),
            native.size(dA[1]),
            native.integer(dA[2]),
            native.handle(dB[0]),
            native.size(dB[1]),
            native.integer(dB[2]),
            native.handle(queue),
            result=native.scalar(0, dtype),
        )
    )


def gedot_async(
    dtype: native.DType,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    dresult: tuple[native.Handle, int],
    queue: native.Handle,
) -> None:
    """The inner product of two matrices, which is the trace of A^H B."""
    native.call(
        {
            "s": "magmablas_sgedot_async",
            "d": "magmablas_dgedot_async",
            "c": "magmablas_cgedot_async",
            "z": "magmablas_zgedot_async",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(dresult[0]),
        native.size(dresult[1]),
        native.handle(queue),
    )


def cabs(x: complex) -> float:
    """The modulus, without needless overflow."""
    return float(
        native.call("magma_cabs", native.scalar(x, native.DTYPES["z"]), result=native.double(0))
    )


def cabsf(x: complex) -> float:
    """The modulus, without needless overflow."""
    return float(
        native.call("magma_cabsf", native.scalar(x, native.DTYPES["c"]), result=native.single(0))
    )


def divide(dtype: native.DType, a: complex, b: complex) -> complex:
    """The quotient, without needless overflow."""
    return complex(
        native.call(
            {"c": "magma_cdivide", "z": "magma_zdivide"}[native.letter(dtype)],
            native.scalar(a, dtype),
            native.scalar(b, dtype),
            result=native.scalar(0, dtype),
        )
    )


def sqrt(dtype: native.DType, x: complex) -> complex:
    """The principal square root."""
    return complex(
        native.call(
            {"s": "magma_ssqrt", "d": "magma_dsqrt", "c": "magma_csqrt", "z": "magma_zsqrt"}[
                native.letter(dtype)
            ],
            native.scalar(x, dtype),
            result=native.scalar(0, dtype),
        )
    )


def lag2c(
    dtype: native.DType,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    dSA: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """SA = A, rounded to single precision."""
    info = native.new_info()
    native.call(
        {"d": "magmablas_dlag2s", "z": "magmablas_zlag2c"}[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dSA[0]),
        native.size(dSA[1]),
        native.integer(dSA[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def lat2c(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, int, int],
    dSA: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """SA = A in one triangle, rounded to single precision."""
    info = native.new_info()
    native.call(
        {"d": "magmablas_dlat2s", "z": "magmablas_zlat2c"}[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dSA[0]),
        native.size(dSA[1]),
        native.integer(dSA[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def clag2z(
    dtype: native.DType,
    m: int,
    n: int,
    dSA: tuple[native.Handle, int, int],
    dA: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """A = SA."""
    info = native.new_info()
    native.call(
        {"d": "magmablas_slag2d", "z": "magmablas_clag2z"}[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.handle(dSA[0]),
        native.size(dSA[1]),
        native.integer(dSA[2]),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def clat2z(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    dSA: tuple[native.Handle, int, int],
    dA: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """A = SA in one triangle."""
    info = native.new_info()
    native.call(
        {"d": "magmablas_slat2d", "z": "magmablas_clat2z"}[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.handle(dSA[0]),
        native.size(dSA[1]),
        native.integer(dSA[2]),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def zclaswp(
    dtype: native.DType,
    n: int,
    dA: tuple[native.Handle, int, int],
    dSA: tuple[native.Handle, int],
    m: int,
    ipiv: native.Pointer,
    incx: int,
    queue: native.Handle,
) -> None:
    """Converts a matrix to the other precision, and permutes its rows."""
    native.call(
        {"d": "magmablas_dslaswp", "z": "magmablas_zclaswp"}[native.letter(dtype)],
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dSA[0]),
        native.size(dSA[1]),
        native.integer(m),
        native.address(ipiv),
        native.integer(incx),
        native.handle(queue),
    )


def zcaxpycp(
    dtype: native.DType,
    m: int,
    dSr: tuple[native.Handle, int],
    dx: tuple[native.Handle, int],
    db: tuple[native.Handle, int],
    dw: tuple[native.Handle, int],
    queue: native.Handle,
) -> None:
    """x = x + r, and then w = b."""
    native.call(
        {"d": "magmablas_dsaxpycp", "z": "magmablas_zcaxpycp"}[native.letter(dtype)],
        native.integer(m),
        native.handle(dSr[0]),
        native.size(dSr[1]),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.handle(db[0]),
        native.size(db[1]),
        native.handle(dw[0]),
        native.size(dw[1]),
        native.handle(queue),
    )


def axpycp(
    dtype: native.DType,
    m: int,
    dr: tuple[native.Handle, int],
    dx: tuple[native.Handle, int],
    db: tuple[native.Handle, int],
    queue: native.Handle,
) -> None:
    """x = x + r, and then r = b."""
    native.call(
        {"d": "magmablas_daxpycp", "z": "magmablas_zaxpycp"}[native.letter(dtype)],
        native.integer(m),
        native.handle(dr[0]),
        native.size(dr[1]),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.handle(db[0]),
        native.size(db[1]),
        native.handle(queue),
    )


def lacpy(
    dtype: native.DType,
    uplo: constants.Uplo,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """B = A, in all of the matrices or in one triangle."""
    native.call(
        {
            "s": "magmablas_slacpy",
            "d": "magmablas_dlacpy",
            "c": "magmablas_clacpy",
            "z": "magmablas_zlacpy",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(queue),
    )


def laset(
    dtype: native.DType,
    uplo: constants.Uplo,
    m: int,
    n: int,
    offdiag: complex,
    diag: complex,
    dA: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """Sets the diagonal of a matrix to one value, and the rest of a part to another."""
    native.call(
        {
            "s": "magmablas_slaset",
            "d": "magmablas_dlaset",
            "c": "magmablas_claset",
            "z": "magmablas_zlaset",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(m),
        native.integer(n),
        native.scalar(offdiag, dtype),
        native.scalar(diag, dtype),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(queue),
    )


def laset_band(
    dtype: native.DType,
    uplo: constants.Uplo,
    m: int,
    n: int,
    k: int,
    offdiag: complex,
    diag: complex,
    dA: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """Sets the first diagonals of one triangle."""
    native.call(
        {
            "s": "magmablas_slaset_band",
            "d": "magmablas_dlaset_band",
            "c": "magmablas_claset_band",
            "z": "magmablas_zlaset_band",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(m),
        native.integer(n),
        native.integer(k),
        native.scalar(offdiag, dtype),
        native.scalar(diag, dtype),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(queue),
    )


def geadd(
    dtype: native.DType,
    m: int,
    n: int,
    alpha: complex,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """B = alpha A + B."""
    native.call(
        {
            "s": "magmablas_sgeadd",
            "d": "magmablas_dgeadd",
            "c": "magmablas_cgeadd",
            "z": "magmablas_zgeadd",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.scalar(alpha, dtype),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(queue),
    )


def lascl(
    dtype: native.DType,
    type: constants.Uplo,
    kl: int,
    ku: int,
    cfrom: float,
    cto: float,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """Multiplies a part of a matrix by cto / cfrom, even if that quotient would overflow or
    underflow."""
    info = native.new_info()
    native.call(
        {
            "s": "magmablas_slascl",
            "d": "magmablas_dlascl",
            "c": "magmablas_clascl",
            "z": "magmablas_zlascl",
        }[native.letter(dtype)],
        native.option(type),
        native.integer(kl),
        native.integer(ku),
        native.real(cfrom, dtype),
        native.real(cto, dtype),
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def transpose(
    dtype: native.DType,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    dAT: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """AT = A^T, without conjugation."""
    native.call(
        {
            "s": "magmablas_stranspose",
            "d": "magmablas_dtranspose",
            "c": "magmablas_ctranspose",
            "z": "magmablas_ztranspose",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dAT[0]),
        native.size(dAT[1]),
        native.integer(dAT[2]),
        native.handle(queue),
    )


def transpose_inplace(
    dtype: native.DType, n: int, dA: tuple[native.Handle, int, int], queue: native.Handle
) -> None:
    """A = A^T, without conjugation."""
    native.call(
        {
            "s": "magmablas_stranspose_inplace",
            "d": "magmablas_dtranspose_inplace",
            "c": "magmablas_ctranspose_inplace",
            "z": "magmablas_ztranspose_inplace",
        }[native.letter(dtype)],
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(queue),
    )


def symmetrize(
    dtype: native.DType,
    uplo: constants.Uplo,
    m: int,
    dA: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """Conjugates one triangle of a matrix into the other. The diagonal is left as it is."""
    native.call(
        {
            "s": "magmablas_ssymmetrize",
            "d": "magmablas_dsymmetrize",
            "c": "magmablas_csymmetrize",
            "z": "magmablas_zsymmetrize",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(m),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(queue),
    )


def symmetrize_tiles(
    dtype: native.DType,
    uplo: constants.Uplo,
    m: int,
    dA: tuple[native.Handle, int, int],
    ntile: int,
    mstride: int,
    nstride: int,
    queue: native.Handle,
) -> None:
    """Conjugates one triangle into the other, in each of several square tiles of a matrix."""
    native.call(
        {
            "s": "magmablas_ssymmetrize_tiles",
            "d": "magmablas_dsymmetrize_tiles",
            "c": "magmablas_csymmetrize_tiles",
            "z": "magmablas_zsymmetrize_tiles",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(m),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.integer(ntile),
        native.integer(mstride),
        native.integer(nstride),
        native.handle(queue),
    )


def empty(dA: native.Handle, dB: native.Handle, dC: native.Handle, queue: native.Handle) -> None:
    """Launches a kernel that does nothing, to measure what a launch costs."""
    native.call(
        "magmablas_empty",
        native.handle(dA),
        native.handle(dB),
        native.handle(dC),
        native.handle(queue),
    )


def print(dtype: native.DType, m: int, n: int, A: tuple[native.Pointer, int]) -> None:
    """Prints a matrix on stdout, by rows, in MATLAB's syntax and with four decimals."""
    native.call(
        {"s": "magma_sprint", "d": "magma_dprint", "c": "magma_cprint", "z": "magma_zprint"}[
            native.letter(dtype)
        ],
        native.integer(m),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
    )


def print_gpu(
    dtype: native.DType, m: int, n: int, dA: tuple[native.Handle, int, int], queue: native.Handle
) -> None:
    """Prints a matrix on stdout, by rows, in MATLAB's syntax and with four decimals."""
    native.call(
        {
            "s": "magma_sprint_gpu",
            "d": "magma_dprint_gpu",
            "c": "magma_cprint_gpu",
            "z": "magma_zprint_gpu",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(queue),
    )


def nan_inf(
    dtype: native.DType,
    uplo: constants.Uplo,
    m: int,
    n: int,
    A: tuple[native.Pointer, int],
    nans: native.Pointer,
    infs: native.Pointer,
) -> int:
    """Counts the NaNs and the infinities in a matrix. An element with a NaN part counts as NaN
    alone."""
    return int(
        native.call(
            {
                "s": "magma_snan_inf",
                "d": "magma_dnan_inf",
                "c": "magma_cnan_inf",
                "z": "magma_znan_inf",
            }[native.letter(dtype)],
            native.option(uplo),
            native.integer(m),
            native.integer(n),
            native.address(A[0]),
            native.integer(A[1]),
            native.address(nans),
            native.address(infs),
            result=native.integer(0),
        )
    )


def nan_inf_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    nans: native.Pointer,
    infs: native.Pointer,
    queue: native.Handle,
) -> int:
    """Counts the NaNs and the infinities in a matrix. An element with a NaN part counts as NaN
    alone."""
    return int(
        native.call(
            {
                "s": "magma_snan_inf_gpu",
                "d": "magma_dnan_inf_gpu",
                "c": "magma_cnan_inf_gpu",
                "z": "magma_znan_inf_gpu",
            }[native.letter(dtype)],
            native.option(uplo),
            native.integer(m),
            native.integer(n),
            native.handle(dA[0]),
            native.integer(dA[1]),
            native.integer(dA[2]),
            native.address(nans),
            native.address(infs),
            native.handle(queue),
            result=native.integer(0),
        )
    )


def laswp(
    dtype: native.DType,
    n: int,
    dAT: tuple[native.Handle, int],
    ldda: int,
    k1: int,
    k2: int,
    ipiv: native.Pointer,
    inci: int,
    queue: native.Handle,
) -> None:
    """Interchanges the rows of a row-major matrix."""
    native.call(
        {
            "s": "magmablas_slaswp",
            "d": "magmablas_dlaswp",
            "c": "magmablas_claswp",
            "z": "magmablas_zlaswp",
        }[native.letter(dtype)],
        native.integer(n),
        native.handle(dAT[0]),
        native.size(dAT[1]),
        native.integer(ldda),
        native.integer(k1),
        native.integer(k2),
        native.address(ipiv),
        native.integer(inci),
        native.handle(queue),
    )


def laswpx(
    dtype: native.DType,
    n: int,
    dA: tuple[native.Handle, int],
    ldx: int,
    ldy: int,
    k1: int,
    k2: int,
    ipiv: native.Pointer,
    inci: int,
    queue: native.Handle,
) -> None:
    """Interchanges the rows of a matrix with any strides."""
    native.call(
        {
            "s": "magmablas_slaswpx",
            "d": "magmablas_dlaswpx",
            "c": "magmablas_claswpx",
            "z": "magmablas_zlaswpx",
        }[native.letter(dtype)],
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(ldx),
        native.integer(ldy),
        native.integer(k1),
        native.integer(k2),
        native.address(ipiv),
        native.integer(inci),
        native.handle(queue),
    )


def laswp2(
    dtype: native.DType,
    n: int,
    dAT: tuple[native.Handle, int],
    ldda: int,
    k1: int,
    k2: int,
    dipiv: tuple[native.Handle, int],
    inci: int,
    queue: native.Handle,
) -> None:
    """Interchanges the rows of a row-major matrix, with pivots on the device."""
    native.call(
        {
            "s": "magmablas_slaswp2",
            "d": "magmablas_dlaswp2",
            "c": "magmablas_claswp2",
            "z": "magmablas_zlaswp2",
        }[native.letter(dtype)],
        native.integer(n),
        native.handle(dAT[0]),
        native.size(dAT[1]),
        native.integer(ldda),
        native.integer(k1),
        native.integer(k2),
        native.handle(dipiv[0]),
        native.size(dipiv[1]),
        native.integer(inci),
        native.handle(queue),
    )


def lange(
    dtype: native.DType,
    norm: constants.Norm,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> float:
    """A norm of a general matrix."""
    return float(
        native.call(
            {
                "s": "magmablas_slange",
                "d": "magmablas_dlange",
                "c": "magmablas_clange",
                "z": "magmablas_zlange",
            }[native.letter(dtype)],
            native.option(norm),
            native.integer(m),
            native.integer(n),
            native.handle(dA[0]),
            native.size(dA[1]),
            native.integer(dA[2]),
            native.handle(0),
            native.size(0),
            native.handle(queue),
            result=native.real(0, dtype),
        )
    )


def lansy(
    dtype: native.DType,
    norm: constants.Norm,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> float:
    """A norm of a symmetric (lansy) or Hermitian (lanhe) matrix."""
    return float(
        native.call(
            {
                "s": "magmablas_slansy",
                "d": "magmablas_dlansy",
                "c": "magmablas_clansy",
                "z": "magmablas_zlansy",
            }[native.letter(dtype)],
            native.option(norm),
            native.option(uplo),
            native.integer(n),
            native.handle(dA[0]),
            native.size(dA[1]),
            native.integer(dA[2]),
            native.handle(0),
            native.size(0),
            native.handle(queue),
            result=native.real(0, dtype),
        )
    )


def lanhe(
    dtype: native.DType,
    norm: constants.Norm,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> float:
    """A norm of a symmetric (lansy) or Hermitian (lanhe) matrix."""
    return float(
        native.call(
            {"c": "magmablas_clanhe", "z": "magmablas_zlanhe"}[native.letter(dtype)],
            native.option(norm),
            native.option(uplo),
            native.integer(n),
            native.handle(dA[0]),
            native.size(dA[1]),
            native.integer(dA[2]),
            native.handle(0),
            native.size(0),
            native.handle(queue),
            result=native.real(0, dtype),
        )
    )


def larfg(
    dtype: native.DType,
    n: int,
    dalpha: tuple[native.Handle, int],
    dx: tuple[native.Handle, int, int],
    dtau: tuple[native.Handle, int],
    queue: native.Handle,
) -> None:
    """Finds the reflector H = I - tau (1, v) (1, v)^H for which H^H (alpha, x) = (beta, 0) with
    a real beta."""
    native.call(
        {
            "s": "magmablas_slarfg",
            "d": "magmablas_dlarfg",
            "c": "magmablas_clarfg",
            "z": "magmablas_zlarfg",
        }[native.letter(dtype)],
        native.integer(n),
        native.handle(dalpha[0]),
        native.size(dalpha[1]),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(dtau[0]),
        native.size(dtau[1]),
        native.handle(queue),
    )


def copy(
    dtype: native.DType,
    n: int,
    dx: tuple[native.Handle, int, int],
    dy: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """y = x."""
    native.call(
        {"s": "magma_scopy", "d": "magma_dcopy", "c": "magma_ccopy", "z": "magma_zcopy"}[
            native.letter(dtype)
        ],
        native.integer(n),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.handle(queue),
    )


def zswap(
    dtype: native.DType,
    n: int,
    dx: tuple[native.Handle, int, int],
    dy: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """Exchanges x and y."""
    native.call(
        {"s": "magma_sswap", "d": "magma_dswap", "c": "magma_cswap", "z": "magma_zswap"}[
            native.letter(dtype)
        ],
        native.integer(n),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.handle(queue),
    )


def magmablas_zswap(
    dtype: native.DType,
    n: int,
    dx: tuple[native.Handle, int, int],
    dy: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """Exchanges x and y."""
    native.call(
        {
            "s": "magmablas_sswap",
            "d": "magmablas_dswap",
            "c": "magmablas_cswap",
            "z": "magmablas_zswap",
        }[native.letter(dtype)],
        native.integer(n),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.handle(queue),
    )


def scal(
    dtype: native.DType,
    n: int,
    alpha: complex,
    dx: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """x = alpha x. With alpha = 0, a NaN or an infinity gives NaN, so scal cannot clear a
    vector."""
    native.call(
        {"s": "magma_sscal", "d": "magma_dscal", "c": "magma_cscal", "z": "magma_zscal"}[
            native.letter(dtype)
        ],
        native.integer(n),
        native.scalar(alpha, dtype),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(queue),
    )


def zdscal(
    dtype: native.DType,
    n: int,
    alpha: float,
    dx: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """x = alpha x. With alpha = 0, a NaN or an infinity gives NaN, so scal cannot clear a
    vector."""
    native.call(
        {"c": "magma_csscal", "z": "magma_zdscal"}[native.letter(dtype)],
        native.integer(n),
        native.real(alpha, dtype),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(queue),
    )


def axpy(
    dtype: native.DType,
    n: int,
    alpha: complex,
    dx: tuple[native.Handle, int, int],
    dy: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """y = alpha x + y."""
    native.call(
        {"s": "magma_saxpy", "d": "magma_daxpy", "c": "magma_caxpy", "z": "magma_zaxpy"}[
            native.letter(dtype)
        ],
        native.integer(n),
        native.scalar(alpha, dtype),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.handle(queue),
    )


def dotu(
    dtype: native.DType,
    n: int,
    dx: tuple[native.Handle, int, int],
    dy: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> complex:
    """The product x^T y."""
    return complex(
        native.call(
            {"s": "magma_sdot", "d": "magma_ddot", "c": "magma_cdotu", "z": "magma_zdotu"}[
                native.letter(dtype)
            ],
            native.integer(n),
            native.handle(dx[0]),
            native.size(dx[1]),
            native.integer(dx[2]),
            native.handle(dy[0]),
            native.size(dy[1]),
            native.integer(dy[2]),
            native.handle(queue),
            result=native.scalar(0, dtype),
        )
    )


def dotu_async(
    dtype: native.DType,
    n: int,
    dx: tuple[native.Handle, int, int],
    dy: tuple[native.Handle, int, int],
    dresult: tuple[native.Handle, int],
    queue: native.Handle,
) -> None:
    """The product x^T y."""
    native.call(
        {
            "s": "magma_sdot_async",
            "d": "magma_ddot_async",
            "c": "magma_cdotu_async",
            "z": "magma_zdotu_async",
        }[native.letter(dtype)],
        native.integer(n),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.handle(dresult[0]),
        native.size(dresult[1]),
        native.handle(queue),
    )


def dotc(
    dtype: native.DType,
    n: int,
    dx: tuple[native.Handle, int, int],
    dy: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> complex:
    """The product x^H y."""
    return complex(
        native.call(
            {"c": "magma_cdotc", "z": "magma_zdotc"}[native.letter(dtype)],
            native.integer(n),
            native.handle(dx[0]),
            native.size(dx[1]),
            native.integer(dx[2]),
            native.handle(dy[0]),
            native.size(dy[1]),
            native.integer(dy[2]),
            native.handle(queue),
            result=native.scalar(0, dtype),
        )
    )


def dotc_async(
    dtype: native.DType,
    n: int,
    dx: tuple[native.Handle, int, int],
    dy: tuple[native.Handle, int, int],
    dresult: tuple[native.Handle, int],
    queue: native.Handle,
) -> None:
    """The product x^H y."""
    native.call(
        {"c": "magma_cdotc_async", "z": "magma_zdotc_async"}[native.letter(dtype)],
        native.integer(n),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.handle(dresult[0]),
        native.size(dresult[1]),
        native.handle(queue),
    )


def dsdot(
    n: int,
    dx: tuple[native.Handle, int, int],
    dy: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> float:
    """The product x^T y, summed in double precision, which the device must have."""
    return float(
        native.call(
            "magma_dsdot",
            native.integer(n),
            native.handle(dx[0]),
            native.size(dx[1]),
            native.integer(dx[2]),
            native.handle(dy[0]),
            native.size(dy[1]),
            native.integer(dy[2]),
            native.handle(queue),
            result=native.double(0),
        )
    )


def dsdot_async(
    n: int,
    dx: tuple[native.Handle, int, int],
    dy: tuple[native.Handle, int, int],
    dresult: tuple[native.Handle, int],
    queue: native.Handle,
) -> None:
    """The product x^T y, summed in double precision, which the device must have."""
    native.call(
        "magma_dsdot_async",
        native.integer(n),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.handle(dresult[0]),
        native.size(dresult[1]),
        native.handle(queue),
    )


def sdsdot(
    n: int,
    sb: float,
    dx: tuple[native.Handle, int, int],
    dy: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> float:
    """sb + x^T y, summed in double precision, which the device must have."""
    return float(
        native.call(
            "magma_sdsdot",
            native.integer(n),
            native.single(sb),
            native.handle(dx[0]),
            native.size(dx[1]),
            native.integer(dx[2]),
            native.handle(dy[0]),
            native.size(dy[1]),
            native.integer(dy[2]),
            native.handle(queue),
            result=native.single(0),
        )
    )


def sdsdot_async(
    n: int,
    sb: float,
    dx: tuple[native.Handle, int, int],
    dy: tuple[native.Handle, int, int],
    dresult: tuple[native.Handle, int],
    queue: native.Handle,
) -> None:
    """sb + x^T y, summed in double precision, which the device must have."""
    native.call(
        "magma_sdsdot_async",
        native.integer(n),
        native.single(sb),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.handle(dresult[0]),
        native.size(dresult[1]),
        native.handle(queue),
    )


def dznrm2(
    dtype: native.DType, n: int, dx: tuple[native.Handle, int, int], queue: native.Handle
) -> float:
    """The Euclidean norm of x. Nothing overflows or underflows unless the result does."""
    return float(
        native.call(
            {"s": "magma_snrm2", "d": "magma_dnrm2", "c": "magma_scnrm2", "z": "magma_dznrm2"}[
                native.letter(dtype)
            ],
            native.integer(n),
            native.handle(dx[0]),
            native.size(dx[1]),
            native.integer(dx[2]),
            native.handle(queue),
            result=native.real(0, dtype),
        )
    )


def dznrm2_async(
    dtype: native.DType,
    n: int,
    dx: tuple[native.Handle, int, int],
    dresult: tuple[native.Handle, int],
    queue: native.Handle,
) -> None:
    """The Euclidean norm of x. Nothing overflows or underflows unless the result does."""
    native.call(
        {
            "s": "magma_snrm2_async",
            "d": "magma_dnrm2_async",
            "c": "magma_scnrm2_async",
            "z": "magma_dznrm2_async",
        }[native.letter(dtype)],
        native.integer(n),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(dresult[0]),
        native.size(dresult[1]),
        native.handle(queue),
    )


def dzasum(
    dtype: native.DType, n: int, dx: tuple[native.Handle, int, int], queue: native.Handle
) -> float:
    """The sum of |re| + |im| over x."""
    return float(
        native.call(
            {"s": "magma_sasum", "d": "magma_dasum", "c": "magma_scasum", "z": "magma_dzasum"}[
                native.letter(dtype)
            ],
            native.integer(n),
            native.handle(dx[0]),
            native.size(dx[1]),
            native.integer(dx[2]),
            native.handle(queue),
            result=native.real(0, dtype),
        )
    )


def dzasum_async(
    dtype: native.DType,
    n: int,
    dx: tuple[native.Handle, int, int],
    dresult: tuple[native.Handle, int],
    queue: native.Handle,
) -> None:
    """The sum of |re| + |im| over x."""
    native.call(
        {
            "s": "magma_sasum_async",
            "d": "magma_dasum_async",
            "c": "magma_scasum_async",
            "z": "magma_dzasum_async",
        }[native.letter(dtype)],
        native.integer(n),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(dresult[0]),
        native.size(dresult[1]),
        native.handle(queue),
    )


def iamax(
    dtype: native.DType, n: int, dx: tuple[native.Handle, int, int], queue: native.Handle
) -> int:
    """The position, counted from 1, of the first element of x with the largest |re| + |im|. It
    is 0 for n = 0. If x holds a NaN, it is the position of the first NaN, on every
    device."""
    return int(
        native.call(
            {"s": "magma_isamax", "d": "magma_idamax", "c": "magma_icamax", "z": "magma_izamax"}[
                native.letter(dtype)
            ],
            native.integer(n),
            native.handle(dx[0]),
            native.size(dx[1]),
            native.integer(dx[2]),
            native.handle(queue),
            result=native.integer(0),
        )
    )


def iamax_async(
    dtype: native.DType,
    n: int,
    dx: tuple[native.Handle, int, int],
    dresult: tuple[native.Handle, int],
    queue: native.Handle,
) -> None:
    """The position, counted from 1, of the first element of x with the largest |re| + |im|. It
    is 0 for n = 0. If x holds a NaN, it is the position of the first NaN, on every
    device."""
    native.call(
        {
            "s": "magma_isamax_async",
            "d": "magma_idamax_async",
            "c": "magma_icamax_async",
            "z": "magma_izamax_async",
        }[native.letter(dtype)],
        native.integer(n),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(dresult[0]),
        native.size(dresult[1]),
        native.handle(queue),
    )


def iamin(
    dtype: native.DType, n: int, dx: tuple[native.Handle, int, int], queue: native.Handle
) -> int:
    """The position, counted from 1, of the first element of x with the smallest |re| + |im|. It
    is 0 for n = 0. If x holds a NaN, it is the position of the first NaN, on every
    device."""
    return int(
        native.call(
            {"s": "magma_isamin", "d": "magma_idamin", "c": "magma_icamin", "z": "magma_izamin"}[
                native.letter(dtype)
            ],
            native.integer(n),
            native.handle(dx[0]),
            native.size(dx[1]),
            native.integer(dx[2]),
            native.handle(queue),
            result=native.integer(0),
        )
    )


def iamin_async(
    dtype: native.DType,
    n: int,
    dx: tuple[native.Handle, int, int],
    dresult: tuple[native.Handle, int],
    queue: native.Handle,
) -> None:
    """The position, counted from 1, of the first element of x with the smallest |re| + |im|. It
    is 0 for n = 0. If x holds a NaN, it is the position of the first NaN, on every
    device."""
    native.call(
        {
            "s": "magma_isamin_async",
            "d": "magma_idamin_async",
            "c": "magma_icamin_async",
            "z": "magma_izamin_async",
        }[native.letter(dtype)],
        native.integer(n),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(dresult[0]),
        native.size(dresult[1]),
        native.handle(queue),
    )


def rot(
    dtype: native.DType,
    n: int,
    dx: tuple[native.Handle, int, int],
    dy: tuple[native.Handle, int, int],
    c: float,
    s: complex,
    queue: native.Handle,
) -> None:
    """Applies a plane rotation: (x, y) = (c x + s y, c y - conj(s) x)."""
    native.call(
        {"s": "magma_srot", "d": "magma_drot", "c": "magma_crot", "z": "magma_zrot"}[
            native.letter(dtype)
        ],
        native.integer(n),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.real(c, dtype),
        native.scalar(s, dtype),
        native.handle(queue),
    )


def zdrot(
    dtype: native.DType,
    n: int,
    dx: tuple[native.Handle, int, int],
    dy: tuple[native.Handle, int, int],
    c: float,
    s: float,
    queue: native.Handle,
) -> None:
    """Applies a plane rotation: (x, y) = (c x + s y, c y - conj(s) x)."""
    native.call(
        {"c": "magma_csrot", "z": "magma_zdrot"}[native.letter(dtype)],
        native.integer(n),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.real(c, dtype),
        native.real(s, dtype),
        native.handle(queue),
    )


def drotg(
    dtype: native.DType,
    da: tuple[native.Handle, int],
    db: tuple[native.Handle, int],
    dc: tuple[native.Handle, int],
    ds: tuple[native.Handle, int],
    queue: native.Handle,
) -> None:
    """Makes the rotation that takes (a, b) to (r, 0)."""
    native.call(
        {"s": "magma_srotg", "d": "magma_drotg"}[native.letter(dtype)],
        native.handle(da[0]),
        native.size(da[1]),
        native.handle(db[0]),
        native.size(db[1]),
        native.handle(dc[0]),
        native.size(dc[1]),
        native.handle(ds[0]),
        native.size(ds[1]),
        native.handle(queue),
    )


def zrotg(
    dtype: native.DType,
    da: tuple[native.Handle, int],
    db: tuple[native.Handle, int],
    dc: tuple[native.Handle, int],
    ds: tuple[native.Handle, int],
    queue: native.Handle,
) -> None:
    """Makes the rotation that takes (a, b) to (r, 0)."""
    native.call(
        {"c": "magma_crotg", "z": "magma_zrotg"}[native.letter(dtype)],
        native.handle(da[0]),
        native.size(da[1]),
        native.handle(db[0]),
        native.size(db[1]),
        native.handle(dc[0]),
        native.size(dc[1]),
        native.handle(ds[0]),
        native.size(ds[1]),
        native.handle(queue),
    )


def rotm(
    dtype: native.DType,
    n: int,
    dx: tuple[native.Handle, int, int],
    dy: tuple[native.Handle, int, int],
    dparam: tuple[native.Handle, int],
    queue: native.Handle,
) -> None:
    """Applies a modified Givens transformation: (x, y) = (h11 x + h12 y, h21 x + h22 y)."""
    native.call(
        {"s": "magma_srotm", "d": "magma_drotm"}[native.letter(dtype)],
        native.integer(n),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.handle(dparam[0]),
        native.size(dparam[1]),
        native.handle(queue),
    )


def rotmg(
    dtype: native.DType,
    d1: tuple[native.Handle, int],
    d2: tuple[native.Handle, int],
    x1: tuple[native.Handle, int],
    y1: tuple[native.Handle, int],
    dparam: tuple[native.Handle, int],
    queue: native.Handle,
) -> None:
    """Makes the modified Givens transformation that zeroes the second element of (sqrt(d1) x1,
    sqrt(d2) y1)."""
    native.call(
        {"s": "magma_srotmg", "d": "magma_drotmg"}[native.letter(dtype)],
        native.handle(d1[0]),
        native.size(d1[1]),
        native.handle(d2[0]),
        native.size(d2[1]),
        native.handle(x1[0]),
        native.size(x1[1]),
        native.handle(y1[0]),
        native.size(y1[1]),
        native.handle(dparam[0]),
        native.size(dparam[1]),
        native.handle(queue),
    )


def gemv(
    dtype: native.DType,
    trans: constants.Trans,
    m: int,
    n: int,
    alpha: complex,
    dA: tuple[native.Handle, int, int],
    dx: tuple[native.Handle, int, int],
    beta: complex,
    dy: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """y = alpha op(A) x + beta y."""
    native.call(
        {"s": "magma_sgemv", "d": "magma_dgemv", "c": "magma_cgemv", "z": "magma_zgemv"}[
            native.letter(dtype)
        ],
        native.option(trans),
        native.integer(m),
        native.integer(n),
        native.scalar(alpha, dtype),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.scalar(beta, dtype),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.handle(queue),
    )


def gemv_batched_strided(
    dtype: native.DType,
    trans: constants.Trans,
    m: int,
    n: int,
    alpha: complex,
    dA: tuple[native.Handle, int, int, int],
    dx: tuple[native.Handle, int, int, int],
    beta: complex,
    dy: tuple[native.Handle, int, int, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """y = alpha op(A) x + beta y."""
    native.call(
        {
            "s": "magma_sgemv_batched_strided",
            "d": "magma_dgemv_batched_strided",
            "c": "magma_cgemv_batched_strided",
            "z": "magma_zgemv_batched_strided",
        }[native.letter(dtype)],
        native.option(trans),
        native.integer(m),
        native.integer(n),
        native.scalar(alpha, dtype),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.integer(dA[3]),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.integer(dx[3]),
        native.scalar(beta, dtype),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.integer(dy[3]),
        native.integer(batchCount),
        native.handle(queue),
    )


def gemv_batched(
    dtype: native.DType,
    trans: constants.Trans,
    m: int,
    n: int,
    alpha: complex,
    dA: tuple[native.Handle, native.Handle, int, int],
    dx: tuple[native.Handle, native.Handle, int, int],
    beta: complex,
    dy: tuple[native.Handle, native.Handle, int, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """y = alpha op(A) x + beta y."""
    native.call(
        {
            "s": "magma_sgemv_batched",
            "d": "magma_dgemv_batched",
            "c": "magma_cgemv_batched",
            "z": "magma_zgemv_batched",
        }[native.letter(dtype)],
        native.option(trans),
        native.integer(m),
        native.integer(n),
        native.scalar(alpha, dtype),
        native.handle(dA[0]),
        native.handle(dA[1]),
        native.size(dA[2]),
        native.integer(dA[3]),
        native.handle(dx[0]),
        native.handle(dx[1]),
        native.size(dx[2]),
        native.integer(dx[3]),
        native.scalar(beta, dtype),
        native.handle(dy[0]),
        native.handle(dy[1]),
        native.size(dy[2]),
        native.integer(dy[3]),
        native.integer(batchCount),
        native.handle(queue),
    )


def gbmv(
    dtype: native.DType,
    trans: constants.Trans,
    m: int,
    n: int,
    kl: int,
    ku: int,
    alpha: complex,
    dA: tuple[native.Handle, int, int],
    dx: tuple[native.Handle, int, int],
    beta: complex,
    dy: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """y = alpha op(A) x + beta y, for a banded A."""
    native.call(
        {"s": "magma_sgbmv", "d": "magma_dgbmv", "c": "magma_cgbmv", "z": "magma_zgbmv"}[
            native.letter(dtype)
        ],
        native.option(trans),
        native.integer(m),
        native.integer(n),
        native.integer(kl),
        native.integer(ku),
        native.scalar(alpha, dtype),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.scalar(beta, dtype),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.handle(queue),
    )


def hemv(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    alpha: complex,
    dA: tuple[native.Handle, int, int],
    dx: tuple[native.Handle, int, int],
    beta: complex,
    dy: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """y = alpha A x + beta y, for a symmetric (symv) or Hermitian (hemv) A."""
    native.call(
        {"s": "magma_ssymv", "d": "magma_dsymv", "c": "magma_chemv", "z": "magma_zhemv"}[
            native.letter(dtype)
        ],
        native.option(uplo),
        native.integer(n),
        native.scalar(alpha, dtype),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.scalar(beta, dtype),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.handle(queue),
    )


def symv(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    alpha: complex,
    dA: tuple[native.Handle, int, int],
    dx: tuple[native.Handle, int, int],
    beta: complex,
    dy: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """y = alpha A x + beta y, for a symmetric (symv) or Hermitian (hemv) A."""
    native.call(
        {"c": "magma_csymv", "z": "magma_zsymv"}[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.scalar(alpha, dtype),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.scalar(beta, dtype),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.handle(queue),
    )


def hbmv(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    k: int,
    alpha: complex,
    dA: tuple[native.Handle, int, int],
    dx: tuple[native.Handle, int, int],
    beta: complex,
    dy: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """y = alpha A x + beta y, for a symmetric or Hermitian band."""
    native.call(
        {"s": "magma_ssbmv", "d": "magma_dsbmv", "c": "magma_chbmv", "z": "magma_zhbmv"}[
            native.letter(dtype)
        ],
        native.option(uplo),
        native.integer(n),
        native.integer(k),
        native.scalar(alpha, dtype),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.scalar(beta, dtype),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.handle(queue),
    )


def hpmv(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    alpha: complex,
    dAP: tuple[native.Handle, int],
    dx: tuple[native.Handle, int, int],
    beta: complex,
    dy: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """y = alpha A x + beta y, for a packed symmetric (spmv) or Hermitian (hpmv) A."""
    native.call(
        {"s": "magma_sspmv", "d": "magma_dspmv", "c": "magma_chpmv", "z": "magma_zhpmv"}[
            native.letter(dtype)
        ],
        native.option(uplo),
        native.integer(n),
        native.scalar(alpha, dtype),
        native.handle(dAP[0]),
        native.size(dAP[1]),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.scalar(beta, dtype),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.handle(queue),
    )


def spmv(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    alpha: complex,
    dAP: tuple[native.Handle, int],
    dx: tuple[native.Handle, int, int],
    beta: complex,
    dy: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """y = alpha A x + beta y, for a packed symmetric (spmv) or Hermitian (hpmv) A."""
    native.call(
        {"c": "magma_cspmv", "z": "magma_zspmv"}[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.scalar(alpha, dtype),
        native.handle(dAP[0]),
        native.size(dAP[1]),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.scalar(beta, dtype),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.handle(queue),
    )


def trmv(
    dtype: native.DType,
    uplo: constants.Uplo,
    trans: constants.Trans,
    diag: constants.Diag,
    n: int,
    dA: tuple[native.Handle, int, int],
    dx: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """x = op(A) x, for a triangular A."""
    native.call(
        {"s": "magma_strmv", "d": "magma_dtrmv", "c": "magma_ctrmv", "z": "magma_ztrmv"}[
            native.letter(dtype)
        ],
        native.option(uplo),
        native.option(trans),
        native.option(diag),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(queue),
    )


def tbmv(
    dtype: native.DType,
    uplo: constants.Uplo,
    trans: constants.Trans,
    diag: constants.Diag,
    n: int,
    k: int,
    dA: tuple[native.Handle, int, int],
    dx: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """x = op(A) x, for a triangular band."""
    native.call(
        {"s": "magma_stbmv", "d": "magma_dtbmv", "c": "magma_ctbmv", "z": "magma_ztbmv"}[
            native.letter(dtype)
        ],
        native.option(uplo),
        native.option(trans),
        native.option(diag),
        native.integer(n),
        native.integer(k),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(queue),
    )


def tpmv(
    dtype: native.DType,
    uplo: constants.Uplo,
    trans: constants.Trans,
    diag: constants.Diag,
    n: int,
    dAP: tuple[native.Handle, int],
    dx: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """x = op(A) x, for a packed triangular A."""
    native.call(
        {"s": "magma_stpmv", "d": "magma_dtpmv", "c": "magma_ctpmv", "z": "magma_ztpmv"}[
            native.letter(dtype)
        ],
        native.option(uplo),
        native.option(trans),
        native.option(diag),
        native.integer(n),
        native.handle(dAP[0]),
        native.size(dAP[1]),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(queue),
    )


def trsv(
    dtype: native.DType,
    uplo: constants.Uplo,
    trans: constants.Trans,
    diag: constants.Diag,
    n: int,
    dA: tuple[native.Handle, int, int],
    dx: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """x = inverse(op(A)) x, for a triangular A. As in BLAS, a zero on the diagonal gives Inf or
    NaN."""
    native.call(
        {"s": "magma_strsv", "d": "magma_dtrsv", "c": "magma_ctrsv", "z": "magma_ztrsv"}[
            native.letter(dtype)
        ],
        native.option(uplo),
        native.option(trans),
        native.option(diag),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(queue),
    )


def tbsv(
    dtype: native.DType,
    uplo: constants.Uplo,
    trans: constants.Trans,
    diag: constants.Diag,
    n: int,
    k: int,
    dA: tuple[native.Handle, int, int],
    dx: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """x = inverse(op(A)) x, for a triangular band."""
    native.call(
        {"s": "magma_stbsv", "d": "magma_dtbsv", "c": "magma_ctbsv", "z": "magma_ztbsv"}[
            native.letter(dtype)
        ],
        native.option(uplo),
        native.option(trans),
        native.option(diag),
        native.integer(n),
        native.integer(k),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(queue),
    )


def tpsv(
    dtype: native.DType,
    uplo: constants.Uplo,
    trans: constants.Trans,
    diag: constants.Diag,
    n: int,
    dAP: tuple[native.Handle, int],
    dx: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """x = inverse(op(A)) x, for a packed triangular A."""
    native.call(
        {"s": "magma_stpsv", "d": "magma_dtpsv", "c": "magma_ctpsv", "z": "magma_ztpsv"}[
            native.letter(dtype)
        ],
        native.option(uplo),
        native.option(trans),
        native.option(diag),
        native.integer(n),
        native.handle(dAP[0]),
        native.size(dAP[1]),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(queue),
    )


def geru(
    dtype: native.DType,
    m: int,
    n: int,
    alpha: complex,
    dx: tuple[native.Handle, int, int],
    dy: tuple[native.Handle, int, int],
    dA: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """A = alpha x y^T + A."""
    native.call(
        {"s": "magma_sger", "d": "magma_dger", "c": "magma_cgeru", "z": "magma_zgeru"}[
            native.letter(dtype)
        ],
        native.integer(m),
        native.integer(n),
        native.scalar(alpha, dtype),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(queue),
    )


def gerc(
    dtype: native.DType,
    m: int,
    n: int,
    alpha: complex,
    dx: tuple[native.Handle, int, int],
    dy: tuple[native.Handle, int, int],
    dA: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """A = alpha x y^H + A."""
    native.call(
        {"c": "magma_cgerc", "z": "magma_zgerc"}[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.scalar(alpha, dtype),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(queue),
    )


def her(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    alpha: float,
    dx: tuple[native.Handle, int, int],
    dA: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """A = alpha x x^T + A (syr), or alpha x x^H + A (her)."""
    native.call(
        {"s": "magma_ssyr", "d": "magma_dsyr", "c": "magma_cher", "z": "magma_zher"}[
            native.letter(dtype)
        ],
        native.option(uplo),
        native.integer(n),
        native.real(alpha, dtype),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(queue),
    )


def syr(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    alpha: complex,
    dx: tuple[native.Handle, int, int],
    dA: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """A = alpha x x^T + A (syr), or alpha x x^H + A (her)."""
    native.call(
        {"c": "magma_csyr", "z": "magma_zsyr"}[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.scalar(alpha, dtype),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(queue),
    )


def hpr(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    alpha: float,
    dx: tuple[native.Handle, int, int],
    dAP: tuple[native.Handle, int],
    queue: native.Handle,
) -> None:
    """A = alpha x x^T + A (spr), or alpha x x^H + A (hpr), for a packed A."""
    native.call(
        {"s": "magma_sspr", "d": "magma_dspr", "c": "magma_chpr", "z": "magma_zhpr"}[
            native.letter(dtype)
        ],
        native.option(uplo),
        native.integer(n),
        native.real(alpha, dtype),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(dAP[0]),
        native.size(dAP[1]),
        native.handle(queue),
    )


def spr(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    alpha: complex,
    dx: tuple[native.Handle, int, int],
    dAP: tuple[native.Handle, int],
    queue: native.Handle,
) -> None:
    """A = alpha x x^T + A (spr), or alpha x x^H + A (hpr), for a packed A."""
    native.call(
        {"c": "magma_cspr", "z": "magma_zspr"}[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.scalar(alpha, dtype),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(dAP[0]),
        native.size(dAP[1]),
        native.handle(queue),
    )


def her2(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    alpha: complex,
    dx: tuple[native.Handle, int, int],
    dy: tuple[native.Handle, int, int],
    dA: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """A = alpha x y^H + conj(alpha) y x^H + A, for a symmetric or Hermitian A."""
    native.call(
        {"s": "magma_ssyr2", "d": "magma_dsyr2", "c": "magma_cher2", "z": "magma_zher2"}[
            native.letter(dtype)
        ],
        native.option(uplo),
        native.integer(n),
        native.scalar(alpha, dtype),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(queue),
    )


def hpr2(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    alpha: complex,
    dx: tuple[native.Handle, int, int],
    dy: tuple[native.Handle, int, int],
    dAP: tuple[native.Handle, int],
    queue: native.Handle,
) -> None:
    """A = alpha x y^H + conj(alpha) y x^H + A, for a packed A."""
    native.call(
        {"s": "magma_sspr2", "d": "magma_dspr2", "c": "magma_chpr2", "z": "magma_zhpr2"}[
            native.letter(dtype)
        ],
        native.option(uplo),
        native.integer(n),
        native.scalar(alpha, dtype),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.handle(dAP[0]),
        native.size(dAP[1]),
        native.handle(queue),
    )


def gemm(
    dtype: native.DType,
    transA: constants.Trans,
    transB: constants.Trans,
    m: int,
    n: int,
    k: int,
    alpha: complex,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    beta: complex,
    dC: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """C = alpha op(A) op(B) + beta C."""
    native.call(
        {"s": "magma_sgemm", "d": "magma_dgemm", "c": "magma_cgemm", "z": "magma_zgemm"}[
            native.letter(dtype)
        ],
        native.option(transA),
        native.option(transB),
        native.integer(m),
        native.integer(n),
        native.integer(k),
        native.scalar(alpha, dtype),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.scalar(beta, dtype),
        native.handle(dC[0]),
        native.size(dC[1]),
        native.integer(dC[2]),
        native.handle(queue),
    )


def hgemm(
    transA: constants.Trans,
    transB: constants.Trans,
    m: int,
    n: int,
    k: int,
    alpha: float,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    beta: float,
    dC: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """C = alpha op(A) op(B) + beta C."""
    native.call(
        "magma_hgemm",
        native.option(transA),
        native.option(transB),
        native.integer(m),
        native.integer(n),
        native.integer(k),
        native.single(alpha),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.single(beta),
        native.handle(dC[0]),
        native.size(dC[1]),
        native.integer(dC[2]),
        native.handle(queue),
    )


def gemm_batched_strided(
    dtype: native.DType,
    transA: constants.Trans,
    transB: constants.Trans,
    m: int,
    n: int,
    k: int,
    alpha: complex,
    dA: tuple[native.Handle, int, int, int],
    dB: tuple[native.Handle, int, int, int],
    beta: complex,
    dC: tuple[native.Handle, int, int, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """C = alpha op(A) op(B) + beta C."""
    native.call(
        {
            "s": "magma_sgemm_batched_strided",
            "d": "magma_dgemm_batched_strided",
            "c": "magma_cgemm_batched_strided",
            "z": "magma_zgemm_batched_strided",
        }[native.letter(dtype)],
        native.option(transA),
        native.option(transB),
        native.integer(m),
        native.integer(n),
        native.integer(k),
        native.scalar(alpha, dtype),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.integer(dA[3]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.integer(dB[3]),
        native.scalar(beta, dtype),
        native.handle(dC[0]),
        native.size(dC[1]),
        native.integer(dC[2]),
        native.integer(dC[3]),
        native.integer(batchCount),
        native.handle(queue),
    )


def gemm_batched(
    dtype: native.DType,
    transA: constants.Trans,
    transB: constants.Trans,
    m: int,
    n: int,
    k: int,
    alpha: complex,
    dA: tuple[native.Handle, native.Handle, int, int],
    dB: tuple[native.Handle, native.Handle, int, int],
    beta: complex,
    dC: tuple[native.Handle, native.Handle, int, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """C = alpha op(A) op(B) + beta C."""
    native.call(
        {
            "s": "magma_sgemm_batched",
            "d": "magma_dgemm_batched",
            "c": "magma_cgemm_batched",
            "z": "magma_zgemm_batched",
        }[native.letter(dtype)],
        native.option(transA),
        native.option(transB),
        native.integer(m),
        native.integer(n),
        native.integer(k),
        native.scalar(alpha, dtype),
        native.handle(dA[0]),
        native.handle(dA[1]),
        native.size(dA[2]),
        native.integer(dA[3]),
        native.handle(dB[0]),
        native.handle(dB[1]),
        native.size(dB[2]),
        native.integer(dB[3]),
        native.scalar(beta, dtype),
        native.handle(dC[0]),
        native.handle(dC[1]),
        native.size(dC[2]),
        native.integer(dC[3]),
        native.integer(batchCount),
        native.handle(queue),
    )


def sbgemm(
    transA: constants.Trans,
    transB: constants.Trans,
    m: int,
    n: int,
    k: int,
    alpha: float,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    beta: float,
    dC: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """C = alpha op(A) op(B) + beta C for A and B in bfloat16, with sums and C in single
    precision."""
    native.call(
        "magma_sbgemm",
        native.option(transA),
        native.option(transB),
        native.integer(m),
        native.integer(n),
        native.integer(k),
        native.single(alpha),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.single(beta),
        native.handle(dC[0]),
        native.size(dC[1]),
        native.integer(dC[2]),
        native.handle(queue),
    )


def i8gemm(
    transA: constants.Trans,
    transB: constants.Trans,
    m: int,
    n: int,
    k: int,
    alpha: int,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    beta: int,
    dC: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """C = alpha op(A) op(B) + beta C for A and B of signed bytes, and C of 32-bit integers. It
    is exact, but for multiples of 2^32."""
    native.call(
        "magma_i8gemm",
        native.option(transA),
        native.option(transB),
        native.integer(m),
        native.integer(n),
        native.integer(k),
        native.option(alpha),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.option(beta),
        native.handle(dC[0]),
        native.size(dC[1]),
        native.integer(dC[2]),
        native.handle(queue),
    )


def gemm_vbatched(
    dtype: native.DType,
    transA: constants.Trans,
    transB: constants.Trans,
    m: tuple[native.Handle, int],
    n: tuple[native.Handle, int],
    k: tuple[native.Handle, int],
    alpha: complex,
    dA: native.Handle,
    dA_starts: native.Handle,
    dA_starts_offset: int,
    ldda: tuple[native.Handle, int],
    dB: native.Handle,
    dB_starts: native.Handle,
    dB_starts_offset: int,
    lddb: tuple[native.Handle, int],
    beta: complex,
    dC: native.Handle,
    dC_starts: native.Handle,
    dC_starts_offset: int,
    lddc: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """C = alpha op(A) op(B) + beta C, for members that each have their own sizes."""
    native.call(
        {
            "s": "magma_sgemm_vbatched",
            "d": "magma_dgemm_vbatched",
            "c": "magma_cgemm_vbatched",
            "z": "magma_zgemm_vbatched",
        }[native.letter(dtype)],
        native.option(transA),
        native.option(transB),
        native.handle(m[0]),
        native.size(m[1]),
        native.handle(n[0]),
        native.size(n[1]),
        native.handle(k[0]),
        native.size(k[1]),
        native.scalar(alpha, dtype),
        native.handle(dA),
        native.handle(dA_starts),
        native.size(dA_starts_offset),
        native.handle(ldda[0]),
        native.size(ldda[1]),
        native.handle(dB),
        native.handle(dB_starts),
        native.size(dB_starts_offset),
        native.handle(lddb[0]),
        native.size(lddb[1]),
        native.scalar(beta, dtype),
        native.handle(dC),
        native.handle(dC_starts),
        native.size(dC_starts_offset),
        native.handle(lddc[0]),
        native.size(lddc[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def gemmt(
    dtype: native.DType,
    uplo: constants.Uplo,
    transA: constants.Trans,
    transB: constants.Trans,
    n: int,
    k: int,
    alpha: complex,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    beta: complex,
    dC: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """C = alpha op(A) op(B) + beta C, in one triangle of C."""
    native.call(
        {"s": "magma_sgemmt", "d": "magma_dgemmt", "c": "magma_cgemmt", "z": "magma_zgemmt"}[
            native.letter(dtype)
        ],
        native.option(uplo),
        native.option(transA),
        native.option(transB),
        native.integer(n),
        native.integer(k),
        native.scalar(alpha, dtype),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.scalar(beta, dtype),
        native.handle(dC[0]),
        native.size(dC[1]),
        native.integer(dC[2]),
        native.handle(queue),
    )


def gemm_reduce(
    dtype: native.DType,
    m: int,
    n: int,
    k: int,
    alpha: complex,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    beta: complex,
    dC: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """C = alpha A^H B + beta C."""
    native.call(
        {
            "s": "magmablas_sgemm_reduce",
            "d": "magmablas_dgemm_reduce",
            "c": "magmablas_cgemm_reduce",
            "z": "magmablas_zgemm_reduce",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.integer(k),
        native.scalar(alpha, dtype),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.scalar(beta, dtype),
        native.handle(dC[0]),
        native.size(dC[1]),
        native.integer(dC[2]),
        native.handle(queue),
    )


def symm(
    dtype: native.DType,
    side: constants.Side,
    uplo: constants.Uplo,
    m: int,
    n: int,
    alpha: complex,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    beta: complex,
    dC: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """C = alpha A B + beta C or alpha B A + beta C, for a symmetric (symm) or Hermitian (hemm)
    A."""
    native.call(
        {"s": "magma_ssymm", "d": "magma_dsymm", "c": "magma_csymm", "z": "magma_zsymm"}[
            native.letter(dtype)
        ],
        native.option(side),
        native.option(uplo),
        native.integer(m),
        native.integer(n),
        native.scalar(alpha, dtype),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.scalar(beta, dtype),
        native.handle(dC[0]),
        native.size(dC[1]),
        native.integer(dC[2]),
        native.handle(queue),
    )


def hemm(
    dtype: native.DType,
    side: constants.Side,
    uplo: constants.Uplo,
    m: int,
    n: int,
    alpha: complex,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    beta: complex,
    dC: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """C = alpha A B + beta C or alpha B A + beta C, for a symmetric (symm) or Hermitian (hemm)
    A."""
    native.call(
        {"c": "magma_chemm", "z": "magma_zhemm"}[native.letter(dtype)],
        native.option(side),
        native.option(uplo),
        native.integer(m),
        native.integer(n),
        native.scalar(alpha, dtype),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.scalar(beta, dtype),
        native.handle(dC[0]),
        native.size(dC[1]),
        native.integer(dC[2]),
        native.handle(queue),
    )


def syrk(
    dtype: native.DType,
    uplo: constants.Uplo,
    trans: constants.Trans,
    n: int,
    k: int,
    alpha: complex,
    dA: tuple[native.Handle, int, int],
    beta: complex,
    dC: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """C = alpha op(A) op(A)^T + beta C, for a symmetric C."""
    native.call(
        {"s": "magma_ssyrk", "d": "magma_dsyrk", "c": "magma_csyrk", "z": "magma_zsyrk"}[
            native.letter(dtype)
        ],
        native.option(uplo),
        native.option(trans),
        native.integer(n),
        native.integer(k),
        native.scalar(alpha, dtype),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.scalar(beta, dtype),
        native.handle(dC[0]),
        native.size(dC[1]),
        native.integer(dC[2]),
        native.handle(queue),
    )


def syrk_batched_strided(
    dtype: native.DType,
    uplo: constants.Uplo,
    trans: constants.Trans,
    n: int,
    k: int,
    alpha: complex,
    dA: tuple[native.Handle, int, int, int],
    beta: complex,
    dC: tuple[native.Handle, int, int, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """C = alpha op(A) op(A)^T + beta C, for a symmetric C."""
    native.call(
        {
            "s": "magma_ssyrk_batched_strided",
            "d": "magma_dsyrk_batched_strided",
            "c": "magma_csyrk_batched_strided",
            "z": "magma_zsyrk_batched_strided",
        }[native.letter(dtype)],
        native.option(uplo),
        native.option(trans),
        native.integer(n),
        native.integer(k),
        native.scalar(alpha, dtype),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.integer(dA[3]),
        native.scalar(beta, dtype),
        native.handle(dC[0]),
        native.size(dC[1]),
        native.integer(dC[2]),
        native.integer(dC[3]),
        native.integer(batchCount),
        native.handle(queue),
    )


def syrk_batched(
    dtype: native.DType,
    uplo: constants.Uplo,
    trans: constants.Trans,
    n: int,
    k: int,
    alpha: complex,
    dA: tuple[native.Handle, native.Handle, int, int],
    beta: complex,
    dC: tuple[native.Handle, native.Handle, int, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """C = alpha op(A) op(A)^T + beta C, for a symmetric C."""
    native.call(
        {
            "s": "magma_ssyrk_batched",
            "d": "magma_dsyrk_batched",
            "c": "magma_csyrk_batched",
            "z": "magma_zsyrk_batched",
        }[native.letter(dtype)],
        native.option(uplo),
        native.option(trans),
        native.integer(n),
        native.integer(k),
        native.scalar(alpha, dtype),
        native.handle(dA[0]),
        native.handle(dA[1]),
        native.size(dA[2]),
        native.integer(dA[3]),
        native.scalar(beta, dtype),
        native.handle(dC[0]),
        native.handle(dC[1]),
        native.size(dC[2]),
        native.integer(dC[3]),
        native.integer(batchCount),
        native.handle(queue),
    )


def herk(
    dtype: native.DType,
    uplo: constants.Uplo,
    trans: constants.Trans,
    n: int,
    k: int,
    alpha: float,
    dA: tuple[native.Handle, int, int],
    beta: float,
    dC: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """C = alpha op(A) op(A)^H + beta C, for a Hermitian C, whose diagonal ends real."""
    native.call(
        {"c": "magma_cherk", "z": "magma_zherk"}[native.letter(dtype)],
        native.option(uplo),
        native.option(trans),
        native.integer(n),
        native.integer(k),
        native.real(alpha, dtype),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.real(beta, dtype),
        native.handle(dC[0]),
        native.size(dC[1]),
        native.integer(dC[2]),
        native.handle(queue),
    )


def herk_batched_strided(
    dtype: native.DType,
    uplo: constants.Uplo,
    trans: constants.Trans,
    n: int,
    k: int,
    alpha: float,
    dA: tuple[native.Handle, int, int, int],
    beta: float,
    dC: tuple[native.Handle, int, int, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """C = alpha op(A) op(A)^H + beta C, for a Hermitian C, whose diagonal ends real."""
    native.call(
        {"c": "magma_cherk_batched_strided", "z": "magma_zherk_batched_strided"}[
            native.letter(dtype)
        ],
        native.option(uplo),
        native.option(trans),
        native.integer(n),
        native.integer(k),
        native.real(alpha, dtype),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.integer(dA[3]),
        native.real(beta, dtype),
        native.handle(dC[0]),
        native.size(dC[1]),
        native.integer(dC[2]),
        native.integer(dC[3]),
        native.integer(batchCount),
        native.handle(queue),
    )


def herk_batched(
    dtype: native.DType,
    uplo: constants.Uplo,
    trans: constants.Trans,
    n: int,
    k: int,
    alpha: float,
    dA: tuple[native.Handle, native.Handle, int, int],
    beta: float,
    dC: tuple[native.Handle, native.Handle, int, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """C = alpha op(A) op(A)^H + beta C, for a Hermitian C, whose diagonal ends real."""
    native.call(
        {"c": "magma_cherk_batched", "z": "magma_zherk_batched"}[native.letter(dtype)],
        native.option(uplo),
        native.option(trans),
        native.integer(n),
        native.integer(k),
        native.real(alpha, dtype),
        native.handle(dA[0]),
        native.handle(dA[1]),
        native.size(dA[2]),
        native.integer(dA[3]),
        native.real(beta, dtype),
        native.handle(dC[0]),
        native.handle(dC[1]),
        native.size(dC[2]),
        native.integer(dC[3]),
        native.integer(batchCount),
        native.handle(queue),
    )


def syr2k(
    dtype: native.DType,
    uplo: constants.Uplo,
    trans: constants.Trans,
    n: int,
    k: int,
    alpha: complex,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    beta: complex,
    dC: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, for a symmetric C."""
    native.call(
        {"s": "magma_ssyr2k", "d": "magma_dsyr2k", "c": "magma_csyr2k", "z": "magma_zsyr2k"}[
            native.letter(dtype)
        ],
        native.option(uplo),
        native.option(trans),
        native.integer(n),
        native.integer(k),
        native.scalar(alpha, dtype),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.scalar(beta, dtype),
        native.handle(dC[0]),
        native.size(dC[1]),
        native.integer(dC[2]),
        native.handle(queue),
    )


def her2k(
    dtype: native.DType,
    uplo: constants.Uplo,
    trans: constants.Trans,
    n: int,
    k: int,
    alpha: complex,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    beta: float,
    dC: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, for a Hermitian C, whose
    diagonal ends real."""
    native.call(
        {"c": "magma_cher2k", "z": "magma_zher2k"}[native.letter(dtype)],
        native.option(uplo),
        native.option(trans),
        native.integer(n),
        native.integer(k),
        native.scalar(alpha, dtype),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.real(beta, dtype),
        native.handle(dC[0]),
        native.size(dC[1]),
        native.integer(dC[2]),
        native.handle(queue),
    )


def trmm(
    dtype: native.DType,
    side: constants.Side,
    uplo: constants.Uplo,
    trans: constants.Trans,
    diag: constants.Diag,
    m: int,
    n: int,
    alpha: complex,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """B = alpha op(A) B or alpha B op(A), for a triangular A."""
    native.call(
        {"s": "magma_strmm", "d": "magma_dtrmm", "c": "magma_ctrmm", "z": "magma_ztrmm"}[
            native.letter(dtype)
        ],
        native.option(side),
        native.option(uplo),
        native.option(trans),
        native.option(diag),
        native.integer(m),
        native.integer(n),
        native.scalar(alpha, dtype),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(queue),
    )


def trsm(
    dtype: native.DType,
    side: constants.Side,
    uplo: constants.Uplo,
    trans: constants.Trans,
    diag: constants.Diag,
    m: int,
    n: int,
    alpha: complex,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """B = alpha inverse(op(A)) B or alpha B inverse(op(A)), for a triangular A. As in BLAS, a
    zero on the diagonal gives Inf or NaN."""
    native.call(
        {"s": "magma_strsm", "d": "magma_dtrsm", "c": "magma_ctrsm", "z": "magma_ztrsm"}[
            native.letter(dtype)
        ],
        native.option(side),
        native.option(uplo),
        native.option(trans),
        native.option(diag),
        native.integer(m),
        native.integer(n),
        native.scalar(alpha, dtype),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(queue),
    )


def trsm_batched_strided(
    dtype: native.DType,
    side: constants.Side,
    uplo: constants.Uplo,
    trans: constants.Trans,
    diag: constants.Diag,
    m: int,
    n: int,
    alpha: complex,
    dA: tuple[native.Handle, int, int, int],
    dB: tuple[native.Handle, int, int, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """B = alpha inverse(op(A)) B or alpha B inverse(op(A)), for a triangular A. As in BLAS, a
    zero on the diagonal gives Inf or NaN."""
    native.call(
        {
            "s": "magma_strsm_batched_strided",
            "d": "magma_dtrsm_batched_strided",
            "c": "magma_ctrsm_batched_strided",
            "z": "magma_ztrsm_batched_strided",
        }[native.letter(dtype)],
        native.option(side),
        native.option(uplo),
        native.option(trans),
        native.option(diag),
        native.integer(m),
        native.integer(n),
        native.scalar(alpha, dtype),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.integer(dA[3]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.integer(dB[3]),
        native.integer(batchCount),
        native.handle(queue),
    )


def trsm_batched(
    dtype: native.DType,
    side: constants.Side,
    uplo: constants.Uplo,
    trans: constants.Trans,
    diag: constants.Diag,
    m: int,
    n: int,
    alpha: complex,
    dA: tuple[native.Handle, native.Handle, int, int],
    dB: tuple[native.Handle, native.Handle, int, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """B = alpha inverse(op(A)) B or alpha B inverse(op(A)), for a triangular A. As in BLAS, a
    zero on the diagonal gives Inf or NaN."""
    native.call(
        {
            "s": "magma_strsm_batched",
            "d": "magma_dtrsm_batched",
            "c": "magma_ctrsm_batched",
            "z": "magma_ztrsm_batched",
        }[native.letter(dtype)],
        native.option(side),
        native.option(uplo),
        native.option(trans),
        native.option(diag),
        native.integer(m),
        native.integer(n),
        native.scalar(alpha, dtype),
        native.handle(dA[0]),
        native.handle(dA[1]),
        native.size(dA[2]),
        native.integer(dA[3]),
        native.handle(dB[0]),
        native.handle(dB[1]),
        native.size(dB[2]),
        native.integer(dB[3]),
        native.integer(batchCount),
        native.handle(queue),
    )


def gels_batched_strided(
    dtype: native.DType,
    trans: constants.Trans,
    m: int,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int, int],
    dB: tuple[native.Handle, int, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """Solves op(A) X = B for an A of full rank: in the least-squares sense if op(A) is tall, and
    with the least norm if it is wide. A NaN or an Inf in a member's A makes its B NaN."""
    native.call(
        {
            "s": "magma_sgels_batched_strided",
            "d": "magma_dgels_batched_strided",
            "c": "magma_cgels_batched_strided",
            "z": "magma_zgels_batched_strided",
        }[native.letter(dtype)],
        native.option(trans),
        native.integer(m),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.integer(dA[3]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.integer(dB[3]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def gels_batched(
    dtype: native.DType,
    trans: constants.Trans,
    m: int,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, native.Handle, int, int],
    dB: tuple[native.Handle, native.Handle, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """Solves op(A) X = B for an A of full rank: in the least-squares sense if op(A) is tall, and
    with the least norm if it is wide. A NaN or an Inf in a member's A makes its B NaN."""
    native.call(
        {
            "s": "magma_sgels_batched",
            "d": "magma_dgels_batched",
            "c": "magma_cgels_batched",
            "z": "magma_zgels_batched",
        }[native.letter(dtype)],
        native.option(trans),
        native.integer(m),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.handle(dA[1]),
        native.size(dA[2]),
        native.integer(dA[3]),
        native.handle(dB[0]),
        native.handle(dB[1]),
        native.size(dB[2]),
        native.integer(dB[3]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def unmqr_batched_strided(
    dtype: native.DType,
    side: constants.Side,
    trans: constants.Trans,
    m: int,
    n: int,
    k: int,
    dA: tuple[native.Handle, int, int, int],
    dtau: tuple[native.Handle, int, int],
    dC: tuple[native.Handle, int, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """C = op(Q) C or C op(Q), for the Q of geqrf_batched."""
    native.call(
        {
            "s": "magma_sormqr_batched_strided",
            "d": "magma_dormqr_batched_strided",
            "c": "magma_cunmqr_batched_strided",
            "z": "magma_zunmqr_batched_strided",
        }[native.letter(dtype)],
        native.option(side),
        native.option(trans),
        native.integer(m),
        native.integer(n),
        native.integer(k),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.integer(dA[3]),
        native.handle(dtau[0]),
        native.size(dtau[1]),
        native.integer(dtau[2]),
        native.handle(dC[0]),
        native.size(dC[1]),
        native.integer(dC[2]),
        native.integer(dC[3]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def unmqr_batched(
    dtype: native.DType,
    side: constants.Side,
    trans: constants.Trans,
    m: int,
    n: int,
    k: int,
    dA: tuple[native.Handle, native.Handle, int, int],
    dtau: tuple[native.Handle, native.Handle, int],
    dC: tuple[native.Handle, native.Handle, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """C = op(Q) C or C op(Q), for the Q of geqrf_batched."""
    native.call(
        {
            "s": "magma_sormqr_batched",
            "d": "magma_dormqr_batched",
            "c": "magma_cunmqr_batched",
            "z": "magma_zunmqr_batched",
        }[native.letter(dtype)],
        native.option(side),
        native.option(trans),
        native.integer(m),
        native.integer(n),
        native.integer(k),
        native.handle(dA[0]),
        native.handle(dA[1]),
        native.size(dA[2]),
        native.integer(dA[3]),
        native.handle(dtau[0]),
        native.handle(dtau[1]),
        native.size(dtau[2]),
        native.handle(dC[0]),
        native.handle(dC[1]),
        native.size(dC[2]),
        native.integer(dC[3]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def ungqr_batched_strided(
    dtype: native.DType,
    m: int,
    n: int,
    k: int,
    dA: tuple[native.Handle, int, int, int],
    dtau: tuple[native.Handle, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """Forms the first n columns of the Q of geqrf_batched."""
    native.call(
        {
            "s": "magma_sorgqr_batched_strided",
            "d": "magma_dorgqr_batched_strided",
            "c": "magma_cungqr_batched_strided",
            "z": "magma_zungqr_batched_strided",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.integer(k),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.integer(dA[3]),
        native.handle(dtau[0]),
        native.size(dtau[1]),
        native.integer(dtau[2]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def ungqr_batched(
    dtype: native.DType,
    m: int,
    n: int,
    k: int,
    dA: tuple[native.Handle, native.Handle, int, int],
    dtau: tuple[native.Handle, native.Handle, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """Forms the first n columns of the Q of geqrf_batched."""
    native.call(
        {
            "s": "magma_sorgqr_batched",
            "d": "magma_dorgqr_batched",
            "c": "magma_cungqr_batched",
            "z": "magma_zungqr_batched",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.integer(k),
        native.handle(dA[0]),
        native.handle(dA[1]),
        native.size(dA[2]),
        native.integer(dA[3]),
        native.handle(dtau[0]),
        native.handle(dtau[1]),
        native.size(dtau[2]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def gels(
    dtype: native.DType,
    trans: constants.Trans,
    m: int,
    n: int,
    nrhs: int,
    A: tuple[native.Pointer, int],
    B: tuple[native.Pointer, int],
    work: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """Solves op(A) X = B for an A of full rank: in the least-squares sense if op(A) is tall, and
    with the least norm if it is wide."""
    info = native.new_info()
    native.call(
        {"s": "magma_sgels", "d": "magma_dgels", "c": "magma_cgels", "z": "magma_zgels"}[
            native.letter(dtype)
        ],
        native.option(trans),
        native.integer(m),
        native.integer(n),
        native.integer(nrhs),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(B[0]),
        native.integer(B[1]),
        native.address(work[0]),
        native.integer(work[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def gels_gpu(
    dtype: native.DType,
    trans: constants.Trans,
    m: int,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    hwork: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """Solves op(A) X = B for an A of full rank: in the least-squares sense if op(A) is tall, and
    with the least norm if it is wide."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgels_gpu",
            "d": "magma_dgels_gpu",
            "c": "magma_cgels_gpu",
            "z": "magma_zgels_gpu",
        }[native.letter(dtype)],
        native.option(trans),
        native.integer(m),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.address(hwork[0]),
        native.integer(hwork[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def geqrs_gpu(
    dtype: native.DType,
    m: int,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int],
    tau: native.Pointer,
    dT: tuple[native.Handle, int],
    dB: tuple[native.Handle, int, int],
    hwork: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """The least-squares solution for a tall A, from the results of geqrf_gpu."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgeqrs_gpu",
            "d": "magma_dgeqrs_gpu",
            "c": "magma_cgeqrs_gpu",
            "z": "magma_zgeqrs_gpu",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(tau),
        native.handle(dT[0]),
        native.size(dT[1]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.address(hwork[0]),
        native.integer(hwork[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def dgeqp3(
    dtype: native.DType,
    m: int,
    n: int,
    A: tuple[native.Pointer, int],
    jpvt: native.Pointer,
    tau: native.Pointer,
    work: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """The factorization A P = Q R with column pivoting, in the layout of LAPACK's geqrf."""
    info = native.new_info()
    native.call(
        {"s": "magma_sgeqp3", "d": "magma_dgeqp3"}[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(jpvt),
        native.address(tau),
        native.address(work[0]),
        native.integer(work[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def zgeqp3(
    dtype: native.DType,
    m: int,
    n: int,
    A: tuple[native.Pointer, int],
    jpvt: native.Pointer,
    tau: native.Pointer,
    work: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """The factorization A P = Q R with column pivoting, in the layout of LAPACK's geqrf."""
    info = native.new_info()
    native.call(
        {"c": "magma_cgeqp3", "z": "magma_zgeqp3"}[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(jpvt),
        native.address(tau),
        native.address(work[0]),
        native.integer(work[1]),
        native.address(0),
        native.handle(queue),
        byref(info),
    )
    return info.value


def dgeqp3_gpu(
    dtype: native.DType,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    jpvt: native.Pointer,
    dtau: tuple[native.Handle, int],
    lwork: int,
    queue: native.Handle,
) -> int:
    """The factorization A P = Q R with column pivoting, in the layout of LAPACK's geqrf."""
    info = native.new_info()
    native.call(
        {"s": "magma_sgeqp3_gpu", "d": "magma_dgeqp3_gpu"}[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(jpvt),
        native.handle(dtau[0]),
        native.size(dtau[1]),
        native.handle(0),
        native.size(0),
        native.integer(lwork),
        native.handle(queue),
        byref(info),
    )
    return info.value


def zgeqp3_gpu(
    dtype: native.DType,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    jpvt: native.Pointer,
    dtau: tuple[native.Handle, int],
    lwork: int,
    queue: native.Handle,
) -> int:
    """The factorization A P = Q R with column pivoting, in the layout of LAPACK's geqrf."""
    info = native.new_info()
    native.call(
        {"c": "magma_cgeqp3_gpu", "z": "magma_zgeqp3_gpu"}[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(jpvt),
        native.handle(dtau[0]),
        native.size(dtau[1]),
        native.handle(0),
        native.size(0),
        native.integer(lwork),
        native.handle(0),
        native.size(0),
        native.handle(queue),
        byref(info),
    )
    return info.value


def get_geqp3_nb(dtype: native.DType, m: int) -> int:
    """The block size by which callers size geqp3's work array. It is the same on every device."""
    return int(
        native.call(
            {
                "s": "magma_get_sgeqp3_nb",
                "d": "magma_get_dgeqp3_nb",
                "c": "magma_get_cgeqp3_nb",
                "z": "magma_get_zgeqp3_nb",
            }[native.letter(dtype)],
            native.integer(m),
            result=native.integer(0),
        )
    )


def dgelsy(
    dtype: native.DType,
    m: int,
    n: int,
    nrhs: int,
    A: tuple[native.Pointer, int],
    B: tuple[native.Pointer, int],
    jpvt: native.Pointer,
    rcond: float,
    rank: native.Pointer,
    work: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """The least-squares solution of least norm for an A of any rank, by QR with column pivoting.
    A NaN or an Inf in A makes it NaN."""
    info = native.new_info()
    native.call(
        {"s": "magma_sgelsy", "d": "magma_dgelsy"}[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.integer(nrhs),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(B[0]),
        native.integer(B[1]),
        native.address(jpvt),
        native.real(rcond, dtype),
        native.address(rank),
        native.address(work[0]),
        native.integer(work[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def zgelsy(
    dtype: native.DType,
    m: int,
    n: int,
    nrhs: int,
    A: tuple[native.Pointer, int],
    B: tuple[native.Pointer, int],
    jpvt: native.Pointer,
    rcond: float,
    rank: native.Pointer,
    work: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """The least-squares solution of least norm for an A of any rank, by QR with column pivoting.
    A NaN or an Inf in A makes it NaN."""
    info = native.new_info()
    native.call(
        {"c": "magma_cgelsy", "z": "magma_zgelsy"}[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.integer(nrhs),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(B[0]),
        native.integer(B[1]),
        native.address(jpvt),
        native.real(rcond, dtype),
        native.address(rank),
        native.address(work[0]),
        native.integer(work[1]),
        native.address(0),
        native.handle(queue),
        byref(info),
    )
    return info.value


def dgelsy_gpu(
    dtype: native.DType,
    m: int,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    jpvt: native.Pointer,
    rcond: float,
    rank: native.Pointer,
    hwork: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """The least-squares solution of least norm for an A of any rank, by QR with column pivoting.
    A NaN or an Inf in A makes it NaN."""
    info = native.new_info()
    native.call(
        {"s": "magma_sgelsy_gpu", "d": "magma_dgelsy_gpu"}[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.address(jpvt),
        native.real(rcond, dtype),
        native.address(rank),
        native.address(hwork[0]),
        native.integer(hwork[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def zgelsy_gpu(
    dtype: native.DType,
    m: int,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    jpvt: native.Pointer,
    rcond: float,
    rank: native.Pointer,
    hwork: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """The least-squares solution of least norm for an A of any rank, by QR with column pivoting.
    A NaN or an Inf in A makes it NaN."""
    info = native.new_info()
    native.call(
        {"c": "magma_cgelsy_gpu", "z": "magma_zgelsy_gpu"}[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.address(jpvt),
        native.real(rcond, dtype),
        native.address(rank),
        native.address(hwork[0]),
        native.integer(hwork[1]),
        native.address(0),
        native.handle(queue),
        byref(info),
    )
    return info.value


def gelsd(
    dtype: native.DType,
    m: int,
    n: int,
    nrhs: int,
    A: tuple[native.Pointer, int],
    B: tuple[native.Pointer, int],
    s: native.Pointer,
    rcond: float,
    rank: native.Pointer,
    queue: native.Handle,
) -> int:
    """The least-squares solution of least norm for an A of any rank, by the SVD. If m > n and
    the rank is n, the rows of B below the solutions have the norms of the residuals."""
    info = native.new_info()
    native.call(
        {"s": "magma_sgelsd", "d": "magma_dgelsd", "c": "magma_cgelsd", "z": "magma_zgelsd"}[
            native.letter(dtype)
        ],
        native.integer(m),
        native.integer(n),
        native.integer(nrhs),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(B[0]),
        native.integer(B[1]),
        native.address(s),
        native.real(rcond, dtype),
        native.address(rank),
        native.handle(queue),
        byref(info),
    )
    return info.value


def gelsd_gpu(
    dtype: native.DType,
    m: int,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    s: native.Pointer,
    rcond: float,
    rank: native.Pointer,
    queue: native.Handle,
) -> int:
    """The least-squares solution of least norm for an A of any rank, by the SVD. If m > n and
    the rank is n, the rows of B below the solutions have the norms of the residuals."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgelsd_gpu",
            "d": "magma_dgelsd_gpu",
            "c": "magma_cgelsd_gpu",
            "z": "magma_zgelsd_gpu",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.address(s),
        native.real(rcond, dtype),
        native.address(rank),
        native.handle(queue),
        byref(info),
    )
    return info.value


def geqrf(
    dtype: native.DType,
    m: int,
    n: int,
    A: tuple[native.Pointer, int],
    tau: native.Pointer,
    work: tuple[native.Pointer, int],
    queues: native.Handle,
) -> int:
    """The factorization A = Q R, with Q = H_1 ... H_k."""
    info = native.new_info()
    native.call(
        {"s": "magma_sgeqrf", "d": "magma_dgeqrf", "c": "magma_cgeqrf", "z": "magma_zgeqrf"}[
            native.letter(dtype)
        ],
        native.integer(m),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(tau),
        native.address(work[0]),
        native.integer(work[1]),
        native.queues(queues),
        byref(info),
    )
    return info.value


def geqrf2_gpu(
    dtype: native.DType,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    tau: native.Pointer,
    queues: native.Handle,
) -> int:
    """The factorization A = Q R, with Q = H_1 ... H_k."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgeqrf2_gpu",
            "d": "magma_dgeqrf2_gpu",
            "c": "magma_cgeqrf2_gpu",
            "z": "magma_zgeqrf2_gpu",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(tau),
        native.queues(queues),
        byref(info),
    )
    return info.value


def geqrf2_2q_gpu(
    dtype: native.DType,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    tau: native.Pointer,
    queues: native.Handle,
) -> int:
    """The factorization A = Q R, with Q = H_1 ... H_k."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgeqrf2_2q_gpu",
            "d": "magma_dgeqrf2_2q_gpu",
            "c": "magma_cgeqrf2_2q_gpu",
            "z": "magma_zgeqrf2_2q_gpu",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(tau),
        native.queues(queues),
        byref(info),
    )
    return info.value


def geqrf_batched_strided(
    dtype: native.DType,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int, int],
    dtau: tuple[native.Handle, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """The factorization A = Q R, with Q = H_1 ... H_k."""
    native.call(
        {
            "s": "magma_sgeqrf_batched_strided",
            "d": "magma_dgeqrf_batched_strided",
            "c": "magma_cgeqrf_batched_strided",
            "z": "magma_zgeqrf_batched_strided",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.integer(dA[3]),
        native.handle(dtau[0]),
        native.size(dtau[1]),
        native.integer(dtau[2]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def geqrf_batched(
    dtype: native.DType,
    m: int,
    n: int,
    dA: tuple[native.Handle, native.Handle, int, int],
    dtau: tuple[native.Handle, native.Handle, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """The factorization A = Q R, with Q = H_1 ... H_k."""
    native.call(
        {
            "s": "magma_sgeqrf_batched",
            "d": "magma_dgeqrf_batched",
            "c": "magma_cgeqrf_batched",
            "z": "magma_zgeqrf_batched",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.handle(dA[1]),
        native.size(dA[2]),
        native.integer(dA[3]),
        native.handle(dtau[0]),
        native.handle(dtau[1]),
        native.size(dtau[2]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def geqrf_gpu(
    dtype: native.DType,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    tau: native.Pointer,
    dT: tuple[native.Handle, int],
    queue: native.Handle,
) -> int:
    """The factorization A = Q R, in the layout that geqrs_gpu and unmqr_gpu take, which is not
    LAPACK's."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgeqrf_gpu",
            "d": "magma_dgeqrf_gpu",
            "c": "magma_cgeqrf_gpu",
            "z": "magma_zgeqrf_gpu",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(tau),
        native.handle(dT[0]),
        native.size(dT[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def geqr2x3_gpu(
    dtype: native.DType,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    dtau: tuple[native.Handle, int],
    dT: tuple[native.Handle, int],
    dR: tuple[native.Handle, int],
    queue: native.Handle,
) -> int:
    """The factorization A = (I - V F V^H) R of a tall matrix."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgeqr2x3_gpu",
            "d": "magma_dgeqr2x3_gpu",
            "c": "magma_cgeqr2x3_gpu",
            "z": "magma_zgeqr2x3_gpu",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dtau[0]),
        native.size(dtau[1]),
        native.handle(dT[0]),
        native.size(dT[1]),
        native.handle(dR[0]),
        native.size(dR[1]),
        native.handle(0),
        native.size(0),
        native.handle(queue),
        byref(info),
    )
    return info.value


def gelqf(
    dtype: native.DType,
    m: int,
    n: int,
    A: tuple[native.Pointer, int],
    tau: native.Pointer,
    work: tuple[native.Pointer, int],
    queues: native.Handle,
) -> int:
    """The factorization A = L Q, with Q = H_k^H ... H_1^H."""
    info = native.new_info()
    native.call(
        {"s": "magma_sgelqf", "d": "magma_dgelqf", "c": "magma_cgelqf", "z": "magma_zgelqf"}[
            native.letter(dtype)
        ],
        native.integer(m),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(tau),
        native.address(work[0]),
        native.integer(work[1]),
        native.queues(queues),
        byref(info),
    )
    return info.value


def gelqf_gpu(
    dtype: native.DType,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    tau: native.Pointer,
    work: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """The factorization A = L Q, with Q = H_k^H ... H_1^H."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgelqf_gpu",
            "d": "magma_dgelqf_gpu",
            "c": "magma_cgelqf_gpu",
            "z": "magma_zgelqf_gpu",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(tau),
        native.address(work[0]),
        native.integer(work[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def geqlf(
    dtype: native.DType,
    m: int,
    n: int,
    A: tuple[native.Pointer, int],
    tau: native.Pointer,
    work: tuple[native.Pointer, int],
    queues: native.Handle,
) -> int:
    """The factorization A = Q L, with Q = H_k ... H_1."""
    info = native.new_info()
    native.call(
        {"s": "magma_sgeqlf", "d": "magma_dgeqlf", "c": "magma_cgeqlf", "z": "magma_zgeqlf"}[
            native.letter(dtype)
        ],
        native.integer(m),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(tau),
        native.address(work[0]),
        native.integer(work[1]),
        native.queues(queues),
        byref(info),
    )
    return info.value


def get_geqrf_nb(dtype: native.DType, m: int) -> int:
    """The block size by which callers size dT and work arrays. It is the same on every device."""
    return int(
        native.call(
            {
                "s": "magma_get_sgeqrf_nb",
                "d": "magma_get_dgeqrf_nb",
                "c": "magma_get_cgeqrf_nb",
                "z": "magma_get_zgeqrf_nb",
            }[native.letter(dtype)],
            native.integer(m),
            result=native.integer(0),
        )
    )


def get_gelqf_nb(dtype: native.DType, m: int) -> int:
    """The block size by which callers size dT and work arrays. It is the same on every device."""
    return int(
        native.call(
            {
                "s": "magma_get_sgelqf_nb",
                "d": "magma_get_dgelqf_nb",
                "c": "magma_get_cgelqf_nb",
                "z": "magma_get_zgelqf_nb",
            }[native.letter(dtype)],
            native.integer(m),
            result=native.integer(0),
        )
    )


def get_geqlf_nb(dtype: native.DType, m: int) -> int:
    """The block size by which callers size dT and work arrays. It is the same on every device."""
    return int(
        native.call(
            {
                "s": "magma_get_sgeqlf_nb",
                "d": "magma_get_dgeqlf_nb",
                "c": "magma_get_cgeqlf_nb",
                "z": "magma_get_zgeqlf_nb",
            }[native.letter(dtype)],
            native.integer(m),
            result=native.integer(0),
        )
    )


def larfb_gpu(
    dtype: native.DType,
    side: constants.Side,
    trans: constants.Trans,
    direct: constants.Direct,
    storev: constants.Storev,
    m: int,
    n: int,
    k: int,
    dV: tuple[native.Handle, int, int],
    dT: tuple[native.Handle, int, int],
    dC: tuple[native.Handle, int, int],
    dwork: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """C = op(H) C or C op(H), for the block reflector H = I - V F V^H."""
    native.call(
        {
            "s": "magma_slarfb_gpu",
            "d": "magma_dlarfb_gpu",
            "c": "magma_clarfb_gpu",
            "z": "magma_zlarfb_gpu",
        }[native.letter(dtype)],
        native.option(side),
        native.option(trans),
        native.option(direct),
        native.option(storev),
        native.integer(m),
        native.integer(n),
        native.integer(k),
        native.handle(dV[0]),
        native.size(dV[1]),
        native.integer(dV[2]),
        native.handle(dT[0]),
        native.size(dT[1]),
        native.integer(dT[2]),
        native.handle(dC[0]),
        native.size(dC[1]),
        native.integer(dC[2]),
        native.handle(dwork[0]),
        native.size(dwork[1]),
        native.integer(dwork[2]),
        native.handle(queue),
    )


def unmqr(
    dtype: native.DType,
    side: constants.Side,
    trans: constants.Trans,
    m: int,
    n: int,
    k: int,
    A: tuple[native.Pointer, int],
    tau: native.Pointer,
    C: tuple[native.Pointer, int],
    work: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """C = op(Q) C or C op(Q), for geqrf's Q."""
    info = native.new_info()
    native.call(
        {"s": "magma_sormqr", "d": "magma_dormqr", "c": "magma_cunmqr", "z": "magma_zunmqr"}[
            native.letter(dtype)
        ],
        native.option(side),
        native.option(trans),
        native.integer(m),
        native.integer(n),
        native.integer(k),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(tau),
        native.address(C[0]),
        native.integer(C[1]),
        native.address(work[0]),
        native.integer(work[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def unmlq(
    dtype: native.DType,
    side: constants.Side,
    trans: constants.Trans,
    m: int,
    n: int,
    k: int,
    A: tuple[native.Pointer, int],
    tau: native.Pointer,
    C: tuple[native.Pointer, int],
    work: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """C = op(Q) C or C op(Q), for gelqf's Q."""
    info = native.new_info()
    native.call(
        {"s": "magma_sormlq", "d": "magma_dormlq", "c": "magma_cunmlq", "z": "magma_zunmlq"}[
            native.letter(dtype)
        ],
        native.option(side),
        native.option(trans),
        native.integer(m),
        native.integer(n),
        native.integer(k),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(tau),
        native.address(C[0]),
        native.integer(C[1]),
        native.address(work[0]),
        native.integer(work[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def unmql(
    dtype: native.DType,
    side: constants.Side,
    trans: constants.Trans,
    m: int,
    n: int,
    k: int,
    A: tuple[native.Pointer, int],
    tau: native.Pointer,
    C: tuple[native.Pointer, int],
    work: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """C = op(Q) C or C op(Q), for geqlf's Q."""
    info = native.new_info()
    native.call(
        {"s": "magma_sormql", "d": "magma_dormql", "c": "magma_cunmql", "z": "magma_zunmql"}[
            native.letter(dtype)
        ],
        native.option(side),
        native.option(trans),
        native.integer(m),
        native.integer(n),
        native.integer(k),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(tau),
        native.address(C[0]),
        native.integer(C[1]),
        native.address(work[0]),
        native.integer(work[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def unmqr_gpu(
    dtype: native.DType,
    side: constants.Side,
    trans: constants.Trans,
    m: int,
    n: int,
    k: int,
    dA: tuple[native.Handle, int, int],
    tau: native.Pointer,
    dC: tuple[native.Handle, int, int],
    hwork: tuple[native.Pointer, int],
    nb: int,
    queue: native.Handle,
) -> int:
    """C = op(Q) C or C op(Q), for the Q of geqrf_gpu."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sormqr_gpu",
            "d": "magma_dormqr_gpu",
            "c": "magma_cunmqr_gpu",
            "z": "magma_zunmqr_gpu",
        }[native.letter(dtype)],
        native.option(side),
        native.option(trans),
        native.integer(m),
        native.integer(n),
        native.integer(k),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(tau),
        native.handle(dC[0]),
        native.size(dC[1]),
        native.integer(dC[2]),
        native.address(hwork[0]),
        native.integer(hwork[1]),
        native.handle(0),
        native.size(0),
        native.integer(nb),
        native.handle(queue),
        byref(info),
    )
    return info.value


def unmqr2_gpu(
    dtype: native.DType,
    side: constants.Side,
    trans: constants.Trans,
    m: int,
    n: int,
    k: int,
    dA: tuple[native.Handle, int, int],
    tau: native.Pointer,
    dC: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """C = op(Q) C or C op(Q), for the Q of geqrf2_gpu."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sormqr2_gpu",
            "d": "magma_dormqr2_gpu",
            "c": "magma_cunmqr2_gpu",
            "z": "magma_zunmqr2_gpu",
        }[native.letter(dtype)],
        native.option(side),
        native.option(trans),
        native.integer(m),
        native.integer(n),
        native.integer(k),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(tau),
        native.handle(dC[0]),
        native.size(dC[1]),
        native.integer(dC[2]),
        native.address(0),
        native.integer(0),
        native.handle(queue),
        byref(info),
    )
    return info.value


def ungqr(
    dtype: native.DType,
    m: int,
    n: int,
    k: int,
    A: tuple[native.Pointer, int],
    tau: native.Pointer,
    nb: int,
    queue: native.Handle,
) -> int:
    """Forms the first n columns of Q, from either layout of the QR factorization."""
    info = native.new_info()
    native.call(
        {"s": "magma_sorgqr", "d": "magma_dorgqr", "c": "magma_cungqr", "z": "magma_zungqr"}[
            native.letter(dtype)
        ],
        native.integer(m),
        native.integer(n),
        native.integer(k),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(tau),
        native.handle(0),
        native.size(0),
        native.integer(nb),
        native.handle(queue),
        byref(info),
    )
    return info.value


def ungqr2(
    dtype: native.DType,
    m: int,
    n: int,
    k: int,
    A: tuple[native.Pointer, int],
    tau: native.Pointer,
    queue: native.Handle,
) -> int:
    """Forms the first n columns of Q, from either layout of the QR factorization."""
    info = native.new_info()
    native.call(
        {"s": "magma_sorgqr2", "d": "magma_dorgqr2", "c": "magma_cungqr2", "z": "magma_zungqr2"}[
            native.letter(dtype)
        ],
        native.integer(m),
        native.integer(n),
        native.integer(k),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(tau),
        native.handle(queue),
        byref(info),
    )
    return info.value


def ungqr_gpu(
    dtype: native.DType,
    m: int,
    n: int,
    k: int,
    dA: tuple[native.Handle, int, int],
    tau: native.Pointer,
    nb: int,
    queue: native.Handle,
) -> int:
    """Forms the first n columns of Q, from either layout of the QR factorization."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sorgqr_gpu",
            "d": "magma_dorgqr_gpu",
            "c": "magma_cungqr_gpu",
            "z": "magma_zungqr_gpu",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.integer(k),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(tau),
        native.handle(0),
        native.size(0),
        native.integer(nb),
        native.handle(queue),
        byref(info),
    )
    return info.value


def unglq(
    dtype: native.DType,
    m: int,
    n: int,
    k: int,
    A: tuple[native.Pointer, int],
    tau: native.Pointer,
    work: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """Forms the first m rows of gelqf's Q."""
    info = native.new_info()
    native.call(
        {"s": "magma_sorglq", "d": "magma_dorglq", "c": "magma_cunglq", "z": "magma_zunglq"}[
            native.letter(dtype)
        ],
        native.integer(m),
        native.integer(n),
        native.integer(k),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(tau),
        native.address(work[0]),
        native.integer(work[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def init() -> None:
    """Makes the default context, which magma_malloc and magma_queue_create use. It spans the
    chosen device and the others of its kind on its platform, and TEPHRA_DEVICE overrides
    the choice. Calls nest."""
    native.call("magma_init")


def finalize() -> None:
    """Undoes one magma_init. The default context goes with the last."""
    native.call("magma_finalize")


def init_opencl(platform: native.Handle, context: native.Handle, setup_clblas: int) -> None:
    """Makes the caller's context the default one, and nests as magma_init does."""
    native.call(
        "magma_init_opencl",
        native.handle(platform),
        native.handle(context),
        native.integer(setup_clblas),
    )


def finalize_opencl(finalize_clblas: int) -> None:
    """Undoes one magma_init_opencl."""
    native.call("magma_finalize_opencl", native.integer(finalize_clblas))


def get_context() -> int:
    """The default context, which is not retained for the caller, or NULL if there is none."""
    return int(native.call("magma_get_context", result=native.handle(0)))


def version(major: native.Pointer, minor: native.Pointer, micro: native.Pointer) -> None:
    """The version of the clMAGMA interface."""
    native.call(
        "magma_version", native.address(major), native.address(minor), native.address(micro)
    )


def print_environment() -> None:
    """Prints every OpenCL device, the one chosen and why, and the settings in force, on stdout."""
    native.call("magma_print_environment")


def num_gpus() -> int:
    """MAGMA_NUM_GPUS, capped by the number of devices and by MagmaMaxGPUs, or 1 if it is not
    set."""
    return int(native.call("magma_num_gpus", result=native.integer(0)))


def getdevices(devices: native.Pointer, capacity: int, count: native.Pointer) -> None:
    """Lists the devices of the default context, best first."""
    native.call(
        "magma_getdevices", native.address(devices), native.integer(capacity), native.address(count)
    )


def queue_create(device: native.Handle, queue: native.Pointer) -> None:
    """Makes an in-order queue of the default context."""
    native.call("magma_queue_create", native.handle(device), native.address(queue))


def queue_destroy(queue: native.Handle) -> None:
    """Lets go of a queue, and of what the library keeps for it."""
    native.call("magma_queue_destroy", native.handle(queue))


def queue_sync(queue: native.Handle) -> None:
    """Waits for all the work in a queue."""
    native.call("magma_queue_sync", native.handle(queue))


def queue_set_math_mode(queue: native.Handle, mode: int) -> None:
    """Lets the routines that are later called on a queue use faster methods for products. A new
    queue has MagmaMathDefault, unless TEPHRA_MATH says otherwise."""
    native.call("magma_queue_set_math_mode", native.handle(queue), native.option(mode))


def queue_get_math_mode(queue: native.Handle) -> int:
    """A queue's math mode."""
    return int(
        native.call("magma_queue_get_math_mode", native.handle(queue), result=native.option(0))
    )


def queue_meminfo(queue: native.Handle) -> int:
    """The memory of a queue's device, in units of 16 bytes, capped at the largest magma_int_t."""
    return int(native.call("magma_queue_meminfo", native.handle(queue), result=native.integer(0)))


def event_create(event: native.Pointer) -> None:
    """Makes an event."""
    native.call("magma_event_create", native.address(event))


def event_destroy(event: native.Handle) -> None:
    """Lets go of an event."""
    native.call("magma_event_destroy", native.handle(event))


def event_record(event: native.Handle, queue: native.Handle) -> None:
    """Makes an event stand for the work that is now in a queue. This may be repeated."""
    native.call("magma_event_record", native.handle(event), native.handle(queue))


def event_sync(event: native.Handle) -> None:
    """Waits for an event."""
    native.call("magma_event_sync", native.handle(event))


def event_query(event: native.Handle) -> int:
    """Whether an event is complete."""
    return int(native.call("magma_event_query", native.handle(event), result=native.integer(0)))


def queue_wait_event(queue: native.Handle, event: native.Handle) -> None:
    """Makes the later work in a queue wait for an event. The host does not wait."""
    native.call("magma_queue_wait_event", native.handle(queue), native.handle(event))


def setevent(event: native.Pointer) -> None:
    """Makes each routine that this thread enqueues from now on store a new event that covers it.
    The caller destroys those."""
    native.call("magma_setevent", native.address(event))


def malloc(buffer: native.Pointer, bytes: int) -> None:
    """Allocates device memory in the default context."""
    native.call("magma_malloc", native.address(buffer), native.size(bytes))


def smalloc(buffer: native.Pointer, count: int) -> None:
    """Allocates device memory in the default context."""
    native.call("magma_smalloc", native.address(buffer), native.size(count))


def dmalloc(buffer: native.Pointer, count: int) -> None:
    """Allocates device memory in the default context."""
    native.call("magma_dmalloc", native.address(buffer), native.size(count))


def cmalloc(buffer: native.Pointer, count: int) -> None:
    """Allocates device memory in the default context."""
    native.call("magma_cmalloc", native.address(buffer), native.size(count))


def zmalloc(buffer: native.Pointer, count: int) -> None:
    """Allocates device memory in the default context."""
    native.call("magma_zmalloc", native.address(buffer), native.size(count))


def imalloc(buffer: native.Pointer, count: int) -> None:
    """Allocates device memory in the default context."""
    native.call("magma_imalloc", native.address(buffer), native.size(count))


def index_malloc(buffer: native.Pointer, count: int) -> None:
    """Allocates device memory in the default context."""
    native.call("magma_index_malloc", native.address(buffer), native.size(count))


def malloc_cpu(pointer: native.Pointer, bytes: int) -> None:
    """Allocates host memory, aligned to 64 bytes."""
    native.call("magma_malloc_cpu", native.address(pointer), native.size(bytes))


def smalloc_cpu(pointer: native.Pointer, count: int) -> None:
    """Allocates host memory, aligned to 64 bytes."""
    native.call("magma_smalloc_cpu", native.address(pointer), native.size(count))


def dmalloc_cpu(pointer: native.Pointer, count: int) -> None:
    """Allocates host memory, aligned to 64 bytes."""
    native.call("magma_dmalloc_cpu", native.address(pointer), native.size(count))


def cmalloc_cpu(pointer: native.Pointer, count: int) -> None:
    """Allocates host memory, aligned to 64 bytes."""
    native.call("magma_cmalloc_cpu", native.address(pointer), native.size(count))


def zmalloc_cpu(pointer: native.Pointer, count: int) -> None:
    """Allocates host memory, aligned to 64 bytes."""
    native.call("magma_zmalloc_cpu", native.address(pointer), native.size(count))


def imalloc_cpu(pointer: native.Pointer, count: int) -> None:
    """Allocates host memory, aligned to 64 bytes."""
    native.call("magma_imalloc_cpu", native.address(pointer), native.size(count))


def index_malloc_cpu(pointer: native.Pointer, count: int) -> None:
    """Allocates host memory, aligned to 64 bytes."""
    native.call("magma_index_malloc_cpu", native.address(pointer), native.size(count))


def malloc_pinned(pointer: native.Pointer, bytes: int) -> None:
    """Allocates pinned host memory, which the devices of the default context copy at the bus's
    full speed."""
    native.call("magma_malloc_pinned", native.address(pointer), native.size(bytes))


def smalloc_pinned(pointer: native.Pointer, count: int) -> None:
    """Allocates pinned host memory, which the devices of the default context copy at the bus's
    full speed."""
    native.call("magma_smalloc_pinned", native.address(pointer), native.size(count))


def dmalloc_pinned(pointer: native.Pointer, count: int) -> None:
    """Allocates pinned host memory, which the devices of the default context copy at the bus's
    full speed."""
    native.call("magma_dmalloc_pinned", native.address(pointer), native.size(count))


def cmalloc_pinned(pointer: native.Pointer, count: int) -> None:
    """Allocates pinned host memory, which the devices of the default context copy at the bus's
    full speed."""
    native.call("magma_cmalloc_pinned", native.address(pointer), native.size(count))


def zmalloc_pinned(pointer: native.Pointer, count: int) -> None:
    """Allocates pinned host memory, which the devices of the default context copy at the bus's
    full speed."""
    native.call("magma_zmalloc_pinned", native.address(pointer), native.size(count))


def imalloc_pinned(pointer: native.Pointer, count: int) -> None:
    """Allocates pinned host memory, which the devices of the default context copy at the bus's
    full speed."""
    native.call("magma_imalloc_pinned", native.address(pointer), native.size(count))


def index_malloc_pinned(pointer: native.Pointer, count: int) -> None:
    """Allocates pinned host memory, which the devices of the default context copy at the bus's
    full speed."""
    native.call("magma_index_malloc_pinned", native.address(pointer), native.size(count))


def free(buffer: native.Handle) -> None:
    """Frees device memory. Work on it may still be queued."""
    native.call("magma_free", native.handle(buffer))


def free_cpu(pointer: native.Pointer) -> None:
    """Frees the memory of magma_malloc_cpu."""
    native.call("magma_free_cpu", native.address(pointer))


def free_pinned(pointer: native.Pointer) -> None:
    """Frees the memory of magma_malloc_pinned."""
    native.call("magma_free_pinned", native.address(pointer))


def workspace_size() -> int:
    """The bytes of scratch device memory that the library keeps between calls, over all queues."""
    return int(native.call("magma_workspace_size", result=native.size(0)))


def free_workspace() -> None:
    """Frees that memory, and all that is kept for queues which their owners have released."""
    native.call("magma_free_workspace")


def wtime() -> float:
    """Seconds on a steady clock."""
    return float(native.call("magma_wtime", result=native.double(0)))


def sync_wtime(queue: native.Handle) -> float:
    """Waits for a queue, and then gives magma_wtime."""
    return float(native.call("magma_sync_wtime", native.handle(queue), result=native.double(0)))


def set_error_handler(handler: native.Handle, user_data: native.Pointer) -> None:
    """Replaces the handler of errors and notices for all threads. NULL restores the default,
    which prints one line on stderr."""
    native.call("magma_set_error_handler", native.handle(handler), native.address(user_data))


def swap_thread_error_handler(handler: native.Pointer, user_data: native.Pointer) -> None:
    """Exchanges a handler with that of the calling thread, which is NULL at first. Unless it is
    NULL, a thread's handler takes that thread's errors in place of the common one. A
    second call with the same variables restores what was there."""
    native.call(
        "magma_swap_thread_error_handler", native.address(handler), native.address(user_data)
    )


def get_last_error() -> int:
    """Returns and clears the code of this thread's last error."""
    return int(native.call("magma_get_last_error", result=native.integer(0)))


def xerbla(routine: native.Pointer, minus_info: int) -> None:
    """Reports an error in the caller's own routine, as the library reports its own."""
    native.call("magma_xerbla", native.address(routine), native.integer(minus_info))


def strerror(code: int) -> int:
    """Describes a result code."""
    return int(native.call("magma_strerror", native.integer(code), result=native.address(0)))


def setvector(
    n: int,
    elemSize: int,
    x: tuple[native.Pointer, int],
    dy: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """Copies a vector from the host to the device."""
    native.call(
        "magma_setvector",
        native.integer(n),
        native.integer(elemSize),
        native.address(x[0]),
        native.integer(x[1]),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.handle(queue),
    )


def zsetvector(
    dtype: native.DType,
    n: int,
    x: tuple[native.Pointer, int],
    dy: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """Copies a vector from the host to the device."""
    native.call(
        {
            "s": "magma_ssetvector",
            "d": "magma_dsetvector",
            "c": "magma_csetvector",
            "z": "magma_zsetvector",
        }[native.letter(dtype)],
        native.integer(n),
        native.address(x[0]),
        native.integer(x[1]),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.handle(queue),
    )


def setvector_async(
    n: int,
    elemSize: int,
    x: tuple[native.Pointer, int],
    dy: tuple[native.Handle, int, int],
    queue: native.Handle,
    event: native.Pointer,
) -> None:
    """Copies a vector from the host to the device."""
    native.call(
        "magma_setvector_async",
        native.integer(n),
        native.integer(elemSize),
        native.address(x[0]),
        native.integer(x[1]),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.handle(queue),
        native.address(event),
    )


def zsetvector_async(
    dtype: native.DType,
    n: int,
    x: tuple[native.Pointer, int],
    dy: tuple[native.Handle, int, int],
    queue: native.Handle,
    event: native.Pointer,
) -> None:
    """Copies a vector from the host to the device."""
    native.call(
        {
            "s": "magma_ssetvector_async",
            "d": "magma_dsetvector_async",
            "c": "magma_csetvector_async",
            "z": "magma_zsetvector_async",
        }[native.letter(dtype)],
        native.integer(n),
        native.address(x[0]),
        native.integer(x[1]),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.handle(queue),
        native.address(event),
    )


def getvector(
    n: int,
    elemSize: int,
    dx: tuple[native.Handle, int, int],
    y: tuple[native.Pointer, int],
    queue: native.Handle,
) -> None:
    """Copies a vector from the device to the host."""
    native.call(
        "magma_getvector",
        native.integer(n),
        native.integer(elemSize),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.address(y[0]),
        native.integer(y[1]),
        native.handle(queue),
    )


def zgetvector(
    dtype: native.DType,
    n: int,
    dx: tuple[native.Handle, int, int],
    y: tuple[native.Pointer, int],
    queue: native.Handle,
) -> None:
    """Copies a vector from the device to the host."""
    native.call(
        {
            "s": "magma_sgetvector",
            "d": "magma_dgetvector",
            "c": "magma_cgetvector",
            "z": "magma_zgetvector",
        }[native.letter(dtype)],
        native.integer(n),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.address(y[0]),
        native.integer(y[1]),
        native.handle(queue),
    )


def getvector_async(
    n: int,
    elemSize: int,
    dx: tuple[native.Handle, int, int],
    y: tuple[native.Pointer, int],
    queue: native.Handle,
    event: native.Pointer,
) -> None:
    """Copies a vector from the device to the host."""
    native.call(
        "magma_getvector_async",
        native.integer(n),
        native.integer(elemSize),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.address(y[0]),
        native.integer(y[1]),
        native.handle(queue),
        native.address(event),
    )


def zgetvector_async(
    dtype: native.DType,
    n: int,
    dx: tuple[native.Handle, int, int],
    y: tuple[native.Pointer, int],
    queue: native.Handle,
    event: native.Pointer,
) -> None:
    """Copies a vector from the device to the host."""
    native.call(
        {
            "s": "magma_sgetvector_async",
            "d": "magma_dgetvector_async",
            "c": "magma_cgetvector_async",
            "z": "magma_zgetvector_async",
        }[native.letter(dtype)],
        native.integer(n),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.address(y[0]),
        native.integer(y[1]),
        native.handle(queue),
        native.address(event),
    )


def copyvector(
    n: int,
    elemSize: int,
    dx: tuple[native.Handle, int, int],
    dy: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """Copies a vector within the device."""
    native.call(
        "magma_copyvector",
        native.integer(n),
        native.integer(elemSize),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.handle(queue),
    )


def zcopyvector(
    dtype: native.DType,
    n: int,
    dx: tuple[native.Handle, int, int],
    dy: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """Copies a vector within the device."""
    native.call(
        {
            "s": "magma_scopyvector",
            "d": "magma_dcopyvector",
            "c": "magma_ccopyvector",
            "z": "magma_zcopyvector",
        }[native.letter(dtype)],
        native.integer(n),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.handle(queue),
    )


def copyvector_async(
    n: int,
    elemSize: int,
    dx: tuple[native.Handle, int, int],
    dy: tuple[native.Handle, int, int],
    queue: native.Handle,
    event: native.Pointer,
) -> None:
    """Copies a vector within the device."""
    native.call(
        "magma_copyvector_async",
        native.integer(n),
        native.integer(elemSize),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.handle(queue),
        native.address(event),
    )


def zcopyvector_async(
    dtype: native.DType,
    n: int,
    dx: tuple[native.Handle, int, int],
    dy: tuple[native.Handle, int, int],
    queue: native.Handle,
    event: native.Pointer,
) -> None:
    """Copies a vector within the device."""
    native.call(
        {
            "s": "magma_scopyvector_async",
            "d": "magma_dcopyvector_async",
            "c": "magma_ccopyvector_async",
            "z": "magma_zcopyvector_async",
        }[native.letter(dtype)],
        native.integer(n),
        native.handle(dx[0]),
        native.size(dx[1]),
        native.integer(dx[2]),
        native.handle(dy[0]),
        native.size(dy[1]),
        native.integer(dy[2]),
        native.handle(queue),
        native.address(event),
    )


def setmatrix(
    m: int,
    n: int,
    elemSize: int,
    A: tuple[native.Pointer, int],
    dA: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """Copies a matrix from the host to the device."""
    native.call(
        "magma_setmatrix",
        native.integer(m),
        native.integer(n),
        native.integer(elemSize),
        native.address(A[0]),
        native.integer(A[1]),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(queue),
    )


def zsetmatrix(
    dtype: native.DType,
    m: int,
    n: int,
    A: tuple[native.Pointer, int],
    dA: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """Copies a matrix from the host to the device."""
    native.call(
        {
            "s": "magma_ssetmatrix",
            "d": "magma_dsetmatrix",
            "c": "magma_csetmatrix",
            "z": "magma_zsetmatrix",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(queue),
    )


def setmatrix_async(
    m: int,
    n: int,
    elemSize: int,
    A: tuple[native.Pointer, int],
    dA: tuple[native.Handle, int, int],
    queue: native.Handle,
    event: native.Pointer,
) -> None:
    """Copies a matrix from the host to the device."""
    native.call(
        "magma_setmatrix_async",
        native.integer(m),
        native.integer(n),
        native.integer(elemSize),
        native.address(A[0]),
        native.integer(A[1]),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(queue),
        native.address(event),
    )


def zsetmatrix_async(
    dtype: native.DType,
    m: int,
    n: int,
    A: tuple[native.Pointer, int],
    dA: tuple[native.Handle, int, int],
    queue: native.Handle,
    event: native.Pointer,
) -> None:
    """Copies a matrix from the host to the device."""
    native.call(
        {
            "s": "magma_ssetmatrix_async",
            "d": "magma_dsetmatrix_async",
            "c": "magma_csetmatrix_async",
            "z": "magma_zsetmatrix_async",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(queue),
        native.address(event),
    )


def getmatrix(
    m: int,
    n: int,
    elemSize: int,
    dA: tuple[native.Handle, int, int],
    A: tuple[native.Pointer, int],
    queue: native.Handle,
) -> None:
    """Copies a matrix from the device to the host."""
    native.call(
        "magma_getmatrix",
        native.integer(m),
        native.integer(n),
        native.integer(elemSize),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(A[0]),
        native.integer(A[1]),
        native.handle(queue),
    )


def zgetmatrix(
    dtype: native.DType,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    A: tuple[native.Pointer, int],
    queue: native.Handle,
) -> None:
    """Copies a matrix from the device to the host."""
    native.call(
        {
            "s": "magma_sgetmatrix",
            "d": "magma_dgetmatrix",
            "c": "magma_cgetmatrix",
            "z": "magma_zgetmatrix",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(A[0]),
        native.integer(A[1]),
        native.handle(queue),
    )


def getmatrix_async(
    m: int,
    n: int,
    elemSize: int,
    dA: tuple[native.Handle, int, int],
    A: tuple[native.Pointer, int],
    queue: native.Handle,
    event: native.Pointer,
) -> None:
    """Copies a matrix from the device to the host."""
    native.call(
        "magma_getmatrix_async",
        native.integer(m),
        native.integer(n),
        native.integer(elemSize),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(A[0]),
        native.integer(A[1]),
        native.handle(queue),
        native.address(event),
    )


def zgetmatrix_async(
    dtype: native.DType,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    A: tuple[native.Pointer, int],
    queue: native.Handle,
    event: native.Pointer,
) -> None:
    """Copies a matrix from the device to the host."""
    native.call(
        {
            "s": "magma_sgetmatrix_async",
            "d": "magma_dgetmatrix_async",
            "c": "magma_cgetmatrix_async",
            "z": "magma_zgetmatrix_async",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(A[0]),
        native.integer(A[1]),
        native.handle(queue),
        native.address(event),
    )


def copymatrix(
    m: int,
    n: int,
    elemSize: int,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """Copies a matrix within the device."""
    native.call(
        "magma_copymatrix",
        native.integer(m),
        native.integer(n),
        native.integer(elemSize),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(queue),
    )


def zcopymatrix(
    dtype: native.DType,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """Copies a matrix within the device."""
    native.call(
        {
            "s": "magma_scopymatrix",
            "d": "magma_dcopymatrix",
            "c": "magma_ccopymatrix",
            "z": "magma_zcopymatrix",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(queue),
    )


def copymatrix_async(
    m: int,
    n: int,
    elemSize: int,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    queue: native.Handle,
    event: native.Pointer,
) -> None:
    """Copies a matrix within the device."""
    native.call(
        "magma_copymatrix_async",
        native.integer(m),
        native.integer(n),
        native.integer(elemSize),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(queue),
        native.address(event),
    )


def zcopymatrix_async(
    dtype: native.DType,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    queue: native.Handle,
    event: native.Pointer,
) -> None:
    """Copies a matrix within the device."""
    native.call(
        {
            "s": "magma_scopymatrix_async",
            "d": "magma_dcopymatrix_async",
            "c": "magma_ccopymatrix_async",
            "z": "magma_zcopymatrix_async",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(queue),
        native.address(event),
    )


def setmatrix_1D_col_bcyclic(
    dtype: native.DType,
    m: int,
    n: int,
    A: tuple[native.Pointer, int],
    dA: native.Pointer,
    ldda: int,
    ngpu: int,
    nb: int,
    queues: native.Pointer,
) -> None:
    """Deals out a host matrix to several buffers, in blocks of columns or of rows."""
    native.call(
        {
            "s": "magma_ssetmatrix_1D_col_bcyclic",
            "d": "magma_dsetmatrix_1D_col_bcyclic",
            "c": "magma_csetmatrix_1D_col_bcyclic",
            "z": "magma_zsetmatrix_1D_col_bcyclic",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(dA),
        native.integer(ldda),
        native.integer(ngpu),
        native.integer(nb),
        native.address(queues),
    )


def setmatrix_1D_row_bcyclic(
    dtype: native.DType,
    m: int,
    n: int,
    A: tuple[native.Pointer, int],
    dA: native.Pointer,
    ldda: int,
    ngpu: int,
    nb: int,
    queues: native.Pointer,
) -> None:
    """Deals out a host matrix to several buffers, in blocks of columns or of rows."""
    native.call(
        {
            "s": "magma_ssetmatrix_1D_row_bcyclic",
            "d": "magma_dsetmatrix_1D_row_bcyclic",
            "c": "magma_csetmatrix_1D_row_bcyclic",
            "z": "magma_zsetmatrix_1D_row_bcyclic",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(dA),
        native.integer(ldda),
        native.integer(ngpu),
        native.integer(nb),
        native.address(queues),
    )


def getmatrix_1D_col_bcyclic(
    dtype: native.DType,
    m: int,
    n: int,
    dA: native.Pointer,
    ldda: int,
    A: tuple[native.Pointer, int],
    ngpu: int,
    nb: int,
    queues: native.Pointer,
) -> None:
    """Gathers a matrix that is dealt out in blocks of columns or of rows."""
    native.call(
        {
            "s": "magma_sgetmatrix_1D_col_bcyclic",
            "d": "magma_dgetmatrix_1D_col_bcyclic",
            "c": "magma_cgetmatrix_1D_col_bcyclic",
            "z": "magma_zgetmatrix_1D_col_bcyclic",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.address(dA),
        native.integer(ldda),
        native.address(A[0]),
        native.integer(A[1]),
        native.integer(ngpu),
        native.integer(nb),
        native.address(queues),
    )


def getmatrix_1D_row_bcyclic(
    dtype: native.DType,
    m: int,
    n: int,
    dA: native.Pointer,
    ldda: int,
    A: tuple[native.Pointer, int],
    ngpu: int,
    nb: int,
    queues: native.Pointer,
) -> None:
    """Gathers a matrix that is dealt out in blocks of columns or of rows."""
    native.call(
        {
            "s": "magma_sgetmatrix_1D_row_bcyclic",
            "d": "magma_dgetmatrix_1D_row_bcyclic",
            "c": "magma_cgetmatrix_1D_row_bcyclic",
            "z": "magma_zgetmatrix_1D_row_bcyclic",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.address(dA),
        native.integer(ldda),
        native.address(A[0]),
        native.integer(A[1]),
        native.integer(ngpu),
        native.integer(nb),
        native.address(queues),
    )


def syevd(
    dtype: native.DType,
    jobz: constants.Vec,
    uplo: constants.Uplo,
    n: int,
    A: tuple[native.Pointer, int],
    w: native.Pointer,
    work: tuple[native.Pointer, int],
    iwork: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """The eigenvalues and orthonormal eigenvectors of a Hermitian matrix."""
    info = native.new_info()
    native.call(
        {"s": "magma_ssyevd", "d": "magma_dsyevd"}[native.letter(dtype)],
        native.option(jobz),
        native.option(uplo),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(w),
        native.address(work[0]),
        native.integer(work[1]),
        native.address(iwork[0]),
        native.integer(iwork[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def heevd(
    dtype: native.DType,
    jobz: constants.Vec,
    uplo: constants.Uplo,
    n: int,
    A: tuple[native.Pointer, int],
    w: native.Pointer,
    work: tuple[native.Pointer, int],
    rwork: tuple[native.Pointer, int],
    iwork: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """The eigenvalues and orthonormal eigenvectors of a Hermitian matrix."""
    info = native.new_info()
    native.call(
        {"c": "magma_cheevd", "z": "magma_zheevd"}[native.letter(dtype)],
        native.option(jobz),
        native.option(uplo),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(w),
        native.address(work[0]),
        native.integer(work[1]),
        native.address(rwork[0]),
        native.integer(rwork[1]),
        native.address(iwork[0]),
        native.integer(iwork[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def syevd_gpu(
    dtype: native.DType,
    jobz: constants.Vec,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, int, int],
    w: native.Pointer,
    work: tuple[native.Pointer, int],
    iwork: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """The eigenvalues and orthonormal eigenvectors of a Hermitian matrix."""
    info = native.new_info()
    native.call(
        {"s": "magma_ssyevd_gpu", "d": "magma_dsyevd_gpu"}[native.letter(dtype)],
        native.option(jobz),
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(w),
        native.address(0),
        native.integer(0),
        native.address(work[0]),
        native.integer(work[1]),
        native.address(iwork[0]),
        native.integer(iwork[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def heevd_gpu(
    dtype: native.DType,
    jobz: constants.Vec,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, int, int],
    w: native.Pointer,
    work: tuple[native.Pointer, int],
    rwork: tuple[native.Pointer, int],
    iwork: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """The eigenvalues and orthonormal eigenvectors of a Hermitian matrix."""
    info = native.new_info()
    native.call(
        {"c": "magma_cheevd_gpu", "z": "magma_zheevd_gpu"}[native.letter(dtype)],
        native.option(jobz),
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(w),
        native.address(0),
        native.integer(0),
        native.address(work[0]),
        native.integer(work[1]),
        native.address(rwork[0]),
        native.integer(rwork[1]),
        native.address(iwork[0]),
        native.integer(iwork[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def heevd_batched_strided(
    dtype: native.DType,
    jobz: constants.Vec,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, int, int, int],
    dw: tuple[native.Handle, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """The eigenvalues and orthonormal eigenvectors of a Hermitian matrix."""
    native.call(
        {
            "s": "magma_ssyevd_batched_strided",
            "d": "magma_dsyevd_batched_strided",
            "c": "magma_cheevd_batched_strided",
            "z": "magma_zheevd_batched_strided",
        }[native.letter(dtype)],
        native.option(jobz),
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.integer(dA[3]),
        native.handle(dw[0]),
        native.size(dw[1]),
        native.integer(dw[2]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def heevd_batched(
    dtype: native.DType,
    jobz: constants.Vec,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, native.Handle, int, int],
    dw: tuple[native.Handle, native.Handle, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """The eigenvalues and orthonormal eigenvectors of a Hermitian matrix."""
    native.call(
        {
            "s": "magma_ssyevd_batched",
            "d": "magma_dsyevd_batched",
            "c": "magma_cheevd_batched",
            "z": "magma_zheevd_batched",
        }[native.letter(dtype)],
        native.option(jobz),
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.handle(dA[1]),
        native.size(dA[2]),
        native.integer(dA[3]),
        native.handle(dw[0]),
        native.handle(dw[1]),
        native.size(dw[2]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def syevdx(
    dtype: native.DType,
    jobz: constants.Vec,
    range: constants.Range,
    uplo: constants.Uplo,
    n: int,
    A: tuple[native.Pointer, int],
    vl: float,
    vu: float,
    il: int,
    iu: int,
    mout: native.Pointer,
    w: native.Pointer,
    work: tuple[native.Pointer, int],
    iwork: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """Some or all of the eigenvalues and eigenvectors of a Hermitian matrix."""
    info = native.new_info()
    native.call(
        {"s": "magma_ssyevdx", "d": "magma_dsyevdx"}[native.letter(dtype)],
        native.option(jobz),
        native.option(range),
        native.option(uplo),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.real(vl, dtype),
        native.real(vu, dtype),
        native.integer(il),
        native.integer(iu),
        native.address(mout),
        native.address(w),
        native.address(work[0]),
        native.integer(work[1]),
        native.address(iwork[0]),
        native.integer(iwork[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def heevdx(
    dtype: native.DType,
    jobz: constants.Vec,
    range: constants.Range,
    uplo: constants.Uplo,
    n: int,
    A: tuple[native.Pointer, int],
    vl: float,
    vu: float,
    il: int,
    iu: int,
    mout: native.Pointer,
    w: native.Pointer,
    work: tuple[native.Pointer, int],
    rwork: tuple[native.Pointer, int],
    iwork: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """Some or all of the eigenvalues and eigenvectors of a Hermitian matrix."""
    info = native.new_info()
    native.call(
        {"c": "magma_cheevdx", "z": "magma_zheevdx"}[native.letter(dtype)],
        native.option(jobz),
        native.option(range),
        native.option(uplo),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.real(vl, dtype),
        native.real(vu, dtype),
        native.integer(il),
        native.integer(iu),
        native.address(mout),
        native.address(w),
        native.address(work[0]),
        native.integer(work[1]),
        native.address(rwork[0]),
        native.integer(rwork[1]),
        native.address(iwork[0]),
        native.integer(iwork[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def syevdx_gpu(
    dtype: native.DType,
    jobz: constants.Vec,
    range: constants.Range,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, int, int],
    vl: float,
    vu: float,
    il: int,
    iu: int,
    mout: native.Pointer,
    w: native.Pointer,
    work: tuple[native.Pointer, int],
    iwork: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """Some or all of the eigenvalues and eigenvectors of a Hermitian matrix."""
    info = native.new_info()
    native.call(
        {"s": "magma_ssyevdx_gpu", "d": "magma_dsyevdx_gpu"}[native.letter(dtype)],
        native.option(jobz),
        native.option(range),
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.real(vl, dtype),
        native.real(vu, dtype),
        native.integer(il),
        native.integer(iu),
        native.address(mout),
        native.address(w),
        native.address(0),
        native.integer(0),
        native.address(work[0]),
        native.integer(work[1]),
        native.address(iwork[0]),
        native.integer(iwork[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def heevdx_gpu(
    dtype: native.DType,
    jobz: constants.Vec,
    range: constants.Range,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, int, int],
    vl: float,
    vu: float,
    il: int,
    iu: int,
    mout: native.Pointer,
    w: native.Pointer,
    work: tuple[native.Pointer, int],
    rwork: tuple[native.Pointer, int],
    iwork: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """Some or all of the eigenvalues and eigenvectors of a Hermitian matrix."""
    info = native.new_info()
    native.call(
        {"c": "magma_cheevdx_gpu", "z": "magma_zheevdx_gpu"}[native.letter(dtype)],
        native.option(jobz),
        native.option(range),
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.real(vl, dtype),
        native.real(vu, dtype),
        native.integer(il),
        native.integer(iu),
        native.address(mout),
        native.address(w),
        native.address(0),
        native.integer(0),
        native.address(work[0]),
        native.integer(work[1]),
        native.address(rwork[0]),
        native.integer(rwork[1]),
        native.address(iwork[0]),
        native.integer(iwork[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def sygvd(
    dtype: native.DType,
    itype: int,
    jobz: constants.Vec,
    uplo: constants.Uplo,
    n: int,
    A: tuple[native.Pointer, int],
    B: tuple[native.Pointer, int],
    w: native.Pointer,
    work: tuple[native.Pointer, int],
    iwork: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """The eigenvalues and eigenvectors of a Hermitian pencil whose B is positive definite. The
    vectors have X^H B X = I, or X^H inverse(B) X = I for itype 3."""
    info = native.new_info()
    native.call(
        {"s": "magma_ssygvd", "d": "magma_dsygvd"}[native.letter(dtype)],
        native.integer(itype),
        native.option(jobz),
        native.option(uplo),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(B[0]),
        native.integer(B[1]),
        native.address(w),
        native.address(work[0]),
        native.integer(work[1]),
        native.address(iwork[0]),
        native.integer(iwork[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def hegvd(
    dtype: native.DType,
    itype: int,
    jobz: constants.Vec,
    uplo: constants.Uplo,
    n: int,
    A: tuple[native.Pointer, int],
    B: tuple[native.Pointer, int],
    w: native.Pointer,
    work: tuple[native.Pointer, int],
    rwork: tuple[native.Pointer, int],
    iwork: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """The eigenvalues and eigenvectors of a Hermitian pencil whose B is positive definite. The
    vectors have X^H B X = I, or X^H inverse(B) X = I for itype 3."""
    info = native.new_info()
    native.call(
        {"c": "magma_chegvd", "z": "magma_zhegvd"}[native.letter(dtype)],
        native.integer(itype),
        native.option(jobz),
        native.option(uplo),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(B[0]),
        native.integer(B[1]),
        native.address(w),
        native.address(work[0]),
        native.integer(work[1]),
        native.address(rwork[0]),
        native.integer(rwork[1]),
        native.address(iwork[0]),
        native.integer(iwork[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def hegvd_gpu(
    dtype: native.DType,
    itype: int,
    jobz: constants.Vec,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    w: native.Pointer,
    queue: native.Handle,
) -> int:
    """The eigenvalues and eigenvectors of a Hermitian pencil whose B is positive definite. The
    vectors have X^H B X = I, or X^H inverse(B) X = I for itype 3."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_ssygvd_gpu",
            "d": "magma_dsygvd_gpu",
            "c": "magma_chegvd_gpu",
            "z": "magma_zhegvd_gpu",
        }[native.letter(dtype)],
        native.integer(itype),
        native.option(jobz),
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.address(w),
        native.handle(queue),
        byref(info),
    )
    return info.value


def hegst(
    dtype: native.DType,
    itype: int,
    uplo: constants.Uplo,
    n: int,
    A: tuple[native.Pointer, int],
    B: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """Turns hegvd's problem into a standard one."""
    info = native.new_info()
    native.call(
        {"s": "magma_ssygst", "d": "magma_dsygst", "c": "magma_chegst", "z": "magma_zhegst"}[
            native.letter(dtype)
        ],
        native.integer(itype),
        native.option(uplo),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(B[0]),
        native.integer(B[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def hegst_gpu(
    dtype: native.DType,
    itype: int,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """Turns hegvd's problem into a standard one."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_ssygst_gpu",
            "d": "magma_dsygst_gpu",
            "c": "magma_chegst_gpu",
            "z": "magma_zhegst_gpu",
        }[native.letter(dtype)],
        native.integer(itype),
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def dgeev(
    dtype: native.DType,
    jobvl: constants.Vec,
    jobvr: constants.Vec,
    n: int,
    A: tuple[native.Pointer, int],
    wr: native.Pointer,
    wi: native.Pointer,
    VL: tuple[native.Pointer, int],
    VR: tuple[native.Pointer, int],
    work: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """The eigenvalues of any square matrix, and its left and right eigenvectors. Each vector has
    the norm 1, and its largest element is real."""
    info = native.new_info()
    native.call(
        {"s": "magma_sgeev", "d": "magma_dgeev"}[native.letter(dtype)],
        native.option(jobvl),
        native.option(jobvr),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(wr),
        native.address(wi),
        native.address(VL[0]),
        native.integer(VL[1]),
        native.address(VR[0]),
        native.integer(VR[1]),
        native.address(work[0]),
        native.integer(work[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def zgeev(
    dtype: native.DType,
    jobvl: constants.Vec,
    jobvr: constants.Vec,
    n: int,
    A: tuple[native.Pointer, int],
    w: native.Pointer,
    VL: tuple[native.Pointer, int],
    VR: tuple[native.Pointer, int],
    work: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """The eigenvalues of any square matrix, and its left and right eigenvectors. Each vector has
    the norm 1, and its largest element is real."""
    info = native.new_info()
    native.call(
        {"c": "magma_cgeev", "z": "magma_zgeev"}[native.letter(dtype)],
        native.option(jobvl),
        native.option(jobvr),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(w),
        native.address(VL[0]),
        native.integer(VL[1]),
        native.address(VR[0]),
        native.integer(VR[1]),
        native.address(work[0]),
        native.integer(work[1]),
        native.address(0),
        native.handle(queue),
        byref(info),
    )
    return info.value


def get_hegst_nb(dtype: native.DType, n: int) -> int:
    """A block size for callers' formulas. It is the same on every device."""
    return int(
        native.call(
            {
                "s": "magma_get_ssygst_nb",
                "d": "magma_get_dsygst_nb",
                "c": "magma_get_chegst_nb",
                "z": "magma_get_zhegst_nb",
            }[native.letter(dtype)],
            native.integer(n),
            result=native.integer(0),
        )
    )


def gesvdr_gpu(
    dtype: native.DType,
    jobu: constants.Vec,
    jobvt: constants.Vec,
    m: int,
    n: int,
    k: int,
    oversampling: int,
    iterations: int,
    seed: int,
    dA: tuple[native.Handle, int, int],
    s: native.Pointer,
    dU: tuple[native.Handle, int, int],
    dVT: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """The k largest singular values and their vectors, approximately, from a random sample of
    A's range. A is about U diag(s) VT, and equal to it but for rounding if its rank is at
    most k."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgesvdr_gpu",
            "d": "magma_dgesvdr_gpu",
            "c": "magma_cgesvdr_gpu",
            "z": "magma_zgesvdr_gpu",
        }[native.letter(dtype)],
        native.option(jobu),
        native.option(jobvt),
        native.integer(m),
        native.integer(n),
        native.integer(k),
        native.integer(oversampling),
        native.integer(iterations),
        native.size(seed),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(s),
        native.handle(dU[0]),
        native.size(dU[1]),
        native.integer(dU[2]),
        native.handle(dVT[0]),
        native.size(dVT[1]),
        native.integer(dVT[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def sygvdx(
    dtype: native.DType,
    itype: int,
    jobz: constants.Vec,
    range: constants.Range,
    uplo: constants.Uplo,
    n: int,
    A: tuple[native.Pointer, int],
    B: tuple[native.Pointer, int],
    vl: float,
    vu: float,
    il: int,
    iu: int,
    mout: native.Pointer,
    w: native.Pointer,
    work: tuple[native.Pointer, int],
    iwork: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """Some or all of the eigenvalues and eigenvectors of a Hermitian pencil."""
    info = native.new_info()
    native.call(
        {"s": "magma_ssygvdx", "d": "magma_dsygvdx"}[native.letter(dtype)],
        native.integer(itype),
        native.option(jobz),
        native.option(range),
        native.option(uplo),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(B[0]),
        native.integer(B[1]),
        native.real(vl, dtype),
        native.real(vu, dtype),
        native.integer(il),
        native.integer(iu),
        native.address(mout),
        native.address(w),
        native.address(work[0]),
        native.integer(work[1]),
        native.address(iwork[0]),
        native.integer(iwork[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def hegvdx(
    dtype: native.DType,
    itype: int,
    jobz: constants.Vec,
    range: constants.Range,
    uplo: constants.Uplo,
    n: int,
    A: tuple[native.Pointer, int],
    B: tuple[native.Pointer, int],
    vl: float,
    vu: float,
    il: int,
    iu: int,
    mout: native.Pointer,
    w: native.Pointer,
    work: tuple[native.Pointer, int],
    rwork: tuple[native.Pointer, int],
    iwork: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """Some or all of the eigenvalues and eigenvectors of a Hermitian pencil."""
    info = native.new_info()
    native.call(
        {"c": "magma_chegvdx", "z": "magma_zhegvdx"}[native.letter(dtype)],
        native.integer(itype),
        native.option(jobz),
        native.option(range),
        native.option(uplo),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(B[0]),
        native.integer(B[1]),
        native.real(vl, dtype),
        native.real(vu, dtype),
        native.integer(il),
        native.integer(iu),
        native.address(mout),
        native.address(w),
        native.address(work[0]),
        native.integer(work[1]),
        native.address(rwork[0]),
        native.integer(rwork[1]),
        native.address(iwork[0]),
        native.integer(iwork[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def hegvdx_gpu(
    dtype: native.DType,
    itype: int,
    jobz: constants.Vec,
    range: constants.Range,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    vl: float,
    vu: float,
    il: int,
    iu: int,
    mout: native.Pointer,
    w: native.Pointer,
    queue: native.Handle,
) -> int:
    """Some or all of the eigenvalues and eigenvectors of a Hermitian pencil."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_ssygvdx_gpu",
            "d": "magma_dsygvdx_gpu",
            "c": "magma_chegvdx_gpu",
            "z": "magma_zhegvdx_gpu",
        }[native.letter(dtype)],
        native.integer(itype),
        native.option(jobz),
        native.option(range),
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.real(vl, dtype),
        native.real(vu, dtype),
        native.integer(il),
        native.integer(iu),
        native.address(mout),
        native.address(w),
        native.handle(queue),
        byref(info),
    )
    return info.value


def hegvd_batched_strided(
    dtype: native.DType,
    itype: int,
    jobz: constants.Vec,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, int, int, int],
    dB: tuple[native.Handle, int, int, int],
    dw: tuple[native.Handle, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """The eigenvalues and eigenvectors of a Hermitian pencil."""
    native.call(
        {
            "s": "magma_ssygvd_batched_strided",
            "d": "magma_dsygvd_batched_strided",
            "c": "magma_chegvd_batched_strided",
            "z": "magma_zhegvd_batched_strided",
        }[native.letter(dtype)],
        native.integer(itype),
        native.option(jobz),
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.integer(dA[3]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.integer(dB[3]),
        native.handle(dw[0]),
        native.size(dw[1]),
        native.integer(dw[2]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def hegvd_batched(
    dtype: native.DType,
    itype: int,
    jobz: constants.Vec,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, native.Handle, int, int],
    dB: tuple[native.Handle, native.Handle, int, int],
    dw: tuple[native.Handle, native.Handle, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """The eigenvalues and eigenvectors of a Hermitian pencil."""
    native.call(
        {
            "s": "magma_ssygvd_batched",
            "d": "magma_dsygvd_batched",
            "c": "magma_chegvd_batched",
            "z": "magma_zhegvd_batched",
        }[native.letter(dtype)],
        native.integer(itype),
        native.option(jobz),
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.handle(dA[1]),
        native.size(dA[2]),
        native.integer(dA[3]),
        native.handle(dB[0]),
        native.handle(dB[1]),
        native.size(dB[2]),
        native.integer(dB[3]),
        native.handle(dw[0]),
        native.handle(dw[1]),
        native.size(dw[2]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def polar_gpu(
    dtype: native.DType,
    jobh: constants.Vec,
    side: constants.Side,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    dH: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """The decomposition A = U H or A = H U of a matrix of any shape and rank. U has orthonormal
    columns, or rows if m < n, and H is Hermitian and positive semidefinite."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_spolar_gpu",
            "d": "magma_dpolar_gpu",
            "c": "magma_cpolar_gpu",
            "z": "magma_zpolar_gpu",
        }[native.letter(dtype)],
        native.option(jobh),
        native.option(side),
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dH[0]),
        native.size(dH[1]),
        native.integer(dH[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def hetrd(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    A: tuple[native.Pointer, int],
    d: native.Pointer,
    e: native.Pointer,
    tau: native.Pointer,
    work: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """The reduction A = Q T Q^H of a Hermitian matrix to a real tridiagonal one."""
    info = native.new_info()
    native.call(
        {"s": "magma_ssytrd", "d": "magma_dsytrd", "c": "magma_chetrd", "z": "magma_zhetrd"}[
            native.letter(dtype)
        ],
        native.option(uplo),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(d),
        native.address(e),
        native.address(tau),
        native.address(work[0]),
        native.integer(work[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def hetrd_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, int, int],
    d: native.Pointer,
    e: native.Pointer,
    tau: native.Pointer,
    work: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """The reduction A = Q T Q^H of a Hermitian matrix to a real tridiagonal one."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_ssytrd_gpu",
            "d": "magma_dsytrd_gpu",
            "c": "magma_chetrd_gpu",
            "z": "magma_zhetrd_gpu",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(d),
        native.address(e),
        native.address(tau),
        native.address(0),
        native.integer(0),
        native.address(work[0]),
        native.integer(work[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def unmtr(
    dtype: native.DType,
    side: constants.Side,
    uplo: constants.Uplo,
    trans: constants.Trans,
    m: int,
    n: int,
    A: tuple[native.Pointer, int],
    tau: native.Pointer,
    C: tuple[native.Pointer, int],
    work: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """C = op(Q) C or C op(Q), for hetrd's Q."""
    info = native.new_info()
    native.call(
        {"s": "magma_sormtr", "d": "magma_dormtr", "c": "magma_cunmtr", "z": "magma_zunmtr"}[
            native.letter(dtype)
        ],
        native.option(side),
        native.option(uplo),
        native.option(trans),
        native.integer(m),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(tau),
        native.address(C[0]),
        native.integer(C[1]),
        native.address(work[0]),
        native.integer(work[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def ungtr(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    A: tuple[native.Pointer, int],
    tau: native.Pointer,
    work: tuple[native.Pointer, int],
    nb: int,
    queue: native.Handle,
) -> int:
    """Forms hetrd's Q."""
    info = native.new_info()
    native.call(
        {"s": "magma_sorgtr", "d": "magma_dorgtr", "c": "magma_cungtr", "z": "magma_zungtr"}[
            native.letter(dtype)
        ],
        native.option(uplo),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(tau),
        native.address(work[0]),
        native.integer(work[1]),
        native.handle(0),
        native.size(0),
        native.integer(nb),
        native.handle(queue),
        byref(info),
    )
    return info.value


def gebrd(
    dtype: native.DType,
    m: int,
    n: int,
    A: tuple[native.Pointer, int],
    d: native.Pointer,
    e: native.Pointer,
    tauq: native.Pointer,
    taup: native.Pointer,
    work: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """The reduction A = Q B P^H to a real bidiagonal matrix, which is upper if m >= n, and else
    lower."""
    info = native.new_info()
    native.call(
        {"s": "magma_sgebrd", "d": "magma_dgebrd", "c": "magma_cgebrd", "z": "magma_zgebrd"}[
            native.letter(dtype)
        ],
        native.integer(m),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(d),
        native.address(e),
        native.address(tauq),
        native.address(taup),
        native.address(work[0]),
        native.integer(work[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def unmbr(
    dtype: native.DType,
    vect: constants.Vect,
    side: constants.Side,
    trans: constants.Trans,
    m: int,
    n: int,
    k: int,
    A: tuple[native.Pointer, int],
    tau: native.Pointer,
    C: tuple[native.Pointer, int],
    work: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """C = op(F) C or C op(F), where F is gebrd's Q or P."""
    info = native.new_info()
    native.call(
        {"s": "magma_sormbr", "d": "magma_dormbr", "c": "magma_cunmbr", "z": "magma_zunmbr"}[
            native.letter(dtype)
        ],
        native.option(vect),
        native.option(side),
        native.option(trans),
        native.integer(m),
        native.integer(n),
        native.integer(k),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(tau),
        native.address(C[0]),
        native.integer(C[1]),
        native.address(work[0]),
        native.integer(work[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def ungbr(
    dtype: native.DType,
    vect: constants.Vect,
    m: int,
    n: int,
    k: int,
    A: tuple[native.Pointer, int],
    tau: native.Pointer,
    work: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """Forms the first columns of gebrd's Q, or the first rows of its P^H."""
    info = native.new_info()
    native.call(
        {"s": "magma_sorgbr", "d": "magma_dorgbr", "c": "magma_cungbr", "z": "magma_zungbr"}[
            native.letter(dtype)
        ],
        native.option(vect),
        native.integer(m),
        native.integer(n),
        native.integer(k),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(tau),
        native.address(work[0]),
        native.integer(work[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def gehrd(
    dtype: native.DType,
    n: int,
    ilo: int,
    ihi: int,
    A: tuple[native.Pointer, int],
    tau: native.Pointer,
    work: tuple[native.Pointer, int],
    dT: tuple[native.Handle, int],
    queue: native.Handle,
) -> int:
    """The reduction A = Q H Q^H to an upper Hessenberg matrix."""
    info = native.new_info()
    native.call(
        {"s": "magma_sgehrd", "d": "magma_dgehrd", "c": "magma_cgehrd", "z": "magma_zgehrd"}[
            native.letter(dtype)
        ],
        native.integer(n),
        native.integer(ilo),
        native.integer(ihi),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(tau),
        native.address(work[0]),
        native.integer(work[1]),
        native.handle(dT[0]),
        native.size(dT[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def unghr(
    dtype: native.DType,
    n: int,
    ilo: int,
    ihi: int,
    A: tuple[native.Pointer, int],
    tau: native.Pointer,
    nb: int,
    queue: native.Handle,
) -> int:
    """Forms gehrd's Q."""
    info = native.new_info()
    native.call(
        {"s": "magma_sorghr", "d": "magma_dorghr", "c": "magma_cunghr", "z": "magma_zunghr"}[
            native.letter(dtype)
        ],
        native.integer(n),
        native.integer(ilo),
        native.integer(ihi),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(tau),
        native.handle(0),
        native.size(0),
        native.integer(nb),
        native.handle(queue),
        byref(info),
    )
    return info.value


def get_hetrd_nb(dtype: native.DType, n: int) -> int:
    """The block size by which callers size their workspace. It is the same on every device."""
    return int(
        native.call(
            {
                "s": "magma_get_ssytrd_nb",
                "d": "magma_get_dsytrd_nb",
                "c": "magma_get_chetrd_nb",
                "z": "magma_get_zhetrd_nb",
            }[native.letter(dtype)],
            native.integer(n),
            result=native.integer(0),
        )
    )


def get_gebrd_nb(dtype: native.DType, n: int) -> int:
    """The block size by which callers size their workspace. It is the same on every device."""
    return int(
        native.call(
            {
                "s": "magma_get_sgebrd_nb",
                "d": "magma_get_dgebrd_nb",
                "c": "magma_get_cgebrd_nb",
                "z": "magma_get_zgebrd_nb",
            }[native.letter(dtype)],
            native.integer(n),
            result=native.integer(0),
        )
    )


def get_gehrd_nb(dtype: native.DType, n: int) -> int:
    """The block size by which callers size their workspace. It is the same on every device."""
    return int(
        native.call(
            {
                "s": "magma_get_sgehrd_nb",
                "d": "magma_get_dgehrd_nb",
                "c": "magma_get_cgehrd_nb",
                "z": "magma_get_zgehrd_nb",
            }[native.letter(dtype)],
            native.integer(n),
            result=native.integer(0),
        )
    )


def dgeev_gpu(
    dtype: native.DType,
    jobvl: constants.Vec,
    jobvr: constants.Vec,
    n: int,
    dA: tuple[native.Handle, int, int],
    wr: native.Pointer,
    wi: native.Pointer,
    dVL: tuple[native.Handle, int, int],
    dVR: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """The eigenvalues of any square matrix, and its left and right eigenvectors. Each vector has
    the norm 1, and its largest element is real. For a real matrix's conjugate pair j and
    j + 1, the vector of eigenvalue j has its real and its imaginary part in those two
    columns."""
    info = native.new_info()
    native.call(
        {"s": "magma_sgeev_gpu", "d": "magma_dgeev_gpu"}[native.letter(dtype)],
        native.option(jobvl),
        native.option(jobvr),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(wr),
        native.address(wi),
        native.handle(dVL[0]),
        native.size(dVL[1]),
        native.integer(dVL[2]),
        native.handle(dVR[0]),
        native.size(dVR[1]),
        native.integer(dVR[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def zgeev_gpu(
    dtype: native.DType,
    jobvl: constants.Vec,
    jobvr: constants.Vec,
    n: int,
    dA: tuple[native.Handle, int, int],
    w: native.Pointer,
    dVL: tuple[native.Handle, int, int],
    dVR: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """The eigenvalues of any square matrix, and its left and right eigenvectors. Each vector has
    the norm 1, and its largest element is real. For a real matrix's conjugate pair j and
    j + 1, the vector of eigenvalue j has its real and its imaginary part in those two
    columns."""
    info = native.new_info()
    native.call(
        {"c": "magma_cgeev_gpu", "z": "magma_zgeev_gpu"}[native.letter(dtype)],
        native.option(jobvl),
        native.option(jobvr),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(w),
        native.handle(dVL[0]),
        native.size(dVL[1]),
        native.integer(dVL[2]),
        native.handle(dVR[0]),
        native.size(dVR[1]),
        native.integer(dVR[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def dgeev_batched_strided(
    dtype: native.DType,
    jobvl: constants.Vec,
    jobvr: constants.Vec,
    n: int,
    dA: tuple[native.Handle, int, int, int],
    dwr: tuple[native.Handle, int, int],
    dwi: tuple[native.Handle, int, int],
    dVL: tuple[native.Handle, int, int, int],
    dVR: tuple[native.Handle, int, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """The eigenvalues of any square matrix, and its left and right eigenvectors. Each vector has
    the norm 1, and its largest element is real. For a real matrix's conjugate pair j and
    j + 1, the vector of eigenvalue j has its real and its imaginary part in those two
    columns."""
    native.call(
        {"s": "magma_sgeev_batched_strided", "d": "magma_dgeev_batched_strided"}[
            native.letter(dtype)
        ],
        native.option(jobvl),
        native.option(jobvr),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.integer(dA[3]),
        native.handle(dwr[0]),
        native.size(dwr[1]),
        native.integer(dwr[2]),
        native.handle(dwi[0]),
        native.size(dwi[1]),
        native.integer(dwi[2]),
        native.handle(dVL[0]),
        native.size(dVL[1]),
        native.integer(dVL[2]),
        native.integer(dVL[3]),
        native.handle(dVR[0]),
        native.size(dVR[1]),
        native.integer(dVR[2]),
        native.integer(dVR[3]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def dgeev_batched(
    dtype: native.DType,
    jobvl: constants.Vec,
    jobvr: constants.Vec,
    n: int,
    dA: tuple[native.Handle, native.Handle, int, int],
    dwr: tuple[native.Handle, native.Handle, int],
    dwi: tuple[native.Handle, native.Handle, int],
    dVL: tuple[native.Handle, native.Handle, int, int],
    dVR: tuple[native.Handle, native.Handle, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """The eigenvalues of any square matrix, and its left and right eigenvectors. Each vector has
    the norm 1, and its largest element is real. For a real matrix's conjugate pair j and
    j + 1, the vector of eigenvalue j has its real and its imaginary part in those two
    columns."""
    native.call(
        {"s": "magma_sgeev_batched", "d": "magma_dgeev_batched"}[native.letter(dtype)],
        native.option(jobvl),
        native.option(jobvr),
        native.integer(n),
        native.handle(dA[0]),
        native.handle(dA[1]),
        native.size(dA[2]),
        native.integer(dA[3]),
        native.handle(dwr[0]),
        native.handle(dwr[1]),
        native.size(dwr[2]),
        native.handle(dwi[0]),
        native.handle(dwi[1]),
        native.size(dwi[2]),
        native.handle(dVL[0]),
        native.handle(dVL[1]),
        native.size(dVL[2]),
        native.integer(dVL[3]),
        native.handle(dVR[0]),
        native.handle(dVR[1]),
        native.size(dVR[2]),
        native.integer(dVR[3]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def zgeev_batched_strided(
    dtype: native.DType,
    jobvl: constants.Vec,
    jobvr: constants.Vec,
    n: int,
    dA: tuple[native.Handle, int, int, int],
    dw: tuple[native.Handle, int, int],
    dVL: tuple[native.Handle, int, int, int],
    dVR: tuple[native.Handle, int, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """The eigenvalues of any square matrix, and its left and right eigenvectors. Each vector has
    the norm 1, and its largest element is real. For a real matrix's conjugate pair j and
    j + 1, the vector of eigenvalue j has its real and its imaginary part in those two
    columns."""
    native.call(
        {"c": "magma_cgeev_batched_strided", "z": "magma_zgeev_batched_strided"}[
            native.letter(dtype)
        ],
        native.option(jobvl),
        native.option(jobvr),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.integer(dA[3]),
        native.handle(dw[0]),
        native.size(dw[1]),
        native.integer(dw[2]),
        native.handle(dVL[0]),
        native.size(dVL[1]),
        native.integer(dVL[2]),
        native.integer(dVL[3]),
        native.handle(dVR[0]),
        native.size(dVR[1]),
        native.integer(dVR[2]),
        native.integer(dVR[3]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def zgeev_batched(
    dtype: native.DType,
    jobvl: constants.Vec,
    jobvr: constants.Vec,
    n: int,
    dA: tuple[native.Handle, native.Handle, int, int],
    dw: tuple[native.Handle, native.Handle, int],
    dVL: tuple[native.Handle, native.Handle, int, int],
    dVR: tuple[native.Handle, native.Handle, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """The eigenvalues of any square matrix, and its left and right eigenvectors. Each vector has
    the norm 1, and its largest element is real. For a real matrix's conjugate pair j and
    j + 1, the vector of eigenvalue j has its real and its imaginary part in those two
    columns."""
    native.call(
        {"c": "magma_cgeev_batched", "z": "magma_zgeev_batched"}[native.letter(dtype)],
        native.option(jobvl),
        native.option(jobvr),
        native.integer(n),
        native.handle(dA[0]),
        native.handle(dA[1]),
        native.size(dA[2]),
        native.integer(dA[3]),
        native.handle(dw[0]),
        native.handle(dw[1]),
        native.size(dw[2]),
        native.handle(dVL[0]),
        native.handle(dVL[1]),
        native.size(dVL[2]),
        native.integer(dVL[3]),
        native.handle(dVR[0]),
        native.handle(dVR[1]),
        native.size(dVR[2]),
        native.integer(dVR[3]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def dgees(
    dtype: native.DType,
    jobvs: constants.Vec,
    select: native.Handle,
    user_data: native.Pointer,
    n: int,
    A: tuple[native.Pointer, int],
    sdim: native.Pointer,
    wr: native.Pointer,
    wi: native.Pointer,
    VS: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """The decomposition A = VS T VS^H, with a unitary VS and the Schur form T, whose eigenvalues
    may be sorted."""
    info = native.new_info()
    native.call(
        {"s": "magma_sgees", "d": "magma_dgees"}[native.letter(dtype)],
        native.option(jobvs),
        native.handle(select),
        native.address(user_data),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(sdim),
        native.address(wr),
        native.address(wi),
        native.address(VS[0]),
        native.integer(VS[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def zgees(
    dtype: native.DType,
    jobvs: constants.Vec,
    select: native.Handle,
    user_data: native.Pointer,
    n: int,
    A: tuple[native.Pointer, int],
    sdim: native.Pointer,
    w: native.Pointer,
    VS: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """The decomposition A = VS T VS^H, with a unitary VS and the Schur form T, whose eigenvalues
    may be sorted."""
    info = native.new_info()
    native.call(
        {"c": "magma_cgees", "z": "magma_zgees"}[native.letter(dtype)],
        native.option(jobvs),
        native.handle(select),
        native.address(user_data),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(sdim),
        native.address(w),
        native.address(VS[0]),
        native.integer(VS[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def dgees_gpu(
    dtype: native.DType,
    jobvs: constants.Vec,
    select: native.Handle,
    user_data: native.Pointer,
    n: int,
    dA: tuple[native.Handle, int, int],
    sdim: native.Pointer,
    wr: native.Pointer,
    wi: native.Pointer,
    dVS: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """The decomposition A = VS T VS^H, with a unitary VS and the Schur form T, whose eigenvalues
    may be sorted."""
    info = native.new_info()
    native.call(
        {"s": "magma_sgees_gpu", "d": "magma_dgees_gpu"}[native.letter(dtype)],
        native.option(jobvs),
        native.handle(select),
        native.address(user_data),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(sdim),
        native.address(wr),
        native.address(wi),
        native.handle(dVS[0]),
        native.size(dVS[1]),
        native.integer(dVS[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def zgees_gpu(
    dtype: native.DType,
    jobvs: constants.Vec,
    select: native.Handle,
    user_data: native.Pointer,
    n: int,
    dA: tuple[native.Handle, int, int],
    sdim: native.Pointer,
    w: native.Pointer,
    dVS: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """The decomposition A = VS T VS^H, with a unitary VS and the Schur form T, whose eigenvalues
    may be sorted."""
    info = native.new_info()
    native.call(
        {"c": "magma_cgees_gpu", "z": "magma_zgees_gpu"}[native.letter(dtype)],
        native.option(jobvs),
        native.handle(select),
        native.address(user_data),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(sdim),
        native.address(w),
        native.handle(dVS[0]),
        native.size(dVS[1]),
        native.integer(dVS[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def dhseqr_gpu(
    dtype: native.DType,
    job: constants.Vec,
    compz: constants.Vec,
    n: int,
    ilo: int,
    ihi: int,
    dH: tuple[native.Handle, int, int],
    wr: native.Pointer,
    wi: native.Pointer,
    dZ: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """The eigenvalues of an upper Hessenberg matrix, and its decomposition H = U T U^H with the
    Schur form T."""
    info = native.new_info()
    native.call(
        {"s": "magma_shseqr_gpu", "d": "magma_dhseqr_gpu"}[native.letter(dtype)],
        native.option(job),
        native.option(compz),
        native.integer(n),
        native.integer(ilo),
        native.integer(ihi),
        native.handle(dH[0]),
        native.size(dH[1]),
        native.integer(dH[2]),
        native.address(wr),
        native.address(wi),
        native.handle(dZ[0]),
        native.size(dZ[1]),
        native.integer(dZ[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def zhseqr_gpu(
    dtype: native.DType,
    job: constants.Vec,
    compz: constants.Vec,
    n: int,
    ilo: int,
    ihi: int,
    dH: tuple[native.Handle, int, int],
    w: native.Pointer,
    dZ: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """The eigenvalues of an upper Hessenberg matrix, and its decomposition H = U T U^H with the
    Schur form T."""
    info = native.new_info()
    native.call(
        {"c": "magma_chseqr_gpu", "z": "magma_zhseqr_gpu"}[native.letter(dtype)],
        native.option(job),
        native.option(compz),
        native.integer(n),
        native.integer(ilo),
        native.integer(ihi),
        native.handle(dH[0]),
        native.size(dH[1]),
        native.integer(dH[2]),
        native.address(w),
        native.handle(dZ[0]),
        native.size(dZ[1]),
        native.integer(dZ[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def dtrsen_gpu(
    dtype: native.DType,
    compq: constants.Vec,
    n: int,
    select: native.Pointer,
    dT: tuple[native.Handle, int, int],
    dQ: tuple[native.Handle, int, int],
    wr: native.Pointer,
    wi: native.Pointer,
    mout: native.Pointer,
    queue: native.Handle,
) -> int:
    """Moves chosen eigenvalues of a Schur form to its front, and keeps Q T Q^H as it is. It
    estimates no condition numbers."""
    info = native.new_info()
    native.call(
        {"s": "magma_strsen_gpu", "d": "magma_dtrsen_gpu"}[native.letter(dtype)],
        native.option(compq),
        native.integer(n),
        native.address(select),
        native.handle(dT[0]),
        native.size(dT[1]),
        native.integer(dT[2]),
        native.handle(dQ[0]),
        native.size(dQ[1]),
        native.integer(dQ[2]),
        native.address(wr),
        native.address(wi),
        native.address(mout),
        native.handle(queue),
        byref(info),
    )
    return info.value


def ztrsen_gpu(
    dtype: native.DType,
    compq: constants.Vec,
    n: int,
    select: native.Pointer,
    dT: tuple[native.Handle, int, int],
    dQ: tuple[native.Handle, int, int],
    w: native.Pointer,
    mout: native.Pointer,
    queue: native.Handle,
) -> int:
    """Moves chosen eigenvalues of a Schur form to its front, and keeps Q T Q^H as it is. It
    estimates no condition numbers."""
    info = native.new_info()
    native.call(
        {"c": "magma_ctrsen_gpu", "z": "magma_ztrsen_gpu"}[native.letter(dtype)],
        native.option(compq),
        native.integer(n),
        native.address(select),
        native.handle(dT[0]),
        native.size(dT[1]),
        native.integer(dT[2]),
        native.handle(dQ[0]),
        native.size(dQ[1]),
        native.integer(dQ[2]),
        native.address(w),
        native.address(mout),
        native.handle(queue),
        byref(info),
    )
    return info.value


def trsyl_gpu(
    dtype: native.DType,
    transA: constants.Trans,
    transB: constants.Trans,
    isgn: int,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    dC: tuple[native.Handle, int, int],
    scale: native.Pointer,
    queue: native.Handle,
) -> int:
    """Solves Sylvester's equation op(A) X + isgn X op(B) = scale C, for A and B in Schur form.
    They may be the same matrix."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_strsyl_gpu",
            "d": "magma_dtrsyl_gpu",
            "c": "magma_ctrsyl_gpu",
            "z": "magma_ztrsyl_gpu",
        }[native.letter(dtype)],
        native.option(transA),
        native.option(transB),
        native.integer(isgn),
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(dC[0]),
        native.size(dC[1]),
        native.integer(dC[2]),
        native.address(scale),
        native.handle(queue),
        byref(info),
    )
    return info.value


def gehrd_gpu(
    dtype: native.DType,
    n: int,
    ilo: int,
    ihi: int,
    dA: tuple[native.Handle, int, int],
    tau: native.Pointer,
    queue: native.Handle,
) -> int:
    """The reduction A = Q H Q^H to an upper Hessenberg matrix."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgehrd_gpu",
            "d": "magma_dgehrd_gpu",
            "c": "magma_cgehrd_gpu",
            "z": "magma_zgehrd_gpu",
        }[native.letter(dtype)],
        native.integer(n),
        native.integer(ilo),
        native.integer(ihi),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(tau),
        native.handle(queue),
        byref(info),
    )
    return info.value


def unghr_gpu(
    dtype: native.DType,
    n: int,
    ilo: int,
    ihi: int,
    dA: tuple[native.Handle, int, int],
    tau: native.Pointer,
    queue: native.Handle,
) -> int:
    """Forms gehrd's Q."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sorghr_gpu",
            "d": "magma_dorghr_gpu",
            "c": "magma_cunghr_gpu",
            "z": "magma_zunghr_gpu",
        }[native.letter(dtype)],
        native.integer(n),
        native.integer(ilo),
        native.integer(ihi),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(tau),
        native.handle(queue),
        byref(info),
    )
    return info.value


def dgesvd(
    dtype: native.DType,
    jobu: constants.Vec,
    jobvt: constants.Vec,
    m: int,
    n: int,
    A: tuple[native.Pointer, int],
    s: native.Pointer,
    U: tuple[native.Pointer, int],
    VT: tuple[native.Pointer, int],
    work: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """The decomposition A = U diag(s) VT, with a job for each side."""
    info = native.new_info()
    native.call(
        {"s": "magma_sgesvd", "d": "magma_dgesvd"}[native.letter(dtype)],
        native.option(jobu),
        native.option(jobvt),
        native.integer(m),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(s),
        native.address(U[0]),
        native.integer(U[1]),
        native.address(VT[0]),
        native.integer(VT[1]),
        native.address(work[0]),
        native.integer(work[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def zgesvd(
    dtype: native.DType,
    jobu: constants.Vec,
    jobvt: constants.Vec,
    m: int,
    n: int,
    A: tuple[native.Pointer, int],
    s: native.Pointer,
    U: tuple[native.Pointer, int],
    VT: tuple[native.Pointer, int],
    work: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """The decomposition A = U diag(s) VT, with a job for each side."""
    info = native.new_info()
    native.call(
        {"c": "magma_cgesvd", "z": "magma_zgesvd"}[native.letter(dtype)],
        native.option(jobu),
        native.option(jobvt),
        native.integer(m),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(s),
        native.address(U[0]),
        native.integer(U[1]),
        native.address(VT[0]),
        native.integer(VT[1]),
        native.address(work[0]),
        native.integer(work[1]),
        native.address(0),
        native.handle(queue),
        byref(info),
    )
    return info.value


def gesvd_batched_strided(
    dtype: native.DType,
    jobu: constants.Vec,
    jobvt: constants.Vec,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int, int],
    ds: tuple[native.Handle, int, int],
    dU: tuple[native.Handle, int, int, int],
    dVT: tuple[native.Handle, int, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """The decomposition A = U diag(s) VT, with a job for each side."""
    native.call(
        {
            "s": "magma_sgesvd_batched_strided",
            "d": "magma_dgesvd_batched_strided",
            "c": "magma_cgesvd_batched_strided",
            "z": "magma_zgesvd_batched_strided",
        }[native.letter(dtype)],
        native.option(jobu),
        native.option(jobvt),
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.integer(dA[3]),
        native.handle(ds[0]),
        native.size(ds[1]),
        native.integer(ds[2]),
        native.handle(dU[0]),
        native.size(dU[1]),
        native.integer(dU[2]),
        native.integer(dU[3]),
        native.handle(dVT[0]),
        native.size(dVT[1]),
        native.integer(dVT[2]),
        native.integer(dVT[3]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def gesvd_batched(
    dtype: native.DType,
    jobu: constants.Vec,
    jobvt: constants.Vec,
    m: int,
    n: int,
    dA: tuple[native.Handle, native.Handle, int, int],
    ds: tuple[native.Handle, native.Handle, int],
    dU: tuple[native.Handle, native.Handle, int, int],
    dVT: tuple[native.Handle, native.Handle, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """The decomposition A = U diag(s) VT, with a job for each side."""
    native.call(
        {
            "s": "magma_sgesvd_batched",
            "d": "magma_dgesvd_batched",
            "c": "magma_cgesvd_batched",
            "z": "magma_zgesvd_batched",
        }[native.letter(dtype)],
        native.option(jobu),
        native.option(jobvt),
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.handle(dA[1]),
        native.size(dA[2]),
        native.integer(dA[3]),
        native.handle(ds[0]),
        native.handle(ds[1]),
        native.size(ds[2]),
        native.handle(dU[0]),
        native.handle(dU[1]),
        native.size(dU[2]),
        native.integer(dU[3]),
        native.handle(dVT[0]),
        native.handle(dVT[1]),
        native.size(dVT[2]),
        native.integer(dVT[3]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def dgesdd(
    dtype: native.DType,
    jobz: constants.Vec,
    m: int,
    n: int,
    A: tuple[native.Pointer, int],
    s: native.Pointer,
    U: tuple[native.Pointer, int],
    VT: tuple[native.Pointer, int],
    work: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """The decomposition A = U diag(s) VT, with one job for both sides. As in LAPACK, tiny
    singular values have high relative accuracy without vectors or up to order 25, and
    else their error is small beside the largest."""
    info = native.new_info()
    native.call(
        {"s": "magma_sgesdd", "d": "magma_dgesdd"}[native.letter(dtype)],
        native.option(jobz),
        native.integer(m),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(s),
        native.address(U[0]),
        native.integer(U[1]),
        native.address(VT[0]),
        native.integer(VT[1]),
        native.address(work[0]),
        native.integer(work[1]),
        native.address(0),
        native.handle(queue),
        byref(info),
    )
    return info.value


def zgesdd(
    dtype: native.DType,
    jobz: constants.Vec,
    m: int,
    n: int,
    A: tuple[native.Pointer, int],
    s: native.Pointer,
    U: tuple[native.Pointer, int],
    VT: tuple[native.Pointer, int],
    work: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """The decomposition A = U diag(s) VT, with one job for both sides. As in LAPACK, tiny
    singular values have high relative accuracy without vectors or up to order 25, and
    else their error is small beside the largest."""
    info = native.new_info()
    native.call(
        {"c": "magma_cgesdd", "z": "magma_zgesdd"}[native.letter(dtype)],
        native.option(jobz),
        native.integer(m),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(s),
        native.address(U[0]),
        native.integer(U[1]),
        native.address(VT[0]),
        native.integer(VT[1]),
        native.address(work[0]),
        native.integer(work[1]),
        native.address(0),
        native.address(0),
        native.handle(queue),
        byref(info),
    )
    return info.value


def gesdd_gpu(
    dtype: native.DType,
    jobz: constants.Vec,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    s: native.Pointer,
    dU: tuple[native.Handle, int, int],
    dVT: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """The decomposition A = U diag(s) VT, with one job for both sides. As in LAPACK, tiny
    singular values have high relative accuracy without vectors or up to order 25, and
    else their error is small beside the largest."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgesdd_gpu",
            "d": "magma_dgesdd_gpu",
            "c": "magma_cgesdd_gpu",
            "z": "magma_zgesdd_gpu",
        }[native.letter(dtype)],
        native.option(jobz),
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(s),
        native.handle(dU[0]),
        native.size(dU[1]),
        native.integer(dU[2]),
        native.handle(dVT[0]),
        native.size(dVT[1]),
        native.integer(dVT[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def get_gesvd_nb(dtype: native.DType, n: int) -> int:
    """The block size in the usual formula for lwork. It is the same on every device."""
    return int(
        native.call(
            {
                "s": "magma_get_sgesvd_nb",
                "d": "magma_get_dgesvd_nb",
                "c": "magma_get_cgesvd_nb",
                "z": "magma_get_zgesvd_nb",
            }[native.letter(dtype)],
            native.integer(n),
            result=native.integer(0),
        )
    )


def stedx(
    dtype: native.DType,
    range: constants.Range,
    n: int,
    vl: float,
    vu: float,
    il: int,
    iu: int,
    d: native.Pointer,
    e: native.Pointer,
    Z: tuple[native.Pointer, int],
    rwork: tuple[native.Pointer, int],
    iwork: tuple[native.Pointer, int],
    dwork: native.Handle,
    queue: native.Handle,
) -> int:
    """The eigenvalues of a real symmetric tridiagonal matrix, and some or all of its
    eigenvectors."""
    info = native.new_info()
    native.call(
        {"s": "magma_sstedx", "d": "magma_dstedx", "c": "magma_cstedx", "z": "magma_zstedx"}[
            native.letter(dtype)
        ],
        native.option(range),
        native.integer(n),
        native.real(vl, dtype),
        native.real(vu, dtype),
        native.integer(il),
        native.integer(iu),
        native.address(d),
        native.address(e),
        native.address(Z[0]),
        native.integer(Z[1]),
        native.address(rwork[0]),
        native.integer(rwork[1]),
        native.address(iwork[0]),
        native.integer(iwork[1]),
        native.handle(dwork),
        native.handle(queue),
        byref(info),
    )
    return info.value


def bdsdc(
    dtype: native.DType,
    uplo: constants.Uplo,
    compq: constants.Vec,
    n: int,
    d: native.Pointer,
    e: native.Pointer,
    U: tuple[native.Pointer, int],
    VT: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """The singular value decomposition B = U diag(d) VT of a bidiagonal matrix."""
    info = native.new_info()
    native.call(
        {"s": "magma_sbdsdc", "d": "magma_dbdsdc"}[native.letter(dtype)],
        native.option(uplo),
        native.option(compq),
        native.integer(n),
        native.address(d),
        native.address(e),
        native.address(U[0]),
        native.integer(U[1]),
        native.address(VT[0]),
        native.integer(VT[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def getrf_gpu_async(
    dtype: native.DType,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    dipiv: tuple[native.Handle, int],
    dinfo: tuple[native.Handle, int],
    queue: native.Handle,
) -> None:
    """The factorization P A = L U, with partial pivoting."""
    native.call(
        {
            "s": "magma_sgetrf_gpu_async",
            "d": "magma_dgetrf_gpu_async",
            "c": "magma_cgetrf_gpu_async",
            "z": "magma_zgetrf_gpu_async",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dipiv[0]),
        native.size(dipiv[1]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.handle(queue),
    )


def getrs_gpu_async(
    dtype: native.DType,
    trans: constants.Trans,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int],
    dipiv: tuple[native.Handle, int],
    dB: tuple[native.Handle, int, int],
    dinfo: tuple[native.Handle, int],
    queue: native.Handle,
) -> None:
    """Solves op(A) X = B with getrf's factors."""
    native.call(
        {
            "s": "magma_sgetrs_gpu_async",
            "d": "magma_dgetrs_gpu_async",
            "c": "magma_cgetrs_gpu_async",
            "z": "magma_zgetrs_gpu_async",
        }[native.letter(dtype)],
        native.option(trans),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dipiv[0]),
        native.size(dipiv[1]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.handle(queue),
    )


def potrf_gpu_async(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, int, int],
    dinfo: tuple[native.Handle, int],
    queue: native.Handle,
) -> None:
    """The Cholesky factorization A = L L^H (MagmaLower) or U^H U (MagmaUpper)."""
    native.call(
        {
            "s": "magma_spotrf_gpu_async",
            "d": "magma_dpotrf_gpu_async",
            "c": "magma_cpotrf_gpu_async",
            "z": "magma_zpotrf_gpu_async",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.handle(queue),
    )


def potrs_gpu_async(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> None:
    """Solves A X = B with potrf's factor."""
    native.call(
        {
            "s": "magma_spotrs_gpu_async",
            "d": "magma_dpotrs_gpu_async",
            "c": "magma_cpotrs_gpu_async",
            "z": "magma_zpotrs_gpu_async",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(queue),
    )


def geqrf_gpu_async(
    dtype: native.DType,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    dtau: tuple[native.Handle, int],
    queue: native.Handle,
) -> None:
    """The factorization A = Q R in LAPACK's layout, as geqrf2_gpu leaves it."""
    native.call(
        {
            "s": "magma_sgeqrf_gpu_async",
            "d": "magma_dgeqrf_gpu_async",
            "c": "magma_cgeqrf_gpu_async",
            "z": "magma_zgeqrf_gpu_async",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dtau[0]),
        native.size(dtau[1]),
        native.handle(queue),
    )


def gbtrf_native(
    dtype: native.DType,
    m: int,
    n: int,
    kl: int,
    ku: int,
    dAB: tuple[native.Handle, int, int],
    dipiv: tuple[native.Handle, int],
    queue: native.Handle,
) -> int:
    """The factorization P A = L U of a banded matrix, with partial pivoting."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgbtrf_native",
            "d": "magma_dgbtrf_native",
            "c": "magma_cgbtrf_native",
            "z": "magma_zgbtrf_native",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.integer(kl),
        native.integer(ku),
        native.handle(dAB[0]),
        native.size(dAB[1]),
        native.integer(dAB[2]),
        native.handle(dipiv[0]),
        native.size(dipiv[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def gbtrf_batched_strided(
    dtype: native.DType,
    m: int,
    n: int,
    kl: int,
    ku: int,
    dAB: tuple[native.Handle, int, int, int],
    dipiv: tuple[native.Handle, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """The factorization P A = L U of a banded matrix, with partial pivoting."""
    native.call(
        {
            "s": "magma_sgbtrf_batched_strided",
            "d": "magma_dgbtrf_batched_strided",
            "c": "magma_cgbtrf_batched_strided",
            "z": "magma_zgbtrf_batched_strided",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.integer(kl),
        native.integer(ku),
        native.handle(dAB[0]),
        native.size(dAB[1]),
        native.integer(dAB[2]),
        native.integer(dAB[3]),
        native.handle(dipiv[0]),
        native.size(dipiv[1]),
        native.integer(dipiv[2]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def gbtrf_batched(
    dtype: native.DType,
    m: int,
    n: int,
    kl: int,
    ku: int,
    dAB: tuple[native.Handle, native.Handle, int, int],
    dipiv: tuple[native.Handle, native.Handle, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """The factorization P A = L U of a banded matrix, with partial pivoting."""
    native.call(
        {
            "s": "magma_sgbtrf_batched",
            "d": "magma_dgbtrf_batched",
            "c": "magma_cgbtrf_batched",
            "z": "magma_zgbtrf_batched",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.integer(kl),
        native.integer(ku),
        native.handle(dAB[0]),
        native.handle(dAB[1]),
        native.size(dAB[2]),
        native.integer(dAB[3]),
        native.handle(dipiv[0]),
        native.handle(dipiv[1]),
        native.size(dipiv[2]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def gbtrs_gpu(
    dtype: native.DType,
    trans: constants.Trans,
    n: int,
    kl: int,
    ku: int,
    nrhs: int,
    dAB: tuple[native.Handle, int, int],
    dipiv: tuple[native.Handle, int],
    dB: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """Solves op(A) X = B with gbtrf's factors."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgbtrs_gpu",
            "d": "magma_dgbtrs_gpu",
            "c": "magma_cgbtrs_gpu",
            "z": "magma_zgbtrs_gpu",
        }[native.letter(dtype)],
        native.option(trans),
        native.integer(n),
        native.integer(kl),
        native.integer(ku),
        native.integer(nrhs),
        native.handle(dAB[0]),
        native.size(dAB[1]),
        native.integer(dAB[2]),
        native.handle(dipiv[0]),
        native.size(dipiv[1]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def gbtrs_batched_strided(
    dtype: native.DType,
    trans: constants.Trans,
    n: int,
    kl: int,
    ku: int,
    nrhs: int,
    dAB: tuple[native.Handle, int, int, int],
    dipiv: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """Solves op(A) X = B with gbtrf's factors."""
    native.call(
        {
            "s": "magma_sgbtrs_batched_strided",
            "d": "magma_dgbtrs_batched_strided",
            "c": "magma_cgbtrs_batched_strided",
            "z": "magma_zgbtrs_batched_strided",
        }[native.letter(dtype)],
        native.option(trans),
        native.integer(n),
        native.integer(kl),
        native.integer(ku),
        native.integer(nrhs),
        native.handle(dAB[0]),
        native.size(dAB[1]),
        native.integer(dAB[2]),
        native.integer(dAB[3]),
        native.handle(dipiv[0]),
        native.size(dipiv[1]),
        native.integer(dipiv[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.integer(dB[3]),
        native.integer(batchCount),
        native.handle(queue),
    )


def gbtrs_batched(
    dtype: native.DType,
    trans: constants.Trans,
    n: int,
    kl: int,
    ku: int,
    nrhs: int,
    dAB: tuple[native.Handle, native.Handle, int, int],
    dipiv: tuple[native.Handle, native.Handle, int],
    dB: tuple[native.Handle, native.Handle, int, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """Solves op(A) X = B with gbtrf's factors."""
    native.call(
        {
            "s": "magma_sgbtrs_batched",
            "d": "magma_dgbtrs_batched",
            "c": "magma_cgbtrs_batched",
            "z": "magma_zgbtrs_batched",
        }[native.letter(dtype)],
        native.option(trans),
        native.integer(n),
        native.integer(kl),
        native.integer(ku),
        native.integer(nrhs),
        native.handle(dAB[0]),
        native.handle(dAB[1]),
        native.size(dAB[2]),
        native.integer(dAB[3]),
        native.handle(dipiv[0]),
        native.handle(dipiv[1]),
        native.size(dipiv[2]),
        native.handle(dB[0]),
        native.handle(dB[1]),
        native.size(dB[2]),
        native.integer(dB[3]),
        native.integer(batchCount),
        native.handle(queue),
    )


def gbsv_native(
    dtype: native.DType,
    n: int,
    kl: int,
    ku: int,
    nrhs: int,
    dAB: tuple[native.Handle, int, int],
    dipiv: tuple[native.Handle, int],
    dB: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """Solves A X = B for a banded A, by gbtrf and then gbtrs."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgbsv_native",
            "d": "magma_dgbsv_native",
            "c": "magma_cgbsv_native",
            "z": "magma_zgbsv_native",
        }[native.letter(dtype)],
        native.integer(n),
        native.integer(kl),
        native.integer(ku),
        native.integer(nrhs),
        native.handle(dAB[0]),
        native.size(dAB[1]),
        native.integer(dAB[2]),
        native.handle(dipiv[0]),
        native.size(dipiv[1]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def gbsv_batched_strided(
    dtype: native.DType,
    n: int,
    kl: int,
    ku: int,
    nrhs: int,
    dAB: tuple[native.Handle, int, int, int],
    dipiv: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """Solves A X = B for a banded A, by gbtrf and then gbtrs."""
    native.call(
        {
            "s": "magma_sgbsv_batched_strided",
            "d": "magma_dgbsv_batched_strided",
            "c": "magma_cgbsv_batched_strided",
            "z": "magma_zgbsv_batched_strided",
        }[native.letter(dtype)],
        native.integer(n),
        native.integer(kl),
        native.integer(ku),
        native.integer(nrhs),
        native.handle(dAB[0]),
        native.size(dAB[1]),
        native.integer(dAB[2]),
        native.integer(dAB[3]),
        native.handle(dipiv[0]),
        native.size(dipiv[1]),
        native.integer(dipiv[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.integer(dB[3]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def gbsv_batched(
    dtype: native.DType,
    n: int,
    kl: int,
    ku: int,
    nrhs: int,
    dAB: tuple[native.Handle, native.Handle, int, int],
    dipiv: tuple[native.Handle, native.Handle, int],
    dB: tuple[native.Handle, native.Handle, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """Solves A X = B for a banded A, by gbtrf and then gbtrs."""
    native.call(
        {
            "s": "magma_sgbsv_batched",
            "d": "magma_dgbsv_batched",
            "c": "magma_cgbsv_batched",
            "z": "magma_zgbsv_batched",
        }[native.letter(dtype)],
        native.integer(n),
        native.integer(kl),
        native.integer(ku),
        native.integer(nrhs),
        native.handle(dAB[0]),
        native.handle(dAB[1]),
        native.size(dAB[2]),
        native.integer(dAB[3]),
        native.handle(dipiv[0]),
        native.handle(dipiv[1]),
        native.size(dipiv[2]),
        native.handle(dB[0]),
        native.handle(dB[1]),
        native.size(dB[2]),
        native.integer(dB[3]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def pbtrf_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    kd: int,
    dAB: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """The Cholesky factorization A = L L^H (MagmaLower) or U^H U (MagmaUpper) of a banded
    matrix."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_spbtrf_gpu",
            "d": "magma_dpbtrf_gpu",
            "c": "magma_cpbtrf_gpu",
            "z": "magma_zpbtrf_gpu",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.integer(kd),
        native.handle(dAB[0]),
        native.size(dAB[1]),
        native.integer(dAB[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def pbtrf_batched_strided(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    kd: int,
    dAB: tuple[native.Handle, int, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """The Cholesky factorization A = L L^H (MagmaLower) or U^H U (MagmaUpper) of a banded
    matrix."""
    native.call(
        {
            "s": "magma_spbtrf_batched_strided",
            "d": "magma_dpbtrf_batched_strided",
            "c": "magma_cpbtrf_batched_strided",
            "z": "magma_zpbtrf_batched_strided",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.integer(kd),
        native.handle(dAB[0]),
        native.size(dAB[1]),
        native.integer(dAB[2]),
        native.integer(dAB[3]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def pbtrf_batched(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    kd: int,
    dAB: tuple[native.Handle, native.Handle, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """The Cholesky factorization A = L L^H (MagmaLower) or U^H U (MagmaUpper) of a banded
    matrix."""
    native.call(
        {
            "s": "magma_spbtrf_batched",
            "d": "magma_dpbtrf_batched",
            "c": "magma_cpbtrf_batched",
            "z": "magma_zpbtrf_batched",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.integer(kd),
        native.handle(dAB[0]),
        native.handle(dAB[1]),
        native.size(dAB[2]),
        native.integer(dAB[3]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def pbtrs_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    kd: int,
    nrhs: int,
    dAB: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """Solves A X = B with pbtrf's factor."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_spbtrs_gpu",
            "d": "magma_dpbtrs_gpu",
            "c": "magma_cpbtrs_gpu",
            "z": "magma_zpbtrs_gpu",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.integer(kd),
        native.integer(nrhs),
        native.handle(dAB[0]),
        native.size(dAB[1]),
        native.integer(dAB[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def pbtrs_batched_strided(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    kd: int,
    nrhs: int,
    dAB: tuple[native.Handle, int, int, int],
    dB: tuple[native.Handle, int, int, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """Solves A X = B with pbtrf's factor."""
    native.call(
        {
            "s": "magma_spbtrs_batched_strided",
            "d": "magma_dpbtrs_batched_strided",
            "c": "magma_cpbtrs_batched_strided",
            "z": "magma_zpbtrs_batched_strided",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.integer(kd),
        native.integer(nrhs),
        native.handle(dAB[0]),
        native.size(dAB[1]),
        native.integer(dAB[2]),
        native.integer(dAB[3]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.integer(dB[3]),
        native.integer(batchCount),
        native.handle(queue),
    )


def pbtrs_batched(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    kd: int,
    nrhs: int,
    dAB: tuple[native.Handle, native.Handle, int, int],
    dB: tuple[native.Handle, native.Handle, int, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """Solves A X = B with pbtrf's factor."""
    native.call(
        {
            "s": "magma_spbtrs_batched",
            "d": "magma_dpbtrs_batched",
            "c": "magma_cpbtrs_batched",
            "z": "magma_zpbtrs_batched",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.integer(kd),
        native.integer(nrhs),
        native.handle(dAB[0]),
        native.handle(dAB[1]),
        native.size(dAB[2]),
        native.integer(dAB[3]),
        native.handle(dB[0]),
        native.handle(dB[1]),
        native.size(dB[2]),
        native.integer(dB[3]),
        native.integer(batchCount),
        native.handle(queue),
    )


def pbsv_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    kd: int,
    nrhs: int,
    dAB: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """Solves A X = B for a positive definite banded A, by pbtrf and then pbtrs."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_spbsv_gpu",
            "d": "magma_dpbsv_gpu",
            "c": "magma_cpbsv_gpu",
            "z": "magma_zpbsv_gpu",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.integer(kd),
        native.integer(nrhs),
        native.handle(dAB[0]),
        native.size(dAB[1]),
        native.integer(dAB[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def pbsv_batched_strided(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    kd: int,
    nrhs: int,
    dAB: tuple[native.Handle, int, int, int],
    dB: tuple[native.Handle, int, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """Solves A X = B for a positive definite banded A, by pbtrf and then pbtrs."""
    native.call(
        {
            "s": "magma_spbsv_batched_strided",
            "d": "magma_dpbsv_batched_strided",
            "c": "magma_cpbsv_batched_strided",
            "z": "magma_zpbsv_batched_strided",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.integer(kd),
        native.integer(nrhs),
        native.handle(dAB[0]),
        native.size(dAB[1]),
        native.integer(dAB[2]),
        native.integer(dAB[3]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.integer(dB[3]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def pbsv_batched(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    kd: int,
    nrhs: int,
    dAB: tuple[native.Handle, native.Handle, int, int],
    dB: tuple[native.Handle, native.Handle, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """Solves A X = B for a positive definite banded A, by pbtrf and then pbtrs."""
    native.call(
        {
            "s": "magma_spbsv_batched",
            "d": "magma_dpbsv_batched",
            "c": "magma_cpbsv_batched",
            "z": "magma_zpbsv_batched",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.integer(kd),
        native.integer(nrhs),
        native.handle(dAB[0]),
        native.handle(dAB[1]),
        native.size(dAB[2]),
        native.integer(dAB[3]),
        native.handle(dB[0]),
        native.handle(dB[1]),
        native.size(dB[2]),
        native.integer(dB[3]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def gtsv_gpu(
    dtype: native.DType,
    n: int,
    nrhs: int,
    ddl: tuple[native.Handle, int],
    dd: tuple[native.Handle, int],
    ddu: tuple[native.Handle, int],
    dB: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """Solves A X = B for a tridiagonal A, by Gaussian elimination with partial pivoting."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgtsv_gpu",
            "d": "magma_dgtsv_gpu",
            "c": "magma_cgtsv_gpu",
            "z": "magma_zgtsv_gpu",
        }[native.letter(dtype)],
        native.integer(n),
        native.integer(nrhs),
        native.handle(ddl[0]),
        native.size(ddl[1]),
        native.handle(dd[0]),
        native.size(dd[1]),
        native.handle(ddu[0]),
        native.size(ddu[1]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def gtsv_batched_strided(
    dtype: native.DType,
    n: int,
    nrhs: int,
    ddl: tuple[native.Handle, int, int],
    dd: tuple[native.Handle, int, int],
    ddu: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """Solves A X = B for a tridiagonal A, by Gaussian elimination with partial pivoting."""
    native.call(
        {
            "s": "magma_sgtsv_batched_strided",
            "d": "magma_dgtsv_batched_strided",
            "c": "magma_cgtsv_batched_strided",
            "z": "magma_zgtsv_batched_strided",
        }[native.letter(dtype)],
        native.integer(n),
        native.integer(nrhs),
        native.handle(ddl[0]),
        native.size(ddl[1]),
        native.integer(ddl[2]),
        native.handle(dd[0]),
        native.size(dd[1]),
        native.integer(dd[2]),
        native.handle(ddu[0]),
        native.size(ddu[1]),
        native.integer(ddu[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.integer(dB[3]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def gtsv_batched(
    dtype: native.DType,
    n: int,
    nrhs: int,
    ddl: tuple[native.Handle, native.Handle, int],
    dd: tuple[native.Handle, native.Handle, int],
    ddu: tuple[native.Handle, native.Handle, int],
    dB: tuple[native.Handle, native.Handle, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """Solves A X = B for a tridiagonal A, by Gaussian elimination with partial pivoting."""
    native.call(
        {
            "s": "magma_sgtsv_batched",
            "d": "magma_dgtsv_batched",
            "c": "magma_cgtsv_batched",
            "z": "magma_zgtsv_batched",
        }[native.letter(dtype)],
        native.integer(n),
        native.integer(nrhs),
        native.handle(ddl[0]),
        native.handle(ddl[1]),
        native.size(ddl[2]),
        native.handle(dd[0]),
        native.handle(dd[1]),
        native.size(dd[2]),
        native.handle(ddu[0]),
        native.handle(ddu[1]),
        native.size(ddu[2]),
        native.handle(dB[0]),
        native.handle(dB[1]),
        native.size(dB[2]),
        native.integer(dB[3]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def ptsv_gpu(
    dtype: native.DType,
    n: int,
    nrhs: int,
    dd: tuple[native.Handle, int],
    de: tuple[native.Handle, int],
    dB: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """Solves A X = B for a positive definite tridiagonal A, by the factorization L D L^H."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sptsv_gpu",
            "d": "magma_dptsv_gpu",
            "c": "magma_cptsv_gpu",
            "z": "magma_zptsv_gpu",
        }[native.letter(dtype)],
        native.integer(n),
        native.integer(nrhs),
        native.handle(dd[0]),
        native.size(dd[1]),
        native.handle(de[0]),
        native.size(de[1]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def ptsv_batched_strided(
    dtype: native.DType,
    n: int,
    nrhs: int,
    dd: tuple[native.Handle, int, int],
    de: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """Solves A X = B for a positive definite tridiagonal A, by the factorization L D L^H."""
    native.call(
        {
            "s": "magma_sptsv_batched_strided",
            "d": "magma_dptsv_batched_strided",
            "c": "magma_cptsv_batched_strided",
            "z": "magma_zptsv_batched_strided",
        }[native.letter(dtype)],
        native.integer(n),
        native.integer(nrhs),
        native.handle(dd[0]),
        native.size(dd[1]),
        native.integer(dd[2]),
        native.handle(de[0]),
        native.size(de[1]),
        native.integer(de[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.integer(dB[3]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def ptsv_batched(
    dtype: native.DType,
    n: int,
    nrhs: int,
    dd: tuple[native.Handle, native.Handle, int],
    de: tuple[native.Handle, native.Handle, int],
    dB: tuple[native.Handle, native.Handle, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """Solves A X = B for a positive definite tridiagonal A, by the factorization L D L^H."""
    native.call(
        {
            "s": "magma_sptsv_batched",
            "d": "magma_dptsv_batched",
            "c": "magma_cptsv_batched",
            "z": "magma_zptsv_batched",
        }[native.letter(dtype)],
        native.integer(n),
        native.integer(nrhs),
        native.handle(dd[0]),
        native.handle(dd[1]),
        native.size(dd[2]),
        native.handle(de[0]),
        native.handle(de[1]),
        native.size(de[2]),
        native.handle(dB[0]),
        native.handle(dB[1]),
        native.size(dB[2]),
        native.integer(dB[3]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def potrf_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """The Cholesky factorization A = L L^H (MagmaLower) or U^H U (MagmaUpper)."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_spotrf_gpu",
            "d": "magma_dpotrf_gpu",
            "c": "magma_cpotrf_gpu",
            "z": "magma_zpotrf_gpu",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def potrf2_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, int, int],
    queues: native.Handle,
) -> int:
    """The Cholesky factorization A = L L^H (MagmaLower) or U^H U (MagmaUpper)."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_spotrf2_gpu",
            "d": "magma_dpotrf2_gpu",
            "c": "magma_cpotrf2_gpu",
            "z": "magma_zpotrf2_gpu",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.queues(queues),
        byref(info),
    )
    return info.value


def potrf(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    A: tuple[native.Pointer, int],
    queues: native.Handle,
) -> int:
    """The Cholesky factorization A = L L^H (MagmaLower) or U^H U (MagmaUpper)."""
    info = native.new_info()
    native.call(
        {"s": "magma_spotrf", "d": "magma_dpotrf", "c": "magma_cpotrf", "z": "magma_zpotrf"}[
            native.letter(dtype)
        ],
        native.option(uplo),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.queues(queues),
        byref(info),
    )
    return info.value


def potrf_batched_strided(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, int, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """The Cholesky factorization A = L L^H (MagmaLower) or U^H U (MagmaUpper)."""
    native.call(
        {
            "s": "magma_spotrf_batched_strided",
            "d": "magma_dpotrf_batched_strided",
            "c": "magma_cpotrf_batched_strided",
            "z": "magma_zpotrf_batched_strided",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.integer(dA[3]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def potrf_batched(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, native.Handle, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """The Cholesky factorization A = L L^H (MagmaLower) or U^H U (MagmaUpper)."""
    native.call(
        {
            "s": "magma_spotrf_batched",
            "d": "magma_dpotrf_batched",
            "c": "magma_cpotrf_batched",
            "z": "magma_zpotrf_batched",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.handle(dA[1]),
        native.size(dA[2]),
        native.integer(dA[3]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def potrs_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """Solves A X = B with potrf's factor."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_spotrs_gpu",
            "d": "magma_dpotrs_gpu",
            "c": "magma_cpotrs_gpu",
            "z": "magma_zpotrs_gpu",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def potrs(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    nrhs: int,
    A: tuple[native.Pointer, int],
    B: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """Solves A X = B with potrf's factor."""
    info = native.new_info()
    native.call(
        {"s": "magma_spotrs", "d": "magma_dpotrs", "c": "magma_cpotrs", "z": "magma_zpotrs"}[
            native.letter(dtype)
        ],
        native.option(uplo),
        native.integer(n),
        native.integer(nrhs),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(B[0]),
        native.integer(B[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def potrs_batched_strided(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int, int],
    dB: tuple[native.Handle, int, int, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """Solves A X = B with potrf's factor."""
    native.call(
        {
            "s": "magma_spotrs_batched_strided",
            "d": "magma_dpotrs_batched_strided",
            "c": "magma_cpotrs_batched_strided",
            "z": "magma_zpotrs_batched_strided",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.integer(dA[3]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.integer(dB[3]),
        native.integer(batchCount),
        native.handle(queue),
    )


def potrs_batched(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, native.Handle, int, int],
    dB: tuple[native.Handle, native.Handle, int, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """Solves A X = B with potrf's factor."""
    native.call(
        {
            "s": "magma_spotrs_batched",
            "d": "magma_dpotrs_batched",
            "c": "magma_cpotrs_batched",
            "z": "magma_zpotrs_batched",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.handle(dA[1]),
        native.size(dA[2]),
        native.integer(dA[3]),
        native.handle(dB[0]),
        native.handle(dB[1]),
        native.size(dB[2]),
        native.integer(dB[3]),
        native.integer(batchCount),
        native.handle(queue),
    )


def posv_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """Solves A X = B for a positive definite A, by potrf and then potrs."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sposv_gpu",
            "d": "magma_dposv_gpu",
            "c": "magma_cposv_gpu",
            "z": "magma_zposv_gpu",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def posv(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    nrhs: int,
    A: tuple[native.Pointer, int],
    B: tuple[native.Pointer, int],
    queues: native.Handle,
) -> int:
    """Solves A X = B for a positive definite A, by potrf and then potrs."""
    info = native.new_info()
    native.call(
        {"s": "magma_sposv", "d": "magma_dposv", "c": "magma_cposv", "z": "magma_zposv"}[
            native.letter(dtype)
        ],
        native.option(uplo),
        native.integer(n),
        native.integer(nrhs),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(B[0]),
        native.integer(B[1]),
        native.queues(queues),
        byref(info),
    )
    return info.value


def posv_batched_strided(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int, int],
    dB: tuple[native.Handle, int, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """Solves A X = B for a positive definite A, by potrf and then potrs."""
    native.call(
        {
            "s": "magma_sposv_batched_strided",
            "d": "magma_dposv_batched_strided",
            "c": "magma_cposv_batched_strided",
            "z": "magma_zposv_batched_strided",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.integer(dA[3]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.integer(dB[3]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def posv_batched(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, native.Handle, int, int],
    dB: tuple[native.Handle, native.Handle, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """Solves A X = B for a positive definite A, by potrf and then potrs."""
    native.call(
        {
            "s": "magma_sposv_batched",
            "d": "magma_dposv_batched",
            "c": "magma_cposv_batched",
            "z": "magma_zposv_batched",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.handle(dA[1]),
        native.size(dA[2]),
        native.integer(dA[3]),
        native.handle(dB[0]),
        native.handle(dB[1]),
        native.size(dB[2]),
        native.integer(dB[3]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def potri_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, int, int],
    queues: native.Handle,
) -> int:
    """Inverts a positive definite matrix, from potrf's factor."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_spotri_gpu",
            "d": "magma_dpotri_gpu",
            "c": "magma_cpotri_gpu",
            "z": "magma_zpotri_gpu",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.queues(queues),
        byref(info),
    )
    return info.value


def potri(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    A: tuple[native.Pointer, int],
    queues: native.Handle,
) -> int:
    """Inverts a positive definite matrix, from potrf's factor."""
    info = native.new_info()
    native.call(
        {"s": "magma_spotri", "d": "magma_dpotri", "c": "magma_cpotri", "z": "magma_zpotri"}[
            native.letter(dtype)
        ],
        native.option(uplo),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.queues(queues),
        byref(info),
    )
    return info.value


def trtri_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    diag: constants.Diag,
    n: int,
    dA: tuple[native.Handle, int, int],
    queues: native.Handle,
) -> int:
    """Inverts a triangular matrix."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_strtri_gpu",
            "d": "magma_dtrtri_gpu",
            "c": "magma_ctrtri_gpu",
            "z": "magma_ztrtri_gpu",
        }[native.letter(dtype)],
        native.option(uplo),
        native.option(diag),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.queues(queues),
        byref(info),
    )
    return info.value


def trtri(
    dtype: native.DType,
    uplo: constants.Uplo,
    diag: constants.Diag,
    n: int,
    A: tuple[native.Pointer, int],
    queues: native.Handle,
) -> int:
    """Inverts a triangular matrix."""
    info = native.new_info()
    native.call(
        {"s": "magma_strtri", "d": "magma_dtrtri", "c": "magma_ctrtri", "z": "magma_ztrtri"}[
            native.letter(dtype)
        ],
        native.option(uplo),
        native.option(diag),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.queues(queues),
        byref(info),
    )
    return info.value


def lauum_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """The product L^H L (MagmaLower) or U U^H (MagmaUpper)."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_slauum_gpu",
            "d": "magma_dlauum_gpu",
            "c": "magma_clauum_gpu",
            "z": "magma_zlauum_gpu",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def lauum(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    A: tuple[native.Pointer, int],
    queues: native.Handle,
) -> int:
    """The product L^H L (MagmaLower) or U U^H (MagmaUpper)."""
    info = native.new_info()
    native.call(
        {"s": "magma_slauum", "d": "magma_dlauum", "c": "magma_clauum", "z": "magma_zlauum"}[
            native.letter(dtype)
        ],
        native.option(uplo),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.queues(queues),
        byref(info),
    )
    return info.value


def get_potrf_nb(dtype: native.DType, n: int) -> int:
    """The block size by which callers deal out a matrix. It is the same on every device."""
    return int(
        native.call(
            {
                "s": "magma_get_spotrf_nb",
                "d": "magma_get_dpotrf_nb",
                "c": "magma_get_cpotrf_nb",
                "z": "magma_get_zpotrf_nb",
            }[native.letter(dtype)],
            native.integer(n),
            result=native.integer(0),
        )
    )


def trtrs_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    trans: constants.Trans,
    diag: constants.Diag,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """Solves op(A) X = B for a triangular A, unless it is singular."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_strtrs_gpu",
            "d": "magma_dtrtrs_gpu",
            "c": "magma_ctrtrs_gpu",
            "z": "magma_ztrtrs_gpu",
        }[native.letter(dtype)],
        native.option(uplo),
        native.option(trans),
        native.option(diag),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def gecon_gpu(
    dtype: native.DType,
    norm: constants.Norm,
    n: int,
    dA: tuple[native.Handle, int, int],
    anorm: float,
    rcond: native.Pointer,
    queue: native.Handle,
) -> int:
    """Estimates the reciprocal condition number of a general matrix, from getrf's factors."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgecon_gpu",
            "d": "magma_dgecon_gpu",
            "c": "magma_cgecon_gpu",
            "z": "magma_zgecon_gpu",
        }[native.letter(dtype)],
        native.option(norm),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.real(anorm, dtype),
        native.address(rcond),
        native.handle(queue),
        byref(info),
    )
    return info.value


def pocon_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, int, int],
    anorm: float,
    rcond: native.Pointer,
    queue: native.Handle,
) -> int:
    """Estimates the reciprocal condition number of a positive definite matrix in the 1-norm,
    from potrf's factor."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_spocon_gpu",
            "d": "magma_dpocon_gpu",
            "c": "magma_cpocon_gpu",
            "z": "magma_zpocon_gpu",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.real(anorm, dtype),
        native.address(rcond),
        native.handle(queue),
        byref(info),
    )
    return info.value


def trcon_gpu(
    dtype: native.DType,
    norm: constants.Norm,
    uplo: constants.Uplo,
    diag: constants.Diag,
    n: int,
    dA: tuple[native.Handle, int, int],
    rcond: native.Pointer,
    queue: native.Handle,
) -> int:
    """Estimates the reciprocal condition number of a triangular matrix."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_strcon_gpu",
            "d": "magma_dtrcon_gpu",
            "c": "magma_ctrcon_gpu",
            "z": "magma_ztrcon_gpu",
        }[native.letter(dtype)],
        native.option(norm),
        native.option(uplo),
        native.option(diag),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(rcond),
        native.handle(queue),
        byref(info),
    )
    return info.value


def hecon_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, int, int],
    ipiv: native.Pointer,
    anorm: float,
    rcond: native.Pointer,
    queue: native.Handle,
) -> int:
    """Estimates the reciprocal condition number of a Hermitian or symmetric matrix in the
    1-norm, from the results of hetrf or sytrf."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_ssycon_gpu",
            "d": "magma_dsycon_gpu",
            "c": "magma_checon_gpu",
            "z": "magma_zhecon_gpu",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(ipiv),
        native.real(anorm, dtype),
        native.address(rcond),
        native.handle(queue),
        byref(info),
    )
    return info.value


def sycon_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, int, int],
    ipiv: native.Pointer,
    anorm: float,
    rcond: native.Pointer,
    queue: native.Handle,
) -> int:
    """Estimates the reciprocal condition number of a Hermitian or symmetric matrix in the
    1-norm, from the results of hetrf or sytrf."""
    info = native.new_info()
    native.call(
        {"c": "magma_csycon_gpu", "z": "magma_zsycon_gpu"}[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(ipiv),
        native.real(anorm, dtype),
        native.address(rcond),
        native.handle(queue),
        byref(info),
    )
    return info.value


def gelogdet_gpu(
    dtype: native.DType,
    n: int,
    dA: tuple[native.Handle, int, int],
    ipiv: native.Pointer,
    sign: native.Pointer,
    logdet: native.Pointer,
    queue: native.Handle,
) -> int:
    """The determinant of a general matrix as sign * exp(logdet), from getrf's factors. No step
    overflows or underflows."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgelogdet_gpu",
            "d": "magma_dgelogdet_gpu",
            "c": "magma_cgelogdet_gpu",
            "z": "magma_zgelogdet_gpu",
        }[native.letter(dtype)],
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(ipiv),
        native.address(sign),
        native.address(logdet),
        native.handle(queue),
        byref(info),
    )
    return info.value


def gelogdet_batched_strided(
    dtype: native.DType,
    n: int,
    dA: tuple[native.Handle, int, int, int],
    dipiv: tuple[native.Handle, int, int],
    dsign: tuple[native.Handle, int, int],
    dlogdet: tuple[native.Handle, int, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """The determinant of a general matrix as sign * exp(logdet), from getrf's factors. No step
    overflows or underflows."""
    native.call(
        {
            "s": "magma_sgelogdet_batched_strided",
            "d": "magma_dgelogdet_batched_strided",
            "c": "magma_cgelogdet_batched_strided",
            "z": "magma_zgelogdet_batched_strided",
        }[native.letter(dtype)],
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.integer(dA[3]),
        native.handle(dipiv[0]),
        native.size(dipiv[1]),
        native.integer(dipiv[2]),
        native.handle(dsign[0]),
        native.size(dsign[1]),
        native.integer(dsign[2]),
        native.handle(dlogdet[0]),
        native.size(dlogdet[1]),
        native.integer(dlogdet[2]),
        native.integer(batchCount),
        native.handle(queue),
    )


def gelogdet_batched(
    dtype: native.DType,
    n: int,
    dA: tuple[native.Handle, native.Handle, int, int],
    dipiv: tuple[native.Handle, native.Handle, int],
    dsign: tuple[native.Handle, native.Handle, int],
    dlogdet: tuple[native.Handle, native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """The determinant of a general matrix as sign * exp(logdet), from getrf's factors. No step
    overflows or underflows."""
    native.call(
        {
            "s": "magma_sgelogdet_batched",
            "d": "magma_dgelogdet_batched",
            "c": "magma_cgelogdet_batched",
            "z": "magma_zgelogdet_batched",
        }[native.letter(dtype)],
        native.integer(n),
        native.handle(dA[0]),
        native.handle(dA[1]),
        native.size(dA[2]),
        native.integer(dA[3]),
        native.handle(dipiv[0]),
        native.handle(dipiv[1]),
        native.size(dipiv[2]),
        native.handle(dsign[0]),
        native.handle(dsign[1]),
        native.size(dsign[2]),
        native.handle(dlogdet[0]),
        native.handle(dlogdet[1]),
        native.size(dlogdet[2]),
        native.integer(batchCount),
        native.handle(queue),
    )


def pologdet_gpu(
    dtype: native.DType,
    n: int,
    dA: tuple[native.Handle, int, int],
    logdet: native.Pointer,
    queue: native.Handle,
) -> int:
    """The logarithm of the determinant of a positive definite matrix, from potrf's factor. No
    step overflows or underflows."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_spologdet_gpu",
            "d": "magma_dpologdet_gpu",
            "c": "magma_cpologdet_gpu",
            "z": "magma_zpologdet_gpu",
        }[native.letter(dtype)],
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(logdet),
        native.handle(queue),
        byref(info),
    )
    return info.value


def pologdet_batched_strided(
    dtype: native.DType,
    n: int,
    dA: tuple[native.Handle, int, int, int],
    dlogdet: tuple[native.Handle, int, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """The logarithm of the determinant of a positive definite matrix, from potrf's factor. No
    step overflows or underflows."""
    native.call(
        {
            "s": "magma_spologdet_batched_strided",
            "d": "magma_dpologdet_batched_strided",
            "c": "magma_cpologdet_batched_strided",
            "z": "magma_zpologdet_batched_strided",
        }[native.letter(dtype)],
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.integer(dA[3]),
        native.handle(dlogdet[0]),
        native.size(dlogdet[1]),
        native.integer(dlogdet[2]),
        native.integer(batchCount),
        native.handle(queue),
    )


def pologdet_batched(
    dtype: native.DType,
    n: int,
    dA: tuple[native.Handle, native.Handle, int, int],
    dlogdet: tuple[native.Handle, native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """The logarithm of the determinant of a positive definite matrix, from potrf's factor. No
    step overflows or underflows."""
    native.call(
        {
            "s": "magma_spologdet_batched",
            "d": "magma_dpologdet_batched",
            "c": "magma_cpologdet_batched",
            "z": "magma_zpologdet_batched",
        }[native.letter(dtype)],
        native.integer(n),
        native.handle(dA[0]),
        native.handle(dA[1]),
        native.size(dA[2]),
        native.integer(dA[3]),
        native.handle(dlogdet[0]),
        native.handle(dlogdet[1]),
        native.size(dlogdet[2]),
        native.integer(batchCount),
        native.handle(queue),
    )


def getrf_mgpu(
    dtype: native.DType,
    ngpu: int,
    m: int,
    n: int,
    dA: native.Pointer,
    dA_offset: int,
    ldda: int,
    ipiv: native.Pointer,
    queues: native.Pointer,
) -> int:
    """The factorization P A = L U of a distributed matrix."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgetrf_mgpu",
            "d": "magma_dgetrf_mgpu",
            "c": "magma_cgetrf_mgpu",
            "z": "magma_zgetrf_mgpu",
        }[native.letter(dtype)],
        native.integer(ngpu),
        native.integer(m),
        native.integer(n),
        native.address(dA),
        native.size(dA_offset),
        native.integer(ldda),
        native.address(ipiv),
        native.address(queues),
        byref(info),
    )
    return info.value


def getrf_msub(
    dtype: native.DType,
    trans: constants.Trans,
    nsub: int,
    ngpu: int,
    m: int,
    n: int,
    dA: native.Pointer,
    dA_offset: int,
    ldda: int,
    ipiv: native.Pointer,
    queues: native.Pointer,
) -> int:
    """The factorization P A = L U of a distributed matrix."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgetrf_msub",
            "d": "magma_dgetrf_msub",
            "c": "magma_cgetrf_msub",
            "z": "magma_zgetrf_msub",
        }[native.letter(dtype)],
        native.option(trans),
        native.integer(nsub),
        native.integer(ngpu),
        native.integer(m),
        native.integer(n),
        native.address(dA),
        native.size(dA_offset),
        native.integer(ldda),
        native.address(ipiv),
        native.address(queues),
        byref(info),
    )
    return info.value


def potrf_mgpu(
    dtype: native.DType,
    ngpu: int,
    uplo: constants.Uplo,
    n: int,
    dA: native.Pointer,
    dA_offset: int,
    ldda: int,
    queues: native.Pointer,
) -> int:
    """The Cholesky factorization of a distributed matrix. MagmaLower deals out block rows in
    place of columns."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_spotrf_mgpu",
            "d": "magma_dpotrf_mgpu",
            "c": "magma_cpotrf_mgpu",
            "z": "magma_zpotrf_mgpu",
        }[native.letter(dtype)],
        native.integer(ngpu),
        native.option(uplo),
        native.integer(n),
        native.address(dA),
        native.size(dA_offset),
        native.integer(ldda),
        native.address(queues),
        byref(info),
    )
    return info.value


def potrf_msub(
    dtype: native.DType,
    nsub: int,
    ngpu: int,
    uplo: constants.Uplo,
    n: int,
    dA: native.Pointer,
    dA_offset: int,
    ldda: int,
    queues: native.Pointer,
) -> int:
    """The Cholesky factorization of a distributed matrix. MagmaLower deals out block rows in
    place of columns."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_spotrf_msub",
            "d": "magma_dpotrf_msub",
            "c": "magma_cpotrf_msub",
            "z": "magma_zpotrf_msub",
        }[native.letter(dtype)],
        native.integer(nsub),
        native.integer(ngpu),
        native.option(uplo),
        native.integer(n),
        native.address(dA),
        native.size(dA_offset),
        native.integer(ldda),
        native.address(queues),
        byref(info),
    )
    return info.value


def geqrf2_mgpu(
    dtype: native.DType,
    ngpu: int,
    m: int,
    n: int,
    dA: native.Pointer,
    ldda: int,
    tau: native.Pointer,
    queues: native.Pointer,
) -> int:
    """The factorization A = Q R of a distributed matrix, in LAPACK's layout."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgeqrf2_mgpu",
            "d": "magma_dgeqrf2_mgpu",
            "c": "magma_cgeqrf2_mgpu",
            "z": "magma_zgeqrf2_mgpu",
        }[native.letter(dtype)],
        native.integer(ngpu),
        native.integer(m),
        native.integer(n),
        native.address(dA),
        native.integer(ldda),
        native.address(tau),
        native.address(queues),
        byref(info),
    )
    return info.value


def geqrf_msub(
    dtype: native.DType,
    nsub: int,
    ngpu: int,
    m: int,
    n: int,
    dA: native.Pointer,
    ldda: int,
    tau: native.Pointer,
    queues: native.Pointer,
) -> int:
    """The factorization A = Q R of a distributed matrix, in LAPACK's layout."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgeqrf_msub",
            "d": "magma_dgeqrf_msub",
            "c": "magma_cgeqrf_msub",
            "z": "magma_zgeqrf_msub",
        }[native.letter(dtype)],
        native.integer(nsub),
        native.integer(ngpu),
        native.integer(m),
        native.integer(n),
        native.address(dA),
        native.integer(ldda),
        native.address(tau),
        native.address(queues),
        byref(info),
    )
    return info.value


def geequ_gpu(
    dtype: native.DType,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    dr: tuple[native.Handle, int],
    dc: tuple[native.Handle, int],
    rowcnd: native.Pointer,
    colcnd: native.Pointer,
    amax: native.Pointer,
    queue: native.Handle,
) -> int:
    """Finds scales that make the largest size in each row and column of diag(r) A diag(c) 1."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgeequ_gpu",
            "d": "magma_dgeequ_gpu",
            "c": "magma_cgeequ_gpu",
            "z": "magma_zgeequ_gpu",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dr[0]),
        native.size(dr[1]),
        native.handle(dc[0]),
        native.size(dc[1]),
        native.address(rowcnd),
        native.address(colcnd),
        native.address(amax),
        native.handle(queue),
        byref(info),
    )
    return info.value


def poequ_gpu(
    dtype: native.DType,
    n: int,
    dA: tuple[native.Handle, int, int],
    ds: tuple[native.Handle, int],
    scond: native.Pointer,
    amax: native.Pointer,
    queue: native.Handle,
) -> int:
    """Finds scales that make the diagonal of the positive definite matrix diag(s) A diag(s) 1."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_spoequ_gpu",
            "d": "magma_dpoequ_gpu",
            "c": "magma_cpoequ_gpu",
            "z": "magma_zpoequ_gpu",
        }[native.letter(dtype)],
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(ds[0]),
        native.size(ds[1]),
        native.address(scond),
        native.address(amax),
        native.handle(queue),
        byref(info),
    )
    return info.value


def laqge_gpu(
    dtype: native.DType,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    dr: tuple[native.Handle, int],
    dc: tuple[native.Handle, int],
    rowcnd: float,
    colcnd: float,
    amax: float,
    equed: native.Pointer,
    queue: native.Handle,
) -> int:
    """Applies geequ's scales where that is worth it: r if rowcnd < 0.1 or amax is near an end of
    the range, and c if colcnd < 0.1."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_slaqge_gpu",
            "d": "magma_dlaqge_gpu",
            "c": "magma_claqge_gpu",
            "z": "magma_zlaqge_gpu",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dr[0]),
        native.size(dr[1]),
        native.handle(dc[0]),
        native.size(dc[1]),
        native.real(rowcnd, dtype),
        native.real(colcnd, dtype),
        native.real(amax, dtype),
        native.address(equed),
        native.handle(queue),
        byref(info),
    )
    return info.value


def laqhe_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, int, int],
    ds: tuple[native.Handle, int],
    scond: float,
    amax: float,
    equed: native.Pointer,
    queue: native.Handle,
) -> int:
    """Replaces a Hermitian or symmetric A by diag(s) A diag(s), if scond < 0.1 or amax is near
    an end of the range."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_slaqsy_gpu",
            "d": "magma_dlaqsy_gpu",
            "c": "magma_claqhe_gpu",
            "z": "magma_zlaqhe_gpu",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(ds[0]),
        native.size(ds[1]),
        native.real(scond, dtype),
        native.real(amax, dtype),
        native.address(equed),
        native.handle(queue),
        byref(info),
    )
    return info.value


def laqsy_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, int, int],
    ds: tuple[native.Handle, int],
    scond: float,
    amax: float,
    equed: native.Pointer,
    queue: native.Handle,
) -> int:
    """Replaces a Hermitian or symmetric A by diag(s) A diag(s), if scond < 0.1 or amax is near
    an end of the range."""
    info = native.new_info()
    native.call(
        {"c": "magma_claqsy_gpu", "z": "magma_zlaqsy_gpu"}[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(ds[0]),
        native.size(ds[1]),
        native.real(scond, dtype),
        native.real(amax, dtype),
        native.address(equed),
        native.handle(queue),
        byref(info),
    )
    return info.value


def gerfs_gpu(
    dtype: native.DType,
    trans: constants.Trans,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int],
    dAF: tuple[native.Handle, int, int],
    ipiv: native.Pointer,
    dB: tuple[native.Handle, int, int],
    dX: tuple[native.Handle, int, int],
    ferr: native.Pointer,
    berr: native.Pointer,
    queue: native.Handle,
) -> int:
    """Improves the solutions of op(A) X = B by iterative refinement, and bounds their errors."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgerfs_gpu",
            "d": "magma_dgerfs_gpu",
            "c": "magma_cgerfs_gpu",
            "z": "magma_zgerfs_gpu",
        }[native.letter(dtype)],
        native.option(trans),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dAF[0]),
        native.size(dAF[1]),
        native.integer(dAF[2]),
        native.address(ipiv),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(dX[0]),
        native.size(dX[1]),
        native.integer(dX[2]),
        native.address(ferr),
        native.address(berr),
        native.handle(queue),
        byref(info),
    )
    return info.value


def porfs_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int],
    dAF: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    dX: tuple[native.Handle, int, int],
    ferr: native.Pointer,
    berr: native.Pointer,
    queue: native.Handle,
) -> int:
    """Improves the solutions of a positive definite system A X = B by iterative refinement, and
    bounds their errors."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sporfs_gpu",
            "d": "magma_dporfs_gpu",
            "c": "magma_cporfs_gpu",
            "z": "magma_zporfs_gpu",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dAF[0]),
        native.size(dAF[1]),
        native.integer(dAF[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(dX[0]),
        native.size(dX[1]),
        native.integer(dX[2]),
        native.address(ferr),
        native.address(berr),
        native.handle(queue),
        byref(info),
    )
    return info.value


def gesvx_gpu(
    dtype: native.DType,
    fact: constants.Fact,
    trans: constants.Trans,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int],
    dAF: tuple[native.Handle, int, int],
    ipiv: native.Pointer,
    equed: native.Pointer,
    dr: tuple[native.Handle, int],
    dc: tuple[native.Handle, int],
    dB: tuple[native.Handle, int, int],
    dX: tuple[native.Handle, int, int],
    rcond: native.Pointer,
    ferr: native.Pointer,
    berr: native.Pointer,
    rpvgrw: native.Pointer,
    queue: native.Handle,
) -> int:
    """Solves op(A) X = B by LU factorization, with equilibration, a condition estimate,
    refinement and error bounds."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgesvx_gpu",
            "d": "magma_dgesvx_gpu",
            "c": "magma_cgesvx_gpu",
            "z": "magma_zgesvx_gpu",
        }[native.letter(dtype)],
        native.option(fact),
        native.option(trans),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dAF[0]),
        native.size(dAF[1]),
        native.integer(dAF[2]),
        native.address(ipiv),
        native.address(equed),
        native.handle(dr[0]),
        native.size(dr[1]),
        native.handle(dc[0]),
        native.size(dc[1]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(dX[0]),
        native.size(dX[1]),
        native.integer(dX[2]),
        native.address(rcond),
        native.address(ferr),
        native.address(berr),
        native.address(rpvgrw),
        native.handle(queue),
        byref(info),
    )
    return info.value


def posvx_gpu(
    dtype: native.DType,
    fact: constants.Fact,
    uplo: constants.Uplo,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int],
    dAF: tuple[native.Handle, int, int],
    equed: native.Pointer,
    ds: tuple[native.Handle, int],
    dB: tuple[native.Handle, int, int],
    dX: tuple[native.Handle, int, int],
    rcond: native.Pointer,
    ferr: native.Pointer,
    berr: native.Pointer,
    queue: native.Handle,
) -> int:
    """Solves a positive definite system A X = B by Cholesky factorization, with equilibration, a
    condition estimate, refinement and error bounds."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sposvx_gpu",
            "d": "magma_dposvx_gpu",
            "c": "magma_cposvx_gpu",
            "z": "magma_zposvx_gpu",
        }[native.letter(dtype)],
        native.option(fact),
        native.option(uplo),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dAF[0]),
        native.size(dAF[1]),
        native.integer(dAF[2]),
        native.address(equed),
        native.handle(ds[0]),
        native.size(ds[1]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(dX[0]),
        native.size(dX[1]),
        native.integer(dX[2]),
        native.address(rcond),
        native.address(ferr),
        native.address(berr),
        native.handle(queue),
        byref(info),
    )
    return info.value


def hetrf_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, int, int],
    ipiv: native.Pointer,
    queue: native.Handle,
) -> int:
    """The factorization A = L D L^H (MagmaLower) or U D U^H (MagmaUpper), by Bunch and Kaufman's
    pivoting, in LAPACK's layout."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_ssytrf_gpu",
            "d": "magma_dsytrf_gpu",
            "c": "magma_chetrf_gpu",
            "z": "magma_zhetrf_gpu",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(ipiv),
        native.handle(queue),
        byref(info),
    )
    return info.value


def sytrf_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, int, int],
    ipiv: native.Pointer,
    queue: native.Handle,
) -> int:
    """The factorization A = L D L^H (MagmaLower) or U D U^H (MagmaUpper), by Bunch and Kaufman's
    pivoting, in LAPACK's layout."""
    info = native.new_info()
    native.call(
        {"c": "magma_csytrf_gpu", "z": "magma_zsytrf_gpu"}[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(ipiv),
        native.handle(queue),
        byref(info),
    )
    return info.value


def hetrf(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    A: tuple[native.Pointer, int],
    ipiv: native.Pointer,
    queue: native.Handle,
) -> int:
    """The factorization A = L D L^H (MagmaLower) or U D U^H (MagmaUpper), by Bunch and Kaufman's
    pivoting, in LAPACK's layout."""
    info = native.new_info()
    native.call(
        {"s": "magma_ssytrf", "d": "magma_dsytrf", "c": "magma_chetrf", "z": "magma_zhetrf"}[
            native.letter(dtype)
        ],
        native.option(uplo),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(ipiv),
        native.handle(queue),
        byref(info),
    )
    return info.value


def sytrf(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    A: tuple[native.Pointer, int],
    ipiv: native.Pointer,
    queue: native.Handle,
) -> int:
    """The factorization A = L D L^H (MagmaLower) or U D U^H (MagmaUpper), by Bunch and Kaufman's
    pivoting, in LAPACK's layout."""
    info = native.new_info()
    native.call(
        {"c": "magma_csytrf", "z": "magma_zsytrf"}[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(ipiv),
        native.handle(queue),
        byref(info),
    )
    return info.value


def hetrs_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int],
    ipiv: native.Pointer,
    dB: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """Solves A X = B with hetrf's results, or LAPACK's."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_ssytrs_gpu",
            "d": "magma_dsytrs_gpu",
            "c": "magma_chetrs_gpu",
            "z": "magma_zhetrs_gpu",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(ipiv),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def sytrs_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int],
    ipiv: native.Pointer,
    dB: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """Solves A X = B with hetrf's results, or LAPACK's."""
    info = native.new_info()
    native.call(
        {"c": "magma_csytrs_gpu", "z": "magma_zsytrs_gpu"}[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(ipiv),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def hesv_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int],
    ipiv: native.Pointer,
    dB: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """Solves A X = B, by hetrf and then hetrs."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_ssysv_gpu",
            "d": "magma_dsysv_gpu",
            "c": "magma_chesv_gpu",
            "z": "magma_zhesv_gpu",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(ipiv),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def sysv_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int],
    ipiv: native.Pointer,
    dB: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """Solves A X = B, by hetrf and then hetrs."""
    info = native.new_info()
    native.call(
        {"c": "magma_csysv_gpu", "z": "magma_zsysv_gpu"}[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(ipiv),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def hesv(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    nrhs: int,
    A: tuple[native.Pointer, int],
    ipiv: native.Pointer,
    B: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """Solves A X = B, by hetrf and then hetrs."""
    info = native.new_info()
    native.call(
        {"s": "magma_ssysv", "d": "magma_dsysv", "c": "magma_chesv", "z": "magma_zhesv"}[
            native.letter(dtype)
        ],
        native.option(uplo),
        native.integer(n),
        native.integer(nrhs),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(ipiv),
        native.address(B[0]),
        native.integer(B[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def sysv(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    nrhs: int,
    A: tuple[native.Pointer, int],
    ipiv: native.Pointer,
    B: tuple[native.Pointer, int],
    queue: native.Handle,
) -> int:
    """Solves A X = B, by hetrf and then hetrs."""
    info = native.new_info()
    native.call(
        {"c": "magma_csysv", "z": "magma_zsysv"}[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.integer(nrhs),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(ipiv),
        native.address(B[0]),
        native.integer(B[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def hetrf_nopiv_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, int, int],
    queues: native.Handle,
) -> int:
    """The factorization A = L D L^H (MagmaLower) or U^H D U (MagmaUpper), without pivoting. That
    is stable only for such matrices as definite or diagonally dominant ones."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_ssytrf_nopiv_gpu",
            "d": "magma_dsytrf_nopiv_gpu",
            "c": "magma_chetrf_nopiv_gpu",
            "z": "magma_zhetrf_nopiv_gpu",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.queues(queues),
        byref(info),
    )
    return info.value


def hetrf_nopiv(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    A: tuple[native.Pointer, int],
    queues: native.Handle,
) -> int:
    """The factorization A = L D L^H (MagmaLower) or U^H D U (MagmaUpper), without pivoting. That
    is stable only for such matrices as definite or diagonally dominant ones."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_ssytrf_nopiv",
            "d": "magma_dsytrf_nopiv",
            "c": "magma_chetrf_nopiv",
            "z": "magma_zhetrf_nopiv",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.queues(queues),
        byref(info),
    )
    return info.value


def hetrs_nopiv_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """Solves A X = B with hetrf_nopiv's factors."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_ssytrs_nopiv_gpu",
            "d": "magma_dsytrs_nopiv_gpu",
            "c": "magma_chetrs_nopiv_gpu",
            "z": "magma_zhetrs_nopiv_gpu",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def get_hetrf_nb(dtype: native.DType, n: int) -> int:
    """A nominal block size. No result or workspace depends on it."""
    return int(
        native.call(
            {
                "s": "magma_get_ssytrf_nb",
                "d": "magma_get_dsytrf_nb",
                "c": "magma_get_chetrf_nb",
                "z": "magma_get_zhetrf_nb",
            }[native.letter(dtype)],
            native.integer(n),
            result=native.integer(0),
        )
    )


def get_hetrf_nopiv_nb(dtype: native.DType, n: int) -> int:
    """A nominal block size. No result or workspace depends on it."""
    return int(
        native.call(
            {
                "s": "magma_get_ssytrf_nopiv_nb",
                "d": "magma_get_dsytrf_nopiv_nb",
                "c": "magma_get_chetrf_nopiv_nb",
                "z": "magma_get_zhetrf_nopiv_nb",
            }[native.letter(dtype)],
            native.integer(n),
            result=native.integer(0),
        )
    )


def getrf_gpu(
    dtype: native.DType,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    ipiv: native.Pointer,
    queue: native.Handle,
) -> int:
    """The factorization P A = L U, with partial pivoting."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgetrf_gpu",
            "d": "magma_dgetrf_gpu",
            "c": "magma_cgetrf_gpu",
            "z": "magma_zgetrf_gpu",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(ipiv),
        native.handle(queue),
        byref(info),
    )
    return info.value


def getrf2_gpu(
    dtype: native.DType,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int],
    ipiv: native.Pointer,
    queues: native.Handle,
) -> int:
    """The factorization P A = L U, with partial pivoting."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgetrf2_gpu",
            "d": "magma_dgetrf2_gpu",
            "c": "magma_cgetrf2_gpu",
            "z": "magma_zgetrf2_gpu",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(ipiv),
        native.queues(queues),
        byref(info),
    )
    return info.value


def getrf(
    dtype: native.DType,
    m: int,
    n: int,
    A: tuple[native.Pointer, int],
    ipiv: native.Pointer,
    queues: native.Handle,
) -> int:
    """The factorization P A = L U, with partial pivoting."""
    info = native.new_info()
    native.call(
        {"s": "magma_sgetrf", "d": "magma_dgetrf", "c": "magma_cgetrf", "z": "magma_zgetrf"}[
            native.letter(dtype)
        ],
        native.integer(m),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(ipiv),
        native.queues(queues),
        byref(info),
    )
    return info.value


def getrf_batched_strided(
    dtype: native.DType,
    m: int,
    n: int,
    dA: tuple[native.Handle, int, int, int],
    dipiv: tuple[native.Handle, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """The factorization P A = L U, with partial pivoting."""
    native.call(
        {
            "s": "magma_sgetrf_batched_strided",
            "d": "magma_dgetrf_batched_strided",
            "c": "magma_cgetrf_batched_strided",
            "z": "magma_zgetrf_batched_strided",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.integer(dA[3]),
        native.handle(dipiv[0]),
        native.size(dipiv[1]),
        native.integer(dipiv[2]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def getrf_batched(
    dtype: native.DType,
    m: int,
    n: int,
    dA: tuple[native.Handle, native.Handle, int, int],
    dipiv: tuple[native.Handle, native.Handle, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """The factorization P A = L U, with partial pivoting."""
    native.call(
        {
            "s": "magma_sgetrf_batched",
            "d": "magma_dgetrf_batched",
            "c": "magma_cgetrf_batched",
            "z": "magma_zgetrf_batched",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.handle(dA[1]),
        native.size(dA[2]),
        native.integer(dA[3]),
        native.handle(dipiv[0]),
        native.handle(dipiv[1]),
        native.size(dipiv[2]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def getrs_gpu(
    dtype: native.DType,
    trans: constants.Trans,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int],
    ipiv: native.Pointer,
    dB: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """Solves op(A) X = B with getrf's factors."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgetrs_gpu",
            "d": "magma_dgetrs_gpu",
            "c": "magma_cgetrs_gpu",
            "z": "magma_zgetrs_gpu",
        }[native.letter(dtype)],
        native.option(trans),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(ipiv),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def getrs(
    dtype: native.DType,
    trans: constants.Trans,
    n: int,
    nrhs: int,
    A: tuple[native.Pointer, int],
    ipiv: native.Pointer,
    B: tuple[native.Pointer, int],
    queues: native.Handle,
) -> int:
    """Solves op(A) X = B with getrf's factors."""
    info = native.new_info()
    native.call(
        {"s": "magma_sgetrs", "d": "magma_dgetrs", "c": "magma_cgetrs", "z": "magma_zgetrs"}[
            native.letter(dtype)
        ],
        native.option(trans),
        native.integer(n),
        native.integer(nrhs),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(ipiv),
        native.address(B[0]),
        native.integer(B[1]),
        native.queues(queues),
        byref(info),
    )
    return info.value


def getrs_batched_strided(
    dtype: native.DType,
    trans: constants.Trans,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int, int],
    dipiv: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """Solves op(A) X = B with getrf's factors."""
    native.call(
        {
            "s": "magma_sgetrs_batched_strided",
            "d": "magma_dgetrs_batched_strided",
            "c": "magma_cgetrs_batched_strided",
            "z": "magma_zgetrs_batched_strided",
        }[native.letter(dtype)],
        native.option(trans),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.integer(dA[3]),
        native.handle(dipiv[0]),
        native.size(dipiv[1]),
        native.integer(dipiv[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.integer(dB[3]),
        native.integer(batchCount),
        native.handle(queue),
    )


def getrs_batched(
    dtype: native.DType,
    trans: constants.Trans,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, native.Handle, int, int],
    dipiv: tuple[native.Handle, native.Handle, int],
    dB: tuple[native.Handle, native.Handle, int, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """Solves op(A) X = B with getrf's factors."""
    native.call(
        {
            "s": "magma_sgetrs_batched",
            "d": "magma_dgetrs_batched",
            "c": "magma_cgetrs_batched",
            "z": "magma_zgetrs_batched",
        }[native.letter(dtype)],
        native.option(trans),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.handle(dA[1]),
        native.size(dA[2]),
        native.integer(dA[3]),
        native.handle(dipiv[0]),
        native.handle(dipiv[1]),
        native.size(dipiv[2]),
        native.handle(dB[0]),
        native.handle(dB[1]),
        native.size(dB[2]),
        native.integer(dB[3]),
        native.integer(batchCount),
        native.handle(queue),
    )


def gesv_gpu(
    dtype: native.DType,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int],
    ipiv: native.Pointer,
    dB: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """Solves A X = B, by getrf and then getrs."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgesv_gpu",
            "d": "magma_dgesv_gpu",
            "c": "magma_cgesv_gpu",
            "z": "magma_zgesv_gpu",
        }[native.letter(dtype)],
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(ipiv),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def gesv(
    dtype: native.DType,
    n: int,
    nrhs: int,
    A: tuple[native.Pointer, int],
    ipiv: native.Pointer,
    B: tuple[native.Pointer, int],
    queues: native.Handle,
) -> int:
    """Solves A X = B, by getrf and then getrs."""
    info = native.new_info()
    native.call(
        {"s": "magma_sgesv", "d": "magma_dgesv", "c": "magma_cgesv", "z": "magma_zgesv"}[
            native.letter(dtype)
        ],
        native.integer(n),
        native.integer(nrhs),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(ipiv),
        native.address(B[0]),
        native.integer(B[1]),
        native.queues(queues),
        byref(info),
    )
    return info.value


def gesv_batched_strided(
    dtype: native.DType,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int, int],
    dipiv: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """Solves A X = B, by getrf and then getrs."""
    native.call(
        {
            "s": "magma_sgesv_batched_strided",
            "d": "magma_dgesv_batched_strided",
            "c": "magma_cgesv_batched_strided",
            "z": "magma_zgesv_batched_strided",
        }[native.letter(dtype)],
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.integer(dA[3]),
        native.handle(dipiv[0]),
        native.size(dipiv[1]),
        native.integer(dipiv[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.integer(dB[3]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def gesv_batched(
    dtype: native.DType,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, native.Handle, int, int],
    dipiv: tuple[native.Handle, native.Handle, int],
    dB: tuple[native.Handle, native.Handle, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """Solves A X = B, by getrf and then getrs."""
    native.call(
        {
            "s": "magma_sgesv_batched",
            "d": "magma_dgesv_batched",
            "c": "magma_cgesv_batched",
            "z": "magma_zgesv_batched",
        }[native.letter(dtype)],
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.handle(dA[1]),
        native.size(dA[2]),
        native.integer(dA[3]),
        native.handle(dipiv[0]),
        native.handle(dipiv[1]),
        native.size(dipiv[2]),
        native.handle(dB[0]),
        native.handle(dB[1]),
        native.size(dB[2]),
        native.integer(dB[3]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def getri_gpu(
    dtype: native.DType,
    n: int,
    dA: tuple[native.Handle, int, int],
    ipiv: native.Pointer,
    dwork: tuple[native.Handle, int],
    lwork: int,
    queues: native.Handle,
) -> int:
    """Inverts a matrix, from getrf's factors."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgetri_gpu",
            "d": "magma_dgetri_gpu",
            "c": "magma_cgetri_gpu",
            "z": "magma_zgetri_gpu",
        }[native.letter(dtype)],
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(ipiv),
        native.handle(dwork[0]),
        native.size(dwork[1]),
        native.integer(lwork),
        native.queues(queues),
        byref(info),
    )
    return info.value


def getri(
    dtype: native.DType,
    n: int,
    A: tuple[native.Pointer, int],
    ipiv: native.Pointer,
    work: tuple[native.Pointer, int],
    queues: native.Handle,
) -> int:
    """Inverts a matrix, from getrf's factors."""
    info = native.new_info()
    native.call(
        {"s": "magma_sgetri", "d": "magma_dgetri", "c": "magma_cgetri", "z": "magma_zgetri"}[
            native.letter(dtype)
        ],
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.address(ipiv),
        native.address(work[0]),
        native.integer(work[1]),
        native.queues(queues),
        byref(info),
    )
    return info.value


def getri_batched_strided(
    dtype: native.DType,
    n: int,
    dA: tuple[native.Handle, int, int, int],
    dipiv: tuple[native.Handle, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """Inverts a matrix, from getrf's factors."""
    native.call(
        {
            "s": "magma_sgetri_batched_strided",
            "d": "magma_dgetri_batched_strided",
            "c": "magma_cgetri_batched_strided",
            "z": "magma_zgetri_batched_strided",
        }[native.letter(dtype)],
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.integer(dA[3]),
        native.handle(dipiv[0]),
        native.size(dipiv[1]),
        native.integer(dipiv[2]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def getri_batched(
    dtype: native.DType,
    n: int,
    dA: tuple[native.Handle, native.Handle, int, int],
    dipiv: tuple[native.Handle, native.Handle, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """Inverts a matrix, from getrf's factors."""
    native.call(
        {
            "s": "magma_sgetri_batched",
            "d": "magma_dgetri_batched",
            "c": "magma_cgetri_batched",
            "z": "magma_zgetri_batched",
        }[native.letter(dtype)],
        native.integer(n),
        native.handle(dA[0]),
        native.handle(dA[1]),
        native.size(dA[2]),
        native.integer(dA[3]),
        native.handle(dipiv[0]),
        native.handle(dipiv[1]),
        native.size(dipiv[2]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def getri_outofplace_batched_strided(
    dtype: native.DType,
    n: int,
    dA: tuple[native.Handle, int, int, int],
    dipiv: tuple[native.Handle, int, int],
    dX: tuple[native.Handle, int, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """Inverts matrices, from getrf's factors, which stay."""
    native.call(
        {
            "s": "magma_sgetri_outofplace_batched_strided",
            "d": "magma_dgetri_outofplace_batched_strided",
            "c": "magma_cgetri_outofplace_batched_strided",
            "z": "magma_zgetri_outofplace_batched_strided",
        }[native.letter(dtype)],
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.integer(dA[3]),
        native.handle(dipiv[0]),
        native.size(dipiv[1]),
        native.integer(dipiv[2]),
        native.handle(dX[0]),
        native.size(dX[1]),
        native.integer(dX[2]),
        native.integer(dX[3]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def getri_outofplace_batched(
    dtype: native.DType,
    n: int,
    dA: tuple[native.Handle, native.Handle, int, int],
    dipiv: tuple[native.Handle, native.Handle, int],
    dX: tuple[native.Handle, native.Handle, int, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """Inverts matrices, from getrf's factors, which stay."""
    native.call(
        {
            "s": "magma_sgetri_outofplace_batched",
            "d": "magma_dgetri_outofplace_batched",
            "c": "magma_cgetri_outofplace_batched",
            "z": "magma_zgetri_outofplace_batched",
        }[native.letter(dtype)],
        native.integer(n),
        native.handle(dA[0]),
        native.handle(dA[1]),
        native.size(dA[2]),
        native.integer(dA[3]),
        native.handle(dipiv[0]),
        native.handle(dipiv[1]),
        native.size(dipiv[2]),
        native.handle(dX[0]),
        native.handle(dX[1]),
        native.size(dX[2]),
        native.integer(dX[3]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def getrf_nopiv_gpu(
    dtype: native.DType, m: int, n: int, dA: tuple[native.Handle, int, int], queue: native.Handle
) -> int:
    """The factorization A = L U, without interchanges. That is stable only for some matrices,
    such as diagonally dominant ones."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgetrf_nopiv_gpu",
            "d": "magma_dgetrf_nopiv_gpu",
            "c": "magma_cgetrf_nopiv_gpu",
            "z": "magma_zgetrf_nopiv_gpu",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def getrf_nopiv(
    dtype: native.DType, m: int, n: int, A: tuple[native.Pointer, int], queues: native.Handle
) -> int:
    """The factorization A = L U, without interchanges. That is stable only for some matrices,
    such as diagonally dominant ones."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgetrf_nopiv",
            "d": "magma_dgetrf_nopiv",
            "c": "magma_cgetrf_nopiv",
            "z": "magma_zgetrf_nopiv",
        }[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.address(A[0]),
        native.integer(A[1]),
        native.queues(queues),
        byref(info),
    )
    return info.value


def getrs_nopiv_gpu(
    dtype: native.DType,
    trans: constants.Trans,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """Solves op(A) X = B with getrf_nopiv's factors."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgetrs_nopiv_gpu",
            "d": "magma_dgetrs_nopiv_gpu",
            "c": "magma_cgetrs_nopiv_gpu",
            "z": "magma_zgetrs_nopiv_gpu",
        }[native.letter(dtype)],
        native.option(trans),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def gesv_nopiv_gpu(
    dtype: native.DType,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    queue: native.Handle,
) -> int:
    """Solves A X = B, by getrf_nopiv and then getrs_nopiv."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_sgesv_nopiv_gpu",
            "d": "magma_dgesv_nopiv_gpu",
            "c": "magma_cgesv_nopiv_gpu",
            "z": "magma_zgesv_nopiv_gpu",
        }[native.letter(dtype)],
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def get_getrf_nb(dtype: native.DType, m: int) -> int:
    """The block size by which callers deal out a matrix or size their workspace. It is the same
    on every device."""
    return int(
        native.call(
            {
                "s": "magma_get_sgetrf_nb",
                "d": "magma_get_dgetrf_nb",
                "c": "magma_get_cgetrf_nb",
                "z": "magma_get_zgetrf_nb",
            }[native.letter(dtype)],
            native.integer(m),
            result=native.integer(0),
        )
    )


def get_getri_nb(dtype: native.DType, n: int) -> int:
    """The block size by which callers deal out a matrix or size their workspace. It is the same
    on every device."""
    return int(
        native.call(
            {
                "s": "magma_get_sgetri_nb",
                "d": "magma_get_dgetri_nb",
                "c": "magma_get_cgetri_nb",
                "z": "magma_get_zgetri_nb",
            }[native.letter(dtype)],
            native.integer(n),
            result=native.integer(0),
        )
    )


def zcposv_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    dX: tuple[native.Handle, int, int],
    dwork: tuple[native.Handle, int],
    dSwork: tuple[native.Handle, int],
    iter: native.Pointer,
    queue: native.Handle,
) -> int:
    """Solves A X = B for a Hermitian positive definite A, by refinement."""
    info = native.new_info()
    native.call(
        {"d": "magma_dsposv_gpu", "z": "magma_zcposv_gpu"}[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(dX[0]),
        native.size(dX[1]),
        native.integer(dX[2]),
        native.handle(dwork[0]),
        native.size(dwork[1]),
        native.handle(dSwork[0]),
        native.size(dSwork[1]),
        native.address(iter),
        native.handle(queue),
        byref(info),
    )
    return info.value


def zcgesv_gpu(
    dtype: native.DType,
    trans: constants.Trans,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int],
    ipiv: native.Pointer,
    dipiv: native.Handle,
    dB: tuple[native.Handle, int, int],
    dX: tuple[native.Handle, int, int],
    dwork: tuple[native.Handle, int],
    dSwork: tuple[native.Handle, int],
    iter: native.Pointer,
    queue: native.Handle,
) -> int:
    """Solves op(A) X = B for a general A, by refinement."""
    info = native.new_info()
    native.call(
        {"d": "magma_dsgesv_gpu", "z": "magma_zcgesv_gpu"}[native.letter(dtype)],
        native.option(trans),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(ipiv),
        native.handle(dipiv),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(dX[0]),
        native.size(dX[1]),
        native.integer(dX[2]),
        native.handle(dwork[0]),
        native.size(dwork[1]),
        native.handle(dSwork[0]),
        native.size(dSwork[1]),
        native.address(iter),
        native.handle(queue),
        byref(info),
    )
    return info.value


def zcgeqrsv_gpu(
    dtype: native.DType,
    m: int,
    n: int,
    nrhs: int,
    dA: tuple[native.Handle, int, int],
    dB: tuple[native.Handle, int, int],
    dX: tuple[native.Handle, int, int],
    iter: native.Pointer,
    queue: native.Handle,
) -> int:
    """Minimises |A X - B| for an A of full rank, by QR and refinement. The residual only becomes
    small if the equations are consistent, so any other problem ends with *iter = -31."""
    info = native.new_info()
    native.call(
        {"d": "magma_dsgeqrsv_gpu", "z": "magma_zcgeqrsv_gpu"}[native.letter(dtype)],
        native.integer(m),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(dX[0]),
        native.size(dX[1]),
        native.integer(dX[2]),
        native.address(iter),
        native.handle(queue),
        byref(info),
    )
    return info.value


def zcgetrs_gpu(
    dtype: native.DType,
    trans: constants.Trans,
    n: int,
    nrhs: int,
    dSA: tuple[native.Handle, int, int],
    dipiv: tuple[native.Handle, int],
    dB: tuple[native.Handle, int, int],
    dX: tuple[native.Handle, int, int],
    dSX: tuple[native.Handle, int],
    queue: native.Handle,
) -> int:
    """Solves op(A) X = B in single precision, without refinement."""
    info = native.new_info()
    native.call(
        {"d": "magma_dsgetrs_gpu", "z": "magma_zcgetrs_gpu"}[native.letter(dtype)],
        native.option(trans),
        native.integer(n),
        native.integer(nrhs),
        native.handle(dSA[0]),
        native.size(dSA[1]),
        native.integer(dSA[2]),
        native.handle(dipiv[0]),
        native.size(dipiv[1]),
        native.handle(dB[0]),
        native.size(dB[1]),
        native.integer(dB[2]),
        native.handle(dX[0]),
        native.size(dX[1]),
        native.integer(dX[2]),
        native.handle(dSX[0]),
        native.size(dSX[1]),
        native.handle(queue),
        byref(info),
    )
    return info.value


def hetri_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, int, int],
    ipiv: native.Pointer,
    queue: native.Handle,
) -> int:
    """Inverts a Hermitian or symmetric matrix, from the results of hetrf or sytrf. It takes
    workspace of the matrix's size."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_ssytri_gpu",
            "d": "magma_dsytri_gpu",
            "c": "magma_chetri_gpu",
            "z": "magma_zhetri_gpu",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(ipiv),
        native.handle(queue),
        byref(info),
    )
    return info.value


def sytri_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, int, int],
    ipiv: native.Pointer,
    queue: native.Handle,
) -> int:
    """Inverts a Hermitian or symmetric matrix, from the results of hetrf or sytrf. It takes
    workspace of the matrix's size."""
    info = native.new_info()
    native.call(
        {"c": "magma_csytri_gpu", "z": "magma_zsytri_gpu"}[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(ipiv),
        native.handle(queue),
        byref(info),
    )
    return info.value


def pstrf_gpu(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: int,
    dA: tuple[native.Handle, int, int],
    piv: native.Pointer,
    rank: native.Pointer,
    tol: float,
    queue: native.Handle,
) -> int:
    """The Cholesky factorization with complete pivoting of a positive semidefinite matrix: P^T A
    P = L L^H (MagmaLower) or U^H U (MagmaUpper)."""
    info = native.new_info()
    native.call(
        {
            "s": "magma_spstrf_gpu",
            "d": "magma_dpstrf_gpu",
            "c": "magma_cpstrf_gpu",
            "z": "magma_zpstrf_gpu",
        }[native.letter(dtype)],
        native.option(uplo),
        native.integer(n),
        native.handle(dA[0]),
        native.size(dA[1]),
        native.integer(dA[2]),
        native.address(piv),
        native.address(rank),
        native.real(tol, dtype),
        native.handle(queue),
        byref(info),
    )
    return info.value


def getrf_vbatched(
    dtype: native.DType,
    m: tuple[native.Handle, int],
    n: tuple[native.Handle, int],
    dA: native.Handle,
    dA_starts: native.Handle,
    dA_starts_offset: int,
    ldda: tuple[native.Handle, int],
    dipiv: native.Handle,
    dipiv_starts: native.Handle,
    dipiv_starts_offset: int,
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """The factorization P A = L U, with partial pivoting, for members that each have their own
    sizes."""
    native.call(
        {
            "s": "magma_sgetrf_vbatched",
            "d": "magma_dgetrf_vbatched",
            "c": "magma_cgetrf_vbatched",
            "z": "magma_zgetrf_vbatched",
        }[native.letter(dtype)],
        native.handle(m[0]),
        native.size(m[1]),
        native.handle(n[0]),
        native.size(n[1]),
        native.handle(dA),
        native.handle(dA_starts),
        native.size(dA_starts_offset),
        native.handle(ldda[0]),
        native.size(ldda[1]),
        native.handle(dipiv),
        native.handle(dipiv_starts),
        native.size(dipiv_starts_offset),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def potrf_vbatched(
    dtype: native.DType,
    uplo: constants.Uplo,
    n: tuple[native.Handle, int],
    dA: native.Handle,
    dA_starts: native.Handle,
    dA_starts_offset: int,
    ldda: tuple[native.Handle, int],
    dinfo: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """The Cholesky factorization A = L L^H (MagmaLower) or U^H U (MagmaUpper), for members that
    each have their own order."""
    native.call(
        {
            "s": "magma_spotrf_vbatched",
            "d": "magma_dpotrf_vbatched",
            "c": "magma_cpotrf_vbatched",
            "z": "magma_zpotrf_vbatched",
        }[native.letter(dtype)],
        native.option(uplo),
        native.handle(n[0]),
        native.size(n[1]),
        native.handle(dA),
        native.handle(dA_starts),
        native.size(dA_starts_offset),
        native.handle(ldda[0]),
        native.size(ldda[1]),
        native.handle(dinfo[0]),
        native.size(dinfo[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def trsm_vbatched(
    dtype: native.DType,
    side: constants.Side,
    uplo: constants.Uplo,
    trans: constants.Trans,
    diag: constants.Diag,
    m: tuple[native.Handle, int],
    n: tuple[native.Handle, int],
    alpha: complex,
    dA: native.Handle,
    dA_starts: native.Handle,
    dA_starts_offset: int,
    ldda: tuple[native.Handle, int],
    dB: native.Handle,
    dB_starts: native.Handle,
    dB_starts_offset: int,
    lddb: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """B = alpha inverse(op(A)) B or alpha B inverse(op(A)), for members that each have their own
    sizes. As in BLAS, a zero on A's diagonal gives Inf or NaN."""
    native.call(
        {
            "s": "magma_strsm_vbatched",
            "d": "magma_dtrsm_vbatched",
            "c": "magma_ctrsm_vbatched",
            "z": "magma_ztrsm_vbatched",
        }[native.letter(dtype)],
        native.option(side),
        native.option(uplo),
        native.option(trans),
        native.option(diag),
        native.handle(m[0]),
        native.size(m[1]),
        native.handle(n[0]),
        native.size(n[1]),
        native.scalar(alpha, dtype),
        native.handle(dA),
        native.handle(dA_starts),
        native.size(dA_starts_offset),
        native.handle(ldda[0]),
        native.size(ldda[1]),
        native.handle(dB),
        native.handle(dB_starts),
        native.size(dB_starts_offset),
        native.handle(lddb[0]),
        native.size(lddb[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def syrk_vbatched(
    dtype: native.DType,
    uplo: constants.Uplo,
    trans: constants.Trans,
    n: tuple[native.Handle, int],
    k: tuple[native.Handle, int],
    alpha: complex,
    dA: native.Handle,
    dA_starts: native.Handle,
    dA_starts_offset: int,
    ldda: tuple[native.Handle, int],
    beta: complex,
    dC: native.Handle,
    dC_starts: native.Handle,
    dC_starts_offset: int,
    lddc: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """C = alpha op(A) op(A)^T + beta C, for symmetric members that each have their own sizes."""
    native.call(
        {
            "s": "magma_ssyrk_vbatched",
            "d": "magma_dsyrk_vbatched",
            "c": "magma_csyrk_vbatched",
            "z": "magma_zsyrk_vbatched",
        }[native.letter(dtype)],
        native.option(uplo),
        native.option(trans),
        native.handle(n[0]),
        native.size(n[1]),
        native.handle(k[0]),
        native.size(k[1]),
        native.scalar(alpha, dtype),
        native.handle(dA),
        native.handle(dA_starts),
        native.size(dA_starts_offset),
        native.handle(ldda[0]),
        native.size(ldda[1]),
        native.scalar(beta, dtype),
        native.handle(dC),
        native.handle(dC_starts),
        native.size(dC_starts_offset),
        native.handle(lddc[0]),
        native.size(lddc[1]),
        native.integer(batchCount),
        native.handle(queue),
    )


def herk_vbatched(
    dtype: native.DType,
    uplo: constants.Uplo,
    trans: constants.Trans,
    n: tuple[native.Handle, int],
    k: tuple[native.Handle, int],
    alpha: float,
    dA: native.Handle,
    dA_starts: native.Handle,
    dA_starts_offset: int,
    ldda: tuple[native.Handle, int],
    beta: float,
    dC: native.Handle,
    dC_starts: native.Handle,
    dC_starts_offset: int,
    lddc: tuple[native.Handle, int],
    batchCount: int,
    queue: native.Handle,
) -> None:
    """C = alpha op(A) op(A)^H + beta C, for Hermitian members that each have their own sizes."""
    native.call(
        {"c": "magma_cherk_vbatched", "z": "magma_zherk_vbatched"}[native.letter(dtype)],
        native.option(uplo),
        native.option(trans),
        native.handle(n[0]),
        native.size(n[1]),
        native.handle(k[0]),
        native.size(k[1]),
        native.real(alpha, dtype),
        native.handle(dA),
        native.handle(dA_starts),
        native.size(dA_starts_offset),
        native.handle(ldda[0]),
        native.size(ldda[1]),
        native.real(beta, dtype),
        native.handle(dC),
        native.handle(dC_starts),
        native.size(dC_starts_offset),
        native.handle(lddc[0]),
        native.size(lddc[1]),
        native.integer(batchCount),
        native.handle(queue),
    )
