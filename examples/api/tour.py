"""Solve a board, confirm the answer with the oracle, and look at its state graph."""

import tiltproof

board = tiltproof.Board(["#######", "#BO..##", "#.....#", "#....##", "#R....#", "#######"])

solution = tiltproof.solve(board)
print(f"{solution.moves} tilts: {solution.plan}")
print("graph and oracle:", tiltproof.verify(board).verdict)

graph = tiltproof.build_graph(board)
print(f"{len(graph)} nodes, {graph.number_of_edges()} edges")
