# Hulk's name and build are the rulebook's. The other seven are ours, built to its rule: three gains and two
# costs, nothing moved twice. One of `traits` ends the sketch of a character who has none.
format: 1
kind: wasteland/bearings
entries:
  - id: hulk
    name: Hulk
    text: Built like a gatepost, and about as fond of reading.
    gains: [vigor, body floor, body ceiling]
    costs: [acuity, mind ceiling]
    traits: [Goes through doors sideways., Has never had a cold., Counts on very large fingers.]
  - id: moth
    name: Moth
    text: Raised underground among books, and still surprised by weather.
    gains: [acuity, mind floor, mind ceiling]
    costs: [vigor, body floor]
    traits: [Sunburns in February., Knows the Latin for blister., Still distrusts the sky.]
  - id: plodder
    name: Plodder
    text: One pace, one mood, any distance.
    gains: [deft, body floor, spirit floor]
    costs: [acuity, spirit ceiling]
    traits: [Has one pace and one mood., Can sleep while walking., Takes all news the same way.]
  - id: stump
    name: Stump
    text: The worst has already happened, and here you still are.
    gains: [resolve, spirit floor, spirit ceiling]
    costs: [deft, mind ceiling]
    traits: [Has been buried once., Is all that is left of a town., Is mostly scar.]
  - id: hermit
    name: Hermit
    text: Years of fasting on a cold floor. The hunger gave up first, then the joints.
    gains: [resolve, body floor, mind floor]
    costs: [deft, body ceiling]
    traits: [Thinks supper is showing off., Creaks on stairs., Prefers the floor.]
  - id: livewire
    name: Livewire
    text: You run on something from a tin, and some mornings it catches.
    gains: [deft, body ceiling, mind ceiling]
    costs: [resolve, body floor]
    traits: [Chews something from a tin., Last slept on Tuesday., Cannot keep a foot still.]
  - id: runt
    name: Runt
    text: Last at every table, and too stubborn to die of it.
    gains: [deft, body floor, spirit floor]
    costs: [vigor, body ceiling]
    traits: [Wears a child's boots., Hides bread in both sleeves., Fits through most windows.]
  - id: flare
    name: Flare
    text: Brilliant for a week, and then somebody has to fetch you off the roof.
    gains: [acuity, mind ceiling, spirit ceiling]
    costs: [mind floor, spirit floor]
    traits: [Is a genius on alternate days., Wakes people to share ideas., Burns hot and then sulks.]
