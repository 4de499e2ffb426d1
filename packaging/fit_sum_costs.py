"""Fits the coach's costs to televised numbers rounds."""

from data.sum_costs import main

main()
