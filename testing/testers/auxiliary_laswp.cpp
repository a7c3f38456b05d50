// Row interchanges. The last k of m rows are swapped with rows anywhere in the matrix.
#include <numeric>
#include <random>

#include "testing/harness/tester.hpp"

namespace testing {
namespace {

struct Interchanges {
  explicit Interchanges(Case& c)
      : k1(c.m - std::min(c.k, c.m) + 1), k2(c.m), source(static_cast<size_t>(c.m)) {
    const auto place = [&](Index k) {
      return static_cast<size_t>(c.incx > 0 ? (k - 1) * c.incx : k1 - 1 - (k - k1) * c.incx);
    };
    if (k1 <= k2) ipiv.resize(place(k2) + 1);
    std::iota(source.begin(), source.end(), 0);
    std::minstd_rand random(static_cast<unsigned>(c.m));
    for (Index step = 0; step <= k2 - k1; ++step) {
      const Index k = c.incx > 0 ? k1 + step : k2 - step;
      const size_t other = random() % source.size();
      ipiv[place(k)] = static_cast<magma_int_t>(other + 1);
      std::swap(source[static_cast<size_t>(k - 1)], source[other]);
    }
    c.count_elements(4 * static_cast<double>((k2 - k1 + 1) * c.n));
  }

  Index source_of(Index row) const { return source[static_cast<size_t>(row)]; }

  Index k1, k2;
  std::vector<magma_int_t> ipiv;
  std::vector<Index> source;
};

/// laswp and laswp2
void test_laswp(Case& c) {
  Interchanges swaps(c);
  Operand& AT = c.matrix(Use::updated, c.n, c.m);
  AT.expect([&](Index j, Index i) { return AT.initial(j, swaps.source_of(i)); });
  Argument ipiv = Argument::host_pointer(swaps.ipiv.data());
  if (c.is("laswp2")) {
    ipiv = c.array(Type::integer, Use::read, std::ssize(swaps.ipiv))
               .transform([&](Index at, Index, Value) {
                 return static_cast<double>(swaps.ipiv[static_cast<size_t>(at)]);
               });
  }
  c.on_device({c.n, AT, swaps.k1, swaps.k2, ipiv, Argument::integer(c.incx)});
  c.compare(0);
}

/// Column-major unless transposed, with the elements of a line |incy| apart.
void test_laswpx(Case& c) {
  Interchanges swaps(c);
  const bool by_columns = c.transA == MagmaNoTrans;
  const Index near = std::abs(c.incy),
              far = near * std::max<Index>(1, by_columns ? c.m : c.n) + c.padding;
  const Index ldx = by_columns ? near : far, ldy = by_columns ? far : near;
  Operand& A =
      c.array(c.type, Use::updated, c.m * c.n == 0 ? 0 : (c.m - 1) * ldx + (c.n - 1) * ldy + 1);
  A.expect([&](Index at, Index) {
    const Index line = at / far, along = at % far / near;
    const Index i = by_columns ? along : line, j = by_columns ? line : along;
    const bool is_element = at % far % near == 0 && i < c.m && j < c.n;
    return A.initial(is_element ? swaps.source_of(i) * ldx + j * ldy : at);
  });
  c.on_device({c.n, A, ldx, ldy, swaps.k1, swaps.k2, Argument::host_pointer(swaps.ipiv.data()),
               Argument::integer(c.incx)});
  c.compare(0);
}

const Coverage sizes{"auxiliary",
                     {100, 1000, 3000},
                     {1,
                      {9, 5, 4},
                      {40, 33, 32},
                      {70, 32, 33},
                      {256, 3, 256},
                      {600, 9, 513},
                      {12, 2100, 1},
                      {900, 1, 900}}};

const Testers laswp{
    test_laswp,
    sizes,
    "m n k incx",
    {SDCZ(magmablas_slaswp, magmablas_dlaswp, magmablas_claswp, magmablas_zlaswp),
     SDCZ(magmablas_slaswp2, magmablas_dlaswp2, magmablas_claswp2, magmablas_zlaswp2)}};
const Testers laswpx{
    test_laswpx,
    sizes,
    "m n k trans incx incy",
    {SDCZ(magmablas_slaswpx, magmablas_dlaswpx, magmablas_claswpx, magmablas_zlaswpx)}};

}  // namespace
}  // namespace testing
