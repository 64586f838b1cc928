"""A package's programs, written for problem 13460. Each stands alone, and needs only Python 3.8 or C++11."""
