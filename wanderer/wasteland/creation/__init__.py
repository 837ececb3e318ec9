"""Building a crew: Bearings, Trades, the ten steps and the crew file."""
