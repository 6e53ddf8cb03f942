// Runs a student's JavaScript in QuickJS, compiled to WebAssembly. It has the language's own objects and nothing else:
// no files, network, timers or modules. Only JSON text crosses the boundary.
import variant from '@jitl/quickjs-singlefile-mjs-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from 'quickjs-emscripten-core';
import { InputError } from '../../../shared/errors.ts';
import { CODE_LIMITS, codeProblems, isSlip, SLIP } from '../../../shared/labs/own-code.ts';
import { MEGABYTE } from '../../../shared/limits.ts';
import type { Localised } from '../../../shared/words.ts';
import { lexicon } from '../search/lexicon.ts';
import { loopLine } from './loop-line.ts';

const FILE = 'code.js';
const LINE_IN_STACK = /code\.js:(\d+)/;
const UNKNOWN_NAME = /^'(.{1,60})' is not defined$/;
const WASM_PAGES_PER_MEGABYTE = 16;
const INITIAL_MEGABYTES = 16;
/** Small enough for QuickJS to notice an overflow before the thread's own stack does. */
const STACK_BYTES = 128 * 1024;
const MAX_DETAIL_CHARACTERS = 200;

/** Takes the host's segmenter, and gives the function through which every call goes. */
const PRELUDE = `(cut) => {
  const { parse, stringify } = JSON;
  let seed = 1;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  globalThis.words = (text) => parse(cut(String(text)));
  return (work, input) => stringify(work(...parse(input))) ?? 'null';
}`;

/** The thread's own time, so that a busy or sleeping laptop does not make good code look endless. */
function workedMilliseconds(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

export function codeError(text: Localised): InputError {
  return new InputError(text, 'code');
}

export class Sandbox {
  readonly #vm: QuickJSContext;
  readonly #code: string;
  #invoke!: QuickJSHandle;
  #deadline = Infinity;
  #isLate = false;
  /** After a fault nothing more runs, so that each of a job's other tasks does not wait for the limit again. */
  #fault: InputError | undefined;
  #spent = 0;
  #returnedCharacters = 0;

  private constructor(vm: QuickJSContext, code: string) {
    this.#vm = vm;
    this.#code = code;
  }

  /** Each sandbox has a WebAssembly memory of its own. That is the memory limit, and it goes when the sandbox does. */
  static async open(code: string): Promise<Sandbox> {
    const wasmMemory = new WebAssembly.Memory({
      initial: INITIAL_MEGABYTES * WASM_PAGES_PER_MEGABYTE,
      maximum: CODE_LIMITS.megabytes * WASM_PAGES_PER_MEGABYTE,
    });
    const vm = (await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }))).newContext();
    const sandbox = new Sandbox(vm, code);
    sandbox.#load();
    return sandbox;
  }

  has(name: string): boolean {
    return this.#vm.getString(this.#evaluate(`typeof ${name}`)) === 'function';
  }

  /** Where a function is declared, for a fault that has no stack of its own. */
  lineOf(name: string): number | undefined {
    const declared = new RegExp(`\\b(function|const|let|var)\\s+${name}\\b`);
    return this.#code.split('\n').findIndex((line) => declared.test(line)) + 1 || undefined;
  }

  /** `caller` is the source of a function that calls the student's function `name`. It takes and gives plain data. */
  bind<Args extends unknown[], Result>(name: string, parameters: string, caller = name): (...args: Args) => Result {
    if (!this.has(name)) throw codeError(codeProblems.missing(`${name}(${parameters})`));
    const vm = this.#vm;
    const work = this.#evaluate(caller);
    const line = this.lineOf(name);
    return (...args) => {
      if (this.#fault) throw this.#fault;
      const input = vm.newString(JSON.stringify(args));
      const output = this.#guard(() => vm.callFunction(this.#invoke, vm.undefined, work, input), line);
      const text = vm.getString(output);
      input.dispose();
      output.dispose();
      // What comes out is kept by the host, so it counts too. Text that there was no room to copy comes out empty.
      this.#returnedCharacters += text.length;
      if (text === '' || this.#returnedCharacters > CODE_LIMITS.megabytes * MEGABYTE)
        throw this.#fail(codeProblems.memory(line));
      return JSON.parse(text) as Result;
    };
  }

  #fail(text: Localised): InputError {
    return (this.#fault = codeError(text));
  }

  #load(): void {
    const vm = this.#vm;
    vm.runtime.setMaxStackSize(STACK_BYTES);
    vm.runtime.setInterruptHandler(() => (this.#isLate ||= workedMilliseconds() > this.#deadline));
    const cut = vm.newFunction('cut', (text) => vm.newString(JSON.stringify(lexicon.wordsOf(vm.getString(text)))));
    this.#invoke = vm.unwrapResult(vm.callFunction(this.#evaluate(PRELUDE), vm.undefined, cut));
    this.#evaluate(this.#code, FILE);
  }

  #evaluate(source: string, file = 'host.js'): QuickJSHandle {
    return this.#guard(() => this.#vm.evalCode(source, file, { type: 'global' }));
  }

  #guard(run: () => ReturnType<QuickJSContext['evalCode']>, line?: number): QuickJSHandle {
    const start = workedMilliseconds();
    this.#deadline = start + CODE_LIMITS.callSeconds * 1000;
    let result;
    try {
      result = run();
    } catch (error) {
      // Some of QuickJS's own recursions, such as parsing, can still overflow the thread's stack.
      throw error instanceof RangeError ? this.#fail(codeProblems.recursion(line)) : error;
    }
    if (result.error) throw this.#fail(this.#explain(result.error, line));
    this.#spent += workedMilliseconds() - start;
    if (this.#spent > CODE_LIMITS.runSeconds * 1000) throw this.#fail(codeProblems.slow(line));
    return result.value;
  }

  #explain(error: QuickJSHandle, fallbackLine: number | undefined): Localised {
    const wasLate = this.#isLate;
    // Reading the error may run the student's code again, so that gets a deadline too.
    this.#isLate = false;
    this.#deadline = workedMilliseconds() + CODE_LIMITS.callSeconds * 1000;
    const thrown: unknown = this.#vm.dump(error);
    const { name, message, stack } = Object(thrown) as Partial<Error>;
    const line = Number(LINE_IN_STACK.exec(String(stack))?.[1]) || fallbackLine;
    if (wasLate) return codeProblems.endless(loopLine(this.#code, line ?? 1));
    // With no memory left even for an error, QuickJS throws null.
    if (thrown === null || thrown === '' || message === 'out of memory' || message === 'string too long')
      return codeProblems.memory(line);
    if (message === 'stack overflow') return codeProblems.recursion(line);
    if (name === SLIP && isSlip(message)) return codeProblems.slip(line, message);
    const unknown = name === 'ReferenceError' ? UNKNOWN_NAME.exec(String(message))?.[1] : undefined;
    if (unknown !== undefined) return codeProblems.unknownName(line, unknown);
    const detail = (message === undefined ? String(JSON.stringify(thrown)) : `${name}: ${message}`).slice(
      0,
      MAX_DETAIL_CHARACTERS,
    );
    return name === 'SyntaxError' && fallbackLine === undefined
      ? codeProblems.syntax(line, detail)
      : codeProblems.thrown(line, detail);
  }
}
