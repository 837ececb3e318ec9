# The rules page of a printed deck. Each id is a heading.
format: 1
kind: dungeonpunk/reference
entries:
  - {id: A roll, text: "Roll one d6 for each point of the stat and keep the highest: 1 to 3 fails, 4 or 5 is a twist, 6 succeeds. With no dice, roll two and keep the lower. A failure gives 1 XP. By house rule, two 6s are a crit."}
  - {id: More dice, text: "Pushing yourself adds a die for 2 Stress. An assist adds a die, and the helper takes 1 Stress. The right tool adds one. An impaired stat rolls one fewer until it is treated."}
  - {id: Perilous Journey, text: "The leader rolls a die each for a map, hearsay, having been there, and mounts for all. A success makes 1 Progress and a crit 2. On a twist they choose a Discovery with no Progress, or a Danger with 1 Progress behind it. On a failure a Danger catches them unawares. By house rule, a lone traveler has a die more."}
  - {id: Struggle, text: "Every act has an aim and a misfortune. On a success, press on (both happen) or play safe (neither does). On a twist, press on for part of the aim, or play safe for a lesser misfortune. A failure brings only the misfortune. By house rule, a crit gives the aim at no cost."}
  - {id: Running a Danger (house rule), text: "Read the situation and ask everyone what they do. Pressing on makes 2 Headway on a success and 1 on a twist, and enough Headway overcomes the Danger. From the second round every misfortune is worse. Caught unawares, everyone acts at -1d in the first round, and misfortunes are worse from the start. A price ends it with no roll, and a trick with a cost or one Struggle at +1d."}
  - {id: Running a Discovery (house rule), text: "There is one round. Each act has its own prize and its own risk, and the party may walk on by."}
  - {id: Fighting (house rule), text: "A foe can be fought down to 0 HP in place of making Headway. Each attack is a Struggle: a success deals the weapon's damage, a twist half, and the misfortune is the foe's damage, a grade worse in the round that it catches them unawares."}
  - {id: Damage, text: "Minor damage is 1, standard 1d6, serious 2d6, deadly 3d6 and catastrophic 4d6. Worn armor takes off as much as it weighs. Each time it stops a whole blow it wears: dented, cracked, damaged, then destroyed."}
  - {id: Collapse and Die, text: "At 0 HP a character is unconscious. Below 0 they roll FATE, which is one die: on a success they are only unconscious, on a twist they can live at a cost, and on a failure they die."}
  - {id: Carry, text: "Gear and Stress together may weigh 12, and three rations weigh 1. Over that a character is encumbered: -1d on every roll, and no pushing or assisting."}
  - {id: Rest, text: "Each hour gives back 1 HP and takes off 1 Stress. By house rule a night in camp is 6 hours, plus any light left over."}
  - {id: Make Camp, text: "The camp leader rolls a die if everyone eats and a die if it is still light. On a success each character chooses two pastimes: tend wounds, share a story, listen, treat an impairment, rest soundly (+1d on the next roll) or scavenge. On a twist, one. On a failure, one, and a hardship strikes."}
  - {id: Grow, text: "At a rest, 5 XP buys a special move and 15 XP raises a stat by 1."}
