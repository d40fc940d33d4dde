// The commands and their flags. Each command's code is loaded only when it runs, so that `--help` is quick.
import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { SERVICE_NAMES } from './assembly/service-names.ts';
import type { CommandOutcome, Context } from './context.ts';

interface SharedFlags {
  config?: string;
  verbose?: boolean;
}

type Perform = (command: (context: Context) => Promise<CommandOutcome>, flags: SharedFlags) => Promise<void>;

function text(value: string): string {
  if (value.trim() === '') throw new InvalidArgumentError('It is empty. Is a variable unset?');
  // An unset variable without quotes leaves the next flag in the value's place.
  if (/^--[a-z-]+$/.test(value)) throw new InvalidArgumentError('That is a flag, and no value. Is a variable unset?');
  return value;
}

const texts = (value: string, earlier: string[] = []): string[] => [...earlier, text(value)];

const commaSeparated = (value: string, earlier: string[] = []): string[] => [...earlier, ...value.split(',').map(text)];

const wholeNumber =
  (least: number, most: number) =>
  (value: string): number => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };

export function createProgram(perform: Perform): Command {
  const program = new Command('visual-uat')
    .description(manifest.description)
    .version(manifest.version)
    .option('--config <file>', 'the config file; its folder is the project', text)
    .option('--json', 'print one JSON document on stdout, and all else on stderr')
    .option('--verbose', 'log what the services do, as JSON lines on stderr')
    .configureHelp({ showGlobalOptions: true })
    .exitOverride();
  const start = (command: Parameters<Perform>[0]): Promise<void> => perform(command, program.opts());
  const tag = [
    '--tag <tags>',
    'only the tests that fit: smoke, or "smoke and not slow"; may be repeated',
    eitherOf,
  ] as const;
  const grep = ['--grep <text>', 'only the tests with this in their name', text] as const;
  const specs = ['[specs...]', 'spec files or folders (default: specsDir)', texts] as const;

  program
    .command('init')
    .description('write a config and a first spec that fit this project')
    .action(() => start(async (context) => (await import('./commands/init.ts')).init(context)));

  program
    .command('run')
    .description('run specs on the base and the current version, and compare them')
    .argument(...specs)
    .option('--base <ref>', 'the git ref of base (default: the merge base with baseBranch)', text)
    .option('--base-url <url>', 'a running base', text)
    .option('--base-revision <name>', 'what --base-url serves, such as a commit; lets its captures be cached', text)
    .option('--current-url <url>', 'a running current; alone, a functional run with screenshots', text)
    .option('--base-dir <folder>', 'a static build of base', text)
    .option('--current-dir <folder>', 'a static build of current', text)
    .option('--spa', "answer a static build's unknown paths with its index.html")
    .option('--all', 'run every spec, whatever changed')
    .option(...tag)
    .option(...grep)
    .option('--fail-fast', 'stop at the first test that fails or errors')
    .option('--allow-review', 'exit 0 when only reviews are open')
    .option('--intent <text>', 'what the change is meant to do', text)
    .option('--no-commit-messages', "leave the branch's commit messages out of the intent")
    .option('--workers <n>', 'tests at a time (default: one a core, 8 at most)', wholeNumber(1, 256))
    .option('--browser <name>', 'chromium', commaSeparated)
    .option('--viewport <size>', 'such as 1280x720; may be repeated', commaSeparated)
    .option('--block-external', 'let the page reach its own origin only')
    .option('--no-cache', "neither reuse nor keep base's captures")
    .option('--server <url>', 'run on a visual-uat server, with the token in VISUAL_UAT_TOKEN', text)
    .option('--project <name>', "the project on that server (default: the token's own)", text)
    .action((paths = [], flags) =>
      start(async (context) => (await import('./commands/run.ts')).run(context, paths, flags)),
    );

  program
    .command('generate')
    .description("write each spec's plan to generatedDir")
    .argument(...specs)
    .option('--force', 'write plans that are up to date too')
    .option('--commit', 'commit the plans, and nothing else')
    .action((paths = [], flags) =>
      start(async (context) => (await import('./commands/generate.ts')).generate(context, paths, flags)),
    );

  program
    .command('check')
    .description('show how each step is read, without a browser')
    .argument(...specs)
    .option(...tag)
    .option(...grep)
    .action((paths = [], { tag, grep }) =>
      start(async (context) => (await import('./commands/check.ts')).check(context, paths, { tags: tag, grep })),
    );

  program
    .command('report')
    .description("open a run's report")
    .argument('[run-id]', 'the run (default: the latest)', text)
    .option('--latest', 'the latest run')
    .option('--no-open', 'only print its path')
    .action((runId, flags) =>
      start(async (context) => (await import('./commands/report.ts')).report(context, runId, flags)),
    );

  program
    .command('diff')
    .description('compare one pair of images')
    .argument('<base>', 'a PNG, JPEG or WebP file', text)
    .argument('<current>', 'another', text)
    .option('--intent <text>', 'what the change is meant to do', text)
    .action((base, current, flags) =>
      start(async (context) => (await import('./commands/diff.ts')).diff(context, [base, current], flags)),
    );

  program
    .command('clean')
    .description('remove old runs')
    .option('--keep <n>', 'how many of the latest runs to keep', wholeNumber(0, 1_000_000), 1)
    .option('--all', 'remove every run, the caches, the manifest and the base worktree')
    .action((flags) => start(async (context) => (await import('./commands/clean.ts')).clean(context, flags)));

  program
    .command('doctor')
    .description('check the browser, git, the config, the app and the API key')
    .option('--start', "also install, build and start the working tree's app")
    .action((flags) => start(async (context) => (await import('./commands/doctor.ts')).doctor(context, flags)));

  addServerCommands(program, start);
  return program;
}

function addServerCommands(program: Command, start: (command: Parameters<Perform>[0]) => Promise<void>): void {
  program
    .command('serve')
    .description('serve the REST API from this process, with VISUAL_UAT_TOKEN as its first admin token')
    .option('--port <n>', '0 for any free one (default: PORT, else 8080)', wholeNumber(0, 65_535))
    .option('--host <address>', 'where to listen (default: 127.0.0.1)', text)
    .option('--data <folder>', 'where runs and tokens are kept (default: .visual-uat/server)', text)
    .action((flags) => start(async (context) => (await import('./commands/serve.ts')).serve(context, flags)));

  program
    .command('service')
    .description('run one of the five services, as a cluster does')
    .addArgument(new Argument('<name>', 'the service').choices(SERVICE_NAMES))
    .action((name) => start(async (context) => (await import('./commands/service.ts')).service(context, name)));

  const token = program.command('token').description("manage a server's tokens, with an admin's in VISUAL_UAT_TOKEN");
  const onServer = (name: string, description: string): Command =>
    token.command(name).description(description).requiredOption('--server <url>', 'the server', text);
  const tokens = () => import('./commands/token.ts');
  onServer('create', 'create a token, and print it')
    .option('--project <name>', "its project (default: the admin's own)", text)
    .addOption(new Option('--role <role>', 'what it may do').choices(['run', 'review', 'admin']).default('run'))
    .option('--name <text>', 'what it is for', text)
    .action((flags) => start(async (context) => (await tokens()).createToken(context, flags)));
  onServer('list', 'list tokens')
    .option('--project <name>', 'only those of this project', text)
    .action((flags) => start(async (context) => (await tokens()).listTokens(context, flags)));
  onServer('revoke', 'revoke a token')
    .argument('<id>', 'as `token list` shows it', text)
    .action((id, flags) => start(async (context) => (await tokens()).revokeToken(context, id, flags)));
}

function eitherOf(value: string, earlier: string | undefined): string {
  return earlier ? `(${earlier}) or (${text(value)})` : text(value);
}
