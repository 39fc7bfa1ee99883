# The thing is left with an innocent who has no alibi. Whoever was hiding in that room saw who came in.
hidden_with: patsy
roles:
  culprit: {sits: alone}
  patsy: {sits: alone, goes_to: nook}
  witness: {sits: watched, goes_to: patsy, lurks: true}
turns_on: witness
briefing:
  - "{$owner} has lost $thing from $scene_name. An unsigned note suggests that you look about $patsy_room."
  - "Somebody took $thing from $scene_name. Somebody with a muffled voice has since called to say: try $patsy_room."
  - "No sooner had {$owner} missed $thing from $scene_name than it was chalked on your door: look $patsy_room."
truth: >-
  It was {$culprit}, who first left it in $hiding_place for {$patsy} to answer for, and then tipped you off.
  {$witness} was in the dark corner of that room all along.
