// The modified Givens transformation H that zeroes the second element of
// (sqrt(d1) x1, sqrt(d2) y1).
#include "common/view.cl"

// param[0], which says what entries of H are stored.
enum { IDENTITY = -2, FULL = -1, UNIT_DIAGONAL = 0, UNIT_OFF_DIAGONAL = 1 };

#define GAMMA 4096.0f

// Brings a weight near 1 by powers of GAMMA^2, and returns the factor that its row of H then needs.
INLINE real rescale(real* weight) {
  real factor = 1;
  while (*weight != 0 && fabs(*weight) <= 1 / (GAMMA * GAMMA)) {
    *weight *= GAMMA * GAMMA;
    factor /= GAMMA;
  }
  while (isfinite(*weight) && fabs(*weight) >= GAMMA * GAMMA) {
    *weight /= GAMMA * GAMMA;
    factor *= GAMMA;
  }
  return factor;
}

KERNEL(1) rotmg(VIEW(d1), VIEW(d2), VIEW(x1), VIEW(y1), VIEW(param)) {
  global real* param = START(param, 0);
  const real d1 = *START(d1, 0), d2 = *START(d2, 0), x1 = *START(x1, 0), y1 = *START(y1, 0);
  const real p1 = d1 * x1, p2 = d2 * y1, q1 = p1 * x1, q2 = p2 * y1;
  if (d1 >= 0 && p2 == 0) {
    param[0] = IDENTITY;
    return;
  }

  const bool x_leads = fabs(q1) > fabs(q2);
  int flag = x_leads ? UNIT_DIAGONAL : UNIT_OFF_DIAGONAL;
  real h11 = x_leads ? 1 : p1 / p2, h12 = x_leads ? p2 / p1 : 1;
  real h21 = x_leads ? -y1 / x1 : -1, h22 = x_leads ? 1 : x1 / y1;
  const real determinant = h11 * h22 - h12 * h21;
  real new_d1 = (x_leads ? d1 : d2) / determinant, new_d2 = (x_leads ? d2 : d1) / determinant;
  real new_x1 = (x_leads ? x1 : y1) * determinant;
  if (d1 < 0 || (x_leads ? determinant <= 0 : q2 < 0)) {  // the squared length is not positive
    flag = FULL;
    h11 = h12 = h21 = h22 = new_d1 = new_d2 = new_x1 = 0;
  }

  const real first_row = rescale(&new_d1), second_row = rescale(&new_d2);
  if (first_row != 1 || second_row != 1) flag = FULL;
  *START(d1, 0) = new_d1;
  *START(d2, 0) = new_d2;
  *START(x1, 0) = new_x1 * first_row;
  param[0] = flag;
  if (flag != UNIT_DIAGONAL) {
    param[1] = h11 * first_row;
    param[4] = h22 * second_row;
  }
  if (flag != UNIT_OFF_DIAGONAL) {
    param[2] = h21 * second_row;
    param[3] = h12 * first_row;
  }
}
