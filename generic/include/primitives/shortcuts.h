//===- shortcuts.h - No function branches ---------------------------------===//

#pragma once

#define EXPONENTIAL_SHORTCUTS false
#define UNARY_SHORTCUTS false
#define BINARY_SHORTCUTS false
