# Half the station owes Voss money. Whoever has their note torn up in front of them is the player's friend from then on.
items:
  notes: {name: the bundle of debts, in: cabinet, owner: voss}

conditions:
  owes_voss_nothing: line note_torn_up said or line notes_handed_over said

dialogue:
  - {id: note_torn_up, speaker: &debtors [nim, pell, fenn, yeva, lera_sessik, bram, ulla, oba, ezra, cato, faal, dunn], once: true, trust: none, prerequisite: carries notes,
     ask: "(Find their debt to {voss.short} in the bundle, and tear it up.)", effects: &grateful [trust smuggler real, trust detective real, contentment 50],
     text: "That's my signature. That was my signature. Anything you want carried, stood by or sworn to, ask. And if he rings, I've not seen you."}
  - {id: notes_handed_over, speaker: *debtors, given: [notes], effects: *grateful,
     text: "All of them? Mine goes in the stove now, and the rest go home tonight. Anything you want carried, stood by or sworn to, ask."}

epilogues:
  - {id: after_the_debts, prerequisite: line note_torn_up, text: "There is at least one person on Sova who owes nobody anything, and will not let you buy a drink."}
  - {id: after_all_the_debts, prerequisite: line notes_handed_over, text: "By morning, every note of hand on Sova has been pushed under its own door."}

beats:
  - {id: pell_is_square, who: pell, when: owes_voss_nothing, do: [learn pell.squared]}
  - {id: dunn_is_square, who: dunn, when: owes_voss_nothing, do: [learn dunn.squared]}
  - {id: fenn_is_square, who: fenn, when: owes_voss_nothing, do: [learn fenn.squared]}
  - {id: nim_is_square, who: nim, when: owes_voss_nothing, do: [learn nim.paid]}
