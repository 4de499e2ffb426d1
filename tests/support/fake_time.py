class FakeTime:
    """A time source that moves only when a test moves it."""

    def __init__(self):
        self.now = 1_000_000
        self.wall_ahead = 1_800_000_000_000

    def monotonic(self):
        return self.now

    def wall(self):
        return self.now + self.wall_ahead

    def run(self, seconds, tick, step=250):
        """Let time pass as it does in a window, with a reading every so often."""
        left = round(seconds * 1000)
        while left > 0:
            self.now += min(step, left)
            left -= step
            tick()
