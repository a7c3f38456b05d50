// The testers of eigenvalue and singular value routines, on a given matrix. Each calls the routine
// with the case's job. A member with a NaN or an Inf must give NaN values and a positive info.
#pragma once

#include "testing/harness/tester.hpp"

namespace testing {

/// For heevd and heevdx in all forms.
void run_heevd(Case& c, Operand& triangle);
/// For gesvd and gesdd in all forms.
void run_svd(Case& c, Operand& A);
void run_geev(Case& c, Operand& A);

}  // namespace testing
