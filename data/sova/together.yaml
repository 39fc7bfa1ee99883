# What comes of bringing somebody, at the player's side, face to face with a person or a place that they were keeping apart.
dialogue:
  - {id: k_is_brought_to_sera, character: detective, speaker: kael_davan,
     text: "Both of us, is it? Don't look at her like that. It was her code, and I begged for it, and she's not slept since. Charge it to me."}
  - {id: k_is_brought_to_the_bag, speaker: kael_davan,
     text: "Yes, all right, they're my socks. Two of us, one way, at {sailing.spoken}. You needn't have walked me all the way down here to look at it."}
  - {id: k_is_brought_to_voss, speaker: kael_davan, text: "Mr {voss.last}. Here I am, as ever. Just out for some air."}
  - {id: v_has_been_shown_him, speaker: voss, text: "You have brought him, and he came. A thief would not have. {gault} is not to go looking for him."}
  - {id: v_has_seen_them_together, character: detective, speaker: voss,
     text: "My intake clerk, out walking with the Commission. Thank you for showing me. I shall be having him watched."}
  - {id: v_watch_the_clerk, character: detective, speaker: voss, text: "Walk behind Mr {kael_davan.last} for a while."}
  - {id: t_is_brought_to_the_cabinet, speaker: torek_lintar,
     text: "So this is where he keeps it all. I may not open it without a tip. Were somebody to tell me that a particular thing is in it, that would be a tip."}
  - {id: t_is_brought_to_b7, speaker: torek_lintar, text: "One: that is the intake clerk. Two: this is not intake. Three: I cannot now not have seen it."}
  - {id: t_is_brought_to_a_confession, character: detective, speaker: torek_lintar,
     text: "One: I was standing there, at your request. Two: that was a confession, about a code. Three: I cannot now not have heard it."}

beats:
  - {id: torek_is_brought_to_a_confession, character: detective, who: torek_lintar, when: [obliging detective close, sera_venn.lent_code from sera_venn hearsay, sees sera_venn with detective],
     do: [learn sera_venn.lent_code knows_details, message t_is_brought_to_a_confession to detective]}
  - {id: kael_is_brought_to_sera, character: detective, who: kael_davan, do: [mood anxious, message k_is_brought_to_sera to detective],
     when: [&at_heel obliging player close, &with_them sees player within 4 lately, sees sera_venn within 4, after meeting, not line s_confesses]}
  - {id: kael_is_brought_to_the_bag, who: kael_davan, when: [*at_heel, *with_them, in lamp_room, not line k_leaving, not line kd_crate],
     do: [mood anxious, message k_is_brought_to_the_bag to player]}
  - {id: kael_is_brought_to_voss, who: kael_davan, when: [*at_heel, *with_them, sees voss within 4, before reprisal], do: [message k_is_brought_to_voss to voss]}
  - {id: voss_is_shown_him, character: smuggler, who: voss, when: [line k_is_brought_to_voss, not voss.alone, before parting - 10],
     do: [message v_never_mind to gault, message v_has_been_shown_him to smuggler]}
  - {id: voss_sees_them_together, character: detective, who: voss, when: [line k_is_brought_to_voss, not voss.alone],
     do: [message v_has_seen_them_together to detective, message v_watch_the_clerk to gault]}
  - {id: gault_watches_the_clerk, character: detective, who: gault, when: line v_watch_the_clerk, until: after reprisal, priority: 1, do: [follow kael_davan for 200]}
  - {id: torek_is_brought_to_the_cabinet, who: torek_lintar, when: [*at_heel, *with_them, in brokerage, not voss.exposed], do: [message t_is_brought_to_the_cabinet to player]}
  - {id: torek_is_brought_to_b7, who: torek_lintar, when: [obliging player, sees kael_davan in corridor_b7], do: [message t_is_brought_to_b7 to player]}
  - {id: the_code_is_owned_to, character: detective, who: detective, when: line k_is_brought_to_sera, do: [learn sera_venn.lent_code knows_details]}
  - {id: the_bag_is_owned_to, who: player, when: line k_is_brought_to_the_bag, do: [learn kael_davan.exit_attempt knows_details]}
