# Every step and state field of save format 2. Never edit a name here: a change to one needs a migration.
wasteland:
  steps: [after_encounter, after_pursuit_leg, arrive, ask_for_unlisted, assign, begin, begin_round,
    between_journeys, blow_lands, browse_market, build_character, build_crew, call_in_favor, camp, change_pace,
    choose_action, choose_crew, choose_pace, choose_saga, choose_tracks, choose_way, close_leg, close_part,
    crew_attacks, crew_is_rung, crew_lost, crew_shoves, crew_threatens, crew_tries, crew_turn, deal_leg,
    earn_mark, earn_standing, end_encounter, end_leg, end_or_go_on, end_round, fail_lead, feel_death, feel_fall,
    finish_way, first_commission, foe_attacks, foe_drags, foe_howls, foe_is_rung, foe_turn, follow_lead,
    follow_order, give_ground, give_order, go_inside, halt, hear_of_fork, hear_of_road, improve_role, interlude,
    judge, keep_patched, leave_road, look_closer, make_choice, make_offer, meet_with_reach, next_leg, next_turn,
    offer_detour, offer_jobs, offer_sacrifice, open_journey, pay_arrival, pay_rations, present_leg, provision,
    reach_destination, reach_named_town, reach_waypoint, recruit, refuse_steps, review_pursuit, roll_beat,
    roll_initiative, search_room, search_site, set_to_work, settle_falls, settle_initiative, slow_down,
    sound_them_out, spend_at_waypoint, stalker_returns, start_encounter, strike_deal, take_band_raise,
    take_fork, take_journey_file, take_rewards, take_steps, tell_epilogue, try_idea, turn_back, use_ability,
    use_in_fight, use_item, weigh_guard, word_clue]
  fields:
    state: [crew, storage, stores, salvage, rations, asking, show_odds, show_dt, talk, journeys, next_id,
      legs_begun, rolls, file, offers, journey, leg, visit, fight, draft, falls, last_steps, used, world,
      threads, scene, saga_wish, saga, country, names, chapters, graves, strength, begun, met, waited]
    state.crew: [id, name, bearing, trade, role, pursuit, scores, skills, abilities, standings, tracks, hp,
      energy, fatigue, wounds, gear, sketch, traits, pronoun, friends, marks, extra_hp, extra_energy,
      extra_wounds, extra_fatigue, favor_on, hungry, led_leg, collapsed_until, dropped]
    state.storage: [id, state, broken, patched, lent, group, name, worth]
    state.file: [title, origin, destination, goal, waiting, brief, door, endings, region, country, season,
      count, spare_days, stores_a_head, hide_count, expanded, pursuit_of, pursuit, number, record, packs, recap,
      saga, truth, secrets, pressures, pinned, deal, legs, deck, spare, consequences, threads, brings]
    state.offers: [pursuit, origin, destination, contact, region, season, legs, count, spare_days, pay,
      hide_count, tests, hardships, pronoun, route, errand, words]
    state.journey: [number, terms, count, door, delay, pace, stops, reserve, heard, file, walked, failed_beats,
      goodwill, stalker, stalker_wounds, welcomed]
    state.leg: [card, owner, deed, presented, hazard, way, price, opened, done, favor, disfavor, plan, haul,
      verdict]
    state.visit: [entry, stock, stores, credit, bought, stores_bought, haggled, obliged, nights, treated,
      refused]
    state.fight: [allies, foes, won, lost, decides_leg, round, order, ploy, tried, gained, own_ploy, ploy_by,
      target, noise, sequence, waiting, outcome, sated]
    state.draft: [bearings]
    state.falls: [who, track, why]
    state.world: [entities, deeds, seen, clock, worded]
    state.scene: [id, text, title, thread, role, at, when, priority, after, follows, cast, draw, place, lines,
      then, choices, looks, asks, crew, played_by, talk, finds, clues]
    state.country: [towns, roads, home, far, here, walked]
    state.chapters: [number, title, destination, contact, ending, passed, count, turned_back]
    state.graves: [name, pursuit, where, cause]
    state.crew.tracks: [state, floor, ceiling]
    state.file.endings: [well, late, short]
    state.file.pressures: [id, text, deal, count, spare_days, stores_a_head]
    state.file.legs: [id, kind, title, situation, notes, teaser, place, regions, seasons, needs, after, follows,
      returns, themes, cast, draw, goal, facts, hazard, signs, threat, sounding, groups, problem, refusal,
      revisit, ways, beats, rooms, search, brief, price, positive, negative, find, ignored, lesson, thread,
      when, priority, lines, then, looks, asks, own, talk]
    state.file.threads: [id, title, teaser, role, shape, facts, drawn, cast, draw, crew, scenes, knows, ending,
      abandoned, since, secret, pursuit, theme, leads]
    state.file.brings: [groups, items, adversaries]
    state.offers.pursuit: [id, title, goal, waiting, brief, door, endings, because, sender, leans, regions,
      seasons, saga, to]
    state.journey.stops: [cards, pinned, known, tipped, haven, piles, chosen, hard, deed]
    state.journey.walked: [card, title, verdict, kind]
    state.leg.way: [id, do, success, failure, style, check, hurried, cost, gain, harm, gear, wrongs, helps,
      toll, deed, settles, burden, learned, detour, like, opened_by, doing, opened_with, hint, when, lines,
      then, otherwise, lacking, instead_of]
    state.leg.price: [do, cost, paid, refused, lacking, mishap]
    state.leg.plan: [who, job, do, check, own_words, insists_on_rolling, success, reading]
    state.fight.allies: [key, at, initiative, ap, movement, braced, poised, exposed, who, by_hand,
      rolls_initiative, interacted, attacks, threats, unloaded, staggered]
    state.fight.foes: [key, at, initiative, ap, movement, braced, poised, exposed, card, name, hp, person,
      pronoun, wounds, gone, shaken, threatened_in, feeding, stalled, howled]
    state.fight.own_ploy: [id, do, check, effect, success, failure]
    state.draft.bearings: [name, gains, costs, id, text, traits]
    state.world.entities: [id, kind, name, facts, cast, words]
    state.world.deeds: [whom, feeling, text, where, source, chapter, moment, way, who, returned, settled]
    state.scene.cast: [group, wants, name, pronoun, recall, follows, entity]
    state.scene.lines: [text, when]
    state.scene.choices: [id, do, text, when, lines, then, cost, gain, check, failure, otherwise, harm, toll,
      wrongs, helps, deed, settles, like, by, bonds, detour]
    state.scene.talk: [trait, text, urges, after, failed]
    state.country.towns: [region, column, row, name, visits, card, news]
    state.file.legs.hazard: [text, unless]
    state.file.legs.threat: [adversary, opening, won, lost, size, leader, names, prize, routed, fled, ploys]
    state.file.legs.sounding: [do, check, success, failure]
    state.file.legs.refusal: [do, text]
    state.file.legs.revisit: [solved, unsolved]
    state.file.legs.beats: [job, do, check, success, failure, gain]
    state.file.legs.rooms: [id, do, check, gain, success, failure, cost, harm, notice, behind]
    state.file.legs.search: [failure, most, warning, closing]
    state.file.legs.positive: [text, cost, gain]
    state.file.legs.own: [success, failure]
    state.file.threads.shape: [label, asks, subject, verbs, after, people]
    state.file.brings.groups: [id, name]
    state.file.brings.items: [id, name, group, worth, text, carried, weapon, armor, slots, favors, hinders,
      "on", shields, standing, hauls, hauls_with_animal, draft, eats, holds, scrounges, yields, days, foresight,
      camp_hp, notices, loads_guns, rounds, saves_transport, use, favor_owed]
    state.file.brings.adversaries: [id, name, band, hp, scores, physical_defense, mental_defense, movement,
      initiative, attacks, text, notes, traits, wounds, wound_penalty, howl, gear, extra_gear, escort, price,
      flight, spoils, marks, lines]
    state.leg.way.check: [attribute, skill, dt]
    state.leg.way.cost: [stores, stores_a_head, worth, days, fatigue, fatigue_all, hp, item]
    state.leg.way.gain: [stores, stores_a_head, worth, days, item, rumor, rest, step_up]
    state.leg.way.lacking: [cost, do, success, failure]
    state.file.legs.rooms.notice: [score, text]
    state.file.brings.items.weapon: [attribute, range, damage, ammunition, trait]
    state.file.brings.adversaries.attacks: [verb, bonus, range, damage, charge, effect]
    state.file.brings.adversaries.lines: [falls, leaves, downs, paid]
dungeonpunk:
  steps: [advance, arrive, bargain, begin, build_bonds, build_crew, build_hero, camp, carry_on, choose_party,
    claim, close_scene, dawn, die, end_round, endure, epilogue, go_home, grow, halves, hardship, introduce,
    leave_scene, open_scene, outfit, pastimes, perish, plan, play_out, recruit, repack, seek, shop, travel,
    turn_back, twist]
  fields:
    state: [heroes, coin, aids, town, number, length, arrivals, expedition, journey, world, visited, legacies,
      fallen, buried, over]
    state.heroes: [name, calling, stats, max_hp, hp, moves, gear, bonds, rations, stress, xp, impaired, forward,
      dead, took_both_today, grows_at, confided, former_names]
    state.expedition: [destination, sought, needed, light, progress, day, marches, marched_today, landmarks,
      guide, leader, under_way, scene, hardship, struck, trail]
    state.journey: [destination, dangers, discoveries, hardships, number, record, packs]
    state.world: [entities, deeds, seen, clock, worded]
    state.heroes.moves: [id, name, text, perks]
    state.heroes.gear: [item, used]
    state.expedition.destination: [id, title, situation, notes, draw, needs, when, priority, sought, progress,
      days, arrival, late, choices, start_with, landmarks, own_words]
    state.expedition.scene: [danger, discovery, unawares, round, headway, needed, foe_hp, fighting,
      finished_acts, struggles, chosen, told, overruled, trick_known, trick_spent]
    state.expedition.hardship: [id, title, situation, notes, draw, needs, when, priority, choices, strikes]
    state.journey.dangers: [id, title, situation, notes, draw, needs, when, priority, teaser, acts, wants,
      facts, quiet, goal, trick, looks, asks, own, worse, won, lost, toll, foe, price]
    state.journey.discoveries: [id, title, situation, notes, draw, needs, when, priority, teaser, acts, wants,
      facts, quiet, goal, trick, looks, asks, own]
    state.world.entities: [id, kind, name, facts, cast, words]
    state.world.deeds: [whom, feeling, text, where, source, chapter, moment, way, who, returned, settled]
    state.heroes.gear.item: [id, name, weight, price, worth, uses, weapon, damage, armor, cures, any_tool,
      night_rest, text]
    state.expedition.destination.choices: [id, do, text, loss, gain, opened_by, legacy, like, doing, stat, risk,
      harm]
    state.expedition.scene.struggles: [hero, act, outcome, place, half]
    state.journey.dangers.acts: [do, stat, risk, done, harm, gain, tool, like]
    state.journey.dangers.own: [success, failure]
    state.journey.dangers.toll: [damage, ignores_armor, stress, everyone, impair, max_hp, rations, coin, hours,
      progress, lose]
    state.journey.dangers.foe: [name, hp, harm, beaten, damage, spoils]
    state.expedition.destination.choices.gain: [hp, relief, xp, forward, cure, everyone, rations, coin,
      progress, win, item, treasure]
    state.expedition.destination.choices.gain.treasure: [name, weight, worth]
