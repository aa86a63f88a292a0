"""Every game, in the order that set-up offers them."""

from wizardtable.engine import counter, fireball, war

GAMES = {rules.name: rules for rules in (fireball.RULES, war.RULES, counter.RULES)}
