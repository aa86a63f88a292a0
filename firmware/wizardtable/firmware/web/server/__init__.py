"""What every site needs: the server, WebSockets, rate limits, and the files that pages share."""
