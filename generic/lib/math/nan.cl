//===- nan.cl - A quiet NaN -----------------------------------------------===//

BUILTIN halfn nan(ushortn code) {
  return from_words(as_words(as_shortn(code)) |
                    as_words((shortn)HALF_QUIET_NAN_BITS));
}
