# Whoever has it did not take it. They cannot say who gave it to them without saying where they were.
hidden_with: minder
handed_over: true
roles:
  culprit: {sits: alone}
  minder: {sits: alone, goes_to: nook}
  caller: {sits: watched, goes_to: minder}
turns_on: minder
briefing:
  - "{$owner} has lost $thing from $scene_name, and has noticed that {$minder} is walking like someone with a full pocket."
  - "Nobody has found $thing since it left $scene_name. {$owner} would start by turning {$minder} upside down."
  - "{$owner} wants $thing back in $scene_name, and wants to know why {$minder} has started to clank."
truth: >-
  It was {$culprit}, who knew where {$minder} creeps off to, and turned up there with a parcel to be minded.
  {$minder} could not complain without explaining.
