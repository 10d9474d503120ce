"""`wayfare train`. The algorithm is all in `algorithm.py`."""
