//===- stored.h - Narrowing for vstore_half -------------------------------===//

#pragma once

#define NARROW_FOR_STORE(mode) narrow##mode
