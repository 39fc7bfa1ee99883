# The gloves and the bundle of debts are worth something to anybody, and whoever is given either becomes the player's friend.
dialogue:
  - {id: gloves_win_a_friend, speaker: &takers [bram, ulla, oba, ezra, faal, fenn, yeva, cato, wick, marsh, lera_sessik, dunn], given: [gloves],
     effects: &grateful [trust smuggler real, trust detective real, contentment 40], text: "These are lined. Nobody gives these away. All right: I've seen nothing today, and I'll go where I'm asked."}
  - {id: jun_has_the_debts, character: detective, speaker: smuggler, given: [notes], effects: *grateful,
     text: "Everybody's. You could have owned this station, and you've handed it to a smuggler. I'll start with the cook and the doctor. Whatever you want, ask."}
  - {id: friend_has_the_debts, speaker: [kael_davan, sera_venn, hael, dace, wick], given: [notes], effects: *grateful,
     text: "Half the station's in this rubber band. I'll start with the cook and the doctor, and I'll say who got it out."}
  - {id: debts_are_lost, speaker: [kael_davan, sera_venn, hael, dace, wick, smuggler], text: "The broker hasn't got your note any more. You know whom to thank."}
  - {id: debtor_has_heard, speaker: [oba, faal], text: "I've just been told who has my note now, and who got it out. I'm in your debt instead, and I like it better. Ask me for anything."}

beats:
  - {id: word_of_the_debts_goes_round, who: [kael_davan, sera_venn, hael, dace, wick, smuggler], when: line friend_has_the_debts said or line jun_has_the_debts said,
     do: [message debts_are_lost to oba, message debts_are_lost to faal]}
  - {id: debtor_has_heard, who: [oba, faal], when: [line debts_are_lost ago 20, not owes_voss_nothing], do: [trust player real, message debtor_has_heard to player]}
  # Whoever has a use for a thing will not hand it back.
  - {id: gloves_are_kept, who: *takers, when: [line gloves_win_a_friend said, carries gloves], do: [mood cheerful for 300]}
