// Every tile and block size, for one device and precision. The values are in control/tuning/.
#pragma once

#include "control/tuning/auxiliary.hpp"
#include "control/tuning/conquer.hpp"
#include "control/tuning/factorization.hpp"
#include "control/tuning/level1.hpp"
#include "control/tuning/level2.hpp"
#include "control/tuning/level3.hpp"

namespace tephra {

struct Tuning {
  Tuning(const Device& device, Precision precision)
      : auxiliary(auxiliary_tuning(device, precision)),
        conquer(conquer_tuning(device, precision)),
        level1(level1_tuning(device, precision)),
        level2(level2_tuning(device, precision)),
        level3(level3_tuning(device, precision)),
        factorization(factorization_tuning(device, precision)) {}

  AuxiliaryTuning auxiliary;
  ConquerTuning conquer;
  Level1Tuning level1;
  Level2Tuning level2;
  Level3Tuning level3;
  FactorizationTuning factorization;
};

}  // namespace tephra
