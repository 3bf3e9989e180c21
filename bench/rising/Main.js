const values = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).slice(1).map(Number);
const tails = [];
for (const x of values) {
  const place = tails.findIndex((tail) => tail >= x);
  tails[place < 0 ? tails.length : place] = x;
}
console.log(tails.length);
