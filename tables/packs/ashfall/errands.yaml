format: 1
kind: wasteland/party-pursuits
entries:
  - id: the-needle
    title: What the Needle Drew
    goal: to show a town the drawing that says it must move
    waiting: "#contact_full#, who has been ignored before"
    brief: >-
      The Listeners at #origin# keep a needle hanging over a sheet of smoked glass. On Tuesday it drew something
      that it has drawn only once before, and the slope above #destination# has begun to swell. They will not leave on
      anybody's word. You are carrying the glass.
    door: The last time, it was sixteen days.
    endings:
      well: "#contact# holds it up beside the old one, and nobody says anything. You watch from a ridge, with the whole town, as the street lamps go under."
      late: "They have started by themselves, in the night, with what they had on. #contact# uses the glass to count heads on."
      short: "A sleeve has wiped half of it clean. #contact# gets forty people to go, and the others wave."
    sender: keepers
    leans: mind
