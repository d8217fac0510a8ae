//===- broadcast.cl - Overloads that mix vectors and scalars --------------===//

#if WIDTH > 1

EXPORT halfn fmax(halfn x, half y) { return fmax(x, (halfn)y); }
EXPORT halfn fmin(halfn x, half y) { return fmin(x, (halfn)y); }
EXPORT halfn max(halfn x, half y) { return max(x, (halfn)y); }
EXPORT halfn min(halfn x, half y) { return min(x, (halfn)y); }
EXPORT halfn ldexp(halfn x, int n) { return ldexp(x, (intn)n); }
EXPORT halfn mix(halfn x, halfn y, half a) { return mix(x, y, (halfn)a); }
EXPORT halfn step(half edge, halfn x) { return step((halfn)edge, x); }

EXPORT halfn clamp(halfn x, half low, half high) {
  return clamp(x, (halfn)low, (halfn)high);
}

EXPORT halfn smoothstep(half low, half high, halfn x) {
  return smoothstep((halfn)low, (halfn)high, x);
}

#endif
