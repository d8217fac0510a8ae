// SYCL, which knows nothing of half-builtins.

#include <sycl/sycl.hpp>

#include <cstdio>

int main() {
  sycl::queue queue;
  auto *x = sycl::malloc_shared<sycl::half>(3, queue);
  x[0] = -4, x[1] = 0, x[2] = 1;
  queue.parallel_for(3, [=](size_t i) { x[i] = sycl::log1p(sycl::exp(x[i])); })
      .wait();
  for (int i = 0; i != 3; ++i)
    std::printf("%.5g\n", float(x[i]));
}
