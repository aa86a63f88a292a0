"""Layouts: the only code that says where on the panel something goes. Numbers here are pixels."""
