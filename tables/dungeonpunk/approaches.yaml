# The stat that the GM proposes for an act in the player's own words, by the classes of story/lexicon.yaml.
format: 1
kind: dungeonpunk/approaches
entries:
  - {id: str, deeds: [climb, dig, lift, pull, push, break, cut, block, clear, empty, fill, hold, attack, float, bury, guard, lower]}
  - {id: dex, deeds: [run, jump, crawl, enter, ride, throw, open, tie, release, put, cover, strip, take, steal, hide, sneak, catch, shoot, attempt]}
  - {id: con, deeds: [go, swim, carry, eat, wait, rest, help, wet, cool, refuse]}
  - {id: int, deeds: [stop, burn, heat, wash, mix, smear, build, mend, start, turn, teach, mark, reckon, use],
     words: [spell, magic, enchant, conjure, fireball, rune]}
  - {id: wis, deeds: [detour, follow, lead, feed, copy, heal, search, probe, pray, wake, soothe]}
  - {id: cha, deeds: [wear, give, return, trade, tell, persuade, order, lie, threaten, scare, praise, apologize, promise, sing, signal, lure, challenge]}
