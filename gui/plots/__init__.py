"""Charts, which are plain values that a worker can make, and the widget that draws them."""
