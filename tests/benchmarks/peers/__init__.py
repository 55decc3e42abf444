"""What the web side is timed beside. `serve` runs it together with the real console."""
