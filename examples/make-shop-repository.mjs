// Makes a git repository of the shop in a new folder, with the branches main and winter-update, and checks out the second.
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';

const [folder] = process.argv.slice(2);
const settings = [
  'user.name=visual-uat demo',
  'user.email=demo@example.test',
  'commit.gpgsign=false',
  'core.hooksPath=none',
];
const git = (args, input) =>
  execFileSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], { cwd: folder, input });

cpSync(new URL('shop', import.meta.url), folder, { recursive: true });
git(['init', '--quiet']);
git(['checkout', '--quiet', '-B', 'main']);
git(['add', '--all']);
git(['commit', '--quiet', '--message', 'Open the shop']);
git(['checkout', '--quiet', '-b', 'winter-update']);
git(['apply'], readFileSync(new URL('shop-feature.patch', import.meta.url)));
git(['commit', '--quiet', '--all', '--message', 'Announce free delivery on the home page']);
