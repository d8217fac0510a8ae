#include <half-builtins/half-builtins.h>

int main() {}
