"""The private core of `golf`. It knows ranks, slots and masks, and nothing of suits or text."""
