; Intrinsics on vectors that OpenCL lacks, and those with two results, as
; functions that shapes.c can call. This names no target.

define i16 @exp_7(i16 %bits, i32 %lane) {
  %x = bitcast i16 %bits to half
  %v = insertelement <7 x half> zeroinitializer, half %x, i32 %lane
  %w = call <7 x half> @llvm.exp.v7f16(<7 x half> %v)
  %y = extractelement <7 x half> %w, i32 %lane
  %r = bitcast half %y to i16
  ret i16 %r
}

define i16 @fmod_40(i16 %a, i16 %b, i32 %lane) {
  %x = insertelement <40 x i16> zeroinitializer, i16 %a, i32 %lane
  %y = insertelement <40 x i16> zeroinitializer, i16 %b, i32 %lane
  %v = bitcast <40 x i16> %x to <40 x half>
  %w = bitcast <40 x i16> %y to <40 x half>
  %z = frem <40 x half> %v, %w
  %zs = bitcast <40 x half> %z to <40 x i16>
  %r = extractelement <40 x i16> %zs, i32 %lane
  ret i16 %r
}

define void @sincos_1(i16 %bits, ptr %both) {
  %x = bitcast i16 %bits to half
  %r = call { half, half } @llvm.sincos.f16(half %x)
  store { half, half } %r, ptr %both
  ret void
}

define void @modf_1(i16 %bits, ptr %both) {
  %x = bitcast i16 %bits to half
  %r = call { half, half } @llvm.modf.f16(half %x)
  store { half, half } %r, ptr %both
  ret void
}

define void @frexp_1(i16 %bits, ptr %both) {
  %x = bitcast i16 %bits to half
  %r = call { half, i32 } @llvm.frexp.f16.i32(half %x)
  store { half, i32 } %r, ptr %both
  ret void
}

declare <7 x half> @llvm.exp.v7f16(<7 x half>)
declare { half, half } @llvm.sincos.f16(half)
declare { half, half } @llvm.modf.f16(half)
declare { half, i32 } @llvm.frexp.f16.i32(half)
