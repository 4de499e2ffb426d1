"""Installs the wheel outside the checkout, then plays and prints with it."""

from bundle.wheel import main

main()
