# Torek has found out for himself who lent the code, and puts Sera's dismissal on his desk to sign in twenty minutes.
# It is a thing, and he is a person who can be sent elsewhere. Even once it is signed, he will take another name, or a trade.
items:
  dismissal: {name: the dismissal form, held_by: torek_lintar, owner: torek_lintar, suspects: [sera_venn]}

facts:
  smuggler.took_blame: {category: event, text: "{smuggler.short} has said that she stole the code", unlisted: true}
  sera_venn.reprieved: {category: event, text: "{sera_venn.short} is to keep her keys", unlisted: true}

conditions:
  blame_is_taken: line blame_taken_by_roake or line blame_taken_by_jun
  sera_must_go: [sera_venn.lent_code, not detective.took_blame, not smuggler.took_blame, not sera_venn.reprieved]
  sera_is_spared: line blame_taken_by_roake or line blame_taken_by_jun or line t_trades_her or line t_has_no_form or line t_has_dace_instead

dialogue:
  - {id: t_has_drawn_it_up, speaker: torek_lintar,
     text: "{sera_venn.last}'s dismissal is under my blotter, on the last such form that we have. I shall sign it in twenty minutes, having run out of ways to sharpen the pencil."}
  - {id: t_has_sent_for_her, speaker: torek_lintar, text: "Bring your keys to my desk in twenty minutes, please. All of them."}
  - {id: s_has_been_sent_for, speaker: sera_venn, text: "He wants my keys. All of them, he said. I've been here since I was fifteen, I don't know what else opens."}
  - {id: blame_taken_by_roake, character: detective, speaker: torek_lintar, choice: the_dismissal, trust: none, bluff: true,
     when: &open [line t_has_drawn_it_up, not sera_is_spared, not line amend_myself, before orders],
     ask: "She lent that code on my order. Put my name on it.", stakes: "It is the end of your career, and your oath will not stand alone.",
     effects: [learn detective.took_blame, close], text: "One: I do not believe you. Two: it is a signed statement, and I am not required to. You will finish the shift."}
  - {id: blame_taken_by_jun, character: smuggler, speaker: torek_lintar, choice: the_dismissal, trust: none, when: *open, bluff: true,
     ask: "She never lent it. I read it over her shoulder.", stakes: "You will get a year, and your oath will not stand alone.",
     effects: [learn smuggler.took_blame, close], text: "That is a theft, and no fault of hers. You had hardly met. I shall charge you in the morning."}
  - {id: t_trades_her, speaker: torek_lintar, choice: the_dismissal, trust: none, when: *open, prerequisite: [line t_has_a_case, not line t_sworn],
     ask: "I swear to nothing unless {sera_venn.short} stays.", stakes: "He will note it, and your oath will not stand alone.",
     text: "That is extortion, and I have wanted the broker for nine years. She may stay."}
  - {id: t_cannot_be_pleaded_with, speaker: torek_lintar, once: true, trust: none, when: *open,
     ask: "Can it not be a reprimand?", text: "There is a box, and it takes one name. It need not be hers. And I trade with nobody, unless they have brought me the broker."}
  - {id: t_wants_more_on_dace, speaker: torek_lintar, once: true, trust: none, when: *open, bluff: true,
     ask: "{dace.short} copied her code. He wants her bench.", text: "He does want it. But he has never had a thing out of place. Were something irregular to be found in his registry, I should think again."}
  - {id: t_has_dace_instead, speaker: torek_lintar,
     text: "A man who hides exhibits would copy a code. I have put {dace.last}'s name in the box, and {sera_venn.last} keeps her keys."}
  - {id: t_has_no_form, speaker: torek_lintar,
     text: "The dismissal has left my desk. Nobody can be dismissed except on the form, and the next is due in April. I find that I am not looking very hard."}
  - {id: t_uses_plain_paper, speaker: torek_lintar, text: "A form that is lost cannot be replaced. One that I have seen stolen can, on plain paper. I have written it out again."}
  - {id: t_has_signed_it, speaker: torek_lintar, text: "It is signed, and goes upstairs at {orders.spoken}. She asked whether she should wash the cups."}
  - {id: t_has_torn_it_up, speaker: torek_lintar, text: "Keep your keys."}
  - {id: s_has_been_spared, speaker: sera_venn, text: "I'm to keep my keys. He won't say why, so it's you. Oh, you stupid, stupid... Anything. Ask me for anything."}
  - {id: s_has_her_dismissal, speaker: sera_venn, given: [dismissal], text: "It's got my name on, and he's done the V so nicely. I'm going to line a drawer with it."}
  - {id: t_notes_the_code, speaker: torek_lintar, text: "My notes now have you down for the B-7 code."}

leads:
  - {id: danger_dismissal, danger: true, doer: torek_lintar, when: line t_has_drawn_it_up, within: 200, stumped: 100, go: blotter, until: line t_has_signed_it,
     text: "{torek_lintar.short} dismisses {sera_venn.short}.", nudge: "It takes a form, a name in the box, and a man at his desk. I might do something about any of them.",
     averted: [{when: sera_is_spared, text: "She keeps her keys. I shall think about the rest of it tomorrow."},
               {when: [carries dismissal, not caught_by torek_lintar], text: "He cannot sign what is in my coat."}]}

beats:
  - {id: torek_draws_it_up, who: torek_lintar, do: [message t_has_drawn_it_up to player, message t_has_sent_for_her to sera_venn],
     when: [sera_venn.lent_code, carries spool or line t_dace_came, not sera_venn.lent_code from player, not talking player, not detective.took_blame,
            not voss.armed or line t_sworn, before reckoning - 20]}
  - {id: torek_lays_it_out, who: torek_lintar, when: line t_has_drawn_it_up, until: sera_is_spared or line t_has_signed_it, priority: 1, do: ["go 62,11 hurry", put dismissal in blotter]}
  - {id: sera_has_been_sent_for, who: sera_venn, when: line t_has_sent_for_her ago 40, until: line t_has_torn_it_up, do: [mood anxious for 200, message s_has_been_sent_for to player]}
  - {id: torek_signs_it, who: torek_lintar, when: [line t_has_drawn_it_up ago 198, not obliging player], until: sera_is_spared or line amend_myself, priority: 7,
     do: ["go 62,11 hurry", use blotter, take dismissal, message t_has_signed_it to player]}
  - {id: torek_has_no_form, who: torek_lintar, when: [misses dismissal, not believes player took dismissal], until: sera_is_spared, do: [message t_has_no_form to player]}
  - {id: torek_uses_plain_paper, who: torek_lintar, when: [line t_has_drawn_it_up ago 198, believes player took dismissal, not believes player put dismissal in blotter, not carries dismissal, not obliging player],
     until: sera_is_spared or line amend_myself or line t_has_signed_it,
     do: [message t_uses_plain_paper to player, message t_has_signed_it to player]}
  - {id: torek_has_dace_instead, who: torek_lintar, when: [line t_has_drawn_it_up ago 60, dace.caught_with_goods, before orders], until: sera_is_spared, do: [message t_has_dace_instead to player]}
  - {id: torek_tears_it_up, who: torek_lintar, when: sera_is_spared, do: [learn sera_venn.reprieved, message t_has_torn_it_up to sera_venn]}
  - {id: torek_notes_the_code, who: torek_lintar, when: [blame_is_taken or line t_trades_her, voss.exposed, not has_a_second_word],
     do: [message t_notes_the_code to player, learn event.second_witness knows_details]}
  - {id: sera_has_been_spared, who: sera_venn, when: line t_has_torn_it_up ago 15, do: [trust player real, {learn: [introduces player]}, message s_has_been_spared to player]}

epilogues:
  - {id: after_jun_took_the_blame, character: smuggler, prerequisite: line blame_taken_by_jun,
     text: "You get a year for a code that you never stole. A locksmith called {sera_venn.last} visits on Sundays, with biscuits, and looks professionally at the door."}
  - {id: after_dace_took_her_place, prerequisite: line t_has_dace_instead, text: "{dace.short} is dismissed for a code that he never touched. {sera_venn.short} keeps her bench, and cannot look at his."}
  - {id: after_no_form, prerequisite: line t_has_no_form, text: "The new forms come in April. {torek_lintar.short} cannot recall what he wanted one for, and {sera_venn.short} oils his drawer."}
  - {id: after_the_trade, prerequisite: line t_trades_her, text: "{sera_venn.short} keeps her job. It is the only bargain that {torek_lintar.short} ever made, and he has it on his conscience, numbered."}
