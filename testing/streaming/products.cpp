// Calls CBLAS's gemm in every form, on small integers, and prints "right" or "wrong".
#include <complex>
#include <cstdio>
#include <vector>

template <class T, class Weight>
using Gemm = void(int, int, int, int, int, int, Weight, const T*, int, const T*, int, Weight, T*,
                  int);

extern "C" {
Gemm<float, float> cblas_sgemm;
Gemm<double, double> cblas_dgemm;
Gemm<std::complex<float>, const void*> cblas_cgemm;
Gemm<std::complex<double>, const void*> cblas_zgemm;
}

namespace {

constexpr int row_major = 101, column_major = 102, none = 111, transpose = 112, adjoint = 113;
constexpr int m = 150, n = 131, k = 70, ld = 153;

using Value = std::complex<double>;

template <class T>
struct Operand {
  Operand(int period, int storage, int operation)
      : values(size_t{ld} * ld), order(storage), op(operation) {
    for (int i = 0; T & x : values) {
      x = static_cast<T>(++i % period - 3);
      if constexpr (std::is_class_v<T>) x.imag(static_cast<T::value_type>(i % 4));
    }
  }

  size_t place(size_t i, size_t j) const {
    return (order == row_major) == (op == none) ? i * ld + j : i + j * ld;
  }
  Value operator()(size_t i, size_t j) const {
    const Value x = values[place(i, j)];
    return op == adjoint ? conj(x) : x;
  }

  std::vector<T> values;
  int order, op;
};

template <class T, class Weight>
bool is_right(Gemm<T, Weight>* gemm, int order, int op_a, int op_b, T alpha, T beta) {
  const Operand<T> A(7, order, op_a), B(5, order, op_b);
  Operand<T> C(11, order, none), wanted = C;
  for (size_t j = 0; j < n; ++j) {
    for (size_t i = 0; i < m; ++i) {
      Value sum = 0;
      for (size_t l = 0; l < k; ++l) sum += A(i, l) * B(l, j);
      T& x = wanted.values[C.place(i, j)];
      if constexpr (std::is_class_v<T>) {
        x = alpha * static_cast<T>(sum) + beta * x;
      } else {
        x = alpha * static_cast<T>(sum.real()) + beta * x;
      }
    }
  }
  const auto weight = [](const T& x) -> Weight {
    if constexpr (std::is_class_v<T>)
      return &x;
    else
      return x;
  };
  gemm(order, op_a, op_b, m, n, k, weight(alpha), A.values.data(), ld, B.values.data(), ld,
       weight(beta), C.values.data(), ld);
  return C.values == wanted.values;
}

template <class T, class Weight>
bool are_right(Gemm<T, Weight>* gemm) {
  bool all = is_right<T>(gemm, column_major, none, none, 0, 3);
  for (const int order : {row_major, column_major}) {
    all = all && is_right<T>(gemm, order, none, adjoint, 2, 0) &&
          is_right<T>(gemm, order, transpose, none, 2, 3);
  }
  return all;
}

}  // namespace

int main() {
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  const bool all = are_right(cblas_sgemm) && are_right(cblas_dgemm) && are_right(cblas_cgemm) &&
                   are_right(cblas_zgemm);
  std::puts(all ? "right" : "wrong");
  return all ? 0 : 1;
}
