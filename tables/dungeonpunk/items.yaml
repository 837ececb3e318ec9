# Weights follow the Carry move, and armor stops as much damage as it weighs. Prices are house rules.
# A tool gives +1d to an act that names it, whoever in the party carries it.
format: 1
kind: dungeonpunk/items
entries:
  - {id: sword, name: sword, price: 2, weapon: str, text: "STR, 1d6."}
  - {id: knife, name: long knife, price: 2, weapon: dex, text: "DEX, 1d6."}
  - {id: bow, name: bow, weight: 2, price: 3, weapon: dex, text: "DEX, 1d6, and a tool."}
  - {id: maul, name: maul, weight: 4, price: 5, weapon: str, damage: serious, text: "STR, 2d6."}
  - {id: leathers, name: leather coat, price: 2, armor: true, text: Armor 1.}
  - {id: mail, name: mail shirt, weight: 2, price: 4, armor: true, text: Armor 2.}
  - {id: plate, name: plate harness, weight: 4, price: 9, armor: true, text: Armor 4.}
  - {id: rope, name: rope, weight: 2, price: 1, text: For climbing and hauling.}
  - {id: lantern, name: lantern, price: 1, text: For dark places.}
  - {id: crowbar, name: crowbar, price: 1, text: For what is shut or stuck.}
  - {id: grimoire, name: grimoire, price: 3, text: For old words and wards.}
  - {id: fiddle, name: fiddle, price: 2, text: For winning a hearing.}
  - {id: salt, name: bag of salt, price: 1, text: For the dead and the uncanny.}
  - {id: pack, name: adventuring pack, weight: 2, price: 2, uses: 3, any_tool: true, text: "Any tool, 3 times."}
  - {id: herbs, name: herbs, price: 1, uses: 3, cures: true, text: "Treat 3 impairments."}
  - {id: tent, name: tent, weight: 4, price: 3, night_rest: 2, text: 2 more hours of Rest a night.}
  - {id: brandy, name: plum brandy, uses: 2, cures: true}
  - {id: moth-silk, name: moth-silk blanket, weight: 1, night_rest: 2}
  - {id: star-iron, name: star-iron sword, weight: 2, weapon: str, damage: serious}
  - {id: wyrm-scale, name: wyrm-scale coat, weight: 3, armor: true}
