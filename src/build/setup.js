// Installs what the project needs, if it is missing. It runs before anything is installed, and on
// any Node, so it is plain JavaScript and uses no library.
import { spawnSync } from 'node:child_process';
import { error } from 'node:console';
import { readFileSync } from 'node:fs';
import process from 'node:process';

const range = JSON.parse(readFileSync('package.json', 'utf8')).engines.node;
const [major, minor] = process.versions.node.split('.').map(Number);

/** Takes one part of the range, such as ^22.12.0 or >=24.0.0. */
function allowsThisNode(part) {
  const [leastMajor, leastMinor] = part.match(/\d+/g).map(Number);
  return major === leastMajor ? minor >= leastMinor : major > leastMajor && part.includes('>=');
}

function succeeds(command, stdio) {
  return spawnSync(command, { shell: true, stdio }).status === 0;
}

if (!range.split('||').some(allowsThisNode)) {
  error(`Roomcast needs Node ${range}, and this is Node ${process.versions.node}.`);
  error('Install the LTS release from https://nodejs.org, and try again.');
  process.exit(1);
}

// On a Node that is too old, npm leaves out Vite's native part, and "npm ls" does not miss it.
const isInstalled =
  succeeds('npm ls --include=dev', 'ignore') && succeeds(`node -e "import('vite')"`, 'ignore');
if (!isInstalled && !succeeds('npm install --include=dev --ignore-scripts --no-save', 'inherit')) {
  process.exit(1);
}
