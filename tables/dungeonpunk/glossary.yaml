format: 1
kind: dungeonpunk/glossary
entries:
  - id: dice
    also: [pool, roll, odds, crit, twist, success, failure]
    text: >-
      Roll one d6 for each point of the stat and keep the highest: 1 to 3 fails, 4 or 5 is a twist, 6 succeeds.
      With no dice, roll two and keep the lower. A failure gives 1 XP. Two 6s are a crit (house rule). Long odds
      are 0 dice, even 1, fair 2, good 3, strong 4 and the best 5 or more.
  - id: journey
    also: [perilous journey, march, progress, map, hearsay, mounts]
    text: >-
      The leader rolls a die each for a map, hearsay, having been there, and mounts for all. A success makes
      1 Progress and a crit 2. On a twist, choose a Discovery with no Progress, or a Danger with 1 Progress behind
      it. On a failure a Danger catches you unawares. House rules: a lone traveler has a die more, and a march that
      turns aside to a Discovery takes only an hour.
  - id: struggle
    also: [halves, half, misfortune, press on, play safe]
    text: >-
      Every act has an aim and a misfortune. On a success, press on (achieve it and suffer the misfortune) or play
      safe (neither). On a twist, press on for part of the aim, or play safe for a lesser misfortune. A failure
      brings only the misfortune. A crit gives the aim at no cost (house rule).
  - id: headway
    also: [danger, round, unawares, overcome]
    text: >-
      House rule. Pressing on against a Danger makes 2 Headway on a success and 1 on a twist. Enough Headway
      overcomes it. From the second round every misfortune is worse, and you may give up and pay its toll. Caught
      unawares, everyone acts at -1d in the first round, and misfortunes are worse from the start.
  - id: discovery
    also: [trick, idea]
    text: >-
      A find by the way. Each act has its own prize and its own risk, and there is one round. Many scenes also have
      a trick that no menu lists: look closer, then type what you try.
  - id: fight
    also: [foe, attack, weapon]
    text: >-
      A foe can be fought down to 0 HP in place of making Headway. Each attack is a Struggle: a success deals the
      weapon's damage, a twist half, and the misfortune is the foe's damage, a grade worse in the round that it
      catches you unawares. Only a beaten foe leaves spoils.
  - id: push
    also: [pushing, assist, assisting]
    text: >-
      Pushing yourself adds a die for 2 Stress. An assist adds a die, and the helper takes 1 Stress. In a scene an
      assist takes the place of the helper's own act. The encumbered can do neither.
  - id: carry
    also: [weight, encumbered, gear, treasure]
    text: >-
      Gear and Stress together may weigh 12. Over that you are encumbered: -1d on every roll, and no pushing or
      assisting. Three rations weigh 1. Treasure turns into coin only if you carry it home.
  - id: stress
    text: Exhaustion of body and mind. Each point weighs 1, like gear. An hour of Rest takes 1 off. It stops at 12.
  - id: damage
    also: [hp, armor]
    text: >-
      Minor damage is 1, standard 1d6, serious 2d6, deadly 3d6 and catastrophic 4d6. Worn armor takes off as much
      as it weighs. Each time it stops a whole blow it wears: dented, cracked, damaged, then destroyed.
  - id: die
    also: [death, fate, collapse, unconscious]
    text: >-
      At 0 HP you are unconscious. Below 0, roll FATE, which is one die: on a success you are only unconscious, on
      a twist you can live at a cost, and on a failure you die.
  - id: impairment
    also: [impaired, cure, herbs]
    text: An impaired stat rolls one die fewer, until it is treated at camp with herbs or the like, or you get home.
  - id: rest
    also: [light, hours, day, deadline]
    text: >-
      Each hour of Rest gives back 1 HP and takes off 1 Stress. House rules: a day has 10 hours of light and a
      march takes 3. A night of watches is not Rest, but the light left over when you camp is, if you eat.
  - id: camp
    also: [make camp, rations, hardship, hunger, forward]
    text: >-
      The camp leader rolls a die if everyone eats and a die if it is still light. On a success each character
      chooses two of: tend wounds, share a story, listen, treat an impairment, rest soundly (+1d forward, on the
      next roll) and scavenge. On a twist, one. On a failure, one, and a hardship strikes.
  - id: grow
    also: [xp, moves, special move]
    text: >-
      When you rest, 5 XP buys a special move and 15 XP raises a stat by 1. XP comes from failures and stories.
      To spend XP that you chose to save, type grow between scenes. It takes an hour of Rest.
  - id: stats
    also: [str, con, dex, int, wis, cha]
    text: >-
      STR is force, CON endurance, DEX deftness, INT learning, WIS attention and CHA presence. Each point is a die.
