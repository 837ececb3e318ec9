# The rules page of a printed deck. Each id is a heading. It is for a GM at a table, who judges what the
# program works out by house rule.
format: 1
kind: wasteland/reference
entries:
  - {id: Running a Leg, text: "Take rations. Read the situation and let them argue. Ask each player what their character does, the quiet ones by name, and see that everyone rolls once. Give the verdict, then the steps. A plan that is not on the card is as good as one that is."}
  - {id: A roll, text: "Add a d12, the Gradient Die and the Attribute's Rank (its Score less 10), and take off Fatigue. Reaching the DT succeeds: 8 for ordinary work, 12 for hard, 16 for a long shot. The GM keeps the number quiet. Vigor and Deft use the Body die, Acuity uses Mind, and Resolve uses Spirit."}
  - {id: The Gradient, text: "Read the smaller die a second time. Its top face is Positive and brings something extra. A 1 is Negative and costs something. Neither turns a success into a failure or back. A failure that reads Positive is a Find."}
  - {id: Favor and Disfavor, text: "Each Favor adds a die and keeps the best, on the d12 or the Gradient Die as the player likes. Each Disfavor adds one and keeps the worst. Each side counts up to 3, then they cancel. A Skill that applies is Favor, and so is anything the crew paid for."}
  - {id: States, text: "Body, Mind and Spirit each stand at Broken (d2), Frayed (d4), Steady (d6), Sound (d8) or Whole (d10), and stay between the character's floor and ceiling."}
  - {id: Jobs (house rule), text: "One character Leads the way they chose. The others Guard what is at stake, Help (Favor for the Lead on a success, Disfavor on a failure) or Scrounge, and they roll first. If the Lead succeeds and the Guard fails, offer the Price."}
  - {id: The verdict, text: "Passed if they dealt with it. Failed if they did not, or it cost more than it gave. Nothing if they let it go by. This is the GM's judgment, whatever the tally of successes."}
  - {id: Steps, text: "After a Leg each character moves one State, on the track that their part drew on: up if it went well for them, down if it went through them. 1 Energy refuses a step down. With none left, 1 Fatigue or 1 Wound does."}
  - {id: Stores, text: "A Leg eats 1 a head. Eating 2 also removes 1 Fatigue. Eating nothing is a step down that cannot be refused. Backs carry 10, a handcart 18, a wagon and animal 30, an engine 45."}
  - {id: Pace, text: "Fast is one Leg fewer and adds 1 Fatigue a Leg. Careful is one Leg more and removes 1 Fatigue a Leg. The Count stays the same. By house rule, Fast drops the Trouble and outruns Hazards."}
  - {id: Harm and rest, text: "At 0 HP a character is downed and takes a Wound. Each Wound is -1 to both Defenses, and one past the maximum is death. Somewhere safe, each hour gives back 1 Energy, and every three hours give back half of HP and remove a Wound or a Fatigue. By house rule an ordinary camp gives only the HP."}
  - {id: Standing and trade, text: "Trusted and Known give Favor in dealings with a group, and Wary and Barred give Disfavor. Things are swapped by Worth, from 1 to 5, and 3 Stores count as 1. Trusted pays 1 less, Neutral 1 more and Wary 2 more."}
  - {id: A fight, text: "A Turn has 3 Action Points. An attack takes 2 and must reach Physical Defense; a Positive hit adds 2 damage, and each gunshot spends 1 Store. A Threat takes 1, against Mental Defense, and sends a Common adversary away. A saved point can Brace (+2 Defense), Interpose or Give Ground. However it ends, everyone steps down."}
  - {id: Pursuits, text: "When the crew agrees to a detour for one character's Pursuit, and pays for it, that character earns a Mark. It need not work out."}
  - {id: Arriving, text: "Meet the Count and everyone gains a Role improvement and a Band raise. One short gains one of the two. Two or more short gains neither, and the GM lowers the same floor on everyone."}
