# Narration for fights. `foe` is an adversary, as "the Lame Dog", and `who` is a character.
format: 1
kind: grammars
rules:
  dog_falls:
    - "#foe.capitalize# rolls twice and stays rolled."
    - "#foe.capitalize# bites at its own flank, puzzled, and lies down."
    - "#who# meets #foe# in the air. It lands like washing."
    - "#foe.capitalize# gets as far as the ditch."
    - "#foe.capitalize# yelps once, in the voice of somebody's pet."
    - "#foe.capitalize# goes down with a piece of #who#'s sleeve."
    - "The legs of #foe# run on for a moment by themselves."
    - "#foe.capitalize# slides past on its chin."
  dog_leaves:
    - "#foe.capitalize# finds something to smell, a long way off."
    - "#foe.capitalize# remembers being shouted at, and its tail goes under."
    - "#foe.capitalize# backs through the hedge, still showing teeth."
    - "#foe.capitalize# barks from forty yards, then from two hundred."
    - "#foe.capitalize# yawns, as if none of this had been its idea, and trots off."
    - "#foe.capitalize# flattens its ears and pours itself under a fence."
    - "#foe.capitalize# looks around for support and does not wait to count it."
    - "#foe.capitalize# sheers off in a wide curve that never comes back."
    - "#foe.capitalize# sneezes, shakes itself and resigns."
    - "#foe.capitalize# picks up a dropped glove and calls that a win."
    - "#foe.capitalize# slinks off sideways with one eye on your hands."
    - "#foe.capitalize# is a rustle in the weeds, and then not even that."
  dog_downs:
    - "#foe.capitalize# has #who# by the calf, and sits down backward."
    - "#who# kicks, misses, and is pulled over by the coat."
    - "#foe.capitalize# hits #who# behind the knees."
    - "#who# gets an arm up in time. It is the arm that pays."
    - "#who# goes down and curls up, hands over neck."
    - "#foe.capitalize# hangs from #who#'s wrist until the wrist comes down to it."
    - "#who# looks away once, which is what #foe# was waiting for."
  dog_paid:
    - You slit a sack and swing it, and are no longer the most interesting thing here.
    - The food lands well behind, and you are forgotten before it stops rolling.
    - You walk backward, dropping dinner a piece at a time, until nothing follows.
    - The provisions go first, then the string, then most of the sack.
  roadman_falls:
    - "#foe.capitalize# sits down in the road and takes no further interest."
    - "#foe.capitalize# says \"Wait,\" and folds."
    - "#foe.capitalize# drops everything to hold the place with both hands."
    - "#foe.capitalize# goes over backward, and seems glad of the rest."
    - "#foe.capitalize# looks at #who# with real reproach, and kneels."
    - "#foe.capitalize# crawls to the verge and is sick there."
    - "#foe.capitalize# falls in installments."
    - "#foe.capitalize# lies still, with one eye open to see whether that is enough."
  roadman_leaves:
    - "#foe.capitalize# announces that it is not worth it, to nobody, twice."
    - "#foe.capitalize# goes to fetch help, in the wrong direction."
    - "#foe.capitalize# decides that it was a walking stick all along, and walks."
    - "#foe.capitalize# was only ever passing, it turns out."
    - "#foe.capitalize# backs into the ditch, climbs out the far side and keeps going."
    - "#foe.capitalize# remembers something left on the fire."
    - "#foe.capitalize# spits, falls short, and goes."
    - "#foe.capitalize# promises to remember your faces, from a distance that rules it out."
    - "#foe.capitalize# works out one share of your load, and does not care for the answer."
    - "#foe.capitalize# stops to see to a blister and is next seen on the skyline."
    - "#foe.capitalize# says that nobody said anything about this."
    - "#foe.capitalize# runs with elbows out, like somebody who has not in years."
  roadman_downs:
    - "#foe.capitalize# swings with both eyes shut and is lucky. #who# is not."
    - "It catches #who# over the ear. #foe.capitalize# very nearly apologizes."
    - "#who# blocks it with a forearm, and hears the result."
    - "#who# takes it across the ribs and cannot find any air down there."
    - "#foe.capitalize# misses #who#'s head and gets the collarbone."
    - "#who#'s knee goes sideways, and the rest follows."
  roadman_paid:
    - The price is named at once. It has been ready since morning.
    - "#foe.capitalize# is working out shares before you have closed the sack."
    - "#foe.capitalize# says thank you, and then looks annoyed about it."
    - "#foe.capitalize# is so taken up with it that nobody tells you that you may go."
  marauder_falls:
    - "#foe.capitalize# goes down with the noise of a dropped toolbox."
    - "#who# finds the place where two road signs do not meet."
    - "#foe.capitalize# looks at the damage, gives a professional nod, and falls over."
    - "#foe.capitalize# is still trying to thumb a shell in, lying down."
  marauder_leaves:
    - "#foe.capitalize# writes the day off as a loss, and backs away with the muzzle up."
    - "#foe.capitalize# says \"Another time,\" as one would to a customer."
    - "#foe.capitalize# steps behind a wall. When you look, there is only a rivet."
  marauder_downs:
    - "#foe.capitalize# puts #who# down and is already looking at the next of you."
    - "#who# is standing, and then is looking at the sky."
    - "#foe.capitalize# waits for #who# to commit, and makes one short movement."
    - "#who# takes two more steps out of habit."
    - "There is no anger in it. #foe.capitalize# steps over #who# as over a gate."
  marauder_paid:
    - "#foe.capitalize# checks the weight by hand, and tells you which fork to avoid."
    - "#foe.capitalize# chalks a mark on your load. It is good until sundown."
    - "#foe.capitalize# counts it twice, and wishes you a safe road."
  grayback_falls:
    - This time the legs do not gather. You wait a good while to be sure.
    - "It plows a last furrow and stops with its snout on #who#'s boot."
    - The breath goes out of it for longer than seems possible.
  grayback_downs:
    - "#who# goes over its back and comes down on the road, in that order."
    - "It does not appear to notice #who#, even while passing through."
    - "One toss of the head. #who#'s boot lands separately."
    - "#who# steps the right way, and it turns out to be wider than that."
    - "#who# is carried ten feet on its forehead and left there."
  tithe_falls:
    - It kneels, by stages, and becomes a hill. Nobody you tell will believe which hill.
    - It sets down what it was holding, squarely, and dies beside it.
  tithe_downs:
    - "It presses #who# flat, without force, as one marks a place in a book."
    - "It moves #who# to one side. Things break."
    - "It tries #who# for weight, and lets go from some height."
    - "A shadow crosses #who#, and then the thing that cast it."
  tithe_paid:
    - It looks the offering over on every side, and finds it correct.
    - You put it in the road and face the other way. When you turn around the road is swept.
    - It takes exactly what you set out. The birds start again about an hour later.
  foe_falls: ["#foe.capitalize# drops, and stays down.", "#who# finishes it. #foe.capitalize# is out of the fight."]
  foe_leaves: ["#foe.capitalize# has had enough.", "#foe.capitalize# backs off, and keeps going."]
  foe_downs: ["#foe.capitalize# puts #who# on the ground.", "#who# does not get clear in time."]
  foe_paid: ["#foe.capitalize# takes it and goes.", "It is enough. The road opens."]
  fight_fled:
    - Nobody gives the order. You are off the road and into the rough.
    - You back away, then turn, and do not stop until the only breathing you can hear is your own.
    - It is a long way round, and you take the first mile of it at a run.
    - You leave by the worst ground you can see, on the theory that nothing else would.
    - You count heads behind a wall, and count again, and only then ask where the road has got to.
    - You go downhill because it is quicker. The road, it turns out, went up.
  fight_guided:
    - "\"This way,\" says #who#, who noticed the gap on the way in. It comes out on the road, farther along."
    - "#who# picks a direction and does not look back to see who follows. You lose them, and not the road."
    - "#who# calls left, left again, and down. When you straighten up there is a milestone, and it is the next one."
    - "#who# takes you through a hedge, a drain and somebody's former kitchen. It turns out to be a shortcut."
  fight_routed:
    - The road is empty. It takes your hands a while to hear about it.
    - You stand there looking dangerous until you are sure that nobody is watching.
    - Nothing comes back. You walk on, a good deal closer together.
    - That seems to be all. Somebody laughs, too high, and stops.
  fight_lost_nothing:
    - Your load is turned over, and turned over again. There is nothing in it worth the trouble you were.
    - You are left where you lie. Having nothing has finally been of some use.
    - When you can sit up, the road is empty, and so is everything you own, as before.
  noise_draws:
    - "The shot is still going round the hills when #foe# comes to see about it."
    - "Everything for a mile heard that. #foe.capitalize# was nearest."
    - "Birds go up all along the skyline, and under them comes #foe#, running."
    - "#foe.capitalize# had been missing all this, until the gun went off."
  foe_rises:
    - "#foe.capitalize# goes down, and you have time to be glad. Then it gets its front legs under it."
    - "#foe.capitalize# falls, thinks about it, and gets up with one side hanging."
    - "That would have killed anything sensible. #foe.capitalize# stands again, streaming."
    - "#foe.capitalize# rolls over and keeps rolling until it is upright."
  foe_drags:
    - "#foe.capitalize# takes hold of #who#'s coat and leans toward the dark."
    - "#foe.capitalize# finds #who#'s ankle and starts backing up."
    - "#foe.capitalize# noses #who# over and gets a grip on the belt."
    - "#who# claws at the gravel. #foe.capitalize# is pulling the other way."
  foe_howls:
    - "#foe.capitalize# opens, and the note comes up through your feet."
    - "#foe.capitalize# makes its sound. Every buckle you own hums along."
    - "#foe.capitalize# says something very long and low. It may be a number."
    - "#foe.capitalize# calls, and the puddles wrinkle."
  foe_takes:
    - "#foe.capitalize# picks #who# up, quite gently, and the account is closed."
    - "#foe.capitalize# walks away with #who#. You can follow it by the treetops for a mile."
    - "#foe.capitalize# chooses #who#, and does not touch so much as a crust besides."
  stalker_returns:
    - "All night a ridge keeps pace with you. At dawn it is #foe#, favoring one side."
    - "#foe.capitalize# is sitting in the road ahead. It has been there long enough for the dew to settle on it."
    - "The tracks you are following turn out to be those of #foe#, which has gone around to wait."
    - "You wake to find the sacks sorted by size, and #foe# standing over them."
  stalker_won:
    - It withdraws again, no faster than before. The sum is still owing.
    - It goes off a little way to be hurt in private. It knows where the road leads.
  stalker_lost:
    - It takes what it came for, and nothing for the trouble you gave it.
    - It collects, and this time does not look back.
  # Clauses that follow a fighter's name in a Round. Here `foe` is whoever it is aimed at, and `n` is damage.
  knife_hits: ["cuts #foe#", "slices #foe#", "nicks #foe#", "ducks in and stabs #foe#"]
  knife_fells: ["gets in close and finishes #foe#", "puts the knife into #foe#", "cuts #foe# down"]
  knife_misses: ["slashes at #foe# and gets air", "cannot get near #foe#", "lunges at #foe#, a hand short", "feints at #foe# to no purpose"]
  club_hits: ["clubs #foe#", "lands one on #foe#", "catches #foe# on the backswing", "cracks #foe# across the ribs"]
  club_fells: ["flattens #foe#", "lays #foe# out", "drops #foe# with both hands"]
  club_misses: ["swings wide of #foe#", "aims at #foe# and hits the road", "swings at #foe#, late", "makes #foe# duck", "chases #foe# in a circle", "misses #foe# by an inch"]
  spear_hits: ["jabs #foe#", "gets the point into #foe#"]
  spear_fells: ["runs #foe# through", "pins #foe# to the verge"]
  spear_misses: ["thrusts past #foe#", "only keeps #foe# off"]
  fist_hits: ["punches #foe#", "kicks #foe#", "gets an elbow into #foe#"]
  fist_fells: ["wrestles #foe# down", "knocks #foe# cold"]
  fist_misses: ["grabs at #foe# and slips", "throws a wild fist at #foe#"]
  bow_hits: ["puts an arrow in #foe#", "shoots #foe#"]
  bow_fells: ["drops #foe# with an arrow", "shoots #foe# off the road"]
  bow_misses: ["sends an arrow past #foe#", "looses at #foe# too soon"]
  gun_hits: ["and wings #foe#", "and hits #foe#"]
  gun_fells: ["and drops #foe#", "and knocks #foe# flat"]
  gun_misses: ["and sprays #foe# with gravel", "and misses #foe#", "and only deafens #foe#"]
  misfire: ["aims at #foe# and gets a click", "has #foe# dead to rights, and a dud"]
  threat_works: ["stares down #foe#", "roars at #foe#, and it works", "scares off #foe#", "faces down #foe#"]
  threat_fails: ["fails to impress #foe#", "wastes a shout on #foe#", "tries a hard look on #foe#", "cannot scare #foe#"]
  closes_in: [closes in, hurries to catch up, is still a few steps short, comes up from behind]
  foe_hits: ["#verb# #foe#, who takes #n#", "catches #foe# for #n#", "gets through to #foe# for #n#", "hits #foe# square for #n#"]
  foe_misses:
    - "#verb# #foe# and misses"
    - "#verb# #foe#, who twists away"
    - "#verb# #foe# and gets only coat"
    - "rushes #foe# and overshoots"
    - "circles #foe# and finds no way in"
