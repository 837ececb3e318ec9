format: 1
kind: wasteland/cards
entries:
  - id: thief-in-the-wall
    kind: crossing
    title: The Occupied Gap
    teaser: a long wall with one hole in it
    cast:
      thief: {group: marauders, wants: To be out of the wall before the owners of the spoons come by.}
    situation: >-
      A concrete flood wall runs for miles, and travelers get through by sliding back one fallen slab.
      The slab has jammed on #thief_full#, a burglar, who has been in the gap since yesterday and
      wishes you good morning. #thief_they.capitalize# has a thin face, thin wrists, and an enormous
      coat that clinks.
    goal: The gap empty, and you through it.
    facts:
      - The slab will move once the burglar is out of its track.
      - One hard pull would do it, at the price of a collarbone.
      - The coat is buttoned to the chin and has corners in it.
    ways:
      - id: yank
        do: Take both wrists and pull
        style: quick
        check: {attribute: vigor, skill: athletics}
        gear: [rope]
        wrongs: thief
        toll: "#thief# gets a broken collarbone"
        deed: you pulled until a collarbone broke
        success: "There is a crack, and #thief# comes out like a calf. That arm will not climb a drainpipe again."
        failure: "There is a crack. #thief# is exactly as stuck as before, and has stopped making conversation."
      - id: chisel
        do: Chip the concrete away by the inch
        style: slow
        check: {attribute: deft, skill: labor}
        cost: {stores_a_head: 1}
        gear: [tool-roll, pry-bar]
        helps: thief
        toll: "#thief# walks away whole"
        deed: you spent a day chipping a burglar out of a wall
        success: "It takes all day, and #thief# has to be fed. At sunset #thief_they# steps out, and returns a chisel you had not missed."
        failure: "An inch in, #lead# meets steel bar as thick as a thumb. #thief# says not to feel bad about it."
      - id: coat
        do: Empty the coat
        opened_by: [coat, pocket, clink, unbutton, button, undress, strip, loot, search, jacket]
        hint: The wrists and the waist belong to two different people.
        cost: {stores: 1}
        success: "You hand out sixty spoons and a mantel clock. #thief# slides free, gathers them up, and is gone with your lunch as well."
    beats:
      - job: guard
        do: Watch the burglar's free hand
        check: {attribute: acuity, skill: insight}
        success: "The packs are moved a foot farther off. #thief# tells #who# that this is hurtful."
        failure: Your best trade goods have been tossed over the wall to an accomplice you had not been told about.
      - job: help
        do: Take the weight off the slab
        check: {attribute: vigor, skill: endurance}
        success: "#who# gets a fence post under it and gains half an inch."
        failure: "The post slips, the slab settles, and #thief#'s voice goes up a note."
      - job: scrounge
        do: Ask where the getaway food is buried
        check: {attribute: resolve, skill: intimidation, dt: 8}
        success: "#who# wonders aloud when the ants will find a person who cannot move. The food is under the third thistle."
        failure: "#thief# gives three locations, all sincerely."
    price:
      do: Let the accomplice go
      cost: {worth: 3}
      paid: "Small feet patter off. #thief# says the child is a great worry to the family."
      refused: You hunt the child along the wall, over it and back, and finish miles from the gap.
    positive: {text: "#thief# has tried every door for two days' walk, and talks shop.", gain: {rumor: true}}
    negative: {text: "The slab rocks and takes the nail off #who#'s thumb.", cost: {hp: 1}}
    find: {text: "A pry bar lies at the foot of the wall, just out of the burglar's reach.", gain: {item: pry-bar}}
    ignored: "You set off along the wall. #thief# calls after you that it is no trouble."

  - id: booming-bridge-baby
    kind: crossing
    title: Just Gone Off
    teaser: a steel bridge that can be heard for miles
    cast:
      tollkeeper: {group: convoys, wants: Four hours of sleep in a row.}
    situation: >-
      The only overpass is decked with loose steel plates that boom at every step. #tollkeeper_full#,
      who lives in the tollhouse on it, meets you in stocking feet, gray in the face. The twins have had
      colic for nine weeks, and ten minutes ago both fell asleep. A narrow girder runs along the
      outside. Under the eaves are stacked the year's tolls, all in fleeces.
    goal: The far end of the overpass.
    facts:
      - The tollhouse is bolted to the same girders as the deck.
      - The outer girder is solid, silent and eight inches wide.
      - Most of the traffic here is shepherds.
    ways:
      - id: tramp
        do: Tramp across and get it over with
        style: quick
        check: {attribute: resolve, skill: nerve}
        wrongs: tollkeeper
        toll: "#tollkeeper#'s twins wake up"
        deed: you tramped over a steel bridge and woke two colicky twins
        success: "One starts, and then the other. #tollkeeper# does not shout, only slides down the doorpost and watches you all the way over."
        failure: "You get six plates out. #tollkeeper# passes you with a howling twin under each arm, and padlocks the far gate."
      - id: girder
        do: Carry it along the girder in your socks
        style: slow
        check: {attribute: deft, skill: stealth}
        cost: {fatigue_all: 1}
        gear: [frame-pack, rope]
        helps: tollkeeper
        toll: "#tollkeeper# gets some sleep"
        deed: you crossed a girder in your socks so that twins could sleep
        success: "It takes five hours. When #lead# creeps back to pay, #tollkeeper# is asleep face down on the step."
        failure: "#lead# slips, lands astride the girder, and climbs back down to the road before making any sound about it."
        harm: {hp: 2}
      - id: fleeces
        do: Carpet the deck with the fleeces
        opened_by: [fleece, wool, muffle, pad, carpet, sheepskin, takings, cushion, deaden]
        hint: The tolls here have been paid in something soft.
        cost: {fatigue: 1}
        success: "You stuff the joints and lay the rest three deep. #tollkeeper# walks out on it, stamps once, and begins quietly to cry."
    beats:
      - job: guard
        do: Silence everything that rattles
        check: {attribute: deft, skill: handling}
        success: "#who# packs the pots with grass and ties a rag around each buckle."
        failure: A pot lid gets loose and rolls for the edge, and your best spares go over with the grab for it.
      - job: help
        do: Find which plates are bolted
        check: {attribute: acuity, skill: mechanics}
        success: "Rust streaks show from below where the bolts are. #who# finds a quiet place to stage the load."
        failure: "#who# raises a knuckle to test one, and is seized by the wrist."
      - job: scrounge
        do: Trade a colic remedy for supper
        check: {attribute: acuity, skill: medicine, dt: 8}
        success: "#who# points out the fennel growing by the step, and is handed the whole stew."
        failure: "#tollkeeper# has tried that, and lists in a whisper what else."
    price:
      do: Leave the spares where they fell
      cost: {worth: 3}
      paid: They have landed in deep nettles, with hardly a sound.
      refused: You go back and climb down for them. By the time you are up again, a drover's flock has the bridge for the day.
    positive: {text: "The toll book lies open, and #who# reads the remarks of those coming the other way.", gain: {rumor: true}}
    negative: {text: "#who# shuts a finger between two plates, and has to keep it private.", cost: {hp: 1}}
    find: {text: "A drover's lantern has shaken down through the deck and lodged in the ironwork.", gain: {item: lantern}}
    ignored: You tiptoe off to find another way. A mile on, you hear a crow land on the bridge.

  - id: keepers-baseline
    kind: crossing
    title: The Size of the World
    teaser: a Keeper laying glass rods down the middle of the road
    cast:
      surveyor: {group: keepers, wants: To check the one figure in the book that everything else depends on.}
    situation: >-
      Glass rods lie end to end on trestles, down the only causeway over a mile of sinkholes.
      #surveyor_full#, a Keeper, is measuring the earth, having found two books that disagree. The line
      has taken five months, and a heavy footstep would spoil it. The last readings are at dawn, and
      then it can come up.
    goal: The far end of the causeway.
    facts:
      - The rods are read once more tomorrow at dawn, and then can be taken up.
      - The ground between the sinkholes is a crust, and some of it rings hollow.
    ways:
      - id: march
        do: Clear the trestles aside and go on
        style: quick
        check: {attribute: resolve, skill: intimidation}
        wrongs: surveyor
        toll: "#surveyor# loses five months"
        deed: you kicked over five months of measuring
        success: "#surveyor# stands aside, then picks up the first trestle and starts back with it toward the first peg."
        failure: "You get six rods along before #surveyor# lies down across the causeway among the pieces, and will not be shifted."
      - id: read
        do: Stay and call the dawn readings
        style: slow
        check: {attribute: acuity, skill: lore}
        cost: {days: 1}
        gear: [loupe, sextant]
        helps: surveyor
        toll: "#surveyor# gets an answer"
        deed: you lay on a causeway at dawn to help measure the earth
        success: "The world comes out a little larger than either book says. #surveyor# apologizes, knowing you have to walk on it."
        failure: "By #lead#'s figures the earth is nine miles around. It must all be read again, and the causeway stays shut."
      - id: crust
        do: Run the crust between the sinkholes
        style: quick
        hurried: true
        check: {attribute: deft, skill: navigation}
        success: "Holes open in #lead#'s footprints, well after the foot has left. Not a rod trembles."
        failure: "#lead# drops to the armpits and is told, in a whisper, not to thrash."
        harm: {hp: 2}
    beats:
      - job: guard
        do: Keep the load off the instrument case
        check: {attribute: vigor, skill: handling}
        success: "#who# holds a slipping sack at arm's length for as long as it takes."
        failure: A sack slides onto the instrument case, and a thermometer breaks inside it.
      - job: help
        do: Make sense of the survey map
        check: {attribute: acuity, skill: navigation, dt: 8}
        success: Every peg and hole is drawn to the inch. It is the best map you will ever see, of one mile.
        failure: "#who# has it upside down. North is wherever #surveyor# last had room."
      - job: scrounge
        do: Ask if the Keeper has food to spare
        check: {attribute: resolve, skill: barter}
        success: "A basket comes out from the archive daily, and #surveyor# has not opened the last three."
        failure: The cheese is in use, leveling a trestle.
    price:
      do: Pay for the thermometer
      cost: {worth: 3}
      paid: "It was one of four left in the world. #surveyor# wraps up the pieces."
      refused: The Keepers' bailiff arrives with the dinner basket, and walks you back to discuss it.
    positive: {text: "#who# gets a look through the sighting telescope, at a road still a day away.", gain: {rumor: true}}
    negative: {text: "#who# kneels on the stub of a broken rod.", cost: {hp: 1}}
    find: {text: "A chalk line lies where it was thrown for stretching a sixteenth of an inch.", gain: {item: chalk-and-line}}
    ignored: You go around the whole sunken plain, on tiptoe for the first hundred yards.

  - id: sifted-slide
    kind: crossing
    title: The Last Yard
    teaser: a rockslide that one person has been clearing by hand
    cast:
      digger: {group: settlements, wants: "To find a son, and not to find him today."}
    situation: >-
      A slide buried the road two years ago, with #digger_full#'s son somewhere under it.
      #digger_they.capitalize# has tunneled after him ever since, putting every bucket through a sieve,
      but lately only tidies. One prop holds the whole heap back from the ravine. At the tunnel's end a
      candle flame leans steadily toward the rock.
    goal: The road beyond the slide.
    facts:
      - With the prop out, the slide would go on down into the ravine and leave the road bare.
      - The top of the heap is loose and steep, but has been climbed.
      - Only one yard of the road has not been searched.
    hazard: {text: "Stones are still coming down.", unless: [riot-plate, padded-coat]}
    ways:
      - id: prop
        do: Knock out the prop and let it all go
        style: quick
        check: {attribute: acuity, skill: mechanics}
        gear: [pry-bar, rope]
        wrongs: digger
        toll: "#digger# will never find him"
        deed: you sent a slide into the ravine with a son still in it
        success: "The road is clear in ten seconds. #digger# looks over the edge for a while, then starts down with the sieve."
        failure: Half of it goes over. The other half fills two years of tunnel.
      - id: over
        do: Pack the load over the top
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {stores_a_head: 1}
        gear: [frame-pack, double-frame]
        success: "It is two steps up and one back until evening. #digger# calls out where not to tread, and #lead# does not tread there."
        failure: "The slope lets go near the crest and delivers #lead# to the bottom, buried to the belt."
        harm: {hp: 2}
      - id: yard
        do: Offer to dig the last yard together
        opened_by: [candle, flame, draft, tunnel, dig, sieve, son, face, finish, search]
        hint: Air is getting through. The digger has known that for a month.
        cost: {fatigue: 1}
        success: "A yard in, you find him, and daylight beyond. #digger# brushes the grit from his hair and asks you to go on through."
    beats:
      - job: guard
        do: Stay with the load under the overhang
        check: {attribute: resolve, skill: endurance}
        success: "Gravel patters down, then something bigger. #who# holds still, and it bounces wide."
        failure: "#who# bolts at a rattle. When the dust clears there is a boulder where the flour was."
      - job: help
        do: Ask how the heap is put together
        check: {attribute: resolve, skill: rapport}
        success: "#who# asks the boy's name first. After that #digger# explains every stone."
        failure: "#who# says \"body,\" and #digger# goes back to sweeping."
      - job: scrounge
        do: Look over the sorted finds
        check: {attribute: acuity, skill: salvage}
        success: "A grocer's van came out last year. #digger# has no use for anything that was not the boy's."
        failure: It is all laid out by size, and none of it was ever food.
    price:
      do: Leave the flour under the boulder
      cost: {stores_a_head: 1}
      paid: "#digger# marks the place with a peg, from habit."
      refused: You go back and lever at the boulder, and bring down enough to close the road for a week.
    positive: {text: "Everyone who turns back here leaves news, and #digger# repeats it without interest.", gain: {rumor: true}}
    negative: {text: "A stone the size of an egg catches #who# on the collarbone.", cost: {hp: 2}}
    find: {text: "The spoil heap has a tray of other people's coins and keys on it.", gain: {worth: 1}}
    ignored: You turn back to the last fork. Behind you the sieve starts up, on dirt already sieved.

  - id: raked-border
    kind: crossing
    title: Not One Footprint
    teaser: a border made of raked sand
    cast:
      raker: {group: holdfasts, wants: To finish the posting with a clean strip and go home.}
    situation: >-
      The Holdfast's border is twenty feet of raked sand, inspected every evening. #raker_full#, the
      private who rakes this mile, cannot stop you, but serves an extra month for each human footprint.
      #raker_they.capitalize# is due home on Friday. Cattle wander over as they please, and a dead one
      lies behind the hut.
    goal: The other side of the sand.
    facts:
      - The sergeant knows this private's raking like handwriting, and the rake is locked up at noon.
      - Hoofprints are not counted.
    ways:
      - id: stride
        do: Take it in as few strides as you can
        style: quick
        check: {attribute: vigor, skill: athletics}
        wrongs: raker
        toll: "#raker# serves a month a footprint"
        deed: you left your footprints across a clean border
        success: "#raker# counts your footprints under #raker_their# breath, then goes into the hut and unpacks."
        failure: "#lead# falls full length, and the patrol comes over the rise. You run back, which doubles #raker#'s total."
      - id: forge
        do: Cross backward, forging the rake marks
        style: slow
        check: {attribute: deft, skill: stealth}
        cost: {stores_a_head: 0.5}
        gear: [cook-kit, loupe]
        helps: raker
        toll: "#raker# goes home on Friday"
        deed: you redrew twenty feet of raked sand with a fork
        success: "#lead# does it with a fork, over five hours, and even gets the little flick at the end of each stroke."
        failure: "The first yard would not fool a cow. #raker# begs you to stop, and pats it out with a sleeve."
      - id: hooves
        do: Cross on the dead cow's feet
        opened_by: [cow, cattle, hoof, hooves, hoofprint, carcass, remains, herd, stampede]
        hint: The order says human footprints.
        cost: {fatigue: 1}
        success: "With hooves strapped to your boots, you carry it all over piecemeal. #raker# logs one cow, restless."
    beats:
      - job: guard
        do: Watch for the sergeant's spy
        check: {attribute: acuity, skill: insight}
        success: "#who# wonders why a mushroom picker has no basket, and waits until he has gone."
        failure: A man gathering sticks is a corporal in plain clothes. He will keep quiet for a consideration.
      - job: help
        do: Coax the patrol times out of the private
        check: {attribute: resolve, skill: deception}
        success: "#who# claims to be from Inspections, and is given the timetable and a salute."
        failure: "#raker# recites name and number until #who# goes away."
      - job: scrounge
        do: Milk a border cow
        check: {attribute: deft, skill: handling}
        success: Neither side will admit to owning her, and she is glad of the attention.
        failure: The cow walks off across the sand, where you cannot follow.
    price:
      do: Pay off the corporal
      cost: {worth: 3}
      paid: He pockets it and goes back to his sticks.
      refused: He blows a whistle, and you are escorted to the side you came from.
    positive: {text: "#raker# has had a letter from home, and it mentions the road you are taking.", gain: {rumor: true}}
    negative: {text: "Sand has got into the flour, more than can be ignored.", cost: {stores: 1}}
    find: {text: "The last private left a padded coat behind the hut in the hurry to go.", gain: {item: padded-coat}}
    ignored: You walk beside the sand to the end of the Holdfast's claim, where it simply stops.

  - id: live-wire-in-the-dip
    kind: crossing
    title: Still Live
    teaser: a fallen power line with dead things around it
    situation: >-
      Somewhere upriver a dam is still making power. Its line has come down in a flooded dip of the
      road, between sheer banks, and the water hums. Two deer and a man lie in it. A row of car roofs
      stands clear of the surface. On the last upright pole is a long iron lever, padlocked.
    goal: Across the dip without touching the water.
    facts:
      - The roofs are a long stride apart, and slimed.
      - The dip would drain if the ditch below it were dug through.
      - A rod runs from the lever up to a switch on the crossarm.
    hazard: {text: "Drizzle has wet everything you might stand on.", unless: [oilskin, rope]}
    ways:
      - id: roofs
        do: Jump from roof to roof with the load
        style: quick
        hurried: true
        check: {attribute: deft, skill: athletics}
        gear: [frame-pack]
        success: "The fourth roof rocks. #lead# crouches on it until the ripples die, then goes on, and every jump holds."
        failure: "A strap trails in the water. #lead# wakes on the near bank with a burned hip and no memory of being thrown there."
        harm: {hp: 2}
      - id: drain
        do: Dig a ditch and wait for the dip to dry
        style: slow
        check: {attribute: vigor, skill: labor, dt: 8}
        cost: {days: 2}
        gear: [camp-tools, pry-bar]
        success: By the second evening there is a strip of dry asphalt, well clear of the wire. You can reach the man now, and you cover him.
        failure: The ditch strikes a spring. The water rises, and the hum comes up the trench toward your spade.
      - id: lever
        do: Break the padlock and throw the lever
        opened_by: [lever, padlock, lock, switch, pole, power, breaker, disconnect, shut]
        opened_with: [tool-roll]
        hint: The people who strung that line had to be able to work on it.
        cost: {fatigue: 1}
        success: It takes your whole weight. A blue arc stands over the pole and snaps, and the hum stops. You still send a stick in first.
    beats:
      - job: guard
        do: Hold the load on the wet slope
        check: {attribute: vigor, skill: endurance}
        success: "It drags #who# to within a yard of the edge, and no farther."
        failure: A food sack slides into the shallows and lies there, steaming a little.
      - job: help
        do: Find how far the current reaches
        check: {attribute: acuity, skill: survival}
        success: "Dead worms make a ring on the mud. #who# marks it with sticks."
        failure: "The ground looks safe until #who#'s legs lock. Falling backward is what saves them."
      - job: scrounge
        do: Search the dead man's camp
        check: {attribute: resolve, skill: salvage}
        success: He had put beans to soak, and only went down for more water.
        failure: "There are two bedrolls, and one is very short. #who# calls for a while and takes nothing."
    price:
      do: Leave the sack in the water
      cost: {stores_a_head: 1}
      paid: A fox is already looking at it. You throw stones until it goes away.
      refused: You go back and fish for it with a dry pole. Rain sets in, the dip fills, and there is no crossing it again.
    positive: {text: "A sound glass insulator has rolled clear, and #who# pockets it.", gain: {worth: 1}}
    negative: {text: "A fence wire, ten yards from the water, burns a line across #who#'s palm.", cost: {hp: 1}}
    find: {text: "The line has shed a length of dead copper on the bank.", gain: {worth: 2}}
    ignored: You drag a branch across the road for whoever comes next, and go around.

  - id: boxcar-tombs
    kind: crossing
    title: The Long Train
    teaser: a stopped freight train with flowers on it
    cast:
      sexton: {group: convoys, wants: To lie in the family car someday with its seal unbroken.}
    situation: >-
      A freight train three miles long stands across the road. Convoy families bury their dead in it,
      a boxcar each, and the one on the crossing belongs to #sexton_full#, a retired driver who is
      repainting the names. It has a door on either side. The train ends just downhill of it, with
      one rusty pin holding the last cars on.
    goal: You and the load on the other side of the tracks.
    facts:
      - The doors are sealed with lead, and a broken seal cannot be made good.
      - There is a foot and a half of room underneath, and it could be dug deeper.
      - Drivers hate to be parked. The dead are said to feel the same.
    ways:
      - id: doors
        do: Break the seals and go straight through
        style: quick
        check: {attribute: resolve, skill: nerve}
        gear: [lantern, pry-bar]
        wrongs: sexton
        toll: "#sexton#'s family tomb is opened"
        deed: you broke the seal on a family's boxcar
        success: "The dead sit along both sides in their driving gloves. #lead# says excuse me, and keeps on saying it."
        failure: "The door slides and #sexton#'s father leans out. #lead# cannot be got any nearer."
      - id: under
        do: Dig out the ballast and drag it all under
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {fatigue_all: 1}
        gear: [camp-tools]
        success: "You scrape a trench between the axles. #sexton# asks you to mind your language under there, and you mostly do."
        failure: "The trench undercuts a tie, and the car settles two inches with #lead# beneath it."
        harm: {hp: 2}
      - id: pin
        do: Draw the pin and let the last cars roll
        opened_by: [pin, uncouple, coupling, coupler, unhook, roll, downhill, shunt, brake, push]
        opened_with: [solvent]
        hint: It is still a train, and it is on a hill.
        cost: {stores: 1}
        success: "You oil the pin and #sexton# rides the brake. The family travels thirty feet, and #sexton# paints up the mileage."
    beats:
      - job: guard
        do: Keep your food apart from the offerings
        check: {attribute: acuity, skill: lore}
        success: "#who# knows that whatever touches the rail belongs to the dead, and stacks well back."
        failure: "#who# sets your bacon on the rail. Whatever touches the rail belongs to the dead, and the mourners have seen."
      - job: help
        do: Clear the brambles off the crossing
        check: {attribute: vigor, skill: melee, dt: 8}
        success: An hour's hacking makes room to work in.
        failure: "The thick one was a memorial rose, and it comes down around #who#'s neck."
      - job: scrounge
        do: Join a wake six cars up
        check: {attribute: resolve, skill: deception}
        success: "#who# remembers the deceased warmly, and is sent off with half a pie."
        failure: "#who# says he was a fine man. The deceased was a woman."
    price:
      do: Let the dead keep the bacon
      cost: {stores_a_head: 1}
      paid: An old woman tells you it was handsomely done.
      refused: You pick it up again. The mourners walk you back down the road in silence, for a mile.
    positive: {text: "The newest epitaph gives the place and the cause, both on your route.", gain: {rumor: true}}
    negative: {text: "#who# stands up under a grab iron.", cost: {hp: 1}}
    find: {text: "A sack of harness buckles was left as a gift so long ago that it no longer counts.", gain: {item: harness-spares}}
    ignored: You walk up to the engine, reading names, and cross in front of it after looking both ways.

  - id: mushroom-tunnel
    kind: crossing
    title: Shut the Door
    teaser: a road tunnel with a door on each end
    regions: [hills, ruins, coast]
    cast:
      grower: {group: settlements, wants: To bring in one flush without a draft getting at it.}
    situation: >-
      The road tunnel has a door at each end, and #grower_full# grows mushrooms down its whole length.
      The crop is just showing. Open the big doors and the draft will kill it; the small wicket admits
      one person, sideways. Overhead, a manure bucket the size of a bathtub hangs from a rail.
    goal: Daylight at the other end.
    facts:
      - The aisle between the beds is ten inches wide and half a mile long.
      - Manure goes in at this end and spent compost comes out at the other, through leather flaps.
    hazard: {text: "It is perfectly dark inside.", unless: [lantern]}
    ways:
      - id: doors
        do: Throw both doors open and go down the middle
        style: quick
        check: {attribute: vigor, skill: handling}
        wrongs: grower
        toll: "#grower# loses the crop"
        deed: you let the wind through a tunnel of mushrooms
        success: The wind is at your back all the way. On either hand, thousands of white pinheads are turning brown.
        failure: "The gale gets in, slams the far door and drops its bar. You back out through the ruins of #grower#'s year."
      - id: wicket
        do: Take it all through the wicket in armfuls
        style: slow
        check: {attribute: deft, skill: stealth}
        cost: {stores_a_head: 1}
        gear: [frame-pack]
        success: "#lead# goes heel to toe in the dark until suppertime. #grower# follows with a candle and finds one bruised."
        failure: "On the ninth trip #lead# sneezes and sits down in a bed. #grower# shows you out by the end you came in."
      - id: bucket
        do: Ride the manure bucket through
        opened_by: [bucket, rail, manure, overhead, ride, bathtub, trolley, hang, flap]
        hint: Tons of something go through here every month without a draft.
        cost: {stores: 1}
        success: You glide over the crop with your knees under your chin. The loaf that rode on the bottom is not discussed.
    beats:
      - job: guard
        do: Keep the rats off the waiting load
        check: {attribute: deft, skill: marksmanship}
        success: "A thrown bolt kills the biggest, and the rest stay back from #who#."
        failure: The rats are pale, fat and used to working by feel. They are dragging off a whole sack.
      - job: help
        do: Pace out the drains and alcoves
        check: {attribute: acuity, skill: navigation}
        success: "#who# finds the old distance plates by touch and calls them off."
        failure: "#who# gets turned around, and reports that the far end looks very like this one."
      - job: scrounge
        do: Sort through the cull heap
        check: {attribute: acuity, skill: survival}
        success: Ugly is all that is wrong with most of them.
        failure: "#grower# looks in your basket, points to one small white mushroom, and burns the lot."
    price:
      do: Give the rats that sack
      cost: {stores_a_head: 1}
      paid: It goes off along the gutter under its own power.
      refused: You follow it into a side gallery, and come out hours later on the wrong side of the hill.
    positive: {text: "It is warm by the compost, and quiet. A knot goes out of #who#'s thinking.", gain: {step_up: mind}}
    negative: {text: "#who# gets a chestful of spores and coughs until dark.", cost: {fatigue: 1}}
    find: {text: "A string of last year's crop has dried forgotten behind the door.", gain: {stores: 2}}
    ignored: You climb over the hill. Near the top a vent breathes on you, warm and smelling of horse.

  - id: green-arch
    kind: crossing
    title: The Prentice Piece
    teaser: a new stone bridge, not quite ready
    cast:
      mason: {group: tenders, wants: To have the arch standing true when the examiners come.}
    situation: >-
      A new stone arch spans the gully, below the quarry face it was cut from. #mason_full# built it to
      be passed as a mason, after seven years of carrying other people's hods. The keystone went in this
      morning and the mortar is still soft. The examiners come next week, with a plumb line.
    goal: Over the gully.
    facts:
      - It would probably bear you today, and be crooked ever after.
      - Propped from below with timber, it would not feel you at all.
    hazard: {text: "Rain is softening the gully sides.", unless: [oilskin, rope]}
    ways:
      - id: cross
        do: Go over now, lightly
        style: quick
        check: {attribute: deft, skill: handling}
        wrongs: mason
        toll: "#mason# fails the examination"
        deed: you crossed a new arch before the mortar had set
        success: "It sinks two fingers at the crown and stops. It will stand for centuries, and #mason# will be carrying hods."
        failure: "A stone squeezes out like a pip, and you jump back. #mason# climbs down and sits beside it."
      - id: shore
        do: Buy timber and shore it from below
        style: slow
        check: {attribute: acuity, skill: mechanics}
        cost: {worth: 2}
        gear: [chalk-and-line, tool-roll]
        helps: mason
        toll: "#mason#'s arch sets true"
        deed: you paid for timber to prop a prentice's arch
        success: "#mason# sets a full cup on the keystone as you cross. Afterward #mason_they# cuts a small mark for you, low on the north side."
        failure: "The props come up a hand short, every one. #mason# is kind about it and keeps the bridge shut."
      - id: gully
        do: Scale the gully by the quarry face
        style: quick
        hurried: true
        check: {attribute: vigor, skill: athletics, dt: 16}
        gain: {worth: 2}
        success: "#lead# hauls everything up forty feet of wet rock, and collects a set of steel wedges left in it."
        failure: "The handhold was a block #mason# had already split. It comes along."
        harm: {hp: 2}
    beats:
      - job: guard
        do: Keep the load away from the lime pit
        check: {attribute: acuity, skill: chemistry}
        success: "#who# knows why that puddle is steaming, and unloads upwind."
        failure: "#who# takes the white heap for chalk. The sacks set on it have begun to smoke."
      - job: help
        do: Ramp the approach with rubble
        check: {attribute: vigor, skill: labor, dt: 8}
        success: "#who# packs it tight, and has a place to stand and heave from."
        failure: The stones are all round, and roll out from under each other.
      - job: scrounge
        do: Bid for the spare eggs from the mortar
        check: {attribute: resolve, skill: barter}
        success: The mortar takes only the whites. You get a crock of salted yolks.
        failure: "#mason# has lived on the yolks since the footings, and needs them to last the week."
    price:
      do: Dump the burnt sacks
      cost: {stores_a_head: 1.5}
      paid: You bury them, still hot, away from the stream.
      refused: You go back to the lime pit to sort good beans from burnt ones, and the rest of the day goes in it.
    positive: {text: "The stone carter stops to look at the arch, and tells #who# what he passed.", gain: {rumor: true}}
    negative: {text: "Lime gets down #who#'s boot and is not noticed for an hour.", cost: {hp: 2}}
    find: {text: "The plaque from the old bridge is lying face down in the gully.", gain: {worth: 1}}
    ignored: "You go up the gully to its head. #mason# is tucking wet sacks around the keystone."

  - id: bearing-tree
    kind: crossing
    title: The Bearing Tree
    teaser: a washout with one tall tree beside it
    cast:
      cottager: {group: settlements, wants: To feed four children from one tree until they are grown.}
    situation: >-
      A washout has cut the road, deep and sheer. One tree stands near enough to fall across it, a
      walnut older than the collapse. #cottager_full# has no field, and feeds four children on
      its nuts and what they trade for. #cottager_they.capitalize# has seen you measure it by eye, and has come out
      to stand beside the trunk.
    goal: The far lip of the washout.
    facts:
      - A walnut planted today would bear in fifteen years.
      - The walls are wet clay. Steps can be cut in them, but do not last.
    hazard: {text: "The edge is still falling in.", unless: [rope, camp-tools]}
    ways:
      - id: fell
        do: Fell the walnut for a bridge
        style: quick
        check: {attribute: vigor, skill: labor}
        wrongs: cottager
        toll: "#cottager#'s family loses its living"
        deed: you cut down the tree that fed four children
        success: "It falls true. #cottager# does not say anything, but sends the children along the branches to pick whatever is there."
        failure: It twists on the stump and goes into the washout crown first. The smallest child asks when it will be put back.
      - id: steps
        do: Cut steps down one wall and up the other
        style: slow
        check: {attribute: deft, skill: athletics}
        cost: {stores_a_head: 0.5}
        gear: [frame-pack, pry-bar]
        success: "The clay holds for just as many trips as you need. #cottager# stays by the trunk until your tools are packed."
        failure: "The far wall slumps with #lead# on it. The children help you dig."
        harm: {hp: 2}
    beats:
      - job: guard
        do: Find firm ground to stack the load on
        check: {attribute: acuity, skill: survival}
        success: "The roots bind the bank on one side only, and #who# chooses that side."
        failure: The turf tears away, and a sack goes down into the brown water at the bottom.
      - job: help
        do: Crawl out and measure the gap
        check: {attribute: resolve, skill: navigation}
        success: "Flat on the overhang, #who# gets a line across and finds the narrowest place."
        failure: "A crack opens under #who#'s chest. The measurement is a guess."
      - job: scrounge
        do: Trade for last year's nuts
        check: {attribute: resolve, skill: barter}
        success: "#cottager# gives very good measure, watching your face."
        failure: The crock is shown to you. You can see the bottom of it.
    price:
      do: Give up the fallen sack
      cost: {stores_a_head: 1}
      paid: The eldest girl is already climbing down to see where it lodges.
      refused: You follow it down the washout for a mile, and the only way out is on the side you started from.
    positive: {text: "One of the children shows #who# where the squirrels hide theirs.", gain: {stores: 1}}
    negative: {text: "A slab of the old roadway tips and skins #who#'s shin.", cost: {hp: 1}}
    find: {text: "The flood has laid bare a length of lead water pipe.", gain: {worth: 2}}
    ignored: You follow the washout uphill to its head. The tree is in sight for most of the day.

  - id: mirror-field-focus
    kind: crossing
    title: The Bright Spot
    teaser: a field of mirrors, all looking at the road
    regions: [flats, ruins]
    cast:
      glazier: {group: tenders, wants: To finish a batch of spectacle lenses while the sky is clear.}
    situation: >-
      The road runs between fences through a field of old mirrors. #glazier_full#, a lens maker, has
      spent years aiming two hundred of them by hand at a crucible on the shoulder, and the light
      crosses the lane at chest height. You can see it by the moths, which go in at one side and
      come out as smoke.
    goal: Past the crucible, uncooked.
    facts:
      - The mirrors share one long tie rod. A good shove would swing them all.
      - The light dies at sundown, but the tar stays molten until nearly dawn.
      - A few small clouds are on their way.
    ways:
      - id: shove
        do: Shove the mirrors off their aim
        style: quick
        check: {attribute: vigor, skill: labor}
        wrongs: glazier
        toll: "#glazier# loses the melt and the aim"
        deed: you knocked two hundred mirrors out of true
        success: The spot slides off across the field and comes apart. In the crucible, a village's reading glasses set with a click.
        failure: "The rod bends. The light leaves the crucible, wanders over #glazier#'s shed, and settles squarely on the road."
      - id: cloud
        do: Sprint under the next cloud
        style: quick
        hurried: true
        check: {attribute: acuity, skill: navigation}
        gear: [sextant, riot-plate]
        success: "#lead# picks a long cloud and gets eight seconds out of it. Your hair smells singed for a day."
        failure: "The cloud has a hole in it. #lead# comes back without eyebrows."
        harm: {hp: 2}
      - id: night
        do: Wait for dark and plank over the tar
        style: slow
        check: {attribute: deft, skill: athletics}
        cost: {fatigue_all: 1}
        gear: [lantern]
        success: You cross at three in the morning on fence boards, with two hundred moons watching.
        failure: "A board tilts. Getting #lead# out of the road takes until the sun is back."
    beats:
      - job: guard
        do: Keep stray glints off the load
        check: {attribute: acuity, skill: mechanics}
        success: "#who# spots the one mirror with a slipped bracket and hangs a shirt on it."
        failure: A coin of light has been resting on the bedding for some time. It catches.
      - job: help
        do: Walk up close and mark the beam's edge
        check: {attribute: resolve, skill: nerve}
        success: "A straw, held out ahead, bursts into flame. #who# sets a stone there."
        failure: "#who# looks at the crucible, and for an hour afterward can see nothing else."
      - job: scrounge
        do: Gather what has flown into the light
        check: {attribute: deft, skill: survival, dt: 8}
        success: The doves along the edge are done about right.
        failure: "These all went through the middle. #who# picks one up and it blows away."
    price:
      do: Let the bedding burn and sleep cold
      cost: {fatigue_all: 1}
      paid: You drag it clear of the rest and watch it go.
      refused: You go back and save it with all your water, and then must return to the last well.
    positive: {text: "#glazier# tosses #who# a lens with one bubble in it.", gain: {worth: 1}}
    negative: {text: "The tallow has run out through the seams of its bag.", cost: {stores: 1}}
    find: {text: "Under the reject heap is a finished loupe that only needed wiping.", gain: {item: loupe}}
    ignored: You follow the outside of the fence, with a hand up beside your face.

  - id: water-balance-incline
    kind: crossing
    title: The Cliff Cars
    teaser: a cliff railway that runs on water
    regions: [hills, coast]
    cast:
      carrier: {group: settlements, wants: To have one week off from carrying water up the steps.}
    situation: >-
      Two cars hang on one cable, up a cliff too steep for anything else but steps. Fill the top car's
      tank and down it comes, hauling the other up. The only water at the top is the cistern that
      #carrier_full# fills for the clifftop houses, two buckets at a time, and today it is full for
      the first time this year.
    goal: The load at the top of the cliff.
    facts:
      - A chain at the bottom opens the cistern cock. One ride would empty it.
      - Rocks would do as well as water, if they were carried to the top car.
    hazard: {text: "The brake is a plank and a wedge.", unless: [repair-kit, harness-spares]}
    ways:
      - id: chain
        do: Pull the chain and ride up
        style: quick
        check: {attribute: acuity, skill: mechanics}
        wrongs: carrier
        toll: "#carrier# has it all to carry again"
        deed: you emptied a hand-filled cistern for one ride
        success: "You rise without a sound. Halfway up you pass the other car, slopping, and #carrier# on the steps with the yoke."
        failure: The cock sticks open with the brake on. Two months of buckets come down the cliff on top of you.
      - id: rocks
        do: Climb up and ballast the top car with rock
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue_all: 1}
        gear: [scrap-bag, double-frame]
        success: "For three hours nothing happens. Then #lead# adds a stone the size of a bun, and the load comes sailing up."
        failure: The clifftop runs out of loose rock while the cars are still thinking about it.
    beats:
      - job: guard
        do: Lash the load into the bottom car
        check: {attribute: deft, skill: handling}
        success: "#who# allows for the floor being built on a slant."
        failure: The tailboard drops open, and a sack goes down among the pulleys.
      - job: help
        do: Go over the cable for broken strands
        check: {attribute: acuity, skill: salvage}
        success: "A rag run along it finds the one snag, and #who# binds that."
        failure: "#who# counts the broken strands aloud, and is asked to stop at thirty."
      - job: scrounge
        do: Rob the ledges beside the track
        check: {attribute: vigor, skill: survival}
        success: "#who# comes down with a collar full of squabs."
        failure: The birds are home, and spit.
    price:
      do: Leave the sack to the pulleys
      cost: {stores_a_head: 1}
      paid: The big wheel grinds it finer than any mill.
      refused: You ride down again and jam the wheel to reach it. The cars will not run now without a smith.
    positive: {text: "A coin telescope on the landing has rusted open and points down your road.", gain: {rumor: true}}
    negative: {text: "A whisker of cable goes through #who#'s palm.", cost: {hp: 2}}
    find: {text: "A brakeman's oilskin still hangs in the winding house.", gain: {item: oilskin}}
    ignored: You follow the foot of the cliff until it lets you up.

  - id: hogweed-mile
    kind: crossing
    title: The Blister Mile
    teaser: a road grown over with something tall and white
    regions: [valley, coast, ruins]
    seasons: [spring, summer]
    situation: >-
      Hogweed twelve feet high has closed the road for a mile. The sap does nothing until the sun
      touches it, and then it takes the skin off. The sky is overcast, for now. At the near edge lies a
      heap of stiff, stained bandages, and WASH AFTER is chalked on the asphalt.
    goal: Through the stand with your skin on.
    facts:
      - The stems are hollow and spit when they are cut.
      - There is a clean pond at the far end.
      - It is overcast for now.
    hazard: {text: "The cloud is thinning.", unless: [oilskin, tent]}
    ways:
      - id: slash
        do: Slash through before the sun comes out
        style: quick
        hurried: true
        check: {attribute: vigor, skill: melee}
        gear: [long-knife, reground-knife]
        success: "#lead# comes out dripping green and goes into the pond at a run. The sun appears a minute later."
        failure: "The sky clears a third of the way in. By the time you are back out, #lead#'s forearms are one blister from wrist to elbow."
        harm: {hp: 2}
      - id: dark
        do: Grease up and go through by night
        style: slow
        check: {attribute: acuity, skill: navigation, dt: 8}
        cost: {stores_a_head: 1.5}
        gear: [compass]
        success: "It takes all your lard and oil. #lead# follows the center line by the studs underfoot, and you are scrubbed by sunrise."
        failure: You wade in a slow curve all night, and come out beside the same heap of bandages.
    beats:
      - job: guard
        do: Sheet the load against the sap
        check: {attribute: deft, skill: handling}
        success: "#who# laps the sacking like shingles, so that it all runs off."
        failure: A fold channels the drip straight into the dried fruit.
      - job: help
        do: Mix a clay for faces and wrists
        check: {attribute: acuity, skill: medicine}
        success: "#who# remembers eyelids and the backs of ears."
        failure: It dries, cracks, and falls off in the shape of a face.
      - job: scrounge
        do: Rob the bees that work the flowers
        check: {attribute: resolve, skill: nerve}
        success: "The hive is in a mailbox. #who# reaches in slowly and brings out a whole comb."
        failure: "#who# flinches with one arm in the hive, and leaves at speed."
    price:
      do: Bury the spoiled fruit
      cost: {stores_a_head: 1}
      paid: You bury it deep, so that no child finds it.
      refused: You rinse it and eat it. Your throat swells nearly shut, and a carter hauls you back to the last farm.
    positive: {text: "Pigs have tunneled the stand, and #who# finds the groundnuts they were after.", gain: {stores: 1}}
    negative: {text: "#who# scratches an itch without thinking, and will carry the fingerprints for years.", cost: {hp: 1}}
    find: {text: "A brush knife was dropped at the edge by a hand that could no longer close.", gain: {item: long-knife}}
    ignored: You go around by the high ground, where it has only got as far as the ditches.

  - id: white-stone-street
    kind: crossing
    title: The White Street
    teaser: a street that is turning to stone
    regions: [hills, ruins]
    situation: >-
      A boiling spring has run down this street for sixty years and coated it in white stone. The cars,
      the benches and a child's tricycle stand smooth as candle wax, among terraces of blue pools. It is
      the only way up the hill. The rims of the pools are a hand wide, and the water would cook you.
    goal: The top of the street, unscalded.
    facts:
      - Gray stone is old and sound. The whitest is a crust over hot water.
      - A dam of turf and sacks at the top would turn the flow down a side alley.
    ways:
      - id: rims
        do: Walk the rims while the steam is clear
        style: quick
        hurried: true
        check: {attribute: resolve, skill: navigation}
        gear: [spear, frame-pack]
        success: "#lead# goes up heel to toe. From the top, every pool in the street is holding a piece of the sunset."
        failure: "The steam closes in, and #lead# steps on the whitest stone. The boot has to be cut off."
        harm: {hp: 2}
      - id: dam
        do: Turn the spring aside and let the street cool
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {stores_a_head: 1}
        gear: [camp-tools, oilskin]
        success: It takes turf, and sacks you had other uses for. You climb by moonlight, barefoot on warm stone, with the whole street ticking as it dries.
        failure: The spring gets under your dam and comes down in one scalding wave. You watch it from the roof of a stone car.
    beats:
      - job: guard
        do: Keep the load from sliding on the glaze
        check: {attribute: deft, skill: handling}
        success: "Wet wool grips where leather will not, and #who# ties socks over everything."
        failure: Your trade goods skate off a ledge and sink in the bluest pool.
      - job: help
        do: Sound the crust for hollows
        check: {attribute: acuity, skill: chemistry}
        success: "The gray stone rings and the white stone drums. #who# marks the gray with soot."
        failure: The steam comes down, and it is all one color.
      - job: scrounge
        do: Hunt the warm margins for nests
        check: {attribute: deft, skill: survival}
        success: "Ducks lay here all year. #who# boils the eggs on the spot, in a hat."
        failure: "There is a nest with five perfect eggs in it, and they are stone."
    price:
      do: Leave your goods in the pool
      cost: {worth: 3}
      paid: In a year they will be white, and as lovely as the rest.
      refused: You go back and grapple for them, break a rim, and are two days at the foot of the hill with scalded hands.
    positive: {text: "A road sign can still be read through its glaze, and #who# copies it down.", gain: {rumor: true}}
    negative: {text: "A vent spits, and catches #who# behind the knee.", cost: {hp: 1}}
    find: {text: "A rose left in the spray has turned to stone, petal by petal. People pay well for those.", gain: {worth: 2}}
    ignored: You go around the hill, and stop to look back more often than you need to.

  - id: turbine-blade-span
    kind: crossing
    title: The Blade
    teaser: a windmill blade fallen across a ravine
    situation: >-
      One blade of an old wind turbine has come down across the ravine. At this end it is a tube you
      could stand up in; at the other it is about as wide as a tray, and nods. People have cut a
      hatch where the inside gets too small. Whenever the wind rises, the whole thing tries to turn.
    goal: Off the thin end, with everything you brought.
    facts:
      - It is still a wing, and lifts a foot clear of the far bank in a gust.
      - Weight on the tip would hold it down.
      - The inside is furred with glass splinters.
    hazard: {text: "The wind is coming in gusts.", unless: [rope, harness-spares]}
    ways:
      - id: walk
        do: Walk the top between gusts
        style: quick
        hurried: true
        check: {attribute: deft, skill: athletics}
        gear: [frame-pack]
        success: "On the last trip it lifts, and sets #lead# down on the far bank without spilling a thing."
        failure: "It twists. #lead# goes along the underside for a while, hugging it, and gets back in by the hatch."
        harm: {fatigue: 1}
      - id: moor
        do: Weight the tip and rig a line to haul on
        style: slow
        check: {attribute: acuity, skill: salvage}
        cost: {worth: 1}
        gear: [tool-roll, pry-bar]
        success: "#lead# strips out the lightning cable for a handline and moors the tip with your heaviest scrap. It groans, and lies still."
        failure: The next gust flips your scrap off the tip and a surprising way across the country.
    beats:
      - job: guard
        do: Feed the load down the inside
        check: {attribute: vigor, skill: handling}
        success: "#who# stops each bundle at the hatch with a boot."
        failure: One bundle shoots past the hatch and wedges far down the taper, where only a cat could go.
      - job: help
        do: Call the gusts from the grass
        check: {attribute: acuity, skill: survival, dt: 8}
        success: "Each gust shows in the grass a slow count of eight ahead, and #who# calls it."
        failure: "#who# calls them all correctly, just afterward."
      - job: scrounge
        do: Go up the tower after roosting pigeons
        check: {attribute: resolve, skill: nerve}
        success: "It is three hundred rungs in the dark. #who# fills a bag by feel."
        failure: "#who# reaches for the next rung, and there is a gap of about a story."
    price:
      do: Leave the bundle in the taper
      cost: {stores_a_head: 1}
      paid: It is not the first. The tip must be solid with other people's dinners.
      refused: You crawl back in after it. The evening wind sets the blade bucking, and you get off by the end you started from.
    positive: {text: "#who# twists off a copper stud as big as a plum.", gain: {worth: 1}}
    negative: {text: "Glass fibers work into #who#'s clothes, and there is no sleeping in them.", cost: {fatigue: 1}}
    find: {text: "A rigger's rope is still bagged in the hub.", gain: {item: rope}}
    ignored: You go down the ravine and up it, on a path made by others who had a look at the thin end.
