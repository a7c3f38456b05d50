// The first phase of a step. Every task finds the reflector for itself, and then forms its share of
// all the products with v. The sweep comes from the file that includes this one.
#include "condense/reflector.cl"
#include "condense/tile.cl"

typedef struct {
  scalar dot, quadratic;
} ProductParts;

typedef union {
  Tally squares[ITEMS];
  SweepExchange sweep;
  ProductParts parts[ITEMS];
} ProductExchange;

INLINE void store_scalars(Panel panel, Step step, Reflector v) {
  const bool is_odd = !is_similarity(panel) && (step.index & 1);
  const Vector tau = is_odd ? panel.odd_tau : panel.tau;
  const long at = step.line * panel.real_stride;
  *panel.last_tau = v.tau;
  if (step.line < tau.size) store_entry(tau, step.line, v.tau);
  if (is_hermitian(panel)) panel.d[at] = real_part(panel.x[step.line]);
  if (!is_similarity(panel) && !is_odd) {
    panel.d[at] = v.beta;
  } else if (step.line < panel.e_size) {
    panel.e[at] = v.beta;
  }
}

// Puts v in the factors, and the finished line in A. Other tasks may be reading that line, but they
// multiply it by zero or ignore the result.
INLINE void store_line(Panel panel, Step step, Reflector v, int task) {
  const int first = panel.plan.form == HESSENBERG ? 0 : is_hermitian(panel) ? step.line : step.head;
  const int begin = min(task, panel.plan.tiles) * panel.plan.line_share;
  const int end = min(step.length, begin + panel.plan.line_share);
  NO_UNROLL
  for (int i = begin + item_index(); i < end; i += ITEMS) {
    const scalar x = panel.x[i], entry = entry_of(v, i, x);
    *factor_entry(panel, step.side, i, step.terms) = entry;
    if (is_similarity(panel)) *factor_entry(panel, RIGHT, i, step.terms + 1) = entry;
    const scalar before_head = real_if(is_hermitian(panel), x);
    if (i >= first) {
      store(seen_from(panel.A, step.side), i, step.line,
            i > step.head    ? entry
            : i == step.head ? from_real(v.beta)
                             : before_head);
    }
  }
}

// One piece of one column of a factor.
typedef struct {
  bool exists;
  int side, term, index, begin, end;
} Piece;

// The last tasks come first, since they may have no tile.
INLINE Piece own_piece(Panel panel, Step step, int task) {
  const int shift = piece_shift(panel, step), rank = product_tasks(panel, step) - 1 - task;
  const int dot = rank >> shift, share = ((step.length - step.head) >> shift) + 1;
  const bool is_second = dot >= step.terms;
  Piece piece;
  piece.exists = dot < dot_count(panel, step);
  piece.side = is_second ? RIGHT : step.side;
  piece.term = is_second ? dot - step.terms : dot;
  piece.index = rank - (dot << shift);
  piece.begin = step.head + piece.index * share;
  piece.end = piece.exists ? min(step.length, piece.begin + share) : 0;
  return piece;
}

INLINE scalar dot_share(Panel panel, Piece piece, Reflector v) {
  scalar sum = ZERO;
  NO_UNROLL
  for (int first = piece.begin + item_index(); first < piece.end; first += IN_FLIGHT * ITEMS) {
    scalar factor[IN_FLIGHT], x[IN_FLIGHT];
    UNROLL
    for (int u = 0; u < IN_FLIGHT; ++u) {
      const int i = min(first + u * ITEMS, piece.end - 1);
      factor[u] = *factor_entry(panel, piece.side, i, piece.term);
      x[u] = panel.x[i];
    }
    UNROLL
    for (int u = 0; u < IN_FLIGHT; ++u) {
      const int i = first + u * ITEMS;
      sum = mul_add(conjugate(factor[u]), i < piece.end ? entry_of(v, i, x[u]) : ZERO, sum);
    }
  }
  return sum;
}

INLINE void store_parts(Panel panel, int task, Piece piece, ProductParts parts) {
  global element* dots = panel.dots + piece.index * 2 * TERMS;
  if (piece.exists) dots[piece.side * TERMS + piece.term] = parts.dot;
  // A Hermitian matrix's R is L with the columns of each pair exchanged.
  if (piece.exists && is_hermitian(panel)) dots[RIGHT * TERMS + (piece.term ^ 1)] = parts.dot;
  if (task < panel.plan.tiles) {
    panel.quadratics[task] =
        is_hermitian(panel) ? from_real(2 * real_part(parts.quadratic)) : parts.quadratic;
  }
}

INLINE void product(Panel panel, Step step, int task, Cursor at, local ProductExchange* exchange) {
  const int item = item_index(), chunks = chunks_on(panel, step.side);
  const SweptTile tile = swept_tile(panel, step, at);
  const scalar alpha = load_x(panel, step, step.head);
  if (item < chunks) exchange->squares[item] = tally_parts(panel.squares, chunks);
  Fetched fetched;
  start_sweep(&fetched, panel, step, tile);
  ADD_UP(exchange->squares, min(chunks, ITEMS));
  const Tally tail = exchange->squares[0];
  group_barrier();
  const Reflector v = make_reflector(step, alpha, tail);

  ProductParts parts;
  parts.quadratic = sweep(&fetched, panel, step, tile, v, &exchange->sweep);
  const Piece piece = own_piece(panel, step, task);
  parts.dot = dot_share(panel, piece, v);
  store_line(panel, step, v, task);
  if (task == 0 && item == ITEMS - 1) store_scalars(panel, step, v);
  group_barrier();
  exchange->parts[item] = parts;
  ADD_UP(exchange->parts, ITEMS);
  if (item == 0) store_parts(panel, task, piece, exchange->parts[0]);
}
