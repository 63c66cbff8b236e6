// exp, log and sqrt for one pair of doubles. Plain series: these put accuracy before speed.
#pragma once

#include "elementary.h"

namespace opgate {

using Wide = DoubleDouble<double>;

// A series ends at a term that is this small beside its sum.
constexpr double kNegligible = 0x1p-100;

HOSTDEVICE inline Wide shifted(Wide x, int bits) { return {ldexp(x.hi, bits), ldexp(x.lo, bits)}; }

HOSTDEVICE inline Wide square_root(Wide x) {
  const double root = sqrt(x.hi);
  return Wide::sum(root, (fused(-root, root, x.hi) + x.lo) / (2 * root));
}

// exp(t) - 1, for |t| up to about 1.
HOSTDEVICE inline Wide exp_less_one(Wide t) {
  Wide total = t, term = t;
  for (double k = 2; fabs(term.hi) > kNegligible * fabs(total.hi); ++k) {
    term = term * t / k;
    total = total + term;
  }
  return total;
}

// factor exp(t) weight. The exponential may be out of range where the product is not.
HOSTDEVICE inline double times_exp(Wide factor, Wide t, double weight = 1) {
  if (fabs(t.hi) > 3000) return factor.hi * weight * (t.hi > 0 ? INFINITY : 0.0);
  const double twos = rint(t.hi / ln2().hi);
  int bits = 0;
  const double fraction = frexp(weight, &bits);
  const Wide near_one = exp_less_one(t - ln2() * twos) + 1.0;
  return ldexp((factor * near_one).hi * (2 * fraction), int(twos) + bits - 1);
}

// For finite x > 0. With x = m 2^e and m near 1, it is e log 2 + 2 atanh((m - 1) / (m + 1)).
HOSTDEVICE inline Wide natural_log(Wide x) {
  int twos = 0;
  if (frexp(x.hi, &twos) < 0.7) --twos;
  const Wide m = shifted(x, -twos), u = (m - 1.0) / (m + 1.0), square = u * u;
  Wide total = u, power = u;
  for (double k = 3; fabs(power.hi) > kNegligible * fabs(total.hi); k += 2) {
    power = power * square;
    total = total + power / k;
  }
  return ln2() * double(twos) + total * 2.0;
}

}  // namespace opgate
