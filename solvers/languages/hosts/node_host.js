// Runs a JavaScript solution once for each byte on stdin, in a new V8 context, and reports on stderr how it
// ended. The file names and the report are those of worker.py. Usage: node --expose-gc node_host.js SCRIPT
//
// A run gets the part of Node that can be made anew for it. If it asks for more, or changes something that
// runs share, the host ends without a report, and fresh processes take over.
"use strict";
const { Console } = require("console");
const fs = require("fs");
const path = require("path");
const { Readable, Writable } = require("stream");
const v8 = require("v8");
const vm = require("vm");
const { describe, fileFunctions } = require("./node_prelude.js");

const MOST_GARBAGE = 32 << 20;

const filename = path.resolve(process.argv[2]);
const source = fs.readFileSync(filename, "utf8").replace(/^#!/, "//");
const script = new vm.Script(
  `(function (exports, require, module, __filename, __dirname, $unwind) {${source}\n})`,
  { filename },
);
const mentioned = (names) => names.filter((name) => source.includes(name));

const SHARED_MODULES = mentioned(["readline", "path", "os", "util", "assert"]);
const SHARED_GLOBALS = mentioned(["Buffer", "TextDecoder", "TextEncoder"]);
const builtIn = new Set(vm.runInNewContext("Object.getOwnPropertyNames(globalThis)"));
const NODE_GLOBALS = mentioned(Object.getOwnPropertyNames(globalThis).filter((name) => !builtIn.has(name)));
const shared = [
  ...SHARED_MODULES.map(require),
  ...SHARED_GLOBALS.flatMap((name) => [globalThis[name], globalThis[name].prototype]),
];
// The objects that a run is handed lead to these.
if (/proto|Proto|constructor\s*[.[]/.test(source)) {
  shared.push(...[Object, Function, Array, Buffer, Readable, Writable].map((kind) => kind.prototype));
}

/** Thrown to end a run. The source calls `$unwind` wherever it could be caught, which throws it again. */
const EXIT = Symbol("exit");

const giveUp = () => process.exit(1);

/** Whatever the `original` has and the `members` lack is beyond the host. */
const only = (members, original) =>
  new Proxy(members, { get: (_, name) => (name in members || !(name in original) ? members[name] : giveUp()) });

const sharedState = () =>
  shared.flatMap((each) => Reflect.ownKeys(each).map((key) => Object.getOwnPropertyDescriptor(each, key).value));

class Run {
  constructor() {
    this.began = performance.now();
    this.cpuBefore = process.cpuUsage();
    this.status = undefined;
    this.cleanUps = [];
    this.streams = { device: "../stdin" };
    for (const [number, name] of ["../stdin", "../stdout", "../stderr"].entries()) {
      this.streams[number] = fs.openSync(name, number ? "w" : "r");
    }
    this.process = this.makeProcess();
    this.console = new Console({ stdout: this.process.stdout, stderr: this.process.stderr });
  }

  get ended() {
    return this.status !== undefined;
  }

  unwind = () => {
    if (this.ended) throw EXIT;
  };

  /** The same function, but it does nothing once the run has ended. */
  guarded(action) {
    return (...given) => (this.unwind(), action(...given));
  }

  end(status) {
    this.status ??= Number(status) & 255;
    for (const cleanUp of this.cleanUps.splice(0)) cleanUp();
  }

  fail(error) {
    if (!this.ended) fs.writeSync(this.streams[2], describe(error, filename));
    this.end(1);
  }

  start() {
    // Where Node offers it, a plain global object is several times quicker to use.
    const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY);
    const globals = this.makeGlobals(context);
    for (const name of NODE_GLOBALS) {
      if (!(name in globals)) Object.defineProperty(context, name, { get: giveUp, set: giveUp });
    }
    Object.assign(context, globals);
    const module = { exports: {}, id: ".", filename };
    const modules = { fs: this.makeFs(), process: this.process, console: this.console };
    const load = (request) => {
      const name = request.replace(/^node:/, "");
      return modules[name] ?? (SHARED_MODULES.includes(name) ? require(name) : giveUp());
    };
    load.main = module;
    const given = [module.exports, only(load, require), module, filename, path.dirname(filename), this.unwind];
    script.runInContext(context).apply(module.exports, given);
  }

  /** Called when nothing is left to run. */
  finish() {
    this.end(this.process.exitCode ?? 0);
    for (const number of [0, 1, 2]) fs.closeSync(this.streams[number]);
  }

  makeProcess() {
    const output = (fd) => {
      const write = (chunk, _, done) => {
        if (!this.ended) fs.writeSync(this.streams[fd], chunk);
        done();
      };
      return Object.assign(new Writable({ write }), { fd });
    };
    const feed = () => {
      const bytes = this.ended ? "" : fs.readFileSync(this.streams[0]);
      stdin.push(bytes.length ? bytes : null);
    };
    const stdin = Object.assign(new Readable({ read: () => setImmediate(feed) }), { fd: 0 });
    this.cleanUps.push(() => stdin.destroy());
    const members = {
      stdin,
      stdout: output(1),
      stderr: output(2),
      platform: "linux",
      argv: [process.execPath, filename],
      env: source.includes("env") ? { ...process.env } : {},
      exitCode: undefined,
      cwd: () => process.cwd(),
      openStdin: () => stdin.resume(),
      nextTick: (action, ...given) => process.nextTick(this.guarded(action), ...given),
      exit: (status) => {
        this.end(status ?? members.exitCode ?? 0);
        throw EXIT;
      },
    };
    return only(members, process);
  }

  makeFs() {
    const { createReadStream, createWriteStream, ...rest } = fileFunctions(this.streams);
    const members = Object.fromEntries(Object.entries(rest).map(([name, use]) => [name, this.guarded(use)]));
    members.createReadStream = (...given) => {
      const stream = createReadStream(...given);
      this.cleanUps.push(() => stream.destroy());
      return stream;
    };
    return only(members, fs);
  }

  makeGlobals(context) {
    const globals = { console: this.console, process: this.process };
    globals.global = vm.runInContext("globalThis", context);
    globals.performance = only({ now: () => performance.now() }, performance);
    for (const name of SHARED_GLOBALS) globals[name] = globalThis[name];
    for (const kind of ["Timeout", "Interval", "Immediate"]) {
      const [set, clear] = [globalThis[`set${kind}`], globalThis[`clear${kind}`]];
      globals[`clear${kind}`] = (timer) => clear(timer);
      globals[`set${kind}`] = this.guarded((...given) => {
        const timer = set(...given);
        this.cleanUps.push(() => clear(timer));
        return timer;
      });
    }
    return globals;
  }
}

let run;

function serve() {
  if (run) {
    run.finish();
    const now = sharedState();
    if (now.length !== pristine.length || now.some((value, at) => !Object.is(value, pristine[at]))) giveUp();
    const { user, system } = process.cpuUsage(run.cpuBefore);
    const microseconds = Math.min(user + system, 1000 * (performance.now() - run.began)); // V8 has threads of its own
    fs.writeSync(2, `\n@done ${run.status} ${Math.round(microseconds)} 0\n`);
    // V8 would let old contexts pile up, and they would count against the solution's memory.
    if (v8.getHeapStatistics().used_heap_size > MOST_GARBAGE) gc();
  }
  if (!fs.readSync(0, Buffer.alloc(1))) process.exit(0);
  run = new Run();
  setImmediate(() => run.start());
}

const pristine = sharedState();
process.on("uncaughtException", (error) => (run ? run.fail(error) : giveUp()));
process.on("beforeExit", serve);
fs.writeSync(2, "\n@ready\n");
