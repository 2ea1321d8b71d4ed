"""HTTP, sockets and the bots' worker processes, around the logic in `yoriai.tables`."""
