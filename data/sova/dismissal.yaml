# Torek has found out for himself who lent the code. He says when he will sign Sera's dismissal, and only somebody else's neck will stop him.
facts:
  smuggler.took_blame: {category: event, text: "{smuggler.short} has said that she stole the code", unlisted: true}

conditions:
  blame_is_taken: line blame_taken_by_roake or line blame_taken_by_jun

dialogue:
  - {id: t_has_drawn_it_up, speaker: torek_lintar,
     text: "{sera_venn.last}'s dismissal is on my desk. I shall sign it in twenty minutes, having run out of ways to sharpen the pencil. Somebody is responsible for that code."}
  - {id: t_has_sent_for_her, speaker: torek_lintar, text: "Bring your keys to my desk in twenty minutes, please. All of them."}
  - {id: s_has_been_sent_for, speaker: sera_venn, text: "He wants my keys. All of them, he said. I've been here since I was fifteen, I don't know what else opens."}
  - {id: blame_taken_by_roake, character: detective, speaker: torek_lintar, choice: the_dismissal, when: &unsigned [line t_has_drawn_it_up within 200], bluff: true,
     ask: "She lent that code on my order. Put my name on it.", stakes: "It is the end of your career, and your oath will not stand alone.",
     effects: [learn detective.took_blame, close], text: "One: I do not believe you. Two: it is a signed statement, and I am not required to. You will finish the shift."}
  - {id: blame_taken_by_jun, character: smuggler, speaker: torek_lintar, choice: the_dismissal, when: *unsigned, bluff: true,
     ask: "She never lent it. I read it over her shoulder.", stakes: "You will get a year, and your oath will not stand alone.",
     effects: [learn smuggler.took_blame, close], text: "That is a theft, and no fault of hers. You had hardly met. I shall charge you in the morning."}
  - {id: t_cannot_be_pleaded_with, speaker: torek_lintar, once: true, trust: none, when: *unsigned, unless: blame_is_taken,
     ask: "Can it not be a reprimand?", text: "A code was lent. There is a box, and it takes one name. It need not be hers."}
  - {id: t_has_signed_it, speaker: torek_lintar, text: "It is signed. She may work until the ship goes. She asked whether she should wash the cups."}
  - {id: t_has_torn_it_up, speaker: torek_lintar, text: "Keep your keys. Somebody else has owned to it."}
  - {id: s_has_been_spared, speaker: sera_venn, text: "He says somebody's owned to it. Somebody who can't have. Oh, you stupid, stupid... Anything. Ask me for anything."}
  - {id: t_notes_the_code, speaker: torek_lintar, text: "My notes now have you down for the B-7 code."}

leads:
  - {id: danger_dismissal, danger: true, when: line t_has_drawn_it_up, within: 200, stumped: 100, go: torek_lintar, until: line t_has_signed_it,
     text: "{torek_lintar.short} dismisses {sera_venn.short}.", nudge: "He needs a name in that box. I have one that I am using.",
     averted: [{when: blame_is_taken, text: "She keeps her keys. I shall think about the rest of it tomorrow."}]}

beats:
  - {id: torek_draws_it_up, who: torek_lintar, do: [message t_has_drawn_it_up to player, message t_has_sent_for_her to sera_venn],
     when: [sera_venn.lent_code, carries spool or line t_dace_came, not sera_venn.lent_code from player, not talking player, not detective.took_blame, before reckoning - 20]}
  - {id: sera_has_been_sent_for, who: sera_venn, when: line t_has_sent_for_her ago 40, until: line t_has_torn_it_up, do: [mood anxious for 200, message s_has_been_sent_for to player]}
  - {id: torek_signs_it, who: torek_lintar, when: line t_has_drawn_it_up ago 200, until: blame_is_taken or line amend_myself, do: [message t_has_signed_it to player]}
  - {id: torek_tears_it_up, who: torek_lintar, when: blame_is_taken, do: [message t_has_torn_it_up to sera_venn]}
  - {id: torek_notes_the_code, who: torek_lintar, when: [blame_is_taken, voss.exposed, not line second_word],
     do: [message t_notes_the_code to player, learn event.second_witness knows_details]}
  - {id: sera_has_been_spared, who: sera_venn, when: line t_has_torn_it_up ago 15, do: [trust player real, {learn: [introduces player]}, message s_has_been_spared to player]}

epilogues:
  - {id: after_jun_took_the_blame, character: smuggler, prerequisite: line blame_taken_by_jun,
     text: "You get a year for a code that you never stole. A locksmith called {sera_venn.last} visits on Sundays, with biscuits, and looks professionally at the door."}
