#include "magma/look_ahead.hpp"

#include "control/tuning.hpp"
#include "kernels/emulation/emulation.hpp"
#include "kernels/lu/getf2.hpp"

namespace tephra {
namespace {

/// The columns that one device updates in the time of a panel, if it leaves that `spare_units`.
struct Cover {
  Index cols = 0, spare_units = 0;
};

LookAhead beside_the_first(Cover cover, const Outline& A, Range next, Index unit) {
  const Index stop = std::min(A.cols, round_up(next.end + cover.cols * A.devices, unit));
  return {next, {next.end, stop}, cover.spare_units};
}

/// No product that fills the device can then cut in on the panel. But a panel that must travel to
/// other devices starts at once.
LookAhead beside_the_last(Cover cover, const Outline& A, Range next) {
  const Index unit = A.block > 0 ? A.block : 64;
  if (A.devices > 1) return beside_the_first(cover, A, next, unit);
  const Index start = std::min(A.cols, round_up(std::max(next.end, A.cols - cover.cols), unit));
  return {{next.begin, start}, {start, A.cols}, cover.spare_units};
}

/// The panel gets the compute units that its leaves need, and more if the update is the shorter.
Cover qr_cover(const Device& device, const QrTuning& tuning, Index rows, Index cols) {
  const Index units = device.compute_units, elements = rows * cols;
  const Index groups = ceil_div(rows, tuning.leaf(rows, 1).group_rows());
  const Index needed = device.runs_groups_together() ? groups : ceil_div(units, 8);
  if (elements < tuning.least_overlap || tuning.strips.shape(rows) || needed > units / 2) return {};
  const Index idle = units - units * elements / tuning.hiding_elements;
  const Index spare = std::clamp(idle, needed, units / 2);
  const Index hiding_cols = tuning.hiding_elements * (units - spare) / units / rows;
  return {std::min(cols, round_up(hiding_cols, 2 * geqrf_block)), spare};
}

/// Runs `beside(the team of the side queues)` at the same time as `main()`.
template <class Beside, class Main>
void overlap(const Team& team, Beside beside, Main main) {
  std::vector<Queue*> sides;
  for (Index device = 0; device < team.size(); ++device) {
    sides.push_back(&team[device].side());
    sides.back()->wait_for(team[device]);
  }
  try {
    beside(Team(sides));
    for (const Queue* const side : sides) side->flush();
    main();
    for (Index device = 0; device < team.size(); ++device) {
      if (team.size() > 1) team[device].flush();
      team[device].wait_for(team[device].side());
    }
  } catch (...) {
    // The caller is about to get its operands back.
    for (const Queue* const side : sides) clFinish(side->handle());
    throw;
  }
}

/// Both queues write the matrix's buffer, and OpenCL does not say what it then holds.
bool may_overlap(const Team& team) {
  for (Index device = 0; device < team.size(); ++device) {
    if (!team[device].device().profile.shares_buffers_among_queues) return false;
  }
  return true;
}

}  // namespace

template <Scalar T>
std::vector<Range> panels_for(const Queue& q, PanelWidths widths, Index n) {
  const PanelWidths wide{widths.least, std::max<Index>(widths.most, 4096), 6};
  return (kernels::emulates<T>(q, n / 2, n / 2, n / 2 / wide.share) ? wide : widths).panels(n);
}

template <Scalar T>
LookAhead cholesky_look_ahead(const Queue& owner, const Outline& A, Range /*done*/, Range next) {
  return {
      {next.end, next.end}, {next.end, A.cols}, owner.tuning<T>().factorization.look_ahead_units};
}

template <Scalar T>
LookAhead lu_look_ahead(const Queue& owner, const Outline& A, Range /*done*/, Range next) {
  const LuTuning& tuning = owner.tuning<T>().lu;
  const Index rows = A.rows - next.begin;
  const Index spare_units = kernels::leaf_groups<T>(owner, rows) + tuning.look_ahead_units;
  if (A.members > 1 || tuning.strips.shape(rows) || 2 * spare_units > owner.device().compute_units)
    return beside_the_last({}, A, next);
  const bool is_paired = owner.math_mode().tf32 == Tf32::paired;
  const Index speed_of_products = is_paired || kernels::rounds_to_tf32<T>(owner) ? 3 : 1;
  return beside_the_last({speed_of_products * tuning.hidden_elements / rows, spare_units}, A, next);
}

template <Scalar T>
LookAhead qr_look_ahead(const Queue& owner, const Outline& A, Range done, Range next) {
  const Cover cover = A.members > 1
                          ? Cover{}
                          : qr_cover(owner.device(), owner.tuning<T>().qr, A.rows - done.begin,
                                     (A.cols - next.end) / A.devices);
  return A.block == 0 && cover.cols > 0 ? beside_the_first(cover, A, next, 1)
                                        : beside_the_last(cover, A, next);
}

void right_looking(const Team& team, const Outline& A, std::span<const Range> panels, Planner plan,
                   const PanelSteps& steps) {
  steps.factor(team, 0);
  for (size_t p = 0; p < panels.size(); ++p) {
    const auto update = [&](Range cols, Index spare_units = 0) {
      if (!cols.empty()) steps.update(p, cols, spare_units);
    };
    steps.prepare(p);
    if (p + 1 == panels.size()) return update({panels[p].end, A.cols});

    const LookAhead parts = plan(team[team.owner_of(p + 1)], A, panels[p], panels[p + 1]);
    if (parts.before.end == A.cols || !may_overlap(team)) {
      update({parts.before.begin, A.cols});
      steps.factor(team, p + 1);
      continue;
    }
    update(parts.before);
    overlap(
        team, [&](const Team& sides) { steps.factor(sides, p + 1); },
        [&] {
          update(parts.beside, parts.spare_units);
          update({parts.beside.end, A.cols});
        });
  }
}

#define INSTANTIATE(T)                                                         \
  template std::vector<Range> panels_for<T>(const Queue&, PanelWidths, Index); \
  template Planner cholesky_look_ahead<T>;                                     \
  template Planner lu_look_ahead<T>;                                           \
  template Planner qr_look_ahead<T>;
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra
