// The real pages, fetched from npm into a git-ignored folder.
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { extract } from 'tar';

export const PACKAGES_FOLDER = fileURLToPath(new URL('../../.tools/mutation-pages', import.meta.url));

const PACKAGES = {
  'admin-lte@3.2.0': ['pages/examples/invoice.html', 'pages/examples/profile.html', 'pages/forms/general.html'],
  'startbootstrap-agency@7.0.12': ['dist/index.html'],
  'startbootstrap-clean-blog@6.0.9': ['dist/post.html'],
  'startbootstrap-landing-page@6.0.6': ['dist/index.html'],
  'startbootstrap-modern-business@5.0.7': ['dist/pricing.html'],
  'startbootstrap-sb-admin-2@4.1.4': ['index.html', 'tables.html'],
  'startbootstrap-shop-homepage@5.0.6': ['dist/index.html'],
};

/** Paths in PACKAGES_FOLDER. */
export const PAGES = Object.entries(PACKAGES).flatMap(([name, files]) => files.map((file) => `${name}/${file}`));

export async function fetchPackagesOf(pages: string[]): Promise<void> {
  await mkdir(PACKAGES_FOLDER, { recursive: true });
  for (const name of Object.keys(PACKAGES)) {
    const folder = join(PACKAGES_FOLDER, name);
    if (existsSync(folder) || !pages.some((page) => page.startsWith(`${name}/`))) continue;
    console.error(`Fetching ${name}`);
    const cwd = await mkdtemp(`${folder}.`);
    const { stdout } = await execa('npm', ['pack', '--silent', name], { cwd });
    await extract({ cwd, file: join(cwd, stdout.trim()) });
    await rename(join(cwd, 'package'), folder);
    await rm(cwd, { recursive: true });
  }
}
