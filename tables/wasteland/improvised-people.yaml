# Whom an improvised Leg is about. One with no regions suits any setting.
# Each has a `trade`, and may have a `sort` to follow the name.
# A carrier has `goods` that can be spoiled, on a `rig` of wood, and `due` follows "The load is".
# A herder has a `herd`, and one of it is a `beast`.
# A dweller lives by some `works` of poles and cord, always plural, which give a `yield`.
format: 1
kind: wasteland/improvised-people
entries:
  - id: salter
    tag: carrier
    group: convoys
    wants: To make one trip that clears the debt from the last.
    words:
      trade: [salt carrier]
      sort: [a salt carrier in debt, a salt carrier with split lips, the last salt carrier on this road, a salt carrier's grown child]
      goods: [salt]
      rig: [handcart, sledge]
      due: [owed twice over, all that stands between a town and a rotten larder]
    looks:
      "local, #trade#": "#local# has cracks in every knuckle, and #leg_manner#."
      "salt, load, cart, #rig#": Six gray blocks in sacking. One has been licked.
    asks:
      salt, load, want, need: It loses a pound a day to the damp, and I am paid by what arrives.
      else: I have been thirsty for eleven years.
    scrounge: {job: scrounge, do: Ask what the salt has been keeping, check: {attribute: resolve, skill: barter, dt: 8}, success: "There is a ham buried in the load, and #local# can spare the shank.", failure: "#who# is given a pinch of salt."}
    positive: {text: "#local# has walked this road forty times, and says what is next on it.", gain: {rumor: true}}

  - id: glazier
    tag: carrier
    group: holdfasts
    wants: To set one window that nobody has to squint through.
    words:
      trade: [glazier]
      sort: [a glazier, a nervous glazier, a glazier with bandaged thumbs, a glazier who walks on tiptoe]
      goods: [window glass]
      rig: [barrow, handcart]
      due: [meant for a sickroom, paid for by a whole street]
    looks:
      "local, #trade#": "#local# moves like somebody carrying a full cup, and #leg_manner#."
      "glass, load, cart, #rig#": Nine panes in wet felt. It took a year to find nine.
    asks:
      glass, load, want, need: Nobody can make it any more. Every one I break, that is how many there are.
      else: Would you mind not stamping?
    positive: {text: "#local# gives #who# an offcut, ground into a lens.", gain: {item: loupe}}

  - id: post
    tag: carrier
    group: keepers
    wants: To finish the round with nothing left in the bag.
    words:
      trade: [letter carrier]
      sort: [a letter carrier, a letter carrier of seventy, the postmaster of five towns, a letter carrier in half a uniform]
      goods: [mail]
      rig: [barrow, sledge]
      due: [two years of news for five towns, already a season late]
    looks:
      "local, #trade#": "#local# has a cap with a badge, and #leg_manner#."
      "mail, letters, load, cart, #rig#": "Bundles, tied by town. One parcel is plainly #leg_keepsake#."
    asks:
      mail, letters, load, want, need: Half of them are to dead people. You cannot tell which half until you get there.
      else: No, there is nothing for you.
    scrounge: {job: scrounge, do: Ask about undeliverable parcels, check: {attribute: resolve, skill: rapport, dt: 8}, success: "#local# rules that a packet of #leg_food# has no known address.", failure: "#local# has never opened one, and is shocked."}
    positive: {text: "#local# never reads the postcards, but happens to know how things are up ahead.", gain: {rumor: true}}

  - id: oil-seller
    tag: carrier
    group: convoys
    wants: To sell out and be home before the baby comes.
    words:
      trade: [oil seller]
      sort: [an oil seller, an oil seller on a first trip, an oil seller who is expected home, a shiny young oil seller]
      goods: [lamp oil]
      rig: [handcart, barrow]
      due: [everything that the family owns, promised to a midwife who works nights]
    looks:
      "local, #trade#": "#local# shines slightly, and #leg_manner#."
      "oil, jars, load, cart, #rig#": Twenty clay jars, stopped with rag.
    asks:
      oil, load, want, need: My sister put in her savings, and my mother put in her teeth.
      else: You are not smoking, are you?
    positive: {text: "#local# has a lantern with a cracked chimney, and no use for it.", gain: {item: lantern}}

  - id: potter
    tag: carrier
    wants: To be paid for a whole firing, just once.
    words:
      trade: [potter]
      sort: [a potter, a potter with no eyebrows, an unlucky potter, a potter's last apprentice]
      goods: [crockery]
      rig: [barrow, handcart]
      due: [ordered for a wedding, the only firing this year that did not crack]
    looks:
      "local, #trade#": "#local# has clay in both ears, and #leg_manner#."
      "crockery, pots, load, cart, #rig#": Bowls in nests of six, each with a thumbprint in the same place.
    asks:
      crockery, pots, load, want, need: I listen to it all day. I can tell you which one that was.
      else: Everything breaks. I would only like to be paid first.
    scrounge: {job: scrounge, do: Ask what is in the one with a lid, check: {attribute: resolve, skill: barter, dt: 8}, success: "It is #leg_food#, and #local# is sick of it.", failure: "It is #local#'s father."}
    positive: {text: "#local# makes tea, in the best cups, and for a while nobody hurries.", gain: {step_up: spirit}}

  - id: druggist
    tag: carrier
    group: tenders
    wants: To reach the next fever before it is over.
    words:
      trade: [druggist]
      sort: [a druggist, a self-taught druggist, a druggist with a cold, a druggist with yellow fingers]
      goods: [medicine]
      rig: [sledge, barrow]
      due: [wanted at a fever house, a year's supply for three villages]
    looks:
      "local, #trade#": "#local# smells of cloves, and #leg_manner#."
      "medicine, bottles, load, cart, #rig#": Small bottles in moss, labeled with pictures for those who cannot read.
    asks:
      medicine, bottles, load, want, need: About a third of it works. I carry the rest so that nobody is left out.
      else: How long have you had that cough?
    positive: {text: "#local# looks #who# over unasked, and lances something.", gain: {step_up: body}}

  - id: egg-woman
    tag: carrier
    regions: [valley, hills, ruins, coast]
    seasons: [spring, summer]
    wants: To start a flock in a town that has forgotten the sound of one.
    words:
      trade: [poulterer]
      sort: [a poulterer, a sleepless poulterer, a poulterer with high hopes, a poulterer who whispers]
      goods: [eggs]
      rig: [barrow]
      due: [going to a town without a single hen, due to hatch on Thursday]
    looks:
      "local, #trade#": "#local# has the six best down the front of a shirt, and #leg_manner#."
      "eggs, load, cart, #rig#": Eight dozen, in chaff, around a hot brick.
    asks:
      eggs, load, want, need: They have to be turned every four hours. I have not had a night's sleep since the equinox.
      else: Quietly, please. They can hear by now.
    scrounge: {job: scrounge, do: Hold the eggs to the light for duds, check: {attribute: acuity, skill: survival, dt: 8}, success: "Seven are clear, and #local# lets #who# have them.", failure: "Every one has somebody in it."}
    positive: {text: "#local# hears all the news, since everybody stops to look.", gain: {rumor: true}}

  - id: cider-maker
    tag: carrier
    regions: [valley, hills, coast]
    seasons: [autumn, winter]
    wants: To get the year's pressing to people who can pay.
    words:
      trade: [cider maker]
      sort: [a cider maker, a teetotal cider maker, a cider maker behind with the rent, a red-eared cider maker]
      goods: [bottled cider]
      rig: [handcart]
      due: [the whole year's pressing, the rent]
    looks:
      "local, #trade#": "#local# is followed by one wasp, and #leg_manner#."
      "cider, bottles, load, cart, #rig#": Four crates, still working. One of them hisses.
    asks:
      cider, bottles, load, want, need: Sixty trees, and I know them by name. This is all they had to say.
      else: It is better than it smells.
    positive: {text: "#local# draws off a cup to ease the pressure, and #who# feels it do so.", gain: {step_up: spirit}}

  - id: goatherd
    tag: herder
    regions: [valley, hills, flats, ruins, coast]
    wants: To arrive with the number that set out.
    words:
      trade: [goatherd]
      sort: [a hired goatherd, a goatherd of fifteen, a goatherd with no cuffs, a very patient goatherd]
      herd: [goats]
      beast: [goat]
    looks:
      "local, #trade#": "#local# has had both cuffs eaten, and #leg_manner#."
      goats, herd, many: Thirty-one, belonging to nineteen families, each of which knows its own.
    asks:
      goats, herd, want, need: None of them is mine. If I lose one, I work a year for whoever's it was.
      else: Do not put that down. They will have it.
    scrounge: {job: scrounge, do: Offer to help with the milking, check: {attribute: deft, skill: handling, dt: 8}, success: "#who# is allowed to keep what misses the pail, and aims accordingly.", failure: "The goat stands in it."}
    positive: {text: "#local# has been told by other herders what lies ahead.", gain: {rumor: true}}

  - id: goose-drover
    tag: herder
    regions: [valley, coast, ruins]
    group: convoys
    wants: To get them to market with some fat still on.
    words:
      trade: [goose drover]
      sort: [a goose drover, a goose drover gone deaf, a much-bitten goose drover, a goose drover late for market]
      herd: [geese]
      beast: [goose]
    looks:
      "local, #trade#": "#local# is bruised from the knees down, and #leg_manner#."
      geese, herd, flock, many: Two hundred, shod in tar and sand for the road. They have all seen you.
    asks:
      geese, herd, flock, want, need: Every fright takes an ounce off each of them. I have done the sum.
      else: You will have to speak up.
    scrounge: {job: scrounge, do: Look where the geese have been sitting, check: {attribute: acuity, skill: survival}, success: "#who# finds three eggs, and gets away with two.", failure: "#who# finds what else geese leave."}
    positive: {text: "#local# gives #who# a bag of down, and #who# sleeps like a child.", gain: {step_up: body}}

  - id: shepherd
    tag: herder
    regions: [hills, valley, flats, coast]
    wants: To bring a dead brother's flock home whole.
    words:
      trade: [shepherd]
      sort: [a shepherd since March, a cobbler turned shepherd, a shepherd by inheritance, an unwilling shepherd]
      herd: [sheep]
      beast: [ewe]
    looks:
      "local, #trade#": "#local# holds the crook like something borrowed, and #leg_manner#."
      sheep, herd, flock, many: Sixty or so, marked with blue. They keep looking around for somebody else.
    asks:
      sheep, herd, flock, want, need: They were my brother's. He had a noise he made, and I cannot do it.
      else: I was a cobbler until March.
    positive: {text: "#local# has the brother's bedroll, and cannot bear to use it.", gain: {item: bedroll}}

  - id: swineherd
    tag: herder
    regions: [valley, hills, ruins]
    seasons: [autumn, winter]
    group: holdfasts
    wants: To deliver a fort's winter meat and be let in with it.
    words:
      trade: [swineherd]
      sort: [a swineherd, a well-spoken swineherd, a swineherd with nowhere to winter, a small swineherd]
      herd: [pigs]
      beast: [sow]
    looks:
      "local, #trade#": "#local# talks to them as equals, and #leg_manner#."
      pigs, herd, many: Fourteen, hairy, and cleverer than is comfortable.
    asks:
      pigs, herd, want, need: Fourteen pigs buys a bed inside the wall until spring. Thirteen does not.
      else: They know where they are going. I have not told them why.
    scrounge: {job: scrounge, do: Dig where the pigs want to, check: {attribute: vigor, skill: survival}, success: "#who# gets to it first, and it is a kind of potato.", failure: "The pig gets to it first."}
    positive: {text: "A pig turns up #leg_salvage#, and #local# has no use for it.", gain: {worth: 1}}

  - id: roper
    tag: dweller
    wants: To finish the long cable that will pay for a roof.
    words:
      trade: [rope maker]
      sort: [a rope maker, an old rope maker, a rope maker with one big order, a rope maker with no roof]
      works: [rope trestles]
      yield: [cordage]
    looks:
      "local, #trade#": "#local# tends to walk backward, and #leg_manner#."
      trestles, cordage, rope, poles: They carry a cable half laid. Let it go slack and it is a heap of string.
    asks:
      trestles, cordage, rope, want, need: Four months, that is. It has to stay tight until the last day.
      else: Step over it, not on it.
    positive: {text: "#local# has an end left over, and it is thirty feet long.", gain: {item: rope}}

  - id: meat-drier
    tag: dweller
    wants: To have enough put by that the children stop asking.
    words:
      trade: [trapper]
      sort: [a trapper, a one-eyed trapper, a nine-fingered trapper, a trapper in a bad year]
      works: [drying racks]
      yield: [dried meat]
    looks:
      "local, #trade#": "#local# smells of smoke, and #leg_manner#."
      racks, meat, poles: Hung with thin dark strips. A child with a stick is in charge of them.
    asks:
      racks, meat, want, need: That is five of us until spring, if nobody has a birthday.
      else: Watch where you put your feet. I mean that.
    scrounge: {job: scrounge, do: Dicker for the ends and scraps, check: {attribute: resolve, skill: barter, dt: 8}, success: "#local# parts with some that the child dropped.", failure: "#local# has counted the strips, and so has the child."}
    positive: {text: "#local# runs a trap line along your road, and says what is on it.", gain: {rumor: true}}

  - id: dyer
    tag: dweller
    group: keepers
    wants: To get the blue that a grandmother used to get.
    words:
      trade: [dyer]
      sort: [a dyer, a dyer blue to the elbows, a dyer's grandchild, the only dyer for fifty miles]
      works: [cloth frames]
      yield: [dyed cloth]
    looks:
      "local, #trade#": "#local# leaves prints on everything, and #leg_manner#."
      frames, cloth, poles: Cloth, stretched to dry. It is the only color for miles.
    asks:
      frames, cloth, want, need: That is a year of weaving, and it takes one gust.
      else: That will not wash out, I am afraid.
    positive: {text: "#who# looks at the blue for a while, and is the better for it.", gain: {step_up: mind}}

  - id: bean-grower
    tag: dweller
    regions: [valley, hills, ruins]
    seasons: [summer, autumn]
    wants: To get one crop in from ground that everyone said was dead.
    words:
      trade: [smallholder]
      sort: [a smallholder, a stubborn smallholder, a smallholder bent like a staple, a smallholder near a first harvest]
      works: [bean trellises, hop trellises]
      yield: [produce]
    looks:
      "local, #trade#": "#local# has soil in every crease, and #leg_manner#."
      trellises, beans, hops, produce, poles: The soil under them was carried here in a hat, over six years.
    asks:
      trellises, beans, hops, produce, want, need: Three more weeks. I have been saying three more weeks to the hail, too.
      else: Keep to the path. That is the path.
    scrounge: {job: scrounge, do: Offer to thin the rows, check: {attribute: deft, skill: labor, dt: 8}, success: "#who# keeps the thinnings, which boil up well.", failure: "#who# pulls the wrong ones, and is thanked and stopped."}
    positive: {text: "#local# has a bench in the shade, and lends it.", gain: {rest: true}}

  - id: fog-catcher
    tag: dweller
    regions: [flats, coast]
    wants: To keep a household alive on what the air can spare.
    words:
      trade: [fog catcher]
      sort: [a fog catcher, a fog catcher with cracked lips, a fog catcher from a line of them, an early-rising fog catcher]
      works: [fog nets]
      yield: [drinking water]
    looks:
      "local, #trade#": "#local# speaks without opening the lips much, and #leg_manner#."
      nets, fog, water, poles: Old curtains on tall poles, each with a gutter and a jar. They give nine pints a dawn.
    asks:
      nets, fog, water, want, need: We need eight pints. The ninth is what I call my fortune.
      else: Breathe toward the nets, if you would.
    scrounge: {job: scrounge, do: Bargain for the ninth pint, check: {attribute: resolve, skill: barter}, success: "#local# pours it as if it were brandy.", failure: "It was a dry dawn, and there were seven."}
    positive: {text: "#local# is up before anybody, and has seen who is on the road.", gain: {rumor: true}}
