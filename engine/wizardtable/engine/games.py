"""The games that a record can name."""

from wizardtable.engine import fireball, war

GAMES = {rules.name: rules for rules in (fireball.RULES, war.RULES)}
