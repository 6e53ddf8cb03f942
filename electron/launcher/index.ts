#!/usr/bin/env node
import { appPath } from '../engine/paths.ts';
import { findElectron } from './find-electron.ts';
import { exitWith, runAttached, runOnElectronNode } from './spawn.ts';
import { ensureLibraries, hasDisplay, isRoot } from './system.ts';

const CLI_FLAGS = ['--help', '-h', '--version', '-V'];

const NO_DISPLAY = `没有可用的显示器，无法打开窗口。命令行功能见 spiderlab --help。
There is no display to open a window on. For the command line, see spiderlab --help.`;

function openApp(flags: string[]): Promise<number> {
  const electron = findElectron();
  ensureLibraries(electron);
  if (!hasDisplay()) throw new Error(NO_DISPLAY);
  // Editors built on Electron leave this set in their terminals.
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  return runAttached([electron, ...(isRoot ? ['--no-sandbox'] : []), appPath(), ...flags], env);
}

const words = process.argv.slice(2);
const isCommand = words.length > 0 && (!words[0].startsWith('-') || CLI_FLAGS.includes(words[0]));

await exitWith(() => (isCommand ? runOnElectronNode([appPath('dist/node/cli.js'), ...words]) : openApp(words)));
