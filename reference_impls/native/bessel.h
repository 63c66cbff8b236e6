// I0 and I1, with or without the factor exp(-|x|), and their derivatives.
#pragma once

#include "wide.h"

namespace opgate {

struct Bessel {
  int64_t order;
  bool is_scaled, is_derivative;

  HOSTDEVICE double operator()(double x, double, double weight) const {
    if (x != x) return x;
    const bool is_odd = (order == 1) != is_derivative;
    if (is_odd) weight *= copysign(1.0, x);
    x = fabs(x);
    if (x == INFINITY) return weight * (is_scaled ? 0.0 : x);
    // Past 40 the asymptotic series falls to exp(-80) before it diverges.
    if (x > 40) return times_exp(asymptotic(x), is_scaled ? 0.0 : x, weight);
    if (x == 0 && is_odd) return 0 * weight;
    const Wide i0 = power_series(x, 0), i1_over_x = power_series(x, 1) * 0.5;
    return times_exp(combined(i0, i1_over_x * x, i1_over_x, 0), is_scaled ? -x : 0.0, weight);
  }

 private:
  // I0 and I1 are `common` more than is given, so that a difference need not cancel it.
  HOSTDEVICE Wide combined(Wide i0, Wide i1, Wide i1_over_x, double common) const {
    const Wide value = order == 0 ? i0 : i1, slope = order == 0 ? i1 : i0 - i1_over_x;
    if (!is_derivative) return value + common;
    return is_scaled ? slope - value : slope + common;
  }

  HOSTDEVICE static Wide power_series(double x, double order) {
    const Wide square = Wide(x / 2) * (x / 2);
    Wide total = 1.0, term = 1.0;
    for (double k = 1; term.hi > kNegligible * total.hi; ++k) {
      term = term * square / (k * (k + order));
      total = total + term;
    }
    return total;
  }

  // The series of sqrt(2 pi x) exp(-x) I(x), less its leading 1.
  HOSTDEVICE static Wide asymptotic_tail(double x, double order) {
    Wide total = 0.0, term = 1.0;
    for (double k = 1; fabs(term.hi) > kNegligible * fabs(total.hi); ++k) {
      term = term * ((2 * k - 1) * (2 * k - 1) - 4 * order) / (8 * k) / x;
      total = total + term;
    }
    return total;
  }

  HOSTDEVICE Wide asymptotic(double x) const {
    const Wide i0 = asymptotic_tail(x, 0), i1 = asymptotic_tail(x, 1);
    return combined(i0, i1, (i1 + 1.0) / x, 1) / (square_root(x) * square_root(pi() * 2.0));
  }
};

}  // namespace opgate
