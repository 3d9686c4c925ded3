const [ws, hs, ...rows] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const width = parseInt(ws, 10);
const height = parseInt(hs, 10);

function flood(sx, sy) {
  const dist = new Map([[`${sx},${sy}`, 0]]);
  const queue = [{ x: sx, y: sy, d: 0 }];
  const visit = (x, y, d) => {
    if (rows[y][x] === "#" || dist.has(`${x},${y}`)) return;
    dist.set(`${x},${y}`, d);
    queue.push({ x, y, d });
  };
  for (let i = 0; i < queue.length; i++) {
    const { x, y, d } = queue[i];
    if (x > 1) visit(x - 1, y, d + 1);
    if (x < width - 1) visit(x + 1, y, d + 1);
    if (y > 0) visit(x, y - 1, d + 1);
    if (y < height - 1) visit(x, y + 1, d + 1);
  }
  return dist;
}

const towers = [];
for (let y = 0; y < height; y++) {
  for (let x = 0; x < width; x++) {
    if (/[^.#]/.test(rows[y][x])) towers.push({ id: rows[y][x], dist: flood(x, y) });
  }
}
rows.forEach((row, y) => {
  console.log([...row].map((ch, x) => {
    if (ch !== ".") return ch;
    let best = Infinity;
    let mark = ".";
    for (const tower of towers) {
      const d = tower.dist.get(`${x},${y}`);
      if (d === best) mark = "+";
      if (d < best) [best, mark] = [d, tower.id];
    }
    return mark;
  }).join(""));
});
