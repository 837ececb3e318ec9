# A rule with the name of a built-in one takes its place: these name the towns, and feed the improvised Legs.
format: 1
kind: grammars
rules:
  settlement: ["#ash_town#", "#surname#'s #ash_works#"]
  ash_town: [Steep Roof, Upwind, Third Floor, Still Here, Warm Feet, Broom Hill, Lee Side, Old Attic, Next Time, Gray Wash]
  ash_works: [Bath, Chimney, Gable, Shelter, Spout]
  landmark: ["#surname#'s #ash_land#", "#ash_mark# #ash_land#"]
  ash_mark: [Weathercock, Steeple Top, Cooked Mule, Yellow, Whistling, Second Year]
  ash_land: [Drift, Flow, Crust, Hollow, Spill]
  leg_food: [steamed turnip, cave mushroom, spring-boiled egg, gritty bread]
  forage_1:
    - A warm crack in the rock is lined with mushrooms.
    - You dig down beside a chimney, and come to a pantry.
    - Ferns have got a start beside a spring, and the curled ends can be eaten.
  forage_0:
    - You dig for an hour and reach last year's ash.
    - There is one green thing in sight, and it is a bottle.
  scrounge_success:
    - "#who# sounds the drift with a rod, and strikes somebody's larder."
    - "#who# finds a bird that flew over the wrong vent, ready cooked."
    - "#who# scrapes a potful of green slime from a warm rock. It is better than it looks."
  scrounge_failure:
    - "#who# digs down to a roof, and it is a garage."
    - "#who# comes back gray, with nothing."
    - "#who# follows a smell of eggs for a mile."
  cut_through_1: [An old flow has set as smooth as a street and goes your way., The wind has swept a ridge bare from end to end.]
  cut_through_0: [The short way is still too hot to stand on., Last week's fall has filled the pass.]
