# Every step and state field of save format 1. Never edit a name here: a change to one needs a migration.
wasteland:
  steps: [after_encounter, arrive, ask_for_unlisted, assign, begin, begin_round, between_journeys, blow_lands,
    browse_market, build_character, build_crew, call_in_favor, camp, change_pace, choose_action, choose_crew,
    choose_pace, choose_tracks, choose_way, close_leg, crew_attacks, crew_is_rung, crew_lost, crew_shoves,
    crew_threatens, crew_turn, deal_leg, earn_mark, earn_standing, end_encounter, end_leg, end_or_go_on,
    end_round, finish_way, first_commission, foe_attacks, foe_drags, foe_howls, foe_is_rung, foe_turn,
    give_ground, give_order, hear_of_fork, hear_of_road, improve_role, judge, keep_patched, leave_road,
    look_closer, make_offer, meet_with_reach, next_leg, next_turn, offer_jobs, offer_sacrifice, open_journey,
    pay_arrival, pay_rations, present_leg, provision, reach_destination, reach_waypoint, recruit,
    refuse_steps, review_pursuit, roll_beat, roll_initiative, search_room, search_site, set_to_work,
    settle_falls, settle_initiative, sound_them_out, spend_at_waypoint, stalker_returns, start_encounter,
    strike_deal, take_band_raise, take_fork, take_journey_file, take_rewards, take_steps, tell_epilogue,
    turn_back, use_ability, use_in_fight, use_item, weigh_guard]
  fields:
    state: [crew, storage, stores, salvage, rations, show_odds, show_dt, journeys, next_id, legs_begun, rolls,
      file, offers, journey, leg, visit, fight, draft, falls, last_steps, used, dealt, names, tilts, wordings,
      memories, settlements, chapters, graves, strength, begun, met, waited]
    state.crew: [id, name, bearing, trade, role, pursuit, scores, skills, abilities, standings, tracks, hp,
      energy, fatigue, wounds, gear, sketch, friends, marks, extra_hp, extra_energy, extra_wounds,
      extra_fatigue, favor_on, hungry, led_leg, collapsed_until]
    state.storage: [id, state, broken, patched, lent, group, name, worth]
    state.file: [title, origin, destination, goal, waiting, brief, door, endings, region, season, count,
      spare_days, stores_a_head, hide_count, expanded, pursuit_of, pursuit, pressures, pinned, deal, legs,
      deck, spare, consequences]
    state.offers: [pursuit, origin, destination, contact, region, season, legs, count, spare_days, pay,
      hide_count]
    state.journey: [number, terms, count, door, delay, pace, road, reserve, cast, file, walked, failed_beats,
      goodwill, stalker, stalker_wounds]
    state.leg: [card, owner, memory, presented, hazard, way, opened, done, favor, disfavor, plan, haul,
      verdict]
    state.visit: [entry, stock, stores, credit, bought, stores_bought, haggled, obliged, nights, treated,
      refused]
    state.fight: [allies, foes, won, lost, decides_leg, round, order, rolls_initiative, sequence, waiting,
      outcome, sated]
    state.draft: [bearings]
    state.falls: [who, track, why]
    state.memories: [name, pronoun, group, feeling, deed, where, card, journey, leg, returned, settled]
    state.settlements: [card, name, cast, journey, solved, revisited]
    state.chapters: [number, title, destination, contact, ending, passed, count, turned_back]
    state.graves: [name, pursuit, where, cause]
    state.crew.tracks: [state, floor, ceiling]
    state.file.endings: [well, late, short]
    state.file.pressures: [id, text, deal, count, spare_days, stores_a_head]
    state.file.legs: [id, kind, title, situation, teaser, place, regions, seasons, needs, after, follows,
      themes, cast, draw, goal, facts, hazard, signs, threat, sounding, groups, problem, refusal, revisit,
      ways, beats, rooms, price, positive, negative, find, ignored, lesson]
    state.offers.pursuit: [id, title, goal, waiting, brief, door, endings, because, sender, leans, regions,
      seasons]
    state.journey.road: [cards, pinned, known, tipped, haven, memory]
    state.journey.walked: [card, title, verdict]
    state.leg.way: [id, do, success, failure, style, check, hurried, cost, gain, harm, gear, wrongs, helps,
      toll, deed, settles, burden, learned, detour, opened_by, opened_with, hint]
    state.leg.plan: [who, job, do, check, own_words, insists_on_rolling, success, reading]
    state.fight.allies: [key, at, initiative, ap, movement, braced, poised, exposed, who, by_hand, interacted,
      attacks, unloaded, staggered]
    state.fight.foes: [key, at, initiative, ap, movement, braced, poised, exposed, card, name, hp, wounds,
      gone, shaken, defied, threatened_in, feeding, howled]
    state.draft.bearings: [name, gains, costs, id, text, traits]
    state.settlements.cast: [group, wants, name, pronoun]
    state.file.legs.hazard: [text, unless]
    state.file.legs.threat: [adversary, opening, won, lost, size]
    state.file.legs.sounding: [do, check, success, failure]
    state.file.legs.refusal: [do, text]
    state.file.legs.revisit: [solved, unsolved]
    state.file.legs.beats: [job, do, check, success, failure, gain]
    state.file.legs.rooms: [id, do, check, gain, success, failure, cost, harm, notice]
    state.file.legs.price: [do, cost, paid, refused]
    state.file.legs.positive: [text, cost, gain]
    state.leg.way.check: [attribute, skill, dt]
    state.leg.way.cost: [stores, stores_a_head, worth, days, fatigue, fatigue_all, hp, item]
    state.leg.way.gain: [stores, stores_a_head, worth, days, item, rumor, rest, step_up]
    state.fight.foes.card: [id, name, band, hp, scores, physical_defense, mental_defense, movement,
      initiative, attacks, text, notes, traits, wounds, wound_penalty, howl, gear, extra_gear, escort, price,
      flight, spoils, marks, lines]
    state.file.legs.rooms.notice: [score, text]
    state.fight.foes.card.attacks: [verb, bonus, range, damage, charge, effect]
    state.fight.foes.card.lines: [falls, leaves, downs, paid]
dungeonpunk:
  steps: [advance, arrive, bargain, begin, build_bonds, build_crew, build_hero, camp, carry_on, choose_party,
    claim, close_scene, dawn, die, end_round, endure, epilogue, go_home, grow, halves, hardship, introduce,
    leave_scene, open_scene, outfit, pastimes, perish, plan, play_out, recruit, repack, seek, shop, travel,
    turn_back, twist]
  fields:
    state: [heroes, coin, aids, town, number, length, arrivals, expedition, journey, seen, visited, legacies,
      fallen, heard, over]
    state.heroes: [name, calling, stats, max_hp, hp, moves, gear, bonds, rations, stress, xp, impaired,
      forward, dead, took_both_today, grows_at, confided]
    state.expedition: [destination, sought, needed, light, progress, day, marches, marched_today, landmarks,
      guide, leader, under_way, scene, hardship, struck, trail]
    state.journey: [destination, dangers, discoveries, hardships]
    state.heroes.moves: [id, name, text, perks]
    state.heroes.gear: [item, used]
    state.expedition.destination: [id, title, situation, draw, needs, sought, progress, days, arrival, late,
      choices, start_with, landmarks, own_words]
    state.expedition.scene: [danger, discovery, unawares, round, headway, needed, foe_hp, fighting,
      finished_acts, struggles, chosen, told, overruled]
    state.expedition.hardship: [id, title, situation, draw, needs, choices, strikes]
    state.journey.dangers: [id, title, situation, draw, needs, teaser, acts, wants, facts, quiet, goal, trick,
      worse, won, lost, toll, foe, price]
    state.journey.discoveries: [id, title, situation, draw, needs, teaser, acts, wants, facts, quiet, goal,
      trick]
    state.heroes.gear.item: [id, name, weight, price, worth, uses, weapon, damage, armor, cures, any_tool,
      night_rest, text]
    state.expedition.destination.choices: [id, do, text, loss, gain, opened_by, legacy]
    state.expedition.scene.struggles: [hero, act, outcome, place, half]
    state.journey.dangers.acts: [do, stat, risk, done, harm, gain, tool]
    state.journey.dangers.toll: [damage, ignores_armor, stress, everyone, impair, max_hp, rations, coin,
      hours, progress, lose]
    state.journey.dangers.foe: [name, hp, harm, beaten, damage, spoils]
    state.expedition.destination.choices.gain: [hp, relief, xp, forward, cure, everyone, rations, coin,
      progress, win, item, treasure]
    state.expedition.destination.choices.gain.treasure: [name, weight, worth]
