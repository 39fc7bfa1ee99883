# How a named time is said, by `{NAME.spoken}` and `{NAME.oclock}`. The two differ only on the hour.
time.spoken: "{hour}"
time.oclock: "{hour} o'clock"
time.past: "{minutes} past {hour}"
time.to: "{minutes} to {hour}"
time.minutes_past: "{minutes} minutes past {hour}"
time.minutes_to: "{minutes} minutes to {hour}"
time.figures: "{hour} {minutes}"
time.minute_past: a minute past {hour}
time.minute_to: a minute to {hour}
time.quarter_past: a quarter past {hour}
time.quarter_to: a quarter to {hour}
time.half_past: half past {hour}
time.numbers: >-
  one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen,
  seventeen, eighteen, nineteen, twenty, twenty-one, twenty-two, twenty-three, twenty-four, twenty-five, twenty-six,
  twenty-seven, twenty-eight, twenty-nine,
  thirty, thirty-one, thirty-two, thirty-three, thirty-four, thirty-five, thirty-six, thirty-seven, thirty-eight,
  thirty-nine, forty, forty-one, forty-two, forty-three, forty-four, forty-five, forty-six, forty-seven, forty-eight, forty-nine
