"""Windows Python under Wine, for trying the Windows side of the app on Linux."""
