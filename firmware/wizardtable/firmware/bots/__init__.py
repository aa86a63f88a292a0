"""What a game gives so that bots can play it, in the demo and in `simulate`."""
