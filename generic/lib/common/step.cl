//===- step.cl - step and smoothstep --------------------------------------===//

BUILTIN halfn step(halfn edge, halfn x) {
  return choose(less(x, edge), 0.0h, 1.0h);
}

BUILTIN halfn smoothstep(halfn low, halfn high, halfn x) {
  floatn t = divide(widen(x) - widen(low), widen(high) - widen(low));
  t = t > 0 ? at_most(t, 1.0f) : 0.0f;
  return narrow(t * t * fma(t, -2.0f, 3.0f));
}
