"""lit configuration for the ways into the library, on top of that of the tools.

--param=with=sycl or cuda adds that feature, for the tests that need its compiler.
"""

import os
import shlex
from typing import Any

config: Any = globals()["config"]
lit_config: Any = globals()["lit_config"]

here = os.path.dirname(__file__)
lit_config.load_config(config, os.path.join(here, "..", "tools", "lit.cfg.py"))

config.name = "front-ends"
config.test_source_root = here
config.excludes = ["Inputs"]
config.available_features.add(lit_config.params.get("with", "with-nothing"))

build = shlex.quote(config.build_dir)
examples = shlex.quote(os.path.join(config.source_dir, "examples", "front-ends"))
recipe = os.path.join(here, "..", "tools", "Inputs", "recipe.sh")
manual = os.path.join(config.source_dir, "docs", "front-ends.md")
# A scratch folder with the inputs and examples, and a prefix outside the checkout.
install = f"""rm -rf "%t" && cp -r {shlex.quote(here)}/Inputs "%t" && cd "%t" &&
    cp {examples}/* . && prefix=$(mktemp -d) && trap 'rm -rf "$prefix"' EXIT &&
    cmake --install {build} --prefix "$prefix" > install.log &&
    export PATH="$prefix/bin:$PATH" PKG_CONFIG_PATH="$prefix/share/pkgconfig" """
# Runs AMDGCN's IR on this processor; any further files are linked with it.
on_host = """on_host() {
    half-builtins-finish --passes=verify --retarget=$(clang -dumpmachine) "$1" -o host.bc &&
    clang %{include} -O1 -march=native -mno-avx512fp16 host.bc "${@:2}" main.c -lm -o host &&
    ./host; } && on_host"""
config.substitutions[:0] = [
    ("%{on-host}", " ".join(on_host.split())),
    ("%{install}", " ".join(install.split())),
    ("%{include}", '"-I$prefix/include"'),
    ("%{plugin}", '"$prefix/lib/libhalf-builtins-plugin.so"'),
    ("%{recipe}", shlex.join(["sh", recipe, manual])),
]
