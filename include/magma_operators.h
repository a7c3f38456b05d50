/** @file C++ arithmetic on magmaFloatComplex and magmaDoubleComplex. */
#ifndef MAGMA_OPERATORS_H
#define MAGMA_OPERATORS_H

#include "magma_types.h"

#ifdef __cplusplus

#define MAGMA_REAL_FUNCTIONS(R)    \
  inline R real(R a) { return a; } \
  inline R imag(R) { return 0; }   \
  inline R conj(R a) { return a; } \
  inline R abs1(R a) { return a < 0 ? -a : a; }

#define MAGMA_COMPLEX_OPERATORS(T, R, make, multiply, divide, modulus)                  \
  inline R real(T a) { return a.s[0]; }                                                 \
  inline R imag(T a) { return a.s[1]; }                                                 \
  inline T conj(T a) { return make(real(a), -imag(a)); }                                \
  inline R abs1(T a) { return abs1(real(a)) + abs1(imag(a)); }                          \
  inline R fabs(T a) { return modulus(a); }                                             \
  inline T operator-(T a) { return make(-real(a), -imag(a)); }                          \
  inline T operator+(T a, T b) { return make(real(a) + real(b), imag(a) + imag(b)); }   \
  inline T operator+(T a, R b) { return make(real(a) + b, imag(a)); }                   \
  inline T operator+(R a, T b) { return b + a; }                                        \
  inline T operator-(T a, T b) { return a + -b; }                                       \
  inline T operator-(T a, R b) { return a + -b; }                                       \
  inline T operator-(R a, T b) { return a + -b; }                                       \
  inline T operator*(T a, T b) { return multiply(a, b); }                               \
  inline T operator*(T a, R b) { return make(real(a) * b, imag(a) * b); }               \
  inline T operator*(R a, T b) { return b * a; }                                        \
  inline T operator/(T a, T b) { return divide(a, b); }                                 \
  inline T operator/(T a, R b) { return make(real(a) / b, imag(a) / b); }               \
  inline T operator/(R a, T b) { return make(a, 0) / b; }                               \
  inline T& operator+=(T& a, T b) { return a = a + b; }                                 \
  inline T& operator+=(T& a, R b) { return a = a + b; }                                 \
  inline T& operator-=(T& a, T b) { return a = a - b; }                                 \
  inline T& operator-=(T& a, R b) { return a = a - b; }                                 \
  inline T& operator*=(T& a, T b) { return a = a * b; }                                 \
  inline T& operator*=(T& a, R b) { return a = a * b; }                                 \
  inline T& operator/=(T& a, T b) { return a = a / b; }                                 \
  inline T& operator/=(T& a, R b) { return a = a / b; }                                 \
  inline bool operator==(T a, T b) { return real(a) == real(b) && imag(a) == imag(b); } \
  inline bool operator==(T a, R b) { return a == make(b, 0); }                          \
  inline bool operator==(R a, T b) { return make(a, 0) == b; }                          \
  inline bool operator!=(T a, T b) { return !(a == b); }                                \
  inline bool operator!=(T a, R b) { return !(a == b); }                                \
  inline bool operator!=(R a, T b) { return !(a == b); }

MAGMA_REAL_FUNCTIONS(float)
MAGMA_REAL_FUNCTIONS(double)
MAGMA_COMPLEX_OPERATORS(magmaFloatComplex, float, magma_cmake, MAGMA_C_MUL, MAGMA_C_DIV,
                        MAGMA_C_ABS)
MAGMA_COMPLEX_OPERATORS(magmaDoubleComplex, double, magma_zmake, MAGMA_Z_MUL, MAGMA_Z_DIV,
                        MAGMA_Z_ABS)

#undef MAGMA_REAL_FUNCTIONS
#undef MAGMA_COMPLEX_OPERATORS

#endif

#endif
