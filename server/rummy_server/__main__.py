"""`python -m rummy_server` is the `rummy` command."""

from rummy_server.cli import main

if __name__ == "__main__":
    main()
