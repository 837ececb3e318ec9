format: 1
kind: grammars
rules:
  name_she: [Adela, Alma, Bess, Bettany, Brida, Calla, Cass, Corrie, Dagny, Delphine, Dorrit, Edda, Elke, Enid,
    Esme, Fenna, Frida, Gerda, Greer, Hanne, Hester, Ida, Ilse, Imani, Ines, Jory, Junia, Kesia, Kit, Leda, Lise,
    Lupe, Mabel, Maren, Mina, Nadia, Nell, Nkechi, Noor, Odile, Orla, Paloma, Petra, Pia, Ragna, Rosalind, Runa,
    Sabe, Signe, Sunita, Tamsin, Thea, Tove, Ulla, Una, Vesna, Vida, Wenna, Xenia, Yara, Yuki, Zelda, Zofia]
  name_he: [Abel, Amos, Anton, Arlo, Bastian, Bram, Caleb, Casimir, Corwin, Dacre, Davit, Dov, Eamon, Edric, Emeka,
    Enoch, Ezra, Farid, Fitch, Garrick, Gil, Hale, Hob, Idris, Ivo, Jarrah, Joss, Kasper, Kenji, Kofi, Lazlo, Lem,
    Linus, Mateo, Milos, Nestor, Nils, Obed, Osric, Otto, Pascal, Piet, Quill, Rafe, Ravi, Rufus, Saul, Silas,
    Stellan, Tobiah, Tomas, Ulric, Uri, Vance, Viggo, Wendell, Wyatt, Yusuf, Zeb]
  surname: [Abara, Ackroyd, Aldous, Baptiste, Barrow, Bellweather, Birch, Brandt, Cardew, Carrow, Chaudry, Coyle,
    Crake, Dace, Delacroix, Dray, Dunmore, Eastlake, Escobar, Fallow, Farrier, Finch, Gannet, Garza, Gault,
    Hallam, Haruna, Hatch, Holub, Ibarra, Inchley, Jessop, Kettle, Kovac, Lacey, Larkin, Lindqvist, Loomis,
    Maddox, Marsh, Mbeki, Moss, Nakamura, Nettle, Novak, Oakes, Okafor, Orrin, Pardoe, Pike, Prewitt, Quarrie,
    Rahman, Rasmus, Reyes, Rudd, Sallow, Sayer, Skerry, Stroud, Tarrant, Thackeray, Tran, Tull, Underhay, Varga,
    Vetch, Voss, Wainwright, Whitlock, Yardley, Yoon, Zielinski]
  stranger: ["#name_she# #surname#", "#name_he# #surname#"]
  settlement: ["#town_first##town_last#", "#town_first##town_last#", "#town_odd#", "#surname#'s #town_works#"]
  town_first: [Ash, Barley, Brick, Cinder, Clay, Copper, Crow, Flint, Gorse, Harrow, Hazel, Kiln, Lime, Nail, Otter,
    Rook, Rush, Salt, Slate, Sorrel, Tallow, Tar, Thistle, Tin, Wire]
  town_last: [bank, bridge, cross, field, ford, gate, hold, market, mill, stead, wall, well, yard]
  town_odd: [Last Exit, Second Try, Overpass, Soft Shoulder, Yield, Long Stay, Goods Inward, Nine Chimneys, Dry Feet,
    Fair Weight, Good Enough, Self Storage, Two Pumps, North Lot, Patience, Merge, Old Customs, Halfway]
  town_works: [Landing, Rest, Yard, Halt, Wells, Acre, Sidings, Works]
  landmark: ["#surname#'s #land#", "#land_mark# #land#", "#land_mark# #land#"]
  land: [Bend, Bottom, Corner, Cut, End, Gap, Mile, Reach, Rise, Stretch, Turn]
  land_mark: [Black Dog, Blue Barrel, Broken Axle, Burnt Bus, Cold Supper, Dead Pylon, Drover's, Gallows, Lost Boot,
    Magpie, Peddler's, Red Post, Split Elm, Tanner's, Three Poles, Tinker's, White Horse, Widow's]
  crop: [barley, bean, beet, cabbage, flax, millet, oat, onion, potato, rye, squash, turnip]
  fowl: [duck, goose, hen, pigeon, turkey]
