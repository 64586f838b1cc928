"""The search for a patch: small edits, tried many at a time, and tested before one is shown."""
