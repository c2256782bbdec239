"""Sparse value iteration: grid_values.py WIDTH HEIGHT NOISE prints the bottom left cell's value, within 1e-6."""
import sys

import numpy as np
import scipy.sparse

DISCOUNT, STEP_REWARD = 0.99, -0.04
width, height, noise = int(sys.argv[1]), int(sys.argv[2]), float(sys.argv[3])
size = width * height
index = np.arange(size).reshape(height, width)
padded = np.pad(index, 1, mode="edge")
# Clockwise, so that a direction's neighbours in this list are its right angles.
reached = [part.ravel() for part in (padded[2:, 1:-1], padded[1:-1, 2:], padded[:-2, 1:-1], padded[1:-1, :-2])]

moving = np.arange(size - 1)  # The last cell is the goal, where play ends.
rows, columns, odds = [], [], []
for action in range(4):
    for turn, probability in ((0, 1 - noise), (1, noise / 2), (3, noise / 2)):
        rows.append(action * size + moving)
        columns.append(reached[(action + turn) % 4][moving])
        odds.append(np.full(size - 1, probability))
model = scipy.sparse.csr_array((np.concatenate(odds), (np.concatenate(rows), np.concatenate(columns))), (4 * size, size))

rewards = np.append(np.full(size - 1, STEP_REWARD), 1)
values = np.zeros(size)
while True:
    previous, values = values, rewards + DISCOUNT * (model @ values).reshape(4, size).max(axis=0)
    if np.abs(values - previous).max() * DISCOUNT / (1 - DISCOUNT) <= 1e-6:
        break
print(values[0])
