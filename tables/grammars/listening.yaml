# What the GM of either game says to a typed line that a card has no answer for.
format: 1
kind: grammars
rules:
  heard_negated:
    - Agreed. Nobody does. What do you do instead?
    - That is left alone, then. What do you do?
    - Nobody does anything of the kind. What do you do?
  heard_opinion:
    - That may be so. What do you do about it?
    - You could be right. Which of these comes nearest to acting on it?
  heard_impossible:
    - Not in this world. What do you do with what is here?
    - The others wait for a better idea. What do you do?
    - That is not to be had here. What else could you try?
  heard_idle:
    - That passes a minute, and changes nothing. What do you do?
    - The others pretend not to have seen. What do you do?
  heard_nonsense:
    - "I cannot picture that. Say what you do and what you do it to, or look at something first."
  nothing_seen:
    - You look, and learn nothing that you did not know.
    - There is no telling from here.
    - Nothing here says one way or the other.
  nothing_said:
    - "#them# has nothing to add."
    - "#them# hears you out, and waits to see what you will do."
  nobody_there:
    - There is nobody here to answer.
  crew_answers:
    - I have seen worse. I can't think where.
    - I'll go with whatever gets us fed.
    - Ask me when we are past it.
    - I would take a good look at it all first.
    - You decide. I'll say afterward that I was against it.
  crew_points:
    - I was just looking at that.
    - See for yourself.
    - I know what you know.
  heard_beside_the_point:
    - That would settle nothing, and this has to be settled. Which of these is nearest to what you mean?
    - You could, and the question would still be there afterward. Which of these is it to be?
  heard_in_town:
    - That passes an hour, and the town is much the same afterward. What do you do?
    - A few people stop to watch, and then remember their errands. What do you do?
