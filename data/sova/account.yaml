# Voss keeps an account of the player. He enters only what he has come to believe, and says so each time.
# One entry can be bought back. At three he hires somebody (hired.yaml).
facts:
  voss.closed_account: {category: event, text: "{voss.short} has closed an account", unlisted: true}
  event.savings_spent: {category: event, text: "the savings are gone", unlisted: true}
  event.hand_broken: {category: event, text: "a finger is broken", unlisted: true}

dialogue:
  - {id: entry_theft, speaker: voss, text: "You have been at my papers. I have entered that against you."}
  - {id: entry_lie, speaker: voss, text: "I have checked something that you said, and it was not so. I have entered that against you."}
  - {id: entry_errand, speaker: voss, text: "You have been wasting {gault}'s time with tales, and it is my time. I have entered that against you."}
  - {id: entry_commission, speaker: voss, text: "The Commission is in my affairs, and it was you who showed it the way. I have entered that."}
  - {id: entry_bribe, speaker: voss, text: "One of my informants has been got at, by you. I have entered that against you."}
  - {id: why_the_bribe, speaker: voss, when: line nim_is_inside, text: "My sweeper is sitting at the Commission post, where you sent her."}
  - {id: who_was_bribed, speaker: voss, when: not line nim_is_inside, text: "Whoever can be bought will sell the name of the buyer. You might have thought of that."}
  - {id: entry_seen, speaker: voss, text: "I have just bought an account of you, moving something that was not yours. I have entered it."}
  - {id: entry_freight, speaker: voss, text: "The orderly has asked the gate about the freight door, on your advice. I have entered that."}
  - {id: entry_hearing, speaker: voss, text: "You were seen, and you have not managed to deny it. I have entered that against you."}
  - {id: entry_refusal, speaker: voss, text: "I asked for my own property, and did not get it. I have entered that against you."}
  - {id: entry_leaning, speaker: voss, text: "My debtors complain that you order them about. They are mine to order about. I have entered that."}
  - {id: entry_guess, speaker: voss, text: "You knew what was in a locker, and cannot say how. I have entered that against you."}
  - {id: debtor_is_put_upon, speaker: &put_upon [bram, ulla, oba, ezra, faal, fenn, cato, wick, marsh], text: "I'm being run off my feet, and not by you."}
  - {id: v_one_entry, speaker: voss, text: "That is one. I keep the book on my desk. Its pages have room for three, and nobody has ever needed a second page."}
  - {id: v_two_entries, speaker: voss, text: "That is two. At three I pay somebody to rule you off. You may call on me, and buy one back."}
  - {id: v_gives_credit, speaker: voss,
     text: "I have asked about, and there is a woman. So I am not curious about the corridor, and you have told me something true. That is worth an entry, in your favour."}
  - {id: g_reports_the_lie, speaker: gault, text: "Went where I was told. Wasn't so. Know who said."}

  - {id: struck_for_savings, speaker: voss, once: true, trust: none, unless: event.savings_spent,
     when: &may_strike [line v_two_entries, not voss.armed, not misses book, not voss.closed_account, not line struck_for_savings, not line struck_for_a_finger],
     ask: "Strike out an entry.", stakes: "It takes all your savings.", text: "Is that all of it? How little one needs. There: one. I do this once."}
  - {id: struck_for_a_finger, speaker: voss, once: true, trust: none, when: *may_strike, unless: event.hand_broken,
     ask: "Strike out an entry.", stakes: "It takes a finger.", text: "In the drawer, please. Thank you. There: one. I do this once."}
  - {id: faal_splints, speaker: [faal, hael], choice: the_splint, trust: none, prerequisite: event.hand_broken,
     ask: "Can you do something for this hand?", text: "Hold still. There. It will grip, if it must. I can't do that twice."}

  # Whoever sells to Voss gives the player ten minutes to do better
  - {id: cato_saw_that, speaker: cato, text: "Bloke with one sock here. Saw what you did just now. {voss.short} pays for that sort of thing. Ten minutes, then I'm ringing him."}
  - {id: nim_saw_that, speaker: nim, text: "Saw what you had your hands on. That's a fresh item, that is. Mr {voss.last} has it in ten minutes."}
  - {id: witness_bought, speaker: [cato, nim], once: true, trust: none, when: &selling [line witness_sells, not line witness_withdraws, not line witness_sells ago 100],
     unless: event.savings_spent, ask: "You saw nothing.", stakes: "It takes all your savings.", text: "Never saw a thing.",
     effects: [trust smuggler real, trust detective real]}
  - {id: cato_has_heard_that, speaker: cato, once: true, trust: none, when: [line witness_sells within 100, heard_it_from_another], bluff: true,
     ask: "I was doing it for {voss.short}.", text: "That one's been round already today. I'm still ringing him."}
  - {id: cato_bluffed, speaker: cato, once: true, trust: none, when: [line witness_sells within 100, not line witness_withdraws, not heard_it_from_another], bluff: true, unless: line v_two_entries,
     ask: "I was doing it for {voss.short}. Ring him, and say that you were watching.", stakes: "His name will bear using once today.", text: "Ah. No. I was looking for a sock, me.",
     effects: [trust smuggler real, trust detective real]}
  - {id: cato_has_been_bought, speaker: cato, text: "Shan't be ringing him, then."}
  - {id: v_has_it_free, speaker: voss, text: "I was about to pay for that, and now I have it for nothing. I enter only what has cost me something."}
  - {id: witness_sells, speaker: [cato, nim], text: "Seen somebody moving things. Give me ten minutes, and I'll say who."}
  - {id: witness_withdraws, speaker: [cato, nim], text: "My mistake."}

leads:
  - {id: worry_three_entries, worry: true, until: &settled line v_will_settle_later or voss.hired_a_knife or book_is_missed or voss.armed, text: "{voss.short}'s book: 3 of 3",
     when: &three {count: 6, of: &entries [line entry_theft, line entry_lie, line entry_errand, line entry_commission, line entry_bribe,
       line entry_seen, line entry_freight, line entry_hearing, line entry_refusal, line entry_leaning, line entry_guess,
       # Each of these counts as one until it strikes an entry out, so each `count` is three more than the entries.
       {not: [line struck_for_savings, line struck_for_a_finger]}, not line drawer_spared, {not: [line v_gives_credit, line v_has_a_good_word]}]}}
  - {id: worry_two_entries, worry: true, when: &two {count: 5, of: *entries}, until: {any: [*three, *settled]}, text: "{voss.short}'s book: 2 of 3"}
  - {id: worry_one_entry, worry: true, when: &one {count: 4, of: *entries}, until: {any: [*two, *settled]}, text: "{voss.short}'s book: 1 of 3"}
  - {id: worry_credit, worry: true, when: [line v_gives_credit or line v_has_a_good_word, not line v_one_entry, {not: [{count: 3, of: *entries}]}], until: *settled, text: "{voss.short}'s book: in credit"}
  - {id: worry_no_entries, worry: true, when: line v_one_entry, until: {any: [*one, *settled]}, text: "{voss.short}'s book: 0 of 3"}
  - {id: worry_finger, worry: true, when: event.hand_broken, until: line faal_splints, text: "Broken hand: no grip"}
  - {id: danger_cato, danger: true, when: line cato_saw_that, within: 100, go: bunkhouse, text: "{cato.short} tells {voss.short} what he saw me do.",
     averted: &hushed [{when: line witness_bought or line cato_bluffed or line cato_cast_off or line cato_has_been_bought or line informer_is_in_doubt, text: "That's one that {voss.short} won't be entering."},
                       {when: line v_has_it_free, text: "No entry. But he knows what I did, and he'll be thinking about why."}]}
  - {id: danger_nim_saw, danger: true, when: line nim_saw_that, within: 100, go: nim, text: "{nim.short} tells {voss.short} what she saw me do.",
     until: line nim_pay or line nim_bribed or line nim_cautioned or line nim_takes_it or line k_bought_her, averted: *hushed}

beats:
  - {id: voss_enters_a_theft, who: voss, until: &shut voss.closed_account or misses book or after orders - 10, do: [message entry_theft to player],
     when: believes player took folder or believes player took dossier or believes player took lien or believes player took notes or blames player for folder
       or line thief_is_sold or line v_takes_it_as_read or line v_finds_you_there or line v_at_my_cabinet or line v_why_folder}
  - {id: voss_enters_a_lie, who: voss, until: *shut, do: [message entry_lie to player],
     when: [player.observed_lying or line v_sets_a_watch or line v_not_everybody, not player.observed_lying from gault]}
  - {id: voss_enters_an_errand, who: voss, when: line g_reports_the_lie ago 20, until: *shut, do: [message entry_errand to player]}
  - {id: voss_enters_the_commission, who: voss, until: *shut, do: [message entry_commission to player],
     when: line t_stay_put ago 30 or line t_holding_gault ago 30 or line g_was_complained_of or line v_is_standing_here}
  - {id: voss_enters_a_bribe, who: voss, when: line thread_bought ago 150 or line nim_is_inside ago 30, until: *shut,
     do: [message why_the_bribe to player, message who_was_bribed to player, message entry_bribe to player]}
  - {id: voss_enters_a_sighting, who: voss, when: [line witness_sells ago 100, not line witness_withdraws, not line v_has_it_free], until: *shut, do: [message entry_seen to player]}
  - {id: voss_has_it_free, who: voss, do: [message v_has_it_free to player],
     when: [line witness_sells within 100, talking player, believes player took spool or believes player put label or believes player put folder
       or believes player put dossier or believes player put lien or believes player put page or believes player put spool]}
  - {id: voss_enters_the_freight, who: voss, when: line thread_freight ago 60, until: *shut, do: [message entry_freight to player]}
  - {id: voss_enters_the_charge, who: voss, until: *shut, do: [message entry_hearing to player],
     when: [line v_will_hear_you, after hearing or line drawer_opened, not talking player, not line drawer_spared, not line drawer_admitted, not line t_stay_put]}
  - {id: voss_enters_the_refusal, who: voss, when: [line v_wants_them_back, not talking player, not line papers_returned, not line papers_gone,
            not believes player gave folder, not believes player gave dossier, not believes player gave notes],
     until: *shut, do: [message entry_refusal to player]}
  - {id: debtor_is_put_upon, who: *put_upon, when: [player.leans_on_people knows_details, not obliging player], until: trusts player real, do: [message debtor_is_put_upon to voss]}
  - {id: voss_enters_the_leaning, who: voss, when: line debtor_is_put_upon or line witness_runs_to_voss, until: *shut, do: [message entry_leaning to player]}
  - {id: voss_enters_the_guess, who: voss, when: line source_is_a_guess or line v_takes_it_for_a_guess or line v_is_not_satisfied, until: *shut, do: [message entry_guess to player]}
  - {id: voss_gives_credit, who: voss, when: [line say_woman ago 50 or line v_told_woman ago 50], until: voss.closed_account or line v_has_a_good_word or after orders - 10, do: [message v_gives_credit to player]}
  - {id: voss_counts_one, who: voss, when: *one, do: [{learn: [introduces player]}, message v_one_entry to player]}
  - {id: voss_counts_two, who: voss, when: *two, until: voss.closed_account or line t_arrests, do: [{learn: [introduces player]}, message v_two_entries to player]}
  - {id: voss_counts_three, who: voss, when: [*three, line v_two_entries ago 80 or line t_arrests or after oath,
            {not: [judges given_up, judges named_informer, judges told_voss]}],
     until: after forfeit - 1 or misses book, do: [learn voss.closed_account]}

  - {id: gault_reports_the_lie, who: gault, when: player.observed_lying or done gault_searches_the_barge, do: [message g_reports_the_lie to voss]}
  - {id: cato_has_seen_it, who: cato, when: [sees player, before reckoning, not line v_casts_off, not is_bought, not is_in_doubt, believes player put label or believes player put packet or believes player put folder
       or believes player put dossier or believes player put lien or believes player put page or believes player put spool],
     do: [message cato_saw_that to player]}
  - {id: nim_has_seen_it, who: nim, when: [sees player, before reckoning, not nim.paid, believes player took spool or believes player took packet],
     do: [message nim_saw_that to player]}
  - {id: witness_sells, who: [cato, nim], when: [line cato_saw_that or line nim_saw_that, not line v_casts_off], do: [message witness_sells to voss]}
  - {id: witness_withdraws, who: [cato, nim], when: [line witness_sells, line witness_bought or line cato_bluffed or nim.paid or line v_casts_off or line nim_cautioned said or owes_voss_nothing or is_bought or is_in_doubt],
     do: [message witness_withdraws to voss]}

  - {id: cato_has_been_bought, who: cato, when: [line cato_saw_that within 100, is_bought], do: [message cato_has_been_bought to player]}
  - {id: nim_has_had_the_savings, who: nim, when: line witness_bought said, do: [learn nim.paid]}
  - {id: savings_are_spent, who: player, when: line struck_for_savings or line witness_bought or line knife_bought or line seller_bought or line g_takes_wages
       or line debtor_is_paid_to_speak or line onlooker_bought,
     do: [learn event.savings_spent]}
  - {id: hand_is_broken, who: player, do: [learn event.hand_broken],
     when: line paper_kept or line folder_kept or line g_takes_both or line g_takes_the_folder or line coat_refused or line hand_held_out
       or line g_takes_two or line her_for_a_finger or line struck_for_a_finger or line knife_taken or line drawer_shut or line mine_instead
       or line v_is_not_satisfied or line g_has_been_paid_for or line v_helps_himself or line g_takes_the_truth}
