// Eigenvalues and singular values. Vectors are judged by LAPACK's residuals, and values by
// LAPACK's.
#include "testing/testers/spectra.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

namespace testing {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

double real(Index count) { return static_cast<double>(count); }

magma_vec_t job_at(const Case& c, size_t place) { return magma_vec_const(c.job.at(place)); }

Arguments operator+(Arguments first, const Arguments& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Arguments only_if(bool condition, const Arguments& arguments) {
  return condition ? arguments : Arguments{};
}

Argument unused_array() { return Argument::host_pointer(nullptr); }

/// More than LAPACK's drivers want of any one work array. Only what they touch is ever mapped.
class LapackWork {
 public:
  LapackWork(Index m, Index n)
      : length_(std::min<Index>(5 * std::min(m, n) * (m + n) + 200 * (m + n + 30), 1 << 29)) {}

  Argument array() {
    arrays_.push_back(std::make_unique_for_overwrite<double[]>(static_cast<size_t>(2 * length_)));
    return Argument::host_pointer(arrays_.back().get());
  }
  Arguments with_length() { return {array(), length_}; }
  Arguments for_heevd(Type type) {
    return with_length() + only_if(is_complex(type), with_length()) + with_length();
  }

 private:
  Index length_;
  std::vector<std::unique_ptr<double[]>> arrays_;
};

/// One element is enough.
Arguments short_work(Case& c, Type element) {
  Operand& work = c.host_work(element, 1);
  return {work, Argument::length(work)};
}

Arguments heevd_work(Case& c) {
  return short_work(c, c.type) + only_if(is_complex(c.type), short_work(c, real_type(c.type))) +
         short_work(c, Type::integer);
}

bool is_finite(const Operand& A, size_t member) {
  return std::isfinite(one_norm(initial(A, member)));
}

/// LAPACK might not return otherwise.
bool suits_lapack(const Case& c, const Operand& A) {
  for (size_t member = 0; c.check && member < A.members.size(); ++member) {
    if (!is_finite(A, member)) return false;
  }
  return c.check;
}

/// The values of a call: on the host, or for a batch on the device.
Operand& values_of(Case& c, Type element, Index count) {
  return c.arrays(element, Use::written, count).in_host_memory(c.form == Form::plain);
}

/// Calls the routine, and runs `check(member)` for each member of A that is finite.
template <class Check>
void call_and_check(Case& c, const Arguments& arguments, const Operand& A, const Operand& values,
                    Check check) {
  const bool is_batch = c.form != Form::plain;
  Operand& infos = c.array(Type::integer, Use::written, std::ssize(A.members));
  const Value returned =
      c.on_device(arguments + (is_batch ? Arguments{infos, Argument::batch_count()}
                                        : Arguments{Argument::info()}));
  if (!c.check) return;
  c.check_guards();
  for (size_t member = 0; member < A.members.size(); ++member) {
    const double info = (is_batch ? infos.result(static_cast<Index>(member)) : returned).real();
    if (is_finite(A, member)) {
      c.require(info == 0, "info is not 0");
      check(member);
    } else {
      c.require(info > 0 && std::isnan(values.result(0, 0, member).real()), "a NaN or Inf is lost");
    }
  }
}

enum class Sorted { ascending = 1, descending = -1 };

/// `got` should be LAPACK's values from `first` on. Without those, only its order is checked.
void check_values(Case& c, const Dense& got, Sorted order, const Dense* all, Index first = 0) {
  for (Index i = 1; i < got.rows; ++i) {
    c.require(static_cast<int>(order) * (got(i) - got(i - 1)).real() >= 0,
              "the values are out of order");
  }
  if (all == nullptr || got.rows == 0) return;
  const double largest = std::max(std::abs((*all)(0)), std::abs((*all)(all->rows - 1)));
  for (Index i = 0; i < got.rows; ++i)
    c.compare(got(i), (*all)(first + i), std::sqrt(real(all->rows)) * largest);
}

/// The operand that a driver gets: for vectors, a whole matrix with NaN outside the triangle.
Operand& with_room_for_vectors(Case& c, Operand& triangle, magma_vec_t jobz) {
  if (jobz == MagmaNoVec) return triangle.in_host_memory(c.takes_host_arrays());
  size_t members = 0;
  const auto copy = [&](Index i, Index j, Value) {
    if (i == 0 && j == 0) ++members;
    const bool is_stored = c.uplo == MagmaLower ? i >= j : i <= j;
    return is_stored ? triangle.initial(i, j, members - 1) : Value(NAN, NAN);
  };
  return c.matrix(Use::updated, c.n, c.n).transform(copy).in_host_memory(c.takes_host_arrays());
}

/// heevdx's bounds, and the eigenvalues begin <= i < end that they select.
struct Selection {
  Index begin, end;
  double vl = 0, vu = infinity;
};

/// About the middle half. An interval ends in gaps that rounding cannot close.
Selection selection_for(magma_range_t range, const Case& c, const Dense* w) {
  if (range == MagmaRangeAll) return {0, c.n};
  Selection part{c.n / 4, c.n - c.n / 4};
  if (range == MagmaRangeI || w == nullptr) return part;
  const auto value = [&](Index i) { return (*w)(i).real(); };
  const auto is_gap = [&](Index i) {
    return i == 0 || i == c.n || value(i) - value(i - 1) > 100 * epsilon(c.type) * one_norm(*w);
  };
  while (!is_gap(part.begin)) --part.begin;
  while (!is_gap(part.end)) ++part.end;
  part.vl = part.begin == 0 ? -infinity : (value(part.begin - 1) + value(part.begin)) / 2;
  part.vu = part.end == c.n ? infinity : (value(part.end - 1) + value(part.end)) / 2;
  return part;
}

void test_heevd(Case& c) { run_heevd(c, c.indefinite(Use::updated, c.n)); }
void test_svd(Case& c) { run_svd(c, c.general(Use::updated, c.m, c.n)); }
void test_geev(Case& c) { run_geev(c, c.general(Use::updated, c.n, c.n)); }

Index itype_of(const Case& c) { return c.job.front() - '0'; }

void test_hegst(Case& c) {
  Operand& A = c.indefinite(Use::updated, c.n).in_host_memory(c.takes_host_arrays());
  Operand& factor = c.triangular(Use::read, c.n).in_host_memory(c.takes_host_arrays());
  factor.transform([](Index i, Index j, Value x) { return i == j ? std::abs(x) : x; });
  c.count_flops(std::pow(real(c.n), 3));
  c.on_both({itype_of(c), c.uplo, c.n, A, factor, Argument::info()});
  // largest_expected() squares the elements, which may be near an end of the range.
  if (c.check) c.compare(one_norm(mirror(expected(A), c.uplo)));
}

void test_hegvd(Case& c) {
  const Index itype = itype_of(c);
  const magma_vec_t jobz = job_at(c, 1);
  Operand& triangle_of_a = c.indefinite(Use::updated, c.n);
  Operand& dA = with_room_for_vectors(c, triangle_of_a, jobz);
  c.matrix_kind = MatrixKind::random;  // the error grows with B's condition number
  Operand& dB = c.positive_definite(Use::updated, c.n).in_host_memory();
  Operand& w = values_of(c, real_type(c.type), c.n);
  const Arguments problem{itype, jobz, c.uplo, c.n, dA, dB, w};
  c.count_flops((jobz == MagmaVec ? 7 : 8.0 / 3) * std::pow(real(c.n), 3));
  LapackWork work(c.n, c.n);
  c.on_host(c.routine.host, problem + work.for_heevd(c.type) + Arguments{Argument::info()});

  call_and_check(c, problem + heevd_work(c), triangle_of_a, w, [&](size_t) {
    const Dense reference = expected(w), A = mirror(initial(triangle_of_a), c.uplo);
    const Dense B = mirror(initial(dB), c.uplo);
    check_values(c, result(w), Sorted::ascending, &reference);
    const Dense L = c.uplo == MagmaLower ? result(dB) : adjoint(result(dB));
    c.check_residual(L * adjoint(L) - B, real(c.n) * one_norm(B));
    if (jobz == MagmaNoVec) return;
    const Dense X = result(dA), scaled = X * diagonal_matrix(result(w));
    const double scale = real(c.n) * one_norm(A) * one_norm(X);
    if (itype == 1) c.check_residual(A * X - B * scaled, scale);
    if (itype > 1) c.check_residual((itype == 2 ? A * B : B * A) * X - scaled, scale * one_norm(B));
    // For itype 3, X^H inverse(B) X = I is the same as X X^H = B.
    if (itype == 3) c.check_residual(X * adjoint(X) - B, real(c.n) * one_norm(B));
    if (itype < 3) c.check_orthonormal_columns(adjoint(L) * X);
  });
}

/// A real geev's vectors as complex columns.
Dense paired(Dense V, const Dense& lambda, Type type) {
  for (Index j = 0; j < V.cols && !is_complex(type); ++j) {
    for (Index i = 0; i < V.rows && lambda(j).imag() > 0; ++i) {
      V(i, j).imag(V(i, j + 1).real());
      V(i, j + 1) = std::conj(V(i, j));
    }
  }
  return V;
}

/// A V = V diag(lambda), and each column has the norm 1 and a real largest element.
void check_eigenvectors(Case& c, const Dense& A, const Dense& V, const Dense& lambda) {
  c.check_residual(A * V - V * lambda, real(c.n) * one_norm(A));
  for (Index j = 0; j < V.cols; ++j) {
    double squares = 0, largest = 0, largest_real = 0;
    for (Index i = 0; i < V.rows; ++i) {
      squares += std::norm(V(i, j));
      largest = std::max(largest, std::abs(V(i, j)));
      if (V(i, j).imag() == 0) largest_real = std::max(largest_real, std::abs(V(i, j)));
    }
    c.compare(std::sqrt(squares), 1, 1);
    c.compare(largest_real, largest, largest);
  }
}

/// The traces of A and A^2, which unlike single eigenvalues are never ill conditioned.
void check_traces(Case& c, const Dense& A, const Dense& lambda) {
  const double norm = std::max(one_norm(A), one_norm(adjoint(A)));
  if (norm == 0) return c.compare(one_norm(lambda), 0, 0);
  Value first, second;
  for (Index j = 0; j < c.n; ++j) {
    first += (A(j, j) - lambda(j)) / norm;
    second -= (lambda(j) / norm) * (lambda(j) / norm);
    for (Index i = 0; i < c.n; ++i) second += (A(i, j) / norm) * (A(j, i) / norm);
  }
  c.compare(first, 0, real(c.n));
  c.compare(second, 0, real(c.n));
}

/// One of the factors of an SVD, as the routine leaves it.
struct Factor {
  magma_vec_t job;
  Operand& array;

  bool is_wanted() const { return job != MagmaNoVec; }
  Dense found(const Operand& A, Index rows, Index cols, size_t member) const {
    return job == MagmaOverwriteVec ? result(A, member).block(0, 0, rows, cols)
                                    : result(array, member);
  }
};

/// With one factor alone, its vectors must diagonalize A A^H.
void check_one_factor(Case& c, const Dense& A, const Dense& U, const Dense& s) {
  c.check_orthonormal_columns(U);
  const double norm = one_norm(A);
  if (norm == 0) return;
  const auto scaled = [&](const Dense& X) {
    return Dense(X.rows, X.cols, [&](Index i, Index j) { return X(i, j) / norm; });
  };
  const Dense B = adjoint(U.block(0, 0, U.rows, s.rows)) * scaled(A);
  const Dense S = diagonal_matrix(scaled(s));
  c.check_residual(B * adjoint(B) - S * S, real(std::max(c.m, c.n)) * S(0, 0).real());
}

}  // namespace

void run_heevd(Case& c, Operand& triangle) {
  const magma_vec_t jobz = job_at(c, 0);
  Operand& dA = with_room_for_vectors(c, triangle, jobz);
  Operand& w = values_of(c, real_type(c.type), c.n);
  c.count_flops((jobz == MagmaVec ? 14.0 / 3 : 4.0 / 3) * std::pow(real(c.n), 3));
  const bool has_reference = suits_lapack(c, triangle), selects = c.is("evdx");
  if (has_reference) {
    LapackWork work(c.n, c.n);
    c.on_host(
        c.routine.host.substr(0, 6),
        Arguments{jobz, c.uplo, c.n, dA, w} + work.for_heevd(c.type) + Arguments{Argument::info()});
  }

  const magma_range_t range = selects ? magma_range_const(c.job.at(1)) : MagmaRangeAll;
  const Dense first_reference = expected(w);
  const Selection part = selection_for(range, c, has_reference ? &first_reference : nullptr);
  Operand& mout = c.host_array(Type::integer, Use::written, 1);
  const auto index = [&](Index i) { return range == MagmaRangeI ? i : Argument::integer(-1); };
  const Arguments arguments =
      Arguments{jobz} + only_if(selects, {range}) + Arguments{c.uplo, c.n, dA} +
      only_if(selects,
              {Value(part.vl), Value(part.vu), index(part.begin + 1), index(part.end), mout}) +
      Arguments{w} + only_if(c.is("_gpu"), {unused_array(), Argument::integer(0)}) +
      only_if(c.form == Form::plain, heevd_work(c));

  call_and_check(c, arguments, triangle, w, [&](size_t member) {
    const Index count = part.end - part.begin;
    c.require(!selects || mout.result(0) == real(count), "mout is wrong");
    const Dense lambda = result(w, member).block(0, 0, count, 1), reference = expected(w, member);
    check_values(c, lambda, Sorted::ascending, has_reference ? &reference : nullptr, part.begin);
    if (jobz == MagmaNoVec) return;
    const Dense A = mirror(initial(triangle, member), c.uplo);
    const Dense Z = result(dA, member).block(0, 0, c.n, count);
    c.check_residual(A * Z - Z * diagonal_matrix(lambda), real(c.n) * one_norm(A));
    c.check_orthonormal_columns(Z);
  });
}

void run_svd(Case& c, Operand& dA) {
  const bool is_gesdd = c.is("gesdd"), on_host = c.takes_host_arrays();
  const Index m = c.m, n = c.n, k = std::min(m, n);
  magma_vec_t jobu = job_at(c, 0), jobvt = job_at(c, is_gesdd ? 0 : 1);
  const Arguments jobs = Arguments{jobu} + only_if(!is_gesdd, {jobvt});
  if (is_gesdd && jobu == MagmaOverwriteVec) (m >= n ? jobvt : jobu) = MagmaSomeVec;
  const auto count = [&](magma_vec_t job, Index all) {
    return job == MagmaAllVec ? all : job == MagmaSomeVec ? k : 0;
  };
  const auto output = [&](Index rows, Index cols) -> Operand& {
    return c.matrix(Use::written, rows, cols).in_host_memory(on_host);
  };
  const bool stores_u = jobu == MagmaAllVec || jobu == MagmaSomeVec;
  const Factor left{jobu, output(stores_u ? m : 0, count(jobu, m))};
  const Factor right{jobvt, output(count(jobvt, n), n)};
  Operand& s = values_of(c, real_type(c.type), k);
  const Arguments problem =
      jobs + Arguments{m, n, dA.in_host_memory(on_host), s, left.array, right.array};
  const double sides = 1 + left.is_wanted() + right.is_wanted();
  c.count_flops(sides * real(k * k) * (4 * real(std::max(m, n)) - 4 * real(k) / 3));

  const bool has_reference = suits_lapack(c, dA);
  if (has_reference) {
    LapackWork work(m, n);
    c.on_host(c.routine.host, problem + work.with_length() +
                                  only_if(is_complex(c.type), {work.array()}) +
                                  only_if(is_gesdd, {work.array()}) + Arguments{Argument::info()});
  }
  const Arguments work = short_work(c, c.type) + only_if(is_complex(c.type), {unused_array()}) +
                         only_if(is_gesdd, {unused_array()});

  call_and_check(c, problem + only_if(on_host, work), dA, s, [&](size_t member) {
    if (k == 0) return;
    const Dense A = initial(dA, member), sigma = result(s, member), reference = expected(s, member);
    check_values(c, sigma, Sorted::descending, has_reference ? &reference : nullptr);
    c.require(sigma(k - 1).real() >= 0, "a singular value is negative");
    const Dense U = left.found(dA, m, k, member), VT = right.found(dA, k, n, member);
    if (left.is_wanted()) check_one_factor(c, A, U, sigma);
    if (right.is_wanted()) check_one_factor(c, adjoint(A), adjoint(VT), sigma);
    if (!left.is_wanted() || !right.is_wanted()) return;
    c.check_residual(A - U.block(0, 0, m, k) * diagonal_matrix(sigma) * VT.block(0, 0, k, n),
                     real(std::max(m, n)) * one_norm(A));
  });
}

void run_geev(Case& c, Operand& dA) {
  const magma_vec_t jobvl = job_at(c, 0), jobvr = job_at(c, 1);
  const auto vectors = [&](magma_vec_t job) -> Operand& {
    const Index order = job == MagmaVec ? c.n : 0;
    return c.matrix(Use::written, order, order).in_host_memory();
  };
  Operand &VL = vectors(jobvl), &VR = vectors(jobvr);
  Operand &w = values_of(c, c.type, c.n), &wi = values_of(c, c.type, c.n);
  const bool has_wi = !is_complex(c.type);
  const Arguments problem = Arguments{jobvl, jobvr, c.n, dA.in_host_memory(), w} +
                            only_if(has_wi, {wi}) + Arguments{VL, VR};
  c.count_flops((c.job == "NN" ? 10 : 26) * std::pow(real(c.n), 3));
  if (suits_lapack(c, dA)) {
    LapackWork work(c.n, c.n);
    c.on_host(c.routine.host, problem + work.with_length() + only_if(!has_wi, {work.array()}) +
                                  Arguments{Argument::info()});
  }

  const Arguments work = short_work(c, c.type) + only_if(!has_wi, {unused_array()});
  call_and_check(c, problem + work, dA, w, [&](size_t) {
    const Dense A = initial(dA), lambda(c.n, 1, [&](Index i, Index) {
      return has_wi ? Value(w.result(i).real(), wi.result(i).real()) : w.result(i);
    });
    check_traces(c, A, lambda);
    const Dense W = diagonal_matrix(lambda);
    if (jobvr == MagmaVec) check_eigenvectors(c, A, paired(result(VR), lambda, c.type), W);
    if (jobvl == MagmaVec)
      check_eigenvectors(c, adjoint(A), paired(result(VL), lambda, c.type), adjoint(W));
  });
}

namespace {

const std::vector<Size> driver_orders{100, 500, 1000}, batch_orders{8, 16, 32, 64};
const std::vector<Size> orders{1, 2, 5, 33, 70, 110};
const std::vector<Size> shapes{1,        {1, 5},   {5, 1},   2,       {33, 30},
                               {30, 33}, {70, 20}, {20, 70}, {75, 70}};
const std::vector<std::string> gesvd_jobs{"SS", "NN", "OS", "SO", "AN", "NA", "SN", "NS",
                                          "AS", "SA", "ON", "NO", "OA", "AO", "AA"};

const Testers heevd{test_heevd,
                    {"eigen", driver_orders, orders, {"V", "N"}},
                    "n uplo matrix",
                    {SDCZ(magma_ssyevd, magma_dsyevd, magma_cheevd, magma_zheevd),
                     SDCZ(magma_ssyevd_gpu, magma_dsyevd_gpu, magma_cheevd_gpu, magma_zheevd_gpu)}};
const Testers heevdx{
    test_heevd,
    {"eigen", driver_orders, {1, 5, 70}, {"VI", "VV", "VA", "NI", "NV", "NA"}},
    "n uplo matrix",
    {SDCZ(magma_ssyevdx, magma_dsyevdx, magma_cheevdx, magma_zheevdx),
     SDCZ(magma_ssyevdx_gpu, magma_dsyevdx_gpu, magma_cheevdx_gpu, magma_zheevdx_gpu)}};
const Testers hegst{test_hegst,
                    {"eigen", driver_orders, {1, 5, 49, 97, 200}, {"1", "2", "3"}},
                    "n uplo matrix",
                    {SDCZ(magma_ssygst, magma_dsygst, magma_chegst, magma_zhegst),
                     SDCZ(magma_ssygst_gpu, magma_dsygst_gpu, magma_chegst_gpu, magma_zhegst_gpu)}};
const Testers hegvd{test_hegvd,
                    {"eigen", driver_orders, {1, 5, 50}, {"1V", "2V", "3V", "1N", "2N", "3N"}},
                    "n uplo matrix",
                    {SDCZ(magma_ssygvd, magma_dsygvd, magma_chegvd, magma_zhegvd)}};
const Testers geev{test_geev,
                   {"eigen", driver_orders, {1, 2, 5, 33, 70}, {"NV", "VV", "VN", "NN"}},
                   "n matrix",
                   {SDCZ(magma_sgeev, magma_dgeev, magma_cgeev, magma_zgeev)}};
const Testers gesvd{test_svd,
                    {"svd", driver_orders, {1, {9, 7}, {7, 9}, {40, 9}, {9, 40}}, gesvd_jobs},
                    "m n matrix",
                    {SDCZ(magma_sgesvd, magma_dgesvd, magma_cgesvd, magma_zgesvd)}};
const Testers gesdd{test_svd,
                    {"svd", driver_orders, shapes, {"S", "O", "N", "A"}},
                    "m n matrix",
                    {SDCZ(magma_sgesdd, magma_dgesdd, magma_cgesdd, magma_zgesdd),
                     SDCZ(magma_sgesdd_gpu, magma_dgesdd_gpu, magma_cgesdd_gpu, magma_zgesdd_gpu)}};

const Testers heevd_batched{
    test_heevd,
    {"jacobi", batch_orders, {1, 2, 7, 17, 33, 40}, {"V", "N"}},
    "n uplo matrix",
    {SDCZ(magma_ssyevd_batched_strided, magma_dsyevd_batched_strided, magma_cheevd_batched_strided,
          magma_zheevd_batched_strided),
     SDCZ(magma_ssyevd_batched, magma_dsyevd_batched, magma_cheevd_batched, magma_zheevd_batched)}};
const Testers gesvd_batched{
    test_svd,
    {"jacobi", batch_orders, {1, {5, 1}, 2, {7, 18}, {21, 17}}, gesvd_jobs},
    "m n matrix",
    {SDCZ(magma_sgesvd_batched_strided, magma_dgesvd_batched_strided, magma_cgesvd_batched_strided,
          magma_zgesvd_batched_strided),
     SDCZ(magma_sgesvd_batched, magma_dgesvd_batched, magma_cgesvd_batched, magma_zgesvd_batched)}};

}  // namespace
}  // namespace testing
