// The opt-in arithmetic of a queue, against the bounds of docs/math-modes.md.
#include "testing/suite/math_modes.hpp"

#include <bit>
#include <cfloat>

namespace testing {
namespace {

constexpr double single_roundoff = 0x1p-24;

/// The least order at which a mode takes over, on a GPU of any size.
Index order_for(magma_math_mode_t mode) {
  if (!session().is_cpu()) return 1024;
  return mode == MagmaMath3M ? 130 : 256;
}

std::vector<Index> depths() {
  return session().is_cpu() ? std::vector<Index>{128} : std::vector<Index>{128, 1000};
}

TEST_CASE("a queue's math mode is set, read and checked", "[runtime]") {
  const ExtraQueue own;
  CHECK(magma_queue_get_math_mode(own) == MagmaMathDefault);
  const magma_math_mode_t several = MagmaMathTF32x3 | MagmaMath3M | MagmaMathEmulated;
  CHECK(magma_queue_set_math_mode(own, several) == MAGMA_SUCCESS);
  check_refused(-1, "(mode) is 16", [&] { magma_queue_set_math_mode(own, 16); });
  check_refused(-1, "choose one",
                [&] { magma_queue_set_math_mode(own, MagmaMathTF32 | MagmaMathTF32x3); });
  check_refused(MAGMA_ERR_ILLEGAL_VALUE, "queue is null",
                [&] { magma_queue_set_math_mode(nullptr, MagmaMath3M); });
  CHECK(magma_queue_get_math_mode(own) == several);
  CHECK(magma_queue_get_math_mode(queue()) == MagmaMathDefault);
}

TEST_CASE("TF32 keeps to its bound", "[engine][modes]") {
  for (const char precision : {'s', 'c'}) {
    for (const Data data : {Data::random, Data::widely_scaled}) {
      for (const Index k : depths()) {
        const Errors errors =
            errors_of(precision, MagmaMathTF32, data, order_for(MagmaMathTF32), k);
        INFO(precision << "gemm, k = " << k << ", data " << static_cast<int>(data));
        CHECK(errors.largest <= 0x1p-10 + 4 * static_cast<double>(k) * single_roundoff);
        if (must_use(MagmaMathTF32)) CHECK(errors.rms > 10 * errors.plain_rms);
      }
    }
  }
}

TEST_CASE("split TF32 is about as accurate as single precision", "[engine][modes]") {
  const Index order = order_for(MagmaMathTF32x3);
  for (const char precision : {'s', 'c'}) {
    for (const Data data : {Data::random, Data::positive, Data::widely_scaled}) {
      for (const Index k : depths()) {
        const Errors errors = errors_of(precision, MagmaMathTF32x3, data, order, k);
        INFO(precision << "gemm, k = " << k << ", data " << static_cast<int>(data));
        CHECK(errors.largest <= static_cast<double>(k + 32) * single_roundoff);
        CHECK(errors.rms <= 2 * errors.plain_rms);
        if (must_use(MagmaMathTF32x3) && data == Data::random)
          CHECK(errors.rms != errors_of(precision, MagmaMathDefault, data, order, k).rms);
      }
    }
  }
}

TEST_CASE("split TF32 keeps infinities, and the largest floats", "[engine][modes]") {
  const Index order = order_for(MagmaMathTF32x3);
  for (const char precision : {'s', 'c'}) {
    check_like_native(
        precision, MagmaMathTF32x3, {order, order, 128}, [](Index i, Index j, Value x) {
          if (j != 5) return x;
          return i == 1 ? HUGE_VAL : i == 40 ? -HUGE_VAL : i == 70 ? NAN : i == 99 ? FLT_MAX : x;
        });
  }
}

TEST_CASE("3M keeps to its bound", "[modes]") {
  const Index order = order_for(MagmaMath3M);
  for (const char precision : {'c', 'z'}) {
    if (precision == 'z' && !session().has_fp64()) continue;
    const double roundoff = epsilon(precision == 'z' ? Type::z : Type::c);
    for (const Data data : {Data::random, Data::widely_scaled}) {
      const Errors errors = errors_of(precision, MagmaMath3M, data, order, order);
      INFO(precision << "gemm, data " << static_cast<int>(data));
      CHECK(errors.largest <= 3 * static_cast<double>(order + 4) * roundoff);
      CHECK(errors.rms != errors_of(precision, MagmaMathDefault, data, order, order).rms);
    }
  }
}

TEST_CASE("3M follows transposes, triangles and beta = 0", "[modes]") {
  const InMode in_mode(MagmaMath3M);
  const Index order = session().is_cpu() ? 130 : 1030;
  Parameters p;
  p.set_size({order + 1, order + 2, order});
  p.offset = p.padding = 3;
  for (const magma_trans_t op : {MagmaNoTrans, MagmaConjTrans}) {
    p.transA = op;
    p.transB = op == MagmaNoTrans ? MagmaTrans : MagmaNoTrans;
    p.uplo = op == MagmaNoTrans ? MagmaLower : MagmaUpper;
    p.scalars = op == MagmaNoTrans ? Scalars::general : Scalars::beta_is_0;
    for (const char* driver : {"testing_cgemm", "testing_zgemm", "testing_cherk", "testing_zher2k"})
      check_tester(find_tester(driver), p);
  }
}

TEST_CASE("the TF32 modes follow transposes, edges and odd offsets", "[engine][modes]") {
  const Index order = order_for(MagmaMathTF32);
  Parameters p;
  p.set_size({order - 1, order - 3, 139});
  p.offset = p.padding = 1;
  p.transA = MagmaConjTrans;
  for (const magma_trans_t op : {MagmaTrans, MagmaNoTrans}) {
    p.transB = op;
    {
      const InMode split(MagmaMathTF32x3);
      check_tester(find_tester("testing_cgemm"), p);
      if (session().is_cpu()) return;  // each form takes an emulation seconds to compile
      check_tester(find_tester("testing_sgemm"), p);
    }
    const InMode rounded(MagmaMathTF32);
    Parameters coarse = p;
    coarse.tolerance = 0x1p-10 / single_roundoff;
    check_tester(find_tester("testing_sgemm"), coarse);
    check_tester(find_tester("testing_cgemm"), coarse);
  }
}

void check_narrow_products(magma_trans_t transA, magma_trans_t transB, bool is_aligned) {
  const Setting at_any_size("TEPHRA_NARROW", "always");
  const Index order = session().is_cpu() ? 300 : 3000;
  const bool is_plain = transA == MagmaNoTrans;
  Parameters p;
  p.set_size({order + 3, order / 2 - 1, order / 2 + 1});
  p.transA = transA;
  p.transB = transB;
  p.offset = p.alignment = is_aligned ? 16 : 1;
  p.scalars = is_plain ? Scalars::general : Scalars::beta_is_0;
  p.uplo = is_plain ? MagmaLower : MagmaUpper;
  for (const char* driver : {"testing_hgemm", "testing_sbgemm", "testing_i8gemm"})
    check_tester(find_tester(driver), p);
  const InMode rounded(MagmaMathTF32);
  p.tolerance = 0x1p-10 / single_roundoff;
  check_tester(find_tester("testing_sgemm"), p);
  p.n = p.m;
  check_tester(find_tester("testing_ssyrk"), p);
}

TEST_CASE("narrow products are right through images of their operands", "[engine][modes]") {
  check_narrow_products(MagmaNoTrans, MagmaNoTrans, false);
  check_narrow_products(MagmaTrans, MagmaTrans, false);
}

TEST_CASE("narrow products read aligned operands where they lie", "[engine][modes]") {
  check_narrow_products(MagmaNoTrans, MagmaNoTrans, true);
  check_narrow_products(MagmaTrans, MagmaTrans, true);
  if (session().is_cpu()) return;  // each form takes an emulation seconds to compile
  check_narrow_products(MagmaNoTrans, MagmaTrans, true);
  check_narrow_products(MagmaTrans, MagmaNoTrans, true);
}

TEST_CASE("large TF32 products round their operands, and keep NaNs", "[engine][modes]") {
  const Setting at_any_size("TEPHRA_NARROW", "always");
  const Index order = session().is_cpu() ? 300 : 3000;
  CHECK(errors_of('s', MagmaMathTF32, Data::positive, order, 128).largest <= 0x1p-12);

  const InMode rounded(MagmaMathTF32);
  constexpr Index k = 128;
  // Cutting off or rounding the lowest bits would leave an infinity, or a zero.
  for (const std::uint32_t nan : {0x7f800001U, 0x7fffffffU}) {
    std::vector<float> A(k * k, 1);
    A[5] = std::bit_cast<float>(nan);
    const Buffer dA(queue(), A), dC(queue(), A);
    magma_sgemm(MagmaTrans, MagmaNoTrans, k, k, k, 1, dA, 0, k, dA, 0, k, 0, dC, 0, k, queue());
    CHECK(std::ranges::count_if(dC.values<float>(), [](float x) { return std::isnan(x); }) ==
          2 * k - 1);
  }
}

TEST_CASE("sums of bytes are exact beyond a float's digits", "[level3]") {
  constexpr Index k = 2101;
  Case c({}, find_tester("testing_i8gemm").routine, queue());
  const auto filled = [&](Index rows, Index cols, double value) -> Operand& {
    return c.matrix(Type::int8, Use::read, rows, cols).transform([=](Index, Index, Value) {
      return value;
    });
  };
  Operand& C = c.matrix(Type::int32, Use::written, 2, 2);
  c.on_device({MagmaNoTrans, MagmaNoTrans, 2, 2, k, Argument::integer(1), filled(2, k, -127),
               filled(k, 2, 127), Argument::integer(0), C});
  CHECK(C.result(1, 1).real() == k * -127 * 127);
}

TEST_CASE("refinement from TF32 reaches double precision", "[modes]") {
  if (!session().has_fp64()) return;
  const InMode in_mode(MagmaMathTF32 | MagmaMath3M);
  Parameters p;
  p.set_size(session().is_cpu() ? 100 : 600);
  p.matrix_kind = MatrixKind::geometric;
  // The second is too much for TF32, but not for single precision.
  for (const double condition : {1e2, 1e5}) {
    p.condition = condition;
    for (const char* driver : {"testing_dsgesv_gpu", "testing_dsposv_gpu", "testing_zcgesv_gpu"})
      check_tester(find_tester(driver), p);

    Case c(p, find_tester("testing_dsposv_gpu").routine, queue());
    Operand& iter = c.host_array(Type::integer, Use::written, 1);
    c.on_device({c.uplo, c.n, c.nrhs, c.positive_definite(Use::read, c.n),
                 c.matrix(Use::read, c.n, c.nrhs), c.matrix(Use::written, c.n, c.nrhs),
                 c.array(Type::d, Use::scratch, c.n * c.nrhs),
                 c.array(Type::s, Use::scratch, c.n * (c.n + c.nrhs)), iter, Argument::info()});
    CHECK(iter.result(0).real() >= 0);
  }
}

// The first block of A is the identity, and nothing is interchanged. So the next row of U shows the
// errors of one update.
TEST_CASE("on Hopper, LU for refinement from TF32 keeps 16 bits", "[engine][modes]") {
  const bool is_like_hopper = is_hopper() || session().is_cpu();
  if (!session().has_fp64() || !must_use(MagmaMathTF32) || !is_like_hopper ||
      std::getenv("TEPHRA_PROFILE") != nullptr)
    return;
  const Setting at_any_size("TEPHRA_NARROW", "always");
  const InMode in_mode(MagmaMathTF32);
  constexpr Index block = 256, n = 300;
  Case c({}, find_tester("testing_dsgesv_gpu").routine, queue());
  Operand& A = c.matrix(Use::updated, n, n).transform([](Index i, Index j, Value x) -> Value {
    if (i == j) return i < block ? 1 : 1000;
    return (i < block) == (j < block) ? 0 : x / 2.0;
  });
  Operand &LU = c.array(Type::s, Use::scratch, n * (n + 1)),
          &iter = c.host_array(Type::integer, Use::written, 1);
  const Buffer pivots(queue(), std::vector<magma_int_t>(n));
  c.on_device({MagmaNoTrans, n, 1, A, c.host_array(Type::integer, Use::written, n),
               Argument::host_pointer(static_cast<cl_mem>(pivots)), c.matrix(Use::read, n, 1),
               c.matrix(Use::written, n, 1), c.array(Type::d, Use::scratch, n), LU, iter,
               Argument::info()});
  CHECK(iter.result(0).real() >= 0);

  double errors = 0, squares = 0;
  for (Index j = block + 1; j < n; ++j) {
    Value exact = 0;
    for (Index l = 0; l < block; ++l) exact -= A.initial(block, l) * A.initial(l, j);
    errors += std::norm(LU.result(block + j * n) - exact);
    squares += std::norm(exact);
  }
  CHECK(std::sqrt(errors / squares) < 0x1p-16);
  CHECK(std::sqrt(errors / squares) > 0x1p-20);
}

}  // namespace
}  // namespace testing
