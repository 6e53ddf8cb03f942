// Builds the package for `npm install`, `npm pack` and an install from a git URL. It is plain JavaScript, since it may
// run before any dependency is there.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, realpathSync, renameSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { npm_package_name: name, npm_config_global: isGlobal, npm_config_global_prefix: prefix } = process.env;

/**
 * For a git URL, npm first runs `npm install` in a temporary clone. Under `-g` that inherits the flag, so in place of
 * installing dependencies it moves the package's folder aside and puts a link to the clone there, which would dangle.
 */
function undoLinkToClone() {
  const modules = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules');
  const installed = join(modules, name);
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync('.')) return;
  unlinkSync(installed);
  const movedAside = readdirSync(modules).find((entry) => new RegExp(`^\\.${name}-\\w{8}$`).test(entry));
  if (movedAside) renameSync(join(modules, movedAside), installed);
  else mkdirSync(installed);
}

function run(command) {
  execSync(command, { stdio: 'inherit' });
}

// npm sets this during that first install, and runs this script again when it packs the clone.
if (process.env._PACOTE_NO_PREPARE_) {
  if (isGlobal === 'true') undoLinkToClone();
} else {
  if (!existsSync('node_modules/tsx')) run('npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund');
  run('npm run -s build');
}
