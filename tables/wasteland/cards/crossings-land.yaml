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
      A concrete flood wall runs for miles, and travelers get through by sliding back one fallen slab. It has
      jammed on #thief_full#, a thin-faced burglar in a big coat and one dancing shoe, who has been in the gap
      since yesterday and wishes you good morning. A robin has been using #thief_their# head.
    goal: The gap empty, and you through it.
    facts:
      - The slab will move once the burglar is out of its track.
      - One hard pull would do it, at the price of a collarbone.
      - The coat is buttoned to the chin and has corners in it.
    looks:
      around: Thistles, a fence post, and a wall that goes out of sight both ways. Small footprints come and go.
      coat, pockets, jacket, buttons, clothes, waist: "It is buttoned to the chin and has corners in it. When #thief# breathes, it clinks."
      thief, burglar, face, wrists, head, hurt, weapons: "#thief# has wrists like a child's, and appears to be four feet around."
      slab, gap, hole, track, stuck, jammed: Two tons, on a greased track. It only slides the way the burglar is.
      wall, concrete, high, climb, long, other side: Twenty feet, and it leans out at the top. A stub of steel bar shows where it has spalled.
      shoe, foot: Patent leather, with a bow. The other foot is on the far side.
      robin, bird: It has found a worm, and brings it up there to eat.
      footprints, tracks, thistles, post: Bare feet, about eight years old. They have been bringing water.
    asks:
      thief, burglar:
        happened, stuck, why, gap, long: I went through like an eel on the way there. I can't think what has changed.
        coat, pockets, clink, loot, stole, spoons: I feel the cold. And those are my joints.
        want, need, help, pull, hurt: Out, by noon, gently. Some people may be along who have the wrong idea about me.
        shoe, robin: It was a wedding. I was a cousin.
        way, around, wall, gate: Nine miles north. I'd show you.
        else: Do go on. I'm not busy.
    own:
      success: "The gap is empty, and #lead# goes through it. #thief# is already a long way off, clinking."
      failure: "The slab settles another quarter inch. #thief# thanks you for your interest."
    talk:
      - {trait: blunt, urges: yank, text: "Collarbones knit. Pull."}
      - {trait: gentle, urges: chisel, text: "But all night like that, and with one cold foot."}
      - {trait: sly, after: coat, text: "Sixty spoons and our lunch. I'd have paid to watch that hand."}
    ways:
      - id: yank
        do: Take both wrists and pull
        like: [drag the burglar out by the arms, haul the thief free by force]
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
        like: [widen the gap with a chisel, cut away the wall around the thief]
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
        opened_by: [coat, pockets, jacket, loot, spoons, buttons, clothes, stolen goods, undress, unbutton]
        doing: [empty, strip, open, clear, search, take, cut, give, lower, undress, unbutton]
        hint: The wrists and the waist belong to two different people.
        cost: {stores: 1}
        success: "You hand out sixty spoons and a mantel clock. #thief# slides free, gathers them up, and is gone with your lunch as well."
    beats:
      - job: guard
        do: Watch the burglar's free hand
        check: {attribute: acuity, skill: insight}
        success: "The packs are moved a foot farther off. #thief# tells #who# that this is hurtful."
        failure: "#thief# has tossed your trade goods over the wall, and somebody small is gathering them up."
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
      do: Lose trade goods to an accomplice
      cost: {worth: 2}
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
      The only overpass is decked with loose steel plates that boom at every step. #tollkeeper_full# comes out
      of the tollhouse on it in stocking feet, between the stacked tolls and a stuffed pike, gray in the face.
      The twins have had colic for nine weeks, and ten minutes ago both fell asleep. A narrow girder runs along
      the outside.
    goal: The far end of the overpass.
    facts:
      - The tollhouse is bolted to the same girders as the deck.
      - The outer girder is solid, silent and eight inches wide.
      - Most of the traffic here is shepherds.
    looks:
      around: Sheep droppings, a patch of fennel, and a bell with a sock over its clapper.
      tolls, stack, eaves, fleeces, wool: A year's takings, up to the eaves, and all in fleeces. You drop a buckle on the pile and do not hear it land.
      plates, deck, overpass, bridge, steel, long, loose: Eighty plates, each rocking on its neighbor. A beetle is crossing one, audibly.
      girder, outside, wide, high, below, safe: Eight inches wide and dead solid, with thirty feet of air and then nettles under it.
      tollhouse, house, inside, window: It is bolted to the same steel as the deck, like the bridge on a fiddle.
      twins, babies, cradle, colic: One at each end of a drawer, fists up. The left one's lip is moving.
      pike, fish: Four feet long, in a glass case. It has been put outside because the twins can see it.
      tollkeeper, keeper, stockings, face: "#tollkeeper# is rocking from foot to foot, with nothing in either arm."
    asks:
      tollkeeper, keeper:
        twins, babies, colic, sleep, long, wait: Both. At once. It has never been both. If they wake I don't know what I'll do.
        cross, way, around, girder, plates, bridge: There's the girder. If you fall, fall quietly.
        toll, price, pay, fleeces, wool: Pay what you like. It's all shepherds here. I can't get to market, so it just piles up.
        want, need, help: Four hours. I had four hours once, in the spring.
        pike, fish: My father's. They hate it.
        else: Shh. Shh. Sorry. Shh.
    own:
      success: "#lead# steps off the last plate and stands listening. Nothing. Far back, #tollkeeper# raises one thumb."
      failure: "One plate tips, and comes down. A twin draws breath, and #tollkeeper# points you back the way you came."
    talk:
      - {trait: restless, urges: tramp, text: "Babies wake, it's what they do, they'll be up by noon anyway."}
      - {trait: homesick, urges: girder, text: "At home you could be put out of the family for waking a baby."}
      - {trait: meek, after: tramp, text: "I said sorry as we passed. I don't think it could be heard."}
    ways:
      - id: tramp
        do: Tramp across and get it over with
        like: [just walk over the plates, march across and never mind the noise]
        style: quick
        check: {attribute: resolve, skill: nerve}
        wrongs: tollkeeper
        toll: "#tollkeeper#'s twins wake up"
        deed: you tramped over a steel bridge and woke two colicky twins
        success: "One starts, and then the other. #tollkeeper# does not shout, only slides down the doorpost and watches you all the way over."
        failure: "You get six plates out. #tollkeeper# passes you with a howling twin under each arm, and padlocks the far gate."
      - id: girder
        do: Carry it along the girder in your socks
        like: [tiptoe along the outer beam, take our boots off and edge along the side]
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
        opened_by: [fleeces, wool, sheepskins, tolls, takings]
        doing: [put, cover, block, tie, wear, throw, use, muffle, pad, carpet, cushion, deaden, spread]
        hint: The tolls here have been paid in something soft.
        cost: {fatigue: 1}
        success: "You stuff the joints and lay the rest three deep. #tollkeeper# walks out on it, stamps once, and begins quietly to cry."
    beats:
      - job: guard
        do: Silence everything that rattles
        check: {attribute: deft, skill: handling}
        success: "#who# packs the pots with grass and ties a rag around each buckle."
        failure: A pot lid rolls for the edge. The grab for it knocks your spare parts onto the very lip of the deck.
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
      do: Drop spare parts to save the silence
      cost: {worth: 2}
      paid: They go over, and land in deep nettles with hardly a sound.
      refused: You go back for them, an inch at a time. By then a drover's flock has the bridge for the day.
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
    looks:
      around: Pegs, a dinner basket, and a mile of pocked white ground with one straight line on it.
      rods, glass, trestles, line: Each has its own thermometer and its own little awning. They do not quite touch; the gaps are measured too.
      causeway, road, wide, long, room: A mile long and four feet wide. The trestles take three.
      sinkholes, holes, crust, ground, deep, around, safe: Some have a tree at the bottom. The ground between bears a hare, and rings like a pot.
      books, figure, earth: One is a school atlas and the other came with a box of cereal. They differ by forty-two miles.
      surveyor, keeper: "#surveyor# wears felt overshoes, and breathes to one side."
      case, instruments, telescope, map, basket: Mahogany and brass, under a dust sheet. Three dinners stand beside it with the cloths still on.
    asks:
      surveyor, keeper:
        why, earth, books, measuring, world, size: One of them is wrong, and people have been copying both. Doesn't that keep you awake?
        wait, dawn, long, when, readings: Sunrise, when the glass is cool. After that you may dance on it.
        cross, way, around, sinkholes, crust: A goat got over by the crust. I was watching the rods, so I can't say how far.
        want, need, help: Somebody who can read a scale and say the number without improving it.
        rods, glass, move, trestles: If one moves by a hair, I go back to the first peg and it is April.
        else: Could you speak away from the glass? You're warm.
    own:
      success: "#lead# passes the last peg. #surveyor# checks the nearest rod twice, and lets out a breath, sideways."
      failure: "Somewhere down the line a rod chimes. #surveyor# walks you back to the first peg by the sleeve."
    talk:
      - {trait: traveled, urges: march, text: "I've walked a fair bit of it. It's big. That should do."}
      - {trait: exacting, urges: read, text: "A hair in a mile. I'd give a day just to watch it done."}
      - {trait: gloomy, after: read, text: "Larger. I thought it would be."}
    ways:
      - id: march
        do: Clear the trestles aside and go on
        like: [push the rods out of the way, barge down the causeway]
        style: quick
        check: {attribute: resolve, skill: intimidation}
        wrongs: surveyor
        toll: "#surveyor# loses five months"
        deed: you kicked over five months of measuring
        success: "#surveyor# stands aside, then picks up the first trestle and starts back with it toward the first peg."
        failure: "You get six rods along before #surveyor# lies down across the causeway among the pieces, and will not be shifted."
      - id: read
        do: Stay and call the dawn readings
        like: [wait until morning and help measure, assist with the survey]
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
        like: [pick a path between the holes, go round over the hollow ground]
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
      do: Pay trade goods for a broken thermometer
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
      #digger_they.capitalize# has tunneled after him ever since by candle, putting every bucket through a
      sieve, but lately only tidies. The finds are laid out by size. One prop holds the whole heap back from the
      ravine.
    goal: The road beyond the slide.
    facts:
      - With the prop out, the slide would go on down into the ravine and leave the road bare.
      - The top of the heap is loose and steep, but has been climbed.
      - Only one yard of the road has not been searched.
    hazard: {text: "Stones are still coming down.", unless: [riot-plate, padded-coat]}
    looks:
      around: A swept path, a hut, and a cone of sifted dirt as fine as flour. Two bowls are drying on the step.
      tunnel, inside, end, face, long: Sixty yards, square as a hallway. The tools at the far end have a month's dust on them, and the candle there will not burn straight.
      candle, flame, draft: The flame leans steadily toward the rock.
      prop, timber, ravine: A telephone pole, bowed like a rib. Below it there is nothing for two hundred feet.
      slide, heap, top, rocks, climb, high, road, safe: Loose and steep, with a faint track over the crest. It trickles as you watch.
      finds, sieve, bucket: Hubcaps down to shirt buttons, and most of a grocer's van. One boy's mitten has a shelf to itself.
      digger, mother, father, parent: "#digger# has no fingernails to speak of, and is sweeping a clean floor."
    asks:
      digger, mother, father, parent:
        son, boy, happened, name, mitten: He ran ahead. He always ran ahead. I was calling him a name at the time.
        tunnel, dig, stopped, why, tidy, candle, far: There's only a yard I haven't looked in. I thought I'd get things straight first.
        prop, ravine: Don't lean there. It would all go, and I'd not know which part was him.
        way, cross, over, around: People go over the top. I'll say where not to tread.
        want, need, help: Nothing. It's not a job to do alone, that's all, the last bit.
        else: Wipe your feet if you're going in.
    own:
      success: "#lead# climbs down onto bare road, with the heap lying as it lay. You can hear the broom on the other side."
      failure: "The heap shifts, and you come down with it. #digger# checks the prop first, and then you."
    talk:
      - {trait: blunt, urges: prop, text: "The boy's dead. The road needn't be."}
      - {trait: gentle, urges: over, text: "There are two bowls on the step. We can climb."}
      - {trait: homesick, after: yard, text: "I'm going to write home tonight. I don't care who carries it."}
    ways:
      - id: prop
        do: Knock out the prop and let it all go
        like: [pull the support away, collapse the heap into the ravine]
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
        like: [climb across the top of the slide, scramble over the rubble]
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {stores_a_head: 1}
        gear: [frame-pack, double-frame]
        success: "It is two steps up and one back, through dinner and supper. #digger# calls out where not to tread, and #lead# does not tread there."
        failure: "The slope lets go near the crest and delivers #lead# to the bottom, buried to the belt."
        harm: {hp: 2}
      - id: yard
        do: Offer to dig the last yard together
        opened_by: [tunnel, last yard, last few feet, final stretch, last bit, son, boy, candle, draft, rock face, digging]
        doing: [dig, help, search, break, open, clear, finish, follow]
        hint: Air is getting through. The digger has known that for a month.
        cost: {fatigue: 1}
        success: "A yard in, you find him, and daylight beyond. #digger# brushes the grit from his hair and asks you to go on through."
    beats:
      - job: guard
        do: Stay with the load under the overhang
        check: {attribute: resolve, skill: endurance}
        success: "Gravel patters down, then something bigger. #who# holds still, and it bounces wide."
        failure: "#who# bolts at a rattle. When the dust clears a boulder is sitting on the neck of the flour sack."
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
      do: Abandon the flour under a boulder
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
      The Holdfast's border is twenty feet of raked sand, inspected every evening. #raker_full#, the private who
      rakes this mile, sits by a hut with a bad smell behind it and a geranium in front. #raker_they.capitalize#
      cannot stop you, but serves an extra month for each human footprint, and is due home on Friday.
    goal: The other side of the sand.
    facts:
      - The sergeant knows this private's raking like handwriting, and the rake is locked up at noon.
      - Hoofprints are not counted.
    looks:
      around: Cattle graze on both sides, and wander over as they please. A man is gathering sticks, rather slowly.
      sand, border, strip, wide, prints, tracks, footprints, far: Perfect furrows, each ending in a little flick. Hoofprints cross them everywhere, and have been left alone.
      hut, smell, behind, carcass, dead cow: A cow has died behind it, some weeks ago. Little is left but the hide and four sound feet.
      cattle, herd, hooves: They go over for the grass and come back for the shade, and never when they are wanted to.
      geranium, flower: It is in a helmet, and has a luggage label on it already.
      rake, inside: It is chained up until morning. The kit bag beside it is packed and buckled.
      raker, private, soldier, guard, weapons: "#raker# is about nineteen, unarmed, and looking at your feet."
      man, sticks, patrol, sergeant: He has had the same three sticks for an hour. There is no other sign of authority.
    asks:
      raker, private, soldier, guard:
        footprints, rule, order, month, why, cattle: Human footprints, one month each. It's very clear. I had a heron once and got off on appeal.
        rake, smooth, borrow: Locked up at noon. And Sergeant knows my stroke like my face.
        home, friday, want, need, help, geranium: Three years. It was meant to be one, but there was a wedding party.
        cross, way, around, gate, patrol, inspection: There's no gate. If there was a gate, people would come in.
        smell, cow, hut: I've reported her. She's neither side's.
        else: Could you stand a bit farther back? It's just your toes.
    own:
      success: "#lead# looks back from the grass. #raker# goes along the strip on hands and knees, and finds nothing to count."
      failure: "You pull up with one boot over the sand. #raker# has stopped breathing, and you back away until it starts again."
    talk:
      - {trait: thrifty, urges: stride, text: "Four long strides is four months. They're fed, aren't they?"}
      - {trait: meek, urges: forge, text: "It's only that the bag's already packed. Sorry. I looked."}
      - {trait: showy, after: hooves, text: "I was the front half once at a harvest fair. One never loses it."}
    ways:
      - id: stride
        do: Take it in as few strides as you can
        like: [run straight across the sand, jump it in big leaps]
        style: quick
        check: {attribute: vigor, skill: athletics}
        wrongs: raker
        toll: "#raker# serves a month a footprint"
        deed: you left your footprints across a clean border
        success: "#raker# counts your footprints under #raker_their# breath, then goes into the hut and unpacks."
        failure: "#lead# falls full length, and the patrol comes over the rise. You run back, which doubles #raker#'s total."
      - id: forge
        do: Cross backward, forging the rake marks
        like: [smooth out our tracks behind us, rake over the footprints]
        style: slow
        check: {attribute: deft, skill: stealth}
        cost: {stores_a_head: 0.5}
        gear: [cook-kit, loupe]
        helps: raker
        toll: "#raker# goes home on Friday"
        deed: you redrew twenty feet of raked sand with a fork
        success: "#lead# does it with a fork, eating lunch with the other hand, and even gets the little flick at the end of each stroke."
        failure: "The first yard would not fool a cow. #raker# begs you to stop, and pats it out with a sleeve."
      - id: hooves
        do: Cross on the dead cow's feet
        opened_by: [cow, cattle, hooves, hoof, hoofprints, carcass, herd]
        doing: [wear, tie, cut, ride, lead, copy, lie, use, take, walk on, make, cover]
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
      do: Pay a spy in trade goods to keep quiet
      cost: {worth: 2}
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
      Somewhere upriver a dam is still making power. Its line has come down from the last upright pole into a
      flooded dip of the road, between sheer banks, and the water hums. Two deer and a man lie in it. A row of
      car roofs stands clear of the surface, and on one of them a cat is washing.
    goal: Across the dip without touching the water.
    facts:
      - The roofs are a long stride apart, and slimed.
      - The dip would drain if the ditch below it were dug through.
      - A rod runs from the lever up to a switch on the crossarm.
    hazard: {text: "Drizzle has wet everything you might stand on.", unless: [oilskin, rope]}
    looks:
      around: A cold camp on this side, and a choked ditch below the dip. There are no frogs.
      pole, crossarm, switch, rod, power, source: A rod runs down it from the crossarm to a long iron lever, at shoulder height.
      lever, padlock, lock: Its two positions were labeled once. The padlock is mostly rust.
      line, wire, cable: Thick as a wrist. Where it goes under, the water simmers.
      water, dip, road, deep, wide, far, hum, safe: Thigh-deep and thirty yards over. You feel it in your back teeth from here.
      roofs, cars, row: Seven, a long stride apart and green with slime. The fourth is not sitting square.
      man, deer, body, dead, camp: He has a kettle in his hand. The deer came later.
      cat: It is dry, and fat, and there is no telling how it got there.
      banks, ditch, climb, dam, drain: The banks are wet slate, straight up. The ditch would drain the dip, after two days' digging.
    own:
      success: "#lead# reaches dry asphalt, and it is noon next day before anything metal gets touched. The cat has got there first."
      failure: A blue spark crosses a foot of air to meet you. You sit on the near bank until your jaw unlocks.
    talk:
      - {trait: gloomy, urges: drain, text: "He thought it looked shallow too, I expect."}
      - {trait: restless, urges: roofs, text: "Two days, for a puddle, it's seven hops, the cat did it."}
      - {trait: exacting, after: lever, text: "Sixty years, and it still throws clean. That's a switch."}
    ways:
      - id: roofs
        do: Jump from roof to roof with the load
        like: [hop across the cars, use the car tops as stepping stones]
        style: quick
        hurried: true
        check: {attribute: deft, skill: athletics}
        gear: [frame-pack]
        success: "The fourth roof rocks. #lead# crouches on it until the ripples die, then goes on, and every jump holds."
        failure: "A strap trails in the water. #lead# wakes on the near bank with a burned hip and no memory of being thrown there."
        harm: {hp: 2}
      - id: drain
        do: Dig a ditch and wait for the dip to dry
        like: [let the water out, cut a channel to empty the dip]
        style: slow
        check: {attribute: vigor, skill: labor, dt: 8}
        cost: {days: 2}
        gear: [camp-tools, pry-bar]
        success: By the second evening there is a strip of dry asphalt, well clear of the wire. You can reach the man now, and you cover him.
        failure: The ditch strikes a spring. The water rises, and the hum comes up the trench toward your spade.
      - id: lever
        do: Break the padlock and throw the lever
        opened_by: [lever, padlock, switch, power, breaker, electricity, current]
        doing: [stop, pull, break, open, throw, turn, cut, lower, push, use, flip, disconnect, kill, pick]
        opened_with: [tool-roll]
        hint: The people who strung that line had to be able to work on it.
        cost: {fatigue: 1}
        success: It takes your whole weight. A blue arc stands over the pole and snaps, and the hum stops. You still send a stick in first.
    beats:
      - job: guard
        do: Hold the load on the wet slope
        check: {attribute: vigor, skill: endurance}
        success: "It drags #who# to within a yard of the edge, and no farther."
        failure: A food sack slides down the slope and stops with one corner in the water, steaming a little.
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
      do: Give up a food sack to the live water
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
      A freight train three miles long stands across the road, and ends just downhill of it. Convoy families
      bury their dead in it, a boxcar each. The one on the crossing has a door on either side and a weathervane
      on top, and belongs to #sexton_full#, a retired driver who is repainting the names.
    goal: You and the load on the other side of the tracks.
    facts:
      - The doors are sealed with lead, and a broken seal cannot be made good.
      - There is a foot and a half of room underneath, and it could be dug deeper.
      - Drivers hate to be parked. The dead are said to feel the same.
    looks:
      around: Brambles, jam jars of flowers, and the sound of a wake six cars up. Spilled paint has run off along the rail.
      train, end, downhill, last cars, long, slope: The engine is out of sight uphill. This car and the two below it hang on the rest by one coupling.
      coupling, pin, brake: One rusty pin. The brake wheel has been kept greased, out of respect.
      boxcar, car, doors, seals, inside, dead, tomb: Each door has a lead seal the size of a biscuit. Through a crack you can see a row of knees.
      under, underneath, wheels, ballast, tracks, rails, crossing, road: A foot and a half of room, over loose stone. The rails are clear and the wheels are round.
      names, paint, flowers: Seven names, each with its lifetime mileage. There is a space ruled for one more.
      weathervane, top, roof, climb, over: A tin truck, heading west. The roof under it is rust held together with paint.
      sexton, driver: "#sexton# has one forearm browner than the other, even now."
    asks:
      sexton, driver:
        family, dead, names, happened, want, need: Drivers, all of them, and parked here thirty years. Mother would hate it. She never could sit.
        doors, seals, open, through: That seal goes on once for each of us. It isn't a gate.
        cross, way, around, under, help: Under, if you keep a civil tongue. Or it's three miles to the engine.
        train, move, pin, brake, roll: Nobody ever said it couldn't. It's just never been asked.
        weathervane: That's Uncle. It sticks at west, and so did he.
        else: How many l's in Phyllis?
    own:
      success: "#lead# counts the load on the far side of the tracks. The seals are whole, and #sexton# has got as far as the aunts."
      failure: "Something shifts inside the car. #sexton# puts down the brush and asks you to stop."
    talk:
      - {trait: traveled, urges: doors, text: "At Sump Junction they rent theirs out for naps. It's nine feet."}
      - {trait: superstitious, urges: under, text: "Go through a tomb and one of them comes out with you."}
      - {trait: showy, after: pin, text: "A farewell tour! And at their age!"}
    ways:
      - id: doors
        do: Break the seals and go straight through
        like: [open the boxcar and walk through, cut through the tomb]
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
        like: [crawl beneath the car, tunnel under the train]
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {fatigue_all: 1}
        gear: [camp-tools]
        success: "You scrape a trench between the axles. #sexton# asks you to mind your language under there, and you mostly do."
        failure: "The trench undercuts a tie, and the car settles two inches with #lead# beneath it."
        harm: {hp: 2}
      - id: pin
        do: Draw the pin and let the last cars roll
        opened_by: [pin, coupling, coupler, cars, train, uncouple, unhook, decouple, handbrake]
        doing: [pull, release, clear, push, lift, roll, oil, knock, uncouple, unhook, decouple]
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
      do: Forfeit your bacon to the dead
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
      The road tunnel has a door at each end, and #grower_full# grows mushrooms down its whole length, on manure
      from the heap outside. The crop is just showing. Open the big doors and the draft will kill it; the small
      wicket admits one person, sideways. A fiddle hangs on a nail beside it.
    goal: Daylight at the other end.
    facts:
      - The aisle between the beds is ten inches wide and half a mile long.
      - Manure goes in at this end and spent compost comes out at the other, through leather flaps.
    hazard: {text: "It is perfectly dark inside.", unless: [lantern]}
    looks:
      around: A cull heap, a candle box, and a speed limit. Everything smells warmly of horse.
      manure, heap, compost: Twenty tons, and no barrow. The fork marks all lead to a leather flap, high up beside the door.
      flap, rail, bucket, overhead, ceiling: Behind the flap a bucket the size of a bathtub hangs from a rail, with a hand rope running off into the dark.
      doors, draft, wind: Barn doors, caulked with moss. The wind leans on them and they creak.
      wicket, aisle, tunnel, inside, long, dark, wide, road: Half a mile of blackness, with a ten-inch aisle. Something rumbles, up near the ceiling.
      mushrooms, crop, beds: White pinheads, by the hundred thousand. The ones nearest the keyhole have already gone brown.
      fiddle, nail: It has two strings and a bloom of mold.
      grower, farmer: "#grower# is the color of a peeled potato, and squints."
    asks:
      grower, farmer:
        doors, draft, open, crop, mushrooms, why: One breath of outside and they sulk and die. Three flushes I've lost to people in a hurry.
        way, through, cross, wicket, around, price: An armful at a time, heel to toe. No charge, and no sneezing.
        manure, heap, bucket, rail, flap: Carry it? Down that aisle? No, it goes by itself, more or less.
        fiddle: They like it. I can't prove that.
        want, need, help: Nine more days with nobody opening anything.
        else: Shut that. Oh, it is shut.
    own:
      success: "#lead# comes out blinking at the far end. #grower# holds a candle to the beds, and the flame stands straight."
      failure: "A cold thread of air gets in with you. #grower# has you outside again before it reaches the second bed."
    talk:
      - {trait: restless, urges: doors, text: "It's a road, it's got a line down it, I am not going sideways."}
      - {trait: hungry, urges: wicket, text: "That is half a mile of breakfast. Nobody breathe on it."}
      - {trait: showy, after: bucket, text: "When this is told, my dears, it was a gondola."}
    ways:
      - id: doors
        do: Throw both doors open and go down the middle
        like: [open the big doors, drive straight through the crop]
        style: quick
        check: {attribute: vigor, skill: handling}
        wrongs: grower
        toll: "#grower# loses the crop"
        deed: you let the wind through a tunnel of mushrooms
        success: The wind is at your back all the way. On either hand, thousands of white pinheads are turning brown.
        failure: "The gale gets in, slams the far door and drops its bar. You back out through the ruins of #grower#'s year."
      - id: wicket
        do: Take it all through the wicket in armfuls
        like: [squeeze through the small door, carry it down the aisle bit by bit]
        style: slow
        check: {attribute: deft, skill: stealth}
        cost: {stores_a_head: 1}
        gear: [frame-pack]
        success: "#lead# goes heel to toe in the dark through two mealtimes. #grower# follows with a candle and finds one bruised."
        failure: "On the ninth trip #lead# sneezes and sits down in a bed. #grower# shows you out by the end you came in."
      - id: bucket
        do: Ride the manure bucket through
        opened_by: [bucket, rail, trolley, flap, hand rope]
        doing: [ride, enter, climb, use, go, fill, put, pull, hang, send, carry]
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
      do: Fight the rats for a sack, by feel
      cost: {hp: 2}
      paid: You get the sack, and are bitten in places you did not know were showing.
      refused: You follow at a safe distance into a side gallery, and come out hours later on the wrong side of the hill.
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
    looks:
      around: A lime pit, a timber seller's stack, and a great many eggshells.
      arch, bridge, keystone, stone, span, safe, strong: You could not get a knife between the stones. It would hold you today, and show it forever.
      mortar, eggshells, lime, pit: It takes a thumbprint. It is made with egg white, and the pit it came from is steaming.
      gully, deep, wide, below, bottom, around: Forty feet down and thirty across, with the old bridge lying in it.
      quarry, face, cliff, climb: Wet, sheer and half split into blocks. A row of steel wedges has been left near the top.
      timber, stack, props, wood: The frame it was built on, repossessed at noon. The seller has not yet carted it off.
      examiners, plumb line: Three old masons, due next week. Their last verdict is cut on a gatepost, and is one word long.
      mason, prentice, apprentice, hod: "#mason# has one shoulder lower than the other, and keeps walking off to see it from somewhere else."
    asks:
      mason, prentice, apprentice, builder:
        cross, bridge, arch, safe, hold: Of course it would hold. It would drop two fingers, and they bring a plumb line.
        mortar, wait, long, set, dry: Six days. I've tried blowing on it.
        examiners, test, fail, want, need: You get one piece. After that you're somebody who carries things.
        help, timber, prop, way, around, price: Shored from below it wouldn't know you were there. I could only afford the timber until noon.
        else: Does it look level to you? Don't say.
    own:
      success: "You are over. #mason# hangs a line from the keystone, waits for it to settle, and has to sit down."
      failure: "A crumb of mortar drops into the gully. #mason# gets between you and the arch, holding a trowel."
    talk:
      - {trait: sly, urges: cross, text: "Two fingers? Examiners can be bought for less."}
      - {trait: exacting, urges: shore, text: "Look at those joints. You don't load that green."}
      - {trait: upright, after: shore, text: "Our mark is on a public work. I hope we shall deserve it."}
    ways:
      - id: cross
        do: Go over now, lightly
        like: [walk over the new bridge, tiptoe across the arch]
        style: quick
        check: {attribute: deft, skill: handling}
        wrongs: mason
        toll: "#mason# fails the examination"
        deed: you crossed a new arch before the mortar had set
        success: "It sinks two fingers at the crown and stops. It will stand for centuries, and #mason# will be carrying hods."
        failure: "A stone squeezes out like a pip, and you jump back. #mason# climbs down and sits beside it."
      - id: shore
        do: Buy timber and shore it from below
        like: [prop the arch with beams, pay for wood to brace it]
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
        like: [climb down and up the other side, go up the quarry wall]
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
        failure: "#who# takes the white heap for chalk. The packs set on it have begun to smoke."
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
      do: Drag the load out of the lime barehanded
      cost: {hp: 2}
      paid: The load is only scorched. The hands come up in blisters by evening.
      refused: You go back for water and a rake, and the rest of the day goes in it.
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
    looks:
      around: A one-room cottage, a row of empty crocks, and ground too stony for a radish.
      tree, walnut, trunk, tall, branches: Eighty feet, and leaning the right way. Four sets of notches go up the bark, with dates.
      nuts, crop, crocks: Every twig is counted on. The lowest branch has a rag on it, meaning shoes.
      washout, gap, deep, wide, far, road, bottom, other side: Fifty feet across and thirty down, with brown water at the bottom.
      walls, clay, edge, climb, safe: Blue clay. It takes a spade like cheese, and holds the shape for an hour or so.
      children, kids, cottage: All four have brown-stained hands. The eldest has hidden the family ax behind her legs.
      cottager, mother, father, weapons: "#cottager# has brought out nothing to fight with, only a dishcloth."
    asks:
      cottager, mother, father:
        tree, walnut, cut, fell, buy, price: It's a good height for it. Everybody says so. They've all gone round, so far.
        nuts, children, living, field, food: Nine sacks in a good year. Three to eat and six for everything else.
        cross, way, around, washout, bridge: A tinker cut steps, last month. They lasted him.
        want, need, help: Eleven more years. Then the youngest is grown, and you can have it.
        else: You'll have had a long walk. You'll want to be getting on.
      children, child, kids, girl:
        else: We haven't got an ax.
    own:
      success: "#lead# stands up on the far lip, blue with clay. The walnut's shadow reaches across after you, and #cottager# goes in."
      failure: "A yard of the edge goes, and takes your preparations with it. #cottager# has moved a little closer to the trunk."
    talk:
      - {trait: gloomy, urges: fell, text: "It'll be in the washout by spring regardless. So will they."}
      - {trait: homesick, urges: steps, text: "We had a pear tree. I'd have bitten anybody who looked at it so."}
      - {trait: gentle, after: fell, text: "The little one helped pick. He thought we'd been kind."}
    ways:
      - id: fell
        do: Fell the walnut for a bridge
        like: [chop the tree down across the gap, cut down the walnut]
        style: quick
        check: {attribute: vigor, skill: labor}
        wrongs: cottager
        toll: "#cottager#'s family loses its living"
        deed: you cut down the tree that fed four children
        success: "It falls true. #cottager# does not say anything, but sends the children along the branches to pick whatever is there."
        failure: It twists on the stump and goes into the washout crown first. The smallest child asks when it will be put back.
      - id: steps
        do: Cut steps down one wall and up the other
        like: [climb down and up the clay, dig a stair in the bank]
        style: slow
        check: {attribute: deft, skill: athletics}
        cost: {stores_a_head: 0.5}
        gear: [frame-pack, pry-bar]
        success: "The clay holds for just as many trips as you need, and one lunch goes into the mud. #cottager# stays by the trunk until your tools are packed."
        failure: "The far wall slumps with #lead# on it. The children help you dig."
        harm: {hp: 2}
    beats:
      - job: guard
        do: Find firm ground to stack the load on
        check: {attribute: acuity, skill: survival}
        success: "The roots bind the bank on one side only, and #who# chooses that side."
        failure: The turf tears away, and leaves a food sack hanging by one root over the brown water.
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
      do: Lose a food sack down the washout
      cost: {stores_a_head: 1}
      paid: The root gives. The eldest girl is already climbing down to see where it lodges.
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
    looks:
      around: Two hundred small suns, a shed with a wet roof, and a smell of hot tar and singed feathers.
      mirrors, field, rod, aim: Each is shimmed with its own folded playing card. One long tie rod runs through them all.
      light, beam, moths, smoke, high, under, crawl, wide: Chest-high and ten paces through. Under it the road is not so much a surface as a liquid.
      road, lane, tar, shoulder: It bubbles. A boot is standing in it, and has been since June.
      crucible, glass, lenses, melt: You can look at it only through your fingers. Thirty molds wait beside it, each with a name.
      fences, boards, shed: Razor wire, then boards, then acres of broken mirror. The boards would come off.
      sky, clouds, sun, weather: A few small clouds are coming. One is longish.
      glazier, maker, lensmaker: "#glazier# is tanned on one side, and wears a slit tin over both eyes."
    asks:
      glazier, maker, lensmaker:
        mirrors, move, turn, stop, cover, aim: Six years I've been aiming those. Touch one and they all go.
        cross, way, around, safe, night, wait, tar: Come at three in the morning, and bring a plank. The road doesn't set till then.
        lenses, crucible, glass, want, need, help: Thirty people who haven't seen their own thumbs in years. I need until sundown.
        moths, clouds, beam, light: A good cloud gives you eight seconds. The moths never wait for one.
        else: Whatever it is, don't point at it.
    own:
      success: "#lead# pats out a cuff on the far side. #glazier# has not looked up, and the melt is running clear."
      failure: "Your hat brim goes, and you go backward. #glazier# says that was only the edge."
    talk:
      - {trait: blunt, urges: shove, text: "It's a road. Not a stove."}
      - {trait: upright, urges: night, text: "Thirty persons are waiting to read. We can wait to walk."}
      - {trait: hungry, after: cloud, text: "Something smells wonderful. Oh. It's my sleeve."}
    ways:
      - id: shove
        do: Shove the mirrors off their aim
        like: [push the tie rod, turn the mirrors away]
        style: quick
        check: {attribute: vigor, skill: labor}
        wrongs: glazier
        toll: "#glazier# loses the melt and the aim"
        deed: you knocked two hundred mirrors out of true
        success: The spot slides off across the field and comes apart. In the crucible, a village's reading glasses set with a click.
        failure: "The rod bends. The light leaves the crucible, wanders over #glazier#'s shed, and settles squarely on the road."
      - id: cloud
        do: Sprint under the next cloud
        like: [run when the sun goes in, dash across in the shade]
        style: quick
        hurried: true
        check: {attribute: acuity, skill: navigation}
        gear: [sextant, riot-plate]
        success: "#lead# picks a long cloud and gets eight seconds out of it. Your hair smells singed for a day."
        failure: "The cloud has a hole in it. #lead# comes back without eyebrows."
        harm: {hp: 2}
      - id: night
        do: Wait for dark and plank over the tar
        like: [cross after sunset, lay boards over the tar at night]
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
      do: Sleep cold, with the bedding burnt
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
    looks:
      around: A ticket window, a winding house, and a stair worn into two ruts. Pigeons nest all up the track.
      cars, car, tank, railway, track: Built on a slant, with a bench and a tank apiece. The top one only has to be the heavier.
      cable, brake, pulleys, safe: Whiskery, but thick. The brake is a plank, charred at one end.
      cistern, water, houses, full: You can see it glint from here. Somebody has floated a flower on it.
      chain, cock, handle: It hangs at your elbow, with a china handle marked PULL.
      cliff, steps, stairs, high, climb, top, rocks: Four hundred steps, too narrow for the load. There is loose rock lying all along the top.
      carrier, buckets, yoke: "#carrier# has a groove across both shoulders, and has just taken off #carrier_their# boots."
    asks:
      carrier:
        cistern, water, full, buckets, long: Two thousand trips. I was going to have a week off. I was going to look at the sea.
        chain, ride, cars, railway, work: Oh, it works. It works lovely. It takes the lot.
        way, up, around, rocks, steps, price: The car doesn't know what it's full of. There's stones up there, if you've the legs.
        want, need, help: To sit here. Just as I am now.
        else: Don't make me get up.
    own:
      success: "The last of the load comes over the top. The flower is still afloat on the cistern, and far below #carrier# has not moved."
      failure: "You end at the bottom, among the pulleys. #carrier# says kindly that it is higher than it looks."
    talk:
      - {trait: traveled, urges: chain, text: "I rode one at Tern Head. Ninety seconds. It does say pull."}
      - {trait: meek, urges: rocks, text: "I don't mind carrying stones. If nobody else wants to."}
      - {trait: exacting, after: rocks, text: "Balanced to one bun. Those bearings are a credit to somebody."}
    ways:
      - id: chain
        do: Pull the chain and ride up
        like: [fill the tank from the cistern, use the water to lift us]
        style: quick
        check: {attribute: acuity, skill: mechanics}
        wrongs: carrier
        toll: "#carrier# has it all to carry again"
        deed: you emptied a hand-filled cistern for one ride
        success: "You rise without a sound. Halfway up you pass the other car, slopping, and #carrier# on the steps with the yoke."
        failure: The cock sticks open with the brake on. Two months of buckets come down the cliff on top of you.
      - id: rocks
        do: Climb up and ballast the top car with rock
        like: [load the upper car with stones, use rocks as a counterweight]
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
        failure: The tailboard drops open, and the load starts sliding toward the pulleys.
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
      do: Snatch the load from the pulleys
      cost: {hp: 2}
      paid: The load comes out whole. The big wheel keeps a sleeve and some of what was in it.
      refused: You jam the wheel instead. The cars will not run now without a smith.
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
    looks:
      around: White flower heads as wide as cartwheels, loud with bees. A mailbox stands just inside.
      hogweed, stems, plants, weeds, stand, sap, flowers, burn: Hollow, purple-blotched and too wet to burn. You nick one and it spits a yard.
      sky, sun, clouds, overcast, weather, long: Gray all over, with a bright thin place working up from the west. It may hold an hour.
      bandages, heap: Several people's. One has kept the shape of a hand.
      chalk, wash, writing, asphalt, message: Under WASH AFTER a shakier hand has added EYELIDS.
      road, mile, far, other side, pond, water, tracks: The center studs run on under the leaves. From a stump you can see a pond shining at the far end.
      mailbox, bees: The flag is up, and bees are going in and out of the slot.
    own:
      success: "#lead# is first into the pond. You scrub until you are pink, and when the sun comes out nothing happens."
      failure: The sun finds you thirty yards in. You get back to the asphalt, and see why the bandages are just there.
    talk:
      - {trait: restless, urges: slash, text: "It's cloudy now, it's cloudy this minute, why are we discussing it?"}
      - {trait: hungry, urges: slash, text: "All that lard, on the outside of us? I'd sooner blister."}
      - {trait: superstitious, urges: dark, text: "Say the sun won't come out, and it hears you."}
    ways:
      - id: slash
        do: Slash through before the sun comes out
        like: [hack a path while it is cloudy, cut our way through quickly]
        style: quick
        hurried: true
        check: {attribute: vigor, skill: melee}
        gear: [long-knife, reground-knife]
        success: "#lead# comes out dripping green and goes into the pond at a run. The sun appears a minute later."
        failure: "The sky clears a third of the way in. By the time you are back out, #lead#'s forearms are one blister from wrist to elbow."
        harm: {hp: 2}
      - id: dark
        do: Grease up and go through by night
        like: [wait for nightfall, smear on lard and go in the dark]
        style: slow
        check: {attribute: acuity, skill: navigation, dt: 8}
        cost: {stores_a_head: 1.5}
        lacking:
          do: Cake on ditch mud and go through by night
          cost: {fatigue_all: 1}
          success: "The mud weighs as much as the load. #lead# follows the center line by the studs underfoot, and you are scrubbed by sunrise."
        gear: [compass]
        success: "It takes a great deal of lard. #lead# follows the center line by the studs underfoot, and you are scrubbed by sunrise."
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
      do: Bury dried fruit spoiled by the sap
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
    looks:
      around: Steam, dripping, and shopfronts with their corners gone. Ducks are asleep along the cooler edge.
      pools, water, terraces, hot, deep, blue: The bluer, the hotter. A leaf falls in and goes gray.
      rims, stone, crust, safe, white, gray: The gray rings under your heel. The whitest is thin as a plate, and trembles.
      spring, top, source, alley, steam: It comes out of a burst hydrant at the top. A side alley opens just below it, a foot too high.
      street, hill, far, long, houses, shops: Three hundred yards, and steep. Every door along it has been sealed like a jar.
      cars, benches: A newspaper was left on one bench. It is three inches thick now.
      tricycle, child: The bell is a smooth white egg. One pedal is up.
    own:
      success: "#lead# steps onto plain dirty asphalt at the top. Below, the steam closes over the tricycle."
      failure: A rim breaks, and one pool empties into the next. You go back down the street just ahead of it.
    talk:
      - {trait: showy, urges: rims, text: "Up that staircase, through steam? I was born for this entrance."}
      - {trait: thrifty, urges: rims, text: "A ton of turf, to save three hundred yards of being careful?"}
      - {trait: gentle, text: "Somebody was called in to supper, and left it just there."}
    ways:
      - id: rims
        do: Walk the rims while the steam is clear
        like: [balance along the edges of the pools, step on the gray stone]
        style: quick
        hurried: true
        check: {attribute: resolve, skill: navigation}
        gear: [spear, frame-pack]
        success: "#lead# goes up heel to toe. From the top, every pool in the street is holding a piece of the sunset."
        failure: "The steam closes in, and #lead# steps on the whitest stone. The boot has to be cut off."
        harm: {hp: 2}
      - id: dam
        do: Turn the spring aside and let the street cool
        like: [divert the hot water down the alley, block the spring with turf]
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue_all: 1}
        gear: [camp-tools, oilskin]
        success: It takes a ton of turf, cut and carried. You climb by moonlight, barefoot on warm stone, with the whole street ticking as it dries.
        failure: The spring gets under your dam and comes down in one scalding wave. You watch it from the roof of a stone car.
    beats:
      - job: guard
        do: Keep the load from sliding on the glaze
        check: {attribute: deft, skill: handling}
        success: "Wet wool grips where leather will not, and #who# ties socks over everything."
        failure: Your trade goods skate off a ledge and fetch up on the rim of the bluest pool.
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
      do: Lose trade goods in a boiling pool
      cost: {worth: 2}
      paid: They slide in. In a year they will be white, and as lovely as the rest.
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
    looks:
      around: Long grass, combed by the wind, and a headless tower full of pigeons.
      blade, wing, top, long, safe, span: Sixty yards, smooth as a tooth. It was made to catch the wind, and has not forgotten.
      tip, thin end, far bank, other side, tray: It lifts a foot in each gust, and has pounded a trough in the turf. A weight would keep it there.
      inside, tube, hatch: It is furred with glass splinters, and a copper cable runs its length. By the hatch is written GOOD LUCK FROM HERE.
      ravine, deep, below, bottom, wide: Ninety feet, with a number of hats at the bottom.
      wind, gusts, grass, often, weather: About one a minute. Each shows in the grass before it arrives.
      tower, turbine, hub, pigeons: The other two blades are in different parishes. A ladder goes up inside.
    own:
      success: "#lead# steps off the tip between one nod and the next. Behind you the blade goes on trying to turn."
      failure: The blade rolls a quarter turn and thinks better of it. You come back out of the wide end, itching.
    talk:
      - {trait: exacting, urges: moor, text: "It's an airfoil with a free end. Tie it down or it flies."}
      - {trait: traveled, urges: walk, text: "The one at Gannet Gap is narrower, and they take sheep over."}
      - {trait: meek, failed: walk, text: "I had my eyes shut. Was it very bad?"}
    ways:
      - id: walk
        do: Walk the top between gusts
        like: [run along the blade in a lull, balance across the top]
        style: quick
        hurried: true
        check: {attribute: deft, skill: athletics}
        gear: [frame-pack]
        success: "On the last trip it lifts, and sets #lead# down on the far bank without spilling a thing."
        failure: "It twists. #lead# goes along the underside for a while, hugging it, and gets back in by the hatch."
        harm: {fatigue: 1}
      - id: moor
        do: Weight the tip and rig a line to haul on
        like: [tie down the thin end, anchor the tip with scrap]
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
        failure: One bundle shoots past the hatch and wedges far down the taper, among the splinters.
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
      do: Crawl down the splinters after a bundle
      cost: {fatigue: 1}
      paid: It takes an hour, on your face. The tip beyond is solid with other people's dinners.
      refused: You fish for it with a line instead. The evening wind sets the blade bucking, and you get off by the end you started from.
    positive: {text: "#who# twists off a copper stud as big as a plum.", gain: {worth: 1}}
    negative: {text: "Glass fibers work into #who#'s clothes, and there is no sleeping in them.", cost: {fatigue: 1}}
    find: {text: "A rigger's rope is still bagged in the hub.", gain: {item: rope}}
    ignored: You go down the ravine and up it, on a path made by others who had a look at the thin end.
