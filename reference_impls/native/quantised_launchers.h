// Casts, the MX quantiser and the scaled product, for either device. Codes travel as 32-bit words.
// The file that includes this defines for_each_index(count, f).
#pragma once

#include "export.h"
#include "formats.h"

namespace opgate {

struct EncodeAt {
  const double* values;
  uint32_t* codes;
  Format format;

  HOSTDEVICE void operator()(int64_t i) const { codes[i] = format.encode(values[i], false); }
};

inline void launch_encode(const double* host_values, uint32_t* host_codes, int64_t count,
                          const Format* format) {
  const In<double> values(host_values, count);
  const Out<uint32_t> codes(host_codes, count);
  for_each_index(count, EncodeAt{values.data(), codes.data(), *format});
  codes.finish();
}

struct DecodeAt {
  const uint32_t* codes;
  double* values;
  Format format;

  HOSTDEVICE void operator()(int64_t i) const { values[i] = format.decode(codes[i]); }
};

inline void launch_decode(const uint32_t* host_codes, double* host_values, int64_t count,
                          const Format* format) {
  const In<uint32_t> codes(host_codes, count);
  const Out<double> values(host_values, count);
  for_each_index(count, DecodeAt{codes.data(), values.data(), *format});
  values.finish();
}

enum ScaleRounding { kFloor, kCeil, kEven, kCeilOfRatio };
constexpr int kMxBlock = 32, kScaleBias = 127, kScaleNan = 255;

struct QuantiseBlock {
  const double* values;
  uint32_t *codes, *scales;
  Format format;
  int64_t rounding;

  HOSTDEVICE int exponent_for(double top) const {
    if (top == 0) return -kScaleBias;
    const double largest = format.decode(format.largest), leading = ldexp(top, -ilogb(top));
    const double last_tie = 2 - ldexp(1.0, -1 - int(format.fraction_bits));
    const bool is_raised = rounding == kCeil   ? leading > 1
                           : rounding == kEven ? leading >= last_tie
                                               : rounding == kCeilOfRatio &&
                                                     leading > ldexp(largest, -ilogb(largest));
    const int exponent = ilogb(top) - ilogb(largest) + is_raised;
    return exponent < -kScaleBias ? -kScaleBias : exponent > kScaleBias ? kScaleBias : exponent;
  }

  HOSTDEVICE void operator()(int64_t block) const {
    const int64_t first = block * kMxBlock;
    double top = 0;
    for (int64_t i = first; i < first + kMxBlock; ++i) {
      top = values[i] != values[i] ? INFINITY : fmax(top, fabs(values[i]));
    }
    const int exponent = top < INFINITY ? exponent_for(top) : 0;
    scales[block] = top < INFINITY ? exponent + kScaleBias : kScaleNan;
    for (int64_t i = first; i < first + kMxBlock; ++i) {
      codes[i] = format.encode(ldexp(values[i], -exponent), true);
    }
  }
};

inline void launch_mx_quantize(const double* host_values, uint32_t* host_codes,
                               uint32_t* host_scales, int64_t blocks, const Format* format,
                               int64_t rounding) {
  const In<double> values(host_values, blocks * kMxBlock);
  const Out<uint32_t> codes(host_codes, blocks * kMxBlock), scales(host_scales, blocks);
  for_each_index(blocks,
                 QuantiseBlock{values.data(), codes.data(), scales.data(), *format, rounding});
  codes.finish();
  scales.finish();
}

struct ScaledProductAt {
  const double *a, *b, *scale_a, *scale_b;
  double* out;
  int64_t columns, blocks, block;

  HOSTDEVICE void operator()(int64_t i) const {
    double total = 0;
    for (int64_t at = 0; at < blocks; ++at) {
      const int64_t left = i / columns * blocks + at, right = i % columns * blocks + at;
      double sum = 0;
      for (int64_t k = 0; k < block; ++k) sum += a[left * block + k] * b[right * block + k];
      total += sum * scale_a[left] * scale_b[right];
    }
    out[i] = total;
  }
};

inline void launch_scaled_matmul(const double* host_a, const double* host_b,
                                 const double* host_scale_a, const double* host_scale_b,
                                 double* host_out, int64_t rows, int64_t columns, int64_t blocks,
                                 int64_t block) {
  const In<double> a(host_a, rows * blocks * block), b(host_b, columns * blocks * block);
  const In<double> scale_a(host_scale_a, rows * blocks), scale_b(host_scale_b, columns * blocks);
  const Out<double> out(host_out, rows * columns);
  for_each_index(rows * columns, ScaledProductAt{a.data(), b.data(), scale_a.data(), scale_b.data(),
                                                 out.data(), columns, blocks, block});
  out.finish();
}

}  // namespace opgate

OPGATE_EXPORT(encode, opgate::launch_encode)
OPGATE_EXPORT(decode, opgate::launch_decode)
OPGATE_EXPORT(mx_quantize, opgate::launch_mx_quantize)
OPGATE_EXPORT(scaled_matmul, opgate::launch_scaled_matmul)
