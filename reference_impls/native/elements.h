// Loading and storing the four float types, and exp, for V: one number of the accumulator's type
// (a GPU thread, or the tail of a row) or a vector of them (a CPU register).
#pragma once

#include <math.h>
#include <stdint.h>
#include <string.h>

#include <cmath>
#include <type_traits>

#include "hostdevice.h"
#include "lanes.h"

namespace opgate {

struct Float16 {
  uint16_t bits;
};
struct BFloat16 {
  uint16_t bits;
};

template <class T>
using Accumulator = std::conditional_t<std::is_same_v<T, double>, double, float>;

// kWidth numbers of type T; the plain type for one.
template <class T, int kWidth>
struct VectorOf {
#ifndef __CUDACC__
  typedef T Type __attribute__((vector_size(kWidth * sizeof(T))));
#endif
};
template <class T>
struct VectorOf<T, 1> {
  using Type = T;
};
template <class T, int kWidth>
using Vector = typename VectorOf<T, kWidth>::Type;

template <class To, class From>
HOSTDEVICE inline To converted(From from) {
#ifndef __CUDACC__
  if constexpr (!std::is_arithmetic_v<From>) return __builtin_convertvector(from, To);
  else
#endif
    return To(from);
}

template <class Words, class V>
HOSTDEVICE inline V from_float16(Words half) {
  const Words size = (half & 0x7fff) << 13, sign = (half & 0x8000) << 16;
  const Words rebiased = size + (112 << 23);
  // A subnormal is read as 2^-14 more than it is, which is then taken off again.
  const Words small = bit_cast<Words>(bit_cast<V>(rebiased + (1 << 23)) - 0x1p-14f);
  const Words finite = size < (1 << 23) ? small : rebiased;
  return bit_cast<V>((size >= (31 << 23) ? rebiased + (112 << 23) : finite) | sign);
}

template <class Words, class V>
HOSTDEVICE inline Words to_float16(V value) {
  const Words bits = bit_cast<Words>(value), size = bits & 0x7fffffff;
  // Adding a half rounds a small number to float16's least spacing.
  const Words small = bit_cast<Words>(bit_cast<V>(size) + 0.5f) - (126 << 23);
  const Words normal = (size - (112 << 23) + 0xfff + (size >> 13 & 1)) >> 13;
  const Words beyond = size > (255 << 23) ? Words{} + 0x7e00 : Words{} + 0x7c00;
  const Words finite = size < (113 << 23) ? small : normal;
  return (size >= (143 << 23) ? beyond : finite) | (bits >> 16 & 0x8000);
}

template <class Words, class V>
HOSTDEVICE inline Words to_bfloat16(V value) {
  const Words bits = bit_cast<Words>(value);
  return value != value ? Words{} + 0x7fc0 : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}

// kWidth neighbouring places of a row, whose elements it reads and writes as type A.
template <class A, int kWidth>
struct Places {
  using V = Vector<A, kWidth>;
  using Halves = Vector<uint16_t, kWidth>;
  using Words = Vector<uint32_t, kWidth>;
  int64_t first;

  template <class T>
  HOSTDEVICE V operator()(const T* row) const {
    std::conditional_t<std::is_same_v<T, A>, V, Halves> stored;
    memcpy(&stored, row + first, sizeof stored);
    if constexpr (std::is_same_v<T, A>) {
      return stored;
    } else if constexpr (std::is_same_v<T, BFloat16>) {
      return bit_cast<V>(Words(widened(stored) << 16));
    } else {
#if defined(__F16C__) && defined(__AVX2__) && !defined(__CUDACC__)
      if constexpr (kWidth == 8) return _mm256_cvtph_ps(bit_cast<__m128i>(stored));
#if defined(__AVX512F__)
      if constexpr (kWidth == 16) return _mm512_cvtph_ps(bit_cast<__m256i>(stored));
#endif
#endif
      return from_float16<Words, V>(widened(stored));
    }
  }

  // Rounds to nearest, and ties to even.
  template <class T>
  HOSTDEVICE void store(T* row, V value) const {
    if constexpr (std::is_same_v<T, A>) {
      memcpy(row + first, &value, sizeof value);
    } else {
      const Halves halves =
          std::is_same_v<T, BFloat16> ? converted<Halves>(to_bfloat16<Words>(value)) : float16(value);
      memcpy(row + first, &halves, sizeof halves);
    }
  }

 private:
  HOSTDEVICE static Words widened(Halves halves) {
#if defined(__AVX512F__) && !defined(__CUDACC__)  // GCC would do it in two halves
    if constexpr (kWidth == 16) return bit_cast<Words>(_mm512_cvtepu16_epi32(bit_cast<__m256i>(halves)));
#endif
    return converted<Words>(halves);
  }

  HOSTDEVICE static Halves float16(V value) {
#if defined(__F16C__) && defined(__AVX2__) && !defined(__CUDACC__)
    if constexpr (kWidth == 8) return bit_cast<Halves>(_mm256_cvtps_ph(value, 0));
#if defined(__AVX512F__)
    if constexpr (kWidth == 16) return bit_cast<Halves>(_mm512_cvtps_ph(value, 0));
#endif
#endif
    return converted<Halves>(to_float16<Words>(value));
  }
};

// a b + c, fused where that is quicker.
template <class A, class V>
HOSTDEVICE inline V multiply_add(V a, V b, V c) {
#if defined(__FMA__) && defined(__AVX2__) && !defined(__CUDACC__)
  constexpr bool kDouble = std::is_same_v<A, double>;
  if constexpr (sizeof(V) == sizeof(A)) return std::fma(a, b, c);
  if constexpr (sizeof(V) == 32 && kDouble) return _mm256_fmadd_pd(a, b, c);
  if constexpr (sizeof(V) == 32 && !kDouble) return _mm256_fmadd_ps(a, b, c);
#if defined(__AVX512F__)
  if constexpr (sizeof(V) == 64 && kDouble) return _mm512_fmadd_pd(a, b, c);
  if constexpr (sizeof(V) == 64 && !kDouble) return _mm512_fmadd_ps(a, b, c);
#endif
#endif
  return a * b + c;
}

// exp(x) for x <= 0, to about 1 ULP. It is 0 where the result would be subnormal.
template <class A, class V>
HOSTDEVICE inline V decay(V x) {
  constexpr bool kDouble = std::is_same_v<A, double>;
  using Bits = Vector<std::conditional_t<kDouble, uint64_t, uint32_t>, sizeof(V) / sizeof(A)>;
  constexpr int kMantissa = kDouble ? 52 : 23, kBias = kDouble ? 1023 : 127;
  constexpr A kLeast = kDouble ? -708.39 : -87.33;
  // Adding this rounds to a whole number, and leaves that number's biased exponent in the low bits.
  constexpr A kShifter = A(3 * (int64_t(1) << (kMantissa - 1)) + kBias);
  // The head of ln 2 is so short that its product with n is exact.
  constexpr A kLn2Head = kDouble ? 0x1.62e42feep-1 : 0x1.62e4p-1;
  constexpr A kLn2Tail = kDouble ? 0x1.a39ef35793c76p-33 : 0x1.7f7d1cf79abcap-20;
  const auto step = [](V a, auto b, auto c) { return multiply_add<A>(a, b - V{}, c - V{}); };
  const V shifted = step(x, A(1.4426950408889634), kShifter), n = shifted - kShifter;
  const V r = step(n, -kLn2Tail, step(n, -kLn2Head, x));
  // Taylor's series, from its last term.
  V series = V{} + A(kDouble ? 1.0 / 6227020800 : 1.0 / 5040);
  if constexpr (kDouble) {
    series = step(step(step(series, r, 1.0 / 479001600), r, 1.0 / 39916800), r, 1.0 / 3628800);
    series = step(step(step(series, r, 1.0 / 362880), r, 1.0 / 40320), r, 1.0 / 5040);
  }
  series = step(step(step(series, r, A(1.0 / 720)), r, A(1.0 / 120)), r, A(1.0 / 24));
  series = step(step(step(step(series, r, A(1.0 / 6)), r, A(0.5)), r, A(1)), r, A(1));
  return x < kLeast ? V{} : series * bit_cast<V>(Bits(bit_cast<Bits>(shifted) << kMantissa));
}

}  // namespace opgate
