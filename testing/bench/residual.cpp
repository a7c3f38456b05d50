#include "testing/bench/residual.hpp"

#include <cmath>

namespace testing::bench {
namespace {

/// An operand's columns, for a reader that goes from the last to the first. The host holds only a
/// window of them, which stays in its cache.
template <class T>
class Columns {
 public:
  Columns(Library& library, const Problem& problem, const Data& data, const Block& block)
      : library_(library),
        data_(data),
        block_(block),
        offset_(problem.offset),
        first_(problem.elements(data)),
        window_(static_cast<size_t>(std::max(data.length, Index{1} << 20))) {}

  const T* column(Index member, Index j) {
    const Index begin = offset_ + member * data_.member_elements() + j * data_.step;
    if (begin < first_) {
      const Index end = begin + data_.length;
      first_ = std::max<Index>(0, end - std::ssize(window_));
      library_.read(block_, static_cast<size_t>(first_) * sizeof(T), window_.data(),
                    static_cast<size_t>(end - first_) * sizeof(T));
    }
    return window_.data() + (begin - first_);
  }

 private:
  Library& library_;
  const Data& data_;
  const Block& block_;
  Index offset_, first_;
  std::vector<T> window_;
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

/// y -= tau v v^H y, where v has a one in row j and is `column` below that.
template <class T>
void reflect(Wide<T>* y, Wide<T> tau, const T* column, Index j, Index m) {
  Wide<T> sum = y[j];
  for (Index i = j + 1; i < m; ++i) sum += widen<T>(std::conj(Value(column[i]))) * y[i];
  y[j] -= tau * sum;
  add_multiple(y, -tau * sum, column, j + 1, m);
}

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

/// L and Q are products of one transformation for each column, of which the last is applied first.
/// Column j's touches only rows j and below, where U x or R x is complete by then.
template <class T>
double residual_in(Library& library, const Problem& problem, const Data& data, const Block& A,
                   const Block& factors, const std::vector<Value>& by_product) {
  Columns<T> original(library, problem, data, A), factored(library, problem, data, factors);
  const Index m = data.length, n = data.runs, steps = std::min(m, n);
  const bool is_lu = problem.check == Check::lu_residual;
  double largest = 0;
  for (Index member = problem.members - 1; member >= 0; --member) {
    const Value* const own = by_product.data() + member * steps;
    std::vector<Wide<T>> wanted(static_cast<size_t>(m)), got = wanted;
    for (Index j = n - 1; j >= 0; --j) {
      // No element of x is small enough to hide a column.
      const Wide<T> random = widen<T>(random_value(static_cast<std::uint64_t>(j)));
      const Wide<T> x = random + random / std::abs(random);
      add_multiple(wanted.data(), x, original.column(member, j), 0, m);
      const T* const column = factored.column(member, j);
      add_multiple(got.data(), x, column, 0, std::min(j + 1, m));
      if (j >= steps) continue;
      if (is_lu) {
        add_multiple(got.data(), got[static_cast<size_t>(j)], column, j + 1, m);
      } else {
        reflect(got.data(), widen<T>(own[j]), column, j, m);
      }
    }
    if (is_lu && !interchange(wanted.data(), own, steps, m)) return std::nan("");
    const double residual = relative_distance(got, wanted);
    if (std::isnan(residual)) return residual;
    largest = std::max(largest, residual);
  }
  return largest;
}

}  // namespace

double factor_residual(Library& library, const Problem& problem, const Data& data, const Block& A,
                       const Block& factors, const std::vector<Value>& by_product) {
  const auto residual =
      is_complex(problem.type)
          ? (is_double(problem.type) ? residual_in<Value> : residual_in<std::complex<float>>)
          : (is_double(problem.type) ? residual_in<double> : residual_in<float>);
  return residual(library, problem, data, A, factors, by_product);
}

}  // namespace testing::bench
