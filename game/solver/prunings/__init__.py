"""Proofs that a position is lost, or that some of its moves need not be tried."""
