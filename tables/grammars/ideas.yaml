# How an idea of the player's own ends in Wasteland, where the card has no ending for it.
format: 1
kind: grammars
rules:
  violence_success:
    - "It is over quickly. #them# is on the ground, and nobody stops you taking whatever you need to get on."
    - "#lead# does it before anyone can speak. #them# will live, and watches from where #they# fell while you help yourselves to the means of getting past."
  violence_failure:
    - "#them# is quicker than #they# looked, and #lead# comes off worse. You leave the way you came."
    - "#lead# makes a bad job of it. #them# is still standing, and now knows what you are."
  cruelty_success:
    - "The #thing# goes down. #them# makes a small sound, and has no attention left for how you get past."
    - "#lead# does it. #them# is kneeling by the #thing# all the while that you are taking what you need."
  cruelty_failure:
    - "#lead# only hurts the #thing#, and #them# comes at you with whatever is nearest. You leave the way you came."
  theft_success:
    - "#lead# has it before #them# turns round. You are well down the road when the shouting starts."
    - "It is easily done. #them# had not thought to watch you, and will watch the next people."
  theft_failure:
    - "#them# looks up at the wrong moment, and #lead# is standing there holding it."
    - "#lead# has one hand on it when #them# asks what you think you are doing."
  idea_success_seen:
    - "#lead# tries it, and it works. #them# had not thought that it would, and says so."
    - "It takes #lead# two tries. #them# is still looking after you when you leave #place#."
  idea_failure_seen:
    - "It does not work. #them# watches #lead# find that out, and is decent enough to say nothing."
    - "#lead# gives it every chance. #them# has seen it tried before at #place#, with the same result."
  idea_success:
    - "#lead# tries it, and it works. You put #place# behind you."
  idea_failure:
    - "#lead# gives it every chance, but #place# is not to be got past like that."
  town_theft_1:
    - "#who# comes back with a stiffer walk and a fuller coat. By evening #them# has counted twice, and asked who is new in #place#."
    - "Nobody sees #who# do it. But there is only one crew of strangers in #place#, and #them# can count to one."
  town_theft_0:
    - "A child asks #who#, in a carrying voice, whose that is. #them# walks you to the gate, with most of #place# behind."
    - "#them# lets #who# get all the way to the door with it. Your packs are already in the road."
  town_violence_1:
    - "#them# goes down, and all of #place# goes quiet. You reach the gate a little ahead of the first stone."
    - "It takes #who# a moment. Somebody kneels by #them#, somebody else starts ringing a bell, and you leave at a run."
  town_violence_0:
    - "#them# has neighbors. They take turns with #who#, and then put what is left outside the gate with the rest of you."
    - "#who# gets as far as starting. In #place# they have a door that they carry such people out on."
  own_ploy_covers:
    - "#who# manages it, and now the only way to come at you is the awkward one."
    - "It is not much that #who# has put in the way, but it has to be thought about."
  own_ploy_stalls:
    - "Whatever was expected of #who#, it was not that. For a moment the fight stops to look."
    - "#who# gets the enemy's whole attention, and none is left over for fighting."
  own_ploy_exposes:
    - "#who# brings it off. It has to be dealt with, and that leaves a side open."
    - "#who# does it, and shouts to be quick, because the gap will not last."
  own_ploy_failure:
    - "It was a good idea, and #who# will have time to say so afterward."
    - "#who# is halfway through it when it becomes plain that the fight will not wait."
