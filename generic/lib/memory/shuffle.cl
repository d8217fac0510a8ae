//===- shuffle.cl - shuffle and shuffle2 ----------------------------------===//

#if WIDTH != 1 && WIDTH != 3

// Only as many bits of an index count as it takes to name a lane.
#define DEFINE_SHUFFLE(lanes)                                                  \
  EXPORT halfn shuffle(half##lanes x, ushortn mask) {                          \
    halfn result;                                                              \
    unrolled_for (int i = 0; i < WIDTH; ++i)                                   \
      result[i] = x[mask[i] % lanes];                                          \
    return result;                                                             \
  }                                                                            \
  EXPORT halfn shuffle2(half##lanes x, half##lanes y, ushortn mask) {          \
    return (mask & (ushort)lanes) == (ushort)0 ? shuffle(x, mask)              \
                                               : shuffle(y, mask);             \
  }

DEFINE_SHUFFLE(2)
DEFINE_SHUFFLE(4)
DEFINE_SHUFFLE(8)
DEFINE_SHUFFLE(16)

#endif
