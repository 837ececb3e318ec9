# The rulebook has special moves but lists none, so these are all house rules.
format: 1
kind: dungeonpunk/moves
entries:
  - {id: pathfinder, name: Pathfinder, perks: {journey_dice: 1}, text: +1d when you lead the first march of a day.}
  - {id: hearthkeeper, name: Hearthkeeper, perks: {camp_dice: 1}, text: +1d when you lead Make Camp.}
  - {id: magpie, name: Magpie, perks: {discovery_dice: 1}, text: +1d on your Struggles in a Discovery.}
  - {id: owed-a-death, name: Owed a Death, perks: {fate_dice: 1}, text: +1d when you roll FATE.}
  - {id: strong-back, name: Strong Back, perks: {carry: 3}, text: You carry 15 Weight before you are encumbered.}
  - {id: heavy-hand, name: Heavy Hand, perks: {damage: 2}, text: You deal 2 more damage.}
  - {id: scar-tissue, name: Scar Tissue, perks: {armor: 1}, text: You have 1 armor that never wears.}
  - {id: second-wind, name: Second Wind, perks: {cheap_push: 1}, text: Pushing yourself costs 1 Stress.}
  - {id: good-second, name: Good Second, perks: {cheap_assist: 1}, text: Assisting costs you no Stress.}
  - {id: forager, name: Forager, perks: {scavenge: 2}, text: You find 2 more rations when you scavenge.}
  - {id: leechcraft, name: Leechcraft, perks: {tend: 3}, text: Wounds that you tend regain 3 more HP.}
  - {id: tale-teller, name: Tale-Teller, perks: {story_relief: 1}, text: Your stories take 1 Stress off everyone.}
  - {id: sixth-sense, name: Sixth Sense, perks: {wary: 1}, text: You lose no die for being caught unawares.}
  - {id: witchfire, name: Witchfire, perks: {spell: 1}, text: You can attack with INT for 1d6 damage.}
  - {id: cats-luck, name: Cat's Luck, perks: {both_halves: 1}, text: Your first successful Struggle each day gives both halves.}
