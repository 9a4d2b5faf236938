#!/usr/bin/env python3
"""Run clang-tidy over C++ files on all cores. Usage: tidy.py BUILD_FOLDER FILE..."""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Flags:
    """What Clang takes of a build's command."""

    arguments: tuple[str, ...]
    header: str  # The one that the build precompiles, or nothing.


def flags_of(command: str) -> Flags:
    words = iter(shlex.split(command)[1:])
    kept: list[str] = []
    header = ""
    for word in words:
        if word in ("-o", "-c", "-MF", "-MT"):
            next(words)
        elif word == "-include":
            header = next(words)
        elif word.startswith(("-I", "-D", "-std=")):
            kept.append(word)
        elif word == "-isystem":
            kept += [word, next(words)]
    return Flags((*kept, "-fPIC"), header)


def sources_of(file: Path) -> list[Path]:
    """A piece that CMake has made of a folder stands for the files that it includes."""
    if file.parent.name != "Unity":
        return [file]
    return [Path(name) for name in re.findall(r'#include "(.+)"', file.read_text(encoding="utf-8"))]


def precompile(flags: Flags, output: Path) -> list[str]:
    """The build's own result is another compiler's. Returns the arguments that use ours."""
    command = ["clang++-22", *flags.arguments, "-w", "-fpch-instantiate-templates", "-xc++-header", flags.header]
    subprocess.run([*command, "-o", str(output)], check=True)
    return ["-include-pch", str(output)]


def tidy(file: Path, arguments: list[str]) -> bool:
    command = ["clang-tidy-22", "--quiet", str(file), "--", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        print(done.stdout + done.stderr, flush=True)
    return done.returncode == 0


def main() -> int:
    build = Path(sys.argv[1])
    database = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    known = {file: flags_of(entry["command"]) for entry in database for file in sources_of(Path(entry["file"]))}
    # Programs that only tests build, such as the example game, see what the scenes see.
    fallback = next(flags for file, flags in known.items() if file.parent.name == "scenes")
    paths = [Path(name).resolve() for name in sys.argv[2:] if name.endswith(".cpp")]
    plain, web = Flags(fallback.arguments, ""), Flags((*fallback.arguments, "-DFEELSMITH_WEB"), "")
    files = {file: known.get(file, web if file.parent.name == "web" else plain) for file in paths}
    owners = {flags.header: known[Path(flags.header + ".cxx")] for flags in files.values() if flags.header}
    with ThreadPoolExecutor(os.cpu_count()) as pool, tempfile.TemporaryDirectory() as folder:
        outputs = [Path(folder, f"{number}.pch") for number in range(len(owners))]
        uses = dict(zip(owners, pool.map(precompile, owners.values(), outputs)))
        arguments = [[*flags.arguments, *uses.get(flags.header, [])] for flags in files.values()]
        clean = list(pool.map(tidy, files, arguments))
    print(f"clang-tidy: {sum(clean)} of {len(clean)} files are clean")
    return 0 if all(clean) else 1


if __name__ == "__main__":
    sys.exit(main())
