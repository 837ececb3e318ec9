format: 1
kind: dungeonpunk/crew
crew:
- name: Brannoch
  stats: {str: 3, con: 2}
  hp: 8
  moves: [heavy-hand, strong-back, tale-teller]
  calling: sellsword
  gear: [sword, mail, rope, crowbar]
  rations: 0
  bonds: [Tansy once sold my boots while I was in them., Ysolde sewed my ear back on and has never sent
      the bill.]
  xp: 2
- name: Tansy
  stats: {dex: 3, wis: 2}
  hp: 6
  moves: [pathfinder, forager, magpie]
  calling: poacher
  gear: [bow, leathers, lantern, pack]
  rations: 2
  bonds: [Brannoch was paid to hang me and lost the rope., Ysolde knows what I shot in the bishop's wood.]
  xp: 5
- name: Ysolde
  stats: {int: 2, wis: 1, cha: 2}
  hp: 6
  moves: [witchfire, leechcraft, hearthkeeper]
  calling: hedge witch
  gear: [herbs, salt, fiddle]
  rations: 2
  bonds: [I have read Brannoch's palm and lied about it., Tansy is the only one who came to my trial.]
  xp: 3
coin: 9
