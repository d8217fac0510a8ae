//===- algebraic.cl - half_recip, half_divide and the roots ---------------===//

BUILTIN floatn half_recip(floatn x) { return estimate_recip(x); }
BUILTIN floatn half_divide(floatn x, floatn y) { return estimate_divide(x, y); }
BUILTIN floatn half_sqrt(floatn x) { return estimate_sqrt(x); }
BUILTIN floatn half_rsqrt(floatn x) { return estimate_rsqrt(x); }
