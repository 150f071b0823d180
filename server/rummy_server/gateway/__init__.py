"""The way in: who may connect, and what each HTTP request is answered."""
