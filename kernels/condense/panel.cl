// Some phases of a panel. Phase 2 s is the update before step s, and phase 2 s + 1 is that step's
// product. Only groups that may wait for each other get more than one phase.
#include "condense/reflector.cl"
#include "condense/tile.cl"
#include "condense/update.cl"

#if ITEMS == 1
#include "condense/sweep_cpu.cl"
#else
#include "condense/sweep_gpu.cl"
#endif

#include "condense/product.cl"
#include "condense/rendezvous.cl"

// Matches Phases in panel.cpp. A kernel for one kind of phase has a group for each task.
#define UPDATE 0
#define PRODUCT 1

// Matches Scratch in panel.cpp: where each array starts, in elements.
typedef struct {
  long x, tile_sums, dots, quadratics, last_tau;
} Scratch;

// Saying that a view has no batch and no conjugation saves registers.
#define PLAIN_MATRIX(name) plain_matrix(name##_data, name##_layout)
#define PLAIN_VECTOR(name) make_vector(name##_data + name##_layout.offset, name##_layout)

INLINE Matrix plain_matrix(global element* data, Layout layout) {
  layout.conjugated = false;
  return make_matrix(data + layout.offset, layout);
}

KERNEL(ITEMS)
panel(Plan plan, int phase, int end_phase, int groups, VIEW(A), VIEW(factors), VIEW_OF(real, d),
      VIEW_OF(real, e), VIEW(tau), VIEW(odd_tau), global element* scratch, Scratch at,
      global Tally* squares, global uint* arrivals, uint expected) {
  local union {
    UpdateExchange update;
    ProductExchange product;
  } exchange;
  const Panel panel = {plan,
                       PLAIN_MATRIX(A),
                       PLAIN_MATRIX(factors),
                       PLAIN_VECTOR(tau),
                       PLAIN_VECTOR(odd_tau),
                       d_data + d_layout.offset,
                       e_data + e_layout.offset,
                       e_layout.rows,
                       d_layout.row_stride,
                       scratch + at.x,
                       squares,
                       scratch + at.tile_sums,
                       scratch + at.dots,
                       scratch + at.quadratics,
                       scratch + at.last_tau};
  const Cursor start = {0, group_index()}, own_tile = carry(panel, start);

#if PHASES == UPDATE
  update(panel, step_at(panel, phase >> 1), group_index(), &exchange.update);
#elif PHASES == PRODUCT
  product(panel, step_at(panel, phase >> 1), group_index(), own_tile, &exchange.product);
#else
  NO_UNROLL
  while (true) {
    const Step step = step_at(panel, phase >> 1);
    int task = group_index();
    if (phase & 1) {
      NO_UNROLL
      for (Cursor tile = own_tile; task < product_tasks(panel, step); task += groups) {
        tile = carry(panel, tile);
        product(panel, step, task, tile, &exchange.product);
        group_barrier();
        tile.index += groups;
      }
    } else {
      NO_UNROLL
      for (; task < update_tasks(panel, step); task += groups) {
        update(panel, step, task, &exchange.update);
        group_barrier();
      }
    }
    if (++phase == end_phase) break;
    rendezvous(arrivals, expected += groups);
  }
#endif
}
