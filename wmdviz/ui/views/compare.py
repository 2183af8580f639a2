"""Compare: two texts in, the answer first, detail on demand."""

from wmdviz.ui.compare import answer, details, inputs

slots = inputs.draw()
if result := answer.solve():
    numbers = answer.draw(result)
    details.draw(result)
    answer.finish(numbers, result)
inputs.finish(slots, result)
