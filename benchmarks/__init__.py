"""Speed, memory and strength, each beside a peer or a baseline. See docs/figures.md."""
