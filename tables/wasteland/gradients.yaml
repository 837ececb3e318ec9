# Gradient results for when a card has used its own. A `find` is a failure that reads Positive.
format: 1
kind: wasteland/gradients
entries:
  - id: second-wind
    slant: positive
    track: body
    text: "#who# finishes early and goes back for what another crew dropped."
    gain: {stores: 1}
  - id: good-wire
    slant: positive
    track: body
    text: "Something snags #who#'s boot on the way. It is ten feet of good copper wire."
    gain: {worth: 1}
  - id: high-view
    slant: positive
    track: body
    text: "From where the work has taken #who#, a long stretch of the road is in plain view."
    gain: {rumor: true}
  - id: spare-hand
    slant: positive
    track: body
    text: "#who# has a hand to spare, and uses it to rob a nest."
    gain: {stores: 1}
  - id: repacked
    slant: positive
    track: body
    text: "While everything is off the ground #who# repacks it, and finds a bag counted as empty."
    gain: {stores: 1}
  - id: admirer
    slant: positive
    track: body
    text: "A passing carter stops to watch #who# work, and throws down a loaf."
    gain: {stores: 1}
  - id: chalk-marks
    slant: positive
    track: mind
    text: "#who# can suddenly read the carters' chalk marks, and they have a lot to say."
    gain: {rumor: true}
  - id: seep
    slant: positive
    track: mind
    text: "A greener patch of weeds tells #who# where the clean water is."
    gain: {stores: 1}
  - id: bearings
    slant: positive
    track: mind
    text: "#who# recognizes a lump of rust as a box of sound ball bearings."
    gain: {worth: 1}
  - id: ruts
    slant: positive
    track: mind
    text: "The ruts coming the other way tell #who# what they came through."
    gain: {rumor: true}
  - id: sum-again
    slant: positive
    track: mind
    text: "#who# does the ration sum again, and it has been wrong in your favor."
    gain: {stores: 1}
  - id: light-supper
    slant: positive
    track: spirit
    text: "#who# has everyone in such a good temper that supper goes further."
    gain: {stores: 1}
  - id: peddler
    slant: positive
    track: spirit
    text: "A peddler who saw how #who# handled it stops to pass on the news."
    gain: {rumor: true}
  - id: keepsake
    slant: positive
    track: spirit
    text: "Afterward a stranger presses a good clasp knife on #who#, and hurries off."
    gain: {worth: 1}
  - id: old-song
    slant: positive
    track: spirit
    text: "#who# remembers a drovers' song, and its verses list the road in order."
    gain: {rumor: true}
  - id: left-apples
    slant: positive
    track: spirit
    text: "Somebody has left apples on the milestone, with a note that says, for the steady one."
    gain: {stores: 1}
  - id: ankle
    slant: negative
    track: body
    text: "#who# turns an ankle on nothing at all."
    cost: {hp: 1}
  - id: knuckles
    slant: negative
    track: body
    text: "It takes the skin off four of #who#'s knuckles."
    cost: {hp: 1}
  - id: trodden
    slant: negative
    track: body
    text: "#who# steps back, onto the eggs."
    cost: {stores: 1}
  - id: stopper
    slant: negative
    track: body
    text: "A stopper works loose on #who#'s hip, and a day's water goes down one leg."
    cost: {stores: 1}
  - id: wasp
    slant: negative
    track: body
    text: "There are wasps in it, and #who# finds them."
    cost: {hp: 2}
  - id: wrenched
    slant: negative
    track: body
    text: "#who# lifts it wrong, and will be reminded at every step."
    cost: {fatigue: 1}
  - id: boot-sole
    slant: negative
    track: body
    text: "The sole comes off #who#'s boot, and the last of the waxed thread goes on it."
    cost: {stores: 1}
  - id: splinter
    slant: negative
    track: body
    text: "#who# collects a splinter the length of a finger."
    cost: {hp: 1}
  - id: lamp-oil
    slant: negative
    track: mind
    text: "#who# leaves the lamp burning all day."
    cost: {stores: 1}
  - id: headache
    slant: negative
    track: mind
    text: "Hours of squinting leave #who# with a headache like a tight hat."
    cost: {fatigue: 1}
  - id: salt-sugar
    slant: negative
    track: mind
    text: "Thinking about something else, #who# salts the porridge twice."
    cost: {stores: 1}
  - id: low-branch
    slant: negative
    track: mind
    text: "Still working it out, #who# walks into a signpost."
    cost: {hp: 1}
  - id: left-behind
    slant: negative
    track: mind
    text: "#who# puts the kettle down somewhere sensible, and it is still there."
    cost: {stores: 1}
  - id: tasted
    slant: negative
    track: mind
    text: "#who# tastes something to find out what it is."
    cost: {hp: 2}
  - id: lies-awake
    slant: negative
    track: spirit
    text: "#who# lies awake thinking of what should have been said."
    cost: {fatigue: 1}
  - id: kicks
    slant: negative
    track: spirit
    text: "#who# kicks a stone, which is the top of a much larger stone."
    cost: {hp: 1}
  - id: comfort
    slant: negative
    track: spirit
    text: "The dried fruit was for emergencies. #who# decides that this was one."
    cost: {stores: 1}
  - id: soft-touch
    slant: negative
    track: spirit
    text: "Rattled, #who# gives a beggar the whole loaf instead of the end."
    cost: {stores: 1}
  - id: nails
    slant: negative
    track: spirit
    text: "#who# has bitten a thumbnail down to where it goes bad."
    cost: {hp: 1}
  - id: slammed
    slant: negative
    track: spirit
    text: "#who# sets the oil jar down much harder than it needs."
    cost: {stores: 1}
  - id: honey
    slant: find
    text: "Sulking afterward, #who# follows a bee to a mailbox full of honey."
    gain: {stores: 2}
  - id: spectacles
    slant: find
    text: "Face down in the grass, #who# is eye to eye with a pair of unbroken spectacles."
    gain: {worth: 1}
  - id: carters-cache
    slant: find
    text: "The stone #who# sits down on rocks. Under it is a carter's cache of hard biscuit."
    gain: {stores: 2}
  - id: needles
    slant: find
    text: "#who# throws a rusty tin in disgust. It bursts, and it is full of needles."
    gain: {worth: 1}
  - id: lost-rope
    slant: find
    text: "Going the wrong way, #who# trips over a rope that another crew gave up on."
    gain: {item: rope}
  - id: walnuts
    slant: find
    text: "#who# ends up at the bottom of a bank, in a drift of walnuts."
    gain: {stores: 2}
  - id: tollbook
    slant: find
    text: "#who# picks up a scrap to wipe off with. It is a page of a driver's log."
    gain: {rumor: true}
  - id: seed-packets
    slant: find
    text: "A glove box that #who# leans on falls open. Seed packets, in foil."
    gain: {worth: 2}
