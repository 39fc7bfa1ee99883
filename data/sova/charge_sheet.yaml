# A confined Voss goes after the charge sheet. Torek gets it out of the post by giving it to the player, and the gardener steals it
# from wherever she has seen it go. There is no oath (oath.yaml) without it, unless it is written again at somebody's cost.
items:
  sheet: {name: the charge sheet, held_by: torek_lintar}

conditions:
  sheet_is_in_order: not line t_hands_it_over or carries sheet or line redrawn_on_hael or line redrawn_on_me or line t_has_fresh_matter or line t_accepts_the_copy
    or line redrawn_on_her_statement
  sheet_is_stolen: {any: [{count: 2, of: [misses sheet, line m_bumps]}, line v_has_bought_it, line keeper_is_robbed, line helper_gives_chase]}
  sheet_is_destroyed: line m_shreds_it or line m_calls_the_bluff or line v_has_eaten_it or line g_eats_the_charges
  sheet_is_given_up: line sheet_bought or line sheet_snatched or line sheet_surrounded or line sheet_for_dunn or line sheet_unpaid or line sheet_passed_off
    or line m_is_found_with_it
  sheet_is_redrawn: line redrawn_on_hael or line redrawn_on_me or line t_has_fresh_matter or line t_accepts_the_copy
    or line redrawn_on_her_statement

dialogue:
  - {id: v_applies_to_see_it, speaker: voss, text: "I apply to inspect the charge sheet, as is my right."}
  - {id: v_offers_a_padlock, speaker: voss, text: "A padlock for your garden, in return for one blue paper. The Commission's witness will have it."}
  - {id: t_hands_it_over, speaker: torek_lintar,
     text: "The broker has applied to inspect the charge sheet. If I have it I must show it to him, and he will eat it. So I have not got it."}
  - {id: t_minds_the_sheet, speaker: torek_lintar, after: t_hands_it_over,
     text: "The exhibits are pinned to it, and there is no copy. Bring it to the oath. Somebody has been asking what colour it is."}
  - {id: t_has_no_sheet, speaker: torek_lintar, text: "I regret that the charge sheet is not on the premises."}
  - {id: t_must_not_have_it, speaker: torek_lintar, given: [sheet], repeat: true, when: before oath - 10, text: "Not until {oath - 10}, when his application lapses. I have not seen this."}
  - {id: t_has_it_back, speaker: torek_lintar, given: [sheet], text: "The charge sheet. You have been sitting on it. It will do."}
  - {id: keeper_takes_it, speaker: &keepers [sera_venn, smuggler, detective, dunn, pell, dace, nim, fenn, yeva, lera_sessik, bram, ulla, oba, ezra, faal, cato, wick, quill], given: [sheet],
     text: "Inside pocket. I'll run it round to {torek_lintar.short} before the oath. Did anybody see you give me that?"}
  - {id: keeper_has_delivered, speaker: *keepers, text: "{torek_lintar.short} has the blue paper."}
  - {id: passenger_takes_it, speaker: [kael_davan, hael, marsh], given: [sheet], text: "I'll keep it close. But I'm sailing, and so is whatever's in my coat. Come and ask for it by {reckoning.spoken}."}
  - {id: g_minds_the_sheet, speaker: gault, given: [sheet], when: gault_is_hired, text: "Under the hat. Nobody goes under the hat."}
  - {id: g_eats_the_charges, speaker: gault, given: [sheet], text: "Boss's name on it. Ate it."}
  - {id: v_takes_the_sheet, speaker: voss, given: [sheet], text: "For me? I shall inspect it now."}
  - {id: v_has_eaten_it, speaker: voss, text: "I have inspected the charge sheet. The pin was the worst part."}
  - {id: m_wants_no_more_of_it, speaker: mirren, given: [sheet], repeat: true, when: sheet_is_given_up, text: "I've had enough of that paper, thank you."}
  - {id: m_is_handed_it, speaker: mirren, given: [sheet], text: "Well. That's saved me a job."}

  # The thief
  - {id: v_says_now, speaker: voss, text: "It has left the post. Now, please."}
  - {id: m_is_asked_why, speaker: mirren, once: true, trust: none, prerequisite: line t_hands_it_over, when: [line v_offers_a_padlock, not line m_bumps, not line m_has_it],
     ask: "You are following me.", effects: close, text: "I follow everybody. One of you has been at my beans. Oh, very well. I'll go and look at a planter."}
  - {id: m_bumps, speaker: mirren, when: sees smuggler within 2 or sees detective within 2, text: "Mind my bucket! There, it's all down your front. Stand still, I'll brush you off."}
  - {id: m_has_it, speaker: mirren, text: "Got it. Padlock first."}
  - {id: m_has_lost_it, speaker: mirren, text: "Never mind the padlock."}
  - {id: m_drew_a_blank, speaker: mirren, when: not line m_has_it, text: "Nothing but fluff. I'll try elsewhere."}
  - {id: m_has_given_up, speaker: mirren, text: "It's nowhere. Keep your padlock."}
  - {id: v_has_bought_it, speaker: voss, text: "The charge sheet has changed hands, and will be in ribbons as soon as I have paid. I am having the price sent round."}
  - {id: v_tries_elsewhere, speaker: voss, text: "Not in your pocket, then. I am having your friend's tried, and then the places in which people put things."}
  - {id: v_cannot_find_it, speaker: voss, text: "I have paid to have half the station gone through, and have been brought a sock. Wherever that sheet is, it has been well kept."}
  - {id: keeper_is_robbed, speaker: &holders [sera_venn, smuggler, detective, dunn, pell, dace, nim, fenn, yeva, lera_sessik, bram, ulla, oba, ezra, faal, cato, wick,
       kael_davan, hael, gault], text: "That blue paper's gone! Out of my pocket! There's earth in there instead."}
  - {id: helper_gives_chase, speaker: *holders, text: "That's your blue paper! The gardener has it, and doesn't know that I saw. I'll get round behind her."}
  - {id: g_shuts_his_hat, speaker: gault, text: "Gardener was looking at my hat. Looked back. Got your paper still. She's gone to lie down."}

  # Getting it back
  - {id: cato_minds_the_noise, speaker: cato, when: [not sees smuggler lately, not sees detective lately], knowledge_grant: [introduces mirren, sighting mirren],
     text: "Gardener's here in the bunkhouse with a blue paper, going snip, snip. Says it's yours. Some of us are on nights."}
  - {id: where_she_goes, speaker: [bram, ulla, oba, ezra, faal, fenn, yeva, nim, lera_sessik, sera_venn, kael_davan, hael, smuggler], choice: where_she_goes,
     prerequisite: [sheet_is_stolen, not carries sheet, not sheet_is_destroyed, not sheet_is_given_up, not line cato_minds_the_noise],
     ask: "Where does the gardener go, when she isn't gardening?", text: "Her with the bucket? The bunkhouse, at this hour, losing at cards. West end of the concourse."}
  - {id: m_greet_at_bay, speaker: mirren, greeting: true, repeat: true, when: [carries sheet, not sheet_is_destroyed],
     text: "That's near enough. It's between the blades, see? Eleven years they've been at my beans, and he's the first to offer me a padlock."}
  - {id: sheet_bought, speaker: mirren, choice: the_gardeners_price, when: &at_bay [carries sheet, not line m_shreds_it], unless: event.savings_spent or sheet_is_redrawn, effects: close,
     ask: "Buy your own padlock.", stakes: "It takes all your savings.", text: "That's a padlock and a dog. Take it, then."}
  - {id: sheet_snatched, speaker: mirren, choice: the_gardeners_price, when: *at_bay, prerequisite: not event.hand_broken or line faal_splints, unless: sheet_is_redrawn, effects: close,
     ask: "(Put your hand between the blades, and take it.)", stakes: "They will close.", text: "Oh, you stupid... I never meant... That's a finger, that is. That's in my bucket."}
  - {id: sheet_for_dunn, speaker: mirren, choice: the_gardeners_price, when: *at_bay, prerequisite: places dunn in garden or line mirren_when, unless: sheet_is_redrawn, effects: close,
     ask: "I'll swear that it's {dunn.short} who takes your beans.", stakes: "It will be the end of her stripes.", text: "Swear it? In writing? Oh, that's better than a padlock."}
  - {id: sheet_unpaid, speaker: mirren, choice: the_gardeners_price, when: *at_bay, prerequisite: line w_sold_a_berth, effects: close,
     ask: "There will be no padlock. Ask at the gate about his cheques.", text: "Bounced? Him? Here. I'll not mulch for a bankrupt."}
  - {id: sheet_passed_off, speaker: mirren, choice: the_gardeners_price, when: *at_bay, prerequisite: &other_paper carries page or carries dossier or carries lien or carries notes or carries book, bluff: true,
     effects: close, ask: "(Show the corner of another paper.) That is only the copy.", stakes: "She will want every other paper that you have, for {voss.short}.",
     text: "Is it? Then have it, and I'll have those. He can pick out which he wanted."}
  - {id: m_calls_the_bluff, speaker: mirren, choice: the_gardeners_price, when: *at_bay, unless: *other_paper, bluff: true, effects: close,
     ask: "That is only the copy.", stakes: "You have nothing to show her.", text: "Is it? Then you won't mind. There. And there. You've gone a funny colour, for a copy."}
  - {id: sheet_surrounded, speaker: mirren, choice: the_gardeners_price, when: *at_bay, prerequisite: line helper_is_in_place, effects: close,
     ask: "(Keep her eyes on you, and nod to whoever is behind her.)", text: "Who are you nodding... Let go of my wrist! Mind my bucket!"}
  - {id: uniform_will_creep, speaker: &uniforms [torek_lintar, dunn, pell, dace], choice: the_gardener, prerequisite: [sheet_is_stolen, line m_bumps or line keeper_is_robbed or line m_is_asked_why or line cato_minds_the_noise,
       not carries sheet, not sheet_is_destroyed, not sheet_is_given_up, not sheet_is_redrawn], effects: close,
     ask: "The gardener has the charge sheet.", text: "She plays cards in the bunkhouse at this hour. If I ask for it, she will cut. So I shall get behind her, and you must be in front."}
  - {id: helper_is_in_place, speaker: [torek_lintar, sera_venn, smuggler, detective, dunn, pell, dace, nim, fenn, yeva, lera_sessik, bram, ulla, oba, ezra, faal, cato,
       wick, kael_davan, hael, gault], knowledge_grant: [introduces mirren, sighting mirren], text: "I'm behind her, in the bunkhouse. Come and give her something to look at."}
  - {id: t_has_seen_it_on_her, speaker: torek_lintar, text: "That is Commission property. Give it here."}
  - {id: m_is_found_with_it, speaker: mirren, text: "Your {torek_lintar.short}'s had it off me. I was only going to mulch it."}
  - {id: m_shreds_it, speaker: mirren, text: "Padlock's come. Your blue paper's in my bucket, in strips. It'll do the beans good."}
  - {id: m_has_it_in_writing, speaker: mirren, text: "Beans, Corporal. I've a witness."}
  - {id: dunn_is_broken, speaker: dunn, text: "Nineteen years, and broken for beans, on your word. Don't ask me to stand anywhere."}

  # Doing without it
  - {id: y_sees_the_sheet, speaker: yeva, shown: [sheet], when: not line y_has_a_copy, text: "No copy, dear? That's asking for it. I do copies, for friends."}
  - {id: y_copies_it, speaker: yeva, choice: the_copy, when: &fond trusts smuggler real or trusts detective real, prerequisite: &uncopied [carries sheet, before oath - 10], effects: message y_has_a_copy to torek_lintar,
     ask: "Make me a certified copy of the charge sheet.", text: "For you, dear. There: word for word, and mine's the one that's spelt right. It's in with my knitting."}
  - {id: y_copies_it_for_money, speaker: yeva, choice: the_copy, when: {not: [*fond]}, prerequisite: *uncopied, unless: event.savings_spent, effects: message y_has_a_copy to torek_lintar,
     ask: "Make me a certified copy of the charge sheet.", stakes: "It takes all your savings.", text: "Against the man who holds my note? For that much, I will. There. It's in with my knitting."}
  - {id: y_has_a_copy, speaker: yeva, text: "I hold a certified copy of your charge sheet."}
  - {id: t_accepts_the_copy, speaker: torek_lintar, text: "A certified copy is as good as the sheet, and he has not applied to inspect it. Let him have the other, if he can get it."}
  - {id: t_lacks_the_sheet, speaker: torek_lintar, trust: none, when: [not sheet_is_in_order, before orders], prerequisite: sheet_is_destroyed or after oath - 6,
     ask: "Can I swear without the charge sheet?", text: "Not to nothing. I can write another, on the word of somebody who has done his dirty work, or suffered it."}
  - {id: sheet_is_reported_lost, speaker: [smuggler, detective], text: "The charge sheet has been destroyed."}
  - {id: t_has_fresh_matter, speaker: torek_lintar, text: "A hired knife is a charge in itself. I have begun a new sheet, and am sitting on it."}
  - {id: redrawn_on_hael, speaker: torek_lintar, choice: the_new_sheet, when: [not sheet_is_in_order, before orders],
     prerequisite: [&bereft {any: [sheet_is_destroyed, {count: 3, of: [line t_lacks_the_sheet, after oath - 6, not carries sheet]}]}, hael.forged_papers or voss.holds_papers],
     ask: "Write it again. Charge him with selling {hael.short} a dead woman's name.", stakes: "She will have no name, wherever she lands.",
     text: "That will hold him. It will also follow her. How is it spelt? No: the real one."}
  - {id: redrawn_on_her_statement, speaker: torek_lintar, choice: the_new_sheet, when: [not sheet_is_in_order, before orders], prerequisite: [*bereft, line h_has_spoken_up],
     ask: "Write it again, from {hael.short}'s statement.", text: "So I have one. It is about other people, and she spells better than I do. There."}
  - {id: redrawn_on_me, speaker: torek_lintar, choice: the_new_sheet, when: [not sheet_is_in_order, before orders], prerequisite: *bereft,
     ask: "Write it again, on my confession. Say that I was in it with him.", stakes: "You will get three years.",
     text: "A conspiracy needs two. I shall try to have you put on a different landing."}

monologue:
  - {id: let_him_have_it, trigger: time, at: shift, priority: 9, prerequisite: [sheet_is_destroyed, line t_accepts_the_copy],
     text: "He has bought a padlock, and made mulch of a spare. I hope that nobody tells him before the oath."}
  - {id: pocket_was_empty, trigger: time, at: shift, priority: 9, prerequisite: [line m_bumps ago 12, line m_bumps within 60], unless: carries sheet or sheet_is_stolen or believes mirren took sheet,
     text: "That was a hand in my pocket, under all the brushing. She thought that I still had it."}

leads:
  - {id: worry_sheet, worry: true, when: [line t_hands_it_over, carries sheet], until: sheet_is_redrawn or line v_has_bought_it within 10, text: "Charge sheet: on me"}
  - {id: worry_sheet_is_sought, worry: true, when: line v_tries_elsewhere, until: sheet_is_redrawn or line v_cannot_find_it or sheet_is_stolen or carries sheet or after oath - 10, text: "Charge sheet: hunted"}
  - {id: danger_sheet_stolen, danger: true, when: sheet_is_stolen, within: 150, stumped: 45, go: mirren, until: sheet_is_destroyed or sheet_is_redrawn,
     text: "Whoever has the charge sheet destroys it, and the case with it.",
     nudge: "Somebody has been at my heels, and smelt of compost. Would she go where I'd look first? Anybody would know her habits.",
     averted: [{when: sheet_is_given_up, text: "It has earth on it, and it is all there."}]}
  - {id: danger_no_case, danger: true, when: sheet_is_destroyed, at: orders, go: torek_lintar, until: sheet_is_redrawn,
     text: "{voss.short} walks, unless {torek_lintar.short} has something else to charge him with.", stumped: 30,
     nudge: "A new sheet needs somebody's word: one who has done his dirty work, or suffered it. Better asked about now than at the oath."}
  - {id: danger_sheet_elsewhere, danger: true, when: [line t_hands_it_over, after oath - 16, not carries sheet], at: orders,
     until: sheet_is_destroyed or sheet_is_redrawn or line t_has_it_back or line keeper_has_delivered,
     text: "There is no oath without the charge sheet, and it is not on me."}

beats:
  # He waits until the knife is spent, and keeps it clear of the reprisal (reprisal.yaml).
  - {id: voss_goes_after_the_sheet, who: voss, do: [message v_offers_a_padlock to mirren, message v_applies_to_see_it to torek_lintar],
     when: [line t_stay_put ago 150, not voss.hired_a_knife or line q_is_done ago 30,
            {any: [{count: 3, of: [not gault_is_out, after hearing + 5, before reprisal - 6]}, {count: 3, of: [gault_is_out, after reprisal + 3, before snatch]}]}]}
  - {id: torek_gets_rid_of_it, who: torek_lintar, when: line v_applies_to_see_it ago 30, until: line t_hands_it_over or after snatch + 10, priority: 7,
     do: [{learn: [introduces player]}, seek player hurry, hand sheet to player, say t_hands_it_over to player hurry]}
  - {id: torek_has_it_noted, who: torek_lintar, when: line t_hands_it_over, do: [message t_has_no_sheet to voss]}
  - {id: torek_hands_it_back, who: torek_lintar, when: [line t_hands_it_over, carries sheet], until: after oath - 10, priority: 7, repeat: 1, do: [give sheet to player]}
  - {id: voss_says_when, who: voss, when: line t_has_no_sheet ago 70, do: [message v_says_now to mirren]}

  - {id: mirren_keeps_up, who: mirren, when: line v_offers_a_padlock, until: line v_says_now or line g_shuts_his_hat or after oath - 17, priority: 3,
     do: [{learn: [introduces player]}, wait 1, follow player for 600]}
  - {id: mirren_backs_off, who: mirren, when: line m_is_asked_why, priority: 7, do: ["go 58,22 hurry", wait 40 doing "looking at a planter" s]}
  - {id: mirren_tries_for_it, who: mirren, when: [line v_says_now, not line m_has_it], until: sheet_is_destroyed or line g_shuts_his_hat or after oath - 17, priority: 4,
     do: [steal sheet from player, say m_bumps to player, {wait: 40, doing: emptying her bucket, until: line m_has_it}, message m_drew_a_blank to voss]}
  - {id: mirren_acts_on_word, who: mirren, when: line v_says_now, until: &done line m_has_it or line g_shuts_his_hat or sheet_is_destroyed or after oath - 17, priority: 3, repeat: 5, do: [steal sheet]}
  - {id: mirren_tries_sera, character: detective, who: mirren, when: line m_drew_a_blank, until: *done, priority: 2,
     do: [{learn: [introduces sera_venn, sera_venn.knows_routine_location]}, wait 1, steal sheet from sera_venn]}
  - {id: mirren_tries_kael, character: smuggler, who: mirren, when: line m_drew_a_blank, until: *done, priority: 2,
     do: [{learn: [introduces kael_davan, kael_davan.knows_routine_location]}, wait 1, steal sheet from kael_davan]}
  - {id: mirren_goes_round, who: mirren, when: line m_drew_a_blank, until: *done, priority: 1,
     do: [go crate hurry, use crate, wait 6, go gault_locker hurry, use gault_locker, wait 6, go roster hurry, use roster, wait 6]}
  - {id: mirren_gives_up, who: mirren, when: [done mirren_goes_round, not line m_has_it], do: [message m_has_given_up to voss]}
  - {id: mirren_has_it, who: mirren, when: carries sheet, do: [message m_has_it to voss]}
  - {id: mirren_awaits_her_price, who: mirren, when: line m_has_it, until: sheet_is_given_up or sheet_is_destroyed, priority: 3,
     do: ["go 18,30 hurry", wait 300 doing "opening and closing her secateurs" e]}
  - {id: cato_minds_the_noise, who: cato, when: [sees mirren doing "secateurs", not sees player], do: [wait 15, message cato_minds_the_noise to player]}
  - {id: mirren_shreds_it, who: mirren, when: [line m_has_it ago 165, not talking player], until: sheet_is_given_up or sheet_is_destroyed or line t_has_seen_it_on_her,
     do: [message m_shreds_it to player]}
  - {id: mirren_gives_it_up, who: mirren, when: [sheet_is_given_up, not line m_is_found_with_it], priority: 8,
     do: [hand sheet to player, message m_has_lost_it to voss, give sheet to player]}
  - {id: papers_are_swapped, who: player, when: line sheet_passed_off,
     do: [hand dossier to mirren, hand book to mirren, hand notes to mirren, hand lien to mirren, hand page to mirren]}
  - {id: file_is_swapped, who: player, when: [line sheet_passed_off within 30, believes player gave dossier], do: [learn event.file_given_up]}
  - {id: mirren_brings_the_file, who: mirren, when: [line sheet_passed_off ago 20, carries dossier], priority: 3, do: [give dossier to voss]}
  - {id: mirren_wants_no_more_of_it, who: mirren, when: [line m_wants_no_more_of_it, carries sheet], repeat: 1, do: [hand sheet to player]}
  - {id: voss_eats_the_sheet, who: voss, when: carries sheet, do: [message v_has_eaten_it to mirren, message v_has_eaten_it to player]}
  - {id: gault_has_eaten_it, who: gault, when: line g_eats_the_charges, do: [message g_eats_the_charges to mirren, message g_eats_the_charges to voss]}
  - {id: mirren_is_found_with_it, who: mirren, when: line t_has_seen_it_on_her, until: sheet_is_destroyed, priority: 8,
     do: [{learn: [introduces torek_lintar]}, wait 1, give sheet to torek_lintar, message m_is_found_with_it to player]}
  - {id: mirren_has_it_in_writing, who: mirren, when: line sheet_for_dunn ago 20, do: [message m_has_it_in_writing to dunn]}

  - {id: voss_has_bought_it, who: voss, when: line m_has_it ago 22, until: line m_has_lost_it, do: [message v_has_bought_it to player]}
  - {id: voss_tries_elsewhere, who: voss, when: [line m_drew_a_blank, not line m_has_it], do: [message v_tries_elsewhere to player]}
  - {id: voss_cannot_find_it, who: voss, when: [line v_says_now, line m_has_given_up or after oath - 16], until: line m_has_it or sheet_is_destroyed,
     do: [message v_cannot_find_it to player]}
  - {id: keeper_is_robbed, who: *holders, when: [misses sheet, line keeper_takes_it said or line passenger_takes_it said], do: [message keeper_is_robbed to player]}
  - {id: gault_shuts_his_hat, who: gault, when: [line g_minds_the_sheet, sees mirren within 8], do: [message g_shuts_his_hat to mirren, message g_shuts_his_hat to player]}
  - {id: helper_notices_her, who: *holders, when: [obliging player, after hearing + 5, sees mirren within 6], do: [{learn: [introduces mirren]}]}
  - {id: helper_gives_chase, who: *holders, when: [obliging player, believes mirren took sheet], priority: 7, until: line helper_gives_chase ago 170,
     do: [message helper_gives_chase to player, follow mirren for 170]}
  - {id: uniform_creeps_up, who: *uniforms, when: line uniform_will_creep said, priority: 7,
     do: [{learn: [introduces mirren, mirren.knows_routine_location]}, wait 1, go bunkhouse hurry, follow mirren for 110]}
  - {id: helper_is_in_place, who: *holders, when: [line helper_gives_chase said, &at_her_back sees mirren doing "secateurs"], do: [message helper_is_in_place to player]}
  - {id: uniform_is_in_place, who: *uniforms, when: [line uniform_will_creep said, *at_her_back], do: [message helper_is_in_place to player]}
  - {id: torek_has_seen_it_on_her, who: torek_lintar, when: [mirren.caught_with_goods, believes mirren had sheet], priority: 7,
     do: [message t_has_seen_it_on_her to mirren, {wait: 30, doing: holding out his hand, until: carries sheet}]}
  - {id: dunn_is_broken, who: dunn, when: line m_has_it_in_writing, priority: 8,
     do: [trust player none, message dunn_is_broken to player, "go 47,30", wait 400 doing "unpicking her stripes" s]}

  - {id: torek_accepts_the_copy, who: torek_lintar, when: line y_has_a_copy ago 5, do: [message t_accepts_the_copy to player]}
  - {id: torek_has_fresh_matter, who: torek_lintar, when: [line q_makes_a_statement, line sheet_is_reported_lost], until: sheet_is_in_order or after orders,
     do: [message t_has_fresh_matter to player]}
  - {id: sheet_is_reported_lost, who: player, when: [sheet_is_destroyed, line q_names_his_employer], do: [message sheet_is_reported_lost to torek_lintar]}
  - {id: keeper_delivers, who: *keepers, when: [line keeper_takes_it said, after oath - 10], priority: 8,
     do: [{learn: [introduces torek_lintar]}, "go 63,14 hurry", give sheet to torek_lintar, message keeper_has_delivered to player]}
  - {id: sheet_is_produced, who: player, when: [carries sheet, talking torek_lintar, after oath - 10], repeat: 1, do: [hand sheet to torek_lintar]}

epilogues:
  - {id: after_the_secateurs, prerequisite: line sheet_snatched, text: "The top of your finger goes on the beans. {mirren.short} says that they have never done better."}
  - {id: after_the_beans, prerequisite: line sheet_for_dunn, text: "{dunn.short} is a private again, on your word, for beans."}
  - {id: after_the_charge_on_hael, prerequisite: [line redrawn_on_hael, line t_sworn], text: "{hael.short}'s papers are Exhibit A. She is nobody again, wherever she is, and knows who told."}
  - {id: after_the_charge_on_me, prerequisite: [line redrawn_on_me, line t_sworn], text: "You get three years as {voss.short}'s accomplice. He sends a card."}
