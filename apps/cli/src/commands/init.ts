import { join } from 'node:path';
import { glob } from 'tinyglobby';
import { detectBaseBranch, detectRunner } from '../config/detect-project.ts';
import type { CommandOutcome, Context } from '../context.ts';
import { EXIT } from '../exit.ts';
import { relativePath, writeText } from '../files.ts';
import { marked } from '../output/status.ts';
import { DEFAULT_SPECS_DIR, openProject } from '../project.ts';
import { isSpecFile } from '../specs/spec-files.ts';
import type { RunnerConfig } from '../targets/app-runner.ts';

const FIRST_SPEC = `# Home page

The home page looks as it did before.

1. Go to /
2. Checkpoint: home
`;

/** Never overwrites: a config or specs that are there already stay as they are. */
export async function init(context: Context): Promise<CommandOutcome> {
  const { terminal, cwd } = context;
  const { root, configFile, specsDir } = await openProject(context);
  const written: string[] = [];
  const write = async (file: string, text: string): Promise<void> => {
    await writeText(file, text);
    written.push(relativePath(cwd, file));
    terminal.say(marked('passed'), `Wrote ${relativePath(cwd, file)}`);
  };

  if (configFile) {
    terminal.say(`Kept ${relativePath(cwd, configFile)}, which exists already.`);
  } else {
    const runner = await detectRunner(root);
    await write(join(root, 'visual-uat.config.mjs'), configText(await detectBaseBranch(root), runner));
    if (runner.startCommand)
      terminal.say(`  The app will be started with \`${runner.startCommand}\`, and must listen on $PORT.`);
    else if (runner.staticDir) terminal.say(`  The app will be served from the folder ${runner.staticDir}`);
    else
      terminal.warn(
        '  Nothing here tells how the app is served. Set targetRunner.startCommand or staticDir in the config.',
      );
  }
  if ((await glob('**', { cwd: specsDir })).some(isSpecFile))
    terminal.say(`Kept the specs in ${relativePath(cwd, specsDir)}.`);
  else await write(join(specsDir, 'home.md'), FIRST_SPEC);

  terminal.say('\nNext: npx visual-uat run');
  return { exitCode: EXIT.ok, document: { written } };
}

/** It imports nothing, so it cannot break the project's own type check or build. */
function configText(baseBranch: string, runner: RunnerConfig): string {
  const lines = Object.entries(runner).flatMap(([key, value]) => (value ? [`${key}: ${JSON.stringify(value)},`] : []));
  if (!runner.startCommand && !runner.staticDir) {
    lines.push('// Set one of these:', '// startCommand: "python3 -m http.server $PORT",', '// staticDir: "dist",');
  }
  return `/** @type {import("visual-uat").Config} */
export default {
  baseBranch: ${JSON.stringify(baseBranch)},
  specsDir: "${DEFAULT_SPECS_DIR}",
  targetRunner: {
    ${lines.join('\n    ')}
  },
};
`;
}
