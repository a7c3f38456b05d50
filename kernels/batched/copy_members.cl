// Copies listed members, which are column-major, to unpadded copies or back.
#include "batched/members.cl"

#if WORDS == 1
typedef uint Bits;
#else
typedef JOIN(uint, WORDS) Bits;
#endif

KERNEL(ITEMS)
copy_members(MEMBERS_OF(Bits, A), long below, long above, long member_groups, int is_outward,
             global Bits* copies, global int* faults, VIEW_OF(integer, infos)) {
  const long member = group_index() / member_groups, rows = A_layout.rows;
  const long size = rows * A_layout.cols;
  const long first = (group_index() - member * member_groups) * ITEMS * PER_ITEM + item_index();
  const long end = min(size, first + ITEMS * PER_ITEM);
  const int fault = is_outward ? faults[member] : FAULT(A, member);
  if (first == 0 && fault != 0) {
    if (!is_outward && faults[member] == 0) faults[member] = fault;
    if (is_outward && infos_data) *START(infos, member) = -fault;
  }
  if (is_outward && fault != 0) return;

  global Bits* const original = SAFE_START(A, member);
  global Bits* const copy = copies + member * size;
  const long rows_on = ITEMS % rows, cols_on = ITEMS / rows;
  long j = first / rows, i = first - j * rows;
  for (long at = first; at < end; at += ITEMS) {
    global Bits* const place = original + i + j * A_layout.col_stride;
    if (!is_outward) {
      copy[at] = fault != 0 ? (Bits)0 : *place;
    } else if (i - j <= below && j - i <= above) {
      *place = copy[at];
    }
    i += rows_on;
    j += cols_on + (i >= rows);
    if (i >= rows) i -= rows;
  }
}
