"""lit configuration for the passes of the device link.

Features: `llvm=<release>`, `llvm<release>+`, `NVPTX-back-end` and its kin, and the name
of each target that is built.
"""

import os
import shlex
from typing import Any

import lit.formats

config: Any = globals()["config"]

config.name = "finish"
config.test_source_root = os.path.dirname(__file__)
config.test_format = lit.formats.ShTest()
# The tests need a real shell. In LLVM 23, the constructor refuses this argument.
config.test_format.execute_external = True
config.suffixes = [".cl", ".ll", ".test"]
config.environment["PATH"] = os.pathsep.join(
    [
        os.path.join(config.build_dir, "bin"),
        *config.llvm_tools_dirs,
        config.environment["PATH"],
    ]
)
# Freed memory is overwritten, so that a pass which reads it crashes.
config.environment["MALLOC_PERTURB_"] = "165"
config.available_features |= set(config.targets)
# The test's kernels, unoptimized, as PoCL's front end would make them.
kernels = (
    "clang --target=x86_64-unknown-linux-gnu -march=x86-64-v4 -cl-std=CL2.0 -O2"
    " -Xclang -disable-llvm-passes -gline-tables-only -emit-llvm -c -o - %s"
)
vectorize = (
    "%{finish} - --passes=hb-defer-all-builtins,hb-vectorize-work-items,globaldce"
    " --pass-remarks=hb- --pass-remarks-missed=hb-"
)
config.substitutions += [
    ("%{kernels}", kernels),
    ("%{vectorize}", vectorize),
    ("%{finish}", "half-builtins-finish -S"),
    ("%{library}", shlex.quote(os.path.join(config.build_dir, "lib", "half-builtins"))),
]
