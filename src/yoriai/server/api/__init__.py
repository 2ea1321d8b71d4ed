"""The HTTP routes. Each reads its request, and leaves the deciding to `yoriai.tables`."""
