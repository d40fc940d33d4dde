// The entry of the script that is bundled at build time and runs first in each document under test.
import { api } from './api.ts';

globalThis.__visualUat ??= api;
