"""A server that is started with `--port 0`, and found by what it prints."""

import re

from tests.processes import Process


class AnyPort(Process):
    start_timeout = 120  # under Wine, the first start also compiles every module

    def answers(self):
        self.found = re.search(r"Rummy Table is at (http://127.0.0.1:(\d+))\n", self.log.read_text())
        return self.found
