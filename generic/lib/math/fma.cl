//===- fma.cl - Fused multiply-add ----------------------------------------===//

BUILTIN halfn fma(halfn a, halfn b, halfn c) { return fused(a, b, c); }

/// The specification lets mad round as it likes. Fusing it makes targets agree.
BUILTIN halfn mad(halfn a, halfn b, halfn c) { return fused(a, b, c); }
