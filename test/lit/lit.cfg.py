"""lit configuration, loaded once for each target by its lit.site.cfg.py.

A target runs the tests in common/, and in the folders named for its architecture,
for itself and for its bases. Its architecture, the processor's features that it needs,
target=<name>, llvm=<release> and llvm<release>+ are features, for %if.
"""

import os
import re
import shlex
import shutil
from pathlib import Path
from typing import Any

import lit.formats

config: Any = globals()["config"]
lit_config: Any = globals()["lit_config"]

root = os.path.dirname(__file__)
architecture = config.triple.split("-")[0]
config.test_source_root = root
config.test_format = lit.formats.ShTest()
# The tests need a real shell. In LLVM 23, the constructor refuses this argument.
config.test_format.execute_external = True
config.suffixes = [".cl", ".cu", ".hip", ".test"]
config.excludes = [
    folder
    for folder in os.listdir(root)
    if folder not in ("common", architecture, *config.lineage)
]
config.environment["PATH"] = os.pathsep.join(
    [config.tools_dir, *config.llvm_tools_dirs, config.environment["PATH"]]
)

config.available_features |= {architecture, f"target={config.name}", *config.needs}
if shutil.which("ptxas"):
    config.available_features.add("ptxas")
if config.spirv_translator:
    config.available_features.add("spirv-translator")
elif architecture == "spirv64":
    left_out = os.environ.get("HALF_BUILTINS_TEST_WITHOUT", "").split(",")
    if "llvm-spirv" not in left_out:
        lit_config.fatal(
            "there is no llvm-spirv; to test without it, "
            "put llvm-spirv in HALF_BUILTINS_TEST_WITHOUT"
        )

clang = [config.clang, "-O2", "-Werror", "-Wno-psabi", "-I", config.include_dir]
clang += ["-I", os.path.join(root, "Inputs")]
link = ["-Xclang", "-mlink-builtin-bitcode", "-Xclang", config.bitcode]
opencl = [*clang, f"--target={config.triple}", *config.flags]
opencl += ["-Xclang", "-cl-ext=+cl_khr_fp16,+cl_khr_fp64"]
llc = ["llc"]
if config.cpu:
    opencl.append(("-mcpu=" if architecture == "amdgcn" else "-march=") + config.cpu)
    llc.append(f"-mcpu={config.cpu}")

extract = ["llvm-extract", config.bitcode, "-o", "-"]
# The builtins that need the runtime, and the names that only call others.
forwarders = "__spirv_|atomic_|_group_|_imageh|prefetch"
# A builtin may branch around its accurate path only if test/estimates proves it. The
# roots have an estimate but no rounding test, and a CPU has none for one argument.
kinds = "[A-Z]+" if architecture in ("amdgcn", "nvptx64") else "BINARY"
proved = Path(root, "../estimates/Functions.def").read_text()
fast_paths = "|".join(re.findall(rf"^{kinds}\((?!r?sqrt)(\w+)", proved, re.MULTILINE))
# From AVX2 on, fma branches at the widths that have no instruction to round with.
branching_fma = "^$"
if "x86_64-v3" in config.lineage and "avx512_fp16" not in config.needs:
    widths = "8" if "x86_64-v4" in config.lineage else "(8|16)"
    branching_fma = f"^_Z3(fma|mad)Dv{widths}_|^__hb_(fma|mad)_f16x{widths}"
tables = "|".join(
    name
    for target in config.lineage
    for source in Path(root, "../../targets", target).glob("math/*.cl")
    for name in re.findall(r"TABULATE\((\w+)", source.read_text())
)
wider_than_two = "Dv(3|4|8|16)_|[a-z](3|4|8|16)(m|_rt)"


def without(names: str, others: str = "^$") -> list[str]:
    """llvm-extract fails unless it finds something, hence the names at the end."""
    symbols = f"^(_Z[0-9]+|__hb_)(hb_)?({names})(_r)?(D|_f16)|{others}"
    return ["llvm-extract", "--delete", f"--rfunc={symbols}|3nant|nan_f16", "-o", "-"]


commands = {
    "library": [config.bitcode],
    "spirv-library": [config.bitcode.removesuffix(".bc") + ".spv"],
    "link": link,
    "clang": clang,
    "opencl": opencl,
    "llc": llc,
    "to-spirv": config.spirv_translator,
    # These compile OpenCL C with the library, to standard output.
    "ir": [*opencl, *link, "-S", "-emit-llvm", "-o", "-"],
    "asm": [*opencl, *link, "-S", "-o", "-"],
    # This goes through the device link, and needs --emit.
    "compile": ["half-builtins", "compile", f"--target={config.name}", "-o", "-"],
    "inputs": [os.path.join(root, "Inputs")],
    # These write parts of the library as bitcode, or with -S as text.
    "extract": extract,
    "self-contained": [*extract, "--delete", f"--rfunc={forwarders}"],
    "narrow": [*extract, "--delete", f"--rfunc={forwarders}|^__hb_|{wider_than_two}"],
    # These filter bitcode, and leave out those builtins.
    "no-fast-paths": without(fast_paths, branching_fma),
    "no-tables": without(tables or "$"),
    # One kernel for each math function and main conversion.
    "kernels": [os.path.join(root, "../bench/kernels/builtins.cl")],
}
config.substitutions += [
    (f"%{{{name}}}", shlex.join(words)) for name, words in commands.items()
]
