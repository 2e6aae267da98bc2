#!/bin/bash
# Builds, checks and packs the Windows program on Linux. Needs uv, micromamba, Wine and a display.
# The one argument is a scratch folder, which keeps Windows' Python for the next build.
set -euo pipefail

scratch=$(realpath -m -- "${1:?name a scratch folder}")
python=$scratch/python
cd "$(dirname -- "$0")/.."
export WINEPREFIX="$scratch/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='

if [ ! -e "$python/python.exe" ]; then
    micromamba create -y -p "$python" --platform win-64 --override-channels -c conda-forge python=3.12
fi
if [ ! -e "$scratch/ready" ]; then
    rm -rf "${python:?}/lib"      # To Wine, this is the same folder as Lib.
    rm -f "$python/DLLs/_wmi.pyd" # PyInstaller crashes on it under Wine.
    wineboot --init
    wine winecfg -v win10
    wineserver --wait
    # NumPy needs functions that Wine 8's own C runtime lacks.
    cp --remove-destination "$python/ucrtbase.dll" "$WINEPREFIX/drive_c/windows/system32/"
    touch "$scratch/ready"
fi

uv export --quiet --frozen --no-emit-project --only-group package >"$scratch/tools.txt"
uv export --quiet --frozen --no-emit-project --no-default-groups >"$scratch/libraries.txt"
uv pip install --quiet --target "$python/Lib/site-packages" --only-binary :all: \
    --python-platform x86_64-pc-windows-msvc --python-version 3.12 \
    -r "$scratch/tools.txt" -r "$scratch/libraries.txt"
# Building a wheel leaves the kernel's DLLs in the tree, where build.spec looks for them.
PLYBOARD_TARGET=x86_64-windows-gnu uv build --quiet --wheel --out-dir "$scratch/wheel"

WINEDLLOVERRIDES="$WINEDLLOVERRIDES;ucrtbase=n,b;winedbg.exe=d"
WINEPATH="$(winepath -w "$python");$(winepath -w "$python/Library/bin")"
export WINEPATH
# Python under Wine can only inherit streams that are pipes.
wine "$python/python.exe" packaging/build.py </dev/null 2>&1 | cat
