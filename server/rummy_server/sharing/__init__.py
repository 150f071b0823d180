"""Opens the server to others while it runs: to the home network, and through a tunnel to the internet."""
