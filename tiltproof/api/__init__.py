"""The functions of the API. Each imports what it needs when it is called."""
