# Voss has lost papers and cannot prove who has them, so he asks for them back through Kael. He does it himself, while he counts
# the ore, which is just when his office is empty. It is headed off by moving people and things.
conditions:
  has_a_culprit: gault.caught_with_goods or cato.caught_with_goods or bram.caught_with_goods or nim.caught_with_goods or fenn.caught_with_goods
    or pell.caught_with_goods or dace.caught_with_goods or yeva.caught_with_goods or oba.caught_with_goods or lera_sessik.caught_with_goods
  hatch_is_open: [line v_hopes_for_the_best, before barge + 13]
  lacks_a_paper: misses book or misses notes or misses folder
  has_had_satisfaction: carries book or carries notes or carries folder or line t_stay_put or line v_has_a_culprit

dialogue:
  - {id: v_hopes_for_the_best, speaker: voss,
     text: "To whoever has my papers. I count the ore on the dock from {barge.spoken}, and Mr {kael_davan.last} holds the hatch for me. It weighs ninety kilos. If I have had nothing back by {barge + 12}, I shall lose my grip."}
  - {id: v_hold_the_hatch, speaker: voss, text: "You will oblige me by holding the hatch, at your desk, from {barge}."}
  - {id: k_has_the_hatch, speaker: kael_davan, text: "He's asked me to put my hand just there, and he's being awfully nice about it. Is there anything that I should know?"}
  - {id: k_is_warned_of_the_hatch, speaker: kael_davan, once: true, trust: none, prerequisite: hatch_is_open, when: line v_hold_the_hatch, effects: [message k_begs_off to voss, close],
     ask: "He means to drop that hatch on your hand. Keep away from it.", stakes: "He will guess who warned him, and why.",
     text: "My darts hand? I've just come over very ill. I shall be in the clinic."}
  - {id: k_begs_off, speaker: kael_davan, text: "Can't hold the hatch. I've been advised against it."}
  - {id: v_has_a_culprit, speaker: voss, text: "I have somebody to blame for my papers, so I shall be careful with the hatch."}
  - {id: v_has_one_back, speaker: voss, text: "Something of mine has come home. I find that my grip is excellent."}
  - {id: v_is_overlooked, speaker: voss, text: "There is a uniform watching me count. So I have lowered that hatch as if it were a baby."}
  - {id: v_notes_who_asks, speaker: voss, text: "You do choose your moments."}
  - {id: v_was_drawn_off, speaker: voss, when: line v_notes_who_asks or line k_begs_off,
     text: "It is {barge + 12}, and there is no hand under my hatch, because you saw to it. Only one person had a reason to."}
  - {id: v_has_no_hand, speaker: voss, when: [not line v_notes_who_asks, not line k_begs_off], text: "It is {barge + 12}, and I have a hatch in one place and Mr {kael_davan.last} in another. That was well managed, by somebody."}
  - {id: v_loses_his_grip, speaker: voss, text: "Oh, how clumsy of me."}
  - {id: k_is_under_it, speaker: kael_davan, text: "Hatch came down. All four fingers. He says that you'll know why. I don't want to, so don't tell me."}
  - {id: k_greet_crushed, speaker: kael_davan, greeting: true, when: line k_is_under_it, text: "Don't look at it. I hope that it was a good read, whatever it was."}

leads:
  - {id: danger_hatch, danger: true, when: line v_hopes_for_the_best, at: barge + 12, stumped: 130, go: kael_davan, until: line k_is_under_it or after barge + 14,
     text: "{voss.short} drops the hatch on {kael_davan.short}'s hand.",
     nudge: "It needs the two of them on that dock, nobody in uniform, and nobody else to blame.",
     averted: [{when: line v_has_one_back, text: "Bought, with his own paper."}, {when: line v_has_a_culprit, text: "Somebody else's hand, then. I chose whose."},
               {when: line v_is_overlooked or line v_has_no_hand, text: "Ten fingers, and I still have the papers."},
               {when: line v_was_drawn_off, text: "Ten fingers. But I might as well have signed for the papers."},
               {when: line t_has_a_case, text: "A man under inquiry counts no ore."}]}

beats:
  - {id: voss_hopes_for_the_best, who: voss, when: [lacks_a_paper, after barge - 15, before barge - 2, not line v_misses_his_book within 40, not has_had_satisfaction, not has_a_culprit, not voss.hired_a_knife],
     do: [message v_hopes_for_the_best to player, message v_hold_the_hatch to kael_davan]}
  - {id: voss_goes_to_the_hatch, who: voss, when: [line v_hopes_for_the_best, after barge + 2], until: &settled has_had_satisfaction or after barge + 13, priority: 2,
     do: [go intake_desk hurry, wait 120 doing "holding a hatch"]}
  - {id: kael_comes_to_the_hatch, who: kael_davan, when: [line v_hold_the_hatch, after barge + 2], until: obliging player or after barge + 13, priority: 1,
     do: [go intake_desk, wait 120 doing "steadying a hatch"]}
  - {id: kael_is_taken_ill, who: kael_davan, when: line k_is_warned_of_the_hatch, until: after barge + 14, priority: 3, do: [go clinic hurry, wait 300 doing "being very ill"]}
  - {id: kael_has_the_hatch, who: kael_davan, when: sees voss within 3 doing "holding a hatch", until: after barge + 11, do: [message k_has_the_hatch to player]}
  - {id: voss_has_a_culprit, who: voss, until: after barge + 12, do: [message v_has_a_culprit to player],
     when: [line v_hopes_for_the_best, has_a_culprit]}
  - {id: voss_has_one_back, who: voss, when: [line v_hopes_for_the_best, carries book or carries notes or carries folder], until: line v_has_a_culprit or after barge + 12,
     do: [message v_has_one_back to player]}
  - {id: voss_is_overlooked, who: voss, when: [&due line v_hopes_for_the_best, after barge + 12, sees kael_davan within 4 lately, uniform_near], until: *settled,
     do: [message v_is_overlooked to player]}
  - {id: voss_loses_his_grip, who: voss, when: [*due, after barge + 12, in dock, sees kael_davan within 4 lately, not uniform_near, not line v_is_overlooked], until: *settled,
     do: [message v_loses_his_grip to kael_davan]}
  - {id: voss_has_no_hand, who: voss, when: [*due, after barge + 12, not line v_is_overlooked, not line v_loses_his_grip], until: *settled,
     do: [message v_has_no_hand to player, message v_was_drawn_off to player]}
  - {id: voss_is_called_off, who: voss, when: [hatch_is_open, after barge + 2, talking player, obliging player], do: [message v_notes_who_asks to player]}
  - {id: voss_draws_a_conclusion, who: voss, when: line v_was_drawn_off, do: [message v_takes_it_as_read to gault]}
  - {id: kael_is_under_it, who: kael_davan, when: line v_loses_his_grip, priority: 3,
     do: [message k_is_under_it to player, mood anxious, contentment -50, trust player surface, go clinic hurry, wait 100 doing "having his hand set"]}

epilogues:
  - {id: after_the_hatch, prerequisite: line k_is_under_it, text: "{kael_davan.short}'s right hand never closes again. He learns to throw with the left, and never asks what you kept."}
