// Level-1 BLAS: the routines that change vectors, and those that make rotations.
#include "magma/blas/level1.hpp"

#include "interface_opencl/guarded.hpp"
#include "interface_opencl/parameters.hpp"

namespace tephra {
namespace {

constexpr Index rotm_parameters = 5;

/// Checks (n, dx, incx, dy, incy), and calls `rest(args, q, x, y)`.
template <class X, class Y, class Rest>
void on_pair(const char* name, Index n, const ViewArg& dx, const ViewArg& dy, magma_queue_t queue,
             Rest rest) {
  guarded(name, queue, [&](Args& args, Queue& q) {
    args.size("n", n);
    const auto x = args.vector<X>("dx", dx, n);
    rest(args, q, x, args.vector<Y>("dy", dy, n));
  });
}

template <Scalar T>
void copy(const char* name, Index n, const ViewArg& dx, const ViewArg& dy, magma_queue_t queue) {
  on_pair<const T, T>(name, n, dx, dy, queue,
                      [](Args&, Queue& q, auto x, auto y) { blas::copy<T>(q, x, y); });
}

template <Scalar T>
void swap(const char* name, Index n, const ViewArg& dx, const ViewArg& dy, magma_queue_t queue) {
  on_pair<T, T>(name, n, dx, dy, queue,
                [](Args&, Queue& q, auto x, auto y) { blas::swap<T>(q, x, y); });
}

template <Scalar T, class Alpha>
void scal(const char* name, Index n, Alpha alpha, const ViewArg& dx, magma_queue_t queue) {
  guarded(name, queue, [&](Args& args, Queue& q) {
    args.size("n", n);
    const T a = args.scalar(alpha);
    blas::scal<T>(q, a, args.vector<T>("dx", dx, n));
  });
}

template <Scalar T>
void axpy(const char* name, Index n, Api<T> alpha, const ViewArg& dx, const ViewArg& dy,
          magma_queue_t queue) {
  guarded(name, queue, [&](Args& args, Queue& q) {
    args.size("n", n);
    const T a = args.scalar(alpha);
    const auto x = args.vector<const T>("dx", dx, n);
    blas::axpy<T>(q, a, x, args.vector<T>("dy", dy, n));
  });
}

template <Scalar T, class Sine>
void rot(const char* name, Index n, const ViewArg& dx, const ViewArg& dy, Real<T> c, Sine s,
         magma_queue_t queue) {
  on_pair<T, T>(name, n, dx, dy, queue, [&](Args& args, Queue& q, auto x, auto y) {
    const Real<T> cosine = args.scalar(c);
    blas::rot<T>(q, x, y, cosine, args.scalar(s));
  });
}

template <Scalar T>
void rotm(const char* name, Index n, const ViewArg& dx, const ViewArg& dy, BufferArg dparam,
          magma_queue_t queue) {
  on_pair<T, T>(name, n, dx, dy, queue, [&](Args& args, Queue& q, auto x, auto y) {
    blas::rotm<T>(q, x, y, args.array<const T>("dparam", dparam, n > 0 ? rotm_parameters : 0));
  });
}

template <Scalar T>
void rotg(const char* name, BufferArg da, BufferArg db, BufferArg dc, BufferArg ds,
          magma_queue_t queue) {
  guarded(name, queue, [&](Args& args, Queue& q) {
    const auto a = args.array<T>("da", da, 1);
    const auto b = args.array<blas::RotgSecond<T>>("db", db, 1);
    const auto c = args.array<Real<T>>("dc", dc, 1);
    blas::rotg<T>(q, a, b, c, args.array<T>("ds", ds, 1));
  });
}

template <Scalar T>
void rotmg(const char* name, BufferArg d1, BufferArg d2, BufferArg x1, BufferArg y1,
           BufferArg dparam, magma_queue_t queue) {
  guarded(name, queue, [&](Args& args, Queue& q) {
    const auto first_weight = args.array<T>("d1", d1, 1);
    const auto second_weight = args.array<T>("d2", d2, 1);
    const auto x = args.array<T>("x1", x1, 1);
    const auto y = args.array<const T>("y1", y1, 1);
    const auto param = args.array<T>("dparam", dparam, rotm_parameters);
    blas::rotmg<T>(q, first_weight, second_weight, x, y, param);
  });
}

}  // namespace

#define DEFINE_MOVE(name, T, routine)                                              \
  extern "C" void name(magma_int_t n, PLAIN(dx), PLAIN(dy), magma_queue_t queue) { \
    routine<T>(#name, n, PLAIN_ARG(dx), PLAIN_ARG(dy), queue);                     \
  }
DEFINE_MOVE(magma_scopy, float, copy)
DEFINE_MOVE(magma_dcopy, double, copy)
DEFINE_MOVE(magma_ccopy, Complex<float>, copy)
DEFINE_MOVE(magma_zcopy, Complex<double>, copy)
DEFINE_MOVE(magma_sswap, float, swap)
DEFINE_MOVE(magma_dswap, double, swap)
DEFINE_MOVE(magma_cswap, Complex<float>, swap)
DEFINE_MOVE(magma_zswap, Complex<double>, swap)
DEFINE_MOVE(magmablas_sswap, float, swap)
DEFINE_MOVE(magmablas_dswap, double, swap)
DEFINE_MOVE(magmablas_cswap, Complex<float>, swap)
DEFINE_MOVE(magmablas_zswap, Complex<double>, swap)

#define DEFINE_SCAL(name, T, Alpha)                                                       \
  extern "C" void name(magma_int_t n, Api<Alpha> alpha, PLAIN(dx), magma_queue_t queue) { \
    scal<T>(#name, n, alpha, PLAIN_ARG(dx), queue);                                       \
  }
DEFINE_SCAL(magma_sscal, float, float)
DEFINE_SCAL(magma_dscal, double, double)
DEFINE_SCAL(magma_cscal, Complex<float>, Complex<float>)
DEFINE_SCAL(magma_zscal, Complex<double>, Complex<double>)
DEFINE_SCAL(magma_csscal, Complex<float>, float)
DEFINE_SCAL(magma_zdscal, Complex<double>, double)

#define DEFINE_AXPY(name, T)                                                                     \
  extern "C" void name(magma_int_t n, Api<T> alpha, PLAIN(dx), PLAIN(dy), magma_queue_t queue) { \
    axpy<T>(#name, n, alpha, PLAIN_ARG(dx), PLAIN_ARG(dy), queue);                               \
  }
DEFINE_AXPY(magma_saxpy, float)
DEFINE_AXPY(magma_daxpy, double)
DEFINE_AXPY(magma_caxpy, Complex<float>)
DEFINE_AXPY(magma_zaxpy, Complex<double>)

#define DEFINE_ROT(name, T, Sine)                                                   \
  extern "C" void name(magma_int_t n, PLAIN(dx), PLAIN(dy), Real<T> c, Api<Sine> s, \
                       magma_queue_t queue) {                                       \
    rot<T>(#name, n, PLAIN_ARG(dx), PLAIN_ARG(dy), c, s, queue);                    \
  }
DEFINE_ROT(magma_srot, float, float)
DEFINE_ROT(magma_drot, double, double)
DEFINE_ROT(magma_crot, Complex<float>, Complex<float>)
DEFINE_ROT(magma_zrot, Complex<double>, Complex<double>)
DEFINE_ROT(magma_csrot, Complex<float>, float)
DEFINE_ROT(magma_zdrot, Complex<double>, double)

#define DEFINE_ROTM(name, T)                                                                      \
  extern "C" void name(magma_int_t n, PLAIN(dx), PLAIN(dy), ARRAY(dparam), magma_queue_t queue) { \
    rotm<T>(#name, n, PLAIN_ARG(dx), PLAIN_ARG(dy), ARRAY_ARG(dparam), queue);                    \
  }
DEFINE_ROTM(magma_srotm, float)
DEFINE_ROTM(magma_drotm, double)

#define DEFINE_ROTG(name, T)                                                              \
  extern "C" void name(ARRAY(da), ARRAY(db), ARRAY(dc), ARRAY(ds), magma_queue_t queue) { \
    rotg<T>(#name, ARRAY_ARG(da), ARRAY_ARG(db), ARRAY_ARG(dc), ARRAY_ARG(ds), queue);    \
  }
DEFINE_ROTG(magma_srotg, float)
DEFINE_ROTG(magma_drotg, double)
DEFINE_ROTG(magma_crotg, Complex<float>)
DEFINE_ROTG(magma_zrotg, Complex<double>)

#define DEFINE_ROTMG(name, T)                                                                      \
  extern "C" void name(ARRAY(d1), ARRAY(d2), ARRAY(x1), ARRAY(y1), ARRAY(dparam),                  \
                       magma_queue_t queue) {                                                      \
    rotmg<T>(#name, ARRAY_ARG(d1), ARRAY_ARG(d2), ARRAY_ARG(x1), ARRAY_ARG(y1), ARRAY_ARG(dparam), \
             queue);                                                                               \
  }
DEFINE_ROTMG(magma_srotmg, float)
DEFINE_ROTMG(magma_drotmg, double)

}  // namespace tephra
