// The running state of a reduction by MEASURE. The order of its terms depends on sizes alone.
#include "auxiliary/magnitude.cl"
#include "auxiliary/tile.cl"

// Matches Measure in reduction.cpp.
#define LARGEST 0
#define SQUARES 1
#define NONFINITE 2

#if MEASURE == LARGEST

// As integers, moduli keep their order, and NaN is above them all.
#if IS_DOUBLE
#define BITS long
#else
#define BITS int
#endif

typedef struct {
  BITS largest;
} Tally;
typedef real Result;

INLINE Tally tally_of(scalar a, real weight) {
  const Tally tally = {JOIN(as_, BITS)(modulus(a))};
  return tally;
}
INLINE Tally merge(Tally a, Tally b) { return a.largest > b.largest ? a : b; }
INLINE Result result_of(Tally tally) { return JOIN(as_, REAL)(tally.largest); }

#elif MEASURE == SQUARES

// Blue's three sums. NaN counts as moderate.
typedef struct {
  real small, moderate, large;
} Tally;
typedef real Result;

INLINE Tally merge(Tally a, Tally b) {
  const Tally sum = {a.small + b.small, a.moderate + b.moderate, a.large + b.large};
  return sum;
}

INLINE Tally tally_of(scalar a, real weight) {
  const real size = fabs(real_part(a)) + fabs(imag_part(a));
  const bool large = size > MODERATE, small = size < 1 / MODERATE;
  const real scale = large ? 1 / RESCUE : small ? RESCUE : 1;
  const real re = real_part(a) * scale, im = imag_part(a) * scale;
  const real square = weight * (IS_COMPLEX ? re * re + im * im : re * re);
  const Tally tally = {small ? square : 0, small | large ? 0 : square, large ? square : 0};
  return tally;
}

// The norm is root / scale.
typedef struct {
  real root, scale;
} ScaledNorm;

INLINE ScaledNorm scaled_norm(Tally tally) {
  const bool large = tally.large != 0, moderate = tally.moderate != 0;
  const real main = large ? tally.large : moderate ? tally.moderate : tally.small;
  const real rest = large ? tally.moderate : moderate ? tally.small : 0;
  const ScaledNorm norm = {sqrt(main + rest / RESCUE / RESCUE), large      ? 1 / RESCUE
                                                                : moderate ? 1
                                                                           : RESCUE};
  return norm;
}

INLINE Result result_of(Tally tally) { return scaled_norm(tally).root / scaled_norm(tally).scale; }

#else

typedef struct {
  long nans, infs;
} Tally;
typedef Tally Result;

INLINE Tally tally_of(scalar a, real weight) {
  const real re = real_part(a), im = imag_part(a);
  const bool is_nan = (re != re) | (im != im);
  const bool is_infinite = (fabs(re) > REAL_MAX) | (fabs(im) > REAL_MAX);
  const Tally tally = {is_nan, is_infinite & !is_nan};
  return tally;
}
INLINE Tally merge(Tally a, Tally b) {
  const Tally sum = {a.nans + b.nans, a.infs + b.infs};
  return sum;
}
INLINE Result result_of(Tally tally) { return tally; }

#endif

INLINE Tally no_tally() { return tally_of(ZERO, 1); }

INLINE Tally tally_element(scalar a, bool on_diagonal, int mirror) {
  return tally_of(real_if(on_diagonal & (mirror == HERMITIAN), a),
                  on_diagonal | (mirror == NO_MIRROR) ? 1 : 2);
}

INLINE Tally tally_tile(Matrix A, Tiling tiling, Tile tile, int mirror) {
  Tally tally = no_tally();
#if ITEMS == 1
  for (int c = 0; c < tile.cols; ++c) {
    const global element* column = address(A, tile.top, tile.left + c);
    const Run run = column_run(tile, c);
    Tally part = no_tally();
    VECTORIZE
    for (int r = run.begin; r < run.end; ++r) {
      const scalar a = read_parts(column, r * A.row_stride);
      part = merge(part, tally_element(a, r - c == tile.diagonal, mirror));
    }
    tally = merge(tally, part);
  }
#else
  const Walk walk = fitted_walk(tiling);
  scalar a[PER_ITEM];
  fetch(a, A, tile, walk);
  UNROLL
  for (int k = 0; k < PER_ITEM; ++k)
    tally = merge(tally, tally_element(a[k], diagonal_at(walk, k) == tile.diagonal, mirror));
#endif
  return tally;
}

// This item's share of the tiles first, first + step, ...
INLINE Tally tally_tiles(Matrix A, Tiling tiling, int mirror, long first, long step) {
  Tally tally = no_tally();
  for (long index = first; index < tiling.down * tiling.across; index += step) {
    const Tile tile = tile_at(tiling, index);
    if (!is_empty(tile)) tally = merge(tally, tally_tile(A, tiling, tile, mirror));
  }
  return tally;
}

// This item's share of what the groups of an earlier launch left.
INLINE Tally tally_parts(const global Tally* parts, int count) {
  Tally tally = no_tally();
  for (int i = item_index(); i < count; i += ITEMS) tally = merge(tally, parts[i]);
  return tally;
}

// Every item gets the total.
INLINE Tally group_total(Tally own, local Tally* tallies) {
  tallies[item_index()] = own;
  local_barrier();
  for (int width = ITEMS / 2; width > 0; width /= 2) {
    if (item_index() < width)
      tallies[item_index()] = merge(tallies[item_index()], tallies[item_index() + width]);
    local_barrier();
  }
  return tallies[0];
}
