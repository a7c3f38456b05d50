// The job of LAPACK's laed4 and lasd4. A team finds root j, which lies between pole j and the next,
// by Gragg's cubic iteration within a bracket. It looks from the origin towards the root, which is
// then at some x > 0, and sees a function that rises from -Inf at 0 to +Inf at the pole ahead.
#include "conquer/team.cl"

#define EPSILON (IS_DOUBLE ? 0x1p-52f : 0x1p-23f)
// A relative step this small leaves an error of twice its cube, which is below EPSILON.
#define FINAL_STEP (IS_DOUBLE ? 0x1p-19f : 0x1p-9f)
// After FREE_STEPS, every other step halves the bracket's logarithm, and 64 of those close it.
#define FREE_STEPS 10
#define MOST_STEPS (FREE_STEPS + 2 * 64)

// The function near x, with all poles moved to the two ends of the interval so that its value, its
// slope and its curvature stay. At x (1 + h), it is
//   value + behind h / (1 + h) + ahead h / (1 - nearness h).
typedef struct {
  real value, behind, ahead, nearness;
  real magnitude;  // of the value's terms, which sets its rounding error
} Model;

INLINE Model fit_model(Secular s, PoleSpan span, real origin, real direction, real x, real nearness,
                       local real4* parts) {
  real4 sums = 0;
  FOR_OWN_TERMS(i, span) {
    const real inverse = quick_reciprocal(direction * gap(s, s.pole[i], origin) - x);
    const real term = fabs(s.weight[i]) * inverse, ratio = x * inverse, slope = term * ratio;
    sums += (real4)(term, slope * (nearness - ratio), slope * (1 + ratio), fabs(term));
  }
  sums = team_sum(parts, span, sums);
  const real share = 1 / (1 + nearness);
  const Model model = {direction + sums.x, sums.y * share, sums.z * share, nearness, 1 + sums.w};
  return model;
}

// At the middle of the interval, the same model seen from the other end.
INLINE Model turned(Model m) {
  const Model model = {-m.value, m.ahead, m.behind, m.nearness, m.magnitude};
  return model;
}

// The 1 + h at which the model vanishes. Solving for h would cancel when the root is far below x.
INLINE real zero_of(Model m) {
  const real level = m.value + m.behind;
  const real a = m.ahead - m.nearness * level;
  const real b = level * (1 + m.nearness) + m.behind * m.nearness - m.ahead;
  const real c = m.behind * (1 + m.nearness);
  const real radical = sqrt(fmax(b * b + 4 * a * c, (real)0));
  return (b > 0 ? 2 * c : radical - b) / (b > 0 ? b + radical : 2 * a);
}

INLINE void find_root(Secular s, PoleSpan span, int j, local real4* parts) {
  const int next = min(j + 1, span.end - 1);
  const bool is_last = next == j;
  const real width = gap(s, s.pole[next], s.pole[j]);

  int origin = j, step = 0;
  real direction = 1, x = is_last ? s.total_weight[j] : width / 2, low = 0, high = x;
  bool found;
  NO_UNROLL_DO
  do {
    Model model =
        fit_model(s, span, s.pole[origin], direction, x, is_last ? 0 : x / (width - x), parts);
    if (step == 0) {
      if (!is_last && model.value < 0) {
        origin = next;
        direction = -1;
        model = turned(model);
      }
      // At the root, the origin's term cancels the others, which are no larger there than here.
      low = fabs(s.weight[origin]) / (2 * model.magnitude);
    }
    low = model.value < 0 ? x : low;
    high = model.value < 0 ? high : x;

    const real factor = zero_of(model), guess = x * factor;
    const bool is_root = fabs(model.value) <= EPSILON * model.magnitude;
    const bool is_final = fabs(factor - 1) <= FINAL_STEP;
    const bool is_trusted = low < guess && guess < high && (step < FREE_STEPS || step % 2 == 1);
    if (!is_root) x = is_final || is_trusted ? guess : sqrt(low) * sqrt(high);
    found = is_root || is_final || high - low <= 4 * EPSILON * high;
  } while (!found && ++step < MOST_STEPS);

  if (team_lane() == 0) {
    const real pole = s.pole[origin], offset = direction * x;
    s.origin[j] = pole;
    s.offset[j] = offset;
    s.root[j] = s.squared ? sqrt(pole * pole + offset) : pole + offset;
  }
}
