"""Questions of one's own: formulas, CTL on the state graph, and plans under options."""
