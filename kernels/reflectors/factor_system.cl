// The triangular factor F of a block of reflectors solves (I + D U) F = D, where D = diag(tau) and
// U is the strict upper triangle of V^H V. Nothing divides by tau, so it may be zero.
#include "common/view.cl"

// G = D U and F = D. The last member has only `last_order` reflectors, and is padded with zeros.
KERNEL(ITEMS) factor_system(VIEW(tau), VIEW(G), VIEW(F), long members, long last_order) {
  const long order = F_layout.rows, index = group_index() * ITEMS + item_index();
  const long column = index / order, member = column / order;
  if (member >= members) return;
  const long i = index - column * order, j = column - member * order;
  const long count = member == members - 1 ? last_order : order;

  const Matrix G = MATRIX(G, member);
  const scalar weight = load_entry(VECTOR(tau, member), min(i, count - 1));
  const scalar product = mul(weight, load(G, i, j));
  store(G, i, j, i < j && j < count ? product : ZERO);
  store(MATRIX(F, member), i, j, i == j && j < count ? weight : ZERO);
}
