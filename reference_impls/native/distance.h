// The p-norm of the difference of two rows. Each gap is taken over the widest, so no power leaves
// the range.
#pragma once

#include "wide.h"

namespace opgate {

HOSTDEVICE inline double distance(const double* x, const double* y, int64_t length, double p) {
  double widest = 0, count = 0;
  for (int64_t i = 0; i < length; ++i) {
    const double gap = fabs(x[i] - y[i]);
    if (gap != gap) return gap;
    widest = fmax(widest, gap);
    count += gap != 0;
  }
  if (p == 0) return count;
  if (p == INFINITY || widest == 0 || widest == INFINITY) return widest;
  const bool is_simple = p == 1 || p == 2;
  const Wide log_widest = is_simple ? Wide(0.0) : natural_log(widest);
  Wide total = 0.0;
  for (int64_t i = 0; i < length; ++i) {
    const Wide gap = Wide::sum(fmax(x[i], y[i]), -fmin(x[i], y[i]));
    if (is_simple) {
      const double ratio = gap.hi / widest;
      total = total + Wide(ratio) * (p == 2 ? ratio : 1.0);
    } else if (gap.hi != 0) {
      total = total + times_exp(1.0, (natural_log(gap) - log_widest) * p);
    }
  }
  if (is_simple) return (p == 2 ? square_root(total) : total).hi * widest;
  return times_exp(1.0, natural_log(total) / p, widest);
}

}  // namespace opgate
