"""lit configuration for the tests of the program, the packages and the layer.

Features: `layer-on-pocl` unless PoCL is too old for this LLVM's bitcode,
`spirv` if this LLVM can write SPIR-V and `spirv-reader` if it can read it, `nvcc`,
`ptxas` and `dpkg` if they are present, `llvm=<release>` and `llvm<release>+`.
"""

import os
import shlex
import shutil
import subprocess
from typing import Any

import lit.formats

config: Any = globals()["config"]
lit_config: Any = globals()["lit_config"]

config.name = "tools"
config.test_source_root = os.path.dirname(__file__)
config.test_format = lit.formats.ShTest()
# The tests need a real shell. In LLVM 23, the constructor refuses this argument.
config.test_format.execute_external = True
config.suffixes = [".test"]

environment = config.environment
environment["PATH"] = os.pathsep.join(
    [
        os.path.join(config.build_dir, "bin"),
        *config.llvm_tools_dirs,
        os.path.dirname(config.cmake),
        environment["PATH"],
    ]
)
environment["OCL_ICD_VENDORS"] = os.environ.get("OCL_ICD_VENDORS", "pocl.icd")
environment["XDG_CACHE_HOME"] = os.path.join(config.test_exec_root, "cache")
environment["LLVM_DIR"] = config.llvm_dir
for name in ("HALF_BUILTINS_LIBCLC", "CMAKE_CXX_COMPILER_LAUNCHER", "CCACHE_DIR"):
    if name in os.environ:
        environment[name] = os.environ[name]

left_out = os.environ.get("HALF_BUILTINS_TEST_WITHOUT", "").split(",")


def has(subject: str, fault: str | None) -> bool:
    """Whether to test a subject. To lack one is fatal unless it was left out."""
    if fault and subject not in left_out:
        lit_config.fatal(
            f"{fault}; to test without it, put {subject} in HALF_BUILTINS_TEST_WITHOUT"
        )
    return not fault


def has_program(subject: str, name: str) -> bool:
    return has(subject, None if shutil.which(name) else f"there is no {name}")


# Any other failure, such as a missing PoCL, must fail the tests.
hello = subprocess.run(
    ["half-builtins", "run", "--", "example-hello"],
    env=environment,
    capture_output=True,
    text=True,
    check=False,
)
is_too_old = "cannot read bitcode from LLVM" in hello.stderr
reads_spirv = has_program("llvm-spirv", f"llvm-spirv-{config.llvm_version}")
for feature, present in {
    "nvcc": shutil.which("nvcc"),
    "ptxas": shutil.which("ptxas"),
    "dpkg": has_program("dpkg", "dpkg-shlibdeps"),
    "layer-on-pocl": has("pocl", "PoCL's LLVM is too old" if is_too_old else None),
    "spirv": "llvm20+" in config.available_features or reads_spirv,
    "spirv-reader": reads_spirv,
}.items():
    if present:
        config.available_features.add(feature)

inputs = os.path.join(config.test_source_root, "Inputs")
manual = os.path.join(config.source_dir, "docs", "linking.md")
config.substitutions += [
    ("%{source}", shlex.quote(config.source_dir)),
    ("%{build}", shlex.quote(config.build_dir)),
    ("%{inputs}", shlex.quote(inputs)),
    ("%{library}", shlex.quote(os.path.join(config.build_dir, "lib", "half-builtins"))),
    ("%{llvm}", str(config.llvm_version)),
    ("%{scratch}", 'rm -rf "%t" && mkdir "%t" && cd "%t"'),
    ("%{recipe}", shlex.join(["sh", os.path.join(inputs, "recipe.sh"), manual])),
]
