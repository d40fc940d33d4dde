import { chmodSync, existsSync, readFileSync, rmSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { cli, cliJson, commitAll, git, repositoryWith, statuses } from './support/cli.ts';
import { folderWith, write } from './support/folders.ts';
import { page, spec } from './support/servers.ts';

const APP = {
  'visual-uat.config.json': JSON.stringify({ targetRunner: { staticDir: 'site' } }),
  'site/index.html': page('<link rel="stylesheet" href="site.css"><h1>Shop</h1><button>Pay</button>'),
  'site/site.css': 'h1 { color: black }',
  'tests/specs/home.md': spec('Home', 'Go to /'),
};
const RED = { 'site/site.css': 'h1 { color: red }' };

const run = async (cwd, ...args) => statuses((await cliJson(cwd, ['run', ...args])).json);

function branchWithChange() {
  const cwd = repositoryWith(APP);
  git(cwd, 'checkout', '--quiet', '-b', 'feature');
  write(cwd, RED);
  commitAll(cwd);
  return cwd;
}

test('an uncommitted edit is reported, and the tree, index and branch stay as they were, also inside a hook', async () => {
  const cwd = repositoryWith(APP);
  write(cwd, { 'staged.txt': 'x', '.git/hooks/post-checkout': '#!/bin/sh\ntouch "$0.ran"' });
  chmodSync(join(cwd, '.git/hooks/post-checkout'), 0o755);
  git(cwd, 'add', 'staged.txt');
  write(cwd, RED);
  utimesSync(join(cwd, 'site/index.html'), 1, 1);
  const state = () => [
    readFileSync(join(cwd, '.git/index')),
    git(cwd, '--no-optional-locks', 'status', '--porcelain', '--branch'),
    git(cwd, 'branch'),
  ];
  const before = state();

  const { json } = await cliJson(cwd, ['run'], { GIT_DIR: join(cwd, '.git'), GIT_INDEX_FILE: join(cwd, '.git/index') });
  expect(json).toMatchObject({ baseBranch: 'main', currentBranch: 'main', tests: [{ status: 'needs-review' }] });
  expect(state()).toEqual(before);

  write(cwd, APP);
  expect(await run(cwd, '--all')).toEqual({ Home: 'passed' });
  expect(existsSync(join(cwd, '.git/hooks/post-checkout.ran'))).toBe(false);
  await cli(cwd, ['clean', '--all']);
  expect(git(cwd, 'worktree', 'list').split('\n')).toHaveLength(1);
});

test('only what is due runs: new, changed and not passed specs, or all after any other change', async () => {
  const cwd = repositoryWith({ ...APP, 'tests/specs/other.md': spec('Other', 'Go to /') });
  expect(await run(cwd)).toEqual({ Home: 'passed', Other: 'passed' });

  await cli(cwd, ['generate']);
  utimesSync(join(cwd, 'site/index.html'), 1, 1);
  const skipped = await cliJson(cwd, ['run']);
  expect(skipped).toMatchObject({
    exitCode: 0,
    json: { tests: [], skipReason: expect.stringContaining('same as on base') },
  });
  expect(skipped.stderr).toContain('Nothing to run');

  write(cwd, { 'tests/specs/other.md': spec('Other', 'Go to /missing'), 'tests/specs/new.md': spec('New', 'Go to /') });
  expect(await run(cwd)).toEqual({ New: 'passed', Other: 'failed' });
  expect(await run(cwd)).toEqual({ Other: 'failed' });
  expect(existsSync(join(cwd, 'tests/generated/new.plan.json'))).toBe(true);

  write(cwd, { 'tests/specs/fixture.json': '{}' });
  expect(Object.keys(await run(cwd))).toEqual(['Home', 'New', 'Other']);
});

test('a damaged manifest, or a pass on other targets, skips nothing', async () => {
  const cwd = repositoryWith(APP);
  await run(cwd, '--current-dir', 'site');
  expect(await run(cwd)).toEqual({ Home: 'passed' });
  write(cwd, { '.visual-uat/manifest.json': '<<<<<<<' });
  expect(await run(cwd)).toEqual({ Home: 'passed' });
});

test('base is the merge base and not the tip, and the worktree follows --base', async () => {
  const cwd = repositoryWith(APP);
  git(cwd, 'branch', 'feature');
  write(cwd, RED);
  commitAll(cwd);
  git(cwd, 'checkout', '--quiet', 'feature');
  expect(await run(cwd)).toEqual({ Home: 'passed' });
  expect(await run(cwd, '--base', 'main')).toEqual({ Home: 'needs-review' });
});

test('a detached HEAD with a base that exists only as origin/main works', async () => {
  const cwd = folderWith();
  git(cwd, 'clone', '--quiet', branchWithChange(), '.');
  git(cwd, 'checkout', '--quiet', '--detach');
  const { json } = await cliJson(cwd, ['run']);
  expect(json).toMatchObject({
    baseBranch: 'origin/main',
    currentBranch: expect.stringMatching(/^HEAD/),
    tests: [{ status: 'needs-review' }],
  });
});

test('a shallow clone says what to fetch, and works after that', async () => {
  const cwd = folderWith();
  git(cwd, 'clone', '--quiet', '--depth=1', pathToFileURL(branchWithChange()).href, '.');
  const refusal = async () => (await cliJson(cwd, ['run'])).json.error;
  expect(await refusal()).toEqual({
    exitCode: 3,
    message: expect.stringContaining('git fetch origin main:refs/remotes/origin/main'),
  });
  git(cwd, 'fetch', '--quiet', 'origin', 'main:refs/remotes/origin/main');
  expect(await refusal()).toEqual({ exitCode: 3, message: expect.stringContaining('git fetch --unshallow') });
  git(cwd, 'fetch', '--quiet', '--unshallow');
  expect(await run(cwd)).toEqual({ Home: 'needs-review' });
});

test('an app in a subfolder is built there on each side, and a change elsewhere in the repository counts', async () => {
  const targetRunner = {
    installCommand: 'cp -r site dist',
    buildCommand: 'cp ../../theme/site.css dist/',
    staticDir: 'dist',
  };
  const app = { ...APP, 'visual-uat.config.json': JSON.stringify({ targetRunner }) };
  const top = repositoryWith({
    ...Object.fromEntries(Object.entries(app).map(([path, text]) => [`apps/shop/${path}`, text])),
    'theme/site.css': 'h1 { color: black }',
    '.gitignore': 'dist',
  });
  expect(await run(join(top, 'apps/shop'))).toEqual({ Home: 'passed' });
  write(top, { 'theme/site.css': 'h1 { color: red }' });
  expect(await run(join(top, 'apps/shop'))).toEqual({ Home: 'needs-review' });
});

test('a flow and its spec can change together', async () => {
  const cwd = repositoryWith({
    ...APP,
    'site/old.html': page('Cart'),
    'tests/specs/home.md': spec('Home', 'Go to /old'),
  });
  git(cwd, 'mv', 'site/old.html', 'site/new.html');
  write(cwd, {
    'tests/specs/home.md': spec('Home', 'Go to /new'),
    'tests/specs/added.md': spec('Added', 'Go to /new'),
  });
  expect(await run(cwd)).toEqual({ Added: 'needs-review', Home: 'passed' });
});

const worktreeOf = (cwd) =>
  /\nworktree (.*)/.exec(git(cwd, '-c', 'core.quotePath=false', 'worktree', 'list', '--porcelain'))[1];

test('the worktree is outside the project, and one that was broken or deleted is made again', async () => {
  const cwd = repositoryWith(APP);
  write(cwd, RED);
  await run(cwd);
  const worktree = worktreeOf(cwd);
  expect(worktree.startsWith(cwd)).toBe(false);
  for (const path of [join(worktree, '.git'), worktree]) {
    rmSync(path, { recursive: true });
    expect(await run(cwd)).toEqual({ Home: 'needs-review' });
    expect(worktreeOf(cwd)).toBe(worktree);
  }
});

test("with no install command, base borrows the working tree's packages but has its own workspace packages", async () => {
  const buildCommand = `node -p "require('@other/frame')(require('ui'))" > site/index.html`;
  const config = (more) => ({
    'visual-uat.config.json': JSON.stringify({ targetRunner: { buildCommand, staticDir: 'site', ...more } }),
  });
  const cwd = repositoryWith({
    ...APP,
    ...config(),
    '.gitignore': 'node_modules',
    'ui/index.js': 'module.exports = "Hi"',
  });
  write(cwd, { 'node_modules/@other/frame/index.js': 'module.exports = (text) => "<h1>" + text' });
  symlinkSync('../ui', join(cwd, 'node_modules/ui'));
  expect(await run(cwd, '--all')).toEqual({ Home: 'passed' });
  write(cwd, { 'ui/index.js': 'module.exports = "Broken"' });
  expect(await run(cwd)).toEqual({ Home: 'needs-review' });

  write(cwd, config({ installCommand: 'test ! -L node_modules/@other/frame', buildCommand: 'true' }));
  expect((await cliJson(cwd, ['run'])).json.error).toBeUndefined();
});

test.each([
  ['no repository', () => folderWith(APP), [], /not in a git repository/],
  [
    'another default branch',
    () => repositoryWith(APP, 'trunk'),
    [],
    /"main" is not in this repository.\nCorrect baseBranch/,
  ],
  ['an unknown ref', () => repositoryWith(APP), ['--base', 'nope'], /"nope" is not in this repository/],
])('%s is a failed set-up', async (_, make, args, message) => {
  expect((await cliJson(make(), ['run', ...args])).json.error).toEqual({
    exitCode: 3,
    message: expect.stringMatching(message),
  });
});
