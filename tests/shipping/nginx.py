"""A real nginx with the lines of docs/hosting.md."""

import re
import shutil
import urllib.request
from pathlib import Path

from tests.processes import Process, free_port

PAGE = Path(__file__).parents[2] / "docs" / "hosting.md"


class Nginx(Process):
    def __init__(self, folder, server, port=None, path="/", stripped=False):
        self.port, self.path = port or free_port(), path
        (lines,) = re.findall(r"```nginx\n(.*?)```", PAGE.read_text(), re.DOTALL)
        lines = lines.replace("127.0.0.1:8000", f"127.0.0.1:{server.port}{'/' if stripped else ''}")
        lines = lines.replace("location / ", f"location {path} ")
        paths = "".join(f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        (folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {folder}/pid; events {{}}"
            f"http {{ access_log off; {paths} server {{ listen 127.0.0.1:{self.port}; {lines} }} }}"
        )
        program = shutil.which("nginx") or "/usr/sbin/nginx"
        super().__init__([program, "-e", "stderr", "-c", folder / "nginx.conf"], folder)

    def answers(self):
        with urllib.request.urlopen(f"http://127.0.0.1:{self.port}{self.path}healthz") as response:
            return response.status == 200
