import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { parseSync } from 'oxc-parser';
import { globSync } from 'tinyglobby';
import manifest from '../package.json' with { type: 'json' };
import { brokenRule, type Import, type Workspace } from './import-rules.ts';

function importsOf(file: string): Import[] {
  const source = readFileSync(file, 'utf8');
  const { staticImports, staticExports, dynamicImports } = parseSync(file, source).module;
  return [
    ...staticImports.map(({ moduleRequest, entries }) => ({
      specifier: moduleRequest.value,
      typeOnly: entries.length > 0 && entries.every((entry) => entry.isType),
    })),
    ...staticExports
      .flatMap(({ entries }) => entries)
      .flatMap(({ moduleRequest, isType }) =>
        moduleRequest ? [{ specifier: moduleRequest.value, typeOnly: isType }] : [],
      ),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => ({
      specifier: source.slice(start + 1, end - 1),
      typeOnly: false,
    })),
  ].map((found) => ({ ...found, file }));
}

const workspace: Workspace = { folders: new Map(), declared: new Map(), runtime: Object.keys(manifest.dependencies) };
for (const file of globSync('{apps,packages,services}/*/package.json')) {
  const { name, dependencies = {} } = JSON.parse(readFileSync(file, 'utf8'));
  workspace.folders.set(name, posix.dirname(file));
  workspace.declared.set(posix.dirname(file), Object.keys(dependencies));
}

const files = globSync('{apps,packages,services}/*/src/**/*.{ts,tsx}', { ignore: '**/*.test.ts' });
const faults = files.flatMap(importsOf).flatMap((found) => {
  const rule = brokenRule(found, workspace);
  return rule ? [`${found.file}: import of ${found.specifier}: ${rule}`] : [];
});
console.log(faults.join('\n') || `The imports of ${files.length} files follow the rules.`);
process.exitCode = faults.length > 0 ? 1 : 0;
