# Half the station owes Voss money. Whoever has their note torn up in front of them is the player's friend from then on.
items:
  notes: {name: the bundle of debts, in: cabinet, owner: voss}

dialogue:
  - {id: note_torn_up, speaker: [nim, pell, fenn, yeva, lera_sessik, bram, ulla, oba, ezra, cato, faal, dunn], once: true, trust: none, prerequisite: carries notes,
     ask: "(Find their debt to {voss.short} in the bundle, and tear it up.)", effects: [trust smuggler real, trust detective real, contentment 50],
     text: "That's my signature. That was my signature. Anything you want carried, stood by or sworn to, ask. And if he rings, I've not seen you."}

epilogues:
  - {id: after_the_debts, prerequisite: line note_torn_up, text: "There is at least one person on Sova who owes nobody anything, and will not let you buy a drink."}
