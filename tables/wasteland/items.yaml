# Weapon and armor statistics, Slots and transport limits are the rulebook's. Most names, every Worth and
# the other effects are ours; docs/game-data.md explains the fields.
format: 1
kind: wasteland/items
entries:
  - {id: bedroll, name: Bedroll, group: settlements, worth: 1, shields: mind, text: A night's real sleep.}
  - {id: water-cans, name: Water Cans, group: settlements, worth: 1, holds: 2, text: Four that do not leak.}
  - {id: camp-tools, name: Camp Tools, group: settlements, worth: 1, favors: [labor], on: [passage, site], text: Short spade and hand axe.}
  - {id: cook-kit, name: Cook Kit, group: settlements, worth: 2, scrounges: 1, text: Most things are food once boiled.}
  - {id: oilskin, name: Oilskin, group: settlements, worth: 2, carried: worn, shields: body, text: It smells of fish and keeps out the rain.}
  - {id: water-filter, name: Water Filter, group: settlements, worth: 3, favors: [survival], holds: 1, text: Any ditch becomes a slow well.}
  - {id: goat, name: Goat, group: settlements, worth: 3, carried: crew, eats: 1, yields: 1, use: slaughter, text: She gives back in milk what she eats.}
  - {id: tent, name: Tent, group: settlements, worth: 4, shields: spirit, camp_hp: 2, text: A door that shuts on the day.}
  - {id: draft-animal, name: Draft Animal, group: settlements, worth: 4, carried: crew, draft: true, text: A mule with opinions.}
  - {id: letter-of-welcome, name: Letter of Welcome, group: settlements, worth: 5, standing: {chosen: 1}, text: A good name lent under wax.}

  - {id: rope, name: Rope, group: convoys, worth: 1, favors: [athletics], on: [crossing, site], text: Whipped at both ends.}
  - {id: lantern, name: Lantern, group: convoys, worth: 1, notices: 1, text: It has a shutter for when you would rather not be seen.}
  - {id: harness-spares, name: Harness Spares, group: convoys, worth: 1, saves_transport: true, text: One of everything that snaps.}
  - {id: frame-pack, name: Frame Pack, group: convoys, worth: 2, carried: worn, slots: 1, text: Ash frame and a hip belt.}
  - {id: road-book, name: Road Book, group: convoys, worth: 2, foresight: 1, text: A dead driver's notes.}
  - {id: repair-kit, name: Repair Kit, group: convoys, worth: 3, favors: [handling], saves_transport: true, text: Wire and cotter pins and grease.}
  - {id: handcart, name: Handcart, group: convoys, worth: 3, carried: crew, hauls: 18, text: You are the mule.}
  - {id: double-frame, name: Double Frame, group: convoys, worth: 4, carried: worn, slots: 2, text: A pack with a pack on it.}
  - {id: wagon, name: Wagon, group: convoys, worth: 4, carried: crew, hauls: 18, hauls_with_animal: 30, text: Iron tires and a brake that works.}
  - {id: hauler, name: Hauler, group: convoys, worth: 5, carried: crew, hauls: 45, days: 1, text: An old freight truck that whines on hills.}

  - {id: club, name: Club, group: holdfasts, worth: 1, carried: held, weapon: {attribute: vigor, range: 1, damage: 3}, text: Lead poured into a table leg.}
  - {id: long-knife, name: Long Knife, group: holdfasts, worth: 1, carried: held, weapon: {attribute: deft, range: 1, damage: 2}, text: Mostly used on bread.}
  - {id: padded-coat, name: Padded Coat, group: holdfasts, worth: 1, carried: worn, armor: 1, text: Twenty layers of curtain.}
  - {id: spear, name: Spear, group: holdfasts, worth: 2, carried: held, weapon: {attribute: vigor, range: 2, damage: 3, trait: reach}, text: It strikes whatever closes in.}
  - {id: bow, name: Bow, group: holdfasts, worth: 2, carried: held, weapon: {attribute: deft, range: 10, damage: 3}, text: You walk out afterward and fetch the arrows.}
  - {id: riot-plate, name: Riot Plate, group: holdfasts, worth: 3, carried: worn, armor: 2, hinders: [deft stealth, deft athletics], text: The stencil has been sanded off.}
  - {id: rifle, name: Rifle, group: holdfasts, worth: 4, carried: held, weapon: {attribute: deft, range: 14, damage: 4, ammunition: 1, trait: reloads}, text: One round at a time.}
  - {id: ammunition-case, name: Ammunition Case, group: holdfasts, worth: 3, loads_guns: true, text: Factory brass in waxed paper. It goes where it is pointed.}
  - {id: repeating-rifle, name: Repeating Rifle, group: holdfasts, worth: 5, carried: held, weapon: {attribute: deft, range: 14, damage: 4, ammunition: 1, trait: repeats}, text: It can eat a week's food in a minute.}
  - {id: warrant, name: Warrant, group: holdfasts, worth: 4, favors: [command], standing: {holdfasts: 1, marauders: -1}, text: A captain's say-so with a ribbon on it.}

  - {id: bandages, name: Bandages, group: tenders, worth: 1, use: bandage, text: Cleaner than anything else you own.}
  - {id: antiseptic, name: Antiseptic, group: tenders, worth: 1, camp_hp: 1, text: It stings enough to be believed.}
  - {id: splint-kit, name: Splint Kit, group: tenders, worth: 1, use: splint, text: Slats and webbing.}
  - {id: medicine-chest, name: Medicine Chest, group: tenders, worth: 2, use: medicine, text: Brown bottles with penciled labels.}
  - {id: solvent, name: Solvent, group: tenders, worth: 2, favors: [chemistry], text: Keep it away from the cook fire.}
  - {id: tool-roll, name: Tool Roll, group: tenders, worth: 3, favors: [mechanics], text: Every pocket still has its spanner.}
  - {id: surgeons-kit, name: Surgeon's Kit, group: tenders, worth: 3, favors: [medicine], use: surgery, text: Bright steel in green baize.}
  - {id: stimulants, name: Stimulants, group: tenders, worth: 4, use: stimulant, text: Tomorrow's strength on loan.}
  - {id: prosthetic, name: Prosthetic, group: tenders, worth: 4, carried: worn, favors: [endurance], text: A sprung knee that never aches.}
  - {id: sealed-ampoules, name: Sealed Ampoules, group: tenders, worth: 5, use: ampoule, text: Older than anyone alive and still good.}

  - {id: notebook, name: Notebook, group: keepers, worth: 1, shields: mind, text: Somewhere to put a thought down.}
  - {id: loupe, name: Loupe, group: keepers, worth: 1, favors: [barter], on: [waypoint], text: It shows what the seller hoped you would miss.}
  - {id: chalk-and-line, name: Chalk and Line, group: keepers, worth: 1, favors: [navigation], on: [site], notices: 1, text: For finding the door again.}
  - {id: compass, name: Compass, group: keepers, worth: 2, favors: [navigation], on: [passage], text: The needle sticks until you tap it.}
  - {id: binoculars, name: Binoculars, group: keepers, worth: 2, favors: [stealth, insight], on: [trouble], foresight: 1, text: One good lens and one for balance.}
  - {id: field-manual, name: Field Manual, group: keepers, worth: 3, favors: [lore], text: Sixty pages on how things used to be done.}
  - {id: sextant, name: Sextant, group: keepers, worth: 3, favors: [navigation], text: It needs a clear sky and some arithmetic.}
  - {id: archive-case, name: Archive Case, group: keepers, worth: 4, standing: {keepers: 1}, use: read, text: Keepers respect the seal while it lasts.}
  - {id: radio, name: Radio, group: keepers, worth: 4, foresight: 1, use: listen, text: Drivers talk on it after dark.}
  - {id: papers, name: Papers, group: keepers, worth: 5, favors: [deception, rapport], text: They describe a more deserving person.}

  - {id: reground-knife, name: Reground Knife, group: marauders, worth: 1, carried: held, weapon: {attribute: deft, range: 1, damage: 2, trait: keen}, text: Ground thin enough to be nasty.}
  - {id: pry-bar, name: Pry Bar, group: marauders, worth: 1, carried: held, weapon: {attribute: vigor, range: 1, damage: 3}, favors: [labor], on: [site], text: A key to most things.}
  - {id: scrap-bag, name: Scrap Bag, group: marauders, worth: 1, use: sort, text: It clinks promisingly.}
  - {id: cut-down-gun, name: Cut-Down Gun, group: marauders, worth: 2, carried: held, weapon: {attribute: deft, range: 5, damage: 5, ammunition: 1, trait: loud}, text: The saw marks are still bright.}
  - {id: lockpicks, name: Lockpicks, group: marauders, worth: 2, favors: [salvage, stealth], on: [site], text: Made from umbrella ribs.}
  - {id: patched-mail, name: Patched Mail, group: marauders, worth: 3, carried: worn, armor: 2, hinders: [deft stealth, deft athletics, vigor endurance], text: Road signs and rivets.}
  - {id: stolen-rifle, name: Stolen Rifle, group: marauders, worth: 2, carried: held, weapon: {attribute: deft, range: 14, damage: 4, ammunition: 1, trait: misfires}, standing: {holdfasts: -1}, text: Any Holdfast sergeant knows that file mark.}
  - {id: stolen-medicine, name: Stolen Medicine, group: marauders, worth: 3, use: medicine, standing: {tenders: -1}, text: The owner's name is still inside the lid.}
  - {id: password, name: Password, group: marauders, worth: 4, carried: crew, favor_owed: trusted, text: Three words that work once.}
  - {id: fixers-favor, name: Fixer's Favor, group: marauders, worth: 5, carried: crew, favor_owed: anything, text: Ask for anything and hear about it later.}
