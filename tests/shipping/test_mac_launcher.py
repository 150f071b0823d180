"""The file to double-click on a Mac, with stand-ins for curl and uv. `test_from_download` runs it with the real uv."""

import shutil
import subprocess
from pathlib import Path

LAUNCHER = Path(__file__).parents[2] / "Start-Mac.command"
UV = '#!/bin/sh\necho uv "$@"\n[ "$1" != "$FAILING" ]\n'


def test_it_gets_uv_once_and_says_what_failed(tmp_path):
    folder, programs = tmp_path / "Oma's Rummy (1)", tmp_path / "programs"
    for each in (folder, programs):
        each.mkdir()
    for name in ("sh", "dirname", "uname", "mkdir", "cp"):
        (programs / name).symlink_to(shutil.which(name))
    shutil.copy(LAUNCHER, folder)

    def script(file, text):
        file.write_text(text)
        file.chmod(0o755)

    def double_click(**traits):
        env = traits | {"PATH": programs, "HOME": tmp_path}
        return subprocess.run(
            [folder / LAUNCHER.name], env=env, cwd=tmp_path, input="\n", capture_output=True, text=True
        )

    assert "only inside the downloaded folder" in double_click().stdout
    (folder / "uv.lock").touch()
    script(programs / "curl", "#!/bin/sh\nexit 6\n")
    assert "uv could not be downloaded" in double_click().stdout

    script(tmp_path / "uv", UV)
    installer = 'mkdir -p "$UV_UNMANAGED_INSTALL" && cp "$HOME/uv" "$UV_UNMANAGED_INSTALL"'
    script(programs / "curl", f"#!/bin/sh\necho \"$@\" >&2\necho '{installer}'\n")
    first, second = double_click(), double_click()
    assert "https://astral.sh/uv/install.sh" in first.stderr and not second.stderr
    assert all(run.returncode == 0 and run.stdout.endswith("rummy serve --open\n") for run in (first, second))
    assert "could not be set up" in (said := double_click(FAILING="sync").stdout) and "serve" not in said
    assert "Press Return" in double_click(FAILING="run").stdout
