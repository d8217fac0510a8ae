//===- geometric.cl - dot, cross, length, distance, normalize -------------===//
//
// Products of halves are exact in float, and their sums neither overflow nor
// underflow there, so nothing needs scaling. Lanes are summed in order.
//
//===----------------------------------------------------------------------===//

#if WIDTH <= 4

/// The dot product, in every lane.
INLINE floatn sum_of_products(floatn a, floatn b) {
  floatn sum = a[0] * b[0];
  unrolled_for (int i = 1; i < WIDTH; ++i)
    sum = signed_fma((floatn)a[i], (floatn)b[i], sum);
  return sum;
}

INLINE floatn norm(floatn v) { return sqrt(sum_of_products(v, v)); }

EXPORT half dot(GENTYPE(half) p, GENTYPE(half) q) {
  return narrow(sum_of_products(widen((halfn)p), widen((halfn)q)))[0];
}

EXPORT half length(GENTYPE(half) p) { return narrow(norm(widen((halfn)p)))[0]; }

EXPORT half distance(GENTYPE(half) p, GENTYPE(half) q) {
  return narrow(norm(widen((halfn)p) - widen((halfn)q)))[0];
}

EXPORT GENTYPE(half) normalize(GENTYPE(half) p) {
  floatn v = widen((halfn)p);
  // Beside an infinity, which counts as 1, the finite lanes count as 0.
  floatn limit = fabs(v) == INFINITY ? signed_one(v) : v * 0.0f;
  v = sum_of_products(v, v) == INFINITY ? limit : v;
  // Only the zero vector is shorter than 2^-24. Raising its length leaves its
  // lanes as they are.
  return to_gentype(narrow(divide(v, at_least(norm(v), 0x1p-30f))));
}

#endif

#if WIDTH == 3 || WIDTH == 4

EXPORT halfn cross(halfn p, halfn q) {
  floatn a = widen(p), b = widen(q);
  floatn product = 0;
  product.xyz = a.yzx * b.zxy - a.zxy * b.yzx;
  return narrow(product);
}

#endif
