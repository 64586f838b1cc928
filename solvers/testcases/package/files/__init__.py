"""What a package holds word for word. Each program stands alone, and needs only Python 3.8 or C++11."""
