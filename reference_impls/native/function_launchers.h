// The exported functions that work in doubles whatever the dtype, for either device. The file that
// includes this defines for_each_index(count, f). A null array stays null.
#pragma once

#include "bessel.h"
#include "circle.h"
#include "distance.h"
#include "export.h"
#include "incomplete_gamma.h"

namespace opgate {

template <class F>
struct ValueAt {
  const double *x, *y, *weights;
  double* out;
  F f;

  HOSTDEVICE void operator()(int64_t i) const {
    out[i] = f(x[i], y ? y[i] : 0, weights ? weights[i] : 1);
  }
};

template <class F, class... Options>
void launch_each(const double* host_x, const double* host_y, const double* host_weights,
                 double* host_out, int64_t count, Options... options) {
  const In<double> x(host_x, count), y(host_y, count), weights(host_weights, count);
  const Out<double> out(host_out, count);
  for_each_index(count, ValueAt<F>{x.data(), y.data(), weights.data(), out.data(), F{options...}});
  out.finish();
}

struct DistanceAt {
  const double* rows;
  const int64_t* pairs;
  double* out;
  int64_t length;
  double p;

  HOSTDEVICE void operator()(int64_t i) const {
    out[i] = distance(rows + pairs[2 * i] * length, rows + pairs[2 * i + 1] * length, length, p);
  }
};

inline void launch_distances(const double* host_rows, const int64_t* host_pairs, double* host_out,
                             int64_t row_count, int64_t length, int64_t count, const double* p) {
  const In<double> rows(host_rows, row_count * length);
  const In<int64_t> pairs(host_pairs, 2 * count);
  const Out<double> out(host_out, count);
  for_each_index(count, DistanceAt{rows.data(), pairs.data(), out.data(), length, *p});
  out.finish();
}

}  // namespace opgate

OPGATE_EXPORT(bessel, (opgate::launch_each<opgate::Bessel, int64_t, bool, bool>))
OPGATE_EXPORT(sinc, (opgate::launch_each<opgate::Sinc, bool>))
OPGATE_EXPORT(direction, opgate::launch_each<opgate::Direction>)
OPGATE_EXPORT(incomplete_gamma, (opgate::launch_each<opgate::IncompleteGamma, bool, bool>))
OPGATE_EXPORT(distances, opgate::launch_distances)
