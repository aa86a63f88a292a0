// Each wizard's lives or cards over the game: a line that ends in their picture.

const FEWEST_STEPS = 4;

function add(parent, tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return parent.appendChild(element);
}

export function drawChart(svg, { chart, players }) {
  const { width, height } = svg.getBoundingClientRect();
  const drawing = JSON.stringify([chart, players.map(({ picture }) => picture), width, height]);
  if (!width || svg.drawing === drawing) return;
  svg.drawing = drawing;
  svg.textContent = "";

  const em = parseFloat(getComputedStyle(svg).fontSize);
  const size = 2.2 * em;
  const [lastStep, ...scores] = chart[chart.length - 1];
  const top = 2 * Math.ceil(Math.max(...chart.map((row) => Math.max(...row.slice(1)))) / 2);
  const down = (score) => size / 2 + (height - size) * (1 - score / top);

  // Pictures that would cover each other stand side by side instead.
  const columns = [];
  scores.forEach((score, seat) => {
    const isTaken = (column) =>
      columns.some((other, at) => other === column && Math.abs(down(scores[at]) - down(score)) < size * 0.7);
    let column = 0;
    while (isTaken(column)) column++;
    columns[seat] = column;
  });
  const left = (0.7 * String(top).length + 0.7) * em;
  const right = width - size * (0.5 + 0.8 * Math.max(...columns));
  const across = (step) => left + ((right - left) * step) / Math.max(lastStep, FEWEST_STEPS);

  for (const score of [0, top / 2, top]) {
    add(svg, "line", { x1: left, x2: width, y1: down(score), y2: down(score) });
    add(svg, "text", { x: left - em / 2, y: down(score) + em / 3 }).textContent = score;
  }
  players.forEach(({ picture }, seat) => {
    // A small offset keeps equal lines in sight.
    const nudge = (seat - (players.length - 1) / 2) * em * 0.08;
    const points = chart.map((row) => `${across(row[0])},${down(row[seat + 1]) + nudge}`).join(" ");
    add(svg, "polyline", { points, "data-picture": picture });
  });
  players.forEach(({ picture }, seat) => {
    const x = Math.max(left, across(lastStep) - size / 2) + 0.8 * columns[seat] * size;
    add(svg, "use", { href: `pictures.svg#${picture}`, x, y: down(scores[seat]) - size / 2, width: size, height: size });
  });
}
