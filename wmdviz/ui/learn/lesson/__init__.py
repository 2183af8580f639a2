"""What the lesson says and computes. Its steps are drawn in `wmdviz.ui.learn`."""
