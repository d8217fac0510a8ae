define half @sine(half %x) {
  %y = call half @llvm.sin.f16(half %x)
  ret half %y
}

declare half @llvm.sin.f16(half)
