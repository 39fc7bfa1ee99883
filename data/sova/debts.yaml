# Half the station owes Voss money. Whoever has their note torn up in front of them is the player's friend from then on.
# It works only twice, so the player must choose whom they will need.
items:
  notes: {name: the bundle of debts, in: cabinet, owner: voss}

conditions:
  owes_voss_nothing: line note_torn_up said or line note_is_evidence said or line note_is_gone said or line notes_handed_over said or line debtor_has_heard said
  two_are_freed: {count: 2, of: &freed_lines [line nim_owes_nothing, line pell_owes_nothing, line fenn_owes_nothing, line yeva_owes_nothing, line lera_sessik_owes_nothing, line bram_owes_nothing,
    line ulla_owes_nothing, line oba_owes_nothing, line ezra_owes_nothing, line cato_owes_nothing, line faal_owes_nothing, line dunn_owes_nothing]}

dialogue:
  - {id: note_torn_up, speaker: &debtors [nim, pell, fenn, yeva, lera_sessik, bram, ulla, oba, ezra, cato, faal, dunn], once: true, trust: none, prerequisite: carries notes, unless: two_are_freed,
     ask: "(Find their debt to {voss.short} in the bundle, and tear it up.)", stakes: &twice "It works on two people, before he hears of it.",
     effects: &grateful [trust smuggler real, trust detective real, contentment 50, mood cheerful for 300],
     text: "Oh."}
  - {id: note_is_evidence, speaker: *debtors, once: true, trust: none, when: not owes_voss_nothing, effects: *grateful, unless: two_are_freed, stakes: *twice,
     prerequisite: line t_has_the_debts or line t_has_the_debts_too,
     ask: "Your debt to {voss.short} is in {torek_lintar.short}'s evidence box. Nobody will ever collect it.", text: "In a box. With a lid on."}
  - {id: note_is_gone, speaker: *debtors, once: true, trust: none, when: not owes_voss_nothing, effects: *grateful, unless: two_are_freed, stakes: *twice,
     prerequisite: [believes smuggler took notes or believes detective took notes, not carries notes,
                    {not: [line t_has_the_debts, line t_has_the_debts_too, line folder_given, line g_takes_the_folder, line papers_returned]}],
     ask: "{voss.short} has not got your note any more. I took it out of his cabinet.", text: "Out of the cabinet."}
  - {id: nim_owes_nothing, speaker: nim, after: &freed [note_torn_up, note_is_evidence, note_is_gone], when: owes_voss_nothing, text: "Then I've never seen you do anything. Ever. Want anything swept?"}
  - {id: pell_owes_nothing, speaker: pell, after: *freed, when: owes_voss_nothing, text: "It was for the kettle. I find that I have no further searches today, and am at your disposal."}
  - {id: fenn_owes_nothing, speaker: fenn, after: *freed, when: owes_voss_nothing, text: "I'm out? I'm out! I'll run anything anywhere. I'll swear to stuff!"}
  - {id: yeva_owes_nothing, speaker: yeva, after: *freed, when: owes_voss_nothing, text: "That was for the knee, dear. Whatever you want lost, or sworn to, you've only to say."}
  - {id: lera_sessik_owes_nothing, speaker: lera_sessik, after: *freed, when: owes_voss_nothing, text: "That's the bar, love. That's mine now. I'll not breathe a word about you, and it'll half kill me."}
  - {id: bram_owes_nothing, speaker: bram, after: *freed, when: owes_voss_nothing, text: "I'd heard it'd be cancelled. I started that. If he rings, I know nothing, for once."}
  - {id: ulla_owes_nothing, speaker: ulla, after: *freed, when: owes_voss_nothing, text: "THAT'S THE CABLE PAID FOR. YOU WANT A WITNESS, I CAN BE HEARD."}
  - {id: oba_owes_nothing, speaker: oba, after: *freed, when: owes_voss_nothing, text: "Nine years of noodles, that was. You eat free. And I'll go where you like, the pot can mind itself."}
  - {id: ezra_owes_nothing, speaker: ezra, after: *freed, when: owes_voss_nothing, text: "So I can afford to die. Not yet, mind. Send me somewhere first."}
  - {id: cato_owes_nothing, speaker: cato, after: *freed, when: owes_voss_nothing, text: "Am I awake? Don't tell me. If he rings, I was asleep."}
  - {id: faal_owes_nothing, speaker: faal, after: *freed, when: owes_voss_nothing, text: "The steriliser. I can say what I like about those fingers now, and to whom you like."}
  - {id: dunn_owes_nothing, speaker: dunn, after: *freed, when: owes_voss_nothing, text: "That's the insoles paid for. I'll stand anywhere you want. Sitting's better."}
  - {id: notes_handed_over, speaker: *debtors, given: [notes], effects: *grateful,
     text: "All of them? Mine goes in the stove now, and the rest go home tonight. Anything you want carried, stood by or sworn to, ask."}
  - {id: debtor_hangs_up, speaker: *debtors, text: "I owe you nothing, and I'm not answering this any more."}
  - {id: v_has_lost_a_debtor, speaker: voss, text: "Somebody who has owed me money for years has just hung up on me. That is one pair of eyes the fewer, and I can guess how."}

monologue:
  - {id: no_more_debts, trigger: time, at: shift, priority: 9, prerequisite: two_are_freed,
     text: "That is two people smiling in public. {voss.short} will write the other debts out again from memory, and everybody knows it. I hope that I chose well."}

leads:
  - {id: worry_one_debt_left, worry: true, when: {count: 1, of: *freed_lines}, until: two_are_freed or voss.armed or line t_sworn or line folder_given or line g_takes_the_folder or line papers_returned, text: "Can cancel one more debt"}

epilogues:
  - {id: after_the_debts, prerequisite: line note_torn_up, text: "Nobody whose note you tore up will ever let you buy a drink."}
  - {id: after_all_the_debts, judge: torek_lintar, when: not carries notes, prerequisite: [line notes_handed_over, not carries notes], text: "By morning, every note of hand on Sova has been pushed under its own door."}

beats:
  - {id: pell_is_square, who: pell, when: owes_voss_nothing, do: [learn pell.squared]}
  - {id: dunn_is_square, who: dunn, when: owes_voss_nothing, do: [learn dunn.squared]}
  - {id: fenn_is_square, who: fenn, when: owes_voss_nothing, do: [learn fenn.squared]}
  - {id: nim_is_square, who: nim, when: owes_voss_nothing, do: [learn nim.paid]}
  - {id: debtor_hangs_up, who: *debtors, when: [owes_voss_nothing, not talking player, before oath - 15], do: [message debtor_hangs_up to voss]}
  - {id: voss_has_lost_a_debtor, who: voss, when: line debtor_hangs_up ago 10, do: [message v_has_lost_a_debtor to player]}
