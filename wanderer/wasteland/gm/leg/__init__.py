"""One Leg, from its rations to its verdict."""
