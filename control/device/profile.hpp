// What is known of a device beyond what its driver states. The rest of the library asks for these
// traits, and never for a vendor. The default of each assumes nothing.
#pragma once

#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "control/queue/math_mode.hpp"
#include "control/views/scalar.hpp"

namespace tephra {

/// A work-group's share of a product on a GPU.
struct GemmTile {
  Index rows, cols;            ///< of C; these and the next three are powers of two
  Index depth;                 ///< of one stage in local memory
  Index part_rows, part_cols;  ///< an item's share of C; on the matrix units, a sub-group's
  Index stages;
  Index resident;  ///< groups that fit on a compute unit together
  Index rate;      ///< speed on a full device, relative to the other tiles of its precision
};

/// One instruction adds the product of m x k and k x n elements of its `type` to m x n.
struct MatrixUnit {
  const char* type;
  Index m, n, k;
  Index lanes = 32;  ///< the items that make the call together
};

/// What an engine multiplies, if it is one of those for narrow types; see kernels/narrow/.
enum class Narrow { none, residues, integers, half, bfloat16, tf32 };

/// Turns a compiled program into one for a target that the compiler lacks. Empty if it cannot.
using Retarget = std::string (*)(std::string binary);

/// A way to multiply matrices of one precision on a matrix unit.
struct MatrixEngine {
  Precision precision;
  Tf32 mode;  ///< that a queue must be in, unless it is `off`
  MatrixUnit unit;
  std::vector<GemmTile> tiles;  ///< the largest first
  std::string_view file = "gemm/matrix_engine.cl";
  /// Of a fragment, if the file builds on gemm/sub_group_engine.cl, and otherwise 0.
  Index fragment_depth = 0;
  const char* options = "";  ///< for the vendor's compiler, each after a space
  /// Such an engine has one tile, whose rate is in bytes of products for a unit's clock cycle.
  Narrow narrow = Narrow::none;
  Index narrow_items = 0;
  bool reads_in_place = false;  ///< operands that are aligned, where it can do without an image
  Retarget retarget = nullptr;

  bool copies_asynchronously() const { return fragment_depth == 0; }
  /// Such as "d on double 16x8x4".
  std::string name() const;
};

/// The values of a setting, as a tuning file would give them.
struct Preset {
  const char* setting;
  std::string_view precisions;  ///< their letters
  std::vector<Index> values;
};

/// Default sizes for a kind of device, which are laid over the general ones. Unless they are
/// measured, they are reasoned from the maker's figures for registers and local memory.
struct Architecture {
  const char* name;
  bool is_measured = false;
  std::vector<Preset> presets{};
};

/// The file that a kernel gets for `#include ARCHITECTURE`.
struct Instructions {
  std::string_view file = "arch/plain.cl";
  Index generation = 0;  ///< in that file's own numbers
  Index lanes = 1;       ///< the items among which its functions pass values
  bool are_emulated = false;
};

/// Rough figures that OpenCL does not report.
struct Rates {
  double unit_flops = 128;  ///< of a compute unit in a clock cycle, in single precision
  double fp64_cost = 32;    ///< of an operation, against one in single precision
  double unit_bytes = 5;    ///< that a compute unit gets from memory in a clock cycle
  double transfer = 6e9;    ///< bytes per second
};

struct Faults {
  bool cuts_long_loops = false;  ///< silently, once an item has made too many turns
  bool breaks_unrolled_do_loops = false;
  bool may_overstate_fp64 = false;  ///< quotients and roots may have only half of the digits
  bool breaks_concurrent_builds = false;
};

struct Profile {
  Architecture architecture{"any GPU"};
  Rates rates{};
  Faults faults{};

  /// The neighbouring items that run in step.
  Index sub_group_items = 1;
  /// Whether OpenCL C 1.2 has sub_group_reduce_add here.
  bool sums_in_sub_groups = false;
  /// Whether an item may have about 255 registers, and a compute unit has those for 256 items.
  bool has_ample_registers = false;
  /// Whether groups of one item with vector loops suit it.
  bool runs_items_in_turn = false;
  /// The local memory that a matrix engine's group may try for, and that of a compute unit.
  Index group_local_bytes = 0, unit_local_bytes = 0;
  /// OpenCL states no limit on the groups of a launch, but some drivers fail near 65536.
  Index most_groups = 65000;
  Index most_group_items = std::numeric_limits<Index>::max();
  /// Whether the stated limit on a group's items holds for kernels with many registers too.
  bool fits_any_kernel = false;

  // What OpenCL does not promise.
  /// A group that has started keeps running while others spin.
  bool keeps_groups_running = false;
  /// So do as many groups as there are compute units, which all start.
  bool runs_groups_together = false;
  /// What a group stores before arrive(), the others can load after arrived().
  bool shares_stores_among_groups = false;
  /// Two queues of the device may write different parts of one buffer at the same time.
  bool shares_buffers_among_queues = false;
  /// A load whose value is dropped may meet unset memory, or another item's store.
  bool loads_eagerly = false;

  Instructions instructions{};
  /// In order of preference. The portable engine comes after them all.
  std::vector<MatrixEngine> engines{};

  /// The preferred one of those that are not for narrow types, or null.
  const MatrixEngine* engine_for(Precision precision, Tf32 mode) const;
};

/// The traits and engines, a line for each kind.
std::vector<std::string> describe(const Profile& profile);

struct Device;

/// For the device's family of kernels. Throws if TEPHRA_VENDOR or TEPHRA_PROFILE is bad.
Profile profile_of(const Device& device);

/// Those that have presets.
std::vector<Architecture> all_architectures();

}  // namespace tephra
