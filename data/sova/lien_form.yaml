# The last act, seen coming. Voss's lien lies in the manifest office through mid-shift. If it goes missing he must
# queue for another, and is late to the gate desk (collateral.yaml).
items:
  lien: {name: the broker's lien, in: out_tray}

objects:
  out_tray:
    name: the out tray
    at: [42, 13]
    keeper: yeva
    glyph: "?"
    doing: going through the out tray
    text: Forms, certified and left to dry.
    readings:
      - id: tray_lien
        holding: lien
        text: >-
          LIEN on the person of {kael_davan.name}, in favour of {voss.name}. Undated. Pencilled on it: "Only if anyone
          meddles." The small print says that a discharge from the dock lifts it, if stamped at the gate.
        knowledge_grant: voss.lien_ready knows_details
      - {id: tray_empty, lacking: lien, text: There is a clean oblong where one of them was.}

facts:
  voss.lien_ready:
    category: secret
    about: [voss, kael_davan]
    text: "{voss.short} has a lien on {kael_davan.short} drawn up, in case anyone meddles"
    second_person: you have a lien on {kael_davan.short} drawn up, in case anyone meddles

dialogue:
  - {id: y_lien_drying, speaker: yeva, knowledge_grant: voss.lien_ready,
     text: "Manifests here. {voss.short} has had me certify a lien on {kael_davan.short}. On the man, dear, like a crate. It's for if anyone meddles today. It's in my out tray till {certified.spoken}, and I don't like it."}
  - {id: y_owes_it, speaker: yeva, once: true, when: [owes_voss_nothing, before certified], prerequisite: voss.lien_ready,
     unless: &gone believes smuggler took lien or believes detective took lien or line y_has_lost_it,
     ask: "Then lose that lien for me.", text: "What lien, dear? I've never seen such a thing, and I'm just going to not see it."}
  - {id: y_will_lose_it, character: detective, speaker: yeva, once: true, when: [trusts detective real, not line y_badge, not owes_voss_nothing, before certified],
     prerequisite: voss.lien_ready, unless: *gone,
     ask: "Could that lien be mislaid?", text: "For the one who asked after my knee? It's as good as under the mat."}
  - {id: y_will_not, character: detective, speaker: yeva, once: true, when: [not trusts detective real or line y_badge, not owes_voss_nothing, before certified],
     prerequisite: voss.lien_ready, unless: *gone, ask: "Could that lien be mislaid?", text: "Not by me, not for that coat. The tray's there. I can't be always looking."}
  - {id: y_cannot_give_it, character: smuggler, speaker: yeva, once: true, when: [before certified, not owes_voss_nothing], prerequisite: voss.lien_ready, unless: *gone,
     ask: "Give me that lien, {yeva.short}.",
     text: "Hand it over, and lose my pension? It's in the out tray, and I'm off to the clinic with my knee at {shift.spoken + 110}. Or I might lose it, if {kael_davan.short} asked."}
  - {id: k_told_of_the_form, speaker: kael_davan, told: voss.lien_ready, when: before certified, effects: message friend_asks_yeva to yeva,
     text: "On me? What's he valued me at? No, don't. {yeva.short} is fond of my sevens. I'll ask her to lose it."}
  - {id: k_told_of_the_form_late, speaker: kael_davan, told: voss.lien_ready, when: [after certified, not voss.lien, before reckoning], effects: [mood anxious, trust smuggler secret, trust detective real],
     text: "On me? And you came and said. Then I'll take your word on anything, and go where you tell me. Let me ask on the dock how you get one off."}
  - {id: k_has_asked_how, speaker: kael_davan,
     text: "Asked about liens. If he ever dates it, {ulla.short} has the discharge, and the gate stamps it. Or it's void if the Commission has a case against him."}
  - {id: k_sees_the_form, speaker: kael_davan, shown: [lien], effects: [mood anxious, trust smuggler secret, trust detective real],
     text: "That's me. On a form. And you've pinched it, for me? Then I'll take your word on anything."}
  - {id: k_has_the_form, speaker: kael_davan, given: [lien], text: "Forty kilos, he's put. I'm hurt. He'll have to queue for another, and she's very slow."}
  - {id: friend_asks_yeva, speaker: [kael_davan, sera_venn], text: "That lien in your tray. Could it have an accident?"}
  - {id: y_has_lost_it, speaker: yeva, text: "That lien's gone under the mat, dear. If he wants another he can queue."}
  - {id: y_lifts_the_mat, speaker: yeva, once: true, when: [line y_has_lost_it, carries lien], prerequisite: line y_has_lost_it,
     ask: "I could use that lien, if you would lift the mat.", text: "Take it, dear, and welcome. It's been making a lump."}
  - {id: y_lien_gone, speaker: yeva, text: "Your lien's not in my tray. Another takes twenty minutes, in person."}
  - {id: v_has_the_form, speaker: voss, text: "I have a small paper concerning Mr {kael_davan.last}. I shall date it only if I find that I have been meddled with."}
  - {id: v_misses_the_form, speaker: voss, text: "A paper of mine has left the manifest office. I can have another, but I shall have to queue, and I shall think about who."}
  - {id: y_lien_ready, speaker: yeva, text: "Your lien's dry."}

leads:
  - {id: danger_the_form, stumped: 100, danger: true, when: line y_lien_drying, at: certified, go: manifest_office,
     text: "{voss.short} gets a lien on {kael_davan.short}, out of the clerk's tray.",
     nudge: "It is only a piece of paper in a tray, until he has it.",
     averted: [{when: believes smuggler took lien or believes detective took lien or line y_has_lost_it or line y_owes_it or line y_will_lose_it,
                text: "If he wants a lien now, he'll have to stand in a queue for it. That's time in hand, for later."}]}

beats:
  - {id: kael_has_asked_how, who: kael_davan, when: line k_told_of_the_form_late ago 30, until: voss.lien, do: [message k_has_asked_how to player]}
  - {id: yeva_tells_the_inspector, character: detective, who: yeva, when: [after certified - 43, before certified - 10],
     do: [learn voss.lien_ready, message y_lien_drying to detective]}
  - {id: yeva_tells_the_runner, character: smuggler, who: yeva, when: [after certified - 26, before certified - 10],
     do: [learn voss.lien_ready, message y_lien_drying to smuggler]}
  - {id: yeva_loses_the_lien, who: yeva, when: [line y_will_lose_it or line y_owes_it or line friend_asks_yeva, not talking player], priority: 8,
     do: [use out_tray, take lien, message y_has_lost_it to player]}
  - {id: yeva_lifts_the_mat, who: yeva, when: line y_lifts_the_mat, do: [hand lien to player]}
  - {id: yeva_clears_the_tray, who: yeva, when: [after certified, not line y_has_lost_it], do: [use out_tray, take lien, message y_lien_ready to voss]}
  - {id: yeva_is_so_sorry, who: yeva, when: [after certified, line tray_empty or line y_has_lost_it], do: [message y_lien_gone to voss]}
  - {id: voss_has_the_form, who: voss, when: [line y_lien_ready, not line y_lien_gone, not line t_stay_put], do: [message v_has_the_form to player]}
  - {id: voss_misses_the_form, who: voss, when: [line y_lien_gone, not line t_stay_put, not carries lien, not line locker_lien], do: [message v_misses_the_form to player]}
