// sinc, and the direction of a complex number.
#pragma once

#include "wide.h"

namespace opgate {

struct Sinc {
  bool is_derivative;

  HOSTDEVICE double operator()(double x, double, double weight) const {
    if (!(fabs(x) < INFINITY)) return weight / x;
    // The argument is reduced exactly, before pi multiplies it.
    const double turns = rint(x), sign = fmod(turns, 2) == 0 ? 1 : -1;
    const Wide t = pi() * (x - turns), square = t * t;
    // sin(t) / t, and its derivative over t, which has no leading terms to cancel.
    Wide ratio = 1.0, slope = 0.0, term = Wide(-1.0) / 6.0;
    for (double k = 2; fabs(term.hi) > kNegligible; k += 2) {
      ratio = ratio + term * square;
      slope = slope + term * k;
      term = -term * square / ((k + 2) * (k + 3));
    }
    if (turns == 0) return (is_derivative ? slope * pi() * pi() * x : ratio).hi * weight;
    const Wide value = ratio * (sign * (x - turns)) / x, cosine = (ratio + slope * square) * sign;
    return (is_derivative ? (cosine - value) / x : value).hi * weight;
  }
};

// x / |x + iy|, and 0 at the origin.
struct Direction {
  HOSTDEVICE double operator()(double x, double y, double) const {
    if (x != x || y != y) return x + y;
    if (x == 0 || fabs(y) == INFINITY) return 0 * x;
    if (fabs(x) == INFINITY) return copysign(1.0, x);
    int twos = 0;
    frexp(fmax(fabs(x), fabs(y)), &twos);
    const Wide u = ldexp(x, 1 - twos), v = ldexp(y, 1 - twos);
    return (u / square_root(u * u + v * v)).hi;
  }
};

}  // namespace opgate
