const lines = require("fs").readFileSync(0, "utf8").split("\n");
const w = Number(lines[0]);
const h = Number(lines[1]);
const grid = lines.slice(2, 2 + h).map((s) => s.split(""));
const when = Array.from({ length: h }, () => Array(w).fill(-1));
const from = Array.from({ length: h }, () => Array(w).fill(-1));
let wave = [];
grid.forEach((row, r) => row.forEach((ch, c) => {
  if (ch !== "." && ch !== "#") {
    when[r][c] = 0;
    from[r][c] = wave.length;
    wave.push([r, c]);
  }
}));
for (let t = 1; wave.length > 0; t++) {
  const next = [];
  for (const [r, c] of wave) {
    for (const [y, x] of [[r - 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
      if (y < 0 || y >= h || x < 0 || x >= w) continue;
      if (grid[y][x] === "#") continue;
      if (when[y][x] < 0) {
        when[y][x] = t;
        from[y][x] = from[r][c];
        grid[y][x] = grid[r][c];
        next.push([y, x]);
      } else if (when[y][x] === t && from[y][x] !== from[r][c]) {
        from[y][x] = -2;
        grid[y][x] = "+";
      }
    }
  }
  wave = next;
}
console.log(grid.map((row) => row.join("")).join("\n"));
