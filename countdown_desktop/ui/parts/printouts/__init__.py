"""Drawing pages, and sending them to a printer or a PDF."""
