"""Westcliff Strict as the solver sees it: ranks and colours, with no suits."""
