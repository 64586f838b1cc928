// Loaded before a JavaScript solution, with `node -r`. The solution sees the judge's platform and devices
// on any system, reads input.txt in place of any data file, and writes only into its working folder.
"use strict";
const fs = require("fs");
const path = require("path");

const INPUT = "input.txt";
const PROBE_FILE = /^\.\.\/(variant|trace-\d+)$/; // of a changed copy
const READERS = ["readFileSync", "readFile", "createReadStream", "existsSync", "statSync", "accessSync"];
const WRITERS = ["writeFileSync", "writeFile", "appendFileSync", "appendFile", "createWriteStream"];
const BY_DESCRIPTOR = ["readSync", "writeSync", "fstatSync"];
const real = { ...fs };

/** What to use in place of `file`. `streams` has three descriptors, and the `device` for /dev/stdin. */
function redirect(file, writes, streams) {
  if (typeof file === "number") return streams[file] ?? file;
  if (typeof file !== "string" && !(file instanceof URL)) return file;
  const name = String(file).replace(/\\/g, "/");
  if (/^[./]*(dev\/stdin|dev\/fd\/0|proc\/self\/fd\/0)$/.test(name)) return streams.device;
  if (name === "/dev/stdout") return streams[1];
  if (name === "/dev/stderr") return streams[2];
  const isCode = !writes && /\.([cm]?js|json|node)$/.test(name); // Node's own loader reads these
  if (isCode || PROBE_FILE.test(name) || /^output-\w*$/.test(name)) return file;
  const written = "output-" + name.slice(-40).replace(/\W/g, "");
  return writes || real.existsSync(written) ? written : INPUT;
}

/** The functions of `fs` that take a file, redirected. */
function fileFunctions(streams) {
  const functions = {};
  for (const name of [...READERS, ...WRITERS, ...BY_DESCRIPTOR]) {
    functions[name] = (file, ...rest) => {
      const target = redirect(file, WRITERS.includes(name), streams);
      if (typeof target !== "number") return real[name](target, ...rest);
      if (name === "existsSync" || name === "accessSync") return true;
      if (name === "statSync") return real.fstatSync(target, ...rest);
      if (!name.endsWith("Stream")) return real[name](target, ...rest);
      const options = typeof rest[0] === "string" ? { encoding: rest[0] } : rest[0];
      return real[name](null, { ...options, fd: target, autoClose: false });
    };
  }
  return functions;
}

/** The cause, and the solution's own innermost calls. Node's report would end with Node's. */
function describe(error, script) {
  if (typeof error?.stack !== "string") return `Uncaught ${require("util").inspect(error)}\n`;
  const name = path.basename(script);
  const folder = /(file:\/\/|[A-Za-z]:\\|\/).*[\\/]build[\\/](hosted[\\/])?/;
  const calls = error.stack.split("\n").filter((line) => /^\s+at /.test(line) && line.includes(`${name}:`));
  const cause = `${error.name}: ${error.message}`.split("\n")[0];
  return [cause, ...calls.slice(0, 3).map((line) => line.replace(folder, ""))].join("\n") + "\n";
}

function install() {
  const streams = { 0: 0, 1: 1, 2: 2, device: process.platform === "linux" ? "/dev/stdin" : 0 };
  const functions = fileFunctions(streams);
  for (const name of [...READERS, ...WRITERS]) fs[name] = functions[name];
  fs.openSync = (file, flags = "r", mode) => {
    const target = redirect(file, /[wa]/.test(flags), streams);
    return typeof target === "number" ? target : real.openSync(target, flags, mode);
  };
  for (const name of ["readFile", "writeFile", "appendFile"]) {
    const promised = fs.promises[name];
    fs.promises[name] = async (file, ...rest) =>
      typeof file === "string" ? functions[`${name}Sync`](file, ...rest) : promised(file, ...rest);
  }
  process.on("uncaughtException", (error) => {
    if (process.listenerCount("uncaughtException") > 1) return; // the solution has a handler of its own
    real.writeSync(2, describe(error, process.argv[1]));
    process.exit(1);
  });
}

delete process.env.FORCE_COLOR; // which would wrap each number that is logged in escape codes
if (!require.main) install(); // the host takes only the parts that it needs
Object.defineProperty(require("os"), "EOL", { value: "\n" });
Object.defineProperty(process, "platform", { value: "linux" });
module.exports = { describe, fileFunctions };
