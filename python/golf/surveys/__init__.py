"""Results for many deals, on many cores."""
