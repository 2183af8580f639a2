"""A model-written report and its revision, with one change of each kind."""

REPORT = """Harbour bridge to close for repairs

The harbour bridge will close for 12 weeks from the start of March. Engineers found deep cracks \
in two of its steel girders last autumn. Dr. Okafor, who led the inspection, said that the bridge \
is safe for cyclists. The council has hired a ferry to carry commuters, and buses will run every \
ten minutes from the station to the pier.

The bridge opened in 1931. It was painted green after the war. Some 40,000 cars cross it each day. \
A toll was dropped long ago. Its towers are a favourite of photographers.

Shopkeepers on the north bank fear a slump in trade. One baker expects to lay off half of her \
staff. Their union has asked for a rebate on rents.

The repairs will be paid for out of the regional transport budget. Work will pause during the \
summer regatta."""

REVISION = """Harbour bridge to close for repairs

Work will pause during the summer regatta. The harbour bridge will close for 21 weeks from the \
start of March. Last autumn, engineers discovered serious cracking in two steel girders. Dr. \
Okafor, who led the inspection, said that the bridge is not safe for cyclists. The council has \
hired a ferry to carry commuters. Buses will run every ten minutes from the station to the pier.

The bridge opened in 1931. It was painted green after the war. Some 40,000 cars cross it each day. \
A toll was dropped long ago. Its towers are a favourite of photographers.

The regional transport budget will cover the cost of the repairs. Peregrine falcons nesting under \
the deck will be watched by volunteers."""
