//===- nan.cl - A quiet NaN -----------------------------------------------===//

BUILTIN halfn nan(ushortn code) {
  return as_halfn((as_shortn(code) & HALF_MAGNITUDE_BITS) |
                  HALF_QUIET_NAN_BITS);
}
