//===- shortcuts.h - Every shortcut ---------------------------------------===//

#pragma once

#define EXPONENTIAL_SHORTCUTS true
#define UNARY_SHORTCUTS true
#define BINARY_SHORTCUTS true
