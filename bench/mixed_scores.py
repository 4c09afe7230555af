"""For each plain position that it reads, prints the exact answers. Any release can run it."""

import json
import sys

import golf

for line in sys.stdin:
    position = json.loads(line)
    deal = golf.make_deal(**{key: position[key] for key in ("variant", "slots", "waste", "stock")})
    print(golf.solve(deal).strokes, golf.is_clearable(deal))
