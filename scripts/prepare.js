// Builds after `npm ci`, before `npm pack`, and during an install from a git URL.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const HERE = ['--global=false', '--location=project', '--prefix', process.cwd()];
const { npm_execpath, npm_config_global, npm_config_install_links } = process.env;

/** @param {string[]} args */
function npm(...args) {
  execFileSync(process.execPath, [npm_execpath, ...args, ...HERE], { stdio: 'inherit' });
}

// In a global install from git, npm leaves out the packages that the build needs. Without the flag it also installs a
// link to its temporary clone, which it then deletes.
if (!existsSync('node_modules/vite')) {
  if (npm_config_global === 'true' && npm_config_install_links !== 'true') {
    console.error('To install Holotable globally from git, add --install-links to the command.');
    process.exit(1);
  }
  npm('ci', '--include=dev', '--ignore-scripts', '--no-audit');
}
npm('run', '--silent', 'build');
