# While Gault hunts the player, he says where he has got to. He goes by what he sees and is told, like anyone else.
facts:
  gault.hunting: {category: event, text: "{gault.short} will look anywhere", unlisted: true, reveals: [clinic, lock_shop]}

dialogue:
  - {id: g_tried_bar, speaker: gault, once: true, when: in bar, text: "Not in the bar. Looked under the tables."}
  - {id: g_tried_dock, speaker: gault, once: true, when: in dock, text: "Not on the dock. Moved some crates, to see."}
  - {id: g_tried_brokerage, speaker: gault, once: true, when: in brokerage, text: "Not at the boss's. Didn't think so."}
  - {id: g_tried_garden, speaker: gault, once: true, when: in garden, text: "Not in the garden. Trod on some beans."}
  - {id: g_tried_bunkhouse, speaker: gault, once: true, when: in bunkhouse, text: "Not in your bunk. Had a good look, though."}
  - {id: g_tried_overlook, speaker: gault, once: true, when: in overlook, text: "Not at the overlook. Long way down, from here."}
  - {id: g_tried_clinic, speaker: gault, once: true, when: in clinic, text: "At the clinic now. Handy."}
  - {id: g_tried_gate, speaker: gault, once: true, when: in gate, text: "At the gate now. You wouldn't be leaving."}
  - {id: g_tried_manifest_office, speaker: gault, once: true, when: in manifest_office, text: "Not in the manifest office. Looked in the drawers."}
  - {id: g_tried_service_passage, speaker: gault, once: true, when: in service_passage, text: "Down in the passages. Can hear everything, down here."}

beats:
  - {id: gault_will_look_anywhere, who: gault, when: line v_ask_her_again or line v_see_the_locksmith, do: [learn gault.hunting]}
  - id: gault_closes_on_jun
    character: smuggler
    who: gault
    when:
      - line v_ask_her_again ago 10
      - before orders - 2
      - not: [sees smuggler, event.barge_wants_searching, line g_which_hand, line l_stay_put]
    repeat: 9
    do:
      - message g_tried_bar to smuggler
      - message g_tried_dock to smuggler
      - message g_tried_brokerage to smuggler
      - message g_tried_garden to smuggler
      - message g_tried_bunkhouse to smuggler
      - message g_tried_overlook to smuggler
      - message g_tried_clinic to smuggler
      - message g_tried_gate to smuggler
      - message g_tried_manifest_office to smuggler
      - message g_tried_service_passage to smuggler
  - id: gault_closes_on_roake
    character: detective
    who: gault
    when:
      - line v_see_the_locksmith
      - after ultimatum + 15
      - before orders - 2
      - not: [sees detective, event.barge_wants_searching, line g_your_hand, line g_hurts_sera, line v_never_mind_her]
    repeat: 9
    do:
      - message g_tried_bar to detective
      - message g_tried_dock to detective
      - message g_tried_brokerage to detective
      - message g_tried_garden to detective
      - message g_tried_bunkhouse to detective
      - message g_tried_overlook to detective
      - message g_tried_clinic to detective
      - message g_tried_gate to detective
      - message g_tried_manifest_office to detective
      - message g_tried_service_passage to detective
