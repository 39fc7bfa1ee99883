# The net closes. Those who can see the opposition move say so, and the station counts down to the ship.
dialogue:
  - {id: l_milk, character: smuggler, speaker: lera_sessik,
     text: "{gault}'s in for his milk, love. So if there's anything you don't want Mr {voss.last} hearing, don't come and tell me."}
  - {id: u_voss_on_the_dock, character: smuggler, speaker: ulla,
     text: "YOUR MR {voss.LAST} IS ON MY DOCK, COUNTING ORE. WHO'S MINDING HIS OFFICE."}

notices:
  - {id: notice_half_shift, time: sailing - 148, text: "The master of the Marigold is ashore, and can be found near the drink."}
  - {id: notice_hold, time: sailing - 126, text: "The Marigold is taking on freight at berth one. Passengers are not freight."}
  - {id: notice_papers, time: sailing - 115, text: "Outbound passengers will need a ticket and papers. Neither can be replaced today."}
  - {id: notice_ore_count, time: barge - 4, text: "Ore from berth two is ready for counting. Brokers to the dock, please."}
  - {id: notice_lights, time: barge + 7, text: "Lights in the lower passages are on half power. Do not stand in the dark. We cannot see you."}
  - {id: notice_ninety, time: sailing - 82, text: "The Marigold has begun fuelling. Once she has been fuelled she will not wait."}
  - {id: notice_assaults, time: sailing - 71, text: "Assaults are down wherever a uniform can see. Anyone who has had one elsewhere may complain to Commission staff."}
  - {id: notice_hour, time: sailing - 61, text: "One hour to the Marigold. The next outbound is in nineteen days."}
  - {id: notice_freight, time: sailing - 52, text: "Last freight for the Marigold. The freight door will be open until {last_pallet}."}
  - {id: notice_patrol, time: sailing - 42, text: "A Commission patrol will attend the outbound gate. This is routine. Please look routine."}
  - {id: notice_blades, time: sailing - 18, text: "Sharp objects may not be taken aboard the Marigold. Please finish with them before the gate."}
  - {id: notice_freight_shut, time: last_pallet, text: "The Marigold's freight door is closing. From now on the only way aboard is the gate."}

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
    when: [after barge, before barge + 8, sees voss in dock, not sees smuggler]
    do:
      - message u_voss_on_the_dock to smuggler
