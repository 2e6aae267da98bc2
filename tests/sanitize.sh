#!/bin/sh
# Runs the kernel's tests under the address and undefined-behaviour sanitizers, in a copy of the
# tree. For x86-64 Linux with Debian's clang-16 and libclang-rt-16-dev: uv run tests/sanitize.sh
set -eu
cd "$(dirname "$0")/.."
copy=$(mktemp -d)
trap 'rm -r "$copy"' EXIT
cp -r ai assets games tests pyproject.toml "$copy"

cd "$copy/ai/backgammon/kernel"
for build in portable:x86-64 avx2:x86-64-v3 avx512:x86-64-v4; do
    clang-16 -shared -fPIC -O1 -g -std=gnu11 -Wno-psabi -fno-math-errno -march="${build#*:}" \
        -fsanitize=address,undefined -fno-sanitize-recover=all -shared-libasan \
        src/*.c -o "kernel-${build%:*}.so"
done

cd "$copy"
LD_PRELOAD=$(clang-16 -print-file-name=libclang_rt.asan-x86_64.so) \
    ASAN_OPTIONS=detect_leaks=0 PYTHONMALLOC=malloc \
    python -m pytest -n 0 --capture=no tests/ai/backgammon/test_*.py tests/ai/learning/champion
