// Gives a tie to the larger id.
const numbers = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
let at = 0;
const answers = [];
for (let cases = numbers[at++]; cases > 0; cases--) {
  const [count, length, k] = numbers.slice(at, (at += 3));
  const [ids, leftTimes, rightTimes] = [[], [], []];
  while (ids.length < count) {
    const position = numbers[at++];
    const id = numbers[at++];
    ids.push(id);
    if (id < 0) leftTimes.push(position);
    else rightTimes.push(length - position);
  }
  const falls = leftTimes.concat(rightTimes).map((time, index) => ({ time, id: ids[index] }));
  falls.sort((one, other) => one.time - other.time || other.id - one.id);
  answers.push(falls[k - 1].id);
}
console.log(answers.join("\n"));
