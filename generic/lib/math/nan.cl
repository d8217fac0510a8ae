//===- nan.cl - A quiet NaN -----------------------------------------------===//

BUILTIN halfn nan(ushortn code) {
  return choose_bits(as_halfn((shortn)0x1ff), as_halfn(code),
                     as_halfn((shortn)HALF_QUIET_NAN_BITS));
}
