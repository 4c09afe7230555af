"""The search from both ends of the stock. `search.pyx` explains it."""
