"""The HTTP API and the browser client."""
