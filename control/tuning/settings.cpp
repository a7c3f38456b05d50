#include "control/tuning/settings.hpp"

#include <algorithm>
#include <bit>

#include "control/opencl.hpp"
#include "control/tuning/tile_sizes.hpp"

namespace tephra {
namespace {

using Values = SettingValues;

template <class... Words>
void require(bool holds, const Words&... why_not) {
  if (!holds) throw Error(MAGMA_ERR_ILLEGAL_VALUE, text(why_not...));
}

void require_group(const Device& device, Index items, Index local_bytes, Index local_limit) {
  require(items <= device.max_group_items, "a work-group would have ", items,
          " items, and the device allows ", device.max_group_items);
  require(local_bytes <= local_limit, "a work-group would take ", local_bytes,
          " bytes of local memory, and the device has ", local_limit);
}

Index area_of(const GemmTile& tile) { return tile.rows * tile.cols; }

Index checked_parts_of(const GemmTile& tile) {
  require(tile.part_rows <= tile.rows && tile.part_cols <= tile.cols,
          "the share of an item or warp is larger than the tile");
  return parts_of(tile);
}

/// The items copy whole lines of each operand, `length` elements at a time, and all take part.
void require_even_copies(const GemmTile& tile, Index items, Index length) {
  const Index least = std::max({tile.rows, tile.cols, tile.depth}),
              most = std::min(tile.rows, tile.cols) * tile.depth / length;
  require(items >= least, "a work-group would have ", items,
          " items, which is fewer than rows, cols or depth");
  require(items <= most, "a work-group would have ", items,
          " items, but rows, cols and depth give ", most, " of them something to copy");
}

/// Of the others, those that are smaller stay for small products.
void replace_largest(std::vector<GemmTile>& tiles, GemmTile tile, Index most_resident) {
  const GemmTile& old = tiles.front();
  tile.resident = std::clamp<Index>(old.resident * area_of(old) / area_of(tile), 1, most_resident);
  tile.rate = old.rate;
  tiles.erase(tiles.begin());
  std::erase_if(tiles, [&](const GemmTile& other) { return area_of(other) >= area_of(tile); });
  tiles.insert(tiles.begin(), tile);
}

Setting portable_gemm() {
  const auto get = [](const Device& device, Precision precision, const Tuning& tuning) -> Values {
    for (const GemmTile& tile : tuning.level3.portable_tiles) {
      if (fits_portably(tile, device, precision))
        return {tile.rows, tile.cols, tile.depth, tile.part_rows, tile.part_cols};
    }
    return {};
  };
  const auto set = [](const Device& device, Precision precision, const Values& v, Tuning& tuning) {
    const GemmTile tile{v[0], v[1], v[2], v[3], v[4], 2, 0, 0};
    const Index bytes = scalar_bytes(precision), items = checked_parts_of(tile);
    require(tile.part_rows >= std::min(16 / bytes, tile.part_cols),
            "item_rows must span 16 bytes, or be at least item_cols");
    require(tile.part_rows * tile.part_cols * bytes <= 512, "an item would hold over 512 bytes");
    require_even_copies(tile, items, 1);
    require_group(device, items, portable_local_bytes(tile, precision), device.local_memory_bytes);
    replace_largest(tuning.level3.portable_tiles, tile, 16);
  };
  return {"gemm",
          {{"rows", 8, 256},
           {"cols", 8, 256},
           {"depth", 4, 32},
           {"item_rows", 1, 16},
           {"item_cols", 1, 16}},
          get,
          set};
}

/// The items copy whole pieces of 16 bytes of reals, and all take part.
void require_whole_pieces(const GemmTile& tile, const MatrixEngine& engine, Index items) {
  const Index real_bytes = bytes_of(engine.precision) / reals_of(engine.precision);
  const Index pieces = std::min(tile.rows, tile.cols) * tile.depth * real_bytes / 16;
  require(tile.stages == 2, "stages must be 2 on this device");
  require(tile.depth >= engine.fragment_depth, "depth must be at least ", engine.fragment_depth);
  require(items <= pieces, "a work-group would have ", items,
          " items, but rows, cols and depth give ", pieces, " of them something to copy");
}

/// The largest tile of the preferred engine of that mode.
Setting engine_gemm(const char* name, Tf32 mode, std::vector<GemmTile> Level3Tuning::*tiles) {
  const auto get = [=](const Device&, Precision, const Tuning& tuning) -> Values {
    if ((tuning.level3.*tiles).empty()) return {};
    const GemmTile& tile = (tuning.level3.*tiles).front();
    return {tile.rows, tile.cols, tile.depth, tile.part_rows, tile.part_cols, tile.stages};
  };
  const auto set = [=](const Device& device, Precision precision, const Values& v, Tuning& tuning) {
    const Profile& profile = device.profile;
    require(profile.engine_for(precision, mode) != nullptr,
            "this device's matrix units are not used");
    const MatrixEngine& engine = *profile.engine_for(precision, mode);
    const GemmTile tile{v[0], v[1], v[2], v[3], v[4], v[5], 0, 0};
    const Index bytes = bytes_of(precision), items = engine.unit.lanes * checked_parts_of(tile);
    const Index sum_bytes =
        (std::string_view(engine.unit.type) == "double" ? 8 : 4) * reals_of(precision);
    const Index local_bytes = matrix_local_bytes(tile, engine);
    require(tile.part_rows * tile.part_cols * sum_bytes <= 512 * engine.unit.lanes,
            "an item would hold over 512 bytes");
    if (engine.copies_asynchronously()) {
      require(tile.depth * bytes >= 64, "depth must span 64 bytes");
      require(tile.depth >= 2 * engine.unit.k, "depth must be at least ", 2 * engine.unit.k);
      require_even_copies(tile, items, 16 / bytes);
    } else {
      require_whole_pieces(tile, engine, items);
    }
    require_group(device, items, local_bytes, profile.group_local_bytes);
    replace_largest(tuning.level3.*tiles, tile,
                    std::min<Index>(16, profile.unit_local_bytes / local_bytes));
  };
  return {name,
          {{"rows", 16, 256},
           {"cols", 16, 256},
           {"depth", 8, 64},
           {"warp_rows", 16, 64},
           {"warp_cols", 16, 64},
           {"stages", 2, 6, 1}},
          get,
          set};
}

Setting packed_gemm() {
  const auto get = [](const Device&, Precision, const Tuning& tuning) -> Values {
    const PackedBlocking& b = tuning.level3.packed;
    return {b.vector_length, b.micro_vectors, b.micro_cols, b.block_rows, b.depth, b.tile};
  };
  const auto set = [](const Device&, Precision precision, const Values& v, Tuning& tuning) {
    const Index micro_rows = v[0] * v[1] / reals_of(precision);
    require(v[1] * v[2] <= 32, "micro_vectors times micro_cols is over 32");
    require(round_up(v[3], micro_rows) <= 2048, "block_rows is over 2048 in whole micro-tiles");
    tuning.level3.packed = {.vector_length = v[0],
                            .micro_vectors = v[1],
                            .micro_cols = v[2],
                            .block_rows = round_up(v[3], micro_rows),
                            .depth = v[4],
                            .tile = v[5]};
  };
  return {"gemm",
          {{"vector_length", 2, 16},
           {"micro_vectors", 1, 6, 1},
           {"micro_cols", 1, 16, 1},
           {"block_rows", 16, 2048, 1},
           {"depth", 32, 1024, 16},
           {"tile", 128, 4096, 64}},
          get,
          set};
}

Setting triangular(bool on_cpu) {
  const auto get = [](const Device&, Precision, const Tuning& tuning) -> Values {
    return {tuning.level3.triangular.order(), tuning.level3.triangular.columns};
  };
  const auto set = [=](const Device& device, Precision precision, const Values& v, Tuning& tuning) {
    const Index order = v[0], columns = v[1], strip_rows = on_cpu ? order : 8;
    const Index bytes = scalar_bytes(precision), strips = order / strip_rows;
    if (!on_cpu) {
      require_group(device, strips * columns,
                    (strip_rows * (order + columns + 2) + 2 * order) * bytes + 16 * strip_rows,
                    device.local_memory_bytes);
    }
    tuning.level3.triangular = {strips, strip_rows, columns};
  };
  return {"trsm",
          {on_cpu ? SettingField{"order", 16, 128, 8} : SettingField{"order", 16, 256},
           {"cols", 4, 64}},
          get,
          set};
}

/// `widths_in` finds the widths in a Tuning.
template <class Find>
Setting panels(const char* name, Index step, Find widths_in) {
  const auto get = [=](const Device&, Precision, const Tuning& tuning) -> Values {
    const PanelWidths& widths = widths_in(tuning);
    return {widths.least, widths.most, widths.share};
  };
  const auto set = [=](const Device&, Precision, const Values& v, Tuning& tuning) {
    require(v[0] <= v[1], "least_cols is over most_cols");
    widths_in(tuning) = {v[0], v[1], v[2]};
  };
  return {name,
          {{"least_cols", step, 1024, step}, {"most_cols", step, 2048, step}, {"share", 1, 64, 1}},
          get,
          set};
}

/// `strips_in` finds the strips in a Tuning. A group's local memory holds two squares for LU, and
/// the terms of its sums for QR.
template <class Find>
Setting strips(const char* name, bool has_sums, Find strips_in) {
  const auto get = [=](const Device&, Precision precision, const Tuning& tuning) -> Values {
    const StripTuning& old = strips_in(tuning);
    return {old.item_elements * bytes_of(precision), old.narrowest, old.widest, old.most_strips};
  };
  const auto set = [=](const Device& device, Precision precision, const Values& v, Tuning& tuning) {
    const Index items = strips_in(tuning).items, bytes = bytes_of(precision), width = v[2];
    const Index elements =
        has_sums ? std::max<Index>(4, width) * (items + 36) : 2 * width * (width + 12);
    require_group(device, items, elements * bytes, device.local_memory_bytes);
    strips_in(tuning) = {items, v[0] / bytes, v[1], width, v[3]};
  };
  return {name,
          {{"item_bytes", 64, 512},
           {"least_cols", 2, 32},
           {"most_cols", 2, 16},
           {"strips", 1, 1024, 1}},
          get,
          set};
}

Setting cholesky_tiles() {
  const auto get = [](const Device& device, Precision, const Tuning& tuning) -> Values {
    return {tuning.factorization.tile_per_item,
            tuning.factorization.most_tiles / device.compute_units};
  };
  const auto set = [](const Device& device, Precision precision, const Values& v, Tuning& tuning) {
    const Index side = tuning.factorization.potf2_side;
    require_group(device, side * side,
                  2 * side * (side + 3) * std::max<Index>(16, v[0] * bytes_of(precision)),
                  device.local_memory_bytes);
    tuning.factorization.tile_per_item = v[0];
    tuning.factorization.most_tiles = v[1] * device.compute_units;
  };
  return {"potrf_tiles", {{"item_rows", 2, 4}, {"tiles", 0, 64, 1}}, get, set};
}

Setting condense_tail() {
  const auto get = [](const Device&, Precision, const Tuning& tuning) -> Values {
    return {tuning.condense.tail_order, tuning.condense.tail_cols};
  };
  const auto set = [](const Device& device, Precision precision, const Values& v, Tuning& tuning) {
    const Index items = tuning.condense.tail_items, bytes = bytes_of(precision);
    require(ceil_div(v[0], items) * v[1] * bytes <= 512, "an item would hold over 512 bytes");
    require_group(device, items, std::max<Index>(4, v[1]) * (items + 36) * bytes,
                  device.local_memory_bytes);
    tuning.condense.tail_order = v[0];
    tuning.condense.tail_cols = v[1];
  };
  return {"heevd_tail", {{"order", 0, 4096, 32}, {"cols", 1, 16}}, get, set};
}

Setting gpu_sweep(const char* name, SweepShape Level2Tuning::*which) {
  const auto get = [=](const Device&, Precision, const Tuning& tuning) -> Values {
    const SweepShape& shape = tuning.level2.*which;
    return {shape.items, shape.lanes, shape.item_rows, shape.item_cols, shape.groups};
  };
  const auto set = [=](const Device& device, Precision precision, const Values& v, Tuning& tuning) {
    const SweepShape shape{v[0], v[1], v[2], v[3], v[4]};
    const Index bytes = scalar_bytes(precision);
    const Index exchanged =
        std::max(shape.item_rows, shape.item_cols) * (shape.items + 8) + 3 * shape.items;
    require(shape.lanes <= shape.items, "lanes is over items");
    require(shape.item_cols <= shape.lanes, "item_cols is over lanes");
    require(shape.item_rows * bytes >= 16, "item_rows must span 16 bytes");
    require(shape.item_rows * shape.item_cols * bytes <= 512, "an item would hold over 512 bytes");
    require_group(device, shape.items, which == &Level2Tuning::update ? 0 : exchanged * bytes,
                  device.local_memory_bytes);
    tuning.level2.*which = shape;
  };
  return {name,
          {{"items", 32, 1024},
           {"lanes", 8, 1024},
           {"item_rows", 1, 16},
           {"item_cols", 1, 16},
           {"groups", 1, 256, 1}},
          get,
          set};
}

Setting cpu_sweep(const char* name, SweepShape Level2Tuning::*which) {
  const auto get = [=](const Device&, Precision, const Tuning& tuning) -> Values {
    const SweepShape& shape = tuning.level2.*which;
    return {shape.item_rows, shape.item_cols, shape.groups};
  };
  const auto set = [=](const Device&, Precision precision, const Values& v, Tuning& tuning) {
    require(v[0] * bytes_of(precision) <= 32768, "item_rows spans over 32 KiB");
    tuning.level2.*which = {1, 1, v[0], v[1], v[2]};
  };
  return {name, {{"item_rows", 64, 8192}, {"item_cols", 1, 16}, {"groups", 1, 256, 1}}, get, set};
}

std::vector<Setting> settings_after(std::vector<Setting> settings, bool on_cpu) {
  const auto sweep = on_cpu ? cpu_sweep : gpu_sweep;
  settings.insert(
      settings.end(),
      {panels(
           "getrf", 16, [](auto& tuning) -> auto& { return tuning.lu.widths; }),
       panels(
           "potrf", 16, [](auto& tuning) -> auto& { return tuning.factorization.widths; }),
       panels(
           "geqrf", geqrf_block, [](auto& tuning) -> auto& { return tuning.qr.widths; }),
       triangular(on_cpu), sweep("symv", &Level2Tuning::mirrored),
       sweep("gemv", &Level2Tuning::direct), sweep("gemv_transposed", &Level2Tuning::transposed),
       sweep("ger", &Level2Tuning::update)});
  if (on_cpu) return settings;
  settings.insert(
      settings.end(),
      {strips(
           "getrf_strips", false, [](auto& tuning) -> auto& { return tuning.lu.strips; }),
       strips(
           "geqrf_strips", true, [](auto& tuning) -> auto& { return tuning.qr.strips; }),
       cholesky_tiles(), condense_tail()});
  return settings;
}

}  // namespace

bool SettingField::admits(Index value) const {
  if (value < least || value > most) return false;
  return step == power_of_two ? std::has_single_bit(static_cast<size_t>(value)) : value % step == 0;
}

std::string SettingField::rule() const {
  const std::string kind = step == power_of_two ? "a power of two"
                           : step == 1          ? "an integer"
                                                : text("a multiple of ", step);
  return text(kind, " from ", least, " to ", most);
}

const std::vector<Setting>& settings_of(KernelFamily family) {
  struct Lists {
    std::vector<Setting> cpu = settings_after({packed_gemm()}, true),
                         gpu = settings_after({portable_gemm()}, false),
                         matrix = settings_after(
                             {engine_gemm("matrix_gemm", Tf32::off, &Level3Tuning::matrix_tiles),
                              portable_gemm(),
                              engine_gemm("tf32_gemm", Tf32::rounded, &Level3Tuning::tf32_tiles)},
                             false);
  };
  const Lists& lists = immortal<Lists>();
  if (family == KernelFamily::cpu) return lists.cpu;
  return family == KernelFamily::gpu ? lists.gpu : lists.matrix;
}

const Setting* find_setting(KernelFamily family, const std::string& name) {
  const std::vector<Setting>& settings = settings_of(family);
  const auto found = std::ranges::find(settings, name, &Setting::name);
  return found == settings.end() ? nullptr : &*found;
}

void apply_choice(const Device& device, const TuningChoice& choice, std::vector<Tuning>& tunings) {
  const auto& [setting, precision, values] = choice;
  require(values.size() == setting->fields.size(), "it has ", setting->fields.size(), " fields");
  for (size_t i = 0; i < values.size(); ++i) {
    const SettingField& field = setting->fields[i];
    require(field.admits(values[i]), field.name, " must be ", field.rule());
  }
  setting->set(device, precision, values, tunings.at(static_cast<size_t>(precision)));
}

}  // namespace tephra
