"""The two programs that make a tunnel: where they are, how they are run, and what their output means."""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from typing import Literal

Provider = Literal["tailscale", "cloudflare"]
System = Literal["windows", "mac", "linux"]
SYSTEM: System = "windows" if sys.platform == "win32" else "mac" if sys.platform == "darwin" else "linux"

ADDRESS = re.compile(r"https://((?!api\.)[a-z0-9-]+\.trycloudflare\.com|[a-z0-9.-]+\.ts\.net)\b")
APPROVAL = re.compile(r"https://login\.tailscale\.com/\S+")
# cloudflared names its address before it has a connection. Tailscale's last word comes when all is set up.
CONNECTED = re.compile(r"Registered tunnel connection|Press Ctrl\+C to exit")
RECONNECTING = re.compile(r"Retrying connection")
# Cloudflare forgets a quick tunnel whose computer has slept, and cloudflared then asks for it in vain for ever.
FORGOTTEN = re.compile(r"Unauthorized: .*not found")

# Without this, Tailscale's app for the Mac may open its window in place of running the command.
ENVIRONMENT = {"TAILSCALE_BE_CLI": "1"}

# A program that was installed while the server ran is not on its PATH, and Tailscale's app for the Mac never is.
_FOLDERS = {
    "windows": (
        r"%ProgramFiles%\Tailscale",
        r"%ProgramFiles%\cloudflared",
        r"%ProgramFiles(x86)%\cloudflared",
        r"%LocalAppData%\Microsoft\WinGet\Links",
    ),
    "mac": ("/opt/homebrew/bin", "/usr/local/bin", "/Applications/Tailscale.app/Contents/MacOS"),
    "linux": (),
}
_GET_CLOUDFLARED = {
    "windows": "run `winget install --id Cloudflare.cloudflared`",
    "mac": "run `brew install cloudflared`",
    "linux": "install cloudflared from https://pkg.cloudflare.com",
}


@dataclass(frozen=True)
class Program:
    provider: Provider
    path: str

    def command(self, port: int) -> list[str]:
        target = f"http://127.0.0.1:{port}"
        if self.provider == "tailscale":
            # In the foreground, a funnel ends with its command.
            return [self.path, "funnel", target]
        # With a configuration of the user's, cloudflared would follow its routes and not come here.
        return [self.path, "tunnel", "--config", os.devnull, "--no-autoupdate", "--protocol", "auto", "--url", target]


def usable() -> list[Program]:
    """The better one first. Asking Tailscale can take some seconds."""
    tailscale, cloudflared = _find("tailscale"), _find("cloudflared")
    found = [Program("tailscale", tailscale)] if tailscale and _is_signed_in(tailscale) else []
    return [*found, Program("cloudflare", cloudflared)] if cloudflared else found


def has_tailscale() -> bool:
    return _find("tailscale") is not None


def how_to_get_one() -> str:
    tailscale = "start Tailscale" if has_tailscale() else "install Tailscale from https://tailscale.com/download"
    return (
        f"--share needs Tailscale or cloudflared. For an address that lasts, {tailscale} and sign in. "
        f"For one without an account, {_GET_CLOUDFLARED[SYSTEM]}."
    )


def _find(name: str) -> str | None:
    return shutil.which(name, path=os.pathsep.join([*os.get_exec_path(), *map(os.path.expandvars, _FOLDERS[SYSTEM])]))


def _is_signed_in(tailscale: str) -> bool:
    command = [tailscale, "status", "--json"]
    try:
        status = subprocess.run(command, capture_output=True, timeout=10, env=os.environ | ENVIRONMENT).stdout
    except (OSError, subprocess.TimeoutExpired):
        return False
    return re.search(rb'"BackendState":\s*"Running"', status) is not None
