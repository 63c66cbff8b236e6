// The numerics are templates over V, which is either one double (a GPU thread) or a Pack of
// doubles (a CPU vector register). Arithmetic, comparisons and `?:` already work on both; this
// file supplies the rest. Lanes never mix, so a result does not depend on which V computed it.
#pragma once

#include <math.h>
#include <stdint.h>
#include <string.h>
#if defined(__AVX2__) && !defined(__CUDACC__)
#include <immintrin.h>
#endif

#include "hostdevice.h"

namespace opgate {

template <class V>
constexpr int kLanes = sizeof(V) / sizeof(double);

template <class To, class From>
HOSTDEVICE inline To bit_cast(From from) {
  To to;
  memcpy(&to, &from, sizeof to);
  return to;
}

// Copies a double into every lane. Subtracting zero, unlike adding it, preserves -0.
template <class V, class U>
HOSTDEVICE inline V splat(U value) {
  return value - V{};
}

// Contraction is off in every build, so a multiply-add is fused only where the code says so.
HOSTDEVICE inline double fused(double a, double b, double c) { return fma(a, b, c); }
HOSTDEVICE inline double nearest_integer(double v) { return rint(v); }
HOSTDEVICE inline uint64_t bits_of(double v) { return bit_cast<uint64_t>(v); }
HOSTDEVICE inline bool any(bool mask) { return mask; }
HOSTDEVICE inline double lane(const double& v, int) { return v; }
HOSTDEVICE inline void set_lane(double& v, int, double value) { v = value; }

#ifndef __CUDACC__
#ifdef __AVX2__
constexpr int kPackBytes = 32;
#else
constexpr int kPackBytes = 16;
#endif
using Pack = double __attribute__((vector_size(kPackBytes)));
using PackBits = uint64_t __attribute__((vector_size(kPackBytes)));
using PackMask = decltype(Pack{} < Pack{});

inline Pack fused(Pack a, Pack b, Pack c) {
#if defined(__AVX2__) && defined(__FMA__)
  return _mm256_fmadd_pd(a, b, c);
#else
  for (int i = 0; i < kLanes<Pack>; ++i) c[i] = fma(a[i], b[i], c[i]);
  return c;
#endif
}

inline Pack nearest_integer(Pack v) {
  for (int i = 0; i < kLanes<Pack>; ++i) v[i] = rint(v[i]);
  return v;
}

inline bool any(PackMask mask) {
#ifdef __AVX2__
  return _mm256_movemask_pd(bit_cast<Pack>(mask)) != 0;
#else
  return (mask[0] | mask[1]) != 0;
#endif
}

inline PackBits bits_of(Pack v) { return bit_cast<PackBits>(v); }
inline double lane(const Pack& v, int i) { return v[i]; }
inline void set_lane(Pack& v, int i, double value) { v[i] = value; }
#endif

template <class V>
HOSTDEVICE inline V magnitude(V v) {
  return bit_cast<V>(bits_of(v) & (UINT64_MAX >> 1));
}

}  // namespace opgate
