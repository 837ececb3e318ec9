# Ready characters. A random character keeps a calling's first two moves and draws the third.
format: 1
kind: dungeonpunk/callings
entries:
  - id: sellsword
    text: Stands in front, in mail.
    sheet:
      name: Brannoch
      calling: sellsword
      stats: {str: 3, con: 2}
      hp: 8
      moves: [heavy-hand, strong-back, tale-teller]
      gear: [sword, mail, rope, crowbar]
      bonds: [Tansy once sold my boots while I was in them., Ysolde sewed my ear back on and has never sent the bill.]
  - id: poacher
    text: Finds the way, and supper.
    sheet:
      name: Tansy
      calling: poacher
      stats: {dex: 3, wis: 2}
      hp: 6
      moves: [pathfinder, forager, magpie]
      gear: [bow, leathers, lantern, pack]
      bonds: [Brannoch was paid to hang me and lost the rope., Ysolde knows what I shot in the bishop's wood.]
  - id: hedge-witch
    text: Reads what is written and mends what is cut.
    sheet:
      name: Ysolde
      calling: hedge witch
      stats: {int: 2, wis: 1, cha: 2}
      hp: 6
      moves: [witchfire, leechcraft, hearthkeeper]
      gear: [grimoire, herbs, salt, fiddle]
      bonds: [I have read Brannoch's palm and lied about it., Tansy is the only one who came to my trial.]
  - id: friar
    text: Hard to frighten and hard to kill.
    sheet:
      name: Odo
      calling: friar
      stats: {str: 1, con: 2, wis: 2}
      hp: 9
      moves: [good-second, owed-a-death, hearthkeeper]
      gear: [sword, leathers, salt, herbs, lantern]
      bonds: [My abbot thinks I am on a pilgrimage., I carry a confession that I have not been able to forgive.]
  - id: mountebank
    text: Talks first.
    sheet:
      name: Fitch
      calling: mountebank
      stats: {dex: 1, int: 1, cha: 3}
      hp: 7
      moves: [tale-teller, cats-luck, magpie]
      gear: [knife, leathers, fiddle, pack]
      bonds: [Three towns have a well named after my cure., My sister believes that I am a notary.]
  - id: tomb-robber
    text: Opens things.
    sheet:
      name: Marl
      calling: tomb robber
      stats: {con: 1, dex: 2, int: 2}
      hp: 8
      moves: [magpie, sixth-sense, scar-tissue]
      gear: [knife, leathers, rope, crowbar, lantern]
      bonds: [I left my partner on the wrong side of a slab., I put one thing back every year.]
