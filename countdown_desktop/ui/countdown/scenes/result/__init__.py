"""The parts of the scene in `results.py`."""
