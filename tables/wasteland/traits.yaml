# What a character cannot stand, and what they fall for. Their lines are in voices/.
# When somebody else could pay for a way, a trait whose side is `them` is against it, and `us` is for it.
format: 1
kind: wasteland/traits
entries:
  - {id: gentle, side: them, cannot_stand: cruelty, falls_for: anything small or limping}
  - {id: homesick, side: them, cannot_stand: bad manners, falls_for: a lit kitchen}
  - {id: exacting, side: them, cannot_stand: a botched job, falls_for: a thing well made}
  - {id: showy, side: them, cannot_stand: stinginess, falls_for: an audience}
  - {id: meek, side: them, cannot_stand: a quarrel, falls_for: being asked}
  - {id: upright, side: them, cannot_stand: a cheat, falls_for: a promise kept}
  - {id: superstitious, side: them, cannot_stand: tempting fate, falls_for: an omen}
  - {id: traveled, side: us, cannot_stand: going the long way, falls_for: a road not yet walked}
  - {id: restless, side: us, cannot_stand: waiting, falls_for: an early start}
  - {id: sly, side: us, cannot_stand: being taken for a fool, falls_for: a good swindle}
  - {id: blunt, side: us, cannot_stand: speeches, falls_for: anyone who does not complain}
  - {id: gloomy, side: us, cannot_stand: being cheered up, falls_for: a well-kept graveyard}
  - {id: thrifty, side: us, cannot_stand: waste, falls_for: a bargain}
  - {id: hungry, side: us, cannot_stand: a missed meal, falls_for: the smell of onions}
