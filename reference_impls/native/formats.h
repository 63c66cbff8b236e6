// Any binary float format, as the sizes of its fields: from doubles to its bits, and back.
#pragma once

#include <math.h>
#include <stdint.h>

#include "hostdevice.h"

namespace opgate {

struct Format {
  int64_t bits, fraction_bits, least_exponent;  // the last is that of the least normal number
  int64_t largest, infinity, nan;               // codes; -1 for one that it lacks

  // Then it is a scale: a power of two, with no sign and no zero.
  HOSTDEVICE bool is_exponent_alone() const { return fraction_bits == 0; }
  HOSTDEVICE int64_t sign_bit() const { return is_exponent_alone() ? 0 : int64_t(1) << (bits - 1); }

  HOSTDEVICE double decode(int64_t code) const {
    const int64_t size = code & ~sign_bit(), one = int64_t(1) << fraction_bits;
    const int64_t field = (size >> fraction_bits) + is_exponent_alone();
    double value = ldexp(double(field ? one + size % one : size),
                         int((field ? field - 1 : 0) + least_exponent - fraction_bits));
    if (size > largest || code == nan) value = size == infinity ? INFINITY : NAN;
    return code & sign_bit() ? -value : value;
  }

  // To the nearest, and to the even code at a tie.
  HOSTDEVICE int64_t encode(double value, bool saturates) const {
    if (value != value || (is_exponent_alone() && value <= 0)) return nan < 0 ? 0 : nan;
    int64_t size = largest + 1;
    if (fabs(value) < 0x1p200) {
      const int64_t own = value == 0 ? least_exponent : ilogb(value);
      const int64_t exponent = own < least_exponent ? least_exponent : own;
      const int64_t steps = int64_t(rint(ldexp(fabs(value), int(fraction_bits - exponent))));
      size = ((exponent - least_exponent) << fraction_bits) + steps;
      if (is_exponent_alone() && size > 0) size -= 1;
    }
    const int64_t sign = signbit(value) ? sign_bit() : 0;
    if (size <= largest) return (size | sign) == nan ? 0 : size | sign;  // some have no -0
    if (saturates || nan < 0) return largest | sign;
    return infinity < 0 ? nan : infinity | sign;
  }
};

}  // namespace opgate
