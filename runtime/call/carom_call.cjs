// Calls a solution's function with the JSON values on standard input, and prints its answer as JSON.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const util = require("node:util");

// carom fills these in. `Call::description` has the words of the second.
const SOURCE = "CAROM_SOURCE";
const CALL = "CAROM_CALL";

const LONGEST_PRINTED = 1 << 16;
/** An answer with more nodes than this has a cycle. */
const MOST_NODES = 3e6;

/** @typedef {{ val: unknown, next?: AnyNode | null, left?: AnyNode | null, right?: AnyNode | null }} AnyNode */

class ListNode {
  /** @param {AnyNode | null} next */
  constructor(val = 0, next = null) {
    this.val = val;
    this.next = next;
  }
}

class TreeNode {
  /**
   * @param {AnyNode | null} left
   * @param {AnyNode | null} right
   */
  constructor(val = 0, left = null, right = null) {
    this.val = val;
    this.left = left;
    this.right = right;
  }
}

/**
 * @param {string} kind
 * @param {(number | null)[]} value
 */
function toNodes(kind, value) {
  if (kind === "list") {
    return value.reduceRight((next, item) => new ListNode(item ?? 0, next), /** @type {AnyNode | null} */ (null));
  }
  if (kind !== "tree") return value;
  const nodes = value.map((item) => (item === null ? null : new TreeNode(item)));
  let child = 1;
  for (const node of nodes) {
    if (node === null) continue;
    node.left = nodes[child++] ?? null;
    node.right = nodes[child++] ?? null;
  }
  return nodes[0] ?? null;
}

/**
 * @param {string} kind
 * @param {unknown} value
 */
function fromNodes(kind, value) {
  if ((kind !== "list" && kind !== "tree") || Array.isArray(value)) return value;
  const nodes = [/** @type {AnyNode | null | undefined} */ (value)];
  for (const node of nodes) {
    if (node) nodes.push(...(kind === "list" ? [node.next] : [node.left, node.right]));
    if (nodes.length > MOST_NODES) throw new RangeError("the answer's nodes form a cycle");
  }
  while (nodes.length > 0 && !nodes[nodes.length - 1]) nodes.pop();
  return nodes.map((node) => (node ? node.val : null));
}

/**
 * Unlike JSON.stringify, it takes a BigInt, and does not hide NaN or undefined.
 * @param {unknown} value
 * @returns {string}
 */
function written(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return `[${Array.from(/** @type {unknown[]} */ (value), written).join(",")}]`;
  }
  return typeof value === "string" || typeof value === "object" ? JSON.stringify(value) : String(value);
}

function main() {
  const [, name, , result, ...kinds] = CALL.split(" ");
  const file = path.join(path.dirname(process.argv[1]), SOURCE);
  const lines = fs.readFileSync(0, "utf8").split("\n");
  const values = lines.filter((line) => line.trim()).map((line, index) => toNodes(kinds[index], JSON.parse(line)));

  let printed = 0;
  console.log = (...words) => {
    if (printed > LONGEST_PRINTED) return;
    const line = `${util.format(...words)}\n`;
    printed += line.length;
    process.stderr.write(line);
  };
  Object.assign(globalThis, { ListNode, TreeNode });
  // The source starts on the wrapper's own line, so that line numbers stay true.
  const wrapped = `(function (require, module, exports) {${fs.readFileSync(file, "utf8")}\n;return ${name}})`;
  const load = (0, eval)(`${wrapped}\n//# sourceURL=${SOURCE}`);
  try {
    const answer = load(require, { exports: {} }, {})(...values);
    const plain = result === "in-place" ? fromNodes(kinds[0], values[0]) : fromNodes(result, answer);
    process.stdout.write(`${written(plain)}\n`);
  } catch (error) {
    const trace = String(/** @type {Error} */ (error)?.stack ?? error).split("\n");
    process.stderr.write(`${trace.filter((line, index) => index === 0 || line.includes(SOURCE)).join("\n")}\n`);
    process.exitCode = 1;
  }
}

main();
