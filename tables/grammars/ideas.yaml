# How an idea of the player's own ends in Wasteland, where the card has no ending for it.
format: 1
kind: grammars
rules:
  violence_success:
    - "It is over quickly. #them# is on the ground, and nobody stands in your way after that."
    - "#lead# does it before anyone can speak. #them# will live, and watches you go by from where #they# fell."
  violence_failure:
    - "#them# is quicker than #they# looked, and #lead# comes off worse. You leave the way you came."
    - "#lead# makes a bad job of it. #them# is still standing, and now knows what you are."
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
