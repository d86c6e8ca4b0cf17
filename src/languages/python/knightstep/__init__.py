"""What must run inside the interpreter. docs/python.md describes it."""
