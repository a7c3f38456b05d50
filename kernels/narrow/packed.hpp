// Products on the engines for narrow elements: half, bfloat16, bytes, and floats as TF32.
#pragma once

#include "kernels/narrow/images.hpp"

namespace tephra::kernels {

template <class In>
constexpr Narrow narrow_of = is_one_of<In, Half>       ? Narrow::half
                             : is_one_of<In, Bfloat16> ? Narrow::bfloat16
                             : is_one_of<In, float>    ? Narrow::tf32
                                                       : Narrow::integers;

/// Whether the queue rounds to TF32, on a device where pairs of bfloat16 are not much slower.
inline bool has_fast_pairs(const Queue& q) {
  return rounds_to_tf32<float>(q) && candidate_for(q, Narrow::tf32) != nullptr;
}

/// Returns false, with nothing changed, if it has no room.
template <class In, class Out>
bool multiply_packed(Queue& q, const MatrixEngine& engine, const Product<In, Out>& p);

/// Returns false, with nothing changed, unless the device has an engine that does it faster than
/// the others can.
template <class In, class Out>
bool try_packed(Queue& q, const Product<In, Out>& p);

/// For the elements that have no other engine. Where try_packed declines, they are widened to
/// floats, which gives the same integers. It takes no batch.
template <class In, class Out>
void multiply_narrow(Queue& q, const Product<In, Out>& p);

}  // namespace tephra::kernels
