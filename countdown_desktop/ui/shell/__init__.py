"""The application and its windows, the menus and the home page."""
