"""Reads a Bitcoin node. Needs no Django and writes nothing."""
