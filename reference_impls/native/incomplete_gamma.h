// The regularised incomplete gamma functions P(a, x) and Q(a, x), and their derivatives by x.
#pragma once

#include "wide.h"

namespace opgate {

// log gamma(1 + a), to full relative accuracy beside a = 0.
HOSTDEVICE inline Wide log_factorial(double a) {
  const Wide euler{0x1.2788cfc6fb619p-1, -0x1.6cb90701fbfabp-58};
  if (a < 0x1p-30) return (pi() * pi() * (a / 12) - euler) * a;
  Wide z = Wide::sum(a, 1), product = 1.0;
  for (; z.hi < 64; z = z + 1.0) product = product * z;
  // Stirling's series: B(2k) / (2k (2k - 1)), from the last.
  const double above[] = {1, -691, 1, -1, 1, -1, 1}, below[] = {156, 360360, 1188, 1680, 1260, 360, 12};
  Wide series = 0.0;
  for (int k = 0; k < 7; ++k) series = series / (z * z) + Wide(above[k]) / below[k];
  return (z - 0.5) * natural_log(z) - z + series / z + natural_log(square_root(pi() * 2.0) / product);
}

struct IncompleteGamma {
  bool is_upper, is_derivative;

  HOSTDEVICE double operator()(double x, double a, double weight) const {
    if (x != x || a != a || (a == x && (a == 0 || a == INFINITY))) return NAN;
    if (is_derivative) return density(x, a) * (is_upper ? -weight : weight);
    if (x == 0 || a == 0 || x == INFINITY || is_far_out(x, a)) return is_upper == (x < a);
    return a > kLarge ? uniformly(x, a) : share(x, a, is_upper);
  }

 private:
  // A series needs about 10 sqrt(a) terms.
  static constexpr double kLarge = 1e6;

  HOSTDEVICE static bool is_far_out(double x, double a) {
    return a > kLarge && (x < a / 2 || x / 2 > a);
  }

  // log(x^a / gamma(1 + a)).
  HOSTDEVICE static Wide log_power(double x, double a) {
    return natural_log(x) * a - log_factorial(a);
  }

  // r - 1 - log(r), for r = x / a.
  HOSTDEVICE static Wide divergence(double x, double a) {
    const Wide excess = Wide(x - a) / a;
    return excess - natural_log(excess + 1.0);
  }

  HOSTDEVICE static double density(double x, double a) {
    if (x == 0) return a < 1 ? INFINITY : a == 1;
    if (a == 0 || x == INFINITY || is_far_out(x, a)) return 0;
    if (a <= kLarge) return times_exp(1.0, log_power(x, a) - x - natural_log(x), a);
    const Wide exponent = -divergence(x, a) * a - 1 / a / 12;
    return times_exp(square_root(Wide(a) / (pi() * 2.0)) / x, exponent);
  }

  // Whichever of the two may be small is computed directly.
  HOSTDEVICE static double share(double x, double a, bool is_upper) {
    const Wide power = log_power(x, a);
    if (x >= fmax(a + 1, 2)) {
      const double upper = power.hi - x < -800 ? 0 : times_exp(fraction(x, a), power - x, a);
      return is_upper ? upper : 1 - upper;
    }
    if (is_upper && a < 1 && fabs(power.hi) < 1) {
      Wide total = 0.0, term = 1.0;
      for (double k = 1; fabs(term.hi) > kNegligible; ++k) {
        term = term * -x / k;
        total = total + term / Wide::sum(a, k);
      }
      const Wide excess = exp_less_one(power);
      return -(excess + (excess + 1.0) * total * a).hi;
    }
    Wide total = 1.0, term = 1.0;
    for (double k = 1; term.hi > 0x1p-70 * total.hi; ++k) {
      term = term * x / Wide::sum(a, k);
      total = total + term;
    }
    const double lower = times_exp(total, power - x);
    return is_upper ? 1 - lower : lower;
  }

  // Legendre's continued fraction for gamma(a, x) exp(x) / x^a, by Lentz's method.
  HOSTDEVICE static Wide fraction(double x, double a) {
    Wide b = Wide::sum(x, -a) + 1.0, value = b, c = b, d = 0.0, step = 0.0;
    for (double k = 1; fabs((step - 1.0).hi) > 0x1p-64; ++k) {
      const Wide above = Wide::sum(a, -k) * k;
      b = b + 2.0;
      d = Wide(1.0) / (b + above * d);
      c = b + above / c;
      step = c * d;
      value = value * step;
    }
    return Wide(1.0) / value;
  }

  // Temme's expansion (DLMF 8.12), in which erfc(z) is Q(1/2, z^2). Where the result does not
  // underflow |eta| is below 0.04, so short series serve for its two coefficients.
  HOSTDEVICE double uniformly(double x, double a) const {
    const Wide half_square = divergence(x, a), exponent = half_square * a;
    const double side = x < a ? -1 : 1, eta = side * sqrt(2 * fabs(half_square.hi));
    const double c0[] = {1. / 25515, -139. / 777600, 1. / 2835, 1. / 864, -2. / 135, 1. / 12, -1. / 3};
    double series = 0;
    for (const double coefficient : c0) series = series * eta + coefficient;
    series += (-1. / 540 + eta * (-1. / 288 + eta / 378)) / a;
    const double half_erfc = exponent.hi > 0 ? share(exponent.hi, 0.5, true) / 2 : 0.5;
    const double tail = half_erfc + side * times_exp(series / sqrt(2 * pi().hi) / sqrt(a), -exponent);
    return is_upper == (side > 0) ? tail : 1 - tail;
  }
};

}  // namespace opgate
