// Calls a module's `evaluate` with the integers on each line of a file, and prints the results.
//
//   node evaluate.mjs MODULE CALLS
import { readFileSync } from "node:fs";

const [module, calls] = process.argv.slice(2);
if (calls === undefined) {
  console.error("usage: node evaluate.mjs MODULE CALLS");
  process.exit(2);
}
const { evaluate } = (await WebAssembly.instantiate(readFileSync(module))).instance.exports;
const result = (line) => BigInt.asUintN(64, evaluate(...line.split(" ").map(BigInt)));
console.log(readFileSync(calls, "utf8").trim().split("\n").map(result).join("\n"));
