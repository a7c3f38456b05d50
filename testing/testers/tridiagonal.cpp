// Tridiagonal eigenproblems and bidiagonal SVDs. Values are compared with those of LAPACK's
// iterations in double precision, and vectors are judged by residual and orthogonality.
#include "testing/testers/tridiagonal.hpp"

#include <algorithm>
#include <cmath>

namespace testing {
namespace {

Argument pointer(std::vector<double>& values) { return Argument::host_pointer(values.data()); }

void call_lapack(const char* name, const Arguments& arguments) {
  call_fortran(name, Type::d, arguments, 0, Returns::nothing);
}

/// Random, or what LAPACK's reduction makes of the dense matrix that --matrix names.
TwoDiagonals chosen_diagonals(const Case& c, Shape shape) {
  const auto n = static_cast<size_t>(c.n);
  TwoDiagonals result{std::vector<double>(n), std::vector<double>(n)};
  if (c.matrix_kind == MatrixKind::random) {
    for (size_t i = 0; i < n; ++i) {
      result.d[i] = random_value(i).real();
      result.e[i] = random_value(i).imag();
    }
  } else if (n > 0) {
    const Dense dense =
        test_matrix(c.matrix_kind, shape, real_type(c.type), c.n, c.n, c.condition, 0);
    std::vector<double> A(n * n), tau(n), other_tau(n), work(64 * n);
    std::ranges::transform(dense.values, A.begin(), [](Value x) { return x.real(); });
    if (shape == Shape::general) {
      call_lapack("dgebrd",
                  {c.n, c.n, pointer(A), c.n, pointer(result.d), pointer(result.e), pointer(tau),
                   pointer(other_tau), pointer(work), 64 * c.n, Argument::info()});
    } else {
      call_lapack("dsytrd", {MagmaLower, c.n, pointer(A), c.n, pointer(result.d), pointer(result.e),
                             pointer(tau), pointer(work), 64 * c.n, Argument::info()});
    }
  }
  return result;
}

/// The operands d and e. The checks see them scaled to a size near 1, where nothing overflows.
class Condensed {
 public:
  Condensed(Case& c, const TwoDiagonals& given)
      : d(operand(c, Use::updated, given.d, c.n)),
        e(operand(c, Use::read, given.e, std::max<Index>(0, c.n - 1))),
        c_(c) {
    double largest = 0;
    for (const Dense& part : {initial(d), initial(e)}) {
      for (const Value x : part.values) {
        is_finite = is_finite && std::isfinite(x.real());
        largest = std::max(largest, std::abs(x.real()));
      }
    }
    if (is_finite && largest > 0) exponent_ = std::ilogb(largest);
  }

  double scaled(Value x) const { return std::scalbn(x.real(), -exponent_); }
  double unscaled(double x) const { return std::scalbn(x, exponent_); }

  /// For LAPACK.
  TwoDiagonals copy() const {
    TwoDiagonals result;
    for (const Value x : initial(d).values) result.d.push_back(scaled(x));
    for (const Value x : initial(e).values) result.e.push_back(scaled(x));
    return result;
  }

  /// With e on the `sides` of the diagonal.
  Dense matrix(magma_uplo_t sides) const {
    return {c_.n, c_.n, [&](Index i, Index j) {
              if (i == j) return scaled(d.initial(i));
              const bool is_beside =
                  std::abs(i - j) == 1 && sides != (i > j ? MagmaUpper : MagmaLower);
              return is_beside ? scaled(e.initial(std::min(i, j))) : 0;
            }};
  }

  Dense values() const {
    return {c_.n, 1, [&](Index i, Index) { return scaled(d.result(i)); }};
  }

  /// Whether there are results to check further.
  bool check_info(Value info, const Operand& vectors) const {
    c_.require(info == (is_finite ? 0.0 : 1.0), "info is wrong");
    if (!c_.check) return false;
    c_.check_guards();
    c_.require(is_finite || (d.is_unchanged() && vectors.is_unchanged()),
               "a failure changed an operand");
    return is_finite && c_.n > 0;
  }

  /// `direction` is 1 for ascending values, and -1 for descending ones.
  void check_values(const std::vector<double>& reference, double direction, double scale) const {
    const Dense got = values();
    for (Index i = 0; i < c_.n; ++i) {
      c_.compare(got(i), reference[static_cast<size_t>(i)], scale);
      c_.require(i == 0 || direction * (got(i) - got(i - 1)).real() >= 0,
                 "the values are out of order");
    }
  }

  Operand &d, &e;
  bool is_finite = true;

 private:
  static Operand& operand(Case& c, Use use, const std::vector<double>& values, Index size) {
    return c.host_array(real_type(c.type), use, size).transform([&](Index i, Index, Value) {
      return values.at(static_cast<size_t>(i));
    });
  }

  Case& c_;
  int exponent_ = 0;
};

/// The flops of one set of vectors when nothing deflates.
double product_flops(const Case& c) { return 4 * std::pow(static_cast<double>(c.n), 3) / 3; }

}  // namespace

Dense run_stedx(Case& c, const TwoDiagonals& given) {
  const Index n = c.n;
  const Type real = real_type(c.type);
  const magma_range_t range = magma_range_const(c.job.front());
  const Condensed T(c, given);
  TwoDiagonals reference = T.copy();
  if (T.is_finite && (c.check || range == MagmaRangeV))
    call_lapack("dsterf", {n, pointer(reference.d), pointer(reference.e), Argument::info()});

  // Both kinds of range leave out the first quarter and the last fifth.
  Index first = n / 4, end = n - n / 5;
  double vl = 0, vu = 1;
  if (T.is_finite && n > 0) {
    const auto value = [&](Index i) { return T.unscaled(reference.d[static_cast<size_t>(i)]); };
    vl = rounded(real, value(first)).real();
    vu = rounded(real, value(end - 1)).real();
    if (vl >= vu) vl = -HUGE_VAL;
  }

  Operand& Z = c.matrix(Use::written, n, n).in_host_memory();
  Operand& rwork = c.host_work(real, 1 + 4 * n + (is_complex(c.type) ? 2 : 1) * n * n);
  Operand& iwork = c.host_work(Type::integer, 3 + 5 * n);
  const Buffer dwork(c.queue, static_cast<size_t>(std::max<Index>(1, n * n)) * bytes_of(real));
  c.outcome.work = product_flops(c);
  const Value info =
      c.on_device({range, n, Value(vl), Value(vu), Argument::integer(first + 1),
                   Argument::integer(end), T.d, T.e, Z, rwork, Argument::length(rwork), iwork,
                   Argument::length(iwork), Argument::host_pointer(dwork), Argument::info()});
  if (!T.check_info(info, Z)) return {0, 0};

  const Dense A = T.matrix(MagmaFull), all = result(Z), w = result(T.d);
  const double scale = one_norm(A) * static_cast<double>(n);
  T.check_values(reference.d, 1, scale);
  if (range != MagmaRangeI) {
    const auto count_up_to = [&](double limit) {
      return std::ranges::count_if(w.values, [=](Value x) { return x.real() <= limit; });
    };
    first = range == MagmaRangeV ? count_up_to(vl) : 0;
    end = range == MagmaRangeV ? count_up_to(vu) : n;
  }
  const Dense X = all.block(0, first, n, end - first);
  c.check_residual(A * X - X * diagonal_matrix(T.values().block(first, 0, X.cols, 1)), scale);
  c.check_orthonormal_columns(X);
  const auto untouched =
      std::ranges::count_if(all.values, [](Value x) { return std::isnan(x.real()); });
  c.require(untouched == n * (n - X.cols), "a column outside the range has changed");
  return w;
}

Dense run_bdsdc(Case& c, const TwoDiagonals& given) {
  const Index n = c.n, order = c.job == "I" ? n : 0;
  const Condensed B(c, given);
  Operand& U = c.matrix(Use::written, order, order).in_host_memory();
  Operand& VT = c.matrix(Use::written, order, order).in_host_memory();
  c.outcome.work = order > 0 ? 2 * product_flops(c) : 0;
  const Value info =
      c.on_device({c.uplo, magma_vec_const(c.job.front()), n, B.d, B.e, U, VT, Argument::info()});
  if (!B.check_info(info, U)) return {0, 0};

  TwoDiagonals reference = B.copy();
  reference.e.push_back(0);
  std::vector<double> work(static_cast<size_t>(4 * n));
  call_lapack("dlasq1",
              {n, pointer(reference.d), pointer(reference.e), pointer(work), Argument::info()});
  const Dense A = B.matrix(c.uplo);
  const double scale = one_norm(A) * static_cast<double>(n);
  B.check_values(reference.d, -1, scale);
  c.require(!std::signbit(B.d.result(n - 1).real()), "a singular value is negative");
  if (order > 0) {
    c.check_residual(result(U) * diagonal_matrix(B.values()) * result(VT) - A, scale);
    c.check_orthonormal_columns(result(U));
    c.check_orthonormal_columns(result(VT));
  }
  return result(B.d);
}

namespace {

void test_stedx(Case& c) { run_stedx(c, chosen_diagonals(c, Shape::hermitian)); }
void test_bdsdc(Case& c) { run_bdsdc(c, chosen_diagonals(c, Shape::general)); }

Coverage orders(std::vector<std::string> jobs) {
  return {"tridiagonal",
          {100, 500, 1000, 2000},
          {1, 2, 3, 4, 5, 8, 9, 32, 33, 70, 259},
          std::move(jobs)};
}

const Testers stedx{test_stedx,
                    orders({"A", "I", "V"}),
                    "n matrix",
                    {SDCZ(magma_sstedx, magma_dstedx, magma_cstedx, magma_zstedx)}};
const Testers bdsdc{
    test_bdsdc, orders({"I", "N"}), "n uplo matrix", {SD(magma_sbdsdc, magma_dbdsdc)}};

}  // namespace
}  // namespace testing
