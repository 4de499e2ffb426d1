"""The pages and dialogs outside play."""
