#include "testing/bench/residual.hpp"

#include <cmath>

namespace testing::bench {
namespace {

/// Pinned, so that a GPU fills it at the speed of the bus.
template <class T>
std::shared_ptr<T> allocate_window(Index elements) {
  void* memory = nullptr;
  require_success(magma_malloc_pinned(&memory, static_cast<size_t>(elements) * sizeof(T)),
                  "magma_malloc_pinned");
  return {static_cast<T*>(memory), magma_free_pinned};
}

/// An operand's columns, for a reader that goes through them in either direction. The host holds
/// only a window of them, which stays in its cache.
template <class T>
class Columns {
 public:
  Columns(Library& library, const Problem& problem, const Data& data, const Block& block)
      : library_(library),
        data_(data),
        block_(block),
        offset_(problem.offset),
        elements_(problem.elements(data)),
        first_(elements_),
        last_(elements_),
        size_(std::max(data.length, Index{1} << 20)),
        window_(allocate_window<T>(size_)) {}

  const T* column(Index member, Index j) {
    const Index begin = offset_ + member * data_.member_elements() + j * data_.step;
    const Index end = begin + data_.length;
    if (begin < first_ || end > last_) {
      first_ = begin < first_ ? std::max<Index>(0, end - size_) : begin;
      last_ = std::min(elements_, first_ + size_);
      library_.read(block_, static_cast<size_t>(first_) * sizeof(T), window_.get(),
                    static_cast<size_t>(last_ - first_) * sizeof(T));
    }
    return window_.get() + (begin - first_);
  }
  Index rows() const { return data_.length; }
  Index cols() const { return data_.runs; }
  /// Where column j begins and ends in a triangle, or in the whole.
  std::pair<Index, Index> rows_in(magma_uplo_t part, Index j) const {
    return {part == MagmaLower ? j : 0, part == MagmaUpper ? j + 1 : rows()};
  }

 private:
  Library& library_;
  const Data& data_;
  const Block& block_;
  Index offset_, elements_, first_, last_, size_;
  std::shared_ptr<T> window_;
};

/// Sums are formed in double precision.
template <class T>
using Wide = std::conditional_t<std::is_floating_point_v<T>, double, Value>;

template <class T>
Wide<T> widen(Value value) {
  if constexpr (std::is_floating_point_v<T>) {
    return value.real();
  } else {
    return value;
  }
}

template <class T>
void add_multiple(Wide<T>* y, Wide<T> factor, const T* column, Index begin, Index end) {
  for (Index i = begin; i < end; ++i) y[i] += factor * Wide<T>(column[i]);
}

template <class T>
Wide<T> dot(const T* column, const Wide<T>* y, Index begin, Index end) {
  Wide<T> sum = 0;
  for (Index i = begin; i < end; ++i) sum += widen<T>(std::conj(Value(column[i]))) * y[i];
  return sum;
}

/// y -= tau v v^H y, where v has a one in row j, and is `column` from `begin` to `end`.
template <class T>
void reflect(Wide<T>* y, Wide<T> tau, const T* column, Index j, Index begin, Index end) {
  const Wide<T> factor = -tau * (y[j] + dot(column, y, begin, end));
  y[j] += factor;
  add_multiple(y, factor, column, begin, end);
}

/// No element of x is small enough to hide a column.
template <class T>
Wide<T> probe_element(Index j) {
  const Wide<T> random = widen<T>(random_value(static_cast<std::uint64_t>(j)));
  return random + random / std::abs(random);
}

/// The larger, or NaN if either is.
double worse(double a, double b) { return std::isnan(a) || a > b ? a : b; }

/// Returns false for a pivot out of range.
template <class Element>
bool interchange(Element* y, const Value* pivots, Index steps, Index m) {
  for (Index j = 0; j < steps; ++j) {
    const auto other = static_cast<Index>(pivots[j].real()) - 1;
    if (other < j || other >= m) return false;
    std::swap(y[j], y[other]);
  }
  return true;
}

template <class Element>
double relative_distance(const std::vector<Element>& got, const std::vector<Element>& wanted) {
  double distance = 0, size = 0;
  for (size_t i = 0; i < got.size(); ++i) {
    const double error = std::abs(got[i] - wanted[i]);
    if (std::isnan(error)) return error;
    distance = std::max(distance, error);
    size = std::max(size, std::abs(wanted[i]));
  }
  return distance == 0 ? 0 : distance / size;
}

/// The checks of one call's results, member by member.
template <class T>
class Checker {
 public:
  Checker(Library& library, const Problem& problem, const Call& call,
          const std::vector<Input>& inputs, const std::vector<Output>& outputs)
      : problem_(problem),
        gives_v_(call.gives_v),
        A_(library, problem, outputs.front().data, outputs.front().pristine) {
    inputs_.reserve(inputs.size());
    for (const Input& input : inputs)
      inputs_.emplace_back(library, problem, input.data, input.block);
    results_.reserve(outputs.size());
    for (const Output& output : outputs)
      results_.emplace_back(library, problem, output.data, output.block);
    for (const Fetch& fetch : call.by_products) {
      const std::vector<Value> values = fetch();
      by_products_.insert(by_products_.end(), values.begin(), values.end());
    }
    for (const Item& item : problem.items) is_lower_ = is_lower_ || is_lower(item);
  }

  double largest_residual() {
    double largest = 0;
    for (member_ = problem_.members - 1; member_ >= 0; --member_) {
      // A batch has one by-product.
      values_ = by_products_.data() + member_ * (std::ssize(by_products_) / problem_.members);
      largest = worse(largest, residual());
    }
    return largest;
  }

 private:
  using Vector = std::vector<Wide<T>>;

  static bool is_lower(const Item& item) {
    return item.kind == Item::Kind::option && item.number == MagmaLower;
  }

  double residual() {
    switch (problem_.check) {
      case Check::gemm_residual:
        return of_gemm();
      case Check::cholesky_residual:
        return of_cholesky();
      case Check::hetrd_residual:
        return of_hetrd();
      case Check::heevd_residual:
        return of_heevd();
      case Check::svd_residual:
        return of_svd();
      case Check::geev_residual:
        return of_geev();
      default:
        return of_lu_or_qr();
    }
  }

  /// C x = alpha op(A) op(B) x + beta C x. The first C is the result.
  double of_gemm() {
    const std::vector<Item>& items = problem_.items;
    const Wide<T> alpha = widen<T>(items[5].scalar), beta = widen<T>(items[8].scalar);
    const Vector x = probe(A_.cols());
    const Vector product =
        op_times(items[0].number, inputs_[0], op_times(items[1].number, inputs_[1], x));
    Vector wanted = times(A_, x);
    for (size_t i = 0; i < wanted.size(); ++i) wanted[i] = alpha * product[i] + beta * wanted[i];
    return relative_distance(times(results_[0], x), wanted);
  }

  /// L L^H x = A x, or U^H U x = A x.
  double of_cholesky() {
    Columns<T>& F = results_[0];
    const Vector x = probe(A_.cols());
    const Vector got = is_lower_ ? times(F, adjoint_times(F, x, MagmaLower), MagmaLower)
                                 : adjoint_times(F, times(F, x, MagmaUpper), MagmaUpper);
    return relative_distance(got, hermitian_times(x));
  }

  /// L and Q are products of one transformation for each column, of which the last is applied
  /// first. Column j's touches only rows j and below, where U x or R x is complete by then.
  double of_lu_or_qr() {
    const Index m = A_.rows(), n = A_.cols(), steps = std::min(m, n);
    const bool is_lu = problem_.check == Check::lu_residual;
    const Vector x = probe(n);
    Vector wanted = times(A_, x), got = zeros(m);
    for (Index j = n - 1; j >= 0; --j) {
      const T* const column = results_[0].column(member_, j);
      add_multiple(got.data(), x[static_cast<size_t>(j)], column, 0, std::min(j + 1, m));
      if (j >= steps) continue;
      if (is_lu) {
        add_multiple(got.data(), got[static_cast<size_t>(j)], column, j + 1, m);
      } else {
        reflect(got.data(), widen<T>(values_[j]), column, j, j + 1, m);
      }
    }
    if (is_lu && !interchange(wanted.data(), values_, steps, m)) return std::nan("");
    return relative_distance(got, wanted);
  }

  /// Q T x = A Q x.
  double of_hetrd() {
    const Index n = A_.cols();
    const Value *const e = values_ + n, *const tau = e + std::max<Index>(0, n - 1);
    Vector x = probe(n), y = scaled(x);
    for (size_t i = 0; i + 1 < x.size(); ++i) {
      y[i] += e[i].real() * x[i + 1];
      y[i + 1] += e[i].real() * x[i];
    }
    for (Index step = 0; step < n - 1; ++step) {
      const Index j = is_lower_ ? n - 2 - step : step;
      const T* const column = results_[0].column(member_, is_lower_ ? j : j + 1);
      for (Wide<T>* const v : {x.data(), y.data()}) {
        if (is_lower_) {
          reflect(v, widen<T>(tau[j]), column, j + 1, j + 2, n);
        } else {
          reflect(v, widen<T>(tau[j]), column, j, 0, j);
        }
      }
    }
    return relative_distance(y, hermitian_times(x));
  }

  double of_heevd() {
    Columns<T>& Z = results_[0];
    const Vector x = probe(Z.cols()), y = times(Z, x);
    return worse(relative_distance(times(Z, scaled(x)), hermitian_times(y)),
                 relative_distance(adjoint_times(Z, y), x));
  }

  /// For the shorter side's x: U S x = A V x, or V S x = A^H U x.
  double of_svd() {
    Columns<T>&U = results_[1], &V = results_[2];
    const auto v_times = [&](const Vector& x) {
      return gives_v_ ? times(V, x) : adjoint_times(V, x);
    };
    const Vector x = probe(U.cols()), left = times(U, x), right = v_times(x);
    const double of_product = A_.rows() >= A_.cols()
                                  ? relative_distance(times(U, scaled(x)), times(A_, right))
                                  : relative_distance(v_times(scaled(x)), adjoint_times(A_, left));
    const double of_v = relative_distance(gives_v_ ? adjoint_times(V, right) : times(V, right), x);
    return worse(of_product, worse(relative_distance(adjoint_times(U, left), x), of_v));
  }

  double of_geev() {
    Columns<T>& V = results_[1];
    const Vector x = probe(V.cols()), y = times(V, x);
    if (!y.empty() && y == zeros(V.rows())) return std::nan("");
    Vector z = scaled(x);
    if constexpr (std::is_floating_point_v<T>) {
      // A conjugate pair is a block of order 2.
      const Value* const wi = values_ + x.size();
      for (size_t j = 0; j + 1 < x.size(); ++j) {
        if (!(wi[j].real() > 0)) continue;
        z[j] += wi[j].real() * x[j + 1];
        z[j + 1] += wi[j + 1].real() * x[j];
      }
    }
    return relative_distance(times(V, z), times(A_, y));
  }

  static Vector zeros(Index size) { return Vector(static_cast<size_t>(size)); }
  static Vector probe(Index size) {
    Vector x;
    for (Index j = 0; j < size; ++j) x.push_back(probe_element<T>(j));
    return x;
  }

  static Vector conjugated(Vector x) {
    for (Wide<T>& element : x) element = widen<T>(std::conj(Value(element)));
    return x;
  }

  /// By the first of the by-products.
  Vector scaled(Vector x) const {
    for (size_t j = 0; j < x.size(); ++j) x[j] *= widen<T>(values_[j]);
    return x;
  }

  Vector times(Columns<T>& M, const Vector& x, magma_uplo_t part = MagmaFull) const {
    Vector y = zeros(M.rows());
    for (Index j = M.cols() - 1; j >= 0; --j) {
      const auto [begin, end] = M.rows_in(part, j);
      add_multiple(y.data(), x[static_cast<size_t>(j)], M.column(member_, j), begin, end);
    }
    return y;
  }

  Vector adjoint_times(Columns<T>& M, const Vector& x, magma_uplo_t part = MagmaFull) const {
    Vector y = zeros(M.cols());
    for (Index j = M.cols() - 1; j >= 0; --j) {
      const auto [begin, end] = M.rows_in(part, j);
      y[static_cast<size_t>(j)] = dot(M.column(member_, j), x.data(), begin, end);
    }
    return y;
  }

  Vector op_times(Index op, Columns<T>& M, const Vector& x) const {
    if (op == MagmaNoTrans) return times(M, x);
    return op == MagmaTrans ? conjugated(adjoint_times(M, conjugated(x))) : adjoint_times(M, x);
  }

  Vector hermitian_times(const Vector& x) {
    const Index n = A_.cols();
    Vector y = zeros(n);
    for (Index j = n - 1; j >= 0; --j) {
      const T* const column = A_.column(member_, j);
      const Index begin = is_lower_ ? j + 1 : 0, end = is_lower_ ? n : j;
      const auto at = static_cast<size_t>(j);
      add_multiple(y.data(), x[at], column, begin, end);
      y[at] += Wide<T>(column[j]) * x[at] + dot(column, x.data(), begin, end);
    }
    return y;
  }

  const Problem& problem_;
  bool gives_v_, is_lower_ = false;
  Columns<T> A_;
  std::vector<Columns<T>> inputs_, results_;
  std::vector<Value> by_products_;  ///< one after another
  Index member_ = 0;
  const Value* values_ = nullptr;  ///< the member's by-products
};

}  // namespace

double residual_of(Library& library, const Problem& problem, const Call& call,
                   const std::vector<Input>& inputs, const std::vector<Output>& outputs) {
  const auto in = [&]<class T>(T /*element*/) {
    return Checker<T>(library, problem, call, inputs, outputs).largest_residual();
  };
  if (is_complex(problem.type))
    return is_double(problem.type) ? in(Value{}) : in(std::complex<float>{});
  return is_double(problem.type) ? in(0.0) : in(0.0F);
}

}  // namespace testing::bench
