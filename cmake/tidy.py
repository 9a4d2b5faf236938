#!/usr/bin/env python3
"""Run clang-tidy over C++ files on all cores. Usage: tidy.py BUILD_FOLDER FILE..."""

import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def compiler_arguments(command: str) -> list[str]:
    """A build's flags, without its own files or its precompiled header, which is another compiler's."""
    words = iter(shlex.split(command)[1:])
    kept: list[str] = []
    for word in words:
        if word in ("-o", "-c", "-include", "-MF", "-MT"):
            next(words)
        elif word.startswith(("-I", "-D", "-std=", "-fPIC")):
            kept.append(word)
        elif word == "-isystem":
            kept += [word, next(words)]
    return kept


def tidy(file: Path, arguments: list[str]) -> bool:
    command = ["clang-tidy-22", "--quiet", str(file), "--", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        print(done.stdout + done.stderr, flush=True)
    return done.returncode == 0


def main() -> int:
    build = Path(sys.argv[1])
    database = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    flags = {Path(entry["file"]): compiler_arguments(entry["command"]) for entry in database}
    files = [Path(name).resolve() for name in sys.argv[2:] if name.endswith(".cpp")]
    # Programs that only tests build, such as the example game, see what the scenes see.
    fallback = next(arguments for file, arguments in flags.items() if file.parent.name == "scenes")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        clean = list(pool.map(lambda file: tidy(file, flags.get(file, fallback)), files))
    print(f"clang-tidy: {sum(clean)} of {len(clean)} files are clean")
    return 0 if all(clean) else 1


if __name__ == "__main__":
    sys.exit(main())
