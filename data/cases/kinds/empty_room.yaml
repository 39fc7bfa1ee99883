# Nobody can fault the culprit's alibi, until an innocent admits to having crept into that very room.
roles:
  culprit: {sits: alone}
  witness: {sits: watched, goes_to: culprit}
turns_on: witness
briefing:
  - "{$owner} stepped out of $scene_name, and came back to a clean square in the dust where $thing had been."
  - "{$owner} left $thing in $scene_name for twenty minutes. Now there is a gap, and a good deal of shouting."
  - "Somebody has walked out of $scene_name with $thing, and {$owner} would like them dropped out of a lock."
  - "{$owner} has been through $scene_name three times, and it is still short of $thing."
  - "For eleven years $thing was safe in $scene_name. Today {$owner} went for a walk."
truth: >-
  It was {$culprit}, who first left it in $hiding_place. Sitting alone $culprit_room was a perfect alibi, until {$witness}
  slipped in there and found nobody.
