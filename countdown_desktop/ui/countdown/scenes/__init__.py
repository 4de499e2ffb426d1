"""The scenes of a round. Each composes the players' table and the second window."""
