# `text` is the rulebook's rule in our words, and `ours` is what we have added or ruled.
format: 1
kind: dungeonpunk/glossary
entries:
  - id: dice
    also: [pool, roll, odds, crit, twist, success, failure]
    text: >-
      Roll one d6 for each point of the stat and keep the highest: 1 to 3 fails, 4 or 5 is a twist, 6 succeeds.
      With no dice, roll two and keep the lower. A failure gives 1 XP.
    ours: >-
      Two 6s are a crit, though never with no dice. Long odds are 0 dice, even 1, fair 2, good 3, strong 4 and
      the best 5 or more.
  - id: journey
    also: [perilous journey, march, progress, map, hearsay, mounts]
    text: >-
      The leader rolls a die each for a map, hearsay, having been there, and mounts for all. A success makes
      1 Progress and a crit 2. On a twist, choose a Discovery with no Progress, or a Danger with 1 Progress behind
      it. On a failure a Danger catches you unawares.
    ours: >-
      Anyone's map, hearsay or memory counts for the leader, and a lone traveler has a die more. A march has one
      helper at most. Winning a second map, hearsay or string of mounts gives +1d forward.
  - id: day
    also: [light, hours, deadline, late]
    text: The rulebook counts Rest by the hour, and gives a die for camping before dark.
    ours: >-
      A day has 10 hours of light. A march takes 3, or 1 if it turns aside to a Discovery, and may run into the
      dark. Arriving in time gives 1 XP each, arriving late halves the reward, and four days later you turn back.
  - id: struggle
    also: [halves, half, misfortune, press on, play safe, lessened, worse]
    text: >-
      Every act has an aim and a misfortune. On a success, press on (achieve it and suffer the misfortune) or play
      safe (neither). On a twist, press on for part of the aim, or play safe for a lesser misfortune. A failure
      brings only the misfortune.
    ours: >-
      A crit gives the aim at no cost. Part of a prize is half, rounded up, or the whole for an hour more. A lesser
      misfortune is a grade of damage less and half of any number; what cannot be halved or paid becomes 1 Stress.
      A worse one is a grade more, or else 1 Stress more.
  - id: headway
    also: [danger, round, unawares, overcome, toll]
    text: A Danger must be overcome, or comes upon you unawares. The rulebook leaves how to the GM.
    ours: >-
      Pressing on makes 2 Headway on a success and 1 on a twist, and enough Headway in three rounds overcomes it.
      From the second round every misfortune is worse, and you may give up and pay its toll. Caught unawares,
      everyone acts at -1d in the first round, with no price or trick, and misfortunes are worse from the start.
  - id: discovery
    text: A find by the way, which makes no Progress.
    ours: Each act has its own prize and its own risk, and there is one round.
  - id: trick
    also: [idea, own words]
    text: Say what you are trying to do and what could go wrong, and roll the stat that fits.
    ours: >-
      An idea of your own replaces an act: any stat at -1d, with the same risk and prize. Each scene also has a
      trick that no menu lists, which ends it for a cost or one Struggle at +1d. A twist brings the risk too, and a
      failure spends the trick. Looking and asking are free.
  - id: tool
    also: [adventuring pack]
    text: An advantage is worth a die. An adventuring pack has 3 uses.
    ours: >-
      An act that names a tool has +1d if anyone standing carries it. An adventuring pack stands in for its
      carrier, and is spared when their stat is 3 or more.
  - id: fight
    also: [foe, attack, weapon]
    text: What you hurt loses HP, as you do. A weapon deals 1d6.
    ours: >-
      A foe can be fought down to 0 HP in place of making Headway, and its HP scales with the party. Each attack is
      a Struggle: a success deals the weapon's damage (1 for bare hands), a twist half, and the misfortune is the
      foe's damage, a grade worse in the round that it catches you unawares. Only a beaten foe leaves spoils.
  - id: push
    also: [pushing, assist, assisting]
    text: >-
      Pushing yourself adds a die for 2 Stress. An assist adds a die, and the helper takes 1 Stress. The encumbered
      can do neither.
    ours: In a scene an assist takes the place of the helper's own act.
  - id: carry
    also: [weight, encumbered, gear, treasure]
    text: >-
      Gear and Stress together may weigh 12. Over that you are encumbered: -1d on every roll, and no pushing,
      assisting or other move that could give you Stress.
    ours: >-
      The encumbered may still Struggle where the misfortune is Stress. Three rations weigh 1. Treasure turns into
      coin only if you carry it home.
  - id: stress
    text: Exhaustion of body and mind. Each point weighs 1, like gear. An hour of Rest takes 1 off.
    ours: It stops at 12.
  - id: damage
    also: [hp, armor]
    text: >-
      Minor damage is 1, standard 1d6, serious 2d6, deadly 3d6 and catastrophic 4d6. Worn armor takes off as much
      as it weighs, and suffers when it stops a whole blow.
    ours: Only the heaviest piece counts. It is dented, cracked, damaged and destroyed, in that order.
  - id: die
    also: [death, fate, collapse, unconscious]
    text: >-
      At 0 HP you are unconscious. Below 0, roll FATE, which is one die: on a success you are only unconscious, on
      a twist you can live at a cost, and on a failure you die.
    ours: >-
      FATE cannot be pushed or assisted, and gives no XP. The dead leave their rations and treasure to the others.
      Nobody marches while one of you is unconscious, and harm to everyone passes that one by.
  - id: impairment
    also: [impaired, cure, herbs]
    text: An impaired stat rolls one die fewer, until it is treated at camp with herbs or the like.
    ours: A second impairment of one stat is 1 Stress. Getting home cures them all.
  - id: rest
    also: [night, sleep]
    text: Each hour of Rest gives back 1 HP and takes off 1 Stress.
    ours: >-
      A night in camp is 6 hours of Rest, fed or not. Light left over is added, and hours marched past dark are
      taken off, down to one.
  - id: camp
    also: [make camp, rations, hardship, hunger, forward]
    text: >-
      The camp leader rolls a die if everyone eats and a die if it is still light. On a success each character
      chooses two of: tend wounds, share a story, listen, treat an impairment, rest soundly (+1d forward, on the
      next roll) and scavenge. On a twist, one. On a failure, one, and a hardship strikes.
    ours: >-
      The two choices must differ, tending rounds down, and +1d forward does not stack. Rations that will not go
      round are kept. Stress taken for the roll is still there in the morning. With nobody awake there is no roll.
  - id: grow
    also: [xp, moves, special move]
    text: When you rest, 5 XP buys a special move and 15 XP raises a stat by 1. XP comes from failures and stories.
    ours: >-
      The special moves themselves, and a limit of 4 on a stat. To spend XP that you chose to save, type grow
      between scenes. It takes an hour of Rest.
  - id: stats
    also: [str, con, dex, int, wis, cha]
    text: >-
      STR is force, CON endurance, DEX deftness, INT learning, WIS attention and CHA presence. Each point is a die.
