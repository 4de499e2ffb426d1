"""The pages before and after practice: choosing it, the lessons, and the chart of progress."""
