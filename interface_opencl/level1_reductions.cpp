// Level-1 BLAS: the reductions, which return their result or leave it on the device.
#include "interface_opencl/guarded.hpp"
#include "interface_opencl/parameters.hpp"
#include "magma/blas/level1.hpp"

namespace tephra {
namespace {

/// The dresult of an _async form.
using Destination = std::optional<BufferArg>;

/// Runs `reduce(Vector<Result>)` into `dresult` if there is one, and else returns its result.
template <class Result, class Reduce>
Result deliver(Args& args, Queue& q, Index n, Destination dresult, Reduce reduce,
               Result of_no_elements = {}) {
  if (!dresult) return n == 0 ? of_no_elements : blas::fetch_result<Result>(q, reduce);
  reduce(args.array<Result>("dresult", *dresult, 1));
  return {};
}

template <Scalar T>
Api<T> dot(const char* name, Op op, Index n, const ViewArg& dx, const ViewArg& dy,
           Destination dresult, magma_queue_t queue) {
  T value{};
  guarded(name, queue, [&](Args& args, Queue& q) {
    args.size("n", n);
    const auto x = args.vector<const T>("dx", dx, n);
    const auto y = args.vector<const T>("dy", dy, n);
    value = deliver<T>(args, q, n, dresult, [&](Vector<T> result) {
      blas::dot<T>(q, op == Op::adjoint ? conjugate(x) : x, y, result);
    });
  });
  return to_api(value);
}

template <class Result>
Result wide_dot(const char* name, Index n, std::optional<float> sb, const ViewArg& dx,
                const ViewArg& dy, Destination dresult, magma_queue_t queue) {
  Result value{};
  guarded(name, queue, [&](Args& args, Queue& q) {
    args.size("n", n);
    const float addend = sb ? args.scalar(*sb) : 0;
    const auto x = args.vector<const float>("dx", dx, n);
    const auto y = args.vector<const float>("dy", dy, n);
    if (!q.device().has_fp64) {
      throw Error(MAGMA_ERR_NOT_SUPPORTED, text("the sum is in double precision, which ",
                                                q.device().name, " does not have"));
    }
    const auto reduce = [&](Vector<Result> result) { blas::wide_dot(q, addend, x, y, result); };
    value = deliver<Result>(args, q, n, dresult, reduce, addend);
  });
  return value;
}

/// `routine` is blas::nrm2, asum, iamax or iamin.
template <Scalar T, class Result>
Result measure(const char* name, void (*routine)(Queue&, Vector<const T>, Vector<Result>), Index n,
               const ViewArg& dx, Destination dresult, magma_queue_t queue) {
  Result value{};
  guarded(name, queue, [&](Args& args, Queue& q) {
    args.size("n", n);
    const auto x = args.vector<const T>("dx", dx, n);
    value =
        deliver<Result>(args, q, n, dresult, [&](Vector<Result> result) { routine(q, x, result); });
  });
  return value;
}

}  // namespace

#define DEFINE_DOT(name, async_name, T, op)                                                  \
  extern "C" Api<T> name(magma_int_t n, PLAIN(dx), PLAIN(dy), magma_queue_t queue) {         \
    return dot<T>(#name, Op::op, n, PLAIN_ARG(dx), PLAIN_ARG(dy), {}, queue);                \
  }                                                                                          \
  extern "C" void async_name(magma_int_t n, PLAIN(dx), PLAIN(dy), ARRAY(dresult),            \
                             magma_queue_t queue) {                                          \
    dot<T>(#async_name, Op::op, n, PLAIN_ARG(dx), PLAIN_ARG(dy), ARRAY_ARG(dresult), queue); \
  }
DEFINE_DOT(magma_sdot, magma_sdot_async, float, transpose)
DEFINE_DOT(magma_ddot, magma_ddot_async, double, transpose)
DEFINE_DOT(magma_cdotu, magma_cdotu_async, Complex<float>, transpose)
DEFINE_DOT(magma_zdotu, magma_zdotu_async, Complex<double>, transpose)
DEFINE_DOT(magma_cdotc, magma_cdotc_async, Complex<float>, adjoint)
DEFINE_DOT(magma_zdotc, magma_zdotc_async, Complex<double>, adjoint)

extern "C" double magma_dsdot(magma_int_t n, PLAIN(dx), PLAIN(dy), magma_queue_t queue) {
  return wide_dot<double>(__func__, n, {}, PLAIN_ARG(dx), PLAIN_ARG(dy), {}, queue);
}
extern "C" void magma_dsdot_async(magma_int_t n, PLAIN(dx), PLAIN(dy), ARRAY(dresult),
                                  magma_queue_t queue) {
  wide_dot<double>(__func__, n, {}, PLAIN_ARG(dx), PLAIN_ARG(dy), ARRAY_ARG(dresult), queue);
}
extern "C" float magma_sdsdot(magma_int_t n, float sb, PLAIN(dx), PLAIN(dy), magma_queue_t queue) {
  return wide_dot<float>(__func__, n, sb, PLAIN_ARG(dx), PLAIN_ARG(dy), {}, queue);
}
extern "C" void magma_sdsdot_async(magma_int_t n, float sb, PLAIN(dx), PLAIN(dy), ARRAY(dresult),
                                   magma_queue_t queue) {
  wide_dot<float>(__func__, n, sb, PLAIN_ARG(dx), PLAIN_ARG(dy), ARRAY_ARG(dresult), queue);
}

#define DEFINE_MEASURE(name, async_name, T, Result, routine)                                  \
  extern "C" Result name(magma_int_t n, PLAIN(dx), magma_queue_t queue) {                     \
    return measure<T, Result>(#name, blas::routine<T>, n, PLAIN_ARG(dx), {}, queue);          \
  }                                                                                           \
  extern "C" void async_name(magma_int_t n, PLAIN(dx), ARRAY(dresult), magma_queue_t queue) { \
    measure<T, Result>(#async_name, blas::routine<T>, n, PLAIN_ARG(dx), ARRAY_ARG(dresult),   \
                       queue);                                                                \
  }
DEFINE_MEASURE(magma_snrm2, magma_snrm2_async, float, float, nrm2)
DEFINE_MEASURE(magma_dnrm2, magma_dnrm2_async, double, double, nrm2)
DEFINE_MEASURE(magma_scnrm2, magma_scnrm2_async, Complex<float>, float, nrm2)
DEFINE_MEASURE(magma_dznrm2, magma_dznrm2_async, Complex<double>, double, nrm2)
DEFINE_MEASURE(magma_sasum, magma_sasum_async, float, float, asum)
DEFINE_MEASURE(magma_dasum, magma_dasum_async, double, double, asum)
DEFINE_MEASURE(magma_scasum, magma_scasum_async, Complex<float>, float, asum)
DEFINE_MEASURE(magma_dzasum, magma_dzasum_async, Complex<double>, double, asum)
DEFINE_MEASURE(magma_isamax, magma_isamax_async, float, magma_int_t, iamax)
DEFINE_MEASURE(magma_idamax, magma_idamax_async, double, magma_int_t, iamax)
DEFINE_MEASURE(magma_icamax, magma_icamax_async, Complex<float>, magma_int_t, iamax)
DEFINE_MEASURE(magma_izamax, magma_izamax_async, Complex<double>, magma_int_t, iamax)
DEFINE_MEASURE(magma_isamin, magma_isamin_async, float, magma_int_t, iamin)
DEFINE_MEASURE(magma_idamin, magma_idamin_async, double, magma_int_t, iamin)
DEFINE_MEASURE(magma_icamin, magma_icamin_async, Complex<float>, magma_int_t, iamin)
DEFINE_MEASURE(magma_izamin, magma_izamin_async, Complex<double>, magma_int_t, iamin)

}  // namespace tephra
