# What a character cannot stand, and what they fall for. Their lines are in voices/.
# When somebody else could pay for a way, a trait whose side is `them` is against it, and `us` is for it.
# `like` is what a player might call it when building a character.
format: 1
kind: wasteland/traits
entries:
  - {id: gentle, side: them, cannot_stand: cruelty, falls_for: anything small or limping,
     like: [kind, kindly, soft, softhearted, tender, caring, warm, sweet, compassionate, generous, motherly]}
  - {id: homesick, side: them, cannot_stand: bad manners, falls_for: a lit kitchen,
     like: [homely, nostalgic, sentimental, polite, domestic, lonely, wistful]}
  - {id: exacting, side: them, cannot_stand: a botched job, falls_for: a thing well made,
     like: [fussy, precise, careful, meticulous, perfectionist, pedantic, bookish, tidy, strict, clever, smart]}
  - {id: showy, side: them, cannot_stand: stinginess, falls_for: an audience,
     like: [vain, proud, loud, dramatic, theatrical, flamboyant, charming, boastful, cheerful, funny, talkative]}
  - {id: meek, side: them, cannot_stand: a quarrel, falls_for: being asked,
     like: [shy, timid, quiet, nervous, anxious, humble, mild, cowardly, patient]}
  - {id: upright, side: them, cannot_stand: a cheat, falls_for: a promise kept,
     like: [honest, honorable, loyal, fair, principled, righteous, dutiful, brave, stern]}
  - {id: superstitious, side: them, cannot_stand: tempting fate, falls_for: an omen,
     like: [religious, pious, devout, mystical, paranoid, wary, cautious]}
  - {id: traveled, side: us, cannot_stand: going the long way, falls_for: a road not yet walked,
     like: [travelled, worldly, experienced, curious, adventurous, seasoned]}
  - {id: restless, side: us, cannot_stand: waiting, falls_for: an early start,
     like: [impatient, reckless, rash, hasty, impulsive, energetic, eager, bold, wild]}
  - {id: sly, side: us, cannot_stand: being taken for a fool, falls_for: a good swindle,
     like: [cunning, crafty, sneaky, devious, dishonest, shrewd, suspicious, sarcastic]}
  - {id: blunt, side: us, cannot_stand: speeches, falls_for: anyone who does not complain,
     like: [gruff, rude, curt, direct, stubborn, tough, stoic, taciturn, practical, angry]}
  - {id: gloomy, side: us, cannot_stand: being cheered up, falls_for: a well-kept graveyard,
     like: [sad, grim, dour, morose, pessimistic, cynical, bitter, grumpy, melancholy]}
  - {id: thrifty, side: us, cannot_stand: waste, falls_for: a bargain,
     like: [frugal, stingy, cheap, mean, miserly, greedy, selfish]}
  - {id: hungry, side: us, cannot_stand: a missed meal, falls_for: the smell of onions,
     like: [gluttonous, ravenous, hearty, jolly, lazy]}
