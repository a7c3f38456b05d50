#include "control/device/profiles/known.hpp"

namespace tephra::profiles {
namespace {

using enum Precision;

constexpr MatrixUnit half_unit{"half", 16, 8, 16}, tf32_unit{"tf32", 16, 8, 8},
    double_unit{"double", 16, 8, 4}, short_double_unit{"double", 8, 8, 4};

/// Only Hopper's double-precision units outrun its ordinary arithmetic in all four precisions.
std::vector<MatrixEngine> on_double_units() {
  return {{s,
           Tf32::off,
           double_unit,
           {{128, 64, 32, 64, 32, 3, 2, 100},
            {64, 64, 16, 32, 32, 4, 3, 93},
            {32, 32, 16, 16, 16, 3, 6, 75},
            {16, 16, 16, 16, 16, 2, 16, 36}}},
          {d,
           Tf32::off,
           double_unit,
           {{128, 128, 16, 32, 64, 4, 1, 100},
            {64, 64, 16, 32, 32, 4, 3, 87},
            {32, 32, 16, 16, 16, 3, 6, 66},
            {16, 16, 8, 16, 16, 2, 16, 32}}},
          {c,
           Tf32::off,
           double_unit,
           {{64, 64, 16, 32, 32, 3, 2, 100},
            {32, 32, 8, 16, 16, 3, 4, 91},
            {16, 16, 8, 16, 16, 2, 16, 44}}},
          {z,
           Tf32::off,
           double_unit,
           {{128, 64, 16, 32, 32, 3, 1, 100},
            {32, 32, 8, 16, 16, 3, 4, 80},
            {16, 16, 8, 16, 16, 2, 16, 39}}}};
}

/// The A100's shape, within 48 KB of local memory. Later generations have it too.
std::vector<MatrixEngine> on_short_double_units() {
  return {{d,
           Tf32::off,
           short_double_unit,
           {{128, 64, 8, 64, 32, 3, 2, 100},
            {64, 64, 8, 32, 32, 4, 3, 87},
            {32, 32, 16, 16, 16, 3, 6, 66},
            {16, 16, 8, 16, 16, 2, 16, 32}}},
          {z,
           Tf32::off,
           short_double_unit,
           {{64, 32, 8, 32, 16, 3, 3, 100},
            {32, 32, 8, 16, 16, 3, 4, 80},
            {16, 16, 8, 16, 16, 2, 16, 39}}}};
}

/// The tiles and their rates are an H100's.
std::vector<MatrixEngine> in_the_data_centre() {
  return {{h,
           Tf32::off,
           half_unit,
           {{256, 128, 64, 64, 64, 3, 1, 100}, {64, 64, 32, 32, 32, 4, 4, 40}}},
          {s,
           Tf32::rounded,
           tf32_unit,
           {{256, 128, 16, 64, 64, 6, 1, 300}, {64, 64, 16, 32, 32, 4, 4, 170}}},
          {c, Tf32::rounded, tf32_unit, {{128, 64, 16, 64, 32, 3, 2, 280}}},
          {s, Tf32::split, tf32_unit, {{128, 64, 32, 64, 32, 3, 2, 114}}},
          {c, Tf32::split, tf32_unit, {{128, 64, 16, 32, 32, 4, 1, 132}}}};
}

/// Less than 48 KB of local memory is all that ptxas grants a kernel, except on Hopper and the
/// B200.
std::vector<MatrixEngine> within_48_kb() {
  return {{h,
           Tf32::off,
           half_unit,
           {{128, 128, 32, 64, 32, 2, 2, 100}, {64, 64, 32, 32, 32, 4, 3, 50}}},
          {s,
           Tf32::rounded,
           tf32_unit,
           {{128, 128, 16, 64, 32, 2, 2, 300}, {64, 64, 16, 32, 32, 4, 3, 170}}},
          {c, Tf32::rounded, tf32_unit, {{64, 64, 16, 32, 32, 2, 2, 280}}}};
}

/// Consumer cards' TF32 is at most twice as fast as their ordinary arithmetic, so the three
/// products of the split mode pay only on the A100.
std::vector<MatrixEngine> split_within_48_kb() {
  return {{s, Tf32::split, tf32_unit, {{64, 64, 32, 32, 32, 2, 3, 114}}},
          {c, Tf32::split, tf32_unit, {{64, 64, 16, 32, 32, 2, 2, 132}}}};
}

MatrixEngine on_turing() {
  return {h,
          Tf32::off,
          {"half", 16, 8, 8},
          {{128, 128, 32, 64, 32, 2, 1, 100}, {64, 64, 32, 32, 32, 2, 4, 50}},
          "arch/nvidia_turing.cl",
          32};
}

/// OpenCL's compiler targets sm_90, which has no wgmma. Its binary is PTX text, in which the kernel
/// has left those instructions as comments.
std::string for_sm_90a(std::string ptx) {
  constexpr std::string_view target = ".target sm_90", comment = "//@ ";
  const size_t start = ptx.find(target);
  const auto has = [&](const char* words) { return ptx.find(words) != std::string::npos; };
  // These versions count a tensor map's strides in units of 16 bytes.
  const bool misreads_a_map = has("tensormap.") && (has(".version 8.3") || has(".version 8.4"));
  if (start == std::string::npos || misreads_a_map) return "";
  if (ptx[start + target.size()] != 'a') ptx.insert(start + target.size(), 1, 'a');
  for (size_t at = 0; (at = ptx.find(comment, at)) != std::string::npos;)
    ptx.erase(at, comment.size());
  return ptx;
}

/// Both instructions take 32 bytes of each line. Only the rates of wgmma are measured.
std::vector<MatrixEngine> for_narrow_types(Index capability) {
  struct Kind {
    Narrow narrow;
    Precision precision;
    const char* type;
    Index bytes;
  };
  constexpr Kind kinds[] = {{Narrow::residues, s, "uint8", 1},
                            {Narrow::integers, s, "int8", 1},
                            {Narrow::bfloat16, s, "bfloat16", 2},
                            {Narrow::half, h, "half", 2},
                            {Narrow::tf32, s, "tf32", 4}};
  std::vector<MatrixEngine> all;
  for (const auto& [narrow, precision, type, bytes] : kinds) {
    const Tf32 mode = narrow == Narrow::tf32 ? Tf32::rounded : Tf32::off;
    for (const bool in_place : {true, false}) {
      if (capability != 90 || (in_place && narrow == Narrow::residues)) continue;
      all.push_back({.precision = precision,
                     .mode = mode,
                     .unit = {type, 64, 256, 32 / bytes, 128},
                     .tiles = {{256, 128, 128 / bytes, 256, 16, 4, 1, 3400}},
                     .file = "arch/nvidia_wgmma.cl",
                     .narrow = narrow,
                     .narrow_items = 288,
                     .reads_in_place = in_place,
                     .retarget = for_sm_90a});
    }
    if (narrow == Narrow::half || narrow == Narrow::tf32) continue;  // these need no images
    const bool is_large = capability == 80 || capability == 90 || capability == 100;
    all.push_back({.precision = precision,
                   .mode = mode,
                   .unit = {type, 16, 8, 32 / bytes},
                   .tiles = {{256, 128, 32 / bytes, 64, 64, 3, 1, is_large ? 1500 : 800}},
                   .file = "arch/nvidia_narrow.cl",
                   .narrow = narrow,
                   .narrow_items = 256});
  }
  return all;
}

std::vector<MatrixEngine> engines_of(Index capability) {
  if (capability == 75) return {on_turing()};
  if (capability < 80) return {};
  std::vector<MatrixEngine> all;
  const auto add = [&](const std::vector<MatrixEngine>& more) {
    all.insert(all.end(), more.begin(), more.end());
  };
  if (capability == 90 || capability == 100) {
    add(on_double_units());
    if (capability != 90)
      std::erase_if(all, [](const auto& engine) { return !is_double_precision(engine.precision); });
    add(on_short_double_units());
    add(in_the_data_centre());
    add(for_narrow_types(capability));
    return all;
  }
  if (capability == 80) add(on_short_double_units());
  add(within_48_kb());
  if (capability == 80) add(split_within_48_kb());
  add(for_narrow_types(capability));
  // The kernel takes a TF32 number for the upper bits of a float, which the manual does not promise
  // of later generations.
  if (capability >= 130)
    std::erase_if(all, [](const MatrixEngine& engine) { return engine.mode != Tf32::off; });
  return all;
}

}  // namespace

Profile nvidia(Index capability) {
  constexpr Index warp = 32;
  const bool is_hopper = capability == 90,
             is_consumer_card = capability % 10 != 0 || capability >= 120;
  const bool has_large_groups = is_hopper || capability == 100;  // more than the driver reports
  Profile profile{
      .architecture = {is_hopper ? "an NVIDIA Hopper GPU" : "an NVIDIA GPU", is_hopper},
      .rates = {.unit_flops = capability > 80 ? 256.0 : 128.0,
                .fp64_cost =
                    capability >= 60 && capability <= 100 && !is_consumer_card ? 2.0 : 32.0,
                .unit_bytes = is_consumer_card ? 4.0 : 11.0,
                .transfer = capability >= 80 ? 12e9 : 6e9},
      .sub_group_items = warp,
      .has_ample_registers = true,
      .group_local_bytes = has_large_groups ? 200 << 10 : 48 << 10,
      .unit_local_bytes = (has_large_groups   ? 228
                           : capability == 80 ? 164
                           : capability > 80  ? 100
                                              : 64)
                          << 10,
      .most_groups = std::numeric_limits<int>::max(),
      .fits_any_kernel = true,
      .keeps_groups_running = capability >= 70,
      .runs_groups_together = capability >= 70,
      .shares_buffers_among_queues = true,
      .loads_eagerly = true,
      .engines = engines_of(capability)};
  if (capability < 80) return profile;

  profile.instructions = {"arch/nvidia.cl", capability, warp};
  profile.shares_stores_among_groups = true;
  return profile;
}

}  // namespace tephra::profiles
