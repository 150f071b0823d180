"""What goes over the socket: requests, their encodings, error codes and people's text."""
