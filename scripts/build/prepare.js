/**
 * npm runs this to pack the project or to install it from git, which need a build, and also after installing a
 * checkout's own dependencies, which does not. It is JavaScript because that last case may leave out the build tools.
 */
import { execSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { sep } from 'node:path';

const { npm_command: command = '', npm_config_global: isGlobal, INIT_CWD: startedIn = '.' } = process.env;
const startedInCheckout = (realpathSync(startedIn) + sep).startsWith(process.cwd() + sep);

// Fetching the tools here would not help: npm also links the global package to its temporary clone, and then deletes that.
if (isGlobal && !existsSync('node_modules')) {
  console.error(
    'npm leaves out the build tools when it installs globally from git. Use: npm install -g "$(npm pack --silent URL)"',
  );
  process.exit(1);
}
if (!startedInCheckout || isGlobal || !['ci', 'install'].includes(command)) {
  execSync('npm run --silent build', { stdio: 'inherit' });
}
