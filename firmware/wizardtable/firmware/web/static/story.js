// What each game puts on the scoreboard: an emblem, a sentence, and a role and a remark for each wizard.

const GAMES = {
  fireball(story, { state }) {
    story.emblem = { picture: state.phase === "blast" ? "skull" : "flame" };
    if (state.phase === "flight") story.emblem.number = state.damage;
    for (const wizard of story.wizards) {
      if (wizard.name === state.target) {
        const left = Math.max(0, wizard.score - state.damage);
        Object.assign(wizard, { role: "target", badge: "flame", remark: left ? `→ ${left} ♥` : "→ out!" });
      } else if (state.draw && wizard.name === state.draw.player) {
        Object.assign(wizard, { badge: "cards", remark: `draws ${state.draw.cards}` });
      }
    }
  },

  war(story, { state, extras }) {
    story.emblem = state.pot ? { picture: "pot", number: state.pot } : { picture: "cards" };
    story.clock = state.phase === "over" ? null : extras.clock;
    story.hasScores = extras.counting;
    if (state.phase === "battle") {
      if (extras.clock.up) story.sentence = "Time is up!";
      else if (!extras.counting) story.sentence = extras.clock.running ? "Battle on!" : "Taking a break.";
      return;
    }
    for (const wizard of story.wizards.filter(({ name }) => state.contenders.includes(name))) {
      Object.assign(wizard, { role: "target", badge: "cards", remark: "tied!" });
    }
  },
};

export function tell(board) {
  const { state, unit } = board;
  const wizards = board.players.map((player) => ({ ...player, role: "", score: "", remark: "" }));
  if (!state) {
    const sentence = "Tap your wizard to type your name.";
    return { wizards, sentence, emblem: { picture: "hat" }, hasScores: false };
  }
  wizards.forEach((wizard, seat) => {
    const { out, [unit]: score } = state.players[seat];
    Object.assign(wizard, { score, role: out ? "out" : "", remark: out ? "out" : unit });
    if (score === 1) wizard.remark = { lives: "life", cards: "card" }[unit] || unit;
  });
  const story = { wizards, sentence: board.sentence, emblem: { picture: "hat" }, hasScores: true };
  if (board.game in GAMES) GAMES[board.game](story, board);
  for (const wizard of wizards) {
    if (!story.hasScores) Object.assign(wizard, { score: "", remark: wizard.role === "out" ? "out" : "" });
    if (state.winners.includes(wizard.name)) Object.assign(wizard, { role: "winner", badge: "trophy", remark: "wins!" });
  }
  if (state.phase === "over") story.emblem = { picture: state.winners.length ? "trophy" : "skull" };
  return story;
}
