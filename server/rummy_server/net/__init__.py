"""The port: HTTP and WebSocket, with no game in it."""
