# The cabinet has a bell. Whoever opens it has a few minutes before Voss is back, and a slow drawer to tempt them.
items:
  dossier: {name: the buff folder, in: bottom_drawer, owner: voss}

conditions:
  owes_the_player:
    any:
      - {count: 2, of: [playing smuggler, trusts smuggler real]}
      - {count: 2, of: [playing detective, trusts detective real or line jun_won_over said]}
  carries_his_papers: carries folder or carries dossier or carries notes or carries book

objects:
  bottom_drawer:
    name: the stiff drawer
    at: [55, 10]
    keeper: voss
    glyph: "?"
    ticks: 35
    doing: working at a drawer
    text: It gives, at last. R to Z.
    readings:
      - {id: drawer_page, holding: page, when: &turning_out line t_has_seen_the_case said, text: Tuesday's page is under T.}
      - {id: drawer_label, holding: label, when: *turning_out, text: The label is at the back.}
      - {id: drawer_spool, holding: spool, when: *turning_out, text: The spool is under S.}
      - {id: drawer_jun, character: smuggler, holding: dossier,
         text: "Under {smuggler.last}: six years of crates, with dates. Whoever has this can have me for eighteen months."}
      - {id: drawer_roake, character: detective, holding: dossier,
         text: "Under {detective.last}: every cup of tea, and what {sera_venn.short} let slip over each. It would finish her at the Commission."}

dialogue:
  - {id: cabinet_bell, speaker: [smuggler, detective], text: "(A small bell rings, somewhere inside the cabinet.)"}
  - {id: v_hears_the_bell, speaker: voss,
     text: "To whoever is in my cabinet: it has a bell. I shall finish what I am doing, and come. Do stay."}
  - {id: v_has_obliged, speaker: voss, text: "I am stepping out, on somebody's say."}
  - {id: v_can_add, speaker: voss, text: "You ask me to be elsewhere, and then my cabinet rings. I can add. I have turned round."}
  - {id: v_finds_you_there, speaker: voss, text: "You were in my office. How kind of you to call. I shall have to ask for your pockets."}
  - {id: v_wants_them_back, speaker: voss, text: "Some of that is mine. I shall hold out my hand, and count to one."}
  - {id: papers_returned, speaker: voss, choice: his_papers, when: &asking [line v_wants_them_back within 60], prerequisite: carries_his_papers,
     ask: "(Give him back all that is his.)", text: "Thank you. They will be somewhere better, from now on.", effects: close}
  - {id: papers_refused, speaker: voss, choice: his_papers, when: *asking, prerequisite: carries_his_papers,
     ask: "No.", stakes: "It is another entry, and he sends for them.", text: "One.", effects: close}
  - {id: papers_gone, speaker: voss, choice: his_papers, when: *asking, prerequisite: not carries_his_papers,
     ask: "I haven't got it any more.", text: "No. How quick you are.", effects: close}
  - {id: v_knows_that_label, character: smuggler, speaker: voss, effects: learn smuggler.caught_with_goods,
     text: "And that is the label of my crate, in your pocket. I had been wondering whom to charge for it."}
  - {id: v_finds_nobody, speaker: voss, text: "Whoever rang my cabinet's bell did not stay. I am now going to count my papers."}
  - {id: onlooker_saw_that, speaker: &onlookers [bram, ulla, oba, ezra, faal, quill, fenn, nim, cato, lera_sessik, yeva],
     text: "I must ring him about that, or it's my fingers. You have four minutes."}
  - {id: onlooker_bought, speaker: *onlookers, once: true, trust: none, when: [line onlooker_saw_that said, not line thief_is_sold, not owes_voss_nothing],
     unless: event.savings_spent, ask: "This is for the fingers.", stakes: "It takes all your savings.", text: "Then I was looking at the ceiling.",
     effects: [trust smuggler real, trust detective real]}
  - {id: onlooker_will_not, speaker: *onlookers, text: "I find that I have lost his number."}
  - {id: thief_is_sold, speaker: *onlookers, text: "I saw who had your papers."}
  - {id: onlooker_has_rung, speaker: *onlookers, text: "I've rung him. Sorry. I should run, if I were you."}
  - {id: g_notes_who_sent_him, speaker: gault, text: "Left the office, boss. Got asked to. Know who by."}
  - {id: g_will_remember, speaker: gault, text: "Leaving his office empty, on your say. Anything goes, I know who."}
  - {id: v_knows_who_sent_him, speaker: voss, text: "A paper has gone, and {gault} tells me who wanted him out of my office. I do not need a book to add that up."}
  - {id: g_cries_thief, speaker: gault, text: "Somebody's at your files."}
  - {id: g_is_watching, speaker: gault, when: not line g_wants_the_folder, text: "I'm stood right here. Take something. Go on. See what happens."}
  - {id: v_has_you_too, speaker: voss, knowledge_grant: voss.goes_out,
     text: "If they carry off my cabinet, they will read all of it. You are in the stiff drawer. So is everything that your friends have ever let slip to you."}

leads:
  - {id: danger_dossier, character: smuggler, danger: true, when: &filed [line v_has_you_too, after barge - 15], at: barge + 20, go: bottom_drawer, until: voss.armed,
     text: "His folder on me means prison. It's in the stiff drawer.", nudge: &ore "He counts the ore from {barge} until {barge + 20}.",
     averted: &unfiled [{when: believes smuggler took dossier or believes detective took dossier, text: "Let them read the rest."},
                        {when: after barge + 20, text: "{voss.short} will have done with the ore by now, and I have not got the buff folder."}]}
  - {id: danger_her_gossip, character: detective, danger: true, when: *filed, at: barge + 20, go: bottom_drawer, until: voss.armed,
     text: "His folder on me will ruin {sera_venn}. It is in the stiff drawer.", nudge: *ore, averted: *unfiled}
  - {id: danger_onlooker, danger: true, when: line onlooker_saw_that, within: 40, text: "The one who saw me rob {voss.short} rings him.",
     averted: [{when: line onlooker_will_not, text: "That is one who will not be ringing. If there was only one."}]}
  - {id: danger_bell, danger: true, when: [line v_hears_the_bell within 120, in brokerage], until: line v_finds_you_there or line v_finds_nobody,
     text: "{voss.short} is coming back. He must not find me in his office.",
     averted: [{when: not in brokerage, text: "Out. Now to be somewhere else."}]}

monologue:
  - {id: j_the_drawer, character: smuggler, trigger: time, at: shift, priority: 9, prerequisite: [line v_hears_the_bell, in brokerage], unless: used bottom_drawer,
     text: "Five minutes, with luck. And I'm in the stiff drawer, under T, which is four minutes' work."}
  - {id: r_the_drawer, character: detective, trigger: time, at: shift, priority: 9, prerequisite: [line v_hears_the_bell, in brokerage], unless: used bottom_drawer,
     text: "Five minutes, with luck. His folder on me will be full of {sera_venn}'s indiscretions. The stiff drawer would take four."}

beats:
  - {id: voss_has_you_too, who: voss, when: [line t_stay_put, before barge + 8, not line cabinet_bell within 200, not misses dossier, not believes player took dossier],
     do: [learn voss.goes_out, message v_has_you_too to player]}
  - {id: cabinet_rings, who: player, when: [used cabinet, in brokerage, not sees voss, before reckoning,
            line cabinet_folder or line cabinet_packet, not line cabinet_folder ago 15],
     do: [message cabinet_bell to voss]}
  - {id: voss_answers_the_bell, who: voss, when: line v_hears_the_bell, priority: 5,
     do: [wait 45 doing "finishing what he is doing", go cabinet hurry, use cabinet]}
  - {id: voss_can_add, who: voss, when: [line v_hears_the_bell within 10, line v_has_obliged within 150], priority: 6, do: [message v_can_add to player, wait 15, go cabinet hurry]}
  - {id: voss_has_obliged, who: voss, when: [obliging player, talking player, in brokerage], do: [message v_has_obliged to gault]}
  - {id: voss_hears_the_bell, who: voss, do: [message v_hears_the_bell to player],
     when: [line cabinet_bell or line g_cries_thief, not in brokerage, not sees player in brokerage lately, not line cabinet_bell ago 40, not line g_cries_thief ago 40]}
  - {id: voss_finds_the_burglar, who: voss, when: [line v_hears_the_bell, sees player in brokerage, not line v_finds_nobody],
     until: line v_hears_the_bell ago 200, priority: 6, do: [converse player with v_finds_you_there hurry]}
  - {id: voss_wants_them_back, who: voss, priority: 7, until: line v_wants_them_back,
     when: &found_on_you [before reckoning, believes player had folder or believes player had dossier or believes player had notes or believes player had book],
     do: [wait 2, converse player with v_wants_them_back hurry]}
  - {id: voss_will_not_run, who: voss, when: *found_on_you, until: sees player within 5 or line v_wants_them_back, do: [message v_wants_them_back to player]}
  - {id: voss_knows_that_label, character: smuggler, who: voss, when: [line v_finds_you_there, believes smuggler had label], do: [message v_knows_that_label to smuggler]}
  - {id: papers_go_back, who: player, when: line papers_returned, do: [hand folder to voss, hand dossier to voss, hand notes to voss, hand book to voss]}
  - {id: voss_finds_nobody, who: voss, when: [line v_hears_the_bell, in brokerage, not sees player, not line v_finds_you_there],
     do: [message v_finds_nobody to player]}
  - {id: gault_catches_a_burglar, who: gault, priority: 4, until: line g_wants_the_folder or not in brokerage,
     when: [in brokerage, sees player, &robbed_him believes player took folder or believes player took dossier or believes player took notes or believes player took book,
            not line g_wants_the_folder],
     do: [converse player with g_wants_the_folder hurry]}
  - {id: onlooker_has_seen_it, who: *onlookers, do: [message onlooker_saw_that to player], until: owes_the_player or nim.paid or fenn.squared or after reckoning,
     when: [caught player stealing, *robbed_him]}
  - {id: onlooker_rings_him, who: *onlookers, when: [line onlooker_saw_that said, line onlooker_saw_that ago 40], until: &won_over owes_the_player or nim.paid or fenn.squared,
     do: [message thief_is_sold to voss, message onlooker_has_rung to player]}
  - {id: onlooker_thinks_again, who: *onlookers, when: [line onlooker_saw_that said, not line thief_is_sold, *won_over], do: [message onlooker_will_not to player]}
  - {id: gault_guards_the_drawer, who: gault, when: [in brokerage, not gault_is_out, sees player doing "working at a drawer" or sees player doing "going through the cabinet"],
     do: [message g_cries_thief to voss, message g_is_watching to player]}
  - {id: gault_will_remember, who: gault, when: [in brokerage, not sees voss lately, talking player, obliging player, not gault_is_out, before reprisal - 15],
     do: [message g_will_remember to player, message g_notes_who_sent_him to voss]}
  - {id: voss_knows_who_sent_him, who: voss, when: [line g_notes_who_sent_him within 450, lacks_a_paper, not line v_finds_you_there, not line t_stay_put, not gault_is_out],
     do: [message v_knows_who_sent_him to player, message v_takes_it_as_read to gault]}
