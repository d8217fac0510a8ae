//===- image.cl - read_imageh and write_imageh ----------------------------===//
//
// These forward to the toolchain's read_imagef and write_imagef.
//
//===----------------------------------------------------------------------===//

#if WIDTH == 4

#define DEFINE_SAMPLED_READ(image, position)                                   \
  IMPORT float4 read_imagef(image, sampler_t, position);                       \
  EXPORT half4 read_imageh(image source, sampler_t sampler, position at) {     \
    return narrow(read_imagef(source, sampler, at));                           \
  }

#define DEFINE_READ(image, position)                                           \
  IMPORT float4 read_imagef(image, position);                                  \
  EXPORT half4 read_imageh(image source, position at) {                        \
    return narrow(read_imagef(source, at));                                    \
  }

#define DEFINE_WRITE(image, position)                                          \
  IMPORT void write_imagef(image, position, float4);                           \
  EXPORT void write_imageh(image target, position at, half4 color) {           \
    write_imagef(target, at, widen(color));                                    \
  }

#define DEFINE_UNSAMPLED(image, lanes)                                         \
  DEFINE_READ(read_only image, int##lanes)                                     \
  DEFINE_READ(read_write image, int##lanes)                                    \
  DEFINE_WRITE(write_only image, int##lanes)                                   \
  DEFINE_WRITE(read_write image, int##lanes)

#define DEFINE_IMAGE(image, lanes)                                             \
  DEFINE_UNSAMPLED(image, lanes)                                               \
  DEFINE_SAMPLED_READ(read_only image, int##lanes)                             \
  DEFINE_SAMPLED_READ(read_only image, float##lanes)

DEFINE_IMAGE(image1d_t, )
DEFINE_IMAGE(image1d_array_t, 2)
DEFINE_IMAGE(image2d_t, 2)
DEFINE_IMAGE(image2d_array_t, 4)
DEFINE_IMAGE(image3d_t, 4)
DEFINE_UNSAMPLED(image1d_buffer_t, )

#endif
