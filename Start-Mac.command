#!/bin/sh
# Double-click this file to start Rummy Table on a Mac. It also runs on Linux.
cd "$(dirname "$0")" || exit 1

fail() {
    [ -z "$1" ] || printf '\n%s\n' "$1"
    printf '\nPress Return to close. '
    read -r _
    exit 1
}

[ -f uv.lock ] || fail "This file works only inside the downloaded folder, so please put it back there."

PATH=$PATH:$PWD/.tools/bin:$HOME/.local/bin:/opt/homebrew/bin
if ! command -v uv >/dev/null; then
    echo "Getting uv, which sets up the rest. This happens only once."
    curl -LsSf https://astral.sh/uv/install.sh | UV_UNMANAGED_INSTALL="$PWD/.tools/bin" sh
    command -v uv >/dev/null || fail "uv could not be downloaded, so please check the internet connection and try again."
fi

# Not .venv, which is the developers'. Newer Pythons may lack ready-made packages.
export UV_PROJECT_ENVIRONMENT=.tools/start UV_PYTHON=">=3.11,<3.15"
# To a Mac, a look at its own python3 is a request to install the developer tools.
[ "$(uname)" != Darwin ] || export UV_MANAGED_PYTHON=1
uv sync --frozen --no-dev || fail "Rummy Table could not be set up, so please check the internet connection and try again."
# The server names its own trouble.
uv run --no-sync rummy serve --open "$@" || fail ""
