//===- from_double.h - Double to half on NVPTX ----------------------------===//

#pragma once

#include "ptx.h"

PTX_NARROW(narrow, doublen, "cvt.rn.f16.f64", "d")
PTX_NARROW(narrow_rtz, doublen, "cvt.rz.f16.f64", "d")
PTX_NARROW(narrow_rtp, doublen, "cvt.rp.f16.f64", "d")
PTX_NARROW(narrow_rtn, doublen, "cvt.rm.f16.f64", "d")
