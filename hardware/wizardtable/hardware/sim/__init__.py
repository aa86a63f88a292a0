"""The simulated twin of a board: mock pins, a fake bus, and a model of the panel's controller."""

from wizardtable.hardware.sim.board import SimulatedBoard

__all__ = ["SimulatedBoard"]
