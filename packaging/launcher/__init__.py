"""What launch.py does: it installs what is missing, then starts the app or a developer's task."""
