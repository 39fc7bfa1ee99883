# The net closes. Those who can see the opposition move say so, and the station counts down to the ship.
dialogue:
  - {id: l_milk, character: smuggler, speaker: lera_sessik,
     text: "{gault}'s in for his milk, love. So if there's anything you don't want Mr {voss.last} hearing, don't come and tell me."}
  - {id: u_voss_on_the_dock, character: smuggler, speaker: ulla,
     text: "YOUR MR {voss.LAST} IS ON MY DOCK, COUNTING ORE. WHO'S MINDING HIS OFFICE."}
  - {id: l_gone_below, character: smuggler, speaker: lera_sessik,
     text: "He's left his milk, love, and gone off with a torch. It's not for me to say B-7."}
  - {id: l_last_milk, character: smuggler, speaker: lera_sessik,
     text: "{gault}'s back for his last one. After this he's on orders. He'd believe anything, when he's had three."}
  - {id: y_broker_passed, character: detective, speaker: yeva,
     text: "Manifests here, or rather the clinic. This is when the broker counts his ore, and he never locks up. I only mention it."}
  - {id: d_typing, character: detective, speaker: dace,
     text: "For the record, {torek_lintar} has asked for the warrant forms. I have offered to type. He has let me."}
  - {id: dunn_sets_out, character: detective, speaker: dunn,
     text: "I'm to stand at the gate, sir, in case you've named anybody. If you have, could they be someone slow?"}

notices:
  - {id: notice_half_shift, time: sailing - 148, text: "The master of the Marigold is ashore, and can be found near the drink."}
  - {id: notice_air, time: sailing - 137, text: "Residents are reminded that the air tax is payable whether or not you are using it."}
  - {id: notice_hold, time: sailing - 126, text: "The Marigold is taking on freight at berth one. Passengers are not freight."}
  - {id: notice_papers, time: sailing - 115, text: "Outbound passengers will need a ticket and papers. Neither can be replaced today."}
  - {id: notice_ore_count, time: barge - 4, text: "Ore from berth two is ready for counting. Brokers to the dock, please."}
  - {id: notice_lights, time: barge + 7, text: "Lights in the lower passages are on half power. Do not stand in the dark. We cannot see you."}
  - {id: notice_ninety, time: sailing - 82, text: "The Marigold has begun fuelling. Once she has been fuelled she will not wait."}
  - {id: notice_hour, time: sailing - 61, text: "One hour to the Marigold. The next outbound is in nineteen days."}
  - {id: notice_freight, time: sailing - 52, text: "Last freight for the Marigold. The freight door will be open, and unattended, until {sailing - 33}."}
  - {id: notice_patrol, time: sailing - 42, text: "A Commission patrol will attend the outbound gate. This is routine. Please look routine."}
  - {id: notice_freight_shut, time: sailing - 33, text: "The Marigold's freight door is closing. From now on the only way aboard is the gate."}
  - {id: notice_queue, time: sailing - 17, text: "Passengers for the Marigold, form a queue. Those saying goodbye, form another."}

beats:
  - id: lera_mentions_the_milk
    character: smuggler
    who: lera_sessik
    when: [after milk - 4, before collection, sees gault within 3, not sees smuggler, not line g_ends_it]
    do:
      - message l_milk to smuggler
  - id: ulla_sees_the_broker
    character: smuggler
    who: ulla
    when: [after barge, sees voss in dock, not sees smuggler]
    do:
      - message u_voss_on_the_dock to smuggler
  - id: lera_sees_him_go
    character: smuggler
    who: lera_sessik
    when: [after collection + 1, before collection + 8, line l_milk, not sees gault within 3, not sees smuggler]
    do:
      - message l_gone_below to smuggler
  - id: lera_pours_the_last
    character: smuggler
    who: lera_sessik
    when: [after orders - 34, sees gault within 3, not sees smuggler, not line g_ends_it]
    do:
      - message l_last_milk to smuggler
  - id: yeva_mentions_the_broker
    character: detective
    who: yeva
    when: [after barge + 2, before barge + 10, in clinic, trusts detective real, not sees detective]
    do:
      - message y_broker_passed to detective
  - id: dace_types
    character: detective
    who: dace
    when: [after orders - 45, before orders - 20, not sees detective]
    do:
      - message d_typing to detective
  - id: dunn_reports_for_duty
    character: detective
    who: dunn
    when: [after orders - 9, before orders, not sees detective, not line t_fetch_voss]
    do:
      - message dunn_sets_out to detective
