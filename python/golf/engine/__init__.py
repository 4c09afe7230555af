"""The game as a JSON-RPC service, for programs in other languages."""
