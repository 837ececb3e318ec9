# A Dungeonpunk expedition for one evening: wanderer play --journey sallow-minster
format: 1
kind: dungeonpunk/journey
destination:
  id: drowned-bell
  title: Sallow Minster
  situation: Once in seven years the lake at Sallow draws back and leaves the minster standing in mud.
    Its hand bell wakes anyone, from anything. Godeleva the sexton has a ward of sleepers who lay down
    last harvest, and she has collected every tale of the way. The water returns in three days.
  sought: the bell of a drowned minster
  progress: 6
  days: 3
  arrival: You wade up the nave. The bell is on the altar, and the choir stalls are full of drowned canons,
    sound asleep, who left it there so that somebody could wake them.
  late: The lake is already at the windows, and the bell has cracked in the cold. It has a few rings left
    in it.
  choices:
  - id: carry
    do: Muffle it and carry it to the sexton
    text: You stuff it with a sock and tiptoe out. The canons sleep on, now for good.
    gain: {coin: 8}
    legacy: The sleepers in Godeleva's ward got up and asked who had brought the harvest in.
  - id: ring
    do: Ring it here first
    text: Sixty canons cough up the lake and ask the date. They let you borrow the bell, against a deposit.
    gain: {xp: 2, everyone: true, coin: 4}
    legacy: The canons of Sallow hold services on the shore now, four centuries behind with the saints'
      days.
  start_with: hearsay
  landmarks: ['You pass the last farm, where the cattle are asleep on their feet with moss on their backs.',
    A pilgrim road joins yours. The shrines along it have tide marks., 'Fish are lying in the heather,
      still fresh, all pointing the same way.', 'From the pass you see the lake bed, brown and shining,
      with a spire in the middle like a pin.']
dangers:
- id: bridgeless-troll
  title: The Troll Without a Bridge
  situation: A flood took the troll's bridge, so he has taken to lying across the ford and charging people
    to walk on him. Halfway over he raises the toll. He has your scent now, and is getting up. The old
    keystone lies in the shallows, with a mason's mark he keeps polished.
  teaser: a ford with something large sitting in it
  acts:
  - do: Trip him with a drift log
    stat: str
    risk: {damage: serious}
    done: '#who# gets the log behind his knees, and the river stops for a moment to go round him.'
    harm: 'A hand the size of a door closes on #who# and squeezes.'
    tool: crowbar
  - do: Run the length of his back
    stat: dex
    risk: {damage: standard}
    done: '#who# goes up the spine, over the head and onto the far bank, trailing a line.'
    harm: 'He shrugs, and #who# lands on what is left of a pier.'
    tool: rope
  - do: Dispute his right to the toll
    stat: int
    risk: {hours: 2}
    done: '#who# points out that the charter says bridge. He gets it out to check.'
    harm: He knows the charter by heart, and recites it with the schedules.
  - do: Admire the bridge that was
    stat: cha
    risk: {rations: 2}
    done: '#who# asks about the cutwaters. He describes them with both hands, and leaves the ford open.'
    harm: 'Grief makes him hungry, and he helps himself from #who#''s bag.'
  wants: {the troll: 'to be a troll with a bridge again, and meanwhile to eat.'}
  facts: [He is slow to turn to his left., Both abutments are sound and most of the arch is lying in the
      river.]
  quiet: Ask whoever has said least what the troll has kept from earlier travelers.
  goal: Everyone on the far bank with the troll behind them.
  trick:
    id: rebuild
    do: Help him set the first stones of a new arch
    text: He holds up the whole span while you wedge the keystone. You are its first traffic, and go free.
    loss: {hours: 2}
    opened_by: [keystone, rebuild, build, mason, arch, repair, abutment]
  worse: He pulls up a mooring post and tries its weight.
  won: When you look back he is lying down again, practicing being level.
  lost: He throws your supper after you, less the meat, and you go upstream to look for another ford.
  toll: {rations: 2, hours: 3}
  foe:
    name: the troll
    hp: 12
    harm: 'The troll swings a length of parapet, and #who# is under it.'
    beaten: He sits down in the current and slowly goes the color of the other rocks. His takings are
      in his cheek.
    spoils: {coin: 5}
  price:
    id: pay
    do: Pay what he asks
    text: He eats it sack and all, lies down again, and asks you to wipe your feet.
    loss: {rations: 4}
- id: sleeping-meadow
  title: The Meadow of Good Reasons
  situation: Whoever walks into this meadow thinks of an excellent reason to sit down. Dozens have, and
    the grass has grown up through the older ones. Your own reasons are arriving now. The one traveler
    who got across is still in sight on the far wall, swearing and picking at his legs, beside a broad
    bed of nettles.
  teaser: a sunny meadow with people sitting about in it
  acts:
  - do: Keep walking regardless
    stat: con
    risk: {stress: 3}
    done: '#who# puts one foot in front of the other like a person wading upstairs, and makes a track.'
    harm: 'Every step is the hardest thing that #who# has ever been asked to do.'
  - do: Refute the reasons
    stat: int
    risk: {hours: 3}
    done: '#who# finds the flaw: each of them assumes that you will get up again.'
    harm: 'It is an interesting question, and #who# sits down to do it justice.'
  - do: Pull up whoever has sat
    stat: str
    risk: {damage: standard, ignores_armor: true}
    done: '#who# takes a friend under the arms and heaves. It sounds like lifting turf.'
    harm: '#who# kneels for a better grip, and the roots are in before the second heave.'
  - do: Start a quarrel
    stat: cha
    risk: {damage: standard}
    done: '#who# brings up the matter of who snores. You are chased the whole way across.'
    harm: '#who# goes one remark too far, and is hit by a friend.'
  wants: {the grass: 'feeding, and is in no hurry.'}
  facts: [It has no hold on anybody who is uncomfortable., The nettles run in a strip from one wall to
      the other.]
  quiet: Ask whoever has said least what their reason is.
  goal: Everyone over the far wall.
  trick:
    id: nettles
    do: Go by way of the nettles
    text: You roll up your trousers and wade in. Nobody has the least wish to sit down, then or at supper.
    loss: {damage: minor, ignores_armor: true, everyone: true}
    opened_by: [nettle, sting, pain, uncomfortable]
  worse: The sun comes out, and there is a lark.
  won: From the wall it looks like any field with a lot of bones in it.
  lost: A cold shower wakes you. You tear yourselves up and crawl back the way you came.
  toll: {damage: minor, ignores_armor: true, everyone: true, hours: 4}
- id: jackdaw-parliament
  title: The Jackdaw Exchange
  situation: The jackdaws in this tower steal sayings. What one of them overhears it keeps, and the speaker
    never thinks of it again. They line the path, muttering other people's recipes and prayers, and they
    can tell that you have the directions by heart. They mob the one bird that has got hold of a limerick.
  needs: hearsay
  teaser: a ruined tower, loud with voices and empty of people
  acts:
  - do: Walk through without a word
    stat: con
    risk: {damage: standard}
    done: '#who# goes through with jaw locked, wearing birds like a cloak, and draws off the worst.'
    harm: 'They work on #who#''s ears, where the meat is thin.'
  - do: Feed them false directions
    stat: cha
    risk: {lose: hearsay}
    done: '#who# confides the way to a made-up place, and they fly off to trade it.'
    harm: A true turning slips in among the false ones, and a bird leans closer for the rest.
  - do: Think in a dead language
    stat: int
    risk: {impair: int}
    done: '#who# runs through the irregular verbs. Birds drop off the wall, bored.'
    harm: 'One of them makes off with #who#''s subjunctive.'
    tool: grimoire
  - do: Climb up and rob the nests
    stat: dex
    risk: {damage: serious}
    done: '#who# gets in among the nests, and the whole parliament goes home to defend its property.'
    harm: 'A bird says Look out in the voice of #who#''s father, and #who# lets go.'
    tool: rope
  wants: {the jackdaws: anything that has been learned by heart. Rhyme is worth most.}
  facts: [They can take only what is said or mouthed., They peck to make people exclaim.]
  quiet: Ask whoever has said least which saying of their mother's they hear from the battlements.
  goal: Pass the tower still knowing the way.
  trick:
    id: rhyme
    do: Throw them a rhyme to fight over
    text: '#who# gives up the one about the bishop of Sark, forever. You leave under cover of the riot.'
    loss: {stress: 1}
    opened_by: [limerick, rhyme, poem, verse, sing, song]
  worse: They have begun asking the way, politely, in the voices of lost children.
  won: A mile on you say the directions over in a whisper, and they are all there.
  lost: You stand at the next fork with your mouths open. Overhead something says, left at the split oak.
  toll: {lose: hearsay}
- id: extra-pony
  title: The Spare Pony
  situation: You water the animals at a mere, and when you gather them there is one over. It is black,
    handsome and dripping, and yours have already begun to follow it in. Whatever touches its coat sticks.
    It picks its way very carefully round a cast horseshoe on the bank.
  needs: mounts
  teaser: a reedy mere where the animals can drink
  acts:
  - do: Haul back on the lead ropes
    stat: str
    risk: {damage: standard}
    done: '#who# takes a turn round an alder, and the string of animals stops with a jerk.'
    harm: 'The rope runs out through #who#''s hands, and takes the palms with it.'
    tool: rope
  - do: Swim out and turn the leader
    stat: con
    risk: {damage: serious, ignores_armor: true}
    done: '#who# comes up under the lead mare''s nose and shoves it round toward the bank.'
    harm: '#who# brushes the black flank, sticks, and is taken down to see the bottom.'
  - do: Call your own beasts by name
    stat: cha
    risk: {lose: mounts}
    done: '#who# rattles a nosebag and calls, and one pair of ears after another swings round.'
    harm: 'It calls too, in #who#''s voice, and does it better. They wade in to the withers.'
  - do: Salt the water
    stat: int
    risk: {rations: 2}
    done: '#who# sows the shallows with everything salt you own. It dances back as if scalded.'
    harm: The salt pork goes in with the rest.
    tool: salt
  wants: {the kelpie: 'company at the bottom of the mere, and livers.'}
  facts: [Its hooves are on backward and have never been shod., Cold iron burns it.]
  quiet: Ask whoever has said least what they have named their mount.
  goal: Every animal back on dry land.
  trick:
    id: shoe
    do: Throw the horseshoe at it
    text: It sticks, of course. The kelpie goes off across the mere in a line of steam.
    opened_by: [horseshoe, shoe, iron, throw, nail]
  worse: The bank is softer than it was, and the mere is nearer.
  won: You count them twice. It watches from the middle, with only its eyes above water.
  lost: They follow it down in single file, and the rings spread and settle. You pick up the saddlebags.
  toll: {lose: mounts}
  foe:
    name: the kelpie
    hp: 10
    harm: 'Its jaw opens a good deal farther back than a horse''s, and shuts on #who#.'
    beaten: It slumps into a heap of weed and jelly, with a silver bit in the middle.
    spoils:
      treasure: {name: silver bit, weight: 1, worth: 4}
- id: hill-wedding
  title: Witnesses
  situation: The hill is up on pillars and there is a wedding under it. It needs mortal witnesses, and
    you are swept in by the elbows. The dancing will last a hundred years. The bride, who was a dairymaid
    last week, keeps looking at the door, and the priest is just coming to the part about impediments.
  teaser: fiddles playing inside a hill
  acts:
  - do: Dance your partner to a standstill
    stat: con
    risk: {damage: standard, ignores_armor: true}
    done: '#who# outlasts a duchess with goat''s feet and is allowed to sit one out, by the door.'
    harm: '#who#''s boots wear through in the first reel, and the reel goes on.'
  - do: Make a speech and an exit
    stat: cha
    risk: {hours: 3}
    done: '#who# toasts the couple, the hill and absent friends, walking backward.'
    harm: It seems a short speech from inside. The sun has jumped when you next see it.
    tool: fiddle
  - do: Sign the register falsely
    stat: int
    risk: {impair: cha}
    done: '#who# signs for you all as Nobody, of Nowhere. The ushers can no longer find you on the list.'
    harm: 'The pen takes a little of the real name anyway. People''s eyes slide off #who#.'
    tool: grimoire
  - do: Hold up the edge of the hill
    stat: str
    risk: {damage: serious}
    done: '#who# gets a shoulder under the turf as it sinks, and keeps a foot of daylight open.'
    harm: 'It is a whole hill, and for a moment #who# has all of it.'
    tool: crowbar
  wants: {the bride: 'to go home, but she is too well brought up to say.', the groom: it all done correctly.}
  facts: [Their law stops everything for an objection., Anyone who eats here forgets the way out.]
  quiet: Ask whoever has said least who asks them to dance.
  goal: Be outside when the hill comes down.
  trick:
    id: object
    do: Declare an impediment
    text: '#who# says that she is promised to a cowman. The court adjourns in uproar, and she runs out
      with you, carrying her shoes.'
    loss: {hours: 1}
    gain: {xp: 1}
    opened_by: [object, objection, impediment, bride, dairymaid]
  worse: The pillars are getting shorter, and they are bringing round the cake.
  won: The hill shuts behind you with a puff of warm air. There is rice in everything.
  lost: You are put out with the empties, footsore, on the wrong side of the hill.
  toll: {stress: 2, everyone: true, hours: 4}
  price:
    id: gift
    do: Leave a wedding present
    text: They have never seen anything so badly made, and are enchanted. You slip out while it is handed
      round.
    loss: {lose: gear}
- id: dead-recruiter
  title: The King's Shilling
  situation: The army that lost here is still under strength. Its recruiting sergeant, who has no lower
    jaw, has set up a drum on the path, and his file of pikemen is closing in behind you. He is pressing
    cold coins into hands. The regulations nailed to the drum have a long paragraph on the unfit.
  teaser: a drum beating on an old battlefield
  acts:
  - do: Break through the pike line
    stat: str
    risk: {damage: serious}
    done: '#who# gathers five pikes under one arm and walks off with the men still attached.'
    harm: 'The second rank does what a second rank is for, and #who# is in front of it.'
  - do: Outrank him
    stat: cha
    risk: {stress: 3}
    done: '#who# asks who is responsible for the state of these buttons. The whole file comes to attention.'
    harm: 'They take #who# for their own colonel, and each one has something to ask about that day.'
  - do: Palm the coins back onto the drum
    stat: dex
    risk: {damage: standard, ignores_armor: true}
    done: '#who# takes each shilling in a fold of sleeve and returns it. He keeps enlisting his own drummer.'
    harm: 'One coin touches #who#''s wrist, and the arm goes cold to the shoulder.'
  - do: Read them their discharge
    stat: int
    risk: {damage: standard}
    done: '#who# gives the date of the peace and the terms. A corporal sits down and comes apart.'
    harm: 'The sergeant has a way of dealing with defeatist talk, and uses the butt end on #who#.'
    tool: salt
  wants: {the sergeant: 'forty more men, and then they can try the hill again.'}
  facts: [A recruit is bound only if the coin touches skin., 'The regulations refuse anyone with a cough,
      flat feet or a fever.']
  quiet: Ask whoever has said least which of their ancestors is in the second rank.
  goal: Leave the field as civilians.
  trick:
    id: unfit
    do: Fail the medical
    text: You cough, limp and squint. A surgeon with no eyes looks you over and finds you all too warm.
    loss: {hours: 1}
    opened_by: [unfit, cough, sick, ill, limp, fever, regulation, medical]
  worse: The drum changes its beat, and the turf begins to lift as far as the hill.
  won: The drum fades behind you. He has started on a flock of sheep.
  lost: You are drilled until the sun touches the hill, sent up it once, and marked down as killed.
  toll: {damage: standard, everyone: true, hours: 3}
  foe:
    name: the press gang
    hp: 12
    harm: 'The pikes come down together, by numbers, and #who# is number three.'
    beaten: They fall out, in every sense. The bounty chest has real silver under the grave money.
    spoils: {coin: 4}
- id: river-turns
  title: The River Goes Back
  situation: This river has quarreled with the sea, and every so often it turns round and goes home to
    the mountains. You are in the middle of the empty bed when you hear it changing its mind. A barge
    lies on the stones near you, high and dry, and its owner is sitting in it with his arms folded.
  teaser: a wide dry riverbed with fish flapping in it
  acts:
  - do: Run ahead over the weed
    stat: dex
    risk: {damage: standard}
    done: '#who# skates from stone to stone and throws a line back from the willows.'
    harm: '#who# treads on a pike, and both of them resent it.'
    tool: rope
  - do: Anchor the rest against the wave
    stat: str
    risk: {damage: serious}
    done: '#who# hugs a bridge pier with one arm and everybody with the other.'
    harm: 'The river has brought an elm back with it, and #who# is in the way.'
  - do: Take the river's side
    stat: cha
    risk: {rations: 3}
    done: '#who# shouts that the sea never deserved it. The wave stands still to hear more.'
    harm: It comes and sobs on you, up to the neck, and the food is in the bottom of the packs.
  - do: Dive for what gets dropped
    stat: con
    risk: {damage: standard, ignores_armor: true}
    done: '#who# goes under three times and comes up with a bag, a boot and a colleague.'
    harm: '#who# is rolled along the bottom for longer than one breath lasts.'
  wants: {the river: an apology., the bargeman: a crew. His ran for the bank an hour ago.}
  facts: [The far bank is three hundred yards of weed., The first wave carries whole trees.]
  quiet: Ask whoever has said least what the water has left uncovered at their feet.
  goal: Be on the far bank when the water arrives.
  trick:
    id: barge
    do: Sign on as the barge's crew
    text: The wave picks you up like a tray. You pole for your lives, and he lands you on the right bank
      without a word.
    loss: {stress: 1, everyone: true}
    opened_by: [barge, boat, bargeman, aboard, board]
  worse: The main body of the river comes round the bend, with a mill on it.
  won: You watch it go by from the willows, brown and talking to itself.
  lost: It takes you along, and you hear its whole side of the story before it lets you out.
  toll: {rations: 1, progress: 1}
- id: flour-mill
  title: The Mill in the Cleft
  situation: The only way up the ravine is through the mill. The miller is long gone, but the brownie
    was never dismissed and has kept every wheel running. Inside it is dark, the air is solid flour, and
    one spark would lift the roof. He is naked, furious and very small. A child's jacket hangs on the
    gate.
  teaser: a mill built right across the ravine, still turning
  acts:
  - do: Jam the pit wheel
    stat: str
    risk: {damage: serious}
    done: '#who# feeds a beam into the cogs, and the whole building stops with a groan.'
    harm: 'The cogs take #who#''s sleeve, and then some of what is in it.'
    tool: crowbar
  - do: Ride the sack hoist
    stat: dex
    risk: {damage: standard}
    done: '#who# goes up through three trapdoors with the chain, and lets it down again for the rest.'
    harm: 'The trapdoors are opened by the top of the sack, or in this case of #who#.'
  - do: Feel the way by the drafts
    stat: wis
    risk: {impair: con}
    done: '#who# follows a thread of cold air between the shafts to a ladder.'
    harm: '#who# has breathed about a loaf.'
  - do: Pose as the guild inspector
    stat: cha
    risk: {rations: 3}
    done: '#who# runs a finger along a ledge and tuts. He stops the stones to fetch a duster.'
    harm: He insists on showing what he can do, and your provisions come back as a fine powder.
  wants: {the brownie: 'to be given clothes, which would end his service. He is not allowed to ask.'}
  facts: [No flame can be carried inside., He treats whatever comes in at the door as grain.]
  quiet: Ask whoever has said least what he has been grinding since the wheat ran out.
  goal: Come out at the top door unground.
  trick:
    id: jacket
    do: Give him the jacket
    text: He does up every button, says a word that he has been saving, and walks out. The wheels run
      down. One sack is real flour.
    gain: {rations: 2}
    opened_by: [jacket, clothes, coat, dress, clothe]
  worse: He opens the sluice all the way, and a bearing somewhere begins to smell hot.
  won: You come out at the top, white from head to foot, and frighten a shepherd.
  lost: The bearing catches. You are blown out by the door you came in at, and climb the ravine the hard
    way.
  toll: {damage: standard, everyone: true, hours: 2}
discoveries:
- id: last-post-house
  title: The Last Post House
  situation: The empire fell three hundred years ago, and nobody told this relay station. A brass ostler
    still mucks out and breeds the remounts. He will release them to any imperial courier. There is a
    route board on the wall under generations of whitewash, and a pigeonhole with one undelivered parcel.
  teaser: a stable with its lamp lit, on a road that has gone
  acts:
  - do: Pass as imperial couriers
    stat: cha
    risk: {damage: standard}
    done: '#who# strides in shouting about the emperor''s business. He has them saddled in four minutes.'
    harm: 'He stamps the docket while #who#''s hand is still on it.'
    gain: {win: mounts}
  - do: Uncover the route board
    stat: int
    risk: {hours: 2}
    done: '#who# flakes off the whitewash and copies the roads. The towns are gone, but the hills have
      stayed.'
    harm: He follows behind with the bucket, whitewashing it again.
    gain: {win: map}
  - do: Lift the parcel
    stat: dex
    risk: {damage: standard}
    done: '#who# slides it out and leaves a brick. It clinks expensively.'
    harm: Tampering with the mails is a pitchfork offense, and he is quick for his age.
    gain:
      treasure: {name: proconsul's dinner service, weight: 4, worth: 7}
  wants: {the ostler: a correctly completed docket.}
  facts: [He has never seen a courier and has only a description., His key is running down and he cannot
      reach it.]
  quiet: Ask whoever has said least to whom the parcel is addressed.
  goal: Be served.
  trick:
    id: wind
    do: Wind him up
    text: 'It takes #who# two hundred turns. He stands up straight, and finds that there is a docket for
      friends of the service.'
    loss: {stress: 1}
    gain: {win: mounts}
    opened_by: [wind, key, crank]
- id: saints-bath
  title: Saint Wenna's Bath
  situation: A hot spring fills the nave to the second step. Crutches hang on every wall, with a few wooden
    legs and one wooden head. The saint is in the deep end, a skeleton in a bathing cap, and the offerings
    of six centuries lie on the bottom around her feet.
  teaser: steam rising from a roofless chapel
  acts:
  - do: Fetch water from the deep end
    stat: con
    risk: {stress: 2}
    done: '#who# wades out with a helmet and brings it back full. Cuts close like mouths.'
    harm: '#who# comes out the color of a ham and has to be fanned.'
    gain: {hp: 4, everyone: true}
  - do: Say the right prayer
    stat: wis
    risk: {hours: 1}
    done: '#who# asks briefly and does not whine. Every knot in every back lets go.'
    harm: She likes the long version, with the responses.
    gain: {relief: 2, cure: true, everyone: true}
  - do: Fish for the offerings
    stat: dex
    risk: {impair: dex}
    done: '#who# works along the bottom with a crutch and a blob of wax.'
    harm: 'All those cured ailments had to go somewhere. #who# gets a wheelwright''s rheumatism.'
    gain: {coin: 4}
  wants: {the saint: the drain seen to. The water has been getting hotter since it blocked.}
  facts: [The nearer the saint the better it works and the more it scalds., The drain is behind the font.]
  quiet: Ask whoever has said least which old injury they would like to be rid of, and which they would
    keep.
  goal: Come out better than you went in.
  trick:
    id: drain
    do: Unblock the drain
    text: '#who# pulls out a fistful of votive hair. The water drops to blood heat, and the saint moves
      up to make room.'
    loss: {hours: 1}
    gain: {hp: 5, relief: 3, cure: true, everyone: true}
    opened_by: [drain, unblock, font, clear, plumbing]
- id: god-in-ditch
  title: A Small God
  situation: The god of this crossroads has been knocked off his plinth by a cart, and has lain face down
    in the ditch for eleven years. He is granite and about the size of a calf. He has very little power
    left, he says, but he knows where all four roads go, and people used to drop things in his slot.
  teaser: a voice in a ditch, asking whether anyone is there
  acts:
  - do: Heave him back on his plinth
    stat: str
    risk: {damage: standard, stress: 1}
    done: '#who# walks him up the bank. He takes one look round and moves the crossroads six miles your
      way.'
    harm: 'He tries to help, and comes down on #who#''s foot.'
    gain: {progress: 1}
    tool: crowbar
  - do: Believe in him
    stat: wis
    risk: {stress: 2}
    done: '#who# manages it for nearly the whole minute. Every blister in the party goes down.'
    harm: He has not been listened to for so long that it all comes through at once.
    gain: {relief: 3, everyone: true}
  - do: Get at the offering slot
    stat: dex
    risk: {impair: con}
    done: '#who# tickles out a string of pennies with a grass stem.'
    harm: 'He notices, and curses #who# with a stone in the shoe. It is there with the shoe off.'
    gain: {coin: 3}
  wants: {the god: 'to be upright, and to be believed in by one person for a minute.'}
  facts: [His nose is in the nettles across the road., He can bless only feet.]
  quiet: Ask whoever has said least what they would pray for if it had to be small.
  goal: Leave him better off than you found him.
  trick:
    id: nose
    do: Find his nose and stick it on
    text: He breathes in for the first time in years, says that it smells like rain, and blesses all your
      feet.
    gain: {relief: 1, forward: true, everyone: true}
    opened_by: [nose, nettle]
- id: beached-whale-hill
  title: The Lodger
  situation: A roc dropped this whale here in the spring. Eudo, who had been living inside it for some
    years, has put in a door and sees no reason to move. He has everything that it ever swallowed, sorted
    by size. The back rooms are getting unsafe, and he has never been able to shift the lump in the cellar.
  teaser: a whale, on a hill, with a chimney
  acts:
  - do: Clear the lump from the cellar
    stat: con
    risk: {impair: cha}
    done: '#who# goes down with a rag over the nose and a spade, and kindly offers to take it away.'
    harm: 'The smell has gone into #who# like dye.'
    gain:
      treasure: {name: lump of ambergris, weight: 2, worth: 6}
  - do: Prop the ribs in the back room
    stat: str
    risk: {damage: standard}
    done: '#who# wedges a swallowed mast under the ridge, and is told to pick anything from the medium
      shelf.'
    harm: 'A rib lets go and whips #who# through the wall.'
    gain: {item: pack}
  - do: Go through the ships' stores
    stat: wis
    risk: {stress: 2}
    done: '#who# taps along the casks and finds one of raisins that the sea never got into.'
    harm: One cask holds an admiral, who was being sent home in brandy.
    gain: {rations: 4}
    tool: lantern
  wants: {the lodger: 'a hand with the upkeep, and no remarks about prophecy.'}
  facts: [The lump is ambergris and he thinks that it is a blockage., He was told to go and warn a city
      and is still putting it off.]
  quiet: Ask whoever has said least what they are supposed to be doing instead of this.
  goal: Do some odd jobs and be paid in kind.
  trick:
    id: warn
    do: Offer to pass on his warning
    text: 'He writes it on a label: forty days, and so on. He pays you the postage and looks ten years
      younger.'
    gain: {xp: 1, coin: 3}
    opened_by: [warn, warning, city, message, prophecy]
hardships:
- id: one-too-many
  title: One Too Many
  situation: '#who# counts heads round the fire and gets one more than there should be. Every face is
    familiar. Whoever it is has a bowl out and is waiting politely.'
  choices:
  - id: serve
    do: Fill every bowl and count no more
    text: It has seconds. In the morning the count is right, and one bowl has been washed.
    loss: {rations: 2}
  - id: question
    do: Question each other until it slips
    text: It leaves near midnight, offended. By then you have all said things about each other to prove
      who you are.
    loss: {stress: 2, everyone: true}
  strikes: before
- id: rain-of-frogs
  title: A Change in the Weather
  situation: It comes on to rain frogs, lightly at first. By the time the pot is on they are the size
    of loaves, and the ones that have landed are making for the food.
  choices:
  - id: shelter
    do: Cover your heads
    text: You sit under the packs until it eases to newts. They have had everything that was open.
    loss: {rations: 3}
  - id: cover
    do: Cover the food
    text: You lie across the provisions and take it on your backs. Toward the end there is a toad.
    loss: {damage: minor, stress: 1, everyone: true}
  strikes: before
- id: lost-child-voice
  title: Someone Calling
  situation: 'On #who#''s watch a child starts calling from the marsh. It calls the same five words in
    the same way each time, with no pause for breath. It is almost certainly not a child.'
  choices:
  - id: search
    do: Go and make sure
    text: 'It is a long pale thing with a child''s voice on the end of a stalk. #who# gets back to the
      fire, and is sure.'
    loss: {damage: serious}
    gain: {xp: 2}
  - id: endure
    do: Lie there and listen
    text: It stops a little before dawn, in the middle of a word. Nobody mentions it at breakfast.
    loss: {stress: 3, everyone: true}
