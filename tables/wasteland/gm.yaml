# The GM's judgment, as numbers and switches. All of it is house rule. A copy in your own tables folder
# needs only the lines that you change.
format: 1
kind: wasteland/gm
settings:
  show_odds: false            # percentages in place of tells
  show_dt: true               # the DT, after a roll
  wider_abilities: true       # This Way, Carrying Voice, Used to It and Nothing Left do more than is printed
  crews:
    # count: Legs to pass out of eight. lead_gap: leading again within this many Legs is at Disfavor.
    # stores_a_head: what the first Journey starts with. spare_days: slack in the Door at Average pace.
    # most_renown: how far down the renown list below their work goes.
    1: {count: 5, lead_gap: 0, stores_a_head: 12, spare_days: 4, most_renown: 1}
    2: {count: 5, lead_gap: 1, stores_a_head: 6, spare_days: 2, most_renown: 4}
    3: {count: 6, lead_gap: 2, stores_a_head: 7, spare_days: 4, most_renown: 4}
    4: {count: 6, lead_gap: 3, stores_a_head: 5, spare_days: 4, most_renown: 4}
    5: {count: 6, lead_gap: 4, stores_a_head: 4, spare_days: 3, most_renown: 4}
    6: {count: 6, lead_gap: 5, stores_a_head: 3, spare_days: 1, most_renown: 4}
  road:
    legs: 8
    kinds: {passage: 4, crossing: 3, meeting: 3, site: 3}   # weights, for Legs that are not fixed
    trouble: 0.85             # the chance that a road has one
    forks: 2
    careful_days: 2           # taken from the Door by a Careful pace, besides its extra Leg
    consequence: 0.25         # each Leg, the chance that somebody who remembers the crew comes back
    most_consequences: 3      # in one Journey
    revisit: 0.35             # the chance that the Waypoint is one the crew knows
  # Between two Legs, the chance of each sort of scene. That of a plot comes in its half of the road regardless.
  scenes: {saga: 0.5, errand: 0.5, pursuit: 0.5, return: 0.3, camp: 0.45}
  crew:
    talk: true                # the crew speaks unasked; set talk on and set talk off change it in play
    lines_a_leg: 1.1          # at most, over a campaign
    bonds: true               # a bond bears on Helping the Lead, and a friend's death is a step down on Spirit
  leg:
    hunger_disfavor: true     # going without is Disfavor on that Leg's rolls
    starving_fatigue: 0       # and going without again the next Leg is this much Fatigue
    hurry_disfavor: 2         # for a hurried way
    care_favor: 1             # for a slow way
    hardship_disfavor: 2      # for the Lead, on a track that the road's hardship wears
    guilt: true               # wronging somebody is a step down on everyone's Spirit
    plain_steps_up: [guard, help]  # the jobs whose plain success in a passed Leg is a step toward Steady
    gear_once: true           # an item answers a Hazard or eases a way once a Journey
    scrounge: {stores: 1}
    look: {days: 1}           # a closer look
    own_way: {stores_a_head: 0.5}        # a way in the player's own words
    offer_stores: {stores_a_head: 1}     # what buys Favor
    late_day: {stores_a_head: 1}         # each day lost after the Door has shut
    sacrifice: true           # once a Journey, something permanent can redeem a failed Lead
    sacrifice_for_count: false   # on any Leg where the Count is at stake, and not only on Trouble
    sacrifice_worth: 3        # the least Worth of an item that will do
    grudge_disfavor: 2        # for the Lead, facing somebody whom the crew wronged
    making_do: [{days: 1}, {fatigue_all: 1}]   # for a way's Stores or salvage that the crew lacks: the first
                              # of these that the Door can spare. An empty list closes such a way
    bare_price: {fatigue_all: 1}         # the Price, for a crew with none of what it asks
    halt_days: 1              # what stopping on the road for three hours of safe rest takes from the Door
    lying_up: {stores_a_head: 1}         # what a crew out of food finds on such a halt, once a Journey; or null
  fight:
    one_threat_a_round: true  # an adversary who has stood up to a Threat hears no other until the next Round
    caught_favor: true        # on each adversary's first attack, when a failed Lead brought the fight on
    noise_draws: true         # a loud gun brings one more adversary, once a fight
    last_round: 6             # after this Round the crew gives up the road; 0 for no limit
  waypoint:
    gate_toll: {worth: 2}     # for a crew with nobody Neutral or better
    free_bed: trusted         # the standing that gets a character a bed for nothing
    bed_worth_a_head: 1       # for everyone else
    night_hours: 8
    first_night: {days: 1}
    extra_night: {days: 1, stores_a_head: 1}
    treatment_worth: 1        # one step back toward Steady, once a night for each character
    repair_worth: 1
    items_in_stock: 3         # for each group present
    stores_in_stock_a_head: 3
  between:
    journeys: 5               # then comes the epilogue
    rest_hours: 72
    steps_up: 0               # tracks below Steady that recover, for each character
    stores_a_head: 3
    stores_a_head_on_time: 5  # in place of that, for a crew that made the Door
    stores_for_a_worth: 1     # what salvage buys before setting out
    relief: true              # a crew that missed its Count is fully supplied, and its worn tracks step up
    pay_when_lost: 1          # salvage for each Leg passed once the Count is out of reach
    jobs:                     # the three on offer, as changes to the ordinary road; pay is Worth
      ordinary: {pay: 1}
      urgent: {count: -1, spare_days: -2, pay: 2}
      hard: {count: 1, spare_days: 1, tests: 2, pay: 6}
    last_road: {legs: 1, count: 1, pay: 1}   # the one job that ends a saga
    renown:                   # a crew with a name is brought harder work: a line for each arrival that paid.
      # tests: Legs in eight that have a Hazard, and are picked for what the crew is worst at
      # hardships: tracks on which the Lead is at Disfavor. The job names them
      - {tests: 5}
      - {tests: 6, hardships: 1, spare_days: -1}
      - {tests: 6, hardships: 2, spare_days: -1}
      - {tests: 7, hardships: 2, spare_days: -1, pay: 1}
      - {tests: 7, hardships: 3, spare_days: -1, pay: 2}
