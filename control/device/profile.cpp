#include "control/device/profile.hpp"

#include "control/error.hpp"

namespace tephra {

std::string MatrixEngine::name() const {
  const std::string product =
      narrow == Narrow::residues   ? "emulation"
      : narrow == Narrow::integers ? "i8"
      : narrow == Narrow::bfloat16
          ? "sb"
          : text(letter_of(precision), mode == Tf32::split ? " in two parts" : "");
  return text(product, " on ", unit.type, ' ', unit.m, 'x', unit.n, 'x', unit.k,
              reads_in_place ? " in place" : "");
}

const MatrixEngine* Profile::engine_for(Precision precision, Tf32 mode) const {
  for (const MatrixEngine& engine : engines) {
    if (engine.precision == precision && engine.mode == mode && engine.narrow == Narrow::none)
      return &engine;
  }
  return nullptr;
}

std::vector<std::string> describe(const Profile& profile) {
  const auto list = [](std::initializer_list<std::pair<bool, const char*>> candidates) {
    std::string words;
    for (const auto& [holds, word] : candidates) {
      if (holds) words += text(words.empty() ? "" : ", ", word);
    }
    return words.empty() ? "none" : words;
  };
  std::string engines;
  for (const MatrixEngine& engine : profile.engines) engines += engine.name() + ", ";
  return {"traits: " + list({{profile.keeps_groups_running, "groups keep running"},
                             {profile.runs_groups_together, "groups run together"},
                             {profile.shares_stores_among_groups, "groups share stores"},
                             {profile.shares_buffers_among_queues, "queues share buffers"},
                             {profile.loads_eagerly, "eager loads"},
                             {profile.sums_in_sub_groups, "sums in sub-groups"}}),
          "known faults: " +
              list({{profile.faults.cuts_long_loops, "cuts long loops"},
                    {profile.faults.breaks_unrolled_do_loops, "breaks do loops"},
                    {profile.faults.may_overstate_fp64, "may overstate fp64"},
                    {profile.faults.breaks_concurrent_builds, "breaks concurrent builds"}}),
          text("instructions: ", profile.instructions.file,
               profile.instructions.are_emulated ? ", emulated" : ""),
          "engines: " + engines + "portable"};
}

}  // namespace tephra
