"""Boards and saves as text."""
