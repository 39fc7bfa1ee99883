# The door log points at someone who has the code and a secret. Somebody in the shadows saw who really used it.
locked: true
roles:
  culprit: {sits: alone}
  keyholder: {sits: watched, goes_to: nook, has_code: true}
  witness: {sits: watched, goes_to: door, lurks: true}
turns_on: witness
briefing:
  - "{$owner} locked $scene_name, and still lost $thing. Only {$keyholder} is supposed to have the code as well."
  - "The door of $scene_name was not forced, and $thing is gone. {$owner} gave the code to {$keyholder} and nobody else."
  - "Whoever took $thing shut $scene_name behind them, and locked it. {$owner} is not speaking to {$keyholder}."
truth: >-
  It was {$culprit}, who had read the code over {$keyholder}'s shoulder, and who first left it in $hiding_place.
  {$witness} was standing in the dark outside, and watched the door being opened.
