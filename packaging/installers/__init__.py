"""The one file that a family opens to install the app, for each system. Each wraps the bundle."""
