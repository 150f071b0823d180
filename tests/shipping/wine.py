"""Windows' own Python under Wine, with the wheel and its locked dependencies for Windows."""

import os
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
PYTHON = CHECKOUT / ".tools/windows-python/python.exe"

# Wheels that are written in Rust need this function, which Wine 8 lacks.
_PROCESS_PRNG = """
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return RtlGenRandom(data, size); }
"""


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    def __init__(self, folder):
        self.folder = folder
        self.env = {
            "WINEPREFIX": str(folder / "windows"),
            "WINEDEBUG": "-all",
            # Or Wine would offer to download .NET and a browser.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
            "WINEPATH": f"{windows_path(folder / 'programs')};{windows_path(PYTHON.parent / 'Library/bin')}",
            "PYTHONPATH": windows_path(folder / "packages"),
            "DISPLAY": "",
            "TZ": "",
        }
        # Under Wine, Python can write to a pipe but not to a file that it has inherited.
        piped = ["bash", "-c", 'exec "$@" < <(:) > >(cat) 2> >(cat >&2)', "-"]
        self.rummy = [*piped, "wine", PYTHON, "-m", "rummy_server"]

    def __enter__(self):
        (self.folder / "programs").mkdir()
        (self.folder / "windows").mkdir()
        # Wine's services would otherwise start anew with each command, and hold on to its output.
        self._quietly("wineserver", "--persistent")
        self._quietly("wine", "winecfg", "-v", "win10")
        library = self.folder / "windows/drive_c/windows/system32/bcryptprimitives.dll"
        compile = ["x86_64-w64-mingw32-gcc", "-shared", "-xc", "-", "-o", library]
        subprocess.run(compile, input=_PROCESS_PRNG, text=True, check=True)
        self._install()
        return self

    def __exit__(self, *_):
        self._quietly("wineserver", "--kill")

    def run(self, *command, env=None, **options):
        env = os.environ | self.env | (env or {})
        return subprocess.run(command, env=env, input=b"\r\n", capture_output=True, timeout=100, **options)

    def _quietly(self, *command):
        subprocess.run(command, env=os.environ | self.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def _install(self):
        def uv(*words):
            subprocess.run(["uv", "--quiet", *words], cwd=CHECKOUT, check=True)

        uv("build", "--wheel", "--out-dir", self.folder)
        uv("export", "--frozen", "--no-dev", "--no-emit-project", "--no-hashes", "-o", self.folder / "locked.txt")
        windows = ["--python", sys.executable, "--python-platform=x86_64-pc-windows-msvc", "--python-version=3.11"]
        wanted = ["--constraints", self.folder / "locked.txt", *self.folder.glob("*.whl")]
        uv("pip", "install", *windows, "--target", self.folder / "packages", *wanted)
