import { exitWith, runOnElectronNode } from '../electron/launcher/spawn.ts';

await exitWith(() => runOnElectronNode(process.argv.slice(2)));
