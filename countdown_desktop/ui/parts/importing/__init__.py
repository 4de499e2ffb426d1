"""The dialog in which a person sees a table and ticks the columns to import."""
