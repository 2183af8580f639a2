"""Compare: two texts in, the answer first, detail on demand."""

from wmdviz.ui.compare import answer, details, inputs

share_menu = inputs.draw()
if result := answer.solve():
    answer.draw(result)
    details.draw(result)
inputs.fill_share_menu(share_menu, result)
