# The drop has a wire, so paper that is left in it fetches Gault, at any hour. That gets a thing to Voss without a name,
# puts it in Gault's pocket for a search, and brings him to B-7.
dialogue:
  - {id: panel_rings, speaker: [smuggler, detective], text: "(The panel has been shut on something.)"}
  - {id: g_has_post, speaker: gault, knowledge_grant: introduces gault, text: "To all who use it. Panel in B-7 rang. Means there's paper in it. Not my time. Emptying it anyway, inside the quarter hour."}
  - {id: g_odd_post, speaker: gault, text: "Emptied the panel in B-7. Somebody's left paper in it. Pulled the wire out. Paper's in my pocket. Taking it to Mr {voss.last}."}
  - {id: g_came_by_post, speaker: gault, text: "One of yours in the panel. Bringing it."}
  - {id: g_has_no_post, speaker: gault, text: "Panel rang. Nothing in it. Walked all this way. Pulled the wire out."}
  - {id: v_has_the_spool, speaker: voss, text: "Somebody has posted me the B-7 spool. Mr {kael_davan.last}'s badge, and a Commission code. I shall keep it on me."}
  - {id: v_has_it_by_post, speaker: voss, text: "One of my papers has come home by way of the panel, with no card. I shall not ask."}

leads:
  - {id: danger_the_panel, danger: true, doer: gault, when: line g_has_post, within: 140, go: dead_drop, until: line g_odd_post or line g_has_no_post or gault_is_out,
     text: "{gault.short} empties the panel. What is in it goes to {voss.short}."}

monologue:
  - {id: it_is_in_his_coat, trigger: time, at: shift, priority: 8, prerequisite: line g_odd_post ago 5, unless: line t_holding_gault,
     text: "So it will be on him, and then on his master. {torek_lintar.short} searches people, on a tip."}

beats:
  - id: panel_rings
    who: player
    when: believes player put page in dead_drop or believes player put spool in dead_drop or believes player put label in dead_drop
      or believes player put book in dead_drop or believes player put notes in dead_drop or believes player put folder in dead_drop
    do: [message panel_rings to gault]
  - {id: gault_has_post, who: gault, when: [line panel_rings ago 10, not gault_is_out, before reprisal - 15], do: [learn location.mapped_corridor_b7, message g_has_post to player]}
  - {id: gault_answers_the_panel, who: gault, when: line g_has_post ago 60, until: gault_is_out or after reprisal, priority: 2, do: [go dead_drop hurry, use dead_drop, wait 2]}
  - {id: gault_has_no_post, who: gault, when: [done gault_answers_the_panel, not line g_odd_post], do: [message g_has_no_post to player]}
  - {id: gault_finds_paper, who: gault, when: line drop_page or line drop_label or line drop_spool or line drop_book or line drop_notes or line drop_folder, do: [message g_odd_post to player]}
  - {id: gault_says_it_came_by_post, who: gault, when: line drop_book or line drop_notes or line drop_folder, do: [message g_came_by_post to voss]}
  - {id: gault_brings_the_page, who: gault, when: carries page, do: [give page to voss]}
  - {id: gault_brings_the_spool, who: gault, when: carries spool, do: [give spool to voss]}
  - {id: gault_brings_the_label, who: gault, when: [line drop_label, carries label], do: [give label to voss]}
  - {id: voss_has_the_spool, who: voss, when: [believes gault gave spool, not line v_search_him], do: [message v_has_the_spool to player]}
  - {id: voss_has_it_by_post, who: voss, when: [line g_came_by_post, believes gault gave book or believes gault gave notes or believes gault gave folder], do: [message v_has_it_by_post to player]}
