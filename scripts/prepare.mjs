// npm runs this for `npm pack` and for an install from git, and knows nothing of the workspace: build it with pnpm.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
  // npm's own settings, such as --global or --dry-run, are for its install and not for this one.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_(?!registry$|userconfig$|cache$)/i.test(name)),
  );
  // Output goes to stderr, because scripts read the tarball's name from the stdout of `npm pack`.
  const pnpm = (command) => execSync(`npx --yes ${packageManager} ${command}`, { env, stdio: ['ignore', 2, 2] });
  pnpm('install --frozen-lockfile --prod=false --ignore-scripts --config.confirmModulesPurge=false');
  pnpm('build');
}
