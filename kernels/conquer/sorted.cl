// Sorting and deflation within a group, which magma/conquer/tree.cpp has for the host. A column's
// value and ends are in the table's fields for roots. The column of a padding row has the value -1.
#include "conquer/root.cl"

#include "conquer/whole_shared.cl"

// Beside a matrix of norm 1 or more, a merge this small is dropped whole.
#if IS_DOUBLE
#define NEGLIGIBLE 0x1p-900
#else
#define NEGLIGIBLE 0x1p-100f
#endif

// Two blocks, and the elements that join them. A single column has nothing to merge with.
typedef struct {
  int begin, middle, end;
  bool joins;
  real before, after;
} Merge;

INLINE real unit_for(real norm) { return norm < NEGLIGIBLE ? 0 : ldexp((real)1, -ilogb(norm)); }
INLINE real unmarked(Secular s, real value) { return s.squared ? fmax(value, (real)0) : value; }

INLINE bool precedes(Secular s, int i, int j) {
  return s.root[i] == s.root[j] ? i < j : s.root[i] < s.root[j];
}

INLINE real z_of(Secular s, Merge merge, int i) {
  return i < merge.middle ? merge.before * s.root_last[i] : merge.after * s.root_first[i];
}

// Columns beyond an exact split have no say in the merge's norm.
INLINE void sort_column(Secular s, Merge merge, int j, global SortedColumn* sorted) {
  int place = merge.begin;
  real norm = fmax(fabs(merge.before), fabs(merge.after));
  for (int i = merge.begin; i < merge.end; ++i) {
    place += precedes(s, i, j);
    norm = z_of(s, merge, i) != 0 ? fmax(norm, fabs(unmarked(s, s.root[i]))) : norm;
  }
  const SortedColumn column = {.value = s.root[j],
                               .z = z_of(s, merge, j) * unit_for(norm),
                               .first = merge.joins && j >= merge.middle ? 0 : s.root_first[j],
                               .last = merge.joins && j < merge.middle ? 0 : s.root_last[j],
                               .cosine = 1,
                               .source = j,
                               .merged_col = -1,
                               .norm = norm};
  sorted[place] = column;
}

typedef struct {
  Secular s;
  Merge merge;
  real unit, tolerance;
  real inverse_rho;  // the z of a rank-one update rho u u^T is held as rho u
  real total_weight;
  int poles, retired;
  SortedColumn pole;  // the last, which may still absorb others
} Deflation;

// Rotates the column's z into the pole's, if the element that this brings in off the diagonal is
// negligible. The row of the pole at zero is z itself, and takes no rotation.
INLINE bool absorb(Deflation* state, SortedColumn* column) {
  const SortedColumn pole = state->pole;
  const bool is_right_only = state->s.squared && state->poles == 1;
  const real distance = unmarked(state->s, column->value) - pole.value;
  const real square = pole.z * pole.z + column->z * column->z;
  const real other_factor = is_right_only ? sqrt(square) : pole.z;
  const real fill = fabs(distance * state->unit * column->z * other_factor);
  if (!(fill <= state->tolerance * square)) return false;

  const real length = copysign(sqrt(square), pole.z), c = pole.z / length, s = column->z / length;
  state->pole.first = c * pole.first + s * column->first;
  state->pole.last = c * pole.last + s * column->last;
  state->pole.z = length;
  column->first = c * column->first - s * pole.first;
  column->last = c * column->last - s * pole.last;
  if (is_right_only) {
    column->value *= column->value > 0 ? c : 1;
  } else {
    const real shift = fmin(s * s, (real)1) * distance;
    state->pole.value += shift;
    column->value -= shift;
  }
  column->cosine = c;
  column->sine = s;
  column->is_right_only = is_right_only;
  return true;
}

// Deflated columns fill the merged block from the right.
INLINE void retire(Deflation* state, SortedColumn column, global SortedColumn* place) {
  const int j = state->merge.end - ++state->retired;
  state->s.root[j] = column.value;
  state->s.root_first[j] = column.first;
  state->s.root_last[j] = column.last;
  place->merged_col = j;
  place->cosine = column.cosine;
  place->sine = column.sine;
  place->is_right_only = column.is_right_only;
}

INLINE void enter_pole(Deflation* state) {
  if (state->poles == 0) return;
  const Secular s = state->s;
  const int i = state->merge.begin + state->poles - 1;
  // Any smaller, and the offset of the first singular value could underflow in single precision.
  const real size = fmax(fabs(state->pole.z), state->tolerance / 64);
  const real weight = size * size * state->inverse_rho;
  state->total_weight += weight;
  s.pole[i] = state->pole.value * state->unit;
  s.weight[i] = copysign(weight, state->pole.z);
  s.first[i] = state->pole.first;
  s.last[i] = state->pole.last;
  s.total_weight[i] = state->total_weight;
}

// One item takes a whole merge. The first block's padding row becomes z. Its column is the pole at
// zero, however small its z.
INLINE void deflate_merge(Secular s, Merge merge, global SortedColumn* sorted) {
  const real norm = sorted[merge.begin].norm, unit = unit_for(norm);
  Deflation state = {.s = s,
                     .merge = merge,
                     .unit = unit,
                     .tolerance = 2 * EPSILON * (norm * unit),
                     .inverse_rho = s.squared ? 1 : 1 / (merge.before * unit)};
  NO_UNROLL
  for (int place = merge.begin; place < merge.end; ++place) {
    SortedColumn column = sorted[place];
    const bool is_zero_pole = s.squared && merge.joins && place == merge.begin;
    if (is_zero_pole) column.value = 0;
    const bool is_small = !is_zero_pole && fabs(column.z) <= state.tolerance;
    if (is_small || (state.poles > 0 && absorb(&state, &column))) {
      retire(&state, column, sorted + place);
    } else {
      enter_pole(&state);
      state.pole = column;
      ++state.poles;
    }
  }
  if (state.poles == 1 && state.pole.z == 0) {
    retire(&state, state.pole, sorted + merge.begin);
    state.poles = 0;
  }
  enter_pole(&state);
  sorted[merge.begin].poles = state.poles;
}
