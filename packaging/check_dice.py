"""Measures the letter dice against their targets."""

from data.dice import main

raise SystemExit(main())
