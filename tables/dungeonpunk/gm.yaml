# Every number here is a house rule.
format: 1
kind: dungeonpunk/gm
settings:
  # Expeditions before the campaign offers to end.
  expeditions: 3
  # The callings in the ready party.
  ready_party: [sellsword, poacher, hedge-witch]
  # Hours of light in a day, and hours that one Perilous Journey roll takes.
  daylight: 10
  march_hours: 3
  # A march that turns aside to a Discovery is cut short, and takes only this long.
  aside_hours: 1
  # Dice on each march for a lone traveler, who has nobody to assist them but draws less notice.
  lone_dice: 1
  # Hours of Rest in a night: eight, less a watch. Daylight left over is added, and hours past dark are taken off.
  night_rest: 6
  # Stress for a night with no meal, on top of the die that the rulebook withholds.
  hunger_stress: 0
  # Days past its deadline after which an expedition is given up.
  days_of_grace: 4
  # Headway that overcomes a Danger, for one to six characters on their feet.
  headway: [1, 3, 5, 6, 6, 7]
  # A seasoned party is sent farther, into worse country. These are added on the first expedition, the
  # second and so on, and the last number repeats. A Journey file keeps its own Progress.
  extra_progress: [0, 1, 2]
  extra_headway: [0, 1, 1]
  # Rounds before a Danger has the better of the party.
  rounds: 3
  # Hours that a partial success takes to finish a prize that cannot be halved.
  finishing_hours: 1
  # XP each for arriving in time.
  arrival_xp: 1
  # Coin at the start of a campaign, and rations that each character is made up to in town.
  purse: 2
  free_rations: 2
  # Prices in town. Rations are for one day for the whole party.
  map_price: 5
  hearsay_price: 4
  mounts_price: 9
  rations_price: 1
