# Each scheme leaves a thread, and someone hands the end of it to Voss. He follows it to the player, in person, and
# unless he is bought off he lays the lien (collateral.yaml). A player who only answers questions leaves none.
facts:
  event.file_given_up: {category: event, text: "the buff folder has gone back", unlisted: true}
  voss.has_a_thread: {category: event, text: "{voss.short} knows who has been meddling", unlisted: true}

dialogue:
  - {id: h_asks_about_freight, speaker: hael, text: "When is the freight door open? A friend said to ask."}
  - {id: k_says_who_warned_him, speaker: kael_davan, text: "And not a word about who warned me."}
  - {id: thread_freight, speaker: wick, text: "As per our arrangement: the orderly has been advised to ask about the freight door."}
  - {id: thread_bought, speaker: [nim, fenn], text: "I've been got at. Can't say what for. Who by is ten."}
  - {id: thread_record, speaker: [yeva, dace, nim, gault], text: "Things are going missing."}
  - {id: thread_errand, speaker: [gault, pell, lera_sessik], text: "I was sent the wrong way today, and I know who by."}

  - {id: v_is_coming, speaker: voss, text: "I have been following something all afternoon, and it ends at you. I am on my way."}
  - {id: v_has_followed_it, speaker: voss, knowledge_grant: introduces voss, text: "There you are. You have been so busy."}
  - {id: v_thread_folder, speaker: voss, after: v_has_followed_it, when: misses folder,
     text: "There is a gap in my cabinet, and it is just your size. So I need a new hold."}
  - {id: v_thread_cell, speaker: voss, after: v_has_followed_it, when: line t_holding_gault,
     text: "{gault} is in a cell, and it was you who put him there."}
  - {id: v_thread_gault, speaker: voss, after: v_has_followed_it, when: gault.took_crate or gault.had_label,
     text: "Everything that I hear against {gault} goes back, teller by teller, to you."}
  - {id: v_thread_freight, speaker: voss, after: v_has_followed_it, when: line thread_freight,
     text: "The orderly has been asking about the freight door. The gate tells me these things. She never thought of that herself."}
  - {id: v_thread_errand, speaker: voss, after: v_has_followed_it, when: line thread_errand,
     text: "People have been told things that are not so, and sent where I never sent them. I asked them by whom."}
  - {id: v_thread_bought, speaker: voss, after: v_has_followed_it, when: line thread_bought,
     text: "My informants are being got at. It cost me ten to learn by whom."}
  - {id: v_thread_form, speaker: voss, after: v_has_followed_it, when: line y_lien_gone,
     text: "I had a paper drawn up in case of meddling, and it was meddled with. I call that conclusive."}
  - {id: v_thread_record, speaker: voss, after: v_has_followed_it, when: line thread_record or line cabinet_packet,
     text: "Things keep leaving their places today, and always just after you have been by."}
  - {id: v_thread_story, speaker: voss, after: v_has_followed_it, text: "I have had some remarkable stories today, and each has your name at the bottom."}
  - {id: v_is_short_handed, speaker: voss, when: [voss.alone, not line v_fetch_her, not voss.hired_a_knife], text: "You have cost me {gault}, so I have nobody to send after you. I must make do with stationery.",
     after: [v_thread_folder, v_thread_cell, v_thread_gault, v_thread_freight, v_thread_errand, v_thread_bought, v_thread_form,
             v_thread_record, v_thread_story]}
  - id: v_names_his_price
    speaker: voss
    after: [v_thread_folder, v_thread_cell, v_thread_gault, v_thread_freight, v_thread_errand, v_thread_bought, v_thread_form,
            v_thread_record, v_thread_story, v_is_short_handed]
    text: >-
      It all helps Mr {kael_davan.last}. So I am dating my lien on him. At {forfeit} he is mine, or if he has gone,
      you are. Unless you have something for me?
  - {id: v_by_message, speaker: voss,
     text: "I shall not chase you about, so I shall be brief. Your meddling has earned Mr {kael_davan.last} a lien. At {forfeit} he is mine, or if he has gone, you are."}

  - {id: thread_refused, speaker: voss, choice: the_thread, when: &asked [line v_names_his_price, not voss.lien],
     ask: "Nothing. Lay your lien.", text: "Then I shall be at the gate desk, to see that nobody lifts it.", effects: close}
  - {id: thread_bluffed, speaker: voss, choice: the_thread, when: &has_gault [line v_names_his_price, not voss.lien, not voss.alone], bluff: true,
     unless: line g_down_the_barge, ask: "Set your man on me, and {torek_lintar} opens an envelope.", text: "Does he. Let me think what could be in it."}
  - {id: v_fears_it, speaker: voss, after: thread_bluffed, when: misses folder or cargo.crate_seized active,
     text: "Too much, today. Very well: {gault} shall not touch you. He will only stand at the gate desk, with me.",
     effects: [message v_only_stand to gault, close]}
  - {id: v_calls_it, speaker: voss, after: thread_bluffed, text: "Nothing. You have nothing of mine. For that, {gault} will wait for you at the dock door.",
     effects: [message v_dock_door to gault, close]}
  - {id: thread_blamed, speaker: voss, choice: the_thread, when: *has_gault, bluff: true, prerequisite: recognises lera_sessik,
     unless: line g_down_the_barge, ask: "{lera_sessik} put me up to it.",
     text: "The lien stands. But {gault} shall see to her glasses before he sees to you, and she has a great many.",
     effects: [message v_see_to_lera to gault, close]}
  - {id: thread_folder_back, speaker: voss, choice: the_thread, when: *asked, prerequisite: carries folder,
     ask: "(Give him back the folder.)", text: "Then I have her again, and need no lien. The letter goes tonight.", effects: close}
  - {id: thread_sold, speaker: voss, choice: the_thread, when: *has_gault,
     prerequisite: kael_davan.exit_attempt, tells: kael_davan.exit_attempt, ask: "(Give up {kael_davan}.) He is sailing tonight.",
     text: "Then I need no lien, only {gault}. You may keep your fingers, and whatever else you have.", effects: close}

  - {id: v_stand_by, speaker: voss, when: not voss.alone or line v_fetch_her, text: "Stand on the concourse. There will be a paper."}
  - {id: v_only_stand, speaker: voss, text: "Stand at the gate desk, and touch nobody."}
  - {id: v_dock_door, speaker: voss, text: "Stand at the dock door."}
  - {id: v_see_to_lera, speaker: voss, text: "The bar, please. Every glass."}
  - {id: g_breaks_the_bar, speaker: gault, text: "Sorry. Boss says it was you. Every glass."}
  - {id: l_is_ruined, speaker: lera_sessik, text: "He's breaking my glasses, love, one at a time, and crying. He says you said it was me."}
  - {id: g_has_it, speaker: gault, text: "Got the paper. Going in my locker. Doesn't lock. Never needed to."}

  # A thief who is seen does not get to stroll off
  - {id: v_get_it_back, speaker: voss, text: "My papers are walking about. I merely mention it."}
  - {id: v_will_not_ask_twice, speaker: voss, knowledge_grant: voss.hired_a_knife,
     text: "You have my papers, and I have no {gault} to ask for them. So they must be taken from your body, by an amateur. I should avoid being alone."}
  - {id: g_wants_the_folder, speaker: gault, knowledge_grant: introduces gault, text: "Boss's papers. Give. Run, I catch you, I take them and a finger."}
  - {id: folder_given, speaker: gault, choice: the_folder, when: &wanted [line g_wants_the_folder, not line g_takes_the_folder],
     prerequisite: carries_his_papers, ask: "(Hand over all that is his.)", text: "Sensible.", effects: close}
  - {id: folder_kept, speaker: gault, choice: the_folder, when: *wanted, prerequisite: [carries_his_papers, not event.hand_broken or line faal_splints],
     ask: "(Hold on to them, and lose the finger.)", text: "Breathe out. There. Still holding it. Huh. Boss'll think of something.", effects: close}
  - {id: folder_gone, speaker: gault, choice: the_folder, when: *wanted, prerequisite: not carries_his_papers,
     ask: "Search me.", text: "Nothing. Boss'll think of something. He does.", effects: close}
  - {id: folder_witnessed, speaker: gault, choice: the_folder, when: *wanted,
     prerequisite: [uniform_near, not fine_is_paid],
     ask: "In front of a uniform? Try it.", text: "Huh. Not here. Boss'll think of something.", effects: close}
  - {id: g_saw_it_hidden, speaker: gault, text: "Know where you put the boss's paper. Got it out again."}
  - {id: g_takes_the_folder, speaker: gault, text: "Told you. (He takes your little finger, and breaks it.)"}

leads:
  - {id: danger_followed, pursuer: voss, danger: true, when: line v_is_coming, until: line v_has_followed_it or line v_by_message,
     text: "{voss.short} has traced my meddling, and is coming in person."}
  - {id: danger_folder_demanded, danger: true, when: line g_wants_the_folder, until: not talking gault,
     text: "If I run and he catches me, {gault.short} takes a finger and the papers."}
  - {id: danger_ran_off, pursuer: gault, danger: true, when: [line g_wants_the_folder, not talking gault], within: 150,
     until: line folder_given or line folder_kept or line folder_gone or line folder_witnessed or line g_takes_the_folder or line g_to_the_barge or line g_folder_keeps,
     text: "Until then, {gault.short} is after me for running.", averted: [{when: line g_wants_the_folder ago 145, text: "I've lost him."}]}
  - {id: danger_seen_taking, stumped: 20, pursuer: gault, danger: true, when: line v_saw_that, until: line g_wants_the_folder or talking voss,
     text: "{gault.short} is coming for {voss.short}'s papers.",
     nudge: "He can only take them off me if they're on me.",
     averted: [{when: not carries_his_papers, text: "They are not on me now, so he has nothing to take."},
               {when: line g_to_the_barge or line g_down_the_barge or line t_holding_gault or line g_is_sacked, text: "{gault.short} is fetching nothing, where he is."},
               {when: line v_saw_that ago 300, text: "{gault.short} has given up. His master will not."}]}

beats:
  - {id: hael_asks_about_freight, who: hael, when: hael.warned, do: [message h_asks_about_freight to wick]}
  - {id: wick_earns_his_retainer, who: wick, when: [line h_asks_about_freight, not line v_casts_off, not is_in_doubt], do: [message thread_freight to voss]}
  - {id: kael_says_too_much, who: kael_davan, when: [line k_buys_nim, line k_warned_of_voss or line k_told_sweeper or line k_told_polite],
     do: [message k_says_who_warned_him to nim]}
  - {id: witness_sells_the_buyer, who: [nim, fenn], do: [message thread_bought to voss],
     when: line k_says_who_warned_him or line nim_bribed or line nim_takes_it or fenn.squared}
  - {id: keeper_tells_everybody, who: [yeva, dace, nim], do: [message thread_record to voss],
     when: misses page or misses spool or believes player took spool or believes player took label}
  - {id: gault_misses_the_packet, character: detective, who: gault, when: line g_panel_bare, do: [message thread_record to voss]}
  - {id: dupe_complains, who: [gault, pell, lera_sessik], do: [message thread_errand to voss],
     when: event.barge_wants_searching or gault.misled or event.kettle_inspection or line log_blank or line g_cannot_get_at_her
       or smuggler.observed_lying or detective.observed_lying}
  - id: voss_picks_up_a_thread
    who: voss
    when:
      - after reckoning
      - before reckoning + 9
      - not line t_stay_put
      - not: [judges given_up, judges named_informer, judges told_voss]
      - any:
          - line thread_freight or line thread_bought or line thread_record or line thread_errand
          - misses folder or line y_lien_gone or line t_holding_gault or line cabinet_packet or gault.had_label
          - gault.took_crate or nim.informer or lera_sessik.informer or line v_casts_off or cargo.crate_seized from gault or cargo.crate_seized from nim
          - not: [not playing detective, {not: [smuggler.lost_crate, cargo.crate_seized]}]
          - not: [{not: [smuggler.observed_lying, detective.observed_lying]}, smuggler.found_lying]
    do: [learn voss.has_a_thread, learn event.last_answer]
  - {id: voss_says_he_is_coming, who: voss, when: voss.has_a_thread, do: [message v_is_coming to player]}
  - {id: voss_follows_it, who: voss, when: voss.has_a_thread, until: line v_has_followed_it or line v_by_message, priority: 5, repeat: 1,
     do: [converse player with v_has_followed_it hurry]}
  - {id: voss_will_not_look_all_day, who: voss, when: [line v_is_coming ago 90, not line v_has_followed_it, not talking player],
     do: [message v_by_message to player]}
  - {id: voss_repeats_himself, who: voss, when: [line v_has_followed_it, not talking player, not line v_names_his_price],
     do: [message v_names_his_price to player]}
  - {id: voss_lays_the_lien, who: voss,
     when: [line v_names_his_price or line v_by_message, not talking player, not line thread_sold, not line thread_folder_back],
     do: [learn voss.lien knows_details, message v_stand_by to gault]}
  - {id: lien_is_understood, who: player, when: line u_has_a_discharge,
     do: [{learn: [voss.lien knows_details, gault.breaks_fingers knows_details, introduces wick, introduces gault, wick.knows_routine_location]}]}
  - {id: gault_only_stands, who: gault, when: line v_only_stand, do: [learn gault.posted]}
  - {id: gault_waits_at_the_dock, who: gault, when: line v_dock_door, until: line v_fetch_it or gault.stood_down or after forfeit, priority: 2,
     do: ["go 26,16 hurry", wait 400 doing "filling a doorway" n]}
  - {id: gault_breaks_the_bar, who: gault, when: line v_see_to_lera, priority: 3,
     do: [say g_breaks_the_bar to lera_sessik hurry, wait 200 doing "breaking glasses"]}
  - {id: lera_is_ruined, who: lera_sessik, when: line g_breaks_the_bar, do: [message l_is_ruined to player, contentment -60]}

  - {id: folder_goes_back, who: player, when: line thread_folder_back, do: [hand folder to voss]}
  - id: voss_sends_for_the_folder
    who: voss
    when: &red_handed
      - believes player took folder or believes player took dossier or believes player took notes or believes player took book or line thief_is_sold
        or line v_wants_them_back or line v_takes_it_as_read
      - not talking player
      - not line v_finds_you_there within 30 or line v_wants_them_back or line v_takes_it_as_read
      - any: [{not: [line papers_returned, line papers_gone]}, line thief_is_sold within 10, line v_takes_it_as_read within 10]
      - not: [voss.has_a_thread, after reckoning]
    until: gault_is_out
    do: [message v_get_it_back to gault, message v_saw_that to player]
  - {id: voss_has_nobody_to_send, who: voss, when: *red_handed, until: not gault_is_out or voss.hired_a_knife or line v_get_it_back,
     do: [learn voss.hired_a_knife knows_details, message v_will_not_ask_twice to player]}
  - {id: gault_goes_for_the_folder, who: gault, when: [line v_get_it_back, not line g_wants_the_folder], until: line v_get_it_back ago 300 or line v_wait_a_little within 150, priority: 4,
     do: [learn gault.knows_the_way, converse player with g_wants_the_folder hurry]}
  - {id: gault_helps_himself, who: gault, until: event.barge_wants_searching or line g_wants_the_folder ago 150 or line g_folder_keeps or gault_is_out,
     when: [line g_wants_the_folder, not talking player, not line folder_given, not line folder_kept,
            not line folder_gone, not line folder_witnessed],
     priority: 3, do: [learn gault.knows_the_way, say g_takes_the_folder to player hurry, wait 12 doing "going through pockets"]}
  - {id: file_is_given_up, who: player, when: [line folder_given within 3 or line g_takes_the_folder within 3 or line papers_returned within 3, carries dossier],
     do: [learn event.file_given_up]}
  - {id: folder_is_lost, who: player, when: line folder_given or line g_takes_the_folder, do: [hand folder to gault, hand dossier to gault, hand notes to gault, hand book to gault]}
  - {id: gault_saw_the_file_hidden, who: gault, when: believes player put dossier, until: &off gault_is_out or gault.stood_down, priority: 4, do: [take dossier, message g_saw_it_hidden to player]}
  - {id: gault_saw_the_book_hidden, who: gault, when: believes player put book, until: *off, priority: 4, do: [take book, message g_saw_it_hidden to player]}
  - {id: gault_saw_the_debts_hidden, who: gault, when: believes player put notes, until: *off, priority: 4, do: [take notes, message g_saw_it_hidden to player]}
  - {id: gault_saw_the_folder_hidden, who: gault, when: believes player put folder, until: *off, priority: 4, do: [take folder, message g_saw_it_hidden to player]}
  - {id: gault_counts_them, who: gault, when: line folder_given, priority: 5, do: [wait 8 doing "counting papers"]}
  - {id: gault_brings_the_folder, who: gault, when: carries folder, priority: 3, do: [give folder to voss]}
  - {id: gault_brings_the_book, who: gault, when: [carries book, &fetched line folder_given or line g_takes_the_folder or line g_came_by_post or line g_saw_it_hidden], priority: 3, do: [give book to voss]}
  - {id: gault_brings_the_debts, who: gault, when: [carries notes, *fetched, not line g_has_the_debts], priority: 3, do: [give notes to voss]}
  - {id: gault_brings_the_file, who: gault, when: [carries dossier, *fetched], priority: 3, do: [give dossier to voss]}
